#include "view/overhead/overhead_view.h"

#include "base/trig.h"
#include "race/knockout.h"
#include "track/ground.h"
#include "view/hud/hud.h"
#include "view/overhead/backdrop.h"
#include "view/overhead/bodywork.h"
#include "view/overhead/checkpoints.h"
#include "view/overhead/effects.h"
#include "view/overhead/item_sprites.h"
#include "view/overhead/pointers.h"
#include "view/overhead/rails.h"
#include "view/overhead/sprite.h"

static const double FIXED_CAR_COLUMNS_MIN = 4, OUTLINE_COLUMNS = 4.3;
static const double ENLARGEMENT_MAX = 1.12;
static const double FALLEN_SIZE = 0.3; /* that a vehicle shrinks to as it drops into a gap */
enum { NO_MAP = 70 }; /* a tolerance; the ground that scrolls under the map makes it dear */
enum { TAG_COLUMNS = 8, SPRITES_MAX = RACE_VIEW_GHOSTS + VANS_MAX + RACE_RACERS_MAX };

typedef struct {
    View view;
    Follower follower;
    Effects effects;
    Backdrop backdrop;
    Minimap minimap;
} OverheadView;

static bool suits(const Track *track)
{
    return !track->info.air;
}

static void start(View *view, const Race *race, int player)
{
    OverheadView *const self = (OverheadView *)view;
    const Vehicle *const vehicle = race->racers[player].vehicle;
    self->follower = (Follower){.speed_max = race_has_drift(race) ? vehicle->drifting.boosted_speed
                                                                  : vehicle->handling.top_speed};
    effects_start(&self->effects);
    camera_step_follower(&self->follower, &race->racers[player].body, race->track->info.world);
}

static void step(View *view, const Race *race, const RaceEvents *events, int player)
{
    OverheadView *const self = (OverheadView *)view;
    camera_step_follower(&self->follower, &race->racers[player].body, race->track->info.world);
    effects_step(&self->effects, race, events, player);
}

static bool fits_whole(const Track *track, Rect area, double aspect)
{
    return track->info.fixed_camera &&
           BODY_LENGTH / camera_fit_world(area, aspect, track->info.world).cell.x >=
               FIXED_CAR_COLUMNS_MIN;
}

static Camera camera_of(const View *view, const Track *track, Rect area, Look look)
{
    return fits_whole(track, area, look.aspect)
               ? camera_fit_world(area, look.aspect, track->info.world)
               : camera_follow(&((const OverheadView *)view)->follower, area, look,
                               track->info.world);
}

static bool is_own(const RaceView *race_view, int index)
{
    return index == race_view->player ||
           (race_view->sharer != NULL && index == race_view->sharer->player);
}

static bool is_shown(const RaceView *race_view, int index)
{
    return is_own(race_view, index) ||
           !race_has_left(race_view->race, &race_view->race->racers[index]);
}

static Sprite racer_sprite(const Effects *effects, const RaceView *race_view, int index)
{
    const Racer *const racer = &race_view->race->racers[index];
    const bool own = is_own(race_view, index);
    return (Sprite){
        .shape = racer->vehicle->shape,
        .body = &racer->body,
        .length = BODY_LENGTH * lerp(1, FALLEN_SIZE, race_wreck_age(racer->wrecked_steps)),
        .livery = race_view_livery(race_view, index),
        .ground = palette_ground(palette_of(race_view->race->track->info.theme), racer->surface),
        .badge = (char)(own ? '@' : '0' + racer->place),
        .own = own,
        .ghostly = race_ghostly(racer) && !own,
        .crowded = (own ? pointers_crowded : pointers_jostled)(race_view->race, index),
        .braking = racer->controls.brake > 0,
        .boost = effects->boosts[index]};
}

/* Fills in a sprite for each ghost that is on the track, and returns how many. */
static int ghost_sprites(const RaceView *race_view, ShownGhost ghosts[RACE_VIEW_GHOSTS],
                         Sprite sprites[])
{
    const Track *const track = race_view->race->track;
    int count = 0;
    for (int i = 0; i < RACE_VIEW_GHOSTS; i++) {
        if (!race_view_ghost(race_view, i, &ghosts[i]))
            continue;
        const Surface surface = ground_at(track, ghosts[i].body.position).surface;
        sprites[count++] =
            (Sprite){.shape = ghosts[i].shape,
                     .body = &ghosts[i].body,
                     .length = BODY_LENGTH,
                     .livery = ghosts[i].livery,
                     .ground = palette_ground(palette_of(track->info.theme), surface),
                     .badge = ghosts[i].badge,
                     .ghostly = true};
    }
    return count;
}

/* Where the camera sees far, vehicles are a little larger than life, to keep their outlines. A
 * coarse picture would crumble a smaller rival. */
static double scale_of(const Sprite *sprite, const Camera *camera, Look look)
{
    const double columns = BODY_LENGTH / camera->cell.x;
    const double scale = camera->follows ? clamp(OUTLINE_COLUMNS / columns, 1, ENLARGEMENT_MAX) : 1;
    return sprite->own || look_is_coarse(look)
               ? scale
               : scale * bodywork_rival_scale(sprite->shape, columns);
}

/* Each lies over those before it. */
typedef enum { LAYER_UNDER_BRIDGE, LAYER_GROUND, LAYER_AIR, LAYER_COUNT } Layer;

static Layer layer_of(const Track *track, const Sprite *sprite)
{
    if (sprite->sheltered || rails_reach_over(track, sprite->body))
        return LAYER_UNDER_BRIDGE;
    return sprite->body->elevation.airborne ? LAYER_AIR : LAYER_GROUND;
}

static void draw_layers(const Backdrop *backdrop, Canvas *canvas, const Track *track,
                        const Sprite sprites[], int count)
{
    Layer layers[SPRITES_MAX];
    for (int i = 0; i < count; i++)
        layers[i] = layer_of(track, &sprites[i]);
    Sprite stacked[SPRITES_MAX];
    int used = 0;
    int below = 0;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        for (int i = 0; i < count; i++)
            if (layers[i] == layer) {
                stacked[used++] = sprites[i];
                below += layer == LAYER_UNDER_BRIDGE;
            }
    if (below > 0)
        sprite_draw(canvas, &backdrop->camera, stacked, below);
    for (int i = 0; i < below; i++)
        rails_draw_over(canvas, backdrop, track, stacked[i].body);
    sprite_draw(canvas, &backdrop->camera, stacked + below, used - below);
}

static void draw_vehicles(const OverheadView *self, Canvas *canvas, const Camera *camera,
                          const RaceView *race_view)
{
    const Effects *const effects = &self->effects;
    ShownGhost ghosts[RACE_VIEW_GHOSTS];
    Sprite sprites[SPRITES_MAX];
    int count = ghost_sprites(race_view, ghosts, sprites);
    const Race *const race = race_view->race;
    Van vans[VANS_MAX];
    count += checkpoints_van_sprites(camera, race, &race->racers[race_view->player], vans,
                                     sprites + count);
    for (int i = 0; i < race->racer_count; i++)
        if (!is_own(race_view, i) && is_shown(race_view, i))
            sprites[count++] = racer_sprite(effects, race_view, i);
    if (race_view->sharer != NULL)
        sprites[count++] = racer_sprite(effects, race_view, race_view->sharer->player);
    sprites[count++] = racer_sprite(effects, race_view, race_view->player);
    for (Sprite *sprite = sprites; sprite < sprites + count; sprite++) {
        sprite->sheltered = ground_under_deck(race_view->race->track, sprite->body->position,
                                              sprite->body->elevation.height);
        sprite->length *= scale_of(sprite, camera, canvas->look);
    }
    draw_layers(&self->backdrop, canvas, race_view->race->track, sprites, count);
}

static void draw_world(View *view, Canvas *canvas, Rect area, const RaceView *race_view)
{
    OverheadView *const self = (OverheadView *)view;
    const Track *const track = race_view->race->track;
    const Racer *const me = &race_view->race->racers[race_view->player];
    const Camera camera = camera_of(view, track, area, canvas->look);
    if (camera.area.width <= 0 || camera.area.height <= 0)
        return;
    backdrop_draw(&self->backdrop, canvas, track, &camera);

    const Rect clip = canvas->clip;
    canvas->clip = camera.area;
    const RaceView *const sharer = race_view->sharer;
    const Racer *const other = sharer != NULL ? &race_view->race->racers[sharer->player] : NULL;
    if (track->info.gate_course)
        pointers_draw_gates(canvas, &camera, track, me->progress.next_gate,
                            other != NULL ? other->progress.next_gate : me->progress.next_gate);
    checkpoints_draw(canvas, &camera, race_view->race, me, other != NULL ? other : me);
    effects_draw_under(&self->effects, canvas, &camera, race_view->viewing.calm,
                       !race_view->paired);
    if (other != NULL)
        pointers_draw_road_return(canvas, &camera, track, other,
                                  race_view_livery(sharer, sharer->player)->bright);
    pointers_draw_road_return(canvas, &camera, track, me,
                              race_view_livery(race_view, race_view->player)->bright);
    item_sprites_draw_under(canvas, &camera, race_view);
    draw_vehicles(self, canvas, &camera, race_view);
    item_sprites_draw_over(canvas, &camera, race_view);
    effects_draw_over(&self->effects, canvas, &camera);
    canvas->clip = clip;
}

static bool hides_a_racer(const Camera *camera, const RaceView *race_view, int tagged, Rect tag)
{
    for (int i = 0; i < race_view->race->racer_count; i++) {
        const Body *const body = &race_view->race->racers[i].body;
        Vec place;
        if (i == tagged || !is_shown(race_view, i) || !camera_find(camera, body->position, &place))
            continue;
        const Vec way = trig_direction(body->heading);
        const Vec size =
            camera_in_cells(camera, (Vec){fabs(way.x) * BODY_LENGTH + fabs(way.y) * BODY_WIDTH,
                                          fabs(way.y) * BODY_LENGTH + fabs(way.x) * BODY_WIDTH});
        if (fabs(2 * (place.x - tag.x) - tag.width) < size.x + tag.width &&
            fabs(2 * (place.y - tag.y) - tag.height) < size.y + tag.height)
            return true;
    }
    return false;
}

/* A tag goes on the side where it hides no other car, which on the grid is outside the lane.
 * Returns the racer's row. */
static int tag_racer(const Camera *camera, Canvas *canvas, Rect area, const RaceView *race_view,
                     int index, const char *text)
{
    const Racer *const racer = &race_view->race->racers[index];
    const Track *const track = race_view->race->track;
    Vec place;
    if (!camera_find(camera, racer->body.position, &place))
        return area.y + area.height / 2;
    const int y = floor_int(place.y);
    const int clearance = round_int(BODY_LENGTH / 2 / camera->cell.y) + 1;
    const Vec middle = track_position(track, (TrackPos){racer->progress.pos.distance, 0});
    const bool upper_lane = torus_delta(track->info.world, middle, racer->body.position).y < -1;
    const bool above = race_view->race->tick < 0 ? upper_lane : index != race_view->player;
    const bool fits = above ? y - clearance >= area.y : y + clearance < area.y + area.height;
    const int width = lesser_int(canvas_text_width(canvas->look, text), TAG_COLUMNS);
    const int x = clamp_int(floor_int(place.x) - width / 2, area.x, area.x + area.width - width);
    const int way = above == fits ? -1 : 1;
    const int rows[] = {y + way * clearance, y - way * clearance, y + way * (clearance + 1),
                        y - way * (clearance + 1)};
    int row = rows[0];
    for (int i = 0; i < COUNT_OF(rows) && width > 0; i++) {
        if (canvas_rect_holds(area, x, rows[i]) &&
            !hides_a_racer(camera, race_view, index, (Rect){x, rows[i], width, 1})) {
            row = rows[i];
            break;
        }
    }
    canvas_text(canvas, x, row, width, text,
                (Pen){race_view_livery(race_view, index)->bright, INK_PANEL, STYLE_REVERSE});
    return y;
}

/* Above it, since the player's own tag goes below. */
static void tag_ghost(const Camera *camera, Canvas *canvas, const RaceView *race_view)
{
    ShownGhost ghost;
    Vec place;
    if (!race_view_ghost(race_view, 0, &ghost) || ghost.tag == NULL ||
        !camera_find(camera, ghost.body.position, &place))
        return;
    const Rect area = camera->area;
    const int width = canvas_text_width(canvas->look, ghost.tag);
    const int y = floor_int(place.y) - round_int(BODY_LENGTH / 2 / camera->cell.y) - 1;
    canvas_text(
        canvas, clamp_int(floor_int(place.x) - width / 2, area.x, area.x + area.width - width),
        greater_int(y, area.y), width, ghost.tag, (Pen){ghost.livery->bright, INK_PANEL, 0});
}

/* Names other people, and the player on the grid and after a rescue. Returns the player's row. */
static int point_out_people(const Camera *camera, Canvas *canvas, Rect area,
                            const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    const bool shared = race_view->sharer != NULL;
    const bool affordable = race->tick < 0 || shared || !look_is_coarse(canvas->look);
    for (int i = 0; i < race->racer_count && race_view->people != NULL && affordable; i++)
        if (i != race_view->player && race_view->people[i] && is_shown(race_view, i))
            (void)tag_racer(camera, canvas, area, race_view, i, race_view->names[i]);
    for (int i = 0; i < race->racer_count && race->tick > 0 && affordable; i++)
        if (!is_own(race_view, i) && knockout_threatens(race, &race->racers[i]))
            (void)tag_racer(camera, canvas, area, race_view, i, "LAST");
    if (affordable)
        tag_ghost(camera, canvas, race_view);
    const bool waiting =
        race->tick < 0 || me->held_steps > 0 ||
        (race_view->trial != NULL && race_in_run_up(race) && body_speed(&me->body) < 1);
    if (!waiting && affordable && !shared) {
        const Rect clip = canvas->clip;
        canvas->clip = camera->area;
        pointers_draw_own(canvas, camera, race, race_view->player,
                          race_view_livery(race_view, race_view->player));
        canvas->clip = clip;
    }
    return tag_racer(camera, canvas, area, race_view, race_view->player,
                     waiting && !shared ? " YOU " : "");
}

/* Above the player, or below if the road is about to lead up the picture. At the picture's edge it
 * takes the side that has room. */
static int prompt_row(const Camera *camera, const RaceView *race_view, int player_row)
{
    static const double AHEAD = 45, CLIMB = 6; /* metres */
    const Track *const track = race_view->race->track;
    const double distance = race_view->race->racers[race_view->player].progress.pos.distance;
    const Vec way = torus_delta(track->info.world, track_position(track, (TrackPos){distance, 0}),
                                track_position(track, (TrackPos){distance + AHEAD, 0}));
    const int clearance = round_int(2 * BODY_LENGTH / camera->cell.y) + 2;
    const Rect area = camera->area;
    const bool below = way.y < -CLIMB ? area.y + area.height - player_row > clearance / 2 + 3
                                      : player_row - area.y <= clearance / 2 + 3;
    return greater_int(1, player_row + (below ? clearance : -clearance));
}

static Sightlines draw_guides(View *view, Canvas *canvas, Rect area, const RaceView *race_view)
{
    const Camera camera = camera_of(view, race_view->race->track, area, canvas->look);
    OverheadView *const self = (OverheadView *)view;
    Sightlines sight = {.player_row = area.y};
    if (self->backdrop.coarsest < NO_MAP && camera.follows)
        sight.has_meter = hud_draw_map(&self->minimap, canvas, area, race_view);
    if (race_view->covered)
        return sight;
    sight.player_row = point_out_people(&camera, canvas, area, race_view);
    /* A slow link cannot afford a prompt that moves with the car. */
    if (race_view->coached && !look_is_coarse(canvas->look))
        sight.prompt_row = prompt_row(&camera, race_view, sight.player_row);
    return sight;
}

static void release(View *view)
{
    backdrop_free(&((OverheadView *)view)->backdrop);
    track_map_free(&((OverheadView *)view)->minimap);
}

const ViewKind overhead_view = {
    .size = sizeof(OverheadView),
    .viewpoints = 1U << VIEWPOINT_OVERHEAD,
    .suits = suits,
    .start = start,
    .step = step,
    .camera = camera_of,
    .draw_world = draw_world,
    .draw_guides = draw_guides,
    .release = release,
};
