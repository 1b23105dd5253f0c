#include "workshop/import/ways.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "workshop/import/network.h"

/* Shares of the length of all the lines: a loop that may be the lap, one that surely is, and an
 * open line that is all that matters. */
static const double SHARE_LEAST = 0.2, SHARE_SURE = 0.6, SHARE_ALONE = 0.75;
static const double PAUSE_REACH = 200; /* metres, between two parts of one recording */
static const double JOIN_DOUBTED = 20;

typedef struct {
    Strand *strands;
    int count;
    bool of_network, tangled;
    int stray;      /* a point of a line that would not join the rest */
    double offered; /* the length of the lines that it was chosen from */
} Choice;

bool ways_means_pits(const char *text)
{
    static const char *const words[] = {"pitlane",   "pitroad",   "pitentr",
                                        "pitexit",   "pitstraat", "boxengasse",
                                        "desstands", "corsiabox", "deboxes"};
    char simple[PLAN_NAME_SIZE];
    text_simplify(simple, sizeof simple, text);
    for (int i = 0; i < COUNT_OF(words); i++)
        if (strstr(simple, words[i]) != NULL)
            return true;
    return strcmp(simple, "pit") == 0 || strcmp(simple, "pits") == 0;
}

bool ways_add(Ways *ways, const Outline *outline, int first, const WayTags *tags, Error *error)
{
    if (first == outline->count)
        return true;
    Way *const before = &ways->items[greater_int(ways->count - 1, 0)];
    if (ways->count > 0 && tags->kind == WAY_RECORDING && before->tags.kind == WAY_RECORDING &&
        strands_apart(outline, before->last, first) < PAUSE_REACH) {
        before->last = outline->count - 1;
        return true;
    }
    if (ways->count == WAYS_MAX)
        return FAIL(error, "a circuit may be in at most %d pieces", WAYS_MAX);
    ways->items[ways->count++] = (Way){*tags, first, outline->count - 1};
    return true;
}

/* The ways of a kind or a better one, as strands; returns how many. */
static int gather(const Ways *ways, WayKind kind, Strand strands[])
{
    int count = 0;
    for (int i = 0; i < ways->count; i++) {
        const Way *const way = &ways->items[i];
        if (way->tags.kind <= kind)
            strands[count++] = (Strand){way->first, way->last, way->tags.direction, i};
    }
    return count;
}

static Strand longest_of(const Outline *outline, const Strand strands[], int count)
{
    int best = 0;
    double most = 0;
    for (int i = 0; i < count; i++) {
        const double length = strands_length(outline, &strands[i], 1);
        best = length > most ? i : best;
        most = greater(most, length);
    }
    return strands[best];
}

/* Chooses among the lines in `choice`, which it overwrites. An open line will do if `last_hope`. */
static bool choose_among(Choice *choice, const Outline *outline, bool last_hope)
{
    Strand *const strands = choice->strands;
    const int count = choice->count;
    const Strand longest = longest_of(outline, strands, count);
    const NetworkLoop loop = count > 1 ? network_loop(outline, strands, count) : (NetworkLoop){0};
    const int joined = loop.branches ? 0 : strands_join(outline, strands, count);
    choice->tangled = loop.tangled;
    choice->stray = joined > 0 && joined < count ? strands[joined].first : -1;
    if (joined == count) {
        free(loop.strands);
        return last_hope || strands_apart(outline, strands[0].first, strands[count - 1].last) <=
                                STRANDS_JOIN_REACH;
    }
    choice->of_network = loop.count > 0 && strands_length(outline, loop.strands, loop.count) >
                                               SHARE_LEAST * choice->offered;
    if (choice->of_network) {
        free(strands);
        choice->strands = loop.strands;
        choice->count = loop.count;
        return true;
    }
    free(loop.strands);
    strands[0] = longest;
    choice->count = 1;
    return last_hope && strands_length(outline, &longest, 1) > SHARE_ALONE * choice->offered;
}

static bool choose(Choice *choice, const Ways *ways, const Outline *outline)
{
    const int roads = gather(ways, WAY_PLAIN, choice->strands);
    for (int kind = WAY_RECORDING, tried = 0; kind <= (roads > 0 ? WAY_PLAIN : WAY_ASIDE); kind++) {
        choice->count = gather(ways, (WayKind)kind, choice->strands);
        if (choice->count == tried)
            continue;
        tried = choice->count;
        choice->offered = strands_length(outline, choice->strands, tried);
        if (kind == WAY_RECORDING) {
            choice->strands[0] = longest_of(outline, choice->strands, tried);
            choice->count = 1;
            return true;
        }
        if (choose_among(choice, outline, tried >= roads))
            return true;
    }
    return false;
}

/* One-way lines settle the direction. Failing those, a network goes the way that most of it is
 * drawn, and lines that only join end to end go the way of the first. */
static void orient(const Choice *choice, const Outline *outline)
{
    double tagged = 0;
    double drawn = 0;
    for (int i = 0; i < choice->count; i++) {
        const Strand *const strand = &choice->strands[i];
        const double length =
            (strand->last < strand->first ? -1 : 1) * strands_length(outline, strand, 1);
        tagged += length * strand->direction;
        drawn += length;
    }
    if (tagged > 0 || (tagged == 0 && (!choice->of_network || drawn >= 0)))
        return;
    for (int i = 0, j = choice->count - 1; i <= j; i++, j--) {
        const Strand first = choice->strands[i];
        choice->strands[i] = strands_turned(choice->strands[j]);
        choice->strands[j] = strands_turned(first);
    }
}

/* A network's ways are often named for their corners, which do not name the circuit. */
static void take_name(const Choice *choice, const Ways *ways, Outline *outline)
{
    const char *const name = ways->items[choice->strands[0].way].tags.name;
    for (int i = 1; i < choice->count && choice->of_network; i++)
        if (strcmp(ways->items[choice->strands[i].way].tags.name, name) != 0)
            return;
    if (outline->name[0] == '\0')
        memcpy(outline->name, name, sizeof outline->name);
}

static void remark(const Choice *choice, const Ways *ways, Outline *outline)
{
    const double lap = strands_length(outline, choice->strands, choice->count);
    double rest = -lap;
    for (int i = 0; i < ways->count; i++)
        rest += strands_length(
            outline, &(Strand){.first = ways->items[i].first, .last = ways->items[i].last}, 1);
    if (rest >= 1)
        outline_remark(
            outline, "Took the main line of the file's %d, and left out %.0f m, such as a pit lane",
            ways->count, rest);
    if (lap < SHARE_SURE * choice->offered)
        outline_remark(outline,
                       OUTLINE_WARNING "the lap is only %.0f%% of the file's roads; if it is the "
                                       "wrong one, keep only the circuit that you want",
                       100 * lap / choice->offered);
    double widest = 0;
    int after = 0;
    for (int i = 1; i < choice->count; i++) {
        const double gap =
            strands_apart(outline, choice->strands[i - 1].last, choice->strands[i].first);
        after = gap > widest ? choice->strands[i].first : after;
        widest = greater(widest, gap);
    }
    if (widest > JOIN_DOUBTED)
        outline_remark(outline,
                       OUTLINE_WARNING
                       "a straight of %.0f m was added between two lines (%s); make them meet",
                       widest, outline_place_name(outline, outline->points[after].line).text);
}

bool ways_choose(const Ways *ways, Outline *outline, int *line, Error *error)
{
    Choice choice = {.strands = NEW(Strand, ways->count), .stray = -1};
    const bool ok = choose(&choice, ways, outline);
    *line = !ok && choice.stray >= 0 ? outline->points[choice.stray].line : 0;
    if (ok) {
        take_name(&choice, ways, outline);
        orient(&choice, outline);
        remark(&choice, ways, outline);
        outline->recorded = ways->items[choice.strands[0].way].tags.kind == WAY_RECORDING;
        outline->drawn = !outline->recorded;
        strands_keep(outline, choice.strands, choice.count);
    } else {
        error_set(error, "the file has %d lines, and %s; keep only the circuit that you want",
                  ways->count,
                  choice.tangled ? "they make too many loops to compare"
                  : *line != 0   ? "this one is not part of one loop with the first"
                                 : "no main loop runs through them, heeding any that are one-way");
    }
    free(choice.strands);
    return ok;
}
