#include "boards/lap_claim.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "boards/board_ghost.h"
#include "bot/field.h"
#include "store/laps.h"

static const Seal SEAL = {"hairpin-lap\r\n", "lap", 1};

/* A run of equal controls starts with a bit for each value that has changed, and RUN_BIT if its
 * length follows the values. The last value holds the taps. */
enum { VALUES = 6, RUN_BIT = 1 << VALUES, TAP_RESCUE = 1, TAP_DRIFT = 2, TAP_BOOST = 4 };
enum { ALL_TAPS = TAP_RESCUE | TAP_DRIFT | TAP_BOOST, RULES_MAX = 1000 };

typedef struct {
    int of[VALUES];
} Values;

static Values values_of(Controls controls)
{
    return (Values){
        {controls.throttle, controls.brake, controls.steer, controls.pitch, controls.roll,
         controls.rescue * TAP_RESCUE + controls.drift * TAP_DRIFT + controls.boost * TAP_BOOST}};
}

static Controls controls_of(Values values)
{
    const int *const of = values.of;
    return (Controls){.throttle = (int8_t)of[0],
                      .brake = (int8_t)of[1],
                      .steer = (int8_t)of[2],
                      .pitch = (int8_t)of[3],
                      .roll = (int8_t)of[4],
                      .rescue = (of[5] & TAP_RESCUE) != 0,
                      .drift = (of[5] & TAP_DRIFT) != 0,
                      .boost = (of[5] & TAP_BOOST) != 0};
}

static int changes(Values from, Values to)
{
    int bits = 0;
    for (int i = 0; i < VALUES; i++)
        bits |= from.of[i] != to.of[i] ? 1 << i : 0;
    return bits;
}

static void write_controls(Buffer *out, const Controls controls[], int steps)
{
    Values last = {{0}};
    for (int step = 0, length = 0; step < steps; step += length) {
        const Values values = values_of(controls[step]);
        for (length = 1;
             step + length < steps && changes(values, values_of(controls[step + length])) == 0;)
            length++;
        pack_whole(out, (uint64_t)(changes(last, values) | (length > 1 ? RUN_BIT : 0)));
        for (int i = 0; i < VALUES; i++)
            if (values.of[i] != last.of[i])
                pack_signed(out, values.of[i] - last.of[i]);
        if (length > 1)
            pack_whole(out, (uint64_t)length);
        last = values;
    }
}

static void read_controls(Unpacker *in, Controls controls[], int steps)
{
    Values values = {{0}};
    for (int step = 0; step < steps && !in->failed;) {
        const int bits = unpack_whole(in, 0, 2 * RUN_BIT - 1);
        for (int i = 0; i < VALUES; i++)
            if ((bits >> i & 1) != 0)
                values.of[i] = unpack_step(in, values.of[i], CONTROLS_FULL);
        in->failed = in->failed || values.of[0] < 0 || values.of[1] < 0 || values.of[5] < 0 ||
                     values.of[5] > ALL_TAPS;
        for (int left = bits >= RUN_BIT ? unpack_whole(in, 1, steps - step) : 1; left > 0; left--)
            controls[step++] = controls_of(values);
    }
}

static void code_head(Codec *codec, LapClaim *claim)
{
    board_id_code(codec, &claim->board);
    codec_fixed(codec, &claim->fingerprint, 8);
    codec_int(codec, &claim->rules, 0, RULES_MAX);
    codec_int(codec, &claim->laps, 1, PLAN_LAPS_MAX);
    codec_int(codec, &claim->steps, 1, RECORDING_STEPS_MAX);
    codec_int(codec, &claim->time, 1, BOARD_TIME_MAX);
    codec_fixed(codec, &claim->check, 8);
}

static uint64_t check_of(const Recording *recording)
{
    const Run *const run = &recording->runs[0];
    const int kind[] = {(int)recording->format, recording->items, recording->run_count,
                        recording->clock_start};
    uint64_t hash = hash_bytes(HASH_START, kind, sizeof kind);
    hash = hash_bytes(hash, recording->checks, (size_t)recording->step_count * sizeof(uint16_t));
    hash = hash_bytes(hash, run->gate_times, (size_t)run->gate_count * sizeof(int));
    return hash_bytes(hash, run->poses, (size_t)recording_pose_count(recording) * sizeof(Pose));
}

static bool is_short_enough(int steps, size_t bytes, Error *error)
{
    return (steps <= LAP_CLAIM_STEPS_MAX && bytes <= LAP_CLAIM_BYTES_MAX) ||
           FAIL(error, "the run is too long; restart for another");
}

bool lap_claim_write(Buffer *out, BoardId board, const Track *track, const Recording *recording,
                     Error *error)
{
    if (!is_short_enough(recording->step_count, 0, error))
        return false;
    LapClaim claim = {.board = board,
                      .fingerprint = track->fingerprint,
                      .check = check_of(recording),
                      .rules = recording->rules,
                      .laps = recording->laps,
                      .steps = recording->step_count,
                      .time = laps_time(recording)};
    Codec codec = seal_begin(&SEAL, out);
    code_head(&codec, &claim);
    write_controls(out, recording->runs[0].controls, claim.steps);
    seal_end(out);
    const bool ok = is_short_enough(claim.steps, out->size, error);
    if (!ok)
        buffer_free(out);
    return ok;
}

bool lap_claim_read(LapClaim *claim, Source source, Error *error)
{
    Codec codec;
    int version = 0;
    *claim = (LapClaim){0};
    if (!seal_open(&SEAL, source, &codec, &version, error))
        return false;
    code_head(&codec, claim);
    if (!is_short_enough(claim->steps, source.size, error))
        return false;
    claim->controls = NEW(Controls, claim->steps);
    read_controls(&codec.in, claim->controls, claim->steps);
    const bool ok = seal_check_read(&SEAL, source, &codec, error);
    if (!ok)
        lap_claim_free(claim);
    return ok;
}

/* A claim's run, driven again with the autopilot looking on. */
typedef struct {
    Field field;
    Recording recording;
    int agreed;  /* steps of this lap in which the autopilot would have done the same */
    int driven;  /* steps of this lap */
    bool copied; /* the best lap so far is the autopilot's */
} Rerun;

static void drive_step(Rerun *rerun, Controls controls)
{
    static const double COPIED_SHARE = 0.9;
    Field *const field = &rerun->field;
    const Racer *const racer = &field->race.racers[0];
    const int best = racer->best_lap;
    const int lap_start = racer->lap_start;
    const Controls advice = driver_controls(&field->drivers[0], &field->race, 0, &field->lines[0]);
    rerun->agreed += changes(values_of(advice), values_of(controls)) == 0;
    rerun->driven++;
    race_step(&field->race, &controls, &field->events);
    recording_step(&rerun->recording, &field->race, &controls, &field->events);
    if (racer->best_lap != best)
        rerun->copied = rerun->agreed > COPIED_SHARE * rerun->driven;
    if (racer->lap_start != lap_start || race_in_run_up(&field->race))
        rerun->agreed = rerun->driven = 0;
}

static bool judge(Rerun *rerun, const LapClaim *claim, Ghost *ghost, Error *error)
{
    const Recording *const recording = &rerun->recording;
    for (int step = 0; step < claim->steps; step++)
        drive_step(rerun, claim->controls[step]);
    if (laps_time(recording) != claim->time || check_of(recording) != claim->check)
        return FAIL(error, "its controls do not drive that lap");
    if (rerun->copied)
        return FAIL(error, "the autopilot drove it");
    /* The ghost needs a pose from beyond the line. */
    while (recording->step_count % RECORDING_POSE_STEPS != 0)
        drive_step(rerun, controls_without_taps(claim->controls[claim->steps - 1]));
    if (ghost_take(ghost, recording, rerun->field.race.track) && ghost->time == claim->time &&
        ghost->pose_count <= BOARD_POSES_MAX)
        return true;
    ghost_free(ghost);
    return FAIL(error, "a lap must take less than five minutes");
}

bool lap_claim_verify(const LapClaim *claim, const Track *track, Ghost *ghost, Error *error)
{
    *ghost = (Ghost){0};
    if (claim->rules != race_spec_rules(track))
        return FAIL(error, "it was driven under other rules");
    if (claim->fingerprint != track->fingerprint)
        return FAIL(error, "it was driven on another %s", track->info.name);
    Rerun *const rerun = NEW(Rerun, 1);
    field_start(&rerun->field,
                race_spec_trial(track, vehicle_at(claim->board.vehicle), claim->laps));
    recording_start(&rerun->recording, &rerun->field.race);
    const bool ok = judge(rerun, claim, ghost, error);
    recording_free(&rerun->recording);
    field_free(&rerun->field);
    free(rerun);
    return ok;
}

void lap_claim_free(LapClaim *claim)
{
    free(claim->controls);
    *claim = (LapClaim){0};
}
