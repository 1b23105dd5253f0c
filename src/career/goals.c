#include "career/goals.h"

#include "bot/field.h"
#include "workshop/medals.h"

enum { TIME_ROUNDED_TO = 100 /* ms */, SCORE_ROUNDED_TO = 10 };

static bool has_goal(const Event *event, GoalKind kind)
{
    for (int i = 0; i < EVENT_STARS; i++)
        if (event->goals[i].kind == kind)
            return true;
    return false;
}

static RaceResult autopilot_result(const RaceSpec *spec)
{
    Field field;
    field_start(&field, *spec);
    while (race_still_racing(&field.race.racers[field.player]) && !race_over(&field.race))
        field_step(&field, NULL);
    field_free(&field);
    return result_of(&field.race, field.player);
}

static int figure_of(Goal goal, const RaceResult *par, const Medals *medals)
{
    const double share = goal.amount / 100.0;
    switch (goal.kind) {
    case GOAL_LEAD:
        return goal.amount * 1000;
    case GOAL_PACE:
        return (int)ceil(par->time * share / TIME_ROUNDED_TO) * TIME_ROUNDED_TO;
    case GOAL_SCORE:
        return greater_int(1, floor_int(par->score * share / SCORE_ROUNDED_TO)) * SCORE_ROUNDED_TO;
    case GOAL_MEDAL:
        return medals->times[goal.amount];
    default:
        return goal.amount;
    }
}

Targets goals_targets(const Event *event, const RaceSpec *spec)
{
    const bool relative = has_goal(event, GOAL_PACE) || has_goal(event, GOAL_SCORE);
    const RaceResult par = relative ? autopilot_result(spec) : (RaceResult){0};
    const Medals medals = has_goal(event, GOAL_MEDAL)
                              ? medals_for(spec->track, spec->vehicles[0], spec->rules)
                              : (Medals){{0}};
    Targets targets;
    for (int i = 0; i < EVENT_STARS; i++)
        targets.figures[i] = figure_of(event->goals[i], &par, &medals);
    return targets;
}

Performance goals_performance(const Race *race, int player, const Deeds *deeds)
{
    const Racer *const own = &race->racers[player];
    int best = race_time(race);
    for (int i = 0; i < race->racer_count; i++)
        if (i != player && race->racers[i].finish_time > 0)
            best = lesser_int(best, race->racers[i].finish_time);
    return (Performance){result_of(race, player), best - own->finish_time, own->best_lap,
                         own->start, *deeds};
}

static bool is_met(Goal goal, int figure, const Performance *performance)
{
    const RaceResult *const result = &performance->result;
    const bool ended = result->finished || result->out;
    switch (goal.kind) {
    case GOAL_FINISH:
        return result->finished;
    case GOAL_PLACE:
        return ended && result->place <= figure;
    case GOAL_LEAD:
        return result->finished && performance->lead >= figure;
    case GOAL_PACE:
        return result->finished && result->time <= figure;
    case GOAL_SCORE:
        return ended && result->score >= figure;
    case GOAL_MEDAL:
        return performance->best_lap > 0 && performance->best_lap <= figure;
    case GOAL_DEEDS:
        return performance->deeds.counts[goal.deed] >= figure;
    case GOAL_CLEAN:
        return result->finished && deeds_clean(&performance->deeds);
    case GOAL_GREAT_START:
        return performance->start == START_BOOSTED;
    }
    return false;
}

Stars goals_judge(const Event *event, const Targets *targets, const Performance *performance)
{
    Stars stars = 0;
    for (int i = 0; i < EVENT_STARS; i++)
        stars |= (Stars)is_met(event->goals[i], targets->figures[i], performance) << i;
    return stars;
}

static bool is_lost(Goal goal, int figure, const Performance *performance, const Race *race)
{
    switch (goal.kind) {
    case GOAL_PACE:
        return !performance->result.finished && race_time(race) > figure;
    case GOAL_CLEAN:
        return !deeds_clean(&performance->deeds);
    case GOAL_GREAT_START:
        return race->tick > START_LAST_TICK && performance->start != START_BOOSTED;
    default:
        return false;
    }
}

Stars goals_lost(const Event *event, const Targets *targets, const Performance *performance,
                 const Race *race)
{
    Stars stars = 0;
    for (int i = 0; i < EVENT_STARS; i++)
        stars |= (Stars)is_lost(event->goals[i], targets->figures[i], performance, race) << i;
    return stars;
}

int goals_count(Stars stars)
{
    int count = 0;
    for (int i = 0; i < EVENT_STARS; i++)
        count += goals_has(stars, i);
    return count;
}

int goals_next(Stars stars)
{
    int goal = 0;
    while (goal < EVENT_STARS && goals_has(stars, goal))
        goal++;
    return goal;
}
