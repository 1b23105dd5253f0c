#include "net/snapshot.h"

/* Far more than any race has, and small enough that sums of them fit an int. */
enum { COUNT_MAX = 100000000, GATES_MAX = 1000000 };

static void code_vec(Codec *codec, Vec *vec)
{
    codec_real(codec, &vec->x);
    codec_real(codec, &vec->y);
}

static void code_drift(Codec *codec, Drift *drift)
{
    codec_int(codec, &drift->side, -1, 1);
    double *const reals[] = {&drift->arc, &drift->yaw, &drift->turned, &drift->strain,
                             &drift->charge};
    for (int i = 0; i < COUNT_OF(reals); i++)
        codec_real(codec, reals[i]);
    drift->charge = clamp(drift->charge, 0, DRIFT_STAGES);
    codec_int(codec, &drift->boost_steps, 0, COUNT_MAX);
    codec_int(codec, &drift->spin_steps, 0, COUNT_MAX);
    codec_int(codec, &drift->armed_steps, 0, COUNT_MAX);
    codec_int(codec, &drift->steered_steps, -SPORT_STEPS_PER_SECOND, SPORT_STEPS_PER_SECOND);
    codec_flag(codec, &drift->drift_down);
    codec_flag(codec, &drift->boost_down);
}

static void code_elevation(Codec *codec, Elevation *elevation)
{
    codec_real(codec, &elevation->height);
    codec_real(codec, &elevation->ground);
    codec_real(codec, &elevation->climb);
    codec_flag(codec, &elevation->airborne);
}

static void code_body(Codec *codec, Body *body)
{
    code_vec(codec, &body->position);
    code_vec(codec, &body->velocity);
    codec_real(codec, &body->heading);
    codec_real(codec, &body->slide);
    codec_flag(codec, &body->flame);
    code_drift(codec, &body->drift);
    code_elevation(codec, &body->elevation);
}

static void code_progress(Codec *codec, Progress *progress)
{
    codec_int(codec, &progress->next_gate, 0, GATES_MAX);
    codec_real(codec, &progress->distance);
    codec_real(codec, &progress->pos.distance);
    codec_real(codec, &progress->pos.lateral);
    codec_real(codec, &progress->height);
    codec_flag(codec, &progress->astray);
    codec_flag(codec, &progress->cutting);
}

static void code_racer(Codec *codec, Racer *racer, bool whole)
{
    code_body(codec, &racer->body);
    code_progress(codec, &racer->progress);
    message_controls(codec, &racer->controls);
    int surface = (int)racer->surface;
    codec_int(codec, &surface, 0, SURFACE_COUNT - 1);
    racer->surface = (Surface)surface;
    codec_real(codec, &racer->draft);
    int start = (int)racer->start;
    codec_int(codec, &start, 0, START_COUNT - 1);
    racer->start = (Start)start;
    codec_int(codec, &racer->place, 1, RACE_RACERS_MAX);
    int *const counts[] = {&racer->lap_start,        &racer->last_lap,       &racer->best_lap,
                           &racer->finish_time,      &racer->rescues,        &racer->held_steps,
                           &racer->intangible_steps, &racer->wrong_way_steps};
    for (int i = 0; i < COUNT_OF(counts); i++)
        codec_int(codec, counts[i], 0, COUNT_MAX);
    codec_int(codec, &racer->wrecked_steps, 0, RACE_WRECK_STEPS);
    const int next = racer->progress.next_gate;
    for (int gate = greater_int(0, next - (whole ? RACE_GATE_HISTORY : 1)); gate < next; gate++)
        codec_int(codec, &racer->gate_times[gate % RACE_GATE_HISTORY], 0, COUNT_MAX);
}

static void code_scoring(Codec *codec, Racer *racer, RaceFormat format)
{
    if (format == FORMAT_CIRCUIT)
        return;
    codec_int(codec, &racer->out_time, 0, COUNT_MAX);
    codec_int(codec, &racer->score, 0, COUNT_MAX);
    if (!race_spec_format(format)->scores_drifts)
        return;
    DriftChain *const chain = &racer->drifting.score.chain;
    int points = floor_int(chain->points);
    codec_int(codec, &points, 0, COUNT_MAX);
    if (codec->out == NULL)
        chain->points = points;
    codec_int(codec, &chain->raises, 0, DRIFT_SCORE_MULTIPLIER_MAX - 1);
    codec_int(codec, &chain->steps_left, 0, DRIFT_SCORE_CHAIN_STEPS);
}

static void code_events(Codec *codec, RaceEvents *events)
{
    codec_int(codec, &events->count, 0, RACE_EVENTS_MAX);
    for (int i = 0; i < events->count; i++) {
        RaceEvent *const event = &events->items[i];
        int kind = (int)event->kind;
        codec_int(codec, &kind, 0, EVENT_KIND_COUNT - 1);
        event->kind = (RaceEventKind)kind;
        codec_int(codec, &event->racer, 0, RACE_RACERS_MAX - 1);
        codec_real(codec, &event->strength);
    }
}

void snapshot_code(Codec *codec, Snapshot *snapshot, bool whole)
{
    codec_flag(codec, &whole);
    codec_int(codec, &snapshot->race.tick, -RACE_COUNTDOWN_STEPS, COUNT_MAX);
    codec_int(codec, &snapshot->closes_in, 0, COUNT_MAX);
    for (int i = 0; i < RACE_RACERS_MAX; i++) {
        code_racer(codec, &snapshot->race.racers[i], whole);
        code_scoring(codec, &snapshot->race.racers[i], snapshot->race.format);
        codec_int(codec, &snapshot->serials[i], 0, MESSAGE_SERIALS - 1);
        codec_flag(codec, &snapshot->stand_ins[i]);
    }
    code_events(codec, &snapshot->events);
    if (snapshot->race.items && whole)
        item_state_code(codec, &snapshot->race.kit.state, RACE_RACERS_MAX);
    else if (snapshot->race.items)
        item_state_code_changes(codec, &snapshot->race.kit.state, snapshot->item_changes);
}
