#include "view/chase/flight_hud.h"

#include <stdlib.h>

#include "base/trig.h"
#include "physics/plane.h"
#include "view/chase/models.h"

static const double WARNING_LIFT = 1.1;
static const double LABEL_BEYOND = 90; /* metres; a nearer ring speaks for itself */
enum { THRUST_METER = 5 };

void flight_hud_draw_line(Canvas *canvas, const Body *body, Controls controls, const Hint hints[])
{
    const Flight *const air = &body->air;
    const int bank = round_int(plane_bank(air));
    const Label lever = label_meter(canvas->look, controls_level(controls.throttle), THRUST_METER);
    Bar bar = {0};
    bar_add(&bar, 99, INK_TEXT, label_kmh(air->speed), " km/h");
    bar_add(&bar, 98, INK_TEXT, label_format("%3d", round_int(air->height)), " m");
    bar_add(&bar, 97, controls.brake > 0 ? INK_BAD : INK_ACCENT,
            controls.brake > 0 ? (Label){"BRAKE"} : lever, "");
    bar_add(&bar, 70, INK_DIM, (Label){""}, " thrust")->joined = true;
    bar_add(&bar, 81, INK_TEXT, label_format("%+3d", round_int(plane_pitch(air))), " pitch");
    bar_add(&bar, 80, INK_TEXT,
            label_format("%3d%c", abs(bank), bank == 0 ? ' ' : (bank < 0 ? 'L' : 'R')), " bank");
    if (hints != NULL)
        bar_add_hints(&bar, hints, 42);
    bar_draw_bottom(&bar, canvas);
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

void flight_hud_draw_pointer(const FlightScene *scene, Canvas *canvas, Rect area,
                             const FlightView *view)
{
    const Track *const track = view->track;
    const Raster *const raster = &scene->raster;
    if (view->next_gate == FLIGHT_NO_RINGS || view->next_gate > view->last_gate)
        return;
    const Station *const ring =
        &track->stations[track->gates[view->next_gate % track->gate_count].station];
    const Vec3 seen =
        raster_see(raster, models_nearest(raster, track->info.world, ring->at, ring->height));
    const double distance = torus_distance(track->info.world, view->body->position, ring->at);
    Vec pixel;
    if (raster_project(raster, seen, &pixel) && raster_shows(raster, pixel, 0)) {
        const double radius = raster->lens.focal.y * ring->half_width / seen.z;
        if (distance > LABEL_BEYOND)
            draw_label(canvas, area, (Vec){pixel.x, (pixel.y - radius) / 2 - 1.5}, 1, distance);
    } else if (distance > 2 * ring->half_width) {
        /* One that is behind is best turned to, and not looped to. */
        const Vec way = vec_unit((Vec){seen.x, seen.z > 0 ? -seen.y : 0});
        const double reach = 0.5 / greater(fabs(way.x), fabs(way.y));
        const Vec at = {area.width * (0.5 + way.x * reach), area.height * (0.5 + way.y * reach)};
        draw_label(canvas, area, at, round_int(trig_heading(way) / 90) % 4, distance);
    }
}

Notice flight_hud_warning(const FlightView *view, Tuning tuning, Controls controls,
                          const Prompts *keys)
{
    const Flight *const air = &view->body->air;
    if (view->wreck_age > 0)
        return (Notice){{"CRASHED"}, INK_BAD, 1};
    if (air->landed && air->speed >= PLANE_TAKE_OFF_SPEED && controls.throttle > CONTROLS_FULL / 5)
        return (Notice){label_format("Tap %s to lift off", keys->climb), INK_GOOD, 1};
    if (air->landed && controls.throttle < CONTROLS_FULL / 2)
        return (Notice){label_format("%s adds thrust", keys->thrust), INK_TEXT, 1};
    if (!air->landed && plane_lift(air, tuning) < 1)
        return (Notice){label_format("STALL: nose down, and %s for thrust", keys->thrust), INK_BAD,
                        1};
    if (!air->landed && plane_lift(air, tuning) < WARNING_LIFT)
        return (Notice){{"LOW SPEED"}, INK_ACCENT, 1};
    return (Notice){{""}, INK_TEXT, 0};
}
