/* What a client and the server say to each other, as hairpin-host(7) describes it. */
#ifndef HAIRPIN_NET_MESSAGE_H
#define HAIRPIN_NET_MESSAGE_H

#include "base/codec.h"
#include "base/digest.h"
#include "net/message_kind.h"
#include "replay/recording.h"

/* Goes up with any change to a message. The start of a hello, and a goodbye, never change. */
enum { MESSAGE_VERSION = 2 };

enum {
    MESSAGE_TO_SERVER_MAX = 0xf000, /* bytes */
    MESSAGE_TO_CLIENT_MAX = 0xffff,
    MESSAGE_TEXT_SIZE = 240,
    MESSAGE_SERIALS = 128,
    ROOM_NAME_SIZE = 17,
    ROOM_PLAYERS_MAX = 16,
    ROOMS_MAX = 64,
    NO_CHOICE = -1,
    NO_CAR = -1,
};

typedef struct {
    int version;
    uint64_t edition; /* a hash of the built-in tracks and vehicles; see message_edition */
    Digest key;       /* of a kiosk guest; empty for anyone else */
    char name[RECORDING_NAME_SIZE];
    bool autopilot;
} Hello;

typedef struct {
    int track, vehicle;
} CourseId;

/* What a player asks for. Each player votes for a track, but only the room's first player sets the
 * rules. */
typedef struct {
    CourseId course; /* either may be NO_CHOICE */
    int laps;        /* 0 for the track's own */
    int difficulty;
    int players; /* being ready counts only with so many in the room */
} Wishes;

/* A player's controls, which hold until the next Drive arrives. */
typedef struct {
    int serial;
    Controls controls;
    bool away; /* a bot should drive */
} Drive;

typedef struct {
    char text[ROOM_NAME_SIZE];
} RoomName;

typedef struct {
    RoomName name;
    int players;
    bool racing;
} RoomSummary;

typedef struct {
    int count;
    RoomSummary rooms[ROOMS_MAX];
} RoomList;

typedef struct {
    CourseId course;
    int laps, difficulty;
} RoomRules;

typedef struct {
    char name[RECORDING_NAME_SIZE];
    bool ready, racing;
    int vote;
    int points;
} RoomPlayer;

typedef struct {
    RoomName name;
    bool racing;
    int starts_in;  /* seconds; 0 while no start is due */
    RoomRules next; /* as the votes stand */
    int count, you;
    RoomPlayer players[ROOM_PLAYERS_MAX]; /* in order of arrival */
} RoomView;

/* Who is in a race. Cars are in grid order. */
typedef struct {
    RoomRules rules;
    int yours; /* or NO_CAR */
    char names[RACE_RACERS_MAX][RECORDING_NAME_SIZE];
    bool people[RACE_RACERS_MAX];
} Lineup;

/* What a car won in a race. */
typedef struct {
    int points, total; /* `total` is the person's points in the room, including these */
    int board_place;   /* of its best lap, from 1; 0 if that changed nothing on the leaderboard */
} Prize;

/* False if the message is not a hello of any version. From another version's hello, only the
 * version is read. */
bool message_hello(Codec *codec, Hello *hello);

/* What a client is taken to wish until it says. */
Wishes message_usual_wishes(void);

void message_course(Codec *codec, CourseId *course);
void message_wishes(Codec *codec, Wishes *wishes);
void message_controls(Codec *codec, Controls *controls);
void message_drive(Codec *codec, Drive *drive);
void message_rooms(Codec *codec, RoomList *list);
void message_room(Codec *codec, RoomView *room);
void message_lineup(Codec *codec, Lineup *lineup);
void message_prizes(Codec *codec, Prize prizes[RACE_RACERS_MAX]);

/* A hash of the rules, tracks and vehicles, which both ends must share for their indices to mean
 * the same. */
uint64_t message_edition(void);

/* Checks a room's name, and stores it in lower case. The error does not quote the name. */
bool message_room_name(RoomName *name, const char *text, Error *error);

#endif
