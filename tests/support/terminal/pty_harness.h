/* A real program on a pseudo-terminal of its own, with a modelled link, terminal and keyboard at
 * the other end. Every open pty carries traffic while any is waited on. Times are in seconds. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_PTY_HARNESS_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_PTY_HARNESS_H

#include <termios.h>

#include "support/child.h"
#include "support/terminal/keystroke.h"
#include "support/terminal/link_model.h"

/* Zeroed, it is a local xterm of 80x24 whose keys repeat every 30 ms after 500. */
typedef struct {
    EmulatorKind kind;
    int columns, rows;
    double kbit, round_trip;
    double repeat_delay, repeat_interval;
    Words environment; /* as child_fork takes it */
} PtyHarnessSetup;

typedef struct PtyHarness PtyHarness;
struct PtyHarness {
    PtyHarnessSetup setup;
    Emulator emulator;
    LinkModel down, up;
    pid_t pid;
    int master, slave;
    struct termios modes_before;
    double started_at;
    bool ended;
    int status;      /* once it has ended, as child_status gives it */
    bool deaf;       /* set this, and the terminal stops reading */
    Buffer output;   /* all that has reached the terminal */
    double heard_at; /* when the last of it did */
    int repeating;   /* the key, or 0 */
    double repeat_at;
    void (*watch)(PtyHarness *pty,
                  const Packet *packet); /* if set, called once a packet is on screen */
    void *watcher;
    Buffer text;
    PtyHarness *next;
};

/* Starts a program as the leader of a session, with the pty as its controlling terminal. */
PtyHarness *pty_harness_start(PtyHarnessSetup setup, Words command);

/* Kills the program if it has not ended. */
void pty_harness_close(PtyHarness *pty);

/* Carries traffic until some has moved, or for a few milliseconds. */
void pty_harness_pump(void);
void pty_harness_run(double seconds);

/* Whether the program has written nothing that is still on its way, and no input is either. */
bool pty_harness_idle(const PtyHarness *pty);

void pty_harness_send(PtyHarness *pty, const char *bytes);

/* As on a real keyboard, only the key pressed last repeats. */
void pty_harness_press(PtyHarness *pty, int key);
void pty_harness_release(PtyHarness *pty, int key);
void pty_harness_tap(PtyHarness *pty, int key);

void pty_harness_resize(PtyHarness *pty, int columns, int rows);

/* Takes the terminal away, as closing its window does. */
void pty_harness_hang_up(PtyHarness *pty);

const Grid *pty_harness_grid(const PtyHarness *pty);

/* The screen's text, until the next call. */
const char *pty_harness_text(PtyHarness *pty);
bool pty_harness_shows(PtyHarness *pty, const char *text);

#endif
