/* The career: on the screen, as a list, or one event for the autopilot. */
#include <unistd.h>

#include "cli/argument_checks.h"
#include "cli/command.h"
#include "cli/headless.h"
#include "modes/career/career_labels.h"
#include "modes/career/event_setup.h"
#include "modes/career/map_screen.h"
#include "modes/career/own_career.h"
#include "modes/career/trophy_screen.h"

static uint64_t seed_of(const Arguments *arguments)
{
    return arguments->race.has_seed ? arguments->race.seed : EVENT_SETUP_SEED;
}

static void print_csv(const Career *career, int only)
{
    printf("event,tier,track,format,vehicle,stars\n");
    for (int i = 0; i < EVENTS_COUNT; i++) {
        const Event *const event = events_at(i);
        if (only == MAP_SCREEN_NO_EVENT || only == i)
            printf("%s,%d,%s,%s,%s,%d\n", event->name, events_tier_of(i) + 1, event->track,
                   race_spec_format_name((int)event->format), event->vehicle,
                   goals_count(career->stars[i]));
    }
}

static bool run_headless(App *app, const Arguments *arguments, const Event *event, Error *error)
{
    Track track = events_track(event);
    const bool ok = headless_race(arguments, app->settings.name, app->store,
                                  event_setup_spec(event, &track, seed_of(arguments)), error);
    track_free(&track);
    return ok;
}

static bool check_open(const Career *career, int event, Error *error)
{
    if (event == MAP_SCREEN_NO_EVENT || career_event_open(career, event))
        return true;
    const int tier = events_tier_of(event);
    return FAIL(error, "%s is in the %s, which %s", events_name(event), events_tier(tier)->title,
                career_labels_lock(tier).text);
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    const int event = operand != NULL ? arguments_find(events_name, "event", operand, error)
                                      : MAP_SCREEN_NO_EVENT;
    if ((operand != NULL && event < 0) || !argument_checks_outputs(arguments, NULL, error))
        return false;
    const Career *const career = own_career(app);
    if (arguments->headless)
        return run_headless(app, arguments,
                            events_at(operand != NULL ? event : career_next_event(career, 0)),
                            error);
    if (!isatty(STDOUT_FILENO)) {
        print_csv(career, event);
        return true;
    }
    if (!check_open(career, event, error))
        return false;
    map_screen_open(app, event, arguments->run, seed_of(arguments));
    return true;
}

/* A new player goes straight to the first lesson. */
static void open_career(App *app, const Arguments *arguments)
{
    const bool begun = career_stars(own_career(app)) > 0;
    map_screen_open(app, begun ? MAP_SCREEN_NO_EVENT : 0, arguments->run, seed_of(arguments));
}

static void open_trophies(App *app, const Arguments *arguments)
{
    (void)arguments;
    app_push(app, trophy_screen(app));
}

const Command career_command = {
    .name = "career",
    .operand = "[EVENT]",
    .groups = GROUP_RACE | GROUP_SEED | GROUP_TELEMETRY | GROUP_SCREEN,
    .run = run,
    .summary = "Go on with the career; as CSV when piped",
    .label = "Career",
    .about = "Learn to drive, and win stars",
    .open = open_career,
};

const Command trophies_command = {
    .label = "Trophies",
    .about = "Cups, medals and liveries",
    .open = open_trophies,
};
