/* Digests, room names and snapshots, and what a client makes of a server that talks nonsense. */
#include <fcntl.h>
#include <sys/socket.h>

#include "bot/field.h"
#include "race/drift_race.h"
#include "support/runner.h"
#include "support/server_harness.h"
#include "track/builtin.h"

START_TEST(digests_are_those_of_the_standard)
{
    static const char two_blocks[] = "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
    const Digest digests[] = {digest_of("", 0), digest_of("abc", 3),
                              digest_of(two_blocks, strlen(two_blocks))};
    ck_assert_str_eq(digests[0].text,
                     "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
    ck_assert_str_eq(digests[1].text,
                     "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    ck_assert_str_eq(digests[2].text,
                     "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
}
END_TEST

START_TEST(a_room_name_is_one_plain_word)
{
    static const char *const refused[] = {"",        "a b", "../x", "a\n",
                                          "\033[2J", "-x",  "é",    "seventeen-letters"};
    RoomName name;
    Error error;
    for (int i = 0; i < COUNT_OF(refused); i++)
        ck_assert_msg(!message_room_name(&name, refused[i], &error), "took case %d", i);
    ck_assert(message_room_name(&name, "Friday_Night-123", &error));
    ck_assert_str_eq(name.text, "friday_night-123");
}
END_TEST

static const double CLOSE = 0.001;

static bool is_same_drift(const Drift *real, const Drift *seen)
{
    return real->side == seen->side && fabs(real->yaw - seen->yaw) < CLOSE &&
           fabs(real->arc - seen->arc) < CLOSE && fabs(real->charge - seen->charge) < CLOSE &&
           fabs(real->strain - seen->strain) < CLOSE && fabs(real->turned - seen->turned) < CLOSE &&
           real->boost_steps == seen->boost_steps && real->spin_steps == seen->spin_steps &&
           real->armed_steps == seen->armed_steps && real->steered_steps == seen->steered_steps;
}

static bool is_mirrored(const Racer *real, const Racer *seen)
{
    return is_same_drift(&real->body.drift, &seen->body.drift) && real->start == seen->start &&
           vec_distance(real->body.position, seen->body.position) < CLOSE &&
           vec_distance(real->body.velocity, seen->body.velocity) < CLOSE &&
           fabs(real->body.heading - seen->body.heading) < CLOSE &&
           fabs(real->progress.distance - seen->progress.distance) < CLOSE &&
           real->place == seen->place && real->finish_time == seen->finish_time &&
           real->best_lap == seen->best_lap && real->surface == seen->surface &&
           memcmp(&real->controls, &seen->controls, sizeof(Controls)) == 0 &&
           memcmp(real->gate_times, seen->gate_times, sizeof real->gate_times) == 0;
}

START_TEST(snapshots_mirror_a_race_that_is_joined_late)
{
    enum { JOINED_AT = 700 };
    Track track;
    Error error;
    Field field;
    Snapshot seen = {0};
    Buffer bytes = {0};
    ck_assert(builtin_read(&track, DOUGHNUT, &error));
    field_start(&field,
                race_spec_with_bots(race_spec_circuit(&track, &car_vehicle, RACE_RACERS_MAX, 3),
                                    DIFFICULTY_HARD, 1));
    bool same = true;
    int drifts = 0;
    int boosts = 0;
    for (; same && !race_over(&field.race); field_step(&field, NULL)) {
        if (field.race.tick < JOINED_AT)
            continue;
        bytes.size = 0;
        Codec writer = codec_writer(&bytes);
        snapshot_code(&writer, &(Snapshot){.race = field.race, .events = field.events},
                      field.race.tick == JOINED_AT);
        Codec reader = codec_reader(bytes.bytes, bytes.size);
        snapshot_code(&reader, &seen, false);
        same = codec_done(&reader) && seen.race.tick == field.race.tick &&
               seen.events.count == field.events.count;
        for (int i = 0; i < RACE_RACERS_MAX; i++) {
            same = same && is_mirrored(&field.race.racers[i], &seen.race.racers[i]);
            drifts += seen.race.racers[i].body.drift.side != 0;
            boosts += seen.race.racers[i].body.drift.boost_steps > 0;
        }
    }
    ck_assert_msg(same && seen.race.tick > JOINED_AT, "it differs at step %d", seen.race.tick);
    ck_assert(drifts > 0 && boosts > 0);
    buffer_free(&bytes);
    field_free(&field);
    track_free(&track);
}
END_TEST

static bool shows_same_play(const Race *real, const Race *seen)
{
    Buffer states[2] = {{0}};
    for (int i = 0; i < COUNT_OF(states); i++) {
        Codec codec = codec_writer(&states[i]);
        ItemState state = (i == 0 ? real : seen)->kit.state;
        item_state_code(&codec, &state, RACE_RACERS_MAX);
    }
    bool same = states[0].size == states[1].size &&
                memcmp(states[0].bytes, states[1].bytes, states[0].size) == 0;
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        same = same && real->racers[i].score == seen->racers[i].score &&
               real->racers[i].out_time == seen->racers[i].out_time &&
               drift_race_at_stake(&real->racers[i]) == drift_race_at_stake(&seen->racers[i]);
    buffer_free(&states[0]);
    buffer_free(&states[1]);
    return same;
}

START_TEST(snapshots_mirror_items_and_scores_for_a_few_bytes_a_step)
{
    enum { JOINED_AT = 700, ITEM_BYTES_MAX = 30 };
    Track track;
    Error error;
    Field field;
    Snapshot seen = {0};
    Buffer bytes = {0};
    Buffer plain = {0};
    ck_assert(builtin_read(&track, 0, &error));
    RaceSpec spec = race_spec_circuit(&track, &car_vehicle, RACE_RACERS_MAX, 2);
    spec.format = (RaceFormat)_i;
    spec.items = true;
    spec.allowance = 45000;
    field_start(&field, spec);
    race_start(&seen.race, spec);
    int effects = 0;
    bool same = true;
    while (same && !race_over(&field.race)) {
        const ItemState before = field.race.kit.state;
        field_step(&field, NULL);
        if (field.race.tick < JOINED_AT)
            continue;
        Snapshot now = {field.race,
                        .item_changes = item_state_changes(&before, &field.race.kit.state)};
        const size_t start = bytes.size;
        snapshot_code(&(Codec){.out = &bytes}, &now, field.race.tick == JOINED_AT);
        now.race.items = false;
        snapshot_code(&(Codec){.out = &plain}, &now, field.race.tick == JOINED_AT);
        Codec reader = codec_reader(bytes.bytes + start, bytes.size - start);
        snapshot_code(&reader, &seen, false);
        same = codec_done(&reader) && shows_same_play(&field.race, &seen.race);
        effects += seen.race.kit.state.effect_count;
    }
    ck_assert_msg(same && effects > 0, "it differs at step %d", seen.race.tick);
    ck_assert_uint_lt((bytes.size - plain.size) / (size_t)(seen.race.tick - JOINED_AT),
                      ITEM_BYTES_MAX);
    buffer_free(&bytes);
    buffer_free(&plain);
    field_free(&field);
    track_free(&track);
}
END_TEST

static Channel pair_with(Client *client)
{
    int ends[2];
    scratch_require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 &&
                        fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0,
                    "socketpair");
    client_start(client, ends[0], client_hello("Ant", NULL, false), 0);
    return (Channel){.fd = ends[1]};
}

START_TEST(a_client_gives_up_a_server_that_talks_nonsense)
{
    enum { TRIES = 600, JUNK_BYTES = 300 };
    Rng rng = {1};
    for (int i = 0; i < TRIES; i++) {
        Client client;
        Channel server = pair_with(&client);
        const Codec body = channel_begin(&server, (MessageKind)(MESSAGE_GOODBYE + i % 15));
        for (int j = 0; j < JUNK_BYTES; j++)
            pack_fixed(body.out, (uint64_t)rng_below(&rng, i % 5 == 0 ? 256 : 3), 1);
        channel_end(&server);
        channel_flush(&server);
        ck_assert_int_eq(client_news(&client, 0), CLIENT_LOST);
        EXPECT_IN(client.said.text, "not hairpin's protocol");
        client_close(&client);
        channel_close(&server);
    }
}
END_TEST

START_TEST(a_client_gives_up_a_silent_server)
{
    Client client;
    Channel server = pair_with(&client);
    ck_assert_int_eq(client_news(&client, CLIENT_PATIENCE_SECONDS - 1), CLIENT_NOTHING);
    ck_assert_int_eq(client_news(&client, CLIENT_PATIENCE_SECONDS + 1), CLIENT_LOST);
    EXPECT_IN(client.said.text, "stopped answering");
    client_close(&client);
    channel_close(&server);
}
END_TEST

RUNNER_SUITE(formats_suite)
{
    return runner_suite(
        "formats", (const RunnerTest[]){
                       {digests_are_those_of_the_standard, 1},
                       {a_room_name_is_one_plain_word, 1},
                       {snapshots_mirror_a_race_that_is_joined_late, 1},
                       {snapshots_mirror_items_and_scores_for_a_few_bytes_a_step, FORMAT_TRIAL},
                       {a_client_gives_up_a_server_that_talks_nonsense, 1},
                       {a_client_gives_up_a_silent_server, 1},
                       {NULL, 0}});
}
