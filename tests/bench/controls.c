/* What each keyboard costs the modelled human, against the same driver with true releases. */
#include <limits.h>
#include <stdio.h>

#include "support/model/cockpit.h"
#include "support/model/entries.h"

enum { SEEDS = 3 };
static const double JITTER = 0.03, ROUND_TRIP = 0.1;

typedef struct {
    Outcome entries[ENTRIES_MAX]; /* summed over the seeds */
} Season;

static RaceSpec alone(const Entry *entry, int seed)
{
    return race_spec_with_bots(
        race_spec_circuit(entry->track, entry->vehicle, 1, entry->track->info.laps),
        DIFFICULTY_EASY, (uint64_t)seed);
}

static Season run_season(Cockpit cockpit)
{
    Season season = {0};
    for (int i = 0; i < entries_count(); i++) {
        Outcome *const sum = &season.entries[i];
        sum->fewest_brakings = INT_MAX;
        for (int seed = 1; seed <= SEEDS; seed++) {
            const Outcome one = cockpit_race(alone(entries_at(i), seed), cockpit);
            sum->time += one.time;
            sum->off_road += one.off_road;
            sum->steering += one.steering;
            sum->held_steering += one.held_steering;
            sum->fewest_brakings = lesser_int(sum->fewest_brakings, one.fewest_brakings);
        }
    }
    return season;
}

static double percent_over(double value, double reference)
{
    return (value / reference - 1) * 100;
}

static double off_road_percent(const Outcome *outcome)
{
    return outcome->off_road / outcome->time * 100;
}

static void report_driver(const Season *true_keys)
{
    const Season flat_out = run_season((Cockpit){keyboard_kind(0), .never_brakes = true});
    printf("The modelled human with true releases (goal: within 10%% of the autopilot)\n");
    printf("  %-10s %-6s %9s %8s %8s %8s %10s %9s\n", "track", "", "autopilot", "human", "off road",
           "brakings", "long holds", "no brake");
    for (int i = 0; i < entries_count(); i++) {
        const Entry *const entry = entries_at(i);
        const Outcome *const human = &true_keys->entries[i];
        const double autopilot = cockpit_autopilot_time(alone(entry, 1));
        printf("  %-10s %-6s %7.1f s %+7.1f%% %7.1f%% %8d %9.0f%% %+8.1f%%\n", entry->name,
               entry->vehicle->name, autopilot / entry->track->info.laps,
               percent_over(human->time / SEEDS, autopilot), off_road_percent(human),
               human->fewest_brakings, human->held_steering / human->steering * 100,
               percent_over(flat_out.entries[i].time, human->time));
    }
}

static void report_row(const char *name, Cockpit cockpit, const Season *reference)
{
    const Season season = run_season(cockpit);
    double time = 0;
    double off_road = 0;
    double worst_time = -DBL_MAX;
    double worst_off_road = -DBL_MAX;
    for (int i = 0; i < entries_count(); i++) {
        const double slower = percent_over(season.entries[i].time, reference->entries[i].time);
        const double further =
            off_road_percent(&season.entries[i]) - off_road_percent(&reference->entries[i]);
        time += slower / entries_count();
        off_road += further / entries_count();
        worst_time = greater(worst_time, slower);
        worst_off_road = greater(worst_off_road, further);
    }
    printf("  %-28s %3.0f ms %+7.1f%% %+7.1f%% %+8.1f %+7.1f\n", name, cockpit.jitter * 1000, time,
           worst_time, off_road, worst_off_road);
    (void)fflush(stdout);
}

static void report_keyboards(const char *title, Cockpit cockpit, const Season *reference)
{
    printf("\n%s\n  %-28s %6s %8s %8s %8s %7s\n", title, "keyboard", "jitter", "lap time", "worst",
           "off road", "worst");
    for (int i = 0; (cockpit.keyboard = keyboard_kind(i)) != NULL; i++) {
        for (int jittery = 0; jittery < 2; jittery++) {
            cockpit.jitter = jittery * JITTER;
            report_row(cockpit.keyboard->name, cockpit, reference);
        }
    }
}

int main(void)
{
    const Season reference = run_season((Cockpit){.keyboard = keyboard_kind(0)});
    report_driver(&reference);
    report_keyboards("Against that (goal: lap time within 3%, off road within 1.5 points)",
                     (Cockpit){0}, &reference);

    const KeyboardKind *const gnome = keyboard_named("GNOME");
    report_row("GNOME, no assist", (Cockpit){gnome, .no_assist = true}, &reference);
    report_row("GNOME, fixed 150 ms timer", (Cockpit){gnome, .fixed_timer = 0.15}, &reference);
    report_row("GNOME, fixed 550 ms timer", (Cockpit){gnome, .fixed_timer = 0.55}, &reference);
    const Season one_finger = run_season((Cockpit){keyboard_kind(0), .one_finger = true});
    report_row("GNOME, Up let go to brake", (Cockpit){gnome, JITTER, .one_finger = true},
               &one_finger);

    report_keyboards("At 100 ms of round trip, against true releases with none",
                     (Cockpit){.round_trip = ROUND_TRIP}, &reference);
    printf("\n");
    return 0;
}
