/* What the screens call the keys, whatever the player has bound. */
#ifndef HAIRPIN_APP_KEY_LABELS_H
#define HAIRPIN_APP_KEY_LABELS_H

#include "input/bindings.h"
#include "ui/label.h"

typedef struct {
    KeyName first[ACTION_COUNT]; /* each action's first key */
    KeyName drive;               /* all four directions: "Arrows", or "i/j/k/l" */
    KeyName steer, pedals;       /* "Left/Right" and "Up/Down" */
    Label lesson;                /* how to drive, in one line */
    KeyName back;                /* what leaves a menu */
} KeyLabels;

KeyLabels key_labels(const Keymap *keymap);

const char *key_labels_in_menu(const KeyLabels *labels, MenuAction action);

#endif
