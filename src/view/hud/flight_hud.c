#include "view/hud/flight_hud.h"

#include <stdlib.h>

#include "physics/plane.h"

static const double WARNING_LIFT = 1.1;
enum { THRUST_METER = 5 };

void flight_hud_draw_line(Canvas *canvas, Rect line, const Body *body, Controls controls,
                          const Hint hints[])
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
    bar_draw(&bar, canvas, line);
}

Notice flight_hud_warning(const Body *body, bool wrecked, Tuning tuning, Controls controls,
                          const Prompts *keys)
{
    const Flight *const air = &body->air;
    if (wrecked)
        return (Notice){{"CRASHED"}, INK_BAD, 1};
    if (air->landed && air->speed >= PLANE_TAKE_OFF_SPEED && controls.throttle > CONTROLS_FULL / 5)
        return (Notice){label_format("Tap %s to lift off", keys->climb), INK_GOOD, 1};
    if (air->landed && controls.throttle < CONTROLS_FULL / 2)
        return (Notice){
            label_format("%s adds thrust, then %s takes off", keys->thrust, keys->climb), INK_TEXT,
            1};
    if (air->landed)
        return (Notice){label_format("At%s km/h, tap %s to take off",
                                     label_kmh(PLANE_TAKE_OFF_SPEED).text, keys->climb),
                        INK_TEXT, 1};
    if (plane_lift(air, tuning) < 1)
        return (Notice){label_format("STALL: nose down, and %s for thrust", keys->thrust), INK_BAD,
                        1};
    if (plane_lift(air, tuning) < WARNING_LIFT)
        return (Notice){{"LOW SPEED"}, INK_ACCENT, 1};
    return (Notice){{""}, INK_TEXT, 0};
}
