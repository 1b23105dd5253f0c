/* The examples in the manual pages: each display, and each quoted command line. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_PAGES_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_PAGES_H

enum { PAGES_EXAMPLES_MAX = 200 };

typedef struct {
    const char *place; /* the page and the line */
    const char *text;  /* as a reader sees it, with each line ended */
} Example;

typedef struct {
    Example items[PAGES_EXAMPLES_MAX];
    int count;
} Examples;

/* In the order in which they are printed. */
Examples pages_examples(void);

#endif
