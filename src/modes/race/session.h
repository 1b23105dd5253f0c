/* A race or a trial that is on the screen: its track, its field, its recording and its picture.
 * It must not be moved. */
#ifndef HAIRPIN_MODES_RACE_SESSION_H
#define HAIRPIN_MODES_RACE_SESSION_H

#include "bot/field.h"
#include "view/scenes/race_scene.h"

typedef struct {
    Track track;
    RaceSpec spec;
    char player_name[RECORDING_NAME_SIZE];
    Field field;
    RaceScene scene;
    RaceScene partner_scene;    /* the second player's, in a paired race */
    int wins[RACE_PLAYERS_MAX]; /* how often each of two players has beaten the other */
    const char *names[RACE_RACERS_MAX];
    Recording recording;
    bool concluded; /* the recording goes to the end of the race */
    Field ending;   /* once it is concluded; it owns nothing */
    Trial trial;    /* if that is the format */
} Session;

/* Takes over the spec's track. The session starts zeroed or closed. */
void session_open(Session *session, Track *track, RaceSpec spec, const char *player_name);

void session_restart(Session *session);

/* NULL lets the autopilot drive. */
TrialNews session_step(Session *session, const Controls *player);

/* The same for a paired race, with controls or NULL for each player. */
void session_step_pair(Session *session, const Controls *const hands[RACE_PLAYERS_MAX]);

/* For when the player has finished. Runs a copy of the race to its end, so that the recording and
 * the places are complete at once, and returns that copy, which owns nothing. */
Field session_conclude(Session *session);

/* The field that the results are of. A circuit's fill in as the racers finish. In a format with a
 * score, a racer who is still out on the track may yet win, so there it is the ending. */
const Field *session_results(const Session *session);

RaceView session_view(const Session *session);
void session_close(Session *session);

static inline const Racer *session_player(const Session *session)
{
    return &session->field.race.racers[session->field.player];
}

#endif
