/* The saved career, as hairpin-settings(5) describes it. */
#ifndef HAIRPIN_CAREER_CAREERFILE_H
#define HAIRPIN_CAREER_CAREERFILE_H

#include "base/lines.h"
#include "career/career.h"

/* The version goes up with any new event, cup, livery or total, so that an older hairpin leaves the
 * file alone. */
enum { CAREERFILE_VERSION = 1, CAREERFILE_BYTES_MAX = 1 << 16 };

void careerfile_write(Buffer *out, const Career *career);

/* A livery that the stars have not won is read as the first. */
bool careerfile_read(Career *career, Source source, Error *error);

#endif
