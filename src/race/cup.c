#include "race/cup.h"

void cup_score(Cup *cup, const Race *race, const int entrants[])
{
    static const int points[RACE_RACERS_MAX] = {10, 8, 6, 5, 4, 3, 2, 1};
    cup->entrant_count = race->racer_count;
    cup->races_run++;
    for (int i = 0; i < race->racer_count; i++) {
        const Racer *const racer = &race->racers[i];
        const int entrant = entrants[i];
        cup->last_place[entrant] = racer->place;
        cup->last_points[entrant] = !race_still_racing(racer) ? points[racer->place - 1] : 0;
        cup->points[entrant] += cup->last_points[entrant];
    }
}

int cup_place_of(const Cup *cup, int entrant)
{
    int place = 1;
    for (int other = 0; other < cup->entrant_count; other++) {
        const int lead = cup->points[other] - cup->points[entrant];
        place += lead > 0 || (lead == 0 && cup->last_place[other] < cup->last_place[entrant]);
    }
    return place;
}

int cup_entrant_at(const Cup *cup, int place)
{
    int entrant = 0;
    while (entrant + 1 < cup->entrant_count && cup_place_of(cup, entrant) != place)
        entrant++;
    return entrant;
}
