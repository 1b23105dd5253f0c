#include "view/chase/chase_view.h"

#include "view/chase/copies.h"
#include "view/chase/gantries.h"
#include "view/chase/item_models.h"
#include "view/chase/markers.h"
#include "view/chase/roadway.h"
#include "view/chase/sky.h"
#include "view/chase/trackside.h"
#include "view/chase/troupe.h"
#include "view/hud/hud.h"

enum { STEPS_MAX = 12 }; /* that the camera catches up by, when a slow link has skipped some */
enum { CHEER_STEPS = 3 * SPORT_STEPS_PER_SECOND, CHEER_BURST_STEPS = 45 };

typedef struct {
    View view;
    Troupe troupe;
    Trackside trackside;
    int tick;        /* the race's, at the last step */
    bool intangible; /* the player was, at the last step */
    int cheering_steps;
    Landscape landscape;
    Roadway roadway;
    Minimap minimap;
    Raster raster; /* as last drawn */
} ChaseView;

static bool suits(const Track *track)
{
    return !track->info.air;
}

static Cast cast_of(const Race *race, int player)
{
    Cast cast = {.count = race->racer_count, .followed = player, .world = race->track->info.world};
    for (int i = 0; i < race->racer_count; i++) {
        const Racer *const racer = &race->racers[i];
        cast.gone[i] = race_has_left(race, racer);
        cast.distances[i] = racer->progress.distance;
        cast.figures[i] = (Figure){.shape = racer->vehicle->shape,
                                   .body = &racer->body,
                                   .surface = racer->surface,
                                   .braking = racer->controls.brake > 0,
                                   .ghostly = race_ghostly(racer) && i != player,
                                   .badge = (char)(i == player ? 0 : '0' + racer->place)};
    }
    return cast;
}

static void step(View *view, const Race *race, const RaceEvents *events, int player)
{
    ChaseView *const self = (ChaseView *)view;
    const Racer *const me = &race->racers[player];
    Cast cast = cast_of(race, player);
    for (const RaceEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_SKID)
            cast.figures[event->racer].skidding = true;
        else if (event->kind == EVENT_HIT)
            troupe_hit(&self->troupe, &cast, event->racer, event->strength);
        else if (event->kind == EVENT_FINISH && event->racer == player)
            self->cheering_steps = CHEER_STEPS;
    }
    if (self->cheering_steps > 0 && self->cheering_steps-- % CHEER_BURST_STEPS == 0)
        wake_confetti(&self->troupe.spray, &me->body);
    troupe_step(&self->troupe, &cast,
                (Quarry){.track = race->track,
                         .rescued = me->intangible_steps > 0 && !self->intangible,
                         .steps = clamp_int(race->tick - self->tick, 1, STEPS_MAX)});
    trackside_step(&self->trackside, &self->troupe.camera, race->track, me->progress.distance);
    self->tick = race->tick;
    self->intangible = me->intangible_steps > 0;
}

static void start(View *view, const Race *race, int player)
{
    ChaseView *const self = (ChaseView *)view;
    self->troupe = (Troupe){0};
    self->trackside = (Trackside){0};
    self->tick = race->tick;
    self->cheering_steps = 0;
    step(view, race, &(RaceEvents){.count = 0}, player);
}

static Camera camera(const View *view, const Track *track, Rect area, Look look)
{
    (void)track;
    return chase_camera_for_mouse(&((const ChaseView *)view)->troupe.camera, area, look);
}

static void draw_ghosts(Raster *raster, const RaceView *race_view)
{
    static const double NEAREST = 9; /* metres; any nearer, a ghost would veil the whole road */
    const Torus world = race_view->race->track->info.world;
    for (int i = 0; i < RACE_VIEW_GHOSTS; i++) {
        ShownGhost ghost;
        if (!race_view_ghost(race_view, i, &ghost))
            continue;
        const Figure figure = {ghost.shape, &ghost.body, ghost.livery, .ghostly = true,
                               .badge = ghost.badge};
        Vec3 copies[COPIES_MAX];
        const int count =
            copies_in_view(raster, world, vec3_of(ghost.body.position, ghost.body.elevation.height),
                           BODY_LENGTH, LANDSCAPE_SIGHT, copies);
        for (int copy = 0; copy < count; copy++)
            if (raster_see(raster, copies[copy]).z > NEAREST)
                figure_draw(raster, &figure, &(Stance){0}, vec3_flat(copies[copy]), true);
    }
}

static void draw_world(View *view, Canvas *canvas, Rect area, const RaceView *race_view)
{
    ChaseView *const self = (ChaseView *)view;
    const Race *const race = race_view->race;
    const Track *const track = race->track;
    const ChaseCamera *const chase = &self->troupe.camera;
    const Viewing viewing = race_view->viewing;
    const bool broadcast = viewing.viewpoint == VIEWPOINT_TRACKSIDE;
    Raster *const raster = &self->raster;
    Cast cast = cast_of(race, race_view->player);
    const Route route = {track, chase->subject, cast.distances[cast.followed]};
    cast.route = &route;
    for (int i = 0; i < cast.count; i++)
        cast.figures[i].livery = race_view_livery(race_view, i);

    landscape_mix(&self->landscape, track->info.theme, canvas->look);
    raster_begin(raster, area, canvas->look,
                 broadcast ? trackside_lens(&self->trackside, chase, area, canvas->look)
                           : chase_camera_lens(chase, area, canvas->look, viewing.calm),
                 self->landscape.haze);
    /* Without colour the sky is only a horizon, which lettered land makes by itself. */
    if (canvas->look.depth != DEPTH_NONE || track->info.gate_course)
        sky_draw(raster, track->info.theme);
    roadway_draw(&self->roadway, raster, &self->landscape, &route);
    if (track->info.gate_course)
        markers_draw_gates(raster, track, &race->racers[race_view->player]);
    gantries_draw(raster, &route, race, &race->racers[race_view->player]);
    troupe_draw(&self->troupe, raster, &cast, !broadcast, viewing.calm);
    item_models_draw(raster, &route, race_view);
    draw_ghosts(raster, race_view);
    raster_end(raster, canvas);
}

static Sightlines draw_guides(View *view, Canvas *canvas, Rect area, const RaceView *race_view)
{
    ChaseView *const self = (ChaseView *)view;
    /* A prompt goes just over the horizon. */
    Sightlines sight = {area.y + area.height - 1, area.y + area.height / 4 - 1, false};
    if (race_view->viewing.viewpoint == VIEWPOINT_CHASE) {
        sight.has_meter = hud_draw_map(&self->minimap, canvas, area, race_view);
        markers_draw_guides(&self->raster, canvas, race_view);
    }
    return sight;
}

static void release(View *view)
{
    ChaseView *const self = (ChaseView *)view;
    roadway_free(&self->roadway);
    track_map_free(&self->minimap);
    raster_free(&self->raster);
}

const ViewKind chase_view = {
    .size = sizeof(ChaseView),
    .viewpoints = 1U << VIEWPOINT_CHASE | 1U << VIEWPOINT_TRACKSIDE,
    .suits = suits,
    .start = start,
    .step = step,
    .camera = camera,
    .draw_world = draw_world,
    .draw_guides = draw_guides,
    .release = release,
};
