/* The bots drive every format on every built-in track, and backwards where that can be done. With
 * HAIRPIN_EVERY_ENTRY they do so in every vehicle. */
#include <stdlib.h>

#include "base/names.h"
#include "cli/grid.h"
#include "race/result.h"
#include "race/vans.h"
#include "support/fixture.h"
#include "support/model/entries.h"
#include "support/runner.h"
#include "track/reverse.h"

enum { RIVALS = 2 };

static void drive(const Entry *entry, const Track *track, RaceFormat format)
{
    const RaceChoices choices = {.vehicle = entry->vehicle,
                                 .seed = 1,
                                 .laps = RIVALS,
                                 .rivals = RIVALS,
                                 .difficulty = DIFFICULTY_NORMAL,
                                 .format = format};
    Field field;
    field_start(&field, grid_spec(choices, track, NULL));
    field_finish(&field);
    field_free(&field);
    const char *const name = race_spec_format(format)->name;
    int finishers = 0;
    for (int i = 0; i <= RIVALS; i++) {
        const RaceResult result = result_of(&field.race, i);
        /* The clock of a checkpoint race is meant to stop some rivals. */
        const bool may_go_out =
            format == FORMAT_KNOCKOUT || (format == FORMAT_CHECKPOINT && i != field.player);
        REQUIRE(result.finished || (may_go_out && result.out),
                "%s, %s, %s: racer %d did not finish", track->info.name, entry->vehicle->name, name,
                i);
        REQUIRE(format != FORMAT_DRIFT || result.score > 0, "%s, %s: racer %d scored nothing",
                track->info.name, entry->vehicle->name, i);
        finishers += result.finished;
    }
    REQUIRE(format != FORMAT_KNOCKOUT || finishers == 1, "%s: %d won", track->info.name, finishers);
}

START_TEST(the_bots_finish_every_format_both_ways)
{
    if (_i >= ENTRIES_IN_A_HURRY && !runner_time_for("every format on every track"))
        return;
    const Entry *const entry = entries_at(_i);
    Track back = race_setup_builtin(names_index(builtin_track_name, entry->name));
    Error error;
    ck_assert(reverse_track(&back, &error) == (back.ramp_count == 0));
    for (RaceFormat format = 0; format < FORMAT_TRIAL; format++) {
        if (format != FORMAT_CIRCUIT)
            drive(entry, entry->track, format);
        if (back.reversed)
            drive(entry, &back, format);
    }
    track_free(&back);
}
END_TEST

START_TEST(a_bot_that_is_boxed_in_behind_a_van_goes_round_its_other_side)
{
    Track track = fixture_track("point 0 0 16\npoint 400 0 16 30\npoint 400 100 16 30\npoint -180 "
                                "100 16 30\npoint -180 0 16 30\n");
    RaceSpec spec = race_spec_circuit(&track, vehicle_at(names_index(vehicle_name, "power")), 1, 1);
    spec.format = FORMAT_CHECKPOINT;
    spec.allowance = 55000;
    Field field;
    field_start(&field, spec);
    field.race.tick = 1;
    Van vans[VANS_MAX];
    ck_assert_int_eq(vans_near(&field.race, (Vec){60, 0}, 20, vans), 1);
    Racer *const me = &field.race.racers[0];
    me->progress = progress_start((TrackPos){vans[0].pos.distance - 6.1, vans[0].pos.lateral + 2});
    while (track_gate_distance(&track, me->progress.next_gate) < me->progress.distance)
        me->progress.next_gate++;
    race_place(me, &track);
    me->body.velocity = vans[0].body.velocity;
    for (int i = 0; i < 4 * SPORT_STEPS_PER_SECOND; i++)
        field_step(&field, NULL);
    ck_assert_double_gt(me->progress.distance,
                        vans[0].pos.distance + 4 * body_speed(&vans[0].body) + BODY_LENGTH);
    field_free(&field);
    track_free(&track);
}
END_TEST

RUNNER_SUITE(format_driving_suite)
{
    const int entries = getenv("HAIRPIN_EVERY_ENTRY") != NULL ? entries_count() : entries_sampled();
    const RunnerTest tests[] = {{the_bots_finish_every_format_both_ways, entries},
                                {a_bot_that_is_boxed_in_behind_a_van_goes_round_its_other_side, 0},
                                {NULL, 0}};
    return runner_suite("format-driving", tests);
}
