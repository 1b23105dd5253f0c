/* The default keys, and the names and values that a settings file may have. */
#include <sys/stat.h>

#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/trace.h"

/* Each action's keys, and a rival: another action that may not share them. */
static const struct {
    const char *action, *rival;
    const char *keys[3];
} DEFAULTS[] = {
    {"throttle", "left", {"Up", "w", "k"}},
    {"brake", "left", {"Down", "s", "j"}},
    {"left", "brake", {"Left", "a", "h"}},
    {"right", "brake", {"Right", "d", "l"}},
    {"thrust-up", "leveller", {"w"}},
    {"thrust-down", "leveller", {"s"}},
    {"pitch-up", "leveller", {"Up", "k"}},
    {"pitch-down", "leveller", {"Down", "j"}},
    {"roll-left", "leveller", {"Left", "h"}},
    {"roll-right", "leveller", {"Right", "l"}},
    {"yaw-left", "leveller", {"a"}},
    {"yaw-right", "leveller", {"d"}},
    {"zoom-in", "leveller", {"+", "="}},
    {"zoom-out", "leveller", {"-"}},
    {"leveller", "zoom-out", {"x"}},
    {"coast", "no", {"Space"}},
    {"rescue", "no", {"r"}},
    {"restart", "no", {"Backspace"}},
    {"pause", "no", {"p", "Esc"}},
    {"help", "no", {"?"}},
    {"quit", "no", {"q"}},
    {"ghost", "no", {"g"}},
    {"save", "no", {"e"}},
    {"watch", "no", {"b"}},
    {"follow", "no", {"Tab"}},
    {"vehicle", "no", {"v"}},
    {"tuning", "no", {"t"}},
    {"friction", "no", {"f"}},
    {"clear", "no", {"c"}},
    {"select", "no", {"Enter"}},
    {"yes", "no", {"y"}},
    {"no", "yes", {"n"}},
    {"redraw", "no", {"Ctrl-L"}},
};

static const struct {
    const char *name;
    const char *values[3];
} SETTINGS[] = {
    {"name", {"You", "Car \\#7"}},
    {"glyphs", {"auto", "unicode", "ascii"}},
    {"color", {"auto", "always", "never"}},
    {"detail", {"auto", "full"}},
    {"fps", {"auto", "1", "1000"}},
    {"auto-throttle", {"off", "on"}},
    {"mouse", {"on", "off"}},
    {"assist", {"on", "off"}},
    {"leveller", {"on", "off"}},
    {"repeat-delay", {"auto", "100", "2000"}},
    {"repeat-interval", {"auto", "10", "250"}},
    {"key-rescue", {"Ctrl-R", "Comma", "z Comma Ctrl-R"}},
};

static const struct {
    int keys[3];
    double throttle, brake, steer;
} DRIVING[] = {{{ARROW_UP, 'w', 'k'}, 1, 0, 0},
               {{ARROW_DOWN, 's', 'j'}, 0, 1, 0},
               {{ARROW_LEFT, 'a', 'h'}, 0, 0, -1},
               {{ARROW_RIGHT, 'd', 'l'}, 0, 0, 1}};

/* What the game says as it starts with this one setting, and then stops for lack of a terminal. */
static const char *complaints_at(const char *name, const char *value)
{
    (void)mkdir(scratch_path("config"), 0700);
    (void)mkdir(scratch_path("config/hairpin"), 0700);
    scratch_write("config/hairpin/settings", scratch_format("%s = %s\n", name, value));
    const Outcome outcome = child_run(HAIRPIN("keys"), "");
    ck_assert_int_eq(outcome.status, 1);
    return outcome.err;
}

static void expect_accepted(const char *name, const char *value)
{
    const char *const said = complaints_at(name, value);
    ck_assert_msg(strstr(said, "settings:1") == NULL, "%s = %s: %s", name, value, said);
}

/* A line that takes a default key is reported, with the setting of the action that had it. */
START_TEST(an_action_has_its_name_and_its_default_keys)
{
    const char *const setting = scratch_format("key-%s", DEFAULTS[_i].action);
    for (int i = 0; i < COUNT_OF(DEFAULTS[_i].keys) && DEFAULTS[_i].keys[i] != NULL; i++) {
        const char *const key = DEFAULTS[_i].keys[i];
        expect_accepted(setting, key);
        const char *const said = complaints_at(scratch_format("key-%s", DEFAULTS[_i].rival), key);
        ck_assert_msg(strstr(said, scratch_format("%s ", setting)) != NULL,
                      "%s is not a default of %s: %s", key, setting, said);
    }
}
END_TEST

START_TEST(a_setting_has_its_name_and_its_values)
{
    const char *const refusal = complaints_at(SETTINGS[_i].name, "");
    EXPECT_IN(refusal, "settings:1");
    for (int i = 0; i < COUNT_OF(SETTINGS[_i].values) && SETTINGS[_i].values[i] != NULL; i++)
        expect_accepted(SETTINGS[_i].name, SETTINGS[_i].values[i]);
}
END_TEST

static bool has_controls(double throttle, double brake, double steer)
{
    const TraceRow row = trace_last();
    return row.throttle == throttle && row.brake == brake && row.steer == steer;
}

START_TEST(the_arrows_wasd_and_hjkl_drive)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){.kind.kitty = true}, NULL);
    for (int i = 0; i < COUNT_OF(DRIVING[_i].keys); i++) {
        pty_harness_press(pty, DRIVING[_i].keys[i]);
        AWAIT(pty, has_controls(DRIVING[_i].throttle, DRIVING[_i].brake, DRIVING[_i].steer));
        pty_harness_release(pty, DRIVING[_i].keys[i]);
        AWAIT(pty, has_controls(0, 0, 0));
    }
    expect_quit(pty);
}
END_TEST

RUNNER_SUITE(keys_suite)
{
    const RunnerTest tests[] = {{an_action_has_its_name_and_its_default_keys, COUNT_OF(DEFAULTS)},
                                {a_setting_has_its_name_and_its_values, COUNT_OF(SETTINGS)},
                                {the_arrows_wasd_and_hjkl_drive, COUNT_OF(DRIVING)},
                                {NULL, 0}};
    return runner_suite("release-keys", tests);
}
