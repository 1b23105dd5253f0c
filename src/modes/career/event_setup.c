#include "modes/career/event_setup.h"

#include "base/hash.h"
#include "cli/grid.h"

RaceSpec event_setup_spec(const Event *event, const Track *track, uint64_t seed)
{
    const RaceChoices choices = {.vehicle = events_vehicle(event),
                                 .seed = hash_text(hash_whole(HASH_START, seed), event->name),
                                 .laps = event->laps,
                                 .rivals = event->rivals,
                                 .difficulty = event->difficulty,
                                 .makes = event->makes,
                                 .format = event->format,
                                 .items = event->items};
    RaceSpec spec = grid_spec(choices, track, NULL);
    spec.handicaps[0] += event->pacemaker;
    spec.nameless = event->duel == NULL;
    if (event->duel != NULL)
        spec.entrants[field_slot_of(&spec, 1)] = events_opponent(event);
    return spec;
}

void event_setup_load(EventSetup *setup, int index, uint64_t seed)
{
    event_setup_free(setup);
    setup->index = index;
    setup->event = events_at(index);
    setup->track = events_track(setup->event);
    setup->spec = event_setup_spec(setup->event, &setup->track, seed);
    setup->targets = goals_targets(setup->event, &setup->spec);
}

void event_setup_free(EventSetup *setup)
{
    track_free(&setup->track);
    *setup = (EventSetup){0};
}
