#include "store/store.h"

#include <string.h>

Store store_locate(void)
{
    return (Store){.config = path_xdg("XDG_CONFIG_HOME", ".config"),
                   .data = path_xdg("XDG_DATA_HOME", ".local/share")};
}

const char *store_next_report(const Store *store, const char *report)
{
    const size_t at =
        report != NULL ? (size_t)(report - store->reports.bytes) + strlen(report) + 1 : 0;
    return store != NULL && at < store->reports.size ? store->reports.bytes + at : NULL;
}

void store_report(Store *store, const char *format, ...)
{
    if (store == NULL)
        return;
    Error raw;
    Error line;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(raw.text, sizeof raw.text, format, arguments);
    va_end(arguments);
    error_set(&line, "%s", raw.text);
    for (const char *old = NULL; (old = store_next_report(store, old)) != NULL;)
        if (strcmp(old, line.text) == 0)
            return;
    buffer_add(&store->reports, line.text, strlen(line.text) + 1);
}

void store_merge_reports(Store *store, Store *from)
{
    for (const char *report = NULL; (report = store_next_report(from, report)) != NULL;)
        store_report(store, "%s", report);
    buffer_free(&from->reports);
}

void store_print_reports(Store *store, FILE *out)
{
    for (const char *report = NULL; (report = store_next_report(store, report)) != NULL;)
        (void)fprintf(out, "hairpin: %s\n", report);
    if (store != NULL)
        buffer_free(&store->reports);
}
