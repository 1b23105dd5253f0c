/* What a lesson prompts, and when. The first time that it asks for a key, it waits for that key. It
 * also waits for a key to be let go, since one that is held turns too far while that is read. */
#ifndef HAIRPIN_CAREER_COACH_H
#define HAIRPIN_CAREER_COACH_H

#include "bot/line.h"
#include "career/events.h"

typedef enum {
    CUE_NONE,
    CUE_GO,
    CUE_LEFT, /* a bend, to be steered round until CUE_LET_GO */
    CUE_RIGHT,
    CUE_LET_GO,
    CUE_STRAIGHTEN_LEFT,
    CUE_STRAIGHTEN_RIGHT,
    CUE_RELEASE_LEFT, /* the key is being held, and has turned far enough */
    CUE_RELEASE_RIGHT,
    CUE_STRAIGHT, /* a straight after the first bend */
    CUE_TOW,
    CUE_BRAKE,
    CUE_RELEASE_BRAKE,
    CUE_DRIFT_LEFT,
    CUE_DRIFT_RIGHT,
    CUE_ARMED_LEFT, /* drift has been tapped, and wants a side */
    CUE_ARMED_RIGHT,
    CUE_SLIDING,
    CUE_END_DRIFT,
    CUE_BOOST,
    CUE_BOOSTING,
    CUE_RAMP,
    CUE_GAP,
    CUE_AIRBORNE,
    CUE_EDGE,
    CUE_WRAPPED,
    CUE_RESCUED,
    CUE_COUNT
} Cue;

/* A shorter wait is over before it could be explained. */
enum { COACH_NOTICED_WAIT_STEPS = 30 };

/* Starts with the first two fields set, and the rest zeroed. */
typedef struct {
    Lesson lesson;
    bool rescues; /* it puts a pupil who is stuck back on the road */
    Cue cue;
    int cue_steps;            /* for which that has stood */
    bool answered[CUE_COUNT]; /* the player has done it, or has been waited for long enough */
    int waited_steps;         /* for the cue, so far */
    int lock_steps;           /* on full lock, without a break */
    int stuck_steps;
    int wraps, steps_since_wrap;
} Coach;

/* Call after each step, and after deeds_step. */
void coach_step(Coach *coach, const Race *race, const Racer *racer, const Line *line,
                const Deeds *deeds);

/* Call before each step. True holds the race still, since these controls are not what it asks. It
 * may press rescue. */
bool coach_waits(Coach *coach, Controls *controls);

#endif
