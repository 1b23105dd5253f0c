#include "modes/race/session.h"

#include "cli/race_setup.h"
#include "view/hud/trial_hud.h"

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
    field_start(field, entry_rules(&session->options, &session->track));
    for (int i = 0; i < field->race.racer_count; i++)
        session->names[i] = entry_name(&session->options, field->entrants[i]);
    race_scene_start(&session->scene, &field->race, field->player);
    recording_free(&session->recording);
    entry_record(&session->recording, &session->options, field);
    session->concluded = false;
    session->trial.sectors_done = 0;
}

TrialNews session_step(Session *session, const Controls *player)
{
    Field *const field = &session->field;
    field_step(field, player);
    race_scene_step(&session->scene, &field->race, &field->events, field->player);
    if (session->concluded)
        return TRIAL_NOTHING;
    recording_step(&session->recording, &field->race, field->controls, &field->events);
    const TrialNews news = session->options.trial
                               ? trial_step(&session->trial, &session->recording, &session->track)
                               : TRIAL_NOTHING;
    if (news != TRIAL_NOTHING)
        session->scene.hud.notice = trial_hud_notice(&session->trial, news);
    return news;
}

Field session_conclude(Session *session)
{
    Field ending = session->field;
    while (!race_over(&ending.race)) {
        field_step(&ending, NULL);
        recording_step(&session->recording, &ending.race, ending.controls, &ending.events);
    }
    session->concluded = true;
    return ending;
}

RaceView session_view(const Session *session)
{
    return (RaceView){.race = &session->field.race,
                      .entrants = session->field.entrants,
                      .names = session->names,
                      .player = session->field.player,
                      .controls = session_player(session)->controls,
                      .trial = session->options.trial ? &session->trial : NULL,
                      .recording = &session->recording};
}

void session_close(Session *session)
{
    race_scene_free(&session->scene);
    field_free(&session->field);
    track_free(&session->track);
    recording_free(&session->recording);
    trial_free(&session->trial);
}
