#include "workshop/import/unread.h"

#include <string.h>

#include "base/scalar.h"

enum { SEARCHED_BYTES = 4096, IN_XML = -1, STARTS_LINE = -2 };

static const char EXPORT[] = "export it as CSV or GPX";
static const char TRACE[] = "write the centre line as CSV, with columns x and y";

static const struct {
    const char *sign;
    int place; /* an offset, IN_XML or STARTS_LINE */
    const char *what, *remedy;
} FORMATS[] = {
    {"PK\3\4", 0, "a zip archive, such as KMZ, NPZ or a spreadsheet",
     "unpack the KML in it, or export it as CSV"},
    {"\x1f\x8b", 0, "compressed with gzip", "unpack it"},
    {"\x93NUMPY", 0, "a NumPy array", "write it as CSV with numpy.savetxt"},
    {"\x89PNG", 0, "a PNG picture", TRACE},
    {"\xff\xd8\xff", 0, "a JPEG picture", TRACE},
    {"%PDF-", 0, "a PDF document", TRACE},
    {".FIT", 8, "a FIT recording", EXPORT},
    {"<svg", IN_XML, "an SVG drawing", TRACE},
    {"<TrainingCenterDatabase", IN_XML, "a TCX recording", EXPORT},
    {"<osm", IN_XML, "OpenStreetMap's XML", "export it as GeoJSON, or ask Overpass for [out:json]"},
    {"[column names]", STARTS_LINE, "a VBO log", EXPORT},
    {"[header]", STARTS_LINE, "a VBO log", EXPORT},
    {"$GPGGA,", STARTS_LINE, "an NMEA log", EXPORT},
    {"$GPRMC,", STARTS_LINE, "an NMEA log", EXPORT},
    {"$GNGGA,", STARTS_LINE, "an NMEA log", EXPORT},
    {"$GNRMC,", STARTS_LINE, "an NMEA log", EXPORT},
};

/* The offset of the root element, or `size` if the bytes are not XML. */
static size_t find_root(const char *bytes, size_t size)
{
    size_t at = 0;
    while (at < size && strchr("\xef\xbb\xbf \t\r\n", bytes[at]) != NULL)
        at++;
    if (at == size || bytes[at] != '<')
        return size;
    while (at + 1 < size && (bytes[at] != '<' || bytes[at + 1] == '?' || bytes[at + 1] == '!'))
        at++;
    return at;
}

static bool has_at(Source source, size_t at, const char *sign)
{
    return at + strlen(sign) <= source.size && memcmp(source.bytes + at, sign, strlen(sign)) == 0;
}

static bool has_sign(Source source, const char *sign, int place)
{
    if (place != STARTS_LINE)
        return has_at(source,
                      place == IN_XML ? find_root(source.bytes, source.size) : (size_t)place, sign);
    for (size_t at = 0; at < source.size; at++)
        if ((at == 0 || source.bytes[at - 1] == '\n') && has_at(source, at, sign))
            return true;
    return false;
}

bool unread_check(Source source, Error *error)
{
    source.size = source.size < SEARCHED_BYTES ? source.size : SEARCHED_BYTES;
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (has_sign(source, FORMATS[i].sign, FORMATS[i].place))
            return FAIL(error, "this is %s, which hairpin does not read; %s", FORMATS[i].what,
                        FORMATS[i].remedy);
    return true;
}
