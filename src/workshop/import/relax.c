#include "workshop/import/relax.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/nearby.h"

/* Each correction overshoots by this many metres, or it would approach its goal and never reach
 * it. */
static const double RADIUS_SPARE = 0.8, GAP_SPARE = 1;
static const double PAIR_SLACK = 4; /* how much closer two beads may come within a round */
static const double UNEVEN = 0.12;
static const double WEDGE_REACH = 6;     /* in road widths */
static const double WEDGE_OPENING = 0.5; /* between legs that are 29 degrees apart */
static const double CROSSING_SINE_MIN = 0.25;
enum { ROUNDS_MAX = 60, SWEEPS = 6, BENDS_TO_A_SWEEP = 3, NOISE_SWEEPS = 12, BLUR = 3 };

/* How far a bead is to the right of the chord between two others, and the way to the right. */
static double bow_at(const Chain *chain, int index, int stride, Vec *right)
{
    const Vec before = chain_bead(chain, index - stride)->at;
    *right = vec_right(vec_unit(vec_sub(chain_bead(chain, index + stride)->at, before)));
    return vec_dot(*right, vec_sub(chain_bead(chain, index)->at, before));
}

/* Smooths noise, which shows as a bead that bows the opposite way from both its neighbours. A real
 * bend bows one way for several beads. */
static void flatten_zigzag(const Chain *chain, int stride, double bows[], Vec rights[])
{
    for (int i = 0; i < chain->count; i++)
        bows[i] = bow_at(chain, i, stride, &rights[i]);
    for (int i = 0; i < chain->count; i++) {
        const double sign = bows[i] < 0 ? -1 : 1;
        double against[2] = {0, 0};
        for (int step = 1; step <= stride + 1; step++) {
            against[0] = greater(against[0], -sign * bows[modulo(i - step, chain->count)]);
            against[1] = greater(against[1], -sign * bows[modulo(i + step, chain->count)]);
        }
        const double noise = lesser(fabs(bows[i]), 2 * lesser(against[0], against[1]));
        chain->beads[i].at = vec_along(chain->beads[i].at, rights[i], -sign * noise / 2);
    }
}

void relax_noise(Chain *chain)
{
    double *const bows = NEW(double, chain->count);
    Vec *const rights = NEW(Vec, chain->count);
    for (int sweep = 0; sweep < NOISE_SWEEPS; sweep++)
        flatten_zigzag(chain, 1 + (sweep % 3 == 1), bows, rights);
    free(bows);
    free(rights);
}

/* Whether the bend at a bead is too tight for the road, as a track file would round it. */
static bool is_tight(const Chain *chain, int index, double inner_radius)
{
    const Vec in = chain_leg(chain, index - 1);
    const Vec out = chain_leg(chain, index);
    const double in_length = vec_length(in);
    const double out_length = vec_length(out);
    const double radius = chain->beads[index].width / 2 + inner_radius;
    return lesser(in_length, out_length) / 2 * (in_length * out_length + vec_dot(in, out)) <=
           radius * fabs(vec_cross(in, out));
}

/* A bead only ever moves to the inside of its bend, so that nothing bulges. */
static void open_corners(const Chain *chain)
{
    for (int i = 0; i < chain->count; i++) {
        if (!is_tight(chain, i, RELAX_INNER_RADIUS + RADIUS_SPARE))
            continue;
        const Vec before = chain_bead(chain, i - 1)->at;
        const Vec chord = vec_sub(chain_bead(chain, i + 1)->at, before);
        const double radius = chain->beads[i].width / 2 + RELAX_INNER_RADIUS + RADIUS_SPARE;
        const double most = vec_dot(chord, chord) / (8 * radius);
        Vec right;
        const double bow = bow_at(chain, i, 1, &right);
        chain->beads[i].at =
            vec_along(vec_along(before, chord, 0.5), right, clamp(bow, -most, most));
    }
}

static void keep_stronger(Vec *push, Vec other)
{
    if (vec_dot(other, other) > vec_dot(*push, *push))
        *push = other;
}

static void blur(const Vec from[], Vec to[], int count)
{
    for (int i = 0; i < count; i++) {
        Vec sum = {0, 0};
        for (int j = -BLUR; j <= BLUR; j++)
            sum = vec_add(sum, from[modulo(i + j, count)]);
        to[i] = vec_scale(sum, 1.0 / (2 * BLUR + 1));
    }
}

/* Whether two close beads are on the two legs of a sharp corner. Rounding the corner will separate
 * them, while pushing them apart would make a bulb. */
static bool is_wedge(const Chain *chain, NearPair pair, Vec apart)
{
    if (chain_along(chain, pair.a, pair.b) > WEDGE_REACH * chain->beads[pair.a].width)
        return false;
    const Vec ways =
        vec_add(vec_unit(chain_leg(chain, pair.a)), vec_unit(chain_leg(chain, pair.b)));
    const bool over_start = pair.b - pair.a > chain->count / 2;
    return (over_start ? -1 : 1) * vec_dot(ways, vec_unit(apart)) > WEDGE_OPENING;
}

/* Pushes roads that are too close apart. The push is spread along each road, which then swings
 * aside instead of being dented. */
static void part_roads(const Chain *chain, const Nearby *nearby, Vec pushes[], Vec blurred[])
{
    bool any = false;
    memset(pushes, 0, (size_t)chain->count * sizeof *pushes);
    for (size_t i = 0; i < nearby->count; i++) {
        const NearPair pair = nearby->pairs[i];
        const Bead *const a = &chain->beads[pair.a];
        const Bead *const b = &chain->beads[pair.b];
        const Vec apart = vec_sub(b->at, a->at);
        const double lack = (a->width + b->width) / 2 + RELAX_GAP + GAP_SPARE - vec_length(apart);
        if (lack <= 0 || is_wedge(chain, pair, apart))
            continue;
        const Vec push = vec_scale(vec_unit(apart), lesser(lack, PAIR_SLACK) / 2);
        keep_stronger(&pushes[pair.b], push);
        keep_stronger(&pushes[pair.a], vec_scale(push, -1));
        any = true;
    }
    if (!any)
        return;
    blur(pushes, blurred, chain->count);
    blur(blurred, pushes, chain->count);
    for (int i = 0; i < chain->count; i++)
        chain->beads[i].at = vec_add(chain->beads[i].at, pushes[i]);
}

/* A bead at which the road cannot be built yet, or -1. */
static int find_fault(const Chain *chain, const Nearby *nearby)
{
    for (size_t i = 0; i < nearby->count; i++)
        if (nearby->pairs[i].gap < RELAX_GAP)
            return nearby->pairs[i].b;
    for (int i = 0; i < nearby->crossing_count; i++)
        if (nearby->crossings[i].sine < CROSSING_SINE_MIN)
            return nearby->crossings[i].b;
    for (int i = 0; i < chain->count; i++)
        if (is_tight(chain, i, RELAX_INNER_RADIUS))
            return i;
    return -1;
}

static bool is_uneven(const Chain *chain)
{
    for (int i = 0; i < chain->count; i++)
        if (fabs(vec_length(chain_leg(chain, i)) - chain->spacing) > UNEVEN * chain->spacing)
            return true;
    return false;
}

static void relax_round(Chain *chain, const Nearby *nearby)
{
    Vec *const pushes = NEW(Vec, 2 * chain->count);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        part_roads(chain, nearby, pushes, pushes + chain->count);
        for (int i = 0; i < BENDS_TO_A_SWEEP; i++)
            open_corners(chain);
    }
    free(pushes);
    if (is_uneven(chain)) {
        chain_respace(chain);
        open_corners(chain);
    }
}

bool relax_chain(Chain *chain, int *line)
{
    Nearby nearby = {0};
    const int count_max = 2 * chain->count;
    int fault = 0;
    for (int round = 0; round < ROUNDS_MAX && chain->count < count_max; round++) {
        const bool listed = nearby_find(&nearby, chain, RELAX_GAP, PAIR_SLACK);
        fault = greater_int(find_fault(chain, &nearby), listed ? -1 : 0);
        if (fault < 0)
            break;
        *line = chain->beads[fault].line;
        if (!listed)
            break;
        relax_round(chain, &nearby);
    }
    nearby_free(&nearby);
    return fault < 0;
}
