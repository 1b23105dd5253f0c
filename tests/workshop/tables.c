/* CSV as people save it. */
#include "support/import_checks.h"
#include "support/runner.h"
#include "workshop/import/circuit.h"

static const char CLEAN[] = "x,y,width\n0,0,10\n1200.5,0,10\n1200.5,250.125,12\n-0.25,250,12\n";

static const char *const SAME[] = {
    "x;y;width\n0;0;10\n1200.5;0;10\n1200.5;250.125;12\n-0.25;250;12",
    "x;y;width\n0;0;10\n1200,5;0;10\n1200,5;250,125;12\n-0,25;250;12\n",
    "x;y;width\n0;0;10\n1.200,5;0;10\n1 200,5;250,125;12\n−0,25;250;12\n",
    "x\ty\twidth\t\n0\t0\t10\t\n1200,5\t0\t10\t\n1200,5\t250,125\t12\t\n-0,25\t250\t12\t\n",
    "x y width\n0 0 10\n1200,5   0 10\n  1200,5 250,125 12\n-0,25 250 12\n",
    "x, y, width\n0,\t0,\t10\n1200.5, 0, 10 # a remark\n1200.5 ,250.125 ,12\n-0.25, 250, 12\n",
    ("\"x\",\"y\",\"width\"\n\"0\",\"0\",\"10\"\n\"1,200.5\",\"0\",\"10\"\n"
     "\"1200.5\",\"250.125\",\"12\"\n\"-0.25\",\"250\",\"12\"\n"),
    "\"x,y,width\"\n\"0,0,10\"\n\"1200.5,0,10\"\n\"1200.5,250.125,12\"\n\"-0.25,250,12\"\n",
    "\xef\xbb\xbfx,y,width\r\n0,0,10\r\n1200.5,0,10\r\n1200.5,250.125,12\r\n-0.25,250,12\r\n",
    "x,y,width\r\r0,0,10\r,,\r1200.5,0,10\r  \r1200.5,250.125,12\r-0.25,250,12\r\r",
    ("2024 survey of x and y\nMade,12,2024\n\nX (m),Y (m),Width [m]\n,m,m\n0,0,10\n1200.5,0,10\n"
     "1200.5,250.125,12\n-0.25,250,12\n"),
    "sep=;\nn;Width;Y;X\n1;10;0;0\n2;10;0;1.2005e3\n3;12;250.125;+1200.5\n4;12;250;-.25\n",
    ("x,y,width\n0,0,10\n0,0,10\n1200.5,0,10\n1200.5,0,10\n"
     "1200.5,250.125,12\n-0.25,250,12\n0,0,10\n"),
    ("# "
     "x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,4,6\n1200.5,0,5,5\n1200.5,250.125,6,6\n-0.25,250,7,"
     "5\n"),
    "0,0,4,6\n1200.5,0,5,5\n# a comment\n1200.5,250.125,6,6\n-0.25,250,7,5\n",
    ("# 26815e\r\n# 603fd3\r\n# s_m; x_m; y_m; psi_rad; width_m\r\n0; 0; 0; 1; 10\r\n"
     "1; 1200.5; 0; 1; 10\r\n2; 1200.5; 250.125; 1; 12\r\n3; -0.25; 250; 1; 12\r\n"),
    "x,y,right,left\n0,0,5,\n1200.5,0,,5\n1200.5,250.125,6,6\n-0.25,250,6,6\n",
    "x,y,width\nmm,[mm],m\n0,0,10\n1200500,0,10\n1200500,250125,12\n-250,250000,12\n",
    "x_mm,y_mm,width\n0,0,10\n1200500,0,10\n1200500,250125,12\n-250,250000,12\n",
};

static void require_clean(Source source)
{
    Track clean = import_checks_import(CLEAN);
    Track track;
    Error error;
    const bool ok = import_track(&track, source, (ImportWish){0}, NULL, &error);
    REQUIRE(ok, "%s", error.text);
    ck_assert_uint_eq(track.fingerprint, clean.fingerprint);
    ck_assert(circuit_is(source));
    track_free(&track);
    track_free(&clean);
}

START_TEST(a_table_saved_another_way_is_the_same_track)
{
    require_clean(fixture_source(SAME[_i]));
}
END_TEST

START_TEST(so_is_one_in_utf16)
{
    const bool big = _i % 2 == 1;
    Buffer text = {0};
    if (_i < 2)
        buffer_add_text(&text, big ? "\xfe\xff" : "\xff\xfe");
    for (const char *at = CLEAN; *at != '\0'; at++) {
        char unit[2] = {0, 0};
        unit[big] = *at;
        buffer_add(&text, unit, 2);
    }
    require_clean((Source){"test", text.bytes, text.size});
    buffer_free(&text);
}
END_TEST

static const struct {
    const char *text, *says;
} REFUSED[] = {
    {"", "test: there are no points here"},
    {"x,y\n", "test: there are no points here"},
    {"x,y\n0,0\n100,0\n100,0\n", "at least 3 different points; this has 2"},
    {"x,y\n0,0\n100,nan\n0,100\n", "test:3: y must be a finite number, not 'nan'"},
    {"inf,0\n100,0\n0,100\n", "test:1: x must be a finite number, not 'inf'"},
    {"x,y\n0,0\n1e999,0\n0,100\n", "test:3: x must be a finite number"},
    {"x,y\n0,0\n1e300,0\n0,100\n", "test:3: x must be from"},
    {"1O0,0\n100,0\n0,100\n50,200\n", "test:1: x must be a finite number, not '1O0'"},
    {"x,y\n0,0\n#N/A,5\n100,0\n0,100\n", "test:3: x must be a finite number, not '#N/A'"},
    {"// A map\n{}", "test:2: if this is GeoJSON"},
    {"x,y\n0,0\n100,\n0,100\n", "test:3: y is missing"},
    {"x,y,width\n0,0,9\n100,0,-9\n0,100,9\n", "test:3: the width must be from 0"},
    {"x,y\n0,0\n100,5,0,5\n0,100\n", "test:3: this row has 4 values"},
    {"x,y,a,b\n0,0,1,1\n100,1,1\n0,100,1,1\n", "test:3: this row has 3 values"},
    {"x;y\n0;0\n1,200;0\n0;900\n", "test:3: '1,200' is ambiguous"},
    {"x;y\n0,5;0\n1.200;0\n0;900\n", "test:3: '1.200' is ambiguous"},
    {"0,0,1\n100,0,1\n0,100,1\n", "test:1: there is no telling what these 3 columns hold"},
    {"a,b\n0,0\n100,0\n0,100\n", "test:1: the header must name columns x and y"},
    {"x,y,X\n0,0,0\n100,0,0\n0,100,0\n", "test:1: two columns are named for x"},
    {"lon,lat\n9,45\n9,145\n10,45\n", "test:3: 9, 145 is not a longitude and a latitude"},
    {"9.28,45.61\n9.29,45.61\n9.29,45.62\n", "if the points are in degrees"},
    {"0,0\n50,0\n100,10\n150,0\n200,10\n250,0\n", "test:6: the line ends 250 m from where it"},
    {"0,0\n50,0\n100,0\n900,900\n100,50\n50,50\n0,50\n", "test:4: this point is 1167 m away"},
    {"0,0\n50,0\n100,10\n150,0\n200,10\n250,0\n", "so it is not a loop"},
    {"lat,lon\n45N,9E\n45.01E,9E\n", "test:3: the latitude must be a finite number of degrees"},
    {"lat,lon\n45:61:00,9\n", "test:2: the latitude must be"},
    {"tag,x,y\nblue,0,0\nblue,9,0\nYellow,0,3\n", "test:4: these are the cones"},
    {"0,0\n20000,0\n20000,20000\n0,20000\n", "or --units if it is not in metres"},
    {"0,0\n400,0\n800,0\n", "over the same road twice"},
    {"0,0\n20000,0\n20000,20000\n0,20000\n", "the lap is 80000 m long"},
};

START_TEST(a_doubtful_table_is_refused_with_its_line_and_cause)
{
    ASSERT_CONTAINS(import_checks_refusal(fixture_source(REFUSED[_i].text)), REFUSED[_i].says);
}
END_TEST

START_TEST(columns_of_degrees_are_projected)
{
    Outline outline;
    Error error;
    ck_assert(circuit_read(&outline,
                           fixture_source("Latitude,Longitude\n60,10\n60,10.01\n60.01,10\n"),
                           (ImportWish){0}, &error));
    /* On WGS 84, a degree at 60 north is 55800 m of longitude and 111412 m of latitude. */
    ck_assert_double_eq_tol(outline.points[1].at.x, 558.0, 0.1);
    ck_assert_double_eq_tol(outline.points[2].at.y, -1114.1, 0.1);
    outline_free(&outline);
}
END_TEST

START_TEST(the_name_of_a_file_stays_text)
{
    Track track;
    Error error;
    const Source source = {"a/; Turn_#1\npoint 5 5.csv", CLEAN, strlen(CLEAN)};
    ck_assert(import_track(&track, source, (ImportWish){0}, NULL, &error));
    ck_assert_str_eq(track.info.name, "Turn #1?point 5 5");
    track_free(&track);
}
END_TEST

START_TEST(a_damaged_table_never_crashes)
{
    static const char marks[] = ",;\t\"#-.e0 9\n\xff";
    Rng rng = {5};
    int taken = 0;
    for (int i = 0; i < 3000; i++) {
        Buffer text = {0};
        buffer_add_text(&text, SAME[i % COUNT_OF(SAME)]);
        for (int j = 0; j <= i % 3; j++) {
            const int at = rng_below(&rng, (int)text.size);
            text.bytes[at] = marks[rng_below(&rng, sizeof marks)];
        }
        Outline outline;
        Error error;
        const bool ok = circuit_read(&outline, (Source){"test", text.bytes, text.size},
                                     (ImportWish){0}, &error);
        REQUIRE(ok ? isfinite(outline.length) : strncmp(error.text, "test:", 5) == 0, "try %d", i);
        taken += ok;
        outline_free(&outline);
        buffer_free(&text);
    }
    ck_assert(taken > 100 && taken < 2900);
}
END_TEST

RUNNER_SUITE(tables_suite)
{
    const RunnerTest tests[] = {
        {a_table_saved_another_way_is_the_same_track, COUNT_OF(SAME)},
        {so_is_one_in_utf16, 4},
        {a_doubtful_table_is_refused_with_its_line_and_cause, COUNT_OF(REFUSED)},
        {columns_of_degrees_are_projected, 0},
        {the_name_of_a_file_stays_text, 0},
        {a_damaged_table_never_crashes, 0},
        {NULL, 0},
    };
    return runner_suite("tables", tests);
}
