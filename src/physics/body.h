/* The state of any vehicle, and the conditions it moves in. */
#ifndef HAIRPIN_PHYSICS_BODY_H
#define HAIRPIN_PHYSICS_BODY_H

#include <stdbool.h>

#include "base/vec3.h"
#include "physics/friction.h"
#include "physics/surface.h"
#include "physics/torus.h"

typedef enum { TUNING_SPORT, TUNING_CLASSIC, TUNING_COUNT } Tuning;

enum { SPORT_STEPS_PER_SECOND = 60, CLASSIC_STEPS_PER_SECOND = 24 };
#define SPORT_DT (1.0 / SPORT_STEPS_PER_SECOND)

/* Every vehicle's size in the sport tuning, in metres. */
#define BODY_LENGTH 7.5
#define BODY_WIDTH 4.4

/* The extra state of a plane. The rest of its Body is its projection on the map. */
typedef struct {
    double height; /* of its wheels above the ground */
    Vec3 nose, up;
    double speed; /* along the nose */
    double sink;  /* the speed at which it falls for lack of lift */
    bool landed;
} Flight;

enum { DRIFT_STAGES = 3 };

/* A drift, and the charge and boost that come of it. Zeroed, a vehicle has none of them. */
typedef struct {
    int side;      /* 1 in a drift to the right, -1 to the left, or else 0 */
    double arc;    /* the steering, smoothed: 1 is tightest, and near -1 the drift ends */
    double yaw;    /* degrees by which the nose points past the heading; only the picture uses it */
    double turned; /* degrees since the drift began */
    double strain; /* from holding the tightest arc; at 1 the vehicle spins */
    double charge; /* 0..DRIFT_STAGES; whole stages can be spent */
    int boost_steps, spin_steps; /* how many are left */
    int armed_steps;             /* left in which a tap of drift waits for steering */
    int steered_steps; /* left in which steering waits for a tap of drift; negative for left */
    bool drift_down, boost_down; /* in the step before */
} Drift;

/* Where a vehicle on wheels is in the third dimension, in metres. Zeroed, it is on flat ground. */
typedef struct {
    double height;
    double ground; /* the height of what is under it */
    double climb;  /* m/s */
    bool airborne;
} Elevation;

typedef struct {
    Vec position;
    Vec velocity;   /* sport: m/s; classic: units a step, but m/s for power */
    double heading; /* degrees clockwise from +x, in 0..360 */
    double slide;   /* the sideways speed that the tyres could not hold, in m/s */
    bool flame;
    Drift drift;
    Elevation elevation;
    Flight air;
} Body;

/* The road ahead of a vehicle, which a drift leans toward and is charged by. */
typedef struct {
    bool known;
    double follow; /* the curvature, in 1/m, that would keep it along the road; right is positive */
    double bend_left, bend_right; /* the road's sharpest curvature each way near it; both >= 0 */
} RoadAhead;

typedef struct {
    Tuning tuning;
    Friction friction;
    Torus world;
    Surface surface;
    double draft; /* 0 in clean air, 1 right behind another vehicle */
    RoadAhead road;
} Conditions;

const char *body_tuning_name(int tuning);
int body_steps_per_second(Tuning tuning);

/* The conditions of free drive and `sim`: an open world with no track. */
Conditions body_open_world(Tuning tuning, Friction friction);

/* At rest in the middle of the world, heading along +x. */
Body body_at_centre(Torus world);

static inline double body_speed(const Body *body)
{
    return vec_length(body->velocity);
}

/* A plane has only the first of these heights, and any other vehicle only the second. */
static inline double body_height(const Body *body)
{
    return body->air.height + body->elevation.height;
}

/* The way that its nose points, which in a drift or a spin is not its heading. */
static inline double body_facing(const Body *body)
{
    return wrap_period(body->heading + body->drift.yaw, 360);
}

/* Moves by the velocity for `time`, and wraps. */
void body_move(Body *body, Torus world, double time);

/* Ends a step of the sport tuning: applies the surface's drag and push and the slipstream, and
 * moves the body. */
void body_finish_step(Body *body, Vec nose, const SurfaceTraits *surface,
                      const Conditions *conditions);

#endif
