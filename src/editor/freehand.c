#include "editor/freehand.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"
#include "editor/edits.h"
#include "editor/spots.h"
#include "track/curve.h"
#include "track/layout.h"
#include "workshop/import/relax.h"
#include "workshop/import/trace.h"
#include "workshop/inspect.h"

static const double GAP_SHARE_MAX = 0.2; /* of a loop's length, from its end to its start */
static const double OVERRUN_SHARE = 0.12, OVERRUN_COST = 0.15;
static const double LAP_MIN = 320, LAP_MAX = 20000;
static const double START_PULL =
    0.05; /* degrees of bend that a metre from where it began is worth */
static const double GRID_LENGTH = 50, RUN_LENGTH = 10; /* straight, behind the line and after it */
static const double SCALES[] = {1, 1.3, 1.7, 2.3};
/* A loop is first relaxed as a wider road, which leaves room for wide corners and whole verges. */
static const double EXTRA_WIDTHS[] = {14, 2};
static const double SLACKS[] = {6, 3, 1.5, 0.5}; /* metres; more slack gives fewer points */
enum { GRID_BEADS = 15, RUN_BEADS = 8, BLURS_MAX = 60 };

void freehand_add(Freehand *drawing, Vec at)
{
    if (drawing->count < FREEHAND_PLACES_MAX &&
        (drawing->count == 0 || vec_distance(at, drawing->places[drawing->count - 1]) > 0))
        drawing->places[drawing->count++] = at;
}

static double apart(const Freehand *drawing, int a, int b)
{
    return vec_distance(drawing->places[a], drawing->places[b]);
}

static double length_of(const Freehand *drawing)
{
    double length = 0;
    for (int i = 1; i < drawing->count; i++)
        length += apart(drawing, i - 1, i);
    return length;
}

bool freehand_closes(const Freehand *drawing)
{
    return drawing->count > 3 &&
           apart(drawing, 0, drawing->count - 1) < GAP_SHARE_MAX * length_of(drawing);
}

/* A hand often runs on past where it began. This leaves out the ends, back to where they are
 * nearest to each other. */
static Outline outline_of(const Freehand *drawing)
{
    const double most = drawing->traced ? OVERRUN_SHARE * length_of(drawing) : 0;
    int first = 0;
    int last = drawing->count - 1;
    double least = DBL_MAX;
    double head = 0;
    for (int i = 0; i + 1 < drawing->count && head < most; i++) {
        double tail = 0;
        for (int j = drawing->count - 1; j > i + 2 && tail < most; j--) {
            const double cost = apart(drawing, i, j) + OVERRUN_COST * (head + tail);
            if (cost < least) {
                least = cost;
                first = i;
                last = j;
            }
            tail += apart(drawing, j, j - 1);
        }
        head += apart(drawing, i, i + 1);
    }
    Outline outline = {.points = NEW(OutlinePoint, last - first + 1)};
    for (int i = first; i <= last; i++) {
        outline.points[outline.count++].at = drawing->places[i];
        outline.length += apart(drawing, i, i < last ? i + 1 : first);
    }
    return outline;
}

/* Smooths away the steps that cells leave in a line. */
static void blur(Chain *chain, double grain)
{
    const double beads = grain / chain->spacing;
    const int passes = clamp_int(round_int(2 * beads * beads), 1, BLURS_MAX);
    for (int pass = 0; pass < passes; pass++) {
        Chain old = chain_copy(chain);
        for (int i = 0; i < chain->count; i++)
            chain->beads[i].at = vec_lerp(
                old.beads[i].at,
                vec_lerp(chain_bead(&old, i - 1)->at, chain_bead(&old, i + 1)->at, 0.5), 0.5);
        chain_free(&old);
    }
    chain_respace(chain);
}

/* Turns a chain so that its first bead has a straight for the grid, near where the drawing began.
 */
static void choose_start(Chain *chain)
{
    int best = 0;
    double least = DBL_MAX;
    for (int i = 0; i < chain->count; i++) {
        double cost = START_PULL * chain_along(chain, 0, i);
        for (int j = -GRID_BEADS; j <= RUN_BEADS; j++)
            cost += fabs(trig_turn(chain_leg(chain, i + j - 1), chain_leg(chain, i + j)));
        best = cost < least ? i : best;
        least = lesser(least, cost);
    }
    Chain old = chain_copy(chain);
    for (int i = 0; i < chain->count; i++)
        chain->beads[i] = *chain_bead(&old, best + i);
    chain_free(&old);
}

static bool is_sound(const Plan *plan)
{
    Track track;
    int line = 0;
    if (!layout_track(&track, plan, &line, &(Error){0}))
        return false;
    Faults *const faults = NEW(Faults, 1);
    inspect_ground(faults, &track, plan);
    for (int i = 0; i < plan->info.vehicle_count && faults->count == 0; i++)
        (void)inspect_vehicle(faults, &track, plan, plan->info.vehicles[i]);
    const bool sound = faults->count == 0;
    free(faults);
    track_free(&track);
    return sound;
}

static bool trace_road(Plan *plan, const Chain *chain, Vec shift)
{
    for (int i = 0; i < COUNT_OF(SLACKS); i++) {
        free(plan->points);
        trace_plan(plan, chain, SLACKS[i]);
        for (int j = 0; j < plan->point_count; j++) {
            const Vec at = vec_add(plan->points[j].at, vec_add(chain->beads[0].at, shift));
            things_put(plan, (Thing){THING_POINT, j},
                       SLACKS[i] > 1 ? (Vec){round(at.x), round(at.y)} : at);
        }
        if (is_sound(plan))
            return true;
    }
    return false;
}

static void set_width(const Chain *chain, double width)
{
    for (int i = 0; i < chain->count; i++)
        chain->beads[i].width = width;
}

static bool fit_road(Plan *plan, const Outline *outline, double scale, double grain)
{
    bool ok = false;
    for (int i = 0; i < COUNT_OF(EXTRA_WIDTHS) && !ok; i++) {
        Chain chain = chain_of_outline(outline, scale);
        blur(&chain, grain * scale);
        const double drawn = chain.count * chain.spacing;
        set_width(&chain, PLAN_FIRST_PEN.width + EXTRA_WIDTHS[i]);
        int line = 0;
        /* A road that has lost much of its length has lost a bend that was drawn. */
        if (relax_chain(&chain, &line) && chain.count * chain.spacing > 0.88 * drawn) {
            set_width(&chain, PLAN_FIRST_PEN.width);
            choose_start(&chain);
            ok = trace_road(plan, &chain, vec_scale(outline->points[0].at, 1 - scale));
        }
        chain_free(&chain);
    }
    return ok;
}

static void place_corners(Plan *plan, const Freehand *drawing, double scale)
{
    free(plan->points);
    plan->point_count = drawing->count - (apart(drawing, 0, drawing->count - 1) == 0);
    plan->points = NEW(PlanPoint, plan->point_count);
    for (int i = 0; i < plan->point_count; i++) {
        const Vec at = vec_lerp(drawing->places[0], drawing->places[i], scale);
        plan->points[i] = PLAN_FIRST_PEN;
        things_put(plan, (Thing){THING_POINT, i}, (Vec){round(at.x), round(at.y)});
    }
    for (int i = plan->point_count - 1; i >= 0; i--)
        edits_blunt(plan, i, 0);
    for (int i = 0; i < plan->point_count; i++)
        spots_moderate(plan, i);
}

/* Adds the finish line on the longest straight. False if none has room for the grid. */
static bool place_start(Plan *plan)
{
    Curve curve;
    int line = 0;
    const bool fits = curve_fit(&curve, plan, &line, &(Error){0});
    double longest = 0;
    Vec at = {0, 0};
    for (int i = 0; i < plan->point_count && fits; i++) {
        const Section *const section = &curve.sections[i];
        const double straight =
            section->leg - section->cut - curve.sections[(i + 1) % plan->point_count].cut;
        if (straight <= longest)
            continue;
        longest = straight;
        at = vec_along(plan->points[i].at, section->direction,
                       section->cut + greater(straight / 2, GRID_LENGTH));
    }
    free(curve.sections);
    Thing start;
    if (longest < GRID_LENGTH + RUN_LENGTH || !edits_add(plan, ADD_POINT, at, &start, &(Error){0}))
        return false;
    edits_start_at(plan, start.index, &(Track){0});
    return true;
}

/* The corners as they were given, or enlarged until they fit and leave a straight to start on. */
static bool take_corners(Plan *plan, const Freehand *drawing)
{
    for (int i = 0; i < COUNT_OF(SCALES); i++) {
        place_corners(plan, drawing, SCALES[i]);
        if (place_start(plan))
            return is_sound(plan);
    }
    return false;
}

bool freehand_road(Plan *plan, const Freehand *drawing, double grain, Error *error)
{
    if (drawing->count < 3)
        return FAIL(error, "a loop needs at least three corners");
    if (length_of(drawing) > LAP_MAX)
        return FAIL(error, "a loop that is drawn may be at most %.0f km long; zoom in",
                    LAP_MAX / 1000);
    if (!drawing->traced && take_corners(plan, drawing))
        return true;
    Outline outline = outline_of(drawing);
    const double least = greater(1, LAP_MIN / greater(outline.length, 1));
    bool ok = false;
    for (int i = 0; i < COUNT_OF(SCALES) && !ok; i++)
        ok = fit_road(plan, &outline, least * SCALES[i], drawing->traced ? grain : 0);
    outline_free(&outline);
    return ok || FAIL(error, "no road fits that line; draw a simpler loop, which crosses itself "
                             "squarely or not at all");
}
