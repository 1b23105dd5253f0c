/* Finding every fault of a track file, counting its corners, and writing it out again. */
#include <stdlib.h>

#include "base/names.h"
#include "support/import_checks.h"
#include "support/runner.h"
#include "track/builtin.h"
#include "track/corners.h"
#include "track/trackfile.h"
#include "track/trackwrite.h"
#include "workshop/inspect.h"

enum { EXPECTED_MAX = 6 };

static const struct {
    const char *text;
    struct {
        int line;
        const char *says;
    } faults[EXPECTED_MAX];
} FAULTY[] = {
    {HEADER "theme moon\nlaps 0\n" OVAL "colour red\ncamera fixed\npatch oil 1\n",
     {{2, "unknown theme"},
      {3, "laps must be"},
      {9, "unknown keyword"},
      {10, "needs a 'world'"},
      {11, "expected 'patch"}}},
    {HEADER "laps 0\npoint 0 0 18\npoint 100 0 18 300\npoint 100 100 18 30\npoint -100 100 30 6\n"
            "point -100 0 18 400\n",
     {{2, "laps must be"},
      {4, "radius of 300 does not fit"},
      {6, "too tight for its width"},
      {7, "radius of 400 does not fit"}}},
    /* Without line 4 the road would double back at line 3, which is no fault of that line. */
    {HEADER "point 0 0 18\npoint 400 0 18 15\npoint 400 4O 18 15\npoint 50 40\npoint 50 150\n"
            "point -100 150\npoint -100 0\n",
     {{4, "y must be a number"}}},
    {HEADER "point 0 0 18\npoint 200 0\npoint 200 100\npoint 120 100\npoint 120 12 18 15\n"
            "point 20 12 18 15\npoint 20 100\npoint -100 100\npoint -100 0\n",
     {{6, "runs into the road near line"}}},
    {HEADER OVAL "rock -12 0 3\npatch oil 0 50 5\n",
     {{7, "on the starting grid"}, {8, "behind the wall"}}},
    /* Half of a faulty line counts for nothing. */
    {HEADER "world 400 x\n" OVAL, {{2, "height must be a number"}}},
    {HEADER "world 4 400\n" OVAL, {{2, "width must be from"}}},
    {HEADER "vehicles bus\n" OVAL "rock -12 0 3\n", {{2, "unknown vehicle"}, {8, "starting grid"}}},
    {HEADER "verge grass 1e9\n" OVAL, {{2, "must be from"}}},
    {HEADER OVAL "rock 0 100 25\n", {{4, "the autopilot's car gets no further"}}},
    {RELIEF LONG_OVAL "ramp 100 0 10 1\ngap 20\nramp 100 100 10 0.5\ngap 60\n",
     {{2, "car gets no further"},
      {4, "formula gets no further"},
      {7, "the slowest rivals have 20"},
      {9, "no vehicle can clear"}}},
    {RELIEF LONG_OVAL "ramp 276 4 12 4\n", {{7, "throws a vehicle off the road"}}},
    {RELIEF LONG_OVAL "ramp 200 0 12 3\ngap 16\npatch gravel 160 0 30\n",
     {{3, "gets no further"}, {7, "after a rescue the autopilot's"}}},
    {RELIEF LONG_OVAL "ramp 50 30 10 2\nshortcut dirt 50 100 50 0\nheight 2\n",
     {{7, "not on the road"}, {8, "must end later"}, {9, "none follows"}}},
};

START_TEST(every_fault_is_reported_with_its_line)
{
    Inspection *const inspection = inspect_source(fixture_source(FAULTY[_i].text));
    ck_assert(!inspect_passed(inspection) && !inspection->cut_short);
    int count = 0;
    for (; count < EXPECTED_MAX && FAULTY[_i].faults[count].says != NULL; count++) {
        const Fault *const fault = &inspection->faults.items[count];
        ASSERT_CONTAINS(fault->error.text, FAULTY[_i].faults[count].says);
        ck_assert_int_eq(fault->line, FAULTY[_i].faults[count].line);
    }
    ck_assert_int_eq(inspection->faults.count, count);
    inspect_free(inspection);
}
END_TEST

START_TEST(the_list_of_faults_has_an_end)
{
    Buffer text = {0};
    buffer_add_text(&text, HEADER);
    for (int i = 0; i < 10 * FAULTS_MAX; i++)
        buffer_add_text(&text, "point here\n");
    Inspection *const inspection = inspect_source((Source){"test", text.bytes, text.size});
    ck_assert(inspection->cut_short && inspection->faults.count == FAULTS_MAX);
    inspect_free(inspection);
    buffer_free(&text);
}
END_TEST

START_TEST(the_check_and_the_game_agree_on_any_points)
{
    Rng rng = {9};
    for (int i = 0; i < 300; i++) {
        Buffer text = {0};
        buffer_add_text(&text, i % 3 == 0 ? HEADER "world 300 200\n" : HEADER);
        for (int j = 3 + rng_below(&rng, 4); j > 0; j--) {
            buffer_format(&text, "point %d", 20 * rng_below(&rng, 12));
            buffer_format(&text, " %d 12", 20 * rng_below(&rng, 12));
            buffer_format(&text, " %.0d\n", j % 2 * (5 + rng_below(&rng, 60)));
        }
        const Source source = {"test", text.bytes, text.size};
        Track track = {0};
        Error error;
        const bool ok = trackfile_read(&track, source, &error);
        Inspection *const inspection = inspect_source(source);
        REQUIRE(ok == (inspection->track.station_count > 0), "try %d", i);
        REQUIRE(ok || !inspect_passed(inspection), "try %d: %s", i, error.text);
        inspect_free(inspection);
        track_free(&track);
        buffer_free(&text);
    }
}
END_TEST

START_TEST(a_built_in_track_passes_and_survives_being_written)
{
    Track track;
    Track again;
    Plan plan;
    Error error;
    Buffer text = {0};
    ck_assert(trackfile_survey(&track, &plan, builtin_source(_i), NULL, &error));
    import_checks_check(&track);
    trackwrite_plan(&text, &plan, "# Again");
    ck_assert(trackfile_read(&again, (Source){"test", text.bytes, text.size}, &error));
    ck_assert_uint_eq(again.fingerprint, track.fingerprint);
    ck_assert_str_eq(again.info.about, track.info.about);
    ck_assert(again.info.fixed_camera == track.info.fixed_camera);
    buffer_free(&text);
    free(plan.points);
    track_free(&again);
    track_free(&track);
}
END_TEST

START_TEST(corners_are_counted_as_a_driver_would)
{
    /* A hairpin of two points, and then a corner that the finish line is in. */
    Track track = fixture_track("point 0 0 18 30\npoint 300 0 18 20\npoint 300 40 18 20\n"
                                "point 150 40 18 25\npoint 150 200 18 40\npoint 0 200 18 40\n");
    const Corners corners = corners_find(&track);
    static const double turns[] = {180, -90, 90, 90, 90};
    static const double radii[] = {20, 25, 40, 40, 30};
    ck_assert_int_eq(corners.count, COUNT_OF(turns));
    for (int i = 0; i < COUNT_OF(turns); i++) {
        ck_assert_double_eq_tol(corners.items[i].turn, turns[i], 2);
        ck_assert_double_eq_tol(corners.items[i].radius, radii[i], 0.5);
    }
    ck_assert_double_eq_tol(corners.longest_straight, 250, 5);
    free(corners.items);
    track_free(&track);
}
END_TEST

RUNNER_SUITE(checks_suite)
{
    const RunnerTest tests[] = {
        {every_fault_is_reported_with_its_line, COUNT_OF(FAULTY)},
        {the_list_of_faults_has_an_end, 0},
        {the_check_and_the_game_agree_on_any_points, 0},
        {a_built_in_track_passes_and_survives_being_written, names_count(builtin_track_name)},
        {corners_are_counted_as_a_driver_would, 0},
        {NULL, 0},
    };
    return runner_suite("checks", tests);
}
