/* What any driver asks of a vehicle for one step: how far each control is held, not key presses. */
#ifndef HAIRPIN_PHYSICS_CONTROLS_H
#define HAIRPIN_PHYSICS_CONTROLS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/scalar.h"

enum { CONTROLS_FULL = 100 };

typedef struct {
    int8_t throttle; /* 0..CONTROLS_FULL */
    int8_t brake;    /* 0..CONTROLS_FULL */
    int8_t steer;    /* -CONTROLS_FULL..CONTROLS_FULL; right is positive */
    bool rescue;
    int8_t pitch, roll;      /* as steer; nose up and right wing down are positive */
    bool drift, boost, item; /* taps: only the first step of a run of them counts */
} Controls;

/* Quantises throttle and brake in 0..1 and steer in -1..1, clamping each. */
static inline Controls controls_make(double throttle, double brake, double steer)
{
    return (Controls){
        .throttle = (int8_t)round_int(clamp(throttle, 0, 1) * CONTROLS_FULL),
        .brake = (int8_t)round_int(clamp(brake, 0, 1) * CONTROLS_FULL),
        .steer = (int8_t)round_int(clamp(steer, -1, 1) * CONTROLS_FULL),
    };
}

/* The same controls with a plane's stick, each way in -1..1. */
static inline Controls controls_with_stick(Controls controls, double pitch, double roll)
{
    controls.pitch = (int8_t)round_int(clamp(pitch, -1, 1) * CONTROLS_FULL);
    controls.roll = (int8_t)round_int(clamp(roll, -1, 1) * CONTROLS_FULL);
    return controls;
}

/* The controls with the taps of `earlier` added, for taps that no step has taken yet. */
static inline Controls controls_with_taps(Controls controls, Controls earlier)
{
    controls.rescue = controls.rescue || earlier.rescue;
    controls.drift = controls.drift || earlier.drift;
    controls.boost = controls.boost || earlier.boost;
    controls.item = controls.item || earlier.item;
    return controls;
}

static inline Controls controls_without_taps(Controls controls)
{
    controls.rescue = controls.drift = controls.boost = controls.item = false;
    return controls;
}

/* A quantised level as a share of full. */
static inline double controls_level(int8_t level)
{
    return level / (double)CONTROLS_FULL;
}

/* The throttle as the sport tuning reads it: the brake overrides it. */
static inline double controls_drive(Controls controls)
{
    return controls_level(controls.throttle) * (1 - controls_level(controls.brake));
}

#endif
