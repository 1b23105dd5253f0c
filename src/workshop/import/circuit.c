#include "workshop/import/circuit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "base/text.h"
#include "track/reverse.h"
#include "track/trackfile.h"
#include "workshop/import/centreline.h"
#include "workshop/import/columns.h"
#include "workshop/import/geojson.h"
#include "workshop/import/one_lap.h"
#include "workshop/import/unread.h"
#include "workshop/import/xml.h"

static const char TRACK_ENDING[] = ".track";
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
static const char LAP_OPTION[] = " --lap ", UNITS_OPTION[] = " --units ";
enum { SNIFFED_BYTES = 1 << 16, SNIFFED_LINES = 20 };

typedef struct {
    int lines;
    bool has_header, has_numbers;
} Sniff;

size_t circuit_stem_length(const char *name)
{
    static const char *const endings[] = {TRACK_ENDING, ".csv", ".tsv", ".geojson",
                                          ".json",      ".gpx", ".kml"};
    const char *const dot = strrchr(name, '.');
    for (int i = 0; dot != NULL && i < COUNT_OF(endings); i++)
        if (text_same(dot, endings[i]))
            return (size_t)(dot - name);
    return 0;
}

/* Decodes a file into `decoded`, and returns its text after any byte order marks; NULL on failure.
 */
static char *decode(Source source, Buffer *decoded, Error *error)
{
    if (!lines_decode(source, decoded, NULL, error))
        return NULL;
    buffer_add(decoded, "", 1);
    char *text = decoded->bytes;
    while (text_starts(text, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);
    return text;
}

static bool is_json(const char *text)
{
    const char first = text[strspn(text, " \t\n")];
    return first == '{' || first == '[';
}

static bool is_xml(const char *text)
{
    return text[strspn(text, " \t\n")] == '<';
}

static bool sniff_line(void *context, char *line, int number, Error *error)
{
    (void)number;
    Sniff *const sniff = context;
    const char *const word = lines_word(&line, " ;:=,\"");
    if (word == NULL)
        return true;
    sniff->has_header = sniff->lines++ == 0 && text_same(word, "hairpin-track");
    sniff->has_numbers = strspn(word, "0123456789+-.") > 0;
    return (!sniff->has_header && !sniff->has_numbers && sniff->lines < SNIFFED_LINES) ||
           FAIL(error, "that is enough to go by");
}

bool circuit_is(Source source)
{
    Error ended;
    source.size = source.size < SNIFFED_BYTES ? source.size : SNIFFED_BYTES;
    Buffer decoded = {0};
    const char *const text = decode(source, &decoded, &ended);
    const bool marked_up = text != NULL && (is_json(text) || is_xml(text));
    buffer_free(&decoded);
    if (marked_up)
        return true;
    Sniff sniff = {0};
    (void)lines_read(source, sniff_line, &sniff, &ended);
    const size_t stem = circuit_stem_length(source.name);
    if (sniff.has_header)
        return false;
    if (!unread_check(source, &ended))
        return true;
    return stem > 0 ? !text_same(source.name + stem, TRACK_ENDING) : sniff.has_numbers;
}

static void name_for_file(Outline *outline, const char *path)
{
    text_copy_printable(outline->name, sizeof outline->name, text_file_name(path));
    char *const dot = strrchr(outline->name, '.');
    if (dot != NULL)
        *dot = '\0';
    for (char *at = outline->name; (at = strchr(at, '_')) != NULL;)
        *at = ' ';
}

static bool read_points(Outline *outline, Source source, double unit, int *line, Error *error)
{
    Buffer decoded = {0};
    char *const text = decode(source, &decoded, error);
    bool ok = text != NULL &&
              (strlen(decoded.bytes) + 1 == decoded.size || FAIL(error, "this is not a text file"));
    if (ok && is_json(text))
        ok = geojson_read(outline, text, line, error);
    else if (ok && is_xml(text))
        ok = xml_read(outline, text, line, error);
    else if (ok)
        ok = centreline_read(outline, text, unit, line, error);
    buffer_free(&decoded);
    return ok &&
           (unit <= 0 || !outline->in_degrees ||
            FAIL(error, "--units does not apply, since the points are longitudes and latitudes"));
}

/* A receiver with no fix gives 0, 0. That is a real place only on a circuit near it. */
static void drop_lost_fixes(Outline *outline)
{
    OutlinePoint *const points = outline->points;
    bool far = false;
    for (int i = 0; i < outline->count; i++)
        far = far || vec_length(points[i].at) > 1;
    if (!far || !outline->in_degrees || !outline->recorded)
        return;
    int kept = 0;
    for (int i = 0; i < outline->count; i++)
        if (vec_length(points[i].at) > 0)
            points[kept++] = points[i];
    if (kept < outline->count)
        outline_remark(outline, "Dropped the points at 0, 0, where the receiver had no fix");
    outline->count = kept;
}

bool circuit_read(Outline *outline, Source source, ImportWish wish, Error *error)
{
    int line = 0;
    *outline = (Outline){0};
    bool ok = unread_check(source, error) && read_points(outline, source, wish.unit, &line, error);
    if (ok) {
        drop_lost_fixes(outline);
        outline_project(outline);
        ok = one_lap_take(outline, wish, error) && outline_close(outline, &line, error);
    }
    if (!ok) {
        outline_locate(outline, source.name, line, error);
        outline_free(outline);
        return false;
    }
    if (outline->name[0] == '\0')
        name_for_file(outline, source.name);
    return true;
}

OutlineText circuit_stamp(const Outline *outline, ImportWish wish)
{
    OutlineText stamp = outline_stamp(outline);
    size_t used = strlen(stamp.text);
    if (wish.has_lap)
        used += (size_t)snprintf(stamp.text + used, sizeof stamp.text - used, "%s%d", LAP_OPTION,
                                 wish.lap);
    for (int i = 0; columns_unit_name(i) != NULL; i++)
        if (columns_unit_metres(i) == wish.unit)
            (void)snprintf(stamp.text + used, sizeof stamp.text - used, "%s%s", UNITS_OPTION,
                           columns_unit_name(i));
    return stamp;
}

/* The wishes in the stamp of an imported track, which is its second line. */
static ImportWish stamped_wish(const Track *track)
{
    const char *const end = track->text + track->text_size;
    const char *at = memchr(track->text, '\n', track->text_size);
    OutlineText stamp = {""};
    for (size_t i = 0; at != NULL && ++at < end && *at != '\n' && i + 1 < sizeof stamp.text; i++)
        stamp.text[i] = *at;
    const char *const lap = strstr(stamp.text, LAP_OPTION);
    const char *const units = strstr(stamp.text, UNITS_OPTION);
    const int unit =
        units != NULL ? names_index(columns_unit_name, units + strlen(UNITS_OPTION)) : -1;
    return (ImportWish){.unit = unit >= 0 ? columns_unit_metres(unit) : 0,
                        .lap = lap != NULL ? (int)strtol(lap + strlen(LAP_OPTION), NULL, 10) : 0,
                        .has_lap = lap != NULL};
}

bool circuit_matches(Source source, const Track *track)
{
    Error ignored;
    if (!circuit_is(source)) {
        Track now = {0};
        const bool same = trackfile_read(&now, source, &ignored) &&
                          (!track->reversed || reverse_track(&now, &ignored)) &&
                          now.fingerprint == track->fingerprint;
        track_free(&now);
        return same;
    }
    Outline outline;
    if (!circuit_read(&outline, source, stamped_wish(track), &ignored))
        return false;
    const OutlineText stamp = outline_stamp(&outline);
    outline_free(&outline);
    return memmem(track->text, track->text_size, stamp.text, strlen(stamp.text)) != NULL;
}
