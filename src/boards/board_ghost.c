#include "boards/board_ghost.h"

#include "base/memory.h"

static const Seal SEAL = {"hairpin-ghost\r\n", "ghost", 1};

typedef enum { POSES_FLAT, POSES_ROAD, POSES_AIR } PoseKind;

static void code_pose(Codec *codec, Pose *pose, Pose last, PoseKind kind)
{
    codec_step(codec, &pose->x, last.x);
    codec_step(codec, &pose->y, last.y);
    codec_step(codec, &pose->heading, last.heading);
    codec_step(codec, &pose->distance, last.distance);
    codec_step(codec, &pose->flags, 0);
    if (kind == POSES_FLAT)
        return;
    codec_step(codec, &pose->height, last.height);
    for (int i = 0; i < COUNT_OF(pose->axes) && kind == POSES_AIR; i++)
        codec_step(codec, &pose->axes[i], last.axes[i]);
    codec_step(codec, &pose->ground, kind == POSES_AIR ? 0 : pose->height);
    codec_int(codec, &pose->charge, 0, DRIFT_STAGES * POSE_PER_STAGE);
}

static void code_lap(Codec *codec, Ghost *ghost, PoseKind kind)
{
    for (int i = 0; i < RECORDING_SECTORS; i++)
        codec_int(codec, &ghost->splits[i], 0, BOARD_TIME_MAX);
    codec_real(codec, &ghost->lead);
    codec_int(codec, &ghost->pose_count, 2, BOARD_POSES_MAX);
    if (codec->out == NULL) {
        ghost->lead = greater(0, ghost->lead);
        ghost->poses = NEW(Pose, ghost->pose_count);
    }
    Pose last = {0};
    for (int i = 0; i < ghost->pose_count; last = ghost->poses[i++])
        code_pose(codec, &ghost->poses[i], last, kind);
}

static bool has_axes(const Ghost *ghost)
{
    bool any = false;
    for (int i = 0; ghost->poses != NULL && i < COUNT_OF(ghost->poses->axes); i++)
        any = any || ghost->poses->axes[i] != 0;
    return any;
}

void board_ghost_code(Codec *codec, Ghost *ghost)
{
    bool flies = has_axes(ghost);
    codec_int(codec, &ghost->time, 1, BOARD_TIME_MAX);
    codec_flag(codec, &flies);
    code_lap(codec, ghost, flies ? POSES_AIR : POSES_ROAD);
}

void board_ghost_code_flat(Codec *codec, Ghost *ghost)
{
    /* The format has a number for the ghost's outline, which the board's vehicle decides anyway. */
    enum { UNUSED_OUTLINE_MAX = 2 };
    int unused_outline = 0;
    codec_int(codec, &unused_outline, 0, UNUSED_OUTLINE_MAX);
    code_lap(codec, ghost, POSES_FLAT);
}

void board_ghost_write(Buffer *out, const Ghost *ghost)
{
    Ghost same = *ghost;
    Codec codec = seal_begin(&SEAL, out);
    board_ghost_code(&codec, &same);
    seal_end(out);
}

bool board_ghost_read(Ghost *ghost, Source source, Error *error)
{
    Codec codec;
    int version = 0;
    *ghost = (Ghost){0};
    if (!seal_open(&SEAL, source, &codec, &version, error))
        return false;
    board_ghost_code(&codec, ghost);
    const bool ok = seal_check_read(&SEAL, source, &codec, error);
    if (!ok)
        ghost_free(ghost);
    return ok;
}

bool board_ghost_alike(const Ghost *a, const Ghost *b, Torus world)
{
    static const double NEAR = 0.25; /* metres */
    enum { SAMPLES = 100, NEAR_SAMPLES = 90 };
    int near = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const double time = (double)a->time * i / SAMPLES;
        near += vec_length(torus_delta(world, ghost_body(a, world, time).position,
                                       ghost_body(b, world, time).position)) < NEAR;
    }
    return near >= NEAR_SAMPLES;
}
