/* Reading a text a line at a time. */
#ifndef HAIRPIN_TESTS_RELEASE_NEXT_LINE_H
#define HAIRPIN_TESTS_RELEASE_NEXT_LINE_H

/* Returns the first line of a text, without its newline, and moves past it; NULL at the end. */
const char *next_line(const char **text);

#endif
