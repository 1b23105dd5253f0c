/* What is written over a race: the two status lines, the order, the countdown and notices. */
#ifndef HAIRPIN_VIEW_HUD_HUD_H
#define HAIRPIN_VIEW_HUD_HUD_H

#include "replay/trial.h"
#include "ui/bar.h"

/* The keys that messages name. */
typedef struct {
    const char *rescue, *thrust, *climb;
    const char *lesson; /* how to drive, for the grid; may be NULL */
} Prompts;

/* A race as one of its racers sees it. */
typedef struct {
    const Race *race;
    const int *entrants;      /* for each racer; it picks the colours */
    const char *const *names; /* for each racer */
    const bool *people;       /* for each racer, whether it is one; NULL among bots */
    int player;
    Controls controls; /* shown even in the countdown, when the physics ignores them */
    bool latched;
    const Hint *hints;
    bool covered; /* a panel lies over it, so its keys and messages do not apply */
    Prompts keys;
    const Trial *trial;         /* NULL in a race */
    const Recording *recording; /* of the trial */
} RaceView;

enum { NOTICE_STEPS = 150 };

/* A passing message. Starts zeroed. */
typedef struct {
    Label text;
    Ink ink;
    int steps_left;
} Notice;

/* Call after each step of the race. */
void hud_notice(Notice *notice, const Race *race, const RaceEvents *events, int player);

/* The canvas's first and last rows. */
void hud_draw_lines(Canvas *canvas, const RaceView *race_view);

/* The running order, in the top left corner of an area. */
void hud_draw_order(Canvas *canvas, Rect area, const RaceView *race_view);

void hud_draw_banner(Canvas *canvas, Rect area, int row, const char *text, Ink ink);

/* The countdown, a warning or the notice, in whichever half of an area the player is not. */
void hud_draw_messages(Canvas *canvas, Rect area, const RaceView *race_view, const Notice *notice,
                       bool stuck, int player_row);

#endif
