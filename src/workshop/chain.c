#include "workshop/chain.h"

#include <stdlib.h>

#include "base/memory.h"

static const double LEG_MIN = 2; /* closer points hold more noise than shape */
static const double FINE_STEP =
    2; /* metres between the points of the fine line along which beads are spaced */
static const double ROUNDING = 1; /* how far inside a kink the road may pass */
enum { BEADS_MIN = 8 };

typedef struct {
    Chain chain;
    size_t capacity;
} ChainBuilder;

static int beads_for(double length)
{
    return greater_int(BEADS_MIN, round_int(length / CHAIN_SPACING));
}

Chain chain_of_curve(const Curve *curve)
{
    const Plan *const plan = curve->plan;
    const int count = beads_for(curve->length);
    const Chain chain = {NEW(Bead, count), count, curve->length / count, plan->info.world};
    int section = 0;
    double offset = 0;
    for (int i = 0; i < count; i++) {
        while (section + 1 < plan->point_count && offset >= curve->sections[section].length)
            offset -= curve->sections[section++].length;
        const double share = offset / curve->sections[section].length;
        chain.beads[i] =
            (Bead){torus_wrap(chain.world, curve_sample(curve, section, offset).at),
                   lerp(plan->points[section].width,
                        plan->points[(section + 1) % plan->point_count].width, smoothstep(share)),
                   plan->points[curve_corner_near(curve, section, offset)].line};
        offset += chain.spacing;
    }
    return chain;
}

static void append(ChainBuilder *builder, Bead bead)
{
    Chain *const chain = &builder->chain;
    chain->beads =
        memory_reserve(chain->beads, (size_t)chain->count + 1, &builder->capacity, sizeof bead);
    chain->beads[chain->count++] = bead;
}

static Chain thin_out(const Outline *outline, double scale)
{
    ChainBuilder builder = {0};
    Vec last = {0, 0};
    for (int i = 0; i == 0 || i < outline->count; i++) {
        Bead bead = outline->points[i];
        bead.at = vec_scale(bead.at, scale);
        if (i == 0 || vec_distance(bead.at, last) >= LEG_MIN) {
            append(&builder, bead);
            last = bead.at;
        }
    }
    return builder.chain;
}

/* How much of each leg the rounding of a corner takes. */
static double cut_at(const Chain *corners, int index)
{
    const Vec in = chain_leg(corners, index - 1);
    const Vec out = chain_leg(corners, index);
    const double bend = vec_distance(vec_unit(out), vec_unit(in));
    return lesser(lesser(vec_length(in), vec_length(out)) / 2, 4 * ROUNDING / greater(bend, 1e-9));
}

/* A place on the parabola that rounds a corner, from 0 where it starts to 1 where it ends. */
static Vec round_corner(const Chain *corners, int index, double cut, double share)
{
    const Vec before =
        vec_along(chain_bead(corners, index)->at, vec_unit(chain_leg(corners, index - 1)),
                  -cut * (1 - share) * (1 - share));
    return vec_along(before, vec_unit(chain_leg(corners, index)), cut * share * share);
}

static void follow_leg(ChainBuilder *builder, const Chain *corners, int index)
{
    const Bead *const from = chain_bead(corners, index);
    const Bead *const to = chain_bead(corners, index + 1);
    const double length = vec_length(chain_leg(corners, index));
    const double first_cut = cut_at(corners, index);
    const double last_cut = cut_at(corners, index + 1);
    const int steps = 1 + floor_int(length / FINE_STEP);
    append(builder, (Bead){round_corner(corners, index, first_cut, 0.5), from->width, from->line});
    for (int i = 1; i < steps; i++) {
        const double share = (double)i / steps;
        const double along = share * length;
        Vec at = vec_lerp(from->at, to->at, share);
        if (along < first_cut)
            at = round_corner(corners, index, first_cut, (1 + along / first_cut) / 2);
        else if (length - along < last_cut)
            at = round_corner(corners, index + 1, last_cut, (1 - (length - along) / last_cut) / 2);
        append(builder,
               (Bead){at, lerp(from->width, to->width, share), (share < 0.5 ? from : to)->line});
    }
}

Chain chain_of_outline(const Outline *outline, double scale)
{
    Chain corners = thin_out(outline, scale);
    ChainBuilder builder = {0};
    for (int i = 0; i == 0 || i < corners.count; i++)
        follow_leg(&builder, &corners, i);
    chain_free(&corners);
    chain_respace(&builder.chain);
    return builder.chain;
}

/* Interpolates between two beads on a cubic, since following the chord would shrink every bend a
 * little each time. */
static Bead between(const Chain *chain, int index, double share)
{
    const Bead *const from = chain_bead(chain, index);
    const Bead *const to = chain_bead(chain, index + 1);
    const Vec leg = chain_leg(chain, index);
    const double length = vec_length(leg);
    const Vec leaving = vec_scale(vec_unit(vec_add(chain_leg(chain, index - 1), leg)), length);
    const Vec arriving = vec_scale(vec_unit(vec_add(leg, chain_leg(chain, index + 1))), length);
    const Vec bow = vec_lerp(vec_sub(leaving, leg), vec_sub(leg, arriving), share);
    return (Bead){vec_along(vec_along(from->at, leg, share), bow, share * (1 - share)),
                  lerp(from->width, to->width, share), (share < 0.5 ? from : to)->line};
}

void chain_respace(Chain *chain)
{
    double length = 0;
    for (int i = 0; i < chain->count; i++)
        length += vec_length(chain_leg(chain, i));
    const int count = beads_for(length);
    const Chain even = {NEW(Bead, count), count, length / count, chain->world};
    int index = 0;
    double leg = vec_length(chain_leg(chain, 0));
    double offset = 0;
    for (int i = 0; i < count; i++) {
        while (index + 1 < chain->count && offset >= leg) {
            offset -= leg;
            leg = vec_length(chain_leg(chain, ++index));
        }
        even.beads[i] = between(chain, index, leg > 0 ? offset / leg : 0);
        offset += even.spacing;
    }
    chain_free(chain);
    *chain = even;
}

double chain_off_chord(const Chain *chain, int from, int to, Vec at)
{
    const Vec start = chain_bead(chain, from)->at;
    const Vec chord = vec_sub(chain_bead(chain, to)->at, start);
    const Vec offset = vec_sub(at, start);
    const double share =
        clamp(vec_dot(offset, chord) / greater(vec_dot(chord, chord), 1e-12), 0, 1);
    return vec_length(vec_along(offset, chord, -share));
}

Chain chain_copy(const Chain *chain)
{
    Chain copy = *chain;
    copy.beads = memory_copy(chain->beads, (size_t)chain->count * sizeof(Bead));
    return copy;
}

void chain_free(Chain *chain)
{
    free(chain->beads);
    *chain = (Chain){0};
}
