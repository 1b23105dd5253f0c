#include "modes/editor/sheet_screen.h"

#include "app/menu.h"
#include "base/memory.h"

enum { VALUE_COLUMNS = 8, TEXT_COLUMNS = 40, COLUMNS_MIN = 24, GAP = 2 };

typedef struct {
    Screen screen;
    Workbench *bench;
    const SheetKind *kind;
    int chosen;
    bool on_left; /* if it is docked */
} SheetScreen;

typedef struct {
    Sheet sheet;
    Panel panel;
    int first; /* the panel's row that has the sheet's first */
    Rect box, rows;
} Layout;

SheetRow *sheet_screen_add(Sheet *sheet, int id, const char *label, const char *value)
{
    sheet->count = lesser_int(sheet->count + 1, SHEET_ROWS_MAX);
    SheetRow *const row = &sheet->rows[sheet->count - 1];
    *row = (SheetRow){id, label_format("%s", label), .value = label_format("%s", value)};
    return row;
}

static Label value_of(const SheetRow *row, Look look, bool chosen)
{
    return row->turns ? label_choice(look, row->value.text, VALUE_COLUMNS, chosen) : row->value;
}

static int columns_for(const Sheet *sheet, const App *app)
{
    int columns = sheet->text.text[0] != '\0' ? TEXT_COLUMNS : COLUMNS_MIN;
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++)
        columns = greater_int(
            columns, canvas_text_width(app->look, row->label.text) + GAP +
                         canvas_text_width(app->look, value_of(row, app->look, true).text));
    return lesser_int(columns, app->window.width - PANEL_FRAME);
}

static void lay_out(Layout *layout, const SheetScreen *self, const App *app)
{
    const Look look = app->look;
    Panel *const panel = &layout->panel;
    self->kind->fill(self->bench, app, &layout->sheet);
    const int columns = columns_for(&layout->sheet, app);
    panel_add_wrapped(panel, look, ROW_TEXT, layout->sheet.text.text, columns);
    if (panel->count > 0 && panel->count + layout->sheet.count + 3 <= app->window.height)
        panel_add(panel, ROW_TEXT, (Label){""});
    layout->first = panel->count;
    for (int i = 0; i < layout->sheet.count; i++) {
        const SheetRow *const row = &layout->sheet.rows[i];
        const Label value = value_of(row, look, i == self->chosen);
        const int room = greater_int(0, columns - canvas_text_width(look, value.text));
        panel_add(panel, i == self->chosen ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%s%s", label_fit(look, row->label.text, room).text, value.text));
    }
    const Rect area = self->kind->docked ? self->bench->lens.area : app->window;
    Rect box = {.width = columns + PANEL_FRAME,
                .height = lesser_int(panel->count + 2, area.height)};
    box.x = !self->kind->docked ? (area.width - box.width) / 2
            : self->on_left     ? 0
                                : area.width - box.width;
    box.y = area.y + (self->kind->docked ? 0 : (area.height - box.height) / 2);
    layout->box = box;
    layout->rows = (Rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2};
}

/* It may free the screen. */
static void use_row(SheetScreen *self, App *app, SheetRow row, int way)
{
    Workbench *const bench = self->bench;
    const SheetKind *const kind = self->kind;
    if (row.turns) {
        kind->turn(bench, app, row.id, way);
    } else {
        app_pop(app);
        kind->choose(bench, app, row.id);
    }
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    SheetScreen *const self = (SheetScreen *)screen;
    Sheet sheet = {0};
    self->kind->fill(self->bench, app, &sheet);
    self->chosen = menu_move(lesser_int(self->chosen, sheet.count - 1), sheet.count, action);
    const SheetRow row = sheet.rows[self->chosen];
    if (menu_goes_back(action) || action == MENU_HELP || (action == MENU_SELECT && row.turns))
        app_pop(app);
    else if (row.turns ? menu_way(action) != 0 : action == MENU_SELECT)
        use_row(self, app, row, menu_way(action));
}

static void capture(Screen *screen, App *app, Key key)
{
    SheetScreen *const self = (SheetScreen *)screen;
    const Action action = bindings_action_or_default(&app->settings.pad.keymap, key);
    Sheet sheet = {0};
    self->kind->fill(self->bench, app, &sheet);
    for (int i = 0; i < sheet.count && key.stroke != STROKE_REPEAT; i++) {
        if (sheet.rows[i].key != 0 && sheet.rows[i].key == workbench_chord(key)) {
            use_row(self, app, sheet.rows[i], 0);
            return;
        }
    }
    if (action != ACTION_NONE && bindings_fires(key, action))
        choose(screen, app, bindings_at(action)->menu);
}

/* A click on the left of a value turns it down, and on the right turns it up. */
static void take_mouse(Screen *screen, App *app, const Input *input)
{
    SheetScreen *const self = (SheetScreen *)screen;
    const Pointer pointer = input->pointer;
    if (input->kind != INPUT_POINTER)
        return;
    if (!menu_is_click(pointer)) {
        choose(screen, app, menu_pointer_action(pointer));
        return;
    }
    Layout layout = {0};
    lay_out(&layout, self, app);
    const Canvas size = app_canvas_size(app);
    const int row = panel_row_at(&layout.panel, &size, layout.rows, pointer.row) - layout.first;
    const int from_right = layout.rows.x + layout.rows.width - pointer.column;
    if (!canvas_rect_holds(layout.box, pointer.column, pointer.row) ||
        pointer.row == layout.box.y + layout.box.height - 1) {
        app_pop(app);
    } else if (row >= 0) {
        self->chosen = row;
        if (!layout.sheet.rows[row].turns || from_right <= VALUE_COLUMNS + 3 * GAP)
            use_row(self, app, layout.sheet.rows[row],
                    from_right > VALUE_COLUMNS / 2 + 2 * GAP ? -1 : 1);
    }
}

static void draw_frame(const Layout *layout, const App *app, Canvas *canvas, bool turns)
{
    const Rect box = layout->box;
    const Hint hints[] = {turns ? (Hint){canvas->look.unicode ? "←→" : "<>", "change"}
                                : MENU_HINT(app, MENU_SELECT, "choose"),
                          MENU_HINT(app, MENU_BACK, turns ? "done" : "back"),
                          {NULL, NULL}};
    panel_draw_frame(canvas, box);
    canvas_text_centred(canvas, (Rect){box.x + 1, box.y, box.width - 2, 1},
                        label_format(" %s ", layout->sheet.title.text).text,
                        (Pen){INK_TEXT, INK_PANEL, STYLE_BOLD});
    Bar keys = {0};
    bar_add_hints(&keys, hints, 0);
    const int room = lesser_int(bar_width(&keys, canvas->look), box.width - 2);
    bar_draw(&keys, canvas,
             (Rect){box.x + (box.width - room) / 2, box.y + box.height - 1, room, 1});
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const SheetScreen *const self = (const SheetScreen *)screen;
    Layout layout = {0};
    lay_out(&layout, self, app);
    const Rect rows = layout.rows;
    const Pen more = {INK_ACCENT, INK_PANEL, 0};
    draw_frame(&layout, app, canvas, layout.sheet.rows[self->chosen].turns);
    panel_draw_rows(&layout.panel, canvas, rows);
    if (panel_row_at(&layout.panel, canvas, rows, rows.y) > 0)
        canvas_put(canvas, rows.x + rows.width, rows.y, look_glyph(canvas->look, 0x25b2, '^'),
                   more);
    if (panel_row_at(&layout.panel, canvas, rows, rows.y + rows.height - 1) <
        layout.panel.count - 1)
        canvas_put(canvas, rows.x + rows.width, rows.y + rows.height - 1,
                   look_glyph(canvas->look, 0x25bc, 'v'), more);
}

void sheet_screen_open(Workbench *bench, App *app, const SheetKind *kind)
{
    SheetScreen *const self = NEW(SheetScreen, 1);
    *self = (SheetScreen){
        {.capture = capture, .see_input = take_mouse, .draw = draw, .overlay = true},
        bench,
        kind,
        .on_left = bench->picked.kind != THING_TRACK && bench->cursor.x > bench->lens.centre.x};
    app_push(app, &self->screen);
}
