#include "support/model/cockpit.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bot/advice.h"
#include "input/pad.h"
#include "support/model/human.h"
#include "track/ground.h"

enum { HISTORY = 32, LONG_HOLD_STEPS = 15, OFF_LINE_BINS = 400 };
static const double OFF_LINE_BIN = 0.05; /* metres */

typedef struct {
    Cockpit cockpit;
    Field field;
    Race history[HISTORY];
    Route route;
    Human human;
    Keyboard keyboard;
    Pad pad;
    double typed_at[ACTION_NONE + 1];
    int brakings, hold_steps;
    int off_line_steps[OFF_LINE_BINS], steps;
    Outcome outcome;
} Run;

static void work_keys(Run *run, int step, double now)
{
    const int lag = HUMAN_REACTION_STEPS + round_int(run->cockpit.round_trip / 2 / SPORT_DT);
    const Human before = run->human;
    run->history[step % HISTORY] = run->field.race;
    human_step(&run->human, &run->history[greater_int(0, step - lag) % HISTORY], run->field.player,
               &run->field.lines[run->field.player]);
    for (int key = 0; key < HUMAN_KEYS; key++)
        if (run->human.down[key] != before.down[key] &&
            !(key == ACTION_BRAKE && run->cockpit.never_brakes))
            keyboard_set(&run->keyboard, (Action)key, run->human.down[key], now);
    run->brakings += run->human.down[ACTION_BRAKE] && !before.down[ACTION_BRAKE];
}

static bool timer_runs(const Run *run, Action action, double now)
{
    return run->typed_at[action] > 0 && now - run->typed_at[action] < run->cockpit.fixed_timer;
}

static Controls read_keys(Run *run, double now)
{
    Key key;
    for (double at = 0; keyboard_receive(&run->keyboard, now, &key, &at);) {
        pad_key(&run->pad, key, at);
        run->typed_at[bindings_action(&run->pad.settings.keymap, key)] = at;
    }
    const Field *const field = &run->field;
    const Controls controls = pad_step(
        &run->pad, advice_situation(&field->race, field->player, &field->lines[field->player]), 0,
        now);
    if (run->cockpit.fixed_timer <= 0)
        return controls;
    Controls fixed =
        controls_make(timer_runs(run, ACTION_THROTTLE, now), timer_runs(run, ACTION_BRAKE, now),
                      timer_runs(run, ACTION_RIGHT, now) - timer_runs(run, ACTION_LEFT, now));
    fixed.rescue = controls.rescue;
    return fixed;
}

static bool is_off_road(const Track *track, const Racer *racer)
{
    const TrackPos pos = racer->progress.pos;
    const double edge = fabs(pos.lateral) - track_station_at(track, pos.distance)->half_width;
    return racer->progress.astray || (edge > 0 && racer->surface != SURFACE_KERB);
}

static void note_line(Run *run, const Racer *before)
{
    const Racer *const me = &run->field.race.racers[run->field.player];
    const TrackPos pos = me->progress.pos;
    const double off_line = fabs(pos.lateral - route_at(&run->route, pos.distance));
    if (run->field.race.tick > 0) {
        run->off_line_steps[lesser_int(floor_int(off_line / OFF_LINE_BIN), OFF_LINE_BINS - 1)]++;
        run->steps++;
    }
    const Drift *const drift = &me->body.drift;
    run->outcome.pads += me->surface == SURFACE_BOOST && before->surface != SURFACE_BOOST;
    run->outcome.drifts += drift->side != 0 && drift->side != before->body.drift.side;
    run->outcome.spins += drift->spin_steps > before->body.drift.spin_steps;
}

static double off_line_p95(const Run *run)
{
    int bins = 0;
    for (int within = 0; within < 0.95 * run->steps; bins++)
        within += run->off_line_steps[bins];
    return bins * OFF_LINE_BIN;
}

static void take_notes(Run *run)
{
    const Field *const field = &run->field;
    Outcome *const outcome = &run->outcome;
    outcome->off_road +=
        is_off_road(field->race.track, &field->race.racers[field->player]) * SPORT_DT;
    if (run->human.down[ACTION_LEFT] || run->human.down[ACTION_RIGHT]) {
        run->hold_steps++;
    } else {
        outcome->steering += run->hold_steps * SPORT_DT;
        outcome->held_steering +=
            run->hold_steps >= LONG_HOLD_STEPS ? run->hold_steps * SPORT_DT : 0;
        run->hold_steps = 0;
    }
    for (int i = 0; i < field->events.count; i++) {
        const RaceEvent *const event = &field->events.items[i];
        if (event->racer == field->player &&
            (event->kind == EVENT_LAP || event->kind == EVENT_FINISH)) {
            outcome->fewest_brakings = lesser_int(outcome->fewest_brakings, run->brakings);
            run->brakings = 0;
        }
    }
}

Outcome cockpit_race(RaceSpec spec, Cockpit cockpit)
{
    Run *const run = NEW(Run, 1);
    const uint64_t seed = spec.seed + cockpit.attempt;
    run->cockpit = cockpit;
    run->keyboard = keyboard_start(cockpit.keyboard, cockpit.round_trip / 2, cockpit.jitter, seed);
    run->pad = pad_start((PadSettings){.assist = !cockpit.no_assist});
    run->outcome.fewest_brakings = INT_MAX;
    field_start(&run->field, spec);
    run->route = route_build(&run->field.lines[run->field.player], cockpit.route);
    run->human = (Human){.one_finger = cockpit.one_finger,
                         .drifts = cockpit.drifts,
                         .route = &run->route,
                         .rng = {seed}};

    const Race *const race = &run->field.race;
    const Racer *const me = &race->racers[run->field.player];
    Rng phase = {seed};
    for (int step = 0; race_still_racing(me) && !race_over(race); step++) {
        /* Fingers do not move in time with the steps. */
        const double now = 1 + step * SPORT_DT;
        work_keys(run, step, now - rng_between(&phase, 0, SPORT_DT));
        const Controls controls = read_keys(run, now);
        field_step(&run->field, &controls);
        if (cockpit.watch != NULL)
            cockpit.watch(cockpit.watcher, &run->field);
        take_notes(run);
        note_line(run, &run->history[step % HISTORY].racers[run->field.player]);
    }
    Outcome outcome = run->outcome;
    outcome.time = (me->finish_time > 0 ? me->finish_time : race_time(race)) / 1000.0;
    outcome.best_lap = me->best_lap;
    outcome.place = me->place;
    outcome.result = result_of(race, run->field.player);
    outcome.rescues = me->rescues;
    outcome.off_line = off_line_p95(run);
    route_free(&run->route);
    field_free(&run->field);
    free(run);
    return outcome;
}

double cockpit_autopilot_time(RaceSpec spec)
{
    Field field;
    field_start(&field, spec);
    field_finish(&field);
    field_free(&field);
    return field.race.racers[field.player].finish_time / 1000.0;
}
