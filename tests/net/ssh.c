/* Real ssh clients, and a real sshd with the blocks that hairpin-host(7) gives. */
#include <pwd.h>
#include <unistd.h>

#include "support/runner.h"
#include "support/terminal/sshd.h"
#include "support/visit.h"

START_TEST(an_open_host_lets_any_key_race_and_do_nothing_else)
{
    if (!expect_sshd())
        return;
    Sshd sshd;
    sshd_start_with(&sshd, visit_sshd_block(".Ss For any key"));
    const char *const key = sshd_make_key("anyone");
    PtyHarness *const pty = pty_harness_start((PtyHarnessSetup){.kind.kitty = true},
                                              SSHD_SSH(sshd, key, "-t", "127.0.0.1", "friday"));
    expect_protocol(pty);
    visit_give_name(pty, "Ant");
    AWAIT_TEXT(pty, "Room friday");
    visit_leave_kiosk(pty);

    const Outcome command = child_run(SSHD_SSH(sshd, key, "127.0.0.1", "echo hello"), "");
    ck_assert(command.status == 1 && *command.out == '\0');
    EXPECT_IN(command.err, "this account runs no commands");
    const Outcome forward = child_run(
        SSHD_SSH(sshd, key, "-W", scratch_format("127.0.0.1:%d", sshd.port), "127.0.0.1"), "");
    EXPECT_IN(forward.err, "administratively prohibited");
    sshd_stop(&sshd);
    visit_await_server_end();
}
END_TEST

START_TEST(each_block_turns_off_the_forwarding_that_the_host_allows)
{
    static const char *const headings[] = {".Ss For listed keys", ".Ss For any key"};
    if (!expect_sshd())
        return;
    Sshd sshd;
    sshd_start_with(&sshd, scratch_format("X11Forwarding yes\nAllowAgentForwarding yes\n%s",
                                          visit_sshd_block(headings[_i])));
    const struct passwd *const account = getpwuid(getuid());
    ck_assert_ptr_nonnull(account);
    const Outcome in_effect =
        child_run(WORDS(child_find("sshd"), "-T", "-f", scratch_path("sshd_config"), "-C",
                        scratch_format("user=%s,host=localhost,addr=127.0.0.1", account->pw_name)),
                  "");
    EXPECT_IN(in_effect.out, "\nx11forwarding no\n");
    EXPECT_IN(in_effect.out, "\nallowagentforwarding no\n");
    sshd_stop(&sshd);
}
END_TEST

RUNNER_SUITE(ssh_suite)
{
    return runner_suite(
        "ssh", (const RunnerTest[]){{an_open_host_lets_any_key_race_and_do_nothing_else, 1},
                                    {each_block_turns_off_the_forwarding_that_the_host_allows, 2},
                                    {NULL, 0}});
}
