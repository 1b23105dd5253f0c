#include "modes/golf/golf_aim.h"

#include "base/trig.h"

static const double REPEAT_GAP = 0.13, HOLD_DELAY = 0.2;
static const double FELT_METRES_PER_POWER = 1.56, FULL_PULL = 44; /* metres */
enum { POWER_NOTCH = 2, STRIDE_MAX = 5, REPEATS_PER_STRIDE = 3 };

static int angle_of(Vec way)
{
    return round_int(trig_heading(way)) % 360;
}

Aiming golf_aim_start(const GolfHole *hole, Vec lie)
{
    /* The first power offered covers three quarters of the way, so the player must still judge it.
     */
    const Vec way = vec_sub(hole->cup, lie);
    const int notches = round_int(0.75 * vec_length(way) / FELT_METRES_PER_POWER / POWER_NOTCH);
    return (Aiming){
        .aim = {angle_of(way), clamp_int(notches * POWER_NOTCH, POWER_NOTCH, GOLF_POWER_MAX)}};
}

static void nudge(Aiming *aiming, Action action, double now)
{
    aiming->run =
        action == aiming->last_action && now - aiming->last_at < REPEAT_GAP ? aiming->run + 1 : 0;
    aiming->last_action = action;
    aiming->last_at = now;
    const int stride = lesser_int(1 + aiming->run / REPEATS_PER_STRIDE, STRIDE_MAX);
    GolfAim *const aim = &aiming->aim;
    aim->angle =
        modulo(aim->angle + stride * ((action == ACTION_RIGHT) - (action == ACTION_LEFT)), 360);
    aim->power = clamp_int(
        aim->power + POWER_NOTCH * ((action == ACTION_THROTTLE) - (action == ACTION_BRAKE)),
        POWER_NOTCH, GOLF_POWER_MAX);
}

void golf_aim_key(Aiming *aiming, Action action, double now)
{
    if (!aiming->holding || aiming->held_since == now)
        nudge(aiming, action, now);
}

void golf_aim_stroke(Aiming *aiming, Action action, Stroke stroke, double now)
{
    if (stroke == STROKE_PRESS) {
        aiming->holding = bindings_control(action) != CONTROL_NONE;
        aiming->held_since = now;
    } else if (stroke == STROKE_RELEASE && action == aiming->last_action) {
        aiming->holding = false;
    }
}

void golf_aim_step(Aiming *aiming, double now)
{
    if (aiming->holding && now - aiming->held_since >= HOLD_DELAY)
        nudge(aiming, aiming->last_action, now);
}

bool golf_aim_pointer(Aiming *aiming, Pointer pointer, const Camera *camera)
{
    if (pointer.pressed) {
        aiming->pulling = pointer.button == BUTTON_LEFT;
        aiming->column = pointer.column;
        aiming->row = pointer.row;
    }
    if (!aiming->pulling || pointer.wheel != 0)
        return false;
    const Vec pull = {(aiming->column - pointer.column) * camera->cell.x,
                      (aiming->row - pointer.row) * camera->cell.y};
    const double share = lesser(1, vec_length(pull) / FULL_PULL);
    aiming->pulled = share > 0;
    if (aiming->pulled)
        aiming->aim =
            (GolfAim){angle_of(pull),
                      greater_int(1, round_int(share * (0.4 + 0.6 * share) * GOLF_POWER_MAX))};
    aiming->pulling = !pointer.released;
    return pointer.released && aiming->pulled;
}
