#include "app/session.h"

#include "app/entry.h"

void session_open(Session *session, Track *track, const Options *options)
{
    session->track = *track;
    session->options = *options;
    *track = (Track){0};
    session_restart(session);
}

void session_restart(Session *session)
{
    Field *const field = &session->field;
    field_free(field);
    field_start(field, &session->track, entry_rules(&session->options, &session->track));
    for (int i = 0; i < field->race.racer_count; i++)
        session->names[i] = entry_name(&session->options, field->entrants[i]);
    race_scene_start(&session->scene, &field->race, field->player);
}

void session_step(Session *session, const Controls *player)
{
    Field *const field = &session->field;
    field_step(field, player);
    race_scene_step(&session->scene, &field->race, &field->events, field->player);
}

Seat session_seat(const Session *session)
{
    return (Seat){.race = &session->field.race,
                  .entrants = session->field.entrants,
                  .names = session->names,
                  .player = session->field.player,
                  .controls = session_player(session)->controls};
}

void session_close(Session *session)
{
    race_scene_free(&session->scene);
    field_free(&session->field);
    track_free(&session->track);
}
