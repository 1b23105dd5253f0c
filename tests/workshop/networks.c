/* Finding the lap among a map's ways, as GeoJSON and as Overpass gives them. */
#include "support/import_checks.h"
#include "support/runner.h"
#include "workshop/import/geojson.h"

/* The lap is A to F. A pit lane, P and Q, runs beside the straight from B to C. X is far outside.
 */
#define A "[9,45]"
#define B "[9.002,45]"
#define C "[9.008,45]"
#define D "[9.01,45]"
#define E "[9.01,45.004]"
#define F "[9,45.003]"
#define P "[9.003,45.0002]"
#define Q "[9.007,45.0002]"
#define X "[9.016,45.002]"
#define TABLE "lon,lat\n9,45\n9.002,45\n9.008,45\n9.01,45\n9.01,45.004\n9,45.003\n"
#define WAY(tags, points)                                                                          \
    "{'type':'Feature','properties':{" tags                                                        \
    "},'geometry':{'type':'LineString','coordinates':[" points "]}}"
#define MAP(ways) "{'type':'FeatureCollection','features':[" ways "]}"
#define LAP(tags) WAY(tags, A "," B "," C "," D "," E "," F "," A)
#define PITS WAY("", B "," P "," Q "," C)
#define PIECES(tags)                                                                               \
    WAY(tags, A "," B "," C "," D) "," WAY(tags, E "," F "," A) "," WAY(tags, D "," E)
#define DETOUR(tags) WAY(tags, D "," X "," E)
#define RACEWAY "'highway':'raceway'"

#define AT(lon, lat) "{'lat':" #lat ",'lon':" #lon "}"
#define NODE(id, lon, lat) "{'type':'node','id':" #id ",'lat':" #lat ",'lon':" #lon "}"
#define NODES                                                                                      \
    NODE(6, 9, 45.003)                                                                             \
    "," NODE(1, 9, 45) "," NODE(2, 9.002, 45) "," NODE(3, 9.008, 45) "," NODE(                     \
        4, 9.01, 45) "," NODE(5, 9.01, 45.004) "," NODE(7, 9.016, 45.002)
#define NODE_WAY(id, nodes, tags)                                                                  \
    "{'type':'way','id':" #id ",'nodes':[" nodes "],'tags':{" tags "}}"
#define MEMBER(id, role) "{'type':'way','ref':" #id ",'role':'" role "'}"
#define CIRCUIT(members)                                                                           \
    "{'type':'relation','tags':{'type':'circuit','name':'Ring'},'members':[" members "]}"
#define GEOMETRY                                                                                   \
    "'geometry':[" AT(9, 45) "," AT(9.002, 45) "," AT(9.008, 45) "," AT(9.01, 45) "," AT(          \
        9.01, 45.004) "," AT(9, 45.003) "," AT(9, 45) "]"
#define OVERPASS(elements) "{'version':0.6,'elements':[" elements "]}"

/* With double quotes for single ones, until the next call. */
static const char *json(const char *text)
{
    static char copy[4096];
    size_t i = 0;
    for (; text[i] != '\0' && i + 1 < sizeof copy; i++)
        copy[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    copy[i] = '\0';
    return copy;
}

static const char *const SAME[] = {
    MAP(PITS "," LAP("")),
    MAP(PITS "," PIECES("")),
    MAP(WAY("", A "," B) "," PITS "," WAY("", B "," C) "," WAY("", C "," D "," E "," F "," A)),
    MAP(WAY("", P "," Q "," C) "," PIECES("")),
    MAP(LAP("") "," WAY("", D "," E) "," WAY("", "[9.1,45],[9.101,45],[9.1,45.001],[9.1,45]")),
    MAP(DETOUR("'name':'Pit Lane'") "," PIECES("'name':'Pit Straight'")),
    MAP(DETOUR("'tags':{'raceway':'pit_lane'}") "," PIECES("")),
    MAP(DETOUR("'highway':'service'") "," PIECES(RACEWAY)),
    MAP(DETOUR("'oneway':'-1'") "," PIECES("'oneway':'yes'")),
    MAP(WAY("'oneway':'-1'", A "," F "," E "," D "," C "," B "," A)),
    MAP(WAY(RACEWAY, A "," B "," C "," D) "," WAY("'highway':'primary'", D "," E "," F "," A)),
    MAP(WAY(RACEWAY ",'area':'yes'", "[8.9,44.9],[9.1,44.9],[9,45.1],[8.9,44.9]") "," LAP("")),
    OVERPASS("{'type':'way','id':1,'nodes':[1,2,3,4,5,6,1]," GEOMETRY "}"),
    OVERPASS(NODE_WAY(1, "4,7,5", "'service':'pit_lane'") "," NODE_WAY(2, "1,2,3,4,5,6,1",
                                                                       "") "," NODES),
    OVERPASS(CIRCUIT("{'type':'way','ref':1,'role':''," GEOMETRY "}")),
    OVERPASS(CIRCUIT(MEMBER(1, "") "," MEMBER(2, "backward") "," MEMBER(
        3, "pit_lane")) "," NODES
                        "," NODE_WAY(1, "1,2,3,4,5", "") "," NODE_WAY(
                            2, "1,6,5", "'oneway':'yes'") "," NODE_WAY(3, "4,7,5", RACEWAY)),
};

START_TEST(the_main_loop_is_taken)
{
    import_checks_same(json(SAME[_i]), TABLE);
}
END_TEST

START_TEST(the_longer_of_two_layouts_is_taken)
{
    ck_assert_double_gt(import_checks_lap(json(MAP(PIECES("") "," DETOUR(""))), (ImportWish){0}),
                        import_checks_lap(TABLE, (ImportWish){0}) + 500);
}
END_TEST

START_TEST(a_lap_goes_straight_over_its_own_crossing)
{
    import_checks_same(
        json(MAP(WAY("", A ",[9.005,45.002]") "," WAY("", "[9.005,45.002]," F "," A) "," WAY(
            "", "[9.005,45.002]," E "," D ",[9.005,45.002]"))),
        "lon,lat\n9,45\n9.005,45.002\n9.01,45.004\n9.01,45\n9.005,45.002\n9,45.003\n");
}
END_TEST

static const struct {
    const char *text, *says;
} SAID[] = {
    {MAP(PITS "," LAP("")), "Took the main line of the file's 2, and left out 479 m"},
    {MAP(LAP("") "," WAY("", "[8,45],[8.009,45],[8.009,45.004],[8,45]")),
     "Warning: the lap is only 5"},
    {MAP(WAY("", A "," D) "," WAY("", "[9.01,45.0003]," E "," F "," A)),
     "Warning: a straight of 33 m was added between two lines (feature 2, point 1)"},
    {MAP(WAY("", A "," D "," E "," F)), "Warning: the lap was closed with a straight of 333 m"},
    {MAP(PITS "," WAY("", A "," B "," C "," D) "," WAY("", E "," F)),
     "no main loop runs through them"},
    {OVERPASS(NODES "," NODE_WAY(1, "1,2,99", "")),
     "test: element 8, point 3: node 99 is not in the file"},
    {OVERPASS("{'type':'way','geometry':[{'lat':1}]}"), "element 1, point 1: a position must have"},
    {OVERPASS(NODES), "test: there is no way with points"},
};

START_TEST(what_was_chosen_or_is_wrong_is_said)
{
    ASSERT_CONTAINS(import_checks_report(json(SAID[_i].text), (ImportWish){0}), SAID[_i].says);
}
END_TEST

START_TEST(a_street_grid_is_refused_without_trying_every_loop)
{
    enum { SIDE = 12 };
    Buffer text = {0};
    buffer_add_text(&text, "{\"type\":\"MultiLineString\",\"coordinates\":[");
    for (int line = 0; line < 2 * SIDE; line++)
        for (int i = 0; i < SIDE; i++)
            buffer_format(&text, "%s[9.%03d,45.%03d]%s", i > 0 ? "," : "[", line % 2 ? i : line / 2,
                          line % 2 ? line / 2 : i, i + 1 < SIDE ? "" : "],");
    buffer_add_text(&text, "[]]}");
    ASSERT_CONTAINS(import_checks_refusal((Source){"test", text.bytes, text.size}),
                    "too many loops");
    buffer_free(&text);
}
END_TEST

START_TEST(a_build_without_cjson_says_so)
{
    ASSERT_CONTAINS(import_checks_refusal(fixture_source(json(OVERPASS(NODES)))), "without cJSON");
}
END_TEST

RUNNER_SUITE(networks_suite)
{
    const RunnerTest without[] = {{a_build_without_cjson_says_so, 0}, {NULL, 0}};
    const RunnerTest tests[] = {
        {the_main_loop_is_taken, COUNT_OF(SAME)},
        {the_longer_of_two_layouts_is_taken, 0},
        {a_lap_goes_straight_over_its_own_crossing, 0},
        {what_was_chosen_or_is_wrong_is_said, COUNT_OF(SAID)},
        {a_street_grid_is_refused_without_trying_every_loop, 0},
        {NULL, 0},
    };
    return runner_suite("networks", geojson_available() ? tests : without);
}
