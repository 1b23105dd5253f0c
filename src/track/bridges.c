#include "track/bridges.h"

#include "track/ground.h"

static const double PROBE_STEP = 3; /* metres, across the road */
static const double WALL_BERTH = 0.5;
enum { ABUTMENT = 4 }; /* stations of bridge before and after the road beneath */

/* The roads that share ground with one place on a road, from wall to wall. */
typedef struct {
    bool over;      /* one passes under it */
    double cramped; /* how far it is above one that is too close; or 0 */
    double sunk;    /* how far it is below one that is too close; or 0 */
} Company;

static Company company_of(const Track *track, const Station *station, Vec middle, double height)
{
    const double reach = track_wall_offset(station) - WALL_BERTH;
    const int probes = 1 + floor_int(reach / PROBE_STEP);
    Company company = {0};
    for (int i = -probes; i <= probes; i++) {
        double levels[GROUND_LEVELS_MAX];
        const Vec at = vec_along(middle, vec_right(station->tangent), reach * i / probes);
        for (int j = ground_levels(track, at, 0, levels) - 1; j >= 0; j--) {
            const double above = height - levels[j];
            company.over = company.over || above > GROUND_STEP;
            if (fabs(above) > GROUND_FLUSH && fabs(above) < GROUND_CLEARANCE)
                *(above > 0 ? &company.cramped : &company.sunk) = fabs(above);
        }
    }
    return company;
}

static bool check_headroom(const char *what, double apart, Error *error)
{
    return apart == 0 || FAIL(error,
                              "%s and another road share ground, %.1f m apart in height; make them "
                              "level, move them apart, or leave %g m for a bridge",
                              what, floor(apart * 10) / 10, GROUND_CLEARANCE);
}

static bool check_cut(const Track *track, const Cut *cut, Error *error)
{
    const int steps = round_int((cut->exit.along - cut->entry.along) / track->spacing);
    for (int i = 0; i <= steps; i++) {
        const double share = (double)i / steps;
        const Vec middle = vec_along(cut->middle.at, cut->middle.tangent,
                                     lerp(cut->entry.along, cut->exit.along, share));
        const Company company = company_of(track, &cut->middle, middle,
                                           lerp(cut->entry.height, cut->exit.height, share));
        if (!check_headroom("this short cut", greater(company.cramped, company.sunk), error))
            return false;
    }
    return true;
}

static void mark_bridge(Track *track, int index)
{
    for (int i = index - ABUTMENT; i <= index + ABUTMENT; i++)
        track->stations[modulo(i, track->station_count)].bridge = true;
}

static bool survey_road(Track *track, const Curve *curve, int *line, Error *error)
{
    const Plan *const plan = curve->plan;
    CurveWalk walk = {0};
    bool faulty = false; /* so that one place makes one fault */
    for (int i = 0; i < track->station_count; i++) {
        const double offset = curve_walk_to(curve, &walk, i * track->spacing);
        const Station *const station = &track->stations[i];
        const Company company = company_of(track, station, station->at, station->height);
        if (company.over)
            mark_bridge(track, i);
        const int corner = curve_corner_near(curve, walk.section, offset);
        if (!faulty && !check_headroom("the road near here", company.cramped, error) &&
            !faults_report(plan->faults, plan->points[corner].line, line, error))
            return false;
        faulty = company.cramped > 0;
    }
    return true;
}

bool bridges_find(Track *track, const Curve *curve, int *line, Error *error)
{
    for (int i = 0; i < track->cut_count; i++)
        if (!check_cut(track, &track->cuts[i], error) &&
            !faults_report(curve->plan->faults, track->cuts[i].line, line, error))
            return false;
    return survey_road(track, curve, line, error);
}
