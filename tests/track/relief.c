/* Heights, ramps, gaps, bridges and short cuts: reading them, and the ground that they make. */
#include "support/fixture.h"
#include "support/runner.h"
#include "track/leap.h"
#include "track/trackfile.h"

#define HILL                                                                                       \
    "point 0 0 18\nheight 0\npoint 50 0\npoint 100 0\nheight 10\npoint 150 0\npoint 280 0 18 30\n" \
    "height -4\npoint 280 100 18 30\npoint -180 100 18 30\npoint -180 0 18 30\n"

static const char *const ERRORS[][2] = {
    {HEADER "height 3\n" OVAL, "test:2: 'height' needs the file to begin 'hairpin-track 2'"},
    {HEADER OVAL "ramp 50 0 10 2\n", "test:7: 'ramp' needs the file to begin"},
    {RELIEF "height 3\nheight 4\n" OVAL, "test:3: the height on line 2 needs a 'point'"},
    {RELIEF OVAL "height 3\n", "test:7: a height goes before the 'point'"},
    {RELIEF "height 201\n" OVAL, "test:2: the height must be from -200 to 200"},
    {RELIEF "height 1\n" OVAL "height 2\npoint 0 0\n",
     "test:9: this point repeats the one on line 3"},
    {RELIEF "walls off\nheight 3\n" OVAL, "test:3: heights, ramps and short cuts need a road with"},
    {RELIEF "course gates\n" OVAL "ramp 50 0 10 2\n", "test:8: heights, ramps and short cuts need"},
    {RELIEF "course air\nworld 2000 2000\nheight 3\n", "test:4: an air course has only"},
    {RELIEF OVAL "height 0\npoint -40 0\nheight 5\npoint -20 0\n",
     "test:10: the road from line 8 to here is too steep: its slope reaches 38%"},
    {RELIEF FLYOVER("5.5"),
     "test:10: the road near here and another road share ground, 5.5 m apart"},
    {RELIEF FLYOVER("1"), "share ground, 1.0 m apart"},
    {RELIEF OVAL "ramp 50 30 10 2\n", "test:7: this ramp is not on the road"},
    {RELIEF OVAL "ramp 50 0 10 4\n",
     "test:7: this ramp is too steep; a height of 4 needs a length of 11.5"},
    {RELIEF OVAL "ramp -20 0 10 2\n", "test:7: a ramp and its gap must keep off the finish line"},
    {RELIEF OVAL "ramp 5 0 10 2\n", "test:7: a ramp and its gap must keep off the finish line"},
    {RELIEF OVAL "ramp 30 0 10 2\ngap 10\nramp 45 0 10 2\n",
     "test:9: this ramp runs into the one on line 7"},
    {RELIEF OVAL "gap 10\n", "test:7: a gap must come straight after the 'ramp'"},
    {RELIEF OVAL "ramp 30 0 10 2\ngap 10\ngap 12\n", "test:9: a gap must come straight after"},
    {RELIEF OVAL "shortcut dirt 50 30 50 100\n",
     "test:7: this short cut does not start on the road"},
    {RELIEF OVAL "shortcut dirt 50 0 50 70\n", "test:7: this short cut does not end on the road"},
    {RELIEF OVAL "shortcut dirt 50 100 50 0\n", "test:7: a short cut must end later in the lap"},
    {RELIEF OVAL "shortcut dirt 20 0 60 0\n", "test:7: this short cut must leave the road"},
    {RELIEF OVAL "shortcut dirt -20 100 -20 0\n",
     "test:7: a short cut must end 30 m or more before"},
    {RELIEF OVAL "shortcut dirt 50 0 50 100\nramp 50 80 10 2\ngap 20\n",
     "test:8: this ramp, with its gap, runs off the end"},
};

START_TEST(errors_name_the_line_and_the_cause)
{
    for (int i = 0; i < COUNT_OF(ERRORS); i++) {
        Track track;
        Error error;
        REQUIRE(!trackfile_read(&track, fixture_source(ERRORS[i][0]), &error), "accepted, for %s",
                ERRORS[i][1]);
        ASSERT_CONTAINS(error.text, ERRORS[i][1]);
    }
}
END_TEST

static uint64_t fingerprint_of(const char *lines)
{
    Track track = fixture_track(lines);
    const uint64_t fingerprint = track.fingerprint;
    track_free(&track);
    return fingerprint;
}

START_TEST(every_new_value_changes_the_fingerprint_and_the_version_does_not)
{
    static const char *const tracks[] = {
        RELIEF OVAL,
        RELIEF "height 1\n" OVAL,
        RELIEF "height 2\n" OVAL,
        RELIEF OVAL "ramp 50 0 10 2\n",
        RELIEF OVAL "ramp 51 0 10 2\n",
        RELIEF OVAL "ramp 50 0 11 2\n",
        RELIEF OVAL "ramp 50 0 10 3\n",
        RELIEF OVAL "ramp 50 0 10 2 8\n",
        RELIEF OVAL "ramp 50 0 10 2\ngap 8\n",
        RELIEF OVAL "shortcut dirt 50 0 50 100\n",
        RELIEF OVAL "shortcut ice 50 0 50 100\n",
        RELIEF OVAL "shortcut dirt 40 0 50 100\n",
        RELIEF OVAL "shortcut dirt 50 0 40 100\n",
        RELIEF OVAL "shortcut dirt 50 0 50 100 12\n",
    };
    uint64_t seen[COUNT_OF(tracks)];
    for (int i = 0; i < COUNT_OF(tracks); i++) {
        seen[i] = fingerprint_of(tracks[i]);
        for (int j = 0; j < i; j++)
            REQUIRE(seen[i] != seen[j], "tracks %d and %d", j, i);
    }
    ck_assert_uint_eq(seen[0], fingerprint_of(OVAL));
    /* A point that closes the lap is dropped, but not its height. */
    ck_assert_uint_eq(seen[2], fingerprint_of(RELIEF OVAL "height 2\npoint 0 0\n"));
}
END_TEST

START_TEST(the_road_meets_its_heights_smoothly_and_never_passes_them)
{
    Track track = fixture_track(RELIEF HILL);
    ck_assert_double_eq_tol(track_height(&track, 25), 0, 1e-9);
    ck_assert_double_eq_tol(track_height(&track, 100), 5, 1e-3);
    ck_assert_double_eq_tol(track_height(&track, 150), 10, 1e-2);
    const double step = 0.25;
    for (int i = -8; i * step < track.length; i++) {
        const double here = track_height(&track, i * step);
        const double bend =
            track_height(&track, (i + 1) * step) - 2 * here + track_height(&track, (i - 1) * step);
        REQUIRE(here > -4.01 && here < 10.01 && fabs(bend) / (step * step) < 0.01, "at %g m",
                i * step);
    }
    track_free(&track);
}
END_TEST

START_TEST(a_bridge_has_ground_on_each_level)
{
    Track track = fixture_track(RELIEF FLYOVER("7") "patch oil 100 0 3\n");
    const Vec cross = {100, 0};
    ck_assert_double_eq_tol(ground_height(&track, cross, 0.5), 0, 1e-9);
    ck_assert_double_eq_tol(ground_height(&track, cross, 9), 7, 1e-9);
    ck_assert(ground_at(&track, cross).station->bridge &&
              !ground_on(&track, cross, 0).station->bridge);
    ck_assert(ground_on(&track, cross, 7).surface == SURFACE_OIL);
    ck_assert(ground_on(&track, cross, 0).surface == SURFACE_ASPHALT);
    ck_assert(ground_under_deck(&track, cross, 0) && !ground_under_deck(&track, cross, 7));
    ck_assert(!ground_under_deck(&track, (Vec){85, 0}, 0));
    /* The deck's verge is over the middle of the road below, and still on top. */
    ck_assert_double_eq_tol(ground_at(&track, (Vec){109, 0}).level, 7, 1e-9);
    ck_assert_double_gt(ground_on(&track, (Vec){113, 0}, 7).wall, 0);
    track_free(&track);
}
END_TEST

START_TEST(ramps_gaps_and_short_cuts_are_where_they_were_put)
{
    Track track = fixture_track(RELIEF LONG_OVAL "ramp 50 4 10 2 6\nramp 120 0 12 3\ngap 10\n"
                                                 "shortcut ice 200 0 200 100\nramp 200 50 10 1\n");
    static const struct {
        Vec at;
        double height;
    } places[] = {{{45, 4}, 1},
                  {{45, 0}, 0},
                  {{51, 4}, 0},
                  {{116, -15}, 2},
                  {{125, 15}, -TRACK_GAP_DEPTH},
                  {{131, 0}, 0},
                  {{200, 45}, 0.5},
                  {{245, 0}, 0}};
    for (int i = 0; i < COUNT_OF(places); i++)
        ck_assert_double_eq_tol(ground_height(&track, places[i].at, 0), places[i].height, 1e-6);
    ck_assert(ground_at(&track, (Vec){200, 30}).surface == SURFACE_ICE &&
              ground_at(&track, (Vec){200, 30}).wall < 0);
    ck_assert(ground_at(&track, (Vec){200, 7}).surface == SURFACE_ASPHALT);
    ck_assert_double_gt(ground_at(&track, (Vec){208, 30}).wall, 0);
    track_free(&track);
}
END_TEST

/* The table in hairpin-track(5). */
START_TEST(ramps_throw_as_far_as_the_manual_says)
{
    static const struct {
        const char *track;
        double lengths[3];
    } rows[] = {{RELIEF LONG_OVAL "ramp 50 0 10 1.5\n", {10, 20, 45}},
                {RELIEF LONG_OVAL "ramp 50 0 12 3\n", {15, 31, 71}},
                {RELIEF LONG_OVAL "ramp 50 0 12 4\n", {18, 40, 92}}};
    static const double speeds[] = {20, 33, 54};
    Track track = fixture_track(rows[_i].track);
    for (int i = 0; i < COUNT_OF(speeds); i++)
        ck_assert_double_eq_tol(
            leap_at_speed(&track, leap_off_ramp(&track, track.ramps), speeds[i]).length,
            rows[_i].lengths[i], 1.5);
    track_free(&track);
}
END_TEST

RUNNER_SUITE(relief_suite)
{
    const RunnerTest tests[] = {
        {errors_name_the_line_and_the_cause, 0},
        {every_new_value_changes_the_fingerprint_and_the_version_does_not, 0},
        {the_road_meets_its_heights_smoothly_and_never_passes_them, 0},
        {a_bridge_has_ground_on_each_level, 0},
        {ramps_gaps_and_short_cuts_are_where_they_were_put, 0},
        {ramps_throw_as_far_as_the_manual_says, 3},
        {NULL, 0},
    };
    return runner_suite("relief", tests);
}
