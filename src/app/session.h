/* A race that is being watched: its track, its field and its picture. It must not be moved. */
#ifndef HAIRPIN_APP_SESSION_H
#define HAIRPIN_APP_SESSION_H

#include "app/options.h"
#include "view/race_scene.h"

typedef struct {
    Track track;
    Options options;
    Field field;
    RaceScene scene;
    const char *names[RACE_RACERS_MAX];
} Session;

/* Takes the track over. The session starts zeroed or closed. */
void session_open(Session *session, Track *track, const Options *options);

void session_restart(Session *session);

/* NULL lets the autopilot drive. */
void session_step(Session *session, const Controls *player);

Seat session_seat(const Session *session);
void session_close(Session *session);

static inline const Racer *session_player(const Session *session)
{
    return &session->field.race.racers[session->field.player];
}

#endif
