/* File names that are passed by value, and where the player's files belong. */
#ifndef HAIRPIN_OS_PATH_H
#define HAIRPIN_OS_PATH_H

#include "base/error.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* Formats a path. A path that is too long comes out empty, which names no file. */
Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* The folder that a file is in. */
Path path_folder(const char *path);

/* The absolute path, with links followed. A file that does not exist yet keeps its path. */
Path path_resolve(const char *path);

/* hairpin's folder under an XDG variable, or else under a folder of HOME. Empty if neither variable
 * is usable. */
Path path_xdg(const char *variable, const char *under_home);

#endif
