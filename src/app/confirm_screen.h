/* Asks before something is lost. */
#ifndef HAIRPIN_APP_CONFIRM_SCREEN_H
#define HAIRPIN_APP_CONFIRM_SCREEN_H

#include "app/screen.h"
#include "ui/label.h"

typedef struct {
    Label title, text;
    const char *yes, *no;   /* what each answer does */
    void (*then)(App *app); /* after a yes, with the screen that asked on top again */
} Question;

Screen *confirm_screen(Question question);
/* Asks whether to leave the game that is being played. */
Screen *confirm_screen_quit(const App *app);

/* The title of a panel over a game: "Paused", unless a server keeps that game going. */
Label confirm_screen_paused_title(const App *app);

#endif
