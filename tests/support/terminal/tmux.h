/* A real tmux between a program and a pty, on a private socket. Its server ends with the pty. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_TMUX_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_TMUX_H

#include "support/terminal/pty_harness.h"

/* Runs a command of at least two words in a new tmux. */
PtyHarness *tmux_start(PtyHarnessSetup setup, Words command);

#endif
