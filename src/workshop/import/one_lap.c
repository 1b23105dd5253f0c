#include "workshop/import/one_lap.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Two laps pass within a reach of each other: so many metres, or on a small circuit a share of its
 * size. They then part by no more than a share of the way that they have gone. */
static const double REACH_MAX = 15, REACH_SHARE = 0.03, DRIFT = 0.05;
static const double SAME_WAY = 0.7; /* a cosine */
static const double JUMP_LEAST = 50, JUMP_LEGS = 6;
static const double SEAM_LENGTHS = 20; /* a sideways step is spread over this many times its size */
enum { LAPS_MAX = 1000, ANCHORS = 24, SAMPLES = 16, SAMPLES_ASTRAY = 3 };

typedef struct {
    int number;
    int first, last; /* points */
} Lap;

typedef struct {
    Lap items[LAPS_MAX];
    int count;
} Laps;

typedef struct {
    OutlinePoint *points;
    double *along; /* the distance to each point */
    int count;
    double reach;
} Line;

/* Where a leg comes nearest to a place. */
typedef struct {
    int leg;
    double along, distance;
    Vec offset;
} Pass;

static Line measure_line(const Outline *outline)
{
    Line line = {outline->points, NEW(double, outline->count), outline->count, 0};
    Vec low = line.points[0].at;
    Vec high = low;
    for (int i = 1; i < line.count; i++) {
        const Vec at = line.points[i].at;
        line.along[i] = line.along[i - 1] + vec_distance(at, line.points[i - 1].at);
        low = (Vec){lesser(low.x, at.x), lesser(low.y, at.y)};
        high = (Vec){greater(high.x, at.x), greater(high.y, at.y)};
    }
    line.reach = lesser(REACH_MAX, REACH_SHARE * vec_distance(low, high));
    return line;
}

static double length_of(const Line *line, Lap lap)
{
    return line->along[lap.last] - line->along[lap.first] +
           vec_distance(line->points[lap.last].at, line->points[lap.first].at);
}

static int leg_at(const Line *line, double along)
{
    int low = 0;
    for (int high = line->count - 1; high - low > 1;) {
        const int middle = (low + high) / 2;
        *(line->along[middle] <= along ? &low : &high) = middle;
    }
    return low;
}

static Vec place_at(const Line *line, double along)
{
    const int leg = leg_at(line, along);
    const double length = line->along[leg + 1] - line->along[leg];
    const double share = length > 0 ? clamp((along - line->along[leg]) / length, 0, 1) : 0;
    return vec_lerp(line->points[leg].at, line->points[leg + 1].at, share);
}

static Pass pass_of(const Line *line, int leg, Vec place)
{
    const Vec from = line->points[leg].at;
    const Vec unit = vec_unit(vec_sub(line->points[leg + 1].at, from));
    const double gone =
        clamp(vec_dot(vec_sub(place, from), unit), 0, line->along[leg + 1] - line->along[leg]);
    const Vec offset = vec_sub(place, vec_along(from, unit, gone));
    return (Pass){leg, line->along[leg] + gone, vec_length(offset), offset};
}

static Vec heading_at(const Line *line, double along, double span)
{
    return vec_unit(vec_sub(place_at(line, along + span), place_at(line, along)));
}

/* Whether the line goes on from one distance along it as it did from an earlier one. */
static bool repeats(const Line *line, double earlier, double later, double least)
{
    const double span = lesser(line->along[line->count - 1] - later, (later - earlier) / 2);
    const double ahead = lesser(span, 2 * line->reach);
    if (span < least ||
        vec_dot(heading_at(line, earlier, ahead), heading_at(line, later, ahead)) < SAME_WAY)
        return false;
    int astray = 0;
    for (int i = 1; i <= SAMPLES; i++) {
        const double gone = span * i / SAMPLES;
        astray += vec_distance(place_at(line, earlier + gone), place_at(line, later + gone)) >
                  line->reach + DRIFT * gone;
    }
    return astray <= SAMPLES_ASTRAY;
}

/* A lap ends where the next begins to repeat it. The last may be followed by the pits or by
 * nothing, so it need only be as long as the one before. */
static void end_lap(Laps *laps, const Line *line, Pass pass, Pass *began)
{
    const double start = began->along;
    const int first = began->leg + 1;
    const double before = laps->count > 0 ? length_of(line, laps->items[laps->count - 1]) : 0;
    const double least = line->reach * (first == 0 ? 0.25 : 4);
    if (laps->count == LAPS_MAX || pass.leg < first + 2 ||
        (fabs(pass.along - start - before) > 2 * DRIFT * before &&
         !repeats(line, start, pass.along, least)))
        return;
    laps->items[laps->count] = (Lap){laps->count + 1, first, pass.leg};
    laps->count++;
    *began = pass;
}

/* The laps between the line's returns to one of its points. */
static void laps_from(Laps *laps, const Line *line, int anchor)
{
    const Vec place = line->points[anchor].at;
    Pass nearest = {.distance = DBL_MAX};
    bool been_away = false;
    laps->count = 0;
    Pass began = {.leg = anchor - 1, .along = line->along[anchor]};
    for (int leg = anchor; leg + 1 < line->count; leg++) {
        const Pass pass = pass_of(line, leg, place);
        if (been_away && pass.distance <= line->reach && pass.distance < nearest.distance)
            nearest = pass;
        const double away = vec_distance(line->points[leg + 1].at, place);
        if (nearest.distance <= line->reach && (away > line->reach || leg + 2 == line->count)) {
            end_lap(laps, line, nearest, &began);
            nearest.distance = DBL_MAX;
            been_away = false;
        }
        been_away = been_away || away > 4 * line->reach;
    }
}

/* A log may begin in the paddock, so later points are tried as the start too. */
static void laps_by_closing(Laps *laps, const Line *line)
{
    int best = 0;
    int most = 0;
    for (int i = 0; i < ANCHORS; i++) {
        const int anchor =
            i == 0 ? 0 : leg_at(line, line->along[line->count - 1] * i / (2 * ANCHORS));
        laps_from(laps, line, anchor);
        best = laps->count > most ? anchor : best;
        most = greater_int(most, laps->count);
    }
    laps_from(laps, line, best);
}

/* A lap out of the pits or into them does not come back to where it began. */
static bool is_whole(const Line *line, Lap lap)
{
    const double gap = vec_distance(line->points[lap.last].at, line->points[lap.first].at);
    const double step =
        (line->along[lap.last] - line->along[lap.first]) / greater_int(lap.last - lap.first, 1);
    const double next =
        lap.last + 1 < line->count ? line->along[lap.last + 1] - line->along[lap.last] : 0;
    const double length = length_of(line, lap);
    return lap.last - lap.first >= 2 && length > 10 * line->reach && gap < 0.4 * length &&
           gap <= greater(2 * step, next) + 2 * line->reach;
}

static void laps_by_marks(Laps *laps, const Line *line, const Outline *outline)
{
    laps->count = 0;
    int point = 0;
    for (size_t i = 0; i < outline->mark_count && laps->count < LAPS_MAX; i++) {
        const int first = point;
        while (point < line->count && (i + 1 == outline->mark_count ||
                                       line->points[point].line < outline->marks[i + 1].line))
            point++;
        const Lap lap = {outline->marks[i].lap, first, point - 1};
        if (point > first && lap.number != OUTLINE_NO_LAP && is_whole(line, lap))
            laps->items[laps->count++] = lap;
    }
}

int one_lap_find_jump(const OutlinePoint points[], int count)
{
    double total = 0;
    double longest = 0;
    int end = 0;
    for (int i = 1; i < count; i++) {
        const double leg = vec_distance(points[i].at, points[i - 1].at);
        end = leg > longest ? i : end;
        longest = greater(longest, leg);
        total += leg;
    }
    return longest > JUMP_LEAST && longest * count > JUMP_LEGS * total ? end : 0;
}

/* The lap nearest to the middle length has no spin, short cut or visit to the pits. Where that
 * does not decide, the first and the last are passed over, as laps out and in. */
static Lap cleanest(const Laps *laps, const Line *line)
{
    int best = 0;
    double least = DBL_MAX;
    for (int i = 0; i < laps->count; i++) {
        const Lap lap = laps->items[i];
        const double length = length_of(line, lap);
        double cost = i == 0 || i == laps->count - 1 ? 0.02 * length_of(line, laps->items[0]) : 0;
        for (int j = 0; j < laps->count; j++)
            cost += fabs(length - length_of(line, laps->items[j]));
        if (one_lap_find_jump(line->points + lap.first, lap.last - lap.first + 1) > 0)
            cost += laps->count * line->along[line->count - 1];
        if (cost < least - 1e-3) {
            least = cost;
            best = i;
        }
    }
    return laps->items[best];
}

static bool find_lap(const Laps *laps, int number, Lap *lap, Error *error)
{
    for (int i = 0; i < laps->count; i++)
        if (laps->items[i].number == number) {
            *lap = laps->items[i];
            return true;
        }
    error_set(error, "there is no whole lap %d; --lap may be", number);
    for (int i = 0; i < laps->count; i++)
        error_append(error, "%s %d", i > 0 ? "," : "", laps->items[i].number);
    return false;
}

/* A lap ends a little to one side of where it began. Spreading that step over the last of it leaves
 * no kink on the finish line. */
static void mend_seam(const Line *line, Lap lap)
{
    if (lap.last + 1 == line->count)
        return;
    const Pass pass = pass_of(line, lap.last, line->points[lap.first].at);
    const Vec side = vec_right(heading_at(line, line->along[lap.first], line->reach));
    const double step = vec_dot(pass.offset, side);
    const double span = lesser(SEAM_LENGTHS * fabs(step), length_of(line, lap) / 8);
    for (int i = lap.last;
         pass.distance <= 2 * line->reach && i > lap.first && pass.along - line->along[i] < span;
         i--)
        line->points[i].at =
            vec_along(line->points[i].at, side, step * (1 - (pass.along - line->along[i]) / span));
}

static void keep_lap(Outline *outline, const Line *line, Lap lap)
{
    mend_seam(line, lap);
    const Vec start = line->points[lap.first].at;
    const int count = lap.last - lap.first + 1;
    const bool runs_on = lap.last + 1 < line->count;
    /* What is left out shows that the road goes on, so the lap is closed and no straight is made
     * up. */
    const bool closes = runs_on && pass_of(line, lap.last, start).distance <= 2 * line->reach;
    memmove(outline->points, outline->points + lap.first, (size_t)count * sizeof *outline->points);
    outline->count = count;
    if (closes)
        outline->points[outline->count++] = outline->points[0];
}

static bool take(Outline *outline, const Line *line, Laps *laps, ImportWish wish, Error *error)
{
    laps_by_marks(laps, line, outline);
    const bool marked = laps->count > 0 && outline->mark_count > 1;
    if (!marked)
        laps_by_closing(laps, line);
    if (laps->count == 0)
        return !wish.has_lap || wish.lap == 1 ||
               (outline->mark_count == 1 && wish.lap == outline->marks[0].lap) ||
               FAIL(error, "there is no lap %d, since the line goes round only once", wish.lap);
    Lap lap = cleanest(laps, line);
    if (wish.has_lap && !find_lap(laps, wish.lap, &lap, error))
        return false;
    const double rest = line->along[line->count - 1] - length_of(line, lap);
    const char *const how = marked ? "by the log's lap numbers" : "by where the line closes";
    if (laps->count > 1)
        outline_remark(outline,
                       "Took lap %d, %s; --lap chooses among its %d whole laps, from %d to %d",
                       lap.number, how, laps->count, laps->items[0].number,
                       laps->items[laps->count - 1].number);
    else
        outline_remark(outline, "Took lap %d, %s, and left out %.0f m at the ends", lap.number, how,
                       greater(rest, 0));
    keep_lap(outline, line, lap);
    return true;
}

bool one_lap_take(Outline *outline, ImportWish wish, Error *error)
{
    if (outline->count < 3)
        return true;
    const Line line = measure_line(outline);
    Laps laps;
    const bool ok = take(outline, &line, &laps, wish, error);
    free(line.along);
    return ok;
}
