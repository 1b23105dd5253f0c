#include "input/driving_keys.h"

enum { LETTER_SLOT = 1 }; /* of a KeySet: the arrow comes first */

static int slot_of(const KeySet *keys, Chord chord)
{
    for (int slot = 0; slot < BINDING_KEYS_MAX && chord != 0; slot++)
        if (keys->chords[slot] == chord)
            return slot;
    return -1;
}

/* Returns the key that it replaces, or 0. */
static Chord bind_one(Keymap *keymap, const Keymap *before, Control control, const Chord pressed[])
{
    const Action action = bindings_for_control(control);
    KeySet keys = *bindings_keys(before, action);
    Chord replaced = 0;
    if (slot_of(&keys, pressed[control]) < 0) {
        replaced = keys.chords[LETTER_SLOT];
        keys.chords[LETTER_SLOT] = pressed[control];
    }
    for (int other = 0; other < CONTROL_COUNT; other++)
        if (other != (int)control && slot_of(&keys, pressed[other]) >= 0)
            keys.chords[slot_of(&keys, pressed[other])] = 0;
    bindings_set(keymap, action, keys);
    return replaced;
}

/* A key for an action that has lost its `last`. It swaps with the action that took that, or else
 * gets a letter or a digit that no action has. */
static Chord spare_key(const Keymap *keymap, Action action, Chord last, const Chord pressed[],
                       const Chord freed[])
{
    for (int i = 0; i < CONTROL_COUNT; i++)
        if (pressed[i] == last && freed[i] != 0 &&
            bindings_owner(keymap, freed[i], action) == ACTION_NONE)
            return freed[i];
    return bindings_spare(keymap, action);
}

Keymap driving_keys_bind(const Keymap *keymap, const Chord pressed[CONTROL_COUNT])
{
    static const Action in_the_air[CONTROL_COUNT] = {[CONTROL_THROTTLE] = ACTION_THRUST_UP,
                                                     [CONTROL_BRAKE] = ACTION_THRUST_DOWN,
                                                     [CONTROL_LEFT] = ACTION_YAW_LEFT,
                                                     [CONTROL_RIGHT] = ACTION_YAW_RIGHT};
    Keymap bound = *keymap;
    Chord freed[CONTROL_COUNT];
    for (int i = 0; i < CONTROL_COUNT; i++) {
        freed[i] = bind_one(&bound, keymap, (Control)i, pressed);
        KeySet flying = *bindings_keys(keymap, in_the_air[i]);
        const int shared = slot_of(&flying, freed[i]);
        if (shared >= 0 && pressed[i] < KEYCODE_PAST_UNICODE) {
            flying.chords[shared] = pressed[i];
            bindings_set(&bound, in_the_air[i], flying);
        }
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Chord last = bindings_keys(keymap, action)->chords[0];
        if (bindings_keys(&bound, action)->chords[0] == 0 && !bindings_gives_way(action))
            bindings_set(&bound, action,
                         (KeySet){{spare_key(&bound, action, last, pressed, freed)}});
    }
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (bindings_gives_way(action))
            bindings_set_or_spare(&bound, action, *bindings_keys(keymap, action));
    return bound;
}
