#include "career/deeds.h"

#include "physics/drift.h"

static const double BRAKING_LOSS = 4;     /* m/s */
static const double BRAKINGS_APART = 120; /* metres */
static const double DRIFT_TURN = 35;      /* degrees */
enum { JUMP_STEPS = 12, FORGIVEN_STEPS = SPORT_STEPS_PER_SECOND };

static void count_braking(Deeds *deeds, const Racer *racer)
{
    const double speed = body_speed(&racer->body);
    if (racer->controls.brake == 0) {
        deeds->braked_from = speed;
    } else if (deeds->braked_from - speed >= BRAKING_LOSS && deeds->metres >= deeds->next_braking) {
        deeds->counts[DEED_BRAKING]++;
        deeds->next_braking = deeds->metres + BRAKINGS_APART;
    }
}

static void count_stunts(Deeds *deeds, const Racer *racer)
{
    const Drift *const now = &racer->body.drift;
    const Drift *const before = &deeds->before.drift;
    const bool boosted = now->boost_steps > before->boost_steps;
    deeds->counts[DEED_DRIFT] += now->side != 0 && now->side == before->side &&
                                 now->turned >= DRIFT_TURN && before->turned < DRIFT_TURN;
    deeds->counts[DEED_BOOST] += boosted;
    deeds->counts[DEED_FULL_BOOST] += boosted && drift_stage(before) == DRIFT_STAGES;
    const bool airborne = racer->body.elevation.airborne;
    const bool unscathed = racer->wrecked_steps == 0 && racer->rescues == deeds->rescues;
    deeds->counts[DEED_JUMP] += !airborne && deeds->air_steps >= JUMP_STEPS && unscathed;
    deeds->air_steps = airborne && unscathed ? deeds->air_steps + 1 : 0;
}

static bool is_off_road(const Track *track, const Racer *racer)
{
    const TrackPos pos = racer->progress.pos;
    const double edge = track_station_at(track, pos.distance)->half_width + TRACK_KERB_WIDTH;
    return racer->progress.astray ||
           (!track->info.gate_course && !racer->progress.cutting && fabs(pos.lateral) > edge);
}

void deeds_step(Deeds *deeds, const Race *race, const Racer *racer)
{
    const Body *const body = &racer->body;
    if (race->tick <= 0)
        return;
    if (deeds->steps > 0 && racer->rescues == deeds->rescues) {
        const double moved =
            torus_distance(race->track->info.world, deeds->before.position, body->position);
        deeds->metres += moved;
        deeds->counts[DEED_WRAP] +=
            vec_distance(body->position, deeds->before.position) > moved + 1;
        count_braking(deeds, racer);
    }
    count_stunts(deeds, racer);
    deeds->off_road_steps += !racer->vehicle->flies && is_off_road(race->track, racer);
    deeds->steps++;
    deeds->before = *body;
    deeds->rescues = racer->rescues;
}

bool deeds_clean(const Deeds *deeds)
{
    return deeds->off_road_steps <= FORGIVEN_STEPS && deeds->rescues == 0;
}
