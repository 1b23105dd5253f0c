/* The career, driven. With HAIRPIN_TIERS set, as by make soak, it is driven from end to end, and
 * the stars and margins are printed. Otherwise only the first tier is. */
#include <stdio.h>
#include <stdlib.h>

#include "career/career.h"
#include "modes/career/event_setup.h"
#include "race/standings.h"
#include "support/fixture.h"
#include "support/model/aviator.h"
#include "support/runner.h"

/* On hold timers, the first try grips and the rest drift. */
enum { TIMER_TRIES = 6, EXPERT_TRIES = 40 };
static const double JITTER = 0.01; /* seconds */

typedef struct {
    const EventSetup *setup;
    Deeds deeds;
    Stars stars;
    double margins; /* summed over the goals that are a matter of time */
    int timed_goals;
} Try;

/* The time that a goal allows, in milliseconds, or 0 if it is not a matter of time. */
static int time_allowed(const EventSetup *setup, int goal, const Field *ending)
{
    const Race *const race = &ending->race;
    const GoalKind kind = setup->event->goals[goal].kind;
    const int figure = setup->targets.figures[goal];
    const int own_place = race->racers[ending->player].place;
    const int rank = kind == GOAL_PLACE ? figure : 1;
    if (kind == GOAL_PACE || kind == GOAL_MEDAL)
        return figure;
    if (race->format != FORMAT_CIRCUIT || (kind != GOAL_PLACE && kind != GOAL_LEAD))
        return 0;
    const int rival = standings_at(race, rank + (own_place <= rank));
    return race->racers[rival].finish_time - (kind == GOAL_LEAD ? figure : 0);
}

static void watch(void *watcher, const Field *field)
{
    Try *const try = watcher;
    const EventSetup *const setup = try->setup;
    const Racer *const me = &field->race.racers[field->player];
    deeds_step(&try->deeds, &field->race, me);
    if (race_still_racing(me))
        return;
    Field ending = *field;
    field_finish(&ending);
    const Performance run = goals_performance(&ending.race, ending.player, &try->deeds);
    try->stars = goals_judge(setup->event, &setup->targets, &run);
    for (int goal = 0; goal < EVENT_STARS && run.result.finished; goal++) {
        const int taken =
            setup->event->goals[goal].kind == GOAL_MEDAL ? run.best_lap : run.result.time;
        const int allowed = time_allowed(setup, goal, &ending);
        try->margins += allowed > 0 ? (double)allowed / taken - 1 : 0;
        try->timed_goals += allowed > 0;
    }
}

static Try drive_by_hand(const EventSetup *setup, Cockpit cockpit)
{
    Try try = {.setup = setup};
    cockpit.jitter = JITTER;
    cockpit.watch = watch;
    cockpit.watcher = &try;
    if (setup->track.info.air)
        (void)aviator_fly(setup->spec, cockpit);
    else
        (void)cockpit_race(setup->spec, cockpit);
    return try;
}

static Stars drive_by_autopilot(const EventSetup *setup)
{
    Try try = {.setup = setup};
    Field field;
    field_start(&field, setup->spec);
    while (race_still_racing(&field.race.racers[field.player]) && !race_over(&field.race)) {
        field_step(&field, NULL);
        watch(&try, &field);
    }
    field_free(&field);
    return try.stars;
}

/* The stars of all its tries, and the margins of those in which it drifts. */
static Try drive_on_timers(const EventSetup *setup)
{
    Try all = {0};
    for (int i = 0; i < TIMER_TRIES; i++) {
        const Try try = drive_by_hand(
            setup,
            (Cockpit){.keyboard = keyboard_named("X11"), .drifts = i > 0, .attempt = (uint64_t)i});
        all.stars |= try.stars;
        all.margins += i > 0 ? try.margins : 0;
        all.timed_goals += i > 0 ? try.timed_goals : 0;
    }
    return all;
}

/* What is still missing is left to the autopilot, and then to the modelled driver with releases. */
static Stars earn_the_rest(const EventSetup *setup, Stars stars)
{
    if (goals_count(stars) < EVENT_STARS)
        stars |= drive_by_autopilot(setup);
    for (int i = 0; i < EXPERT_TRIES && goals_count(stars) < EVENT_STARS; i++)
        stars |= drive_by_hand(setup, (Cockpit){.keyboard = keyboard_named("kitty"),
                                                .drifts = true,
                                                .route = ROUTE_FASTEST,
                                                .attempt = (uint64_t)i})
                     .stars;
    return stars;
}

typedef struct {
    Career on_timers, at_best;
    double margins[EVENTS_TIERS]; /* the mean share of its time that it has to spare */
    bool open[EVENTS_TIERS];      /* by the time that it came to each */
} Season;

static void drive_tier(Season *season, int tier, bool prints)
{
    EventSetup setup = {0};
    int timed_events = 0;
    season->open[tier] = career_tiers_open(&season->on_timers) > tier;
    for (int index = tier * EVENTS_IN_A_TIER; events_tier_of(index) == tier; index++) {
        event_setup_load(&setup, index, EVENT_SETUP_SEED);
        const Try tries = drive_on_timers(&setup);
        const double margin = tries.margins / greater_int(1, tries.timed_goals);
        season->on_timers.stars[index] = tries.stars;
        season->at_best.stars[index] = earn_the_rest(&setup, tries.stars);
        season->margins[tier] += margin;
        timed_events += tries.timed_goals > 0;
        if (prints)
            printf(tries.timed_goals > 0 ? "# %-10s  %d on timers, %d at best, margin %+.1f%%\n"
                                         : "# %-10s  %d on timers, %d at best\n",
                   setup.event->name, goals_count(tries.stars),
                   goals_count(season->at_best.stars[index]), 100 * margin);
    }
    event_setup_free(&setup);
    season->margins[tier] /= timed_events;
    if (prints)
        printf("# tier %d: %d stars on timers, margin %+.1f%%\n", tier + 1,
               career_tier_stars(&season->on_timers, tier), 100 * season->margins[tier]);
    (void)fflush(stdout);
}

START_TEST(every_star_can_be_earned_and_hold_timers_get_through_with_less_and_less_to_spare)
{
    const bool whole = getenv("HAIRPIN_TIERS") != NULL;
    const int tiers = whole ? EVENTS_TIERS : 1;
    Season season = {0};
    for (int tier = 0; tier < tiers; tier++)
        drive_tier(&season, tier, whole);
    for (int i = 0; i < tiers * EVENTS_IN_A_TIER; i++) {
        REQUIRE(goals_count(season.at_best.stars[i]) == EVENT_STARS, "nobody earns star %d of %s",
                goals_next(season.at_best.stars[i]) + 1, events_name(i));
        REQUIRE(season.on_timers.stars[i] != 0, "hold timers earn nothing in %s", events_name(i));
    }
    for (int tier = 1; tier < tiers; tier++) {
        REQUIRE(season.open[tier], "hold timers do not open tier %d", tier + 1);
        REQUIRE(season.margins[tier] < season.margins[tier - 1], "tier %d is no harder", tier + 1);
    }
    ck_assert(career_is_finished(&season.on_timers) == whole);
}
END_TEST

/* Among items the autopilot can be unlucky, and then the modelled driver has its tries. */
START_TEST(each_event_gives_a_star_to_someone)
{
    EventSetup setup = {0};
    event_setup_load(&setup, _i, EVENT_SETUP_SEED);
    REQUIRE(drive_by_autopilot(&setup) != 0 || drive_on_timers(&setup).stars != 0,
            "nobody earns a star in %s", events_name(_i));
    event_setup_free(&setup);
}
END_TEST

RUNNER_SUITE(career_driving_suite)
{
    Suite *const suite = runner_suite(
        "career-driving",
        (const RunnerTest[]){{each_event_gives_a_star_to_someone, EVENTS_COUNT}, {NULL, 0}});
    TCase *const season = tcase_create("season");
    tcase_set_timeout(season, 1800);
    tcase_add_test(
        season, every_star_can_be_earned_and_hold_timers_get_through_with_less_and_less_to_spare);
    suite_add_tcase(suite, season);
    return suite;
}
