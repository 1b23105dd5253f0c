/* No star is lost. */
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "career/careerfile.h"
#include "store/careers.h"
#include "store/guests.h"
#include "support/fixture.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"

static Career stored_in(Store *store)
{
    Career career = {0};
    careers_load(store, &career);
    return career;
}

static bool earn(Store *store, Career *known, int event, Stars stars)
{
    Career gain = {.totals[TOTAL_RUNS] = 1};
    gain.stars[event] = stars;
    return careers_add(store, known, &gain);
}

static const char *path_in(const Store *store)
{
    return scratch_format("%s/career/progress", store->data.text);
}

static void overwrite(const Store *store, const char *text)
{
    FILE *const file = fopen(path_in(store), "w");
    ck_assert(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

START_TEST(the_sample_is_read_and_written_back_and_no_part_of_it_is_taken_for_the_whole)
{
    const FileData sample = fixture_file("format-1.career");
    Career career;
    Error error;
    Buffer text = {0};
    ck_assert(careerfile_read(&career, file_source("sample", sample), &error));
    ck_assert(career.livery == 1 && career.stars[1] == 5 && career_stars(&career) == 10);
    ck_assert(career.cups[0].place == 2 && career.totals[TOTAL_METRES] == 8120);
    careerfile_write(&text, &career);
    ck_assert(text.size == sample.size && memcmp(text.bytes, sample.bytes, text.size) == 0);
    for (size_t size = 0; size + 1 < text.size; size++)
        REQUIRE(!careerfile_read(&career, (Source){"cut", text.bytes, size}, &error), "%zu", size);
    buffer_free(&text);
    free(sample.bytes);
}
END_TEST

START_TEST(a_fault_is_named)
{
    static const char *const faults[][2] = {{"event nowhere 1", "unknown event 'nowhere'"},
                                            {"event steering 4", "a star"},
                                            {"cup rookie 1", "difficulty"},
                                            {"total runs -1", "a total"},
                                            {"livery plaid", "unknown livery"}};
    Career career;
    Error error;
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *const text = scratch_format("hairpin-career 1\n%s\nend\n", faults[i][0]);
        ck_assert(!careerfile_read(&career, fixture_source(text), &error));
        ASSERT_CONTAINS(error.text, faults[i][1]);
    }
    ck_assert(
        careerfile_read(&career, fixture_source("hairpin-career 1\nlivery gold\nend"), &error));
    ck_assert_int_eq(career.livery, 0);
}
END_TEST

START_TEST(games_at_once_keep_each_others_stars_and_totals)
{
    enum { GAMES = 6, RUNS = GAMES * EVENTS_IN_A_TIER };
    Store store = recordings_store();
    for (int game = 0; game < GAMES; game++) {
        if (fork() != 0)
            continue;
        Career known = {0};
        for (int event = 0; event < EVENTS_IN_A_TIER; event++)
            (void)earn(&store, &known, game / EVENT_STARS * EVENTS_IN_A_TIER + event,
                       1U << game % EVENT_STARS);
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    const Career career = stored_in(&store);
    ck_assert_int_eq(career_stars(&career), RUNS);
    ck_assert_int_eq(career.totals[TOTAL_RUNS], RUNS);
}
END_TEST

START_TEST(a_kill_in_a_save_leaves_the_old_career_or_the_new)
{
    Store store = recordings_store();
    Career known = {0};
    Rng rng = {1};
    ck_assert(earn(&store, &known, 0, 7));
    for (int round = 0; round < 40; round++) {
        const pid_t child = fork();
        if (child == 0)
            for (;;)
                (void)earn(&store, &known, 1, 1);
        (void)usleep((useconds_t)rng_below(&rng, 6000));
        ck_assert(kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child);
        const Career career = stored_in(&store);
        ck_assert(career.stars[0] == 7 && career.totals[TOTAL_RUNS] >= known.totals[TOTAL_RUNS]);
        known = career;
    }
    ck_assert_str_eq(recordings_reports(&store), "");
}
END_TEST

START_TEST(a_damaged_file_is_set_aside_and_a_running_game_writes_it_again)
{
    Store store = recordings_store();
    Career known = {0};
    ck_assert(earn(&store, &known, 0, 7));
    overwrite(&store, "hairpin-career 1\nevent stee");
    ck_assert(earn(&store, &known, 1, 1));
    ASSERT_CONTAINS(recordings_reports(&store), "set aside as progress.damaged-1");
    ASSERT_CONTAINS(scratch_read(scratch_format("%s.damaged-1", path_in(&store))), "event stee");
    const Career career = stored_in(&store);
    ck_assert(career_stars(&career) == 4 && career.totals[TOTAL_RUNS] == 2);
}
END_TEST

START_TEST(a_newer_file_is_left_alone_and_the_game_goes_on)
{
    static const char newer[] = "hairpin-career 2\nevent moon 1 2 3 4\nend\n";
    Store store = recordings_store();
    Career known = {0};
    ck_assert(earn(&store, &known, 0, 7));
    overwrite(&store, newer);
    ck_assert(!earn(&store, &known, 1, 1) && !careers_wear(&store, &known, 0));
    ck_assert_int_eq(career_stars(&known), 4);
    ck_assert_str_eq(scratch_read(path_in(&store)), newer);
    ASSERT_CONTAINS(recordings_reports(&store), "left alone");
}
END_TEST

START_TEST(each_guest_has_a_career_apart_from_the_hosts)
{
    Store host = recordings_store();
    const Digest keys[] = {digest_of("A", 1), digest_of("B", 1)};
    Store first = guests_store(&host, &keys[0], 9);
    ck_assert(earn(&first, &(Career){0}, 0, 3));
    Store second = guests_store(&host, &keys[1], 9), again = guests_store(&host, &keys[0], 9);
    ck_assert_uint_eq(stored_in(&again).stars[0], 3);
    ck_assert(stored_in(&second).stars[0] == 0 && stored_in(&host).stars[0] == 0);
}
END_TEST

START_TEST(only_the_best_end_to_a_cup_is_kept)
{
    Store store = recordings_store();
    const Cup second = {.entrant_count = 3, .points = {30, 40, 20}, .last_place = {2, 1, 3}};
    const Cup last = {.entrant_count = 2, .points = {30, 40}, .last_place = {2, 1}};
    careers_add_cup(&store, "club", &last, DIFFICULTY_MASTER);
    ck_assert_int_eq(stored_in(&store).cups[1].place, 0);
    careers_add_cup(&store, "club", &second, DIFFICULTY_HARD);
    careers_add_cup(&store, "club", &second, DIFFICULTY_EASY);
    const CupBest best = stored_in(&store).cups[1];
    ck_assert(best.place == 2 && best.difficulty == DIFFICULTY_HARD);
}
END_TEST

RUNNER_SUITE(career_saving_suite)
{
    return runner_suite(
        "career-saving",
        (const RunnerTest[]){
            {the_sample_is_read_and_written_back_and_no_part_of_it_is_taken_for_the_whole, 0},
            {a_fault_is_named, 0},
            {games_at_once_keep_each_others_stars_and_totals, 0},
            {a_kill_in_a_save_leaves_the_old_career_or_the_new, 0},
            {a_damaged_file_is_set_aside_and_a_running_game_writes_it_again, 0},
            {a_newer_file_is_left_alone_and_the_game_goes_on, 0},
            {each_guest_has_a_career_apart_from_the_hosts, 0},
            {only_the_best_end_to_a_cup_is_kept, 0},
            {NULL, 0}});
}
