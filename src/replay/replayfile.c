#include "replay/replayfile.h"

#include <string.h>

#include "base/memory.h"
#include "base/names.h"
#include "replay/scores.h"
#include "replay/stunts.h"
#include "track/reverse.h"
#include "track/trackfile.h"

enum { GATES_MAX = 100000, POSE_LIMIT = 1000000000, NAME_SIZE = 32 };
enum { LEVELS = 5, RESCUE_BIT = 1 << LEVELS };

/* The levels of one step's controls, in the order of their bits. */
static int8_t *level_of(Controls *controls, int index)
{
    int8_t *const levels[LEVELS] = {&controls->throttle, &controls->brake, &controls->steer,
                                    &controls->pitch, &controls->roll};
    return levels[index];
}

static void write_controls(Buffer *out, Controls controls, Controls last)
{
    unsigned changed = controls.rescue ? RESCUE_BIT : 0;
    for (int i = 0; i < LEVELS; i++)
        changed |= *level_of(&controls, i) != *level_of(&last, i) ? 1U << i : 0;
    pack_fixed(out, changed, 1);
    for (int i = 0; i < LEVELS; i++)
        if ((changed & 1U << i) != 0)
            pack_fixed(out, (uint8_t)(*level_of(&controls, i) + CONTROLS_FULL), 1);
}

static Controls read_controls(Unpacker *in, Controls controls)
{
    const int changed = unpack_whole(in, 0, 2 * RESCUE_BIT - 1);
    controls.rescue = changed >= RESCUE_BIT;
    for (int i = 0; i < LEVELS; i++) {
        if ((changed >> i & 1) == 0)
            continue;
        const int level = (int)unpack_fixed(in, 1) - CONTROLS_FULL;
        const int8_t *const control = level_of(&controls, i);
        const bool is_pedal = control == &controls.throttle || control == &controls.brake;
        in->failed = in->failed || level > CONTROLS_FULL || (is_pedal && level < 0);
        *level_of(&controls, i) = (int8_t)level;
    }
    return controls;
}

static void write_run(Buffer *out, const Recording *recording, const Run *run)
{
    pack_text(out, run->name);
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
        pack_whole(out, (uint64_t)(pose.flags & POSE_FLAGS));
        if (!run->vehicle->flies)
            continue;
        pack_signed(out, (int64_t)pose.height - last.height);
        for (int j = 0; j < COUNT_OF(pose.axes); j++)
            pack_signed(out, (int64_t)pose.axes[j] - last.axes[j]);
    }
    for (int i = 0; i < recording->step_count; i++)
        write_controls(out, run->controls[i], i > 0 ? run->controls[i - 1] : (Controls){0});
}

static void write_body(Buffer *out, const Track *track, const Recording *recording)
{
    pack_fixed(out, recording->seed, 8);
    pack_text(out, track->builtin);
    pack_bytes(out, track->text, track->text_size);
    pack_text(out, recording_vehicle(recording)->name);
    const int counts[] = {race_spec_format(recording->format)->rolling_start,
                          recording->laps,
                          recording->gates_per_lap,
                          recording->run_count,
                          recording->player,
                          recording->step_count,
                          recording->clock_start};
    for (int i = 0; i < COUNT_OF(counts); i++)
        pack_whole(out, (uint64_t)counts[i]);
    for (int i = 0; i < recording->run_count; i++)
        write_run(out, recording, &recording->runs[i]);
    for (int i = 0; i < recording->step_count; i++)
        pack_fixed(out, recording->checks[i], 2);
}

/* The body names only the player's vehicle, so a mixed field needs this section. */
static void write_vehicles(Buffer *out, const Recording *recording)
{
    bool mixed = false;
    for (int i = 0; i < recording->run_count; i++)
        mixed = mixed || recording->runs[i].vehicle != recording_vehicle(recording);
    if (!mixed)
        return;
    pack_whole(out, (uint64_t)recording->run_count);
    for (int i = 0; i < recording->run_count; i++)
        pack_text(out, recording->runs[i].vehicle->name);
}

/* The format of a replay that has no section to name one. */
static RaceFormat implied_format(bool rolling_start)
{
    return rolling_start ? FORMAT_TRIAL : FORMAT_CIRCUIT;
}

void replayfile_write(Buffer *out, const Track *track, const Recording *recording)
{
    EnvelopeDraft draft = {.game = GAME_RACE, .rules = recording->rules, .date = recording->date};
    write_body(&draft.body, track, recording);
    write_vehicles(&draft.sections[SECTION_VEHICLES], recording);
    stunts_write(&draft.sections[SECTION_STUNTS], recording);
    scores_write(&draft.sections[SECTION_SCORES], recording);
    const FormatTraits *const format = race_spec_format(recording->format);
    if (recording->format != implied_format(format->rolling_start))
        pack_text(&draft.sections[SECTION_RACE_FORMAT], format->name);
    if (format->has_clock)
        pack_whole(&draft.sections[SECTION_RACE_FORMAT], (uint64_t)recording->allowance);
    if (track->reversed)
        pack_whole(&draft.sections[SECTION_REVERSED], 1);
    if (recording->items)
        pack_whole(&draft.sections[SECTION_ITEMS], 1);
    item_log_write(&draft.sections[SECTION_ITEMS], &recording->item_log);
    envelope_write(out, &draft);
}

static void read_gates(Unpacker *in, const Recording *recording, Run *run)
{
    const int count = unpack_whole(in, 0, recording->laps * recording->gates_per_lap + 1);
    run->gate_count = unpack_has(in, (size_t)count) ? count : 0;
    run->gate_times = NEW(int, run->gate_count);
    for (int i = 0, time = 0; i < run->gate_count; i++) {
        time += unpack_whole(in, 0, recording_end_time(recording) - time);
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
    if (!unpack_has(in, (size_t)recording->step_count))
        return;
    run->poses = NEW(Pose, recording_pose_count(recording));
    Pose pose = {0};
    for (int i = 0; i < recording_pose_count(recording); i++) {
        pose.x = unpack_step(in, pose.x, POSE_LIMIT);
        pose.y = unpack_step(in, pose.y, POSE_LIMIT);
        pose.heading = unpack_step(in, pose.heading, 360 * POSE_PER_DEGREE);
        pose.distance = unpack_step(in, pose.distance, POSE_LIMIT);
        pose.flags = unpack_whole(in, 0, POSE_FLAGS);
        if (run->vehicle->flies)
            pose.height = unpack_step(in, pose.height, POSE_LIMIT);
        for (int j = 0; j < COUNT_OF(pose.axes) && run->vehicle->flies; j++)
            pose.axes[j] = unpack_step(in, pose.axes[j], POSE_PER_AXIS);
        run->poses[i] = pose;
    }
    run->controls = NEW(Controls, recording->step_count);
    for (int i = 0; i < recording->step_count; i++)
        run->controls[i] = read_controls(in, i > 0 ? run->controls[i - 1] : (Controls){0});
}

static void read_counts(Unpacker *in, Recording *recording)
{
    const bool rolling = unpack_whole(in, 0, 1) != 0;
    recording->format = implied_format(rolling);
    recording->laps = unpack_whole(in, 1, PLAN_LAPS_MAX);
    recording->gates_per_lap = unpack_whole(in, 1, GATES_MAX);
    recording->run_count = unpack_whole(in, 1, rolling ? 1 : RACE_RACERS_MAX);
    recording->player = unpack_whole(in, 0, recording->run_count - 1);
    recording->step_count = unpack_whole(in, 0, RECORDING_STEPS_MAX);
    recording->clock_start = unpack_whole(in, 0, rolling ? recording_end_time(recording) : 0);
}

static void read_runs(Unpacker *in, Recording *recording)
{
    for (int i = 0; i < recording->run_count; i++)
        read_run(in, recording, &recording->runs[i]);
    if (!unpack_has(in, (size_t)recording->step_count * sizeof(uint16_t)))
        return;
    recording->checks = NEW(uint16_t, recording->step_count);
    for (int i = 0; i < recording->step_count; i++)
        recording->checks[i] = (uint16_t)unpack_fixed(in, 2);
}

/* Reads a name and returns its row, or -1. An unknown name is taken to be a later hairpin's. */
static int read_name(Unpacker *in, NameAt *name_at, const char *kind, Error *error)
{
    char name[NAME_SIZE];
    unpack_text(in, name, sizeof name);
    if (in->failed) {
        error_set(error, "the replay is damaged");
        return -1;
    }
    const int index = names_find(name_at, kind, name, error);
    if (index < 0)
        error->newer = true;
    return index;
}

static bool read_vehicles(Unpacker *in, Recording *recording, Error *error)
{
    const Vehicle *const in_body = recording_vehicle(recording);
    (void)unpack_whole(in, recording->run_count, recording->run_count);
    for (int i = 0; i < recording->run_count; i++) {
        const int index = read_name(in, vehicle_name, "vehicle", error);
        if (index < 0)
            return false;
        recording->runs[i].vehicle = vehicle_at(index);
    }
    return recording_vehicle(recording) == in_body || FAIL(error, "the replay is damaged");
}

static bool read_format(Unpacker *in, Recording *recording, Error *error)
{
    const bool rolling = race_spec_format(recording->format)->rolling_start;
    const int index = read_name(in, race_spec_format_name, "race format", error);
    if (index < 0)
        return false;
    recording->format = (RaceFormat)index;
    if (race_spec_format(recording->format)->has_clock)
        recording->allowance = unpack_whole(in, 1, RACE_ALLOWANCE_MAX);
    return race_spec_format(recording->format)->rolling_start == rolling ||
           FAIL(error, "the replay is damaged");
}

/* Whether a replay has a section that begins with a 1. */
static bool is_marked(Envelope *envelope, ReplaySection section)
{
    return envelope->has[section] && unpack_whole(&envelope->sections[section], 1, 1) == 1;
}

static bool read_sections(Envelope *envelope, Recording *recording, Error *error)
{
    recording->items = is_marked(envelope, SECTION_ITEMS);
    return (!envelope->has[SECTION_RACE_FORMAT] ||
            read_format(&envelope->sections[SECTION_RACE_FORMAT], recording, error)) &&
           (!envelope->has[SECTION_VEHICLES] ||
            read_vehicles(&envelope->sections[SECTION_VEHICLES], recording, error));
}

static bool suits_track(const Recording *recording, const Track *track)
{
    for (int i = 0; i < recording->run_count; i++)
        if (recording->runs[i].vehicle->launched ||
            recording->runs[i].vehicle->flies != track->info.air)
            return false;
    return race_spec_format(recording->format)->rolling_start || !track->info.air;
}

/* Known rules have the section for stunts exactly if they have stunts. */
static bool suits_rules(const Envelope *envelope)
{
    return !race_spec_can_run(envelope->rules) ||
           envelope->has[SECTION_STUNTS] == (envelope->rules >= RACE_RULES_DRIFT);
}

static bool suits_format(const Envelope *envelope, const Recording *recording)
{
    const FormatTraits *const format = race_spec_format(recording->format);
    return envelope->has[SECTION_SCORES] == (format->unit != NULL) &&
           recording->run_count > format->rivals_min;
}

static bool read_body(Replay *replay, Envelope *envelope, Error *error)
{
    Unpacker *const in = &envelope->body;
    Recording *const recording = &replay->recording;
    *recording =
        (Recording){.rules = envelope->rules, .date = envelope->date, .seed = unpack_fixed(in, 8)};
    char builtin[sizeof replay->track.builtin];
    Source text = {.name = "its track"};
    unpack_text(in, builtin, sizeof builtin);
    text.bytes = unpack_bytes(in, &text.size);
    in->failed = in->failed || text.size > TRACKFILE_BYTES_MAX;
    const int index = read_name(in, vehicle_name, "vehicle", error);
    if (index < 0)
        return false;
    if (!trackfile_read(&replay->track, text, error)) {
        /* The checksum is right, so the track is from a later hairpin. */
        error->newer = true;
        return false;
    }
    Error obstacle;
    if (is_marked(envelope, SECTION_REVERSED) && !reverse_track(&replay->track, &obstacle))
        return FAIL(error, "the replay is damaged");
    memcpy(replay->track.builtin, builtin, sizeof builtin);
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        recording->runs[i].vehicle = vehicle_at(index);
    read_counts(in, recording);
    if (!read_sections(envelope, recording, error))
        return false;
    read_runs(in, recording);
    if (envelope->has[SECTION_STUNTS] && !in->failed)
        stunts_read(&envelope->sections[SECTION_STUNTS], recording);
    if (envelope->has[SECTION_SCORES] && !in->failed)
        scores_read(&envelope->sections[SECTION_SCORES], recording);
    if (recording->items && !in->failed)
        item_log_read(&envelope->sections[SECTION_ITEMS], &recording->item_log,
                      recording_pose_count(recording), recording->run_count);
    return envelope_check_read(envelope, error) &&
           ((suits_track(recording, &replay->track) && suits_rules(envelope) &&
             suits_format(envelope, recording)) ||
            FAIL(error, "the replay is damaged"));
}

static bool read_file(Replay *replay, Source source, Trust trust, Error *error)
{
    *replay = (Replay){0};
    Envelope envelope;
    if (envelope_open(&envelope, source, GAME_RACE, trust, error) &&
        read_body(replay, &envelope, error))
        return true;
    error_locate(error, source.name, 0);
    replayfile_free(replay);
    return false;
}

bool replayfile_read(Replay *replay, Source source, Error *error)
{
    return read_file(replay, source, TRUST_CHECKSUM, error);
}

bool replayfile_read_damaged(Replay *replay, Source source, Error *error)
{
    return read_file(replay, source, TRUST_ANYTHING, error);
}

void replayfile_free(Replay *replay)
{
    track_free(&replay->track);
    recording_free(&replay->recording);
}
