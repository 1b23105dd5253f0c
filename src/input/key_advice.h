/* Notices when the keys that a player drives with are not getting through, on a terminal that sends
 * only typed characters. Times are in seconds. */
#ifndef HAIRPIN_INPUT_KEY_ADVICE_H
#define HAIRPIN_INPUT_KEY_ADVICE_H

#include "input/bindings.h"

typedef enum {
    ADVICE_NONE,
    ADVICE_UNKNOWN_LETTERS, /* the layout types other letters where W, A, S and D would be */
    ADVICE_NO_REPEATS,      /* a held letter is sent only once, as on macOS */
} Advice;

/* Starts zeroed. */
typedef struct {
    int unknown_count;
    double unknown_at;
    bool throttle_seen;
    bool letters_repeat;
    int lone_weight; /* of the driving letters that nothing followed for a whole repeat delay */
    int last_weight; /* of the latest key, if it turns out to be one of those */
    double last_at;
} KeyAdvice;

/* Call at the start of each race, so that unknown letters are pointed out again. */
void key_advice_new_race(KeyAdvice *advice);
/* Takes each key that is typed while driving. `first_wait` is how late a first repeat may come. */
Advice key_advice_take(KeyAdvice *advice, Key key, Action action, bool repeat, double first_wait,
                       double now);

#endif
