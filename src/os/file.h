/* Reading, deleting and examining whole files. */
#ifndef HAIRPIN_OS_FILE_H
#define HAIRPIN_OS_FILE_H

#include <stdint.h>

#include "base/lines.h"

typedef struct {
    char *bytes; /* the caller frees them */
    size_t size;
} FileData;

/* Reads a file, or standard input if the path is NULL. One over `limit` bytes is refused. */
bool file_read(const char *path, size_t limit, FileData *data, Error *error);

/* The data as the line reader takes it, named for its path. */
Source file_source(const char *path, FileData data);

/* Deletes a file. It is not a failure if the file is already gone. */
bool file_delete(const char *path, Error *error);
bool file_exists(const char *path);

/* Whether a path is a regular file: not a folder, a device or a pipe. */
bool file_is_plain(const char *path);

/* Whether two paths lead to one file. */
bool file_same(const char *a, const char *b);

/* A hash of a file's status, which changes when the file is written, replaced or removed. */
uint64_t file_stamp(const char *path);

#endif
