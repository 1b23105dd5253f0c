/* Writing a whole file, so that a crash or a full disk leaves the old one or the new one. */
#ifndef HAIRPIN_OS_SAVE_H
#define HAIRPIN_OS_SAVE_H

#include "base/buffer.h"
#include "base/error.h"

/* It is on the disk when this returns. A link is followed, a file keeps its mode, one that is
 * read-only is refused, and a device or a pipe is simply written to. */
bool save_file(const char *path, const Buffer *contents, Error *error);

/* Fails if save_file plainly would, and changes nothing. */
bool save_check(const char *path, Error *error);

#endif
