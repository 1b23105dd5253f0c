/* The settings: one table, which the file and the settings screen both read. */
#ifndef HAIRPIN_APP_SETTINGS_H
#define HAIRPIN_APP_SETTINGS_H

#include "cli/arguments.h"
#include "ui/label.h"

typedef enum {
    SETTING_NAME,
    SETTING_GLYPHS,
    SETTING_COLOR,
    SETTING_DETAIL,
    SETTING_FPS,
    SETTING_AUTO_THROTTLE,
    SETTING_MOUSE,
    SETTING_ASSIST,
    SETTING_LEVELLER,
    SETTING_REPEAT_DELAY,
    SETTING_REPEAT_INTERVAL,
    SETTING_COUNT
} SettingId;

typedef struct {
    const char *name;  /* in the file */
    const char *label; /* on the screen */
    const char *about;
    NameAt *choices;    /* or else it is a number, or the name */
    int low, high;      /* of a number, which may also be "auto" */
    const int *offered; /* the numbers that the screen steps through; 0 ends them */
} Setting;

const Setting *settings_at(SettingId id);

/* As the file spells it. */
Label settings_value(const Options *options, SettingId id);

/* Steps a setting on by 1 or back by -1, round its ends. */
void settings_turn(Options *options, SettingId id, int step);

/* Reads the file of `options->store` into the options. Faults are reported, and passed over. */
void settings_load(Options *options);

/* Writes one setting to the file. */
void settings_save(const Options *options, SettingId id);

/* Writes the keys that differ from `before`. */
void settings_save_keys(const Options *options, const Keymap *before);

#endif
