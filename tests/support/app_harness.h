/* The whole game with no terminal: a keyboard, a clock and a canvas. */
#ifndef HAIRPIN_TESTS_SUPPORT_APP_HARNESS_H
#define HAIRPIN_TESTS_SUPPORT_APP_HARNESS_H

#include "app/screens.h"
#include "input/decoder.h"
#include "support/fixture.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

#define ASSERT_SHOWS(desk, text) ASSERT_CONTAINS(desk_screen(desk), text)
#define ASSERT_HIDES(desk, text)                                                                   \
    REQUIRE(strstr(desk_screen(desk), (text)) == NULL, "'%s' in:\n%.3000s", (text),                \
            desk_screen(desk))

typedef struct {
    App app;
    Decoder decoder;
    Canvas canvas;
    int width, height;
    Look look;
} Desk;

/* With no screen yet, at 80x24 in ASCII, and with options for short seeded races. */
void desk_open(Desk *desk);

void desk_close(Desk *desk);

/* Starts a race of one lap round a small ring. */
void desk_race(Desk *desk);

/* Opens the title, goes down its menu to an entry, and opens that. */
void desk_choose(Desk *desk, const char *label);

void desk_resize(Desk *desk, int width, int height);

/* Bytes that arrive at once. */
void desk_send(Desk *desk, const char *bytes);

/* Keys with time between them, in which nothing steps. */
void desk_type(Desk *desk, const char *bytes);

void desk_run(Desk *desk, int steps);

/* Steps until another screen comes up, and fails the test if none does. */
void desk_finish(Desk *desk);

/* Draws, checks every cell, and returns the text. */
const char *desk_screen(Desk *desk);

#endif
