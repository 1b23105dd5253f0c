/* The sections of a replay in format 2, and the mixed fields that need one. */
#include "base/hash.h"
#include "bot/field.h"
#include "golf/golffile.h"
#include "golf/roundfile.h"
#include "replay/playback.h"
#include "support/recordings.h"
#include "support/runner.h"

/* As hairpin-replay(5) gives them. */
enum { VERSION_AT = 16, BODY_AT = 29, CHECKSUM_SIZE = 8 };

static const Vehicle *const MIXED[] = {&ship_vehicle, &car_vehicle, &power_vehicle};

static Replay race_in(const Vehicle *const vehicles[], int count, int rules)
{
    Replay replay = {.track = fixture_track(OVAL)};
    RaceSpec spec = race_spec_circuit(&replay.track, NULL, count, 1);
    spec.rules = rules;
    for (int i = 0; i < count; i++)
        spec.vehicles[i] = vehicles[i];
    Field field;
    field_start(&field, spec);
    recording_start(&replay.recording, &field.race);
    replay.recording.player = field.player;
    while (!race_over(&field.race)) {
        field_step(&field, NULL);
        recording_step(&replay.recording, &field.race, field.controls, &field.events);
    }
    field_free(&field);
    return replay;
}

/* Frees a file in format 1, and returns it in format 2 with these bytes for its sections. */
static Buffer with_sections(Buffer plain, const char *sections, size_t size)
{
    Buffer file = {0};
    ck_assert_int_eq(plain.bytes[VERSION_AT], 1);
    buffer_add(&file, plain.bytes, BODY_AT);
    file.bytes[VERSION_AT] = 2;
    pack_bytes(&file, plain.bytes + BODY_AT, plain.size - BODY_AT - CHECKSUM_SIZE);
    buffer_add(&file, sections, size);
    pack_fixed(&file, hash_bytes(HASH_START, file.bytes, file.size), CHECKSUM_SIZE);
    buffer_free(&plain);
    return file;
}

static void expect_same(Buffer a, Buffer b)
{
    ck_assert(a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0);
    buffer_free(&a);
    buffer_free(&b);
}

START_TEST(a_mixed_field_is_saved_plays_back_and_verifies)
{
    Replay made = race_in(MIXED, COUNT_OF(MIXED), RACE_RULES);
    Buffer file = recordings_bytes(&made);
    Replay read;
    Error error;
    ck_assert_msg(replayfile_read(&read, recordings_source(file), &error), "%s", error.text);
    Race driven;
    Race shown;
    RaceEvents events;
    ck_assert_int_eq(recording_verify(&read.recording, &read.track, &driven), 0);
    playback_race(&read.recording, &read.track, read.recording.step_count, &shown, &events);
    for (int i = 0; i < COUNT_OF(MIXED); i++) {
        ck_assert_ptr_eq(driven.racers[i].vehicle, MIXED[i]);
        ck_assert_ptr_eq(shown.racers[i].vehicle, MIXED[i]);
        ck_assert_int_gt(driven.racers[i].finish_time, 0);
        ck_assert_int_eq(shown.racers[i].finish_time, driven.racers[i].finish_time);
    }
    read.recording.runs[0].vehicle = &car_vehicle;
    ck_assert_int_ne(recording_verify(&read.recording, &read.track, &driven), 0);
    buffer_free(&file);
    replayfile_free(&made);
    replayfile_free(&read);
}
END_TEST

START_TEST(a_mixed_field_is_written_as_the_manual_says)
{
    static const char section[] = "\10vehicles\1\20\3\4ship\3car\5power";
    Replay replay = race_in(MIXED, COUNT_OF(MIXED), RACE_RULES_GRIP);
    const Buffer mixed = recordings_bytes(&replay);
    replay.recording.runs[0].vehicle = replay.recording.runs[1].vehicle = &power_vehicle;
    expect_same(mixed, with_sections(recordings_bytes(&replay), section, sizeof section - 1));
    replayfile_free(&replay);
}
END_TEST

START_TEST(a_replayed_race_has_the_rules_of_its_replay)
{
    Replay made = race_in(MIXED, _i + 1, RACE_RULES + 6);
    Buffer file = recordings_bytes(&made);
    Replay read;
    Error error;
    ck_assert(replayfile_read(&read, recordings_source(file), &error));
    Race race;
    RaceEvents events;
    playback_race(&read.recording, &read.track, 10, &race, &events);
    ck_assert_int_eq(race.rules, RACE_RULES + 6);
    recording_grid(&read.recording, &read.track, &race);
    ck_assert_int_eq(race.rules, RACE_RULES + 6);
    buffer_free(&file);
    replayfile_free(&made);
    replayfile_free(&read);
}
END_TEST

#define BYTES(literal) (literal), sizeof(literal) - 1

/* Each is added to a race of two cars under rules 1, which needs no section. */
static const struct {
    const char *bytes;
    size_t size;
    const char *error; /* NULL if the file reads as it would without them */
    bool newer;
} SECTIONS[] = {
    {BYTES(""), NULL, false},
    {BYTES("\7weather\0\4rain"), NULL, false},
    {BYTES("\1w\0\0\13race-format\1\10\7circuit\1x\0\1\1"), NULL, false},
    {BYTES("\10vehicles\1\11\2\3car\3car"), NULL, false},
    {BYTES("\7weather\1\4rain"), "section 'weather'", true},
    {BYTES("\10vehicles\1\1\7\7weather\1\0"), "section 'weather'", true},
    {BYTES("\13race-format\1\6\5rally"), "unknown race format 'rally'", true},
    {BYTES("\10vehicles\1\12\2\4tank\3car"), "unknown vehicle 'tank'", true},
    {BYTES("\7weather\1\5rain"), "damaged", false},
    {BYTES("\7weather\2\4rain"), "damaged", false},
    {BYTES("\13race-format\1\6\5trial"), "damaged", false},
    {BYTES("\13race-format\1\0"), "damaged", false},
    {BYTES("\13race-format\1\11\7circuit!"), "damaged", false},
    {BYTES("\13race-format\1\10\7circuit\13race-format\1\10\7circuit"), "damaged", false},
    {BYTES("\10vehicles\1\5\1\3car"), "damaged", false},
    {BYTES("\10vehicles\1\12\2\3car\4ship"), "damaged", false},
    {BYTES("\10vehicles\1\12\2\4puck\3car"), "damaged", false},
    {BYTES("\10vehicles\1\13\2\5plane\3car"), "damaged", false},
};

START_TEST(a_section_is_read_skipped_newer_or_damaged)
{
    Replay made = race_in((const Vehicle *const[]){&car_vehicle, &car_vehicle}, 2, RACE_RULES_GRIP);
    Buffer file = with_sections(recordings_bytes(&made), SECTIONS[_i].bytes, SECTIONS[_i].size);
    Replay read;
    Error error;
    ck_assert(replayfile_read(&read, recordings_source(file), &error) ==
              (SECTIONS[_i].error == NULL));
    if (SECTIONS[_i].error == NULL) {
        expect_same(recordings_bytes(&read), recordings_bytes(&made));
        replayfile_free(&read);
    } else {
        ASSERT_CONTAINS(error.text, SECTIONS[_i].error);
        ck_assert(error.newer == SECTIONS[_i].newer);
    }
    buffer_free(&file);
    replayfile_free(&made);
}
END_TEST

static Buffer golf_bytes(const GolfReplay *replay)
{
    Buffer bytes = {0};
    roundfile_write(&bytes, &replay->course, &replay->log);
    return bytes;
}

START_TEST(golf_skips_an_optional_section_and_is_too_old_for_a_required_one)
{
    GolfReplay made = {.log = {.rules = GOLF_RULES, .player_count = 1, .names = {"Ann"}}};
    GolfReplay read;
    Error error;
    ck_assert(golffile_read_builtin(&made.course, 0, &error));
    Buffer optional = with_sections(golf_bytes(&made), BYTES("\4wind\0\1\7"));
    ck_assert(roundfile_read(&read, recordings_source(optional), TRUST_CHECKSUM, &error));
    expect_same(golf_bytes(&read), golf_bytes(&made));
    roundfile_free(&read);
    Buffer required = with_sections(golf_bytes(&made), BYTES("\10vehicles\1\1\7"));
    ck_assert(!roundfile_read(&read, recordings_source(required), TRUST_CHECKSUM, &error));
    ck_assert(error.newer);
    buffer_free(&optional);
    buffer_free(&required);
    roundfile_free(&made);
}
END_TEST

RUNNER_SUITE(sections_suite)
{
    const RunnerTest tests[] = {
        {a_mixed_field_is_saved_plays_back_and_verifies, 1},
        {a_mixed_field_is_written_as_the_manual_says, 1},
        {a_replayed_race_has_the_rules_of_its_replay, 2},
        {a_section_is_read_skipped_newer_or_damaged, COUNT_OF(SECTIONS)},
        {golf_skips_an_optional_section_and_is_too_old_for_a_required_one, 1},
        {NULL, 0},
    };
    return runner_suite("sections", tests);
}
