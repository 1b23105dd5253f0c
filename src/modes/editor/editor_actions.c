#include "modes/editor/editor_actions.h"

#include "modes/editor/edit_sheets.h"
#include "modes/editor/opening.h"
#include "modes/editor/saving.h"
#include "modes/editor/sheet_screen.h"
#include "modes/editor/test_drive.h"
#include "store/own_tracks.h"

enum { KEYS_MAX = 3, PAN_SHARE = 4 /* a pan is a quarter of the picture */ };

static void go_to_fault(Workbench *bench, int index)
{
    const Edition *const edition = document_shown(&bench->document);
    bench->fault = index % edition->faults.all.count;
    workbench_pick(bench,
                   things_on_line(&edition->plan, edition->faults.all.items[bench->fault].line));
}

static void next_fault(Workbench *bench, App *app)
{
    const Fault *const fault = workbench_fault(bench);
    if (fault == NULL) {
        app_say(app, "There are no faults");
        return;
    }
    const bool there =
        things_same(bench->picked, things_on_line(workbench_plan(bench), fault->line));
    go_to_fault(bench, (int)(fault - document_shown(&bench->document)->faults.all.items) + there);
}

static bool can_race(Workbench *bench, App *app)
{
    if (bench->document.settled->raceable)
        return true;
    if (workbench_fault(bench) != NULL)
        go_to_fault(bench, 0);
    app_say(app, workbench_is_blank(bench) ? "Draw a loop first"
                                           : "It cannot be driven until its faults are mended");
    return false;
}

static void start_driving(Workbench *bench, App *app, bool rivals)
{
    if (workbench_is_blank(bench) && bench->drawing.count >= 3)
        workbench_close_loop(bench, app);
    if (!can_race(bench, app))
        return;
    test_drive_start(bench, app, rivals);
    if (app_top(app)->takes_pad)
        app_say(app,
                label_format("%s goes back to the editor", editor_actions_key(DO_DRIVE).text).text);
}

static void drive(Workbench *bench, App *app)
{
    start_driving(bench, app, false);
}

static void race(Workbench *bench, App *app)
{
    start_driving(bench, app, true);
}

static void show_lap(Workbench *bench, App *app)
{
    bench->shows_lap = !bench->shows_lap && can_race(bench, app);
    test_drive_update_lap(bench);
}

static void next_vehicle(Workbench *bench, App *app)
{
    bench->vehicle = plan_next_vehicle(&workbench_plan(bench)->info, workbench_vehicle(bench), 1);
    bench->lap_serial = 0;
    test_drive_update_lap(bench);
    app_say(app, label_format("You and the autopilot drive the %s", bench->vehicle->name).text);
}

static void toggle_pull(Workbench *bench, App *app)
{
    bench->pull = !bench->pull;
    app_say(app,
            bench->pull ? "A point now pulls its neighbours along" : "A point now moves alone");
}

static void redraw(Workbench *bench, App *app)
{
    Plan plan = document_plan(&bench->document);
    edits_clear(&plan);
    if (workbench_edit(bench, app, &plan))
        workbench_start_over(bench);
}

static void close_editor(Workbench *bench, App *app)
{
    (void)bench;
    app_pop(app);
}

static void leave(Workbench *bench, App *app)
{
    saving_before(bench, app, close_editor);
}

static void take_or_drop(Workbench *bench, App *app)
{
    if (bench->hand != HAND_FREE)
        workbench_drop(bench);
    else if (workbench_is_blank(bench))
        workbench_add_corner(bench, app);
    else if (bench->picked.kind == THING_TRACK)
        (void)workbench_add(bench, app, ADD_POINT, HAND_CARRIES);
    else {
        workbench_pick(bench, bench->picked);
        workbench_take(bench, HAND_CARRIES);
    }
}

static void enter(Workbench *bench, App *app)
{
    if (bench->hand != HAND_FREE)
        workbench_drop(bench);
    else if (workbench_is_blank(bench) && bench->drawing.count == 0)
        workbench_add_corner(bench, app);
    else if (workbench_is_blank(bench))
        workbench_close_loop(bench, app);
    else
        edit_sheets_values(bench, app);
}

/* A line that followed the mouse has too many places to be taken back one at a time. */
static void undo_drawing(Freehand *drawing)
{
    if (drawing->traced)
        freehand_clear(drawing);
    else
        drawing->count--;
}

static void delete_picked(Workbench *bench, App *app)
{
    const Fault *const fault = workbench_fault(bench);
    Error error;
    if (bench->drawing.count > 0)
        undo_drawing(&bench->drawing);
    else if (bench->picked.kind != THING_TRACK)
        edit_sheets_delete(bench, app);
    else if (!workbench_is_stray(bench, fault))
        app_say(app, "Pick something to delete first");
    else if (!document_comment_out(&bench->document, fault->line, &error))
        workbench_say(app, &error);
}

/* Points may have come or gone, so what was picked stays so only if none have. */
static void travel(Workbench *bench, App *app, bool (*way)(Document *document), const char *none)
{
    const int things = things_count(workbench_plan(bench));
    const bool was_blank = workbench_is_blank(bench);
    const double world = workbench_plan(bench)->info.world.width;
    if (!way(&bench->document))
        app_say(app, none);
    if (things != things_count(workbench_plan(bench)))
        bench->picked = (Thing){0};
    if (was_blank != workbench_is_blank(bench) ||
        (world > 0) != (workbench_plan(bench)->info.world.width > 0))
        workbench_start_over(bench);
}

static void undo(Workbench *bench, App *app)
{
    if (bench->drawing.count > 0)
        undo_drawing(&bench->drawing);
    else
        travel(bench, app, document_undo, "There is nothing to undo");
}

static void redo(Workbench *bench, App *app)
{
    travel(bench, app, document_redo, "There is nothing to redo");
}

static void pick_next(Workbench *bench, App *app)
{
    (void)app;
    workbench_pick(bench, things_after(workbench_plan(bench), bench->picked, 1));
}

static void pick_previous(Workbench *bench, App *app)
{
    (void)app;
    workbench_pick(bench, things_after(workbench_plan(bench), bench->picked, -1));
}

static void zoom(Workbench *bench, int way)
{
    lens_reveal(&bench->lens, bench->cursor);
    lens_zoom(&bench->lens, bench->cursor, way);
    bench->fitted = false;
}

static void zoom_in(Workbench *bench, App *app)
{
    (void)app;
    zoom(bench, 1);
}

static void zoom_out(Workbench *bench, App *app)
{
    (void)app;
    zoom(bench, -1);
}

static void fit(Workbench *bench, App *app)
{
    (void)app;
    workbench_fit(bench);
}

static void open_menu(Workbench *bench, App *app);
static void open_help(Workbench *bench, App *app);

static void go_back(Workbench *bench, App *app)
{
    if (bench->hand != HAND_FREE)
        workbench_put_back(bench);
    else if (bench->drawing.count > 0)
        freehand_clear(&bench->drawing);
    else
        open_menu(bench, app);
}

/* Unless an action has KEEPS_HAND, what is in hand is dropped before it. */
enum { REPEATS = 1, KEEPS_HAND = 2, IN_MENU = 4 };

/* clang-format off */
static const struct {
    Chord keys[KEYS_MAX];
    unsigned traits;
    const char *label;
    WorkbenchAction *run;
} ACTIONS[DO_COUNT] = {
    [DO_DRIVE] =       {{EDITOR_ACTIONS_DRIVE_KEY}, IN_MENU, "Test drive, and come back", drive},
    [DO_RACE] =        {{'r'}, IN_MENU, "Race it against rivals", race},
    [DO_LAP] =         {{'p'}, IN_MENU, "The autopilot's line and time", show_lap},
    [DO_VEHICLE] =     {{'v'}, IN_MENU, "Drive the next vehicle", next_vehicle},
    [DO_TRACK] =       {{'w'}, IN_MENU, "The whole track: theme, world", edit_sheets_track},
    [DO_ADD] =         {{'a'}, IN_MENU, "Add a ramp, a patch and more", edit_sheets_add},
    [DO_PULL] =        {{'m'}, IN_MENU, "Move neighbours too, or not", toggle_pull},
    [DO_REDRAW] =      {{'d'}, IN_MENU, "Draw the loop again", redraw},
    [DO_SAVE] =        {{'s', CHORD_CTRL | 's'}, IN_MENU, "Save", saving_save},
    [DO_SAVE_AS] =     {{'e'}, IN_MENU, "Save under another name", saving_save_as},
    [DO_NEW] =         {{'n'}, IN_MENU, "New: blank, template, import", opening_new},
    [DO_GENERATE] =    {{'g'}, IN_MENU, "Generate a track", opening_generate},
    [DO_OPEN] =        {{'o'}, IN_MENU, "Open a track", opening_pick},
    [DO_DELETE_FILE] = {{0}, IN_MENU, "Delete this track", saving_delete},
    [DO_HELP] =        {{'?'}, IN_MENU, "Help", open_help},
    [DO_LEAVE] =       {{'q'}, IN_MENU, "Leave the editor", leave},
    [DO_TAKE] =        {{' '}, KEEPS_HAND, "Move, drop, or add a point", take_or_drop},
    [DO_VALUES] =      {{KEYCODE_ENTER}, KEEPS_HAND, "Width, radius, height, surface", enter},
    [DO_DELETE] =      {{'x', KEYCODE_DELETE, KEYCODE_BACKSPACE}, 0, "Delete it", delete_picked},
    [DO_UNDO] =        {{'u'}, REPEATS, "Undo", undo},
    [DO_REDO] =        {{'y', CHORD_CTRL | 'y', CHORD_CTRL | 'r'}, REPEATS, "Redo", redo},
    [DO_NEXT] =        {{KEYCODE_TAB, '.'}, REPEATS, "Pick the next point", pick_next},
    [DO_PREVIOUS] =    {{'b', ','}, REPEATS, "Pick the one before", pick_previous},
    [DO_FAULT] =       {{'f'}, REPEATS, "Go to the next fault", next_fault},
    [DO_ZOOM_IN] =     {{'+', '='}, REPEATS | KEEPS_HAND, "Zoom in, for finer moves", zoom_in},
    [DO_ZOOM_OUT] =    {{'-'}, REPEATS | KEEPS_HAND, "Zoom out", zoom_out},
    [DO_FIT] =         {{'z', '0'}, KEEPS_HAND, "Show the whole track", fit},
    [DO_BACK] =        {{KEYCODE_ESCAPE}, KEEPS_HAND, "Put it back, or the menu", go_back},
};
/* clang-format on */

KeyName editor_actions_key(EditorAction action)
{
    return ACTIONS[action].keys[0] != 0 ? keyname_of(ACTIONS[action].keys[0]) : (KeyName){""};
}

void editor_actions_run(Workbench *bench, App *app, EditorAction action)
{
    if ((ACTIONS[action].traits & KEEPS_HAND) == 0)
        workbench_drop(bench);
    ACTIONS[action].run(bench, app);
}

/* Its key works in the menu too, unless that is one of the menu's own. */
static void add_action(Sheet *sheet, EditorAction action)
{
    sheet_screen_add(sheet, (int)action, ACTIONS[action].label, editor_actions_key(action).text)
        ->key = action != DO_VALUES && action != DO_BACK ? ACTIONS[action].keys[0] : 0;
}

static void choose_action(Workbench *bench, App *app, int id)
{
    if (id < DO_COUNT)
        editor_actions_run(bench, app, (EditorAction)id);
}

static void fill_menu(const Workbench *bench, const App *app, Sheet *sheet)
{
    const bool own =
        bench->file.existed && own_tracks_holds(app->store, editor_file_path(&bench->file));
    sheet->title = (Label){"Editor"};
    for (EditorAction action = 0; action < DO_COUNT; action++)
        if ((ACTIONS[action].traits & IN_MENU) != 0 && (action != DO_DELETE_FILE || own))
            add_action(sheet, action);
}

static void open_menu(Workbench *bench, App *app)
{
    static const SheetKind kind = {.fill = fill_menu, .choose = choose_action};
    sheet_screen_open(bench, app, &kind);
}

static void fill_help(const Workbench *bench, const App *app, Sheet *sheet)
{
    static const Hint mouse[] = {{"Drag it", "Move a point"},
                                 {"Drag road", "Add a point"},
                                 {"Drag land", "Pan"},
                                 {"Wheel", "Zoom"},
                                 {"Right click", "Change it, or add"}};
    (void)bench;
    sheet->title = (Label){"Editor's help"};
    sheet_screen_add(sheet, DO_COUNT, "Move the cursor", "Arrows hjkl");
    sheet_screen_add(sheet, DO_COUNT, "Pan", "HJKL");
    for (EditorAction action = 0; action < DO_COUNT; action++)
        if ((ACTIONS[action].traits & IN_MENU) == 0)
            add_action(sheet, action);
    for (int i = 0; i < COUNT_OF(mouse) && app->settings.terminal.mouse; i++)
        sheet_screen_add(sheet, DO_COUNT, mouse[i].does, mouse[i].key);
}

static void open_help(Workbench *bench, App *app)
{
    static const SheetKind kind = {.fill = fill_help, .choose = choose_action};
    sheet_screen_open(bench, app, &kind);
}

/* Moves the cursor by a cell, or with `pans` the picture and the cursor together. */
static void move(Workbench *bench, int columns, int rows, bool pans)
{
    Lens *const lens = &bench->lens;
    const Vec before = lens->centre;
    const Vec cell = lens_cell(lens);
    if (workbench_button_is_down(bench))
        workbench_drop(bench);
    if (pans) {
        lens_pan(lens, columns * (lens->area.width / PAN_SHARE),
                 rows * (lens->area.height / PAN_SHARE));
        bench->cursor = vec_add(bench->cursor, vec_sub(lens->centre, before));
    } else {
        bench->cursor = vec_add(bench->cursor, (Vec){columns * cell.x, rows * cell.y});
        lens_reveal(lens, bench->cursor);
    }
    bench->fitted = bench->fitted && vec_distance(lens->centre, before) == 0;
    if (bench->hand == HAND_FREE)
        bench->picked = workbench_thing_at(bench, bench->cursor, true);
}

void editor_actions_take_key(Workbench *bench, App *app, Key key)
{
    const Chord chord = workbench_chord(key);
    if (chord == 0)
        return;
    const int columns =
        (chord == KEYCODE_RIGHT || chord == 'l') - (chord == KEYCODE_LEFT || chord == 'h');
    const int rows =
        (chord == KEYCODE_DOWN || chord == 'j') - (chord == KEYCODE_UP || chord == 'k');
    if (columns != 0 || rows != 0)
        move(bench, columns, rows, key.text != key.code);
    for (EditorAction action = 0; action < DO_COUNT; action++)
        for (int i = 0; i < KEYS_MAX; i++)
            if (ACTIONS[action].keys[i] == chord &&
                (key.stroke != STROKE_REPEAT || (ACTIONS[action].traits & REPEATS) != 0))
                editor_actions_run(bench, app, action);
}
