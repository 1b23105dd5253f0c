#include "view/overhead/overhead_view.h"

#include "gfx/dots.h"
#include "view/hud/hud.h"
#include "view/overhead/backdrop.h"
#include "view/overhead/effects.h"
#include "view/overhead/overview.h"
#include "view/overhead/sprite.h"

static const double FIXED_CAR_COLUMNS_MIN = 4;
enum { MAP_COLUMNS_MIN = 60, MAP_ROWS_MIN = 16, ORDER_COLUMNS_MIN = 110, ORDER_ROWS_MIN = 28 };
enum { GATES_SHOWN = 3, TAG_COLUMNS = 8 };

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
    self->follower = (Follower){0};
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

static void draw_gate(Canvas *canvas, const Camera *camera, const Track *track, int index,
                      bool next)
{
    const Station *const station =
        &track->stations[track->gates[index % track->gate_count].station];
    const Ink ink = next ? (Ink){84, GREEN} : INK_DIM;
    const int half = greater_int(1, round_int(DOTS_ACROSS * station->half_width / camera->cell.x));
    for (int i = -half; i <= half; i++) {
        const Vec at =
            vec_along(station->at, vec_right(station->tangent), station->half_width * i / half);
        Vec places[CAMERA_COPIES_MAX];
        for (int copy = camera_project(camera, at, 0, places) - 1; copy >= 0; copy--) {
            const Vec place = places[copy];
            const Cell *const cell = canvas_at(canvas, floor_int(place.x), floor_int(place.y));
            if (i == -half || i == half)
                canvas_put(canvas, floor_int(place.x), floor_int(place.y), next ? 'O' : 'o',
                           (Pen){ink, INK_BLACK, next ? STYLE_REVERSE : STYLE_BOLD});
            else if (next && cell != NULL && cell->glyph != 'O')
                dots_plot(canvas, place, ':', ink, 0);
        }
    }
}

static void draw_racer(Canvas *canvas, const Camera *camera, const RaceView *race_view, int index)
{
    const Racer *const racer = &race_view->race->racers[index];
    const bool own = index == race_view->player;
    const Sprite sprite = {.shape = racer->vehicle->shape,
                           .body = &racer->body,
                           .length = BODY_LENGTH,
                           .livery = palette_livery(race_view->entrants[index]),
                           .badge = (char)(own ? '@' : '0' + racer->place),
                           .own = own,
                           .ghostly = racer->intangible_steps > 0 && !own};
    sprite_draw(canvas, camera, &sprite);
}

static void draw_ghost(Canvas *canvas, const Camera *camera, const Race *race, const Ghost *ghost,
                       const Livery *livery, char badge)
{
    if (ghost->time == 0)
        return;
    const Body body = ghost_body(ghost, race->track->info.world, trial_lap_time(race));
    const Sprite sprite = {.shape = ghost->shape,
                           .body = &body,
                           .length = BODY_LENGTH,
                           .livery = livery,
                           .badge = badge,
                           .ghostly = true};
    sprite_draw(canvas, camera, &sprite);
}

static void draw_ghosts(Canvas *canvas, const Camera *camera, const RaceView *race_view)
{
    static const Livery own = {.bright = {255, WHITE}};
    static const Livery rival = {.bright = {213, MAGENTA}};
    if (race_view->trial == NULL || race_view->trial->hidden ||
        race_view->race->racers[0].finish_time > 0)
        return;
    draw_ghost(canvas, camera, race_view->race, &race_view->trial->best, &own, 'B');
    draw_ghost(canvas, camera, race_view->race, &race_view->trial->rival, &rival, 'G');
}

static void draw_world(View *view, Canvas *canvas, Rect area, const RaceView *race_view)
{
    OverheadView *const self = (OverheadView *)view;
    const Track *const track = race_view->race->track;
    const Camera camera = camera_of(view, track, area, canvas->look);
    backdrop_draw(&self->backdrop, canvas, track, &camera);

    const Rect clip = canvas->clip;
    canvas->clip = camera.area;
    if (canvas->look.detail == DETAIL_FULL)
        effects_draw(&self->effects, canvas, &camera);
    const int next_gate = race_view->race->racers[race_view->player].progress.next_gate;
    for (int i = GATES_SHOWN - 1; i >= 0 && track->info.gate_course; i--)
        draw_gate(canvas, &camera, track, next_gate + i, i == 0);
    draw_ghosts(canvas, &camera, race_view);
    for (int i = 0; i < race_view->race->racer_count; i++)
        if (i != race_view->player)
            draw_racer(canvas, &camera, race_view, i);
    draw_racer(canvas, &camera, race_view, race_view->player);
    canvas->clip = clip;
}

/* On the grid a tag goes outside the lane, where it hides no other car. Returns the racer's row. */
static int tag_racer(const Camera *camera, Canvas *canvas, Rect area, const RaceView *race_view,
                     int index, const char *text)
{
    const Racer *const racer = &race_view->race->racers[index];
    const Track *const track = race_view->race->track;
    Vec places[CAMERA_COPIES_MAX];
    if (camera_project(camera, racer->body.position, 0, places) == 0)
        return area.y + area.height / 2;
    const int y = floor_int(places[0].y);
    const int clearance = round_int(BODY_LENGTH / 2 / camera->cell.y) + 1;
    const Vec middle = track_position(track, (TrackPos){racer->progress.pos.distance, 0});
    const bool upper_lane = torus_delta(track->info.world, middle, racer->body.position).y < -1;
    const bool above = race_view->race->tick < 0 ? upper_lane : index != race_view->player;
    const bool fits = above ? y - clearance >= area.y : y + clearance < area.y + area.height;
    const int width = lesser_int(canvas_text_width(canvas->look, text), TAG_COLUMNS);
    canvas_text(
        canvas, clamp_int(floor_int(places[0].x) - width / 2, area.x, area.x + area.width - width),
        above == fits ? y - clearance : y + clearance, width, text,
        (Pen){palette_livery(race_view->entrants[index])->bright, INK_PANEL, STYLE_REVERSE});
    return y;
}

/* Names other people, and the player on the grid and after a rescue. Returns the player's row. */
static int point_out_people(const Camera *camera, Canvas *canvas, Rect area,
                            const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    const bool affordable = race->tick < 0 || canvas->look.detail == DETAIL_FULL;
    for (int i = 0; i < race->racer_count && race_view->people != NULL && affordable; i++)
        if (i != race_view->player && race_view->people[i])
            (void)tag_racer(camera, canvas, area, race_view, i, race_view->names[i]);
    const bool waiting =
        race->tick < 0 || me->held_steps > 0 ||
        (race_view->trial != NULL && race_in_run_up(race) && body_speed(&me->body) < 1);
    return tag_racer(camera, canvas, area, race_view, race_view->player, waiting ? " YOU " : "");
}

/* The map and the order keep to the left edge, where the terminal can scroll past them cheaply. */
static void draw_map(OverheadView *self, Canvas *canvas, Rect area, const RaceView *race_view)
{
    if (canvas->look.detail != DETAIL_FULL || area.width < MAP_COLUMNS_MIN ||
        area.height < MAP_ROWS_MIN || fits_whole(race_view->race->track, area, canvas->look.aspect))
        return;
    const int used = overview_minimap(&self->minimap, canvas, area, race_view->race,
                                      race_view->entrants, race_view->player);
    if (area.width >= ORDER_COLUMNS_MIN && area.height >= ORDER_ROWS_MIN)
        hud_draw_order(canvas, (Rect){area.x, area.y + used, area.width, area.height - used},
                       race_view);
}

static int draw_guides(View *view, Canvas *canvas, Rect area, const RaceView *race_view)
{
    const Camera camera = camera_of(view, race_view->race->track, area, canvas->look);
    draw_map((OverheadView *)view, canvas, area, race_view);
    return race_view->covered ? area.y : point_out_people(&camera, canvas, area, race_view);
}

static void release(View *view)
{
    backdrop_free(&((OverheadView *)view)->backdrop);
    overview_free(&((OverheadView *)view)->minimap);
}

const ViewKind overhead_view = {
    .size = sizeof(OverheadView),
    .suits = suits,
    .start = start,
    .step = step,
    .camera = camera_of,
    .draw_world = draw_world,
    .draw_guides = draw_guides,
    .release = release,
};
