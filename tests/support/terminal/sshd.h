/* A real OpenSSH server of the test's own, on loopback, that lets in one throwaway key. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_SSHD_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_SSHD_H

#include "support/terminal/pty_harness.h"

typedef struct {
    pid_t pid;
    const char *client_settings; /* they name no key */
    int port;
} Sshd;

/* Why none can be used here: OpenSSH is missing, or this account has no shell. NULL if one can. */
const char *sshd_lack(void);

/* Starts one, and makes the key. */
void sshd_start(Sshd *sshd);

/* Starts one whose settings end with these lines, which say who is let in. */
void sshd_start_with(Sshd *sshd, const char *rules);

/* The command line of a client with a key. */
#define SSHD_SSH(sshd, key, ...) WORDS("ssh", "-F", (sshd).client_settings, "-i", key, __VA_ARGS__)

/* Returns the private key's path. The public one has .pub after it. */
const char *sshd_make_key(const char *name);

/* Runs a shell script at the far end of 'ssh -t'. */
PtyHarness *sshd_connect(const Sshd *sshd, PtyHarnessSetup setup, const char *script);

void sshd_stop(const Sshd *sshd);

#endif
