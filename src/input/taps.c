#include "input/taps.h"

static const double GRID_SPEED = 10; /* m/s; too slow for any vehicle to drift */
enum { FLICK_STEPS = 15 };

/* A first repeat looks like a second press, so a key that comes again when one is due is taken for
 * it. Until the delay is known, one is due at any time. */
static Typed judge_typed(Typed before, uint32_t code, const Cadence *cadence, double now)
{
    if (code != cadence->last_code)
        return TYPED_PRESS;
    const double gap = now - cadence->last_at;
    const double run_gap = before == TYPED_REPEAT ? CADENCE_STALL_MAX : CADENCE_TAP_GAP_MIN;
    if (gap <= greater(run_gap, cadence_next_wait(cadence)))
        return TYPED_REPEAT;
    const double latest = cadence_first_wait(cadence);
    const bool known = cadence->learnt || cadence->delay_fixed;
    const double earliest = known ? 2 * cadence->delay - latest : 0;
    return before == TYPED_PRESS && gap >= earliest && gap <= latest ? TYPED_FIRST_REPEAT
                                                                     : TYPED_PRESS;
}

void taps_key(Tapper *taps, Key key, Action action, const Cadence *cadence, double now)
{
    if (key.stroke == STROKE_TYPED)
        taps->typed = judge_typed(taps->typed, key_place(key), cadence, now);
    const bool pressed =
        key.stroke == STROKE_TYPED ? taps->typed == TYPED_PRESS : key.stroke == STROKE_PRESS;
    if (pressed && action == ACTION_ITEM)
        taps->item.waiting = true;
    else if (pressed && bindings_is_stunt(action))
        (action == ACTION_DRIFT ? &taps->drift : &taps->boost)->waiting = true;
}

void taps_pointer(Tapper *taps, Pointer pointer)
{
    if (pointer.wheel == 0) {
        taps->clicked = taps->clicked || (pointer.pressed && pointer.button == BUTTON_MIDDLE);
        return;
    }
    if (taps->wheel_steps == 0 || pointer.wheel != taps->wheel_way)
        (pointer.wheel < 0 ? &taps->drift : &taps->boost)->waiting = true;
    taps->wheel_way = pointer.wheel;
    taps->wheel_steps = FLICK_STEPS;
}

/* Taps in two steps running would count as one, so the second waits a step. */
static bool take(Tap *tap)
{
    tap->given = tap->waiting && !tap->given;
    tap->waiting = tap->waiting && !tap->given;
    return tap->given;
}

Controls taps_step(Tapper *taps, Controls controls, const Situation *situation)
{
    const bool boosts = situation->drift_side != 0 || situation->speed < GRID_SPEED;
    if (taps->clicked && situation->items)
        taps->item.waiting = true;
    else if (taps->clicked)
        (boosts ? &taps->boost : &taps->drift)->waiting = true;
    taps->clicked = false;
    taps->wheel_steps = greater_int(0, taps->wheel_steps - 1);
    controls.drift = take(&taps->drift);
    controls.boost = take(&taps->boost);
    controls.item = take(&taps->item) && situation->items;
    return controls;
}
