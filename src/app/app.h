/* The running game: a stack of screens and what they share. It knows no mode, and no terminal. */
#ifndef HAIRPIN_APP_APP_H
#define HAIRPIN_APP_APP_H

#include "app/pair.h"
#include "app/record_saver.h"
#include "app/screen.h"
#include "app/settings.h"
#include "app/telemetry.h"

enum { APP_SCREENS_MAX = 12 };

/* The key that the player has for an action, or for a menu's, and what it does on this screen. */
#define HINT(app, action, does) ((Hint){(app)->player.keys.first[action].text, (does)})
#define MENU_HINT(app, action, does)                                                               \
    ((Hint){key_labels_in_menu(&(app)->player.keys, action), (does)})

typedef struct Feed Feed;
typedef struct Watchdog Watchdog;
typedef struct Chore Chore;
typedef struct Memo Memo;

/* What moves the game besides the clock and the keys: a server. */
struct Feed {
    bool (*pump)(Feed *feed, App *app); /* true if the picture has changed */
    int fd;                             /* readable when there is news */
    bool streaming;                     /* it is bringing the screen's steps */
};

/* Is called each time that the loop wakes, and may end the game. */
struct Watchdog {
    bool (*check)(const Watchdog *watchdog, App *app); /* true if the picture has changed */
};

/* Work that goes on behind every screen, until the game ends. */
struct Chore {
    bool (*tend)(Chore *chore, App *app);   /* at each update; true if the picture has changed */
    void (*finish)(Chore *chore, App *app); /* frees it */
};

struct App {
    Settings settings;
    Store *store;
    Player player;
    Pair *pair; /* the race's, while two are driving; else NULL */
    RecordSaver saver;
    Telemetry telemetry;
    Memo *memos;

    double now;
    TerminalStatus status;
    Rect window;
    Look look;

    Screen *screens[APP_SCREENS_MAX];
    int depth;
    Feed *feed;               /* or NULL */
    const Watchdog *watchdog; /* or NULL */
    Chore *chore;             /* or NULL */

    Key last_key;
    double last_key_at;
    double touched_at; /* when a key or a button was last pressed */

    Error message; /* shown over any screen */
    double message_until;
    size_t reports_shown; /* a place in the store's reports */
    Store held;           /* only reports, which are dropped if the terminal never opens */
    Error failure;        /* if `failed` */

    bool bell; /* the loop is to ring the terminal's bell */
    bool failed;
    bool too_small;
    bool entered;   /* the game has had the terminal */
    bool refocused; /* the window has regained the focus, and no key has come since */
};

void app_start(App *app, const Settings *settings, Store *store);
/* Closes every screen, and frees all else that the app has. */
void app_finish(App *app);

/* What a mode remembers until the game ends: zeroed at first, and found again by its key, which is
 * the address of anything of the mode's own. */
void *app_memo(App *app, const void *key, size_t size);

/* Keeps an error for when the terminal has been restored, and for the exit status. */
void app_note_failure(App *app, const Error *error);
/* The same, and it ends the game. */
void app_fail(App *app, const Error *error);
/* Shows a message for some seconds. */
void app_say(App *app, const char *message);

static inline void app_bell(App *app)
{
    app->bell = true;
}

/* Call after changing the settings' keys or timing by hand. */
void app_configure(App *app);
/* Each changes a setting, puts it into effect, and saves it. */
void app_turn_setting(App *app, SettingId id, int step);
void app_set_keymap(App *app, Keymap keymap);

/* Takes a screen from NEW. */
void app_push(App *app, Screen *screen);
/* The same, but for a NULL screen it shows the error that says why there is none. */
void app_push_or_say(App *app, Screen *screen, const Error *error);
/* Frees the top screen, so a screen that pops itself must return at once. */
void app_pop(App *app);
/* Pops to the nearest menu, or to nothing, which ends the program. */
void app_leave(App *app);
/* The nearest menu, or NULL. */
const Screen *app_menu(const App *app);
void app_pop_all(App *app);
/* Pops the top screen, and gives an action to the one that was under it. */
void app_pass_down(App *app, Action action);
/* NULL when the game has ended. */
Screen *app_top(const App *app);

void app_input(App *app, const Input *input);
/* Lets go of every key and button, for when releases may have been missed. */
void app_let_go(App *app);
/* Pauses a game that is being driven. */
void app_interrupt(App *app);
/* Takes the terminal's size and look. Nothing steps while it is too small. */
void app_resize(App *app, int columns, int rows, Look look);

/* A canvas with no cells, for working out what a click is on. */
static inline Canvas app_canvas_size(const App *app)
{
    return (Canvas){.width = app->window.width, .height = app->window.height, .look = app->look};
}

/* 0 while nothing moves. */
int app_steps_per_second(const App *app);
/* Whether frames follow one another with no key pressed. */
bool app_is_moving(const App *app);
/* Whether the screen that shows, under any overlays, is live. */
bool app_is_live(const App *app);

void app_step(App *app);
/* Call after any inputs, steps and resizes, and before drawing. True if there is news to show. */
bool app_update(App *app);
void app_draw(const App *app, Canvas *canvas);

#endif
