#include "workshop/import/fit.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"
#include "track/layout.h"
#include "workshop/import/relax.h"
#include "workshop/nearby.h"

/* The game's cars are twice as wide as real ones and half as fast. So a real circuit gets a wider
 * road, and is shrunk toward a lap that takes about as long as the real one. */
static const double WIDTH_USUAL = 15, WIDTH_MIN = 13, WIDTH_MAX = 40, WIDTH_SPREAD = 1.25;
static const double LAP_WANTED = 2400, SHRINK_MAX = 0.5;
static const double MODEL_WIDTH = 6; /* a narrower road is a model car's */
/* Metres of lap for each degree of turning, if no widths are given. */
static const double METRES_A_DEGREE = 1.5;
static const double LAP_MAX = 0.99 * LAYOUT_LENGTH_MAX;

/* Thresholds for how far the road is moved, in metres: a move that goes unnoticed, the saving that
 * justifies a larger scale, and a move that makes it another circuit. */
static const double MOVE_UNSEEN = 4.5, MOVE_FOR_A_STEP = 1, MOVE_MAX = 60;
static const double MOVE_SHARE_MAX = 0.04; /* of the lap */
static const double SAME_ROAD = 1.5, GRAZING_SINE = 0.17;
enum { STEPS_MAX = 12, STEPS_IN_VAIN = 3, FAILURES_MAX = 5 };
enum { SAME_ROAD_BEADS = 30, GRAZES_MAX = 3, TURNING_SAMPLES = 100, WIDTH_BLURS = 24, SEARCH = 48 };

static double mean_width(const Outline *outline)
{
    double total = 0;
    int count = 0;
    for (int i = 0; i < outline->count; i++) {
        total += outline->points[i].width;
        count += outline->points[i].width > 0;
    }
    return count > 0 ? total / count : 0;
}

/* The sum of a lap's turns in degrees, measured coarsely so that noise does not count. */
static double total_turning(const Outline *outline)
{
    Chain chain = chain_of_outline(outline, TURNING_SAMPLES * CHAIN_SPACING / outline->length);
    double total = 0;
    for (int i = 0; i < chain.count; i++)
        total += fabs(trig_turn(chain_leg(&chain, i - 1), chain_leg(&chain, i)));
    chain_free(&chain);
    return total;
}

/* The first of a series of round numbers that is not below a scale. */
static double round_scale(double scale)
{
    static const double series[] = {0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.2, 1.4, 1.6, 2, 2.5, 3, 3.5, 4};
    double decade = 1;
    for (int i = 0;; i++) {
        if (i == COUNT_OF(series)) {
            i = 0;
            decade *= 10;
        }
        if (series[i] * decade >= scale * 0.999)
            return series[i] * decade;
    }
}

static double first_scale(const Outline *outline, double source_width)
{
    const double wanted = LAP_WANTED / outline->length;
    if (wanted < 1)
        return round_scale(greater(wanted, SHRINK_MAX));
    double scale = 2 * LAYOUT_LENGTH_MIN / outline->length;
    if (source_width <= 0)
        scale = greater(scale, METRES_A_DEGREE * total_turning(outline) / outline->length);
    else if (source_width < MODEL_WIDTH)
        scale = greater(scale, WIDTH_USUAL / source_width);
    return round_scale(clamp(scale, 1, wanted));
}

/* Sets the road's widths. It keeps the source's wide and narrow places, within limits and
 * smoothed. */
static void set_widths(const Fit *fit, double wished)
{
    const Chain *const chain = &fit->chain;
    const double usual = clamp(fit->source_width * lesser(fit->scale, 1), WIDTH_USUAL, WIDTH_MAX);
    for (int i = 0; i < chain->count; i++) {
        double *const width = &chain->beads[i].width;
        const double share = *width > 0 ? lesser(*width / fit->source_width, WIDTH_SPREAD) : 1;
        *width = wished > 0 ? wished : clamp(usual * share, WIDTH_MIN, WIDTH_MAX);
    }
    for (int pass = 0; pass < WIDTH_BLURS && wished <= 0 && fit->source_width > 0; pass++)
        for (int i = 0; i < chain->count; i++)
            chain->beads[i].width =
                (chain_bead(chain, i - 1)->width + chain_bead(chain, i + 1)->width) / 2;
}

/* A bead where the line runs along itself, as a log of two laps does, or -1. */
static int find_doubled(const Chain *chain, const Nearby *nearby)
{
    for (int i = 0, grazes = 0; i < nearby->crossing_count; i++)
        if (nearby->crossings[i].sine < GRAZING_SINE && ++grazes > GRAZES_MAX)
            return nearby->crossings[i].b;
    int first = 0;
    int last = -SAME_ROAD_BEADS;
    for (size_t i = 0; i < nearby->count; i++) {
        const NearPair pair = nearby->pairs[i];
        if (chain_off_chord(chain, pair.a, pair.a + 1, chain->beads[pair.b].at) > SAME_ROAD)
            continue;
        first = pair.b - last > 2 ? pair.b : first;
        last = pair.b;
        if (last - first > SAME_ROAD_BEADS)
            return first;
    }
    return -1;
}

static bool check_single_lap(const Outline *outline, double scale, int *line, Error *error)
{
    Fit fit = {.chain = chain_of_outline(outline, scale)};
    set_widths(&fit, WIDTH_MIN);
    Nearby nearby = {0};
    const bool listed = nearby_find(&nearby, &fit.chain, 0, 0);
    const int doubled = find_doubled(&fit.chain, &nearby);
    *line = doubled >= 0 ? fit.chain.beads[doubled].line : 0;
    nearby_free(&nearby);
    chain_free(&fit.chain);
    if (doubled >= 0)
        return FAIL(error, "the line goes over the same road twice here; give one lap of it");
    return listed || FAIL(error, "the line crosses itself too often; are its points in order?");
}

/* Measures how far the road has been moved from its source. Both chains start at the same place, so
 * each bead's match is near the previous bead's. */
static void measure_move(Fit *fit, const Chain *source)
{
    int match = 0;
    for (int i = 0; i < source->count; i++) {
        const Vec at = source->beads[i].at;
        const int guess = match + 1;
        double nearest = DBL_MAX;
        for (int j = 0; j <= 2 * SEARCH && nearest > 1; j++) {
            const int bead = guess + (j % 2 ? -(j + 1) / 2 : j / 2);
            const double distance = chain_off_chord(&fit->chain, bead, bead + 1, at);
            match = distance < nearest ? bead : match;
            nearest = lesser(nearest, distance);
        }
        if (nearest > fit->moved) {
            fit->moved = nearest;
            fit->moved_line = source->beads[i].line;
        }
    }
}

static bool fit_at(Fit *fit, const Outline *outline, double width, int *line)
{
    fit->chain = chain_of_outline(outline, fit->scale);
    Chain source = chain_copy(&fit->chain);
    set_widths(fit, width);
    relax_noise(&fit->chain);
    bool ok = relax_chain(&fit->chain, line);
    if (ok) {
        measure_move(fit, &source);
        *line = fit->moved_line;
        ok = fit->moved <= lesser(MOVE_MAX, source.count * source.spacing * MOVE_SHARE_MAX);
    }
    chain_free(&source);
    if (!ok)
        chain_free(&fit->chain);
    return ok;
}

/* Tries larger and larger scales for as long as they keep the shape better. */
static void search(Fit *best, const Outline *outline, ImportWish wish, int *line)
{
    double scale = best->scale;
    double least = DBL_MAX;
    int patience = FAILURES_MAX;
    for (int step = 0; step < STEPS_MAX && patience-- > 0; step++) {
        Fit fit = {.scale = scale, .source_width = best->source_width};
        if (fit_at(&fit, outline, wish.width, line) && fit.moved + step * MOVE_FOR_A_STEP < least) {
            least = fit.moved + step * MOVE_FOR_A_STEP;
            patience = fit.moved > MOVE_UNSEEN ? STEPS_IN_VAIN : 0;
            chain_free(&best->chain);
            *best = fit;
        } else {
            chain_free(&fit.chain);
        }
        scale = round_scale(scale * (best->chain.count > 0 ? 1.05 : 1.3));
        if (wish.scale > 0 || scale * outline->length > LAP_MAX)
            break;
    }
}

static bool check_length(const Outline *outline, double scale, Error *error)
{
    const double lap = outline->length * (scale > 0 ? scale : 1);
    if (lap > LAYOUT_LENGTH_MAX || (scale > 0 && lap < LAYOUT_LENGTH_MIN))
        return FAIL(
            error, "the lap %s %.0f m long; it must be from %d to %d m, so give %s --scale%s",
            scale > 0 ? "would be" : "is", lap, LAYOUT_LENGTH_MIN, LAYOUT_LENGTH_MAX,
            scale > 0 ? "another" : "a",
            outline->in_degrees || outline->has_units ? "" : ", or --units if it is not in metres");
    return true;
}

bool fit_outline(Fit *fit, const Outline *outline, ImportWish wish, int *line, Error *error)
{
    *line = 0;
    *fit = (Fit){.source_width = mean_width(outline)};
    if (!check_length(outline, wish.scale, error))
        return false;
    if (fit->source_width > outline->length / 8)
        return FAIL(error,
                    "a lap of %.0f m cannot be %.0f m wide; name the columns in a header, such as "
                    "x,y,width",
                    outline->length, fit->source_width);
    const double natural = first_scale(outline, fit->source_width);
    fit->scale = wish.scale > 0 ? wish.scale : natural;
    if (!check_single_lap(outline, outline->length > LAP_MAX ? fit->scale : natural, line, error))
        return false;
    search(fit, outline, wish, line);
    if (fit->chain.count == 0)
        return FAIL(error, "the road cannot be made to fit here and keep its shape; try a larger "
                           "--scale or a smaller --width");
    Nearby nearby = {0};
    (void)nearby_find(&nearby, &fit->chain, 0, 0);
    fit->crossings = nearby.crossing_count;
    nearby_free(&nearby);
    return true;
}
