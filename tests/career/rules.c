/* The events' table, the judging of goals, and what stars open. */
#include "base/names.h"
#include "bot/field.h"
#include "bot/rivals.h"
#include "career/career.h"
#include "cli/race_setup.h"
#include "modes/career/career_labels.h"
#include "modes/career/prompts.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "track/builtin.h"
#include "view/palette.h"

static int index_of(const char *name)
{
    const int index = names_index(events_name, name);
    ck_assert_int_ge(index, 0);
    return index;
}

START_TEST(each_event_is_the_race_that_its_row_says)
{
    enum { TITLE_COLUMNS = 10, LESSON_MILLISECONDS = 60000 };
    EventSetup setup = {0};
    event_setup_load(&setup, _i, EVENT_SETUP_SEED);
    const Event *const event = setup.event;
    ck_assert_int_eq(index_of(event->name), _i);
    ck_assert_uint_le(strlen(event->title), TITLE_COLUMNS);
    ck_assert_str_eq(setup.spec.vehicles[field_slot_of(&setup.spec, FIELD_PLAYER)]->name,
                     event->vehicle);
    ck_assert_int_eq(setup.spec.racer_count, 1 + event->rivals);
    ck_assert(setup.track.reversed == event->reverse && setup.spec.items == event->items);
    if (event->duel != NULL)
        ck_assert_str_eq(race_setup_name(&setup.spec, "You", setup.spec.entrants[0]), event->duel);
    ck_assert_uint_le(strlen(career_labels_tag(event)), CAREER_LABELS_TAG_COLUMNS);
    for (int entrant = 1; event->duel == NULL && entrant < setup.spec.racer_count; entrant++)
        ck_assert_str_ne(race_setup_name(&setup.spec, "You", entrant), rivals_at(entrant)->name);
    for (int goal = 0; goal < EVENT_STARS; goal++) {
        ck_assert_uint_le(strlen(career_labels_goal(&setup, goal).text),
                          CAREER_LABELS_GOAL_COLUMNS);
        if (event->lesson != LESSON_NONE)
            ck_assert_int_lt(setup.targets.figures[goal], LESSON_MILLISECONDS);
    }
    event_setup_free(&setup);
}
END_TEST

START_TEST(the_tables_agree_with_each_other)
{
    ck_assert_int_eq(names_count(events_livery_name), PALETTE_OWN_LIVERIES);
    ck_assert_int_le(events_livery(PALETTE_OWN_LIVERIES - 1)->stars, EVENTS_STARS);
    ck_assert_int_le(names_count(builtin_cup_name), CAREER_CUPS_MAX);
    /* Two stars in each event so far are always enough to go on. */
    for (int tier = 1; tier < EVENTS_TIERS; tier++) {
        ck_assert_int_gt(events_tier(tier)->stars, events_tier(tier - 1)->stars);
        ck_assert(events_tier(tier)->stars <= 2 * tier * EVENTS_IN_A_TIER);
    }
}
END_TEST

START_TEST(a_goal_is_met_at_its_figure_and_not_beyond)
{
    static const Event event = {
        .goals = {{GOAL_PACE, 0, 0}, {GOAL_LEAD, 0, 0}, {GOAL_DEEDS, 0, DEED_JUMP}}};
    static const Event scored = {
        .goals = {{GOAL_SCORE, 0, 0}, {GOAL_PLACE, 0, 0}, {GOAL_MEDAL, 0, 0}}};
    const Targets targets = {{50000, -2000, 4}}, scores = {{900, 3, 20000}};
    Performance run = {.result = {.finished = true, .time = 50000, .score = 900, .place = 3},
                       .lead = -2000,
                       .best_lap = 20000,
                       .deeds.counts[DEED_JUMP] = 4};
    ck_assert_uint_eq(goals_judge(&event, &targets, &run), 7);
    ck_assert_uint_eq(goals_judge(&scored, &scores, &run), 7);
    run.result.finished = false;
    ck_assert_uint_eq(goals_judge(&event, &targets, &run), 4);
    ck_assert_uint_eq(goals_judge(&scored, &scores, &run), 4);
    run.result.out = true;
    ck_assert_uint_eq(goals_judge(&scored, &scores, &run), 7);
    run = (Performance){.result = {.finished = true, .time = 50001, .score = 899, .place = 4},
                        .lead = -2001,
                        .best_lap = 20001,
                        .deeds.counts[DEED_JUMP] = 3};
    ck_assert_uint_eq(goals_judge(&event, &targets, &run), 0);
    ck_assert_uint_eq(goals_judge(&scored, &scores, &run), 0);
}
END_TEST

static Deeds deeds_in(const char *name, const Controls *controls, int steps)
{
    EventSetup setup = {0};
    event_setup_load(&setup, index_of(name), EVENT_SETUP_SEED);
    Field field;
    Deeds deeds = {0};
    field_start(&field, setup.spec);
    while (!race_over(&field.race) && field.race.tick < steps) {
        field_step(&field, controls);
        deeds_step(&deeds, &field.race, &field.race.racers[0]);
    }
    field_free(&field);
    event_setup_free(&setup);
    return deeds;
}

START_TEST(deeds_are_counted_once_each_and_only_when_done)
{
    enum { MINUTE = 60 * SPORT_STEPS_PER_SECOND };
    const Deeds jumps = deeds_in("jumping", NULL, MINUTE);
    ck_assert(jumps.counts[DEED_JUMP] == 2 && jumps.counts[DEED_WRAP] == 0 && deeds_clean(&jumps));
    ck_assert_int_eq(deeds_in("wrapping", NULL, MINUTE).counts[DEED_WRAP], 4);
    const Deeds straight_on =
        deeds_in("drifting", &(Controls){.throttle = CONTROLS_FULL}, MINUTE / 5);
    ck_assert(!deeds_clean(&straight_on));
    const Deeds parked = deeds_in("braking", &(Controls){.brake = CONTROLS_FULL}, MINUTE / 5);
    for (int deed = 0; deed < DEED_COUNT; deed++)
        ck_assert(straight_on.counts[deed] == 0 && parked.counts[deed] == 0);
}
END_TEST

START_TEST(pumping_the_brake_counts_once_for_a_bend)
{
    EventSetup setup = {0};
    event_setup_load(&setup, index_of("braking"), EVENT_SETUP_SEED);
    Field field;
    Deeds deeds = {0};
    field_start(&field, setup.spec);
    for (const int *tick = &field.race.tick; *tick < 420;) {
        const bool brakes = *tick > 180 && *tick % 60 < 15;
        field_step(&field, brakes ? &(Controls){.brake = CONTROLS_FULL}
                                  : &(Controls){.throttle = CONTROLS_FULL});
        deeds_step(&deeds, &field.race, &field.race.racers[0]);
    }
    ck_assert_int_eq(deeds.counts[DEED_BRAKING], 1);
    field_free(&field);
    event_setup_free(&setup);
}
END_TEST

START_TEST(a_rescue_in_the_air_is_no_landing)
{
    enum { HIGH_UP_STEPS = 20 };
    EventSetup setup = {0};
    event_setup_load(&setup, index_of("jumping"), EVENT_SETUP_SEED);
    Field field;
    Deeds deeds = {0};
    field_start(&field, setup.spec);
    while (deeds.rescues == 0 && !race_over(&field.race)) {
        field_step(&field, deeds.air_steps == HIGH_UP_STEPS ? &(Controls){.rescue = true} : NULL);
        deeds_step(&deeds, &field.race, &field.race.racers[0]);
    }
    ck_assert_int_eq(deeds.rescues, 1);
    ck_assert_int_eq(deeds.counts[DEED_JUMP], 0);
    field_free(&field);
    event_setup_free(&setup);
}
END_TEST

START_TEST(stars_open_tiers_and_the_next_event_is_the_neediest)
{
    Career career = {.stars = {7, 7, 7, 7, 0, 7}};
    ck_assert(!career_event_open(&career, EVENTS_IN_A_TIER));
    ck_assert_int_eq(career_next_event(&career, 0), 4);
    ck_assert_int_eq(career_next_event(&career, EVENTS_IN_A_TIER), 4);
    ck_assert_str_eq(career_labels_next_prize(&career).text, "Graduate to the Village League");
    career.stars[EVENTS_GRADUATION] = 1;
    ck_assert_str_eq(career_labels_next_prize(&career).text, "6 stars to the lime livery");
    ck_assert(career_event_open(&career, EVENTS_IN_A_TIER));
    ck_assert_int_eq(career_next_event(&career, EVENTS_IN_A_TIER), EVENTS_IN_A_TIER);
    for (int i = 0; i < EVENTS_COUNT; i++) {
        ck_assert(!career_is_finished(&career));
        career.stars[i] = i == 20 ? 2 : 7;
    }
    ck_assert(career_is_finished(&career) && career_next_event(&career, 30) == 20);
    ck_assert(career_tier_cup(&career, 2) == 1 && career_tier_cup(&career, 3) == 3);
}
END_TEST

START_TEST(every_cue_has_words_that_fit_the_smallest_window)
{
    Player player = player_start((PadSettings){.assist = true});
    player.pad.timers.latched = true;
    player.pad.pointing = _i == 2;
    for (int cue = CUE_NONE + 1; cue < CUE_COUNT; cue++) {
        const Viewpoint viewpoint = _i == 1 ? VIEWPOINT_CHASE : VIEWPOINT_OVERHEAD;
        const Label words = prompts_for((Cue)cue, &player, _i == 0, viewpoint).text;
        REQUIRE(strlen(words.text) > 8 && strlen(words.text) <= CANVAS_COLUMNS_MIN - 2, "%s",
                words.text);
    }
}
END_TEST

START_TEST(a_pupil_who_cannot_see_the_map_wrap_is_told_how_to)
{
    const Player player = player_start((PadSettings){0});
    const Cue cue = _i == 0 ? CUE_EDGE : CUE_WRAPPED;
    ASSERT_CONTAINS(prompts_for(cue, &player, true, VIEWPOINT_CHASE).text.text, "i shows it");
    ck_assert_ptr_null(
        strstr(prompts_for(cue, &player, true, VIEWPOINT_OVERHEAD).text.text, "above"));
}
END_TEST

RUNNER_SUITE(career_rules_suite)
{
    return runner_suite(
        "career-rules",
        (const RunnerTest[]){{each_event_is_the_race_that_its_row_says, EVENTS_COUNT},
                             {the_tables_agree_with_each_other, 0},
                             {a_pupil_who_cannot_see_the_map_wrap_is_told_how_to, 2},
                             {a_goal_is_met_at_its_figure_and_not_beyond, 0},
                             {deeds_are_counted_once_each_and_only_when_done, 0},
                             {pumping_the_brake_counts_once_for_a_bend, 0},
                             {a_rescue_in_the_air_is_no_landing, 0},
                             {stars_open_tiers_and_the_next_event_is_the_neediest, 0},
                             {every_cue_has_words_that_fit_the_smallest_window, 3},
                             {NULL, 0}});
}
