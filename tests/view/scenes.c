/* The ground, and the picture of a race. */
#include "base/names.h"
#include "cli/race_setup.h"
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/stage.h"
#include "track/builtin.h"
#include "view/hud/track_map.h"
#include "view/overhead/backdrop.h"
#include "view/overhead/effects.h"
#include "view/playground/score_hud.h"
#include "view/scenes/race_scene.h"

static const int ENTRANTS[RACE_RACERS_MAX] = {0, 1, 2, 3, 4, 5, 6, 7};

static Camera camera_at(const Track *track, Rect area, int column, int row)
{
    return (Camera){.area = area,
                    .world = track->info.world,
                    .cell = {1.5, 3},
                    .column = column,
                    .row = row,
                    .follows = true};
}

static void paint_afresh(Canvas *canvas, Look look, const Track *track, const Camera *camera)
{
    Backdrop backdrop = {0};
    canvas_begin(canvas, 40, 24, look);
    backdrop_draw(&backdrop, canvas, track, camera);
    backdrop_free(&backdrop);
}

START_TEST(the_cached_backdrop_equals_a_fresh_one)
{
    Track track = fixture_track(_i == 0 ? WRAPPED : "theme forest\n" EIGHT);
    Backdrop backdrop = {0};
    Canvas kept = {0};
    Canvas fresh = {0};
    Rng rng = {1};
    Camera camera = camera_at(&track, (Rect){0, 1, 40, 12}, 0, 0);
    for (int frame = 0; frame < 12 * PICTURE_LOOKS; frame++) {
        const int leap = frame % 7 == 0 ? 45 : 3;
        camera.column += rng_below(&rng, 2 * leap + 1) - leap - camera.column / 40;
        camera.row += rng_below(&rng, leap) - leap / 2 - camera.row / 10;
        if (frame % 29 == 0)
            camera.area = (Rect){frame % 3, 1, 37, 9 + frame % 5};
        if (frame % 31 == 0)
            camera.cell = vec_scale(camera.cell, 1.02);
        canvas_begin(&kept, 40, 24, picture_look(frame / 12));
        backdrop_draw(&backdrop, &kept, &track, &camera);
        paint_afresh(&fresh, kept.look, &track, &camera);
        REQUIRE(picture_difference(&kept, &fresh, canvas_whole(&kept)) == 0, "frame %d", frame);
    }
    canvas_free(&kept);
    canvas_free(&fresh);
    backdrop_free(&backdrop);
    track_free(&track);
}
END_TEST

/* Of two pictures from cameras some cells apart, the second shows the ground that they share in
 * the same cells as the first. */
static void check_same_ground(const Canvas *first, const Canvas *second, int across, int down)
{
    for (int y = 0; y + down < first->height; y++)
        for (int x = 0; x + across < first->width; x++)
            REQUIRE(canvas_same(canvas_row(first, y + down)[x + across], canvas_row(second, y)[x]),
                    "column %d, row %d changed", x, y);
}

START_TEST(the_ground_does_not_shimmer_as_the_camera_or_the_tolerance_moves)
{
    Track track = race_setup_builtin(_i);
    const Vec start = track.stations[0].at;
    Camera camera =
        camera_at(&track, (Rect){0, 0, 40, 24}, (int)(start.x / 1.5) - 20, (int)(start.y / 3) - 12);
    Backdrop backdrop = {0};
    Canvas first = {0};
    Canvas second = {0};
    canvas_begin(&first, 40, 24, LOOK_BEST);
    backdrop_draw(&backdrop, &first, &track, &camera);
    camera.column += 3;
    camera.row += 1;
    paint_afresh(&second, LOOK_BEST, &track, &camera);
    check_same_ground(&first, &second, 3, 1);

    Look coarse = LOOK_BEST;
    coarse.tolerance = 150;
    canvas_begin(&second, 40, 24, coarse);
    backdrop_draw(&backdrop, &second, &track, &camera);
    check_same_ground(&first, &second, 3, 1);

    canvas_begin(&second, 40, 24, LOOK_BEST);
    backdrop_draw(&backdrop, &second, &track, &camera);
    paint_afresh(&first, LOOK_BEST, &track, &camera);
    check_same_ground(&first, &second, 0, 0);
    canvas_free(&first);
    canvas_free(&second);
    backdrop_free(&backdrop);
    track_free(&track);
}
END_TEST

START_TEST(both_edges_of_the_road_show_all_along_it)
{
    /* The edges, at y = -9 and 9, lie at the tops of rows 9 and 15. */
    static const int edges[][2] = {{8, 10}, {14, 13}};
    Track track = fixture_track(OVAL);
    const Camera camera = camera_at(&track, (Rect){0, 0, 40, 24}, 4, -12);
    Canvas canvas = {0};
    paint_afresh(&canvas, picture_look(_i), &track, &camera);
    for (int x = 0; x < 36; x++) {
        for (int side = 0; side < 2; side++) {
            const Cell road = canvas_row(&canvas, edges[side][1])[x];
            const Cell upper = canvas_row(&canvas, edges[side][0])[x];
            const Cell lower = canvas_row(&canvas, edges[side][0] + 1)[x];
            REQUIRE(!canvas_same(road, upper) || !canvas_same(road, lower), "column %d of:\n%s", x,
                    picture_text(&canvas));
        }
    }
    canvas_free(&canvas);
    track_free(&track);
}
END_TEST

/* The glyph that most marks a surface out, or a blank. */
static uint32_t texture_of(Surface surface, Look look)
{
    Track track = fixture_track(label_format("road %s\n%s", surface_name((int)surface), OVAL).text);
    const Camera camera = camera_at(&track, (Rect){0, 0, 40, 4}, 4, -2);
    Canvas canvas = {0};
    paint_afresh(&canvas, look, &track, &camera);
    uint32_t glyph = ' ';
    for (int i = 0; i < 40 * 4 && glyph == ' '; i++)
        glyph = canvas.cells[i].glyph;
    canvas_free(&canvas);
    track_free(&track);
    return glyph;
}

START_TEST(surfaces_differ_without_colour)
{
    static const Surface surfaces[] = {SURFACE_ASPHALT, SURFACE_DIRT,  SURFACE_ICE,
                                       SURFACE_OIL,     SURFACE_BOOST, SURFACE_GRASS,
                                       SURFACE_GRAVEL,  SURFACE_SNOW};
    uint32_t glyphs[COUNT_OF(surfaces)];
    for (int i = 0; i < COUNT_OF(surfaces); i++) {
        glyphs[i] = texture_of(surfaces[i], picture_look(_i));
        for (int j = 0; j < i; j++)
            ck_assert_msg(glyphs[i] != glyphs[j], "%s looks like %s",
                          surface_name((int)surfaces[i]), surface_name((int)surfaces[j]));
    }
}
END_TEST

static void draw_race(Canvas *canvas, Look look, const Race *race)
{
    static RaceScene scene;
    race_scene_start(&scene, race, 0);
    canvas_begin(canvas, 80, 24, look);
    race_scene_draw_world(&scene, canvas, canvas_whole(canvas),
                          &(RaceView){.race = race, .entrants = ENTRANTS});
    race_scene_free(&scene);
}

/* Cells that differ from the other canvas's, and whose glyph stands out from its ground. */
static int marks_added(const Canvas *canvas, const Canvas *without)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Cell cell = canvas->cells[i];
        count += !canvas_same(cell, without->cells[i]) &&
                 (canvas->look.depth == DEPTH_NONE || cell.glyph == ' ' || cell.fg != cell.bg);
    }
    return count;
}

START_TEST(every_car_shows_in_every_look)
{
    picture_use_utf8();
    Stage stage;
    stage_open(&stage, OVAL, RACE_RACERS_MAX);
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        stage_put(&stage, i, (TrackPos){5 * i, i % 2 == 0 ? -5 : 5}, (Vec){1, 0});
    Canvas fewer = {0};
    Canvas more = {0};
    for (int count = 2; count <= RACE_RACERS_MAX; count++) {
        stage.race.racer_count = count - 1;
        draw_race(&fewer, picture_look(_i), &stage.race);
        stage.race.racer_count = count;
        draw_race(&more, picture_look(_i), &stage.race);
        picture_check(&more);
        REQUIRE(marks_added(&more, &fewer) >= 3, "car %d of:\n%s", count, picture_text(&more));
    }
    canvas_free(&fewer);
    canvas_free(&more);
    stage_close(&stage);
}
END_TEST

/* Draws the map in ASCII, and returns what its road has where a mark is. */
static Cell road_under_mark(Minimap *map, Canvas *canvas, const Race *race, char mark)
{
    canvas_begin(canvas, 80, 24, LOOK_BARE);
    (void)track_map_minimap(map, canvas, canvas_whole(canvas),
                            &(RaceView){.race = race, .entrants = ENTRANTS});
    for (int y = 0; y < map->road.height; y++)
        for (int x = 0; x < map->road.width; x++)
            if (canvas_row(canvas, y)[x].glyph == (uint32_t)mark)
                return canvas_row(&map->road, y)[x];
    REQUIRE(mark != '@', "the player is not on the map");
    return (Cell){.glyph = '.'}; /* the rival is under the player's mark */
}

START_TEST(the_map_always_shows_the_player_and_has_rivals_on_its_road)
{
    Track track = race_setup_builtin(_i);
    Minimap map = {0};
    Canvas canvas = {0};
    Race race;
    race_start(&race, race_spec_circuit(&track, track.info.vehicles[0], 2, 1));
    for (int i = 0; i < track.station_count; i += 3) {
        const TrackPos edge = {i * track.spacing,
                               (i % 2 == 0 ? 1 : -1) * track.stations[i].half_width};
        Racer *const moved = &race.racers[0];
        moved->progress.distance = edge.distance;
        moved->body.position = track_position(&track, (TrackPos){edge.distance, 20 * edge.lateral});
        (void)road_under_mark(&map, &canvas, &race, '@');

        moved->body.position = track_position(&track, edge);
        REQUIRE(road_under_mark(&map, &canvas, &race, '@').glyph == '.', "off the road at %d", i);
        race.racers[1] = *moved;
        moved->progress.distance += track.length / 2;
        moved->body.position = track_position(&track, (TrackPos){moved->progress.distance, 0});
        REQUIRE(road_under_mark(&map, &canvas, &race, 'o').glyph == '.', "a rival is off at %d", i);
    }
    track_map_free(&map);
    canvas_free(&canvas);
    track_free(&track);
}
END_TEST

START_TEST(the_map_marks_the_player_in_their_own_livery)
{
    Stage stage;
    stage_open(&stage, OVAL, 2);
    const RaceView race_view = {&stage.race, ENTRANTS, .viewing = {.livery = _i}};
    Minimap map = {0};
    Canvas canvas = {0};
    canvas_begin(&canvas, 80, 24, (Look){.depth = DEPTH_RICH, .aspect = 2});
    hud_draw_map(&map, &canvas, canvas_whole(&canvas), &race_view);
    int marks = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        marks += canvas.cells[i].glyph == '@' &&
                 canvas.cells[i].fg == palette_own_livery(_i)->bright.rich;
    ck_assert_int_eq(marks, 1);
    track_map_free(&map);
    canvas_free(&canvas);
    stage_close(&stage);
}
END_TEST

static bool names_rival(const Race *race)
{
    static const char *const names[] = {"Ann", "Bob"};
    static const bool people[] = {true, true};
    RaceScene scene = {0};
    Canvas canvas = {0};
    race_scene_start(&scene, race, 0);
    canvas_begin(&canvas, 80, 24, LOOK_BARE);
    (void)race_scene_draw_guides(&scene, &canvas, canvas_whole(&canvas),
                                 &(RaceView){race, ENTRANTS, names, .people = people});
    const bool named = strstr(picture_text(&canvas), "Bob") != NULL;
    canvas_free(&canvas);
    race_scene_free(&scene);
    return named;
}

START_TEST(a_name_leaves_the_road_with_its_vehicle)
{
    Stage stage;
    stage_open(&stage, OVAL, 2);
    stage_put(&stage, 0, (TrackPos){20, 0}, (Vec){0, 0});
    stage_put(&stage, 1, (TrackPos){50, 0}, (Vec){0, 0});
    stage.race.tick = 600;
    stage.race.racers[1].out_time = race_time(&stage.race);
    ck_assert(names_rival(&stage.race));
    stage.race.tick += 600;
    ck_assert(race_has_left(&stage.race, &stage.race.racers[1]));
    ck_assert(!names_rival(&stage.race));
    stage_close(&stage);
}
END_TEST

START_TEST(a_chain_keeps_to_fifties_while_the_tolerance_dips)
{
    Playground playground = playground_start(&site_playground, (PlaygroundRecord){0});
    playground.score.chain = (DriftChain){.points = 1234, .steps_left = 60};
    Canvas canvas = {0};
    canvas_begin(
        &canvas, 80, 24,
        (Look){.aspect = 2, .tolerance = LOOK_COARSE - 1, .recent_tolerance = LOOK_COARSE});
    score_hud_draw(&(ScoreHud){0}, &canvas, canvas_whole(&canvas), &playground,
                   (DareKeys){"d", "b"});
    ASSERT_CONTAINS(picture_text(&canvas), "1200 x1");
    canvas_free(&canvas);
}
END_TEST

RUNNER_SUITE(scenes_suite)
{
    const RunnerTest tests[] = {
        {the_cached_backdrop_equals_a_fresh_one, 2},
        {the_ground_does_not_shimmer_as_the_camera_or_the_tolerance_moves,
         names_count(builtin_track_name)},
        {both_edges_of_the_road_show_all_along_it, PICTURE_LOOKS},
        {surfaces_differ_without_colour, 2},
        {every_car_shows_in_every_look, PICTURE_LOOKS},
        {the_map_always_shows_the_player_and_has_rivals_on_its_road,
         names_count(builtin_track_name)},
        {the_map_marks_the_player_in_their_own_livery, PALETTE_OWN_LIVERIES},
        {a_name_leaves_the_road_with_its_vehicle, 1},
        {a_chain_keeps_to_fifties_while_the_tolerance_dips, 1},
        {0},
    };
    return runner_suite("scenes", tests);
}
