/* Writing a whole file, so that a crash or a full disk leaves the old one or the new one. */
#ifndef HAIRPIN_OS_SAVE_H
#define HAIRPIN_OS_SAVE_H

#include "base/buffer.h"
#include "base/error.h"

/* The file is on the disk when this returns. A link is followed, a file keeps its mode, a read-only
 * file is refused, and a device or a pipe is simply written to. */
bool save_file(const char *path, const Buffer *contents, Error *error);

/* Removes what killed saves have left in a folder, as each save there also does. */
void save_sweep(const char *folder);

/* Checks, without changing anything, for the faults that would clearly make save_file fail. */
bool save_check(const char *path, Error *error);

#endif
