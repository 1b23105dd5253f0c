/* What a player sees of a drift, a boost and a jump. */
#include "base/trig.h"
#include "gfx/colour.h"
#include "physics/drift.h"
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/stage.h"
#include "track/trackfile.h"
#include "view/overhead/sprite.h"
#include "view/overhead/traces.h"
#include "view/scenes/race_scene.h"

static const Camera CAMERA = {
    .area = {0, 0, 40, 20}, .cell = {1.6, 3.2}, .column = -20, .row = -10};

static Body moving(double heading, Drift drift)
{
    return (Body){
        .velocity = vec_scale(trig_direction(heading), 25), .heading = heading, .drift = drift};
}

static Sprite own_sprite(const Body *body)
{
    return (Sprite){SHAPE_COUPE, body, BODY_LENGTH, palette_livery(0), .badge = '@', .own = true};
}

static void draw(Canvas *canvas, Look look, const Sprite sprites[], int count)
{
    canvas_begin(canvas, CAMERA.area.width, CAMERA.area.height, look);
    sprite_draw(canvas, &CAMERA, sprites, count);
}

static int count_glyph(const Canvas *canvas, uint32_t glyph)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->cells[i].glyph == glyph;
    return count;
}

START_TEST(each_stage_has_more_sparks_of_its_own_in_every_look)
{
    Canvas canvas = {0};
    int totals[DRIFT_STAGES + 1] = {0};
    for (int heading = 0; heading < 360; heading += 15) {
        for (int stage = 0; stage <= DRIFT_STAGES; stage++) {
            const Body body = moving(heading, (Drift){.side = 1, .yaw = 30, .charge = stage});
            const Sprite sprite = own_sprite(&body);
            draw(&canvas, picture_look(_i), &sprite, 1);
            for (int kind = 1; kind <= DRIFT_STAGES; kind++) {
                const int sparks = count_glyph(&canvas, (uint32_t) "+*#"[kind - 1]);
                REQUIRE(kind == stage ? sparks >= 2 : sparks == 0, "stage %d at %d:\n%s", stage,
                        heading, picture_text(&canvas));
                totals[stage] += sparks;
            }
        }
    }
    ck_assert(totals[1] < totals[2] && totals[2] < totals[3]);
    canvas_free(&canvas);
}
END_TEST

START_TEST(strain_a_boost_and_a_jump_each_show_in_every_look)
{
    const Body plain = moving(0, (Drift){.side = 1, .strain = DRIFT_STRAIN_WARNING - 0.01});
    Body bodies[] = {plain, plain, plain};
    bodies[0].drift.strain = DRIFT_STRAIN_WARNING;
    bodies[1].drift.boost_steps = 1;
    bodies[2].elevation = (Elevation){.height = 9, .ground = 7, .airborne = true};
    Canvas before = {0};
    Canvas after = {0};
    Sprite sprite = own_sprite(&plain);
    draw(&before, picture_look(_i), &sprite, 1);
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        sprite.body = &bodies[i];
        draw(&after, picture_look(_i), &sprite, 1);
        REQUIRE(picture_difference(&before, &after, CAMERA.area) >= 2, "%d:\n%s", i,
                picture_text(&after));
    }
    /* On a hill it looks as it does on the flat. */
    bodies[2].elevation = (Elevation){.height = 7, .ground = 7};
    draw(&after, picture_look(_i), &sprite, 1);
    ck_assert_int_eq(picture_difference(&before, &after, CAMERA.area), 0);
    canvas_free(&before);
    canvas_free(&after);
}
END_TEST

static bool has_colour(Cell cell, uint8_t colour)
{
    return cell.bg == colour || (cell.glyph != ' ' && cell.fg == colour);
}

START_TEST(sparks_and_flames_do_not_hide_the_car_behind)
{
    Canvas alone = {0};
    Canvas both = {0};
    for (int heading = 0; heading < 360; heading += 15) {
        const Body leader = moving(heading, (Drift){.side = 1, .charge = 3, .boost_steps = 9});
        Body chaser = moving(heading, (Drift){0});
        chaser.position = vec_scale(trig_direction(heading), -1.4 * BODY_LENGTH);
        const Sprite sprites[] = {
            {SHAPE_COUPE, &chaser, BODY_LENGTH, palette_livery(1), .badge = '2'},
            own_sprite(&leader)};
        draw(&alone, LOOK_BEST, sprites, 1);
        draw(&both, LOOK_BEST, sprites, 2);
        const uint8_t paint = palette_livery(1)->bright.rich;
        int cells = 0;
        int kept = 0;
        for (int i = 0; i < alone.width * alone.height; i++) {
            cells += has_colour(alone.cells[i], paint);
            kept += has_colour(both.cells[i], paint);
        }
        REQUIRE(cells > 3 && kept >= cells - 2, "%d of %d cells at %d", kept, cells, heading);
    }
    canvas_free(&alone);
    canvas_free(&both);
}
END_TEST

/* The cells of smoke and of marks that a rival leaves in a third of a second. */
static Vec smoke_and_marks(const Vehicle *vehicle, Body body, bool lands)
{
    static Traces traces;
    traces_start(&traces);
    for (int step = 0; step < 20; step++) {
        body_move(&body, (Torus){0, 0}, SPORT_DT);
        traces_step(&traces);
        traces_add(&traces, &(Mover){vehicle, &body, .landed = lands && step == 12});
    }
    Canvas canvas = {0};
    canvas_begin(&canvas, CAMERA.area.width, CAMERA.area.height, LOOK_BARE);
    traces_draw(&traces, &canvas, &CAMERA);
    const Vec counts = {count_glyph(&canvas, 'o'), count_glyph(&canvas, '.')};
    canvas_free(&canvas);
    return counts;
}

START_TEST(only_tyres_on_the_ground_leave_smoke_and_marks)
{
    Body body = moving(0, _i == 0 ? (Drift){.side = -1} : (Drift){.spin_steps = 20});
    const Vec car = smoke_and_marks(&car_vehicle, body, false);
    ck_assert(car.x > 0 && car.y > 0);
    ck_assert(vec_length(smoke_and_marks(&ship_vehicle, body, false)) == 0);
    body.elevation.airborne = true;
    ck_assert(vec_length(smoke_and_marks(&car_vehicle, body, false)) == 0);
    ck_assert(vec_length(smoke_and_marks(&car_vehicle, moving(0, (Drift){0}), false)) == 0);
    ck_assert(smoke_and_marks(&car_vehicle, moving(0, (Drift){0}), true).x > 3);
}
END_TEST

/* The cell in the middle of the player's vehicle, at a height where two roads cross. */
static Cell cell_at_crossing(const Track *track, double height, Look look, int *marks)
{
    Race race;
    race_start(&race, race_spec_circuit(track, &car_vehicle, 1, 1));
    Body *const body = &race.racers[0].body;
    *body = moving(0, (Drift){0});
    body->elevation = (Elevation){.height = height, .ground = height};
    RaceScene scene = {0};
    race_scene_start(&scene, &race, 0);
    Canvas canvases[2] = {0};
    for (int i = 0; i < 2; i++) {
        canvas_begin(&canvases[i], 80, 24, look);
        race_scene_draw_world(&scene, &canvases[i], bar_between(canvas_whole(&canvases[i])),
                              &(RaceView){.race = &race, .entrants = (const int[]){0}});
        for (int step = 0; step < 8; step++)
            race_scene_step(&scene, &race,
                            &(RaceEvents){{{EVENT_SKID, 0, 0}, {EVENT_HIT, 0, 20}}, 2}, 0);
    }
    *marks = picture_difference(&canvases[0], &canvases[1], canvas_whole(&canvases[0]));
    const Camera camera =
        race_scene_camera(&scene, VIEWPOINT_OVERHEAD, track, canvas_whole(&canvases[0]), look);
    Vec places[CAMERA_COPIES_MAX];
    ck_assert_int_eq(camera_project(&camera, body->position, 0, places), 1);
    const Vec place = vec_add(places[0], camera.slack);
    const Cell cell = canvas_row(&canvases[0], floor_int(place.y))[floor_int(place.x)];
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
    race_scene_free(&scene);
    return cell;
}

START_TEST(under_a_bridge_a_vehicle_is_faint_and_leaves_nothing)
{
    static const char text[] =
        "hairpin-track 2\npoint -40 0 18\npoint 80 0 18 25\nheight 1\npoint 80 -90 18 25\n"
        "height 8\npoint 0 -90 18 25\nheight 8\npoint 0 90 18 25\nheight 1\npoint -120 90 18 "
        "25\npoint -120 0 18 25\n";
    Track track;
    Error error;
    REQUIRE(trackfile_read(&track, (Source){"test", text, sizeof text - 1}, &error), "%s",
            error.text);
    int marks_above = 0;
    int marks_below = 0;
    const Cell above = cell_at_crossing(&track, 8, picture_look(_i), &marks_above);
    const Cell below = cell_at_crossing(&track, 0, picture_look(_i), &marks_below);
    ck_assert(!canvas_same(above, below));
    ck_assert(below.glyph != ' ' || below.bg != palette_of(track.info.theme)->road.rich);
    ck_assert_int_gt(marks_above, 0);
    ck_assert_int_eq(marks_below, 0);
    track_free(&track);
}
END_TEST

/* The whole picture, at the least size for odd indices and at 80x24 for the rest. */
static const char *screen_text(const Stage *stage, int index)
{
    static const Hint hints[] = {{"?", "help"}, {"q", "quit"}, {NULL, NULL}};
    const RaceView race_view = {.race = &stage->race,
                                .entrants = (const int[]){0},
                                .names = (const char *const[]){"You"},
                                .hints = hints,
                                .keys = {.rescue = "r", .lesson = "Up go", .boost = "Space"}};
    RaceScene scene = {0};
    Canvas canvas = {0};
    race_scene_start(&scene, &stage->race, 0);
    canvas_begin(&canvas, index % 2 ? CANVAS_COLUMNS_MIN : 80, index % 2 ? CANVAS_ROWS_MIN : 24,
                 picture_look(index / 2));
    race_scene_draw(&scene, &canvas, canvas_whole(&canvas), &race_view);
    const char *const text = picture_text(&canvas);
    race_scene_free(&scene);
    canvas_free(&canvas);
    return text;
}

START_TEST(no_banner_is_the_colour_of_the_sky)
{
    Canvas canvas = {0};
    canvas_begin(&canvas, 8, 1, LOOK_BEST);
    notice_draw_banner(&canvas, canvas_whole(&canvas), 0, "Let go", INK_GOOD);
    ck_assert_int_eq(canvas.cells[1].bg, INK_PANEL.rich);
    ck_assert_int_eq(canvas.cells[1].fg, INK_GOOD.rich);
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_persons_tag_goes_on_the_side_where_it_hides_no_car)
{
    Stage stage;
    stage_open(&stage, OVAL, 2);
    stage.race.tick = 600;
    const RaceView race_view = {.race = &stage.race,
                                .entrants = (const int[]){0, 1},
                                .names = (const char *const[]){"P1", "P2"},
                                .hints = (const Hint[]){{NULL, NULL}},
                                .people = (const bool[]){true, true},
                                .viewing.viewpoint = VIEWPOINT_OVERHEAD};
    RaceScene scene = {0};
    Canvas canvas = {0};
    for (int apart = 3; apart <= 14; apart++) {
        stage_put(&stage, 0, (TrackPos){30, -7}, (Vec){0, 0});
        stage_put(&stage, 1, (TrackPos){30, apart - 7}, (Vec){0, 0});
        race_scene_start(&scene, &stage.race, 0);
        canvas_begin(&canvas, CANVAS_COLUMNS_MIN, 24, LOOK_BARE);
        race_scene_draw(&scene, &canvas, canvas_whole(&canvas), &race_view);
        const char *const text = picture_text(&canvas);
        const char *const tag = strstr(strchr(text, '\n'), "P2");
        const char *const car = strchr(text, '@');
        REQUIRE(tag != NULL && car != NULL && strchr(tag, '\n') != strchr(car, '\n'),
                "%d m apart:\n%s", apart, text);
    }
    race_scene_free(&scene);
    canvas_free(&canvas);
    stage_close(&stage);
}
END_TEST

START_TEST(the_meter_names_the_key_once_a_stage_is_ready)
{
    picture_use_utf8();
    Stage stage;
    stage_open(&stage, OVAL, 1);
    stage.race.tick = 600;
    stage.me->body.drift.charge = 0.99;
    ck_assert_ptr_null(strstr(screen_text(&stage, _i), "Space"));
    ASSERT_CONTAINS(screen_text(&stage, _i), "? help");
    stage.me->body.drift.charge = 1;
    ASSERT_CONTAINS(screen_text(&stage, _i), _i % 2 ? "3 Space" : "3 tap Space");
    ASSERT_CONTAINS(screen_text(&stage, _i), "BOOST");
    stage.me->body.drift = (Drift){.side = 1, .strain = DRIFT_STRAIN_WARNING};
    ASSERT_CONTAINS(screen_text(&stage, _i), "TOO TIGHT: ease off, or spin");
    stage.me->body.drift = (Drift){.spin_steps = 1};
    ASSERT_CONTAINS(screen_text(&stage, _i), "SPUN OUT");
    stage_close(&stage);
}
END_TEST

START_TEST(the_countdown_teaches_the_start_and_then_judges_it)
{
    static const char CUE[] = "Tap Space on GO for a boost";
    picture_use_utf8();
    for (int early = 0; early < 2; early++) {
        Stage stage;
        stage_open(&stage, OVAL, 1);
        stage.race.tick = -60;
        ASSERT_CONTAINS(screen_text(&stage, _i), CUE);
        while (stage.race.tick < 60) {
            stage.controls[0].boost = stage.race.tick == (early ? -50 : 10);
            stage_step(&stage);
            if (early && stage.race.tick == -40)
                ASSERT_CONTAINS(screen_text(&stage, _i), "TOO SOON");
        }
        ASSERT_CONTAINS(screen_text(&stage, _i), early ? "TOO SOON" : "GREAT START");
        stage.race.rules = 1;
        stage.race.tick = -60;
        stage.me->start = START_OPEN;
        ck_assert_ptr_null(strstr(screen_text(&stage, _i), CUE));
        stage_close(&stage);
    }
}
END_TEST

START_TEST(a_flame_is_unlike_the_paint_of_a_car_on_ice)
{
    const Body body = moving(0, (Drift){.boost_steps = 9});
    Sprite sprite = own_sprite(&body);
    sprite.ground = palette_ground(palette_of(THEME_SNOW), SURFACE_ICE);
    const Rgb paint = colour_rgb(palette_livery_on(sprite.livery, sprite.ground).rich);
    Canvas canvas = {0};
    draw(&canvas, LOOK_BEST, &sprite, 1);
    const uint8_t ground = canvas.cells[0].bg;
    const Cell behind = *canvas_at(&canvas, 16, 10);
    const uint8_t flame = behind.bg != ground ? behind.bg : behind.fg;
    ck_assert(!canvas_same(behind, canvas.cells[0]));
    ck_assert_int_gt(colour_distance(colour_rgb(flame), paint), 150);
    canvas_free(&canvas);
}
END_TEST

RUNNER_SUITE(drifting_suite)
{
    const RunnerTest tests[] = {
        {a_flame_is_unlike_the_paint_of_a_car_on_ice, 1},
        {each_stage_has_more_sparks_of_its_own_in_every_look, PICTURE_LOOKS},
        {strain_a_boost_and_a_jump_each_show_in_every_look, PICTURE_LOOKS},
        {sparks_and_flames_do_not_hide_the_car_behind, 1},
        {only_tyres_on_the_ground_leave_smoke_and_marks, 2},
        {under_a_bridge_a_vehicle_is_faint_and_leaves_nothing, 6},
        {no_banner_is_the_colour_of_the_sky, 1},
        {a_persons_tag_goes_on_the_side_where_it_hides_no_car, 1},
        {the_meter_names_the_key_once_a_stage_is_ready, 2 * PICTURE_LOOKS},
        {the_countdown_teaches_the_start_and_then_judges_it, 4},
        {0},
    };
    return runner_suite("drifting", tests);
}
