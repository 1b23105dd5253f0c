#include "items/item.h"
#include "support/fixture.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/stage.h"
#include "view/scenes/race_scene.h"

#define BELT "world 300 120\npoint 20 30 18\npoint 120 30\npoint 220 30\n"

static Stage stage;

static RaceView view_of(Viewpoint viewpoint)
{
    static const int entrants[] = {0, 1};
    static const char *const names[] = {"You", "Viper"};
    static const Hint hints[] = {{NULL, NULL}};
    return (RaceView){.race = &stage.race,
                      .entrants = entrants,
                      .names = names,
                      .hints = hints,
                      .keys = {.rescue = "r", .item = "c"},
                      .viewing = {.viewpoint = viewpoint}};
}

static void draw(Canvas *canvas, Viewpoint viewpoint, Look look, bool small, bool world_only)
{
    const RaceView race_view = view_of(viewpoint);
    RaceScene scene = {0};
    race_scene_start(&scene, &stage.race, 0);
    canvas_begin(canvas, small ? 40 : 80, small ? 12 : 24, look);
    (world_only ? race_scene_draw_world : race_scene_draw)(&scene, canvas, canvas_whole(canvas),
                                                           &race_view);
    picture_check(canvas);
    race_scene_free(&scene);
}

/* The player, with a rival so many metres ahead. */
static void open_pair(double gap)
{
    picture_use_utf8();
    stage_open(&stage, BELT, 2);
    stage_arm(&stage);
    stage.race.tick = 600;
    stage_put(&stage, 0, (TrackPos){100, 0}, (Vec){20, 0});
    stage_put(&stage, 1, (TrackPos){100 + gap, 4}, (Vec){20, 0});
    race_update_places(&stage.race);
}

static void wait_steps(int steps)
{
    for (int i = 0; i < steps; i++)
        stage_step(&stage);
}

/* How many cells of the world change when the items are taken out of it. */
static int cells_of_items(Viewpoint viewpoint, Look look, bool small)
{
    Canvas with = {0};
    Canvas without = {0};
    const Items kit = stage.race.kit;
    draw(&with, viewpoint, look, small, true);
    stage.race.kit = (Items){0};
    draw(&without, viewpoint, look, small, true);
    stage.race.kit = kit;
    const int cells = picture_difference(&with, &without, canvas_whole(&with));
    canvas_free(&with);
    canvas_free(&without);
    return cells;
}

/* ITEM_NONE stands for a row of boxes. */
START_TEST(each_item_shows_in_both_views_and_every_look)
{
    const ItemKind kind = (ItemKind)_i;
    open_pair(kind == ITEM_OIL ? 40 : 24);
    if (kind == ITEM_NONE)
        stage.race.kit.boxes = (Boxes){{track_index(&stage.track, 130)}, ITEM_ROW_BOXES};
    else
        stage_use(&stage, kind == ITEM_OIL || kind == ITEM_WAVE, kind);
    wait_steps(kind == ITEM_SHOT ? 70 : 30);
    for (int i = 0; i < PICTURE_LOOKS * 4; i++)
        REQUIRE(cells_of_items(i % 2 == 0 ? VIEWPOINT_OVERHEAD : VIEWPOINT_CHASE,
                               picture_look(i / 4), i / 2 % 2 != 0) > 0,
                "unseen in view %d, size %d, look %d", i % 2, i / 2 % 2, i / 4);
    stage_close(&stage);
}
END_TEST

static void assert_says(const char *text)
{
    Canvas canvas = {0};
    for (Viewpoint viewpoint = 0; viewpoint <= VIEWPOINT_CHASE; viewpoint++) {
        draw(&canvas, viewpoint, LOOK_BARE, true, false);
        ASSERT_CONTAINS(picture_text(&canvas), text);
    }
    canvas_free(&canvas);
}

START_TEST(the_smallest_screen_names_each_item_with_its_key_and_its_use)
{
    const Item *const item = item_of((ItemKind)(_i + 1));
    open_pair(24);
    stage.race.kit.state.hands[0] = (ItemHand){(ItemKind)(_i + 1), .since = stage.race.tick};
    assert_says(item->does);
    assert_says(label_format(" %c %c", item->letter, item->name[0] - 'a' + 'A').text);
    assert_says("  c");
    stage_close(&stage);
}
END_TEST

START_TEST(a_shot_is_announced_then_called_and_then_blamed)
{
    open_pair(-30);
    stage_use(&stage, 1, ITEM_SHOT);
    assert_says("SHOT BEHIND: get ready to swerve");
    wait_steps(60);
    assert_says("SWERVE ");
    stage.race.kit.state.hands[0].held = ITEM_SHIELD;
    assert_says("SHOT! c to shield");
    wait_steps(50);
    assert_says("HIT by Viper's shot");
    stage_close(&stage);
}
END_TEST

RUNNER_SUITE(item_pictures_suite)
{
    const RunnerTest tests[] = {
        {each_item_shows_in_both_views_and_every_look, ITEM_KIND_COUNT},
        {the_smallest_screen_names_each_item_with_its_key_and_its_use, ITEM_KIND_COUNT - 1},
        {a_shot_is_announced_then_called_and_then_blamed, 0},
        {NULL, 0},
    };
    return runner_suite("item-pictures", tests);
}
