#include "view/editor/lens.h"

#include "editor/things.h"
#include "track/ranges.h"

static const Vec BLANK_SIZE = {480, 240};
static const double MARGIN = 22, MARGIN_ROWS = 1;
static const double ZOOM_STEP = 1.4, METRES_MIN = 0.4, METRES_MAX = 1000;
enum { REVEAL_SHARE = 5 }; /* it pans by a fifth of the picture more than it must */

Vec lens_cell(const Lens *lens)
{
    return (Vec){lens->metres, lens->metres * lens->aspect};
}

Camera lens_camera(const Lens *lens, Torus world)
{
    const Vec cell = lens_cell(lens);
    return (Camera){lens->area, world, cell,
                    .column = round_int(lens->centre.x / cell.x - lens->area.width / 2.0),
                    .row = round_int(lens->centre.y / cell.y - lens->area.height / 2.0)};
}

Vec lens_place(const Lens *lens, int x, int y)
{
    const Camera camera = lens_camera(lens, (Torus){0, 0});
    return camera_cell_middle(&camera, x, y);
}

static void look_at(Lens *lens, Vec centre)
{
    lens->centre = (Vec){clamp(centre.x, -PLAN_COORDINATE_MAX, PLAN_COORDINATE_MAX),
                         clamp(centre.y, -PLAN_COORDINATE_MAX, PLAN_COORDINATE_MAX)};
}

void lens_fit(Lens *lens, const Plan *plan)
{
    const Torus world = plan->info.world;
    Vec low = {0, 0};
    Vec high = world.width > 0 ? (Vec){world.width, world.height} : BLANK_SIZE;
    if (plan->point_count > 0 && world.width <= 0) {
        things_bounds(plan, &low, &high);
        low = vec_sub(low, (Vec){MARGIN, MARGIN});
        high = vec_add(high, (Vec){MARGIN, MARGIN});
    }
    const double columns = greater(1, lens->area.width - MARGIN_ROWS * lens->aspect);
    const double rows = greater(1, lens->area.height - MARGIN_ROWS);
    lens->metres =
        clamp(greater((high.x - low.x) / columns, (high.y - low.y) / rows / lens->aspect),
              METRES_MIN, METRES_MAX);
    look_at(lens, vec_lerp(low, high, 0.5));
}

void lens_zoom(Lens *lens, Vec about, int way)
{
    const double metres = clamp(way > 0 ? lens->metres / ZOOM_STEP : lens->metres * ZOOM_STEP,
                                METRES_MIN, METRES_MAX);
    look_at(lens, vec_lerp(about, lens->centre, metres / lens->metres));
    lens->metres = metres;
}

void lens_pan(Lens *lens, int columns, int rows)
{
    const Vec cell = lens_cell(lens);
    look_at(lens, vec_add(lens->centre, (Vec){columns * cell.x, rows * cell.y}));
}

static int overshoot(int at, int size)
{
    if (at < 0)
        return at - size / REVEAL_SHARE;
    return at >= size ? at - size + 1 + size / REVEAL_SHARE : 0;
}

void lens_reveal(Lens *lens, Vec at)
{
    const Camera camera = lens_camera(lens, (Torus){0, 0});
    lens_pan(lens, overshoot(floor_int(at.x / camera.cell.x) - camera.column, lens->area.width),
             overshoot(floor_int(at.y / camera.cell.y) - camera.row, lens->area.height));
}
