/* All that the views and the HUD are told of a race. */
#ifndef HAIRPIN_VIEW_RACE_VIEW_H
#define HAIRPIN_VIEW_RACE_VIEW_H

#include "replay/trial.h"
#include "ui/bar.h"
#include "view/palette.h"
#include "view/viewing.h"

/* The keys that messages name. */
typedef struct {
    const char *rescue, *thrust, *climb;
    const char *lesson;   /* how to drive, for the grid; may be NULL */
    const char *view;     /* NULL for someone who only watches */
    const char *boost;    /* NULL for someone who only watches */
    const char *item;     /* the same */
    bool rescue_by_brake; /* there is no key, but the brake is held at a standstill */
} Prompts;

/* A race as one of its racers sees it. */
typedef struct RaceView {
    const Race *race;
    const int *entrants;      /* for each racer; it picks the colours */
    const char *const *names; /* for each racer */
    const bool *people;       /* for each racer, whether it is one; NULL among bots */
    int player;
    Controls controls; /* shown even in the countdown, when the physics ignores them */
    bool latched;
    const Hint *hints;
    bool covered; /* a panel lies over it, so its keys and messages do not apply */
    bool coached; /* its messages are a lesson's, and go where the player is looking */
    bool waiting; /* the lesson holds the race still */
    Prompts keys;
    const Trial *trial;         /* NULL in a race */
    const Recording *recording; /* of the trial */
    Viewing viewing;
    bool paired;                   /* another player is at this terminal */
    const struct RaceView *sharer; /* that player's, if both look at this one picture; or NULL */
} RaceView;

/* What a view tells the HUD of the picture that it has drawn. */
typedef struct {
    int player_row; /* of their vehicle, which messages keep away from */
    int prompt_row; /* near where they look, and clear of the road just ahead; or 0 */
    bool has_meter; /* the large one, which stands in for the status line's */
} Sightlines;

/* A racer's colours. Among bots, entrant 0 has the livery that the player has chosen. */
const Livery *race_view_livery(const RaceView *race_view, int racer);

/* False for one who is alone, or whose place hangs on the points that others have yet to score. */
bool race_view_has_place(const RaceView *race_view);

enum { RACE_VIEW_GHOSTS = 1 + TRIAL_RIVALS_MAX };

typedef struct {
    Shape shape;
    char badge;
    Body body;
    const Livery *livery;
    const char *tag; /* to write beside it, early in a lap; or NULL */
} ShownGhost;

/* A trial's best lap, and then its rivals'. False if that one is not on the track. */
bool race_view_ghost(const RaceView *race_view, int index, ShownGhost *shown);

#endif
