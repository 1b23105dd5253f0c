#include "modes/menu/title_screen.h"

#include "app/help_screen.h"
#include "app/menu.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/text.h"
#include "cli/argument_checks.h"
#include "modes/commands.h"
#include "modes/race/race_screen.h"
#include "track/builtin.h"
#include "view/scenes/title_scene.h"

enum { SHOW_SKIP_STEPS = 5 * SPORT_STEPS_PER_SECOND, SHOW_STEPS = 22 * SPORT_STEPS_PER_SECOND };
enum { FRAMES_PER_SECOND = 30, AWAKE_SECONDS = 15 };

typedef struct {
    Screen screen;
    const Arguments *arguments;
    const Command *first_entry;
    Session show; /* the race behind the menu */
    int show_track;
    int frames_left; /* until it stands still */
    MenuPlace place;
} TitleScreen;

static void start_show(TitleScreen *self, int index)
{
    const RaceChoices choices = {
        .seed = 1, .laps = PLAN_LAPS_MAX, .rivals = RIVALS_BY_MENU, .difficulty = DIFFICULTY_HARD};
    Track track = race_setup_builtin(index);
    self->show_track = index;
    session_close(&self->show);
    session_open(&self->show, &track, race_setup_spec(choices, &track, FORMAT_CIRCUIT), "");
    self->show.concluded = true; /* so that it is not recorded */
    for (int i = 0; i < SHOW_SKIP_STEPS; i++)
        session_step(&self->show, NULL);
}

static void step(Screen *screen, App *app)
{
    (void)app;
    TitleScreen *const self = (TitleScreen *)screen;
    for (int i = 0; i < SPORT_STEPS_PER_SECOND / FRAMES_PER_SECOND; i++)
        session_step(&self->show, NULL);
    if (--self->frames_left <= 0)
        screen->steps_per_second = 0;
    else if (self->show.field.race.tick > SHOW_STEPS)
        start_show(self, (self->show_track + 1) % names_count(builtin_track_name));
}

/* The race runs for a while after the player was last seen, and then stands still, so that a title
 * left open costs nothing. */
static void wake(Screen *screen, App *app)
{
    (void)app;
    ((TitleScreen *)screen)->frames_left = AWAKE_SECONDS * FRAMES_PER_SECOND;
    screen->steps_per_second = FRAMES_PER_SECOND;
}

static void select_place(TitleScreen *self, App *app)
{
    const MenuRow row = commands_menu_row(self->place.row);
    if (row.label == NULL)
        app_pop(app);
    else if (row.is_group && self->place.entry < 0)
        self->place.entry = 0;
    else
        row.entries[greater_int(self->place.entry, 0)]->open(app, self->arguments);
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    TitleScreen *const self = (TitleScreen *)screen;
    MenuPlace *const place = &self->place;
    const MenuRow row = commands_menu_row(place->row);
    if (action == MENU_HELP)
        app_push(app, help_screen(&race_help));
    else if (action == MENU_QUIT)
        app_pop(app);
    else if (action == MENU_SELECT || (action == MENU_RIGHT && row.is_group && place->entry < 0))
        select_place(self, app);
    else if (action == MENU_LEFT || menu_goes_back(action))
        place->entry = -1;
    else if (place->entry >= 0)
        place->entry = menu_move(place->entry, row.count, action);
    else
        place->row = menu_move(place->row, commands_menu_rows() + 1, action);
}

/* The row after the last of the table quits. */
static TitleMenu menu_at(MenuPlace place)
{
    TitleMenu menu = {.rows.chosen = place.row, .entries.chosen = place.entry};
    for (int i = 0; i < commands_menu_rows() && i < TITLE_ITEMS_MAX - 1; i++) {
        const MenuRow row = commands_menu_row(i);
        menu.rows.items[menu.rows.count++] = (TitleItem){row.label, row.about, row.is_group};
    }
    menu.rows.items[menu.rows.count++] = (TitleItem){"Quit", "", false};
    const MenuRow row = commands_menu_row(place.row);
    for (int i = 0; row.is_group && i < row.count; i++)
        menu.entries.items[menu.entries.count++] =
            (TitleItem){row.entries[i]->label, row.entries[i]->about, false};
    return menu;
}

/* Only a click chooses, so that a mouse that is brushed does not change what Enter does. */
static void see_input(Screen *screen, App *app, const Input *input)
{
    TitleScreen *const self = (TitleScreen *)screen;
    if (input->kind == INPUT_FOCUS_OUT)
        self->frames_left = 0;
    else if (input->kind == INPUT_KEY || input->kind == INPUT_FOCUS_IN)
        wake(screen, app);
    if (input->kind != INPUT_POINTER)
        return;
    const Pointer pointer = input->pointer;
    if (pointer.pressed || pointer.wheel != 0)
        wake(screen, app);
    const Canvas size = app_canvas_size(app);
    const TitleMenu menu = menu_at(self->place);
    const TitleHit hit = title_scene_hit(&size, &menu, pointer.column, pointer.row);
    if (menu_is_click(pointer) && (hit.row >= 0 || hit.entry >= 0)) {
        self->place = (MenuPlace){hit.row >= 0 ? hit.row : self->place.row, hit.entry};
        select_place(self, app);
    } else {
        choose(screen, app, menu_pointer_action(pointer));
    }
}

static Label with_choice(Label list, const char *choice)
{
    return label_format("%s%s%s", list.text, list.text[0] != '\0' ? ", " : "", choice);
}

/* What the command line has chosen for the races; empty if nothing. */
static Label choices_given(const RaceChoices *race)
{
    Label list = {""};
    if (race->format != FORMAT_CIRCUIT)
        list = with_choice(list, race_spec_format_name((int)race->format));
    if (race->items)
        list = with_choice(list, "items");
    if (race->reverse)
        list = with_choice(list, "reversed");
    if (race->vehicle != NULL)
        list = with_choice(list, race->vehicle->name);
    if (race->laps > 0)
        list =
            with_choice(list, label_format("%d lap%s", race->laps, text_plural(race->laps)).text);
    if (race->rivals != CHOICE_UNSET)
        list = with_choice(
            list, label_format("%d rival%s", race->rivals, text_plural(race->rivals)).text);
    if (race->has_difficulty)
        list = with_choice(list, driver_difficulty_name((int)race->difficulty));
    if (race->makes == MAKES_MIXED)
        list = with_choice(list, "mixed field");
    return list;
}

/* At the top right of the race behind the menu. */
static void draw_choices_given(const RaceChoices *race, Canvas *canvas, Rect area)
{
    const Label list = choices_given(race);
    if (list.text[0] == '\0')
        return;
    const Label text = label_format(" Races: %s ", list.text);
    const int width = lesser_int(canvas_text_width(canvas->look, text.text), area.width);
    canvas_text(canvas, area.x + area.width - width, area.y, width, text.text,
                (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
}

static void draw_status(const TitleMenu *menu, const App *app, Canvas *canvas)
{
    const bool in_group = menu->entries.chosen >= 0;
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "select"),
                          in_group ? MENU_HINT(app, MENU_BACK, "back")
                                   : MENU_HINT(app, MENU_QUIT, "quit"),
                          MENU_HINT(app, MENU_HELP, "help"),
                          {app->player.keys.drive.text, "choose"},
                          {NULL, NULL}};
    const TitleList *const list = in_group ? &menu->entries : &menu->rows;
    const TitleItem *const item = &list->items[list->chosen];
    Bar bar = {0};
    /* Large letters are a picture, so the choice is given as text too. */
    if (title_scene_race_area(canvas, menu).x > 0)
        bar_add(&bar, 9, INK_ACCENT, label_format("%s", item->label), "");
    bar_add(&bar, 8, INK_TEXT, label_format("%s", item->about), "")->pen.style = 0;
    bar_add_hints(&bar, hints, 10);
    bar_draw_bottom(&bar, canvas);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const TitleScreen *const self = (const TitleScreen *)screen;
    RaceView race_view = session_view(&self->show);
    race_view.viewing = app->settings.viewing;
    race_view.viewing.viewpoint = VIEWPOINT_TRACKSIDE;
    const bool covered = app_top(app) != screen;
    const TitleMenu menu = menu_at(self->place);
    title_scene_draw_logo(canvas, covered);
    const Rect race =
        covered ? bar_between(canvas_whole(canvas)) : title_scene_race_area(canvas, &menu);
    race_scene_draw_world(&self->show.scene, canvas, race, &race_view);
    if (covered)
        return;
    draw_choices_given(&self->arguments->race, canvas, race);
    title_scene_draw_menu(canvas, &menu);
    draw_status(&menu, app, canvas);
}

static void open_menu(Screen *screen, App *app)
{
    TitleScreen *const self = (TitleScreen *)screen;
    if (self->first_entry == NULL)
        return;
    self->place = commands_menu_place(self->first_entry->label);
    select_place(self, app);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    session_close(&((TitleScreen *)screen)->show);
}

Screen *title_screen(const Arguments *arguments, const Command *entry)
{
    TitleScreen *const self = NEW(TitleScreen, 1);
    self->screen = (Screen){.choose = choose,
                            .see_input = see_input,
                            .step = step,
                            .draw = draw,
                            .open = open_menu,
                            .release = release,
                            .uncover = wake,
                            .is_menu = true};
    self->arguments = arguments;
    self->first_entry = entry;
    self->place.entry = -1;
    start_show(self, 0);
    return &self->screen;
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    if (arguments->headless)
        return race_command.run(app, arguments, operand, error);
    if (!argument_checks_race(arguments, NULL, FORMAT_CIRCUIT, error) ||
        !argument_checks_outputs(arguments, NULL, error))
        return false;
    /* These options ask for a kind of race, so one starts, with the menu behind it. */
    const RaceChoices *const race = &arguments->race;
    const bool asks = race->format != FORMAT_CIRCUIT || race->items || race->reverse;
    app_push(app, title_screen(arguments, asks ? &quick_race_command : NULL));
    return true;
}

const Command title_command = {.name = "hairpin",
                               .groups = GROUPS_RACING | GROUP_MENU,
                               .vehicles = vehicle_drives,
                               .run = run};
