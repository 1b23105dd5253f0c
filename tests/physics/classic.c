/* The classic tuning against trajectories that are fixed for good. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/arguments.h"
#include "cli/key_script.h"
#include "physics/motion.h"
#include "physics/plane.h"
#include "support/fixture.h"
#include "support/runner.h"

static const double TOLERANCE = 1e-3;

static const char *const RUNS[] = {
    "car-brake",          "car-corners",      "car-top-speed", "power-corners", "power-top-speed",
    "puck-along-an-axis", "puck-linear",      "puck-scaled",   "ship-linear",   "ship-none",
    "ship-scaled",        "plane-aerobatics", "plane-stall",
};

static FileData run_file(const char *run, const char *ending)
{
    char name[100];
    (void)snprintf(name, sizeof name, "physics/%s.%s", run, ending);
    return fixture_file(name);
}

/* The first line is a comment of options, so its '#' stands for the program's name. */
static Arguments arguments_of(char *keys)
{
    char *words[16] = {NULL};
    int count = 0;
    char *line = lines_word(&keys, "\n");
    while (count + 1 < COUNT_OF(words) && (words[count] = lines_word(&line, " ")) != NULL)
        count++;
    Arguments arguments = arguments_default();
    Error error;
    REQUIRE(arguments_parse(&arguments, &(Settings){0}, count, words, &error), "%s", error.text);
    return arguments;
}

/* If the next row is for this tick, compares it and moves past it. */
static void compare_row(char **row, int tick, const Body *body, bool flies)
{
    char *at = NULL;
    if (strtol(*row, &at, 10) != tick)
        return;
    const Flight *const air = &body->air;
    const double flat[] = {body->position.x, body->position.y, body->heading, body_speed(body)};
    const double flown[] = {body->position.x, air->height, -body->position.y, air->speed,
                            air->nose.x,      air->nose.z, -air->nose.y,      air->up.x,
                            air->up.z,        -air->up.y};
    for (int i = 0; i < (flies ? COUNT_OF(flown) : COUNT_OF(flat)); i++) {
        const double error = strtod(at + 1, &at) - (flies ? flown[i] : flat[i]);
        REQUIRE(fabs(i == 2 && !flies ? wrap_signed(error, 360) : error) <= TOLERANCE,
                "tick %d, column %d: off by %g", tick, i + 2, error);
    }
    *row = at + strspn(at, "\r\n");
}

START_TEST(the_trajectory_is_as_recorded)
{
    const FileData keys = run_file(RUNS[_i], "keys");
    const FileData table = run_file(RUNS[_i], "csv");
    KeyScript script;
    Error error;
    ck_assert(key_script_read(&script, file_source("keys", keys), &error));
    const Arguments arguments = arguments_of(keys.bytes);
    Friction friction = FRICTION_NONE;
    ck_assert(arguments_friction(&arguments, arguments.race.vehicle, &friction, &error));
    const bool flies = arguments.race.vehicle->flies;
    const Conditions conditions = flies ? (Conditions){.tuning = arguments.tuning}
                                        : body_open_world(arguments.tuning, friction);
    Body body =
        flies ? plane_place((Vec){0, 0}, 100, (Vec){0, -1}, 0) : body_at_centre(conditions.world);
    if (arguments.has_launch)
        vehicle_launch(&body, arguments.launch);

    char *row = table.bytes;
    ASSERT_CONTAINS(lines_word(&row, "\r\n"), flies ? "tick,x,y,z," : "tick,x,y,heading,speed");
    int tick = 0;
    for (size_t i = 0; i < script.count; i++) {
        for (int step = 0; step < script.lines[i].steps; step++) {
            motion_step(arguments.race.vehicle, &body, script.lines[i].controls, &conditions);
            compare_row(&row, ++tick, &body, flies);
        }
    }
    ck_assert_msg(*row == '\0', "never reached %.40s", row);
    key_script_free(&script);
    free(keys.bytes);
    free(table.bytes);
}
END_TEST

RUNNER_SUITE(classic_suite)
{
    const RunnerTest tests[] = {{the_trajectory_is_as_recorded, COUNT_OF(RUNS)}, {0}};
    return runner_suite("classic", tests);
}
