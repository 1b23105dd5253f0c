/* What each keyboard costs the modelled human, against the same driver with true releases.
 *
 * Usage: bench-controls [NAME...]. Names of parts, tracks, vehicles and keyboards pick those; a
 * kind with none named runs whole. "each" also prints every pair of track and vehicle. */
#include <limits.h>
#include <stdio.h>

#include "base/names.h"
#include "base/text.h"
#include "support/model/cockpit.h"
#include "support/model/entries.h"
#include "track/builtin.h"
#include "workshop/medals.h"

enum { SEEDS = 3, TRIAL_LAPS = 3 };
static const double JITTER = 0.03, ROUND_TRIP = 0.1;
static const double LINE_METRES = 4, LINE_RATIO = 1.5, LAP_PERCENT = 3;

typedef struct {
    char **words;
    int word_count;
    bool each;
    const Entry *entries[ENTRIES_MAX];
    int count;
} Picks;

typedef struct {
    Outcome entries[ENTRIES_MAX]; /* summed over the seeds */
} Season;

typedef struct {
    double sum, most;
    const Entry *at; /* of the most */
} Tally;

static const char *keyboard_name(int index)
{
    return keyboard_kind(index) != NULL ? keyboard_kind(index)->name : NULL;
}

static bool is_picked(const Picks *picks, NameAt *kind, const char *name)
{
    bool any = false;
    for (int i = 0; i < picks->word_count; i++) {
        if (text_same(picks->words[i], name))
            return true;
        any = any || names_index(kind, picks->words[i]) >= 0;
    }
    return !any;
}

/* Moves a cockpit on to the next picked keyboard, each first without jitter and then with it. */
static bool next_keyboard(const Picks *picks, Cockpit *cockpit)
{
    if (cockpit->keyboard != NULL && cockpit->jitter == 0) {
        cockpit->jitter = JITTER;
        return true;
    }
    int i = cockpit->keyboard != NULL ? names_index(keyboard_name, cockpit->keyboard->name) + 1 : 0;
    while (keyboard_name(i) != NULL && !is_picked(picks, keyboard_name, keyboard_name(i)))
        i++;
    cockpit->keyboard = keyboard_kind(i);
    cockpit->jitter = 0;
    return cockpit->keyboard != NULL;
}

static void tally(Tally *total, double value, const Entry *entry)
{
    total->sum += value;
    if (total->at == NULL || value > total->most) {
        total->most = value;
        total->at = entry;
    }
}

static RaceSpec alone(const Entry *entry, int seed)
{
    return race_spec_with_bots(
        race_spec_circuit(entry->track, entry->vehicle, 1, entry->track->info.laps),
        DIFFICULTY_EASY, (uint64_t)seed);
}

static Outcome run_seeds(const Entry *entry, Cockpit cockpit)
{
    Outcome sum = {.fewest_brakings = INT_MAX};
    for (int seed = 1; seed <= SEEDS; seed++) {
        const Outcome one = cockpit_race(alone(entry, seed), cockpit);
        sum.time += one.time;
        sum.off_road += one.off_road;
        sum.off_line += one.off_line;
        sum.pads += one.pads;
        sum.steering += one.steering;
        sum.held_steering += one.held_steering;
        sum.fewest_brakings = lesser_int(sum.fewest_brakings, one.fewest_brakings);
    }
    return sum;
}

static Season run_season(const Picks *picks, Cockpit cockpit)
{
    Season season = {0};
    for (int i = 0; i < picks->count; i++)
        season.entries[i] = run_seeds(picks->entries[i], cockpit);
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

static void report_driver(const Picks *picks)
{
    printf("The modelled human with true releases, not drifting\n");
    printf("  %-10s %-7s %9s %8s %8s %8s %10s %9s\n", "track", "", "autopilot", "human", "off road",
           "brakings", "long holds", "no brake");
    for (int i = 0; i < picks->count; i++) {
        const Entry *const entry = picks->entries[i];
        const Outcome human = run_seeds(entry, (Cockpit){.keyboard = keyboard_kind(0)});
        const Outcome flat_out =
            run_seeds(entry, (Cockpit){keyboard_kind(0), .never_brakes = true});
        const double autopilot = cockpit_autopilot_time(alone(entry, 1));
        printf("  %-10s %-7s %7.1f s %+7.1f%% %7.1f%% %8d %9.0f%% %+8.1f%%\n", entry->name,
               entry->vehicle->name, autopilot / entry->track->info.laps,
               percent_over(human.time / SEEDS, autopilot), off_road_percent(&human),
               human.fewest_brakings, human.held_steering / human.steering * 100,
               percent_over(flat_out.time, human.time));
    }
}

static void print_heading(const char *title)
{
    printf("%s\n%35s %-20s %-13s %s\n  %-25s %6s %6s %6s %6s %6s %6s %6s %6s %6s\n", title, "",
           "lap time, %", "off road, pt", "p95 off line, m", "keyboard", "jitter", "mean", "worst",
           "missed", "mean", "worst", "mean", "worst", "missed");
}

static void report_row(const Picks *picks, const char *name, Cockpit cockpit,
                       const Season *reference)
{
    Tally time = {0};
    Tally off_road = {0};
    Tally off_line = {0};
    int slow = 0;
    int wide = 0;
    for (int i = 0; i < picks->count; i++) {
        const Entry *const entry = picks->entries[i];
        const Outcome *const theirs = &reference->entries[i];
        const Outcome ours = run_seeds(entry, cockpit);
        const double slower = percent_over(ours.time, theirs->time);
        tally(&time, slower, entry);
        tally(&off_road, off_road_percent(&ours) - off_road_percent(theirs), entry);
        tally(&off_line, ours.off_line / SEEDS, entry);
        slow += slower > LAP_PERCENT;
        wide += ours.off_line > greater(LINE_METRES * SEEDS, LINE_RATIO * theirs->off_line);
        if (picks->each)
            printf("    %-10s %-7s %+5.1f%%, %.1f m against %.1f\n", entry->name,
                   entry->vehicle->name, slower, ours.off_line / SEEDS, theirs->off_line / SEEDS);
    }
    printf("  %-25s %3.0f ms %+6.1f %+6.1f %6d %+6.1f %+6.1f %6.1f %6.1f %6d\n", name,
           cockpit.jitter * 1000, time.sum / picks->count, time.most, slow,
           off_road.sum / picks->count, off_road.most, off_line.sum / picks->count, off_line.most,
           wide);
    (void)fflush(stdout);
}

static void report_keyboards(const Picks *picks, const char *title, Cockpit cockpit)
{
    const Season reference = run_season(picks, (Cockpit){keyboard_kind(0), .route = cockpit.route});
    print_heading(title);
    while (next_keyboard(picks, &cockpit))
        report_row(picks, cockpit.keyboard->name, cockpit, &reference);
}

static void report_line(const Picks *picks)
{
    report_keyboards(
        picks,
        "On the racing line, against true releases (goal: lap time within 3%, off road "
        "within\n1.5 points, p95 within 4 m or 1.5 times; \"missed\" counts the pairs "
        "that are not)",
        (Cockpit){.route = ROUTE_RACING});
}

static void report_weave(const Picks *picks)
{
    report_keyboards(picks, "The same, weaving 4 m to each side of the racing line",
                     (Cockpit){.route = ROUTE_WEAVING});
}

static void report_lag(const Picks *picks)
{
    report_keyboards(picks, "At 100 ms of round trip, against true releases with none",
                     (Cockpit){.round_trip = ROUND_TRIP});
}

static void report_others(const Picks *picks)
{
    const KeyboardKind *const gnome = keyboard_named("GNOME");
    Season reference = run_season(picks, (Cockpit){.keyboard = keyboard_kind(0)});
    print_heading("Other timers and another habit, on GNOME");
    report_row(picks, "no assist", (Cockpit){gnome, .no_assist = true}, &reference);
    report_row(picks, "fixed 150 ms timer", (Cockpit){gnome, .fixed_timer = 0.15}, &reference);
    report_row(picks, "fixed 550 ms timer", (Cockpit){gnome, .fixed_timer = 0.55}, &reference);
    reference = run_season(picks, (Cockpit){keyboard_kind(0), .one_finger = true});
    report_row(picks, "Up let go to brake", (Cockpit){gnome, JITTER, .one_finger = true},
               &reference);
}

static void report_slalom(const Picks *picks)
{
    Track track = route_slalom();
    printf("Pads taken of %d in a slalom (goal: 85%% as many as with true releases)\n",
           SEEDS * track.info.laps * track.info.patch_count);
    for (int i = 0; vehicle_at(i) != NULL; i++) {
        const Entry entry = {"slalom", &track, vehicle_at(i)};
        if (!vehicle_drives(entry.vehicle) || !is_picked(picks, vehicle_name, vehicle_name(i)))
            continue;
        const int pads = run_seeds(&entry, (Cockpit){keyboard_kind(0), .route = ROUTE_PADS}).pads;
        printf("  %-7s %3d:", vehicle_name(i), pads);
        for (Cockpit cockpit = {.route = ROUTE_PADS}; next_keyboard(picks, &cockpit);)
            printf("%s%s%s%.0f%%", cockpit.jitter > 0 ? "" : "  ",
                   cockpit.jitter > 0 ? "" : cockpit.keyboard->name, cockpit.jitter > 0 ? "/" : " ",
                   100.0 * run_seeds(&entry, cockpit).pads / pads);
        printf("\n");
    }
    track_free(&track);
}

static void report_trials(const Picks *picks, Cockpit cockpit, const int pars[],
                          const Medals medals[])
{
    Tally over = {0};
    Tally under = {0};
    int golds = 0;
    int authors = 0;
    for (int i = 0; i < picks->count; i++) {
        const Entry *const entry = picks->entries[i];
        RaceSpec spec = race_spec_trial(entry->track, entry->vehicle, TRIAL_LAPS);
        spec.seed = 1;
        const Outcome outcome = cockpit_race(spec, cockpit);
        const double slower = percent_over(outcome.best_lap, pars[i]);
        const Medal medal = trial_medal(&medals[i], outcome.best_lap);
        tally(&over, slower, entry);
        tally(&under, -slower, entry);
        golds += medal == MEDAL_GOLD;
        authors += medal > MEDAL_GOLD;
        if (picks->each)
            printf("    %-10s %-7s %+5.1f%%, %d drifts, %d spins, %.1f s off road\n", entry->name,
                   entry->vehicle->name, slower, outcome.drifts, outcome.spins, outcome.off_road);
    }
    if (over.at == NULL)
        return;
    printf("  %-8s %3.0f ms %6d %6d %+6.1f%% %+6.1f%% %+6.1f%% %s, %s\n", cockpit.keyboard->name,
           cockpit.jitter * 1000, golds, authors, over.sum / picks->count, -under.most, over.most,
           over.at->name, over.at->vehicle->name);
    (void)fflush(stdout);
}

static void report_medals(const Picks *picks)
{
    int pars[ENTRIES_MAX] = {0};
    Medals medals[ENTRIES_MAX];
    for (int i = 0; i < picks->count; i++) {
        pars[i] = medals_par(picks->entries[i]->track, picks->entries[i]->vehicle, RACE_RULES);
        medals[i] = medals_for(picks->entries[i]->track, picks->entries[i]->vehicle, RACE_RULES);
    }
    printf("Drifting: its best of %d trial laps, over the autopilot's (goal: %d golds, no author)\n"
           "  %-8s %6s %6s %6s %7s %7s %7s\n",
           TRIAL_LAPS, picks->count, "keyboard", "jitter", "gold", "author", "mean", "best",
           "worst");
    for (Cockpit cockpit = {.drifts = true, .route = ROUTE_FASTEST};
         next_keyboard(picks, &cockpit);)
        report_trials(picks, cockpit, pars, medals);
}

static const struct {
    const char *name;
    void (*report)(const Picks *picks);
} PARTS[] = {{"driver", report_driver}, {"line", report_line}, {"weave", report_weave},
             {"others", report_others}, {"lag", report_lag},   {"slalom", report_slalom},
             {"medals", report_medals}};

static const char *part_name(int index)
{
    return index < COUNT_OF(PARTS) ? PARTS[index].name : NULL;
}

static bool is_known(const char *word)
{
    return names_index(part_name, word) >= 0 || names_index(builtin_track_name, word) >= 0 ||
           names_index(vehicle_name, word) >= 0 || names_index(keyboard_name, word) >= 0;
}

int main(int argc, char **argv)
{
    Picks picks = {.words = argv + 1, .word_count = argc - 1};
    for (int i = 1; i < argc; i++) {
        if (text_same(argv[i], "each")) {
            picks.each = true;
        } else if (!is_known(argv[i])) {
            (void)fprintf(stderr, "'%s' names no part, track, vehicle or keyboard\n", argv[i]);
            return 2;
        }
    }
    for (int i = 0; i < entries_count(); i++)
        if (is_picked(&picks, builtin_track_name, entries_at(i)->name) &&
            is_picked(&picks, vehicle_name, entries_at(i)->vehicle->name))
            picks.entries[picks.count++] = entries_at(i);
    if (picks.count == 0) {
        (void)fprintf(stderr, "None of those tracks takes any of those vehicles\n");
        return 2;
    }
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (is_picked(&picks, part_name, PARTS[i].name)) {
            PARTS[i].report(&picks);
            printf("\n");
        }
    }
    return 0;
}
