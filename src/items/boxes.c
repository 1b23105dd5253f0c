#include "items/boxes.h"

#include "track/ground.h"

static const double ROW_GAP = 330;       /* metres, on a lap that is not very long */
static const double SEARCH_SHARE = 0.35; /* of the way to the next row, that a row may move */
static const double SPREAD = 0.6, SPREAD_MOST = 7; /* of the half width, and in metres */
static const double BEND_LOOK = 14, RAMP_BEFORE = 25, RAMP_AFTER = 55, GRID_AFTER = 40;
static const double BEND_COST = 2000, MOVE_COST = 0.15; /* for 1/m of curvature, and for a metre */
static const double PATCH_COST = 200, UNFIT_COST = 1000;
enum { TRIES_EACH_WAY = 12 };

static Box box_in_row(const Track *track, int station, int lane)
{
    const double spread = lesser(SPREAD * track_station(track, station)->half_width, SPREAD_MOST);
    const TrackPos pos = {station * track->spacing, (lane - (ITEM_ROW_BOXES - 1) / 2.0) * spread};
    return (Box){pos, track_position(track, pos), track_station(track, station)->height};
}

static bool is_near_a_ramp(const Track *track, double distance)
{
    for (const Ramp *ramp = track->ramps; ramp < track->ramps + track->ramp_count; ramp++) {
        const double past = wrap_signed(distance - ramp->lip, track->length);
        if (ramp->cut < 0 && past > -ramp->length - RAMP_BEFORE && past < ramp->gap + RAMP_AFTER)
            return true;
    }
    return false;
}

static double cost_of_box(const Track *track, Box box)
{
    double cost = track->relief && ground_under_deck(track, box.at, box.height) ? UNFIT_COST : 0;
    const TrackInfo *const info = &track->info;
    for (const Patch *patch = info->patches; patch < info->patches + info->patch_count; patch++)
        if (torus_distance(info->world, patch->at, box.at) < patch->radius + BOX_SIZE &&
            ground_has_patch(patch, box.height))
            cost += patch->solid ? UNFIT_COST : PATCH_COST;
    return cost;
}

static double cost_of_row(const Track *track, int station)
{
    const double distance = station * track->spacing;
    const bool on_grid = distance < GRID_AFTER || distance > track->length - TRACK_GRID_LENGTH;
    double cost = on_grid || is_near_a_ramp(track, distance) ? UNFIT_COST : 0;
    for (int i = -1; i <= 1; i++)
        cost += BEND_COST * fabs(track_station_at(track, distance + i * BEND_LOOK)->curvature);
    for (int lane = 0; lane < ITEM_ROW_BOXES; lane++)
        cost += cost_of_box(track, box_in_row(track, station, lane));
    return cost;
}

static int best_station(const Track *track, double distance, double reach)
{
    int best = 0;
    double least = DBL_MAX;
    for (int i = -TRIES_EACH_WAY; i <= TRIES_EACH_WAY; i++) {
        const double move = reach * i / TRIES_EACH_WAY;
        const int station = track_index(track, distance + move);
        const double cost = cost_of_row(track, station) + MOVE_COST * fabs(move);
        if (cost < least) {
            least = cost;
            best = station;
        }
    }
    return best;
}

Boxes boxes_place(const Track *track)
{
    const int rows = clamp_int(round_int(track->length / ROW_GAP), 1, ITEM_ROWS_MAX);
    const double gap = track->length / rows;
    Boxes boxes = {.count = rows * ITEM_ROW_BOXES};
    for (int i = 0; i < rows; i++)
        boxes.stations[i] = best_station(track, (i + 0.5) * gap, SEARCH_SHARE * gap);
    return boxes;
}

Box boxes_at(const Boxes *boxes, const Track *track, int index)
{
    return box_in_row(track, boxes->stations[index / ITEM_ROW_BOXES], index % ITEM_ROW_BOXES);
}
