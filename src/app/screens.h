/* The screens, each in a screen_*.c of its own. Every one is made by NEW, for app_push. */
#ifndef HAIRPIN_APP_SCREENS_H
#define HAIRPIN_APP_SCREENS_H

#include "app/app.h"
#include "app/session.h"
#include "tracks/builtin.h"

Screen *screen_title(void);

/* Picks a track, or a cup, and the rules to race it by. */
Screen *screen_setup(bool cup);

/* Called with the finished race when the player leaves its results, after its screen has gone. */
typedef void RaceDone(App *app, const Field *field);

/* Takes the track over. With no `done`, the results offer the race again. */
Screen *screen_race(const Options *options, Track *track, RaceDone *done);

/* Goes over a race's screen, and passes ACTION_SELECT and ACTION_RESTART down to it. */
Screen *screen_results(const Session *session, bool in_cup);

Screen *screen_cup(const Options *options, const BuiltinCup *cup);
Screen *screen_drive(const Options *options, const Vehicle *vehicle, Friction friction);
Screen *screen_keys(void);

Screen *screen_pause(void);
Screen *screen_quit(void);
Screen *screen_help(BindingUse use);

/* What pause, help and quit do in the game that is on top. */
void screens_act_in_game(App *app, Action action);

/* Closes an overlay, and gives an action to the screen that was under it. */
void screens_pass_down(App *app, Action action);

/* Moves a menu's choice for the up and down actions, round its ends. */
int screens_move(int chosen, int count, Action action);

/* Changes a value for the left and right actions, round its ends. */
int screens_turn(int value, int count, Action action);

#endif
