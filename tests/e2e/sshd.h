/* A real OpenSSH server of the test's own, on loopback, that lets in one throwaway key. */
#ifndef HAIRPIN_TESTS_E2E_SSHD_H
#define HAIRPIN_TESTS_E2E_SSHD_H

#include "support/rig.h"

typedef struct {
    pid_t pid;
    const char *client_settings;
} Sshd;

/* False, with the skip reported, where OpenSSH is missing or this account has no shell. */
bool sshd_start(Sshd *sshd);

/* Runs a shell script at the far end of 'ssh -t'. */
Rig *sshd_connect(const Sshd *sshd, RigSetup setup, const char *script);

void sshd_stop(const Sshd *sshd);

#endif
