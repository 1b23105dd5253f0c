/* The career's screens, and its lessons as someone takes them who does only what they say. */
#include "base/names.h"
#include "modes/career/event_setup.h"
#include "modes/career/map_screen.h"
#include "store/careers.h"
#include "support/app_harness.h"
#include "support/model/keyboard.h"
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

/* The keys, as bits, that the screen asks to have down. */
static unsigned keys_asked(void)
{
    static const struct {
        const char *words;
        Action key;
    } ORDERS[] = {
        {"Hold Up", ACTION_THROTTLE}, {"Hold Down", ACTION_BRAKE},   {"Hold Left", ACTION_LEFT},
        {"Hold Right", ACTION_RIGHT}, {"touch Left", ACTION_LEFT},   {"touch Right", ACTION_RIGHT},
        {"Tap z", ACTION_DRIFT},      {"Tap x to", ACTION_BOOST},    {"and Left", ACTION_LEFT},
        {"and Right", ACTION_RIGHT},  {"r puts you", ACTION_RESCUE}, {"press r", ACTION_RESCUE}};
    const char *const screen = app_harness_screen(&harness);
    unsigned keys = 0;
    for (int i = 0; i < COUNT_OF(ORDERS); i++)
        keys |= (unsigned)(strstr(screen, ORDERS[i].words) != NULL) << ORDERS[i].key;
    return keys;
}

/* It never looks at the road. It reads the screen, obeys 300 ms later, and once it has been told to
 * go it keeps the throttle down. Returns the seconds until the results. */
static double obey(const char *keyboard_name)
{
    enum { LOOK_STEPS = 3, LATE_LOOKS = 6, LOOKS_MAX = 3000 };
    Keyboard keyboard = keyboard_start(keyboard_named(keyboard_name), 0, 0, 1);
    unsigned asked[LATE_LOOKS] = {0}, down = 0;
    const int depth = harness.app.depth;
    int look = 0;
    harness.app.status.protocol = keyboard.kind->protocol;
    for (; harness.app.depth == depth && look < LOOKS_MAX; look++) {
        const unsigned wanted = asked[look % LATE_LOOKS] | (down & 1U << ACTION_THROTTLE);
        asked[look % LATE_LOOKS] = keys_asked();
        for (int key = ACTION_RESCUE; key >= 0; key--)
            if (((wanted ^ down) >> key & 1) != 0)
                keyboard_set(&keyboard, (Action)key, (wanted >> key & 1) != 0, harness.app.now);
        down = wanted;
        for (int step = 0; step < LOOK_STEPS; step++) {
            Input input = {.kind = INPUT_KEY};
            for (double at = 0; keyboard_receive(&keyboard, harness.app.now, &input.key, &at);)
                app_input(&harness.app, &input);
            app_harness_run(&harness, 1);
        }
    }
    return look * LOOK_STEPS * SPORT_DT;
}

START_TEST(the_prompts_alone_teach_each_lesson_within_a_minute)
{
    const int lesson = _i / 2;
    begin((Career){0});
    open_event(events_name(lesson), false);
    const double seconds = obey(_i % 2 == 0 ? "X11" : "kitty");
    const Stars stars = stored().stars[lesson];
    REQUIRE(seconds < 60 && goals_has(stars, 1), "%s took %.1f s, and ended with:\n%.2000s",
            events_name(lesson), seconds, app_harness_screen(&harness));
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_new_player_drives_after_one_enter_and_goes_from_lesson_to_lesson)
{
    begin((Career){0});
    app_harness_title(&harness);
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "Lesson: Steering");
    ASSERT_HIDES(&harness, "on GO");
    (void)obey("X11");
    ASSERT_SHOWS(&harness, "NEW");
    ASSERT_SHOWS(&harness, "Next: Braking");
    ck_assert_int_eq(stored().totals[TOTAL_RUNS], 1);
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "Lesson: Braking");
    app_harness_walk(&harness, "quit yes quit select");
    ASSERT_SHOWS(&harness, "A star for each");
    ASSERT_SHOWS(&harness, "Lesson: Braking");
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

START_TEST(a_pupil_who_turns_as_told_is_not_at_once_told_to_turn_back)
{
    begin((Career){0});
    open_event("steering", false);
    for (int i = 0; i < 400 && strstr(app_harness_screen(&harness), "Hold Right") == NULL; i++) {
        app_harness_send(&harness, UP);
        app_harness_run(&harness, 2);
    }
    ASSERT_SHOWS(&harness, "Hold Right to turn");
    for (int i = 0; i < 5; i++) {
        app_harness_send(&harness, RIGHT);
        app_harness_run(&harness, 2);
        ASSERT_HIDES(&harness, "Hold Left");
    }
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_run_that_earns_nothing_says_what_is_missing_and_is_tried_again)
{
    begin((Career){.stars = {7, 7, 7}});
    open_event("dust-devil", false);
    for (int i = 0; i < 400 && harness.app.depth == 2; i++)
        app_harness_run(&harness, SPORT_STEPS_PER_SECOND);
    ASSERT_SHOWS(&harness, "No new star: 9 in all");
    ASSERT_SHOWS(&harness, "Next star: score ");
    ASSERT_SHOWS(&harness, "Enter try again");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "km/h");
    app_harness_close(&harness);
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
        ck_assert(shows("Locked: ") == (i >= EVENTS_IN_A_TIER));
        app_harness_type(&harness, RIGHT);
    }
    app_harness_type(&harness, DOWN ENTER);
    ck_assert_int_eq(harness.app.depth, 1);
    app_harness_type(&harness, UP);
    app_harness_click(&harness, "Drifting");
    ASSERT_SHOWS(&harness, "Drift round 4 bends");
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
            {the_prompts_alone_teach_each_lesson_within_a_minute, 12},
            {a_new_player_drives_after_one_enter_and_goes_from_lesson_to_lesson, 0},
            {a_lesson_names_the_players_own_key_and_waits_for_it_but_not_for_ever, 2},
            {a_pupil_who_turns_as_told_is_not_at_once_told_to_turn_back, 1},
            {a_run_that_earns_nothing_says_what_is_missing_and_is_tried_again, 0},
            {the_autopilot_earns_nothing_and_its_duel_can_be_watched, 0},
            {the_map_shows_every_event_at_any_size_and_starts_only_open_ones, 3},
            {a_livery_is_worn_once_it_is_won_and_shows_in_both_views, 2},
            {NULL, 0}});
}
