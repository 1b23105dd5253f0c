/* The kinds of message. hairpin-host(7) describes each. */
#ifndef HAIRPIN_NET_MESSAGE_KIND_H
#define HAIRPIN_NET_MESSAGE_KIND_H

/* Each message starts with one of these numbers. */
typedef enum {
    /* From a client. */
    MESSAGE_HELLO = 1,
    MESSAGE_PONG = 2,
    MESSAGE_WISHES = 3,
    MESSAGE_ENTER = 4,
    MESSAGE_READY = 5,
    MESSAGE_DRIVE = 6,
    MESSAGE_OWN_TRACK = 7,
    MESSAGE_SAY = 8,
    /* From a client, for the leaderboards: 32 to 47. */
    MESSAGE_ASK_BOARD = 32,
    MESSAGE_ASK_RIVALS = 33,
    MESSAGE_ASK_ARRIVAL = 34,
    MESSAGE_LAP = 35,
    /* From the host, in place of a hello. */
    MESSAGE_HOST_ORDER = 48,
    /* From the server. */
    MESSAGE_GOODBYE = 64,
    MESSAGE_WELCOME = 65,
    MESSAGE_PING = 66,
    MESSAGE_NOTE = 67,
    MESSAGE_REFUSAL = 68,
    MESSAGE_ROOMS = 69,
    MESSAGE_ROOM = 70,
    MESSAGE_GRID = 71,
    MESSAGE_STATE = 72,
    MESSAGE_RESULTS = 73,
    MESSAGE_HOST_TRACK = 74,
    MESSAGE_NEXT_TRACK = 75,
    MESSAGE_TRACK_REFUSAL = 76,
    MESSAGE_CHAT = 77,
    /* From the server, of the leaderboards: 96 to 111. */
    MESSAGE_BOARD = 96,
    MESSAGE_RIVALS = 97,
    MESSAGE_GHOST = 98,
    MESSAGE_ARRIVAL = 99,
    MESSAGE_VERDICT = 100,
    /* From the server, of the host. */
    MESSAGE_HOST_REPLY = 112,
    MESSAGE_GREETING = 113,
    MESSAGE_MOVED = 114,
} MessageKind;

#endif
