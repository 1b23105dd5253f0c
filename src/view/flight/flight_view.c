#include "view/flight/flight_view.h"

#include "view/chase/copies.h"
#include "view/chase/signpost.h"
#include "view/flight/flight_scene.h"
#include "view/flight/rings.h"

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

static Sightlines draw_guides(View *view, Canvas *canvas, Rect area, const RaceView *race_view)
{
    const FlightSubject subject = subject_of(race_view);
    const Raster *const raster = &((FlightView *)view)->scene.raster;
    const Torus world = subject.track->info.world;
    if (subject.next_gate <= subject.last_gate) {
        const Station *const ring = track_gate_station(subject.track, subject.next_gate);
        signpost_draw(raster, canvas, "", copies_nearest(raster, world, ring->at, ring->height),
                      ring->half_width, torus_distance(world, subject.body->position, ring->at));
    }
    return (Sightlines){.player_row = area.y + area.height - 1};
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
