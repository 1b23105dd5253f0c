#include "modes/online/rooms_screen.h"

#include "app/menu.h"
#include "app/prompt_screen.h"
#include "base/memory.h"
#include "ui/panel.h"

typedef struct {
    Screen screen;
    Online *online;
    RoomName chosen; /* empty for a new room; a name stays put when the list changes */
} RoomsScreen;

/* The row after the last room is for a new one. */
static int chosen_row(const RoomsScreen *self)
{
    const RoomList *const list = &self->online->client.rooms;
    int row = 0;
    while (row < list->count && strcmp(list->rooms[row].name.text, self->chosen.text) != 0)
        row++;
    return row;
}

static void move_to(Online *online, App *app, RoomName name)
{
    if (strcmp(name.text, online->client.wanted.text) != 0)
        online_enter(online, name);
    *online_room(app) = name;
    online_close_above_lobby(online, app);
}

static bool take_name(App *app, const void *context, const char *text, Error *error)
{
    RoomName name;
    if (!message_room_name(&name, text, error))
        return false;
    move_to(((const RoomsScreen *)context)->online, app, name);
    return true;
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    RoomsScreen *const self = (RoomsScreen *)screen;
    const RoomList *const list = &self->online->client.rooms;
    const int row = menu_move(chosen_row(self), list->count + 1, action);
    self->chosen = row < list->count ? list->rooms[row].name : (RoomName){""};
    if (action == MENU_SELECT && row < list->count)
        move_to(self->online, app, self->chosen);
    else if (action == MENU_SELECT)
        app_push(app,
                 prompt_screen("New room", "Name it, and tell your friends.", "", take_name, self));
    else if (menu_goes_back(action))
        app_pop(app);
}

static Label describe(const RoomSummary *room, const Client *client)
{
    const char *state = room->racing ? "racing" : "";
    if (strcmp(room->name.text, client->wanted.text) == 0)
        state = "here";
    else if (room->players == ROOM_PLAYERS_MAX)
        state = "full";
    return label_format("%-*s %2d %-7s %-6s", ROOM_NAME_SIZE - 1, room->name.text, room->players,
                        room->players == 1 ? "player" : "players", state);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const Hint hints[] = {
        MENU_HINT(app, MENU_SELECT, "go in"), MENU_HINT(app, MENU_BACK, "back"), {NULL, NULL}};
    const RoomsScreen *const self = (const RoomsScreen *)screen;
    const Client *const client = &self->online->client;
    const int count = client->rooms.count;
    const int chosen = chosen_row(self);
    const int shown = lesser_int(canvas->height - 2, PANEL_ROWS_MAX);
    Panel panel = {.title = {"Rooms"}, .hints = hints};
    const int first = menu_window(&panel, chosen, count + 1, shown);
    for (int row = first; row <= count && row < first + shown; row++)
        panel_add(&panel, row == chosen ? ROW_CHOSEN : ROW_TEXT,
                  row < count ? describe(&client->rooms.rooms[row], client)
                              : (Label){"New room..."});
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *rooms_screen(Online *online)
{
    RoomsScreen *const self = NEW(RoomsScreen, 1);
    *self = (RoomsScreen){
        {.choose = choose, .draw = draw, .overlay = true}, online, online->client.wanted};
    return &self->screen;
}
