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

typedef struct {
    Vec position;
    Vec velocity;   /* sport: m/s; classic: units a step, but m/s for power */
    double heading; /* degrees clockwise from +x, in 0..360 */
    double slide;   /* the sideways speed that the tyres could not hold, in m/s */
    bool flame;
    Flight air;
} Body;

typedef struct {
    Tuning tuning;
    Friction friction;
    Torus world;
    Surface surface;
    double draft; /* 0 in clean air, 1 right behind another vehicle */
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

/* Moves by the velocity for `time`, and wraps. */
void body_move(Body *body, Torus world, double time);

/* Ends a step of the sport tuning: applies the surface's drag and push and the slipstream, and
 * moves the body. */
void body_finish_step(Body *body, Vec nose, const Conditions *conditions);

#endif
