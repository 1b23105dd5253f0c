#include "race/standings.h"

int standings_at(const Race *race, int place)
{
    int index = 0;
    while (index + 1 < race->racer_count && race->racers[index].place != place)
        index++;
    return index;
}

bool standings_gap(const Racer *ahead, const Racer *behind, int now, int *gap)
{
    if (ahead->finish_time > 0 && behind->finish_time > 0) {
        *gap = behind->finish_time - ahead->finish_time;
        return true;
    }
    const int gate = lesser_int(ahead->progress.next_gate, behind->progress.next_gate) - 1;
    if (gate < 0 || ahead->progress.next_gate - gate > RACE_GATE_HISTORY)
        return false;
    const int slot = gate % RACE_GATE_HISTORY;
    *gap = greater_int(0, behind->gate_times[slot] - ahead->gate_times[slot]);
    if (ahead->progress.next_gate > gate + 1)
        *gap = greater_int(*gap, now - ahead->gate_times[(gate + 1) % RACE_GATE_HISTORY]);
    return true;
}
