/* A real program on a pseudo-terminal of its own, with a modelled link, terminal and keyboard at
 * the other end. Every open rig carries traffic while any is waited on. Times are in seconds. */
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
} RigSetup;

typedef struct Rig Rig;
struct Rig {
    RigSetup setup;
    Emulator emulator;
    Wire down, up;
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
    void (*watch)(Rig *rig, const Packet *packet); /* if set, called once a packet is on screen */
    void *watcher;
    Buffer text;
    Rig *next;
};

/* Starts a program as the leader of a session, with the rig as its controlling terminal. */
Rig *rig_start(RigSetup setup, Words command);

/* Kills the program if it has not ended. */
void rig_close(Rig *rig);

/* Carries traffic until some has moved, or for a few milliseconds. */
void rig_pump(void);
void rig_run(double seconds);

/* Whether the program has written nothing that is still on its way, and no input is either. */
bool rig_idle(const Rig *rig);

void rig_send(Rig *rig, const char *bytes);

/* As on a real keyboard, only the key pressed last repeats. */
void rig_press(Rig *rig, int key);
void rig_release(Rig *rig, int key);
void rig_tap(Rig *rig, int key);

void rig_resize(Rig *rig, int columns, int rows);

/* Takes the terminal away, as closing its window does. */
void rig_hang_up(Rig *rig);

const Grid *rig_grid(const Rig *rig);

/* The screen's text, until the next call. */
const char *rig_text(Rig *rig);
bool rig_shows(Rig *rig, const char *text);

#endif
