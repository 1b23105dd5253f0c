/* The built-in tracks and cups, as a collection. */
#include "track/builtin.h"
#include "base/names.h"
#include "base/text.h"
#include "cli/race_setup.h"
#include "support/model/cockpit.h"
#include "support/runner.h"
#include "track/ground.h"
#include "view/camera.h"

static double lap_seconds(const Track *track)
{
    return cockpit_autopilot_time(race_spec_circuit(track, track->info.vehicles[0], 1, 3)) / 3;
}

/* Where the road has got to after a lap, had it never been wrapped. */
static Vec lap_shift(const Track *track)
{
    Vec shift = {0, 0};
    for (int i = 0; i < track->station_count; i++)
        shift = vec_add(shift, torus_delta(track->info.world, track->stations[i].at,
                                           track_station(track, i + 1)->at));
    return shift;
}

static bool crosses_itself(const Track *track)
{
    enum { FAR_STATIONS = 30 };
    for (int i = 0; i < track->station_count; i++)
        for (int j = FAR_STATIONS; j < track->station_count - FAR_STATIONS; j++)
            if (torus_distance(track->info.world, track->stations[i].at,
                               track_station(track, i + j)->at) < 2)
                return true;
    return false;
}

START_TEST(each_is_described_and_of_a_good_length)
{
    Track track = race_setup_builtin(_i);
    ck_assert(text_same(track.info.name, builtin_track_name(_i)));
    ck_assert_uint_gt(strlen(track.info.about), 20);
    const double lap = lap_seconds(&track);
    const bool short_one = track.info.fixed_camera;
    ck_assert_msg(lap >= (short_one ? 10 : 20) && lap <= (short_one ? 20 : 50), "%.1f s", lap);
    if (short_one)
        ck_assert_double_ge(
            BODY_LENGTH / camera_fit_world((Rect){0, 1, 80, 22}, 2, track.info.world).cell.x, 4);
    ck_assert(track.info.world.width == 0 || vec_length(lap_shift(&track)) > 1);
    track_free(&track);
}
END_TEST

START_TEST(a_full_grid_stands_on_the_road)
{
    Track track = race_setup_builtin(_i);
    Race race;
    race_start(&race, race_spec_circuit(&track, track.info.vehicles[0], RACE_RACERS_MAX, 1));
    for (int i = 0; i < RACE_RACERS_MAX; i++) {
        const Ground ground =
            ground_on(&track, race.racers[i].body.position, race.racers[i].progress.height);
        ck_assert_double_lt(ground.edge, -BODY_WIDTH / 2);
        ck_assert_ptr_null(ground.patch);
    }
    track_free(&track);
}
END_TEST

START_TEST(together_they_have_every_kind)
{
    int torus = 0, fixed = 0, crossing = 0, gates = 0;
    int themes[2][THEME_COUNT] = {0}; /* of the flat tracks, and of the rest */
    int surfaces[SURFACE_COUNT] = {0};
    for (int i = 0; builtin_track_name(i) != NULL; i++) {
        Track track = race_setup_builtin(i);
        torus += track.info.world.width > 0;
        fixed += track.info.fixed_camera;
        crossing += crosses_itself(&track) && !track.info.gate_course;
        gates += track.info.gate_course && plan_allows(&track.info, &ship_vehicle);
        ck_assert_int_eq(++themes[track.relief][track.info.theme], 1);
        for (int j = 0; j < track.station_count; j++) {
            surfaces[track.stations[j].road]++;
            surfaces[track.stations[j].verge]++;
            surfaces[SURFACE_KERB] += track.stations[j].kerbed;
        }
        for (int j = 0; j < track.info.patch_count; j++)
            surfaces[track.info.patches[j].surface]++;
        track_free(&track);
    }
    ck_assert_int_eq(names_count(builtin_track_name), 20);
    ck_assert(torus >= 4 && fixed >= 2 && crossing >= 1 && gates >= 2);
    for (int i = 0; i < SURFACE_COUNT; i++)
        ck_assert_msg(surfaces[i] > 0, "no track has %s", surface_name(i));
}
END_TEST

START_TEST(the_cups_take_each_track_once_in_the_order_of_the_menu)
{
    int next = 0;
    for (int i = 0; builtin_cup(i) != NULL; i++)
        for (int race = 0; race < BUILTIN_CUP_RACES; race++)
            ck_assert_int_eq(names_index(builtin_track_name, builtin_cup(i)->tracks[race]), next++);
    ck_assert_int_eq(next, names_count(builtin_track_name));
}
END_TEST

RUNNER_SUITE(tracks_suite)
{
    const int all = names_count(builtin_track_name);
    const RunnerTest tests[] = {
        {each_is_described_and_of_a_good_length, all},
        {a_full_grid_stands_on_the_road, all},
        {together_they_have_every_kind, 0},
        {the_cups_take_each_track_once_in_the_order_of_the_menu, 0},
        {NULL, 0},
    };
    return runner_suite("tracks", tests);
}
