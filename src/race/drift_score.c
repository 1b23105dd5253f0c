#include "race/drift_score.h"

#include <string.h>

/* Degrees of a drift. The first pay nothing, so neither weaving nor mashing does. */
static const double UNPAID_TURN = 35, LINK_TURN = 90;
static const double STALE_TURN = 600;      /* degrees over which drifting fades to nothing */
static const double TRICK_REFRESHES = 120; /* of those degrees */
static const double POINTS_PER_METRE = 2, USUAL_SPEED = 28;
static const double POINTS_MAX = 1e8; /* multiplied, they must fit an int */
enum { LINKS_MAX = 2, REPEATS_MAX = 3, HANDS_OFF_STEPS = 3 * SPORT_STEPS_PER_SECOND };

static void add(DriftChain *chain, double points)
{
    chain->points = lesser(chain->points + points, POINTS_MAX);
    chain->steps_left = DRIFT_SCORE_CHAIN_STEPS;
}

static void raise_multiplier(DriftChain *chain)
{
    chain->raises = lesser_int(chain->raises + 1, DRIFT_SCORE_MULTIPLIER_MAX - 1);
}

/* Returns whether the drift became a link in this step. */
static bool pay_drift(DriftScore *score, const Body *body, double worth)
{
    const double turned = body->drift.turned;
    if (turned < UNPAID_TURN && score->chain.steps_left == 0)
        score->stale = 0;
    if (turned < UNPAID_TURN || turned <= score->turned)
        return false;
    score->stale += turned - score->turned;
    if (score->stale >= STALE_TURN || score->unsteered_steps >= HANDS_OFF_STEPS || worth <= 0)
        return false;
    const double speed = body_speed(body);
    add(&score->chain, POINTS_PER_METRE * speed * SPORT_DT * (speed / USUAL_SPEED) * worth *
                           (1 - score->stale / STALE_TURN));
    const bool linked = score->turned < LINK_TURN && turned >= LINK_TURN;
    if (linked && score->chain.links < LINKS_MAX) {
        score->chain.links++;
        raise_multiplier(&score->chain);
    }
    return linked;
}

DriftOutcome drift_score_step(DriftScore *score, const Body *body, Controls controls, double worth)
{
    DriftOutcome outcome = {0};
    score->unsteered_steps =
        controls.steer != 0 ? 0 : lesser_int(score->unsteered_steps + 1, HANDS_OFF_STEPS);
    if (body->drift.spin_steps > 0)
        outcome.lost = drift_score_bank(score);
    else if (score->chain.steps_left == 1 && !body->elevation.airborne)
        outcome.banked = drift_score_bank(score);
    else if (score->chain.steps_left > 1)
        score->chain.steps_left--;
    outcome.linked = pay_drift(score, body, worth);
    score->turned = body->drift.turned;
    return outcome;
}

int drift_score_trick(DriftScore *score, int kind, int points)
{
    DriftChain *const chain = &score->chain;
    if (chain->repeats[kind] == REPEATS_MAX)
        return 0;
    const int paid = points / (1 << chain->repeats[kind]++);
    add(chain, paid);
    if (!chain->had_trick[kind])
        raise_multiplier(chain);
    chain->had_trick[kind] = true;
    score->stale = clamp(score->stale, TRICK_REFRESHES, STALE_TURN) - TRICK_REFRESHES;
    return paid;
}

void drift_score_goal(DriftScore *score, int points)
{
    add(&score->chain, points);
    raise_multiplier(&score->chain);
    memset(score->chain.repeats, 0, sizeof score->chain.repeats);
    score->stale = 0;
}

void drift_score_hold(DriftScore *score)
{
    if (score->chain.steps_left > 0)
        add(&score->chain, 0);
}

bool drift_score_fault(DriftScore *score)
{
    if (score->chain.raises == 0)
        return false;
    score->chain.raises--;
    return true;
}

int drift_score_bank(DriftScore *score)
{
    const int points = drift_score_at_stake(score);
    score->chain = (DriftChain){0};
    return points;
}
