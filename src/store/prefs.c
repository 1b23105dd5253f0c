#include "store/prefs.h"

#include <string.h>

#include "store/locked_dir.h"

static const char FILE_NAME[] = "settings", HEADER[] = "hairpin-settings";
enum { FAULTS_REPORTED = 8 };

typedef struct {
    Store *store;
    PrefsHandler *handler;
    void *context;
    int faults;
} Loader;

Path prefs_path(const Store *store)
{
    return path_format("%s/%s", store->config.text, FILE_NAME);
}

static bool check_header(void *context, char *text, int number, Error *error)
{
    (void)context;
    (void)number;
    const ConfLine line = conf_split(text);
    return strcmp(line.name, HEADER) != 0 ||
           conf_version(line.value, "settings file", PREFS_VERSION, error);
}

static bool stop_if_newer(void *context, const Error *error)
{
    (void)context;
    return !error->newer;
}

/* Only a newer format keeps the file from being used. Any other fault costs just its own line. */
static bool read_text(void *into, Source source, Error *error)
{
    if (!lines_read_past_faults(source, check_header, stop_if_newer, NULL, error))
        return false;
    buffer_add(into, source.bytes, source.size);
    return true;
}

static bool load_line(void *context, char *text, int number, Error *error)
{
    const Loader *const loader = context;
    const ConfLine line = conf_split(text);
    if (strcmp(line.name, HEADER) == 0)
        return conf_version(line.value, "settings file", PREFS_VERSION, error);
    return loader->handler(loader->context, line, number, error);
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
    Buffer text = {0};
    const FileState slot = locked_dir_read(&dir, FILE_NAME, PREFS_BYTES_MAX, read_text, &text);
    locked_dir_close(&dir);
    Loader loader = {store, handler, context, 0};
    Error unused;
    const Path path = prefs_path(store);
    if (slot == FILE_READ && text.size > 0)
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
    Buffer text = {0};
    const FileState slot = locked_dir_read(&dir, FILE_NAME, PREFS_BYTES_MAX, read_text, &text);
    if (text.size == 0)
        buffer_format(&text, "%s %d\n%s", HEADER, PREFS_VERSION, fresh);
    for (int i = 0; i < count && slot != FILE_LEFT_ALONE; i++) {
        Buffer changed = {0};
        conf_set((Source){FILE_NAME, text.bytes, text.size}, changes[i].name, changes[i].value,
                 &changed);
        buffer_free(&text);
        text = changed;
    }
    const bool saved = slot != FILE_LEFT_ALONE && locked_dir_write(&dir, FILE_NAME, &text);
    buffer_free(&text);
    locked_dir_close(&dir);
    return saved;
}
