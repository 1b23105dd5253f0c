/* The format version at the start of every file that hairpin reads. A reader keeps the version
 * that it finds, so that it can go on parsing old files by their own rules. */
#ifndef HAIRPIN_BASE_VERSION_H
#define HAIRPIN_BASE_VERSION_H

#include "base/error.h"

/* A kind of text file with a header line such as "hairpin-cup 1". */
typedef struct {
    const char *keyword;  /* "hairpin-cup" */
    const char *noun;     /* what errors call such a file: "cup" */
    const char *mismatch; /* the error for a first line with another keyword */
    int newest;           /* the highest version that this build reads */
} TextFormat;

/* Reads a header line, split into its keyword and the rest. It sets `version` only on success. */
bool version_read_header(const TextFormat *format, const char *keyword, const char *value,
                         int *version, Error *error);

/* Fails, and sets `error->newer`, if a file's version is above the newest that this build reads. */
bool version_check(const char *noun, int version, int newest, Error *error);

#endif
