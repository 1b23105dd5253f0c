/* A room: its players, their votes and points, and one race after another. The time is an
 * argument, in seconds. */
#ifndef HAIRPIN_SERVER_ROOM_H
#define HAIRPIN_SERVER_ROOM_H

#include "server/ballot.h"
#include "server/chat.h"
#include "server/heat.h"
#include "server/loader.h"

enum {
    /* Members who have left are remembered while they fit. */
    ROOM_MEMBERS_MAX = 2 * ROOM_PLAYERS_MAX,
    ROOM_START_SECONDS = 20,    /* from the first player being ready, if not all are */
    ROOM_REST_SECONDS = 5,      /* the pause for the results, before the next race */
    ROOM_CUP_REST_SECONDS = 15, /* the same in a cup, whose players stay ready */
    ROOM_LINGER_SECONDS = 60,   /* how long a race that only bots drive is kept going */
};

/* What all of a server's rooms share. */
typedef struct {
    HostTracks tracks;
    Leaderboards *leaderboards;
    bool no_chat;
} Venue;

/* Peers point to a Room and its members, so it must not be moved. */
typedef struct {
    RoomName name;
    const Venue *venue;
    Member members[ROOM_MEMBERS_MAX];
    int arrivals, players;
    int revision; /* goes up whenever its RoomView may have changed */
    int races;    /* how many have begun */
    bool racing, closing;
    Heat heat; /* the latest race */
    Season season;
    Loader loader;
    Chat chat;
    Rng rng;
    double start_at;     /* 0 while no start is due */
    double all_in_since; /* 0 unless every player will take part */
    double rest_until, occupied_at;
    int starts_in;
} Room;

void room_open(Room *room, RoomName name, const Venue *venue, uint64_t seed);

/* Lets a visitor in, or returns NULL if the room is full; a place is kept for each car whose driver
 * has left. A returning player gets back their points and their car. */
Member *room_enter(Room *room, const Visitor *visitor);

void room_leave(Room *room, Member *member);
void room_wish(Room *room, Member *member, Wishes wishes);
void room_ready(Room *room, Member *member, bool ready);

/* Takes a track of the member's own to be checked, in place of any other. It must not be empty. */
void room_take_track(Room *room, Member *member, Source text, double now);

/* The car that a member has in a race that is running, or NULL. */
HeatCar *room_car(Room *room, const Member *member);

/* Call for each step. While `closing`, no race starts. False once the room can be closed. */
bool room_step(Room *room, double now, int64_t date, bool closing);

/* `next_text` gets the next race's track, if that is a file. It lasts until the room changes. */
RoomView room_view(const Room *room, const Member *you, int today, Source *next_text);
void room_close(Room *room);

#endif
