/* The leaderboard: its order, its file, its ghost, and which laps get on it. */
#include "boards/board_store.h"

#include <inttypes.h>
#include <stdlib.h>

#include "bot/field.h"
#include "os/folder.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/server_harness.h"
#include "track/builtin.h"

static int add(Board *board, uint64_t person, int time)
{
    Pose poses[] = {{.x = time},
                    {.x = time,
                     .y = -5,
                     .flags = POSE_AIRBORNE | POSE_DRIFT_LEFT,
                     .height = 310,
                     .ground = -20,
                     .charge = 17}};
    return board_add(board, &(BoardLap){person, "Ant", time, 1},
                     &(Ghost){.time = time, .poses = poses, .pose_count = COUNT_OF(poses)});
}

START_TEST(a_board_has_the_ten_best_people)
{
    Board board = {0};
    for (int i = 1; i <= BOARD_LAPS_MAX; i++)
        ck_assert_int_eq(add(&board, (uint64_t)i, 100 * i), i);
    ck_assert_int_eq(add(&board, 11, 1000), 0);
    ck_assert_int_eq(add(&board, 2, 250), 0);
    ck_assert_int_eq(add(&board, 5, 200), 3);
    ck_assert(board.laps[4].person == 4 && board.laps[5].person == 6 && board.laps[9].person == 10);
    ck_assert_int_eq(board.ghost.poses[0].x, 100);
    ck_assert_int_eq(add(&board, 12, 50), 1);
    ck_assert(board.count == BOARD_LAPS_MAX && board.laps[9].person == 9);
    ck_assert_int_eq(board.ghost.poses[0].x, 50);
    board_free(&board);
}
END_TEST

START_TEST(any_damage_to_a_file_is_noticed)
{
    Board board = {0};
    Board read;
    Buffer file = {0};
    Error error = {0};
    ck_assert(add(&board, 1, 300) == 1 && add(&board, 2, 200) == 1);
    board_write(&file, &board);
    for (size_t i = 0; i < file.size; i++) {
        ck_assert(!board_read(&read, (Source){"b", file.bytes, i}, &error));
        file.bytes[i] ^= 0x41;
        ck_assert(!board_read(&read, (Source){"b", file.bytes, file.size}, &error));
        ck_assert(error.newer == (i == 15 || i == 16));
        file.bytes[i] ^= 0x41;
    }
    ck_assert(board_read(&read, (Source){"b", file.bytes, file.size}, &error));
    ck_assert(read.count == 2 && read.laps[1].time == 300 && read.ghost.poses[1].y == -5);
    ck_assert_mem_eq(read.ghost.poses, board.ghost.poses, 2 * sizeof(Pose));
    board_free(&read);
    board_free(&board);
    buffer_free(&file);
}
END_TEST

START_TEST(two_servers_lose_none_of_each_others_laps)
{
    Track track;
    Error error;
    ck_assert(builtin_read(&track, DOUGHNUT, &error));
    for (int i = 1; i <= 2; i++) {
        Board own = {0};
        ck_assert(add(&own, (uint64_t)i, 100 * i) == 1 &&
                  board_store_save(server_harness_store(), &track, &car_vehicle, &own));
        board_free(&own);
    }
    Board both = board_store_load(server_harness_store(), &track, &car_vehicle).today;
    ck_assert(both.count == 2 && both.ghost.poses[0].x == 100);
    board_free(&both);
    track_free(&track);
}
END_TEST

static void expect_alike(const Ghost *traced, const Ghost *recorded, Torus world)
{
    ck_assert_int_eq(traced->time, recorded->time);
    ck_assert_mem_eq(traced->splits, recorded->splits, sizeof traced->splits);
    for (int time = 0; time <= traced->time; time += 130) {
        const Vec apart = torus_delta(world, ghost_body(traced, world, time).position,
                                      ghost_body(recorded, world, time).position);
        ck_assert_double_lt(vec_length(apart), 0.1);
    }
    ck_assert_double_eq_tol(ghost_time_at(traced, 200), ghost_time_at(recorded, 200), 5);
}

START_TEST(a_traced_lap_is_the_ghost_that_a_recording_gives)
{
    Track track;
    Error error;
    Field field;
    Recording recording;
    LapTrace trace = {0};
    Ghost best = {0};
    ck_assert(builtin_read(&track, DOUGHNUT, &error));
    field_start(&field, race_spec_with_bots(race_spec_circuit(&track, &car_vehicle, 1, 1 + 2 * _i),
                                            DIFFICULTY_HARD, 1));
    recording_start(&recording, &field.race);
    while (!race_over(&field.race) || field.race.tick % RECORDING_POSE_STEPS != 0) {
        Ghost lap;
        field_step(&field, NULL);
        recording_step(&recording, &field.race, field.controls, &field.events);
        if (!lap_trace_step(&trace, &field.race, 0, &lap))
            continue;
        const bool better = best.time == 0 || lap.time < best.time;
        ghost_free(better ? &best : &lap);
        best = better ? lap : best;
    }
    Ghost recorded;
    ck_assert(ghost_take(&recorded, &recording, &track));
    expect_alike(&best, &recorded, track.info.world);
    ghost_free(&recorded);
    ghost_free(&best);
    lap_trace_free(&trace);
    recording_free(&recording);
    field_free(&field);
    track_free(&track);
}
END_TEST

static const Board *fetch(TestClient *player)
{
    board_news_ask(&player->client.channel, (CourseId){DOUGHNUT, vehicle_index(&car_vehicle)});
    PLAY_UNTIL(player->client.board_news.has_board);
    return &player->client.board_news.boards.today;
}

START_TEST(only_a_persons_own_laps_count_and_they_outlast_the_server)
{
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    TestClient *const helped = server_harness_join("Helped");
    TestClient *const robot = server_harness_enter(client_hello("Robot", NULL, true), "lobby");
    ant->drives = helped->drives = robot->drives = true;
    client_ready(&helped->client, true);
    client_ready(&robot->client, true);
    server_harness_start(ant);
    client_drive(&helped->client, (Controls){0}, true);
    PLAY_UNTIL(ant->client.has_results);
    const int lap = server_harness_racer(ant)->best_lap;
    ck_assert(server_harness_racer(helped)->best_lap > 0 &&
              server_harness_racer(robot)->best_lap > 0);
    ck_assert_int_eq(robot->client.prizes[ant->client.lineup.yours].board_place, 1);
    server_harness_close();

    (void)server_harness_open();
    ck_assert_uint_eq(fetch(server_harness_join("Bee"))->laps[0].person, 0);
    const Board *const board = fetch(server_harness_join("Ant"));
    ck_assert(board->count == 1 && board->laps[0].time == lap && board->laps[0].person == 1);
    ck_assert_str_eq(board->ghost.name, "Ant");
    ck_assert(board->ghost.time == lap && board->ghost.pose_count > lap / 100);
    server_harness_close();
}
END_TEST

START_TEST(laps_from_older_rules_are_listed_apart_and_never_changed)
{
    Track track;
    ck_assert(builtin_read(&track, DOUGHNUT, &(Error){0}));
    const FileData old = fixture_file("format-1.board");
    const char *const path = scratch_format("%s/leaderboard/doughnut-car-%016" PRIx64 "-r1.board",
                                            server_harness_store()->data.text, track.fingerprint);
    recordings_put(path, old.bytes, old.size);
    (void)server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    const Boards *const boards = &ant->client.board_news.boards;
    ck_assert(fetch(ant)->count == 0 && boards->older.count == 2);
    ck_assert_int_eq(board_leading(boards)->ghost.time, 14900);
    ant->drives = true;
    server_harness_start(ant);
    PLAY_UNTIL(ant->client.has_results);
    ant->client.board_news.has_board = false;
    ck_assert(fetch(ant)->count == 1 && boards->older.count == 2);
    ck_assert_int_eq(board_leading(boards)->ghost.time, server_harness_racer(ant)->best_lap);
    int drifting = 0;
    for (int i = 0; i < boards->today.ghost.pose_count; i++)
        drifting +=
            (boards->today.ghost.poses[i].flags & (POSE_DRIFT_LEFT | POSE_DRIFT_RIGHT)) != 0 &&
            boards->today.ghost.poses[i].charge > 0;
    ck_assert_int_gt(drifting, 0);
    server_harness_close();
    ck_assert_mem_eq(scratch_read(path), old.bytes, old.size);
    free(old.bytes);
    track_free(&track);
}
END_TEST

START_TEST(a_failed_save_is_told_and_is_tried_again)
{
    const Server *const server = server_harness_open();
    const char *const folder = scratch_path("data/hairpin/leaderboard");
    ck_assert_int_eq(remove(folder), 0);
    (void)scratch_write("data/hairpin/leaderboard", "in the way");
    TestClient *const ant = server_harness_join("Ant");
    ant->drives = true;
    server_harness_start(ant);
    PLAY_UNTIL(ant->client.has_results);
    while (leaderboards_busy(server->leaderboards))
        socket_wait(-1, 0.001);
    PLAY_UNTIL(ant->heard[CLIENT_NOTE] > 0);
    EXPECT_IN(ant->client.said.text, "cannot save its leaderboard");
    EXPECT_IN(server_harness_store()->reports.bytes, folder);
    ck_assert_int_eq(remove(folder), 0);
    server_harness_close();
    FolderList files;
    ck_assert(folder_list(&files, folder, "*.board", &(Error){0}));
    ck_assert_uint_eq(files.count, 1);
    folder_list_free(&files);
}
END_TEST

START_TEST(a_stored_name_that_shows_as_nothing_keeps_its_lap)
{
    Track track;
    Error error;
    Board board = {0};
    ck_assert(builtin_read(&track, DOUGHNUT, &error));
    ck_assert(add(&board, 1, 100) == 1 && add(&board, 2, 200) == 2);
    memcpy(board.laps[1].name, "\u200b", sizeof "\u200b");
    ck_assert(board_store_save(server_harness_store(), &track, &car_vehicle, &board));
    board_free(&board);
    board = board_store_load(server_harness_store(), &track, &car_vehicle).today;
    ck_assert_int_eq(board.count, 2);
    ck_assert_str_eq(board.laps[1].name, "\u200b");
    board_free(&board);
    track_free(&track);
}
END_TEST

RUNNER_SUITE(boards_suite)
{
    return runner_suite(
        "boards",
        (const RunnerTest[]){{a_board_has_the_ten_best_people, 1},
                             {laps_from_older_rules_are_listed_apart_and_never_changed, 1},
                             {any_damage_to_a_file_is_noticed, 1},
                             {two_servers_lose_none_of_each_others_laps, 1},
                             {a_traced_lap_is_the_ghost_that_a_recording_gives, 2},
                             {only_a_persons_own_laps_count_and_they_outlast_the_server, 1},
                             {a_failed_save_is_told_and_is_tried_again, 1},
                             {a_stored_name_that_shows_as_nothing_keeps_its_lap, 1},
                             {NULL, 0}});
}
