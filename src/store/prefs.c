#include "store/prefs.h"

#include <string.h>

enum { PREFS_VERSION = 1, PREFS_BYTES_MAX = 1 << 20, FAULTS_REPORTED = 8 };

static const PrefsFile PLAYERS_FILE = {ROOT_CONFIG,
                                       "settings",
                                       {.keyword = "hairpin-settings",
                                        .noun = "settings file",
                                        .mismatch = "this is not a settings file",
                                        .newest = PREFS_VERSION}};

typedef struct {
    const TextFormat *format;
    Buffer text;
    int version; /* of the file's format; 1 if it has no header line */
} Contents;

typedef struct {
    Contents contents;
    Store *store;
    PrefsHandler *handler;
    void *context;
    int faults;
} Loader;

Path prefs_file_path(const PrefsFile *file, const Store *store)
{
    return path_format("%s/%s", (file->root == ROOT_CONFIG ? &store->config : &store->data)->text,
                       file->name);
}

static bool read_header(void *context, char *text, int number, Error *error)
{
    (void)number;
    Contents *const contents = context;
    const ConfLine line = conf_split(text);
    return strcmp(line.name, contents->format->keyword) != 0 ||
           version_read_header(contents->format, line.name, line.value, &contents->version, error);
}

static bool stop_if_newer(void *context, const Error *error)
{
    (void)context;
    return !error->newer;
}

/* Only a newer format keeps the file from being used. Any other fault costs just its own line. */
static bool read_text(void *into, Source source, Error *error)
{
    Contents *const contents = into;
    contents->version = 1;
    if (!lines_read_past_faults(source, read_header, stop_if_newer, contents, error))
        return false;
    buffer_add(&contents->text, source.bytes, source.size);
    return true;
}

static bool load_line(void *context, char *text, int number, Error *error)
{
    Loader *const loader = context;
    const ConfLine line = conf_split(text);
    if (strcmp(line.name, loader->contents.format->keyword) == 0)
        return version_read_header(loader->contents.format, line.name, line.value,
                                   &loader->contents.version, error);
    return loader->handler(loader->context, line, number, loader->contents.version, error);
}

static bool report_fault(void *context, const Error *error)
{
    Loader *const loader = context;
    if (loader->faults++ < FAULTS_REPORTED)
        store_report(loader->store, "%s", error->text);
    return true;
}

void prefs_file_load(const PrefsFile *file, Store *store, PrefsHandler *handler, void *context)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, file->root, "", "settings", false))
        return;
    Loader loader = {
        .contents.format = &file->format, .store = store, .handler = handler, .context = context};
    const FileState state =
        locked_dir_read(&dir, file->name, PREFS_BYTES_MAX, read_text, &loader.contents);
    locked_dir_close(&dir);
    Buffer text = loader.contents.text;
    Error unused;
    const Path path = prefs_file_path(file, store);
    if (state == FILE_READ && text.size > 0)
        (void)lines_read_past_faults((Source){path.text, text.bytes, text.size}, load_line,
                                     report_fault, &loader, &unused);
    if (loader.faults > FAULTS_REPORTED)
        store_report(store, "%s: %d more lines are at fault", path.text,
                     loader.faults - FAULTS_REPORTED);
    buffer_free(&text);
}

bool prefs_file_change(const PrefsFile *file, Store *store, ConfEdit *edit,
                       const PrefsChange changes[], int count, const char *fresh)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, file->root, "", "settings", true))
        return false;
    Contents contents = {.format = &file->format};
    bool ok =
        locked_dir_read(&dir, file->name, PREFS_BYTES_MAX, read_text, &contents) != FILE_LEFT_ALONE;
    Buffer text = contents.text;
    if (text.size == 0)
        buffer_format(&text, "%s %d\n%s", file->format.keyword, file->format.newest, fresh);
    for (int i = 0; i < count && ok; i++) {
        Buffer changed = {0};
        Error error;
        ok = edit((Source){file->name, text.bytes, text.size}, changes[i].name, changes[i].value,
                  &changed, &error);
        if (!ok)
            store_report(store, "%s", error.text);
        buffer_free(&text);
        text = changed;
    }
    const bool saved = ok && locked_dir_write(&dir, file->name, &text);
    buffer_free(&text);
    locked_dir_close(&dir);
    return saved;
}

Path prefs_path(const Store *store)
{
    return prefs_file_path(&PLAYERS_FILE, store);
}

void prefs_load(Store *store, PrefsHandler *handler, void *context)
{
    prefs_file_load(&PLAYERS_FILE, store, handler, context);
}

bool prefs_change(Store *store, const PrefsChange changes[], int count, const char *fresh)
{
    return prefs_file_change(&PLAYERS_FILE, store, conf_set, changes, count, fresh);
}
