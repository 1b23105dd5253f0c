#include "modes/race/pair_race.h"

#include "modes/race/pair_grid.h"

static bool is_racing(const Field *field, Seat seat)
{
    return race_still_racing(&field->race.racers[field_racer_of(field, (int)seat)]);
}

/* Once one has finished, the other has as long as a rival would. */
static bool has_ended(const PairRace *self, const Field *field)
{
    const int racing = is_racing(field, SEAT_LEFT) + is_racing(field, SEAT_RIGHT);
    return racing == 0 || ((racing == 1 || self->autopilot) && race_over(&field->race));
}

bool pair_race_waits(const PairRace *self, const Session *session)
{
    return !self->autopilot && !session->concluded && !pair_is_ready(&self->pair);
}

bool pair_race_step(PairRace *self, App *app, Session *session)
{
    const Field *const field = &session->field;
    const Controls *hands[SEAT_COUNT] = {NULL};
    pair_review(&self->pair, &app->status, app->settings.terminal.mouse);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const int racer = field_racer_of(field, (int)seat);
        self->controls[seat] = field->race.racers[racer].controls;
        if (self->autopilot || session->concluded || !is_racing(field, seat))
            continue;
        self->controls[seat] =
            pair_controls(&self->pair, seat, &field->race, racer, &field->lines[racer], app->now);
        hands[seat] = &self->controls[seat];
    }
    if (pair_race_waits(self, session))
        return false;
    const bool was_racing = is_racing(field, SEAT_LEFT);
    session_step_pair(session, hands);
    if (was_racing)
        telemetry_write_racer(&app->telemetry, &field->race, field->player);
    return has_ended(self, field);
}

bool pair_race_act(const PairRace *self, App *app, const Session *session, Action action)
{
    if (action != ACTION_SELECT || !pair_race_waits(self, session) ||
        self->pair.sharing != SHARING_NONE)
        return false;
    app->settings.terminal.mouse = true;
    return true;
}

static const RaceScene *scene_of(const Session *session, Seat seat)
{
    return seat == SEAT_LEFT ? &session->scene : &session->partner_scene;
}

void pair_race_update(PairRace *self, const App *app, const Session *session)
{
    const Viewpoint viewpoint = app->settings.viewing.viewpoint;
    self->layout =
        pair_scene_layout(&session->scene, viewpoint, &session->track, app->window, app->look);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        Player *const player = &self->pair.players[seat];
        player->viewport = pair_scene_viewport(&self->layout, (int)seat);
        player->camera = race_scene_camera(scene_of(session, seat), viewpoint, &session->track,
                                           player->viewport, app->look);
    }
}

void pair_race_draw(const PairRace *self, const App *app, Canvas *canvas, const Session *session,
                    bool covered)
{
    const Field *const field = &session->field;
    const Player *const players = self->pair.players;
    const bool waits = pair_race_waits(self, session);
    const Hint hints[SEAT_COUNT][3] = {
        {HINT(app, ACTION_HELP, "help"),
         {players[SEAT_LEFT].keys.first[ACTION_RESCUE].text, "rescue"}},
        {HINT(app, ACTION_PAUSE, "pause"),
         {players[SEAT_RIGHT].keys.first[ACTION_RESCUE].text, "rescue"}}};
    bool people[RACE_RACERS_MAX] = {false};
    people[field->player] = people[field->partner] = true;
    RaceView views[SEAT_COUNT];
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        RaceView *const view = &views[seat];
        *view = session_view(session);
        view->player = field_racer_of(field, (int)seat);
        view->people = people;
        view->paired = true;
        view->controls = self->controls[seat];
        view->latched =
            !self->autopilot && is_racing(field, seat) && pad_latched(&players[seat].pad);
        view->hints = hints[seat];
        view->keys = player_prompts(&players[seat]);
        view->keys.lesson = view->keys.view = NULL;
        view->keys.rescue_by_brake = pair_has_mouse(&self->pair, seat);
        view->viewing = app->settings.viewing;
        view->covered = covered || waits;
    }
    const RaceScene *const scenes[] = {scene_of(session, SEAT_LEFT), scene_of(session, SEAT_RIGHT)};
    pair_scene_draw(scenes, canvas, &self->layout, views);
    if (waits && !covered)
        pair_grid_draw(&self->pair, app, canvas, &self->layout, views);
}
