#include "app/settings.h"

#include "app/settings_keys.h"
#include "base/number.h"
#include "base/text.h"
#include "store/careers.h"
#include "store/prefs.h"

static const char AUTO[] = "auto";
static const int FRAME_CAPS[] = {15, 20, 30, 0};
static const int DELAYS[] = {150, 200, 250, 300, 400, 500, 600, 660, 800, 1000, 0};
static const int INTERVALS[] = {20, 25, 30, 33, 40, 50, 66, 83, 100, 0};
static const int BUDGETS[] = {33, 64, 128, 256, 512, 1000, 5000, 20000, 0};

Settings settings_default(void)
{
    return (Settings){.name = SETTINGS_NO_NAME,
                      .terminal = {.frames_per_second = SETTINGS_FPS_MAX, .mouse = true},
                      .pad = {.assist = true}};
}

const char *settings_glyphs_name(int index)
{
    static const char *const names[] = {[GLYPHS_AUTO] = "auto",
                                        [GLYPHS_UNICODE] = "unicode",
                                        [GLYPHS_HALVES] = "halves",
                                        [GLYPHS_ASCII] = "ascii"};
    return index < COUNT_OF(names) ? names[index] : NULL;
}

const char *settings_colour_name(int index)
{
    static const char *const names[] = {
        [COLOUR_AUTO] = "auto", [COLOUR_ALWAYS] = "always", [COLOUR_NEVER] = "never"};
    return index < COUNT_OF(names) ? names[index] : NULL;
}

const char *settings_view_name(int index)
{
    static const char *const names[] = {
        [VIEWPOINT_OVERHEAD] = "overhead", [VIEWPOINT_CHASE] = "chase"};
    return index < COUNT_OF(names) ? names[index] : NULL;
}

bool settings_set_name(Settings *settings, const char *name, const char *what, Error *error)
{
    if (name[strspn(name, " ")] == '\0' || strlen(name) >= sizeof settings->name)
        return FAIL(error, "%s must be from 1 to %d bytes long", what, SETTINGS_NAME_SIZE - 1);
    if (*text_skip_blanks(name) == '\0')
        return FAIL(error, "%s must have a character that can be seen", what);
    text_copy_printable(settings->name, sizeof settings->name, name);
    return true;
}

bool settings_has_name(const Settings *settings)
{
    return strcmp(settings->name, SETTINGS_NO_NAME) != 0;
}

void settings_set_view(Settings *settings, Viewpoint viewpoint)
{
    settings->viewing.viewpoint = viewpoint;
    settings->view_chosen = true;
}

static const char *switch_name(int index)
{
    static const char *const names[] = {"off", "on", NULL};
    return names[index];
}

static const char *detail_name(int index)
{
    static const char *const names[] = {"auto", "full", NULL};
    return names[index];
}

static const Setting SETTINGS[SETTING_COUNT] = {
    [SETTING_NAME] = {"name", "Name", "Yours, in results, records and replays.", .choices = NULL},
    [SETTING_VIEW] = {"view", "View", "From above, or from behind the vehicle.",
                      .choices = settings_view_name},
    [SETTING_SHAKE] = {"shake", "Shake and flashes",
                       "When off, a crash or a landing leaves the picture still.",
                       .choices = switch_name},
    [SETTING_GLYPHS] = {"glyphs", "Glyphs",
                        "If the picture has boxes in it, try halves, then ascii.",
                        .choices = settings_glyphs_name},
    [SETTING_COLOR] = {"color", "Colour", "auto heeds NO_COLOR.", .choices = settings_colour_name},
    [SETTING_DETAIL] = {"detail", "Detail",
                        "On a slow link, auto draws less, and full draws less often.",
                        .choices = detail_name},
    [SETTING_FPS] = {"fps", "Frame cap", "At most this many frames a second.", NULL, 1,
                     SETTINGS_FPS_MAX, FRAME_CAPS},
    [SETTING_AUTO_THROTTLE] = {"auto-throttle", "Auto-throttle", "Accelerate unless braking.",
                               .choices = switch_name},
    [SETTING_MOUSE] = {"mouse", "Mouse", "Click to drive with it. When off, it selects text.",
                       .choices = switch_name},
    [SETTING_ASSIST] = {"assist", "Hold assist", "A tapped key changes lane, or takes the bend.",
                        .choices = switch_name},
    [SETTING_LEVELLER] = {"leveller", "Wing leveller",
                          "The plane banks as far as you steer, and levels out.",
                          .choices = switch_name},
    [SETTING_REPEAT_DELAY] = {"repeat-delay", "Repeat delay",
                              "Milliseconds until a held key repeats. auto learns it.", NULL, 100,
                              2000, DELAYS},
    [SETTING_REPEAT_INTERVAL] = {"repeat-interval", "Repeat interval",
                                 "Milliseconds between its repeats. auto learns it.", NULL, 10, 250,
                                 INTERVALS},
    [SETTING_LINK_BUDGET] = {"link-budget", "Link budget",
                             "kbit/s over a link that cannot be measured.", NULL, SETTINGS_KBIT_MIN,
                             SETTINGS_KBIT_MAX, BUDGETS},
};

const Setting *settings_at(SettingId id)
{
    return &SETTINGS[id];
}

static const char *setting_name(int index)
{
    return index < SETTING_COUNT ? SETTINGS[index].name : NULL;
}

/* The index of a choice, or the number, where 0 is "auto". */
static int get(const Settings *settings, SettingId id)
{
    const int values[SETTING_COUNT] = {
        [SETTING_VIEW] = (int)settings->viewing.viewpoint,
        [SETTING_SHAKE] = !settings->viewing.calm,
        [SETTING_GLYPHS] = (int)settings->terminal.glyphs,
        [SETTING_COLOR] = (int)settings->terminal.colour,
        [SETTING_DETAIL] = settings->terminal.full_detail,
        [SETTING_FPS] = settings->terminal.frames_per_second % SETTINGS_FPS_MAX,
        [SETTING_AUTO_THROTTLE] = settings->pad.auto_throttle,
        [SETTING_MOUSE] = settings->terminal.mouse,
        [SETTING_ASSIST] = settings->pad.assist,
        [SETTING_LEVELLER] = !settings->pad.no_leveller,
        [SETTING_REPEAT_DELAY] = settings->pad.repeat_delay,
        [SETTING_REPEAT_INTERVAL] = settings->pad.repeat_interval,
        [SETTING_LINK_BUDGET] = settings->terminal.budget_kbit,
    };
    return values[id];
}

static void set(Settings *settings, SettingId id, int value)
{
    TerminalSettings *const terminal = &settings->terminal;
    /* clang-format off */
    switch (id) {
    case SETTING_VIEW:            settings_set_view(settings, (Viewpoint)value); break;
    case SETTING_SHAKE:           settings->viewing.calm = value == 0; break;
    case SETTING_GLYPHS:          terminal->glyphs = (GlyphChoice)value; break;
    case SETTING_COLOR:           terminal->colour = (ColourChoice)value; break;
    case SETTING_FPS:             terminal->frames_per_second = value > 0 ? value : SETTINGS_FPS_MAX; break;
    case SETTING_DETAIL:          terminal->full_detail = value != 0; break;
    case SETTING_LINK_BUDGET:     terminal->budget_kbit = value; break;
    case SETTING_MOUSE:           terminal->mouse = value != 0; break;
    case SETTING_AUTO_THROTTLE:   settings->pad.auto_throttle = value != 0; break;
    case SETTING_ASSIST:          settings->pad.assist = value != 0; break;
    case SETTING_LEVELLER:        settings->pad.no_leveller = value == 0; break;
    case SETTING_REPEAT_DELAY:    settings->pad.repeat_delay = value; break;
    case SETTING_REPEAT_INTERVAL: settings->pad.repeat_interval = value; break;
    case SETTING_NAME:
    case SETTING_COUNT:           break;
    }
    /* clang-format on */
}

Label settings_value(const Settings *settings, SettingId id)
{
    const int value = get(settings, id);
    if (id == SETTING_NAME)
        return label_format("%s", settings->name);
    if (SETTINGS[id].choices != NULL)
        return label_format("%s", SETTINGS[id].choices(value));
    return value > 0 ? label_format("%d", value) : label_format("%s", AUTO);
}

void settings_turn(Settings *settings, SettingId id, int step)
{
    const Setting *const setting = &SETTINGS[id];
    const int value = get(settings, id);
    if (setting->choices != NULL)
        set(settings, id, modulo(value + step, names_count(setting->choices)));
    if (setting->offered == NULL)
        return;
    /* The 0 that ends the list is "auto", and stands above them all. */
    int next = 0;
    for (const int *at = setting->offered; *at != 0; at++) {
        const bool below = value == 0 || *at < value;
        if (step < 0 ? below : next == 0 && *at > value)
            next = *at;
    }
    set(settings, id, next);
}

static int read_choice(const Setting *setting, const char *word, Error *error)
{
    static const char *const synonyms[] = {"no", "yes", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT_OF(synonyms) && setting->choices == switch_name; i++)
        if (text_same(word, synonyms[i]))
            return i % 2;
    return names_find(setting->choices, label_format("%s value", setting->name).text, word, error);
}

static bool read_value(Settings *settings, SettingId id, const char *text, Error *error)
{
    const Setting *const setting = &SETTINGS[id];

    if (id == SETTING_NAME)
        return settings_set_name(settings, text, setting->name, error);
    int value = setting->choices != NULL ? read_choice(setting, text, error) : 0;
    if (value < 0 || (setting->choices == NULL && !text_same(text, AUTO) &&
                      !number_int(text, setting->name, setting->low, setting->high, &value, error)))
        return false;
    set(settings, id, value);
    return true;
}

typedef struct {
    Settings *settings;
    KeyLines keys;
} Loading;

static bool load_line(void *context, ConfLine line, int number, int version, Error *error)
{
    (void)version;
    Loading *const loading = context;
    line.value = conf_unquote(line.value);
    if (settings_keys_owns(line.name))
        return settings_keys_read(&loading->keys, line, number, error);
    const char *const name = strcmp(line.name, "colour") == 0 ? "color" : line.name;
    const int id = names_find(setting_name, "setting", name, error);
    if (id < 0)
        error_append(error, ", key-ACTION");
    return id >= 0 && read_value(loading->settings, (SettingId)id, line.value, error);
}

void settings_load(Settings *settings, Store *store)
{
    Loading loading = {.settings = settings};
    prefs_load(store, load_line, &loading);
    settings->pad.keymap = settings_keys_apply(&loading.keys, store);
    Career career = {0};
    careers_load(store, &career);
    settings->viewing.livery = career.livery;
}

static void describe(Buffer *out, SettingId id)
{
    const Setting *const setting = &SETTINGS[id];
    const Settings defaults = settings_default();
    buffer_format(out, "\n# %s", setting->about);
    for (int i = 0; setting->choices != NULL && setting->choices(i) != NULL; i++)
        buffer_format(out, "%s%s", i > 0 ? ", " : " One of: ", setting->choices(i));
    if (setting->offered != NULL)
        buffer_format(out, " From %d to %d, or auto", setting->low, setting->high);
    buffer_format(out, "\n#%s = %s\n", setting->name, settings_value(&defaults, id).text);
}

static void change(Store *store, const PrefsChange changes[], int count)
{
    Buffer fresh = {0};
    buffer_add_text(&fresh, "# See hairpin-settings(5). The lines that are commented out show the "
                            "defaults.\n");
    for (int id = 0; id < SETTING_COUNT; id++)
        describe(&fresh, (SettingId)id);
    settings_keys_describe(&fresh);
    buffer_add(&fresh, "\n", 2);
    (void)prefs_change(store, changes, count, fresh.bytes);
    buffer_free(&fresh);
}

void settings_save(const Settings *settings, Store *store, SettingId id)
{
    Label value = settings_value(settings, id);
    if (conf_is_quoted(value.text))
        value = label_format("\"%s\"", value.text);
    change(store, &(PrefsChange){SETTINGS[id].name, value.text}, 1);
}

void settings_save_keys(const Settings *settings, Store *store, const Keymap *before)
{
    Label names[ACTION_COUNT];
    KeyName values[ACTION_COUNT];
    PrefsChange changes[ACTION_COUNT];
    int count = 0;
    for (int i = 0; i < ACTION_COUNT; i++) {
        const KeySet *const keys = bindings_keys(&settings->pad.keymap, (Action)i);
        /* A spare key is written down, or the next start might choose another. */
        const bool spare = bindings_gives_way((Action)i) &&
                           memcmp(keys, &bindings_at((Action)i)->defaults, sizeof *keys) != 0;
        if (!spare && memcmp(keys, bindings_keys(before, (Action)i), sizeof *keys) == 0)
            continue;
        names[i] = settings_keys_name((Action)i);
        values[i] = bindings_names(keys);
        changes[count++] = (PrefsChange){names[i].text, values[i].text};
    }
    if (count > 0)
        change(store, changes, count);
}
