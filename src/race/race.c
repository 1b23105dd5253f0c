#include "race/race.h"

#include "base/trig.h"
#include "physics/collide.h"
#include "physics/jump.h"
#include "physics/motion.h"
#include "physics/plane.h"
#include "race/barriers.h"
#include "race/format_rules.h"
#include "race/vans.h"
#include "track/ground.h"
#include "track/land.h"

static const double GRID_FIRST = 6, GRID_STEP = 5.5, RUN_UP = 32; /* metres behind the line */
static const double DRAFT_LENGTH = 26, DRAFT_HALF_WIDTH = 3, DRAFT_SPEED = 15;
static const double SKID_SLIDE = 3.5; /* m/s sideways */
static const double SKID_BRAKING_SPEED = 20;
static const double HIT_SPEED = 2;
static const double WRONG_WAY_SPEED = 3;
static const double CRAWL_SPEED = 4;
static const double AIR_RESCUE_SPEED = 34, AIR_RESCUE_CLEARANCE = 12;
static const double BODY_HEIGHT = 1.5; /* a vehicle that is this far above another clears it */
enum { RESCUE_HOLD_STEPS = 45, RESCUE_INTANGIBLE_STEPS = 150, WRONG_WAY_STEPS = 40 };

static void emit(RaceEvents *events, RaceEventKind kind, int racer, double strength)
{
    if (events->count < RACE_EVENTS_MAX)
        events->items[events->count++] = (RaceEvent){kind, racer, strength};
}

void race_place(Racer *racer, const Track *track)
{
    const TrackPos pos = racer->progress.pos;
    racer->body = (Body){.position = track_position(track, pos),
                         .heading = trig_heading(track_station_at(track, pos.distance)->tangent)};
    if (!track->relief)
        return;
    const Ground ground = ground_on(track, racer->body.position, track_height(track, pos.distance));
    racer->progress.height = ground.level;
    jump_place(&racer->body, ground.height);
}

static Racer racer_at(const Track *track, TrackPos pos)
{
    Racer racer = {.progress = progress_start(pos)};
    race_place(&racer, track);
    return racer;
}

static Racer on_the_grid(const Track *track, int index)
{
    const double distance = -GRID_FIRST - GRID_STEP * index;
    const double aside = lesser(4, track_station_at(track, distance)->half_width / 2);
    return racer_at(track, (TrackPos){distance, index % 2 == 0 ? -aside : aside});
}

/* A racer at rest some way before the line, for a rolling start. */
static Racer before_the_run_up(const Track *track)
{
    if (track->info.air)
        return (Racer){.body = land_start(track),
                       .progress = progress_start((TrackPos){-RUN_UP, 0})};
    Progress progress = progress_start((TrackPos){-lesser(RUN_UP, track->length / 4), 0});
    progress_rescue(&progress, track);
    return racer_at(track, progress.pos);
}

void race_start(Race *race, RaceSpec spec)
{
    const bool rolling = race_spec_format(spec.format)->rolling_start;
    *race = (Race){.track = spec.track,
                   .format = spec.format,
                   .rules = spec.rules,
                   .laps = spec.laps,
                   .allowance = spec.allowance,
                   .items = spec.items,
                   .tick = rolling ? 0 : -RACE_COUNTDOWN_STEPS,
                   .racer_count = spec.racer_count};
    for (int i = 0; i < spec.racer_count; i++) {
        race->racers[i] = rolling ? before_the_run_up(spec.track) : on_the_grid(spec.track, i);
        race->racers[i].vehicle = spec.vehicles[i];
        race->racers[i].place = i + 1;
        race->racers[i].apart = race_spec_format(spec.format)->no_contact;
    }
    if (spec.items)
        race->kit = items_start(spec.track, spec.seed);
}

static bool has_height(const Race *race)
{
    return race->track->relief && race_has_drift(race);
}

/* Whether another racer, which is `ahead` metres in front of this one, is on the same road. */
static bool shares_level(const Race *race, const Racer *racer, const Racer *other, double ahead)
{
    if (!has_height(race))
        return true;
    const double here = racer->progress.pos.distance;
    const double rise = track_height(race->track, here + ahead) - track_height(race->track, here);
    return fabs(racer->progress.height + rise - other->progress.height) < GROUND_STEP;
}

/* Whether two racers that are in one place on the map would touch. */
static bool at_one_height(const Racer *a, const Racer *b)
{
    const double levels = a->progress.height - b->progress.height;
    const double lifts = a->body.elevation.height - b->body.elevation.height - levels;
    return fabs(levels) < GROUND_CLEARANCE / 2 && fabs(lifts) < BODY_HEIGHT;
}

static double draft_of(const Race *race, const Racer *racer)
{
    const double speed = body_speed(&racer->body);
    if (speed < DRAFT_SPEED)
        return 0;
    const Vec course = vec_scale(racer->body.velocity, 1 / speed);
    double draft = 0;
    for (int i = 0; i < race->racer_count; i++) {
        const Racer *const other = &race->racers[i];
        const Vec to =
            torus_delta(race->track->info.world, racer->body.position, other->body.position);
        const double ahead = vec_dot(course, to);
        if (ahead > 0 && ahead < DRAFT_LENGTH && fabs(vec_cross(course, to)) < DRAFT_HALF_WIDTH &&
            vec_dot(course, other->body.velocity) > DRAFT_SPEED && race_solid(other) &&
            shares_level(race, racer, other, ahead))
            draft = greater(draft, lesser(1, 2 * (1 - ahead / DRAFT_LENGTH)));
    }
    return draft;
}

static Body body_in_the_air(const Track *track, TrackPos pos)
{
    const Station *const station = track_station_at(track, pos.distance);
    const double lowest = land_height(&track->info, station->at) + AIR_RESCUE_CLEARANCE;
    return plane_place(station->at, greater(station->height, lowest), station->tangent,
                       AIR_RESCUE_SPEED);
}

static void rescue(const Race *race, Racer *racer)
{
    progress_rescue(&racer->progress, race->track);
    if (race->track->info.air)
        racer->body = body_in_the_air(race->track, racer->progress.pos);
    else
        race_place(racer, race->track);
    racer->wrecked_steps = 0;
    racer->rescues += race_still_racing(racer);
    racer->held_steps = RESCUE_HOLD_STEPS;
    racer->intangible_steps = RESCUE_INTANGIBLE_STEPS;
    racer->wrong_way_steps = 0;
}

/* A plane waits where it is, after a crash and after a rescue. */
static void fly(Race *race, int index, RaceEvents *events)
{
    Racer *const racer = &race->racers[index];
    const TrackInfo *const info = &race->track->info;
    if (racer->held_steps > 0 || racer->wrecked_steps > 0)
        return;
    motion_step(racer->vehicle, &racer->body, racer->controls, &(Conditions){.world = info->world});
    if (!land_carry(info, &racer->body, racer->intangible_steps == 0)) {
        racer->wrecked_steps = RACE_WRECK_STEPS;
        emit(events, EVENT_HIT, index, racer->body.air.speed);
    }
    racer->progress.height = racer->body.air.height;
}

Conditions race_conditions(const Race *race, const Racer *racer)
{
    Conditions conditions = {.tuning = TUNING_SPORT,
                             .friction = racer->vehicle->default_friction[TUNING_SPORT],
                             .world = race->track->info.world,
                             .surface = racer->surface,
                             .draft = racer->draft,
                             .road.known = true};
    /* Only a drift reads the road. A racer that is astray or on a short cut finds it straight, and
     * gets no charge. */
    if (racer->body.drift.side != 0 && !racer->progress.astray && !racer->progress.cutting)
        conditions.road = charging_road(race->track, &racer->body, racer->progress.pos.distance);
    return conditions;
}

static Surface surface_under(const Track *track, const Racer *racer)
{
    if (!track->relief)
        return ground_surface(track, racer->body.position, racer->progress.pos);
    /* In the air the surface only sets how a vehicle is drawn, and what it throws up. */
    return racer->body.elevation.airborne
               ? track_station_at(track, racer->progress.pos.distance)->road
               : ground_near(track, racer->body.position, racer->progress.height,
                             racer->progress.pos.distance)
                     .surface;
}

static void drive(Race *race, int index, RaceEvents *events)
{
    Racer *const racer = &race->racers[index];
    if (racer->wrecked_steps > 0) {
        racer->body.velocity = (Vec){0, 0};
        return;
    }
    racer->surface = surface_under(race->track, racer);
    const Conditions conditions = race_conditions(race, racer);
    if (race_has_drift(race))
        charging_tow(&racer->body, racer->draft);
    motion_step(racer->vehicle, &racer->body, racer->controls, &conditions);

    const bool locked = racer->controls.brake == CONTROLS_FULL &&
                        racer->vehicle->handling.thrust <= 0 &&
                        body_speed(&racer->body) > SKID_BRAKING_SPEED;
    const bool sideways = racer->body.drift.side != 0 || racer->body.drift.spin_steps > 0;
    if ((locked || sideways || fabs(racer->body.slide) > SKID_SLIDE) &&
        !racer->body.elevation.airborne)
        emit(events, EVENT_SKID, index, fabs(racer->body.slide));
}

static void collide(Race *race, const Vec from[], RaceEvents *events)
{
    double closing[RACE_RACERS_MAX] = {0};
    for (int i = 0; i < race->racer_count; i++) {
        Racer *const racer = &race->racers[i];
        for (int j = i + 1; j < race->racer_count && race_solid(racer); j++) {
            Racer *const other = &race->racers[j];
            if (!race_solid(other) || (has_height(race) && !at_one_height(racer, other)))
                continue;
            const double hit = collide_bodies(&racer->body, &other->body, race->track->info.world);
            closing[i] += hit;
            closing[j] += hit;
        }
        closing[i] += vans_meet(race, racer);
        closing[i] += barriers_collide(race->track, &racer->body, from[i], racer->progress.pos,
                                       racer->progress.height,
                                       race_has_drift(race) ? WALLS_HARD : WALLS_GUIDING);
        if (closing[i] > HIT_SPEED)
            emit(events, EVENT_HIT, i, closing[i]);
    }
}

/* Carries a racer over the hills and ramps of its own level, and wrecks one that falls in a gap. */
static void follow_ground(Race *race, int index, RaceEvents *events)
{
    Racer *const racer = &race->racers[index];
    Body *const body = &racer->body;
    if (racer->wrecked_steps > 0) {
        (void)jump_follow_ground(body, body->elevation.ground);
        return;
    }
    const Ground ground = ground_near(race->track, body->position, racer->progress.height,
                                      racer->progress.pos.distance);
    if (ground.station == NULL)
        return;
    racer->progress.height = ground.level;
    const double landing = jump_follow_ground(body, ground.height);
    if (landing > JUMP_SOFT_LANDING)
        emit(events, EVENT_HIT, index, landing - JUMP_SOFT_LANDING + HIT_SPEED);
    if (ground_swallows(&ground, body->elevation.height)) {
        racer->wrecked_steps = RACE_WRECK_STEPS;
        body->drift = (Drift){0};
        emit(events, EVENT_HIT, index, body_speed(body));
    }
}

static void pass_gate(Race *race, int index, int time, RaceEvents *events)
{
    Racer *const racer = &race->racers[index];
    const int gate = racer->progress.next_gate - 1;
    if (race_has_rolling_start(race) && gate == 0)
        race->clock_start = time;
    time -= race->clock_start;
    racer->gate_times[gate % RACE_GATE_HISTORY] = time;
    if (gate == 0 || gate % race->track->gate_count != 0)
        return;
    racer->last_lap = time - racer->lap_start;
    racer->lap_start = time;
    if (racer->best_lap == 0 || racer->last_lap < racer->best_lap)
        racer->best_lap = racer->last_lap;
    const bool finished = progress_laps(&racer->progress, race->track) >= race->laps;
    racer->finish_time = finished ? time : 0;
    emit(events, finished ? EVENT_FINISH : EVENT_LAP, index, 0);
}

static void score(Race *race, int index, Vec from, RaceEvents *events)
{
    Racer *const racer = &race->racers[index];
    if (racer->out_time > 0)
        return;
    const Crossing crossing =
        progress_move(&racer->progress, race->track, from, racer->body.position);
    if (!race_still_racing(racer))
        return;
    if (crossing.kind == CROSSING_GATE)
        pass_gate(race, index, race_milliseconds(race->tick + crossing.share), events);
    else if (crossing.kind != CROSSING_NONE)
        emit(events, crossing.kind == CROSSING_LINE_AFTER_CUT ? EVENT_LAP_CUT : EVENT_LAP_BACKED,
             index, 0);

    const Vec forward = track_station_at(race->track, racer->progress.distance)->tangent;
    const bool backward = !race->track->info.air && !racer->progress.astray &&
                          !racer->progress.cutting &&
                          vec_dot(forward, racer->body.velocity) < -WRONG_WAY_SPEED;
    racer->wrong_way_steps = backward ? racer->wrong_way_steps + 1 : 0;
}

/* The controls as the rules and the start leave them. */
static Controls judge_taps(const Race *race, Racer *racer, Controls controls)
{
    if (!race_has_drift(race))
        controls.drift = controls.boost = false;
    if (race_has_rolling_start(race))
        return controls;
    return charging_start(&racer->start, &racer->body, controls, race->tick);
}

static void take_controls(Race *race, int index, Controls controls, RaceEvents *events)
{
    Racer *const racer = &race->racers[index];
    racer->intangible_steps = greater_int(0, racer->intangible_steps - 1);
    racer->held_steps = greater_int(0, racer->held_steps - 1);
    if (racer->out_time > 0)
        controls = (Controls){.brake = CONTROLS_FULL};
    const bool cleared = racer->wrecked_steps > 0 && --racer->wrecked_steps == 0;
    if (cleared || (controls.rescue && racer->held_steps == 0)) {
        rescue(race, racer);
        emit(events, EVENT_RESCUE, index, 0);
    }
    racer->controls = racer->held_steps > 0 ? (Controls){0} : judge_taps(race, racer, controls);
}

/* Whether `a` is ahead of `b`. A tie goes to the racer that was ahead before. */
static bool leads(const FormatRules *rules, const Racer *a, const Racer *b)
{
    if (rules->merit != NULL && rules->merit(a) != rules->merit(b))
        return rules->merit(a) > rules->merit(b);
    if (a->finish_time != b->finish_time)
        return b->finish_time == 0 || (a->finish_time > 0 && a->finish_time < b->finish_time);
    if (a->finish_time == 0 && a->progress.distance != b->progress.distance)
        return a->progress.distance > b->progress.distance;
    return a->place < b->place;
}

void race_update_places(Race *race)
{
    const int count = race->racer_count;
    const FormatRules *const rules = format_rules_of(race->format);
    int beaten_by[RACE_RACERS_MAX] = {0};
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            beaten_by[leads(rules, &race->racers[i], &race->racers[j]) ? j : i]++;
    for (int i = 0; i < count; i++)
        race->racers[i].place = beaten_by[i] + 1;
}

_Static_assert((int)ITEM_RACERS_MAX == (int)RACE_RACERS_MAX, "every racer needs a hand");

Arena race_arena(const Race *race)
{
    Arena arena = {.track = race->track, .tick = race->tick, .count = race->racer_count};
    for (int i = 0; i < race->racer_count; i++) {
        const Racer *const racer = &race->racers[i];
        arena.racers[i] =
            (Contender){.body = &racer->body,
                        .pos = racer->progress.pos,
                        .distance = racer->progress.distance,
                        .place = racer->place,
                        .racing = race_still_racing(racer),
                        .exposed = race_still_racing(racer) && racer->intangible_steps == 0 &&
                                   racer->wrecked_steps == 0,
                        .tapped = racer->controls.item};
    }
    return arena;
}

static void play_items(Race *race, RaceEvents *events)
{
    static const double BLOW_STRENGTH = 10; /* as of a hit at so many m/s */
    const Arena arena = race_arena(race);
    Blow blows[ITEM_RACERS_MAX];
    items_step(&race->kit, &arena, blows);
    for (int i = 0; i < race->racer_count; i++) {
        items_deal(blows[i], &race->racers[i].body);
        if (blows[i].struck)
            emit(events, EVENT_HIT, i, BLOW_STRENGTH);
    }
}

static void judge_format(Race *race, const RaceEvents *events)
{
    const FormatRules *const rules = format_rules_of(race->format);
    if (rules->judge == NULL)
        return;
    rules->judge(race, race_milliseconds(race->tick + 1), events);
    for (Racer *racer = race->racers; racer < race->racers + race->racer_count; racer++)
        if (racer->out_time > 0)
            racer->body.drift.side = racer->body.drift.boost_steps = 0;
    race_update_places(race);
}

void race_step(Race *race, const Controls controls[], RaceEvents *events)
{
    events->count = 0;
    for (int i = 0; i < race->racer_count && race->tick < 0; i++)
        (void)judge_taps(race, &race->racers[i], controls[i]);
    if (race->tick >= 0) {
        const int count = race->racer_count;
        Vec from[RACE_RACERS_MAX] = {0};
        for (int i = 0; i < count; i++) {
            take_controls(race, i, controls[i], events);
            from[i] = race->racers[i].body.position;
            race->racers[i].draft = draft_of(race, &race->racers[i]);
        }
        for (int i = 0; i < count; i++)
            (race->track->info.air ? fly : drive)(race, i, events);
        collide(race, from, events);
        for (int i = 0; i < count && has_height(race); i++)
            follow_ground(race, i, events);
        for (int i = 0; i < count; i++)
            score(race, i, from[i], events);
        race_update_places(race);
        if (race->items)
            play_items(race, events);
        judge_format(race, events);
    }
    race->tick++;
}

int race_time(const Race *race)
{
    enum { STEPS_THAT_FIT = 100000000 };
    if (race_in_run_up(race))
        return 0;
    return greater_int(0, race_milliseconds(clamp_int(race->tick, 0, STEPS_THAT_FIT)) -
                              race->clock_start);
}

bool race_over(const Race *race)
{
    if (race->tick * SPORT_DT * CRAWL_SPEED > race->laps * race->track->length)
        return true;
    for (int i = 0; i < race->racer_count; i++)
        if (race_still_racing(&race->racers[i]))
            return false;
    return true;
}

int race_lap(const Race *race, const Racer *racer)
{
    return lesser_int(progress_laps(&racer->progress, race->track) + 1, race->laps);
}

bool race_has_left(const Race *race, const Racer *racer)
{
    enum { LINGERING = 2500 /* ms */ };
    return racer->out_time > 0 && race_time(race) - racer->out_time > LINGERING;
}

bool race_wrong_way(const Racer *racer)
{
    return racer->wrong_way_steps >= WRONG_WAY_STEPS;
}
