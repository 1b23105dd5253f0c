/* Starting this program again in the background, where it outlives the one that started it. */
#ifndef HAIRPIN_OS_DAEMON_H
#define HAIRPIN_OS_DAEMON_H

#include "base/error.h"

/* Takes argv[0], by which daemon_start finds the program. The text must last, and the working
 * folder must not change. */
void daemon_remember_program(const char *called);

/* `words` is its command line, and ends with NULL. Returns once it has ended or has called
 * daemon_settle, or after some seconds, with the first line that it wrote to standard error. */
Error daemon_start(const char *const words[]);

/* Lets go of standard error, which tells daemon_start that all is well. */
void daemon_settle(void);

#endif
