#include "replay/scores.h"

enum { SCORE_LIMIT = 1000000000, CHAIN_LIMIT = 100000000 };

void scores_write(Buffer *out, const Recording *recording)
{
    if (race_spec_format(recording->format)->unit == NULL)
        return;
    for (const Run *run = recording->runs; run < recording->runs + recording->run_count; run++) {
        pack_whole(out, (uint64_t)run->out_time);
        pack_whole(out, (uint64_t)run->score);
        Pose last = {0};
        for (int i = 0; i < recording_pose_count(recording); last = run->poses[i++]) {
            const Pose pose = run->poses[i];
            pack_signed(out, (int64_t)pose.score - last.score);
            if (!race_spec_format(recording->format)->scores_drifts)
                continue;
            pack_signed(out, (int64_t)pose.chain_points - last.chain_points);
            pack_whole(out, (uint64_t)pose.chain_raises);
            pack_whole(out, (uint64_t)pose.chain_steps);
        }
    }
}

static int32_t read_tally(Unpacker *in, int32_t last, int32_t limit)
{
    const int32_t tally = unpack_step(in, last, limit);
    in->failed = in->failed || tally < 0;
    return tally;
}

void scores_read(Unpacker *in, Recording *recording)
{
    for (Run *run = recording->runs; run < recording->runs + recording->run_count; run++) {
        run->out_time = unpack_whole(in, 0, recording_end_time(recording));
        run->score = unpack_whole(in, 0, SCORE_LIMIT);
        Pose last = {0};
        for (int i = 0; i < recording_pose_count(recording); last = run->poses[i++]) {
            Pose *const pose = &run->poses[i];
            pose->score = read_tally(in, last.score, SCORE_LIMIT);
            if (!race_spec_format(recording->format)->scores_drifts)
                continue;
            pose->chain_points = read_tally(in, last.chain_points, CHAIN_LIMIT);
            pose->chain_raises = unpack_whole(in, 0, DRIFT_SCORE_MULTIPLIER_MAX - 1);
            pose->chain_steps = unpack_whole(in, 0, DRIFT_SCORE_CHAIN_STEPS);
        }
    }
}
