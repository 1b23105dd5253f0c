/* Tracks of the tests' own, so that changes to the built-in ones break nothing here. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_TRACKS_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_TRACKS_H

/* Each writes its file, and returns the path. */

/* One lap of a few seconds, named Tiny. */
const char *tracks_tiny(void);

/* Long slanting straights, along which the camera moves both across and down. */
const char *tracks_diamond(void);

#endif
