/* Replays of the formats with a score, on a reversed track. */
#include "cli/grid.h"
#include "race/drift_race.h"
#include "replay/playback.h"
#include "replay/replayfile.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "track/reverse.h"

static const RaceFormat SCORED[] = {FORMAT_KNOCKOUT, FORMAT_CHECKPOINT, FORMAT_DRIFT};

/* A race on a reversed oval, whose clock is too short for the rivals. */
typedef struct {
    Track track;
    Field field;
    Recording recording;
} Taping;

static void start_taping(Taping *taping, RaceFormat format)
{
    Error error;
    taping->track = fixture_track(OVAL);
    ck_assert(reverse_track(&taping->track, &error));
    const RaceChoices choices = {.seed = 1, .laps = 3, .rivals = 3, .format = format};
    RaceSpec spec = grid_spec(choices, &taping->track, NULL);
    spec.allowance = round_int(spec.allowance * (format == FORMAT_DRIFT ? 0.6 : 0.75));
    field_start(&taping->field, spec);
    race_setup_record(&taping->recording, &taping->field, spec, "You");
}

static void step_taping(Taping *taping)
{
    Field *const field = &taping->field;
    field_step(field, NULL);
    recording_step(&taping->recording, &field->race, field->controls, &field->events);
}

static void free_taping(Taping *taping)
{
    field_free(&taping->field);
    recording_free(&taping->recording);
    track_free(&taping->track);
}

static Replay through_a_file(RaceFormat format)
{
    Taping taping;
    start_taping(&taping, format);
    while (!race_over(&taping.field.race))
        step_taping(&taping);
    Buffer bytes = {0};
    Replay replay;
    Error error;
    replayfile_write(&bytes, &taping.track, &taping.recording);
    REQUIRE(replayfile_read(&replay, recordings_source(bytes), &error), "%s", error.text);
    ck_assert(replay.track.reversed && replay.track.fingerprint == taping.track.fingerprint);
    buffer_free(&bytes);
    free_taping(&taping);
    return replay;
}

START_TEST(a_replay_verifies_but_not_with_a_forged_result)
{
    Replay replay = through_a_file(SCORED[_i]);
    Recording *const recording = &replay.recording;
    Race race;
    ck_assert_int_eq(recording_verify(recording, &replay.track, &race), 0);
    int *const claims[] = {&recording->runs[0].score, &recording->runs[0].out_time,
                           &recording->runs[1].poses[20].score};
    for (int i = 0; i < COUNT_OF(claims); i++) {
        ++*claims[i];
        ck_assert_int_gt(recording_verify(recording, &replay.track, &race), 0);
        --*claims[i];
    }
    replayfile_free(&replay);
}
END_TEST

START_TEST(the_viewer_sees_the_scores_and_who_is_out_as_they_were)
{
    Replay replay = through_a_file(SCORED[_i]);
    Taping taping;
    start_taping(&taping, SCORED[_i]);
    const Race *const live = &taping.field.race;
    int outs = 0;
    while (!race_over(live)) {
        step_taping(&taping);
        if (live->tick < 0 || (live->tick % RECORDING_POSE_STEPS != 0 && !race_over(live)))
            continue;
        Race shown;
        RaceEvents events;
        playback_race(&replay.recording, &replay.track, live->tick, &shown, &events);
        for (int i = 0; i < live->racer_count; i++) {
            const Racer *const was = &live->racers[i];
            const Racer *const seen = &shown.racers[i];
            REQUIRE(seen->out_time == was->out_time && seen->score == was->score &&
                        drift_race_at_stake(seen) == drift_race_at_stake(was) &&
                        (!race_over(live) || seen->place == was->place),
                    "racer %d differs at step %d", i, live->tick);
            outs += was->out_time > 0;
        }
    }
    ck_assert_int_gt(outs, 0);
    free_taping(&taping);
    replayfile_free(&replay);
}
END_TEST

RUNNER_SUITE(format_replays_suite)
{
    const RunnerTest tests[] = {
        {a_replay_verifies_but_not_with_a_forged_result, COUNT_OF(SCORED)},
        {the_viewer_sees_the_scores_and_who_is_out_as_they_were, COUNT_OF(SCORED)},
        {NULL, 0},
    };
    return runner_suite("format-replays", tests);
}
