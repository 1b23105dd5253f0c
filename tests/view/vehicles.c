/* What a player can make out in a still picture of a race. */
#include "base/trig.h"
#include "bot/field.h"
#include "gfx/colour.h"
#include "gfx/fitter.h"
#include "support/fixture.h"
#include "support/model/entries.h"
#include "support/picture.h"
#include "support/runner.h"
#include "term/tolerance.h"
#include "track/ground.h"
#include "view/overhead/bodywork.h"
#include "view/overhead/sprite.h"
#include "view/scenes/race_scene.h"

static const Shape RACING_SHAPES[] = {SHAPE_COUPE, SHAPE_SINGLE_SEATER, SHAPE_DART,
                                      SHAPE_KART,  SHAPE_HATCHBACK,     SHAPE_FORMULA};

/* Linear red, green and blue as seen with normal sight, and with protanopia, deuteranopia and
 * tritanopia, after Machado, Oliveira and Fernandes (2009). */
static const Vec3 SIGHTS[][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

static double lab_curve(double value)
{
    return value > 0.008856 ? cbrt(value) : 7.787 * value + 16.0 / 116;
}

static Vec3 lab_of(uint8_t colour, const Vec3 sight[3])
{
    const Rgb rgb = colour_rgb(colour);
    const Vec3 light = {pow(rgb.red / 255.0, 2.2), pow(rgb.green / 255.0, 2.2),
                        pow(rgb.blue / 255.0, 2.2)};
    const Vec3 seen = {clamp(vec3_dot(sight[0], light), 0, 1),
                       clamp(vec3_dot(sight[1], light), 0, 1),
                       clamp(vec3_dot(sight[2], light), 0, 1)};
    const double x = lab_curve(vec3_dot(seen, (Vec3){0.4339, 0.3762, 0.1899}));
    const double y = lab_curve(vec3_dot(seen, (Vec3){0.2126, 0.7152, 0.0722}));
    const double z = lab_curve(vec3_dot(seen, (Vec3){0.0177, 0.1095, 0.8728}));
    return (Vec3){116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

/* The CIELAB distance for whoever sees the least of it. About 2 can just be told apart. */
static double least_difference(uint8_t a, uint8_t b)
{
    double least = DBL_MAX;
    for (int i = 0; i < COUNT_OF(SIGHTS); i++)
        least = lesser(least, vec3_length(vec3_sub(lab_of(a, SIGHTS[i]), lab_of(b, SIGHTS[i]))));
    return least;
}

START_TEST(liveries_differ_from_each_other_and_every_surface_for_the_colour_blind)
{
    static const double APART = 15, OWN_APART = 25, OFF_GROUND = 20;
    for (int kind = 0; kind < 2 * SURFACE_COUNT; kind++) {
        const Surface surface = (Surface)(kind / 2);
        const Ink under = palette_surface(palette_of((Theme)_i), surface, 0);
        const Ink ground = palette_surface(palette_of((Theme)_i), surface, kind % 2);
        for (int i = 0; i < RACE_RACERS_MAX && surface != SURFACE_KERB; i++) {
            const Ink ink = palette_livery_on(palette_livery(i), under);
            REQUIRE(ink.basic != ground.basic &&
                        least_difference(ink.rich, ground.rich) >= OFF_GROUND,
                    "%d is lost on %s, %d", ink.rich, surface_name((int)surface), ground.rich);
            for (int j = 0; j < i; j++) {
                const Ink other = palette_livery_on(palette_livery(j), under);
                REQUIRE(least_difference(ink.rich, other.rich) >= (j == 0 ? OWN_APART : APART),
                        "%d looks like %d", ink.rich, other.rich);
            }
        }
    }
}
END_TEST

START_TEST(a_livery_that_is_won_is_as_far_from_the_rivals_as_they_are_from_each_other)
{
    static const double APART = 15, OFF_GROUND = 20;
    for (int kind = 0; kind < PALETTE_OWN_LIVERIES * SURFACE_COUNT; kind++) {
        const Ink ground = palette_ground(palette_of((Theme)_i), (Surface)(kind % SURFACE_COUNT));
        const Ink ink = palette_livery_on(palette_own_livery(kind / SURFACE_COUNT), ground);
        REQUIRE(least_difference(ink.rich, ground.rich) >= OFF_GROUND, "%d is lost on %d", ink.rich,
                ground.rich);
        for (int rival = 1; rival < RACE_RACERS_MAX; rival++) {
            const Ink other = palette_livery_on(palette_livery(rival), ground);
            REQUIRE(least_difference(ink.rich, other.rich) >= APART, "%d looks like %d", ink.rich,
                    other.rich);
        }
    }
}
END_TEST

static uint8_t pixel_colour(const Canvas *canvas, int x, int y)
{
    const Cell cell = canvas_row(canvas, y / TILE_SIDE)[x / TILE_SIDE];
    const int bit = y % TILE_SIDE * TILE_SIDE + x % TILE_SIDE;
    return (fitter_glyph_mask(cell.glyph) >> bit & 1) != 0 ? cell.fg : cell.bg;
}

/* The area of a livery, in cells, in the three columns and two rows on each side of a place. */
static double livery_near(const Canvas *canvas, Vec place, const Livery *livery)
{
    int count = 0;
    for (int y = (int)((place.y - 2) * TILE_SIDE); y < (place.y + 2) * TILE_SIDE; y++) {
        for (int x = (int)((place.x - 3) * TILE_SIDE); x < (place.x + 3) * TILE_SIDE; x++) {
            const uint8_t colour = pixel_colour(canvas, x, y);
            count += colour == livery->bright.rich || colour == livery->deep.rich ||
                     colour == livery->terse;
        }
    }
    return (double)count / TILE_PIXELS;
}

/* Returns how many cars were well inside the picture, and adds to `faint` those that hardly show.
 */
static int count_cars(const Canvas *canvas, const Camera *camera, const Field *field, int *faint)
{
    const Rect area = camera->area;
    int count = 0;
    for (int i = 0; i < field->race.racer_count; i++) {
        const Racer *const racer = &field->race.racers[i];
        Vec places[CAMERA_COPIES_MAX];
        if (!race_solid(racer) ||
            ground_under_deck(field->race.track, racer->body.position, body_height(&racer->body)) ||
            camera_project(camera, racer->body.position, 0, places) == 0)
            continue;
        const Vec place = vec_add(places[0], camera->slack);
        if (place.x < area.x + 3 || place.x > area.x + area.width - 3 || place.y < area.y + 2 ||
            place.y > area.y + area.height - 2)
            continue;
        count++;
        *faint += livery_near(canvas, place, palette_livery(field->entrants[i])) < 1;
    }
    return count;
}

START_TEST(the_cars_of_a_pack_can_be_counted_on_any_link)
{
    if (_i >= entries_sampled() && !runner_time_for("every vehicle on every track"))
        return;
    const Entry *const entry = entries_at(_i);
    static RaceScene scene;
    Field field;
    field_start(&field, race_spec_circuit(entry->track, entry->vehicle, RACE_RACERS_MAX, 1));
    race_scene_start(&scene, &field.race, field.player);
    Canvas canvas = {0};
    int seen = 0;
    int faint = 0;
    while (field.race.tick < 600) {
        field_step(&field, NULL);
        race_scene_step(&scene, &field.race, &field.events, field.player);
        if (field.race.tick % 20 != 0)
            continue;
        Look look = LOOK_BEST;
        look.tolerance = field.race.tick < 400 ? 0 : field.race.tick / 2 - 50;
        canvas_begin(&canvas, 80, 24, look);
        race_scene_draw_world(
            &scene, &canvas, bar_between(canvas_whole(&canvas)),
            &(RaceView){.race = &field.race, .entrants = field.entrants, .player = field.player});
        const Camera camera = race_scene_camera(&scene, VIEWPOINT_OVERHEAD, entry->track,
                                                canvas_whole(&canvas), look);
        seen += count_cars(&canvas, &camera, &field, &faint);
    }
    /* The flash of a hit may hide one for a moment. */
    ck_assert_msg(seen > 150 && faint <= seen / 100, "%d of %d hardly show", faint, seen);
    canvas_free(&canvas);
    race_scene_free(&scene);
    field_free(&field);
}
END_TEST

/* One column to a metre. */
static void draw_one(Canvas *canvas, Shape shape, Body body, double length, bool braking)
{
    const Camera camera = {.area = canvas_whole(canvas), .cell = {1, 2}};
    const Sprite sprite = {
        shape, &body, length, palette_livery(0), .own = true, .braking = braking};
    sprite_draw(canvas, &camera, &sprite, 1);
}

/* How much of a colour lies ahead of a place (x) and behind it (y), in pixels. */
static Vec ahead_and_behind(const Canvas *canvas, uint8_t colour, const Body *body)
{
    Vec counts = {0, 0};
    for (int y = 0; y < canvas->height * TILE_SIDE; y++) {
        for (int x = 0; x < canvas->width * TILE_SIDE; x++) {
            const Vec at = {(x + 0.5) / TILE_SIDE, 2 * (y + 0.5) / TILE_SIDE};
            const bool ahead =
                vec_dot(vec_sub(at, body->position), trig_direction(body->heading)) > 0;
            if (pixel_colour(canvas, x, y) == colour)
                counts = vec_add(counts, (Vec){ahead, !ahead});
        }
    }
    return counts;
}

START_TEST(a_small_vehicle_is_narrower_at_its_nose_and_brakes_at_its_tail)
{
    enum { BRAKE_LIGHT = 196 };
    const Shape shape = RACING_SHAPES[_i / 3];
    /* At 80 by 24: the longest, and the player's and a rival's where the camera sees far. */
    const double small = (double[]){4.7, 4.3, 4.3 * bodywork_rival_scale(shape, 4.3)}[_i % 3];
    Canvas canvas = {0};
    for (int heading = 0; heading < 360; heading += 15) {
        const Body body = {.position = {8, 8}, .heading = heading};
        canvas_begin(&canvas, 16, 8, LOOK_BEST);
        draw_one(&canvas, shape, body, small, false);
        const Vec paint = ahead_and_behind(&canvas, palette_livery(0)->bright.rich, &body);
        REQUIRE(paint.x > 0 && paint.x < paint.y, "at %d:\n%s", heading, picture_text(&canvas));
        ck_assert(ahead_and_behind(&canvas, BRAKE_LIGHT, &body).y == 0);

        canvas_begin(&canvas, 16, 8, LOOK_BEST);
        draw_one(&canvas, shape, body, 11, true);
        const Vec lights = ahead_and_behind(&canvas, BRAKE_LIGHT, &body);
        REQUIRE(lights.x == 0 && (lights.y > 0) == (shape != SHAPE_DART), "at %d", heading);
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(each_kind_has_its_own_outline_and_keeps_it_as_it_moves)
{
    const double length = _i == 0 ? 4.7 : 11;
    Canvas kinds[COUNT_OF(RACING_SHAPES)] = {0};
    Canvas moved = {0};
    for (int heading = 0; heading < 360; heading += 45) {
        for (int i = 0; i < COUNT_OF(kinds); i++) {
            canvas_begin(&kinds[i], 20, 10, LOOK_BEST);
            draw_one(&kinds[i], RACING_SHAPES[i], (Body){{10, 10}, .heading = heading}, length,
                     false);
            for (int j = 0; j < i; j++)
                REQUIRE(picture_difference(&kinds[i], &kinds[j], canvas_whole(&kinds[i])) >= 2,
                        "%d is like %d at %d", i, j, heading);
        }
        /* Over one column of travel it takes two shapes, and then the first again. */
        int changes = 0;
        for (int step = 1; step <= 20; step++) {
            canvas_begin(&moved, 20, 10, LOOK_BEST);
            draw_one(&moved, RACING_SHAPES[0], (Body){{10 + step / 20.0, 10}, .heading = heading},
                     length, false);
            changes += picture_difference(&moved, &kinds[0], canvas_whole(&moved)) > 0;
            memcpy(kinds[0].cells, moved.cells, sizeof(Cell[20 * 10]));
        }
        ck_assert_int_eq(changes, 2);
    }
    for (int i = 0; i < COUNT_OF(kinds); i++)
        canvas_free(&kinds[i]);
    canvas_free(&moved);
}
END_TEST

START_TEST(a_rival_stays_solid_on_the_slowest_link)
{
    Look look = LOOK_BEST;
    look.tolerance = TOLERANCE_MAX;
    Canvas frames[2] = {0};
    for (int step = 0; step < 200; step++) {
        Canvas *const canvas = &frames[step % 2];
        const Body body = {vec_along((Vec){12, 12}, trig_direction(7.0 * step), 5),
                           .heading = trig_wrap(7.0 * step + 90)};
        const Sprite sprite = {RACING_SHAPES[step / 34], &body, 4.7, palette_livery(_i),
                               .own = false};
        canvas_begin(canvas, 24, 12, look);
        canvas->shown = step > 0 ? &frames[1 - step % 2] : NULL;
        sprite_draw(canvas, &(Camera){.area = canvas_whole(canvas), .cell = {1, 2}}, &sprite, 1);
        const Vec place = {body.position.x, body.position.y / 2};
        REQUIRE(livery_near(canvas, place, sprite.livery) >= 3, "at step %d", step);
    }
    canvas_free(&frames[0]);
    canvas_free(&frames[1]);
}
END_TEST

START_TEST(in_a_crowd_the_player_is_marked_by_more_than_colour)
{
    Canvas canvases[2] = {0};
    for (int own = 0; own < 2; own++) {
        const Body body = {.position = {8, 8}};
        const Sprite sprite = {
            SHAPE_COUPE, &body,          4.7, palette_livery(0), .badge = own ? '@' : '2',
            .own = own,  .crowded = true};
        canvas_begin(&canvases[own], 16, 8, picture_look(_i));
        sprite_draw(&canvases[own], &(Camera){.area = {0, 0, 16, 8}, .cell = {1, 2}}, &sprite, 1);
    }
    ck_assert_int_gt(picture_difference(&canvases[0], &canvases[1], canvas_whole(&canvases[0])), 0);
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
}
END_TEST

START_TEST(a_rival_in_a_pack_has_ornaments_only_where_there_is_room)
{
    const double length = _i == 0 ? 4.2 : 11;
    const Body plain = {.position = {24, 12}};
    Body busy = plain;
    busy.drift = (Drift){.side = 1, .charge = 2, .boost_steps = 9};
    Canvas canvases[2] = {0};
    for (int i = 0; i < 2; i++) {
        const Sprite sprite = {SHAPE_COUPE,       i == 0 ? &plain : &busy, length,
                               palette_livery(1), .crowded = true,         .braking = i == 1};
        canvas_begin(&canvases[i], 40, 12, LOOK_BEST);
        sprite_draw(&canvases[i], &(Camera){.area = {0, 0, 40, 12}, .cell = {1, 2}}, &sprite, 1);
    }
    ck_assert_int_eq(picture_difference(&canvases[0], &canvases[1], canvas_whole(&canvases[0])) > 0,
                     _i);
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
}
END_TEST

START_TEST(a_vehicle_erases_nothing_around_it)
{
    enum { GRASS = 65, KERB = 124 };
    const uint8_t paint = palette_livery(0)->bright.rich;
    Look look = LOOK_BEST;
    look.tolerance = 100 * _i;
    Canvas ground = {0};
    Canvas canvas = {0};
    Rng rng = {9};
    for (int trial = 0; trial < 100; trial++) {
        canvas_begin(&ground, 12, 6, look);
        canvas_begin(&canvas, 12, 6, look);
        for (int i = 0; i < 12 * 6; i++)
            ground.cells[i] = canvas.cells[i] =
                (Cell){i % 3 == 0 ? '"' : GLYPH_LOWER_HALF, KERB, GRASS, 0};
        const Body body = {{rng_between(&rng, 5, 7), rng_between(&rng, 5, 7)},
                           .heading = rng_between(&rng, 0, 360)};
        draw_one(&canvas, RACING_SHAPES[trial % COUNT_OF(RACING_SHAPES)], body, 4.7, false);
        for (int i = 0; i < 12 * 6; i++) {
            const Cell cell = canvas.cells[i];
            const uint8_t other = cell.fg == paint ? cell.bg : cell.fg;
            REQUIRE(canvas_same(cell, ground.cells[i]) ||
                        ((cell.fg == paint || cell.bg == paint) &&
                         (cell.glyph == ' ' || other == GRASS || other == KERB)),
                    "cell %d of:\n%s", i, picture_text(&canvas));
        }
    }
    canvas_free(&ground);
    canvas_free(&canvas);
}
END_TEST

RUNNER_SUITE(vehicles_suite)
{
    const RunnerTest tests[] = {
        {a_livery_that_is_won_is_as_far_from_the_rivals_as_they_are_from_each_other, THEME_COUNT},
        {liveries_differ_from_each_other_and_every_surface_for_the_colour_blind, THEME_COUNT},
        {the_cars_of_a_pack_can_be_counted_on_any_link, entries_count()},
        {a_small_vehicle_is_narrower_at_its_nose_and_brakes_at_its_tail,
         3 * COUNT_OF(RACING_SHAPES)},
        {each_kind_has_its_own_outline_and_keeps_it_as_it_moves, 2},
        {a_rival_stays_solid_on_the_slowest_link, RACE_RACERS_MAX},
        {in_a_crowd_the_player_is_marked_by_more_than_colour, 12},
        {a_rival_in_a_pack_has_ornaments_only_where_there_is_room, 2},
        {a_vehicle_erases_nothing_around_it, 2},
        {0},
    };
    return runner_suite("vehicles", tests);
}
