/* The running game: a stack of screens and what they share. It knows nothing of the terminal. */
#ifndef HAIRPIN_APP_APP_H
#define HAIRPIN_APP_APP_H

#include "app/help.h"
#include "app/key_labels.h"
#include "app/record_saver.h"
#include "app/telemetry.h"
#include "cli/arguments.h"
#include "input/key_advice.h"

enum { APP_SCREENS_MAX = 12 };

typedef struct App App;
typedef struct Screen Screen;
typedef struct Feed Feed;

/* What moves the game besides the clock and the keys: a server. */
struct Feed {
    bool (*pump)(Feed *feed, App *app); /* true if the picture has changed */
    int fd;                             /* readable when there is news */
    bool streaming;                     /* it is bringing the screen's steps */
};

/* Each kind of screen has a struct that begins with a Screen. Any function but `draw` may be NULL.
 */
struct Screen {
    void (*act)(Screen *screen, App *app, Action action);
    void (*watch)(Screen *screen, App *app, const Input *input); /* sees every input as it came */
    void (*capture)(Screen *screen, App *app, Key key);          /* takes keys in place of `act` */
    void (*step)(Screen *screen, App *app);
    void (*draw)(Screen *screen, App *app, Canvas *canvas);
    void (*open)(Screen *screen, App *app);    /* when it has been pushed */
    void (*uncover)(Screen *screen, App *app); /* then, and whenever it is on top again */
    void (*release)(Screen *screen, App *app); /* frees what it owns, but not itself */
    const Help *help;
    int steps_per_second;
    bool overlay;     /* it is drawn over the screen below */
    bool below_runs;  /* and that one keeps stepping */
    bool takes_pad;   /* keys drive */
    bool pauses;      /* when the player cannot see it or reach it */
    bool live;        /* a server steps it, so it never stops or restarts */
    bool was_latched; /* its throttle, when it was covered */
    bool is_menu;     /* quitting a game comes back to here */
};

struct App {
    Options options; /* the menus change them */
    Pad pad;
    KeyLabels keys;
    RecordSaver saver;
    Telemetry telemetry;
    TerminalStatus status;
    double now;
    bool too_small;
    Screen *screens[APP_SCREENS_MAX];
    int depth;
    Key last_key;
    double last_key_at;
    bool refocused;    /* and no key has come since */
    double touched_at; /* when a key or a button was last pressed */
    Feed *feed;        /* or NULL */
    int quick_races;   /* begun */
    int quick_wins;
    int last_quick_win; /* the number of the race, which counts once however often it is won */
    KeyAdvice key_advice;

    Error message; /* shown over any screen */
    double message_until;
    size_t reports_shown; /* a place in the store's */

    bool entered;  /* the game has had the terminal */
    Path recorded; /* the file in which --record has a finished run */
    bool failed;   /* to write that, or by app_fail */
    Error failure;
};

void app_start(App *app, const Options *options);
void app_finish(App *app);

/* Keeps an error for when the terminal has been restored, and for the exit status. */
void app_note_failure(App *app, const Error *error);
/* Ends the game, with an error for when the terminal has been restored. */
void app_fail(App *app, const Error *error);

/* Call after a change to the options' keys or timing. */
void app_configure(App *app);

/* Shows a message for some seconds. */
void app_say(App *app, const char *message);

/* Takes a screen from NEW. */
void app_push(App *app, Screen *screen);

/* Frees the top screen, so a screen that pops itself must return at once. */
void app_pop(App *app);

/* Pops to the nearest menu, or to nothing, which ends the program. */
void app_leave(App *app);

/* NULL when the game has ended. */
Screen *app_top(const App *app);

void app_input(App *app, const Input *input);

/* Pauses a game that is being driven. */
void app_interrupt(App *app);

/* Takes the screen's size, and pauses while it is too small. */
void app_resize(App *app, int columns, int rows);

/* 0 while nothing moves. */
int app_steps_per_second(const App *app);

/* Whether frames follow one another with no key pressed. */
bool app_is_moving(const App *app);

/* Whether the screen that shows, under any overlays, is live. */
bool app_is_live(const App *app);

void app_step(App *app);
void app_draw(App *app, Canvas *canvas);

#endif
