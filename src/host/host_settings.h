/* The host's own file: the greeting, chat, a folder of tracks, and the bans. */
#ifndef HAIRPIN_HOST_HOST_SETTINGS_H
#define HAIRPIN_HOST_HOST_SETTINGS_H

#include "host/ban.h"
#include "store/store.h"

enum { HOST_GREETING_SIZE = 200, HOST_BANS_MAX = 2000 };

typedef struct {
    Ban ban;
    BanText written; /* as it stands in the file */
} HostBan;

/* It starts zeroed. */
typedef struct {
    char greeting[HOST_GREETING_SIZE];
    bool no_chat;
    Path tracks; /* empty for none */
    HostBan *bans;
    int ban_count;
    uint64_t stamp; /* of the file as it was read */
} HostSettings;

/* Reads the file if it has changed, and says whether it had. A faulty line is reported, and costs
 * only itself. */
bool host_settings_refresh(HostSettings *settings, Store *store);

/* A ban that covers someone, or NULL. It is of their name only if no other covers them. */
const Ban *host_settings_ban_on(const HostSettings *settings, const Identity *who);

/* Each changes the file as it is now, and reads it again. */
bool host_settings_set(HostSettings *settings, Store *store, const char *name, const char *value,
                       Error *error);
bool host_settings_ban(HostSettings *settings, Store *store, const Ban *ban, Error *error);
bool host_settings_unban(HostSettings *settings, Store *store, int index, Error *error);

void host_settings_free(HostSettings *settings);

#endif
