/* What each thing that a driver can learn is worth, which vehicle suits each track, and how far
 * apart the difficulties are. */
#include <limits.h>
#include <stdio.h>

#include "bot/field.h"
#include "support/model/aimer.h"
#include "support/model/entries.h"
#include "workshop/medals.h"

enum { TRIAL_LAPS = 2, SEEDS = 3 };
static const double AIMER_GOAL = 15, WORTH_LOW = 8, WORTH_HIGH = 15; /* per cent */

typedef struct {
    double least, most, sum;
    int count, within;
} Tally;

static void tally_add(Tally *tally, double value, bool within)
{
    tally->least = tally->count == 0 ? value : lesser(tally->least, value);
    tally->most = tally->count == 0 ? value : greater(tally->most, value);
    tally->sum += value;
    tally->count++;
    tally->within += within;
}

static void tally_print(const char *what, const Tally *tally)
{
    printf("  %s: mean %.1f%%, from %.1f to %.1f; %d of %d pairs meet the goal\n", what,
           tally->sum / tally->count, tally->least, tally->most, tally->within, tally->count);
}

static void forbid_taps(Driver *driver)
{
    driver->skill.drifting = driver->skill.starting = 0;
}

/* The autopilot's best lap without drift or boost, with whichever nerve suits that best. */
static int lap_on_grip(const Entry *entry)
{
    static const double nerves[] = {0.92, 0.98, 1.04, 1.1, 1.2};
    int best = INT_MAX;
    for (int i = 0; i < COUNT_OF(nerves); i++) {
        Field field;
        field_start(&field, race_spec_trial(entry->track, entry->vehicle, TRIAL_LAPS));
        forbid_taps(&field.drivers[0]);
        field.drivers[0].skill.nerve = nerves[i];
        field_finish(&field);
        field_free(&field);
        if (field.race.racers[0].best_lap > 0)
            best = lesser_int(best, field.race.racers[0].best_lap);
    }
    return best;
}

typedef struct {
    Tally aimer, worth;
    int above_bronze, lost;
} Learning;

/* Prints one pair, and returns the autopilot's lap. */
static int report_pair(const Entry *entry, Learning *learning)
{
    const int par = medals_par(entry->track, entry->vehicle, RACE_RULES);
    const Medals medals = medals_for(entry->track, entry->vehicle, RACE_RULES);
    const int aimed = aimer_best_lap(entry->track, entry->vehicle);
    const double behind = 100.0 * aimed / par - 100;
    const double worth = 100 - 100.0 * par / lap_on_grip(entry);
    tally_add(&learning->worth, worth, worth >= WORTH_LOW && worth <= WORTH_HIGH);
    if (aimed > 0)
        tally_add(&learning->aimer, behind, behind >= AIMER_GOAL);
    learning->lost += aimed == 0;
    learning->above_bronze += aimed > 0 && aimed <= medals.times[MEDAL_SILVER];
    printf("  %-10s %-8s %7.2f s %+7.1f%% %7.1f%%\n", entry->name, entry->vehicle->name,
           par / 1000.0, aimed > 0 ? behind : HUGE_VAL, worth);
    return par;
}

static void report_laps(void)
{
    Learning learning = {0};
    const Entry *fastest[ENTRIES_MAX] = {0};
    printf("Trial laps\n  %-19s %9s %8s %8s\n", "", "autopilot", "aimer", "drifting");
    for (int track = 0; track < entries_sampled(); track++) {
        int best = INT_MAX;
        for (int i = 0; i < entries_count(); i++) {
            if (entries_at(i)->track != entries_at(track)->track)
                continue;
            const int par = report_pair(entries_at(i), &learning);
            fastest[track] = par < best ? entries_at(i) : fastest[track];
            best = lesser_int(best, par);
        }
    }
    tally_print("the aimer is behind (goal: 15% or more)", &learning.aimer);
    printf("    it earns more than bronze on %d (goal: 0), and cannot lap %d\n",
           learning.above_bronze, learning.lost);
    tally_print("drift and boost save (goal: 8 to 15%)", &learning.worth);

    printf("\nWhere each vehicle is the fastest\n");
    for (int i = 0; vehicle_at(i) != NULL; i++) {
        if (!vehicle_drives(vehicle_at(i)))
            continue;
        printf("  %-8s", vehicle_name(i));
        for (int track = 0; track < entries_sampled(); track++)
            if (fastest[track] != NULL && fastest[track]->vehicle == vehicle_at(i))
                printf(" %s", fastest[track]->name);
        printf("\n");
    }
}

static Field race_of(const Entry *entry, int racers, Difficulty difficulty, int seed, bool taps)
{
    Field field;
    const RaceSpec spec =
        race_spec_circuit(entry->track, entry->vehicle, racers, entry->track->info.laps);
    field_start(&field, race_spec_with_bots(spec, difficulty, (uint64_t)seed));
    if (!taps)
        forbid_taps(&field.drivers[field.player]);
    field_finish(&field);
    field_free(&field);
    return field;
}

static void report_difficulty(Difficulty difficulty)
{
    const int races = entries_sampled() * SEEDS;
    double behind = 0;
    int wins[2] = {0};
    int places[2] = {0};
    for (int i = 0; i < races; i++) {
        const Entry *const entry = entries_at(i / SEEDS);
        const double alone = race_of(entry, 1, difficulty, 1, true).race.racers[0].finish_time;
        for (int taps = 0; taps < 2; taps++) {
            const Field field = race_of(entry, RACE_RACERS_MAX, difficulty, 1 + i, taps);
            wins[taps] += field.race.racers[field.player].place == 1;
            places[taps] += field.race.racers[field.player].place;
            for (int j = 0; j < RACE_RACERS_MAX && taps; j++)
                behind += j != field.player ? field.race.racers[j].finish_time / alone - 1 : 0;
        }
    }
    printf("  %-8s %+9.1f%% %8d/%d %6.1f %8d/%d %6.1f\n", driver_difficulty_name((int)difficulty),
           100 * behind / races / RIVALS_COUNT, wins[1], races, (double)places[1] / races, wins[0],
           races, (double)places[0] / races);
}

int main(void)
{
    report_laps();
    printf("\nThe rivals' mean race time over the autopilot's alone, and its wins and mean place\n"
           "from the back of the grid\n  %-8s %10s %18s %18s\n",
           "", "rivals", "autopilot", "without drifting");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        report_difficulty((Difficulty)difficulty);
    printf("\n");
    return 0;
}
