/* The golf course file, as hairpin-track(5) describes it. */
#ifndef HAIRPIN_GOLF_GOLFFILE_H
#define HAIRPIN_GOLF_GOLFFILE_H

#include "base/lines.h"
#include "golf/golf_course.h"

enum { GOLFFILE_VERSION = 1, GOLFFILE_BYTES_MAX = 1 << 20 };

/* On failure there is nothing to free. */
bool golffile_read(GolfCourse *course, Source source, Error *error);

/* The built-in course with this index among them. */
bool golffile_read_builtin(GolfCourse *course, int index, Error *error);

#endif
