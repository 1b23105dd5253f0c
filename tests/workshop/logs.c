/* Data loggers' tables, their laps, and what an import says when it is in doubt. */
#include <stdlib.h>

#include "base/trig.h"
#include "support/import_checks.h"
#include "support/runner.h"
#include "support/shapes.h"
#include "track/reverse.h"
#include "workshop/import/circuit.h"

#define DEGREES "lat,lon\n-45,-9\n-45,-9.01\n-45.005,-9.01\n-45.005,-9\n"
#define BOX "0,0\n300,0\n300,200\n0,200\n"

static const char *const SAME[] = {
    "GPS Latitude,GPS Longitude\n-45,-9\n-45,-9.01\n-45.005,-9.01\n-45.005,-9\n",
    "NGPSLatitude (deg),GPS LatAcc,NGPSLongitude "
    "(deg)\n-45,1,-9\n-45,0,-9.01\n-45.005,1,-9.01\n-45.005,0,-9\n",
    "start_latitude,x,y,X,lat,lon\n7,0,1,0,-45,-9\n7,1,0,0,-45,-9.01\n7,2,2,0,-45.005,-9.01\n7,0,3,"
    "0,-45.005,-9\n",
    "lat,lon\n45.0S,9.0W\n45 s,9.01 w\nS45.005,W 9.01\n45.005° S,-9°\n",
    "lat;lon\n45°0'0''S;9°W\n45°S;9°0,6'W\n45 0 18 S;9 0 36 W\n-45:00:18;-9:00:00\n",
    "lat,N/S,lon,E/W\n45,S,9,W\n45,S,9.01,W\n45.005,S,9.01,W\n45.005,S,9,W\n",
    "Lap #,Time "
    "(s),Latitude,Longitude,latitude\n1,0,0,0,1\n1,1,-45,-9,1\n1,2,,,1\n1,3,-45,-9.01,1\n1,4,-45."
    "005,-9.01,1\n1,5,-45.005,-9,1\n",
};

START_TEST(degrees_written_another_way_are_the_same_track)
{
    import_checks_same(SAME[_i], DEGREES);
}
END_TEST

typedef enum { RACECHRONO, TRACKADDICT, AIM, UNMARKED, LOGGERS } Logger;

enum { FIXES = 400, PADDOCK = 40, WHOLE_LAPS = 4, WIDE_LAP = 2 };
static const double LAP = 2000, METRES_NORTH = 111132, METRES_EAST = 78847; /* a degree at 45 */

static const char *const HEADS[LOGGERS] = {
    [RACECHRONO] =
        "This file is created using RaceChrono\nFormat,3\nTrack name,\"Ring\"\n"
        "Created,01/02/2024,10:00\n\ntimestamp,lap_number,latitude,longitude,speed,speed\n"
        "unix time,,deg,deg,m/s,m/s\n,,100: gps,100: gps,100: gps,calc\n",
    [TRACKADDICT] = "# RaceRender Data: TrackAddict\n# End Point: 45.0, 9.0  @ -1.00 deg\n"
                    "\"Time\",\"Lap\",\"Latitude\",\"Longitude\",\"Accel X\",\"Accel Y\"\n",
    [AIM] = "\"Format\",\"AiM CSV File\"\n\"Venue\",\"Ring\"\n\"Sample Rate\",\"1\"\n"
            "\"Beacon Markers\",\"500\",\"900\",\"1300\",\"1700\",\"2100\"\n\n"
            "\"Time\",\"RPM\",\"GPS Latitude\",\"GPS Longitude\",\"GPS LatAcc\",\"GPS LonAcc\"\n"
            "\"s\",\"rpm\",\"deg\",\"deg\",\"g\",\"g\"\n\"1\",\"2\",\"3\",\"4\",\"5\",\"6\"\n\n",
    [UNMARKED] = "time,rpm,lat,lon,a,b\n",
};

/* Out of the paddock a quarter of the way round, four whole laps, and half a lap in. The receiver
 * wanders, and one lap runs wide. */
static Buffer make_log(Logger logger, Rng rng)
{
    const Circuit shape = shapes_flower(LAP, FIXES);
    Buffer text = {0};
    buffer_add_text(&text, HEADS[logger]);
    const double phase = rng_between(&rng, 0, 360);
    for (int i = FIXES / 4 - PADDOCK; i < FIXES * (2 * WHOLE_LAPS + 3) / 2; i++) {
        const int lap = i / FIXES;
        const double wide =
            lap == WIDE_LAP ? 0.08 * greater(0, 1 - abs(i % FIXES - 300) / 12.0) : 0;
        Vec at =
            vec_scale(shape.points[i % FIXES], 1 + wide + 0.01 * greater_int(FIXES / 4 - i, 0));
        at = vec_along(at, trig_direction(phase + i * 0.37), 2.5);
        at = vec_add(at, (Vec){rng_between(&rng, -0.3, 0.3), rng_between(&rng, -0.3, 0.3)});
        if (logger == TRACKADDICT && i % FIXES == 0)
            buffer_format(&text, "# Lap %d: 00:01:07.354\n", lap - 1);
        for (int row = 0; row <= (logger == TRACKADDICT); row++) {
            buffer_format(&text, "%d.%d,", i + 100, row);
            if (logger != RACECHRONO || (lap > 0 && lap <= WHOLE_LAPS))
                buffer_format(&text, "%d", lap);
            buffer_format(&text, ",%.7f,%.7f,1,2\n", 45 + at.y / METRES_NORTH,
                          9 + at.x / METRES_EAST);
        }
    }
    buffer_add(&text, "", 1);
    free(shape.points);
    return text;
}

START_TEST(a_session_gives_one_clean_lap_and_says_which)
{
    const Logger logger = (Logger)(_i % LOGGERS);
    Buffer text = make_log(logger, (Rng){(uint64_t)_i});
    ck_assert_double_eq_tol(import_checks_lap(text.bytes, (ImportWish){0}), LAP, 12);
    const char *const report = import_checks_report(text.bytes, (ImportWish){0});
    ASSERT_CONTAINS(report,
                    logger == UNMARKED ? "by where the line closes" : "by the log's lap numbers");
    ASSERT_CONTAINS(report, "--lap chooses among its ");
    REQUIRE(strstr(report, "Warning") == NULL, "%s", report);
    Track track = import_checks_import(text.bytes);
    ck_assert_str_eq(track.info.name, logger == RACECHRONO || logger == AIM ? "Ring" : "test");
    import_checks_check(&track);
    track_free(&track);
    buffer_free(&text);
}
END_TEST

START_TEST(a_lap_can_be_chosen)
{
    Buffer text = make_log((Logger)_i, (Rng){1});
    const ImportWish wide = {.lap = WIDE_LAP + (_i == AIM), .has_lap = true};
    ck_assert_double_gt(import_checks_lap(text.bytes, wide), LAP + 12);
    ASSERT_CONTAINS(import_checks_report(text.bytes, (ImportWish){.lap = 9, .has_lap = true}),
                    _i == AIM ? "no whole lap 9; --lap may be 2, 3, 4, 5"
                              : "no whole lap 9; --lap may be 1, 2, 3, 4");
    buffer_free(&text);
}
END_TEST

START_TEST(a_record_knows_its_source_whatever_was_wished)
{
    const Source source = fixture_source(
        "lap,x,y\n1,0,0\n1,900,0\n1,900,600\n1,0,600\n2,0,0\n2,950,0\n2,900,600\n2,0,600\n");
    Track track;
    Error error;
    const ImportWish wish = {.unit = 0.3048, .lap = 2, .has_lap = true};
    ck_assert(import_track(&track, source, wish, NULL, &error));
    ck_assert(circuit_matches(source, &track));
    ck_assert(!circuit_matches(fixture_source(BOX), &track));
    track_free(&track);
}
END_TEST

START_TEST(a_reversed_import_is_the_road_of_a_reversed_race)
{
    static const char text[] =
        "x,y,width\n100,0,10\n400,0,14\n400,200,10\n250,30,12\n0,200,9\n0,0,9\n";
    Track raced = import_checks_import(text);
    Track written;
    Error error;
    ck_assert(reverse_track(&raced, &error));
    ck_assert(
        import_track(&written, fixture_source(text), (ImportWish){.reverse = true}, NULL, &error));
    ck_assert_str_eq(written.info.name, raced.info.name);
    ck_assert_int_eq(written.station_count, raced.station_count);
    for (int i = 0; i < raced.station_count; i++) {
        const Station *const a = &raced.stations[i];
        const Station *const b = &written.stations[i];
        REQUIRE(vec_distance(a->at, b->at) < 0.05 && fabs(a->half_width - b->half_width) < 0.05 &&
                    fabs(a->verge_width - b->verge_width) < 0.05,
                "station %d", i);
    }
    track_free(&raced);
    track_free(&written);
}
END_TEST

#define TENTHS "x,y\n0,0\n6000,0\n6000,4000\n0,4000\n"

static const struct {
    const char *text;
    ImportWish wish;
    const char *says;
    bool warns;
} SAID[] = {
    {TENTHS,
     {.scale = 0},
     "a lap of 20000 m is unlikely; say what the lengths are in, as --units",
     true},
    {TENTHS, {.unit = 0.1}, "Source: a lap of 2000 m", false},
    {TENTHS, {.unit = 1}, "Source: a lap of 20000 m", false},
    {"x_ft,y_ft\n" BOX, {.unit = 1}, "Source: a lap of 1000 m", false},
    {"x,y\nft,ft\n" BOX, {.scale = 0}, "Source: a lap of 305 m", false},
    {"x,y\nchains,chains\n" BOX, {.scale = 0}, "'chains' (line 2) is not a known unit", true},
    {"0,0\n2,0\n2,1\n0,1\n", {.scale = 0}, "--units km", true},
    {DEGREES, {.unit = 1}, "--units does not apply", false},
    {BOX, {.lap = 2, .has_lap = true}, "there is no lap 2", false},
    {BOX, {.lap = 1, .has_lap = true}, "Source: a lap of 1000 m", false},
    {BOX "0,0\n100,1\n", {.scale = 0}, "by where the line closes, and left out 100 m", false},
    {BOX BOX BOX, {.scale = 0}, "Source: a lap of 1000 m", false},
    {"0,0\n50,0\n100,0\n150,0\n200,0\n200,50\n200,100\n200,120\n150,120\n100,120\n50,120\n0,120\n",
     {.scale = 0},
     "closed with a straight of 120 m",
     true},
    {"200,0\n600,0\n600,8\n300,8\n300,200\n0,200\n0,0\n",
     {.scale = 1, .width = 40},
     "try a larger --scale or a smaller --width",
     true},
};

START_TEST(doubt_is_a_warning_that_names_the_cure)
{
    const char *const report = import_checks_report(SAID[_i].text, SAID[_i].wish);
    ASSERT_CONTAINS(report, SAID[_i].says);
    REQUIRE((strstr(report, "Warning: ") != NULL) == SAID[_i].warns, "%s", report);
}
END_TEST

START_TEST(a_lost_signal_is_passed_over_or_warned_of)
{
    const Circuit shape = shapes_flower(LAP, FIXES);
    Buffer text = {0};
    buffer_add_text(&text, "lap,x,y\n");
    for (int i = 0; i < 3 * FIXES; i++)
        if (i < FIXES + 100 || i > FIXES + 130)
            buffer_format(&text, "%d,%.2f,%.2f\n", 1 + i / FIXES, shape.points[i % FIXES].x,
                          shape.points[i % FIXES].y);
    buffer_add(&text, "", 1);
    ck_assert_ptr_null(strstr(import_checks_report(text.bytes, (ImportWish){0}), "Warning"));
    ASSERT_CONTAINS(import_checks_report(text.bytes, (ImportWish){.lap = 2, .has_lap = true}),
                    "fills a gap in the log (line 502); try another --lap");
    buffer_free(&text);
    free(shape.points);
}
END_TEST

#define BYTES(text)                                                                                \
    {                                                                                              \
        "test", text, sizeof(text) - 1                                                             \
    }

static const struct {
    Source source;
    const char *says;
} UNREAD[] = {
    {BYTES("PK\3\4\0\0doc.kml"), "KMZ"},
    {BYTES("\x93NUMPY\1\0"), "NumPy"},
    {BYTES("\16\20\0\0\0\0\0\0.FIT"), "FIT"},
    {BYTES("<?xml version='1.0'?>\n<!-- A map -->\n<svg width='9'/>"), "SVG"},
    {BYTES("File created on 01/02/2024\r\n\r\n[header]\r\nlatitude\r\n"), "VBO"},
    {BYTES("$GPRMC,120000.00,A,4500.0,N,00900.0,E\n"), "NMEA"},
};

START_TEST(a_format_that_is_not_read_is_named)
{
    ck_assert(circuit_is(UNREAD[_i].source));
    ASSERT_CONTAINS(import_checks_refusal(UNREAD[_i].source), UNREAD[_i].says);
}
END_TEST

RUNNER_SUITE(logs_suite)
{
    const RunnerTest tests[] = {
        {degrees_written_another_way_are_the_same_track, COUNT_OF(SAME)},
        {a_session_gives_one_clean_lap_and_says_which, 2 * LOGGERS},
        {a_lap_can_be_chosen, UNMARKED},
        {a_record_knows_its_source_whatever_was_wished, 0},
        {a_reversed_import_is_the_road_of_a_reversed_race, 0},
        {doubt_is_a_warning_that_names_the_cure, COUNT_OF(SAID)},
        {a_lost_signal_is_passed_over_or_warned_of, 0},
        {a_format_that_is_not_read_is_named, COUNT_OF(UNREAD)},
        {NULL, 0},
    };
    return runner_suite("logs", tests);
}
