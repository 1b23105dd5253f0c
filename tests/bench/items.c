/* Whether items help those who are behind without making a race a lottery: the same seeded races
 * with items and without. */
#include <stdio.h>

#include "bot/field.h"
#include "support/model/entries.h"

enum { SEEDS = 4, DELAY_STEPS = 6 * SPORT_STEPS_PER_SECOND };

/* Who drives in the player's place, from the back of a grid of normal rivals. */
typedef enum { SUBJECT_EQUAL, SUBJECT_DELAYED, SUBJECT_BETTER, SUBJECT_COUNT } Subject;

typedef struct {
    int races, wins, lead_changes, rescues, unfinished;
    double place, behind, spread, agreement, minutes;
    int used[ITEM_KIND_COUNT], news[ITEM_KIND_COUNT][ITEM_NEWS_KIND_COUNT];
    size_t packed_most;
} Tally;

static void count_items(Tally *tally, const Race *race)
{
    ItemState state = race->kit.state;
    for (int i = 0; i < state.effect_count; i++)
        tally->used[state.effects[i].kind] += state.effects[i].born == race->tick - 1;
    for (const ItemHand *hand = state.hands; hand < state.hands + race->racer_count; hand++)
        tally->news[hand->news.item][hand->news.kind] += hand->news.tick == race->tick - 1;
    if (race->tick % SPORT_STEPS_PER_SECOND != 0)
        return;
    Buffer packed = {0};
    Codec codec = codec_writer(&packed);
    item_state_code(&codec, &state, race->racer_count);
    tally->packed_most = packed.size > tally->packed_most ? packed.size : tally->packed_most;
    buffer_free(&packed);
}

static void count_result(Tally *tally, const Field *field)
{
    const Race *const race = &field->race;
    int first = INT32_MAX;
    int last = 0;
    for (const Racer *racer = race->racers; racer < race->racers + race->racer_count; racer++) {
        const int time = racer->finish_time > 0 ? racer->finish_time : race_time(race);
        first = lesser_int(first, time);
        last = greater_int(last, time);
        tally->minutes += time / 60000.0;
        tally->rescues += racer->rescues;
        tally->unfinished += racer->finish_time == 0;
    }
    const Racer *const subject = &race->racers[field->player];
    tally->races++;
    tally->wins += subject->place == 1;
    tally->place += subject->place;
    tally->behind += (subject->finish_time - first) / 1000.0;
    tally->spread += (last - first) / 1000.0;
}

static Race run(const Entry *entry, uint64_t seed, Subject subject, bool items, Tally *tally)
{
    RaceSpec spec = race_spec_with_bots(
        race_spec_circuit(entry->track, entry->vehicle, RACE_RACERS_MAX, entry->track->info.laps),
        DIFFICULTY_NORMAL, seed);
    spec.items = items;
    Field field;
    field_start(&field, spec);
    Driver *const driver = &field.drivers[field.player];
    *driver = driver_rival(NULL, subject == SUBJECT_BETTER ? DIFFICULTY_HARD : DIFFICULTY_NORMAL,
                           0.5, seed);
    if (subject == SUBJECT_DELAYED) {
        driver->skill.starting = 0;
        driver->skill.reaction_steps = DELAY_STEPS;
    }
    for (int leader = 0; !race_over(&field.race);) {
        field_step(&field, NULL);
        count_items(tally, &field.race);
        const int before = leader;
        while (field.race.tick % (2 * SPORT_STEPS_PER_SECOND) == 0 &&
               field.race.racers[leader].place != 1)
            leader = (leader + 1) % RACE_RACERS_MAX;
        tally->lead_changes += leader != before;
    }
    count_result(tally, &field);
    field_free(&field);
    return field.race;
}

/* The share of pairs of racers that finish in the same order in two races. */
static double agreement(const Race *a, const Race *b)
{
    int same = 0;
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        for (int j = 0; j < i; j++)
            same += (a->racers[i].place < a->racers[j].place) ==
                    (b->racers[i].place < b->racers[j].place);
    return same / (RACE_RACERS_MAX * (RACE_RACERS_MAX - 1) / 2.0);
}

static void print_results(const char *what, const Tally *tally)
{
    const double races = tally->races;
    printf("  %-8s wins %3.0f%%  place %.2f  behind %4.1f s | first to last %4.1f s  lead changes "
           "%.1f  rescues %.2f  unfinished %d\n",
           what, 100 * tally->wins / races, tally->place / races, tally->behind / races,
           tally->spread / races, tally->lead_changes / races, tally->rescues / races,
           tally->unfinished);
}

static void print_items(const Tally *tally)
{
    printf("For each minute that a racer drives:\n");
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_KIND_COUNT; kind++)
        printf("  %-8s used %.2f  struck by %.2f  blocked %.2f  escaped %.2f\n",
               item_of(kind)->name, tally->used[kind] / tally->minutes,
               tally->news[kind][ITEM_NEWS_STRUCK] / tally->minutes,
               tally->news[kind][ITEM_NEWS_BLOCKED] / tally->minutes,
               tally->news[kind][ITEM_NEWS_ESCAPED] / tally->minutes);
    printf("The items' state packs into at most %zu bytes.\n", tally->packed_most);
}

int main(void)
{
    static const char *const TITLES[SUBJECT_COUNT] = {
        "A normal driver", "A normal driver who starts 6 s late", "A hard driver"};
    Tally tallies[SUBJECT_COUNT][2] = {0};
    for (Subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        Tally *const with = &tallies[subject][1];
        for (int i = 0; i < entries_sampled() * SEEDS; i++) {
            const Entry *const entry = entries_at(i / SEEDS);
            const Race plain = run(entry, (uint64_t)i + 1, subject, false, &tallies[subject][0]);
            const Race armed = run(entry, (uint64_t)i + 1, subject, true, with);
            with->agreement += agreement(&plain, &armed);
        }
        printf("%s, over %d races:\n", TITLES[subject], with->races);
        print_results("no items", &tallies[subject][0]);
        print_results("items", with);
        printf("  %.0f%% of pairs of racers finish in the same order\n",
               100 * with->agreement / with->races);
    }
    print_items(&tallies[SUBJECT_EQUAL][1]);
    return 0;
}
