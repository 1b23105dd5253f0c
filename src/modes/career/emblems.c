#include "modes/career/emblems.h"

#include "base/trig.h"
#include "gfx/fitter.h"
#include "view/overhead/sprite.h"

/* Whether a place is in a shape that reaches from -1 to 1 each way. */
typedef bool Outline(Vec at);

bool emblems_suit(Look look)
{
    return look.unicode && look.depth != DEPTH_NONE;
}

Ink emblems_metal(Medal medal)
{
    static const Ink metals[MEDAL_COUNT] = {
        {238, BLUE}, {173, RED}, {252, WHITE}, {220, YELLOW}, {87, CYAN}};
    return metals[medal];
}

/* A place is in a five-pointed star if it is inside four of its five edges. */
static bool in_star(Vec at)
{
    static const double EDGE = 0.35;
    const Vec from_middle = {at.x, at.y - 0.1};
    int inside = 0;
    for (int i = 0; i < 5; i++)
        inside += vec_dot(from_middle, trig_direction(270 + 72 * i)) <= EDGE;
    return inside >= 4;
}

static bool in_cup(Vec at)
{
    const double x = fabs(at.x);
    const bool bowl = vec_length((Vec){x / 0.62, (at.y + 1) / 1.3}) < 1;
    const double handle = vec_length((Vec){x - 0.66, at.y + 0.5});
    return bowl || (handle < 0.36 && handle > 0.16) || x < 0.14 || (at.y > 0.68 && x < 0.55);
}

static void draw_shape(Canvas *canvas, Rect area, Outline *outline, double size, Ink ink)
{
    const double aspect = canvas->look.aspect;
    const double radius = size * lesser(area.width, area.height * aspect) / 2;
    for (int cell = 0; cell < area.width * area.height && radius > 0; cell++) {
        const int x = cell % area.width, y = cell / area.width;
        Mask mask = 0;
        for (int pixel = 0; pixel < TILE_PIXELS; pixel++) {
            const int column = pixel % TILE_SIDE, row = pixel / TILE_SIDE;
            const Vec at = {(x + (column + 0.5) / TILE_SIDE - area.width / 2.0) / radius,
                            (y + (row + 0.5) / TILE_SIDE - area.height / 2.0) * aspect / radius};
            mask |= (Mask)(fabs(at.y) < 1 && outline(at)) << pixel;
        }
        const Cell *const under = canvas_at(canvas, area.x + x, area.y + y);
        if (mask == 0 || under == NULL)
            continue;
        Tile tile;
        fitter_unfit(&tile, *under, canvas->look);
        tile_paint(&tile, mask, (Paint){ink, 1, true, 0});
        fitter_put(canvas, area.x + x, area.y + y, &tile);
    }
}

void emblems_draw_star(Canvas *canvas, Rect area, double size)
{
    if (size < 1)
        draw_shape(canvas, area, in_star, 1, emblems_metal(MEDAL_NONE));
    draw_shape(canvas, area, in_star, size, emblems_metal(MEDAL_GOLD));
}

void emblems_draw_cup(Canvas *canvas, Rect area, Medal metal)
{
    draw_shape(canvas, area, in_cup, 1, emblems_metal(metal));
}

void emblems_draw_vehicle(Canvas *canvas, Rect area, Shape shape, int livery)
{
    const Camera camera = {.area = area, .cell = {1, canvas->look.aspect}};
    const Vec size = {area.width, area.height * camera.cell.y};
    const Body body = {.position = vec_scale(size, 0.5)};
    const Sprite sprite = {.shape = shape,
                           .body = &body,
                           .length = 0.9 * lesser(size.x, size.y * BODY_LENGTH / BODY_WIDTH),
                           .livery = palette_own_livery(livery),
                           .badge = '@',
                           .own = true};
    const Rect clip = canvas->clip;
    canvas->clip = area;
    sprite_draw(canvas, &camera, &sprite, 1);
    canvas->clip = clip;
}
