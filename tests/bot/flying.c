/* The air courses, flown by the autopilot and by a modelled pilot at the keys. */
#include "base/names.h"
#include "bot/field.h"
#include "support/model/aviator.h"
#include "support/runner.h"
#include "track/builtin.h"
#include "track/land.h"
#include "workshop/medals.h"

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

START_TEST(a_pilot_at_the_keys_wins_a_medal_with_or_without_releases)
{
    Track track = course_at(_i / 2);
    const Medals medals = medals_for(&track, &plane_vehicle, race_spec_rules(&track));
    const Racer pilot =
        aviator_fly(race_spec_trial(&track, &plane_vehicle, 1),
                    (Cockpit){.keyboard = keyboard_named(_i % 2 == 0 ? "kitty" : "X11")});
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
