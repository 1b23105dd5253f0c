#include "race/checkpoint.h"

static const double SPACING = 230;                          /* metres, roughly */
static const double STANDING_START = 2000, PER_RIVAL = 500; /* milliseconds */
/* The start lends time that the gates take back, ever faster, so that a racer can get over an early
 * mistake and the end is the tightest part. It is a share of a lap's allowance, up to a limit. */
static const double LOAN = 0.16, LOAN_MAX = 8000;

int checkpoint_count_per_lap(const Track *track)
{
    return lesser_int(greater_int(2, round_int(track->length / SPACING)), track->gate_count);
}

static int gate_of(const Track *track, int checkpoint)
{
    return (int)((int64_t)checkpoint * track->gate_count / checkpoint_count_per_lap(track));
}

double checkpoint_distance(const Track *track, int checkpoint)
{
    return track_gate_distance(track, gate_of(track, checkpoint));
}

int checkpoint_next(const Race *race, const Racer *racer)
{
    const Track *const track = race->track;
    const int64_t count = checkpoint_count_per_lap(track);
    const int next =
        (int)((racer->progress.next_gate * count + track->gate_count - 1) / track->gate_count);
    return clamp_int(next, 1, race->laps * (int)count);
}

int checkpoint_deadline(const Race *race, int checkpoint)
{
    const double laps = checkpoint_distance(race->track, checkpoint) / race->track->length;
    const double share = laps / race->laps;
    const double loan = lesser(LOAN * race->allowance, LOAN_MAX) * (1 - share * share);
    return round_int(STANDING_START + PER_RIVAL * (race->racer_count - 1) + loan +
                     race->allowance * laps);
}

int checkpoint_time_left(const Race *race, const Racer *racer, int now)
{
    if (racer->out_time > 0)
        return 0;
    return greater_int(0, checkpoint_deadline(race, checkpoint_next(race, racer)) -
                              (racer->finish_time > 0 ? racer->finish_time : now));
}

int checkpoint_margin(const Race *race, const Racer *racer, int now)
{
    const double to_go =
        checkpoint_distance(race->track, checkpoint_next(race, racer)) - racer->progress.distance;
    return checkpoint_time_left(race, racer, now) -
           round_int(race->allowance * clamp(to_go / race->track->length, 0, 1));
}

void checkpoint_judge(Race *race, int now, const RaceEvents *events)
{
    (void)events;
    const double whole = race->laps * race->track->length;
    for (Racer *racer = race->racers; racer < race->racers + race->racer_count; racer++) {
        const int left = checkpoint_time_left(race, racer, now);
        if (racer->finish_time > 0) {
            racer->score = floor_int(whole) + left / (1000 / CHECKPOINT_POINTS_PER_SECOND);
        } else if (racer->out_time == 0) {
            racer->score = floor_int(clamp(racer->progress.distance, 0, whole));
            racer->out_time = left == 0 ? now : 0;
        }
    }
}
