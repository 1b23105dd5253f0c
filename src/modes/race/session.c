#include "modes/race/session.h"

#include "base/text.h"
#include "cli/race_setup.h"
#include "view/hud/trial_hud.h"

void session_open(Session *session, Track *track, RaceSpec spec, const char *player_name)
{
    session->track = *track;
    session->spec = spec;
    session->spec.track = &session->track;
    text_copy_printable(session->player_name, sizeof session->player_name, player_name);
    *track = (Track){0};
    session_restart(session);
}

void session_restart(Session *session)
{
    Field *const field = &session->field;
    field_free(field);
    field_start(field, session->spec);
    for (int i = 0; i < field->race.racer_count; i++)
        session->names[i] =
            race_setup_name(&session->spec, session->player_name, field->entrants[i]);
    race_scene_start(&session->scene, &field->race, field->player);
    if (field->paired)
        race_scene_start(&session->partner_scene, &field->race, field->partner);
    recording_free(&session->recording);
    race_setup_record(&session->recording, field, session->spec, session->player_name);
    session->concluded = false;
    session->trial.sectors_done = 0;
}

static TrialNews take_step(Session *session, const Controls *const hands[RACE_PLAYERS_MAX])
{
    Field *const field = &session->field;
    field_step_players(field, hands);
    race_scene_step(&session->scene, &field->race, &field->events, field->player);
    if (session->concluded)
        return TRIAL_NOTHING;
    recording_step(&session->recording, &field->race, field->controls, &field->events);
    const TrialNews news = session->spec.format == FORMAT_TRIAL
                               ? trial_step(&session->trial, &session->recording, &session->track)
                               : TRIAL_NOTHING;
    if (news != TRIAL_NOTHING)
        session->scene.hud.notice = trial_hud_notice(&session->trial, news);
    return news;
}

TrialNews session_step(Session *session, const Controls *player)
{
    return take_step(session, (const Controls *[RACE_PLAYERS_MAX]){player});
}

void session_step_pair(Session *session, const Controls *const hands[RACE_PLAYERS_MAX])
{
    const Field *const field = &session->field;
    (void)take_step(session, hands);
    race_scene_step(&session->partner_scene, &field->race, &field->events, field->partner);
}

Field session_conclude(Session *session)
{
    Field ending = session->field;
    while (!race_over(&ending.race)) {
        field_step(&ending, NULL);
        recording_step(&session->recording, &ending.race, ending.controls, &ending.events);
    }
    session->concluded = true;
    session->ending = ending;
    if (ending.paired)
        session->wins[field_leading_player(&ending)]++;
    return ending;
}

const Field *session_results(const Session *session)
{
    const bool scored = race_spec_format(session->spec.format)->unit != NULL;
    return scored && session->concluded ? &session->ending : &session->field;
}

RaceView session_view(const Session *session)
{
    return (RaceView){.race = &session->field.race,
                      .entrants = session->field.entrants,
                      .names = session->names,
                      .player = session->field.player,
                      .controls = session_player(session)->controls,
                      .trial = session->spec.format == FORMAT_TRIAL ? &session->trial : NULL,
                      .recording = &session->recording};
}

void session_close(Session *session)
{
    race_scene_free(&session->scene);
    race_scene_free(&session->partner_scene);
    field_free(&session->field);
    track_free(&session->track);
    recording_free(&session->recording);
    trial_free(&session->trial);
}
