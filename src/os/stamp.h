/* Telling that a file has been saved, without reading it. */
#ifndef HAIRPIN_OS_STAMP_H
#define HAIRPIN_OS_STAMP_H

#include <stdint.h>

/* Changes when the file is written, replaced or removed. */
uint64_t stamp_of(const char *path);

#endif
