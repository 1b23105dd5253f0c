#include "editor/demonstration.h"

#include "base/memory.h"
#include "bot/field.h"

Demonstration demonstration_drive(const Track *track, const Vehicle *vehicle)
{
    Demonstration lap = {0};
    size_t capacity = 0;
    Field field;
    field_start(&field, race_spec_trial(track, vehicle, 1));
    const Racer *const racer = &field.race.racers[0];
    while (!race_over(&field.race) && racer->rescues == 0) {
        const DrivingPace pace = racer->body.drift.side != 0 ? PACE_DRIFTING
                                 : racer->controls.brake > 0 ? PACE_BRAKING
                                                             : PACE_DRIVING;
        if (racer->progress.distance >= 0) {
            lap.footprints =
                memory_reserve(lap.footprints, (size_t)lap.count + 1, &capacity, sizeof(Footprint));
            lap.footprints[lap.count++] = (Footprint){racer->body.position, pace};
            lap.top_speed = greater(lap.top_speed, body_speed(&racer->body));
        }
        field_step(&field, NULL);
    }
    lap.time = racer->rescues == 0 ? racer->best_lap : 0;
    field_free(&field);
    return lap;
}
