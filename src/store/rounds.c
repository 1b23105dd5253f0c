#include "store/rounds.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "golf/golffile.h"
#include "os/file.h"
#include "track/builtin.h"

static Path stem_of(const GolfCourse *course)
{
    return path_format("%016" PRIx64, golf_course_fingerprint(course));
}

static Path link_of(const GolfCourse *course)
{
    return path_format("%s.golf", stem_of(course).text);
}

int rounds_score(const GolfReplay *replay)
{
    const GolfRound round = golf_round_after(&replay->course, &replay->log, replay->log.shot_count);
    return round.over ? golf_round_total(&round, 0) : 0;
}

static Merit merit_of(const GolfReplay *replay)
{
    return (Merit){stem_of(&replay->course), replay->log.rules, rounds_score(replay)};
}

static RecordStatus status_of(const LockedDir *dir, const GolfReplay *replay)
{
    const int builtin = names_index(builtin_golf_name, replay->course.builtin);
    const Path link = locked_dir_path(dir, link_of(&replay->course).text);
    const bool present = builtin >= 0 || file_is_plain(link.text);
    GolfCourse now = {0};
    FileData data = {0};
    Error ignored;
    if (builtin >= 0)
        (void)golffile_read_builtin(&now, builtin, &ignored);
    else if (present && file_read(link.text, GOLFFILE_BYTES_MAX, &data, &ignored))
        (void)golffile_read(&now, file_source("", data), &ignored);
    const bool same = golf_course_fingerprint(&now) == golf_course_fingerprint(&replay->course);
    free(data.bytes);
    golf_course_free(&now);
    return bests_status(present, same, replay->log.rules - GOLF_RULES);
}

static bool read_round(Best *best, Source source, Error *error)
{
    return roundfile_read(&best->golf, source, TRUST_CHECKSUM, error);
}

static Merit merit(const Best *best)
{
    return merit_of(&best->golf);
}

static Record summarise(const LockedDir *dir, Best *best)
{
    const GolfReplay *const replay = &best->golf;
    Record record = {.vehicle = &puck_vehicle,
                     .strokes = rounds_score(replay),
                     .date = replay->log.date,
                     .status = status_of(dir, replay)};
    memcpy(record.track.info.name, replay->course.name, sizeof replay->course.name);
    memcpy(record.track.builtin, replay->course.builtin, sizeof replay->course.builtin);
    memcpy(record.driver, replay->log.names[0], sizeof record.driver);
    return record;
}

static void release(Best *best)
{
    roundfile_free(&best->golf);
}

const BestKind rounds_kind = {"rounds", read_round, merit, summarise, release};

bool rounds_load(Store *store, const GolfCourse *course, GolfReplay *replay)
{
    Best best;
    if (!bests_load(store, &rounds_kind, stem_of(course), GOLF_RULES, &best))
        return false;
    *replay = best.golf;
    return true;
}

RecordClaim rounds_claim(const GolfReplay *replay, const char *path)
{
    RecordClaim claim = {
        .kind = &rounds_kind, .merit = merit_of(replay), .link = link_of(&replay->course)};
    if (path != NULL)
        claim.target = path_resolve(path);
    roundfile_write(&claim.replay, &replay->course, &replay->log);
    return claim;
}
