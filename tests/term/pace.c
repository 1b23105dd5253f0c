/* Pacing and tolerance against a simulated link, in simulated time. */
#include "term/pace.h"

#include <stdlib.h>

#include "base/rng.h"
#include "base/scalar.h"
#include "support/runner.h"
#include "term/tolerance.h"

enum { ANSWERS_MAX = 4096, STEP_MS = 17, FIRST_FRAME_BYTES = 5000 };

typedef struct {
    double kbit, round_trip, jitter;
    bool mute, frozen, loses_answers;
    bool multiplexed; /* queries are answered at once, and the send queue can be read */
} Network;

typedef struct {
    Pace pace;
    Tolerance tolerance;
    Network network;
    Rng rng;
    int millisecond;
    int key_gap_ms, menu_bytes; /* in a menu, which draws a few cells at each key; 0 in a race */
    double free_at, last_frame_at;
    struct {
        double at;
        bool fence;
        uint64_t end; /* of the bytes that it acknowledges */
    } answers[ANSWERS_MAX];
    int asked, answered;
    TcpProgress progress;
} Wire;

typedef struct {
    double frames_per_second, kbit, longest_gap;
    double late_share;             /* of frames older than the age allowed */
    int least, most, largest_step; /* of the tolerance */
} Report;

/* A multiplexer encodes a frame in its own way, and ssh wraps that. */
static double multiplexed_bytes(double bytes)
{
    return 1.3 * bytes + 40;
}

/* Returns when the bytes are shown. */
static double carry(Wire *wire, double bytes, bool asks, bool fence)
{
    const double now = wire->millisecond / 1000.0;
    if (wire->network.multiplexed) {
        bytes = multiplexed_bytes(bytes);
        if (asks)
            (fence ? link_fence_answered : link_answered)(&wire->pace.link, now);
        asks = true;
    }
    wire->progress.written += (uint64_t)bytes;
    wire->answers[wire->asked % ANSWERS_MAX].end = wire->progress.written;
    wire->free_at = greater(wire->free_at, now) + bytes / (wire->network.kbit * 125);
    if (asks && !wire->network.mute && (fence || !wire->network.loses_answers)) {
        wire->answers[wire->asked % ANSWERS_MAX].at =
            wire->free_at + wire->network.round_trip +
            rng_between(&wire->rng, 0, wire->network.jitter);
        wire->answers[wire->asked++ % ANSWERS_MAX].fence = fence;
    }
    return wire->free_at + wire->network.round_trip / 2;
}

static void open_wire(Wire *wire, Network network, double budget)
{
    *wire = (Wire){.network = network, .millisecond = 1000, .last_frame_at = 1};
    wire->pace = pace_start((PaceLimits){60, budget, 12500}, 1);
    link_sent(&wire->pace.link, (LinkQuery){1, 0, false});
    carry(wire, 70, true, false);
}

static void listen_to(Wire *wire, double now)
{
    while (!wire->network.frozen && wire->answered < wire->asked &&
           wire->answers[wire->answered % ANSWERS_MAX].at <= now) {
        const int index = wire->answered++ % ANSWERS_MAX;
        wire->progress.delivered = wire->answers[index].end;
        if (!wire->network.multiplexed)
            (wire->answers[index].fence ? link_fence_answered : link_answered)(&wire->pace.link,
                                                                               now);
    }
    const Probe probe = pace_probe(&wire->pace, now);
    if (probe != PROBE_NONE)
        carry(wire, 4, true, probe == PROBE_FENCE);
}

/* Frames shrink with tolerance, grow with the time since the last, and vary as scrolling and still
 * ones do. */
static double frame_bytes(Wire *wire, int tolerance, double now)
{
    if (wire->pace.frame_bytes == 0)
        return FIRST_FRAME_BYTES;
    if (wire->key_gap_ms > 0)
        return wire->menu_bytes;
    return (100 + (500 + 12000 * lesser(now - wire->last_frame_at, 0.1)) / (1 + tolerance / 40.0)) *
           rng_between(&wire->rng, 0.4, 1.6);
}

static Report run(Wire *wire, int seconds, double age_allowed)
{
    Report report = {.least = TOLERANCE_MAX};
    int frames = 0;
    const double start = wire->millisecond / 1000.0;
    for (int end = wire->millisecond + seconds * 1000; wire->millisecond < end;
         wire->millisecond++) {
        const double now = wire->millisecond / 1000.0;
        listen_to(wire, now);
        if (wire->millisecond % STEP_MS != 0)
            continue;
        if (wire->network.multiplexed)
            send_queue_read(&wire->pace.queue, wire->progress, now);
        report.longest_gap = greater(report.longest_gap, now - greater(start, wire->last_frame_at));
        if (now - wire->last_frame_at < wire->key_gap_ms / 1000.0)
            continue;
        if (!pace_ready(&wire->pace, now)) {
            tolerance_frame_waits(&wire->tolerance, now);
            continue;
        }
        const int used = tolerance_now(&wire->tolerance, now);
        const double bytes = frame_bytes(wire, used, now);
        tolerance_frame(&wire->tolerance, used, bytes,
                        (FrameLimits){pace_rate(&wire->pace, now), 60, 80 * 24}, now);
        const double shown_at =
            carry(wire, bytes, pace_frame(&wire->pace, (size_t)bytes, now), false);
        frames++;
        report.kbit += bytes / 125 / seconds;
        report.late_share += shown_at - now > age_allowed;
        report.least = lesser_int(report.least, used);
        report.most = greater_int(report.most, used);
        report.largest_step =
            greater_int(report.largest_step, abs(tolerance_now(&wire->tolerance, now) - used));
        wire->last_frame_at = now;
    }
    report.frames_per_second = (double)frames / seconds;
    report.late_share /= greater_int(frames, 1);
    return report;
}

static const struct {
    Network network;
    double frames_per_second, age;
    int least, most; /* the tolerance stays between these */
} LINKS[] = {
    {{.kbit = 1e6, .round_trip = 0.001}, 58, 0.01, 0, 0},
    {{.kbit = 20000, .round_trip = 0.04, .jitter = 0.03}, 50, 0.03, 0, 0},
    {{.kbit = 1000, .round_trip = 0.3}, 40, 0.17, 0, 0},
    {{.kbit = 128, .round_trip = 0.1}, 30, 0.15, 30, 100},
    {{.kbit = 128, .round_trip = 0.1, .jitter = 0.03}, 25, 0.17, 20, 120},
    {{.kbit = 33, .round_trip = 0.2}, 10, 0.35, 140, 360},
};

static void expect_settled(Wire *wire, int link)
{
    const Report report = run(wire, 40, LINKS[link].age);
    ck_assert_int_ge(report.least, LINKS[link].least);
    ck_assert_int_le(report.most, LINKS[link].most);
    ck_assert_int_le(report.largest_step, 10 + report.most / 10);
    ck_assert_double_ge(report.frames_per_second, LINKS[link].frames_per_second);
    ck_assert_double_le(report.late_share, 0.05);
}

START_TEST(it_settles_on_any_link)
{
    static Wire wire;
    open_wire(&wire, LINKS[_i].network, 0);
    run(&wire, 5, 0);
    expect_settled(&wire, _i);
}
END_TEST

START_TEST(it_follows_a_link_that_changes)
{
    static Wire wire;
    open_wire(&wire, LINKS[_i / COUNT_OF(LINKS)].network, 0);
    run(&wire, 10, 0);
    wire.network = LINKS[_i % COUNT_OF(LINKS)].network;
    run(&wire, 40, 0);
    expect_settled(&wire, _i % COUNT_OF(LINKS));
}
END_TEST

START_TEST(a_frozen_terminal_is_sent_nothing_and_then_recovers)
{
    static Wire wire;
    open_wire(&wire, LINKS[3].network, 0);
    run(&wire, 5, 0);
    wire.network.frozen = _i == 0;
    wire.network.loses_answers = _i == 1;
    run(&wire, 1, 0);
    ck_assert_double_lt(run(&wire, 9, 0).kbit, _i == 0 ? 0.001 : 30);
    wire.network = LINKS[3].network;
    run(&wire, 8, 0);
    expect_settled(&wire, 3);
}
END_TEST

START_TEST(a_terminal_that_does_not_answer_gets_the_blind_budget)
{
    static Wire wire;
    open_wire(&wire, (Network){.kbit = 128, .round_trip = 0.1, .mute = _i == 0}, 0);
    run(&wire, 5, 0);
    wire.network.mute = true;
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
    static Wire wire;
    open_wire(&wire, LINKS[0].network, budgets[_i] * 125);
    run(&wire, 5, 0);
    const Report report = run(&wire, 20, 0);
    ck_assert_double_le(report.kbit, budgets[_i]);
    ck_assert_double_ge(report.kbit, 0.7 * budgets[_i]);
}
END_TEST

static const Network FAST_BEHIND_TMUX[] = {
    {.kbit = 1e6, .round_trip = 0.001, .multiplexed = true},
    {.kbit = 20000, .round_trip = 0.04, .jitter = 0.04, .multiplexed = true},
    {.kbit = 2000, .round_trip = 0.3, .jitter = 0.02, .multiplexed = true},
};

static void expect_full_picture(Wire *wire)
{
    const Report report = run(wire, 30, 0);
    ck_assert_int_eq(report.most, 0);
    ck_assert_double_ge(report.frames_per_second, 55);
}

START_TEST(the_send_queue_shows_a_link_drop_and_recover)
{
    static Wire wire;
    open_wire(&wire, FAST_BEHIND_TMUX[_i], 0);
    run(&wire, 1, 0);
    expect_full_picture(&wire);
    wire.network = (Network){.kbit = 128, .round_trip = 0.1, .multiplexed = true};
    run(&wire, 5, 0);
    for (int stretch = 0; stretch < 6; stretch++) {
        const Report report = run(&wire, 10, 0.25);
        ck_assert_double_ge(report.frames_per_second, 20);
        ck_assert_double_le(report.late_share, 0.05);
        ck_assert_int_gt(report.least, 40);
    }
    wire.network = FAST_BEHIND_TMUX[_i];
    run(&wire, 25, 0);
    expect_full_picture(&wire);
}
END_TEST

START_TEST(a_stall_of_the_send_queue_is_not_taken_for_a_slow_link)
{
    static Wire wire;
    open_wire(&wire, FAST_BEHIND_TMUX[_i], 0);
    run(&wire, 5, 0);
    wire.network.frozen = true;
    run(&wire, 1, 0);
    ck_assert_double_eq(run(&wire, 3, 0).kbit, 0);
    ck_assert_double_gt(send_queue_silence(&wire.pace.queue), 3);
    wire.network.frozen = false;
    expect_full_picture(&wire);
}
END_TEST

/* A menu's small frames, delayed for a while, look like a link of a few bytes a second. */
START_TEST(delays_in_a_menu_do_not_hold_up_the_race_that_follows)
{
    static const int key_gaps[] = {30, 100, 250, 700};
    static Wire wire;
    const Network fast = {.kbit = 20000, .round_trip = 0.08, .multiplexed = _i % 2};
    open_wire(&wire, fast, 0);
    wire.rng.state = (uint64_t)_i;
    run(&wire, 5, 0);
    wire.key_gap_ms = key_gaps[_i / 2 % COUNT_OF(key_gaps)];
    wire.menu_bytes = _i / 8 % 2 == 0 ? 30 : 250;
    wire.network.jitter = 0.5;
    run(&wire, 3, 0);
    wire.key_gap_ms = 2000;
    wire.network = fast;
    run(&wire, 1, 0);
    wire.key_gap_ms = 0;
    const Report start = run(&wire, 2, 0);
    ck_assert_double_le(start.longest_gap, 0.25);
    ck_assert(start.frames_per_second >= 50 ||
              (fast.multiplexed && wire.menu_bytes > LINK_TELLING_BYTES));
    run(&wire, 28, 0);
    expect_full_picture(&wire);
}
END_TEST

START_TEST(a_send_queue_that_never_moves_gives_way_to_the_blind_budget)
{
    static Wire wire;
    open_wire(&wire, FAST_BEHIND_TMUX[0], 0);
    wire.network.frozen = true;
    run(&wire, 20, 0);
    ck_assert_double_eq_tol(run(&wire, 20, 0).kbit, 90, 10);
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
        {the_send_queue_shows_a_link_drop_and_recover, COUNT_OF(FAST_BEHIND_TMUX)},
        {a_stall_of_the_send_queue_is_not_taken_for_a_slow_link, COUNT_OF(FAST_BEHIND_TMUX)},
        {delays_in_a_menu_do_not_hold_up_the_race_that_follows, 48},
        {a_send_queue_that_never_moves_gives_way_to_the_blind_budget, 1},
        {NULL, 0},
    };
    return runner_suite("pace", tests);
}
