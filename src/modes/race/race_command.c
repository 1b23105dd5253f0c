/* One race against bots. */
#include "app/loop.h"
#include "app/screens.h"
#include "cli/headless.h"
#include "cli/outputs.h"
#include "cli/race_setup.h"
#include "cli/track_source.h"
#include "modes/commands.h"

static bool run(const Options *options, const char *operand, Error *error)
{
    Track track;
    TrackSource source;
    if (!track_source_find(&source, options->store, operand, error) ||
        !outputs_check(options, track_source_path(&source), error) ||
        !track_source_load(&track, &source, options, error))
        return false;
    const Options settled = entry_settle(options, ENTRY_RIVALS);
    const bool ok =
        entry_check(options, &track, error) &&
        (options->headless ? headless_race(&settled, &track, error)
                           : loop_play(&settled, race_screen(&settled, &track, NULL), error));
    track_free(&track);
    return ok;
}

/* One of the player's own files may be an air course, which has no rivals. */
static Screen *start(const Options *options, Track *track, int event)
{
    (void)event;
    return track->info.air ? trial_screen(options, track, NULL) : race_screen(options, track, NULL);
}

static void open_setup(App *app)
{
    static const Setup setup = {"Choose a track", SETUP_TRACKS, ENTRY_MENU_RIVALS, start};
    app_push(app, setup_screen(app, &setup));
}

const Command race_command = {
    .name = "race",
    .operand = "[TRACK]",
    .groups = GROUPS_RACING | GROUP_IMPORT,
    .run = run,
    .summary = "Race on a built-in track or a track file",
    .label = "Choose a track",
    .about = "Your own track, car and rivals",
    .open = open_setup,
};

static void count_win(void *context, App *app, const Field *ending)
{
    (void)context;
    if (ending->race.racers[ending->player].place != 1 || app->last_quick_win == app->quick_races)
        return;
    app->last_quick_win = app->quick_races;
    app->quick_wins++;
}

/* Each is on the next track, so that one race leads to another. */
static void open_quick_race(App *app)
{
    Options options = entry_settle(&app->options, ENTRY_MENU_RIVALS);
    if (!options.has_difficulty)
        options.difficulty = (Difficulty)lesser_int(app->quick_wins, DIFFICULTY_HARD);
    Track track = entry_builtin(app->quick_races++ % names_count(builtin_track_name));
    const Series series = {.onward = "next track", .score = count_win, .go_on = open_quick_race};
    app_push(app, race_screen(&options, &track, &series));
}

const Command quick_race_command = {
    .label = "Quick race",
    .about = "Rivals get better as you win",
    .open = open_quick_race,
};
