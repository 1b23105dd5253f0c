/* Tracks as laid out, and the ground's index against a search of every station. */
#include "base/trig.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "track/ground.h"

static const char *const TRACKS[] = {
    OVAL,
    EIGHT,
    WRAPPED,
    DIAGONAL,
    RING,
    ("world 90 95\n" RING),
    "verge grass 30\npoint -5000 7000 40\npoint -4800 7100\npoint -4950 7300\n",
};

START_TEST(corners_are_arcs_between_straights)
{
    Track track = fixture_track(OVAL);
    ck_assert_double_eq_tol(track.length, 600 - 8 * 30 + 2 * TRIG_PI * 30, 1e-9);
    const Station *const straight = track_station_at(&track, 30);
    const Station *const corner = track_station_at(&track, 95);
    ck_assert(straight->curvature == 0 && !straight->kerbed && corner->kerbed);
    ck_assert_double_eq_tol(corner->curvature, 1.0 / 30, 1e-12);
    ck_assert_double_eq_tol(vec_distance(corner->at, (Vec){70, 30}), 30, 1e-9);
    track_free(&track);
}
END_TEST

START_TEST(stations_are_even_and_close_the_lap)
{
    Track track = fixture_track(TRACKS[_i]);
    for (int i = 0; i < track.station_count; i++) {
        const Vec next = track_offset(&track, &track.stations[i], track_station(&track, i + 1)->at);
        REQUIRE(fabs(next.x - track.spacing) < 0.01 && fabs(next.y) < 0.12, "station %d", i);
    }
    for (int gate = -1; gate <= 2 * track.gate_count; gate++)
        REQUIRE(track_gate_distance(&track, gate + 1) > track_gate_distance(&track, gate),
                "gate %d", gate);
    ck_assert_double_eq(track_gate_distance(&track, track.gate_count), track.length);
    track_free(&track);
}
END_TEST

START_TEST(following_finds_the_foot_of_a_place)
{
    Track track = fixture_track(TRACKS[_i]);
    Rng rng = {1};
    for (int i = 0; i < 500; i++) {
        const double distance = rng_between(&rng, -track.length, 2 * track.length);
        const TrackPos pos = {distance, rng_between(&rng, -9, 9)};
        const TrackPos found = track_follow(&track, distance + rng_between(&rng, -10, 10),
                                            track_position(&track, pos));
        REQUIRE(fabs(found.distance - distance) < 0.1 && fabs(found.lateral - pos.lateral) < 0.1,
                "%g, %g for %g, %g", found.distance, found.lateral, distance, pos.lateral);
    }
    track_free(&track);
}
END_TEST

static double distance_to_centre_line(const Track *track, Vec at)
{
    double least = DBL_MAX;
    for (int i = 0; i < track->station_count; i++) {
        const Vec offset = track_offset(track, &track->stations[i], at);
        const double along = greater(0, fabs(offset.x) - track->spacing / 2);
        least = lesser(least, vec_length((Vec){along, offset.y}));
    }
    return least;
}

START_TEST(the_index_agrees_with_brute_force)
{
    Track track = fixture_track(TRACKS[_i]);
    const Station *const any = &track.stations[0];
    Rng rng = {2};
    for (int i = 0; i < 3000; i++) {
        const Vec near = track.stations[rng_below(&rng, track.station_count)].at;
        const Vec way = trig_direction(rng_between(&rng, 0, 360));
        const Vec at = vec_along(near, way, rng_between(&rng, 0, 80));
        const double edge = distance_to_centre_line(&track, at) - any->half_width;
        const Ground ground = ground_at(&track, at);
        REQUIRE(fabs(ground.wall - lesser(edge - any->verge_width, GROUND_REACH)) < 0.15,
                "wall %g for edge %g at %g, %g", ground.wall, edge, at.x, at.y);
        REQUIRE(ground.station == NULL || fabs(ground.edge - edge) < 0.15, "edge %g for %g",
                ground.edge, edge);
    }
    track_free(&track);
}
END_TEST

START_TEST(the_index_follows_a_sudden_change_of_width)
{
    Track track = fixture_track("verge grass 0\npoint 0 0 9\npoint 53 0\nverge grass 30\n"
                                "point 54 0 40\npoint 200 0 40 60\npoint 200 200 40 60\n"
                                "verge grass 0\npoint -200 200 9 60\npoint -200 0 9 60\n");
    for (int x = 56; x < 70; x++)
        REQUIRE(ground_at(&track, (Vec){x, -49}).wall < 0, "a wall at %d", x);
    track_free(&track);
}
END_TEST

START_TEST(each_place_has_its_surface)
{
    static const struct {
        Vec at;
        Surface surface;
    } places[] = {
        {{10, 0}, SURFACE_ASPHALT}, {{10, 9.5}, SURFACE_GRAVEL}, {{98, 2}, SURFACE_KERB},
        {{30, 3}, SURFACE_OIL},     {{36, 0}, SURFACE_BOOST},    {{900, 900}, SURFACE_GRAVEL},
    };
    Track track = fixture_track("verge gravel 8\npatch oil 30 0 5\npatch boost 38 0 5\n" OVAL);
    for (int i = 0; i < COUNT_OF(places); i++) {
        const Vec at = places[i].at;
        ck_assert_int_eq(ground_at(&track, at).surface, places[i].surface);
        ck_assert_int_eq(ground_surface(&track, at, track_follow(&track, at.x, at)),
                         places[i].surface);
    }
    track_free(&track);
}
END_TEST

RUNNER_SUITE(layout_suite)
{
    const RunnerTest tests[] = {
        {corners_are_arcs_between_straights, 1},
        {stations_are_even_and_close_the_lap, COUNT_OF(TRACKS)},
        {following_finds_the_foot_of_a_place, COUNT_OF(TRACKS)},
        {the_index_agrees_with_brute_force, COUNT_OF(TRACKS)},
        {the_index_follows_a_sudden_change_of_width, 1},
        {each_place_has_its_surface, 1},
        {0},
    };
    return runner_suite("layout", tests);
}
