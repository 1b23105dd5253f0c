/* A model of a keyboard and the wire from it: keys go down and up, and bytes come out later. */
#ifndef HAIRPIN_TESTS_SUPPORT_MODEL_KEYBOARD_H
#define HAIRPIN_TESTS_SUPPORT_MODEL_KEYBOARD_H

#include <stdbool.h>

#include "base/rng.h"
#include "input/bindings.h"
#include "input/decoder.h"

enum { KEYBOARD_QUEUE = 128 };

typedef struct {
    const char *name;
    Protocol protocol;
    double delay, interval; /* of auto-repeat, in seconds */
    double unevenness;      /* by which each interval may be longer or shorter */
} KeyboardKind;

typedef struct {
    double at;
    char bytes[32];
} Packet;

typedef struct {
    const KeyboardKind *kind;
    double latency, jitter; /* one way; each packet is late by up to `jitter` more */
    Rng rng;
    Action repeating; /* only the key pressed last repeats */
    double repeat_at;
    Packet queue[KEYBOARD_QUEUE];
    int first, count;
    double last_arrival;
    Decoder decoder;
} Keyboard;

/* The first has true releases. NULL past the last. */
const KeyboardKind *keyboard_kind(int index);

/* The first if no keyboard has the name. */
const KeyboardKind *keyboard_named(const char *name);

Keyboard keyboard_start(const KeyboardKind *kind, double latency, double jitter, uint64_t seed);

/* For the driving actions, drift, boost, coast and rescue. Calls must come in order of time. */
void keyboard_set(Keyboard *keyboard, Action action, bool down, double now);

/* The next key that the game's own decoder makes of what has arrived by now, and when it came. */
bool keyboard_receive(Keyboard *keyboard, double now, Key *key, double *at);

#endif
