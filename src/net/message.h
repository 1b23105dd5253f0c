/* What a client and the server say to each other, as hairpin-host(7) describes it. */
#ifndef HAIRPIN_NET_MESSAGE_H
#define HAIRPIN_NET_MESSAGE_H

#include "base/codec.h"
#include "base/digest.h"
#include "net/message_kind.h"
#include "net/vote.h"
#include "replay/recording.h"
#include "track/builtin.h"

/* Goes up with any change to a message. The start of a hello, and a goodbye, never change. */
enum { MESSAGE_VERSION = 2 };

enum {
    MESSAGE_TO_SERVER_MAX = 0xf000, /* bytes */
    MESSAGE_TO_CLIENT_MAX = 0xffff,
    MESSAGE_TEXT_SIZE = 240,
    MESSAGE_SERIALS = 128,
    ROOM_NAME_SIZE = 17,
    ROOM_PLAYERS_MAX = 16,
    ROOM_WARNING_SECONDS = 10, /* the least notice of a start, for someone who is practising */
    ROOMS_MAX = 64,
    HOST_TRACKS_MAX = 64,
    CHAT_TEXT_SIZE = 121,
    CUP_TABLE_MAX = BUILTIN_CUP_RACES * RACE_RACERS_MAX,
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
    RaceFormat format; /* one of the contests */
    int laps;          /* 0 for the usual */
    Difficulty difficulty;
    bool items, reverse;
} RoomRules;

/* What a player asks for. Each has a vote and a vehicle, but only the room's first player sets the
 * rules. */
typedef struct {
    Vote vote;
    int vehicle; /* or NO_CHOICE */
    RoomRules rules;
    int players;     /* being ready counts only with so many in the room */
    bool practising; /* the player starts no race, but is in any that starts */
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

/* What a race is to be. */
typedef struct {
    Vote track; /* a built-in one, a daily one or a file */
    RoomRules rules;
    int cup;      /* or NO_CHOICE */
    int cup_race; /* from 0 */
} Programme;

typedef struct {
    char name[RECORDING_NAME_SIZE];
    bool ready, racing, practising;
    VoteName vote; /* empty for any track */
    int points;
} RoomPlayer;

typedef struct {
    RoomName name;
    bool racing;
    bool closing; /* no more races will start */
    bool no_chat;
    int starts_in;  /* seconds; 0 while no start is due */
    Programme next; /* as the votes stand */
    int count, you;
    RoomPlayer players[ROOM_PLAYERS_MAX]; /* in order of arrival */
} RoomView;

/* A race, and who is in it. Cars are in grid order. */
typedef struct {
    Programme programme;
    int allowance; /* as in a RaceSpec */
    int yours;     /* or NO_CAR */
    char names[RACE_RACERS_MAX][RECORDING_NAME_SIZE];
    bool people[RACE_RACERS_MAX];
    int vehicles[RACE_RACERS_MAX];
} Lineup;

/* What a car won in a race. */
typedef struct {
    int points,
        total; /* `total` includes these; it is in the cup, or else the person's in the room */
    int board_place; /* of its best lap, from 1; 0 if that changed nothing on the leaderboard */
} Prize;

typedef struct {
    char name[RECORDING_NAME_SIZE];
    bool person;
    int vehicle;
    int points;
    int place; /* in the latest race, from 1; 0 for one who was not in it */
} CupEntrant;

/* All who have raced in a cup, the leader first. It is empty outside a cup. */
typedef struct {
    int count;
    CupEntrant entrants[CUP_TABLE_MAX];
} CupTable;

/* Messages hold these numbers. */
typedef enum { CHAT_SAID = 0, CHAT_ARRIVED = 1, CHAT_LEFT = 2 } ChatKind;

typedef struct {
    ChatKind kind;
    char name[RECORDING_NAME_SIZE];
    char text[CHAT_TEXT_SIZE]; /* what was said */
} ChatLine;

/* False if the message is not a hello of any version. From another version's hello, only the
 * version is read. */
bool message_hello(Codec *codec, Hello *hello);

/* What a client is taken to wish until it says. */
Wishes message_usual_wishes(void);

void message_wishes(Codec *codec, Wishes *wishes);
void message_controls(Codec *codec, Controls *controls);
void message_drive(Codec *codec, Drive *drive);
void message_rooms(Codec *codec, RoomList *list);
void message_room(Codec *codec, RoomView *room);
void message_lineup(Codec *codec, Lineup *lineup);
void message_prizes(Codec *codec, Prize prizes[RACE_RACERS_MAX]);
void message_cup_table(Codec *codec, CupTable *table);
void message_chat(Codec *codec, ChatLine *line);

/* The vehicle that a wish gets on a track: that one if it is allowed, or else the track's first. */
const Vehicle *message_vehicle_on(const Track *track, int wish);

/* The laps that rules give on a track. A knockout usually has one for each car that goes out. */
int message_laps_on(const Track *track, RoomRules rules);

/* The race of a lineup, on its track, which has been reversed if the rules and the track allow. */
RaceSpec message_spec(const Lineup *lineup, const Track *track);

/* A hash of the release, the rules, the tracks and the vehicles, which both ends must share for
 * their indices to mean the same. */
uint64_t message_edition(void);

/* Checks a room's name, and stores it in lower case. The error does not quote the name. */
bool message_room_name(RoomName *name, const char *text, Error *error);

#endif
