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

/* Clockwise from the origin along +x, with straights at y = 0 and y = 100. */
#define OVAL                                                                                       \
    "point 0 0 18\npoint 100 0 18 30\npoint 100 100 18 30\npoint -100 100 18 30\n"                 \
    "point -100 0 18 30\n"

/* A figure of eight that crosses itself on the finish line, at the origin. */
#define EIGHT                                                                                      \
    "point 0 0 18\npoint 80 0 18 25\npoint 80 -70 18 25\npoint 0 -70 18 25\n"                      \
    "point 0 70 18 25\npoint -80 70 18 25\npoint -80 0 18 25\n"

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

/* A track from the lines after its header. The test fails if it cannot be read. */
Track fixture_track(const char *lines);

/* A file under tests/data, with a NUL after it. */
FileData fixture_file(const char *name);

/* Holds controls as they are for a while, and now and then changes them at random. */
void fixture_fidget(Controls *controls, Rng *rng);

#endif
