#include "career/careerfile.h"

#include "base/conf.h"
#include "base/names.h"
#include "base/number.h"
#include "base/version.h"
#include "bot/driver.h"
#include "track/builtin.h"

static const TextFormat FORMAT = {.keyword = "hairpin-career",
                                  .noun = "career",
                                  .mismatch = "this is not a saved career",
                                  .newest = CAREERFILE_VERSION};
typedef enum { LIVERY, EVENT, CUP, TOTAL, END, KEYWORD_COUNT } Keyword;

typedef struct {
    Career *career;
    int version; /* 0 until the header has been read */
    bool ended;
} Parser;

static const char *keyword_name(int index)
{
    static const char *const names[KEYWORD_COUNT + 1] = {
        [LIVERY] = "livery", [EVENT] = "event", [CUP] = "cup", [TOTAL] = "total", [END] = "end"};
    return names[index];
}

static const char *total_name(int index)
{
    static const char *const names[TOTAL_COUNT + 1] = {
        [TOTAL_RUNS] = "runs",     [TOTAL_WINS] = "wins",     [TOTAL_SECONDS] = "seconds",
        [TOTAL_METRES] = "metres", [TOTAL_DRIFTS] = "drifts", [TOTAL_BOOSTS] = "boosts",
        [TOTAL_JUMPS] = "jumps",   [TOTAL_WRAPS] = "wraps"};
    return names[index];
}

static void write_event(Buffer *out, int event, Stars stars)
{
    buffer_format(out, "event %s", events_name(event));
    for (int goal = 0; goal < EVENT_STARS; goal++)
        if (goals_has(stars, goal))
            buffer_format(out, " %d", goal + 1);
    buffer_add_text(out, "\n");
}

void careerfile_write(Buffer *out, const Career *career)
{
    buffer_format(out, "%s %d\nlivery %s\n", FORMAT.keyword, CAREERFILE_VERSION,
                  events_livery_name(career->livery));
    for (int i = 0; i < EVENTS_COUNT; i++)
        if (career->stars[i] != 0)
            write_event(out, i, career->stars[i]);
    for (int i = 0; builtin_cup_name(i) != NULL; i++)
        if (career->cups[i].place != 0)
            buffer_format(out, "cup %s %d %s\n", builtin_cup_name(i), career->cups[i].place,
                          driver_difficulty_name((int)career->cups[i].difficulty));
    for (int i = 0; i < TOTAL_COUNT; i++)
        buffer_format(out, "total %s %d\n", total_name(i), career->totals[i]);
    buffer_add_text(out, "end\n");
}

static const char *next_word(char **values)
{
    const char *const word = lines_word(values, " ");
    return word != NULL ? word : "";
}

static bool read_event(Career *career, char *values, Error *error)
{
    const char *const name = next_word(&values);
    const int event = names_index(events_name, name);
    if (event < 0)
        return FAIL(error, "unknown event '%.60s'", name);
    for (const char *word = NULL; (word = lines_word(&values, " ")) != NULL;) {
        int star = 0;
        if (!number_int(word, "a star", 1, EVENT_STARS, &star, error))
            return false;
        career->stars[event] |= 1U << (star - 1);
    }
    return true;
}

static bool read_cup(Career *career, char *values, Error *error)
{
    const int cup = names_find(builtin_cup_name, "cup", next_word(&values), error);
    int place = 0;
    if (cup < 0 || !number_int(next_word(&values), "a place", 1, RACE_RACERS_MAX, &place, error))
        return false;
    const int level = names_find(driver_difficulty_name, "difficulty", next_word(&values), error);
    career->cups[cup] = (CupBest){place, (Difficulty)greater_int(0, level)};
    return level >= 0;
}

static bool read_total(Career *career, char *values, Error *error)
{
    const int total = names_find(total_name, "total", next_word(&values), error);
    return total >= 0 &&
           number_int(values, "a total", 0, CAREER_TOTAL_MAX, &career->totals[total], error);
}

static bool read_line(void *context, char *text, int number, Error *error)
{
    (void)number;
    Parser *const parser = context;
    Career *const career = parser->career;
    const ConfLine line = conf_split(text);
    if (parser->version == 0)
        return version_read_header(&FORMAT, line.name, line.value, &parser->version, error);
    switch (names_find(keyword_name, "keyword", line.name, error)) {
    case LIVERY:
        career->livery = names_find(events_livery_name, "livery", line.value, error);
        return career->livery >= 0;
    case EVENT:
        return read_event(career, line.value, error);
    case CUP:
        return read_cup(career, line.value, error);
    case TOTAL:
        return read_total(career, line.value, error);
    case END:
        parser->ended = true;
        return true;
    default:
        return false;
    }
}

bool careerfile_read(Career *career, Source source, Error *error)
{
    Career read = {0};
    Parser parser = {.career = &read};
    if (!lines_read(source, read_line, &parser, error))
        return false;
    if (!parser.ended)
        return FAIL(error, "%s: %s", source.name,
                    parser.version == 0 ? "the file is empty" : "the end of the career is missing");
    if (read.livery >= career_liveries_open(&read))
        read.livery = 0;
    *career = read;
    return true;
}
