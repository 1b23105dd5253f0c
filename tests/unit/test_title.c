/* The title's menu, and the questions that are asked before something is lost. */
#include "app/commands.h"
#include "os/file.h"
#include "store/replays.h"
#include "support/scratch.h"
#include "unit/desk.h"
#include "unit/suites.h"
#include "unit/taping.h"

static Desk desk;

START_TEST(every_entry_says_what_it_is_and_leads_back_to_the_title)
{
    for (int row = 0; commands_in_menu(row) != NULL; row++) {
        const Command *const command = commands_in_menu(row);
        desk_open(&desk);
        desk_choose(&desk, command->label);
        ck_assert(desk.app.depth == 2 || command == &join_command);
        if (desk.app.depth == 2)
            desk_type(&desk, "qy");
        ck_assert_int_eq(desk.app.depth, 1);
        ASSERT_SHOWS(&desk, command->about);
        desk_close(&desk);
    }
}
END_TEST

START_TEST(one_quick_race_leads_to_the_next_track)
{
    desk_open(&desk);
    desk.app.options.autopilot = true;
    desk_choose(&desk, "Quick race");
    desk_finish(&desk);
    ASSERT_SHOWS(&desk, "You win!");
    ck_assert_int_eq(desk.app.quick_wins, 1);
    desk_type(&desk, "\b");
    ASSERT_SHOWS(&desk, "Meadow");
    desk_finish(&desk);
    desk_type(&desk, "\r");
    ASSERT_SHOWS(&desk, "Doughnut");
    ck_assert_int_eq(desk.app.depth, 2);
    desk_close(&desk);
}
END_TEST

START_TEST(a_round_of_golf_is_restarted_only_after_a_yes)
{
    desk_open(&desk);
    desk_choose(&desk, "Puck golf");
    desk_type(&desk, DOWN "\r  ");
    desk_run(&desk, 200);
    ASSERT_SHOWS(&desk, "Player 2");
    desk_type(&desk, "y\bn");
    ASSERT_SHOWS(&desk, "Player 2");
    desk_type(&desk, "\by");
    ASSERT_HIDES(&desk, "Player 2");
    ASSERT_SHOWS(&desk, "Stroke 1");
    /* Or the next lobby would wait for two. */
    ck_assert_int_eq(desk.app.options.players, 0);
    desk_close(&desk);
}
END_TEST

START_TEST(a_replay_is_deleted_only_after_a_yes_and_only_that_one)
{
    Store store = taping_store();
    const Buffer bytes = {(char[]){"x"}, 1, 1};
    const Path kept = replays_keep_bytes(&store, &bytes, "a-kept");
    const Path doomed = replays_keep_bytes(&store, &bytes, "b-doomed");
    desk_open(&desk);
    desk.app.options.store = &store;
    desk_choose(&desk, "Replays");
    desk_type(&desk, "ycn");
    ck_assert(file_exists(doomed.text));
    desk_type(&desk, "c");
    ASSERT_SHOWS(&desk, "Delete this replay?");
    const Path newer = replays_keep_bytes(&store, &bytes, "c-saved-meanwhile");
    desk_type(&desk, "y");
    ck_assert(!file_exists(doomed.text) && file_exists(kept.text) && file_exists(newer.text));
    ASSERT_SHOWS(&desk, "Replays  1/2");
    desk_close(&desk);
}
END_TEST

START_TEST(the_help_lists_the_keys_of_its_own_screen)
{
    static const struct {
        const char *entry, *route, *listed, *left_out;
    } screens[] = {
        {"Quick race", "?", "rescue", "ghosts"},
        {"Air race", "\r?", "ghosts on or off", "throttle"},
        {"Free drive", "vvvv?", "next vehicle", "ghosts"},
        {"Puck golf", "\r?", "aim left", "steer"},
    };
    for (int i = 0; i < COUNT_OF(screens); i++) {
        desk_open(&desk);
        desk_resize(&desk, 80, 40);
        desk_choose(&desk, screens[i].entry);
        desk_type(&desk, screens[i].route);
        ASSERT_SHOWS(&desk, screens[i].listed);
        ASSERT_HIDES(&desk, screens[i].left_out);
        desk_close(&desk);
    }
}
END_TEST

Suite *title_suite(void)
{
    const RunnerTest tests[] = {
        {every_entry_says_what_it_is_and_leads_back_to_the_title, 1},
        {one_quick_race_leads_to_the_next_track, 1},
        {a_round_of_golf_is_restarted_only_after_a_yes, 1},
        {a_replay_is_deleted_only_after_a_yes_and_only_that_one, 1},
        {the_help_lists_the_keys_of_its_own_screen, 1},
        {NULL, 0},
    };
    return runner_suite("title", tests);
}
