#include "support/model/aimer.h"

#include "bot/aim.h"

static const double LOOK_NEAR = 5, FULL_LOCK_TURN = 10, STUCK_SPEED = 3;
enum { LAPS = 2, PATIENCE_STEPS = 120 };

Controls aimer_controls(const Race *race, int index, double look)
{
    const Racer *const racer = &race->racers[index];
    const Body *const body = &racer->body;
    const TrackPos ahead = {racer->progress.distance + LOOK_NEAR + look * body_speed(body), 0};
    const Vec way =
        torus_delta(race->track->info.world, body->position, track_position(race->track, ahead));
    const double turn = aim_turn(racer->vehicle, body, way, racer->vehicle->handling.top_speed);
    Controls controls = controls_make(1, 0, turn / FULL_LOCK_TURN);
    controls.rescue = race->tick % PATIENCE_STEPS == PATIENCE_STEPS - 1 &&
                      (racer->progress.astray || body_speed(body) < STUCK_SPEED);
    return controls;
}

int aimer_best_lap(const Track *track, const Vehicle *vehicle)
{
    static const double looks[] = {0.3, 0.45, 0.6, 0.8, 1};
    int best = 0;
    for (int i = 0; i < COUNT_OF(looks); i++) {
        Race race;
        RaceEvents events;
        race_start(&race, race_spec_trial(track, vehicle, LAPS));
        while (!race_over(&race)) {
            const Controls controls = aimer_controls(&race, 0, looks[i]);
            race_step(&race, &controls, &events);
        }
        const int lap = race.racers[0].best_lap;
        best = best == 0 || (lap > 0 && lap < best) ? lap : best;
    }
    return best;
}
