#include "race/cupfile.h"

#include <inttypes.h>
#include <string.h>

#include "base/conf.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"
#include "base/version.h"
#include "track/builtin.h"

static const TextFormat FORMAT = {.keyword = "hairpin-cup",
                                  .noun = "cup",
                                  .mismatch = "this is not a saved cup",
                                  .newest = CUPFILE_VERSION};
enum { POINTS_MAX = 999 };
typedef enum {
    HEADER,
    VEHICLE,
    DIFFICULTY,
    FIELD,   /* from format 2 */
    CONTEST, /* this and the next two are left out of a plain cup */
    ITEMS,
    REVERSE,
    LAPS,
    SEED,
    RACES,
    ENTRANT,
    END,
    KEYWORD_COUNT
} Keyword;

typedef struct {
    SavedCup *saved;
    int version;   /* of the file's format; 0 until the header has been read */
    unsigned seen; /* a bit for each keyword */
} Parser;

static const char *keyword_name(int index)
{
    static const char *const names[KEYWORD_COUNT + 1] = {
        [HEADER] = "hairpin-cup", [VEHICLE] = "vehicle", [DIFFICULTY] = "difficulty",
        [LAPS] = "laps",          [SEED] = "seed",       [RACES] = "races",
        [ENTRANT] = "entrant",    [END] = "end",         [FIELD] = "field",
        [CONTEST] = "format",     [ITEMS] = "items",     [REVERSE] = "reverse"};
    return names[index];
}

void cupfile_write(Buffer *out, const SavedCup *saved)
{
    const Cup *const cup = &saved->cup;
    buffer_format(out, "hairpin-cup %d\nvehicle %s\ndifficulty %d\nlaps %d\n", CUPFILE_VERSION,
                  saved->vehicle != NULL ? saved->vehicle->name : "any", saved->difficulty,
                  saved->laps);
    buffer_format(out, "field %s\nseed %" PRIu64 "\nraces %d\n",
                  race_spec_makes_name((int)saved->makes), saved->seed, cup->races_run);
    if (saved->format != FORMAT_CIRCUIT)
        buffer_format(out, "format %s\n", race_spec_format(saved->format)->name);
    if (saved->items)
        buffer_add_text(out, "items on\n");
    if (saved->reverse)
        buffer_add_text(out, "reverse on\n");
    for (int i = 0; i < cup->entrant_count; i++)
        buffer_format(out, "entrant %d %d %d\n", cup->points[i], cup->last_place[i],
                      cup->last_points[i]);
    buffer_add_text(out, "end\n");
}

static bool read_entrant(Cup *cup, char *values, Error *error)
{
    const char *const points = lines_word(&values, " ");
    const char *const place = lines_word(&values, " ");
    if (place == NULL)
        return FAIL(error, "expected 'entrant POINTS PLACE POINTS'");
    if (cup->entrant_count == RACE_RACERS_MAX)
        return FAIL(error, "a cup has at most %d entrants", RACE_RACERS_MAX);
    const int i = cup->entrant_count++;
    return number_int(points, "points", 0, POINTS_MAX, &cup->points[i], error) &&
           number_int(place, "a place", 1, RACE_RACERS_MAX, &cup->last_place[i], error) &&
           number_int(values, "points", 0, POINTS_MAX, &cup->last_points[i], error);
}

static bool read_vehicle(SavedCup *saved, const char *name, Error *error)
{
    if (text_same(name, "any"))
        return true;
    const int index = names_find(vehicle_name, "vehicle", name, error);
    saved->vehicle = index >= 0 ? vehicle_at(index) : NULL;
    return index >= 0;
}

static bool read_makes(SavedCup *saved, const char *name, Error *error)
{
    const int index = names_find(race_spec_makes_name, "field", name, error);
    saved->makes = index >= 0 ? (Makes)index : MAKES_SAME;
    return index >= 0;
}

static bool read_contest(SavedCup *saved, const char *name, Error *error)
{
    const int index = names_find(race_spec_contest_name, "format", name, error);
    saved->format = index >= 0 ? (RaceFormat)index : FORMAT_CIRCUIT;
    return index >= 0;
}

static bool read_switch(bool *on, ConfLine line, Error *error)
{
    *on = text_same(line.value, "on");
    return *on || text_same(line.value, "off") ||
           FAIL(error, "%s must be on or off, not '%.40s'", line.name, line.value);
}

static bool read_line(void *context, char *text, int number, Error *error)
{
    (void)number;
    Parser *const parser = context;
    SavedCup *const saved = parser->saved;
    const ConfLine line = conf_split(text);
    const int keyword =
        parser->version == 0 ? HEADER : names_find(keyword_name, "keyword", line.name, error);
    if (keyword < 0)
        return false;
    parser->seen |= 1U << keyword;
    switch ((Keyword)keyword) {
    case HEADER:
        return version_read_header(&FORMAT, line.name, line.value, &parser->version, error);
    case VEHICLE:
        return read_vehicle(saved, line.value, error);
    case DIFFICULTY:
        return number_int(line.value, "difficulty", 0, DIFFICULTY_COUNT - 1, &saved->difficulty,
                          error);
    case FIELD:
        return read_makes(saved, line.value, error);
    case CONTEST:
        return read_contest(saved, line.value, error);
    case ITEMS:
        return read_switch(&saved->items, line, error);
    case REVERSE:
        return read_switch(&saved->reverse, line, error);
    case LAPS:
        return number_int(line.value, "laps", 0, PLAN_LAPS_MAX, &saved->laps, error);
    case SEED:
        return number_whole(line.value, "seed", 0, UINT64_MAX, &saved->seed, error);
    case RACES:
        return number_int(line.value, "races", 1, BUILTIN_CUP_RACES, &saved->cup.races_run, error);
    case ENTRANT:
        return read_entrant(&saved->cup, line.value, error);
    default:
        return true;
    }
}

/* Each place of the last race must have been taken once. */
static bool has_every_place(const Cup *cup)
{
    unsigned places = 0;
    for (int i = 0; i < cup->entrant_count; i++)
        places |= 1U << (cup->last_place[i] - 1);
    return places == (1U << cup->entrant_count) - 1;
}

bool cupfile_read(SavedCup *saved, Source source, Error *error)
{
    *saved = (SavedCup){0};
    Parser parser = {.saved = saved};
    if (!lines_read(source, read_line, &parser, error))
        return false;
    const unsigned excused =
        1U << CONTEST | 1U << ITEMS | 1U << REVERSE | (parser.version == 1 ? 1U << FIELD : 0);
    if ((parser.seen | excused) == (1U << KEYWORD_COUNT) - 1 && has_every_place(&saved->cup))
        return true;
    return FAIL(error, "%s: %s", source.name,
                parser.seen == 0 ? "the file is empty" : "part of the cup is missing");
}
