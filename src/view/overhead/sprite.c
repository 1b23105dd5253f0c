#include "view/overhead/sprite.h"

#include "base/trig.h"
#include "gfx/colour.h"
#include "gfx/dots.h"
#include "view/overhead/flares.h"

static const double REACH = 2; /* lengths from the centre, with the longest flame */

enum { WHOLE_CELLS = 300 }; /* the tolerance from which small rivals are made of them */

static bool is_faint(const Sprite *sprite)
{
    return sprite->ghostly || sprite->sheltered;
}

/* A small rival in a pack has no lights, flame or sparks, which would fill the gaps in it. */
static bool is_plain(const Sprite *sprite, double columns)
{
    return sprite->crowded && !sprite->own && columns < BODYWORK_DETAILED_COLUMNS;
}

static Ink body_ink(const Sprite *sprite, Look look)
{
    const double fade = sprite->own ? 0.4 : (sprite->sheltered ? 0.65 : 0.55);
    Ink ink = palette_livery_on(sprite->livery, sprite->ground);
    if (look_is_terse(look) && !is_faint(sprite) && ink.rich == sprite->livery->bright.rich)
        ink.rich = sprite->livery->terse;
    return is_faint(sprite) ? (Ink){colour_mix(ink.rich, sprite->ground.rich, fade), ink.basic}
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
        if (sprite->livery->trim != 0)
            return (Paint){{sprite->livery->trim, body.basic}, 0, true, 0};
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
    const bool lit = sprite->braking && !look_is_terse(look) && !is_plain(sprite, columns);
    /* At a high tolerance, tyres and windows would be holes in a rival. */
    if (look_is_terse(look) && !sprite->own)
        return false;
    if (is_faint(sprite) || (part->finish == FINISH_BRAKE_LIGHT && !lit))
        return false;
    if (!look.unicode || (!look_is_rich(look) && columns < BODYWORK_DETAILED_COLUMNS))
        return false;
    return columns >= part->columns * (1 + (double)look_thrift(look) / LOOK_COARSE);
}

static void paint_body(Pixels *pixels, const Sprite *sprite, const Placing *placing)
{
    const Look look = pixels->canvas->look;
    const double columns = placing->size.x;
    const Ink body = body_ink(sprite, look);
    for (const Part *part = bodywork_parts(sprite->shape, look.unicode ? columns : 0);
         part->count > 0; part++)
        if (shows(sprite, part, look, columns))
            placing_paint(pixels, placing, part, finish_paint(sprite, part->finish, body));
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

static bool is_block(const Sprite *sprite, Look look, const Placing *placing)
{
    return look_thrift(look) >= WHOLE_CELLS && look.depth != DEPTH_NONE && !sprite->own &&
           !placing_is_detailed(placing);
}

static void put_letter(Canvas *canvas, Vec at, uint32_t letter, const Sprite *sprite)
{
    const int x = floor_int(at.x);
    const int y = floor_int(at.y);
    const Ink body = body_ink(sprite, canvas->look);
    const Ink contrast = {colour_lightness(body.rich) > 100 ? 16 : 231,
                          body.basic == BLACK || body.basic == BLUE ? WHITE : BLACK};
    if (is_faint(sprite))
        canvas_stamp(canvas, x, y, letter, palette_livery_on(sprite->livery, sprite->ground),
                     STYLE_BOLD);
    else
        canvas_put(canvas, x, y, letter, (Pen){body, contrast, STYLE_REVERSE});
}

/* A stroke from the badge at the tail to a nose that points the nearest of eight ways. */
static void write_stroke(Canvas *canvas, const Sprite *sprite, const Placing *placing)
{
    static const char noses[] = ">JvL<F^7";
    const int half = placing_letter_reach(placing);
    const char slope = dots_stroke(trig_direction(body_facing(sprite->body)));
    const char stroke = (char)(sprite->own ? '@' : (slope == '-' ? '=' : slope));
    for (int i = 1 - half; i < half; i++)
        put_letter(canvas, placing_letter(placing, i), (uint32_t)stroke, sprite);
    put_letter(canvas, placing_letter(placing, -half), (uint32_t)sprite->badge, sprite);
    put_letter(canvas, placing_letter(placing, half),
               (uint32_t)noses[round_int(body_facing(sprite->body) / 45) % 8], sprite);
}

/* Where blocks or colours are lacking, letters tell vehicles apart and say where they point. */
static void write_letters(Canvas *canvas, const Sprite *sprite, const Placing *placing)
{
    enum { DIAMOND = 0x25c6 }; /* as on the map */
    const Vec widest = vec_along(placing->centre, placing->ahead, -0.2);
    const Look look = canvas->look;
    if (sprite->shape == SHAPE_DISC && !look.unicode)
        put_letter(canvas, placing->centre, 'O', sprite);
    else if (!look.unicode || (is_faint(sprite) && !look_is_rich(look)))
        write_stroke(canvas, sprite, placing);
    else if (!look_is_rich(look) && sprite->shape != SHAPE_DISC)
        put_letter(canvas, widest, (uint32_t)sprite->badge, sprite);
    else if (sprite->own && (sprite->crowded || sprite->sheltered) &&
             !placing_is_detailed(placing) && !look_is_terse(look))
        put_letter(canvas, widest, DIAMOND, sprite);
}

/* With few colours a shadow is a stipple, since their road is black. */
static void draw_shadow(Pixels *pixels, const Sprite *sprite, const Placing *placing)
{
    const Look look = pixels->canvas->look;
    if (!look.unicode || !look_is_rich(look) || look_is_terse(look)) {
        for (int i = -placing_letter_reach(placing); i <= placing_letter_reach(placing); i++) {
            const Vec at = placing_letter(placing, i);
            canvas_stamp(pixels->canvas, floor_int(at.x), floor_int(at.y),
                         look_glyph(look, GLYPH_MEDIUM_SHADE, ':'), (Ink){243, WHITE}, 0);
        }
        return;
    }
    /* On pale ground vehicles are dark, and a deep shadow would pass for one. */
    const double depth = palette_is_pale(sprite->ground) ? 0.4 : 0.8;
    const Paint paint = {{colour_mix(sprite->ground.rich, 16, depth), BLACK}, 2, false, 0};
    for (const Part *part = bodywork_parts(sprite->shape, placing->size.x); part->count > 0; part++)
        if (part->finish == FINISH_PAINT)
            placing_paint(pixels, placing, part, paint);
}

/* A rival's flame is kept small, or in a pack it would pass for another vehicle. */
static double boost_of(const Sprite *sprite)
{
    static const double RIVAL_SHARE = 0.45;
    return (sprite->body->drift.boost_steps > 0 ? 1 : sprite->boost) *
           (sprite->own ? 1 : RIVAL_SHARE);
}

static void draw_signs(Canvas *canvas, const Sprite *sprite, const Placing *placing)
{
    if (sprite->own && sprite->shape == SHAPE_DART)
        flares_draw_tether(canvas, placing, sprite->body);
    if (sprite->own || !is_faint(sprite))
        flares_draw_sparks(canvas, placing, sprite->body, sprite->own);
    if (sprite->own)
        flares_draw_warning(canvas, placing, sprite->body);
}

static void draw_body(Pixels *pixels, const Sprite *sprite, const Placing *placing)
{
    const Look look = pixels->canvas->look;
    if (!(look.unicode || placing_is_detailed(placing)) ||
        (is_faint(sprite) && !look_is_rich(look)))
        return;
    if (is_block(sprite, look, placing))
        put_block(pixels->canvas, sprite, placing);
    else
        paint_body(pixels, sprite, placing);
}

/* Each lies over those before it. */
typedef enum { PASS_SHADOW, PASS_FLAME, PASS_SIGNS, PASS_BODY, PASS_LETTERS } Pass;

static bool takes_part(Pass pass, const Sprite *sprite, Look look, double columns)
{
    if ((pass == PASS_FLAME || pass == PASS_SIGNS) && is_plain(sprite, columns))
        return false;
    if (pass == PASS_SHADOW)
        return sprite->body->elevation.airborne && !is_faint(sprite);
    return pass != PASS_FLAME || sprite->own || !(look_is_coarse(look) || sprite->sheltered);
}

static void draw_pass(Pass pass, Pixels *pixels, const Camera *camera, const Sprite *sprite)
{
    Canvas *const canvas = pixels->canvas;
    if (!takes_part(pass, sprite, canvas->look, sprite->length / camera->cell.x))
        return;
    Vec places[CAMERA_COPIES_MAX];
    const int count = camera_project(camera, sprite->body->position,
                                     REACH * sprite->length / camera->cell.x + 2, places);
    for (int i = 0; i < count; i++) {
        const Placing placing = (pass == PASS_SHADOW ? placing_of_shadow : placing_of)(
            sprite->body, sprite->length, camera, canvas->look, places[i]);
        if (pass == PASS_SHADOW)
            draw_shadow(pixels, sprite, &placing);
        else if (pass == PASS_FLAME)
            flares_draw_flame(pixels, &placing, sprite->body, sprite->shape, boost_of(sprite),
                              body_ink(sprite, canvas->look));
        else if (pass == PASS_SIGNS)
            draw_signs(canvas, sprite, &placing);
        else if (pass == PASS_BODY)
            draw_body(pixels, sprite, &placing);
        else
            write_letters(canvas, sprite, &placing);
    }
}

void sprite_draw(Canvas *canvas, const Camera *camera, const Sprite sprites[], int count)
{
    /* Less would let the corner of a vehicle grow a whisker a whole cell long. */
    enum { LEAST_GAIN = 30 };
    /* Past this tolerance the player's vehicle is fitted by itself, so that it keeps its point. */
    enum { OWN_TOLERANCE_MAX = 120 };
    const bool own_apart = canvas->look.tolerance > OWN_TOLERANCE_MAX;
    Pixels pixels = pixels_begin(canvas);
    pixels.least_gain = LEAST_GAIN;
    for (Pass pass = PASS_SHADOW; pass <= PASS_LETTERS; pass++) {
        for (int i = 0; i < count; i++)
            if (!own_apart || !sprites[i].own)
                draw_pass(pass, &pixels, camera, &sprites[i]);
        pixels_flush(&pixels);
        pixels.tolerance = OWN_TOLERANCE_MAX;
        for (int i = 0; i < count; i++)
            if (own_apart && sprites[i].own)
                draw_pass(pass, &pixels, camera, &sprites[i]);
        pixels_flush(&pixels);
        pixels.tolerance = canvas->look.tolerance;
    }
    pixels_end(&pixels);
}
