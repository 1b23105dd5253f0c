/* Random input for a terminal program: keys in every encoding, focus, the mouse, junk and sizes. */
#ifndef HAIRPIN_TESTS_E2E_MONKEY_MONKEY_EVENTS_H
#define HAIRPIN_TESTS_E2E_MONKEY_MONKEY_EVENTS_H

#include "base/rng.h"
#include "support/terminal/pty_harness.h"

enum { MONKEY_COLUMNS_MAX = 500, MONKEY_ROWS_MAX = 200 };

/* A tame event is no key that selects, answers or leaves anything. */
typedef enum {
    EVENTS_TAME,
    EVENTS_NO_MOUSE, /* tame, and with no mouse reports */
    EVENTS_WILD
} Temper;

void monkey_send_event(PtyHarness *pty, Rng *rng, Temper temper);

/* Any of the modelled terminals. */
EmulatorKind monkey_pick_terminal(Rng *rng);

#endif
