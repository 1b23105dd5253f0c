#include <stdlib.h>

#include "bot/field.h"
#include "replay/ghost.h"
#include "replay/playback.h"
#include "support/recordings.h"
#include "support/runner.h"

static const char *const TRACKS[] = {OVAL, WRAPPED, EIGHT};

static Replay reread(const Replay *replay)
{
    Buffer bytes = recordings_bytes(replay);
    Replay copy;
    Error error;
    ck_assert_msg(replayfile_read(&copy, recordings_source(bytes), &error), "%s", error.text);
    buffer_free(&bytes);
    return copy;
}

START_TEST(a_replay_reads_back_whole_and_verifies)
{
    Replay made = recordings_make(TRACKS[_i % 3], _i < 3 ? 3 : RECORDINGS_TRIAL, 2, 1);
    Replay read = reread(&made);
    Buffer first = recordings_bytes(&made);
    Buffer second = recordings_bytes(&read);
    ck_assert(first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0);
    Race race;
    const int player = read.recording.player;
    ck_assert_int_eq(recording_verify(&read.recording, &read.track, &race), 0);
    ck_assert_int_eq(race.racers[player].finish_time,
                     recording_lap_start(&made.recording, player, 2));
    ck_assert_int_eq(race.racers[player].last_lap, recording_lap_time(&made.recording, player, 1));
    ck_assert_str_eq(read.recording.runs[player].name, "You");
    buffer_free(&first);
    buffer_free(&second);
    replayfile_free(&made);
    replayfile_free(&read);
}
END_TEST

START_TEST(verifying_names_the_first_step_that_differs)
{
    Replay replay = recordings_make(OVAL, 2, 1, 1);
    Run *const run = &replay.recording.runs[1];
    const int steps[] = {300, 50 * RECORDING_POSE_STEPS,
                         (int)ceil(run->gate_times[7] * SPORT_STEPS_PER_SECOND / 1000.0)};
    if (_i == 0)
        run->controls[299].steer ^= 1;
    else if (_i == 1)
        run->poses[50].x++;
    else
        run->gate_times[7]--;
    Race race;
    ck_assert_int_eq(recording_verify(&replay.recording, &replay.track, &race), steps[_i]);
    replayfile_free(&replay);
}
END_TEST

START_TEST(one_car_takes_under_30_kib_a_minute_however_it_is_driven)
{
    Replay replay = {.track = fixture_track("walls off\n" OVAL)};
    Race race;
    RaceEvents events;
    Rng rng = {5};
    race_start(&race, race_spec_trial(&replay.track, &power_vehicle, 9));
    recording_start(&replay.recording, &race);
    while (race.tick < 60 * SPORT_STEPS_PER_SECOND) {
        const double throttle = rng_between(&rng, 0.7, 1);
        const double brake = rng_between(&rng, 0, 0.1);
        Controls controls = controls_make(throttle, brake, rng_between(&rng, -1, 1));
        controls.rescue = race.tick % 1000 == 999;
        race_step(&race, &controls, &events);
        recording_step(&replay.recording, &race, &controls, &events);
    }
    Buffer bytes = recordings_bytes(&replay);
    Replay read = reread(&replay);
    ck_assert_uint_lt(bytes.size, 30 << 10);
    ck_assert_int_eq(recording_verify(&read.recording, &read.track, &race), 0);
    ck_assert_int_eq(race.racers[0].rescues, 3);
    buffer_free(&bytes);
    replayfile_free(&read);
    replayfile_free(&replay);
}
END_TEST

/* The physics is taken to have changed, and with it where the gates stand. */
START_TEST(playback_follows_the_race_from_poses_alone)
{
    Replay replay = recordings_make(WRAPPED, 3, 2, 1);
    Field live;
    field_start(&live, race_spec_with_bots(race_spec_circuit(&replay.track, &car_vehicle, 4, 2),
                                           DIFFICULTY_NORMAL, 1));
    Track relaid = replay.track;
    relaid.gate_count -= _i * 7;
    for (int i = 0; i < replay.recording.run_count; i++)
        memset(replay.recording.runs[i].controls, 0,
               (size_t)replay.recording.step_count * sizeof(Controls));
    Race shown = {0};
    RaceEvents events;
    while (!race_over(&live.race)) {
        field_step(&live, NULL);
        playback_race(&replay.recording, &relaid, greater_int(0, live.race.tick), &shown, &events);
        for (int i = 0; i < shown.racer_count; i++) {
            const Racer *const real = &live.race.racers[i];
            REQUIRE(torus_distance(relaid.info.world, shown.racers[i].body.position,
                                   real->body.position) < 0.6,
                    "racer %d is astray at step %d", i, shown.tick);
            REQUIRE(abs(race_lap(&shown, &shown.racers[i]) - race_lap(&live.race, real)) == 0 ||
                        race_time(&shown) == shown.racers[i].lap_start,
                    "the lap is wrong at step %d", shown.tick);
        }
    }
    for (int i = 0; i < shown.racer_count; i++) {
        ck_assert_int_eq(shown.racers[i].place, live.race.racers[i].place);
        ck_assert_int_eq(shown.racers[i].finish_time, live.race.racers[i].finish_time);
        ck_assert_int_eq(shown.racers[i].best_lap, live.race.racers[i].best_lap);
    }
    field_free(&live);
    replayfile_free(&replay);
}
END_TEST

START_TEST(a_cut_or_changed_file_is_refused)
{
    Replay replay = recordings_make(RING, RECORDINGS_TRIAL, 1, 1);
    Buffer bytes = recordings_bytes(&replay);
    replayfile_free(&replay);
    Error error;
    for (size_t at = 0; at < bytes.size; at += at < 300 ? 1 : 13) {
        REQUIRE(!replayfile_read(&replay, (Source){"test", bytes.bytes, at}, &error) &&
                    !error.newer,
                "it was read when cut at %zu", at);
        bytes.bytes[at] ^= 0x10;
        REQUIRE(!replayfile_read(&replay, recordings_source(bytes), &error),
                "byte %zu is unchecked", at);
        bytes.bytes[at] ^= 0x10;
    }
    bytes.bytes[strlen("hairpin-replay\r\n")] = ENVELOPE_VERSION + 1;
    ck_assert(!replayfile_read(&replay, recordings_source(bytes), &error) && error.newer);
    ck_assert_str_eq(error.text,
                     "test: the replay is in format 3, and this hairpin reads only formats 1 to 2");
    buffer_free(&bytes);
}
END_TEST

static void use_every_way(const Replay *replay)
{
    Race race;
    RaceEvents events;
    Ghost ghost;
    for (int step = 0; step <= replay->recording.step_count; step += 17)
        playback_race(&replay->recording, &replay->track, step, &race, &events);
    if (ghost_take(&ghost, &replay->recording, &replay->track))
        REQUIRE(
            isfinite(
                ghost_body(&ghost, replay->track.info.world, ghost_time_at(&ghost, 50)).heading),
            "no heading");
    ghost_free(&ghost);
    (void)recording_verify(&replay->recording, &replay->track, &race);
}

START_TEST(whatever_gets_past_the_checksum_is_safe_to_use)
{
    Replay replay = recordings_make(RING, _i == 0 ? RECORDINGS_TRIAL : 1, 1, 1);
    Buffer bytes = recordings_bytes(&replay);
    replayfile_free(&replay);
    Rng rng = {(uint64_t)_i};
    int accepted = 0;
    for (int round = 0; round < 600; round++) {
        const int at = rng_below(&rng, round % 2 == 0 ? 300 : (int)bytes.size);
        const char old = bytes.bytes[at];
        Error error;
        bytes.bytes[at] = (char)rng_below(&rng, 256);
        if (replayfile_read_damaged(&replay, recordings_source(bytes), &error)) {
            use_every_way(&replay);
            replayfile_free(&replay);
            accepted++;
        }
        bytes.bytes[at] = old;
    }
    ck_assert(accepted > 50 && accepted < 550);
    buffer_free(&bytes);
}
END_TEST

START_TEST(a_name_in_a_replay_comes_out_as_text)
{
    Replay replay = recordings_make(RING, 0, 1, 1);
    memcpy(replay.recording.runs[0].name, "a\033[2J\n\xff", sizeof "a\033[2J\n\xff");
    Replay read = reread(&replay);
    ck_assert_ptr_null(strpbrk(read.recording.runs[0].name, "\033\n\xff"));
    ASSERT_CONTAINS(read.recording.runs[0].name, "a?[2J?");
    replayfile_free(&replay);
    replayfile_free(&read);
}
END_TEST

RUNNER_SUITE(replay_suite)
{
    const RunnerTest tests[] = {
        {a_replay_reads_back_whole_and_verifies, 6},
        {verifying_names_the_first_step_that_differs, 3},
        {one_car_takes_under_30_kib_a_minute_however_it_is_driven, 1},
        {playback_follows_the_race_from_poses_alone, 2},
        {a_cut_or_changed_file_is_refused, 1},
        {whatever_gets_past_the_checksum_is_safe_to_use, 2},
        {a_name_in_a_replay_comes_out_as_text, 1},
        {NULL, 0},
    };
    return runner_suite("replay", tests);
}
