/* One race against bots. */
#include "app/commands.h"
#include "app/entry.h"
#include "app/headless.h"
#include "app/loop.h"
#include "app/origin.h"
#include "app/outputs.h"
#include "app/screens.h"

static bool run(const Options *options, const char *operand, Error *error)
{
    Track track;
    Origin origin;
    if (!origin_find(&origin, options->store, operand, error) ||
        !outputs_check(options, origin_path(&origin), error) ||
        !origin_load(&track, &origin, options, error))
        return false;
    const Options settled = entry_settle(options, ENTRY_RIVALS);
    const bool ok =
        entry_check(options, &track, error) &&
        (options->headless ? headless_race(&settled, &track, error)
                           : loop_play(&settled, screen_race(&settled, &track, NULL), error));
    track_free(&track);
    return ok;
}

/* One of the player's own files may be an air course, which has no rivals. */
static Screen *start(const Options *options, Track *track, int event)
{
    (void)event;
    return track->info.air ? screen_trial(options, track, NULL) : screen_race(options, track, NULL);
}

static void open_setup(App *app)
{
    static const Setup setup = {"Choose a track", SETUP_TRACKS, ENTRY_MENU_RIVALS, start};
    app_push(app, screen_setup(app, &setup));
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

static void open_quick_race(App *app);

static void race_on(void *context, App *app)
{
    (void)context;
    open_quick_race(app);
}

/* Each is on the next track, so that one race leads to another. */
static void open_quick_race(App *app)
{
    const Options options = entry_settle(&app->options, ENTRY_MENU_RIVALS);
    Track track = entry_builtin(app->quick_races++ % names_count(builtin_track_name));
    app_push(app,
             screen_race(&options, &track, &(Series){.onward = "next track", .go_on = race_on}));
}

const Command quick_race_command = {
    .label = "Quick race",
    .about = "Straight to the grid",
    .open = open_quick_race,
};
