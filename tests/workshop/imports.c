/* What becomes of a circuit's shape. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"
#include "support/import_checks.h"
#include "support/runner.h"
#include "support/shapes.h"
#include "track/ground.h"
#include "track/layout.h"
#include "workshop/generate/generate.h"

typedef struct {
    Track track;
    double source_length, scale;
    bool crosses;
} Import;

static double number_after(const char *report, const char *words)
{
    ASSERT_CONTAINS(report, words);
    const char *const at = strstr(report, words);
    return at != NULL ? strtod(at + strlen(words), NULL) : 0;
}

static bool try_shape(Import *import, const Circuit *shape, double width, ImportWish wish,
                      Error *error)
{
    Buffer text = shapes_csv(shape, width);
    Buffer report = {0};
    const bool ok = import_track(&import->track, fixture_source(text.bytes), wish, &report, error);
    buffer_add(&report, "", 1);
    if (ok) {
        import->source_length = number_after(report.bytes, "Source: a lap of ");
        import->scale = number_after(report.bytes, "Scaled by ");
        import->crosses = strstr(report.bytes, "crossing") != NULL;
    }
    buffer_free(&report);
    buffer_free(&text);
    return ok;
}

static Import import_shape(const Circuit *shape, double width, ImportWish wish)
{
    Import import = {0};
    Error error;
    const bool ok = try_shape(&import, shape, width, wish, &error);
    REQUIRE(ok, "%s", error.text);
    return import;
}

/* The furthest that the track is from the source's line, with north up and both starts as one. */
static double furthest_off(const Import *import, const Circuit *shape)
{
    double furthest = 0;
    for (int i = 0; i < import->track.station_count; i += 3) {
        const Vec station = vec_scale(import->track.stations[i].at, 1 / import->scale);
        const Vec at = vec_add(shape->points[0], (Vec){station.x, -station.y});
        double nearest = DBL_MAX;
        for (int j = 0; j < shape->count; j++) {
            const Vec leg = vec_sub(shape->points[(j + 1) % shape->count], shape->points[j]);
            const Vec offset = vec_sub(at, shape->points[j]);
            const double share = clamp(vec_dot(offset, leg) / vec_dot(leg, leg), 0, 1);
            nearest = lesser(nearest, vec_length(vec_along(offset, leg, -share)));
        }
        furthest = greater(furthest, nearest * import->scale);
    }
    return furthest;
}

/* Going straight out from the road on either side, a wall comes before any other road. */
static void require_walls(const Track *track)
{
    for (int i = 0; i < track->station_count; i += 2) {
        const Station *const station = &track->stations[i];
        for (int side = -1; side <= 1; side += 2) {
            const double out = side * (station->half_width + station->verge_width + 0.5);
            const Ground ground =
                ground_at(track, track_position(track, (TrackPos){i * track->spacing, out}));
            const double along =
                wrap_signed(ground.pos.distance - i * track->spacing, track->length);
            REQUIRE(ground.wall > 0 || fabs(along) < 100, "no wall at %.0f m", i * track->spacing);
        }
    }
}

static const struct {
    const char *points;
    int resampled;
    double width, noise;
    double off_max, turning;
} AWKWARD[] = {
    /* Straights of 800 m between two points; then the same, clockwise. */
    {"400 0 800 0 800 300 0 300 0 0", 0, 0, 0, 5, -360},
    {"400 0 0 0 0 300 800 300 800 0", 0, 0, 0, 5, 360},
    /* Straights 26 m apart, and 9 m apart, as the two sides of a street are. */
    {"300 0 700 0 700 26 200 26 200 200 0 200 0 0", 400, 15, 0, 6, -360},
    {"100 0 700 0 700 150 500 150 450 9 250 9 200 150 0 150 0 0", 0, 0, 0, 10, -360},
    /* Hairpins that are narrower than the road, and one that comes to a point. */
    {"200 0 600 0 600 8 300 8 300 200 0 200 0 0", 0, 0, 0, 10, -360},
    {"200 0 900 0 300 110 300 300 0 300 0 0", 0, 0, 0, 12, -360},
    /* Three lanes side by side. */
    {"200 0 500 0 500 18 150 18 150 36 500 36 500 200 0 200 0 0", 0, 0, 0, 9, -360},
    /* Crossings: square, shallow, and on the finish line. */
    {"100 0 400 0 400 200 200 200 200 -200 0 -200 0 0", 0, 12, 0, 5, 0},
    {"0 0 0 -60 900 60 900 -60 0 60", 0, 0, 0, 12, 0},
    {"0 0 200 0 200 200 0 200 0 -200 -200 -200 -200 0", 300, 0, 0, 5, 0},
    /* A model car's, a flick of a chicane, and a receiver's noise. */
    {"20 0 60 0 70 20 40 22 35 40 0 35 0 0", 600, 2.2, 0, 6, -360},
    {"100 0 300 0 304 12 312 -4 318 0 700 0 700 300 0 300 0 0", 0, 9, 0, 6, -360},
    {"200 0 600 0 700 200 400 150 300 400 0 300 0 0", 700, 0, 1.5, 8, -360},
    /* In the metres of a national grid, and starting in a corner. */
    {"500000 5000000 500600 5000000 500600 5000400 500000 5000400", 0, 10, 0, 10, -360},
};

START_TEST(an_awkward_shape_is_kept_and_can_be_lapped)
{
    Circuit shape = shapes_polygon(AWKWARD[_i].points);
    if (AWKWARD[_i].resampled > 0)
        shapes_resample(&shape, AWKWARD[_i].resampled);
    shapes_shake(&shape, AWKWARD[_i].noise, &(Rng){1});
    Import import = import_shape(&shape, AWKWARD[_i].width, (ImportWish){0});
    ck_assert_double_eq_tol(import.source_length, shapes_length(&shape), 0.51);
    ck_assert_double_lt(furthest_off(&import, &shape), AWKWARD[_i].off_max);
    ck_assert_double_eq_tol(import_checks_turning(&import.track), AWKWARD[_i].turning, 1);
    ck_assert(import.crosses == (AWKWARD[_i].turning == 0));
    if (!import.crosses)
        require_walls(&import.track);
    import_checks_check(&import.track);
    track_free(&import.track);
    free(shape.points);
}
END_TEST

START_TEST(the_ends_of_long_straights_do_not_bulge)
{
    Circuit shape = shapes_polygon("400 0 800 0 830 10 840 40 840 300 0 300 0 0");
    Import import = import_shape(&shape, 0, (ImportWish){.scale = 1});
    for (int i = 0; i < import.track.station_count; i++) {
        const Vec at = import.track.stations[i].at;
        REQUIRE(at.x > -400.2 && at.x < 440.2 && at.y < 0.2 && at.y > -300.2, "%g, %g", at.x, at.y);
        REQUIRE(fabs(at.x) > 370 || fabs(at.y) < 0.2 || fabs(at.y + 300) < 0.2, "%g, %g", at.x,
                at.y);
    }
    track_free(&import.track);
    free(shape.points);
}
END_TEST

START_TEST(nor_do_those_that_meet_at_a_sharp_angle)
{
    Circuit shape = shapes_polygon("400 0 800 0 0 800 0 0");
    Import import = import_shape(&shape, 0, (ImportWish){.scale = 1});
    for (int i = 0; i < import.track.station_count; i++) {
        const Vec at = import.track.stations[i].at;
        REQUIRE(at.x > -400.5 && at.y < 0.5 && at.x - at.y < 400.7, "%g, %g", at.x, at.y);
    }
    track_free(&import.track);
    free(shape.points);
}
END_TEST

START_TEST(the_scale_and_the_width_can_be_given)
{
    Circuit shape = shapes_flower(3000, 500);
    const ImportWish wish = {.scale = 0.5 + _i, .width = 9 + 15.5 * _i};
    Import import = import_shape(&shape, 12, wish);
    ck_assert_double_eq_tol(import.track.length, 3000 * wish.scale, 90 * wish.scale);
    for (int i = 0; i < import.track.station_count; i++)
        REQUIRE(import.track.stations[i].half_width == wish.width / 2, "station %d", i);
    track_free(&import.track);
    free(shape.points);
}
END_TEST

START_TEST(a_scale_that_leaves_no_room_is_refused)
{
    Circuit shape = shapes_flower(3000, 500);
    Import import;
    Error error;
    ck_assert(!try_shape(&import, &shape, 0, (ImportWish){.scale = 0.06, .width = 40}, &error));
    ASSERT_CONTAINS(error.text, "try a larger --scale");
    ck_assert(!try_shape(&import, &shape, 0, (ImportWish){.scale = 20, .width = 0}, &error));
    ASSERT_CONTAINS(error.text, "would be 60000 m long");
    free(shape.points);
}
END_TEST

START_TEST(wide_and_narrow_places_are_kept)
{
    Track track = import_checks_import("x,y,width\n0,0,10\n500,0,10\n500,300,14\n0,300,14\n");
    ck_assert_double_gt(track_station_at(&track, 1050)->half_width,
                        track_station_at(&track, 250)->half_width + 1.5);
    track_free(&track);
}
END_TEST

START_TEST(a_log_of_two_laps_gives_one)
{
    Circuit shape = shapes_flower(2000, 800);
    for (int i = 0; i < shape.count / 2; i++)
        shape.points[i] = shape.points[2 * (size_t)i];
    memcpy(shape.points + shape.count / 2, shape.points, (size_t)shape.count / 2 * sizeof(Vec));
    shapes_shake(&shape, _i, &(Rng){2});
    Import import = import_shape(&shape, 0, (ImportWish){0});
    ck_assert_double_eq_tol(import.source_length, shapes_length(&shape) / 2, 15);
    import_checks_check(&import.track);
    track_free(&import.track);
    free(shape.points);
}
END_TEST

START_TEST(the_most_points_and_the_longest_lap_are_taken)
{
    Circuit shape = shapes_flower(LAYOUT_LENGTH_MAX - 1, PLAN_POINTS_MAX);
    Import import = import_shape(&shape, 0, (ImportWish){.scale = 1});
    ck_assert_double_eq_tol(import.track.length, LAYOUT_LENGTH_MAX, 50);
    track_free(&import.track);
    free(shape.points);
}
END_TEST

START_TEST(one_point_more_is_refused)
{
    Buffer text = {0};
    for (int i = 0; i <= PLAN_POINTS_MAX; i++)
        buffer_format(&text, "%d,0\n", i);
    ASSERT_CONTAINS(import_checks_refusal((Source){"test", text.bytes, text.size}),
                    "test:100001: a circuit may have at most 100000 points");
    buffer_free(&text);
}
END_TEST

/* A generated circuit as a survey would give it: at any size and angle, fine or coarse. */
START_TEST(any_survey_of_a_circuit_can_be_lapped)
{
    Rng rng = {(uint64_t)_i};
    Track model = generate_track((Recipe){(uint64_t)_i, 1 + _i % 2, GENERATE_FLAT});
    const double size = _i % 3 == 0 ? rng_between(&rng, 0.1, 0.6) : rng_between(&rng, 0.6, 3.5);
    const double angle = rng_between(&rng, 0, 360);
    Circuit shape = {NEW(Vec, model.station_count), model.station_count};
    for (int i = 0; i < shape.count; i++)
        shape.points[i] = trig_rotate(vec_scale(model.stations[i].at, size), angle);
    shapes_resample(&shape, 70 + rng_below(&rng, _i % 4 < 2 ? 60 : 1200));
    shapes_shake(&shape, size * rng_between(&rng, 0, 0.2), &rng);
    Import import = import_shape(&shape, _i % 5 < 2 ? 0 : lesser(size * 8, 14), (ImportWish){0});
    ck_assert_double_lt(furthest_off(&import, &shape), 10);
    ck_assert_double_eq_tol(import_checks_turning(&import.track), -import_checks_turning(&model),
                            1);
    import_checks_check(&import.track);
    track_free(&import.track);
    track_free(&model);
    free(shape.points);
}
END_TEST

/* Points thrown down at random make spikes, slivers and crossings at every angle. */
START_TEST(a_scribble_is_lapped_or_refused_with_its_line)
{
    Rng rng = {(uint64_t)_i};
    const int count = 3 + rng_below(&rng, 7);
    Circuit shape = {NEW(Vec, count), count};
    shapes_shake(&shape, rng_between(&rng, 100, 400), &rng);
    Import import = {0};
    Error error;
    if (try_shape(&import, &shape, 0, (ImportWish){0}, &error))
        import_checks_check(&import.track);
    else
        ck_assert_msg(strspn(error.text + strlen("test:"), "0123456789") > 0, "%s", error.text);
    track_free(&import.track);
    free(shape.points);
}
END_TEST

RUNNER_SUITE(imports_suite)
{
    const RunnerTest tests[] = {
        {an_awkward_shape_is_kept_and_can_be_lapped, COUNT_OF(AWKWARD)},
        {the_ends_of_long_straights_do_not_bulge, 0},
        {nor_do_those_that_meet_at_a_sharp_angle, 0},
        {the_scale_and_the_width_can_be_given, 3},
        {a_scale_that_leaves_no_room_is_refused, 0},
        {wide_and_narrow_places_are_kept, 0},
        {a_log_of_two_laps_gives_one, 2},
        {the_most_points_and_the_longest_lap_are_taken, 0},
        {one_point_more_is_refused, 0},
        {NULL, 0},
    };
    return runner_suite("imports", tests);
}

RUNNER_SUITE(seeded_imports_suite)
{
    const RunnerTest tests[] = {
        {any_survey_of_a_circuit_can_be_lapped, runner_seeds(6)},
        {a_scribble_is_lapped_or_refused_with_its_line, runner_seeds(6)},
        {NULL, 0},
    };
    return runner_suite("seeded", tests);
}
