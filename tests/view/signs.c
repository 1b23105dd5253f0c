/* Pointers, gates and effects in the overhead view, and how it grows with the window. */
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/stage.h"
#include "ui/lettering.h"
#include "view/overhead/effects.h"
#include "view/overhead/pointers.h"
#include "view/scenes/title_scene.h"

static int inked_in(const Canvas *canvas, Rect area)
{
    Canvas blank = {0};
    canvas_begin(&blank, canvas->width, canvas->height, canvas->look);
    const int count = picture_difference(canvas, &blank, area);
    canvas_free(&blank);
    return count;
}

START_TEST(the_far_edge_shows_where_a_vehicle_will_come_back)
{
    static const struct {
        Vec position, travel;
        Rect sign;
    } cases[] = {
        {{110, 20}, {20, 20}, {0, 9, 3, 3}}, {{10, 40}, {-20, 0}, {77, 12, 3, 3}},
        {{30, 66}, {0, 20}, {19, 0, 4, 2}},  {{90, 6}, {0, -20}, {59, 22, 4, 2}},
        {{60, 36}, {20, 0}, {0, 0, 0, 0}},   {{110, 20}, {0, 0}, {0, 0, 0, 0}},
    };
    Canvas canvas = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        canvas_begin(&canvas, 80, 24, picture_look(_i));
        const Camera camera = camera_fit_world(canvas_whole(&canvas), 2, (Torus){120, 72});
        pointers_draw_return(&canvas, &camera, cases[i].position, cases[i].travel, BODY_LENGTH,
                             INK_ACCENT);
        const int count = inked_in(&canvas, cases[i].sign);
        REQUIRE((count > 0) == (cases[i].sign.width > 0) &&
                    count == inked_in(&canvas, canvas_whole(&canvas)),
                "case %d:\n%s", i, picture_text(&canvas));
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_gate_spans_the_lane_unbroken)
{
    Track track = fixture_track("course gates\nvehicles ship\npoint 0 0 24\npoint 200 0 24 30\n"
                                "point 200 200 24 30\npoint -200 200 24 30\npoint -200 0 24 30\n");
    Canvas canvas = {0};
    canvas_begin(&canvas, 20, 16, picture_look(_i));
    const Camera camera = {
        .area = canvas_whole(&canvas), .cell = {1.6, 3.2}, .column = -10, .row = -8};
    pointers_draw_gates(&canvas, &camera, &track, 0, 0);
    for (int y = 4; y < 12; y++)
        REQUIRE(inked_in(&canvas, (Rect){8, y, 4, 1}) > 0, "row %d:\n%s", y, picture_text(&canvas));
    canvas_free(&canvas);
    track_free(&track);
}
END_TEST

/* The cells that effects touch, some steps after an event. */
static int marks_after(Stage *stage, RaceEventKind kind, int steps)
{
    static Effects effects;
    effects_start(&effects);
    effects_step(&effects, &stage->race, &(RaceEvents){{{kind, 0, 12}}, 1}, 0);
    for (int i = 0; i < steps; i++)
        effects_step(&effects, &stage->race, &(RaceEvents){0}, 0);
    Canvas canvas = {0};
    canvas_begin(&canvas, 80, 24, LOOK_BEST);
    const Camera camera = {
        .area = canvas_whole(&canvas), .cell = {1.6, 3.2}, .column = -30, .row = -12};
    effects_draw_under(&effects, &canvas, &camera, false, true);
    effects_draw_over(&effects, &canvas, &camera);
    const int count = inked_in(&canvas, canvas_whole(&canvas));
    canvas_free(&canvas);
    return count;
}

START_TEST(hits_skids_and_the_finish_show_and_then_clear)
{
    static const RaceEventKind kinds[] = {EVENT_HIT, EVENT_SKID, EVENT_FINISH};
    Stage stage;
    stage_open(&stage, OVAL, 1);
    stage_put(&stage, 0, (TrackPos){16, 0}, (Vec){0.5, 0});
    ck_assert_int_eq(marks_after(&stage, EVENT_LAP, 5), 0);
    ck_assert_int_gt(marks_after(&stage, kinds[_i], 5), 0);
    ck_assert_int_eq(marks_after(&stage, kinds[_i], 7 * SPORT_STEPS_PER_SECOND), 0);
    stage_close(&stage);
}
END_TEST

START_TEST(a_trail_leaves_edges_and_signs_alone)
{
    static const Fade fade = {1, {{244, WHITE}}, "."};
    static Trail trail;
    trail_start(&trail, 10);
    trail_line(&trail, (Torus){0, 0}, (Vec){0.1, 0.2}, (Vec){4.1, 0.2}, 0.5);
    Canvas canvas = {0};
    canvas_begin(&canvas, 4, 1, LOOK_BEST);
    canvas_text(&canvas, 1, 0, 1, ">", (Pen){INK_TEXT, INK_PANEL, 0});
    canvas_put(&canvas, 2, 0, GLYPH_LOWER_HALF, (Pen){INK_TEXT, INK_PANEL, 0});
    trail_draw(&trail, &canvas, &(Camera){.area = canvas_whole(&canvas), .cell = {1, 2}}, &fade);
    ck_assert_str_eq(picture_text(&canvas), "⠉>▄⠉\n");
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_large_window_gives_a_larger_picture_and_no_less_road)
{
    const Follower follower = {0};
    const Camera small = camera_follow(&follower, (Rect){0, 1, 80, 22}, LOOK_BEST, (Torus){0, 0});
    const Camera large = camera_follow(&follower, (Rect){0, 1, 200, 53}, LOOK_BEST, (Torus){0, 0});
    ck_assert(large.cell.x < small.cell.x / 2);
    ck_assert(large.cell.y * large.area.height >= small.cell.y * small.area.height);
}
END_TEST

START_TEST(the_title_grows_with_the_window)
{
    const TitleMenu menu = {.rows = {{{"Quick race", "", false}, {"Quit", "", false}}, 2, 0},
                            .entries.chosen = -1};
    Canvas canvas = {0};
    canvas_begin(&canvas, 80, 24, LOOK_BEST);
    const int small_logo = title_scene_draw_logo(&canvas, false);
    title_scene_draw_menu(&canvas, &menu);
    ASSERT_CONTAINS(picture_text(&canvas), "Quick race");

    canvas_begin(&canvas, 200, 55, LOOK_BEST);
    const int top = title_scene_draw_logo(&canvas, false);
    ck_assert(top >= 2 * small_logo);
    const Rect below = {0, top, 200, 55 - top};
    title_scene_draw_menu(&canvas, &menu);
    ck_assert_int_gt(inked_in(&canvas, below), 80);
    ck_assert_int_eq(inked_in(&canvas, title_scene_race_area(&canvas, &menu)), 0);
    canvas_free(&canvas);
}
END_TEST

START_TEST(every_letter_of_the_menu_font_is_its_own)
{
    for (int a = 'a'; a <= 'z'; a++) {
        const Letter *const letter = fonts_letter(FONT_MENU, (char)a);
        ck_assert_int_eq(letter->letter, a - 'a' + 'A');
        for (int b = 'a'; b < a; b++) {
            int same = 0;
            for (int row = 0; row < fonts_rows(FONT_MENU); row++)
                same += strcmp(letter->rows[row], fonts_letter(FONT_MENU, (char)b)->rows[row]) == 0;
            REQUIRE(same < fonts_rows(FONT_MENU), "%c is like %c", a, b);
        }
    }
}
END_TEST

RUNNER_SUITE(signs_suite)
{
    const RunnerTest tests[] = {
        {the_far_edge_shows_where_a_vehicle_will_come_back, 6},
        {a_gate_spans_the_lane_unbroken, PICTURE_LOOKS},
        {hits_skids_and_the_finish_show_and_then_clear, 3},
        {a_trail_leaves_edges_and_signs_alone, 1},
        {a_large_window_gives_a_larger_picture_and_no_less_road, 1},
        {the_title_grows_with_the_window, 1},
        {every_letter_of_the_menu_font_is_its_own, 1},
        {0},
    };
    return runner_suite("signs", tests);
}
