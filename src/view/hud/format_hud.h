/* What a knockout, a checkpoint race or a drift race adds to the HUD. It goes by the state of the
 * race and not by events, so a replay shows the same. */
#ifndef HAIRPIN_VIEW_HUD_FORMAT_HUD_H
#define HAIRPIN_VIEW_HUD_FORMAT_HUD_H

#include "view/hud/notice.h"
#include "view/race_view.h"

/* Starts zeroed. */
typedef struct {
    bool begun; /* the next three are as of the step before */
    int checkpoint, score, at_stake;
    Notice news; /* a few words, shown beside the state */
} FormatHud;

/* Call after each step of the race. */
void format_hud_step(FormatHud *hud, const Race *race, int player);

/* How the player stands, and how near they are to losing it, in the first row of an area. */
void format_hud_draw(const FormatHud *hud, Canvas *canvas, Rect area, const RaceView *race_view);

/* How the race has ended for a racer who has finished or is out. */
Label format_hud_ending(const Race *race, const Racer *racer);

/* Adds to a top line the racer who is one place ahead of the player or behind, and by how much. */
void format_hud_add_neighbour(Bar *bar, Look look, const RaceView *race_view, int racer, Label gap);

/* The time that is left to add to an open chain, as a meter of so many columns. */
Label format_hud_chain_meter(Look look, const DriftChain *chain, int columns);

/* Adds the score, and until the flag the gaps to the racers on either side, to a drift race's top
 * line. */
void format_hud_add_scores(Bar *bar, Look look, const RaceView *race_view);

#endif
