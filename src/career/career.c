#include "career/career.h"

int career_tier_stars(const Career *career, int tier)
{
    int stars = 0;
    for (int i = 0; i < EVENTS_IN_A_TIER; i++)
        stars += goals_count(career->stars[tier * EVENTS_IN_A_TIER + i]);
    return stars;
}

int career_stars(const Career *career)
{
    int stars = 0;
    for (int tier = 0; tier < EVENTS_TIERS; tier++)
        stars += career_tier_stars(career, tier);
    return stars;
}

int career_tier_cup(const Career *career, int tier)
{
    int fewest = EVENT_STARS;
    for (int i = 0; i < EVENTS_IN_A_TIER; i++)
        fewest = lesser_int(fewest, goals_count(career->stars[tier * EVENTS_IN_A_TIER + i]));
    return fewest;
}

int career_tiers_open(const Career *career)
{
    const int stars = career_stars(career);
    int count = 1;
    while (career->stars[EVENTS_GRADUATION] != 0 && events_tier(count) != NULL &&
           events_tier(count)->stars <= stars)
        count++;
    return count;
}

int career_liveries_open(const Career *career)
{
    const int stars = career_stars(career);
    int count = 0;
    while (events_livery(count) != NULL && events_livery(count)->stars <= stars)
        count++;
    return count;
}

bool career_event_open(const Career *career, int event)
{
    return events_tier_of(event) < career_tiers_open(career);
}

bool career_knows(const Career *career, const Vehicle *vehicle)
{
    for (int i = 0; i < EVENTS_COUNT; i++)
        if (career->stars[i] != 0 && events_vehicle(events_at(i)) == vehicle)
            return true;
    return false;
}

bool career_is_finished(const Career *career)
{
    for (int tier = 0; tier < EVENTS_TIERS; tier++)
        if (career_tier_cup(career, tier) == 0)
            return false;
    return true;
}

int career_next_event(const Career *career, int from)
{
    const int open = career_tiers_open(career) * EVENTS_IN_A_TIER;
    int next = from % open;
    for (int i = 1; i < open; i++)
        if (goals_count(career->stars[(from + i) % open]) < goals_count(career->stars[next]))
            next = (from + i) % open;
    return next;
}

Career career_of_run(const Performance *performance, bool won)
{
    const Deeds *const deeds = &performance->deeds;
    return (Career){.totals = {[TOTAL_RUNS] = 1,
                               [TOTAL_WINS] = won,
                               [TOTAL_SECONDS] = deeds->steps / SPORT_STEPS_PER_SECOND,
                               [TOTAL_METRES] = round_int(deeds->metres),
                               [TOTAL_DRIFTS] = deeds->counts[DEED_DRIFT],
                               [TOTAL_BOOSTS] = deeds->counts[DEED_BOOST],
                               [TOTAL_JUMPS] = deeds->counts[DEED_JUMP],
                               [TOTAL_WRAPS] = deeds->counts[DEED_WRAP]}};
}

static bool is_better(CupBest a, CupBest b)
{
    return a.place != 0 && (b.place == 0 || a.place < b.place ||
                            (a.place == b.place && a.difficulty > b.difficulty));
}

static void take_prizes(Career *career, const Career *other)
{
    for (int i = 0; i < EVENTS_COUNT; i++)
        career->stars[i] |= other->stars[i];
    for (int i = 0; i < CAREER_CUPS_MAX; i++)
        if (is_better(other->cups[i], career->cups[i]))
            career->cups[i] = other->cups[i];
}

void career_merge(Career *career, const Career *other)
{
    take_prizes(career, other);
    for (int i = 0; i < TOTAL_COUNT; i++)
        career->totals[i] = greater_int(career->totals[i], other->totals[i]);
}

void career_add(Career *career, const Career *gain)
{
    take_prizes(career, gain);
    for (int i = 0; i < TOTAL_COUNT; i++)
        career->totals[i] = lesser_int(career->totals[i] + gain->totals[i], CAREER_TOTAL_MAX);
}
