/* Tracks from seeds and from dates. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/hash.h"
#include "bot/field.h"
#include "support/import_checks.h"
#include "support/runner.h"
#include "track/corners.h"
#include "track/daily.h"
#include "workshop/generate/generate.h"

/* Players share seeds and dailies, and records are filed under what an import gives, so these never
 * change. They leave out the line that lists the vehicles, which a new vehicle lengthens. */
static const uint64_t PINNED_GENERATED = UINT64_C(0x0d614ea2231b0fd3);
static const uint64_t PINNED_IMPORT = UINT64_C(0x2ee6a91d8d435b9d);

static void require_a_full_race(const Track *track, uint64_t seed)
{
    Field field;
    field_start(&field, race_spec_with_bots(
                            race_spec_circuit(track, track->info.vehicles[0], 4, track->info.laps),
                            DIFFICULTY_NORMAL, seed));
    field_finish(&field);
    for (int i = 0; i < field.race.racer_count; i++)
        ck_assert_int_gt(field.race.racers[i].finish_time, 0);
    field_free(&field);
}

START_TEST(a_seed_gives_a_good_track_of_the_kind_asked_for)
{
    static const double lengths[GENERATE_LENGTHS][2] = {{600, 800}, {950, 1300}, {1700, 2300}};
    const Recipe recipe = {(uint64_t)_i, _i % GENERATE_LENGTHS, _i % GENERATE_WORLDS};
    Track track = generate_track(recipe);
    ck_assert(track.length >= lengths[recipe.length][0] &&
              track.length <= lengths[recipe.length][1]);
    ck_assert((track.info.world.width > 0) == (recipe.world == GENERATE_TORUS));
    const Corners corners = corners_find(&track);
    int left = 0;
    int slow = 0;
    for (int i = 0; i < corners.count; i++) {
        left += corners.items[i].turn < 0;
        slow += corners.items[i].radius < 25;
    }
    ck_assert(left > 0 && left < corners.count && slow > 0);
    ck_assert_double_ge(corners.longest_straight, 74);
    import_checks_check(&track);
    require_a_full_race(&track, recipe.seed);
    free(corners.items);
    track_free(&track);
}
END_TEST

START_TEST(seeds_give_tracks_of_every_kind)
{
    enum { SEEDS = 40 };
    uint64_t fingerprints[SEEDS];
    int themes = 0, torus = 0, clockwise = 0, anticlockwise = 0, crossing = 0, patched = 0;
    bool seen[THEME_COUNT] = {false};
    for (int i = 0; i < SEEDS; i++) {
        Track track = generate_track((Recipe){(uint64_t)i, GENERATE_ANY, GENERATE_ANY});
        const bool flat = track.info.world.width == 0;
        fingerprints[i] = track.fingerprint;
        for (int j = 0; j < i; j++)
            REQUIRE(fingerprints[j] != fingerprints[i], "seeds %d and %d", j, i);
        themes += !seen[track.info.theme];
        seen[track.info.theme] = true;
        torus += !flat;
        clockwise += flat && import_checks_turning(&track) > 180;
        anticlockwise += flat && import_checks_turning(&track) < -180;
        crossing += flat && fabs(import_checks_turning(&track)) < 180;
        patched += track.info.patch_count > 0;
        track_free(&track);
    }
    ck_assert(themes >= 8 && torus >= 10 && torus <= 30);
    ck_assert(clockwise >= 3 && anticlockwise >= 3 && crossing >= 1 && patched >= 2);
}
END_TEST

START_TEST(the_day_turns_at_midnight_in_utc)
{
    ck_assert_int_eq(daily_day_at(0), 19700101);
    ck_assert_int_eq(daily_day_at(1709251199), 20240229);
    ck_assert_int_eq(daily_day_at(1709251200), 20240301);
    ck_assert_int_eq(daily_day_at(4107542400), 21000301);
    int day = 0;
    ck_assert(daily_day("Daily-2024-02-29", &day) && day == 20240229);
    static const char *const wrong[] = {"daily",
                                        "daily-2023-02-29",
                                        "daily-2024-13-01",
                                        "daily-2024-1-011",
                                        "daily99999999999",
                                        "dairy-2024-02-01"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        ck_assert_msg(!daily_day(wrong[i], &day), "%s", wrong[i]);
}
END_TEST

START_TEST(a_daily_is_the_track_of_its_date)
{
    Track daily = generate_daily(20260314);
    Track seeded = generate_track((Recipe){20260314, GENERATE_ANY, GENERATE_ANY});
    ck_assert_uint_eq(daily.fingerprint, seeded.fingerprint);
    ck_assert_str_eq(daily.info.name, "Daily 2026-03-14");
    track_free(&daily);
    track_free(&seeded);
}
END_TEST

static uint64_t hash_but_for_vehicles(uint64_t hash, const Track *track)
{
    static const char start[] = "\nvehicles ";
    const char *const end = track->text + track->text_size;
    const char *const line = memmem(track->text, track->text_size, start, strlen(start));
    ck_assert_ptr_nonnull(line);
    const char *const rest = memchr(line + 1, '\n', (size_t)(end - line - 1));
    ck_assert_ptr_nonnull(rest);
    hash = hash_bytes(hash, track->text, (size_t)(line - track->text));
    return hash_bytes(hash, rest, (size_t)(end - rest));
}

START_TEST(generating_gives_the_same_bytes)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < 24; i++) {
        Track track = generate_track((Recipe){(uint64_t)i, i % GENERATE_LENGTHS, GENERATE_ANY});
        hash = hash_but_for_vehicles(hash, &track);
        track_free(&track);
    }
    ck_assert_msg(hash == PINNED_GENERATED, "the hash is 0x%016" PRIx64, hash);
}
END_TEST

START_TEST(importing_gives_the_same_bytes)
{
    Track track = import_checks_import("lon,lat\n9,45\n9.01,45\n9.01,45.0001\n9.004,45.0002\n"
                                       "9.005,45.003\n9.002,44.998\n8.999,44.999\n");
    const uint64_t hash = hash_but_for_vehicles(HASH_START, &track);
    track_free(&track);
    ck_assert_msg(hash == PINNED_IMPORT, "the hash is 0x%016" PRIx64, hash);
}
END_TEST

RUNNER_SUITE(generated_suite)
{
    const RunnerTest tests[] = {{seeds_give_tracks_of_every_kind, 0},
                                {the_day_turns_at_midnight_in_utc, 0},
                                {a_daily_is_the_track_of_its_date, 0},
                                {NULL, 0}};
    return runner_suite("generated", tests);
}

RUNNER_SUITE(seeded_generated_suite)
{
    const RunnerTest tests[] = {{a_seed_gives_a_good_track_of_the_kind_asked_for, runner_seeds(12)},
                                {NULL, 0}};
    return runner_suite("seeded", tests);
}

RUNNER_SUITE(pinned_suite)
{
    const RunnerTest tests[] = {
        {generating_gives_the_same_bytes, 0}, {importing_gives_the_same_bytes, 0}, {NULL, 0}};
    return runner_suite("pinned", tests);
}
