#include "bot/rivals.h"

#include <stddef.h>

static const Rival RIVALS[RIVALS_COUNT] = {
    {"Viper", "brakes late", {.nerve = 0.04, .mistakes = 0.1}},
    {"Comet", "quick on straights", {.nerve = -0.05, .throttle = 0.04}},
    {"Hornet", "flies off the line", {.starting = 1, .reaction_steps = -30}},
    {"Lynx", "drifts every bend", {.throttle = -0.05, .drifting = 1}},
    {"Otter", "never slips up", {.nerve = -0.02, .wander = -2, .mistakes = -1}},
    {"Finch", "all over the road", {.nerve = 0.02, .wander = 1.5, .mistakes = 0.05}},
    {"Badger", "blocks the way", {.guarding = 0.8}},
};

/* The slowest rival of the easiest difficulty, and the fastest of the hardest. */
static const Skill WORST = {0.78, 0.72, 0.35, 2, 0.05, 0.14, 0, 0, 32};
static const Skill BEST = {1.03, 1, 1.05, 0, 1, 0.03, 0.8, 0, 3};
/* How far apart a difficulty's rivals are, as a share of the step from one difficulty to the next.
 */
static const double SPREAD = 0.9;

const Rival *rivals_at(int entrant)
{
    return &RIVALS[entrant - 1];
}

/* From 0 for WORST to 1 for BEST. It bends because lap time goes as the inverse of pace. */
static double ability(Difficulty difficulty, double rank)
{
    const double even =
        ((int)difficulty + SPREAD * (1 - clamp(rank, 0, 1))) / (DIFFICULTY_COUNT - 1 + SPREAD);
    return even * lerp(0.65, 1, even);
}

Skill rivals_skill(const Rival *rival, Difficulty difficulty, double rank, Rng *rng)
{
    const Skill habit = rival != NULL ? rival->leaning : (Skill){0};
    /* Its form varies, separately in corners and on straights, so that places change. */
    const double corners = ability(difficulty, rank + rng_between(rng, -0.3, 0.3));
    const double straights = ability(difficulty, rank + rng_between(rng, -0.2, 0.2));
    const double reaction = lerp(WORST.reaction_steps, BEST.reaction_steps, straights);
    return (Skill){
        .nerve = lerp(WORST.nerve, BEST.nerve, corners) + habit.nerve,
        .throttle = lesser(1, lerp(WORST.throttle, BEST.throttle, straights) + habit.throttle),
        .commitment = lesser(1, lerp(WORST.commitment, BEST.commitment, corners)),
        .wander = greater(0, lerp(WORST.wander, BEST.wander, corners) + habit.wander),
        .drifting = lerp(WORST.drifting, BEST.drifting, corners) + habit.drifting,
        .mistakes = lerp(WORST.mistakes, BEST.mistakes, corners) + habit.mistakes,
        .starting = lerp(WORST.starting, BEST.starting, straights) + habit.starting,
        .guarding = habit.guarding,
        .reaction_steps =
            greater_int(0, round_int(reaction * rng_between(rng, 0.7, 1.3)) + habit.reaction_steps),
    };
}
