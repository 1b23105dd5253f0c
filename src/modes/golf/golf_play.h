/* A round of golf being shown, shot by shot from its log: live, or from a replay. */
#ifndef HAIRPIN_MODES_GOLF_GOLF_PLAY_H
#define HAIRPIN_MODES_GOLF_GOLF_PLAY_H

#include "golf/roundfile.h"
#include "view/golf/golf_scene.h"

typedef struct {
    GolfReplay replay;
    GolfRound round; /* as of the shots that have been shown */
    int shown;
    double steps;     /* into the next */
    GolfScene *scene; /* a cache for drawing */
} GolfPlay;

/* Takes the replay over. */
GolfPlay golf_play_start(GolfReplay *replay);

/* An empty log. Only the first player has a name of their own. */
GolfLog golf_play_log(int player_count, const char *first_name);

/* Goes to just before a shot, from 0. */
void golf_play_seek(GolfPlay *play, int shot);

static inline bool golf_play_rolling(const GolfPlay *play)
{
    return play->shown < play->replay.log.shot_count;
}

/* Moves a rolling puck on. True when that ends its shot. */
bool golf_play_step(GolfPlay *play, double steps);

GolfView golf_play_view(const GolfPlay *play);

/* The scores as CSV on standard output. */
void golf_play_print(const GolfReplay *replay);

void golf_play_free(GolfPlay *play);

#endif
