/* Pacing and detail_level against a simulated link, in simulated time. */
#include "term/pace.h"
#include "base/rng.h"
#include "base/scalar.h"
#include "support/runner.h"
#include "term/detail_level.h"

enum { ANSWERS_MAX = 4096, STEP_MS = 17, FULL_REPAINT_BYTES = 5000 };

typedef struct {
    double kbit, round_trip, jitter;
    bool mute, frozen, loses_answers;
} Route;

typedef struct {
    Pace pace;
    DetailLevel detail_level;
    Route route;
    Rng rng;
    int millisecond;
    double free_at, last_frame_at;
    struct {
        double at;
        bool fence;
    } answers[ANSWERS_MAX];
    int asked, answered;
    Detail shown;
} LinkModel;

typedef struct {
    double frames_per_second, kbit;
    double late_share; /* of frames older than the age allowed */
    int changes;       /* of detail */
} Report;

/* Returns when the bytes are shown. */
static double carry(LinkModel *wire, double bytes, bool asks, bool fence)
{
    const double now = wire->millisecond / 1000.0;
    wire->free_at = greater(wire->free_at, now) + bytes / (wire->route.kbit * 125);
    if (asks && !wire->route.mute && (fence || !wire->route.loses_answers)) {
        wire->answers[wire->asked % ANSWERS_MAX].at =
            wire->free_at + wire->route.round_trip + rng_between(&wire->rng, 0, wire->route.jitter);
        wire->answers[wire->asked++ % ANSWERS_MAX].fence = fence;
    }
    return wire->free_at + wire->route.round_trip / 2;
}

static void open_wire(LinkModel *wire, Route route, double budget)
{
    *wire =
        (LinkModel){.route = route, .millisecond = 1000, .last_frame_at = 1, .shown = DETAIL_COUNT};
    wire->pace = pace_start((PaceLimits){60, budget, 12500}, 1);
    link_sent(&wire->pace.link, (LinkQuery){1, 0, false});
    carry(wire, 70, true, false);
}

static void listen_to(LinkModel *wire, double now)
{
    while (!wire->route.frozen && wire->answered < wire->asked &&
           wire->answers[wire->answered % ANSWERS_MAX].at <= now)
        (wire->answers[wire->answered++ % ANSWERS_MAX].fence ? link_fence_answered : link_answered)(
            &wire->pace.link, now);
    const Probe probe = pace_probe(&wire->pace, now);
    if (probe != PROBE_NONE)
        carry(wire, 4, true, probe == PROBE_FENCE);
}

/* Frames grow with the time since the last, and vary as scrolling and still ones do. */
static double frame_bytes(LinkModel *wire, Detail detail, double now)
{
    static const double base[DETAIL_COUNT] = {250, 200, 130},
                        per_second[DETAIL_COUNT] = {13000, 6000, 2000};
    if (detail != wire->shown)
        return FULL_REPAINT_BYTES / (1.0 + (int)detail);
    return (base[detail] + per_second[detail] * lesser(now - wire->last_frame_at, 0.2)) *
           rng_between(&wire->rng, 0.4, 1.6);
}

static Report run(LinkModel *wire, int seconds, double age_allowed)
{
    Report report = {0};
    int frames = 0;
    for (int end = wire->millisecond + seconds * 1000; wire->millisecond < end;
         wire->millisecond++) {
        const double now = wire->millisecond / 1000.0;
        listen_to(wire, now);
        if (wire->millisecond % STEP_MS != 0)
            continue;
        const Detail detail =
            detail_level_update(&wire->detail_level, pace_rate(&wire->pace, now), 80, 24, now);
        if (!pace_ready(&wire->pace, now))
            continue;
        const double bytes = frame_bytes(wire, detail, now);
        const double shown_at =
            carry(wire, bytes, pace_frame(&wire->pace, (size_t)bytes, now), false);
        frames++;
        report.kbit += bytes / 125 / seconds;
        report.late_share += shown_at - now > age_allowed;
        report.changes += detail != wire->shown;
        wire->shown = detail;
        wire->last_frame_at = now;
    }
    report.frames_per_second = (double)frames / seconds;
    report.late_share /= greater_int(frames, 1);
    return report;
}

static const struct {
    Route route;
    Detail detail;
    double frames_per_second, age;
} LINKS[] = {
    {{.kbit = 1e6, .round_trip = 0.001}, DETAIL_FULL, 58, 0.01},
    {{.kbit = 20000, .round_trip = 0.04, .jitter = 0.03}, DETAIL_FULL, 50, 0.03},
    {{.kbit = 1000, .round_trip = 0.3}, DETAIL_FULL, 40, 0.17},
    {{.kbit = 128, .round_trip = 0.1}, DETAIL_PLAIN, 30, 0.15},
    {{.kbit = 128, .round_trip = 0.1, .jitter = 0.03}, DETAIL_PLAIN, 25, 0.17},
    {{.kbit = 33, .round_trip = 0.2}, DETAIL_LINES, 10, 0.35},
};

static void expect_settled(LinkModel *wire, int link)
{
    const Report report = run(wire, 40, LINKS[link].age);
    ck_assert_int_eq(wire->shown, LINKS[link].detail);
    ck_assert_int_eq(report.changes, 0);
    ck_assert_double_ge(report.frames_per_second, LINKS[link].frames_per_second);
    ck_assert_double_le(report.late_share, 0.05);
}

START_TEST(it_settles_on_any_link)
{
    static LinkModel wire;
    open_wire(&wire, LINKS[_i].route, 0);
    run(&wire, 5, 0);
    expect_settled(&wire, _i);
}
END_TEST

START_TEST(it_follows_a_link_that_changes)
{
    static LinkModel wire;
    open_wire(&wire, LINKS[_i / COUNT_OF(LINKS)].route, 0);
    run(&wire, 10, 0);
    wire.route = LINKS[_i % COUNT_OF(LINKS)].route;
    ck_assert_int_le(run(&wire, 20, 0).changes, 4);
    expect_settled(&wire, _i % COUNT_OF(LINKS));
}
END_TEST

START_TEST(a_frozen_terminal_is_sent_nothing_and_then_recovers)
{
    static LinkModel wire;
    open_wire(&wire, LINKS[3].route, 0);
    run(&wire, 5, 0);
    wire.route.frozen = _i == 0;
    wire.route.loses_answers = _i == 1;
    run(&wire, 1, 0);
    ck_assert_double_lt(run(&wire, 9, 0).kbit, _i == 0 ? 0.001 : 30);
    wire.route = LINKS[3].route;
    run(&wire, 8, 0);
    expect_settled(&wire, 3);
}
END_TEST

START_TEST(a_terminal_that_does_not_answer_gets_the_blind_budget)
{
    static LinkModel wire;
    open_wire(&wire, (Route){.kbit = 128, .round_trip = 0.1, .mute = _i == 0}, 0);
    run(&wire, 5, 0);
    wire.route.mute = true;
    run(&wire, 20, 0);
    const Report report = run(&wire, 20, 0.25);
    ck_assert_double_le(report.kbit, 100);
    ck_assert_double_ge(report.frames_per_second, 20);
    ck_assert_double_le(report.late_share, 0.05);
}
END_TEST

START_TEST(a_budget_holds_on_a_fast_link)
{
    static const double budgets[] = {20, 100, 220};
    static LinkModel wire;
    open_wire(&wire, LINKS[0].route, budgets[_i] * 125);
    run(&wire, 5, 0);
    const Report report = run(&wire, 20, 0);
    ck_assert_double_le(report.kbit, budgets[_i]);
    ck_assert_double_ge(report.kbit, 0.7 * budgets[_i]);
}
END_TEST

START_TEST(a_rate_that_wavers_does_not_make_the_look_flap)
{
    DetailLevel detail_level = {0};
    Detail shown = DETAIL_FULL;
    int changes = 0;
    for (int tenth = 10; tenth < 3000; tenth++) {
        const double rate = tenth / 40 % 2 == 0 ? 100000 : 14000;
        const Detail detail = detail_level_update(&detail_level, rate, 80, 24, tenth / 10.0);
        changes += detail != shown;
        shown = detail;
    }
    ck_assert_int_eq(shown, DETAIL_PLAIN);
    ck_assert_int_le(changes, 3);
}
END_TEST

RUNNER_SUITE(pace_suite)
{
    const RunnerTest tests[] = {
        {it_settles_on_any_link, COUNT_OF(LINKS)},
        {it_follows_a_link_that_changes, COUNT_OF(LINKS) * COUNT_OF(LINKS)},
        {a_frozen_terminal_is_sent_nothing_and_then_recovers, 2},
        {a_terminal_that_does_not_answer_gets_the_blind_budget, 2},
        {a_budget_holds_on_a_fast_link, 3},
        {a_rate_that_wavers_does_not_make_the_look_flap, 0},
        {NULL, 0},
    };
    return runner_suite("pace", tests);
}
