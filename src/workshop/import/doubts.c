#include "workshop/import/doubts.h"

#include "workshop/import/one_lap.h"

/* Metres. Right imports of real circuits close gaps of up to 15, and move the road by up to 6. */
static const double GAP_DOUBTED = 30, MOVE_DOUBTED = 12;
static const double GAP_SHARE = 0.05, GAP_LEGS = 4;
static const double LAP_LONG = 10000, LAP_SHORT = 100, MODEL_LAP_SHORT = 20;

/* A table of a few corners need not repeat its first, but a map's loop does. */
static void doubt_closing(Outline *outline)
{
    const OutlinePoint *const last = &outline->points[outline->count - 1];
    const double gap = vec_distance(last->at, outline->points[0].at);
    const bool unusual =
        outline->gap > 0 || outline->drawn || gap > GAP_LEGS * outline->length / outline->count;
    if (!outline->closed && unusual && gap > lesser(GAP_DOUBTED, GAP_SHARE * outline->length))
        outline_remark(outline, OUTLINE_WARNING "the lap was closed with a straight of %.0f m; %s",
                       gap,
                       outline->recorded ? "if that is not road, choose another --lap"
                                         : "if that is road, repeat the first point at the end");
}

static void doubt_signal(Outline *outline)
{
    const OutlinePoint *const points = outline->points;
    const int end = outline->recorded ? one_lap_find_jump(points, outline->count) : 0;
    if (end > 0)
        outline_remark(outline,
                       OUTLINE_WARNING
                       "a straight of %.0f m fills a gap in the log (%s); try another --lap",
                       vec_distance(points[end].at, points[end - 1].at),
                       outline_place_name(outline, points[end].line).text);
}

static void doubt_size(Outline *outline, const Fit *fit)
{
    const bool odd = outline->length > LAP_LONG ||
                     outline->length < (fit->source_width > 0 ? MODEL_LAP_SHORT : LAP_SHORT);
    if (odd && !outline->in_degrees && !outline->has_units)
        outline_remark(outline,
                       OUTLINE_WARNING
                       "a lap of %.0f m is unlikely; say what the lengths are in, as --units %s",
                       outline->length, outline->length > LAP_LONG ? "dm, ft or m" : "km or m");
}

void doubts_remark(Outline *outline, const Fit *fit)
{
    doubt_closing(outline);
    doubt_signal(outline);
    doubt_size(outline, fit);
    if (fit->moved > MOVE_DOUBTED)
        outline_remark(
            outline,
            OUTLINE_WARNING
            "the road was moved by %.0f m (%s); try a larger --scale or a smaller --width",
            fit->moved, outline_place_name(outline, fit->moved_line).text);
}
