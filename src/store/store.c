#include "store/store.h"

#include <string.h>

Store store_locate(void)
{
    return (Store){.config = path_xdg("XDG_CONFIG_HOME", ".config"),
                   .data = path_xdg("XDG_DATA_HOME", ".local/share")};
}

Path store_data_path(const Store *store, const char *name)
{
    if (store == NULL || store->data.text[0] == '\0')
        return (Path){""};
    return path_format("%s/%s", store->data.text, name);
}

bool store_refuse_homeless(const Store *store, Error *error)
{
    return FAIL(error, store_is_guest(store) ? "this host has no room for more guests"
                                             : "there is no home folder");
}

FolderList store_list(Store *store, const char *folder, const char *pattern)
{
    FolderList list;
    Error error;
    if (!folder_list(&list, folder, pattern, &error))
        store_report(store, "%s; the files in it cannot be listed", error.text);
    return list;
}

const char *store_next_report(const Store *store, size_t *place)
{
    if (store == NULL || *place >= store->reports.size)
        return NULL;
    const char *const report = store->reports.bytes + *place;
    *place += strlen(report) + 1;
    return report;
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
    size_t place = 0;
    for (const char *old; (old = store_next_report(store, &place)) != NULL;)
        if (strcmp(old, line.text) == 0)
            return;
    buffer_add(&store->reports, line.text, strlen(line.text) + 1);
}

void store_merge_reports(Store *store, Store *from)
{
    size_t place = 0;
    for (const char *report; (report = store_next_report(from, &place)) != NULL;)
        store_report(store, "%s", report);
    buffer_free(&from->reports);
}

void store_print_reports(Store *store, FILE *out)
{
    size_t place = 0;
    for (const char *report; (report = store_next_report(store, &place)) != NULL;)
        (void)fprintf(out, "hairpin: %s\n", report);
    if (store != NULL)
        buffer_free(&store->reports);
}
