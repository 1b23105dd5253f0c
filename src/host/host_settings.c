#include "host/host_settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/text.h"
#include "os/file.h"
#include "store/prefs.h"

static const PrefsFile HOST_FILE = {ROOT_DATA,
                                    "host",
                                    {.keyword = "hairpin-host",
                                     .noun = "host's file",
                                     .mismatch = "this is not a host's file",
                                     .newest = 1}};
static const char FRESH[] = "# How this host is run; see hairpin-host(7).\n";

typedef enum { GREETING, CHAT, TRACKS, BAN } Line;

typedef struct {
    HostSettings *settings;
    const Store *store;
} Loading;

static const char *line_name(int index)
{
    static const char *const names[] = {
        [GREETING] = "greeting", [CHAT] = "chat", [TRACKS] = "tracks", [BAN] = "ban", NULL};
    return names[index];
}

/* Off, and then on, in each spelling. */
static const char *switch_name(int index)
{
    static const char *const names[] = {"off", "on", "no", "yes", "false", "true", NULL};
    return names[index];
}

static bool read_greeting(HostSettings *settings, const char *text, Error *error)
{
    if (strlen(text) >= sizeof settings->greeting)
        return FAIL(error, "a greeting is at most %zu bytes long, and this has %zu",
                    sizeof settings->greeting - 1, strlen(text));
    text_copy_printable(settings->greeting, sizeof settings->greeting, text);
    return true;
}

static bool read_chat(HostSettings *settings, const char *text, Error *error)
{
    const int choice = names_find(switch_name, "chat value", text, error);
    if (choice >= 0)
        settings->no_chat = choice % 2 == 0;
    return choice >= 0;
}

static bool read_tracks(const Loading *loading, const char *text, Error *error)
{
    if (text[0] == '~')
        return FAIL(error, "write the folder of tracks in full, without ~");
    loading->settings->tracks = text[0] == '/' || text[0] == '\0'
                                    ? path_format("%s", text)
                                    : path_format("%s/%s", loading->store->data.text, text);
    return true;
}

static bool has_room_for_ban(const HostSettings *settings, Error *error)
{
    return settings->ban_count < HOST_BANS_MAX ||
           FAIL(error, "there may be at most %d bans", HOST_BANS_MAX);
}

static bool read_ban(HostSettings *settings, char *text, Error *error)
{
    HostBan read;
    text_copy_printable(read.written.text, sizeof read.written.text, text);
    if (!has_room_for_ban(settings, error) || !ban_read(&read.ban, conf_unquote(text), error))
        return false;
    if (settings->bans == NULL)
        settings->bans = NEW(HostBan, HOST_BANS_MAX);
    settings->bans[settings->ban_count++] = read;
    return true;
}

static bool read_line(void *context, ConfLine line, int number, int version, Error *error)
{
    (void)number, (void)version;
    const Loading *const loading = context;
    /* clang-format off */
    switch (names_find(line_name, "setting", line.name, error)) {
    case GREETING: return read_greeting(loading->settings, conf_unquote(line.value), error);
    case CHAT:     return read_chat(loading->settings, conf_unquote(line.value), error);
    case TRACKS:   return read_tracks(loading, conf_unquote(line.value), error);
    case BAN:      return read_ban(loading->settings, line.value, error);
    default:       return false;
    }
    /* clang-format on */
}

static void load(HostSettings *settings, Store *store)
{
    host_settings_free(settings);
    settings->stamp = file_stamp(prefs_file_path(&HOST_FILE, store).text);
    prefs_file_load(&HOST_FILE, store, read_line, &(Loading){settings, store});
}

bool host_settings_refresh(HostSettings *settings, Store *store)
{
    if (store->data.text[0] == '\0' ||
        settings->stamp == file_stamp(prefs_file_path(&HOST_FILE, store).text))
        return false;
    load(settings, store);
    return true;
}

const Ban *host_settings_ban_on(const HostSettings *settings, const Identity *who)
{
    const Ban *of_name = NULL;
    for (int i = 0; i < settings->ban_count; i++) {
        const Ban *const ban = &settings->bans[i].ban;
        if (ban_covers(ban, who) && ban->kind != BAN_NAME)
            return ban;
        of_name = ban->kind == BAN_NAME && ban_covers(ban, who) ? ban : of_name;
    }
    return of_name;
}

static bool change(HostSettings *settings, Store *store, ConfEdit *edit, PrefsChange line,
                   Error *error)
{
    Store writer = {.data = store->data};
    const bool saved = prefs_file_change(&HOST_FILE, &writer, edit, &line, 1, FRESH);
    if (saved)
        load(settings, store);
    else
        error_set(error, "%s",
                  writer.reports.size > 0 ? writer.reports.bytes
                                          : "the server has no folder to save in");
    buffer_free(&writer.reports);
    return saved;
}

bool host_settings_set(HostSettings *settings, Store *store, const char *name, const char *value,
                       Error *error)
{
    /* The quotes keep a value that has its own. It is read once first, so that no fault is saved.
     */
    Path quoted = path_format("\"%s\"", value);
    const Path line = quoted;
    char known[sizeof "greeting"];
    text_copy_printable(known, sizeof known, name);
    HostSettings trial = {0};
    const bool sound =
        read_line(&(Loading){&trial, store}, (ConfLine){known, quoted.text}, 0, 1, error);
    host_settings_free(&trial);
    return sound && change(settings, store, conf_set, (PrefsChange){name, line.text}, error);
}

bool host_settings_ban(HostSettings *settings, Store *store, const Ban *ban, Error *error)
{
    const BanText text = ban_text(ban);
    return has_room_for_ban(settings, error) &&
           change(settings, store, conf_add, (PrefsChange){line_name(BAN), text.text}, error);
}

bool host_settings_unban(HostSettings *settings, Store *store, int index, Error *error)
{
    const BanText text = settings->bans[index].written;
    return change(settings, store, conf_remove, (PrefsChange){line_name(BAN), text.text}, error);
}

void host_settings_free(HostSettings *settings)
{
    free(settings->bans);
    *settings = (HostSettings){0};
}
