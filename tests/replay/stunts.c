/* The section of a replay that holds starts, taps, drifts and heights. */
#include "replay/stunts.h"

#include "base/names.h"
#include "cli/race_setup.h"
#include "replay/playback.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "track/builtin.h"

static Replay reread(const Replay *replay)
{
    Buffer file = recordings_bytes(replay);
    Replay read;
    Error error;
    ck_assert_msg(replayfile_read(&read, recordings_source(file), &error), "%s", error.text);
    buffer_free(&file);
    return read;
}

static int first_tap(const Recording *recording, bool boost)
{
    const Controls *const controls = recording->runs[recording->player].controls;
    int step = 2 * START_LAST_TICK;
    while (step < recording->step_count && !(boost ? controls[step].boost : controls[step].drift))
        step++;
    ck_assert_int_lt(step, recording->step_count);
    return step;
}

START_TEST(a_race_with_drifts_verifies_and_needs_each_tap)
{
    Replay made = recordings_make(OVAL, 2, 1, 1);
    Replay read = reread(&made);
    Race race;
    ck_assert_int_eq(recording_verify(&read.recording, &read.track, &race), 0);
    const int step = first_tap(&read.recording, _i == 1);
    Controls *const tap = &read.recording.runs[read.recording.player].controls[step];
    *tap = controls_without_taps(*tap);
    ck_assert_int_eq(recording_verify(&read.recording, &read.track, &race), step + 1);
    replayfile_free(&made);
    replayfile_free(&read);
}
END_TEST

/* Over a crest a vehicle can be above the ground and yet not airborne. */
START_TEST(a_race_on_each_built_in_track_verifies_from_its_file)
{
    Replay made = recordings_make_on(race_setup_builtin(_i), 3, 1, 1);
    Replay read = reread(&made);
    Race race;
    ck_assert_int_eq(recording_verify(&read.recording, &read.track, &race), 0);
    replayfile_free(&made);
    replayfile_free(&read);
}
END_TEST

START_TEST(playback_shows_each_drift_its_charge_and_its_boost)
{
    Replay made = recordings_make(OVAL, RECORDINGS_TRIAL, 1, 1);
    Replay read = reread(&made);
    Race real;
    Race shown;
    RaceEvents events;
    recording_grid(&read.recording, &read.track, &real);
    int drifts = 0;
    int boosts = 0;
    while (real.tick + RECORDING_POSE_STEPS < read.recording.step_count) {
        race_step(&real, &read.recording.runs[0].controls[real.tick], &events);
        if (real.tick % RECORDING_POSE_STEPS != 0)
            continue;
        playback_race(&read.recording, &read.track, real.tick, &shown, &events);
        const Body *const a = &real.racers[0].body;
        const Body *const b = &shown.racers[0].body;
        REQUIRE(a->drift.side == b->drift.side &&
                    floor(a->drift.charge) == floor(b->drift.charge) &&
                    (a->drift.boost_steps > 0) == (b->drift.boost_steps > 0) &&
                    fabs(wrap_signed(body_facing(a) - body_facing(b), 360)) < 0.1,
                "it differs at step %d", real.tick);
        drifts += b->drift.side != 0;
        boosts += b->drift.boost_steps > 0;
    }
    ck_assert(drifts > 0 && boosts > 0);
    replayfile_free(&made);
    replayfile_free(&read);
}
END_TEST

/* A replay leaves out the countdown, in which a tap may already have won or lost the start. */
START_TEST(a_start_verifies_whenever_boost_is_tapped_and_however_long)
{
    enum { STEPS = 48, EARLY = START_FIRST_TICK - 5 };
    const int held = 1 + 3 * _i;
    Replay made = {.track = fixture_track(OVAL)};
    unsigned outcomes = 0;
    for (int tap = EARLY; tap < START_LAST_TICK + 5; tap++) {
        Race race;
        RaceEvents events;
        race_start(&race, race_spec_circuit(&made.track, &car_vehicle, 1, 1));
        recording_start(&made.recording, &race);
        while (race.tick < STEPS) {
            const bool down = race.tick >= tap && race.tick < tap + held;
            const Controls controls = {
                .throttle = CONTROLS_FULL, .boost = down, .drift = down && _i == 2};
            race_step(&race, &controls, &events);
            recording_step(&made.recording, &race, &controls, &events);
        }
        outcomes |= 1U << race.racers[0].start;
        Replay read = reread(&made);
        REQUIRE(recording_verify(&read.recording, &read.track, &race) == 0, "a tap at %d", tap);
        replayfile_free(&read);
        recording_free(&made.recording);
    }
    ck_assert((outcomes & 1U << START_JUMPED) != 0 && (outcomes & 1U << START_BOOSTED) != 0);
    track_free(&made.track);
}
END_TEST

/* One racer, with six steps and so two poses. */
typedef struct {
    Controls controls[RECORDING_POSE_STEPS];
    Pose poses[2];
} Brief;

static Recording recording_of(Brief *brief)
{
    return (Recording){.rules = RACE_RULES,
                       .step_count = RECORDING_POSE_STEPS,
                       .run_count = 1,
                       .runs = {{.controls = brief->controls, .poses = brief->poses}}};
}

static bool read_brief(Brief *brief, const char *bytes, size_t size)
{
    Recording recording = recording_of(brief);
    Unpacker in = {(const uint8_t *)bytes, (const uint8_t *)bytes + size, false};
    stunts_read(&in, &recording);
    return unpack_done(&in);
}

START_TEST(the_section_is_written_as_the_manual_says_and_reads_back)
{
    static const char bytes[] = "\0\2\1\1\3\2\1\11\12\44\30\12\25";
    Brief brief = {
        .controls = {[1] = {.drift = true}, [5] = {.boost = true}},
        .poses = {{.flags = POSE_DRIFT_LEFT, .charge = 9, .height = 5, .ground = 5},
                  {.flags = POSE_BOOST | POSE_AIRBORNE, .charge = 24, .height = 10, .ground = -1}}};
    const Recording recording = recording_of(&brief);
    Buffer out = {0};
    stunts_write(&out, &recording);
    ck_assert_uint_eq(out.size, sizeof bytes - 1);
    ck_assert_mem_eq(out.bytes, bytes, out.size);
    Brief read = {0};
    ck_assert(read_brief(&read, out.bytes, out.size));
    ck_assert_mem_eq(&read, &brief, sizeof read);
    for (size_t size = 0; size < out.size; size++)
        REQUIRE(!read_brief(&read, out.bytes, size), "it was read when cut at %zu", size);
    buffer_free(&out);
}
END_TEST

#define BYTES(literal)                                                                             \
    {                                                                                              \
        (literal), sizeof(literal) - 1                                                             \
    }
#define STILL "\0\0\0\0\0\0"

START_TEST(a_value_out_of_range_is_damage)
{
    static const struct {
        const char *bytes;
        size_t size;
    } damaged[] = {
        BYTES("\77\0" STILL),                       /* no such start */
        BYTES("\0\7" STILL),                        /* more taps than steps */
        BYTES("\0\1\6\1" STILL),                    /* a tap after the last step */
        BYTES("\0\2\5\1\0\1" STILL),                /* no step left for the second tap */
        BYTES("\0\1\0\3" STILL "\0"),               /* a byte too many */
        BYTES("\0\1\0\0" STILL),                    /* a tap of nothing */
        BYTES("\0\1\0\4" STILL),                    /* no such tap */
        BYTES("\0\0\100\0\0\0\0\0"),                /* no such flag */
        BYTES("\0\0\0\31\0\0\0\0"),                 /* too much charge */
        BYTES("\0\0\0\0\377\377\377\377\17\0\0\0"), /* too high */
    };
    Brief brief = {0};
    ck_assert(read_brief(&brief, "\0\1\5\3" STILL, 10));
    for (int i = 0; i < COUNT_OF(damaged); i++)
        REQUIRE(!read_brief(&brief, damaged[i].bytes, damaged[i].size), "case %d was read", i);
}
END_TEST

START_TEST(the_section_goes_with_rules_2_and_not_with_rules_1)
{
    enum { RULES_AT = 19 };
    Replay replay = recordings_make(RING, RECORDINGS_TRIAL, 1, 1);
    replay.recording.rules = _i == 0 ? RACE_RULES_GRIP : RACE_RULES_DRIFT;
    Buffer file = recordings_bytes(&replay);
    replayfile_free(&replay);
    ck_assert(replayfile_read_damaged(&replay, recordings_source(file), &(Error){0}));
    replayfile_free(&replay);
    file.bytes[RULES_AT] = _i == 0 ? RACE_RULES_DRIFT : RACE_RULES_GRIP;
    ck_assert(!replayfile_read_damaged(&replay, recordings_source(file), &(Error){0}));
    buffer_free(&file);
}
END_TEST

RUNNER_SUITE(stunts_suite)
{
    const RunnerTest tests[] = {
        {a_race_with_drifts_verifies_and_needs_each_tap, 2},
        {a_race_on_each_built_in_track_verifies_from_its_file, names_count(builtin_track_name)},
        {playback_shows_each_drift_its_charge_and_its_boost, 1},
        {a_start_verifies_whenever_boost_is_tapped_and_however_long, 3},
        {the_section_is_written_as_the_manual_says_and_reads_back, 1},
        {a_value_out_of_range_is_damage, 1},
        {the_section_goes_with_rules_2_and_not_with_rules_1, 2},
        {NULL, 0}};
    return runner_suite("stunts", tests);
}
