#include "store/prefs.h"

#include <string.h>

#include "base/version.h"
#include "store/locked_dir.h"

static const char FILE_NAME[] = "settings";
static const TextFormat FORMAT = {.keyword = "hairpin-settings",
                                  .noun = "settings file",
                                  .mismatch = "this is not a settings file",
                                  .newest = PREFS_VERSION};
enum { FAULTS_REPORTED = 8 };

typedef struct {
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

Path prefs_path(const Store *store)
{
    return path_format("%s/%s", store->config.text, FILE_NAME);
}

static bool read_header(void *context, char *text, int number, Error *error)
{
    (void)number;
    Contents *const contents = context;
    const ConfLine line = conf_split(text);
    return strcmp(line.name, FORMAT.keyword) != 0 ||
           version_read_header(&FORMAT, line.name, line.value, &contents->version, error);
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
    if (strcmp(line.name, FORMAT.keyword) == 0)
        return version_read_header(&FORMAT, line.name, line.value, &loader->contents.version,
                                   error);
    return loader->handler(loader->context, line, number, loader->contents.version, error);
}

static bool report_fault(void *context, const Error *error)
{
    Loader *const loader = context;
    if (loader->faults++ < FAULTS_REPORTED)
        store_report(loader->store, "%s", error->text);
    return true;
}

void prefs_load(Store *store, PrefsHandler *handler, void *context)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, ROOT_CONFIG, "", "settings", false))
        return;
    Loader loader = {.store = store, .handler = handler, .context = context};
    const FileState state =
        locked_dir_read(&dir, FILE_NAME, PREFS_BYTES_MAX, read_text, &loader.contents);
    locked_dir_close(&dir);
    Buffer text = loader.contents.text;
    Error unused;
    const Path path = prefs_path(store);
    if (state == FILE_READ && text.size > 0)
        (void)lines_read_past_faults((Source){path.text, text.bytes, text.size}, load_line,
                                     report_fault, &loader, &unused);
    if (loader.faults > FAULTS_REPORTED)
        store_report(store, "%s: %d more lines are at fault", path.text,
                     loader.faults - FAULTS_REPORTED);
    buffer_free(&text);
}

bool prefs_change(Store *store, const PrefsChange changes[], int count, const char *fresh)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, ROOT_CONFIG, "", "settings", true))
        return false;
    Contents contents = {0};
    bool ok =
        locked_dir_read(&dir, FILE_NAME, PREFS_BYTES_MAX, read_text, &contents) != FILE_LEFT_ALONE;
    Buffer text = contents.text;
    if (text.size == 0)
        buffer_format(&text, "%s %d\n%s", FORMAT.keyword, PREFS_VERSION, fresh);
    for (int i = 0; i < count && ok; i++) {
        Buffer changed = {0};
        Error error;
        ok = conf_set((Source){FILE_NAME, text.bytes, text.size}, changes[i].name, changes[i].value,
                      &changed, &error);
        if (!ok)
            store_report(store, "%s", error.text);
        buffer_free(&text);
        text = changed;
    }
    const bool saved = ok && locked_dir_write(&dir, FILE_NAME, &text);
    buffer_free(&text);
    locked_dir_close(&dir);
    return saved;
}
