#include "modes/career/attempt.h"

#include "modes/career/prompts.h"
#include "store/careers.h"

/* A lesson has no more to say to a player who has all its stars. */
void attempt_start(Attempt *attempt)
{
    if (attempt->ended || !attempt->begun)
        attempt->before = *attempt->career;
    attempt->deeds = (Deeds){0};
    const bool learnt = goals_count(attempt_held(attempt)) == EVENT_STARS;
    attempt->coach = (Coach){.lesson = learnt ? LESSON_NONE : attempt->setup->event->lesson,
                             .rescues = events_tier_of(attempt->setup->index) == 0};
    attempt->performance = (Performance){0};
    attempt->met = attempt->lost = 0;
    attempt->news_steps = 0;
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

/* Only a star that the player still lacks is news. */
static void find_news(Attempt *attempt, const Race *race)
{
    const EventSetup *const setup = attempt->setup;
    const Stars lost = goals_lost(setup->event, &setup->targets, &attempt->performance, race);
    const Stars changed = (attempt->met | (lost & ~attempt->lost)) & ~attempt_held(attempt);
    attempt->lost = lost;
    attempt->news_steps = greater_int(0, attempt->news_steps - 1);
    if (changed != 0 && !attempt->autopilot) {
        attempt->news_goal = goals_next(~changed);
        attempt->news_steps = NOTICE_STEPS;
    }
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
        prompts_for(attempt->coach.cue, &app->player, app->status.protocol != PROTOCOL_PLAIN,
                    app->settings.viewing.viewpoint);
    if (prompt.steps_left > 0)
        session->scene.hud.notice = prompt;
    judge(attempt, field);
    find_news(attempt, &field->race);
    /* A star that is won in mid-race is kept even if the race is then restarted. */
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

int attempt_new_livery(const Attempt *attempt)
{
    const int open = career_liveries_open(attempt->career);
    return open > career_liveries_open(&attempt->before) ? open - 1 : 0;
}

int attempt_next_event(const Attempt *attempt)
{
    const int index = attempt->setup->index;
    return attempt_held(attempt) == 0 ? index : career_next_event(attempt->career, index + 1);
}
