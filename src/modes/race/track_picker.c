#include "modes/race/track_picker.h"

#include "app/app.h"
#include "app/menu.h"
#include "base/memory.h"
#include "view/hud/trial_hud.h"
#include "view/scenes/gallery.h"

/* Files and medals come in a few at a time, so that the grid opens at once and always takes keys.
 */
enum { LOADS_PER_SECOND = 60, ROOMY_ROWS = 20 };

typedef struct {
    Screen screen;
    Picking picking;
    Catalogue catalogue;
} TrackPicker;

typedef struct {
    Gallery gallery;
    int first, end; /* of the tracks that show */
} Page;

/* A roomy window has a line about the chosen track, above the keys. */
static Page page_of(const TrackPicker *self, const App *app)
{
    Rect area = bar_between(app->window);
    area.height -= app->window.height >= ROOMY_ROWS;
    const Gallery gallery = gallery_lay_out(area, app->look.aspect, self->catalogue.count);
    const int size = gallery_page_size(gallery);
    const int first = *self->picking.chosen / size * size;
    return (Page){gallery, first, lesser_int(first + size, self->catalogue.count)};
}

/* The next track on the page that lacks its picture, or else its medal; or -1. */
static int next_to_load(const TrackPicker *self, Page page)
{
    for (int i = page.first; i < page.end; i++)
        if (!self->catalogue.listings[i].read)
            return i;
    for (int i = page.first; i < page.end; i++)
        if (!self->catalogue.listings[i].scored)
            return i;
    return -1;
}

/* It stops at the first file or record, which is what takes time. */
static void step(Screen *screen, App *app)
{
    TrackPicker *const self = (TrackPicker *)screen;
    Catalogue *const catalogue = &self->catalogue;
    for (int index; (index = next_to_load(self, page_of(self, app))) >= 0;) {
        if (!catalogue->listings[index].read) {
            catalogue_read(catalogue, index);
            return;
        }
        catalogue_score(catalogue, app->store, index);
        if (catalogue->listings[index].best.vehicle != NULL)
            return;
    }
}

static void update(Screen *screen, App *app)
{
    TrackPicker *const self = (TrackPicker *)screen;
    Catalogue *const catalogue = &self->catalogue;
    const Page page = page_of(self, app);
    for (int i = 0; i < catalogue->count; i++) {
        const bool shows = i >= page.first && i < page.end;
        if (shows && !catalogue_is_own(catalogue, i))
            catalogue_read(catalogue, i);
        else if (!shows && catalogue_is_own(catalogue, i))
            catalogue_forget(catalogue, i);
    }
    screen->steps_per_second = next_to_load(self, page) >= 0 ? LOADS_PER_SECOND : 0;
}

/* A race may have set a record, a file may have been saved, and the day may have changed. */
static void uncover(Screen *screen, App *app)
{
    (void)app;
    Catalogue *const catalogue = &((TrackPicker *)screen)->catalogue;
    for (int i = 0; i < catalogue->count; i++) {
        catalogue->listings[i].scored = false;
        if (catalogue_source(catalogue, i).kind != TRACK_SOURCE_BUILTIN)
            catalogue_forget(catalogue, i);
    }
}

/* Up and down go round the ends, and to the last card where the last row is short. */
static int moved(int chosen, int count, int columns, MenuAction action)
{
    const int row = menu_move(chosen / columns, (count + columns - 1) / columns, action);
    return menu_turn(lesser_int(row * columns + chosen % columns, count - 1), count, action);
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    TrackPicker *const self = (TrackPicker *)screen;
    int *const chosen = self->picking.chosen;
    *chosen = moved(*chosen, self->catalogue.count, page_of(self, app).gallery.columns, action);
    if (action == MENU_SELECT)
        self->picking.pick(self->picking.context, app, &self->catalogue);
    else if (menu_goes_back(action))
        app_pop(app);
}

static void take_mouse(Screen *screen, App *app, const Input *input)
{
    TrackPicker *const self = (TrackPicker *)screen;
    if (input->kind != INPUT_POINTER)
        return;
    const Pointer pointer = input->pointer;
    const Page page = page_of(self, app);
    const int slot = gallery_slot_at(page.gallery, pointer.column, pointer.row);
    if (menu_is_click(pointer) && slot >= 0 && page.first + slot < page.end) {
        *self->picking.chosen = page.first + slot;
        choose(screen, app, MENU_SELECT);
    } else if (menu_is_click(pointer) && pointer.row == 0) {
        *self->picking.chosen = page.end % self->catalogue.count;
    } else {
        choose(screen, app, menu_pointer_action(pointer));
    }
}

static void draw_heading(const TrackPicker *self, Page page, Canvas *canvas)
{
    const int size = gallery_page_size(page.gallery);
    const int pages = (self->catalogue.count + size - 1) / size;
    const char *const arrow = page.end < self->catalogue.count ? (canvas->look.unicode ? "▼" : "v")
                                                               : (canvas->look.unicode ? "▲" : "^");
    Bar bar = {0};
    bar_add(&bar, 2, INK_ACCENT, label_format("%s", self->picking.title), "");
    if (pages > 1)
        bar_add(&bar, 1, INK_TEXT, label_format("%d/%d %s", page.first / size + 1, pages, arrow),
                "")
            ->right = true;
    bar_draw_top(&bar, canvas);
}

/* As much of a text as fits, to the end of a word. */
static Label shortened(Look look, const char *text, int columns)
{
    if (canvas_text_width(look, text) <= columns)
        return label_wrap(look, &text, columns);
    return label_format("%s...", label_wrap(look, &text, columns - 3).text);
}

static void draw_footing(const TrackPicker *self, const App *app, Canvas *canvas)
{
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, self->picking.does),
                          MENU_HINT(app, MENU_BACK, "back"),
                          {app->player.keys.drive.text, "move"},
                          {NULL, NULL}};
    const Listing *const listing = &self->catalogue.listings[*self->picking.chosen];
    const BestLap best = listing->best;
    Bar bar = {0};
    if (best.vehicle != NULL)
        bar_add(&bar, 9, trial_hud_medal_ink(best.medal),
                label_format("Best %s, %s", label_time(best.time, 3).text, best.vehicle->name), "");
    const CatalogueExtra *const extra = catalogue_extra(&self->catalogue, *self->picking.chosen);
    const char *const told = extra != NULL ? extra->about : NULL;
    if (listing->track != NULL && told == NULL)
        bar_add(&bar, 8, INK_TEXT, label_format("%.0f m", listing->track->length), "")->pen.style =
            0;
    bar_add_hints(&bar, hints, 10);
    bar_draw_bottom(&bar, canvas);
    const char *const about = listing->track != NULL ? listing->track->info.about
                              : listing->read        ? "Pick it to see what is wrong."
                                                     : "";
    if (canvas->height >= ROOMY_ROWS)
        canvas_text(canvas, 1, canvas->height - 2, canvas->width - 2,
                    shortened(canvas->look, told != NULL ? told : about, canvas->width - 2).text,
                    (Pen){INK_DIM, INK_PANEL, 0});
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const TrackPicker *const self = (const TrackPicker *)screen;
    const Catalogue *const catalogue = &self->catalogue;
    const Page page = page_of(self, app);
    for (int i = page.first; i < page.end; i++) {
        const Listing *const listing = &catalogue->listings[i];
        const bool daily = catalogue_source(catalogue, i).kind == TRACK_SOURCE_DAILY;
        const GalleryCard card = {daily ? "Today's" : catalogue_name(catalogue, i), listing->track,
                                  listing->read && listing->track == NULL, listing->best.medal};
        gallery_draw_card(canvas, page.gallery, i - page.first, card, i == *self->picking.chosen);
    }
    draw_heading(self, page, canvas);
    draw_footing(self, app, canvas);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    catalogue_close(&((TrackPicker *)screen)->catalogue);
}

Screen *track_picker(App *app, Picking picking)
{
    TrackPicker *const self = NEW(TrackPicker, 1);
    self->screen = (Screen){.choose = choose,
                            .see_input = take_mouse,
                            .step = step,
                            .update = update,
                            .draw = draw,
                            .uncover = uncover,
                            .release = release};
    self->picking = picking;
    self->catalogue = catalogue_open(picking.offers, app->store);
    catalogue_add_extras(&self->catalogue, picking.extras, picking.extra_count);
    *picking.chosen = clamp_int(*picking.chosen, 0, self->catalogue.count - 1);
    return &self->screen;
}
