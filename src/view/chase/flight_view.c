#include "view/chase/flight_view.h"

#include "base/trig.h"
#include "view/chase/flight_scene.h"
#include "view/chase/nearest.h"
#include "view/chase/rings.h"

static const double LABEL_BEYOND = 90; /* metres; a nearer ring is large enough to need no label */

typedef struct {
    View view;
    FlightScene scene;
    int next_gate; /* the player's, at the last step */
} FlightView;

static bool suits(const Track *track)
{
    return track->info.air;
}

static void start(View *view, const Race *race, int player)
{
    FlightView *const self = (FlightView *)view;
    self->next_gate = race->racers[player].progress.next_gate;
    flight_scene_start(&self->scene, &race->racers[player].body);
}

static void step(View *view, const Race *race, const RaceEvents *events, int player)
{
    (void)events;
    FlightView *const self = (FlightView *)view;
    const Racer *const me = &race->racers[player];
    if (me->progress.next_gate == self->next_gate + 1)
        flight_scene_pass_ring(&self->scene, self->next_gate);
    self->next_gate = me->progress.next_gate;
    flight_scene_step(&self->scene, &me->body, race->track->info.world);
}

static void zoom(View *view, int notches_in)
{
    flight_scene_zoom(&((FlightView *)view)->scene, notches_in);
}

static FlightSubject subject_of(const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    return (FlightSubject){race->track,
                           &me->body,
                           me->progress.next_gate,
                           race->laps * race->track->gate_count,
                           race_wreck_age(me->wrecked_steps),
                           me->finish_time == 0 ? race_view->trial : NULL,
                           trial_lap_time(race)};
}

static void draw_world(View *view, Canvas *canvas, Rect area, const RaceView *race_view)
{
    const FlightSubject subject = subject_of(race_view);
    flight_scene_draw(&((FlightView *)view)->scene, canvas, area, &subject);
}

static void draw_label(Canvas *canvas, Rect area, Vec at, int way, double distance)
{
    static const char *const arrows[][2] = {{">", "►"}, {"v", "▼"}, {"<", "◄"}, {"^", "▲"}};
    const Label label =
        label_format("%s %d m", arrows[way][canvas->look.unicode], round_int(distance / 10) * 10);
    const int width = canvas_text_width(canvas->look, label.text);
    const int x = floor_int(clamp(at.x, 0, area.width - width));
    const int y = floor_int(clamp(at.y, 0, area.height - 1));
    canvas_text(canvas, area.x + x, area.y + y, width, label.text,
                (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
}

/* Over the next ring, or at the edge of the area on the side where it is. */
static void point_to_ring(const FlightScene *scene, Canvas *canvas, Rect area,
                          const FlightSubject *subject)
{
    const Track *const track = subject->track;
    const Raster *const raster = &scene->raster;
    if (subject->next_gate == FLIGHT_NO_RINGS || subject->next_gate > subject->last_gate)
        return;
    const Station *const ring = rings_station(track, subject->next_gate);
    const Vec3 seen =
        raster_see(raster, nearest_copy(raster, track->info.world, ring->at, ring->height));
    const double distance = torus_distance(track->info.world, subject->body->position, ring->at);
    Vec place;
    if (raster_project(raster, seen, &place)) {
        const double radius = raster->focal.y * ring->half_width / seen.z;
        if (distance > LABEL_BEYOND)
            draw_label(canvas, area, (Vec){place.x, place.y - radius - 2}, 1, distance);
    } else if (distance > 2 * ring->half_width) {
        /* One that is behind is best turned to, and not looped to. */
        const Vec way = vec_unit((Vec){seen.x, seen.z > 0 ? -seen.y : 0});
        const double reach = 0.5 / greater(fabs(way.x), fabs(way.y));
        const Vec at = {area.width * (0.5 + way.x * reach), area.height * (0.5 + way.y * reach)};
        draw_label(canvas, area, at, round_int(trig_heading(way) / 90) % 4, distance);
    }
}

static int draw_guides(View *view, Canvas *canvas, Rect area, const RaceView *race_view)
{
    const FlightSubject subject = subject_of(race_view);
    point_to_ring(&((FlightView *)view)->scene, canvas, area, &subject);
    return area.y + area.height - 1;
}

static void release(View *view)
{
    flight_scene_free(&((FlightView *)view)->scene);
}

const ViewKind flight_view = {
    .size = sizeof(FlightView),
    .suits = suits,
    .start = start,
    .step = step,
    .zoom = zoom,
    .draw_world = draw_world,
    .draw_guides = draw_guides,
    .release = release,
};
