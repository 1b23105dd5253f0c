/* What a room races next, from its players' votes and any cup that is under way. */
#ifndef HAIRPIN_SERVER_BALLOT_H
#define HAIRPIN_SERVER_BALLOT_H

#include "net/host_tracks.h"
#include "server/member.h"

/* A vote as it counts. A vote for a file counts as VOTE_ANY unless the file is the host's, or is
 * the voter's own and has passed its check. */
typedef struct {
    Vote vote;
    /* These two are set only for a file. */
    Source text;
    VoteName name;
} Ballot;

/* What a room has raced so far. It starts zeroed, but for `latest.cup`, which is NO_CHOICE. */
typedef struct {
    Programme latest;
    int turn;      /* the built-in track that comes if nobody votes */
    int cup_began; /* the number of the latest cup's first race */
    CupTable cup;
} Season;

Ballot ballot_of(const Member *member, const HostTracks *hosted);

/* The voters are in order of arrival, and there is at least one. `text` gets the track's, if it is
 * a file. A cup goes on unless those who have raced in it have all left, or now vote for something
 * else. */
Programme ballot_count(const Season *season, const Member *const voters[], int count,
                       const HostTracks *hosted, Source *text);

/* Notes that a race has begun. Races are numbered as in Member.last_race. */
void ballot_begin_race(Season *season, Programme programme, int number);

static inline bool ballot_cup_goes_on(const Season *season)
{
    return season->latest.cup != NO_CHOICE && season->latest.cup_race + 1 < BUILTIN_CUP_RACES;
}

/* Adds a race of a cup to its table, and makes each prize's total the one in the cup. */
void ballot_score_cup(Season *season, const Lineup *lineup, const Race *race, Prize prizes[]);

#endif
