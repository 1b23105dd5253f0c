#include "track/fittings.h"

#include "track/ground.h"

static const double CUT_VERGE = 2;
static const double CUT_LENGTH_MIN = 10; /* from the edge of the road to its edge again */
static const double MOUTH_STEP = 0.5;

/* Walks in from one end of a short cut, `way` being 1 from its start and -1 from its end, until it
 * leaves the road that is at `distance`. */
static Mouth find_mouth(const Track *track, const Cut *cut, double distance, int way)
{
    double along = -way * cut->half_length;
    while (way * along < cut->half_length) {
        const TrackPos pos =
            track_follow(track, distance, vec_along(cut->middle.at, cut->middle.tangent, along));
        distance = pos.distance;
        if (fabs(pos.lateral) > track_station_at(track, distance)->half_width)
            break;
        along += way * MOUTH_STEP;
    }
    return (Mouth){along, distance, track_height(track, distance)};
}

static bool check_cut(const Track *track, const Cut *cut, Error *error)
{
    const double length = cut->exit.along - cut->entry.along;
    if (length < CUT_LENGTH_MIN)
        return FAIL(error, "this short cut must leave the road for %g m or more", CUT_LENGTH_MIN);
    if (cut->entry.distance < 0 || cut->exit.distance <= cut->entry.distance)
        return FAIL(error, "a short cut must end later in the lap than it starts");
    if (cut->exit.distance > track->length - TRACK_FINISH_BERTH)
        return FAIL(error, "a short cut must end %g m or more before the finish line",
                    TRACK_FINISH_BERTH);
    return fabs(cut->middle.slope) <= TRACK_SLOPE_MAX ||
           FAIL(error, "this short cut is too steep: its slope is %.0f%%, and the most is %.0f%%",
                ceil(100 * fabs(cut->middle.slope)), 100 * TRACK_SLOPE_MAX);
}

static bool place_cut(Track *track, const PlanCut *plan, Error *error)
{
    const Ground from = ground_at(track, plan->from);
    const Ground to = ground_at(track, plan->to);
    const bool starts = from.edge <= 0 && from.cut == NULL;
    if (!starts || to.edge > 0 || to.cut != NULL)
        return FAIL(error, "this short cut does not %s on the road", starts ? "end" : "start");
    const Vec way = torus_delta(track->info.world, plan->from, plan->to);
    Cut cut = {.middle = {.at = torus_wrap(track->info.world, vec_along(plan->from, way, 0.5)),
                          .tangent = vec_unit(way),
                          .half_width = plan->width / 2,
                          .verge_width = CUT_VERGE,
                          .road = plan->surface,
                          .verge = from.station->verge},
               .half_length = vec_length(way) / 2,
               .origin = from.pos.distance + vec_length(way) / 2,
               .line = plan->line};
    cut.entry = find_mouth(track, &cut, from.pos.distance, 1);
    cut.exit = find_mouth(track, &cut, to.pos.distance, -1);
    cut.middle.height = lerp(cut.entry.height, cut.exit.height, 0.5);
    cut.middle.slope = (cut.exit.height - cut.entry.height) /
                       greater(cut.exit.along - cut.entry.along, CUT_LENGTH_MIN);
    if (!check_cut(track, &cut, error))
        return false;
    track->cuts[track->cut_count++] = cut;
    return true;
}

static bool ramps_overlap(const Track *track, const Ramp *a, const Ramp *b)
{
    const double apart = wrap_signed(b->lip - a->lip, track->length);
    if (a->cut != b->cut || apart - b->length >= a->gap || apart + b->gap <= -a->length)
        return false;
    const bool narrow = a->half_width > 0 && b->half_width > 0 && a->gap + b->gap == 0;
    return !narrow || fabs(a->lateral - b->lateral) < a->half_width + b->half_width;
}

static bool check_ramp(const Track *track, const Ramp *ramp, Error *error)
{
    const double foot = ramp->lip - ramp->length;
    const double end = ramp->lip + ramp->gap;
    if (ramp->cut >= 0) {
        const Cut *const cut = &track->cuts[ramp->cut];
        if (foot < cut->origin + cut->entry.along || end > cut->origin + cut->exit.along)
            return FAIL(error, "this ramp, with its gap, runs off the end of its short cut");
    } else if (foot < 0 || end > track->length - TRACK_GRID_LENGTH) {
        return FAIL(
            error,
            "a ramp and its gap must keep off the finish line and the %g m of grid behind it",
            TRACK_GRID_LENGTH);
    }
    for (int i = 0; i < track->ramp_count; i++)
        if (ramps_overlap(track, &track->ramps[i], ramp))
            return FAIL(error, "this ramp runs into the one on line %d", track->ramps[i].line);
    return true;
}

static bool place_ramp(Track *track, const PlanRamp *plan, Error *error)
{
    const Ground ground = ground_at(track, plan->at);
    if (ground.edge > 0)
        return FAIL(error, "this ramp is not on the road");
    const Ramp ramp = {.cut = ground.cut != NULL ? (int)(ground.cut - track->cuts) : -1,
                       .lip = ground.pos.distance,
                       .lateral = ground.pos.lateral,
                       .length = plan->length,
                       .height = plan->height,
                       .half_width = plan->width / 2,
                       .gap = plan->gap,
                       .line = plan->line};
    if (!check_ramp(track, &ramp, error))
        return false;
    track->ramps[track->ramp_count++] = ramp;
    return true;
}

bool fittings_place(Track *track, const Plan *plan, int *line, Error *error)
{
    for (int i = 0; i < plan->cut_count; i++)
        if (!place_cut(track, &plan->cuts[i], error) &&
            !faults_report(plan->faults, plan->cuts[i].line, line, error))
            return false;
    for (int i = 0; i < plan->ramp_count; i++)
        if (!place_ramp(track, &plan->ramps[i], error) &&
            !faults_report(plan->faults, plan->ramps[i].line, line, error))
            return false;
    for (int i = 0; i < track->info.patch_count; i++)
        track->info.patches[i].level = ground_at(track, track->info.patches[i].at).level;
    return true;
}
