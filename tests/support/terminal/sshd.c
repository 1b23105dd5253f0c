#include "support/terminal/sshd.h"

#include <arpa/inet.h>
#include <errno.h>
#include <pwd.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/clock.h"
#include "support/scratch.h"

static const double START_PATIENCE = 20; /* seconds */

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    scratch_require(fd >= 0 && bind(fd, (struct sockaddr *)&address, size) == 0 &&
                        getsockname(fd, (struct sockaddr *)&address, &size) == 0 && close(fd) == 0,
                    "finding a free port");
    return ntohs(address.sin_port);
}

const char *sshd_make_key(const char *name)
{
    const char *const path = scratch_path(name);
    (void)unlink(path);
    const Outcome made = child_run(WORDS("ssh-keygen", "-qt", "ed25519", "-N", "", "-f", path), "");
    scratch_require(made.status == 0, scratch_format("ssh-keygen: %s", made.err));
    return path;
}

static const char *write_server_settings(int port, const char *host_key, const char *rules)
{
    const Words homes = child_homes();
    return scratch_write("sshd_config",
                         scratch_format("ListenAddress 127.0.0.1:%d\nHostKey %s\nPidFile none\n"
                                        "StrictModes no\nSetEnv %s %s %s %s\n%s",
                                        port, host_key, homes[0], homes[1], homes[2], homes[3],
                                        rules));
}

static const char *write_client_settings(int port, const char *host_key)
{
    const char *const known = scratch_write(
        "known_hosts", scratch_format("game %s", scratch_read(scratch_format("%s.pub", host_key))));
    return scratch_write("ssh_config",
                         scratch_format("Port %d\nHostKeyAlias game\nUserKnownHostsFile %s\n"
                                        "IdentitiesOnly yes\nIdentityAgent none\n"
                                        "BatchMode yes\nSendEnv LANG\n",
                                        port, known));
}

/* Run by root, sshd needs an empty folder that its service makes at boot; a container has none. */
static void make_privilege_folder(const char *settings)
{
    static const char complaint[] = "Missing privilege separation directory: ";
    const char *const found =
        strstr(child_run(WORDS(child_find("sshd"), "-t", "-f", settings), "").err, complaint);
    if (found == NULL)
        return;
    const char *const name = found + strlen(complaint);
    const char *const path = scratch_format("%.*s", (int)strcspn(name, "\r\n"), name);
    scratch_require(mkdir(path, 0755) == 0 || errno == EEXIST, path);
}

const char *sshd_lack(void)
{
    const Words tools = WORDS("sshd", "ssh", "ssh-keygen");
    for (Words tool = tools; *tool != NULL; tool++)
        if (child_find(*tool) == NULL)
            return scratch_format("%s is not installed", *tool);
    const struct passwd *const account = getpwuid(getuid());
    if (account == NULL || strstr(account->pw_shell, "nologin") != NULL ||
        strstr(account->pw_shell, "false") != NULL)
        return "sshd cannot log in an account that has no shell";
    return NULL;
}

void sshd_start_with(Sshd *sshd, const char *rules)
{
    const char *const host_key = sshd_make_key("host_key");
    const int port = free_port();
    const char *const settings = write_server_settings(port, host_key, rules);
    make_privilege_folder(settings);
    const char *const log = scratch_write("sshd.log", "");
    /* It stays in the test's process group, which Check kills if the test fails. */
    *sshd = (Sshd){child_start(WORDS(child_find("sshd"), "-D", "-e", "-f", settings), "/dev/null",
                               "/dev/null", log),
                   write_client_settings(port, host_key), port};
    const double deadline = clock_now() + START_PATIENCE;
    while (strstr(scratch_read(log), "Server listening") == NULL) {
        scratch_require(clock_now() < deadline && waitpid(sshd->pid, NULL, WNOHANG) == 0,
                        scratch_format("sshd did not start: %s", scratch_read(log)));
        pty_harness_pump();
    }
}

void sshd_start(Sshd *sshd)
{
    sshd_start_with(sshd,
                    scratch_format("AuthenticationMethods publickey\nAuthorizedKeysFile %s.pub\n"
                                   "PermitUserRC no\nDisableForwarding yes\nX11Forwarding no\n"
                                   "AllowAgentForwarding no\nAcceptEnv LANG\n",
                                   sshd_make_key("user_key")));
}

PtyHarness *sshd_connect(const Sshd *sshd, PtyHarnessSetup setup, const char *script)
{
    return pty_harness_start(setup, WORDS("ssh", "-F", sshd->client_settings, "-i",
                                          scratch_path("user_key"), "-p",
                                          scratch_format("%d", sshd->port), "-t", "127.0.0.1",
                                          "exec", "sh", scratch_write("remote.sh", script)));
}

void sshd_stop(const Sshd *sshd)
{
    scratch_require(kill(sshd->pid, SIGTERM) == 0 && waitpid(sshd->pid, NULL, 0) == sshd->pid,
                    "stopping sshd");
}
