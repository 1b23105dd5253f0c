/* The whole game with no terminal: a keyboard, a clock and a canvas. */
#ifndef HAIRPIN_TESTS_SUPPORT_APP_HARNESS_H
#define HAIRPIN_TESTS_SUPPORT_APP_HARNESS_H

#include "app/app.h"
#include "cli/arguments.h"
#include "input/decoder.h"
#include "support/fixture.h"

#define ENTER "\r"
#define ESCAPE "\033"
#define BACKSPACE "\177"
#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

#define ASSERT_SHOWS(harness, text) ASSERT_CONTAINS(app_harness_screen(harness), text)
#define ASSERT_HIDES(harness, text)                                                                \
    REQUIRE(strstr(app_harness_screen(harness), (text)) == NULL, "'%s' in:\n%.3000s", (text),      \
            app_harness_screen(harness))

typedef struct {
    App app;
    Arguments arguments;
    Decoder decoder;
    Canvas canvas;
    int width, height;
    Look look;
} AppHarness;

/* With no screen yet, at 80x24 in ASCII, and with arguments for short seeded races. */
void app_harness_open(AppHarness *harness);

void app_harness_close(AppHarness *harness);

/* Starts a race of one lap round a small ring. */
void app_harness_race(AppHarness *harness);

/* Each starts on a track from fixture_track. */
void app_harness_race_on(AppHarness *harness, const char *lines);
void app_harness_trial_on(AppHarness *harness, const char *lines);
/* Opens the title. */
void app_harness_title(AppHarness *harness);
/* Opens the title, goes down its menu to an entry, and opens that. */
void app_harness_choose(AppHarness *harness, const char *label);
/* Clicks where a text first shows. No wide character may be to its left. */
void app_harness_click(AppHarness *harness, const char *text);

void app_harness_resize(AppHarness *harness, int width, int height);

/* Bytes that arrive at once. */
void app_harness_send(AppHarness *harness, const char *bytes);

/* Keys with time between them, in which nothing steps. */
void app_harness_type(AppHarness *harness, const char *bytes);

/* Takes steps that are named in a list with spaces between. Each is the first default key of an
 * action ("select", "quit", "yes"), or "up", "down" or "escape", or else "wait" for some seconds
 * or "finish" to run until the next screen. */
void app_harness_walk(AppHarness *harness, const char *steps);
void app_harness_run(AppHarness *harness, int steps);

/* Steps until another screen comes up, and fails the test if none does. */
void app_harness_finish(AppHarness *harness);

/* Draws, checks every cell, and returns the text. */
const char *app_harness_screen(AppHarness *harness);

#endif
