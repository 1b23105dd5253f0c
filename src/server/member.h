/* A room's member, and whether a new connection is that member returning. People who share a key,
 * or an account and a name, have the same `person`, so `person` alone cannot tell. Times are in
 * seconds. */
#ifndef HAIRPIN_SERVER_MEMBER_H
#define HAIRPIN_SERVER_MEMBER_H

#include <sys/types.h>

#include "net/message.h"

/* A kiosk can take this long to notice that its guest's link has frozen. */
enum { MEMBER_GUEST_OVERLAP_SECONDS = 12 };

/* A connected client that asks to enter a room. */
typedef struct {
    uint64_t person;
    bool guest;          /* an ssh user of the kiosk */
    uint64_t connection; /* a later connection has a higher number */
    pid_t terminal;      /* as in Caller */
    double connected_at;
    char name[RECORDING_NAME_SIZE];
    bool autopilot;
    Wishes wishes;
} Visitor;

typedef enum { SENT_NOTHING, SENT_WAITING, SENT_ACCEPTED, SENT_REFUSED } SentState;

/* A track of a player's own. */
typedef struct {
    SentState state;
    Buffer text;
    Vote vote;
    double at;                       /* when it came */
    VoteName name;                   /* once it is accepted */
    char refusal[MESSAGE_TEXT_SIZE]; /* once it is refused */
} SentTrack;

static inline void member_forget_track(SentTrack *sent)
{
    buffer_free(&sent->text);
    *sent = (SentTrack){0};
}

typedef struct {
    Visitor visitor; /* with a name that nobody else in the room has */
    int arrival;     /* counts from 1; 0 for an unused slot */
    bool present, ready;
    /* Set while its client or its terminal does not answer; being in a menu does not count. */
    bool out_of_touch;
    bool superseded;    /* a later connection has its car and points, and it has not raced since */
    double known_since; /* when its first connection was made */
    double heard_at;    /* when it last sent anything while in touch */
    int car;            /* in the latest race, or NO_CAR */
    int last_race;
    int points;
    SentTrack sent; /* kept only while the member is present */
} Member;

/* Each number is the strength of the claim: a higher one wins. */
typedef enum {
    CLAIM_NONE = 0,
    CLAIM_SAME_PERSON = 1,
    CLAIM_SAME_TERMINAL = 2,
    CLAIM_SAME_CONNECTION = 3
} Claim;

/* How strong a visitor's claim is to be this member, given that the visitor has been connected
 * since the time `since`. Two who were heard from at the same time are two people. */
Claim member_claim(const Member *member, const Visitor *visitor, double since);

#endif
