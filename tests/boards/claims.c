/* Which laps from solo trials a server lets on to its boards. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/names.h"
#include "boards/lap_claim.h"
#include "store/laps.h"
#include "support/board_laps.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "support/server_harness.h"
#include "track/builtin.h"

static Server *server;

static TestClient *greet(const char *name)
{
    return server_harness_greet(client_hello(name, NULL, false));
}

/* Frees the bytes. */
static const Verdict *send_bytes(TestClient *player, Buffer claim)
{
    BoardNews *const news = &player->client.board_news;
    news->has_verdict = false;
    board_news_send_lap(&player->client.channel, &claim);
    buffer_free(&claim);
    AWAIT_BOARDS(server, news->has_verdict);
    return &news->verdict;
}

static const Verdict *send_replay(TestClient *player, BoardId id, const Replay *replay)
{
    return send_bytes(player, board_laps_claim(id, replay));
}

static int laps_on_all_boards(void)
{
    BoardStore boards;
    BoardId id;
    int count = 0;
    ck_assert(board_store_open(&boards, server_harness_store(), &(Error){0}));
    for (int i = 0; board_id_at(&id, i, clock_wall()); i++) {
        Board board = board_store_load(&boards, NULL, id);
        count += board.count;
        board_free(&board);
    }
    board_store_close(&boards);
    return count;
}

static void expect_refusal(const Verdict *verdict, const char *reason, int laps_left)
{
    ck_assert_int_eq(verdict->kind, VERDICT_REFUSED);
    EXPECT_IN(verdict->reason, reason);
    ck_assert_int_eq(laps_on_all_boards(), laps_left);
}

static BoardId honest_board(int index)
{
    BoardId id = board_laps_doughnut();
    id.reversed = index == 1;
    if (index == 2)
        id = board_id_daily(clock_wall());
    if (index == 3)
        id = (BoardId){.track = builtin_first(BUILTIN_AIR),
                       .vehicle = names_index(vehicle_name, "plane")};
    if (index == 4)
        id = (BoardId){.track = names_index(builtin_name, "humpback"),
                       .vehicle = names_index(vehicle_name, "rally")};
    return id;
}

START_TEST(an_honest_lap_is_placed_and_its_ghost_is_the_one_that_was_driven)
{
    const BoardId id = honest_board(_i);
    Replay replay = board_laps_trial(id, _i == 0 ? 3 : 1, board_laps_driver(1));
    Ghost driven;
    ck_assert(ghost_take(&driven, &replay.recording, &replay.track));
    server = server_harness_open();
    TestClient *const ant = greet("Ant");
    const Verdict *const verdict = send_replay(ant, id, &replay);
    ck_assert_msg(verdict->kind == VERDICT_PLACED, "%s", verdict->reason);
    ck_assert(verdict->standing.place == 1 && verdict->standing.time == driven.time);
    ck_assert_int_eq(send_replay(ant, id, &replay)->kind, VERDICT_NO_BETTER);

    Client *const bee = &greet("Bee")->client;
    board_news_ask_rivals(&bee->channel, (BoardAsk){.board = id});
    AWAIT_BOARDS(server, bee->board_news.has_rivals);
    const Ghost *const sent = &bee->board_news.ghosts[0];
    ck_assert_str_eq(sent->name, "Ant");
    ck_assert(sent->time == driven.time && sent->shape == driven.shape);
    ck_assert_int_ge(sent->pose_count, driven.pose_count);
    ck_assert_mem_eq(sent->poses, driven.poses, (size_t)driven.pose_count * sizeof(Pose));
    server_harness_close();
    ghost_free(&driven);
    replayfile_free(&replay);
}
END_TEST

typedef enum {
    FORGE_CONTROLS,
    FORGE_ONE_TAP,
    FORGE_TIME,
    FORGE_SPLIT,
    FORGE_POSE,
    FORGE_CUT_SHORT,
    FORGE_OLD_RULES,
    FORGE_OLD_RULES_RENUMBERED,
    FORGE_TRACK_TEXT,
    FORGE_TRACK_TEXT_AND_FINGERPRINT,
    FORGE_DIRECTION,
    FORGE_VEHICLE,
    FORGE_BARRED_VEHICLE,
    FORGE_TUNING,
    FORGE_ITEMS,
    FORGE_STANDING_START,
    FORGE_PAST_DAY,
    FORGE_FUTURE_DAY,
    FORGE_COUNT
} Forgery;

static Track smaller_doughnut(void)
{
    Track track = fixture_track(RING);
    memcpy(track.builtin, "doughnut", sizeof "doughnut");
    return track;
}

/* A run that was truly driven, but not under the board's conditions. */
static void drive_otherwise(Forgery forgery, Replay *replay)
{
    static Vehicle tuned;
    const uint64_t fingerprint = replay->track.fingerprint;
    recording_free(&replay->recording);
    if (forgery == FORGE_TRACK_TEXT || forgery == FORGE_TRACK_TEXT_AND_FINGERPRINT) {
        track_free(&replay->track);
        replay->track = smaller_doughnut();
    }
    RaceSpec spec = race_spec_trial(&replay->track, &car_vehicle, 1);
    if (forgery == FORGE_OLD_RULES || forgery == FORGE_OLD_RULES_RENUMBERED)
        spec.rules = RACE_RULES_GRIP;
    if (forgery == FORGE_TUNING) {
        tuned = car_vehicle;
        tuned.step[TUNING_SPORT] = tuned.step[TUNING_CLASSIC];
        spec.vehicles[0] = &tuned;
    }
    spec.items = forgery == FORGE_ITEMS;
    spec.format = forgery == FORGE_STANDING_START ? FORMAT_CIRCUIT : FORMAT_TRIAL;
    board_laps_record(replay, spec,
                      forgery == FORGE_OLD_RULES_RENUMBERED ? driver_autopilot()
                                                            : board_laps_driver(1));
    if (forgery == FORGE_OLD_RULES_RENUMBERED) {
        replay->recording.rules = RACE_RULES;
        replay->recording.runs[0].controls[200].drift = true;
    }
    if (forgery == FORGE_TRACK_TEXT_AND_FINGERPRINT)
        replay->track.fingerprint = fingerprint;
}

/* Returns words of the reason for which it must be refused. */
static const char *forge(Forgery forgery, BoardId *id, Replay *replay)
{
    Recording *const recording = &replay->recording;
    Run *const run = &recording->runs[0];
    if (forgery == FORGE_CONTROLS)
        run->controls[300].steer = (int8_t)(run->controls[300].steer > 0 ? 0 : 1);
    else if (forgery == FORGE_ONE_TAP)
        run->controls[5].boost = true;
    else if (forgery == FORGE_TIME)
        run->gate_times[run->gate_count - 1]--;
    else if (forgery == FORGE_SPLIT)
        run->gate_times[2]--;
    else if (forgery == FORGE_POSE)
        run->poses[40].x++;
    else if (forgery == FORGE_CUT_SHORT)
        recording->step_count -= 30;
    else if (forgery == FORGE_DIRECTION)
        id->reversed = true;
    else if (forgery == FORGE_VEHICLE || forgery == FORGE_BARRED_VEHICLE)
        id->vehicle = names_index(vehicle_name, forgery == FORGE_VEHICLE ? "power" : "plane");
    else if (forgery < FORGE_PAST_DAY)
        drive_otherwise(forgery, replay);
    if (forgery >= FORGE_PAST_DAY)
        return "not open";
    if (forgery == FORGE_OLD_RULES || forgery == FORGE_BARRED_VEHICLE)
        return forgery == FORGE_OLD_RULES ? "other rules" : "not for the plane";
    return forgery == FORGE_TRACK_TEXT || forgery == FORGE_DIRECTION ? "on another Doughnut"
                                                                     : "do not drive that lap";
}

START_TEST(a_forged_or_altered_replay_reaches_no_board)
{
    BoardId id = board_laps_doughnut();
    if (_i >= FORGE_PAST_DAY)
        id = board_id_daily(clock_wall() +
                            (int64_t)(_i == FORGE_PAST_DAY ? -2 : 2) * BOARD_DAY_SECONDS);
    Replay replay = board_laps_trial(id, 1, board_laps_driver(1));
    const char *const reason = forge((Forgery)_i, &id, &replay);
    server = server_harness_open();
    expect_refusal(send_replay(greet("Ant"), id, &replay), reason, 0);
    server_harness_close();
    replayfile_free(&replay);
}
END_TEST

START_TEST(the_autopilots_lap_is_refused_whoever_sends_it)
{
    const BoardId id = honest_board(_i);
    Replay replay = board_laps_trial(id, 1, driver_autopilot());
    Replay honest = board_laps_trial(id, 1, board_laps_driver(1));
    server = server_harness_open();
    expect_refusal(send_replay(greet("Ant"), id, &replay), "autopilot", 0);
    expect_refusal(
        send_replay(server_harness_greet(client_hello("Robot", NULL, true)), id, &honest),
        "autopilot", 0);
    server_harness_close();
    replayfile_free(&replay);
    replayfile_free(&honest);
}
END_TEST

/* The same lap in a recording that is sound, and has not a byte the same: it starts with a wait. */
static Replay after_a_wait(BoardId id, const Recording *original, int wait)
{
    Replay replay = {0};
    Race race;
    RaceEvents events;
    ck_assert(board_id_track(id, &replay.track, &(Error){0}));
    race_start(&race, race_spec_trial(&replay.track, &car_vehicle, 1));
    recording_start(&replay.recording, &race);
    for (int step = -wait; step < original->step_count; step++) {
        const Controls controls = step < 0 ? (Controls){0} : original->runs[0].controls[step];
        race_step(&race, &controls, &events);
        recording_step(&replay.recording, &race, &controls, &events);
    }
    return replay;
}

START_TEST(a_lap_counts_only_for_whoever_sent_it_first)
{
    const BoardId id = board_laps_doughnut();
    Replay slow = board_laps_trial(id, 1, board_laps_driver(9));
    Replay fast = board_laps_trial(id, 1, board_laps_driver(10));
    Replay disguised = after_a_wait(id, &slow.recording, 13);
    ck_assert_int_lt(laps_time(&fast.recording), laps_time(&slow.recording));
    server = server_harness_open();
    TestClient *const ant = greet("Ant");
    TestClient *const thief = greet("Thief");
    ck_assert_int_eq(send_replay(ant, id, &slow)->kind, VERDICT_PLACED);
    expect_refusal(send_replay(thief, id, &slow), "someone else", 1);
    expect_refusal(send_replay(thief, id, &disguised), "someone else", 1);
    ck_assert_int_eq(send_replay(ant, id, &fast)->kind, VERDICT_PLACED);
    expect_refusal(send_replay(thief, id, &slow), "someone else", 1);
    server_harness_close();
    replayfile_free(&slow);
    replayfile_free(&fast);
    replayfile_free(&disguised);
}
END_TEST

START_TEST(different_drives_are_never_taken_for_copies)
{
    enum { PEOPLE = 40 };
    const BoardId id = board_laps_doughnut();
    server = server_harness_open();
    for (int i = 0; i < PEOPLE; i++) {
        Replay replay = board_laps_trial(id, 1, board_laps_driver(10 * (uint64_t)i + 10));
        const Verdict *const verdict = send_replay(greet(scratch_format("P%d", i)), id, &replay);
        ck_assert_msg(verdict->kind == VERDICT_PLACED, "%d: %s", i, verdict->reason);
        ck_assert_int_eq(verdict->standing.total, i + 1);
        replayfile_free(&replay);
    }
    server_harness_close();
}
END_TEST

/* A few bytes that would keep the server simulating for four hours of driving. */
static Buffer endless_claim(void)
{
    static const Seal seal = {"hairpin-lap\r\n", "lap", 1};
    Buffer out = {0};
    BoardId id = board_laps_doughnut();
    Codec codec = seal_begin(&seal, &out);
    board_id_code(&codec, &id);
    pack_fixed(&out, 0, 8);
    const uint64_t head[] = {RACE_RULES, 0, RECORDING_STEPS_MAX - 1, 10000};
    for (int i = 0; i < COUNT_OF(head); i++)
        pack_whole(&out, head[i]);
    pack_fixed(&out, 0, 8);
    pack_whole(&out, 64);
    pack_whole(&out, RECORDING_STEPS_MAX);
    seal_end(&out);
    return out;
}

START_TEST(a_run_that_is_too_long_is_refused_before_a_step_of_it_is_driven)
{
    LapClaim claim;
    Error error;
    Buffer bytes = endless_claim();
    ck_assert(!lap_claim_read(&claim, (Source){"lap", bytes.bytes, bytes.size}, &error));
    server = server_harness_open();
    expect_refusal(send_bytes(greet("Ant"), bytes), "too long", 0);
    server_harness_close();

    Replay replay = board_laps_trial(board_laps_doughnut(), PLAN_LAPS_MAX, board_laps_driver(1));
    bytes = (Buffer){0};
    ck_assert(
        !lap_claim_write(&bytes, board_laps_doughnut(), &replay.track, &replay.recording, &error));
    ck_assert(bytes.size == 0 && strstr(error.text, "too long") != NULL);
    replayfile_free(&replay);
}
END_TEST

START_TEST(no_change_to_a_claims_bytes_gets_past_with_its_checksum_mended)
{
    const BoardId id = board_laps_doughnut();
    Replay replay = board_laps_trial(id, 1, board_laps_driver(1));
    Buffer bytes = board_laps_claim(id, &replay);
    Rng rng = {7};
    int simulated = 0;
    for (int round = 0; round < 150; round++) {
        const int at = 15 + (round < 45 ? round : rng_below(&rng, (int)bytes.size - 23));
        Buffer changed = {0};
        buffer_add(&changed, bytes.bytes, bytes.size - 8);
        changed.bytes[at] = (char)(changed.bytes[at] ^ 2);
        seal_end(&changed);
        LapClaim claim;
        Ghost ghost = {0};
        Error error;
        const bool read = lap_claim_read(&claim, (Source){"", changed.bytes, changed.size}, &error);
        simulated += read;
        /* A longer trial than was driven gives the same lap. */
        REQUIRE(!read || claim.laps != 1 ||
                    !lap_claim_verify(&claim, &replay.track, &ghost, &error),
                "byte %d", at);
        lap_claim_free(&claim);
        buffer_free(&changed);
    }
    ck_assert_int_gt(simulated, 40);
    buffer_free(&bytes);
    replayfile_free(&replay);
}
END_TEST

START_TEST(a_lap_is_judged_after_its_sender_has_gone_and_two_at_once_are_one_too_many)
{
    const BoardId id = board_laps_doughnut();
    Replay replay = board_laps_trial(id, 1, board_laps_driver(1));
    Buffer claim = board_laps_claim(id, &replay);
    Buffer nonsense = {0};
    buffer_add_text(&nonsense, "nonsense");
    server = server_harness_open();
    TestClient *const hasty = greet("Hasty");
    board_news_send_lap(&hasty->client.channel, &nonsense);
    board_news_send_lap(&hasty->client.channel, &nonsense);
    PLAY_UNTIL(hasty->client.lost);
    EXPECT_IN(hasty->client.said.text, "before the verdict");
    TestClient *const ant = greet("Ant");
    expect_refusal(send_bytes(ant, nonsense), "not a hairpin lap", 0);
    board_news_send_lap(&ant->client.channel, &claim);
    server_harness_hang_up(ant);
    PLAY_UNTIL(server->peer_count == 0);
    server_harness_close();
    ck_assert_int_eq(laps_on_all_boards(), 1);
    buffer_free(&claim);
    replayfile_free(&replay);
}
END_TEST

RUNNER_SUITE(claims_suite)
{
    return runner_suite(
        "claims",
        (const RunnerTest[]){
            {an_honest_lap_is_placed_and_its_ghost_is_the_one_that_was_driven, 5},
            {a_forged_or_altered_replay_reaches_no_board, FORGE_COUNT},
            {the_autopilots_lap_is_refused_whoever_sends_it, 4},
            {a_lap_counts_only_for_whoever_sent_it_first, 1},
            {different_drives_are_never_taken_for_copies, 1},
            {a_run_that_is_too_long_is_refused_before_a_step_of_it_is_driven, 1},
            {no_change_to_a_claims_bytes_gets_past_with_its_checksum_mended, 1},
            {a_lap_is_judged_after_its_sender_has_gone_and_two_at_once_are_one_too_many, 1},
            {NULL, 0}});
}
