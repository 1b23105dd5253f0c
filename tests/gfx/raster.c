#include "gfx/raster.h"

#include "base/rng.h"
#include "gfx/fitter.h"
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"

enum { COLUMNS = 40, ROWS = 12, SKY = 17, TRIANGLES = 12 };

/* It looks along x, with y to its right. */
static const Lens LENS = {.forward = {1, 0, 0}, .right = {0, 1, 0}, .up = {0, 0, 1}};

static Raster raster;
static Canvas canvas;

static Paint paint_of(int colour)
{
    return (Paint){.ink = {(uint8_t)colour, (uint8_t)(colour % 8)}};
}

static void begin(Look look)
{
    canvas_begin(&canvas, COLUMNS, ROWS, look);
    raster_begin(&raster, canvas_whole(&canvas), look, LENS, paint_of(SKY));
}

static void finish(void)
{
    raster_free(&raster);
    canvas_free(&canvas);
}

static int colour_at(int x, int y)
{
    return spans_face_at(&raster.spans, x, y)->paint.ink.rich;
}

static int middle_colour(void)
{
    return colour_at(COLUMNS * TILE_SIDE / 2, ROWS * TILE_SIDE / 2);
}

static void draw_board(double depth, int colour)
{
    const Vec3 corners[] = {{depth, -2, -2}, {depth, 2, -2}, {depth, 2, 2}, {depth, -2, 2}};
    raster_polygon(&raster, corners, COUNT_OF(corners), paint_of(colour));
}

/* They cut through each other and through the near plane. */
static void draw_triangles(Vec3 triangles[TRIANGLES][3], int seed, double shift)
{
    Rng rng = {(uint64_t)seed};
    for (int i = 0; i < TRIANGLES; i++) {
        for (int j = 0; j < 3; j++) {
            triangles[i][j].x = rng_between(&rng, -5, 40);
            triangles[i][j].y = rng_between(&rng, -20, 20) + shift;
            triangles[i][j].z = rng_between(&rng, -12, 12);
        }
        raster_polygon(&raster, triangles[i], 3, paint_of(20 + 17 * i));
    }
}

/* The depth at which a ray from the eye meets a triangle, or DBL_MAX. */
static double depth_of_hit(const Vec3 corners[3], Vec3 ray)
{
    int sides = 0;
    for (int i = 0; i < 3; i++)
        sides += vec3_dot(vec3_right(corners[i], corners[(i + 1) % 3]), ray) > 0;
    const Vec3 normal =
        vec3_right(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
    const double depth = vec3_dot(normal, corners[0]) / vec3_dot(normal, ray);
    return sides % 3 == 0 && depth >= 1 ? depth : DBL_MAX;
}

START_TEST(every_pixel_shows_what_a_ray_through_it_meets_first)
{
    Vec3 triangles[TRIANGLES][3];
    begin(LOOK_BEST);
    draw_triangles(triangles, _i, 0);
    for (int y = 0; y < ROWS * TILE_SIDE; y++) {
        for (int x = 0; x < COLUMNS * TILE_SIDE; x++) {
            const Vec3 ray = {1, ((x + 0.5) / TILE_SIDE - COLUMNS / 2.0) / raster.focal.x,
                              (ROWS / 2.0 - (y + 0.5) / TILE_SIDE) / raster.focal.y};
            int colour = SKY;
            double nearest = DBL_MAX;
            for (int i = 0; i < TRIANGLES; i++) {
                const double depth = depth_of_hit(triangles[i], ray);
                colour = depth < nearest ? 20 + 17 * i : colour;
                nearest = lesser(nearest, depth);
            }
            REQUIRE(colour_at(x, y) == colour, "pixel %d, %d", x, y);
        }
    }
    finish();
}
END_TEST

START_TEST(each_layer_hides_what_it_says)
{
    static const struct {
        double depth;
        RasterLayer layer;
        bool shows;
    } boards[] = {{5, LAYER_BACKDROP, true},  {50, LAYER_BACKDROP, true}, {20, LAYER_SOLID, true},
                  {5, LAYER_BACKDROP, false}, {21, LAYER_DECAL, false},   {20.1, LAYER_DECAL, true},
                  {30, LAYER_FRONT, true},    {2, LAYER_SOLID, false},    {31, LAYER_FRONT, false}};
    begin(LOOK_BEST);
    for (int i = 0; i < COUNT_OF(boards); i++) {
        raster.layer = boards[i].layer;
        draw_board(boards[i].depth, 100 + i);
        REQUIRE((middle_colour() == 100 + i) == boards[i].shows, "board %d", i);
    }
    finish();
}
END_TEST

START_TEST(faces_past_the_limit_are_left_out_and_spoil_nothing)
{
    enum { FACES = 65536, LAST = 200, EXTRA = 201 };
    const SpanSides pixel[] = {{{0, 1}}};
    begin(LOOK_BEST);
    for (int i = 1; i < FACES + 9; i++) {
        const int colour = i < FACES - 1 ? 100 : (i < FACES ? LAST : EXTRA);
        spans_put(&raster.spans, &(SpanFace){.nearness = i, .paint = paint_of(colour)}, pixel, 0,
                  1);
    }
    ck_assert_int_eq(colour_at(0, 0), LAST);
    ck_assert_int_eq(colour_at(1, 0), SKY);
    finish();
}
END_TEST

/* The second picture is fitted over the first, so that a tolerance has something to keep. */
START_TEST(the_cells_are_those_that_the_fitter_makes_of_the_pixels)
{
    Look look = LOOK_BEST;
    look.tolerance = RASTER_TOLERANCE_LEAST + 40 * (_i % 2);
    look.halves = _i >= 2;
    Vec3 triangles[TRIANGLES][3];
    begin(look);
    draw_triangles(triangles, 1, 0);
    raster_end(&raster, &canvas);
    Canvas first = canvas;
    canvas = (Canvas){0};
    begin(look);
    canvas.shown = &first;
    draw_triangles(triangles, 1, 0.5);
    raster_end(&raster, &canvas);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const Cell drawn = canvas.cells[i];
        Tile tile = {0};
        for (int pixel = 0; pixel < TILE_PIXELS; pixel++)
            tile_paint(&tile, (Mask)1 << pixel,
                       paint_of(colour_at(i % COLUMNS * TILE_SIDE + pixel % TILE_SIDE,
                                          i / COLUMNS * TILE_SIDE + pixel / TILE_SIDE)));
        fitter_put(&canvas, i % COLUMNS, i / COLUMNS, &tile);
        REQUIRE(canvas_same(drawn, canvas.cells[i]), "cell %d", i);
    }
    canvas_free(&first);
    finish();
}
END_TEST

START_TEST(a_far_line_is_unbroken_in_every_look)
{
    const Look look = {.unicode = _i % 2 == 0, .depth = (Depth)(_i / 2), .aspect = 2};
    const Paint paint = {.ink = {231, WHITE}, .emphasis = EMPHASIS_VEHICLE, .solid = true};
    begin(look);
    raster_line(&raster, (Vec3){900, -900, -170}, (Vec3){900, 900, 170}, 0.1, paint);
    raster_end(&raster, &canvas);
    for (int x = 0; x < COLUMNS; x++) {
        int marked = 0;
        for (int y = 0; y < ROWS; y++)
            marked += !canvas_same(canvas_row(&canvas, y)[x], canvas.cells[0]);
        REQUIRE(marked == 1 || marked == 2, "column %d of:\n%s", x, picture_text(&canvas));
    }
    finish();
}
END_TEST

START_TEST(a_ball_is_round_and_what_is_behind_the_eye_is_not_drawn)
{
    begin(LOOK_BEST);
    raster_ball(&raster, (Vec3){20, 0, 0}, 5, paint_of(100));
    raster_ball(&raster, (Vec3){-20, 0, 0}, 9, paint_of(101));
    raster_line(&raster, (Vec3){-5, -9, 0}, (Vec3){-1, 9, 0}, 1, paint_of(102));
    int across = 0;
    int down = 0;
    for (int x = 0; x < COLUMNS * TILE_SIDE; x++)
        across += colour_at(x, ROWS * TILE_SIDE / 2) != SKY;
    for (int y = 0; y < ROWS * TILE_SIDE; y++)
        down += colour_at(COLUMNS * TILE_SIDE / 2, y) != SKY;
    ck_assert_double_eq_tol(across, raster.focal.x * TILE_SIDE / 2, 1.5);
    ck_assert_double_eq_tol(across, down * LOOK_BEST.aspect, 2.5);
    ck_assert(!raster_may_show(&raster, (Vec3){20, 40, 0}, 5));
    ck_assert(raster_may_show(&raster, (Vec3){20, 20, 0}, 5));
    finish();
}
END_TEST

RUNNER_SUITE(raster_suite)
{
    const RunnerTest tests[] = {
        {every_pixel_shows_what_a_ray_through_it_meets_first, 8},
        {each_layer_hides_what_it_says, 1},
        {faces_past_the_limit_are_left_out_and_spoil_nothing, 1},
        {the_cells_are_those_that_the_fitter_makes_of_the_pixels, 4},
        {a_far_line_is_unbroken_in_every_look, 6},
        {a_ball_is_round_and_what_is_behind_the_eye_is_not_drawn, 1},
        {NULL, 0},
    };
    return runner_suite("raster", tests);
}
