/* Asks for a line of text. */
#ifndef HAIRPIN_APP_PROMPT_SCREEN_H
#define HAIRPIN_APP_PROMPT_SCREEN_H

#include "app/screen.h"

/* Takes what was typed, and closes the screen, or else fails. */
typedef bool PromptAnswer(App *app, const void *context, const char *text, Error *error);

/* The line starts as `text`. The title, the question and the context must outlast the screen. */
Screen *prompt_screen(const char *title, const char *question, const char *text,
                      PromptAnswer *answer, const void *context);

/* The same, for a text of up to `size` bytes with its NUL, in place of a player's name. */
Screen *prompt_screen_sized(const char *title, const char *question, const char *text, size_t size,
                            PromptAnswer *answer, const void *context);

#endif
