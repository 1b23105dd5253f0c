/* A date for each of many people, such as that of their last visit, and its file. */
#ifndef HAIRPIN_BOARDS_ROLL_H
#define HAIRPIN_BOARDS_ROLL_H

#include "boards/seal.h"

enum { ROLL_PEOPLE_MAX = 50000, ROLL_BYTES_MAX = 1 << 20 };

typedef struct {
    uint64_t person;
    uint64_t date; /* seconds since 1970 */
} RollEntry;

/* Starts zeroed. */
typedef struct {
    RollEntry *entries; /* in the order in which they were set */
    int count;
} Roll;

/* 0 for a person who is not on it. */
uint64_t roll_date(const Roll *roll, uint64_t person);

/* A full roll forgets whoever was set longest ago. */
void roll_set(Roll *roll, uint64_t person, uint64_t date);

/* Writes a whole file into an empty buffer. */
void roll_write(Buffer *out, const Roll *roll);

/* On failure there is nothing to free. */
bool roll_read(Roll *roll, Source source, Error *error);

void roll_free(Roll *roll);

#endif
