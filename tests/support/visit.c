#include "support/visit.h"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

#include "os/file.h"
#include "support/menu_route.h"

static const char *replaced(const char *text, const char *old, const char *new)
{
    const char *const at = strstr(text, old);
    return at == NULL ? text
                      : scratch_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

const char *visit_sshd_block(const char *heading)
{
    const char *const section =
        strstr(scratch_read(runner_source_path("man/hairpin-host.7")), heading);
    ck_assert_ptr_nonnull(section);
    const char *const start = strstr(section, "Match User race\n");
    const struct passwd *const account = getpwuid(getuid());
    ck_assert(start != NULL && account != NULL);
    const char *block = scratch_format("%.*s", (int)(strstr(start, ".Ed\n") - start), start);
    const char *const user = scratch_format("User %s\n", account->pw_name);
    block = replaced(block, "Match User race\n", scratch_format("Match %s", user));
    block = replaced(block, "CommandUser race\n", scratch_format("Command%s", user));
    block = replaced(block, "/usr/local/bin/hairpin",
                     scratch_format("'%s'", path_resolve(child_hairpin()).text));
    const Outcome known = child_run(WORDS(child_find("sshd"), "-t", "-f",
                                          scratch_write("probe", "UnusedConnectionTimeout 10\n")),
                                    "");
    if (strstr(known.err, "Bad configuration option") != NULL)
        block = replaced(block, "UnusedConnectionTimeout 10", "");
    return replaced(block, "/etc/hairpin/keys", scratch_path("keys"));
}

void visit_give_name(PtyHarness *pty, const char *name)
{
    AWAIT_TEXT(pty, ASKS_NAME);
    pty_harness_send(pty, name);
    AWAIT_TEXT(pty, scratch_format("%s_", name));
    pty_harness_tap(pty, ENTER);
}

void visit_choose(PtyHarness *pty, int rows_down)
{
    for (int i = 0; i < rows_down; i++)
        pty_harness_tap(pty, ARROW_DOWN);
    pty_harness_tap(pty, ENTER);
}

void visit_open(PtyHarness *pty, const Command *from, const Command *to)
{
    for (const char *key = menu_route(from != NULL ? from->label : NULL, to->label); *key != '\0';
         key++)
        pty_harness_tap(pty, *key == '\r' ? ENTER : *key);
}

void visit_leave_kiosk(PtyHarness *pty)
{
    pty_harness_tap(pty, 'q');
    AWAIT_TEXT(pty, "Race others");
    pty_harness_tap(pty, 'q');
    expect_end(pty, 0);
}

void visit_await_server_end(void)
{
    const int lock = open(scratch_format("%s.lock", server_harness_socket()), O_RDONLY);
    ck_assert_int_ge(lock, 0);
    ck_assert_int_eq(flock(lock, LOCK_EX), 0);
    ck_assert(!file_exists(server_harness_socket()));
    ck_assert_int_eq(close(lock), 0);
}
