/* The completion in a real bash, where readline quotes it. completion.sh checks what it offers. */
#include <unistd.h>

#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/samples.h"

static const char PACKAGE_SCRIPT[] = "/usr/share/bash-completion/bash_completion";

/* The package finds the file by itself, where it is installed; without that it is sourced. */
static PtyHarness *start_bash(bool with_package)
{
    const char *const installed = "data/bash-completion/completions/hairpin";
    samples_run("mkdir -p data/bash-completion/completions data/hairpin/tracks 'a folder'");
    samples_run(scratch_format("cd \"$HAIRPIN_SOURCE/completion\" && "
                               "sed \"s|@offers@|$PWD/offers.sh|\" hairpin.bash >\"$OLDPWD/%s\"",
                               installed));
    samples_run("hairpin track generate --seed 1 --length short | "
                "tee 'a folder/it'\\''s.track' >'data/hairpin/tracks/my own.track'");
    const char *const startup =
        scratch_write("bashrc", scratch_format(". %s\nPS1='ready> '\n",
                                               with_package ? PACKAGE_SCRIPT : installed));
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){0}, WORDS("bash", "--rcfile", startup, "-i"));
    AWAIT_TEXT(pty, "ready> ");
    return pty;
}

START_TEST(tab_completes_names_with_spaces_with_and_without_the_package)
{
    static const char *const lines[][2] = {
        {"hairpin trac\tsh\tmy\t", "hairpin track show my\\ own "},
        {"hairpin race 'my o\t", "hairpin race 'my own' "},
        {"hairpin trial a\\ \ti\t", "hairpin trial a\\ folder/it\\'s.track "},
        {"hairpin race --diffi\th\t--vehicle=sh\t", "race --difficulty hard --vehicle=ship "},
        {"hairpin trial --ghost=a\t", "hairpin trial --ghost=a\\ folder/"},
    };
    if (!expect_time_for("completion in a real bash") || !expect_tool("bash"))
        return;
    if (_i == 1 && access(PACKAGE_SCRIPT, R_OK) != 0) {
        expect_skip("bash-completion is not installed");
        return;
    }
    samples_enter();
    PtyHarness *const pty = start_bash(_i == 1);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        pty_harness_send(pty, lines[i][0]);
        AWAIT_TEXT(pty, lines[i][1]);
        pty_harness_send(pty, "\025");
    }
    pty_harness_close(pty);
}
END_TEST

RUNNER_SUITE(tabbing_suite)
{
    return runner_suite(
        "tabbing",
        (const RunnerTest[]){{tab_completes_names_with_spaces_with_and_without_the_package, 2},
                             {NULL, 0}});
}
