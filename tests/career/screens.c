/* The career's screens. */
#include "base/names.h"
#include "modes/career/career_labels.h"
#include "modes/career/event_setup.h"
#include "modes/career/map_screen.h"
#include "store/careers.h"
#include "support/app_harness.h"
#include "support/picture.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "view/palette.h"

static AppHarness harness;
static Store store;

static void begin(Career career)
{
    app_harness_open(&harness);
    store = recordings_store();
    harness.app.store = &store;
    harness.app.settings.view_chosen = true;
    ck_assert(careers_add(&store, &(Career){0}, &career));
}

static void open_event(const char *name, bool autopilot)
{
    map_screen_open(&harness.app, names_index(events_name, name),
                    (RunOptions){.autopilot = autopilot}, EVENT_SETUP_SEED);
}

static Career stored(void)
{
    Career career = {0};
    careers_load(&store, &career);
    return career;
}

static bool shows(const char *text)
{
    return strstr(app_harness_screen(&harness), text) != NULL;
}

/* Holds the throttle, and nothing else, until the screen shows a text. */
static void go_until(const char *text)
{
    for (int look = 0; look < 600 && !shows(text); look++) {
        for (int i = 0; i < 8; i++) {
            app_harness_send(&harness, app_top(&harness.app)->takes_pad ? UP : "");
            app_harness_run(&harness, 2);
        }
    }
    ASSERT_SHOWS(&harness, text);
}

START_TEST(a_new_player_picks_a_view_with_one_key_and_is_not_asked_again)
{
    static const char *const keys[] = {"select", "view", "right select"};
    const Viewpoint wanted = _i == 0 ? VIEWPOINT_CHASE : VIEWPOINT_OVERHEAD;
    begin((Career){0});
    harness.app.settings.view_chosen = settings_default().view_chosen;
    app_harness_title(&harness);
    app_harness_walk(&harness, "select escape select");
    ASSERT_SHOWS(&harness, "Enter: Chase");
    ASSERT_SHOWS(&harness, "i: Overhead");
    app_harness_walk(&harness, keys[_i]);
    ASSERT_SHOWS(&harness, "Lesson: Steering");
    ck_assert_int_eq(harness.app.settings.viewing.viewpoint, wanted);
    harness.app.settings = settings_default();
    settings_load(&harness.app.settings, &store);
    ck_assert_int_eq(harness.app.settings.viewing.viewpoint, wanted);
    app_harness_walk(&harness, "escape select");
    ASSERT_SHOWS(&harness, "Lesson: Steering");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_new_player_sees_a_star_lost_and_goes_from_lesson_to_lesson)
{
    begin((Career){0});
    app_harness_title(&harness);
    app_harness_walk(&harness, "select wait");
    ASSERT_SHOWS(&harness, "New vehicle: kart");
    app_harness_walk(&harness, "select");
    ASSERT_HIDES(&harness, "on GO");
    go_until("STAR LOST: Keep to the road");
    go_until("NEW");
    ASSERT_SHOWS(&harness, "you were rescued");
    ck_assert_int_eq(stored().totals[TOTAL_RUNS], 1);
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "Lesson: Braking");
    ASSERT_SHOWS(&harness, "New vehicle: car");
    app_harness_walk(&harness, "escape");
    ASSERT_SHOWS(&harness, "A star for each");
    app_harness_walk(&harness, "left select");
    ASSERT_SHOWS(&harness, "km/h");
    ASSERT_HIDES(&harness, "New vehicle");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_star_shows_as_it_is_won_and_a_livery_is_worn_from_the_results)
{
    begin((Career){.stars = {7, 7, 1}});
    open_event("jumping", false);
    app_harness_walk(&harness, "select");
    go_until("STAR WON: Land 2 jumps");
    ck_assert_uint_eq(stored().stars[names_index(events_name, "jumping")], 2);
    go_until("New livery, tangerine: g wears it");
    app_harness_walk(&harness, "ghost");
    ASSERT_SHOWS(&harness, "tangerine: worn");
    ck_assert_int_eq(stored().livery, 1);
    app_harness_walk(&harness, "escape");
    ASSERT_SHOWS(&harness, "A star for each");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_lesson_names_the_players_own_key_and_waits_for_it_but_not_for_ever)
{
    Keymap keymap = {0};
    begin((Career){0});
    bindings_set(&keymap, ACTION_THROTTLE, (KeySet){{'u'}});
    app_set_keymap(&harness.app, keymap);
    open_event("steering", false);
    app_harness_walk(&harness, "select");
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS + 300);
    ASSERT_SHOWS(&harness, "Hold u to go");
    ASSERT_SHOWS(&harness, "The lesson waits");
    ASSERT_SHOWS(&harness, "0:00.6");
    app_harness_send(&harness, _i == 0 ? "u" : "");
    app_harness_run(&harness, _i == 0 ? 1 : 300);
    ASSERT_HIDES(&harness, "The lesson waits");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_run_that_earns_nothing_says_what_is_missing_and_is_tried_again)
{
    begin((Career){.stars = {7, 7, 7}});
    open_event("dust-devil", false);
    app_harness_walk(&harness, "select");
    for (int i = 0; i < 400 && harness.app.depth == 2; i++)
        app_harness_run(&harness, SPORT_STEPS_PER_SECOND);
    ASSERT_HIDES(&harness, "NEW");
    ASSERT_SHOWS(&harness, "0 short");
    ASSERT_SHOWS(&harness, "Enter try again");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "km/h");
    app_harness_close(&harness);
}
END_TEST

static const struct {
    GoalKind kind;
    int figure;
    const char *duel, *says;
    Performance run;
} MISSES[] = {
    {GOAL_PLACE, 3, NULL, "1 place short", {.result.place = 4}},
    {GOAL_PLACE, 1, NULL, "3 places short", {.result.place = 4}},
    {GOAL_PLACE, 1, "Finch", "0.1 s too slow", {.result.finished = true, .lead = -1}},
    {GOAL_LEAD, 2000, NULL, "1.5 s too slow", {.result.finished = true, .lead = 500}},
    {GOAL_PACE, 60000, NULL, "1.3 s too slow", {.result = {.finished = true, .time = 61201}}},
    {GOAL_PACE, 60000, NULL, "1 of 3 laps done", {.result.laps = 1}},
    {GOAL_MEDAL, 30000, NULL, "0.4 s too slow", {.result.finished = true, .best_lap = 30400}},
    {GOAL_SCORE, 900, NULL, "150 short", {.result.score = 750}},
    {GOAL_DEEDS, 4, NULL, "3 short", {.result.finished = true, .deeds.counts = {1}}},
    {GOAL_CLEAN, 0, NULL, "you were rescued", {.result.finished = true, .deeds.rescues = 1}},
    {GOAL_CLEAN,
     0,
     NULL,
     "you were off for 2.0 s",
     {.result.finished = true, .deeds.off_road_steps = 2 * SPORT_STEPS_PER_SECOND}},
    {GOAL_GREAT_START,
     0,
     NULL,
     "you tapped too soon",
     {.result.finished = true, .start = START_JUMPED}},
    {GOAL_GREAT_START, 0, NULL, "tap boost on GO", {.result.finished = true}},
};

START_TEST(each_kind_of_goal_says_by_how_much_it_was_missed)
{
    const Event event = {.duel = MISSES[_i].duel, .goals = {{.kind = MISSES[_i].kind}}};
    const EventSetup setup = {
        .event = &event, .spec.laps = 3, .targets.figures = {MISSES[_i].figure}};
    const Label said = career_labels_shortfall(&setup, 0, &MISSES[_i].run);
    ck_assert_str_eq(said.text, MISSES[_i].says);
}
END_TEST

START_TEST(the_autopilot_earns_nothing_and_its_duel_can_be_watched)
{
    begin((Career){.stars = {7, 7, 7}});
    open_event("finch", true);
    app_harness_finish(&harness);
    ASSERT_SHOWS(&harness, "Finch: you win by");
    ASSERT_SHOWS(&harness, "The autopilot earns nothing");
    const Career career = stored();
    ck_assert(career_stars(&career) == 9 && career.totals[TOTAL_RUNS] == 0);
    app_harness_send(&harness, "b");
    ck_assert_int_eq(harness.app.depth, 4);
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_map_shows_every_event_at_any_size_and_starts_only_open_ones)
{
    static const int sizes[][2] = {{40, 12}, {80, 24}, {200, 55}};
    begin((Career){.stars = {1}});
    app_harness_resize(&harness, sizes[_i][0], sizes[_i][1]);
    open_event("", false);
    app_harness_type(&harness, LEFT);
    for (int i = 0; i < EVENTS_COUNT; i++) {
        ASSERT_SHOWS(&harness, events_at(i)->title);
        ASSERT_SHOWS(&harness, strrchr(events_at(i)->about, ' '));
        ASSERT_SHOWS(&harness, events_at(i)->vehicle);
        ASSERT_SHOWS(&harness, career_labels_tag(events_at(i)));
        ck_assert(shows("Locked: ") == (i >= EVENTS_IN_A_TIER));
        app_harness_type(&harness, RIGHT);
    }
    app_harness_type(&harness, DOWN ENTER);
    ck_assert_int_eq(harness.app.depth, 1);
    app_harness_type(&harness, UP);
    app_harness_click(&harness, "Braking");
    ASSERT_SHOWS(&harness, "Brake for 2 bends");
    app_harness_type(&harness, ENTER);
    ASSERT_SHOWS(&harness, "Grippy and forgiving");
    app_harness_type(&harness, ENTER);
    ASSERT_SHOWS(&harness, "km/h");
    app_harness_close(&harness);
}
END_TEST

static int cells_in(uint8_t colour)
{
    (void)app_harness_screen(&harness);
    int count = 0;
    for (int i = 0; i < harness.canvas.width * harness.canvas.height; i++)
        count += harness.canvas.cells[i].fg == colour || harness.canvas.cells[i].bg == colour;
    return count;
}

START_TEST(a_livery_is_worn_once_it_is_won_and_shows_in_both_views)
{
    const uint8_t paint = palette_own_livery(1)->bright.rich;
    begin((Career){.stars = {7, 7, 7}});
    app_harness_choose(&harness, "Trophies");
    app_harness_type(&harness, RIGHT RIGHT ENTER);
    ASSERT_SHOWS(&harness, "needs 22");
    ck_assert_int_eq(stored().livery, 0);
    app_harness_type(&harness, LEFT ENTER);
    ASSERT_SHOWS(&harness, "worn");
    Settings next_time = settings_default();
    settings_load(&next_time, &store);
    ck_assert_int_eq(next_time.viewing.livery, 1);
    harness.look = (Look){.unicode = true, .depth = DEPTH_RICH, .aspect = 2};
    harness.app.settings.viewing.viewpoint = (Viewpoint)_i;
    app_harness_race(&harness);
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS + 60);
    const int worn = cells_in(paint);
    harness.app.settings.viewing.livery = 0;
    ck_assert_int_ge(worn, cells_in(paint) + 3);
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(career_screens_suite)
{
    return runner_suite(
        "career-screens",
        (const RunnerTest[]){
            {a_new_player_picks_a_view_with_one_key_and_is_not_asked_again, 3},
            {a_new_player_sees_a_star_lost_and_goes_from_lesson_to_lesson, 0},
            {a_star_shows_as_it_is_won_and_a_livery_is_worn_from_the_results, 0},
            {a_lesson_names_the_players_own_key_and_waits_for_it_but_not_for_ever, 2},
            {a_run_that_earns_nothing_says_what_is_missing_and_is_tried_again, 0},
            {each_kind_of_goal_says_by_how_much_it_was_missed, COUNT_OF(MISSES)},
            {the_autopilot_earns_nothing_and_its_duel_can_be_watched, 0},
            {the_map_shows_every_event_at_any_size_and_starts_only_open_ones, 3},
            {a_livery_is_worn_once_it_is_won_and_shows_in_both_views, 2},
            {NULL, 0}});
}
