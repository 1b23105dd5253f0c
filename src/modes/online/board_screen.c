#include "modes/online/board_screen.h"

#include "app/menu.h"
#include "base/memory.h"
#include "cli/race_setup.h"
#include "modes/race/race_screen.h"
#include "os/clock.h"
#include "track/builtin.h"
#include "ui/panel.h"

enum { WIDE_COLUMNS = 56 };

typedef struct {
    Screen screen;
    Online *online;
    int track_index, vehicle_slot;
    Track track;
    int first; /* the top row, where they do not all fit */
} BoardScreen;

static const Vehicle *vehicle_of(const BoardScreen *self)
{
    return self->track.info.vehicles[self->vehicle_slot];
}

static void ask(Screen *screen, App *app)
{
    (void)app;
    const BoardScreen *const self = (const BoardScreen *)screen;
    client_ask_board(&self->online->client,
                     (CourseId){self->track_index, vehicle_index(vehicle_of(self))});
}

/* NULL until the server has answered. */
static const Board *board_of(const BoardScreen *self)
{
    const Client *const client = &self->online->client;
    const bool current = client->has_board && client->board_of.track == self->track_index &&
                         vehicle_at(client->board_of.vehicle) == vehicle_of(self);
    return current ? &client->board : NULL;
}

/* Goes through a track's vehicles, and then on to the next track. */
static void turn_page(BoardScreen *self, MenuAction action)
{
    self->vehicle_slot += menu_way(action);
    self->first = 0;
    if (self->vehicle_slot >= 0 && self->vehicle_slot < self->track.info.vehicle_count)
        return;
    self->track_index = menu_turn(self->track_index, names_count(builtin_track_name), action);
    track_free(&self->track);
    self->track = race_setup_builtin(self->track_index);
    self->vehicle_slot = action == MENU_RIGHT ? 0 : self->track.info.vehicle_count - 1;
}

static void race_record(const BoardScreen *self, App *app, const Board *board)
{
    Board copy = {0};
    board_merge(&copy, board);
    const Arguments *const arguments = self->online->arguments;
    RaceChoices choices = arguments->race;
    choices.vehicle = vehicle_of(self);
    Track track = race_setup_builtin(self->track_index);
    client_ready(&self->online->client, false);
    copy.ghost.shape = vehicle_of(self)->shape;
    app_push(app, race_screen_trial(app, &track, choices, arguments->run, &copy.ghost));
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    BoardScreen *const self = (BoardScreen *)screen;
    const Board *const board = board_of(self);
    self->first += (action == MENU_DOWN) - (action == MENU_UP);
    if (action == MENU_LEFT || action == MENU_RIGHT) {
        turn_page(self, action);
        ask(screen, app);
    } else if (menu_goes_back(action)) {
        app_pop(app);
    } else if ((action == MENU_SELECT || action == MENU_GHOST) && board != NULL &&
               board->count > 0) {
        race_record(self, app, board);
    }
}

static void update(Screen *screen, App *app)
{
    enum { OTHER_ROWS = 3 }; /* the frame's two, and the track's name */
    BoardScreen *const self = (BoardScreen *)screen;
    const int count = board_of(self) != NULL ? board_of(self)->count : 0;
    self->first =
        clamp_int(self->first, 0, greater_int(0, count - (app->window.height - OTHER_ROWS)));
}

static void add_laps(const BoardScreen *self, Panel *panel, const Canvas *canvas,
                     const Board *board)
{
    const bool wide = canvas->width >= WIDE_COLUMNS;
    for (int i = self->first; i < board->count; i++) {
        const BoardLap *const lap = &board->laps[i];
        const Label date =
            wide ? label_format("  %s", clock_date((int64_t)lap->date, false).text) : (Label){""};
        panel_add(panel, ROW_TEXT,
                  label_format("%4s %s %9s%s", label_place(i + 1).text,
                               label_fit(canvas->look, lap->name, 18).text,
                               label_time(lap->time, 3).text, date.text))
            ->ink = lap->person != 0 ? INK_GOOD : INK_TEXT;
    }
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const BoardScreen *const self = (const BoardScreen *)screen;
    const Board *const board = board_of(self);
    const bool has_laps = board != NULL && board->count > 0;
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "race the ghost"),
                          MENU_HINT(app, MENU_BACK, "back"),
                          {app->player.keys.drive.text, "track"},
                          {NULL, NULL}};
    Panel panel = {.title = {"Best laps"}, .hints = has_laps ? hints : hints + 1};
    panel_add(
        &panel, ROW_CHOSEN,
        label_choice(canvas->look,
                     label_format("%s, %s", self->track.info.name, vehicle_of(self)->name).text,
                     canvas->width >= WIDE_COLUMNS ? 41 : 29, true));
    if (has_laps)
        add_laps(self, &panel, canvas, board);
    else
        panel_add(&panel, ROW_DIM,
                  board != NULL ? (Label){"None yet. Race here to set one."} : (Label){""});
    while (panel.count <= BOARD_LAPS_MAX)
        panel_add(&panel, ROW_TEXT, (Label){""});
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

static void release(Screen *screen, App *app)
{
    (void)app;
    track_free(&((BoardScreen *)screen)->track);
}

Screen *board_screen(Online *online)
{
    BoardScreen *const self = NEW(BoardScreen, 1);
    const Client *const client = &online->client;
    const CourseId course =
        client->has_race ? client->lineup.rules.course : client->room.next.course;
    self->screen = (Screen){.choose = choose,
                            .update = update,
                            .draw = draw,
                            .uncover = ask,
                            .release = release,
                            .overlay = true,
                            .is_menu = true};
    self->online = online;
    self->track_index = course.track;
    self->track = race_setup_builtin(course.track);
    while (self->vehicle_slot + 1 < self->track.info.vehicle_count &&
           vehicle_of(self) != vehicle_at(course.vehicle))
        self->vehicle_slot++;
    return &self->screen;
}
