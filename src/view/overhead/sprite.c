#include "view/overhead/sprite.h"

#include "base/trig.h"
#include "gfx/dots.h"

static const Ink FLAME = {208, RED};
static const Ink SHADOW = {235, BLACK};
static const double HALF_WIDTH = BODY_WIDTH / BODY_LENGTH / 2; /* in lengths, as all below */
static const double NOSE = 0.6, TAIL = -0.42, FLAME_TIP = -0.95;
enum { DOTS_FOR_BODY = 6 }; /* a cell of the player's that is this full is tinted behind its dots */
enum { HEADINGS = 64 };

/* How far inside its outline a point is, x ahead of the centre and y beside it. */
static double depth_in(Shape shape, Vec point)
{
    if (shape == SHAPE_DISC)
        return 0.32 - vec_length(point);
    const double side = HALF_WIDTH / (NOSE - TAIL) * (NOSE - point.x) + 0.035 - fabs(point.y);
    const double notch = shape == SHAPE_DART ? 0.75 * (HALF_WIDTH - fabs(point.y)) : 0;
    return lesser(lesser(side, NOSE + 0.02 - point.x), point.x - TAIL - notch);
}

static bool in_flame(Vec point)
{
    return point.x < TAIL &&
           fabs(point.y) < 0.04 + 0.13 / (TAIL - FLAME_TIP) * (point.x - FLAME_TIP) &&
           point.x > FLAME_TIP;
}

typedef struct {
    uint32_t body, flame;
    int count; /* of the body's dots */
} Cover;

/* `corner` is the cell's top left, in cells from the sprite's centre. */
static Cover cover_of(const Sprite *sprite, Vec nose, Vec scale, Vec corner, double outline)
{
    /* A step of one dot across the screen, and one down, as the sprite sees them. */
    const Vec across = vec_scale((Vec){nose.x, -nose.y}, scale.x / DOTS_ACROSS);
    const Vec down = vec_scale((Vec){nose.y, nose.x}, scale.y / DOTS_DOWN);
    const Vec first = vec_along(vec_scale(across, corner.x * DOTS_ACROSS + 0.5), down,
                                corner.y * DOTS_DOWN + 0.5);
    const Vec middle = vec_along(vec_along(first, across, 0.5), down, 1.5);
    Cover cover = {0};
    if (!sprite->body->flame && depth_in(sprite->shape, middle) < -0.55 * scale.y)
        return cover;
    for (int y = 0; y < DOTS_DOWN; y++) {
        for (int x = 0; x < DOTS_ACROSS; x++) {
            const Vec point = vec_along(vec_along(first, across, x), down, y);
            const double depth = depth_in(sprite->shape, point);
            const bool inside = lesser(depth, outline - depth) >= 0;
            cover.body |= inside ? dots_bit(x, y) : 0;
            cover.count += inside;
            if (sprite->body->flame && in_flame(point))
                cover.flame |= dots_bit(x, y);
        }
    }
    return cover;
}

static void paint_cell(Canvas *canvas, int x, int y, const Sprite *sprite, Cover cover)
{
    Cell *const cell = canvas_at(canvas, x, y);
    const Look look = canvas->look;
    if (cell == NULL || (cover.body | cover.flame) == 0)
        return;
    if (cover.body == 0) {
        dots_merge(canvas, x, y, cover.flame, FLAME, STYLE_BOLD);
        return;
    }
    if (cover.count >= DOTS_FOR_BODY && sprite->own && !look_is_lines(look))
        cell->bg = look_colour(look, sprite->livery->body);
    else if (!look_is_rich(look) || palette_is_light(cell->bg))
        cell->bg = look_colour(look, SHADOW);
    const Ink ink = sprite->livery->bright;
    dots_merge(canvas, x, y, cover.body | cover.flame,
               sprite->own || look.detail == DETAIL_FULL ? ink : look_basic(ink), STYLE_BOLD);
}

static void draw_dots(Canvas *canvas, const Sprite *sprite, Vec centre, Vec scale)
{
    /* Snapping to the dots keeps the outline from shimmering, and spares the link. */
    centre = (Vec){round_int(centre.x * DOTS_ACROSS) / (double)DOTS_ACROSS,
                   round_int(centre.y * DOTS_DOWN) / (double)DOTS_DOWN};
    const Vec nose =
        trig_direction(round_int(sprite->body->heading * HEADINGS / 360) * 360.0 / HEADINGS);
    /* Where colour cannot tell them apart, the player's is the only one that is filled in. */
    const bool hollow = sprite->ghostly || (!sprite->own && canvas->look.depth != DEPTH_RICH);
    const double outline = hollow ? 0.95 * scale.x / DOTS_ACROSS : DBL_MAX;
    const double reach = sprite->body->flame ? -FLAME_TIP : NOSE;
    const int right = floor_int(centre.x + reach / scale.x);
    const int bottom = floor_int(centre.y + reach / scale.y);
    for (int y = floor_int(centre.y - reach / scale.y); y <= bottom; y++)
        for (int x = floor_int(centre.x - reach / scale.x); x <= right; x++)
            paint_cell(canvas, x, y, sprite,
                       cover_of(sprite, nose, scale, (Vec){x - centre.x, y - centre.y}, outline));
}

static void put_letter(Canvas *canvas, Vec at, char letter, Ink ink, bool own)
{
    canvas_put(canvas, floor_int(at.x), floor_int(at.y), (uint32_t)letter,
               (Pen){ink, SHADOW, own ? STYLE_BOLD | STYLE_REVERSE : STYLE_BOLD});
}

/* A stroke from the badge at the tail to a nose that points the nearest of eight ways. */
static void draw_letters(Canvas *canvas, const Sprite *sprite, Vec centre, Vec scale)
{
    static const char noses[] = ">JvL<F^7";
    const Ink ink = sprite->livery->bright;
    if (sprite->shape == SHAPE_DISC) {
        put_letter(canvas, centre, 'O', ink, sprite->own);
        return;
    }
    const Vec nose = trig_direction(sprite->body->heading);
    const Vec span = {nose.x / scale.x, nose.y / scale.y};
    const double longest = greater(fabs(span.x), fabs(span.y));
    const int half = greater_int(1, round_int(0.42 * longest));
    const Vec stride = vec_scale(span, 1 / longest);
    const Vec middle = {floor(centre.x) + 0.5, floor(centre.y) + 0.5};
    const char stroke = (char)(dots_stroke(nose) == '-' ? '=' : dots_stroke(nose));
    if (sprite->body->flame)
        put_letter(canvas, vec_along(middle, stride, -half - 1), '*', FLAME, false);
    for (int i = 1 - half; i < half; i++)
        put_letter(canvas, vec_along(middle, stride, i), stroke, ink, sprite->own);
    put_letter(canvas, vec_along(middle, stride, -half), sprite->badge, ink, sprite->own);
    put_letter(canvas, vec_along(middle, stride, half),
               noses[round_int(sprite->body->heading / 45) % 8], ink, sprite->own);
}

void sprite_draw(Canvas *canvas, const Camera *camera, const Sprite *sprite)
{
    const Vec scale = vec_scale(camera->cell, 1 / sprite->length); /* lengths to a cell */
    /* A rival in letters costs a third of one in braille, which the slowest links need. */
    const bool in_dots =
        canvas->look.unicode && (sprite->own || canvas->look.detail != DETAIL_LINES);
    Vec places[CAMERA_COPIES_MAX];
    const int count = camera_project(camera, sprite->body->position, 1 / scale.x + 1, places);
    for (int i = 0; i < count; i++) {
        /* Vehicles go by the true camera, so that they hold steady while the ground steps. */
        const Vec centre = vec_add(places[i], camera->slack);
        (in_dots ? draw_dots : draw_letters)(canvas, sprite, centre, scale);
    }
}
