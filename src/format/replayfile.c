#include "format/replayfile.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/names.h"
#include "format/pack.h"
#include "format/trackfile.h"

static const char MAGIC[] = "hairpin-replay\r\n";
enum { MAGIC_SIZE = sizeof MAGIC - 1, CHECKSUM_SIZE = 8, RESCUE_BIT = 0x80, CONTROLS_SIZE = 3 };
enum { RULES_MAX = 0xffff, GATES_MAX = 100000, POSE_LIMIT = 1000000000 };
static const int64_t DATE_MAX = INT64_C(253402300799); /* the end of the year 9999 */

static void write_run(Buffer *out, const Recording *recording, const Run *run)
{
    pack_bytes(out, run->name, strlen(run->name));
    pack_whole(out, (uint64_t)run->entrant);
    pack_whole(out, (uint64_t)run->rescues);
    pack_whole(out, (uint64_t)run->gate_count);
    for (int i = 0; i < run->gate_count; i++)
        pack_whole(out, (uint64_t)(run->gate_times[i] - (i > 0 ? run->gate_times[i - 1] : 0)));
    Pose last = {0};
    for (int i = 0; i < recording_pose_count(recording); last = run->poses[i++]) {
        const Pose pose = run->poses[i];
        pack_signed(out, (int64_t)pose.x - last.x);
        pack_signed(out, (int64_t)pose.y - last.y);
        pack_signed(out, (int64_t)pose.heading - last.heading);
        pack_signed(out, (int64_t)pose.distance - last.distance);
        pack_whole(out, (uint64_t)pose.flags);
    }
    for (int i = 0; i < recording->step_count; i++) {
        const Controls controls = run->controls[i];
        pack_fixed(out, (uint64_t)(controls.throttle + (controls.rescue ? RESCUE_BIT : 0)), 1);
        pack_fixed(out, (uint64_t)controls.brake, 1);
        pack_fixed(out, (uint8_t)(controls.steer + CONTROLS_FULL), 1);
    }
}

void replayfile_write(Buffer *out, const Track *track, const Recording *recording)
{
    const size_t start = out->size;
    buffer_add(out, MAGIC, MAGIC_SIZE);
    pack_fixed(out, REPLAYFILE_VERSION, 2);
    pack_fixed(out, (uint64_t)recording->rules, 2);
    pack_fixed(out, recording->seed, 8);
    pack_fixed(out, (uint64_t)recording->date, 8);
    pack_bytes(out, track->builtin, strlen(track->builtin));
    pack_bytes(out, track->text, track->text_size);
    pack_bytes(out, recording->vehicle->name, strlen(recording->vehicle->name));
    const int counts[] = {recording->flying,     recording->laps,   recording->gates_per_lap,
                          recording->run_count,  recording->player, recording->step_count,
                          recording->clock_start};
    for (int i = 0; i < COUNT_OF(counts); i++)
        pack_whole(out, (uint64_t)counts[i]);
    for (int i = 0; i < recording->run_count; i++)
        write_run(out, recording, &recording->runs[i]);
    for (int i = 0; i < recording->step_count; i++)
        pack_fixed(out, recording->checks[i], 2);
    pack_fixed(out, hash_bytes(HASH_START, out->bytes + start, out->size - start), CHECKSUM_SIZE);
}

/* The time on the race's clock after its last step. */
static int end_time(const Recording *recording)
{
    return round_int(recording->step_count * 1000.0 / SPORT_STEPS_PER_SECOND) -
           recording->clock_start;
}

static void read_gates(Unpacker *in, const Recording *recording, Run *run)
{
    const int count = unpack_whole(in, 0, recording->laps * recording->gates_per_lap + 1);
    run->gate_count = unpack_has(in, (size_t)count) ? count : 0;
    run->gate_times = NEW(int, run->gate_count);
    for (int i = 0, time = 0; i < run->gate_count; i++) {
        time += unpack_whole(in, 0, end_time(recording) - time);
        run->gate_times[i] = time;
        /* A lap of no time would read as no lap. */
        if (i > 0 && i % recording->gates_per_lap == 0)
            in->failed = in->failed || time == run->gate_times[i - recording->gates_per_lap];
    }
}

static void read_run(Unpacker *in, const Recording *recording, Run *run)
{
    unpack_text(in, run->name, sizeof run->name);
    run->entrant = unpack_whole(in, 0, RACE_RACERS_MAX - 1);
    run->rescues = unpack_whole(in, 0, recording->step_count);
    read_gates(in, recording, run);
    if (!unpack_has(in, (size_t)recording->step_count * CONTROLS_SIZE))
        return;
    run->poses = NEW(Pose, recording_pose_count(recording));
    Pose pose = {0};
    for (int i = 0; i < recording_pose_count(recording); i++) {
        pose.x = unpack_step(in, pose.x, POSE_LIMIT);
        pose.y = unpack_step(in, pose.y, POSE_LIMIT);
        pose.heading = unpack_step(in, pose.heading, 360 * POSE_PER_DEGREE);
        pose.distance = unpack_step(in, pose.distance, POSE_LIMIT);
        pose.flags = unpack_whole(in, 0, POSE_FLAGS);
        run->poses[i] = pose;
    }
    run->controls = NEW(Controls, recording->step_count);
    for (int i = 0; i < recording->step_count && !in->failed; i++) {
        const int first = (int)unpack_fixed(in, 1);
        const int throttle = first % RESCUE_BIT;
        const int brake = (int)unpack_fixed(in, 1);
        const int steer = (int)unpack_fixed(in, 1) - CONTROLS_FULL;
        in->failed = in->failed || greater_int(throttle, greater_int(brake, steer)) > CONTROLS_FULL;
        run->controls[i] =
            (Controls){(int8_t)throttle, (int8_t)brake, (int8_t)steer, first >= RESCUE_BIT};
    }
}

static void read_race(Unpacker *in, Recording *recording)
{
    recording->flying = unpack_whole(in, 0, 1) != 0;
    recording->laps = unpack_whole(in, 1, PLAN_LAPS_MAX);
    recording->gates_per_lap = unpack_whole(in, 1, GATES_MAX);
    recording->run_count = unpack_whole(in, 1, recording->flying ? 1 : RACE_RACERS_MAX);
    recording->player = unpack_whole(in, 0, recording->run_count - 1);
    recording->step_count = unpack_whole(in, 0, RECORDING_STEPS_MAX);
    recording->clock_start = unpack_whole(in, 0, recording->flying ? end_time(recording) : 0);
    for (int i = 0; i < recording->run_count; i++)
        read_run(in, recording, &recording->runs[i]);
    if (!unpack_has(in, (size_t)recording->step_count * sizeof(uint16_t)))
        return;
    recording->checks = NEW(uint16_t, recording->step_count);
    for (int i = 0; i < recording->step_count; i++)
        recording->checks[i] = (uint16_t)unpack_fixed(in, 2);
}

static bool read_body(Replay *replay, Unpacker *in, Error *error)
{
    Recording *const recording = &replay->recording;
    recording->rules = (int)unpack_fixed(in, 2);
    recording->seed = unpack_fixed(in, 8);
    const uint64_t date = unpack_fixed(in, 8);
    recording->date = date <= (uint64_t)DATE_MAX ? (int64_t)date : 0;
    char builtin[sizeof replay->track.builtin];
    char vehicle[32];
    Source text = {.name = "its track"};
    unpack_text(in, builtin, sizeof builtin);
    text.bytes = unpack_bytes(in, &text.size);
    unpack_text(in, vehicle, sizeof vehicle);
    read_race(in, recording);
    if (in->failed || in->at != in->end || text.size > TRACKFILE_BYTES_MAX)
        return FAIL(error, "the replay is damaged");

    const int index = names_find(vehicle_name, "vehicle", vehicle, error);
    if (index < 0 || !trackfile_read(&replay->track, text, error)) {
        /* All else is in order, so a later hairpin knows more vehicles or keywords. */
        error->newer = true;
        return false;
    }
    recording->vehicle = vehicle_at(index);
    memcpy(replay->track.builtin, builtin, sizeof builtin);
    return !recording->vehicle->launched || FAIL(error, "the %s cannot race", vehicle);
}

/* Leaves `in` on what lies between the version and the checksum. */
static bool open_envelope(Unpacker *in, bool strict, Error *error)
{
    const uint8_t *const start = in->at;
    const size_t size = (size_t)(in->end - start);
    if (size == 0)
        return FAIL(error, "the file is empty");
    if (memcmp(start, MAGIC, size < MAGIC_SIZE ? size : MAGIC_SIZE) != 0)
        return FAIL(error, "this is not a hairpin replay");
    if (size < MAGIC_SIZE + 2 + CHECKSUM_SIZE)
        return FAIL(error, "the replay is cut short");
    in->at += MAGIC_SIZE;
    const int version = (int)unpack_fixed(in, 2);
    if (version > REPLAYFILE_VERSION)
        return FAIL_NEWER(error, "replay", version, REPLAYFILE_VERSION);
    in->end -= CHECKSUM_SIZE;
    Unpacker tail = {in->end, in->end + CHECKSUM_SIZE, false};
    return !strict ||
           unpack_fixed(&tail, CHECKSUM_SIZE) ==
               hash_bytes(HASH_START, start, size - CHECKSUM_SIZE) ||
           FAIL(error, "the replay is damaged or cut short: its checksum is wrong");
}

static bool read_file(Replay *replay, Source source, bool strict, Error *error)
{
    *replay = (Replay){0};
    Unpacker in = {(const uint8_t *)source.bytes, (const uint8_t *)source.bytes + source.size,
                   false};
    if (open_envelope(&in, strict, error) && read_body(replay, &in, error))
        return true;
    error_locate(error, source.name, 0);
    replayfile_free(replay);
    return false;
}

bool replayfile_read(Replay *replay, Source source, Error *error)
{
    return read_file(replay, source, true, error);
}

bool replayfile_read_damaged(Replay *replay, Source source, Error *error)
{
    return read_file(replay, source, false, error);
}

void replayfile_free(Replay *replay)
{
    track_free(&replay->track);
    recording_free(&replay->recording);
}
