#include "app/key_labels.h"

#include <stdio.h>

KeyLabels key_labels(const Keymap *keymap)
{
    KeyLabels labels = {.drive = {"Arrows"}, .back = {"Esc"}};
    bool arrows = true;
    for (int action = 0; action < ACTION_NONE; action++) {
        const Chord first = bindings_keys(keymap, (Action)action)->chords[0];
        labels.first[action] = keyname_of(first);
        if (action < ACTION_HELD_COUNT)
            arrows = arrows && first == bindings_at((Action)action)->defaults.chords[0];
    }
    if (!arrows)
        (void)snprintf(labels.drive.text, sizeof labels.drive.text, "%.9s/%.9s/%.9s/%.9s",
                       labels.first[ACTION_THROTTLE].text, labels.first[ACTION_LEFT].text,
                       labels.first[ACTION_BRAKE].text, labels.first[ACTION_RIGHT].text);
    if (bindings_menu_action(keymap, (Key){.code = KEYCODE_ESCAPE}) != ACTION_PAUSE)
        labels.back = labels.first[ACTION_QUIT];
    return labels;
}
