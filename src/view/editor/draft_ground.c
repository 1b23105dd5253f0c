#include "view/editor/draft_ground.h"

#include <stdlib.h>

#include "base/memory.h"
#include "editor/things.h"
#include "track/ranges.h"
#include "view/palette.h"
#include "view/scenes/track_sketch.h"

/* The heights of cells, in metres, beyond which the true road is too thin to see. */
static const double COARSEST_BLOCKS = 20, COARSEST_FLAT = 13, COARSEST_LINES = 6.5;
static const double WALL_REACH = 4, MOVE_UNSEEN = 0.2; /* metres */
enum { GRID_COLUMNS = 8, GRID_ROWS = 4, STATIONS_APART = 3, DRAG_TOLERANCE = 24 };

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

/* Notes the cells of the camera's area that are within reach of a place. */
static void soil(bool soiled[], const Camera *camera, Vec at, double reach)
{
    const Rect area = camera->area;
    const Vec cell = camera->cell;
    reach += cell.y / 2;
    Vec places[CAMERA_COPIES_MAX];
    for (int i = camera_project(camera, at, reach / cell.x, places) - 1; i >= 0; i--) {
        const Vec place = {places[i].x - area.x, places[i].y - area.y};
        const int bottom = lesser_int(floor_int(place.y + reach / cell.y), area.height - 1);
        for (int y = greater_int(0, floor_int(place.y - reach / cell.y)); y <= bottom; y++) {
            const double down = (y + 0.5 - place.y) * cell.y;
            const double half = sqrt(greater(0, reach * reach - down * down)) / cell.x;
            const int right = lesser_int(floor_int(place.x + half), area.width - 1);
            for (int x = greater_int(0, floor_int(place.x - half)); x <= right; x++)
                soiled[y * area.width + x] = true;
        }
    }
}

/* Notes where one track has road that the other has not. */
static void soil_road(bool soiled[], const Camera *camera, const Track *track, const Track *other)
{
    for (int i = 0; i < track->station_count; i += STATIONS_APART) {
        const Station *const station = &track->stations[i];
        const Ground there = ground_on(other, station->at, station->height);
        if (there.station == NULL || fabs(there.pos.lateral) > MOVE_UNSEEN)
            soil(soiled, camera, station->at, track_wall_offset(station) + WALL_REACH);
    }
}

/* Notes the ground of a ramp, a patch or a short cut. */
static void soil_fitting(bool soiled[], const Camera *camera, const Plan *plan, Thing thing)
{
    const Vec at = things_place(plan, thing);
    if (thing.kind == THING_PATCH) {
        soil(soiled, camera, at, plan->info.patches[thing.index].radius + WALL_REACH);
    } else if (thing.kind == THING_RAMP) {
        soil(soiled, camera, at,
             greater(plan->ramps[thing.index].length, plan->ramps[thing.index].gap) +
                 PLAN_WIDTH_MAX);
    } else {
        const Vec way = torus_delta(camera->world, at,
                                    things_place(plan, (Thing){THING_CUT_END, thing.index ^ 1}));
        for (int i = 0; i * WALL_REACH < vec_length(way); i++)
            soil(soiled, camera, vec_along(at, vec_unit(way), i * WALL_REACH),
                 plan->cuts[thing.index / 2].width + WALL_REACH);
    }
}

/* Draws the cells in which two editions with the same things differ. They are a little coarse,
 * since stripes that slide along the road would cost more than the move itself. */
static void draw_changes(Canvas *canvas, const Camera *camera, const Edition *before,
                         const Edition *after)
{
    const Rect area = camera->area;
    bool *const soiled = NEW(bool, area.width *area.height);
    soil_road(soiled, camera, &before->track, &after->track);
    soil_road(soiled, camera, &after->track, &before->track);
    for (int i = after->plan.point_count; i < things_count(&after->plan); i++) {
        const Thing thing = things_at(&after->plan, i);
        if (vec_distance(things_place(&before->plan, thing), things_place(&after->plan, thing)) >
            0) {
            soil_fitting(soiled, camera, &before->plan, thing);
            soil_fitting(soiled, camera, &after->plan, thing);
        }
    }
    Look look = canvas->look;
    look.tolerance = DRAG_TOLERANCE;
    Land land = {&after->track, palette_of(after->plan.info.theme), camera->cell, .plenty = 1,
                 .shadows = true};
    for (int i = 0; i < area.width * area.height; i++) {
        const int x = area.x + i % area.width;
        const int y = area.y + i / area.width;
        if (soiled[i])
            canvas_put_cell(canvas, x, y,
                            backdrop_fit_cell(&land, look, camera_cell_middle(camera, x, y)));
    }
    free(soiled);
}

static bool has_same_things(const Edition *a, const Edition *b)
{
    return a->plan.point_count == b->plan.point_count &&
           things_count(&a->plan) == things_count(&b->plan);
}

static bool is_same_camera(const Camera *a, const Camera *b)
{
    return a->column == b->column && a->row == b->row && a->cell.x == b->cell.x &&
           a->area.width == b->area.width && a->area.height == b->area.height;
}

/* From far off the road is widened. That picture is kept whole, for as long as it is right. */
static void draw_from_afar(DraftGround *ground, Canvas *canvas, const Camera *camera,
                           const Edition *edition)
{
    Canvas *const kept = &ground->afar;
    const Rect area = camera->area;
    if (ground->afar_serial != edition->serial || !is_same_camera(&ground->afar_camera, camera) ||
        !look_same(kept->look, canvas->look)) {
        canvas_begin(kept, area.width, area.height, canvas->look);
        ground->afar_serial = edition->serial;
        ground->afar_camera = *camera;
        ground->afar_camera.area = canvas_whole(kept);
        track_sketch_draw(kept, &ground->afar_camera, &edition->track);
    }
    canvas_paste(canvas, area.x, area.y, kept);
}

void draft_ground_draw(DraftGround *ground, Canvas *canvas, const Camera *camera,
                       const Document *document)
{
    const Edition *const shown = document_shown(document);
    const Edition *const settled = document->settled;
    const Edition *const base =
        settled->track.station_count > 0 && has_same_things(settled, shown) ? settled : shown;
    if (shown->track.station_count == 0) {
        draw_paper(canvas, camera, shown->plan.info.theme);
    } else if (!shows_true_road(canvas->look, camera)) {
        draw_from_afar(ground, canvas, camera, shown);
    } else {
        if (ground->serial != base->serial)
            backdrop_free(&ground->backdrop);
        ground->serial = base->serial;
        backdrop_draw(&ground->backdrop, canvas, &base->track, camera);
        if (base != shown)
            draw_changes(canvas, camera, base, shown);
    }
}

void draft_ground_free(DraftGround *ground)
{
    backdrop_free(&ground->backdrop);
    canvas_free(&ground->afar);
}
