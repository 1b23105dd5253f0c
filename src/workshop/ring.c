#include "workshop/ring.h"

#include <stdlib.h>

#include "base/memory.h"

static const double LEG_MIN = 2;   /* closer points hold more noise than shape */
static const double FINE_STEP = 2; /* of the chain that the beads are spaced along */
static const double ROUNDING = 1;  /* how far inside a kink the road may pass */
enum { BEADS_MIN = 8 };

typedef struct {
    Ring ring;
    size_t capacity;
} Chain;

static int beads_for(double length)
{
    return greater_int(BEADS_MIN, round_int(length / RING_SPACING));
}

Ring ring_of_curve(const Curve *curve)
{
    const Plan *const plan = curve->plan;
    const int count = beads_for(curve->length);
    const Ring ring = {NEW(Bead, count), count, curve->length / count, plan->info.world};
    int section = 0;
    double offset = 0;
    for (int i = 0; i < count; i++) {
        while (section + 1 < plan->point_count && offset >= curve->sections[section].length)
            offset -= curve->sections[section++].length;
        const double share = offset / curve->sections[section].length;
        ring.beads[i] = (Bead){torus_wrap(ring.world, curve_sample(curve, section, offset).at),
                               lerp(plan->points[section].width,
                                    plan->points[(section + 1) % plan->point_count].width,
                                    share * share * (3 - 2 * share)),
                               plan->points[curve_corner_near(curve, section, offset)].line};
        offset += ring.spacing;
    }
    return ring;
}

static void append(Chain *chain, Bead bead)
{
    Ring *const ring = &chain->ring;
    ring->beads =
        memory_reserve(ring->beads, (size_t)ring->count + 1, &chain->capacity, sizeof bead);
    ring->beads[ring->count++] = bead;
}

static Ring thin_out(const Outline *outline, double scale)
{
    Chain chain = {0};
    Vec last = {0, 0};
    for (int i = 0; i == 0 || i < outline->count; i++) {
        Bead bead = outline->points[i];
        bead.at = vec_scale(bead.at, scale);
        if (i == 0 || vec_length(vec_sub(bead.at, last)) >= LEG_MIN) {
            append(&chain, bead);
            last = bead.at;
        }
    }
    return chain.ring;
}

/* How much of each leg the rounding of a corner takes. */
static double cut_at(const Ring *corners, int index)
{
    const Vec in = ring_leg(corners, index - 1);
    const Vec out = ring_leg(corners, index);
    const double bend = vec_length(vec_sub(vec_unit(out), vec_unit(in)));
    return lesser(lesser(vec_length(in), vec_length(out)) / 2, 4 * ROUNDING / greater(bend, 1e-9));
}

/* A place on the parabola that rounds a corner, from 0 where it starts to 1 where it ends. */
static Vec round_corner(const Ring *corners, int index, double cut, double share)
{
    const Vec before =
        vec_along(ring_bead(corners, index)->at, vec_unit(ring_leg(corners, index - 1)),
                  -cut * (1 - share) * (1 - share));
    return vec_along(before, vec_unit(ring_leg(corners, index)), cut * share * share);
}

static void follow_leg(Chain *chain, const Ring *corners, int index)
{
    const Bead *const from = ring_bead(corners, index);
    const Bead *const to = ring_bead(corners, index + 1);
    const double length = vec_length(ring_leg(corners, index));
    const double first_cut = cut_at(corners, index);
    const double last_cut = cut_at(corners, index + 1);
    const int steps = 1 + floor_int(length / FINE_STEP);
    append(chain, (Bead){round_corner(corners, index, first_cut, 0.5), from->width, from->line});
    for (int i = 1; i < steps; i++) {
        const double share = (double)i / steps;
        const double along = share * length;
        Vec at = vec_lerp(from->at, to->at, share);
        if (along < first_cut)
            at = round_corner(corners, index, first_cut, (1 + along / first_cut) / 2);
        else if (length - along < last_cut)
            at = round_corner(corners, index + 1, last_cut, (1 - (length - along) / last_cut) / 2);
        append(chain,
               (Bead){at, lerp(from->width, to->width, share), (share < 0.5 ? from : to)->line});
    }
}

Ring ring_of_outline(const Outline *outline, double scale)
{
    Ring corners = thin_out(outline, scale);
    Chain chain = {0};
    for (int i = 0; i == 0 || i < corners.count; i++)
        follow_leg(&chain, &corners, i);
    ring_free(&corners);
    ring_respace(&chain.ring);
    return chain.ring;
}

/* On a cubic, since going along the chords would shrink every bend a little each time. */
static Bead between(const Ring *ring, int index, double share)
{
    const Bead *const from = ring_bead(ring, index);
    const Bead *const to = ring_bead(ring, index + 1);
    const Vec leg = ring_leg(ring, index);
    const double length = vec_length(leg);
    const Vec leaving = vec_scale(vec_unit(vec_add(ring_leg(ring, index - 1), leg)), length);
    const Vec arriving = vec_scale(vec_unit(vec_add(leg, ring_leg(ring, index + 1))), length);
    const Vec bow = vec_lerp(vec_sub(leaving, leg), vec_sub(leg, arriving), share);
    return (Bead){vec_along(vec_along(from->at, leg, share), bow, share * (1 - share)),
                  lerp(from->width, to->width, share), (share < 0.5 ? from : to)->line};
}

void ring_respace(Ring *ring)
{
    double length = 0;
    for (int i = 0; i < ring->count; i++)
        length += vec_length(ring_leg(ring, i));
    const int count = beads_for(length);
    const Ring even = {NEW(Bead, count), count, length / count, ring->world};
    int index = 0;
    double leg = vec_length(ring_leg(ring, 0));
    double offset = 0;
    for (int i = 0; i < count; i++) {
        while (index + 1 < ring->count && offset >= leg) {
            offset -= leg;
            leg = vec_length(ring_leg(ring, ++index));
        }
        even.beads[i] = between(ring, index, leg > 0 ? offset / leg : 0);
        offset += even.spacing;
    }
    ring_free(ring);
    *ring = even;
}

double ring_off_chord(const Ring *ring, int from, int to, Vec at)
{
    const Vec start = ring_bead(ring, from)->at;
    const Vec chord = vec_sub(ring_bead(ring, to)->at, start);
    const Vec offset = vec_sub(at, start);
    const double share =
        clamp(vec_dot(offset, chord) / greater(vec_dot(chord, chord), 1e-12), 0, 1);
    return vec_length(vec_along(offset, chord, -share));
}

Ring ring_copy(const Ring *ring)
{
    Ring copy = *ring;
    copy.beads = memory_copy(ring->beads, (size_t)ring->count * sizeof(Bead));
    return copy;
}

void ring_free(Ring *ring)
{
    free(ring->beads);
    *ring = (Ring){0};
}
