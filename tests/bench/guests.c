/* The whole cost to a host of a guest who is racing: the game that draws, its sshd, and its share
 * of the server. Real ssh clients come through a real sshd on loopback. Usage: bench-guests */
#include <math.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/path.h"
#include "os/process.h"
#include "support/scratch.h"
#include "support/terminal/sshd.h"
#include "term/modes.h"

enum { GUESTS = 8 };
static const double PATIENCE = 60, MEASURED = 15;
static const double DOZE = 12; /* by then a bot drives for a guest who touches nothing */

typedef struct {
    double seconds, mib;
} Cost;

typedef struct {
    pid_t sshd;
    Cost games, sessions, server;
    double machine; /* all its busy time, but for the guests' own ssh and terminals */
    double frames, bytes;
} Tally;

static double cpu_seconds(pid_t pid)
{
    clockid_t id = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(pid, &id) == 0)
        (void)clock_gettime(id, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

/* Memory that processes share is divided among them. */
static void add_cost(Cost *cost, pid_t pid)
{
    const char *const line =
        strstr(scratch_read(scratch_format("/proc/%d/smaps_rollup", (int)pid)), "\nPss:");
    cost->seconds += cpu_seconds(pid);
    cost->mib += line != NULL ? strtod(line + strlen("\nPss:"), NULL) / 1024 : 0;
}

static void count_process(void *context, const Process *process)
{
    Tally *const tally = context;
    Process above = *process;
    while (above.parent != tally->sshd)
        if (above.parent <= 1 || !process_read(above.parent, &above))
            return;
    add_cost(strcmp(process->name, "hairpin") == 0 ? &tally->games : &tally->sessions,
             process->pid);
}

static double machine_busy_seconds(void)
{
    enum { IDLE = 3, WAITING = 4, FIELDS = 7 };
    const char *text = scratch_read("/proc/stat") + strlen("cpu");
    double ticks = 0;
    for (int i = 0; i < FIELDS; i++) {
        char *end = NULL;
        const double field = strtod(text, &end);
        ticks += i == IDLE || i == WAITING ? 0 : field;
        text = end;
    }
    return ticks / (double)sysconf(_SC_CLK_TCK);
}

static double count_frames(const Buffer *output)
{
    double frames = 0;
    const char *const end = output->bytes + output->size;
    for (const char *at = output->bytes;
         (at = memmem(at, (size_t)(end - at), MODES_FRAME_END, strlen(MODES_FRAME_END))) != NULL;
         at++)
        frames++;
    return frames;
}

static Tally take_tally(pid_t sshd, pid_t server, PtyHarness *const guests[GUESTS])
{
    Tally tally = {.sshd = sshd};
    process_each(count_process, &tally);
    add_cost(&tally.server, server);
    for (int i = 0; i < GUESTS; i++) {
        tally.frames += count_frames(&guests[i]->output);
        tally.bytes += (double)guests[i]->output.size;
        tally.machine -= cpu_seconds(guests[i]->pid);
    }
    tally.machine += machine_busy_seconds() - cpu_seconds(getpid());
    return tally;
}

static void await_text(PtyHarness *pty, const char *text)
{
    for (const double until = clock_now() + PATIENCE; !pty_harness_shows(pty, text);
         pty_harness_pump())
        scratch_require(clock_now() < until,
                        scratch_format("no '%s' in\n%s", text, pty_harness_text(pty)));
}

static PtyHarness *arrive(const Sshd *sshd, const char *name, const char *room)
{
    PtyHarness *const pty = pty_harness_start((PtyHarnessSetup){0},
                                              WORDS("ssh", "-F", sshd->client_settings, "-i",
                                                    sshd_make_key(name), "-t", "127.0.0.1", room));
    await_text(pty, "call you?");
    pty_harness_send(pty, scratch_format("%s\r", name));
    await_text(pty, scratch_format("Room %s", room));
    return pty;
}

static void report(const char *view, const Tally *before, const Tally *after)
{
    const double each = GUESTS * MEASURED;
    const double whole = (after->machine - before->machine) / each;
    printf("%-9s %8.1f %8.0f %7.2f %7.2f %7.2f %7.2f %8.0f %6.1f\n", view,
           (after->frames - before->frames) / each,
           (after->bytes - before->bytes) * 8 / 1000 / each,
           100 * (after->games.seconds - before->games.seconds) / each,
           100 * (after->sessions.seconds - before->sessions.seconds) / each,
           100 * (after->server.seconds - before->server.seconds) / each, 100 * whole,
           floor(1 / whole), (after->games.mib + after->sessions.mib) / GUESTS);
}

static void measure(const Sshd *sshd, pid_t server, const char *view)
{
    PtyHarness *guests[GUESTS];
    for (int i = 0; i < GUESTS; i++)
        guests[i] = arrive(sshd, scratch_format("%s%d", view, i), view);
    for (int i = 0; i < GUESTS; i++)
        pty_harness_send(guests[i], "\r");
    for (int i = 0; i < GUESTS; i++) {
        await_text(guests[i], "Lap 1");
        pty_harness_send(guests[i], strcmp(view, "chase") == 0 ? "i" : "");
    }
    pty_harness_run(DOZE);
    const Tally before = take_tally(sshd->pid, server, guests);
    pty_harness_run(MEASURED);
    const Tally after = take_tally(sshd->pid, server, guests);
    report(view, &before, &after);
    for (int i = 0; i < GUESTS; i++)
        pty_harness_close(guests[i]);
}

int main(void)
{
    const struct passwd *const account = getpwuid(getuid());
    if (sshd_lack() != NULL || account == NULL) {
        printf("Guests: %s\n", sshd_lack());
        return 0;
    }
    Sshd sshd;
    sshd_start_with(
        &sshd, scratch_format(
                   "AuthorizedKeysCommand /bin/echo %%t %%k\nAuthorizedKeysCommandUser "
                   "%s\nAuthorizedKeysFile none\nExposeAuthInfo yes\nAcceptEnv "
                   "LANG\nDisableForwarding yes\nForceCommand exec '%s' kiosk --socket '%s'\n",
                   account->pw_name, path_resolve(child_hairpin()).text, scratch_path("socket")));
    printf("Each of %d guests racing in one room at 80x24; the processor in %% of a core\n",
           GUESTS);
    printf("%-9s %8s %8s %7s %7s %7s %7s %8s %6s\n", "", "frames/s", "kbit/s", "game", "sshd",
           "server", "whole", "a core", "MiB");
    static const char *const views[] = {"overhead", "chase"};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        PtyHarness *const server = pty_harness_start(
            (PtyHarnessSetup){0}, HAIRPIN("serve", "--socket", scratch_path("socket")));
        await_text(server, "listening");
        measure(&sshd, server->pid, views[i]);
        pty_harness_close(server);
    }
    sshd_stop(&sshd);
    return 0;
}
