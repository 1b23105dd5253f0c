#include "golf/golffile.h"

#include <stdlib.h>
#include <string.h>

#include "base/conf.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"
#include "base/version.h"
#include "golf/golf_round.h"
#include "track/builtin.h"

static const TextFormat FORMAT = {.keyword = "hairpin-golf",
                                  .noun = "course",
                                  .mismatch =
                                      "this is not a golf course: it must begin 'hairpin-golf 1'",
                                  .newest = GOLFFILE_VERSION};
static const double WALL_RADIUS = 1, POST_RADIUS_MIN = 1, POST_RADIUS_MAX = 20;
enum { NUMBERS_MAX = 2 * (GOLF_WALLS_MAX + 1) };
typedef enum { NAME, HOLE, PAR, TEE, CUP, WALL, POST, FELT, SAND, WATER, KEYWORD_COUNT } Keyword;

static const struct {
    const char *name, *form;
    int count;    /* how many numbers follow: 0 for text, and the least for a wall */
    bool once;    /* every hole has exactly one such line */
    bool is_zone; /* it lays a rectangle of `ground` */
    GolfGround ground;
} KEYWORDS[KEYWORD_COUNT] = {
    [NAME] = {"name", "TEXT", .count = 0},
    [HOLE] = {"hole", "TEXT", .count = 0},
    [PAR] = {"par", "STROKES", 1, .once = true},
    [TEE] = {"tee", "X Y", 2, .once = true},
    [CUP] = {"cup", "X Y", 2, .once = true},
    [WALL] = {"wall", "X Y X Y...", .count = 4},
    [POST] = {"post", "X Y RADIUS", .count = 3},
    [FELT] = {"felt", "X Y X Y", 4, .is_zone = true, .ground = GOLF_FELT},
    [SAND] = {"sand", "X Y X Y", 4, .is_zone = true, .ground = GOLF_SAND},
    [WATER] = {"water", "X Y X Y", 4, .is_zone = true, .ground = GOLF_WATER},
};

typedef struct {
    GolfCourse *course;
    int version;                   /* of the file's format; 0 until the header has been read */
    unsigned seen[GOLF_HOLES_MAX]; /* a bit for each keyword */
    int lines[GOLF_HOLES_MAX];
} Parser;

static const char *keyword_name(int index)
{
    return index < KEYWORD_COUNT ? KEYWORDS[index].name : NULL;
}

/* Reads a line's numbers, which are all coordinates except a post's radius. Returns how many, or
 * -1. */
static int read_numbers(Keyword keyword, char *text, double numbers[NUMBERS_MAX], Error *error)
{
    int count = 0;
    for (char *word; count < NUMBERS_MAX && (word = lines_word(&text, " ;")) != NULL; count++) {
        if (word[strlen(word) - 1] == ',')
            word[strlen(word) - 1] = '\0';
        const bool radius = keyword == POST && count == 2;
        const double most = count % 2 == 0 ? GOLF_WORLD.width : GOLF_WORLD.height;
        if (!number_real(word, radius ? "the radius" : (count % 2 == 0 ? "x" : "y"),
                         radius ? POST_RADIUS_MIN : 0, radius ? POST_RADIUS_MAX : most,
                         &numbers[count], error))
            return -1;
    }
    const int least = KEYWORDS[keyword].count;
    if (*text == '\0' && (count == least || (keyword == WALL && count > least && count % 2 == 0)))
        return count;
    error_set(error, "expected '%s %s'", KEYWORDS[keyword].name, KEYWORDS[keyword].form);
    return -1;
}

static bool add_wall(GolfHole *hole, GolfWall wall, Error *error)
{
    if (hole->wall_count == GOLF_WALLS_MAX)
        return FAIL(error, "a hole may have at most %d walls and posts", GOLF_WALLS_MAX);
    hole->walls[hole->wall_count++] = wall;
    return true;
}

static bool read_shape(GolfHole *hole, Keyword keyword, char *text, Error *error)
{
    double n[NUMBERS_MAX] = {0};
    const int count = read_numbers(keyword, text, n, error);
    const Vec first = {n[0], n[1]};
    bool ok = count >= 0;
    if (keyword == TEE || keyword == CUP)
        *(keyword == TEE ? &hole->tee : &hole->cup) = torus_wrap(GOLF_WORLD, first);
    if (keyword == POST)
        ok = ok && add_wall(hole, (GolfWall){first, first, n[2]}, error);
    for (int i = 2; keyword == WALL && ok && i < count; i += 2)
        ok = add_wall(hole, (GolfWall){{n[i - 2], n[i - 1]}, {n[i], n[i + 1]}, WALL_RADIUS}, error);
    if (!ok || !KEYWORDS[keyword].is_zone)
        return ok;
    if (hole->zone_count == GOLF_ZONES_MAX)
        return FAIL(error, "a hole may have at most %d areas of ground", GOLF_ZONES_MAX);
    hole->zones[hole->zone_count++] = (GolfZone){{lesser(n[0], n[2]), lesser(n[1], n[3])},
                                                 {greater(n[0], n[2]), greater(n[1], n[3])},
                                                 KEYWORDS[keyword].ground};
    return true;
}

static bool read_title(Parser *parser, Keyword keyword, const char *text, int number, Error *error)
{
    GolfCourse *const course = parser->course;
    if (strlen(text) >= GOLF_NAME_SIZE)
        return FAIL(error, "this text is longer than %d bytes", GOLF_NAME_SIZE - 1);
    if (keyword == HOLE && course->hole_count == GOLF_HOLES_MAX)
        return FAIL(error, "a course may have at most %d holes", GOLF_HOLES_MAX);
    if (keyword == HOLE)
        parser->lines[course->hole_count] = number;
    text_copy_printable(keyword == HOLE ? course->holes[course->hole_count++].name : course->name,
                        GOLF_NAME_SIZE, text);
    return true;
}

static bool read_line(void *context, char *text, int number, Error *error)
{
    Parser *const parser = context;
    const ConfLine line = conf_split(text);
    if (parser->version == 0)
        return version_read_header(&FORMAT, line.name, line.value, &parser->version, error);
    const int keyword = names_find(keyword_name, "keyword", line.name, error);
    if (keyword < 0)
        return false;
    if (keyword == NAME || keyword == HOLE)
        return read_title(parser, (Keyword)keyword, line.value, number, error);
    const int index = parser->course->hole_count - 1;
    if (index < 0)
        return FAIL(error, "'%s' must come after a 'hole'", line.name);
    if (KEYWORDS[keyword].once && (parser->seen[index] & 1U << keyword) != 0)
        return FAIL(error, "'%s' is given twice", line.name);
    parser->seen[index] |= 1U << keyword;
    GolfHole *const hole = &parser->course->holes[index];
    return keyword == PAR ? number_int(line.value, "par", 1, GOLF_PAR_MAX, &hole->par, error)
                          : read_shape(hole, (Keyword)keyword, line.value, error);
}

static bool check_hole(const GolfHole *hole, unsigned seen, Error *error)
{
    for (int keyword = 0; keyword < KEYWORD_COUNT; keyword++) {
        const Vec at = keyword == TEE ? hole->tee : hole->cup;
        if (KEYWORDS[keyword].once && (seen & 1U << keyword) == 0)
            return FAIL(error, "this hole has no '%s'", KEYWORDS[keyword].name);
        if ((keyword == TEE || keyword == CUP) &&
            (golf_course_blocked(hole, at, GOLF_PUCK_RADIUS) ||
             golf_course_ground(hole, at) == GOLF_WATER))
            return FAIL(error, "this hole's %s is in a wall or in water", KEYWORDS[keyword].name);
    }
    return true;
}

static bool check_course(const Parser *parser, const char *name, Error *error)
{
    for (int i = 0; i < parser->course->hole_count; i++) {
        if (!check_hole(&parser->course->holes[i], parser->seen[i], error)) {
            error_locate(error, name, parser->lines[i]);
            return false;
        }
    }
    return parser->course->hole_count > 0 ||
           FAIL(error, "%s: %s", name,
                parser->version > 0 ? "a course needs a 'hole'" : "the file is empty");
}

bool golffile_read(GolfCourse *course, Source source, Error *error)
{
    *course = (GolfCourse){.name = "Untitled", .holes = NEW(GolfHole, GOLF_HOLES_MAX)};
    Parser parser = {.course = course};
    if (!lines_read(source, read_line, &parser, error) ||
        !check_course(&parser, source.name, error)) {
        golf_course_free(course);
        return false;
    }
    course->text = memory_copy(source.bytes, source.size);
    course->text_size = source.size;
    return true;
}

bool golffile_read_builtin(GolfCourse *course, int index, Error *error)
{
    if (!golffile_read(course, builtin_source(builtin_first(BUILTIN_GOLF) + index), error))
        return false;
    text_copy_printable(course->builtin, sizeof course->builtin, builtin_golf_name(index));
    return true;
}
