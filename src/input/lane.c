#include "input/lane.h"

#include "base/scalar.h"

/* Metres that a press moves a vehicle on a straight, and into a bend of BEND_FULL degrees. */
static const double STRAIGHT_STEP = 3.5, BEND_STEP = 1.5;
static const double BEND_FULL = 50;
/* In multiples of the vehicle's response: how long a change lasts, the end of that in which it only
 * straightens, and for how long a vehicle that is already crossing the road would carry on. */
static const double CHANGE_RESPONSES = 2, STRAIGHTEN_RESPONSES = 0.6, CARRY_RESPONSES = 0.7;

/* In a drift: the metres that a press moves it in, and the seconds that each way lasts. */
static const double TIGHTEN_STEP = 2, TIGHTEN_TIME = 0.9, WIDEN_TIME = 0.18;
static const double HELD_LEAN = 3.5; /* metres in, for a key that may be held through the drift */
/* Steering that neither strains a drift nor ends it, and the most that does not end it. */
static const double ARC_SAFE = 0.65, ARC_WIDEST = 0.9;
static const double STRAIN_SAFE = 0.4;
static const double BEND_OVER = 5; /* degrees */

bool lane_is_changing(const Lane *lane, const Situation *situation, double now)
{
    return now < lane->until && lane->drift_side == situation->drift_side;
}

void lane_change(Lane *lane, int side, const Situation *situation, double now)
{
    const Across *const across = &situation->across;
    const double bend = clamp(side * across->bend / BEND_FULL, 0, 1);
    double from = side * across->lateral +
                  CARRY_RESPONSES * across->response * greater(0, side * across->crossing);
    /* On a straight two presses are two lanes. In a bend they only keep the turn going. */
    if (lane_is_changing(lane, situation, now))
        from = lerp(greater(from, side * lane->target), from, bend);
    else
        *lane =
            (Lane){.nose = across->nose, .path = across->path, .drift_side = situation->drift_side};
    if (situation->drift_side == 0) {
        lane->target = side * (from + lerp(STRAIGHT_STEP, BEND_STEP, bend));
        lane->until = now + CHANGE_RESPONSES * across->response;
    } else {
        lane->target = side * (from + TIGHTEN_STEP);
        lane->until = now + (side == situation->drift_side ? TIGHTEN_TIME : WIDEN_TIME);
    }
}

static double steer_to(const Across *across, double lateral)
{
    const double target = clamp(lateral, -across->room, across->room);
    return across->steer + (target - across->lateral) * across->steer_per_metre;
}

/* A drift straightens by itself, and steering against it could swing it over at the next tap. So a
 * key steers it only its own way. */
static double steer_drift(const Lane *lane, int side, const Situation *situation, bool changing)
{
    const Across *const across = &situation->across;
    if (side != situation->drift_side) {
        const bool bend_over = side * across->bend > -BEND_OVER;
        const double straighten = bend_over ? side * steer_to(across, across->lateral) : 0;
        return clamp(straighten, changing ? ARC_SAFE : 0, ARC_WIDEST);
    }
    const double target = changing ? lane->target : across->lateral + side * HELD_LEAN;
    return clamp(side * steer_to(across, target), 0,
                 situation->drift_strain < STRAIN_SAFE ? 1 : ARC_SAFE);
}

double lane_steer(const Lane *lane, int side, const Situation *situation, double now)
{
    const Across *const across = &situation->across;
    const bool changing = lane_is_changing(lane, situation, now);
    if (situation->drift_side != 0)
        return steer_drift(lane, side, situation, changing);
    if (!changing)
        return clamp(side * steer_to(across, across->lateral), 0, 1);
    const bool turned = side * wrap_signed(across->nose - lane->nose, 360) > 0 ||
                        side * wrap_signed(across->path - lane->path, 360) > 0;
    const bool straightening = lane->until - now < STRAIGHTEN_RESPONSES * across->response;
    const double target = straightening ? across->lateral : lane->target;
    return clamp(side * steer_to(across, target), turned ? -1 : 0, 1);
}
