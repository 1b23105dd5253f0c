#include "view/overhead/flares.h"

#include "base/trig.h"
#include "gfx/colour.h"
#include "gfx/dots.h"
#include "gfx/fitter.h"
#include "physics/drift.h"
#include "view/palette.h"

static const Ink FLAME = {202, RED}, DARK_FLAME = {124, RED};
enum { ALIKE = 60 }; /* a distance between colours */

/* 0 or 1 by turns as a body moves, unless the link cannot afford that. */
static int flicker(const Body *body, Look look)
{
    const Vec at = body->position;
    return look_thrift(look) == 0 ? modulo(floor_int((at.x + at.y) / 2), 2) : 0;
}

static void write_flame(Canvas *canvas, const Placing *placing, int letters)
{
    for (int i = 1; i <= letters; i++) {
        const Vec at = placing_letter(placing, -placing_letter_reach(placing) - i);
        canvas_stamp(canvas, floor_int(at.x), floor_int(at.y), letters > 1 ? '~' : '*', FLAME,
                     STYLE_BOLD);
    }
}

void flares_draw_flame(Pixels *pixels, const Placing *placing, const Body *body, Shape shape,
                       double boost, Ink paint)
{
    const Look look = pixels->canvas->look;
    if (!body->flame && boost <= 0)
        return;
    if (look.depth == DEPTH_NONE || !(look.unicode || placing_is_detailed(placing))) {
        write_flame(pixels->canvas, placing, boost > 0 ? placing_letter_reach(placing) + 1 : 1);
        return;
    }
    const double root = shape == SHAPE_DART ? -0.22 : -0.34;
    const double length = (body->flame ? 0.7 : 0.2) + 0.9 * boost + 0.14 * flicker(body, look);
    const double width = 0.12 + 0.07 * boost * boost;
    const Part outer = {
        .count = 3,
        .corners = {{root, width - 0.04}, {root - 0.3 * length, width}, {root - length, 0}}};
    const Part core = {.count = 2, .corners = {{root, width - 0.05}, {root - 0.6 * length, 0.02}}};
    const bool alike = colour_distance(colour_rgb(paint.rich), colour_rgb(FLAME.rich)) < ALIKE;
    placing_paint(pixels, placing, &outer, (Paint){alike ? DARK_FLAME : FLAME, 0, false, '*'});
    if (placing_is_detailed(placing))
        placing_paint(pixels, placing, &core, (Paint){{214, RED}, 0, false, '*'});
}

static void put_sign(Canvas *canvas, Vec at, char letter, const Livery *colours)
{
    fitter_stamp(canvas, at, (uint32_t)letter, palette_livery_on(colours, fitter_paper(canvas, at)),
                 STYLE_BOLD);
}

void flares_draw_sparks(Canvas *canvas, const Placing *placing, const Body *body, bool own)
{
    static const double FIRST = 0.7, SPACING = 0.23, WIDTH = 0.2, SPREAD = 0.16; /* lengths */
    static const char LETTERS[DRIFT_STAGES] = {'+', '*', '#'};
    const int stage = drift_stage(&body->drift);
    const bool rivals_too = look_is_rich(canvas->look) && !look_is_coarse(canvas->look);
    if (body->drift.side == 0 || stage == 0 || !(own || rivals_too))
        return;
    const Vec back = vec_scale(
        vec_unit(vec_add(trig_direction(body_facing(body)), vec_unit(body->velocity))), -1);
    /* A large vehicle has room for twice as many. */
    const int density = placing_is_detailed(placing) ? 2 : 1;
    const int pairs = density * (own ? stage + 1 : 1);
    for (int i = 0; i < pairs; i++) {
        const double step = (double)i / density;
        const double wobble = own && i > 0 ? 0.18 * ((i + flicker(body, canvas->look)) % 2) : 0;
        for (int side = -1; side <= 1; side += 2) {
            const Vec offset = vec_along(vec_scale(back, FIRST + SPACING * step), vec_right(back),
                                         side * (WIDTH + SPREAD * step - wobble));
            put_sign(canvas, placing_offset(placing, offset), LETTERS[stage - 1],
                     palette_stage(stage));
        }
    }
}

static Vec toward_centre(const Body *body)
{
    return vec_scale(vec_right(vec_unit(body->velocity)), body->drift.side);
}

void flares_draw_tether(Canvas *canvas, const Placing *placing, const Body *body)
{
    static const double FROM = 0.5, TO = 2; /* lengths */
    if (body->drift.side == 0)
        return;
    const Livery *const colours = palette_stage(drift_stage(&body->drift));
    const Vec inward = toward_centre(body);
    const int count = round_int((TO - FROM) * placing->size.x * DOTS_ACROSS);
    for (int i = 0; i < count; i++) {
        const Vec at =
            placing_offset(placing, vec_scale(inward, lerp(FROM, TO, (double)i / count)));
        const Cell *const under = canvas_at(canvas, floor_int(at.x), floor_int(at.y));
        if (under != NULL && fitter_glyph_mask(under->glyph) == 0)
            dots_plot(canvas, at, dots_stroke(inward),
                      palette_livery_on(colours, fitter_paper(canvas, at)), STYLE_BOLD);
    }
    put_sign(canvas, placing_offset(placing, vec_scale(inward, TO)), 'O', colours);
}

void flares_draw_warning(Canvas *canvas, const Placing *placing, const Body *body)
{
    if (body->drift.side == 0 || body->drift.strain < DRIFT_STRAIN_WARNING)
        return;
    const Vec at = placing_offset(placing, toward_centre(body));
    const uint16_t style = canvas->look.depth == DEPTH_NONE ? STYLE_REVERSE : STYLE_BOLD;
    for (int i = -1; i <= 1; i++)
        canvas_put(canvas, floor_int(at.x) + i, floor_int(at.y), '!',
                   (Pen){INK_TEXT, {196, RED}, style});
}
