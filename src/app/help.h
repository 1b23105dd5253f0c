/* What a screen's help lists. */
#ifndef HAIRPIN_APP_HELP_H
#define HAIRPIN_APP_HELP_H

#include "input/bindings.h"

/* The keys, and the use of the mouse, that go with what is being steered. */
typedef enum { STEERS_NOTHING, STEERS_CAR, STEERS_PLANE } Steers;

/* For an action that does what its binding says. */
#define HELP_AS_BOUND ""

typedef struct {
    Steers steers;
    const char *does[ACTION_NONE]; /* the other keys, but for quit; NULL leaves one out */
    const char *mouse;             /* where nothing is steered; may be NULL */
} Help;

/* For a game that can be stopped and begun again. */
#define HELP_PLAYING [ACTION_RESTART] = HELP_AS_BOUND, [ACTION_PAUSE] = HELP_AS_BOUND

#endif
