/* One layer of what the player sees: a game, a menu, or a panel over another screen. Each kind of
 * screen has a struct that begins with a Screen, made by NEW and given to app_push. */
#ifndef HAIRPIN_APP_SCREEN_H
#define HAIRPIN_APP_SCREEN_H

#include "gfx/canvas.h"
#include "input/bindings.h"

typedef struct App App;
typedef struct Screen Screen;

/* The keys, and the use of the mouse, that go with what is being steered. */
typedef enum { STEERS_NOTHING, STEERS_CAR, STEERS_PLANE } Steers;

/* What a screen's help lists. */
typedef struct {
    Steers steers;
    const char *does[ACTION_COUNT]; /* the other keys, but for quit; NULL leaves one out */
    const char *mouse;              /* where nothing is steered; may be NULL */
    bool items;                     /* it explains each item */
} Help;

/* For an action that does what its binding says. */
#define HELP_AS_BOUND ""
/* For a game that can be stopped and begun again. */
#define HELP_PLAYING [ACTION_RESTART] = HELP_AS_BOUND, [ACTION_PAUSE] = HELP_AS_BOUND

/* Any function but `draw` may be NULL. */
struct Screen {
    /* A key goes to the first of these three that the screen has. */
    void (*capture)(Screen *screen, App *app, Key key);          /* for typing */
    void (*choose)(Screen *screen, App *app, MenuAction action); /* for a menu */
    void (*act)(Screen *screen, App *app, Action action);        /* for a game */
    /* Sees every key, release and mouse report, before any of those. It gets no mouse report while
     * the window is too small to show it. */
    void (*see_input)(Screen *screen, App *app, const Input *input);

    void (*step)(Screen *screen, App *app);
    /* Is called a few times a second, in place of `step`, while overlays cover the screen. */
    void (*step_covered)(Screen *screen, App *app);
    /* Works out what depends on the window's size, after any input, step or resize. */
    void (*update)(Screen *screen, App *app);
    /* It may fill caches that the screen points to, and changes nothing else. */
    void (*draw)(const Screen *screen, const App *app, Canvas *canvas);

    void (*open)(Screen *screen, App *app);    /* when it has been pushed */
    void (*uncover)(Screen *screen, App *app); /* after `open`, and whenever it is on top again */
    void (*release)(Screen *screen, App *app); /* frees what it owns, but not itself */

    const Help *help;
    /* For a menu that a game goes back to: what the question on quitting calls it, if not "menu",
     * and a key that ends the game with no question, or 0. */
    const char *menu_name;
    uint32_t return_key;
    int steps_per_second;
    bool overlay;     /* it is drawn over the screen below */
    bool below_runs;  /* and that one keeps stepping */
    bool takes_pad;   /* keys drive */
    bool pauses;      /* it is sent ACTION_PAUSE when the player cannot see it or reach it */
    bool live;        /* a server steps it, so it never stops or restarts */
    bool was_latched; /* the throttle was latched when another screen covered this one */
    bool idles;       /* its steps are housekeeping, so a key shows at once and not with the next */
    bool is_menu;     /* quitting a game comes back to here */
};

#endif
