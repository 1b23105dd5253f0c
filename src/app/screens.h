/* The screens, each in a screen_*.c of its own. Every one is made by NEW, for app_push. */
#ifndef HAIRPIN_APP_SCREENS_H
#define HAIRPIN_APP_SCREENS_H

#include "app/app.h"
#include "app/settings.h"
#include "golf/roundfile.h"
#include "modes/race/session.h"
#include "replay/replayfile.h"
#include "track/builtin.h"
#include "ui/panel.h"

/* The key that the player has for an action, and what it does on this screen. */
#define HINT(app, action, does) ((Hint){(app)->keys.first[action].text, (does)})

Screen *title_screen(void);

typedef struct {
    const char *title;
    enum { SETUP_TRACKS, SETUP_AIR_COURSES, SETUP_CUPS } offers;
    int rivals; /* unless the player has chosen; 0 for a mode that has none */
    /* It may take the track over, which for a cup is its first. `event` is the choice's index. */
    Screen *(*start)(const Options *options, Track *track, int event);
} Setup;

/* Picks what to race, and the rules to race it by. `setup` must outlast it. */
Screen *setup_screen(App *app, const Setup *setup);

/* For a race that leads on to something. Any function may be NULL. */
typedef struct {
    const char *onward; /* what the results call going on */
    void *context;
    /* Gets the final places each time that the player takes the flag. */
    void (*score)(void *context, App *app, const Field *ending);
    /* Is called once the race's screen has closed. */
    void (*go_on)(App *app);
    /* Takes the place of quitting from the results. */
    void (*quit)(void *context, App *app);
} Series;

/* Takes the track over. With no series, the results offer the race again. */
Screen *race_screen(const Options *options, Track *track, const Series *series);

/* Takes over the track, and the rival's ghost unless that is NULL. */
Screen *trial_screen(const Options *options, Track *track, Ghost *rival);

/* Takes the replay over. With `from_best` it starts just before the player's best lap. */
Screen *race_viewer(Replay *replay, bool from_best);

Screen *library_screen(bool of_records);

/* Goes over a race's screen, and passes ACTION_SELECT and ACTION_RESTART down to it. */
Screen *results_screen(const Session *session, const Series *series, int best_before);

Screen *cup_screen(const Options *options, const BuiltinCup *cup);
Screen *drive_screen(const Options *options, const Vehicle *vehicle, Friction friction);
Screen *flight_screen(const Options *options);
Screen *sandbox_screen(const Options *options, Friction friction);

Screen *golf_setup_screen(void);

/* Takes over the course, and the rival's round unless that is NULL. */
Screen *golf_screen(const Options *options, GolfCourse *course, GolfLog *rival);

/* Takes the replay over. */
Screen *golf_viewer(GolfReplay *replay);

Screen *settings_screen(void);
Screen *rebind_screen(void);
/* Asks for the four driving keys in turn. */
Screen *driving_keys_screen(void);
Screen *pause_screen(void);
Screen *help_screen(const Help *help);

extern const Help race_help;

typedef struct {
    Label title, text;
    const char *yes, *no;   /* what each answer does */
    void (*then)(App *app); /* after a yes, with the screen that asked on top again */
} Question;

Screen *confirm_screen(Question question);
Screen *quit_screen(const App *app);

/* Takes what was typed, and closes the screen, or else fails. */
typedef bool PromptAnswer(App *app, const char *text, Error *error);

/* Asks for a line of text, which starts as `text`. The title and the question must outlast it. */
Screen *prompt_screen(const char *title, const char *question, const char *text,
                      PromptAnswer *answer);

/* What pause, help and quit do in the game that is on top. */
void screens_act_in_game(App *app, Action action);

/* A live race cannot be paused, and the title says what happens instead. */
Label screens_pause_title(const App *app);

/* Closes an overlay, and gives an action to the screen that was under it. */
void screens_pass_down(App *app, Action action);

/* Moves a menu's choice for the up and down actions, round its ends. */
int screens_move(int chosen, int count, Action action);

/* 1 for the right action, -1 for the left, and 0 for any other. */
int screens_way(Action action);

/* Changes a value for the left and right actions, round its ends. */
int screens_turn(int value, int count, Action action);

/* Where a list that does not fit must start, to have its choice near the middle. It marks
 * the panel as going on. */
int screens_window(Panel *panel, int chosen, int count, int shown);

/* Whether an action leaves a menu. */
bool screens_goes_back(Action action);

/* Puts keys into effect, and saves them. */
void screens_set_keymap(App *app, Keymap keymap);
/* Steps a setting, puts it into effect, and saves it. */
void screens_turn_setting(App *app, SettingId id, int step);

/* Swaps the free drive that is on top for one with the next vehicle. */
void screens_next_vehicle(App *app, Options options, const Vehicle *current);

/* The viewer for a replay of any game; NULL if it cannot be read. */
Screen *screens_viewer(Source source, bool from_best, Error *error);

/* Opens that viewer, or says what is wrong. */
void screens_watch(App *app, Source source, bool from_best);

/* Saves a replay among the player's, and says where. */
bool screens_keep(App *app, const Buffer *replay, const char *stem);

/* For --record, if `path` is not NULL. A run that was given up never replaces a finished one. */
void screens_record(App *app, const char *path, const Buffer *replay, bool finished);

#endif
