#include <stdlib.h>

#include "cli/command.h"
#include "cli/key_script.h"
#include "os/file.h"
#include "physics/launch.h"
#include "physics/motion.h"
#include "physics/plane.h"

/* For a plane y is up and z is ahead, which is north on the map. */
static void print_state(const Vehicle *vehicle, const Body *body, int tick)
{
    const Flight *const air = &body->air;
    if (vehicle->flies)
        printf("%d,%.6f,%.6f,%.6f,%.6f,%.6f,%.6f,%.6f,%.6f,%.6f,%.6f\n", tick, body->position.x,
               air->height, 0 - body->position.y, air->speed, air->nose.x, air->nose.z,
               0 - air->nose.y, air->up.x, air->up.z, 0 - air->up.y);
    else
        printf("%d,%.6f,%.6f,%.6f,%.6f\n", tick, body->position.x, body->position.y,
               body_facing(body), body_speed(body));
}

static void print_run(const KeyScript *script, const Vehicle *vehicle, Body body,
                      const Conditions *conditions)
{
    printf(vehicle->flies ? "tick,x,y,z,speed,nose_x,nose_y,nose_z,up_x,up_y,up_z\n"
                          : "tick,x,y,heading,speed\n");
    int tick = 0;
    for (size_t i = 0; i < script->count; i++) {
        for (int step = 0; step < script->lines[i].steps && !ferror(stdout); step++) {
            motion_step(vehicle, &body, script->lines[i].controls, conditions);
            print_state(vehicle, &body, ++tick);
        }
    }
}

static bool load(KeyScript *script, const char *operand, Error *error)
{
    const char *const path = operand != NULL && strcmp(operand, "-") != 0 ? operand : NULL;
    FileData data;
    const bool ok = file_read(path, KEY_SCRIPT_BYTES_MAX, &data, error) &&
                    key_script_read(script, file_source(path, data), error);
    free(data.bytes);
    return ok;
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    (void)app;
    const Vehicle *const vehicle = arguments_vehicle(arguments);
    if (arguments->has_launch && !vehicle->launched)
        return FAIL_USAGE(error, "--launch is for the puck, not the %s", vehicle->name);
    Friction friction = FRICTION_NONE;
    KeyScript script;
    if (!arguments_friction(arguments, vehicle, &friction, error) || !load(&script, operand, error))
        return false;

    Conditions conditions = body_open_world(arguments->tuning, friction);
    Body body = body_at_centre(conditions.world);
    if (vehicle->flies) {
        conditions.world = (Torus){0, 0};
        body = plane_place((Vec){0, 0}, 100, (Vec){0, -1}, 0);
    }
    Rng rng = {arguments->race.seed};
    if (vehicle->launched)
        vehicle_launch(&body, arguments->has_launch ? arguments->launch
                                                    : launch_random(&rng, arguments->tuning));
    print_run(&script, vehicle, body, &conditions);
    key_script_free(&script);
    return true;
}

const Command sim_command = {
    .name = "sim",
    .operand = "[SCRIPT]",
    .groups = GROUP_VEHICLE | GROUP_PHYSICS | GROUP_SEED | GROUP_LAUNCH,
    .run = run,
    .summary = "Step a vehicle through a key script, and print CSV",
};
