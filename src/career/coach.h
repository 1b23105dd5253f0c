/* What a lesson prompts, and when. The first time that it asks for a key, it waits for that key. */
#ifndef HAIRPIN_CAREER_COACH_H
#define HAIRPIN_CAREER_COACH_H

#include "bot/line.h"
#include "career/events.h"

typedef enum {
    CUE_NONE,
    CUE_GO,
    CUE_LEFT,
    CUE_RIGHT,
    CUE_STRAIGHT, /* a straight after the first bend */
    CUE_LANES,    /* a later one */
    CUE_BRAKE,
    CUE_DRIFT_LEFT,
    CUE_DRIFT_RIGHT,
    CUE_ARMED_LEFT, /* drift has been tapped, and wants a side */
    CUE_ARMED_RIGHT,
    CUE_SLIDING,
    CUE_END_DRIFT,
    CUE_CHARGING,
    CUE_BOOST,
    CUE_BOOSTING,
    CUE_RAMP,
    CUE_GAP,
    CUE_AIRBORNE,
    CUE_EDGE,
    CUE_WRAPPED,
    CUE_COUNT
} Cue;

/* Starts with its lesson and `patient` set, and the rest zeroed. */
typedef struct {
    Lesson lesson;
    bool patient; /* it may wait */
    Cue cue;
    bool answered[CUE_COUNT]; /* the player has done it, or has been waited for long enough */
    int waited_steps;         /* for the cue, so far */
    double heading;           /* in the step before */
    int wraps, steps_since_wrap;
} Coach;

/* Call after each step, and after deeds_step. */
void coach_step(Coach *coach, const Race *race, const Racer *racer, const Line *line,
                const Deeds *deeds);

/* Call before each step. True holds the race still, since these controls are not what it asks. */
bool coach_waits(Coach *coach, Controls controls);

#endif
