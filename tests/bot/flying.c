/* The air courses, flown by the autopilot and by a modelled pilot at the keys. */
#include "base/names.h"
#include "bot/field.h"
#include "bot/pilot.h"
#include "input/stick.h"
#include "support/model/keyboard.h"
#include "support/runner.h"
#include "track/builtin.h"
#include "track/land.h"
#include "workshop/medals.h"

enum { REACTION_STEPS = 12, HISTORY = 32, TREND_STEPS = 6, FINGER_STEPS = 5 };
static const double ANTICIPATION = 0.3;           /* seconds by which the trend is carried on */
static const double PRESS_AT = 5, RELEASE_AT = 2; /* degrees off */

static Track course_at(int index)
{
    Track track;
    Error error;
    ck_assert_msg(builtin_read(&track, builtin_first(BUILTIN_AIR) + index, &error), "%s",
                  error.text);
    return track;
}

static void start(Field *field, const Track *track)
{
    field_start(field, race_spec_trial(track, &plane_vehicle, 1));
}

START_TEST(the_autopilot_flies_each_course_without_a_crash)
{
    Track track = course_at(_i);
    Field field;
    start(&field, &track);
    field_finish(&field);
    ck_assert_int_eq(field.race.racers[0].rescues, 0);
    ck_assert(field.race.racers[0].finish_time > 30000 && field.race.racers[0].finish_time < 70000);
    for (int i = 0; i < track.station_count; i++) {
        const Station *const station = &track.stations[i];
        if (station->height < land_height(&track.info, station->at) + 5 ||
            land_in_pylon(&track.info, station->at, station->height))
            ck_abort_msg("the way is blocked %.0f m along", i * track.spacing);
    }
    track_free(&track);
}
END_TEST

/* One finger for a pair of keys. */
typedef struct {
    Action keys[2]; /* negative, positive */
    int side, steps_since_move;
} Finger;

static void work_finger(Finger *finger, Keyboard *keyboard, double off, double earlier, double now)
{
    const double expected =
        off + clamp(off - earlier, -8, 8) * ANTICIPATION / (TREND_STEPS * SPORT_DT);
    int side = fabs(expected) > PRESS_AT ? (expected > 0) - (expected < 0) : 0;
    if (finger->side != 0)
        side = finger->side * expected > RELEASE_AT ? finger->side : 0;
    if (++finger->steps_since_move < FINGER_STEPS || side == finger->side)
        return;
    keyboard_set(keyboard, finger->keys[side + finger->side > 0], side != 0, now);
    finger->side = side;
    finger->steps_since_move = 0;
}

/* It sees the way to the ring 200 ms late, and has only the four arrows, at full thrust. */
static Racer fly_by_hand(const Track *track, const KeyboardKind *kind)
{
    Field field;
    Keyboard keyboard = keyboard_start(kind, 0, 0, 1);
    const Pad pad = pad_start((PadSettings){.assist = true});
    Stick stick = {.lever = CONTROLS_FULL};
    Finger roll = {.keys = {ACTION_LEFT, ACTION_RIGHT}};
    Finger pitch = {.keys = {ACTION_BRAKE, ACTION_THROTTLE}};
    Bearing seen[HISTORY] = {{0}};
    stick_reset(&stick, &pad);
    start(&field, track);
    const Racer *const me = &field.race.racers[0];
    for (int step = HISTORY; !race_over(&field.race); step++) {
        const double now = 1 + step * SPORT_DT;
        seen[step % HISTORY] = pilot_bearing(&field.race, 0);
        const Bearing late = seen[(step - REACTION_STEPS) % HISTORY];
        const Bearing earlier = seen[(step - REACTION_STEPS - TREND_STEPS) % HISTORY];
        work_finger(&roll, &keyboard, late.turn, earlier.turn, now);
        work_finger(&pitch, &keyboard, late.pitch, earlier.pitch, now);
        Key key;
        for (double at = 0; keyboard_receive(&keyboard, now, &key, &at);)
            (void)stick_key(&stick, key, &me->body.air, at);
        Controls controls =
            stick_step(&stick, &me->body.air, seen[step % HISTORY], (Vec){80, 24}, now);
        controls.rescue = me->progress.astray;
        field_step(&field, &controls);
    }
    return *me;
}

START_TEST(a_pilot_at_the_keys_wins_a_medal_with_or_without_releases)
{
    Track track = course_at(_i / 2);
    const Medals medals = medals_for(&track, &plane_vehicle, race_spec_rules(&track));
    const Racer pilot = fly_by_hand(&track, keyboard_named(_i % 2 == 0 ? "kitty" : "X11"));
    ck_assert_msg(trial_medal(&medals, pilot.best_lap) == MEDAL_GOLD,
                  "%s: %d ms with %d rescues, and gold is %d", track.info.name, pilot.best_lap,
                  pilot.rescues, medals.times[MEDAL_GOLD]);
    track_free(&track);
}
END_TEST

RUNNER_SUITE(flying_suite)
{
    const int courses = names_count(builtin_air_name);
    const RunnerTest tests[] = {
        {the_autopilot_flies_each_course_without_a_crash, courses},
        {a_pilot_at_the_keys_wins_a_medal_with_or_without_releases, 2 * courses},
        {NULL, 0},
    };
    return runner_suite("flying", tests);
}
