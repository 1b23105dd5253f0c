#include "modes/boards/arrival_screen.h"

#include "app/menu.h"
#include "base/memory.h"
#include "base/text.h"
#include "modes/boards/board_picture.h"
#include "modes/boards/leaderboard_screen.h"
#include "modes/race/lap_post.h"
#include "os/clock.h"
#include "track/builtin.h"
#include "ui/lettering.h"
#include "workshop/generate/generate.h"

/* The way to the menu comes after the losses. */
enum { CHOICE_LOBBY, CHOICE_TODAY, CHOICE_FIRST_LOSS };
enum { TODAY_KEY = 't', NAME_COLUMNS = 16, ROOMY_ROWS = 22, ROOMY_COLUMNS = 50 };

typedef struct {
    Screen screen;
    const Arguments *arguments;
    Client *client;
    Track track; /* today's */
    bool has_arrival;
    Arrival arrival;
    int chosen;
} ArrivalScreen;

static int losses_shown(const Arrival *arrival)
{
    return lesser_int(arrival->loss_count, ARRIVAL_LOSSES);
}

static int menu_choice(const ArrivalScreen *self)
{
    return CHOICE_FIRST_LOSS + losses_shown(&self->arrival);
}

static void go(ArrivalScreen *self, App *app, int choice)
{
    self->chosen = choice;
    if (choice == CHOICE_LOBBY) {
        app_pop(app);
        return;
    }
    if (choice == menu_choice(self)) {
        while (app_top(app) != app->screens[0])
            app_pop(app);
        return;
    }
    BoardAsk ask = {.board = board_id_daily(clock_wall())};
    if (choice >= CHOICE_FIRST_LOSS) {
        const Loss *const loss = &self->arrival.losses[choice - CHOICE_FIRST_LOSS];
        ask = (BoardAsk){LIST_LAPS, loss->standing.board,
                         loss->standing.time < loss->time ? 0 : loss->place};
    }
    leaderboard_screen_race(app, self->arguments, ask);
}

static void choose(ArrivalScreen *self, App *app, MenuAction action)
{
    if (action == MENU_SELECT)
        go(self, app, self->chosen);
    else if (action == MENU_GHOST)
        app_push(app,
                 leaderboard_screen(self->arguments, self->client, board_id_daily(clock_wall())));
    else if (action == MENU_QUIT)
        go(self, app, menu_choice(self));
    else if (menu_goes_back(action))
        app_pop(app);
    else
        self->chosen = menu_move(self->chosen, menu_choice(self) + 1, action);
}

static void capture(Screen *screen, App *app, Key key)
{
    ArrivalScreen *const self = (ArrivalScreen *)screen;
    const Action action = bindings_action_or_default(&app->player.pad.settings.keymap, key);
    const int code = key.ctrl || key.alt ? 0 : (int)key.code;
    if (!bindings_fires(key, action))
        return;
    if (code == TODAY_KEY)
        go(self, app, CHOICE_TODAY);
    else if (code >= '1' && code < '1' + losses_shown(&self->arrival))
        go(self, app, CHOICE_FIRST_LOSS + code - '1');
    else if (action != ACTION_NONE)
        choose(self, app, bindings_at(action)->menu);
}

/* A time that the player has just set shows on coming back from the trial. */
static void refresh(Arrival *arrival, const Standing *now, const char *name)
{
    if (board_id_same(now->board, arrival->today.board))
        arrival->today = *now;
    if (board_id_same(now->board, arrival->today.board) && now->place == 1) {
        arrival->leader = (BoardRow){.own = true, .score = now->time};
        text_copy_printable(arrival->leader.name, sizeof arrival->leader.name, name);
    }
    for (int i = 0; i < losses_shown(arrival); i++)
        if (board_id_same(now->board, arrival->losses[i].standing.board) && now->place > 0)
            arrival->losses[i].standing = *now;
}

static void update(Screen *screen, App *app)
{
    ArrivalScreen *const self = (ArrivalScreen *)screen;
    BoardNews *const news = &self->client->board_news;
    const PostReport report = lap_post_report(app);
    if (news->has_arrival)
        self->arrival = news->arrival;
    self->has_arrival = self->has_arrival || news->has_arrival;
    news->has_arrival = false;
    self->chosen = lesser_int(self->chosen, menu_choice(self));
    if (report.has_standing)
        refresh(&self->arrival, &report.standing, app->settings.name);
}

typedef struct {
    Panel panel;
    Look look;
    int columns;
    bool roomy;
    int chosen;
} Sheet;

static Label short_name(const Sheet *sheet, const char *name)
{
    return label_fit(sheet->look, name,
                     lesser_int(canvas_text_width(sheet->look, name), NAME_COLUMNS));
}

static void add_gap(Sheet *sheet)
{
    if (sheet->roomy)
        panel_add(&sheet->panel, ROW_TEXT, (Label){""});
}

static PanelRow *add_choice(Sheet *sheet, int choice, Label text)
{
    return panel_add(&sheet->panel, choice == sheet->chosen ? ROW_CHOSEN : ROW_TEXT, text);
}

static Label people_on(const Sheet *sheet, const Arrival *arrival)
{
    enum { FOR_THE_REST = sizeof " and 999 more" };
    if (arrival->people == 0)
        return (Label){"Nobody else is on just now."};
    Label line = label_format("On now: %s", short_name(sheet, arrival->names[0]).text);
    int named = 1;
    for (; named < lesser_int(arrival->people, ARRIVAL_NAMES); named++) {
        const Label longer =
            label_format("%s, %s", line.text, short_name(sheet, arrival->names[named]).text);
        const int spare = named + 1 < arrival->people ? FOR_THE_REST : 0;
        if (canvas_text_width(sheet->look, longer.text) + spare > sheet->columns ||
            strlen(longer.text) + FOR_THE_REST >= sizeof line.text)
            break;
        line = longer;
    }
    return named < arrival->people
               ? label_format("%s and %d more", line.text, arrival->people - named)
               : line;
}

static void add_today(Sheet *sheet, const Arrival *arrival)
{
    Panel *const panel = &sheet->panel;
    const Standing *const today = &arrival->today;
    const BoardRow *const leader = &arrival->leader;
    add_choice(sheet, CHOICE_TODAY, label_format("%c  Race today's track", TODAY_KEY));
    if (leader->score == 0)
        panel_add(panel, ROW_DIM, (Label){"   Nobody has set a time yet"});
    else
        panel_add(panel, ROW_TEXT,
                  label_format("   %s %s with %s",
                               leader->own ? "You" : short_name(sheet, leader->name).text,
                               leader->own ? "lead" : "leads", label_time(leader->score, 3).text))
            ->ink = leader->own ? INK_GOOD : INK_ACCENT;
    if (today->place > 1)
        panel_add(panel, ROW_TEXT,
                  label_format("   You are %s of %d, %s behind", label_place(today->place).text,
                               today->total, label_seconds(today->time - leader->score, 3).text))
            ->ink = INK_GOOD;
    else if (today->total > 1 && sheet->roomy)
        panel_add(panel, ROW_DIM, label_format("   %d people have driven it", today->total));
    if (arrival->yesterday.score > 0 && sheet->roomy)
        panel_add(panel, ROW_DIM,
                  label_format("   %s won yesterday",
                               arrival->yesterday.own
                                   ? "You"
                                   : short_name(sheet, arrival->yesterday.name).text));
}

static void add_loss(Sheet *sheet, int index, const Loss *loss)
{
    const BoardId board = loss->standing.board;
    const bool wide = sheet->columns >= ROOMY_COLUMNS;
    const bool won_back = loss->standing.time < loss->time;
    const Label track = label_format(
        "%s%s, %s", board.day != 0 ? "Today" : label_capital(builtin_name(board.track)).text,
        board.reversed ? " rev." : "", vehicle_name(board.vehicle));
    const int room = sheet->columns - 3 - (wide ? 19 + 8 : 16);
    const Label gap =
        label_format(" by %s", label_seconds(loss->standing.time - loss->time, 3).text);
    const Label name = label_fit(sheet->look, loss->name,
                                 lesser_int(canvas_text_width(sheet->look, loss->name),
                                            greater_int(1, room - (int)strlen(gap.text))));
    const Label by = won_back ? (Label){"won back!"} : label_format("%s%s", name.text, gap.text);
    PanelRow *const row =
        add_choice(sheet, CHOICE_FIRST_LOSS + index,
                   label_format("%d  %s %s%8s", index + 1,
                                label_fit(sheet->look, track.text, wide ? 18 : 15).text,
                                label_fit(sheet->look, by.text, room).text,
                                wide ? label_place(loss->standing.place).text : ""));
    row->ink = won_back ? INK_GOOD : row->ink;
}

static void add_losses(Sheet *sheet, const Arrival *arrival)
{
    const int more = arrival->loss_count - ARRIVAL_LOSSES;
    if (arrival->loss_count == 0) {
        panel_add_wrapped(&sheet->panel, sheet->look, ROW_DIM,
                          arrival->been_before
                              ? "Nobody has beaten your times since your last visit."
                              : "Your time trials go on this host's leaderboards, and you race the "
                                "ghosts of the people just above you.",
                          sheet->columns);
        return;
    }
    panel_add(&sheet->panel, ROW_TEXT,
              label_format("Beaten since your last visit%s",
                           more > 0 ? label_format(" (+%d)", more).text : ""))
        ->ink = INK_BAD;
    for (int i = 0; i < losses_shown(arrival); i++)
        add_loss(sheet, i, &arrival->losses[i]);
}

static void fill_sheet(Sheet *sheet, const ArrivalScreen *self, const App *app)
{
    panel_add_wrapped(&sheet->panel, sheet->look, ROW_TEXT, self->client->greeting, sheet->columns);
    if (self->client->greeting[0] != '\0')
        add_gap(sheet);
    add_choice(sheet, CHOICE_LOBBY, (Label){"   Go to the lobby"});
    if (!self->has_arrival)
        return;
    sheet->columns -= 3;
    panel_add(&sheet->panel, self->arrival.people > 0 ? ROW_TEXT : ROW_DIM,
              label_format("   %s", people_on(sheet, &self->arrival).text))
        ->ink = INK_GOOD;
    sheet->columns += 3;
    add_gap(sheet);
    add_today(sheet, &self->arrival);
    add_gap(sheet);
    add_losses(sheet, &self->arrival);
    add_gap(sheet);
    add_choice(sheet, menu_choice(self),
               label_format("%-2s Menu: career, cups, track editor",
                            key_labels_in_menu(&app->player.keys, MENU_QUIT)));
}

/* Returns the rows that it has taken, which are fewer if the sheet needs them. */
static int draw_welcome(const ArrivalScreen *self, const App *app, Canvas *canvas,
                        const Sheet *sheet)
{
    const Lettering large = {"HAIRPIN", FONT_DISPLAY, 1, INK_ACCENT, {208, RED}, INK_PANEL, true};
    const int height = lettering_height(&large, canvas->look);
    const Label name =
        settings_has_name(&app->settings) ? label_format(", %s", app->settings.name) : (Label){""};
    canvas_text(
        canvas, 1, 0, canvas->width - 2,
        label_format("Welcome%s%s", self->arrival.been_before ? " back" : "", name.text).text,
        (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
    if (!sheet->roomy || sheet->panel.count + height + 3 > canvas->height ||
        lettering_width(&large, canvas->look) > sheet->columns)
        return 1 + sheet->roomy;
    lettering_draw(&large, canvas, 0, 1);
    return 2 + height;
}

static void draw_today(const ArrivalScreen *self, Canvas *canvas)
{
    const Standing *const today = &self->arrival.today;
    const Rect under = board_picture_draw_track(canvas, &self->track);
    if (under.width == 0)
        return;
    canvas_text_centred(canvas, (Rect){under.x, under.y - 1, under.width, 1},
                        label_format("Today's track, %.0f m", self->track.length).text,
                        (Pen){INK_DIM, INK_PANEL, 0});
    if (today->place > 0)
        (void)board_picture_draw_place(canvas, under, today->place, today->total);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const ArrivalScreen *const self = (const ArrivalScreen *)screen;
    const int columns = board_picture_text_columns(canvas->width);
    Sheet sheet = {.look = canvas->look,
                   .columns = columns - 2,
                   .roomy = canvas->height >= ROOMY_ROWS,
                   .chosen = self->chosen};
    fill_sheet(&sheet, self, app);
    canvas_fill(canvas, canvas_whole(canvas), (Pen){INK_TEXT, INK_PANEL, 0});
    const int top = draw_welcome(self, app, canvas, &sheet);
    panel_draw_rows(&sheet.panel, canvas, (Rect){0, top, columns, canvas->height - 1 - top});
    draw_today(self, canvas);
    const int losses = losses_shown(&self->arrival);
    const Label numbers = label_format(losses > 1 ? "1-%d" : "%d", losses);
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT,
                                    self->chosen == CHOICE_LOBBY        ? "lobby"
                                    : self->chosen == menu_choice(self) ? "menu"
                                                                        : "race"),
                          {"t", "today's track"},
                          MENU_HINT(app, MENU_GHOST, "leaderboards"),
                          {losses > 0 ? numbers.text : NULL, "win it back"},
                          {NULL, NULL}};
    Bar bar = {0};
    bar_add_hints(&bar, hints, 0);
    bar_draw_bottom(&bar, canvas);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    track_free(&((ArrivalScreen *)screen)->track);
}

void arrival_screen_open(App *app, const Arguments *arguments, Client *client)
{
    ArrivalScreen *const self = NEW(ArrivalScreen, 1);
    self->screen = (Screen){.capture = capture,
                            .update = update,
                            .draw = draw,
                            .release = release,
                            .menu_name = "welcome screen",
                            .is_menu = true};
    self->arguments = arguments;
    self->client = client;
    self->track = generate_daily(daily_day_at(clock_wall()));
    board_news_ask_arrival(&client->channel);
    lap_post_enable(app, arguments->socket);
    app_push(app, &self->screen);
}
