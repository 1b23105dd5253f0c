/* GPX and KML. A build without Expat has one test: that it says so. */
#include "support/import_checks.h"
#include "support/runner.h"
#include "workshop/import/xml.h"

#define TABLE "lon,lat\n9,45\n9.01,45\n9.01,45.004\n9,45.003\n"
#define POINT(tag, lon, lat) "<" tag " lat='" #lat "' lon='" #lon "'/>"
#define HALF(tag) POINT(tag, 9, 45) POINT(tag, 9.01, 45) POINT(tag, 9.01, 45.004)
#define REST(tag) POINT(tag, 9.01, 45.004) POINT(tag, 9, 45.003) POINT(tag, 9, 45)
#define SEGMENT(points) "<trkseg>" points "</trkseg>"
#define TRACK "<trk><name> A &amp; B </name>" SEGMENT(HALF("trkpt") REST("trkpt")) "</trk>"
#define TUPLES "9,45 9.01,45,120 9.01,45.004 9,45.003 9,45"
#define LINE(tag, tuples) "<" tag "><coordinates>" tuples "</coordinates></" tag ">"
#define MARK(inside) "<Placemark>" inside "</Placemark>"
#define KML(inside)                                                                                \
    "<kml xmlns='http://www.opengis.net/kml/2.2'><Document>" inside "</Document></kml>"
#define FIX(place) "<when>2024-05-01T10:00:00Z</when><gx:coord>" place "</gx:coord>"

static const char *const SAME[] = {
    "<gpx>" TRACK "</gpx>",
    "\xef\xbb\xbf\r\n<?xml version='1.0' encoding='UTF-16'?>\r\n<!DOCTYPE gpx SYSTEM "
    "'gpx.dtd'><gpx>" TRACK "</gpx>",
    "<gpx>" POINT("wpt", 1, 2) "<rte>" HALF("rtept") REST("rtept") "</rte></gpx>",
    "<gpx><trk>" SEGMENT(HALF("trkpt")) SEGMENT("") SEGMENT(REST("trkpt")) "</trk></gpx>",
    "<g:gpx xmlns:g='g'><g:trk>" SEGMENT(HALF("g:trkpt") REST("g:trkpt")) "<extensions>" POINT(
        "trkpt", 1, 2) "</extensions></g:trk></g:gpx>",
    KML(MARK(LINE("Point", "1,2")) MARK(LINE("LineString", TUPLES))),
    KML(MARK(LINE("LineString", "\n\t9, 45, 0\n9.01 ,45\n<![CDATA[9.01,45.004]]> 9,45.003\n"))),
    KML(MARK("<Polygon><innerBoundaryIs>" LINE(
        "LinearRing",
        "9,45 8,45 8,44 9,45") "</innerBoundaryIs><outerBoundaryIs>" LINE("LinearRing",
                                                                          TUPLES) "</"
                                                                                  "outerBoundaryIs>"
                                                                                  "</Polygon>")),
    KML(MARK(LINE("LineString", "9,45 9.005,44.99 9.01,45") "<name>Pit lane</name>")
            MARK(LINE("LineString", TUPLES))),
    KML(MARK(LINE("LineString", "9,45.0001 9,44.9999")) MARK("<gx:Track>" FIX("9 45 0") FIX(
        "9.01 45 0") FIX("") FIX("9.01 45.004 0") FIX("9 45.003 0") "</gx:Track>")),
};

START_TEST(every_kind_of_line_gives_the_same_track)
{
    import_checks_same(SAME[_i], TABLE);
}
END_TEST

START_TEST(it_has_the_name_of_its_line)
{
    Track track = import_checks_import("<gpx><metadata><name>No</name></metadata>" TRACK "</gpx>");
    ck_assert_str_eq(track.info.name, "A & B");
    track_free(&track);
}
END_TEST

#define NESTED "<a><a><a><a><a><a><a><a>"

static const struct {
    const char *text, *says;
} REFUSED[] = {
    {"<gpx>\n<trk>\n<trkpt lat='1'/>", "test:3: this point has no lon"},
    {"\n\n<gpx>\n<trkpt lat='1,5' lon='2'/>", "test:4: lat must be a finite number"},
    {"<?xml version='1.0'?>\n<gpx>" TRACK "<trk>" HALF("trkpt") POINT("trkpt", 9, nan),
     "test: track 2, point 4: lat must be"},
    {"<gpx>" POINT("trkpt", 9, 95), "9, 95 is not a longitude and a latitude"},
    {KML(MARK(LINE("LineString", "\n9,45\n9;45\n"))),
     "test:3: expected a longitude and a latitude"},
    {KML(MARK("") MARK(LINE("LineString", "9,45 9,0,45,0"))),
     "test: placemark 2, point 2: expected"},
    {"<gpx>\n<trk>\n</gpx>", "test:3: this is not valid XML"},
    {"<gpx>\n" TRACK, "test:2: the XML ends too soon"},
    {"<gpx>" POINT("wpt", 1, 2) "</gpx>", "test: there is no track or route"},
    {KML(MARK(LINE("Point", "1,2"))), "test: there is no LineString"},
    {"<html></html>", "this XML is <html>"},
    {"<gpx>" NESTED NESTED NESTED NESTED, "nested more than 32 deep"},
    {"<!DOCTYPE gpx [<!ENTITY a SYSTEM 'other.xml'>]><gpx>&a;" TRACK "</gpx>",
     "a DOCTYPE that declares"},
    {"<!DOCTYPE gpx [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><gpx>&b;</gpx>",
     "a DOCTYPE that declares"},
    {KML(MARK(LINE("LineString", "9,45 9.001,45 9.002,45.001 9.003,45 9.004,45"))),
     "is not a loop"},
};

START_TEST(a_doubtful_file_is_refused_with_its_place_and_cause)
{
    ASSERT_CONTAINS(import_checks_refusal(fixture_source(REFUSED[_i].text)), REFUSED[_i].says);
}
END_TEST

START_TEST(a_build_without_expat_says_so)
{
    ASSERT_CONTAINS(import_checks_refusal(fixture_source(SAME[0])),
                    "test: this hairpin was built without Expat");
}
END_TEST

RUNNER_SUITE(markup_suite)
{
    const RunnerTest without[] = {{a_build_without_expat_says_so, 0}, {NULL, 0}};
    const RunnerTest tests[] = {
        {every_kind_of_line_gives_the_same_track, COUNT_OF(SAME)},
        {it_has_the_name_of_its_line, 0},
        {a_doubtful_file_is_refused_with_its_place_and_cause, COUNT_OF(REFUSED)},
        {NULL, 0},
    };
    return runner_suite("markup", xml_available() ? tests : without);
}
