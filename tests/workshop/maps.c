/* GeoJSON. A build without cJSON has one test: that it says so. */
#include "support/import_checks.h"
#include "support/runner.h"
#include "workshop/import/circuit.h"
#include "workshop/import/geojson.h"

#define A "[9,45]"
#define B "[9.01,45]"
#define C "[9.01,45.004]"
#define D "[9,45.003]"
#define LOOP "[" A "," B "," C "," D "," A "]"
#define GEOMETRY(type, coordinates) "{\"type\":\"" type "\",\"coordinates\":" coordinates "}"
#define LINE(coordinates) GEOMETRY("LineString", coordinates)
#define FEATURE(geometry) "{\"type\":\"Feature\",\"geometry\":" geometry "}"
#define FEATURES(list) "{\"type\":\"FeatureCollection\",\"features\":[" list "]}"

static const char *const SAME[] = {
    LINE("[" A "," B "," B "," C "," D "]"),
    "\xef\xbb\xbf \r\n" LINE("[[9,45,180],[9.01,45,181],\r\n" C "," D "]"),
    GEOMETRY("Polygon", "[" LOOP "]"),
    GEOMETRY("Polygon", "[" LOOP ",[[9.001,45.001],[9.002,45.001],[9.002,45.002]]]"),
    GEOMETRY("MultiPolygon", "[[" LOOP "]]"),
    GEOMETRY("MultiLineString", "[[" A "," B "],[" B "," C "," D "," A "]]"),
    GEOMETRY("MultiLineString", "[[" A "," B "],[" D "," A "],[" D "," C "],[" B "," C "]]"),
    FEATURES(FEATURE(GEOMETRY("Point", C)) "," FEATURE("null") "," FEATURE(LINE(LOOP))),
    FEATURES(FEATURE(LINE("[" A "," B "," C "]")) "," FEATURE(LINE("[" C "," D "," A "]"))),
    FEATURES(FEATURE(LINE(LOOP)) "," FEATURE(LINE(LOOP))),
    FEATURES(FEATURE(LINE("[]")) ",{\"type\":\"Feature\",\"pits\":" LINE(
        "[[8,44],[8.5,44]]") ",\"geometry\":{\"type\":\"GeometryCollection\",\"geometries\":"
                             "[" LINE(LOOP) "]}}"),
    "{\"data\":[" FEATURE(LINE(LOOP)) "]}",
    "{\"properties\":{\"note\":\"[[ \\\" {\",\"pits\":" LINE(LOOP) "},\"geometry\":" LINE(LOOP) "}",
};

START_TEST(every_kind_of_line_gives_the_same_track)
{
    Track clean = import_checks_import(LINE(LOOP));
    Track track = import_checks_import(SAME[_i]);
    ck_assert_uint_eq(track.fingerprint, clean.fingerprint);
    track_free(&track);
    track_free(&clean);
}
END_TEST

START_TEST(it_has_its_name_its_length_and_north_up)
{
    Outline outline;
    Error error;
    ck_assert(circuit_read(
        &outline,
        fixture_source(
            "{\"properties\":{\"Name\":\"N\\u00fcr\\u001b\"},\"geometry\":" LINE(LOOP) "}"),
        (ImportWish){0}, &error));
    ck_assert_str_eq(outline.name, "Nür?");
    /* On WGS 84, a degree at 45 north is 78847 m of longitude and 111132 m of latitude. */
    ck_assert_double_eq_tol(outline.length, 788.5 + 444.5 + 796.2 + 333.4, 1);
    ck_assert(outline.points[2].at.x > 788 && outline.points[2].at.y < -444);
    outline_free(&outline);
}
END_TEST

START_TEST(it_may_lie_across_the_date_line)
{
    Track track =
        import_checks_import(LINE("[[179.998,0],[-179.998,0],[-179.998,0.003],[179.998,0.003]]"));
    ck_assert_double_eq_tol(track.length, 2 * (445.3 + 331.7), 30);
    track_free(&track);
}
END_TEST

static const struct {
    const char *text, *says;
} REFUSED[] = {
    {"{\n\"type\": oops}", "test:2: this is not valid JSON at 'oops}'"},
    {"{\"coordinates\":[\n" A ",\n[9.0", "test:3: the JSON ends too soon"},
    {LINE("[" A ",\n[NaN,45]]"), "test:2: this is not valid JSON at 'NaN"},
    {LINE("[" A ",\n\n[1e999,45]]"), "test:3: a position must be two finite numbers"},
    {LINE("[" A ",\n[\"9\",45]]"), "test:2: a position must be two finite numbers"},
    {LINE("[" A ",\n[9]]"), "test:2: a position must be two finite numbers"},
    {LINE("[" A ",\n[500000,5000000]]"), "test:2: 500000, 5e+06 is not a longitude"},
    {"[1,oops]", "test: this is not valid JSON at 'oops]', 3 bytes in"},
    {LINE("[]"), "test: there is no LineString"},
    {"{\"type\":\"Polygon\"}", "test: expected a list of coordinates"},
    {FEATURES(FEATURE(LINE(LOOP)) "," FEATURE(LINE("[" A ",[9]]"))),
     "test: feature 2, point 2: a position must be"},
    {FEATURES(FEATURE(LINE(LOOP)) "," FEATURE("oops")) "\n",
     "test: feature 2: this is not valid JSON at 'oops"},
    {FEATURE(GEOMETRY("Point", A)), "test: there is no LineString"},
    {GEOMETRY("MultiLineString", "[[" A "," B "],\n[" C "," D "]]"),
     "test:2: the file has 2 lines"},
};

START_TEST(a_doubtful_map_is_refused_with_its_line_and_cause)
{
    ASSERT_CONTAINS(import_checks_refusal(fixture_source(REFUSED[_i].text)), REFUSED[_i].says);
}
END_TEST

START_TEST(too_deep_or_too_many_is_refused)
{
    Buffer text = {0};
    buffer_add_text(&text, "[");
    for (int i = 0; i < GEOJSON_VALUES_MAX; i++)
        buffer_add_text(&text, _i == 0 ? "[" : "0,");
    ASSERT_CONTAINS(import_checks_refusal((Source){"test", text.bytes, text.size}),
                    _i == 0 ? "nested more than 32 deep" : "more than 1000000 values");
    buffer_free(&text);
}
END_TEST

START_TEST(a_build_without_cjson_says_so)
{
    ASSERT_CONTAINS(import_checks_refusal(fixture_source(LINE(LOOP))),
                    "test: this hairpin was built without cJSON");
}
END_TEST

RUNNER_SUITE(maps_suite)
{
    const RunnerTest without[] = {{a_build_without_cjson_says_so, 0}, {NULL, 0}};
    const RunnerTest tests[] = {
        {every_kind_of_line_gives_the_same_track, COUNT_OF(SAME)},
        {it_has_its_name_its_length_and_north_up, 0},
        {it_may_lie_across_the_date_line, 0},
        {a_doubtful_map_is_refused_with_its_line_and_cause, COUNT_OF(REFUSED)},
        {too_deep_or_too_many_is_refused, 2},
        {NULL, 0},
    };
    return runner_suite("maps", geojson_available() ? tests : without);
}
