#include "view/playground/toys.h"

#include "base/trig.h"
#include "gfx/dots.h"
#include "gfx/fitter.h"
#include "gfx/pixels.h"

static const Ink STANDING = {208, RED}, FALLEN = {166, RED}, STAR = {213, MAGENTA};
/* Metres to a column, below which a cone is more than a glyph, and below which it has a band. */
static const double PAINTED_COLUMN = 1.6, BANDED_COLUMN = 1.3;

static uint32_t cone_glyph(const Cone *cone, Look look)
{
    static const uint16_t lying[] = {0x25e2, 0x25e3, 0x25e4, 0x25e5};
    enum { UPRIGHT = 0x25b2 };
    if (!look.unicode || look.halves)
        return cone->down ? 'n' : 'A';
    return cone->down ? lying[floor_int(cone->tumble / 90) % COUNT_OF(lying)] : UPRIGHT;
}

/* A slice of a cone, between two shares of the way from its base to its tip. */
static void paint_slice(Pixels *pixels, Vec base, Vec axis, Vec side, Vec shares, Ink ink)
{
    const Vec low = vec_along(base, axis, shares.x);
    const Vec high = vec_along(base, axis, shares.y);
    const Vec corners[] = {vec_along(low, side, 1 - shares.x), vec_along(high, side, 1 - shares.y),
                           vec_along(high, side, shares.y - 1), vec_along(low, side, shares.x - 1)};
    pixels_polygon(pixels, corners, COUNT_OF(corners), (Paint){ink, 1, true, 0});
}

static void paint_cone(Pixels *pixels, const Camera *camera, const Cone *cone, Vec at)
{
    const Vec up = trig_direction(cone->down ? 30 * floor_int(cone->tumble / 30) : 270);
    const Vec size = {CONES_RADIUS / camera->cell.x, CONES_RADIUS / camera->cell.y};
    const Vec axis = {2.1 * up.x * size.x, 2.1 * up.y * size.y};
    const Vec side = {-up.y * size.x, up.x * size.y};
    /* On the grid of cells, every standing cone has the same outline. */
    const Vec base = cone->down ? vec_along(at, axis, -0.4)
                                : (Vec){round_int(at.x), round_int(at.y - 0.45 * axis.y)};
    paint_slice(pixels, base, axis, side, (Vec){0, 1}, cone->down ? FALLEN : STANDING);
    if (camera->cell.x < BANDED_COLUMN && !cone->down)
        paint_slice(pixels, base, axis, side, (Vec){0.28, 0.5}, INK_TEXT);
}

/* Where there is room, a circle makes it easier to find. */
static void draw_halo(Canvas *canvas, const Camera *camera, Vec at)
{
    static const double RADIUS = 6; /* metres */
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const Vec out = vec_scale(trig_direction(degrees), RADIUS);
        dots_plot(canvas, (Vec){at.x + out.x / camera->cell.x, at.y + out.y / camera->cell.y}, '.',
                  STAR, STYLE_BOLD);
    }
}

static void draw_star(Canvas *canvas, const Camera *camera, const SiteStar *star)
{
    static const double HALO_COLUMN = 2.1;
    enum { GLYPH = 0x2605 };
    const bool plain = !canvas->look.unicode || canvas->look.halves;
    const char *const brackets = star->aloft ? "[]" : "()";
    Vec place;
    if (!camera_find(camera, star->at, &place))
        return;
    const int x = floor_int(place.x);
    const int y = floor_int(place.y);
    if (camera->cell.x < HALO_COLUMN)
        draw_halo(canvas, camera, (Vec){x + 0.5, y + 0.5});
    const uint32_t glyphs[] = {(uint32_t)brackets[0], plain ? '$' : GLYPH, (uint32_t)brackets[1]};
    for (int i = 0; i < COUNT_OF(glyphs); i++)
        fitter_stamp(canvas, (Vec){x + i - 1, y}, glyphs[i], STAR, STYLE_BOLD);
}

void toys_draw(Canvas *canvas, const Camera *camera, const Playground *playground)
{
    const Look look = canvas->look;
    const bool painted = camera->cell.x < PAINTED_COLUMN && look.unicode && look_is_rich(look);
    Pixels pixels = pixels_begin(canvas);
    pixels.tolerance = 0; /* or a slow link would lose cones altogether */
    for (int i = 0; i < playground->site->cone_count; i++) {
        const Cone *const cone = &playground->cones.items[i];
        Vec places[CAMERA_COPIES_MAX];
        const int copies = camera_project(camera, cone->at, painted ? 6 : 0, places);
        for (int copy = 0; copy < copies; copy++) {
            if (painted)
                paint_cone(&pixels, camera, cone, places[copy]);
            else
                fitter_stamp(canvas, places[copy], cone_glyph(cone, look),
                             cone->down ? FALLEN : STANDING, STYLE_BOLD);
        }
    }
    pixels_end(&pixels);
    draw_star(canvas, camera, &playground->site->stars[playground->watch.star]);
}
