#include "workshop/outline.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/trig.h"

static const double EARTH_RADIUS = 6378137, ECCENTRICITY_SQUARED = 0.00669438; /* WGS 84 */
static const double SAME_PLACE = 1e-4;
static const double LENGTH_MIN = 2;
static const double OPEN_SHARE = 0.25; /* the longest missing last leg, as a share of the lap */
static const double STRAY_LEGS = 10; /* a stray point's legs are this many times their neighbours */
static const double STRAY_TURN = 170;
enum { PLACE_POINTS = PLAN_POINTS_MAX + 2, PLACE_PARTS = INT_MAX / PLACE_POINTS };

bool outline_add(Outline *outline, OutlinePoint point, Error *error)
{
    const bool repeats_first =
        outline->count == PLAN_POINTS_MAX && vec_distance(point.at, outline->points[0].at) == 0;
    if (outline->count >= PLAN_POINTS_MAX && !repeats_first)
        return FAIL(error, "a circuit may have at most %d points", PLAN_POINTS_MAX);
    if (outline->in_degrees && (fabs(point.at.x) > 360 || fabs(point.at.y) > 90))
        return FAIL(error, "%g, %g is not a longitude and a latitude in degrees", point.at.x,
                    point.at.y);
    outline->points = memory_reserve(outline->points, (size_t)outline->count + 1,
                                     &outline->capacity, sizeof point);
    outline->points[outline->count++] = point;
    return true;
}

void outline_remark(Outline *outline, const char *format, ...)
{
    Error raw;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(raw.text, sizeof raw.text, format, arguments);
    va_end(arguments);
    Error printable;
    error_set(&printable, "%s", raw.text);
    buffer_format(&outline->remarks, "%s\n", printable.text);
}

int outline_place(const Outline *outline, int line, int part, int point)
{
    if (outline->part == NULL)
        return line;
    return part < PLACE_PARTS ? -(part * PLACE_POINTS + (point < PLACE_POINTS ? point : 0)) : 0;
}

OutlineText outline_place_name(const Outline *outline, int place)
{
    const int part = -place / PLACE_POINTS;
    const int point = -place % PLACE_POINTS;
    OutlineText name = {"somewhere"};
    if (place > 0)
        (void)snprintf(name.text, sizeof name.text, "line %d", place);
    else if (part > 0 && point > 0)
        (void)snprintf(name.text, sizeof name.text, "%s %d, point %d", outline->part, part, point);
    else if (place < 0)
        (void)snprintf(name.text, sizeof name.text, "%s %d", part > 0 ? outline->part : "point",
                       part + point);
    return name;
}

void outline_locate(const Outline *outline, const char *file, int place, Error *error)
{
    if (place < 0)
        error_locate(error, outline_place_name(outline, place).text, 0);
    error_locate(error, file, place);
}

/* Over a few kilometres the earth is flat to a part in a thousand. */
Vec outline_offset(const Outline *outline, Vec from, Vec to)
{
    if (!outline->in_degrees)
        return vec_sub(to, from);
    const Vec latitude = trig_direction((from.y + to.y) / 2);
    const double flattening = 1 - ECCENTRICITY_SQUARED * latitude.y * latitude.y;
    const double degree = EARTH_RADIUS / sqrt(flattening) / DEGREES_PER_RADIAN;
    return (Vec){wrap_signed(to.x - from.x, 360) * degree * latitude.x,
                 (to.y - from.y) * degree * (1 - ECCENTRICITY_SQUARED) / flattening};
}

double outline_distance(const Outline *outline, Vec from, Vec to)
{
    return vec_length(outline_offset(outline, from, to));
}

void outline_project(Outline *outline)
{
    for (int i = outline->count - 1; i >= 0; i--) {
        const Vec offset = outline_offset(outline, outline->points[0].at, outline->points[i].at);
        outline->points[i].at = (Vec){offset.x, -offset.y};
    }
}

static Vec leg_from(const Outline *outline, int index)
{
    return vec_sub(outline->points[modulo(index + 1, outline->count)].at,
                   outline->points[modulo(index, outline->count)].at);
}

/* Drops each point that repeats the one before. True if the last point repeated the first. */
static bool drop_repeats(Outline *outline)
{
    OutlinePoint *const points = outline->points;
    int kept = lesser_int(1, outline->count);
    for (int i = 1; i < outline->count; i++)
        if (vec_distance(points[i].at, points[kept - 1].at) > SAME_PLACE)
            points[kept++] = points[i];
    const bool closed = kept > 1 && vec_distance(points[kept - 1].at, points[0].at) <= SAME_PLACE;
    outline->repeats += outline->count - kept;
    outline->count = kept - closed;
    return closed;
}

/* Whether a point is a typing or GPS error: far out and straight back, among short legs. */
static bool is_stray(const Outline *outline, int index)
{
    const Vec in = leg_from(outline, index - 1);
    const Vec out = leg_from(outline, index);
    const double beside =
        greater(vec_length(leg_from(outline, index - 2)), vec_length(leg_from(outline, index + 1)));
    const double reach = lesser(vec_length(in), vec_length(out));
    return reach > STRAY_LEGS * beside && reach > outline->length / 200 &&
           fabs(trig_turn(in, out)) > STRAY_TURN;
}

static void measure(Outline *outline)
{
    double longest = 0;
    for (int i = 0; i + 1 < outline->count; i++) {
        const double leg = vec_length(leg_from(outline, i));
        longest = greater(longest, leg);
        outline->length += leg;
    }
    const double last = vec_length(leg_from(outline, -1));
    outline->length += last;
    outline->gap = !outline->closed && last > 2 * longest ? last : 0;
}

bool outline_close(Outline *outline, int *line, Error *error)
{
    *line = 0;
    outline->closed = drop_repeats(outline);
    if (outline->count < 3)
        return FAIL(error, "a circuit needs at least 3 different points; this has %d",
                    outline->count);
    measure(outline);
    if (outline->length < LENGTH_MIN)
        return FAIL(error,
                    "the lap is only %.2g m long; if the points are in degrees, name their "
                    "columns lon and lat, or else give --units",
                    outline->length);
    for (int i = 0; i < outline->count; i++) {
        *line = outline->points[i].line;
        if (is_stray(outline, i))
            return FAIL(error, "this point is %.0f m away from those before and after it",
                        vec_length(leg_from(outline, i)));
    }
    if (outline->gap > OPEN_SHARE * outline->length)
        return FAIL(error,
                    "the line ends %.0f m from where it starts, so it is not a loop; if that is a "
                    "straight, repeat the first point at the end",
                    outline->gap);
    return true;
}

OutlineText outline_stamp(const Outline *outline)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < outline->count; i++) {
        const OutlinePoint *const point = &outline->points[i];
        hash = hash_real(hash_real(hash_real(hash, point->at.x), point->at.y), point->width);
    }
    OutlineText stamp;
    (void)snprintf(stamp.text, sizeof stamp.text, "# Source %016" PRIx64, hash);
    return stamp;
}

void outline_free(Outline *outline)
{
    free(outline->points);
    free(outline->marks);
    buffer_free(&outline->remarks);
    *outline = (Outline){0};
}
