/* The man pages name everything that the tables hold. */
#include "app/settings.h"
#include "modes/commands.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "track/trackwords.h"

static const char *page(const char *name)
{
    return scratch_read(runner_source_path(scratch_format("man/%s", name)));
}

/* Whether a line that starts with `macro` has the word in it, whole. */
static void expect_word(const char *text, const char *macro, const char *word)
{
    for (const char *at = text + 1; (at = strstr(at, word)) != NULL; at++) {
        const char *line = at;
        while (line > text && line[-1] != '\n')
            line--;
        if (strncmp(line, macro, strlen(macro)) == 0 && strchr(" &", at[-1]) != NULL &&
            strchr(" ,\n", at[strlen(word)]) != NULL)
            return;
    }
    ck_abort_msg("the manual has no '%s' with '%s'", macro, word);
}

START_TEST(every_command_option_and_default_key_is_in_the_manual)
{
    const char *const text = page("hairpin.6");
    for (int i = 0; commands_name(i) != NULL; i++)
        expect_word(text, ".It Cm", commands_name(i));
    for (int i = 0; arguments_name(i) != NULL; i++)
        expect_word(text, ".It Fl", scratch_format("-%s", arguments_name(i)));
    for (int i = 0; vehicle_name(i) != NULL; i++) {
        expect_word(text, ".It Fl -vehicle", vehicle_name(i));
        expect_word(strstr(page("hairpin-guide.7"), "\n.Sh VEHICLES"), ".It Cm", vehicle_name(i));
    }
    const char *const keys = strstr(text, "\n.Sh KEYS");
    ck_assert_ptr_nonnull(keys);
    for (int action = 0; action < ACTION_COUNT; action++) {
        const KeySet *const set = &bindings_at((Action)action)->defaults;
        for (int i = 0; i < BINDING_KEYS_MAX && set->chords[i] != 0; i++)
            expect_word(keys, ".It ", keyname_of(set->chords[i]).text);
    }
}
END_TEST

START_TEST(every_setting_and_keyword_is_in_the_manual)
{
    const char *const text = page("hairpin-settings.5");
    for (int id = 0; id < SETTING_COUNT; id++)
        expect_word(text, ".It Ic", settings_at((SettingId)id)->name);
    for (int i = 0; bindings_rebindable(i) != ACTION_NONE; i++)
        expect_word(text, ".Ic",
                    scratch_format("key-%s", bindings_at(bindings_rebindable(i))->name));
    for (int i = 0; trackwords_name(i) != NULL; i++)
        expect_word(page("hairpin-track.5"), ".It Ic", trackwords_name(i));
}
END_TEST

RUNNER_SUITE(manual_suite)
{
    const RunnerTest tests[] = {{every_command_option_and_default_key_is_in_the_manual, 1},
                                {every_setting_and_keyword_is_in_the_manual, 1},
                                {NULL, 0}};
    return runner_suite("manual", tests);
}
