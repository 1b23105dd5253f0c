/* The player's records, printed or in the menu. */
#include <locale.h>
#include <unistd.h>

#include "base/csv.h"
#include "cli/command.h"
#include "modes/library/library_screen.h"
#include "modes/race/personal_best.h"
#include "os/clock.h"
#include "store/records.h"

static Label track_name(const Record *record)
{
    const Track *const track = &record->track;
    if (track->builtin[0] == '\0')
        return label_format("%s", track->info.name);
    return label_format("%s%s", track->builtin, track->reversed ? " reversed" : "");
}

static void print_csv(const Record *record)
{
    printf("%s,%s,%s", csv_text(track_name(record).text).text, record->vehicle->name,
           csv_seconds(record->time).text);
    for (int i = 0; i < RECORDING_SECTORS; i++)
        printf(",%s", csv_seconds(record->sectors[i]).text);
    printf(",%s,%s,%s,%s,", trial_medal_name(personal_best_medal(record)),
           csv_text(record->driver).text, clock_date(record->date, false).text,
           bests_status_name(record->status));
    printf("%s,%.0d,%d\n", csv_text(record->path.text).text, record->strokes, record->rules);
}

static void print_row(const Record *record)
{
    const Look look = {.unicode = true};
    const char *const remark = personal_best_remark(record);
    printf("%s %-7s %9s  %-6s  %s  %s%s%s\n", label_fit(look, track_name(record).text, 16).text,
           record->vehicle->name, personal_best_score(record).text,
           trial_medal_name(personal_best_medal(record)), clock_date(record->date, false).text,
           label_fit(look, record->driver, 12).text, remark[0] != '\0' ? " " : "", remark);
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    (void)arguments;
    (void)operand;
    (void)error;
    Records records = records_list(app->store);
    const bool for_eyes = isatty(STDOUT_FILENO);
    (void)setlocale(LC_CTYPE, "");
    if (!for_eyes)
        printf("track,vehicle,time,sector1,sector2,sector3,medal,name,date,status,replay,strokes,"
               "rules\n");
    else if (records.count == 0)
        printf("No records yet. 'hairpin trial' sets them.\n");
    else
        printf("%-16s %-7s %9s  %-6s  %-10s  %s\n", "Track", "Vehicle", "Best", "Medal", "Date",
               "Name");
    for (size_t i = 0; i < records.count; i++)
        (for_eyes ? print_row : print_csv)(&records.items[i]);
    records_free(&records);
    return true;
}

static void open_library(App *app, const Arguments *arguments)
{
    app_push(app, library_screen(LIBRARY_RECORDS, arguments));
}

const Command records_command = {
    .name = "records",
    .run = run,
    .summary = "List your best laps; as CSV when piped",
    .label = "Records",
    .about = "Watch your best, or race it",
    .open = open_library,
};
