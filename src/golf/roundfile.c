#include "golf/roundfile.h"

#include <string.h>

#include "base/memory.h"
#include "golf/golffile.h"

enum { SPOT_LIMIT = 1000 * GOLF_SPOTS_PER_METRE };

static void write_body(Buffer *out, const GolfCourse *course, const GolfLog *log)
{
    pack_text(out, course->builtin);
    pack_bytes(out, course->text, course->text_size);
    pack_whole(out, (uint64_t)log->player_count);
    for (int i = 0; i < log->player_count; i++)
        pack_text(out, log->names[i]);
    pack_whole(out, (uint64_t)log->shot_count);
    for (int i = 0; i < log->shot_count; i++) {
        const GolfShot *const shot = &log->shots[i];
        const int fields[] = {shot->hole,      shot->player,   shot->aim.angle,
                              shot->aim.power, (int)shot->end, shot->spot_count};
        for (int j = 0; j < COUNT_OF(fields); j++)
            pack_whole(out, (uint64_t)fields[j]);
        GolfSpot last = {0, 0};
        for (int j = 0; j < shot->spot_count; last = shot->spots[j++]) {
            pack_signed(out, (int64_t)shot->spots[j].x - last.x);
            pack_signed(out, (int64_t)shot->spots[j].y - last.y);
        }
    }
}

void roundfile_write(Buffer *out, const GolfCourse *course, const GolfLog *log)
{
    EnvelopeDraft draft = {.game = GAME_GOLF, .rules = log->rules, .date = log->date};
    write_body(&draft.body, course, log);
    envelope_write(out, &draft);
}

static void read_shot(Unpacker *in, const GolfReplay *replay, GolfShot *shot)
{
    shot->hole = unpack_whole(in, 0, replay->course.hole_count - 1);
    shot->player = unpack_whole(in, 0, replay->log.player_count - 1);
    shot->aim.angle = unpack_whole(in, 0, 359);
    shot->aim.power = unpack_whole(in, 1, GOLF_POWER_MAX);
    shot->end = (GolfEnd)unpack_whole(in, 0, GOLF_END_COUNT - 1);
    shot->spot_count = unpack_whole(in, 1, GOLF_SPOTS_MAX);
    GolfSpot spot = {0, 0};
    for (int i = 0; i < shot->spot_count; i++) {
        spot.x = unpack_step(in, spot.x, SPOT_LIMIT);
        spot.y = unpack_step(in, spot.y, SPOT_LIMIT);
        shot->spots[i] = spot;
    }
}

static bool read_body(GolfReplay *replay, Envelope *envelope, Error *error)
{
    Unpacker *const in = &envelope->body;
    GolfLog *const log = &replay->log;
    char builtin[sizeof replay->course.builtin];
    Source text = {.name = "its course"};
    unpack_text(in, builtin, sizeof builtin);
    text.bytes = unpack_bytes(in, &text.size);
    if (in->failed || text.size > GOLFFILE_BYTES_MAX)
        return FAIL(error, "the replay is damaged");
    if (!golffile_read(&replay->course, text, error)) {
        /* The checksum is right, so the course is from a later hairpin. */
        error->newer = true;
        return false;
    }
    memcpy(replay->course.builtin, builtin, sizeof builtin);
    *log = (GolfLog){.rules = envelope->rules, .date = envelope->date};
    log->player_count = unpack_whole(in, 1, GOLF_PLAYERS_MAX);
    for (int i = 0; i < log->player_count; i++)
        unpack_text(in, log->names[i], sizeof log->names[i]);
    log->shot_count = unpack_whole(in, 0, GOLF_SHOTS_MAX);
    log->shots = NEW(GolfShot, log->shot_count);
    for (int i = 0; i < log->shot_count; i++)
        read_shot(in, replay, &log->shots[i]);
    return envelope_check_read(envelope, error);
}

bool roundfile_read(GolfReplay *replay, Source source, Trust trust, Error *error)
{
    *replay = (GolfReplay){0};
    Envelope envelope;
    if (envelope_open(&envelope, source, GAME_GOLF, trust, error) &&
        read_body(replay, &envelope, error))
        return true;
    error_locate(error, source.name, 0);
    roundfile_free(replay);
    return false;
}

void roundfile_free(GolfReplay *replay)
{
    golf_course_free(&replay->course);
    golf_round_free(&replay->log);
}
