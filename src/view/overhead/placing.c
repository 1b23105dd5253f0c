#include "view/overhead/placing.h"

#include "base/trig.h"

enum { WHOLE_COLUMNS = 40 }; /* the tolerance from which vehicles move by them */

/* At the greatest height: how far a body and its shadow part, in lengths, and how it grows. */
static const Vec RISE = {-0.15, -0.4}, SHADOW_FALL = {0.45, 0.6};
static const double GROWTH = 0.22;
static const double HALF_LIFT_HEIGHT = 1.6; /* metres */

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
 * link. Letters need whole cells. `shift` is in lengths. */
static Placing place(const Body *body, double length, const Camera *camera, Look look, Vec at,
                     Vec shift)
{
    const bool stepped = look_thrift(look) >= WHOLE_COLUMNS;
    const Vec nose = trig_direction(snap(body_facing(body), stepped ? 15 : 7.5, 0));
    const Vec size = {length / camera->cell.x, length / camera->cell.y};
    const Vec ahead = {nose.x * size.x, nose.y * size.y};
    const Vec phase = best_phase(nose, ahead, size.x < BODYWORK_DETAILED_COLUMNS);
    /* Vehicles go by the true camera, so that they hold steady while the ground steps. */
    at = vec_add(vec_add(at, camera->slack), (Vec){shift.x * size.x, shift.y * size.y});
    const Vec centre = look.unicode
                           ? (Vec){snap(at.x, stepped ? 1 : 0.5, phase.x), snap(at.y, 0.5, phase.y)}
                           : (Vec){floor(at.x) + 0.5, floor(at.y) + 0.5};
    return (Placing){centre, ahead, {-nose.y * size.x, nose.x * size.y}, size};
}

/* From 0 on the ground toward 1. A low hop already shows. */
static double lift_of(const Body *body)
{
    const Elevation elevation = body->elevation;
    const double height = elevation.airborne ? greater(0, elevation.height - elevation.ground) : 0;
    return height / (height + HALF_LIFT_HEIGHT);
}

Placing placing_of(const Body *body, double length, const Camera *camera, Look look, Vec at)
{
    const double lift = lift_of(body);
    return place(body, length * (1 + GROWTH * lift), camera, look, at, vec_scale(RISE, lift));
}

Placing placing_of_shadow(const Body *body, double length, const Camera *camera, Look look, Vec at)
{
    return place(body, length, camera, look, at, vec_scale(SHADOW_FALL, lift_of(body)));
}

Vec placing_offset(const Placing *placing, Vec lengths)
{
    return vec_add(placing->centre,
                   (Vec){lengths.x * placing->size.x, lengths.y * placing->size.y});
}

static double longest_side(const Placing *placing)
{
    return greater(fabs(placing->ahead.x), fabs(placing->ahead.y));
}

Vec placing_letter(const Placing *placing, int cells)
{
    return vec_along(placing->centre, placing->ahead, cells / longest_side(placing));
}

int placing_letter_reach(const Placing *placing)
{
    return greater_int(1, round_int(0.42 * longest_side(placing)));
}

void placing_paint(Pixels *pixels, const Placing *placing, const Part *part, Paint paint)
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
