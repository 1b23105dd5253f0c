/* One race on the server: people in some cars, and a bot in any that nobody is driving. */
#ifndef HAIRPIN_SERVER_HEAT_H
#define HAIRPIN_SERVER_HEAT_H

#include "bot/driver.h"
#include "net/snapshot.h"
#include "server/course.h"
#include "server/lap_trace.h"
#include "server/leaderboards.h"
#include "server/tap_queue.h"

enum {
    HEAT_DOZE_STEPS = 8 * SPORT_STEPS_PER_SECOND, /* idle steps after which a bot takes over */
    /* The least time left after the winner finishes. */
    HEAT_GRACE_STEPS = 30 * SPORT_STEPS_PER_SECOND,
};

typedef struct {
    uint64_t person;
    Drive drive; /* the latest, with any rescue that no step has taken yet */
    TapQueue taps;
    bool unattended; /* its person has gone, or does not answer */
    bool autopilot;  /* the client's autopilot drives, so it wins no points and sets no records */
    int idle_steps;
    bool by_hand; /* in the latest step: neither a stand-in nor an autopilot drove */
    double distance, hand_distance; /* the metres that it has gained, and those gained by hand */
    bool lap_helped;                /* a bot has driven some of this lap */
    int lap_time;                   /* its best lap that no bot helped with; 0 until there is one */
    Driver driver;
    LapTrace trace;
} HeatCar;

typedef struct {
    Course *course;
    Leaderboards *leaderboards; /* NULL if its laps set no records */
    Lineup lineup;
    Snapshot now;
    HeatCar cars[RACE_RACERS_MAX];
    Prize prizes[RACE_RACERS_MAX];
    int last_tick;      /* the step at which the race closes; 0 until a car has finished */
    int steps_unmanned; /* since a person last drove */
    int steps_parked;   /* since the last person finished */
    bool hurrying;      /* the bots are finishing unwatched */
} Heat;

/* Starts a race, and takes over its course. The lineup has the people, in the last cars, with the
 * vehicles that they wish for. The caller then fills in each car's `person`. */
void heat_start(Heat *heat, Course *course, const Lineup *lineup, Leaderboards *leaderboards,
                uint64_t seed);

void heat_drive(Heat *heat, int car, Drive drive);

/* Gives a car back to its person. */
void heat_hand_back(Heat *heat, int car, bool autopilot);

/* Makes the next step the last. */
void heat_call_off(Heat *heat);

/* Runs one step, and puts laps that people drove unaided on the leaderboard with this date. False
 * once the race is over and the prizes are settled. */
bool heat_step(Heat *heat, int64_t date);

/* The lineup, the prizes and the last snapshot stay, but not its track. */
void heat_free(Heat *heat);

#endif
