#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/settings_screen.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"

static Store store;
static AppHarness harness;

static const char *file(void)
{
    return scratch_path("config/hairpin/settings");
}

static Settings load_stored(void)
{
    Settings settings = settings_default();
    settings_load(&settings, &store);
    return settings;
}

static Settings load(const char *text)
{
    store = recordings_store();
    recordings_put(file(), text, strlen(text));
    return load_stored();
}

static const char *keys_of(const Settings *settings, Action action)
{
    return scratch_format("%s", bindings_names(bindings_keys(&settings->pad.keymap, action)).text);
}

static const char *const SPELLINGS[] = {
    "name = Car \\#1\nglyphs = ascii\nfps = 30\nmouse = off\nkey-rescue = Ctrl-R /\n",
    "\xef\xbb\xbfNAME\t=\tCar \\#1  \r\nGlyphs=ASCII\r\n\r\nFPS = 30 # x\r\nMouse = "
    "No\r\nKEY_RESCUE = ctrl+r, /",
    "hairpin-settings 1\rname: \"Car \\#1\"\rglyphs ascii\rfps: 30\rmouse: false\rkey-rescue: '^R "
    "/'\r",
};

START_TEST(settings_read_alike_however_they_were_typed)
{
    const Settings settings = load(SPELLINGS[_i]);
    ck_assert_str_eq(recordings_reports(&store), "");
    ck_assert_str_eq(settings.name, "Car #1");
    ck_assert(settings.terminal.glyphs == GLYPHS_ASCII && !settings.terminal.mouse);
    ck_assert_int_eq(settings.terminal.frames_per_second, 30);
    ck_assert_str_eq(keys_of(&settings, ACTION_RESCUE), "Ctrl-R /");
}
END_TEST

static const char *const FAULTS[][2] = {
    {"hairpin-settings 1.0", "settings:1: the format version"},
    {"hairpin-settings", "settings:1: the format version"},
    {"fps = fast", "settings:1: fps"},
    {"\ncolor = pink", "settings:2: unknown color value 'pink'; choose from auto, always, never"},
    {"nmae = x", "unknown setting 'nmae'; choose from name,"},
    {"key-jump = x", "unknown action 'jump'"},
    {"key-rescue = F1", "unknown key 'F1'"},
    {"key-rescue =", "key-rescue needs a key"},
    {"key-rescue = 1 2 3 4", "at most 3 keys"},
    {"key-rescue = Ctrl-C", "Ctrl-C cannot be rescue, since it is already interrupt"},
    {"key-help = 1\nkey-rescue = 1", "settings:2: 1 cannot be rescue, since it is already help"},
    {"key-rescue = q", "settings:1: q cannot be rescue, since quit would have no key"},
};

START_TEST(a_bad_line_is_named_and_the_rest_still_count)
{
    const char *const text = scratch_format("%s\nname = Kept\n", FAULTS[_i][0]);
    const Settings settings = load(text);
    const char *const reports = recordings_reports(&store);
    ASSERT_CONTAINS(reports, FAULTS[_i][1]);
    ck_assert_str_eq(settings.name, "Kept");
    ck_assert_str_eq(keys_of(&settings, ACTION_RESCUE), "r");
    ck_assert_str_eq(scratch_read(file()), text);
}
END_TEST

START_TEST(actions_may_swap_keys_and_a_key_taken_from_a_default_is_named)
{
    const Settings settings = load("key-rescue = q\nkey-quit = r\nkey-coast = Space Esc\n");
    const char *const reports = recordings_reports(&store);
    ASSERT_CONTAINS(reports, "settings:3: Esc is now coast, and no longer pause");
    ck_assert_str_eq(strchr(reports, '\n'), "\n");
    ck_assert_str_eq(keys_of(&settings, ACTION_RESCUE), "q");
    ck_assert_str_eq(keys_of(&settings, ACTION_PAUSE), "p");
}
END_TEST

START_TEST(drift_and_boost_give_way_in_silence_and_the_help_shows_their_spare_keys)
{
    const Settings settings = load("key-left = Left z\nkey-right = Right x\nkey-rescue = m\n");
    ck_assert_str_eq(recordings_reports(&store), "");
    ck_assert_str_eq(keys_of(&settings, ACTION_LEFT), "Left z");
    ck_assert_str_eq(keys_of(&settings, ACTION_RESCUE), "m");
    ck_assert_str_eq(keys_of(&settings, ACTION_DRIFT), "a d");
    ck_assert_str_eq(keys_of(&settings, ACTION_BOOST), "u Comma");
    app_harness_open(&harness);
    harness.app.settings = settings;
    app_configure(&harness.app);
    app_harness_race(&harness);
    app_harness_type(&harness, "?");
    ASSERT_SHOWS(&harness, "u Comma      boost");
    ASSERT_SHOWS(&harness, "steer into a bend and tap a.");
    app_harness_close(&harness);
}
END_TEST

START_TEST(item_gives_way_to_a_key_that_is_bound_but_shares_one_with_clear)
{
    const Settings settings = load("key-rescue = .\n");
    ck_assert_str_eq(recordings_reports(&store), "");
    ck_assert_str_eq(keys_of(&settings, ACTION_RESCUE), ".");
    ck_assert_str_eq(keys_of(&settings, ACTION_ITEM), "c u");
    ck_assert_str_eq(keys_of(&settings, ACTION_CLEAR), "c");
}
END_TEST

START_TEST(chat_gives_way_to_a_key_that_a_lobby_uses_but_shares_one_with_driving_stunts)
{
    const Settings settings = load("key-throttle = Up t\nkey-tuning = u\nkey-boost = m\n");
    const Keymap *const keymap = &settings.pad.keymap;
    ck_assert_str_eq(recordings_reports(&store), "");
    ck_assert_int_eq(bindings_chat_action(keymap, (Key){.code = 't'}), ACTION_THROTTLE);
    ck_assert_str_eq(keys_of(&settings, ACTION_CHAT), "w");
    ck_assert_int_eq(bindings_chat_action(keymap, (Key){.code = 'w'}), ACTION_CHAT);
    ck_assert_int_eq(bindings_chat_action(keymap, (Key){.code = 'm'}), ACTION_MUTE);
    ck_assert_int_eq(bindings_pad_action(keymap, (Key){.code = 'm'}), ACTION_BOOST);
}
END_TEST

START_TEST(saving_changes_one_line_and_keeps_the_rest_and_the_link_and_the_mode)
{
    Settings settings = load("");
    ck_assert(unlink(file()) == 0);
    const char *const real =
        scratch_write("dotfile", "# mine\r\nFPS: 20\t# slow laptop\r\n"
                                 "future = thing\r\n#name = You\r\nmouse = off");
    struct stat status;
    ck_assert(symlink(real, file()) == 0 && chmod(real, 0640) == 0);
    settings.terminal.frames_per_second = 30;
    memcpy(settings.name, "'#1'", sizeof "'#1'");
    settings_save(&settings, &store, SETTING_FPS);
    settings_save(&settings, &store, SETTING_NAME);
    ck_assert_str_eq(scratch_read(real), "# mine\r\nfps = 30\t# slow laptop\r\nfuture = thing\r\n"
                                         "#name = You\r\nmouse = off\r\nname = \"'\\#1'\"\r\n");
    ck_assert(stat(real, &status) == 0 && (status.st_mode & 0777) == 0640);
    settings = load_stored();
    ck_assert_str_eq(settings.name, "'#1'");
    ASSERT_CONTAINS(scratch_format("%s", store.reports.bytes), "unknown setting 'future'");
    buffer_free(&store.reports);
}
END_TEST

START_TEST(a_newer_file_is_left_alone)
{
    static const char newer[] = "hairpin-settings 2\nname = Later\n";
    const Settings settings = load(newer);
    settings_save(&settings, &store, SETTING_NAME);
    ck_assert_str_eq(settings.name, "You");
    ck_assert_str_eq(scratch_read(file()), newer);
    const char *const reports = recordings_reports(&store);
    ASSERT_CONTAINS(reports, "settings:1: the settings file is in format 2");
}
END_TEST

START_TEST(every_value_that_the_screen_offers_comes_back_from_the_file)
{
    store = recordings_store();
    Settings settings = load_stored();
    const SettingId id = (SettingId)(_i + 1);
    const Label first = settings_value(&settings, id);
    for (int step = -1; step <= 1; step += 2) {
        int turns = 0;
        do {
            settings_turn(&settings, id, step);
            settings_save(&settings, &store, id);
            const Settings read = load_stored();
            ck_assert(strcmp(settings_value(&read, id).text, settings_value(&settings, id).text) ==
                      0);
        } while (++turns < 20 && strcmp(settings_value(&settings, id).text, first.text) != 0);
        ck_assert(turns > 1 && turns < 20);
    }
    ck_assert_str_eq(recordings_reports(&store), "");
}
END_TEST

START_TEST(the_comments_of_a_new_file_are_the_defaults)
{
    store = recordings_store();
    const Settings defaults = load_stored();
    settings_save(&defaults, &store, SETTING_NAME);
    Buffer live = {0};
    for (const char *at = scratch_read(file()); *at != '\0'; at++)
        buffer_add(&live, at, at[0] != '#' || at[1] == ' ');
    buffer_add(&live, "", 1);
    ASSERT_CONTAINS(live.bytes, "\nkey-throttle = Up w k\n");
    const Settings read = load(live.bytes);
    ck_assert_str_eq(recordings_reports(&store), "");
    for (int id = 0; id < SETTING_COUNT; id++)
        ck_assert(strcmp(settings_value(&read, (SettingId)id).text,
                         settings_value(&defaults, (SettingId)id).text) == 0);
    for (int action = 0; action < ACTION_COUNT; action++)
        ck_assert_str_eq(keys_of(&read, (Action)action), keys_of(&defaults, (Action)action));
    buffer_free(&live);
}
END_TEST

static void open_settings(void)
{
    store = recordings_store();
    app_harness_open(&harness);
    harness.app.store = &store;
    app_harness_race(&harness);
    app_push(&harness.app, settings_screen());
}

START_TEST(a_name_is_typed_in_its_own_case_and_with_keys_that_are_bound)
{
    open_settings();
    app_harness_type(&harness, "\r\177\177\177Qéü\177 p\033[119:87;2u\r");
    const Settings read = load_stored();
    ck_assert_str_eq(read.name, "Qé pW");
    app_harness_type(&harness, ENTER "xyz" ESCAPE);
    ck_assert_str_eq(harness.app.settings.name, "Qé pW");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_rebound_key_drives_and_shows_and_a_conflict_is_named_first)
{
    open_settings();
    app_harness_type(&harness, UP ENTER ENTER "u");
    for (int row = 0; bindings_rebindable(row) != ACTION_RESCUE; row++)
        app_harness_walk(&harness, "down");
    app_harness_walk(&harness, "select quit");
    ASSERT_SHOWS(&harness, "q is 'quit'");
    app_harness_type(&harness, "z");
    ck_assert_str_eq(keys_of(&harness.app.settings, ACTION_RESCUE), "r");
    app_harness_walk(&harness, "select quit quit");
    ASSERT_SHOWS(&harness, "'quit' is now r");
    const Settings read = load_stored();
    ck_assert_str_eq(keys_of(&read, ACTION_THROTTLE), "u w k");
    ck_assert_str_eq(keys_of(&read, ACTION_RESCUE), "q");
    ck_assert_str_eq(recordings_reports(&store), "");
    app_harness_walk(&harness, "escape");
    app_harness_walk(&harness, "escape");
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS + 1);
    ASSERT_SHOWS(&harness, "q rescue");
    app_harness_send(&harness, UP);
    ck_assert_int_eq(pad_step(&harness.app.player.pad, (Situation){0}, 0, harness.app.now).throttle,
                     0);
    app_harness_send(&harness, "u");
    ck_assert_int_eq(pad_step(&harness.app.player.pad, (Situation){0}, 0, harness.app.now).throttle,
                     CONTROLS_FULL);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_set_repeat_delay_is_used_and_never_learnt_away)
{
    Pad pad = pad_start(load("repeat-delay = 200\n").pad);
    const Key up = {.code = KEYCODE_UP};
    pad_key(&pad, up, 1);
    ck_assert_int_eq(pad_step(&pad, (Situation){0}, 0, 1.2).throttle, CONTROLS_FULL);
    ck_assert_int_eq(pad_step(&pad, (Situation){0}, 0, 1.49).throttle, 0);
    for (int i = 0; i < 20; i++)
        pad_key(&pad, up, 1.5 + 0.03 * i);
    ck_assert_double_eq(pad.timers.cadence.delay, 0.2);
    ck_assert_double_eq_tol(pad.timers.cadence.interval, 0.03, 1e-6);
}
END_TEST

START_TEST(an_empty_file_is_no_settings_and_its_link_stays)
{
    (void)load("");
    const char *const real = scratch_write("dotfile", "");
    ck_assert(unlink(file()) == 0 && symlink(real, file()) == 0);
    Settings settings = load_stored();
    ck_assert(file_same(file(), real));
    settings.terminal.frames_per_second = 30;
    settings_save(&settings, &store, SETTING_FPS);
    ck_assert(file_same(file(), real));
    ASSERT_CONTAINS(scratch_read(real), "hairpin-settings 1\n");
    ck_assert_int_eq(load_stored().terminal.frames_per_second, 30);
    ck_assert_str_eq(recordings_reports(&store), "");
}
END_TEST

START_TEST(a_line_that_is_not_text_or_is_too_long_costs_only_itself)
{
    Buffer text = {0};
    buffer_add_text(&text, "name = Kept\nglyphs = ");
    memset(buffer_extend(&text, LINES_LENGTH_MAX), _i == 0 ? 'x' : '\0', LINES_LENGTH_MAX);
    buffer_add_text(&text, "\nfps = 30\n");
    store = recordings_store();
    recordings_put(file(), text.bytes, text.size);
    const Settings settings = load_stored();
    ck_assert(strcmp(settings.name, "Kept") == 0 && settings.terminal.frames_per_second == 30);
    const char *const reports = recordings_reports(&store);
    ASSERT_CONTAINS(reports, "settings:2: ");

    settings_save(&settings, &store, SETTING_MOUSE);
    buffer_add_text(&text, "mouse = on\n");
    FileData saved;
    ck_assert(file_read(file(), text.size, &saved, &(Error){0}));
    ck_assert(saved.size == text.size && memcmp(saved.bytes, text.bytes, text.size) == 0);
    free(saved.bytes);
    buffer_free(&text);
}
END_TEST

RUNNER_SUITE(settings_suite)
{
    const RunnerTest tests[] = {
        {settings_read_alike_however_they_were_typed, COUNT_OF(SPELLINGS)},
        {a_bad_line_is_named_and_the_rest_still_count, COUNT_OF(FAULTS)},
        {actions_may_swap_keys_and_a_key_taken_from_a_default_is_named, 1},
        {drift_and_boost_give_way_in_silence_and_the_help_shows_their_spare_keys, 1},
        {item_gives_way_to_a_key_that_is_bound_but_shares_one_with_clear, 0},
        {chat_gives_way_to_a_key_that_a_lobby_uses_but_shares_one_with_driving_stunts, 1},
        {saving_changes_one_line_and_keeps_the_rest_and_the_link_and_the_mode, 1},
        {a_newer_file_is_left_alone, 1},
        {every_value_that_the_screen_offers_comes_back_from_the_file, SETTING_COUNT - 1},
        {the_comments_of_a_new_file_are_the_defaults, 1},
        {a_name_is_typed_in_its_own_case_and_with_keys_that_are_bound, 1},
        {a_rebound_key_drives_and_shows_and_a_conflict_is_named_first, 1},
        {a_set_repeat_delay_is_used_and_never_learnt_away, 1},
        {an_empty_file_is_no_settings_and_its_link_stays, 1},
        {a_line_that_is_not_text_or_is_too_long_costs_only_itself, 2},
        {NULL, 0},
    };
    return runner_suite("settings", tests);
}
