/* The settings: one table, which the file and the settings screen both read. */
#ifndef HAIRPIN_APP_SETTINGS_H
#define HAIRPIN_APP_SETTINGS_H

#include "base/names.h"
#include "input/pad.h"
#include "store/store.h"
#include "term/terminal.h"
#include "ui/label.h"
#include "view/viewing.h"

#define SETTINGS_NO_NAME "You"

enum { SETTINGS_NAME_SIZE = 49, SETTINGS_FPS_MAX = 1000 };
enum { SETTINGS_KBIT_MIN = 4, SETTINGS_KBIT_MAX = 1000000 };

/* What the player has set: in the file, on the settings screen, or for one run by an option. */
typedef struct {
    char name[SETTINGS_NAME_SIZE];
    TerminalSettings terminal;
    PadSettings pad;
    Viewing viewing;
    bool view_chosen; /* the viewpoint is not merely the default */
} Settings;

typedef enum {
    SETTING_NAME,
    SETTING_VIEW,
    SETTING_SHAKE,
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
    SETTING_LINK_BUDGET,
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

Settings settings_default(void);
NameAt settings_glyphs_name, settings_colour_name, settings_view_name;

/* Whether the player has chosen a name. */
bool settings_has_name(const Settings *settings);
/* `what` is what an error calls the name, such as "--name". */
bool settings_set_name(Settings *settings, const char *name, const char *what, Error *error);

void settings_set_view(Settings *settings, Viewpoint viewpoint);

const Setting *settings_at(SettingId id);

/* As the file spells it. */
Label settings_value(const Settings *settings, SettingId id);

/* Steps a setting on by 1 or back by -1, round its ends. */
void settings_turn(Settings *settings, SettingId id, int step);

/* Reads the file over the settings, and the livery from the career. Faults are reported, and passed
 * over. */
void settings_load(Settings *settings, Store *store);

/* Writes one setting to the file. */
void settings_save(const Settings *settings, Store *store, SettingId id);

/* Writes the keys that differ from `before`. */
void settings_save_keys(const Settings *settings, Store *store, const Keymap *before);

#endif
