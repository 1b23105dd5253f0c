#include "input/timers.h"

#include "base/scalar.h"

static const double STEER_TAP = 0.08;    /* full strength for a first press */
static const double FAST_TAP_GAP = 0.16; /* taps nearer than this mean a hold */
static const double TAIL = 0.25; /* steering strength while a key may or may not still be down */
static const double TAP_TURN_MAX = 17; /* the most degrees that one press turns, until it repeats */
static const double ROAD_TURN_FULL = 10; /* degrees to the road that ask for full steering */
static const double ROAD_TAIL_MIN = 0.08;
static const double SILENCED_STEER = 1.2; /* seconds for which a silenced key may still be down */
/* One that the brake silenced then lies dormant, and wakes only if the road turns this far its way
 * this soon. Without this, a key held through the brake and into the next bend would do nothing
 * there. */
static const double DORMANT_TURN = 4, DORMANT_TIME = 3;
/* With no road, a press steers a drift this hard for this long. */
static const double OPEN_ARC = 0.6, OPEN_ARC_TIME = 0.3;
static const double BEND_AGAINST = 10; /* degrees */
static const double BRAKE_TAP = 0.2,
                    ROAD_BRAKE_TAP = 0.1; /* on a road it lasts as long as needed */
static const double GRIP_SPARE =
    2.5; /* m/s under the limit, since the throttle comes straight back */
static const double SILENCED_BRAKE = 0.5;
static const double THROTTLE_GRACE = 0.1; /* a late repeat must never make the engine stutter */
static const double STOPPED_SPEED = 0.01;

Timers timers_start(void)
{
    return (Timers){.cadence = cadence_start()};
}

void timers_release(Timers *timers)
{
    *timers = (Timers){.cadence = timers->cadence};
}

/* Only the key pressed last repeats: one that may still be down now goes silent. */
static void silence(Timers *timers, Control control, Control by, double now)
{
    Hold *const hold = &timers->holds[control];
    hold->dormant = hold->dormant || (by == CONTROL_BRAKE && now < hold->maybe_until);
    if (now >= hold->maybe_until || hold->silenced)
        return;
    hold->silenced = true;
    if (control == CONTROL_THROTTLE)
        timers->latched = true;
    else if (control == CONTROL_BRAKE)
        hold->maybe_until = now + SILENCED_BRAKE;
    else
        hold->maybe_until = now + SILENCED_STEER;
    if (control == CONTROL_BRAKE && hold->repeating)
        hold->sure_until = hold->maybe_until;
}

static void refresh(Timers *timers, Control control, bool repeat, double now)
{
    Hold *const hold = &timers->holds[control];
    const double next_wait = cadence_next_wait(&timers->cadence);
    const double first_wait = cadence_first_wait(&timers->cadence);
    const double gap = now - hold->pressed_at;
    const bool live = now < hold->maybe_until && !hold->silenced;
    double sure = control == CONTROL_BRAKE ? ROAD_BRAKE_TAP : STEER_TAP;
    if (repeat)
        sure = next_wait;
    else if (live && gap < FAST_TAP_GAP)
        sure = FAST_TAP_GAP;
    else if (live && fabs(gap - timers->cadence.delay) < first_wait - timers->cadence.delay)
        sure = greater(STEER_TAP, next_wait);
    /* Until the keyboard is known, what looks like a repeat may be a fresh press. */
    const bool running = repeat && (timers->cadence.learnt || hold->repeating);
    const double maybe = running ? next_wait + timers->cadence.interval : first_wait;
    *hold = (Hold){.pressed_at = now,
                   .sure_until = now + sure,
                   .maybe_until = now + maybe + (control == CONTROL_THROTTLE ? THROTTLE_GRACE : 0),
                   .repeating = repeat,
                   .fresh = !repeat,
                   .lane = repeat ? (Lane){0} : hold->lane};
}

void timers_key(Timers *timers, uint32_t code, Action action, double now)
{
    const bool repeat = cadence_key(&timers->cadence, code, now);
    const Control control = bindings_control(action);
    for (int other = 0; other < CONTROL_COUNT; other++)
        if (other != (int)control)
            silence(timers, (Control)other, control, now);

    if (action == ACTION_COAST || action == ACTION_THROTTLE) {
        timers->latched = false;
        timers->holds[action == ACTION_COAST ? CONTROL_THROTTLE : CONTROL_BRAKE] = (Hold){0};
    } else if (control == CONTROL_LEFT || control == CONTROL_RIGHT) {
        timers->holds[control == CONTROL_LEFT ? CONTROL_RIGHT : CONTROL_LEFT] = (Hold){0};
    }
    timers->drift_tapped = timers->drift_tapped || action == ACTION_DRIFT;
    if (control != CONTROL_NONE)
        refresh(timers, control, repeat, now);
}

/* With no road to go by, a key that may be down steers weakly, and spreads what is left of a
 * tap's turn over the wait for its first repeat. */
static double open_tail(const Hold *hold, const Situation *situation, double now)
{
    if (hold->repeating && !hold->silenced)
        return 1;
    if (situation->turn_rate <= 0)
        return TAIL;
    const double wait = greater(hold->maybe_until - now, 0.05);
    return clamp((TAP_TURN_MAX - hold->turned) / (situation->turn_rate * wait), 0, TAIL);
}

/* A silenced key is taken to be down for as long as the road, or a drift, goes on turning its way.
 */
static void follow_bend(Hold *hold, int side, const Situation *situation, double now)
{
    const bool turning = situation->on_course && (situation->drift_side == side ||
                                                  side * situation->road_turn > DORMANT_TURN);
    const double wakes_until = hold->maybe_until + (hold->dormant ? DORMANT_TIME : 0);
    if (hold->silenced && turning && now < wakes_until)
        hold->maybe_until = greater(hold->maybe_until, now + SILENCED_STEER / 2);
}

static bool may_steer(const Hold *hold, const Situation *situation, double now)
{
    return now < hold->maybe_until ||
           (situation->across.known && lane_is_changing(&hold->lane, situation, now));
}

/* The steering of a key that may or may not still be down. */
static double steer_tail(const Hold *hold, int side, const Situation *situation, double now)
{
    if (situation->across.known)
        return lane_steer(&hold->lane, side, situation, now);
    if (situation->drift_side != 0)
        return !hold->silenced && now < hold->pressed_at + OPEN_ARC_TIME ? OPEN_ARC : 0;
    if (situation->on_course)
        return clamp(side * situation->road_turn / ROAD_TURN_FULL, ROAD_TAIL_MIN, 1);
    return open_tail(hold, situation, now);
}

static double steer_strength(Timers *timers, int side, const Situation *situation, double now,
                             double elapsed)
{
    Hold *const hold = &timers->holds[side < 0 ? CONTROL_LEFT : CONTROL_RIGHT];
    follow_bend(hold, side, situation, now);
    if (hold->fresh && situation->across.known)
        lane_change(&hold->lane, side, situation, now);
    hold->fresh = false;
    if (!may_steer(hold, situation, now))
        return 0;
    /* The key chooses the drift's side, however weakly it was steering, unless the road is against
     * it. */
    const bool throws = timers->drift_tapped && side != situation->drift_side &&
                        side * situation->across.bend > -BEND_AGAINST;
    const double strength =
        now < hold->sure_until || throws ? 1 : steer_tail(hold, side, situation, now);
    hold->turned += strength * situation->turn_rate * elapsed;
    return strength;
}

/* A brake key that may or may not still be down is let go for good once the car is slow enough for
 * the road. */
static bool braking(Hold *hold, const Situation *situation, bool drifts, double now)
{
    if (now < hold->sure_until)
        return true;
    const double overspeed =
        drifts ? situation->drift_overspeed : situation->overspeed + GRIP_SPARE;
    const bool needed = situation->on_course
                            ? overspeed > 0
                            : hold->repeating || now < hold->pressed_at + BRAKE_TAP;
    hold->eased = hold->eased || !needed;
    return now < hold->maybe_until && !hold->eased;
}

Levels timers_step(Timers *timers, const Situation *situation, double now)
{
    const double elapsed = clamp(now - timers->last_step_at, 0, 0.05);
    timers->last_step_at = now;
    Hold *const holds = timers->holds;
    timers->drifts = timers->drifts || situation->drift_side != 0;
    const bool brake = braking(&holds[CONTROL_BRAKE], situation, timers->drifts, now);
    /* The brake only suspends the throttle, since the finger is still on it, unless it stops. */
    if (brake && situation->speed < STOPPED_SPEED && holds[CONTROL_BRAKE].repeating) {
        timers->latched = false;
        holds[CONTROL_THROTTLE] = (Hold){0};
    }
    const double steer = steer_strength(timers, 1, situation, now, elapsed) -
                         steer_strength(timers, -1, situation, now, elapsed);
    timers->drift_tapped = false;
    return (Levels){
        .throttle = !brake && (timers->latched || now < holds[CONTROL_THROTTLE].maybe_until),
        .brake = brake,
        .steer = steer,
    };
}
