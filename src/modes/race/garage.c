#include "modes/race/garage.h"

#include "app/menu.h"
#include "base/hash.h"
#include "view/scenes/showroom.h"
#include "workshop/medals.h"

enum { SHOWROOM_COLUMNS_MIN = 36 };

void garage_show(Garage *garage, const Track *track, const Vehicle *vehicle)
{
    garage->track = track != NULL && !track->info.air ? track : NULL;
    garage->shown = vehicle;
    if (garage->track == NULL)
        return;
    const TrackInfo *const info = &track->info;
    uint64_t hash = track->fingerprint;
    for (int i = 0; i < info->vehicle_count; i++)
        hash = hash_text(hash, info->vehicles[i]->name);
    for (int i = 0; i < info->vehicle_count && hash != garage->timed; i++)
        garage->laps[i] = medals_par(track, info->vehicles[i], race_spec_rules(track));
    garage->timed = hash;
}

static Showroom showroom_of(const Garage *garage)
{
    return (Showroom){.info = &garage->track->info, .shown = garage->shown, .laps = garage->laps};
}

static bool hides_menu(const Garage *garage, const Canvas *canvas, Rect rows)
{
    return garage_is_open(garage) && canvas->width - rows.width - 2 < SHOWROOM_COLUMNS_MIN;
}

static Rect showroom_area(const Garage *garage, const Canvas *canvas, Rect rows)
{
    if (hides_menu(garage, canvas, rows))
        return (Rect){1, rows.y + 1, canvas->width - 2, rows.height - 1};
    return (Rect){rows.width + 1, rows.y, canvas->width - rows.width - 2, rows.height - 1};
}

/* With a height of one, a panel shows only its chosen row. */
static Rect menu_area(const Garage *garage, const Canvas *canvas, Rect rows)
{
    rows.height = hides_menu(garage, canvas, rows) ? 1 : rows.height;
    return rows;
}

void garage_draw(const Garage *garage, int livery, Canvas *canvas, const Panel *menu, Rect rows)
{
    Showroom showroom = showroom_of(garage);
    showroom.livery = livery;
    showroom_draw(&showroom, canvas, showroom_area(garage, canvas, rows));
    panel_draw_rows(menu, canvas, menu_area(garage, canvas, rows));
}

GarageClick garage_click(const Garage *garage, const Canvas *canvas, const Panel *menu, Rect rows,
                         Pointer pointer)
{
    GarageClick click = {.row = -1, .turn = MENU_NONE};
    if (pointer.wheel != 0)
        click.turn = pointer.wheel > 0 ? MENU_LEFT : MENU_RIGHT;
    if (!menu_is_click(pointer))
        return click;
    if (pointer.column < rows.width)
        click.row = panel_row_at(menu, canvas, menu_area(garage, canvas, rows), pointer.row);
    if (click.row == menu->focus)
        click.turn = pointer.column < rows.width / 2 ? MENU_LEFT : MENU_RIGHT;
    if (garage_is_open(garage)) {
        const Showroom showroom = showroom_of(garage);
        click.vehicle = showroom_vehicle_at(&showroom, showroom_area(garage, canvas, rows),
                                            pointer.column, pointer.row);
    }
    return click;
}
