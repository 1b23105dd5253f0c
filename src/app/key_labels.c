#include "app/key_labels.h"

#include <stdio.h>

KeyLabels key_labels(const Keymap *keymap)
{
    KeyLabels labels = {.drive = {"Arrows"}, .back = {"Esc"}};
    bool arrows = true;
    for (int action = 0; action < ACTION_COUNT; action++) {
        const Chord chord = bindings_keys(keymap, (Action)action)->chords[0];
        labels.first[action] = keyname_of(chord);
        if (bindings_control((Action)action) != CONTROL_NONE)
            arrows = arrows && chord == bindings_at((Action)action)->defaults.chords[0];
    }
    const KeyName *const first = labels.first;
    (void)snprintf(labels.steer.text, sizeof labels.steer.text, "%.9s/%.9s",
                   first[ACTION_LEFT].text, first[ACTION_RIGHT].text);
    (void)snprintf(labels.pedals.text, sizeof labels.pedals.text, "%.9s/%.9s",
                   first[ACTION_THROTTLE].text, first[ACTION_BRAKE].text);
    labels.lesson = label_format("%s go   %s turn the nose   %s brake", first[ACTION_THROTTLE].text,
                                 labels.steer.text, first[ACTION_BRAKE].text);
    if (!arrows)
        (void)snprintf(labels.drive.text, sizeof labels.drive.text, "%.9s/%.9s/%.9s/%.9s",
                       labels.first[ACTION_THROTTLE].text, labels.first[ACTION_LEFT].text,
                       labels.first[ACTION_BRAKE].text, labels.first[ACTION_RIGHT].text);
    if (bindings_action_or_default(keymap, (Key){.code = KEYCODE_ESCAPE}) != ACTION_PAUSE)
        labels.back = labels.first[ACTION_QUIT];
    return labels;
}

const char *key_labels_in_menu(const KeyLabels *labels, MenuAction action)
{
    return action == MENU_BACK ? labels->back.text : labels->first[bindings_for_menu(action)].text;
}
