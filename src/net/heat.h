/* One race on the server: people in some cars, and a bot in any that nobody is driving. */
#ifndef HAIRPIN_NET_HEAT_H
#define HAIRPIN_NET_HEAT_H

#include "bot/driver.h"
#include "net/courses.h"
#include "net/lap_trace.h"
#include "net/snapshot.h"

enum {
    HEAT_DOZE_STEPS = 8 * SPORT_STEPS_PER_SECOND,   /* of going nowhere, hands off the controls */
    HEAT_GRACE_STEPS = 30 * SPORT_STEPS_PER_SECOND, /* the least that is left after the winner */
};

typedef struct {
    uint64_t person;
    Drive drive;
    bool rescue;     /* asked for since the last step */
    bool unattended; /* its person has gone, or does not answer */
    bool autopilot;  /* on the person's side, so it wins no points and sets no records */
    int idle_steps;
    bool by_hand; /* in the latest step: neither a stand-in nor an autopilot drove */
    double distance, hand_distance; /* the metres that it has gained, and those gained by hand */
    bool lap_helped;                /* a bot has driven some of this lap */
    int lap_time;                   /* the best that was all its own; 0 until there is one */
    Driver driver;
    LapTrace trace;
} HeatCar;

typedef struct {
    Course *course;
    Lineup lineup;
    Snapshot now;
    HeatCar cars[RACE_RACERS_MAX];
    Prize prizes[RACE_RACERS_MAX];
    int last_tick;      /* 0 until a car has finished */
    int steps_unmanned; /* since a person last drove */
    int steps_parked;   /* since the last person finished */
    bool hurrying;      /* the bots are finishing unwatched */
} Heat;

/* The lineup names the people; this names the bots. The caller then fills in each `person`. */
void heat_start(Heat *heat, Course *course, const Lineup *lineup, uint64_t seed);

void heat_drive(Heat *heat, int car, Drive drive);

/* Gives a car back to its person. */
void heat_hand_back(Heat *heat, int car, bool autopilot);

/* Makes the next step the last. */
void heat_call_off(Heat *heat);

/* Puts people's own laps on the leaderboard, dated so. False once the race is over, and the prizes
 * are settled. */
bool heat_step(Heat *heat, int64_t date);

void heat_free(Heat *heat);

#endif
