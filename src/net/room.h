/* A room: its players, their votes and points, and one race after another. The time is an
 * argument, in seconds. */
#ifndef HAIRPIN_NET_ROOM_H
#define HAIRPIN_NET_ROOM_H

#include "net/heat.h"
#include "net/member.h"

enum {
    ROOM_MEMBERS_MAX = 2 * ROOM_PLAYERS_MAX, /* those who have left are remembered while they fit */
    ROOM_START_SECONDS = 20,                 /* from the first player being ready, if not all are */
    ROOM_REST_SECONDS = 5,                   /* for the results, before which no race starts */
    ROOM_LINGER_SECONDS = 60, /* for which bots alone keep a race, or others, waiting */
};

/* Must not be moved. */
typedef struct {
    RoomName name;
    const Courses *courses;
    Member members[ROOM_MEMBERS_MAX];
    int arrivals, players;
    int revision; /* goes up whenever its RoomView may have changed */
    int races;    /* begun */
    bool racing;
    Heat heat; /* the latest */
    Rng rng;
    double start_at; /* 0 while no start is due */
    double rest_until, occupied_at;
    int starts_in;
} Room;

void room_open(Room *room, RoomName name, const Courses *courses, uint64_t seed);

/* NULL if it is full; a place is kept for each car whose driver has left. One who was here before
 * gets back their points, and their car. */
Member *room_enter(Room *room, const Visitor *visitor);

void room_leave(Room *room, Member *member);
void room_wish(Room *room, Member *member, Wishes wishes);
void room_ready(Room *room, Member *member, bool ready);

/* The car that a member has in a race that is running, or NULL. */
HeatCar *room_car(Room *room, const Member *member);

/* Call for each step. False once it has no more reason to exist. */
bool room_step(Room *room, double now, int64_t date);

RoomView room_view(const Room *room, const Member *you);
void room_close(Room *room);

#endif
