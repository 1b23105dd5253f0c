/* One keyboard shared out between two drivers, from whatever keys have been bound. */
#ifndef HAIRPIN_INPUT_PAIR_KEYS_H
#define HAIRPIN_INPUT_PAIR_KEYS_H

#include "input/bindings.h"

/* Each indexes a KeySet of a shared Keymap. */
typedef enum { SEAT_LEFT, SEAT_RIGHT, SEAT_COUNT } Seat;

/* The actions that each driver has a key for, counted from 0; ACTION_NONE past the last. */
Action pair_keys_action(int index);
bool pair_keys_is_seated(Action action);

/* A keymap in which each of those actions has one key for each seat. The other keys of a race stay
 * as they are, and the rest are unbound. No driver gets a key that needs Ctrl or Shift, which would
 * change what the other's keys send. */
Keymap pair_keys_share(const Keymap *keymap);

/* Whose key it is, where `action` is what it does in the shared keymap. */
Seat pair_keys_seat(const Keymap *shared, Key key, Action action);

/* A shared keymap with one driver's keys alone. */
Keymap pair_keys_of(const Keymap *shared, Seat seat);

#endif
