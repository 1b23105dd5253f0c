/* plane: lift, stall and three axes. Its axes are vectors, so no attitude is singular. */
#include "physics/plane.h"

#include "base/trig.h"

static const double GRAVITY = 9.81;
static const double CLASSIC_LIFT = 0.9; /* m/s^2 for each m/s */
static const double STALL_SPEED = 20;
static const double THRUST = 16; /* m/s^2 */
static const double YAW_RATE = 28, TAXI_RATE = 45;

/* Turns two axes in their own plane, the first toward the second. */
static void swing(Vec3 *first, Vec3 *second, double degrees)
{
    const Vec turn = trig_direction(degrees);
    const Vec3 old = *first;
    *first = vec3_along(vec3_scale(old, turn.x), *second, turn.y);
    *second = vec3_along(vec3_scale(*second, turn.x), old, -turn.y);
}

static void turn_axes(Flight *air, double yaw, double pitch, double roll)
{
    Vec3 right = vec3_right(air->nose, air->up);
    swing(&air->nose, &right, yaw);
    swing(&air->nose, &air->up, pitch);
    swing(&air->up, &right, roll);
    air->nose = vec3_unit(air->nose);
    air->up = vec3_square_to(air->up, air->nose);
}

static void move(Body *body, Torus world)
{
    Flight *const air = &body->air;
    body->velocity = vec_scale(vec3_flat(air->nose), air->speed);
    body->heading = trig_heading(vec3_flat(air->nose));
    body_move(body, world, SPORT_DT);
    air->height += plane_climb(air) * SPORT_DT;
}

static void step_classic(Body *body, Controls controls, const Conditions *conditions)
{
    static const double TOP_SPEED = 20, PUSH = 0.1, LOSS = 0.05, TURN_RATE = 30;
    Flight *const air = &body->air;
    if (air->speed <= TOP_SPEED)
        air->speed += PUSH * (controls_level(controls.throttle) - controls_level(controls.brake));
    air->speed = greater(0, air->speed - LOSS);
    air->sink += (GRAVITY - lesser(CLASSIC_LIFT * air->speed, GRAVITY)) * SPORT_DT;
    move(body, conditions->world);
    const double turn = TURN_RATE * lesser(0.1 * air->speed, 1) * SPORT_DT;
    turn_axes(air, controls_level(controls.steer) * turn, controls_level(controls.pitch) * turn,
              controls_level(controls.roll) * turn);
}

static void turn_about_vertical(Flight *air, double degrees)
{
    air->nose = vec3_of(trig_rotate(vec3_flat(air->nose), degrees), air->nose.z);
    air->up = vec3_of(trig_rotate(vec3_flat(air->up), degrees), air->up.z);
}

/* Without lift the nose falls, which is what brings the speed back. */
static void drop_nose(Flight *air, double shortfall)
{
    static const double DROP_RATE = 2.5; /* radians a second with no lift at all */
    air->nose =
        vec3_unit(vec3_along(air->nose, (Vec3){0, 0, -1}, DROP_RATE * shortfall * SPORT_DT));
    air->up = vec3_square_to(air->up, air->nose);
}

static void fly(Flight *air, Controls controls)
{
    static const double BANK_TURN_RATE = 55; /* degrees a second, with the wings upright */
    static const double FULL_AUTHORITY_SPEED = 32;
    static const double SINK_FADE = 2, SINK_DRAG = 0.3; /* shares a second */
    const double lift = lesser(1, air->speed / STALL_SPEED);
    air->sink +=
        (GRAVITY * (1 - lift * lift) - air->sink * (lift < 1 ? SINK_DRAG : SINK_FADE)) * SPORT_DT;
    const double authority = lift * lesser(1, air->speed / FULL_AUTHORITY_SPEED) * SPORT_DT;
    if (lift < 1)
        drop_nose(air, 1 - lift);
    turn_about_vertical(air, -vec3_right(air->nose, air->up).z * BANK_TURN_RATE * authority);
    turn_axes(air, controls_level(controls.steer) * YAW_RATE * authority,
              controls_level(controls.pitch) * PLANE_PITCH_RATE * authority,
              controls_level(controls.roll) * PLANE_ROLL_RATE * authority);
}

/* Moves a plane on the ground, where the stick steers it too. */
static void taxi(Flight *air, Controls controls)
{
    static const double FULL_STEERING_SPEED = 6, ROTATION = 3;
    const double steer =
        clamp(controls_level(controls.steer) + controls_level(controls.roll), -1, 1);
    const double grip =
        lesser(air->speed / FULL_STEERING_SPEED, 1) / (1 + air->speed / STALL_SPEED);
    air->landed = controls.pitch <= 0 || air->speed < PLANE_TAKE_OFF_SPEED;
    turn_axes(air, steer * TAXI_RATE * grip * SPORT_DT, air->landed ? 0 : ROTATION, 0);
}

static void step_sport(Body *body, Controls controls, const Conditions *conditions)
{
    static const double AIR_BRAKE = 5, WHEEL_BRAKE = 12, ROLLING_LOSS = 1.5; /* m/s^2 */
    Flight *const air = &body->air;
    const double pace = air->speed / plane_vehicle.handling.top_speed;
    const double brake = controls_level(controls.brake);
    const double loss = air->landed ? ROLLING_LOSS + WHEEL_BRAKE * brake : AIR_BRAKE * brake;
    const double push = THRUST * (controls_drive(controls) - pace * pace) - GRAVITY * air->nose.z;
    air->speed = greater(0, air->speed + (push - loss) * SPORT_DT);
    (air->landed ? taxi : fly)(air, controls);
    move(body, conditions->world);
}

const Vehicle plane_vehicle = {
    .name = "plane",
    .character = "Bank to turn, and keep your speed up",
    .shape = SHAPE_DART,
    .step = {[TUNING_SPORT] = step_sport, [TUNING_CLASSIC] = step_classic},
    .flies = true,
    .handling = {.top_speed = 55},
};

Body plane_place(Vec at, double height, Vec direction, double speed)
{
    return (Body){.position = at,
                  .velocity = vec_scale(direction, speed),
                  .heading = trig_heading(direction),
                  .air = {height, vec3_of(direction, 0), {0, 0, 1}, speed, 0, height <= 0}};
}

void plane_land(Body *body)
{
    *body = plane_place(body->position, 0, vec_unit(vec3_flat(body->air.nose)), body_speed(body));
}

double plane_pitch(const Flight *air)
{
    return trig_turn((Vec){1, 0}, (Vec){vec_length(vec3_flat(air->nose)), air->nose.z});
}

double plane_bank(const Flight *air)
{
    return trig_turn((Vec){1, 0}, (Vec){air->up.z, -vec3_right(air->nose, air->up).z});
}

double plane_climb(const Flight *air)
{
    return air->speed * air->nose.z - air->sink;
}

double plane_lift(const Flight *air, Tuning tuning)
{
    return air->speed / (tuning == TUNING_SPORT ? STALL_SPEED : GRAVITY / CLASSIC_LIFT);
}

double plane_roll_toward(const Flight *air, double bank)
{
    static const double FULL_AT = 22; /* degrees of error that call for full stick */
    return clamp(wrap_signed(bank - plane_bank(air), 360) / FULL_AT, -1, 1);
}
