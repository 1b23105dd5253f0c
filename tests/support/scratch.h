/* A temporary folder of the process's own, made when first needed and removed when it exits. */
#ifndef HAIRPIN_TESTS_SUPPORT_SCRATCH_H
#define HAIRPIN_TESTS_SUPPORT_SCRATCH_H

#include "base/error.h"

/* Formats a string that lasts until the process exits. */
PRINTF_LIKE(1, 2) const char *scratch_format(const char *format, ...);

/* A path in the folder, which lasts as long. */
const char *scratch_path(const char *name);

/* Writes a file there, and returns its path. */
const char *scratch_write(const char *name, const char *text);

/* The whole of any file, which lasts as long; empty if it cannot be read. */
const char *scratch_read(const char *path);

/* Ends the process, with errno's reason, if something that a test stands on has failed. */
void scratch_require(bool ok, const char *what);

#endif
