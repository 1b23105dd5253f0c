/* Casting a vote: from the command line, by the arrows, or from the grid of tracks. */
#ifndef HAIRPIN_MODES_ONLINE_VOTING_H
#define HAIRPIN_MODES_ONLINE_VOTING_H

#include "modes/online/online.h"
#include "modes/race/catalogue.h"

enum { VOTING_CUPS_MAX = 8 };

/* What the grid of tracks needs for as long as it is open. It starts zeroed. */
typedef struct {
    Online *online;
    int chosen;
    HostTracks hosted; /* a copy, since the client's go if it dials again */
    Label abouts[VOTING_CUPS_MAX];
    CatalogueExtra extras[VOTING_CUPS_MAX + HOST_TRACKS_MAX];
    bool cast; /* a vote has been chosen in the grid; the lobby clears this */
} Voting;

/* Makes the vote what --vote names, where that is no built-in track. To look among the host's
 * tracks it dials, and hangs up again. */
bool voting_take_name(Online *online, App *app, const char *name, Error *error);

/* Moves the vote one place through any track, the built-in ones, today's, the cups and the host's.
 * The caller sends the wishes. */
void voting_turn(Online *online, int way);

void voting_browse(Voting *voting, Online *online, App *app);
void voting_free(Voting *voting);

#endif
