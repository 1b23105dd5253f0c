#include "config.h"

#include "workshop/import/xml.h"

#ifdef HAVE_EXPAT

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "workshop/import/ways.h"

static const char BLANKS[] = " \t\n";

/* What an element means, in either format. */
typedef enum {
    TAG_OTHER,
    TAG_GPX,
    TAG_KML,
    TAG_PART, /* has a name, and some lines */
    TAG_SEGMENT,
    TAG_POINT,
    TAG_TIME,
    TAG_NAME,
    TAG_LINE,
    TAG_HOLE,
    TAG_COORDINATES,
    TAG_COORD,
    TAG_IGNORED /* with all that is in it */
} Tag;

static const struct {
    const char *name;
    Tag tag;
} TAGS[] = {
    {"gpx", TAG_GPX},
    {"trk", TAG_PART},
    {"rte", TAG_PART},
    {"trkseg", TAG_SEGMENT},
    {"trkpt", TAG_POINT},
    {"rtept", TAG_POINT},
    {"time", TAG_TIME},
    {"name", TAG_NAME},
    {"extensions", TAG_IGNORED},
    {"kml", TAG_KML},
    {"Placemark", TAG_PART},
    {"LineString", TAG_LINE},
    {"LinearRing", TAG_LINE},
    {"Track", TAG_SEGMENT},
    {"when", TAG_TIME},
    {"innerBoundaryIs", TAG_HOLE},
    {"coordinates", TAG_COORDINATES},
    {"coord", TAG_COORD},
    {"ExtendedData", TAG_IGNORED},
    {"description", TAG_IGNORED},
};

typedef struct {
    XML_Parser parser;
    Outline *outline;
    Ways ways;
    Tag open[XML_DEPTH_MAX + 1]; /* the root is at 1 */
    int depth;
    Buffer text; /* since the last start tag */
    int lines_skipped, text_line;
    WayTags tags;
    int first_point, first_way; /* of the open line, and of the open part */
    int part, point;
    int line; /* the place of what is being read */
    bool failed;
    Error *error;
} Reader;

bool xml_available(void)
{
    return true;
}

static int current_line(const Reader *reader)
{
    return reader->lines_skipped + (int)XML_GetCurrentLineNumber(reader->parser);
}

static void note_place(Reader *reader, int line, int point)
{
    reader->line = outline_place(reader->outline, line, reader->part, point);
}

static void stop_unless(Reader *reader, bool ok)
{
    reader->failed = !ok;
    if (!ok)
        (void)XML_StopParser(reader->parser, XML_FALSE);
}

/* Reads a number and the blanks after it. The program never sets LC_NUMERIC. */
static bool take_number(const char **text, double *value)
{
    char *end = NULL;
    *value = strtod(*text, &end);
    const bool ok = end != *text && isfinite(*value) && strchr(", \t\n", *end) != NULL;
    *text = end + strspn(end, BLANKS);
    return ok;
}

static bool read_attribute(Reader *reader, const char **attributes, const char *name, double *value)
{
    while (*attributes != NULL && !text_same(*attributes, name))
        attributes += 2;
    if (*attributes == NULL)
        return FAIL(reader->error, "this point has no %s", name);
    const char *text = attributes[1];
    return (take_number(&text, value) && *text == '\0') ||
           FAIL(reader->error, "%s must be a finite number with a decimal point, not '%.40s'", name,
                attributes[1]);
}

static bool read_point(Reader *reader, const char **attributes)
{
    note_place(reader, current_line(reader), ++reader->point);
    OutlinePoint point = {.line = reader->line};
    return read_attribute(reader, attributes, "lat", &point.at.y) &&
           read_attribute(reader, attributes, "lon", &point.at.x) &&
           outline_add(reader->outline, point, reader->error);
}

/* Reads a longitude, a latitude and perhaps a height, with commas between them or else blanks. */
static bool read_tuple(Reader *reader, const char **text, bool commas)
{
    const char *const start = *text;
    double values[3] = {0};
    int count = 0;
    bool ok = true;
    for (bool more = true; ok && more;) {
        ok = count < COUNT_OF(values) && take_number(text, &values[count++]);
        more = commas ? **text == ',' : **text != '\0';
        *text += commas && more;
    }
    if (!ok || count < 2)
        return FAIL(reader->error, "expected a longitude and a latitude, as %s, not '%.*s'",
                    commas ? "9.28,45.61" : "9.28 45.61", lesser_int((int)strcspn(start, "\n"), 40),
                    start);
    return outline_add(reader->outline, (OutlinePoint){{values[0], values[1]}, 0, reader->line},
                       reader->error);
}

static bool read_tuples(Reader *reader, const char *text, bool commas)
{
    int line = reader->text_line;
    for (const char *at = text + strspn(text, BLANKS); *at != '\0';) {
        for (; text < at; text++)
            line += *text == '\n';
        note_place(reader, line, ++reader->point);
        if (!read_tuple(reader, &at, commas))
            return false;
    }
    return true;
}

static bool end_line(Reader *reader)
{
    const int first = reader->first_point;
    reader->first_point = reader->outline->count;
    return ways_add(&reader->ways, reader->outline, first, &reader->tags, reader->error);
}

/* A part's name may come after its lines. */
static bool end_part(Reader *reader)
{
    if (!end_line(reader))
        return false;
    for (; reader->first_way < reader->ways.count; reader->first_way++) {
        WayTags *const tags = &reader->ways.items[reader->first_way].tags;
        memcpy(tags->name, reader->tags.name, sizeof tags->name);
        tags->kind = ways_means_pits(tags->name) ? WAY_ASIDE : tags->kind;
    }
    reader->tags = (WayTags){.kind = WAY_PLAIN};
    return true;
}

static const char *without_prefix(const char *name)
{
    const char *const colon = strrchr(name, ':');
    return colon != NULL ? colon + 1 : name;
}

static Tag tag_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(TAGS); i++)
        if (strcmp(name, TAGS[i].name) == 0)
            return TAGS[i].tag;
    return TAG_OTHER;
}

static bool open_element(Reader *reader, const char *name, const char **attributes)
{
    const Tag parent = reader->open[reader->depth];
    const Tag tag = parent == TAG_IGNORED || parent == TAG_HOLE ? TAG_IGNORED : tag_named(name);
    if (tag == TAG_PART) {
        reader->part++;
        reader->point = 0;
    }
    reader->text.size = 0;
    reader->text_line = current_line(reader);
    note_place(reader, reader->text_line, 0);
    if (reader->depth == 0 && tag != TAG_GPX && tag != TAG_KML)
        return FAIL(reader->error, "this XML is <%.40s>, and only <gpx> and <kml> are read", name);
    if (reader->depth == 0 && reader->outline->part != NULL)
        reader->outline->part = tag == TAG_GPX ? "track" : "placemark";
    if (reader->depth == XML_DEPTH_MAX)
        return FAIL(reader->error, "the XML is nested more than %d deep", XML_DEPTH_MAX);
    reader->open[++reader->depth] = tag;
    reader->outline->holes += tag == TAG_HOLE;
    if (tag == TAG_TIME && (parent == TAG_POINT || parent == TAG_SEGMENT))
        reader->tags.kind = WAY_RECORDING;
    return tag != TAG_POINT || read_point(reader, attributes);
}

static bool close_element(Reader *reader)
{
    const Tag tag = reader->open[reader->depth--];
    const Tag parent = reader->open[reader->depth];
    buffer_add(&reader->text, "", 1);
    char *const text = reader->text.bytes;
    size_t length = reader->text.size - 1;
    reader->text.size = 0;
    while (length > 0 && strchr(BLANKS, text[length - 1]) != NULL)
        text[--length] = '\0';
    if (tag == TAG_NAME && parent == TAG_PART)
        text_copy_printable(reader->tags.name, sizeof reader->tags.name,
                            text + strspn(text, BLANKS));
    if ((tag == TAG_COORDINATES && parent == TAG_LINE) ||
        (tag == TAG_COORD && parent == TAG_SEGMENT))
        return read_tuples(reader, text, tag == TAG_COORDINATES);
    if (tag == TAG_LINE || tag == TAG_SEGMENT)
        return end_line(reader);
    return (tag != TAG_PART && reader->depth > 0) || end_part(reader);
}

/* Expat may call a handler once more after it has been stopped. */
static void XMLCALL on_start(void *context, const XML_Char *name, const XML_Char **attributes)
{
    Reader *const reader = context;
    if (!reader->failed)
        stop_unless(reader, open_element(reader, without_prefix(name), attributes));
}

static void XMLCALL on_end(void *context, const XML_Char *name)
{
    (void)name;
    Reader *const reader = context;
    if (!reader->failed)
        stop_unless(reader, close_element(reader));
}

static void XMLCALL on_text(void *context, const XML_Char *text, int length)
{
    Reader *const reader = context;
    buffer_add(&reader->text, text, (size_t)length);
}

/* Entities can be declared only in a DTD. Expat reads no outside one unless asked, and refusing an
 * inner one leaves nothing to fetch or to expand. */
static void XMLCALL on_doctype(void *context, const XML_Char *name, const XML_Char *system,
                               const XML_Char *public, int has_inner)
{
    (void)name;
    (void)system;
    (void)public;
    Reader *const reader = context;
    note_place(reader, current_line(reader), 0);
    stop_unless(
        reader,
        !has_inner ||
            FAIL(reader->error,
                 "a DOCTYPE that declares entities or anything else is not read; take it out"));
}

static bool parse(Reader *reader, const char *text)
{
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader->parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader->parser, on_doctype);
    if (XML_Parse(reader->parser, text, (int)strlen(text), XML_TRUE) != XML_STATUS_OK) {
        if (reader->failed)
            return false;
        const enum XML_Error code = XML_GetErrorCode(reader->parser);
        note_place(reader, current_line(reader), reader->point);
        if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
            return FAIL(reader->error, "the XML ends too soon");
        return FAIL(reader->error, "this is not valid XML: %s", XML_ErrorString(code));
    }
    reader->line = 0;
    if (reader->ways.count == 0)
        return FAIL(reader->error, "there is no %s with points here; single places are not a line",
                    reader->open[1] == TAG_GPX ? "track or route"
                                               : "LineString, Polygon or gx:Track");
    return ways_choose(&reader->ways, reader->outline, &reader->line, reader->error);
}

/* The declaration may have a line to itself. */
static bool is_one_line(const char *text)
{
    if (text_starts(text, "<?"))
        text += strcspn(text, ">\n");
    text += strspn(text, "> \t\n");
    text += strcspn(text, "\n");
    return text[strspn(text, BLANKS)] == '\0';
}

bool xml_read(Outline *outline, const char *text, int *line, Error *error)
{
    Reader *const reader = NEW(Reader, 1);
    for (; *text != '\0' && strchr(BLANKS, *text) != NULL; text++)
        reader->lines_skipped += *text == '\n';
    outline->in_degrees = true;
    outline->part = is_one_line(text) ? "part" : NULL;
    reader->outline = outline;
    reader->error = error;
    reader->tags.kind = WAY_PLAIN;
    /* The text has been decoded, so this overrides the encoding that it declares. */
    reader->parser = XML_ParserCreate("UTF-8");
    const bool ok = reader->parser != NULL ? parse(reader, text) : FAIL(error, "out of memory");
    *line = reader->line;
    XML_ParserFree(reader->parser);
    buffer_free(&reader->text);
    free(reader);
    return ok;
}

#else

bool xml_available(void)
{
    return false;
}

bool xml_read(Outline *outline, const char *text, int *line, Error *error)
{
    (void)outline;
    (void)text;
    *line = 0;
    return FAIL(error, "this hairpin was built without Expat, which GPX and KML need; install it "
                       "(Debian: libexpat1-dev) and build again, or give the circuit as CSV");
}

#endif
