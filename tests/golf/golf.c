#include <stdlib.h>

#include "golf/golfer.h"
#include "golf/golffile.h"
#include "modes/commands.h"
#include "modes/golf/golf_screen.h"
#include "modes/library/library_screen.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"

#define GOLF "hairpin-golf 1\n"
#define STRAIGHT "hole One\npar 2\ntee 20 44\ncup 60 44\n"

static GolfCourse course_of(const char *text)
{
    GolfCourse course;
    Error error;
    ck_assert_msg(text != NULL ? golffile_read(&course, fixture_source(text), &error)
                               : golffile_read_builtin(&course, 0, &error),
                  "%s", error.text);
    return course;
}

static GolfRound play(const GolfCourse *course, GolfLog *log, GolfAim aim)
{
    const GolfRound before = golf_round_after(course, log, log->shot_count);
    golf_round_play(&before, course, aim, log);
    return golf_round_after(course, log, log->shot_count);
}

static bool crosses_a_seam(const GolfShot *shot)
{
    for (int step = 0; step < golf_shot_steps(shot); step++)
        if (vec_distance(golf_shot_place(shot, step), golf_shot_place(shot, step + 1)) > 40)
            return true;
    return false;
}

START_TEST(every_par_can_be_made_with_the_keys_and_some_through_a_seam)
{
    GolfCourse course = course_of(NULL);
    GolfLog log = {.player_count = 1};
    GolfRound round = golf_round_after(&course, &log, 0);
    unsigned seams = 0;
    while (!round.over) {
        const GolfAim aim = golfer_aim(&course.holes[round.hole], round.lies[0]);
        ck_assert_int_eq(aim.power % 2, 0);
        round = play(&course, &log, aim);
        const GolfShot *const shot = &log.shots[log.shot_count - 1];
        seams |= (unsigned)crosses_a_seam(shot) << shot->hole;
    }
    ck_assert_int_eq(course.hole_count, 9);
    for (int hole = 0; hole < course.hole_count; hole++)
        ck_assert_int_le(round.strokes[0][hole], course.holes[hole].par);
    ck_assert_uint_eq(seams, 1U << 1 | 1U << 3 | 1U << 6 | 1U << 8);
    ck_assert_int_eq(golf_round_verify(&course, &log), 0);
    log.shots[0].spots[10].y++;
    ck_assert(golf_round_verify(&course, &log) == 10 * GOLF_SPOT_STEPS);
    golf_round_free(&log);
    golf_course_free(&course);
}
END_TEST

START_TEST(no_shot_ends_in_a_wall_or_gets_out_of_a_closed_hole)
{
    static const int closed[] = {0, 2, 4, 5, 7};
    GolfCourse course = course_of(NULL);
    const GolfHole *const hole = &course.holes[closed[_i]];
    Rng rng = {(uint64_t)_i};
    Vec lie = hole->tee;
    for (int i = 0; i < 300; i++) {
        GolfShot shot;
        shot.aim.angle = rng_below(&rng, 360);
        shot.aim.power = i % 2 == 0 ? GOLF_POWER_MAX : 1 + rng_below(&rng, GOLF_POWER_MAX);
        golf_shot_roll(&shot, hole, lie);
        const Vec end = golf_shot_place(&shot, golf_shot_steps(&shot));
        REQUIRE(!crosses_a_seam(&shot) && end.x > 5 && end.x < 155 && end.y > 5 && end.y < 83,
                "shot %d got out", i);
        REQUIRE(!golf_course_blocked(hole, end, GOLF_PUCK_RADIUS - 0.2) &&
                    shot.spot_count < GOLF_SPOTS_MAX,
                "shot %d stuck", i);
        lie = shot.end == GOLF_RESTS ? end : hole->tee;
    }
    golf_course_free(&course);
}
END_TEST

/* From the two laws: v^2 / 2a on felt, and v / k on sand. */
START_TEST(each_ground_stops_the_puck_by_its_own_law)
{
    GolfCourse course = course_of(_i == 0 ? GOLF STRAIGHT : GOLF STRAIGHT "sand 0 0 160 88\n");
    GolfLog log = {.player_count = 1};
    const GolfRound round = play(&course, &log, (GolfAim){90, 16});
    ck_assert_double_eq_tol(round.lies[0].y - 44, _i == 0 ? 20.0 * 20 / (2 * 8) : 20 / 0.7, 0.5);
    golf_round_free(&log);
    golf_course_free(&course);
}
END_TEST

START_TEST(players_take_turns_water_costs_a_stroke_and_a_lost_cause_is_picked_up)
{
    GolfCourse course = course_of(GOLF STRAIGHT "water 0 0 160 20\n" STRAIGHT);
    GolfLog log = {.player_count = 2};
    GolfRound round = play(&course, &log, (GolfAim){270, 40});
    ck_assert(round.player == 1 && round.strokes[0][0] == 2 && round.lies[0].y == 44);
    round = play(&course, &log, (GolfAim){0, 70});
    ck_assert(round.player == 0 && !round.done[1] && round.lies[1].x > 100);
    round = play(&course, &log, (GolfAim){0, 28});
    ck_assert(round.player == 1 && round.done[0] && golf_round_over_par(&round, &course, 0) == 1);
    while (round.hole == 0) {
        ck_assert_int_eq(round.player, 1);
        round = play(&course, &log, (GolfAim){90, 1});
    }
    ck_assert(round.player == 0 && round.strokes[1][0] == 2 + GOLF_OVER_PAR_MAX && !round.over);
    ck_assert(golf_round_place(&round, 0) == 1 && golf_round_place(&round, 1) == 2);
    golf_round_free(&log);
    golf_course_free(&course);
}
END_TEST

static const char *const FAULTS[][2] = {
    {"", "test: the file is empty"},
    {HEADER, "test:1: this is not a golf course"},
    {"hairpin-golf 2\n", "format 2"},
    {GOLF "tee 1 1\n", "test:2: 'tee' must come after a 'hole'"},
    {GOLF "hole A\npar 2\ntee 1 1\n", "test:2: this hole has no 'cup'"},
    {GOLF STRAIGHT "par 3\n", "test:6: 'par' is given twice"},
    {GOLF STRAIGHT "wall 1 2 3\n", "test:6: expected 'wall X Y X Y...'"},
    {GOLF STRAIGHT "post 1 99 3\n", "test:6: y must be"},
    {GOLF STRAIGHT "post 60 46 3\n", "test:2: this hole's cup is in a wall"},
};

START_TEST(a_bad_course_is_refused_with_its_line)
{
    GolfCourse course;
    Error error;
    ck_assert(!golffile_read(&course, fixture_source(FAULTS[_i][0]), &error));
    ASSERT_CONTAINS(error.text, FAULTS[_i][1]);
}
END_TEST

static AppHarness harness;
static Store store;

static void tee_off(void)
{
    GolfCourse course = course_of(GOLF "name Short\n" STRAIGHT);
    app_push(&harness.app,
             golf_screen(&harness.app, (GolfSetup){.run = harness.arguments.run}, &course, NULL));
}

static void wait_for_rest(void)
{
    for (int step = 0; app_steps_per_second(&harness.app) > 0; step++) {
        REQUIRE(step < 2000, "it never stopped");
        app_harness_run(&harness, 1);
    }
}

START_TEST(a_round_by_keys_or_by_dragging_is_a_record_a_ghost_and_a_replay)
{
    store = recordings_store();
    app_harness_open(&harness);
    harness.app.store = &store;
    tee_off();
    ASSERT_SHOWS(&harness, " 20% power");
    ck_assert_int_eq(app_steps_per_second(&harness.app), 0);
    app_harness_type(&harness, _i == 0 ? UP UP UP UP LEFT RIGHT " "
                                       : "\033[<0;50;9M\033[<32;45;7M\033[<0;40;9m");
    wait_for_rest();
    ASSERT_SHOWS(&harness, "Your best round");
    app_harness_walk(&harness, "watch");
    wait_for_rest();
    ASSERT_SHOWS(&harness, " End ");
    app_harness_walk(&harness, "quit select coast");
    app_harness_run(&harness, 100);
    ASSERT_SHOWS(&harness, " g");
    app_harness_walk(&harness, "quit yes");
    app_push(&harness.app, library_screen(LIBRARY_RECORDS, &harness.arguments));
    ASSERT_SHOWS(&harness, "Short");
    ASSERT_SHOWS(&harness, "1 shot ");
    app_harness_close(&harness);
    ck_assert_str_eq(recordings_reports(&store), "");
}
END_TEST

static double distance_after(const char *label)
{
    const char *const at = strstr(strstr(app_harness_screen(&harness), "speed"), label);
    REQUIRE(at != NULL, "no %s", label);
    return strtod(at + strlen(label), NULL);
}

START_TEST(the_sandbox_holds_a_launch_until_the_button_is_let_go_and_compares_the_laws)
{
    app_harness_open(&harness);
    harness.arguments.race.vehicle = &puck_vehicle;
    drive_command.open(&harness.app, &harness.arguments);
    app_harness_type(&harness, "ff\033[<0;9;9M");
    app_harness_run(&harness, 30);
    const double speed = distance_after("speed");
    ck_assert(speed > 5 && distance_after("linear") == 0);
    app_harness_type(&harness, "\033[<0;9;9m");
    app_harness_run(&harness, 600);
    ck_assert_double_eq(distance_after("speed"), 0);
    ck_assert_double_eq_tol(distance_after("linear"), speed * speed / (2 * 8), 0.8);
    ck_assert_double_eq_tol(distance_after("scaled"), speed / 0.7, 0.8);
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(golf_suite)
{
    const RunnerTest tests[] = {
        {every_par_can_be_made_with_the_keys_and_some_through_a_seam, 1},
        {no_shot_ends_in_a_wall_or_gets_out_of_a_closed_hole, 5},
        {each_ground_stops_the_puck_by_its_own_law, 2},
        {players_take_turns_water_costs_a_stroke_and_a_lost_cause_is_picked_up, 1},
        {a_bad_course_is_refused_with_its_line, COUNT_OF(FAULTS)},
        {a_round_by_keys_or_by_dragging_is_a_record_a_ghost_and_a_replay, 2},
        {the_sandbox_holds_a_launch_until_the_button_is_let_go_and_compares_the_laws, 1},
        {NULL, 0},
    };
    return runner_suite("golf", tests);
}
