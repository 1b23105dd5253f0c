#include "bot/tactics.h"

#include "race/checkpoint.h"
#include "race/knockout.h"

/* What driving harder adds, and the limits that it stops at. */
static const Skill PUSH = {.nerve = 0.04, .throttle = 0.06, .drifting = 0.25, .mistakes = 0.06};
static const double NERVE_MOST = 1.03;
static const double LAST_SAFE_GUARDING = 0.5, DRIFTING_LEAST = 0.6;
enum { SHORT_OF_TIME = 1500 /* ms */, PRECIOUS_MULTIPLIER = 5 };

/* The best drivers are at their limit already. */
static Skill pushing(Skill skill)
{
    if (skill.nerve >= NERVE_MOST)
        return skill;
    skill.nerve = lesser(skill.nerve + PUSH.nerve, NERVE_MOST);
    skill.throttle = lesser(skill.throttle + PUSH.throttle, 1);
    skill.drifting += PUSH.drifting;
    skill.mistakes += PUSH.mistakes;
    return skill;
}

static Skill in_knockout(Skill skill, const Race *race, const Racer *racer)
{
    if (knockout_threatens(race, racer))
        return pushing(skill);
    if (racer->place == knockout_next_cull(race).safe && skill.nerve < NERVE_MOST)
        skill.guarding = greater(skill.guarding, LAST_SAFE_GUARDING);
    return skill;
}

static Skill in_drift_race(Skill skill, const Racer *racer)
{
    skill.drifting = lerp(DRIFTING_LEAST, 1, skill.drifting);
    skill.guarding = 0;
    if (drift_score_multiplier(&racer->drifting.score) >= PRECIOUS_MULTIPLIER)
        skill.mistakes /= 2;
    return skill;
}

Skill tactics_skill(Skill usual, const Race *race, const Racer *racer)
{
    switch (race->format) {
    case FORMAT_KNOCKOUT:
        return in_knockout(usual, race, racer);
    case FORMAT_CHECKPOINT:
        return checkpoint_margin(race, racer, race_time(race)) < SHORT_OF_TIME ? pushing(usual)
                                                                               : usual;
    case FORMAT_DRIFT:
        return in_drift_race(usual, racer);
    default:
        return usual;
    }
}
