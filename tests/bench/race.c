/* How much faster than real time an eight-car race runs with no terminal. */
#include <stdio.h>
#include <time.h>

#include "bot/field.h"
#include "support/model/entries.h"

enum { RUNS = 5, GOAL = 1000 };

/* The median of a few runs, in processor time, with the racing line's search counted in. */
static double speed_of(const Entry *entry)
{
    double speeds[RUNS];
    for (int run = 0; run < RUNS; run++) {
        const clock_t start = clock();
        Field field;
        field_start(&field,
                    race_spec_with_bots(race_spec_circuit(entry->track, entry->vehicle,
                                                          RACE_RACERS_MAX, entry->track->info.laps),
                                        DIFFICULTY_NORMAL, (uint64_t)run));
        field_finish(&field);
        field_free(&field);
        const double speed =
            field.race.tick * SPORT_DT * CLOCKS_PER_SEC / (double)(clock() - start);
        int at = run;
        for (; at > 0 && speeds[at - 1] > speed; at--)
            speeds[at] = speeds[at - 1];
        speeds[at] = speed;
    }
    return speeds[RUNS / 2];
}

int main(void)
{
    const Entry *slowest = entries_at(0);
    double least = DBL_MAX;
    double total = 0;
    for (int i = 0; i < entries_count(); i++) {
        const double speed = speed_of(entries_at(i));
        total += speed;
        if (speed < least) {
            least = speed;
            slowest = entries_at(i);
        }
    }
    printf("Headless eight-car race, times real time (goal: %d or more)\n", GOAL);
    printf("  mean %.0f; slowest %.0f, on %s in the %s\n\n", total / entries_count(), least,
           slowest->name, slowest->vehicle->name);
    return 0;
}
