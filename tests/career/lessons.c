/* The lessons, as taken by a pupil who never looks at the road, and does just what the screen says.
 */
#include "base/names.h"
#include "modes/career/attempt.h"
#include "modes/race/race_screen.h"
#include "support/app_harness.h"
#include "support/model/keyboard.h"
#include "support/runner.h"

enum { LOOK_STEPS = 3, LOOKS_A_SECOND = SPORT_STEPS_PER_SECOND / LOOK_STEPS, LATE_LOOKS_MAX = 10 };
enum { TAP_LOOKS = 2, RETAP_LOOKS = 14, LOOKS_MAX = 100 * LOOKS_A_SECOND };

typedef enum { NOTHING, GO, HOLD, KEEP_TAPPING, TAP, LET_GO } Verb;

typedef struct {
    const char *words;
    Verb verb;
    unsigned keys; /* a bit for each Action */
} Order;

#define KEY(name) (1U << ACTION_##name)
static const Order ORDERS[] = {{"Hold Up", GO, 0},
                               {"Hold Down", HOLD, KEY(BRAKE)},
                               {"Hold Left", HOLD, KEY(LEFT)},
                               {"Hold Right", HOLD, KEY(RIGHT)},
                               {"tapping Left", KEEP_TAPPING, KEY(LEFT)},
                               {"tapping Right", KEEP_TAPPING, KEY(RIGHT)},
                               {"tap Left", TAP, KEY(LEFT)},
                               {"tap Right", TAP, KEY(RIGHT)},
                               {"touch Left", TAP, KEY(LEFT)},
                               {"touch Right", TAP, KEY(RIGHT)},
                               {"Tap z and Left", TAP, KEY(DRIFT) | KEY(LEFT)},
                               {"Tap z and Right", TAP, KEY(DRIFT) | KEY(RIGHT)},
                               {"Tap x to", TAP, KEY(BOOST)},
                               {"Now let go", LET_GO, 0},
                               {"let go of", LET_GO, 0},
                               {"Hands off", LET_GO, 0},
                               {"", NOTHING, 0}};

typedef struct {
    const char *keyboard;
    int late_looks;   /* from reading an order to obeying it */
    int rhythm_looks; /* from one tap to the next; 0 holds the key instead */
    bool only_goes;   /* it obeys nothing but the throttle */
} Pupil;

typedef struct {
    AppHarness harness;
    EventSetup setup;
    Career career;
    Attempt attempt;
    int hits;       /* on anything but a rival */
    int best_place; /* once the field has got going */
    double seconds;
} Class;

static Class class;

static void on_step(void *context, App *app, Session *session)
{
    (void)context;
    const Field *const field = &session->field;
    const Racer *const pupil = session_player(session);
    attempt_step(&class.attempt, app, session);
    for (int i = 0; i < field->events.count && !class.attempt.ended; i++)
        class.hits += field->events.items[i].kind == EVENT_HIT &&
                      field->events.items[i].racer == field->player &&
                      pupil->surface != SURFACE_ASPHALT;
    if (field->race.tick > 0)
        class.best_place = lesser_int(class.best_place, pupil->place);
}

static void on_flag(void *context, App *app, const Field *ending)
{
    (void)context;
    attempt_end(&class.attempt, app, ending);
}

static bool waits(void *context, Controls *controls)
{
    (void)context;
    return coach_waits(&class.attempt.coach, controls);
}

static void begin(const char *name)
{
    class = (Class){.best_place = RACE_RACERS_MAX};
    app_harness_open(&class.harness);
    app_harness_resize(&class.harness, CANVAS_COLUMNS_MIN, CANVAS_ROWS_MIN);
    event_setup_load(&class.setup, names_index(events_name, name), EVENT_SETUP_SEED);
    class.attempt = (Attempt){&class.setup, &class.career, .autopilot = false};
    attempt_start(&class.attempt);
    Track track = events_track(class.setup.event);
    const RacePlay play = {.series = {.stepped = on_step, .score = on_flag, .waits = waits}};
    app_push(&class.harness.app,
             race_screen(&class.harness.app, &track, class.setup.spec, &play, NULL));
}

static const Order *read_order(void)
{
    const char *const screen = app_harness_screen(&class.harness);
    const Order *order = ORDERS;
    while (strstr(screen, order->words) == NULL)
        order++;
    return order;
}

/* The keys that are down, so many looks after the pupil began to obey an order. */
static unsigned keys_for(const Pupil *pupil, const Order *order, int looks)
{
    if (pupil->only_goes)
        return 0;
    if (order->verb == HOLD || (order->verb == KEEP_TAPPING && pupil->rhythm_looks == 0))
        return order->keys;
    const int period = order->verb == TAP ? RETAP_LOOKS : greater_int(1, pupil->rhythm_looks);
    return looks % period < TAP_LOOKS ? order->keys : 0;
}

static void run_with(Keyboard *keyboard, unsigned before, unsigned down)
{
    App *const app = &class.harness.app;
    for (int key = ACTION_RESCUE; key >= 0; key--)
        if (((before ^ down) >> key & 1) != 0)
            keyboard_set(keyboard, (Action)key, (down >> key & 1) != 0, app->now);
    for (int step = 0; step < LOOK_STEPS; step++) {
        Input input = {.kind = INPUT_KEY};
        for (double at = 0; keyboard_receive(keyboard, app->now, &input.key, &at);)
            app_input(app, &input);
        app_harness_run(&class.harness, 1);
    }
}

/* An order to hold a key, or to keep tapping it, stands until there is another order. A prompt that
 * merely goes away does not end it. */
static void obey(Pupil pupil)
{
    const Order *const nothing = &ORDERS[COUNT_OF(ORDERS) - 1];
    const Order *read[LATE_LOOKS_MAX] = {NULL}, *standing = nothing;
    Keyboard keyboard = keyboard_start(keyboard_named(pupil.keyboard), 0, 0, 1);
    unsigned down = 0, throttle = pupil.only_goes ? KEY(THROTTLE) : 0;
    int look = 0;
    class.harness.app.status.protocol = keyboard.kind->protocol;
    for (int since = 0; !class.attempt.ended && look < LOOKS_MAX; look++) {
        const Order *const order =
            look < pupil.late_looks ? nothing : read[look % pupil.late_looks];
        read[look % pupil.late_looks] = read_order();
        if (order != standing && (order != nothing || standing->verb == TAP)) {
            standing = order;
            since = look;
            throttle = order->verb == GO ? 0 : throttle;
        } else if (standing->verb == GO) {
            throttle = KEY(THROTTLE);
        }
        const unsigned wanted = throttle | keys_for(&pupil, standing, look - since);
        run_with(&keyboard, down, wanted);
        down = wanted;
    }
    class.seconds = (double)look / LOOKS_A_SECOND;
}

static void end(void)
{
    app_harness_close(&class.harness);
    event_setup_free(&class.setup);
}

/* Reactions of 0.2 and 0.4 s, and from 2.5 to 5 taps a second. */
static const Pupil PUPILS[] = {{"X11", 4, 8, false},     {"X11", 8, 8, false},
                               {"X11", 4, 4, false},     {"X11", 8, 4, false},
                               {"X11", 4, 0, false},     {"X11", 8, 0, false},
                               {"console", 4, 6, false}, {"console", 8, 0, false},
                               {"kitty", 4, 0, false},   {"kitty", 8, 0, false}};
enum { LESSONS = EVENTS_GRADUATION };

START_TEST(prompts_that_are_obeyed_to_the_letter_teach_the_lesson_and_never_crash)
{
    const Pupil pupil = PUPILS[_i / LESSONS];
    begin(events_name(_i % LESSONS));
    obey(pupil);
    const Attempt *const attempt = &class.attempt;
    REQUIRE(class.hits == 0 && attempt->deeds.rescues == 0, "%s: %d hits and %d rescues",
            class.setup.event->name, class.hits, attempt->deeds.rescues);
    REQUIRE(goals_has(attempt->met, 0) && goals_has(attempt->met, 1) && class.seconds < 60,
            "%s: stars %u in %.1f s", class.setup.event->name, attempt->met, class.seconds);
    end();
}
END_TEST

START_TEST(one_who_only_holds_the_throttle_is_put_back_on_the_road_and_never_leads)
{
    static const char *const names[] = {"steering", "sports-day", "graduation"};
    begin(names[_i]);
    obey((Pupil){"X11", 4, 0, true});
    ck_assert(_i == 0 ? class.attempt.met == 1 : class.attempt.met <= 1);
    ck_assert_int_gt(class.attempt.deeds.rescues, 0);
    ck_assert(_i == 0 || class.best_place > 1);
    end();
}
END_TEST

RUNNER_SUITE(career_lessons_suite)
{
    return runner_suite(
        "career-lessons",
        (const RunnerTest[]){
            {prompts_that_are_obeyed_to_the_letter_teach_the_lesson_and_never_crash,
             LESSONS * COUNT_OF(PUPILS)},
            {one_who_only_holds_the_throttle_is_put_back_on_the_road_and_never_leads, 3},
            {NULL, 0}});
}
