#include "view/editor/draft_ground.h"

#include "editor/things.h"
#include "view/palette.h"
#include "view/scenes/track_sketch.h"

/* The heights of cells, in metres, beyond which the true road is too thin to see. */
static const double COARSEST_BLOCKS = 20, COARSEST_FLAT = 13, COARSEST_LINES = 6.5;
static const double REACH = 70; /* from a thing to the last ground that it changes */
enum { GRID_COLUMNS = 8, GRID_ROWS = 4 };

typedef struct {
    Vec low, high;
} Box;

/* Squared paper, for where there is no road. */
static void draw_paper(Canvas *canvas, const Camera *camera, Theme theme)
{
    const Rect area = camera->area;
    const Ink land = {palette_of(theme)->land, BLACK};
    canvas_fill(canvas, area, (Pen){.bg = land});
    for (int y = modulo(-camera->row, GRID_ROWS); y < area.height; y += GRID_ROWS)
        for (int x = modulo(-camera->column, GRID_COLUMNS); x < area.width; x += GRID_COLUMNS)
            canvas_stamp(canvas, area.x + x, area.y + y, look_glyph(canvas->look, 0xb7, '.'),
                         INK_DIM, 0);
}

static bool shows_true_road(Look look, const Camera *camera)
{
    const double coarsest = look.depth == DEPTH_NONE ? COARSEST_LINES
                            : look.unicode           ? COARSEST_BLOCKS
                                                     : COARSEST_FLAT;
    return camera->cell.y <= coarsest;
}

static void take_in(Box *box, Vec at)
{
    box->low = (Vec){lesser(box->low.x, at.x - REACH), lesser(box->low.y, at.y - REACH)};
    box->high = (Vec){greater(box->high.x, at.x + REACH), greater(box->high.y, at.y + REACH)};
}

/* A point shapes the corners on both sides of it, and they reach as far as the points beyond. */
static void take_in_thing(Box *box, const Plan *plan, Thing thing)
{
    take_in(box, things_place(plan, thing));
    if (thing.kind == THING_CUT_END)
        take_in(box, things_place(plan, (Thing){THING_CUT_END, thing.index ^ 1}));
    for (int i = -2; i <= 2 && thing.kind == THING_POINT; i++)
        take_in(box, plan->points[modulo(thing.index + i, plan->point_count)].at);
}

/* The part of a camera that shows what has moved between two plans with the same things. */
static Camera changed_part(const Camera *camera, const Plan *before, const Plan *after)
{
    Box box = {{DBL_MAX, DBL_MAX}, {-DBL_MAX, -DBL_MAX}};
    for (int i = 0; i < things_count(after); i++) {
        const Thing thing = things_at(after, i);
        if (vec_length(vec_sub(things_place(before, thing), things_place(after, thing))) > 0) {
            take_in_thing(&box, before, thing);
            take_in_thing(&box, after, thing);
        }
    }
    const Rect area = camera->area;
    const int left = floor_int(clamp(box.low.x / camera->cell.x - camera->column, 0, area.width));
    const int top = floor_int(clamp(box.low.y / camera->cell.y - camera->row, 0, area.height));
    const int right =
        floor_int(clamp(box.high.x / camera->cell.x - camera->column + 1, 0, area.width));
    const int bottom =
        floor_int(clamp(box.high.y / camera->cell.y - camera->row + 1, 0, area.height));
    return (Camera){{area.x + left, area.y + top, right - left, bottom - top},
                    camera->world,
                    camera->cell,
                    .column = camera->column + left,
                    .row = camera->row + top};
}

static bool can_patch(const Edition *settled, const Edition *tried)
{
    return settled->track.station_count > 0 && tried->plan.info.world.width <= 0 &&
           settled->plan.point_count == tried->plan.point_count &&
           things_count(&settled->plan) == things_count(&tried->plan);
}

void draft_ground_draw(DraftGround *ground, Canvas *canvas, const Camera *camera,
                       const Document *document)
{
    const Edition *const shown = document_shown(document);
    if (shown->track.station_count == 0) {
        draw_paper(canvas, camera, shown->plan.info.theme);
        return;
    }
    if (!shows_true_road(canvas->look, camera)) {
        track_sketch_draw(canvas, camera, &shown->track);
        return;
    }
    const Edition *const base = can_patch(document->settled, shown) ? document->settled : shown;
    if (ground->serial != base->serial)
        backdrop_free(&ground->backdrop);
    ground->serial = base->serial;
    backdrop_draw(&ground->backdrop, canvas, &base->track, camera);
    if (base == shown)
        return;
    const Scroll scroll = canvas->scroll;
    const Camera part = changed_part(camera, &base->plan, &shown->plan);
    Backdrop patch = {0};
    backdrop_draw(&patch, canvas, &shown->track, &part);
    backdrop_free(&patch);
    canvas->scroll = scroll;
}

void draft_ground_free(DraftGround *ground)
{
    backdrop_free(&ground->backdrop);
}
