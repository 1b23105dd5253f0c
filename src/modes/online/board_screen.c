#include "modes/online/board_screen.h"

#include "app/menu.h"
#include "base/memory.h"
#include "cli/race_setup.h"
#include "modes/race/race_screen.h"
#include "os/clock.h"
#include "track/builtin.h"
#include "ui/panel.h"

enum { WIDE_COLUMNS = 56, FRAME_ROWS = 2 };
enum { TRACK, VEHICLE, CHOICES };

typedef struct {
    Screen screen;
    Online *online;
    int track_index;
    Track track;
    const Vehicle *wanted; /* shown wherever the track allows it */
    int cursor;            /* TRACK or VEHICLE; beyond that, the laps scroll */
} BoardScreen;

static const Vehicle *vehicle_of(const BoardScreen *self)
{
    const TrackInfo *const info = &self->track.info;
    return plan_allows(info, self->wanted) ? self->wanted : info->vehicles[0];
}

static void ask(Screen *screen, App *app)
{
    (void)app;
    const BoardScreen *const self = (const BoardScreen *)screen;
    board_news_ask(&self->online->client.channel,
                   (CourseId){self->track_index, vehicle_index(vehicle_of(self))});
}

/* NULL until the server has answered. */
static const Boards *boards_of(const BoardScreen *self)
{
    const Client *const client = &self->online->client;
    const bool current = client->board_news.has_board &&
                         client->board_news.board_of.track == self->track_index &&
                         vehicle_at(client->board_news.board_of.vehicle) == vehicle_of(self);
    return current ? &client->board_news.boards : NULL;
}

static bool has_laps(const BoardScreen *self)
{
    return boards_of(self) != NULL && board_leading(boards_of(self))->count > 0;
}

static void turn_page(BoardScreen *self, MenuAction action)
{
    if (self->cursor != TRACK) {
        self->wanted = plan_next_vehicle(&self->track.info, vehicle_of(self), menu_way(action));
        self->cursor = VEHICLE;
        return;
    }
    self->track_index = menu_turn(self->track_index, names_count(builtin_track_name), action);
    track_free(&self->track);
    self->track = race_setup_builtin(self->track_index);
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
    self->cursor = greater_int(TRACK, self->cursor + (action == MENU_DOWN) - (action == MENU_UP));
    if (action == MENU_LEFT || action == MENU_RIGHT) {
        turn_page(self, action);
        ask(screen, app);
    } else if (menu_goes_back(action)) {
        app_pop(app);
    } else if ((action == MENU_SELECT || action == MENU_GHOST) && has_laps(self)) {
        race_record(self, app, board_leading(boards_of(self)));
    }
}

static void add_laps(Panel *list, Look look, bool wide, const Board *board)
{
    for (int i = 0; i < board->count; i++) {
        const BoardLap *const lap = &board->laps[i];
        const Label date =
            wide ? label_format("  %s", clock_date((int64_t)lap->date, false).text) : (Label){""};
        panel_add(list, ROW_TEXT,
                  label_format("%4s %s %9s%s", label_place(i + 1).text,
                               label_fit(look, lap->name, 18).text, label_time(lap->time, 3).text,
                               date.text))
            ->ink = lap->person != 0 ? INK_GOOD : INK_TEXT;
    }
}

/* The rows under the choices. */
static Panel list_laps(const BoardScreen *self, const App *app)
{
    const Boards *const boards = boards_of(self);
    const bool wide = app->window.width >= WIDE_COLUMNS;
    Panel list = {0};
    if (boards == NULL)
        return list;
    add_laps(&list, app->look, wide, &boards->today);
    if (boards->today.count == 0)
        panel_add(&list, ROW_DIM, (Label){"None yet. Race here to set one."});
    if (boards->older.count > 0)
        panel_add(&list, ROW_DIM, (Label){"Under older rules:"});
    add_laps(&list, app->look, wide, &boards->older);
    return list;
}

static int rows_shown(const App *app)
{
    return lesser_int(app->window.height - FRAME_ROWS, PANEL_ROWS_MAX) - CHOICES;
}

static void update(Screen *screen, App *app)
{
    BoardScreen *const self = (BoardScreen *)screen;
    const int hidden = greater_int(0, list_laps(self, app).count - rows_shown(app));
    self->cursor = lesser_int(self->cursor, VEHICLE + hidden);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const BoardScreen *const self = (const BoardScreen *)screen;
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "race the ghost"),
                          MENU_HINT(app, MENU_BACK, "back"),
                          {app->player.keys.drive.text, "change"},
                          {NULL, NULL}};
    const char *const choices[CHOICES] = {self->track.info.name, vehicle_of(self)->name};
    const Panel list = list_laps(self, app);
    const int first = greater_int(0, self->cursor - VEHICLE);
    const int rows = lesser_int(greater_int(list.count, BOARD_LAPS_MAX), rows_shown(app));
    Panel panel = {.title = {"Best laps"},
                   .hints = has_laps(self) ? hints : hints + 1,
                   .more_above = first > 0,
                   .more_below = first + rows < list.count};
    for (int i = 0; i < CHOICES; i++) {
        const bool chosen = i == lesser_int(self->cursor, VEHICLE);
        panel_add(&panel, chosen ? ROW_CHOSEN : ROW_TEXT,
                  label_choice(canvas->look, choices[i], canvas->width >= WIDE_COLUMNS ? 41 : 29,
                               chosen));
    }
    for (int i = first; i < first + rows; i++)
        panel.rows[panel.count++] = i < list.count ? list.rows[i] : (PanelRow){0};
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
    const CourseId course = online_course(online);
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
    self->wanted = vehicle_at(course.vehicle);
    return &self->screen;
}
