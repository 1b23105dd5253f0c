#include "modes/career/attempt.h"

#include "modes/career/prompts.h"
#include "store/careers.h"

/* A lesson stops waiting for a player who has shown the skill, which is its second star. */
void attempt_start(Attempt *attempt)
{
    if (attempt->ended || !attempt->begun)
        attempt->before = *attempt->career;
    attempt->deeds = (Deeds){0};
    attempt->coach = (Coach){.lesson = attempt->setup->event->lesson,
                             .patient = !goals_has(attempt_held(attempt), 1)};
    attempt->performance = (Performance){0};
    attempt->met = 0;
    attempt->begun = true;
    attempt->ended = false;
    attempt->steps_since_end = 0;
}

static void judge(Attempt *attempt, const Field *field)
{
    const EventSetup *const setup = attempt->setup;
    attempt->performance = goals_performance(&field->race, field->player, &attempt->deeds);
    attempt->met = goals_judge(setup->event, &setup->targets, &attempt->performance);
}

static void bank(Attempt *attempt, Store *store, Career gain)
{
    gain.stars[attempt->setup->index] = attempt->met;
    attempt->saved = !attempt->autopilot && careers_add(store, attempt->career, &gain);
}

void attempt_step(Attempt *attempt, App *app, Session *session)
{
    const Field *const field = &session->field;
    const Racer *const player = session_player(session);
    if (attempt->ended) {
        attempt->steps_since_end++;
        return;
    }
    deeds_step(&attempt->deeds, &field->race, player);
    coach_step(&attempt->coach, &field->race, player, &field->lines[field->player],
               &attempt->deeds);
    const Notice prompt =
        prompts_for(attempt->coach.cue, &app->player, app->status.protocol != PROTOCOL_PLAIN);
    if (prompt.steps_left > 0)
        session->scene.hud.notice = prompt;
    judge(attempt, field);
    /* A medal is kept even if the trial is then restarted. */
    if (race_still_racing(player) && (attempt->met & ~attempt_held(attempt)) != 0)
        bank(attempt, app->store, (Career){0});
}

void attempt_end(Attempt *attempt, App *app, const Field *ending)
{
    const Event *const event = attempt->setup->event;
    judge(attempt, ending);
    attempt->ended = true;
    const bool won = event->rivals > 0 && attempt->performance.result.place == 1;
    bank(attempt, app->store, career_of_run(&attempt->performance, won));
}

int attempt_next_event(const Attempt *attempt)
{
    const int index = attempt->setup->index;
    return attempt_held(attempt) == 0 ? index : career_next_event(attempt->career, index + 1);
}
