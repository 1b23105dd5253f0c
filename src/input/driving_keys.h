/* Binding the four keys that a player wants to drive with, whatever their layout types. */
#ifndef HAIRPIN_INPUT_DRIVING_KEYS_H
#define HAIRPIN_INPUT_DRIVING_KEYS_H

#include "input/bindings.h"

/* The keymap with the key that was pressed for each control, in place of w, s, a and d. The plane
 * follows where it shared those. An action that loses its only key gets one that has come free. */
Keymap driving_keys_bind(const Keymap *keymap, const Chord pressed[CONTROL_COUNT]);

#endif
