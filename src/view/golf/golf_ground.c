#include "view/golf/golf_ground.h"

#include "golf/golf_map.h"

static const double MOWN_WIDTH = 10;
static const double MAP_DOUBT =
    1.3; /* metres by which the map's squares may stop short of a wall */
enum { WALL = GOLF_GROUND_COUNT, MOWN, WALLED_OFF, ARROW_COLUMNS = 8, ARROW_ROWS = 3 };

static const struct {
    Ink ink;
    char glyph; /* without colour */
} GROUNDS[] = {
    [GOLF_FELT] = {{22, GREEN}, ' '}, [GOLF_SAND] = {{137, YELLOW}, ':'},
    [GOLF_WATER] = {{25, BLUE}, '~'}, [WALL] = {{252, WHITE}, '#'},
    [MOWN] = {{28, GREEN}, ' '},      [WALLED_OFF] = {{234, BLACK}, ' '},
};

typedef struct {
    const GolfHole *hole;
    Vec cell;
    GolfMap map;
} Site;

static bool is_in_play(const Site *site, Vec at)
{
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            if (golf_map_distance(&site->map, vec_along(at, vec_unit((Vec){x, y}),
                                                        x != 0 || y != 0 ? MAP_DOUBT : 0)) !=
                GOLF_MAP_UNREACHED)
                return true;
    return false;
}

static int ground_at(const Site *site, double x, double y)
{
    const Vec at = {x * site->cell.x, y * site->cell.y};
    /* However coarse the screen, a wall is never less than a pixel thick. */
    if (golf_course_blocked(site->hole, at, greater(0.01, 0.255 * site->cell.y - 1)))
        return WALL;
    if (!is_in_play(site, at))
        return WALLED_OFF;
    const GolfGround ground = golf_course_ground(site->hole, at);
    return ground == GOLF_FELT && floor_int(at.x / MOWN_WIDTH) % 2 == 1 ? MOWN : (int)ground;
}

static Cell ground_cell(const Site *site, Look look, int x, int y)
{
    const int upper = ground_at(site, x + 0.5, y + 0.25);
    const int lower = ground_at(site, x + 0.5, y + 0.75);
    const bool ripple = upper == GOLF_WATER && lower == GOLF_WATER && (x + 2 * y) % 6 == 0;
    if (look.unicode && look.depth != DEPTH_NONE && !ripple)
        return canvas_pixels(look, GROUNDS[upper].ink, GROUNDS[lower].ink);
    const int ground = upper == WALL ? upper : lower;
    const Ink ink = ground == GOLF_WATER ? (Ink){75, CYAN} : INK_BLACK;
    return canvas_cell(look, (uint32_t)GROUNDS[ground].glyph, (Pen){ink, GROUNDS[ground].ink, 0});
}

static bool is_open(const Site *site, int x, int y)
{
    const int upper = ground_at(site, x + 0.5, y + 0.25);
    return upper != WALL && upper != WALLED_OFF && upper != GOLF_WATER &&
           upper == ground_at(site, x + 0.5, y + 0.75);
}

static void mark_edges(Canvas *canvas, const Site *site)
{
    const int right = canvas->width - 1;
    const int bottom = canvas->height - 1;
    for (int y = 1; y < bottom; y += ARROW_ROWS) {
        if (!is_open(site, 0, y) || !is_open(site, right, y))
            continue;
        canvas_stamp(canvas, 0, y, '<', INK_GOOD, STYLE_BOLD);
        canvas_stamp(canvas, right, y, '>', INK_GOOD, STYLE_BOLD);
    }
    for (int x = ARROW_COLUMNS / 2; x < right; x += ARROW_COLUMNS) {
        if (!is_open(site, x, 0) || !is_open(site, x, bottom))
            continue;
        canvas_stamp(canvas, x, 0, '^', INK_GOOD, STYLE_BOLD);
        canvas_stamp(canvas, x, bottom, 'v', INK_GOOD, STYLE_BOLD);
    }
}

void golf_ground_draw(Canvas *canvas, const Camera *camera, const GolfHole *hole)
{
    Site site = {.hole = hole, .cell = camera->cell};
    golf_map_build(&site.map, hole, hole->tee, true);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            canvas_row(canvas, y)[x] = ground_cell(&site, canvas->look, x, y);
    mark_edges(canvas, &site);
}
