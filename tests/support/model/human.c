#include "support/model/human.h"

#include "bot/aim.h"
#include "bot/traffic.h"
#include "physics/motion.h"

/* These were set once, on a keyboard with true releases. */
static const double NERVE = 0.97, COMMITMENT = 0.8;
static const double PRESS_TURN = 7,
                    RELEASE_TURN = 0; /* degrees to the aim, in the key's direction */
static const double BRAKE_ON = 2.5, BRAKE_OFF = -1.5; /* m/s over the speed wanted */
static const double BRAKE_LOOK_TIME = 0.15;
static const double ANGLE_NOISE = 1.2, SPEED_NOISE = 0.25, NOISE_MEMORY = 0.93;
static const double LOST_TURN = 70, TURNING_SPEED = 10, STUCK_SPEED = 6;
static const double JAB_TURN = 30, JAB_SPEED = 22;
enum { JAB_STEPS = 30 };
enum { FINGER_STEPS_MIN = 5, FINGER_STEPS_SPREAD = 3, PATIENCE_STEPS = 90, READY_TICK = -100 };

Human human_start(bool one_finger, uint64_t seed)
{
    return (Human){.one_finger = one_finger, .rng = {seed}};
}

static void move_finger(Human *human, Action key, bool down)
{
    if (human->down[key] == down || human->step < human->free_at[key])
        return;
    human->down[key] = down;
    human->free_at[key] =
        human->step + FINGER_STEPS_MIN + rng_below(&human->rng, FINGER_STEPS_SPREAD);
}

static Body anticipate(const Human *human, const Race *seen, const Racer *me)
{
    const Conditions conditions = {.friction = me->vehicle->default_friction[TUNING_SPORT],
                                   .world = seen->track->info.world,
                                   .surface = me->surface};
    Body body = me->body;
    for (int i = greater_int(0, greater_int(-seen->tick, me->held_steps)); i < HUMAN_REACTION_STEPS;
         i++)
        motion_step(me->vehicle, &body, human->pressed[(human->step + i) % HUMAN_REACTION_STEPS],
                    &conditions);
    return body;
}

/* A key that has been down a while with things only getting worse is let go and pressed again. */
static bool jabs(Human *human, Action key, bool failing)
{
    human->failing_steps[key] = human->down[key] && failing ? human->failing_steps[key] + 1 : 0;
    return human->failing_steps[key] > JAB_STEPS;
}

static void steer(Human *human, double turn)
{
    static const Action keys[] = {ACTION_LEFT, ACTION_RIGHT};
    for (int i = 0; i < 2; i++) {
        const double wanted = i == 0 ? -turn : turn;
        const bool down = human->down[keys[i]];
        const bool jab = jabs(human, keys[i], wanted > JAB_TURN);
        move_finger(human, keys[i],
                    wanted > (down ? RELEASE_TURN : PRESS_TURN) && !human->down[keys[1 - i]] &&
                        !jab);
    }
}

static void pedal(Human *human, double excess, bool ready)
{
    const bool brake = excess > (human->down[ACTION_BRAKE] ? BRAKE_OFF : BRAKE_ON);
    if (human->one_finger) {
        move_finger(human, ACTION_THROTTLE, ready && !brake && !human->down[ACTION_BRAKE]);
        move_finger(human, ACTION_BRAKE, brake && !human->down[ACTION_THROTTLE]);
    } else {
        move_finger(human, ACTION_THROTTLE, ready);
        move_finger(human, ACTION_BRAKE, brake);
    }
}

void human_step(Human *human, const Race *seen, int index, const Line *line)
{
    const Racer *const me = &seen->racers[index];
    const Track *const track = seen->track;
    const Body body = anticipate(human, seen, me);
    const double speed = body_speed(&body);
    const double here = track_follow(track, me->progress.distance, body.position).distance;
    human->angle_error =
        NOISE_MEMORY * human->angle_error + rng_between(&human->rng, -ANGLE_NOISE, ANGLE_NOISE);
    human->speed_error =
        NOISE_MEMORY * human->speed_error + rng_between(&human->rng, -SPEED_NOISE, SPEED_NOISE);

    TrackPos target = {here + aim_distance(me->vehicle, speed, track_station_at(track, here)->road),
                       0};
    const LinePoint *const point = line_at(line, target.distance);
    target.lateral = clamp(COMMITMENT * point->lateral, point->low, point->high);
    target.lateral = traffic_passage(seen, index, line, target).lateral;
    const double wanted = NERVE * line_at(line, here + BRAKE_LOOK_TIME * speed)->speed;
    const double turn = aim_turn(
        me->vehicle, &body,
        torus_delta(track->info.world, body.position, track_position(track, target)), wanted);

    const bool started = seen->tick > -HUMAN_REACTION_STEPS;
    const bool lost = me->progress.astray || (seen->tick > PATIENCE_STEPS && speed < STUCK_SPEED);
    human->lost_steps = lost ? human->lost_steps + 1 : 0;
    steer(human, started ? turn + human->angle_error : 0);
    const double seen_speed = body_speed(&me->body);
    const bool dying = seen->tick > 0 && seen_speed <= human->seen_speed &&
                       seen_speed < JAB_SPEED && !human->down[ACTION_BRAKE];
    human->seen_speed = seen_speed;
    pedal(human, speed + human->speed_error - (fabs(turn) > LOST_TURN ? TURNING_SPEED : wanted),
          seen->tick > READY_TICK && !jabs(human, ACTION_THROTTLE, dying));
    move_finger(human, ACTION_RESCUE, human->lost_steps % PATIENCE_STEPS == PATIENCE_STEPS - 1);

    const bool *const down = human->down;
    human->pressed[human->step++ % HUMAN_REACTION_STEPS] = controls_make(
        down[ACTION_THROTTLE], down[ACTION_BRAKE], down[ACTION_RIGHT] - down[ACTION_LEFT]);
}
