/* How the bots and the modelled driver fare in each format, on every built-in track. */
#include <stdio.h>

#include "cli/grid.h"
#include "race/checkpoint.h"
#include "race/knockout.h"
#include "race/standings.h"
#include "support/model/cockpit.h"
#include "support/model/entries.h"

enum { RIVALS = 5 };

static RaceSpec spec_of(int track, RaceFormat format, Difficulty difficulty, int rivals)
{
    const RaceChoices choices = {
        .seed = (uint64_t)track + 1, .rivals = rivals, .difficulty = difficulty, .format = format};
    return grid_spec(choices, entries_at(track)->track, NULL);
}

static Outcome modelled(RaceSpec spec, bool drifts)
{
    return cockpit_race(spec, (Cockpit){.keyboard = keyboard_named("X11"), .drifts = drifts});
}

static void report_checkpoint(Difficulty difficulty)
{
    const int tracks = entries_sampled();
    int rivals = 0;
    int finishes[3] = {0};
    double spare = 0;
    for (int i = 0; i < tracks; i++) {
        Field field;
        field_start(&field, spec_of(i, FORMAT_CHECKPOINT, difficulty, RIVALS));
        field_finish(&field);
        field_free(&field);
        for (int j = 0; j <= RIVALS; j++)
            rivals += j != field.player && field.race.racers[j].finish_time > 0;
        const Racer *const own = &field.race.racers[field.player];
        finishes[0] += own->finish_time > 0;
        spare += checkpoint_time_left(&field.race, own, 0) / 1000.0;
        const RaceSpec alone = spec_of(i, FORMAT_CHECKPOINT, difficulty, 0);
        finishes[1] += modelled(alone, true).result.finished;
        finishes[2] += modelled(alone, false).result.finished;
    }
    printf("  %-8s %6d%% %7d/%d %6.1f s %7d/%d %7d/%d\n", driver_difficulty_name((int)difficulty),
           100 * rivals / (RIVALS * tracks), finishes[0], tracks, spare / tracks, finishes[1],
           tracks, finishes[2], tracks);
}

/* Counts the culls, but for the last of each race, and those that a second would have changed. */
static void report_knockout(Difficulty difficulty)
{
    int culls = 0;
    int contested = 0;
    for (int i = 0; i < entries_sampled(); i++) {
        Field field;
        field_start(&field, spec_of(i, FORMAT_KNOCKOUT, difficulty, RIVALS));
        const Race *const race = &field.race;
        while (!race_over(race)) {
            const int left = knockout_next_cull(race).left;
            field_step(&field, NULL);
            if (knockout_next_cull(race).left == left || left == 2)
                continue;
            const Racer *const out = &race->racers[standings_at(race, left)];
            const Racer *const safe = &race->racers[standings_at(race, left - 1)];
            culls++;
            contested += safe->progress.distance - out->progress.distance < body_speed(&out->body);
        }
        field_free(&field);
    }
    printf("  %-8s %d of %d\n", driver_difficulty_name((int)difficulty), contested, culls);
}

static void report_drift(int track)
{
    printf("  %-10s", entries_at(track)->name);
    Field field;
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        field_start(&field, spec_of(track, FORMAT_DRIFT, (Difficulty)difficulty, RIVALS));
        field_finish(&field);
        field_free(&field);
        int sum = 0;
        for (int i = 0; i <= RIVALS; i++)
            sum += i != field.player ? field.race.racers[i].score : 0;
        printf(" %7d", sum / RIVALS);
    }
    printf(" %9d %8d\n", field.race.racers[field.player].score,
           modelled(spec_of(track, FORMAT_DRIFT, DIFFICULTY_NORMAL, 0), true).result.score);
}

int main(void)
{
    printf("Checkpoint: who reaches the flag\n  %-8s %7s %10s %8s %10s %10s\n", "", "rivals",
           "autopilot", "in hand", "modelled", "no drifts");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        report_checkpoint((Difficulty)difficulty);
    printf("\nKnockout: rivals put out by less than a second\n");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        report_knockout((Difficulty)difficulty);
    printf("\nDrift: the rivals' mean score\n  %-10s", "");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        printf(" %7s", driver_difficulty_name(difficulty));
    printf(" %9s %8s\n", "autopilot", "modelled");
    for (int track = 0; track < entries_sampled(); track++)
        report_drift(track);
    printf("\n");
    return 0;
}
