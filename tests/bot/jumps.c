/* How the bots take ramps, crests and short cuts. */
#include "bot/field.h"
#include "support/fixture.h"
#include "support/runner.h"

/* Runs a lap, and fails at any hit or rescue. Returns the seconds spent in the air. */
static double clean_lap(const char *lines, const Vehicle *vehicle)
{
    Track track = fixture_track(lines);
    Field field;
    field_start(&field, race_spec_circuit(&track, vehicle, 1, 1));
    const Racer *const racer = &field.race.racers[0];
    int airborne = 0;
    while (!race_over(&field.race)) {
        field_step(&field, NULL);
        airborne += racer->body.elevation.airborne;
        for (int i = 0; i < field.events.count; i++)
            REQUIRE(field.events.items[i].kind != EVENT_HIT &&
                        field.events.items[i].kind != EVENT_RESCUE,
                    "at %.0f m", racer->progress.distance);
    }
    ck_assert_int_gt(racer->finish_time, 0);
    field_free(&field);
    track_free(&track);
    return airborne * SPORT_DT;
}

START_TEST(the_autopilot_brakes_before_a_ramp_that_is_near_a_corner)
{
    ck_assert_double_gt(
        clean_lap(RELIEF "verge grass 2\n" LONG_OVAL "ramp 235 0 12 3\n", &formula_vehicle), 0.5);
}
END_TEST

START_TEST(the_autopilot_lines_up_for_a_narrow_ramp_over_a_gap)
{
    const char *const tracks[] = {RELIEF LONG_OVAL "ramp 120 6 12 3 6\ngap 12\n",
                                  RELIEF LONG_OVAL "ramp 120 -6 12 3 6\ngap 12\n"};
    ck_assert_double_gt(clean_lap(tracks[_i], &car_vehicle), 0.5);
}
END_TEST

START_TEST(a_bot_that_finds_itself_on_a_short_cut_drives_on_through)
{
    Track track = fixture_track(RELIEF LONG_OVAL "shortcut dirt 30 0 150 100\n");
    Field field;
    field_start(&field, race_spec_circuit(&track, &car_vehicle, 1, 1));
    Racer *const racer = &field.race.racers[0];
    while (racer->body.position.x < 20)
        field_step(&field, NULL);
    racer->body = (Body){.position = {45, 12.5}, .heading = 40};
    field_finish(&field);
    ck_assert(racer->finish_time > 0 && racer->rescues == 0);
    field_free(&field);
    track_free(&track);
}
END_TEST

RUNNER_SUITE(jumps_suite)
{
    const RunnerTest tests[] = {
        {the_autopilot_brakes_before_a_ramp_that_is_near_a_corner, 0},
        {the_autopilot_lines_up_for_a_narrow_ramp_over_a_gap, 2},
        {a_bot_that_finds_itself_on_a_short_cut_drives_on_through, 0},
        {NULL, 0},
    };
    return runner_suite("jumps", tests);
}
