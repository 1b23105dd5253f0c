/* The table of vehicles. Each lives in a file of its own. */
#ifndef HAIRPIN_PHYSICS_VEHICLE_H
#define HAIRPIN_PHYSICS_VEHICLE_H

#include "physics/body.h"
#include "physics/controls.h"

typedef void VehicleStep(Body *body, Controls controls, const Conditions *conditions);

/* How a vehicle is drawn. */
typedef enum {
    SHAPE_COUPE,
    SHAPE_DART,
    SHAPE_DISC,
    SHAPE_SINGLE_SEATER,
    SHAPE_KART,
    SHAPE_HATCHBACK,
    SHAPE_FORMULA,
    SHAPE_VAN, /* traffic, which nobody drives */
    SHAPE_COUNT
} Shape;

/* What a bot needs to know of a vehicle, in the sport tuning on asphalt. */
typedef struct {
    double top_speed;       /* m/s */
    double cornering;       /* m/s^2 sideways */
    double braking;         /* m/s^2, typical at racing speed */
    double turn_at_rest;    /* degrees a second at full steer */
    double turn_half_speed; /* the speed that halves turn_at_rest; 0 if none does */
    double thrust;          /* m/s^2 if it is steered by thrust; 0 on tyres */
    double loose_grip;      /* the share that it wins back of what loose ground costs; may be < 0 */
} Handling;

/* How a vehicle drifts and boosts. */
typedef struct {
    double grip;          /* m/s^2 sideways on the tightest arc */
    double yaw;           /* degrees by which the nose leads on a middling arc */
    double stage_time;    /* seconds of drifting that charge one stage */
    double push;          /* m/s^2 of boost */
    double boosted_speed; /* m/s, past which boost adds nothing */
} Drifting;

typedef struct Vehicle {
    const char *name;
    const char *character; /* one line for menus */
    Shape shape;
    VehicleStep *step[TUNING_COUNT];
    bool has_friction[FRICTION_COUNT]; /* the laws that can be chosen; none for most */
    Friction default_friction[TUNING_COUNT];
    bool launched;                    /* takes a launch instead of controls, and so cannot race */
    bool flies;                       /* a plane, which races only on an air course */
    const struct Vehicle *races_with; /* it may race wherever this one may; or NULL */
    Handling handling;
    Drifting drifting;
} Vehicle;

/* The list of vehicles, in the order of the menus. ROW(car) stands for car_vehicle, in car.c. */
#define VEHICLES(ROW)                                                                              \
    ROW(car) ROW(power) ROW(ship) ROW(puck) ROW(plane) ROW(kart) ROW(rally) ROW(formula)

#define VEHICLE_DECLARE(name) extern const Vehicle name##_vehicle;
VEHICLES(VEHICLE_DECLARE)

#define VEHICLE_COUNTED(name) VEHICLE_INDEX_##name,
enum { VEHICLES(VEHICLE_COUNTED) VEHICLE_COUNT };

/* The vehicle, or its name, at an index in VEHICLES; NULL past the last. */
const Vehicle *vehicle_at(int index);
const char *vehicle_name(int index);
int vehicle_index(const Vehicle *vehicle);

/* Whether a vehicle is steered over the ground, and so can race on a road. */
static inline bool vehicle_drives(const Vehicle *vehicle)
{
    return !vehicle->launched && !vehicle->flies;
}

/* A surface as a vehicle's tyres find it. A ship has the same grip everywhere. */
SurfaceTraits vehicle_surface(const Vehicle *vehicle, Surface surface);

/* Degrees a second at full steer, in the sport tuning. */
double vehicle_turn_rate(const Vehicle *vehicle, double speed);

/* Gives a launched vehicle its velocity, and points it the same way. */
void vehicle_launch(Body *body, Vec velocity);

#endif
