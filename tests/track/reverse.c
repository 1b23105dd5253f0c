/* Turning a track round. */
#include "track/reverse.h"

#include "support/fixture.h"
#include "support/runner.h"
#include "track/builtin.h"
#include "track/ground.h"

#define CUT_OVAL RELIEF OVAL "shortcut dirt 60 0 60 100 10\n"

static const char *const ROADS[] = {OVAL, EIGHT, WRAPPED, RELIEF FLYOVER("7"), CUT_OVAL};

START_TEST(the_same_road_is_met_in_the_other_order)
{
    Track forward = fixture_track(ROADS[_i]);
    Track back = fixture_track(ROADS[_i]);
    Error error;
    ck_assert(reverse_track(&back, &error));
    for (int metres = 0; metres < forward.length; metres += 7) {
        const Vec there = track_position(&forward, (TrackPos){metres, 3});
        const Vec here = track_position(&back, (TrackPos){back.length - metres, -3});
        const double height = track_height(&forward, metres);
        REQUIRE(torus_distance(back.info.world, here, there) < 1e-6, "apart at %d m", metres);
        ck_assert_double_eq_tol(track_height(&back, -metres), height, 1e-6);
        ck_assert_double_eq_tol(ground_on(&back, here, height).edge,
                                ground_on(&forward, here, height).edge, 0.1);
    }
    ck_assert_int_eq(back.gates[0].station, 0);
    for (int i = 1; i < back.gate_count; i++) {
        ck_assert_int_gt(back.gates[i].station, back.gates[i - 1].station);
        ck_assert_double_eq(back.gates[i].left, forward.gates[back.gate_count - i].right);
    }
    track_free(&forward);
    track_free(&back);
}
END_TEST

START_TEST(a_short_cut_is_entered_by_its_exit)
{
    Track track = fixture_track(CUT_OVAL);
    Error error;
    ck_assert(reverse_track(&track, &error));
    const Cut *const cut = &track.cuts[0];
    ck_assert_double_lt(cut->entry.distance, cut->exit.distance);
    ck_assert_double_eq_tol(track_station_at(&track, cut->entry.distance)->at.y, 100, 1);
    ck_assert_double_lt(track_cut_share(cut, ground_at(&track, (Vec){60, 80}).pos), 0.2);
    ck_assert_double_gt(track_cut_share(cut, ground_at(&track, (Vec){60, 20}).pos), 0.8);
    track_free(&track);
}
END_TEST

START_TEST(it_gets_a_name_and_a_fingerprint_once)
{
    Track track = fixture_track("name Loop\n" OVAL);
    const uint64_t forward = track.fingerprint;
    Error error;
    ck_assert(reverse_track(&track, &error));
    const uint64_t back = track.fingerprint;
    ck_assert(back != forward);
    ck_assert(reverse_track(&track, &error));
    ck_assert(track.fingerprint == back);
    ck_assert_str_eq(track.info.name, "Loop reversed");
    track_free(&track);
}
END_TEST

static const struct {
    const char *lines, *reason;
} ONE_WAY[] = {
    {RELIEF LONG_OVAL "ramp 100 0 12 3\n", "a ramp is a wall"},
    {RELIEF LONG_OVAL "ramp 100 0 12 3\ngap 10\n", "a gap"},
    {RELIEF OVAL "shortcut dirt 15 0 15 100 10\n", "a short cut"},
    {NULL, "an air course"},
};

START_TEST(a_one_way_track_says_why_and_is_unchanged)
{
    Track track;
    Error error;
    if (ONE_WAY[_i].lines != NULL)
        track = fixture_track(ONE_WAY[_i].lines);
    else
        ck_assert(builtin_read(&track, builtin_first(BUILTIN_AIR), &error));
    const Vec way = track.stations[0].tangent;
    ck_assert(!reverse_track(&track, &error));
    ASSERT_CONTAINS(error.text, "cannot be driven backwards");
    ASSERT_CONTAINS(error.text, ONE_WAY[_i].reason);
    ck_assert(error.usage && !track.reversed && vec_dot(way, track.stations[0].tangent) > 0);
    track_free(&track);
}
END_TEST

RUNNER_SUITE(reverse_suite)
{
    const RunnerTest tests[] = {
        {the_same_road_is_met_in_the_other_order, COUNT_OF(ROADS)},
        {a_short_cut_is_entered_by_its_exit, 0},
        {it_gets_a_name_and_a_fingerprint_once, 0},
        {a_one_way_track_says_why_and_is_unchanged, COUNT_OF(ONE_WAY)},
        {NULL, 0},
    };
    return runner_suite("reverse", tests);
}
