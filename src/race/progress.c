#include "race/progress.h"

#include "race/barriers.h"
#include "track/ground.h"

static const double ROAD_REACH = 18; /* metres beyond the road's edge at which a racer is astray */
static const double COURSE_REACH = 45; /* as ROAD_REACH, on a gate course */
static const double MISSED_BY = 4;     /* metres past a gate at which it counts as missed */
static const double REJOIN_RANGE = 150;
static const double RESCUE_SET_BACK = 4, AIR_SET_BACK = 25;
static const double RESCUE_ROCK_MARGIN = 8; /* room to steer round a rock */
/* Metres before and after a short cut that count as part of it. */
static const double CUT_OVERRUN = 24;

Progress progress_start(TrackPos grid_slot)
{
    return (Progress){.distance = grid_slot.distance, .safe = grid_slot.distance, .pos = grid_slot};
}

/* 1 if the move goes forward through a gate, -1 if backward, or else 0. */
static int gate_crossing(const Track *track, int index, Vec to, Vec move, double *share)
{
    const Gate *const gate = &track->gates[modulo(index, track->gate_count)];
    const Station *const station = &track->stations[gate->station];
    /* Measuring both ends from one copy of the gate keeps a seam from looking like a crossing. */
    const Vec after = track_offset(track, station, to);
    const Vec before =
        vec_sub(after, (Vec){vec_dot(station->tangent, move), vec_cross(station->tangent, move)});
    /* Rounding may leave a move that ended just short of the gate starting just beyond it. */
    const double rounding = 1e-9;
    const bool forward = before.x < rounding && after.x >= 0 && after.x > before.x;
    if (!forward && !(before.x >= 0 && after.x < 0))
        return 0;
    *share = clamp(before.x / (before.x - after.x), 0, 1);
    const double lateral = lerp(before.y, after.y, *share);
    if (lateral < -gate->left || lateral > gate->right)
        return 0;
    return forward ? 1 : -1;
}

static bool is_within_ring(const Progress *progress, const Track *track, int index, Vec at)
{
    const Gate *const gate = &track->gates[modulo(index, track->gate_count)];
    const Station *const station = &track->stations[gate->station];
    const Vec off = {track_offset(track, station, at).y, progress->height - station->height};
    return !track->info.air || vec_length(off) <= gate->left;
}

static Crossing cross_gates(Progress *progress, const Track *track, Vec to, Vec move)
{
    Crossing crossing = {CROSSING_NONE, 0};
    if (gate_crossing(track, progress->next_gate, to, move, &crossing.share) > 0 &&
        is_within_ring(progress, track, progress->next_gate, to)) {
        progress->distance = track_gate_distance(track, progress->next_gate++);
        progress->backed_over_line = progress->rescued = false;
        crossing.kind = CROSSING_GATE;
        return crossing;
    }
    if (track->info.air ||
        (!progress->astray && fabs(wrap_signed(progress->distance, track->length)) > MISSED_BY))
        return crossing;
    const int line = gate_crossing(track, 0, to, move, &crossing.share);
    if (line > 0 && progress->backed_over_line && !progress->astray)
        crossing.kind = CROSSING_LINE_AFTER_BACKING;
    else if (line > 0 && (progress->astray || !progress->rescued))
        crossing.kind = CROSSING_LINE_AFTER_CUT;
    if (line != 0)
        progress->backed_over_line = line < 0;
    return crossing;
}

static bool in_reach(const Track *track, TrackPos pos)
{
    const Station *const station = track_station_at(track, pos.distance);
    const double reach = track->info.gate_course ? COURSE_REACH : ROAD_REACH;
    return track->info.air ||
           fabs(pos.lateral) <= station->half_width + greater(reach, station->verge_width);
}

/* Looks for a racer that is astray on the road behind, since it may rejoin before where it left. */
static TrackPos look_behind(const Progress *progress, const Track *track, Vec at)
{
    const Ground ground = ground_on(track, at, progress->height);
    const double back = wrap_period(progress->distance - ground.pos.distance, track->length);
    if (ground.edge > 0 || ground.cut != NULL || back > lesser(REJOIN_RANGE, track->length / 3))
        return progress->pos;
    return (TrackPos){progress->distance - back, ground.pos.lateral};
}

static bool is_bypassed(const Track *track, const Cut *cut, double distance)
{
    const double on_lap = wrap_period(distance, track->length);
    return on_lap > cut->entry.distance - CUT_OVERRUN && on_lap < cut->exit.distance + CUT_OVERRUN;
}

/* On a short cut, gives a racer the place at the road's wall that is as far on as it is. */
static bool follow_cut(Progress *progress, const Track *track, Vec at)
{
    bool beside_one = false;
    for (int i = 0; i < track->cut_count; i++)
        beside_one = beside_one || is_bypassed(track, &track->cuts[i], progress->distance);
    if (!beside_one)
        return false;
    const Ground ground = ground_near(track, at, progress->height, progress->pos.distance);
    const Cut *const cut = ground.cut;
    if (cut == NULL || !is_bypassed(track, cut, progress->distance))
        return false;
    const double distance =
        progress->distance - wrap_period(progress->distance, track->length) +
        lerp(cut->entry.distance, cut->exit.distance, track_cut_share(cut, ground.pos));
    const Station *const station = track_station_at(track, distance);
    const double side = track_offset(track, station, at).y < 0 ? -1 : 1;
    progress->pos = (TrackPos){distance, side * track_wall_offset(station)};
    return true;
}

/* A gate that a short cut goes round is passed by getting as far as it. The finish line never is.
 */
static bool bypasses_gate(const Progress *progress, const Track *track)
{
    const double gate = track_gate_distance(track, progress->next_gate);
    for (int i = 0; i < track->cut_count; i++)
        if (is_bypassed(track, &track->cuts[i], gate))
            return progress->next_gate % track->gate_count != 0 && progress->pos.distance >= gate &&
                   in_reach(track, progress->pos);
    return false;
}

Crossing progress_move(Progress *progress, const Track *track, Vec from, Vec to)
{
    Crossing crossing = cross_gates(progress, track, to, torus_delta(track->info.world, from, to));
    progress->cutting = track->cut_count > 0 && follow_cut(progress, track, to);
    if (!progress->cutting) {
        progress->pos = track_follow(track, progress->distance, to);
        if (!in_reach(track, progress->pos))
            progress->pos = look_behind(progress, track, to);
    }
    if (track->cut_count > 0 && crossing.kind == CROSSING_NONE && bypasses_gate(progress, track)) {
        progress->next_gate++;
        progress->backed_over_line = progress->rescued = false;
        crossing = (Crossing){CROSSING_GATE, 1};
    }

    const double gate = track_gate_distance(track, progress->next_gate);
    const TrackPos pos = progress->pos;
    progress->astray = !in_reach(track, pos) || pos.distance > gate + MISSED_BY;
    if (progress->astray)
        return crossing;
    progress->distance = lesser(pos.distance, gate);
    if (!progress->cutting &&
        fabs(pos.lateral) <= track_station_at(track, pos.distance)->half_width)
        progress->safe = progress->distance;
    return crossing;
}

/* Whether a vehicle that started from rest here would be in a gap, or too near one to clear it.
 * The back of the grid always serves, so a search for a place that does must end. */
static bool lacks_run_up(const Track *track, double distance)
{
    if (fabs(wrap_signed(distance + TRACK_GRID_LENGTH - 2, track->length)) < 1)
        return false;
    for (int i = 0; i < track->ramp_count; i++) {
        const Ramp *const ramp = &track->ramps[i];
        const double past = wrap_period(distance - ramp->lip + TRACK_GAP_RUN_UP, track->length);
        if (ramp->cut < 0 && ramp->gap > 0 && past < TRACK_GAP_RUN_UP + ramp->gap + 1)
            return true;
    }
    return false;
}

void progress_rescue(Progress *progress, const Track *track)
{
    const int next_gate = progress->next_gate;
    TrackPos pos = {lesser(progress->safe, progress->distance) - RESCUE_SET_BACK, 0};
    if (track->info.air)
        pos.distance = lesser(pos.distance - AIR_SET_BACK,
                              track_gate_distance(track, next_gate) - 2 * AIR_SET_BACK);
    const double furthest = pos.distance - REJOIN_RANGE;
    while ((pos.distance > furthest &&
            barriers_rock_near(track, track_position(track, pos), RESCUE_ROCK_MARGIN)) ||
           lacks_run_up(track, pos.distance))
        pos.distance -= 1;
    *progress = progress_start(pos);
    progress->next_gate = next_gate;
    progress->rescued = true;
}

int progress_laps(const Progress *progress, const Track *track)
{
    return greater_int(0, progress->next_gate - 1) / track->gate_count;
}
