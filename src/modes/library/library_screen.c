#include "modes/library/library_screen.h"

#include <stdlib.h>

#include "app/app.h"
#include "app/confirm_screen.h"
#include "app/menu.h"
#include "base/memory.h"
#include "modes/golf/golf_screen.h"
#include "modes/golf/golf_viewer.h"
#include "modes/race/personal_best.h"
#include "modes/race/race_screen.h"
#include "modes/viewer/race_viewer.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/records.h"
#include "store/replays.h"
#include "ui/panel.h"
#include "view/hud/trial_hud.h"

enum { ROWS_MAX = PANEL_ROWS_MAX - 1, NAME_COLUMNS_MAX = 52, UNKNOWN = -1 };
enum { WIDE_COLUMNS = 74, MARK_COLUMNS = 22 };

typedef struct {
    Screen screen;
    const Arguments *arguments;
    bool of_records;
    Records records;
    int *medals; /* a Medal for each record, worked out when it first shows */
    FolderList files;
    int count, chosen;
    Path doomed; /* the file that the player is being asked about */
} LibraryScreen;

static void clear(Screen *screen, App *app)
{
    (void)app;
    LibraryScreen *const self = (LibraryScreen *)screen;
    records_free(&self->records);
    folder_list_free(&self->files);
    free(self->medals);
    self->medals = NULL;
}

static void load(Screen *screen, App *app)
{
    LibraryScreen *const self = (LibraryScreen *)screen;
    clear(screen, app);
    if (self->of_records) {
        self->records = records_list(app->store);
    } else {
        self->files = replays_list(app->store);
    }
    self->count = (int)(self->records.count + self->files.count);
    self->chosen = clamp_int(self->chosen, 0, greater_int(0, self->count - 1));
    self->medals = NEW(int, self->records.count);
    for (size_t i = 0; i < self->records.count; i++)
        self->medals[i] = UNKNOWN;
}

/* The newest comes first. */
static const char *file_name(const LibraryScreen *self, int index)
{
    return self->files.names[self->count - 1 - index];
}

/* "2026-03-14-093000-meadow-car-race.replay" is "2026-03-14 09:30  meadow car race". */
static Label stem_of(const char *name)
{
    static const char dated[] = "9999-99-99-999999-";
    enum { DATE = 10, HOURS_AT = 11, MINUTES_AT = 13 };
    Label stem = label_format("%.*s", (int)(strrchr(name, '.') - name), name);
    for (size_t i = 0; dated[i] != '\0'; i++)
        if (dated[i] == '9' ? stem.text[i] < '0' || stem.text[i] > '9' : stem.text[i] != dated[i])
            return stem;
    char *const what = stem.text + strlen(dated);
    for (char *at = what; (at = strchr(at, '-')) != NULL;)
        *at = ' ';
    return label_format("%.*s %.2s:%.2s  %s", DATE, stem.text, stem.text + HOURS_AT,
                        stem.text + MINUTES_AT, what);
}

static bool race_ghost(App *app, const Arguments *arguments, Source source, Error *error)
{
    Replay replay;
    Ghost rival;
    if (!replayfile_read(&replay, source, error))
        return false;
    const bool has_lap = ghost_take(&rival, &replay.recording, &replay.track);
    RaceChoices choices = arguments->race;
    choices.vehicle = recording_vehicle(&replay.recording);
    if (has_lap)
        app_push(app, race_screen_trial(app, &replay.track, choices, arguments->run, &rival));
    replayfile_free(&replay);
    return has_lap || FAIL(error, "That replay has no whole lap to race against");
}

static bool play_ghost(App *app, const Arguments *arguments, Source source, Error *error)
{
    GolfReplay replay;
    if (!roundfile_read(&replay, source, TRUST_CHECKSUM, error))
        return false;
    app_push(app,
             golf_screen(app, (GolfSetup){.run = arguments->run}, &replay.course, &replay.log));
    roundfile_free(&replay);
    return true;
}

static Path chosen_path(const LibraryScreen *self, const App *app)
{
    return self->of_records ? self->records.items[self->chosen].path
                            : replays_path(app->store, file_name(self, self->chosen));
}

static void open_chosen(const LibraryScreen *self, App *app, MenuAction action)
{
    const Path path = chosen_path(self, app);
    FileData data;
    Error error;
    bool ok = file_read(path.text, ENVELOPE_BYTES_MAX, &data, &error);
    const Source source = file_source(path.text, data);
    if (ok && action == MENU_GHOST)
        ok = (envelope_game(source) == GAME_GOLF ? play_ghost : race_ghost)(app, self->arguments,
                                                                            source, &error);
    else if (ok)
        app_push_or_say(app, library_screen_viewer(source, self->of_records, &error), &error);
    if (!ok)
        app_say(app, error.text);
    free(data.bytes);
}

static void delete_chosen(App *app)
{
    const LibraryScreen *const self = (const LibraryScreen *)app_top(app);
    Error error;
    if (self->of_records ? !bests_delete(app->store, self->doomed.text, &error)
                         : !file_delete(self->doomed.text, &error))
        app_say(app, error.text);
    load(app_top(app), app);
}

/* The list is read again before the answer comes, and so the file is remembered by its path. */
static void ask_to_delete(LibraryScreen *self, App *app)
{
    Question question = {{"Delete this replay?"}, {""}, "delete", "keep", delete_chosen};
    if (self->of_records) {
        const Record *const record = &self->records.items[self->chosen];
        question.title = (Label){"Delete this record?"};
        question.text = label_format("%s, %s, %s", record->track.info.name, record->vehicle->name,
                                     personal_best_score(record).text);
    } else {
        question.text = stem_of(file_name(self, self->chosen));
    }
    self->doomed = chosen_path(self, app);
    app_push(app, confirm_screen(question));
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    enum { PAGE = 10 };
    LibraryScreen *const self = (LibraryScreen *)screen;
    if (menu_goes_back(action)) {
        app_pop(app);
    } else if (self->count > 0) {
        const int paged = self->chosen + PAGE * menu_way(action);
        self->chosen = menu_move(clamp_int(paged, 0, self->count - 1), self->count, action);
        if (action == MENU_SELECT || action == MENU_WATCH || action == MENU_GHOST)
            open_chosen(self, app, action);
        else if (action == MENU_DELETE)
            ask_to_delete(self, app);
    }
}

static bool has_heading(const LibraryScreen *self, const App *app)
{
    return self->of_records && app->window.width >= WIDE_COLUMNS;
}

static int rows_shown(const LibraryScreen *self, const App *app)
{
    return lesser_int(app->window.height - 2, ROWS_MAX) - has_heading(self, app);
}

/* A medal takes the autopilot some laps to work out, so only the rows in view get theirs. */
static void update(Screen *screen, App *app)
{
    LibraryScreen *const self = (LibraryScreen *)screen;
    const int rows = rows_shown(self, app);
    const int first = menu_first_shown(self->chosen, self->count, rows);
    for (int i = first; i < lesser_int(first + rows, (int)self->records.count); i++)
        if (self->medals[i] == UNKNOWN)
            self->medals[i] = (int)personal_best_medal(&self->records.items[i]);
}

/* Where there is little room, a medal keeps only the first word of a remark. */
static Label mark_of(const Record *record, Medal medal, bool wide)
{
    const char *const remark = personal_best_remark(record);
    if (medal == MEDAL_NONE || remark[0] == '\0')
        return label_format("%s%s", trial_medal_name(medal), remark);
    return label_format("%s, %.*s", trial_medal_name(medal),
                        (int)(wide ? strlen(remark) : strcspn(remark, " ")), remark);
}

static void add_record(const LibraryScreen *self, Panel *panel, const Canvas *canvas, int index)
{
    const Record *const record = &self->records.items[index];
    const Medal medal = (Medal)self->medals[index];
    const bool wide = canvas->width >= WIDE_COLUMNS;
    PanelRow *const row = panel_add(
        panel, index == self->chosen ? ROW_CHOSEN : ROW_TEXT,
        label_format("%s %-7s %9s %s%-*s%s",
                     label_fit(canvas->look, record->track.info.name, wide ? 16 : 9).text,
                     record->vehicle->name, personal_best_score(record).text, wide ? "  " : "",
                     wide ? MARK_COLUMNS : 0, mark_of(record, medal, wide).text,
                     wide ? clock_date(record->date, false).text : ""));
    if (medal != MEDAL_NONE)
        row->ink = trial_hud_medal_ink(medal);
}

static void add_file(const LibraryScreen *self, Panel *panel, const Canvas *canvas, int index)
{
    const Label stem = stem_of(file_name(self, index));
    panel_add(panel, index == self->chosen ? ROW_CHOSEN : ROW_TEXT,
              label_fit(canvas->look, stem.text,
                        lesser_int(canvas->width - PANEL_FRAME, NAME_COLUMNS_MAX)));
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const LibraryScreen *const self = (const LibraryScreen *)screen;
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "watch"),
                          MENU_HINT(app, MENU_BACK, "back"),
                          MENU_HINT(app, MENU_GHOST, "race it"),
                          MENU_HINT(app, MENU_DELETE, "delete"),
                          {NULL, NULL}};
    if (app_top(app) != screen)
        return;
    const Hint back[] = {hints[1], {NULL, NULL}};
    const char *const title = self->of_records ? "Records" : "Replays";
    Panel panel = {.title = label_format("%s  %d/%d", title, self->chosen + 1, self->count),
                   .hints = hints};
    const bool headed = has_heading(self, app);
    const int rows = rows_shown(self, app);
    const int first = menu_window(&panel, self->chosen, self->count, rows);
    if (headed)
        panel_add(&panel, ROW_DIM,
                  label_format("%-16s %-7s %9s   %-*s%s", "Track", "Vehicle", "Best", MARK_COLUMNS,
                               "Medal", "Date"));
    for (int i = first; i < lesser_int(first + rows, self->count); i++) {
        if (self->of_records)
            add_record(self, &panel, canvas, i);
        else
            add_file(self, &panel, canvas, i);
    }
    if (self->count == 0) {
        panel = (Panel){.title = label_format("%s", title), .hints = back};
        panel_add(&panel, ROW_TEXT,
                  self->of_records ? (Label){"None yet. Drive a time trial."}
                                   : (Label){"None yet. Save one from the results."});
    }
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *library_screen_viewer(Source source, bool from_best, Error *error)
{
    return envelope_game(source) == GAME_GOLF ? golf_viewer(source, error)
                                              : race_viewer(source, from_best, error);
}

Screen *library_screen(LibraryKind kind, const Arguments *arguments)
{
    LibraryScreen *const self = NEW(LibraryScreen, 1);
    self->screen = (Screen){.choose = choose,
                            .update = update,
                            .draw = draw,
                            .uncover = load,
                            .release = clear,
                            .is_menu = true};
    self->arguments = arguments;
    self->of_records = kind == LIBRARY_RECORDS;
    return &self->screen;
}
