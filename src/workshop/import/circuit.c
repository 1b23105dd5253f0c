#include "workshop/import/circuit.h"

#include <string.h>

#include "base/text.h"
#include "track/reverse.h"
#include "track/trackfile.h"
#include "workshop/import/centreline.h"
#include "workshop/import/geojson.h"

static const char TRACK_ENDING[] = ".track";
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
enum { SNIFFED_BYTES = 1 << 16, SNIFFED_LINES = 20 };

typedef struct {
    int lines;
    bool has_header, has_numbers;
} Sniff;

size_t circuit_stem_length(const char *name)
{
    static const char *const endings[] = {TRACK_ENDING, ".csv", ".tsv", ".geojson", ".json"};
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
    const bool json = text != NULL && is_json(text);
    buffer_free(&decoded);
    if (json)
        return true;
    Sniff sniff = {0};
    (void)lines_read(source, sniff_line, &sniff, &ended);
    const size_t stem = circuit_stem_length(source.name);
    if (sniff.has_header)
        return false;
    return stem > 0 ? !text_same(source.name + stem, TRACK_ENDING) : sniff.has_numbers;
}

static void name_for_file(Outline *outline, const char *path)
{
    const char *const slash = strrchr(path, '/');
    text_copy_printable(outline->name, sizeof outline->name, slash != NULL ? slash + 1 : path);
    char *const dot = strrchr(outline->name, '.');
    if (dot != NULL)
        *dot = '\0';
    for (char *at = outline->name; (at = strchr(at, '_')) != NULL;)
        *at = ' ';
}

static bool read_points(Outline *outline, Source source, int *line, Error *error)
{
    Buffer decoded = {0};
    char *const text = decode(source, &decoded, error);
    bool ok = text != NULL &&
              (strlen(decoded.bytes) + 1 == decoded.size || FAIL(error, "this is not a text file"));
    if (ok)
        ok = is_json(text) ? geojson_read(outline, text, line, error)
                           : centreline_read(outline, text, line, error);
    buffer_free(&decoded);
    return ok;
}

bool circuit_read(Outline *outline, Source source, Error *error)
{
    int line = 0;
    *outline = (Outline){0};
    if (!read_points(outline, source, &line, error) || !outline_close(outline, &line, error)) {
        error_locate(error, source.name, line);
        outline_free(outline);
        return false;
    }
    if (outline->name[0] == '\0')
        name_for_file(outline, source.name);
    return true;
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
    if (!circuit_read(&outline, source, &ignored))
        return false;
    const OutlineStamp stamp = outline_stamp(&outline);
    outline_free(&outline);
    return memmem(track->text, track->text_size, stamp.text, strlen(stamp.text)) != NULL;
}
