#include "release/homes.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "release/next_line.h"

static const char *first_listing;

static const char *absolute(const char *path)
{
    char *const resolved = realpath(path, NULL);
    scratch_require(resolved != NULL, path);
    const char *const kept = scratch_format("%s", resolved);
    free(resolved);
    return kept;
}

static const char *script_for(const char *home, const char *command)
{
    return scratch_format("unset XDG_CONFIG_HOME XDG_DATA_HOME\n"
                          "export HOME=\"$PWD/%s\" PATH=\"$PWD/bin:$PATH\" TZ=UTC0\n%s",
                          home, command);
}

PtyHarness *homes_start(const char *home, const char *command)
{
    const char *const script = script_for(home, scratch_format("exec %s", command));
    return pty_harness_start((PtyHarnessSetup){.columns = 80, .rows = 36},
                             WORDS("/bin/sh", "-c", script));
}

Outcome homes_run(const char *command)
{
    return child_run(WORDS("/bin/sh", "-c", script_for("player", command)), "");
}

static const char *list_homes(void)
{
    const Outcome listed =
        homes_run("find player host -type l; find -L player host -type f -exec cksum {} +");
    ck_assert_msg(listed.status == 0, "%s", listed.err);
    return listed.out;
}

void homes_lay_out(void)
{
    const char *const source = absolute(runner_source_path("."));
    const char *const game = absolute(child_hairpin());
    scratch_require(setenv("HAIRPIN_SOURCE", source, 1) == 0 && setenv("HAIRPIN", game, 1) == 0 &&
                        chdir(scratch_path("")) == 0,
                    "entering the scratch folder");
    const Outcome laid = child_run(WORDS("env", scratch_format("HAIRPIN_SOURCE=%s", source), "sh",
                                         runner_source_path("tests/release/lay_out.sh")),
                                   "");
    ck_assert_msg(laid.status == 0, "%s", laid.err);
    scratch_require(mkdir("bin", 0700) == 0 && symlink(game, "bin/hairpin") == 0, "bin/hairpin");
    first_listing = list_homes();
}

void homes_expect_unchanged(void)
{
    const char *const listing = list_homes();
    const char *rest = first_listing;
    for (const char *line; (line = next_line(&rest)) != NULL;)
        ck_assert_msg(strstr(listing, scratch_format("%s\n", line)) != NULL, "changed or gone: %s",
                      line);
}
