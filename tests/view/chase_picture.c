/* What the chase view shows. */
#include "base/names.h"
#include "base/trig.h"
#include "bot/field.h"
#include "cli/race_setup.h"
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/stage.h"
#include "track/builtin.h"
#include "view/chase/figure.h"
#include "view/chase/landscape.h"
#include "view/scenes/race_scene.h"

enum { BRAKE_LIGHT = 196, FLAME = 202 };
static const int ENTRANTS[RACE_RACERS_MAX] = {0, 1, 2, 3, 4, 5, 6, 7};

/* Its first straight runs east from x = -150 to 250. */
#define STRAIGHT "verge grass 4\n" LONG_OVAL

static Stage stage;
static Canvas canvas;

static void draw(const RaceScene *scene, const Race *race, int player, Rect size, Look look,
                 Viewpoint viewpoint)
{
    static const char *const names[RACE_RACERS_MAX] = {"a", "b", "c", "d", "e", "f", "g", "h"};
    picture_use_utf8();
    canvas_begin(&canvas, size.width, size.height, look);
    race_scene_draw(scene, &canvas, canvas_whole(&canvas),
                    &(RaceView){race, ENTRANTS, names, .player = player, .covered = true,
                                .viewing.viewpoint = viewpoint});
    picture_check(&canvas);
}

/* The stage as it stands. */
static void shoot_at(Rect size, Look look)
{
    RaceScene scene = {0};
    stage.race.tick = 600;
    race_scene_start(&scene, &stage.race, 0);
    draw(&scene, &stage.race, 0, size, look, VIEWPOINT_CHASE);
    race_scene_free(&scene);
}

static void shoot(void)
{
    shoot_at((Rect){0, 0, 80, 24}, LOOK_BEST);
}

static int count_in(Rect area, uint8_t colour)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (const Cell *cell = canvas_row(&canvas, y) + area.x;
             cell < canvas_row(&canvas, y) + area.x + area.width; cell++)
            count += cell->bg == colour || (cell->glyph != ' ' && cell->fg == colour);
    return count;
}

/* Below the map and above the status line. */
static int count(uint8_t colour)
{
    return count_in((Rect){0, canvas.height / 4, canvas.width, canvas.height * 3 / 4 - 1}, colour);
}

static void finish(void)
{
    stage_close(&stage);
    canvas_free(&canvas);
}

START_TEST(every_track_can_be_shown_in_every_look_and_shows_the_player)
{
    static const Rect sizes[] = {{0, 0, 40, 12}, {0, 0, 80, 24}, {0, 0, 41, 50}, {0, 0, 130, 13}};
    Track track = race_setup_builtin(_i);
    Field field = {0};
    RaceScene scene = {0};
    field_start(&field, race_setup_spec((RaceChoices){.seed = 1, .laps = 9, .rivals = 7}, &track,
                                        FORMAT_CIRCUIT));
    race_scene_start(&scene, &field.race, 0);
    for (int look = 0; look < PICTURE_LOOKS; look++) {
        for (int step = 0; step < 100; step++) {
            field_step(&field, NULL);
            race_scene_step(&scene, &field.race, &field.events, 0);
        }
        const Race before = field.race;
        draw(&scene, &field.race, 0, sizes[(look + _i) % COUNT_OF(sizes)], picture_look(look),
             look % 3 ? VIEWPOINT_CHASE : VIEWPOINT_TRACKSIDE);
        draw(&scene, &field.race, 0, sizes[1],
             (Look){.unicode = true, .depth = DEPTH_RICH, .aspect = 2, .tolerance = LOOK_COARSE},
             VIEWPOINT_CHASE);
        REQUIRE(before.racers[0].intangible_steps + before.racers[0].wrecked_steps > 0 ||
                    count_in((Rect){25, 8, 30, 15}, palette_livery(0)->bright.rich) > 12,
                "%s, step %d:\n%s", track.info.name, before.tick, picture_text(&canvas));
    }
    race_scene_free(&scene);
    field_free(&field);
    track_free(&track);
    canvas_free(&canvas);
}
END_TEST

START_TEST(each_theme_has_a_sky_of_its_own)
{
    Canvas skies[THEME_COUNT] = {0};
    stage_open(&stage, STRAIGHT, 1);
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        stage.track.info.theme = (Theme)theme;
        stage_put(&stage, 0, (TrackPos){60, 0}, (Vec){30, 0});
        shoot();
        skies[theme] = canvas;
        canvas = (Canvas){0};
        for (int other = 0; other < theme; other++)
            ck_assert_int_gt(picture_difference(&skies[theme], &skies[other], (Rect){20, 1, 60, 5}),
                             100);
    }
    for (int theme = 0; theme < THEME_COUNT; theme++)
        canvas_free(&skies[theme]);
    finish();
}
END_TEST

/* In the second world the rival is nearer behind than ahead. */
START_TEST(a_rival_four_seconds_ahead_at_top_speed_is_seen)
{
    static const char *const worlds[] = {
        STRAIGHT, "world 300 200\npoint 0 100 18\npoint 100 100\npoint 200 100\n"};
    stage_open(&stage, worlds[_i], 2);
    stage_put(&stage, 0, (TrackPos){20, -5}, (Vec){30, 0});
    stage_put(&stage, 1, (TrackPos){20 + 4 * formula_vehicle.drifting.boosted_speed, 0},
              (Vec){30, 0});
    shoot_at((Rect){0, 0, 200, 50}, LOOK_BEST);
    Canvas with = canvas;
    canvas = (Canvas){0};
    stage.race.racer_count = 1;
    shoot_at((Rect){0, 0, 200, 50}, LOOK_BEST);
    ck_assert_int_gt(picture_difference(&with, &canvas, (Rect){90, 8, 20, 14}), 1);
    canvas_free(&with);
    finish();
}
END_TEST

START_TEST(the_road_runs_straight_on_through_a_seam)
{
    stage_open(&stage, "world 192 200\npoint 96 100 18\npoint 160 100\npoint 224 100\n", 1);
    for (int metres = 60; metres < 130; metres += 5) {
        stage_put(&stage, 0, (TrackPos){metres, 0}, (Vec){30, 0});
        shoot_at((Rect){0, 0, 80, 24}, LOOK_BARE);
        for (int y = 9; y < 12; y++)
            REQUIRE(canvas_row(&canvas, y)[38].glyph == ' ' &&
                        canvas_row(&canvas, y)[41].glyph == ' ' &&
                        canvas_row(&canvas, y)[15].glyph != ' ',
                    "row %d at %d m:\n%s", y, metres, picture_text(&canvas));
    }
    finish();
}
END_TEST

START_TEST(boards_point_the_way_of_the_corner_ahead)
{
    static const char *const tracks[] = {STRAIGHT,
                                         "point 0 0 18\npoint 280 0 18 30\npoint 280 -100 18 "
                                         "30\npoint -180 -100 18 30\npoint -180 0 18 30\n"};
    static const char *const arrows[] = {">>>", "<<<"};
    stage_open(&stage, tracks[_i], 1);
    stage_put(&stage, 0, (TrackPos){20, 0}, (Vec){30, 0});
    shoot_at((Rect){0, 0, 80, 24}, LOOK_BARE);
    ck_assert_ptr_null(strstr(picture_text(&canvas), arrows[_i]));
    stage_put(&stage, 0, (TrackPos){170, 0}, (Vec){30, 0});
    shoot_at((Rect){0, 0, 40, 12}, LOOK_BARE);
    ASSERT_CONTAINS(picture_text(&canvas), arrows[_i]);
    ck_assert_ptr_null(strstr(picture_text(&canvas), arrows[1 - _i]));
    finish();
}
END_TEST

/* Nothing grows in space, so all that moves is the road. */
START_TEST(distant_stripes_do_not_flicker)
{
    const Rect far = {34, 8, 12, 1};
    stage_open(&stage,
               "theme space\nverge grass 6\npoint 0 0 18\npoint 900 0 18 30\npoint 900 600 18 30\n"
               "point -400 600 18 30\npoint -400 0 18 30\n",
               1);
    stage_put(&stage, 0, (TrackPos){100, 0}, (Vec){30, 0});
    shoot();
    Canvas first = canvas;
    canvas = (Canvas){0};
    int near_changes = 0;
    for (int metres = 101; metres < 132; metres++) {
        stage_put(&stage, 0, (TrackPos){metres, 0}, (Vec){30, 0});
        shoot();
        ck_assert_int_eq(picture_difference(&first, &canvas, far), 0);
        near_changes += picture_difference(&first, &canvas, (Rect){0, 14, 30, 4});
    }
    ck_assert_int_gt(near_changes, 300);
    canvas_free(&first);
    finish();
}
END_TEST

START_TEST(a_rival_close_behind_is_marked_on_its_side_and_hides_nothing_of_the_player)
{
    const uint8_t own = palette_livery(0)->bright.rich;
    const uint8_t rival = palette_livery(1)->bright.rich;
    stage_open(&stage, STRAIGHT, 2);
    stage_put(&stage, 0, (TrackPos){100, 0}, (Vec){30, 0});
    stage_put(&stage, 1, (TrackPos){20, 0}, (Vec){30, 0});
    shoot();
    const int whole = count(own);
    ck_assert_int_eq(count(rival), 0);
    stage_put(&stage, 1, (TrackPos){95, 0}, (Vec){30, 0});
    stage.race.racers[1].body.elevation.height = 2;
    shoot();
    ck_assert(count(rival) > 20 && count(own) >= whole * 3 / 4);
    for (int side = 0; side < 2; side++) {
        stage_put(&stage, 1, (TrackPos){75, side ? 6 : -6}, (Vec){30, 0});
        shoot();
        ck_assert_int_gt(count_in((Rect){40 * side, 22, 40, 1}, rival), 2);
        ck_assert_int_eq(count(rival), count_in((Rect){40 * side, 22, 40, 1}, rival));
    }
    finish();
}
END_TEST

START_TEST(a_rival_between_the_camera_and_the_player_is_only_a_marker)
{
    stage_open(&stage, STRAIGHT, 2);
    stage_put(&stage, 0, (TrackPos){100, 0}, (Vec){20, 0});
    stage_put(&stage, 1, (TrackPos){_i == 0 ? 98 : 92, 5}, (Vec){20, 0});
    race_update_places(&stage.race);
    shoot();
    const int cells = count_in((Rect){0, 15, 80, 7}, palette_livery(1)->bright.rich);
    ck_assert((cells > 0) == (_i == 0));
    ck_assert((strstr(picture_text(&canvas), "▼2▼") != NULL) == (_i == 1));
    finish();
}
END_TEST

START_TEST(each_vehicle_shows_its_brake_lights_its_flame_and_its_drift)
{
    stage_open(&stage, STRAIGHT, 1);
    stage.me->vehicle = vehicle_at(_i);
    stage_put(&stage, 0, (TrackPos){60, 0}, (Vec){30, 0});
    shoot();
    ck_assert_int_eq(count(BRAKE_LIGHT) + count(FLAME), 0);
    Canvas plain = canvas;
    canvas = (Canvas){0};
    if (vehicle_drives(stage.me->vehicle)) {
        stage.me->controls.brake = 1;
        shoot();
        ck_assert_int_gt(count(BRAKE_LIGHT), 1);
        stage.me->controls.brake = 0;
        stage.me->body.drift.boost_steps = 9;
        shoot();
        ck_assert_int_gt(count(FLAME), 1);
    }
    stage.me->body.drift = (Drift){.yaw = 35};
    shoot();
    ck_assert_int_gt(picture_difference(&plain, &canvas, (Rect){30, 13, 20, 8}), 30);
    canvas_free(&plain);
    finish();
}
END_TEST

START_TEST(the_road_shows_through_a_ghost)
{
    stage_open(&stage, STRAIGHT, 2);
    stage_put(&stage, 0, (TrackPos){60, -5}, (Vec){30, 0});
    stage_put(&stage, 1, (TrackPos){66, 3}, (Vec){30, 0});
    stage.race.racers[1].intangible_steps = 9;
    shoot();
    Landscape landscape = {0};
    landscape_mix(&landscape, stage.track.info.theme, LOOK_BEST);
    const Cell veiled = {GLYPH_MEDIUM_SHADE, palette_livery(1)->bright.rich,
                         landscape.materials[SURFACE_ASPHALT][0][0].ink.rich, 0};
    int cells = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        cells += canvas_same(canvas.cells[i], veiled);
    ck_assert_int_gt(cells, 20);
    finish();
}
END_TEST

START_TEST(a_vehicle_leans_in_a_turn_and_lifts_its_nose_on_a_ramp)
{
    Stance stance = {0};
    Body body = {.velocity = {30, 0}};
    for (int i = 0; i < 30; i++) {
        body.heading += 0.7;
        body.velocity = vec_scale(trig_direction(body.heading), 30);
        body.elevation.height += 0.25 * 30 * SPORT_DT;
        figure_step(&stance, &(Figure){.body = &body});
    }
    ck_assert_double_gt(stance.sway, 0.8);
    ck_assert_double_eq_tol(stance.slope, 0.25, 0.02);
}
END_TEST

RUNNER_SUITE(chase_picture_suite)
{
    const RunnerTest tests[] = {
        {every_track_can_be_shown_in_every_look_and_shows_the_player,
         names_count(builtin_track_name)},
        {each_theme_has_a_sky_of_its_own, 1},
        {a_rival_four_seconds_ahead_at_top_speed_is_seen, 2},
        {the_road_runs_straight_on_through_a_seam, 1},
        {boards_point_the_way_of_the_corner_ahead, 2},
        {distant_stripes_do_not_flicker, 1},
        {a_rival_close_behind_is_marked_on_its_side_and_hides_nothing_of_the_player, 1},
        {a_rival_between_the_camera_and_the_player_is_only_a_marker, 2},
        {each_vehicle_shows_its_brake_lights_its_flame_and_its_drift, names_count(vehicle_name)},
        {the_road_shows_through_a_ghost, 1},
        {a_vehicle_leans_in_a_turn_and_lifts_its_nose_on_a_ramp, 1},
        {NULL, 0},
    };
    return runner_suite("chase-picture", tests);
}
