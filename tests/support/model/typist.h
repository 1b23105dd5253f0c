/* Works a modelled keyboard at a vehicle in the open world, through the real decoder and timers. */
#ifndef HAIRPIN_TESTS_SUPPORT_MODEL_TYPIST_H
#define HAIRPIN_TESTS_SUPPORT_MODEL_TYPIST_H

#include "input/pad.h"
#include "physics/vehicle.h"
#include "support/model/keyboard.h"

typedef struct {
    Keyboard keyboard;
    Pad pad;
    const Vehicle *vehicle;
    Body body;
    double now;
    double turned;  /* degrees, in all */
    Situation road; /* what a road would ask; none by default */
} Typist;

/* The least and the most that each control was over some time, and how it ended. */
typedef struct {
    Controls least, most, last;
    int drifts, boosts; /* the steps that had each tap */
} Span;

Typist typist_start(const KeyboardKind *kind, double jitter);
void typist_set(Typist *typist, Action action, bool down);
Span typist_wait(Typist *typist, double seconds);

/* Takes one step's keys, for a vehicle that the caller moves. */
Controls typist_controls(Typist *typist, Situation situation);

/* Presses, waits, and releases. */
Span typist_hold(Typist *typist, Action action, double seconds);

/* The keyboards that send no releases; NULL past the last. */
const KeyboardKind *typist_plain_keyboard(int index);
int typist_plain_count(void);

#endif
