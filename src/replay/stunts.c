#include "replay/stunts.h"

enum { TAP_DRIFT = 1, TAP_BOOST = 2, TAP_ITEM = 4 };
enum { FLAG_UNIT = POSE_FLAGS + 1, HEIGHT_LIMIT = 1000000000 };

static int taps_of(Controls controls)
{
    return (controls.drift ? TAP_DRIFT : 0) | (controls.boost ? TAP_BOOST : 0) |
           (controls.item ? TAP_ITEM : 0);
}

static void write_taps(Buffer *out, const Run *run, int step_count)
{
    int count = 0;
    for (int i = 0; i < step_count; i++)
        count += taps_of(run->controls[i]) != 0;
    pack_whole(out, (uint64_t)count);
    for (int i = 0, next = 0; i < step_count; i++) {
        if (taps_of(run->controls[i]) == 0)
            continue;
        pack_whole(out, (uint64_t)(i - next));
        pack_whole(out, (uint64_t)taps_of(run->controls[i]));
        next = i + 1;
    }
}

static void read_taps(Unpacker *in, Run *run, int step_count, int allowed)
{
    const int count = unpack_whole(in, 0, step_count);
    for (int left = count, step = 0; left > 0 && !in->failed; left--, step++) {
        step += unpack_whole(in, 0, step_count - step - left);
        const int taps = unpack_whole(in, TAP_DRIFT, allowed);
        run->controls[step].drift = (taps & TAP_DRIFT) != 0;
        run->controls[step].boost = (taps & TAP_BOOST) != 0;
        run->controls[step].item = (taps & TAP_ITEM) != 0;
    }
}

void stunts_write(Buffer *out, const Recording *recording)
{
    for (int i = 0; i < recording->run_count && recording->rules >= RACE_RULES_DRIFT; i++) {
        const Run *const run = &recording->runs[i];
        pack_whole(out, (uint64_t)run->start);
        write_taps(out, run, recording->step_count);
        Pose last = {0};
        for (int j = 0; j < recording_pose_count(recording); last = run->poses[j++]) {
            const Pose pose = run->poses[j];
            pack_whole(out, (uint64_t)(pose.flags / FLAG_UNIT));
            pack_whole(out, (uint64_t)pose.charge);
            pack_signed(out, (int64_t)pose.height - last.height);
            if ((pose.flags & POSE_AIRBORNE) != 0)
                pack_signed(out, (int64_t)pose.ground - pose.height);
        }
    }
}

void stunts_read(Unpacker *in, Recording *recording)
{
    for (int i = 0; i < recording->run_count; i++) {
        Run *const run = &recording->runs[i];
        run->start = (Start)unpack_whole(in, 0, START_COUNT - 1);
        read_taps(in, run, recording->step_count,
                  TAP_DRIFT | TAP_BOOST | (recording->items ? TAP_ITEM : 0));
        int32_t height = 0;
        for (int j = 0; j < recording_pose_count(recording); j++) {
            Pose *const pose = &run->poses[j];
            pose->flags |= unpack_whole(in, 0, POSE_ALL_FLAGS / FLAG_UNIT) * FLAG_UNIT;
            pose->charge = unpack_whole(in, 0, DRIFT_STAGES * POSE_PER_STAGE);
            pose->ground = pose->height = height = unpack_step(in, height, HEIGHT_LIMIT);
            if ((pose->flags & POSE_AIRBORNE) != 0)
                pose->ground = unpack_step(in, height, HEIGHT_LIMIT);
        }
    }
}
