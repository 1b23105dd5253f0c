/* Waiting for a pty to reach a state, and the steps and checks that many tests share. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_EXPECT_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_EXPECT_H

#include "base/scalar.h"
#include "os/clock.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "support/terminal/pty_harness.h"

/* Seconds. Only a test that is failing waits this long. */
#define EXPECT_PATIENCE 20.0

/* What the status lines say in every race, in free drive and in a menu, and what a pause says. */
#define IN_RACE "km/h"
#define IN_DRIVE "speed"
#define IN_MENU "select"
#define IN_PAUSE "Resume"

/* Carries traffic until a condition holds, or else fails and prints the screen. */
#define AWAIT(pty, condition)                                                                      \
    for (const double deadline = clock_now() + EXPECT_PATIENCE; !(condition);)                     \
    expect_pump(pty, deadline, #condition, __FILE__, __LINE__)

#define AWAIT_TEXT(pty, text) AWAIT(pty, pty_harness_shows(pty, text))

#define EXPECT_IN(text, part)                                                                      \
    ck_assert_msg(strstr(text, part) != NULL, "no '%s' in: %.1000s", part, text)

void expect_pump(PtyHarness *pty, double deadline, const char *condition, const char *file,
                 int line);

/* Starts free drive, with live telemetry, and waits until it has heard the terminal's
 * first answers. `option` may be NULL. */
PtyHarness *expect_drive(PtyHarnessSetup setup, const char *option);

/* Waits until the game has heard which key protocol the terminal has. */
void expect_protocol(PtyHarness *pty);

/* Whether nothing has reached the terminal for so many seconds. */
bool expect_silent(const PtyHarness *pty, double seconds);

/* Checks that the terminal is as it was found, with nothing waiting to be read. */
void expect_restored(PtyHarness *pty);

/* Waits for the end, checks the status and that the terminal is restored, and closes the pty. */
void expect_end(PtyHarness *pty, int status);

/* The same, after q and y. */
void expect_quit(PtyHarness *pty);

/* Runs a program with no terminal. It must succeed, and this is what it printed. */
const char *expect_output(Words command, const char *input);

/* Wipes a still screen behind the game's back, and checks that Ctrl-L brings back every cell. */
void expect_same_repaint(PtyHarness *pty);

/* These say so if the test must be left out. A missing tool fails it under HAIRPIN_NO_SKIP. */
bool expect_tool(const char *name);
bool expect_sshd(void);
bool expect_send_queues(void); /* whether os/tcp_queue works on this host */
void expect_skip(const char *reason);
bool expect_time_for(const char *what);

#endif
