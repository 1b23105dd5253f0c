#include "view/overhead/sprite.h"

#include "base/trig.h"
#include "gfx/colour.h"
#include "gfx/dots.h"
#include "gfx/pixels.h"
#include "view/overhead/bodywork.h"

static const double REACH = 2; /* lengths from the centre, with the longest flame */

/* The tolerances from which vehicles move by whole columns, and small rivals are whole cells. */
enum { WHOLE_COLUMNS = 40, WHOLE_CELLS = 300 };

/* One copy of a sprite on the canvas. All three are in cells. */
typedef struct {
    Vec centre;
    Vec ahead, right; /* one length each way */
} Placing;

static double snap(double at, double step, double phase)
{
    return round_int((at - phase) / step) * step + phase;
}

/* Where on the grid of half cells the centre goes, so that the outline fits the blocks well: with a
 * square tail if it lies along the grid, and with a sharp nose if it lies across it. */
static Vec best_phase(Vec nose, Vec ahead, bool small)
{
    static const double TAIL = -0.42, TIP = 0.45, ASKEW = 0.3;
    if (small && lesser(fabs(nose.x), fabs(nose.y)) > ASKEW)
        return (Vec){0.25 - TIP * ahead.x, 0.25 - TIP * ahead.y};
    if (fabs(nose.x) < fabs(nose.y))
        return (Vec){0, -TAIL * ahead.y};
    /* Along the very middle of a row it would lose its point, as no block is narrow there. */
    return (Vec){-TAIL * ahead.x, small ? 0.25 : 0};
}

/* Snapping to half cells and to a few headings keeps an outline from shimmering, and spares the
 * link. Letters need whole cells. */
static Placing place(const Sprite *sprite, const Camera *camera, Look look, Vec at)
{
    const bool stepped = look_thrift(look) >= WHOLE_COLUMNS;
    const Vec nose = trig_direction(snap(body_facing(sprite->body), stepped ? 15 : 7.5, 0));
    const Vec size = {sprite->length / camera->cell.x, sprite->length / camera->cell.y};
    const Vec ahead = {nose.x * size.x, nose.y * size.y};
    const Vec phase = best_phase(nose, ahead, size.x < BODYWORK_DETAILED_COLUMNS);
    /* Vehicles go by the true camera, so that they hold steady while the ground steps. */
    at = vec_add(at, camera->slack);
    const Vec centre = look.unicode
                           ? (Vec){snap(at.x, stepped ? 1 : 0.5, phase.x), snap(at.y, 0.5, phase.y)}
                           : (Vec){floor(at.x) + 0.5, floor(at.y) + 0.5};
    return (Placing){centre, ahead, {-nose.y * size.x, nose.x * size.y}};
}

static void paint_part(Pixels *pixels, const Placing *placing, const Part *part, Paint paint)
{
    Vec corners[2 * PART_CORNERS_MAX];
    for (int i = 0; i < part->count; i++) {
        const Vec on_axis = vec_along(placing->centre, placing->ahead, part->corners[i].x);
        corners[i] = vec_along(on_axis, placing->right, part->corners[i].y);
        corners[2 * part->count - 1 - i] = vec_along(on_axis, placing->right, -part->corners[i].y);
    }
    if (part->paired) {
        pixels_polygon(pixels, corners, part->count, paint);
        pixels_polygon(pixels, corners + part->count, part->count, paint);
    } else {
        pixels_polygon(pixels, corners, 2 * part->count, paint);
    }
}

static Ink body_ink(const Sprite *sprite, Look look)
{
    static const double GHOST_FADE = 0.55;
    Ink ink = palette_livery_on(sprite->livery, sprite->ground);
    if (look_is_terse(look) && !sprite->ghostly && ink.rich == sprite->livery->bright.rich)
        ink.rich = sprite->livery->terse;
    return sprite->ghostly ? (Ink){colour_mix(ink.rich, sprite->ground.rich, GHOST_FADE), ink.basic}
                           : ink;
}

static Paint finish_paint(const Sprite *sprite, Finish finish, Ink body)
{
    /* More emphasis would swell small vehicles until a pack ran together. */
    enum { EMPHASIS = 1, DARK = 70, LIGHT = 170 };
    const int lightness = colour_lightness(body.rich);
    const bool dark = body.rich == sprite->livery->deep.rich && lightness < DARK;
    switch (finish) {
    case FINISH_TRIM:
        return (Paint){
            {lightness > LIGHT ? sprite->livery->deep.rich : 231, body.basic}, 0, true, 0};
    case FINISH_GLASS:
        return (Paint){{dark ? 117 : 17, body.basic == BLACK ? CYAN : BLACK}, EMPHASIS, false, 0};
    case FINISH_TYRE:
        return (Paint){{16, BLACK}, EMPHASIS, false, 0};
    case FINISH_HEADLIGHT:
        return (Paint){{230, body.basic}, 0, true, 0};
    case FINISH_TAIL_LIGHT:
        return (Paint){{124, body.basic}, EMPHASIS, true, 0};
    case FINISH_BRAKE_LIGHT:
        return (Paint){{196, RED}, EMPHASIS, false, 0};
    default:
        return (Paint){body, EMPHASIS, true, ' '};
    }
}

static bool shows(const Sprite *sprite, const Part *part, Look look, double columns)
{
    if (part->finish == FINISH_PAINT)
        return true;
    const bool lit = sprite->braking && !look_is_terse(look);
    if (sprite->ghostly || (part->finish == FINISH_BRAKE_LIGHT && !lit))
        return false;
    if (!look.unicode || (look.depth != DEPTH_RICH && columns < BODYWORK_DETAILED_COLUMNS))
        return false;
    return columns >= part->columns * (1 + (double)look_thrift(look) / LOOK_COARSE);
}

/* It flickers as the vehicle moves. */
static void paint_flame(Pixels *pixels, const Sprite *sprite, const Placing *placing,
                        double columns)
{
    const Vec at = sprite->body->position;
    const double flicker =
        pixels->canvas->look.tolerance == 0 ? 0.14 * modulo(floor_int((at.x + at.y) / 2), 2) : 0;
    const double root = sprite->shape == SHAPE_DART ? -0.22 : -0.42;
    const double length = (sprite->body->flame ? 0.7 : 0.2) + 0.7 * sprite->boost + flicker;
    const Part outer = {.count = 3,
                        .corners = {{root, 0.08}, {root - 0.3 * length, 0.12}, {root - length, 0}}};
    const Part core = {.count = 2, .corners = {{root, 0.07}, {root - 0.55 * length, 0.02}}};
    paint_part(pixels, placing, &outer, (Paint){{202, RED}, 0, false, '*'});
    if (columns >= BODYWORK_DETAILED_COLUMNS)
        paint_part(pixels, placing, &core, (Paint){{214, RED}, 0, false, '*'});
}

static void paint_body(Pixels *pixels, const Sprite *sprite, const Placing *placing, double columns)
{
    const Look look = pixels->canvas->look;
    const Ink body = body_ink(sprite, look);
    for (const Part *part = bodywork_parts(sprite->shape, look.unicode ? columns : 0);
         part->count > 0; part++)
        if (shows(sprite, part, look, columns))
            paint_part(pixels, placing, part, finish_paint(sprite, part->finish, body));
}

/* On the slowest links a fitted outline crumbles to a cell or two. Four flat cells, lying the way
 * that the vehicle does, stay solid and take fewer bytes. */
static void put_block(Canvas *canvas, const Sprite *sprite, const Placing *placing)
{
    static const Vec cells[][4] = {{{-1.5, 0}, {-0.5, 0}, {0.5, 0}, {1.5, 0}},
                                   {{-1, -0.5}, {0, -0.5}, {0, 0.5}, {1, 0.5}},
                                   {{-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}},
                                   {{1, -0.5}, {0, -0.5}, {0, 0.5}, {-1, 0.5}}};
    const Vec *const block = cells[round_int(body_facing(sprite->body) / 45) % COUNT_OF(cells)];
    const Pen pen = {.bg = body_ink(sprite, canvas->look)};
    for (int i = 0; i < COUNT_OF(cells[0]); i++) {
        const Vec at = vec_add(placing->centre, block[i]);
        canvas_put(canvas, floor_int(at.x), floor_int(at.y), ' ', pen);
    }
}

static bool is_block(const Sprite *sprite, Look look, double columns)
{
    return look_thrift(look) >= WHOLE_CELLS && look.depth != DEPTH_NONE && !sprite->own &&
           columns < BODYWORK_DETAILED_COLUMNS;
}

static void put_letter(Canvas *canvas, Vec at, uint32_t letter, const Sprite *sprite)
{
    const int x = floor_int(at.x);
    const int y = floor_int(at.y);
    const Ink body = body_ink(sprite, canvas->look);
    const Ink contrast = {colour_lightness(body.rich) > 100 ? 16 : 231,
                          body.basic == BLACK || body.basic == BLUE ? WHITE : BLACK};
    if (sprite->ghostly)
        canvas_stamp(canvas, x, y, letter, palette_livery_on(sprite->livery, sprite->ground),
                     STYLE_BOLD);
    else
        canvas_put(canvas, x, y, letter, (Pen){body, contrast, STYLE_REVERSE});
}

/* The letters on each side of the middle one. */
static int stroke_reach(const Placing *placing)
{
    return greater_int(1,
                       round_int(0.42 * greater(fabs(placing->ahead.x), fabs(placing->ahead.y))));
}

/* A stroke from the badge at the tail to a nose that points the nearest of eight ways. */
static void write_stroke(Canvas *canvas, const Sprite *sprite, const Placing *placing)
{
    static const char noses[] = ">JvL<F^7";
    const double longest = greater(fabs(placing->ahead.x), fabs(placing->ahead.y));
    const int half = stroke_reach(placing);
    const Vec stride = vec_scale(placing->ahead, 1 / longest);
    const char slope = dots_stroke(trig_direction(body_facing(sprite->body)));
    const char stroke = (char)(sprite->own ? '@' : (slope == '-' ? '=' : slope));
    for (int i = 1 - half; i < half; i++)
        put_letter(canvas, vec_along(placing->centre, stride, i), (uint32_t)stroke, sprite);
    put_letter(canvas, vec_along(placing->centre, stride, -half), (uint32_t)sprite->badge, sprite);
    put_letter(canvas, vec_along(placing->centre, stride, half),
               (uint32_t)noses[round_int(body_facing(sprite->body) / 45) % 8], sprite);
}

static void write_flame(Canvas *canvas, const Placing *placing)
{
    const double longest = greater(fabs(placing->ahead.x), fabs(placing->ahead.y));
    const Vec behind =
        vec_along(placing->centre, placing->ahead, -(stroke_reach(placing) + 1) / longest);
    canvas_stamp(canvas, floor_int(behind.x), floor_int(behind.y), '*', (Ink){202, RED},
                 STYLE_BOLD);
}

/* Where blocks or colours are lacking, letters tell vehicles apart and say where they point. */
static void write_letters(Canvas *canvas, const Sprite *sprite, const Placing *placing,
                          double columns)
{
    enum { DIAMOND = 0x25c6 }; /* as on the map */
    const Vec widest = vec_along(placing->centre, placing->ahead, -0.2);
    const Look look = canvas->look;
    if (sprite->shape == SHAPE_DISC && !look.unicode)
        put_letter(canvas, placing->centre, 'O', sprite);
    else if (!look.unicode || (sprite->ghostly && look.depth != DEPTH_RICH))
        write_stroke(canvas, sprite, placing);
    else if (look.depth != DEPTH_RICH && sprite->shape != SHAPE_DISC)
        put_letter(canvas, widest, (uint32_t)sprite->badge, sprite);
    else if (sprite->own && sprite->crowded && columns < BODYWORK_DETAILED_COLUMNS &&
             !look_is_terse(look))
        put_letter(canvas, widest, DIAMOND, sprite);
}

/* Flames lie under all the vehicles, and letters over them. */
typedef enum { PASS_FLAMES, PASS_BODIES, PASS_LETTERS } Pass;

static void draw_pass(Pass pass, Canvas *canvas, Pixels *pixels, const Camera *camera,
                      const Sprite *sprite)
{
    const Look look = canvas->look;
    const double columns = sprite->length / camera->cell.x;
    const bool painted = (look.unicode || columns >= BODYWORK_DETAILED_COLUMNS) &&
                         (!sprite->ghostly || look.depth == DEPTH_RICH);
    const bool burning = sprite->body->flame || sprite->boost > 0;
    if ((pass == PASS_FLAMES && !burning) || (pass == PASS_BODIES && !painted))
        return;
    Vec places[CAMERA_COPIES_MAX];
    const int count = camera_project(camera, sprite->body->position, REACH * columns + 2, places);
    for (int i = 0; i < count; i++) {
        const Placing placing = place(sprite, camera, look, places[i]);
        if (pass == PASS_FLAMES && painted && look.depth != DEPTH_NONE)
            paint_flame(pixels, sprite, &placing, columns);
        else if (pass == PASS_FLAMES)
            write_flame(canvas, &placing);
        else if (pass == PASS_BODIES && is_block(sprite, look, columns))
            put_block(canvas, sprite, &placing);
        else if (pass == PASS_BODIES)
            paint_body(pixels, sprite, &placing, columns);
        else
            write_letters(canvas, sprite, &placing, columns);
    }
}

static Pixels begin_painting(Canvas *canvas)
{
    /* Less would let the corner of a vehicle grow a whisker a whole cell long. */
    enum { LEAST_GAIN = 30 };
    Pixels pixels = pixels_begin(canvas);
    pixels.least_gain = LEAST_GAIN;
    return pixels;
}

void sprite_draw(Canvas *canvas, const Camera *camera, const Sprite sprites[], int count)
{
    /* Past this tolerance the player's vehicle is fitted by itself, so that it keeps its point. */
    enum { OWN_TOLERANCE_MAX = 120 };
    const bool own_apart = canvas->look.tolerance > OWN_TOLERANCE_MAX;
    Pixels pixels = begin_painting(canvas);
    for (int i = 0; i < count; i++)
        draw_pass(PASS_FLAMES, canvas, &pixels, camera, &sprites[i]);
    /* Blocks go straight to the canvas, so the flames must be there before them. */
    if (look_thrift(canvas->look) >= WHOLE_CELLS) {
        pixels_end(&pixels);
        pixels = begin_painting(canvas);
    }
    for (int i = 0; i < count; i++)
        if (!own_apart || !sprites[i].own)
            draw_pass(PASS_BODIES, canvas, &pixels, camera, &sprites[i]);
    pixels_end(&pixels);
    for (int i = 0; i < count && own_apart; i++) {
        if (!sprites[i].own)
            continue;
        pixels = begin_painting(canvas);
        pixels.tolerance = OWN_TOLERANCE_MAX;
        draw_pass(PASS_BODIES, canvas, &pixels, camera, &sprites[i]);
        pixels_end(&pixels);
    }
    for (int i = 0; i < count; i++)
        draw_pass(PASS_LETTERS, canvas, NULL, camera, &sprites[i]);
}
