/* The host's leaderboards, as the server's own thread sees them. They are on the disk, and all work
 * on them is a job for another thread, so that no race waits for it. */
#ifndef HAIRPIN_SERVER_LEADERBOARDS_H
#define HAIRPIN_SERVER_LEADERBOARDS_H

#include "server/board_job.h"

enum { LEADERBOARDS_JOBS_MAX = 128 /* in a lane, after which clients must wait */ };

typedef struct Leaderboards Leaderboards;

/* NULL on failure. */
Leaderboards *leaderboards_open(Store *store, Error *error);

/* Takes a lap that a person drove unaided in a room. A track that has no board is ignored. */
void leaderboards_add_lap(Leaderboards *all, const Track *track, const Vehicle *vehicle,
                          const BoardLap *lap, const Ghost *ghost);

/* The place, from 1, that a person holds with this time; 0 if they hold none with it among the
 * first FRONT_LAPS. */
int leaderboards_place(const Leaderboards *all, const Track *track, const Vehicle *vehicle,
                       uint64_t person, int time);

/* Strikes all of a person's times from every board, under any rules, and so from the daily results.
 * It returns at once. The work follows every lap that has been taken so far, and is on the disk
 * once leaderboards_busy is false, or the leaderboards have closed. */
void leaderboards_strike(Leaderboards *all, uint64_t person);

/* Those who are connected. Each call of the first is matched by one of the second. */
void leaderboards_note_arrival(Leaderboards *all, uint64_t person, const char *name);
void leaderboards_note_leaving(Leaderboards *all, uint64_t person);
void leaderboards_tell_presence(const Leaderboards *all, BoardJob *job);

bool leaderboards_has_room(const Leaderboards *all, BoardLane lane);

/* Starts a job from NEW. If it is `awaited`, its owner looks for `done`, and at any time may give
 * it to leaderboards_release. */
void leaderboards_start(Leaderboards *all, BoardLane lane, BoardWork *work, BoardJob *job);
void leaderboards_release(BoardJob *job);

/* Call often, to take in the jobs that are done. False if any could not save. A room's lap that
 * could not is tried again after the next that can, and when the server closes. */
bool leaderboards_save(Leaderboards *all);

/* Whether any job has yet to be taken in. */
bool leaderboards_busy(const Leaderboards *all);

/* Waits until every job is done, and leaves them to be taken in. */
void leaderboards_wait(Leaderboards *all);

/* Waits until every board is saved. */
void leaderboards_close(Leaderboards *all);

#endif
