/* One ban: of a player, of an ssh key, or of a name. */
#ifndef HAIRPIN_HOST_BAN_H
#define HAIRPIN_HOST_BAN_H

#include "base/error.h"
#include "host/person.h"
#include "replay/recording.h"

typedef enum { BAN_PLAYER, BAN_KEY, BAN_NAME } BanKind;

/* A ban as the host's file has it: "player ID NAME", "key DIGEST NAME" or "name NAME". */
typedef struct {
    char text[160];
} BanText;

typedef struct {
    BanKind kind;
    uint64_t person; /* of a player */
    Digest key;
    /* The name that is banned. For a player or a key it is only a reminder, and may be empty. */
    char name[RECORDING_NAME_SIZE];
} Ban;

/* Who a ban is tried on. */
typedef struct {
    uint64_t person;
    uid_t account;
    const char *name;
} Identity;

bool ban_read(Ban *ban, const char *text, Error *error);
BanText ban_text(const Ban *ban);

/* Names match whatever the case of their ASCII letters, and whatever blanks are in them. */
bool ban_same_name(const char *a, const char *b);

bool ban_covers(const Ban *ban, const Identity *who);

/* What the banned player is told. */
Error ban_notice(const Ban *ban);

#endif
