#include "race/result.h"

RaceResult result_of(const Race *race, int racer)
{
    const Racer *const own = &race->racers[racer];
    return (RaceResult){.place = own->place,
                        .finished = own->finish_time > 0,
                        .out = own->out_time > 0,
                        .time = own->finish_time,
                        .laps = race_laps_done(race, own),
                        .has_score = race_spec_format(race->format)->unit != NULL,
                        .score = own->score};
}
