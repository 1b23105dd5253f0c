/* The drift score's chains, on a body whose drift is set by hand. */
#include "race/drift_score.h"
#include "support/runner.h"

static const Controls STEERING = {.steer = 50};

/* A drift of so many degrees, at one a step. Returns what was banked during it. */
static int drift(DriftScore *score, int degrees, Controls controls, double worth)
{
    Body body = {.velocity = {28, 0}, .drift.side = 1};
    int banked = 0;
    for (int step = 0; step <= degrees; step++) {
        body.drift.turned = step;
        banked += drift_score_step(score, &body, controls, worth).banked;
    }
    return banked;
}

static int rest(DriftScore *score, int steps)
{
    int banked = 0;
    for (int step = 0; step < steps; step++)
        banked += drift_score_step(score, &(Body){0}, (Controls){0}, 1).banked;
    return banked;
}

START_TEST(short_drifts_pay_nothing_however_many)
{
    DriftScore score = {0};
    for (int i = 0; i < 50; i++)
        ck_assert_int_eq(drift(&score, 34, STEERING, 1), 0);
    ck_assert_int_eq(drift_score_bank(&score), 0);
}
END_TEST

START_TEST(linked_drifts_are_multiplied_and_banked_after_a_rest)
{
    DriftScore score = {0};
    for (int link = 1; link <= 3; link++) {
        ck_assert_int_eq(drift(&score, 120, STEERING, 1) + rest(&score, 60), 0);
        ck_assert_int_eq(drift_score_multiplier(&score), lesser_int(1 + link, 3));
    }
    const int points = (int)score.chain.points;
    ck_assert_int_gt(points, 100);
    ck_assert_int_eq(rest(&score, DRIFT_SCORE_CHAIN_STEPS - 61), 0);
    ck_assert_int_eq(rest(&score, 1), 3L * points);
    ck_assert_int_eq(drift_score_multiplier(&score), 1);
}
END_TEST

START_TEST(an_endless_drift_is_banked_once_and_pays_less_with_no_hands)
{
    DriftScore brief = {0};
    DriftScore endless = {0};
    DriftScore idle = {0};
    const int once = drift(&brief, 1000, STEERING, 1);
    ck_assert_int_gt(once, 0);
    ck_assert_int_eq(drift(&endless, 20000, STEERING, 1), once);
    ck_assert_int_lt(drift(&idle, 20000, (Controls){0}, 1), once / 2);
}
END_TEST

START_TEST(worth_scales_a_drift)
{
    DriftScore scores[3] = {0};
    for (int worth = 0; worth < 3; worth++)
        drift(&scores[worth], 200, STEERING, worth);
    ck_assert_int_eq(scores[0].chain.steps_left, 0);
    ck_assert_double_eq_tol(scores[2].chain.points, 2 * scores[1].chain.points, 1e-9);
}
END_TEST

START_TEST(a_repeated_trick_fades_until_a_goal)
{
    static const int paid[] = {400, 200, 100, 0, 0};
    DriftScore score = {0};
    for (int i = 0; i < COUNT_OF(paid); i++)
        ck_assert_int_eq(drift_score_trick(&score, 1, 400), paid[i]);
    ck_assert_int_eq(drift_score_multiplier(&score), 2);
    drift_score_goal(&score, 50);
    ck_assert_int_eq(drift_score_trick(&score, 1, 400), 400);
    ck_assert_int_eq(drift_score_bank(&score), 3L * 1150);
}
END_TEST

START_TEST(a_fault_lowers_the_multiplier_and_a_spin_loses_the_chain)
{
    DriftScore score = {0};
    ck_assert(!drift_score_fault(&score));
    for (int i = 0; i < 20; i++)
        drift_score_goal(&score, 10);
    ck_assert_int_eq(drift_score_multiplier(&score), DRIFT_SCORE_MULTIPLIER_MAX);
    ck_assert(drift_score_fault(&score));
    const DriftOutcome spun = drift_score_step(&score, &(Body){.drift.spin_steps = 9}, STEERING, 1);
    ck_assert_int_eq(spun.lost, 200L * (DRIFT_SCORE_MULTIPLIER_MAX - 1));
    ck_assert_int_eq(spun.banked + rest(&score, 1000), 0);
}
END_TEST

RUNNER_SUITE(drift_score_suite)
{
    const RunnerTest tests[] = {
        {short_drifts_pay_nothing_however_many, 1},
        {linked_drifts_are_multiplied_and_banked_after_a_rest, 1},
        {an_endless_drift_is_banked_once_and_pays_less_with_no_hands, 1},
        {worth_scales_a_drift, 1},
        {a_repeated_trick_fades_until_a_goal, 1},
        {a_fault_lowers_the_multiplier_and_a_spin_loses_the_chain, 1},
        {NULL, 0},
    };
    return runner_suite("drift-score", tests);
}
