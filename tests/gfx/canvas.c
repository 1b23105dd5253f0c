/* Text on the canvas: labels, bars and panels. */
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "ui/panel.h"

#define ASSERT_LABEL(label, expected)                                                              \
    REQUIRE(strcmp((label).text, (expected)) == 0, "'%s' for '%s'", (label).text, (expected))

static const Pen PEN = {{231, WHITE}, {16, BLACK}, 0};

static const char *const NAMES[] = {
    "漢字の名前です漢字の名前です",
    "e\u0301e\u0301\u200d\u0301x",
    "\033[2J\t\r\n\x7f",
    "\xff\xc3 \xe2\x82",
    "🏁a🏁🏁",
    "",
};

START_TEST(text_takes_the_columns_it_will_on_the_terminal)
{
    picture_use_utf8();
    Canvas canvas = {0};
    canvas_begin(&canvas, 7, 1, LOOK_BEST);
    ck_assert_int_eq(canvas_text(&canvas, 0, 0, 7, "e\u0301漢\033字字", PEN), 6);
    ck_assert_str_eq(picture_text(&canvas), "e漢?字 \n");
    canvas_text(&canvas, 2, 0, 3, "xyz", PEN);
    ck_assert_str_eq(picture_text(&canvas), "e xyz  \n");
    canvas_begin(&canvas, 7, 1, LOOK_BARE);
    canvas.clip = (Rect){1, 0, 3, 1};
    canvas_text(&canvas, -1, 0, 9, "abcédef", PEN);
    ck_assert_str_eq(picture_text(&canvas), " c?d   \n");
    canvas_free(&canvas);
}
END_TEST

START_TEST(no_overwriting_leaves_half_a_character)
{
    picture_use_utf8();
    Canvas canvas = {0};
    canvas_begin(&canvas, 11, 2, picture_look(_i));
    Rng rng = {1};
    for (int i = 0; i < 3000; i++) {
        const int x = rng_below(&rng, 18) - 5;
        const int y = rng_below(&rng, 4) - 1;
        const int room = rng_below(&rng, 14) - 1;
        canvas.clip.x = rng_below(&rng, 4);
        if (i % 5 == 0)
            canvas_stamp(&canvas, x, y, '*', INK_BAD, 0);
        else
            canvas_text(&canvas, x, y, room, NAMES[rng_below(&rng, COUNT_OF(NAMES))], PEN);
        picture_check(&canvas);
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(any_name_is_fitted_to_exactly_its_columns)
{
    picture_use_utf8();
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        for (int columns = -2; columns < 40; columns++) {
            const Label label = label_fit(picture_look(_i), NAMES[i], columns);
            REQUIRE(canvas_text_width(picture_look(_i), label.text) == greater_int(columns, 0),
                    "name %d in %d columns", i, columns);
        }
    }
}
END_TEST

START_TEST(labels_read_as_they_should)
{
    ASSERT_LABEL(label_time(62005, 3), "1:02.005");
    ASSERT_LABEL(label_time(59999, 1), "0:59.9");
    ASSERT_LABEL(label_place(3), "3rd");
    ASSERT_LABEL(label_place(8), "8th");
    ASSERT_LABEL(label_meter(LOOK_BARE, 0.5, 4), "##..");
    ASSERT_LABEL(label_meter(LOOK_BARE, -1, 4), "....");
    static const char *const lines[] = {"a long", "way to", "Llanfa", "ir by", "sea"};
    const char *text = "a long way to Llanfair by sea";
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const Label line = label_wrap(LOOK_BARE, &text, 6);
        ASSERT_LABEL(line, lines[i]);
    }
    ck_assert_str_eq(text, "");
}
END_TEST

START_TEST(a_bar_drops_the_least_needed_first)
{
    static const char *const pictures[] = {" speed  lap 1    p pause \n", " speed  p pause \n",
                                           " speed  \n"};
    static const Hint hints[] = {{"p", "pause"}, {NULL, NULL}};
    Bar bar = {0};
    bar_add(&bar, 99, INK_TEXT, (Label){"speed"}, "");
    bar_add(&bar, 1, INK_TEXT, (Label){"lap"}, " 1");
    bar_add_hints(&bar, hints, 5);
    Canvas canvas = {0};
    canvas_begin(&canvas, (int)strlen(pictures[_i]) - 1, 1, LOOK_BARE);
    bar_draw(&bar, &canvas, canvas_whole(&canvas));
    ck_assert_str_eq(picture_text(&canvas), pictures[_i]);
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_panel_keeps_its_frame_its_keys_and_its_chosen_row)
{
    static const Hint hints[] = {{"q", "quit"}, {NULL, NULL}};
    picture_use_utf8();
    Panel panel = {.title = label_format("%s", NAMES[_i]), .hints = hints};
    for (int i = 0; i < 12; i++)
        panel_add(&panel, i == 9 ? ROW_CHOSEN : ROW_TEXT,
                  label_format("row %d %s and so on", i, NAMES[_i]));
    Canvas canvas = {0};
    canvas_begin(&canvas, 15, 6, LOOK_BEST);
    panel_draw(&panel, &canvas, canvas_whole(&canvas));
    picture_check(&canvas);
    for (int y = 0; y < canvas.height; y++) {
        ck_assert_uint_eq(canvas_row(&canvas, y)[0].glyph >> 8, 0x25);
        ck_assert_uint_eq(canvas_row(&canvas, y)[canvas.width - 1].glyph >> 8, 0x25);
    }
    ASSERT_CONTAINS(picture_text(&canvas), "row 9");
    ASSERT_CONTAINS(picture_text(&canvas), "q quit");
    canvas_free(&canvas);
}
END_TEST

RUNNER_SUITE(canvas_suite)
{
    const RunnerTest tests[] = {
        {text_takes_the_columns_it_will_on_the_terminal, 1},
        {no_overwriting_leaves_half_a_character, 2},
        {any_name_is_fitted_to_exactly_its_columns, 2},
        {labels_read_as_they_should, 1},
        {a_bar_drops_the_least_needed_first, 3},
        {a_panel_keeps_its_frame_its_keys_and_its_chosen_row, COUNT_OF(NAMES)},
        {0},
    };
    return runner_suite("canvas", tests);
}
