/* A room's member, and whether a connection is that member come back. People who share an account
 * and a name, or a key, are one `person`, so that alone does not settle it. Times are in seconds.
 */
#ifndef HAIRPIN_NET_MEMBER_H
#define HAIRPIN_NET_MEMBER_H

#include <sys/types.h>

#include "net/message.h"

/* A kiosk can take this long to notice that its guest's link has frozen. */
enum { MEMBER_GUEST_OVERLAP_SECONDS = 12 };

/* Who comes to a room. */
typedef struct {
    uint64_t person;
    bool guest;          /* of a kiosk */
    uint64_t connection; /* a later one has a higher number */
    pid_t terminal;      /* as a Caller's */
    double connected_at;
    char name[RECORDING_NAME_SIZE];
    bool autopilot;
    Wishes wishes;
} Visitor;

typedef struct {
    Visitor visitor; /* with a name that nobody else in the room has */
    int arrival;     /* counts from 1; 0 for an unused slot */
    bool present, ready;
    bool out_of_touch; /* its client or its terminal does not answer; a menu is not that */
    bool superseded; /* it has passed all that it had to a later connection, and not raced since */
    double known_since; /* when its first connection was made */
    double heard_at;    /* when it last sent anything while in touch */
    int car;            /* in the latest race, or NO_CAR */
    int last_race;
    int points;
} Member;

/* Each number is the strength of the claim: a higher one wins. */
typedef enum {
    CLAIM_NONE = 0,
    CLAIM_SAME_PERSON = 1,
    CLAIM_SAME_TERMINAL = 2,
    CLAIM_SAME_CONNECTION = 3
} Claim;

/* How sure it is that a visitor, who has been about since a time, is this member. Two who were
 * heard from at once are two people. */
Claim member_claim(const Member *member, const Visitor *visitor, double since);

#endif
