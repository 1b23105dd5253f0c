/* Small tracks and other things that several suites share. */
#ifndef HAIRPIN_TESTS_SUPPORT_FIXTURE_H
#define HAIRPIN_TESTS_SUPPORT_FIXTURE_H

#include <string.h>

#include "base/lines.h"
#include "base/rng.h"
#include "os/file.h"
#include "physics/controls.h"
#include "track/track.h"

#define HEADER "hairpin-track 1\n"
#define RELIEF "hairpin-track 2\n"

/* Clockwise from the origin along +x, with straights at y = 0 and y = 100. */
#define OVAL                                                                                       \
    "point 0 0 18\npoint 100 0 18 30\npoint 100 100 18 30\npoint -100 100 18 30\n"                 \
    "point -100 0 18 30\n"

/* A figure of eight that crosses itself on the finish line, at the origin. */
#define EIGHT                                                                                      \
    "point 0 0 18\npoint 80 0 18 25\npoint 80 -70 18 25\npoint 0 -70 18 25\n"                      \
    "point 0 70 18 25\npoint -80 70 18 25\npoint -80 0 18 25\n"

/* Level along y = 0 from x = -150 to 250, and back along y = 100. The finish line is at x = 0. */
#define LONG_OVAL                                                                                  \
    "point 0 0 18\npoint 280 0 18 30\npoint 280 100 18 30\npoint -180 100 18 30\n"                 \
    "point -180 0 18 30\n"

/* East along y = 0, round to the left, and south over itself at 100, 0, at the height given. */
#define FLYOVER(height)                                                                            \
    "verge grass 2\npoint 0 0 16\nheight 0\npoint 120 0\npoint 180 0 16 30\n"                      \
    "point 180 -80 16 30\npoint 100 -80 16 30\nheight " height "\npoint 100 -20\n"                 \
    "height " height "\npoint 100 20\npoint 100 100 16 30\nheight 0\npoint -100 100 16 30\n"       \
    "point -100 0 16 30\n"

/* Leaves by the east and comes home from the west. */
#define WRAPPED                                                                                    \
    "world 200 120\npoint 20 30 18\npoint 90 30 18 20\npoint 90 80 18 20\n"                        \
    "point 170 80 18 20\npoint 170 30 18 20\n"

/* A straight line through both seams of the smallest world. */
#define DIAGONAL "world 64 64\npoint 0 0 12\npoint 30 15\npoint 60 30\npoint 90 45\npoint 110 55\n"

/* A ring so small that all its infield is near the road. */
#define RING                                                                                       \
    "point 0 0 12\npoint 22 0 12 22\npoint 22 44 12 22\npoint -22 44 12 22\npoint -22 0 12 22\n"

/* Check's own assertions record each pass with a system call, which is slow in a long loop. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))

#define ASSERT_CONTAINS(text, part)                                                                \
    REQUIRE(strstr((text), (part)) != NULL, "no '%s' in: %.3000s", (part), (text))

/* A text as a file named "test". */
Source fixture_source(const char *text);

/* A track from its lines, with HEADER unless they begin with RELIEF. The test fails if it cannot be
 * read. */
Track fixture_track(const char *lines);

/* A file under tests/data, with a NUL after it. */
FileData fixture_file(const char *name);

/* Holds controls as they are for a while, and now and then changes them at random. */
void fixture_fidget(Controls *controls, Rng *rng);

#endif
