/* What a pilot holds: a thrust lever that stays where it is put, and three axes, each
 * held as steering is. The mouse is a stick whose centre is the screen's. */
#ifndef HAIRPIN_INPUT_STICK_H
#define HAIRPIN_INPUT_STICK_H

#include "input/pad.h"
#include "physics/body.h"

typedef enum { AXIS_YAW, AXIS_PITCH, AXIS_ROLL, AXIS_COUNT } Axis;

typedef struct {
    Pad axes[AXIS_COUNT];
    int lever; /* to CONTROLS_FULL; below 0 it brakes */
    bool rescue;
    int roll_steps; /* left of a barrel roll; negative to the left */
    int pitch_wait; /* steps until the leveller may move the nose */
    bool pitching;  /* in the last step */
    bool pointing;  /* from when the mouse moves until a key takes over */
    bool has_pointer;
    int column, row;
} Stick;

/* Takes the settings and the learnt timing from a pad, and lets go of all but the lever. */
void stick_reset(Stick *stick, const Pad *pad);

/* Returns the key's action in the air. */
Action stick_key(Stick *stick, Key key, const Flight *air, double now);

void stick_pointer(Stick *stick, Pointer pointer);

/* Call once for each step. `screen` is its size in cells. */
Controls stick_step(Stick *stick, const Flight *air, Bearing bearing, Vec screen, double now);

#endif
