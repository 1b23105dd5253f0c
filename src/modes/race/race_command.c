/* One race against bots, and the menu's short ways to one with items and to one for two. */
#include "cli/argument_checks.h"
#include "cli/command.h"
#include "cli/grid.h"
#include "cli/headless.h"
#include "modes/race/race_screen.h"
#include "modes/race/setup_screen.h"

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    RacePlay play = {.run = arguments->run};
    if (!argument_checks_players(arguments, error) ||
        !track_source_find(&play.source, app->store, operand, error) ||
        !argument_checks_outputs(arguments, track_source_path(&play.source), error))
        return false;
    play.source.import = arguments->import;
    Track track;
    if (!track_source_open(&track, &play.source, arguments->headless ? app->store : &app->held,
                           error))
        return false;
    const RaceChoices choices = race_setup_settle(arguments->race, RIVALS_BY_COMMAND);
    bool ok = race_setup_turn(choices, &track, error) &&
              argument_checks_race(arguments, &track, choices.format, error);
    if (ok) {
        const RaceSpec spec = grid_spec(choices, &track, NULL);
        if (arguments->headless)
            ok = headless_race(arguments, app->settings.name, app->store, spec, error);
        else
            app_push(app, race_screen(app, &track, spec, &play, NULL));
    }
    track_free(&track);
    return ok;
}

/* One of the player's own files may be an air course, which has no rivals. */
static Screen *start(App *app, const Picked *picked)
{
    if (picked->track->info.air)
        return setup_screen_start_trial(app, picked);
    const RaceSpec spec = grid_spec(picked->choices, picked->track, NULL);
    return race_screen(app, picked->track, spec, &(RacePlay){.run = picked->run}, NULL);
}

static void open_setup(App *app, const Arguments *arguments)
{
    static const Setup setup = {"Race", "Race: choose a track", SETUP_TRACKS, RIVALS_BY_MENU,
                                start};
    app_push(app, setup_screen(app, &setup, arguments));
}

static void open_with_items(App *app, const Arguments *arguments)
{
    static const Setup setup = {"Race", "Item race: choose a track", SETUP_TRACKS, RIVALS_BY_MENU,
                                start};
    Arguments preset = *arguments;
    preset.race.items = true;
    app_push(app, setup_screen(app, &setup, &preset));
}

static void open_for_two(App *app, const Arguments *arguments)
{
    static const Setup setup = {"Race", "Two players: choose a track", SETUP_TRACKS,
                                RIVALS_BY_COMMAND, start};
    Arguments preset = *arguments;
    preset.race.players = RACE_PLAYERS_MAX;
    preset.race.rivals = lesser_int(preset.race.rivals, RACE_RACERS_MAX - RACE_PLAYERS_MAX);
    app_push(app, setup_screen(app, &setup, &preset));
}

const Command item_race_command = {
    .label = "Item race",
    .about = "Shots, oil, shields and turbos",
    .open = open_with_items,
};

const Command pair_race_command = {
    .label = "Two players",
    .about = "A friend at this terminal",
    .open = open_for_two,
};

const Command race_command = {
    .name = "race",
    .operand = "[TRACK]",
    .groups = GROUPS_RACING | GROUP_PLAYERS | GROUP_IMPORT,
    .vehicles = vehicle_drives,
    .run = run,
    .summary = "Race on a built-in track or a track file",
    .label = "Choose a track",
    .about = "Your own track, car and rivals",
    .open = open_setup,
};
