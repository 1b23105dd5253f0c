#include "view/chase/roadside.h"

#include "base/rng.h"
#include "view/chase/blocks.h"

enum { PLACES = 2 }; /* on each side of a section */
static const double TOWER_HALF_WIDTH = 7;
static const double BOARD_HALF_WIDTH = 3.6, BOARD_FOOT = 1.8, BOARD_TOP = 5; /* metres */

static double half_width_of(const Feature *feature, double height)
{
    return feature->tower ? 1.42 * TOWER_HALF_WIDTH : cutout_half_width(feature->kind) * height;
}

/* Finds the ground so far out from a wall. False if a road is within `room` of it. */
static bool find_foot(const Stretch *stretch, double distance, int side, double out, double room,
                      Standing *standing)
{
    const Vec origin = section_origin(stretch);
    const Slice slice = section_slice(stretch, distance, origin);
    const double wall = track_wall_offset(slice.station);
    const Vec at = vec_along(slice.middle, slice.right, side * (wall + out));
    const double reach =
        slice.station->bridge ? 0 : section_bank_reach(stretch, &slice, origin, side);
    standing->foot =
        vec3_of(at, out < reach ? lerp(slice.height, stretch->land, out / reach) : stretch->land);
    standing->distance = distance;
    standing->way = vec_scale(vec_right(slice.right), -1);
    if (standing->feature == ROADSIDE_BOARD)
        standing->foot.z = slice.height;
    /* The search for roads has a short reach, so a wide thing is tried at each side. */
    const double spread = greater(0, room - GROUND_REACH / 2);
    for (int i = 0; i < (spread > 0 ? 4 : 1); i++) {
        const Vec way = vec_scale(i % 2 ? slice.right : standing->way, i < 2 ? spread : -spread);
        double levels[GROUND_LEVELS_MAX];
        if (ground_levels(stretch->track, vec_add(origin, vec_add(at, way)), room - spread,
                          levels) > 0)
            return false;
    }
    return true;
}

static void add_boards(Roadside *roadside, const Stretch *stretch, const Corner *corner)
{
    static const double GENTLE_RADIUS = 75, GENTLE_TURN = 35, HAIRPIN_RADIUS = 27,
                        HAIRPIN_TURN = 100;
    static const double WARNING = 45, SPACING = 17; /* metres */
    enum { ROUND_MAX = 4 };
    if (corner->radius > GENTLE_RADIUS || fabs(corner->turn) < GENTLE_TURN)
        return;
    const int turn = corner->turn > 0 ? 1 : -1;
    const bool hairpin = corner->radius < HAIRPIN_RADIUS && fabs(corner->turn) > HAIRPIN_TURN;
    const int round = clamp_int((int)(corner->length / SPACING), 1, ROUND_MAX);
    for (int i = -1; i < round && roadside->count < ROADSIDE_MAX; i++) {
        const double distance = wrap_period(
            corner->start + (i < 0 ? -WARNING : corner->length * (i + 0.6) / (round + 0.6)),
            stretch->track->length);
        Standing board = {ROADSIDE_BOARD, .turn = hairpin ? 2 * turn : turn};
        /* A warning that stood in an opposite bend would mislead. */
        if (distance >= stretch->from && distance < stretch->to &&
            turn * track_station_at(stretch->track, distance)->curvature >
                -1 / (2 * GENTLE_RADIUS) &&
            find_foot(stretch, distance, -turn, BOARD_HALF_WIDTH, 1, &board))
            roadside->items[roadside->count++] = board;
    }
}

/* Whether a side of the road is the inside of a bend, where tall things would hide the way on. */
static bool is_inside(const Track *track, double distance, int side)
{
    static const double RADIUS = 90, STEP = 20; /* metres */
    for (int i = -1; i <= 2; i++)
        if (side * track_station_at(track, distance + i * STEP)->curvature > 1 / RADIUS)
            return true;
    return false;
}

static void add_feature(Roadside *roadside, const Stretch *stretch, int place)
{
    static const double LOW = 5; /* metres */
    const int side = place % 2 * 2 - 1;
    const int row = place / 2;
    Rng rng = rng_at(round_int(stretch->from), place);
    const double distance =
        lerp(stretch->from, stretch->to, (row + rng_between(&rng, 0.25, 0.75)) / PLACES);
    double pick = rng_between(&rng, 0, 1);
    for (int i = 0; i < LANDSCAPE_FEATURES; i++) {
        const Feature *const feature = landscape_feature(stretch->track->info.theme, i);
        pick -= feature->share;
        if (pick >= 0)
            continue;
        Standing standing = {i, .height = feature->height * rng_between(&rng, 0.8, 1.2)};
        const double out = rng_between(&rng, feature->nearest, feature->furthest);
        const double room = lesser(half_width_of(feature, standing.height), feature->nearest - 0.5);
        if ((standing.height < LOW || !is_inside(stretch->track, distance, side)) &&
            find_foot(stretch, distance, side, out, room, &standing))
            roadside->items[roadside->count++] = standing;
        return;
    }
}

Roadside roadside_plan(const Stretch *stretch, const Corners *corners)
{
    Roadside roadside = {0};
    if (stretch->cut != NULL || stretch->track->info.gate_course)
        return roadside;
    for (int i = 0; i < corners->count; i++)
        add_boards(&roadside, stretch, &corners->items[i]);
    for (int i = 0; i < 2 * PLACES && roadside.count < ROADSIDE_MAX; i++)
        add_feature(&roadside, stretch, i);
    return roadside;
}

/* Corners are in metres to the right of a foot and above it, as the eye sees them. */
static void draw_panel(Raster *raster, Vec3 foot, const Vec shape[4], Paint paint)
{
    Vec3 corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = vec3_along(foot, raster->lens.right, shape[i].x);
        corners[i].z += shape[i].y;
    }
    raster_polygon(raster, corners, COUNT_OF(corners), paint);
}

static void draw_box(Raster *raster, Vec3 foot, Vec low, Vec high, Paint paint)
{
    draw_panel(raster, foot, (Vec[]){low, {high.x, low.y}, high, {low.x, high.y}}, paint);
}

static void draw_chevrons(Raster *raster, Vec3 foot, int side, Paint paint)
{
    static const double WIDTH = 1.3, DEPTH = 1.3, MARGIN = 0.3; /* metres */
    const double middle = (BOARD_FOOT + BOARD_TOP) / 2;
    raster->sink = -1;
    for (int i = 0; i < 4; i++) {
        const double back = side * (i < 2 ? -2.8 : 0.2);
        const double end = i % 2 ? BOARD_TOP - MARGIN : BOARD_FOOT + MARGIN;
        draw_panel(raster, foot,
                   (Vec[]){{back, end},
                           {back + side * WIDTH, end},
                           {back + side * (WIDTH + DEPTH), middle},
                           {back + side * DEPTH, middle}},
                   paint);
    }
    raster->sink = 0;
}

/* Until it is large enough for painted chevrons, it is a row of letters. */
static void draw_board(Raster *raster, const Standing *board, Vec3 foot, double depth)
{
    static const double PAINTED_ROWS = 2, LEGIBLE_COLUMNS = 1.8;
    static const Paint BACK = {.ink = {242, BLACK}, .letter = '|'};
    const Look look = raster->look;
    const int side = board->turn > 0 ? 1 : -1;
    const bool hairpin = board->turn != side;
    const Paint face = {.ink = hairpin ? (Ink){203, RED} : (Ink){220, YELLOW},
                        .solid = true,
                        .letter = side > 0 ? '>' : '<'};
    const Vec low = {-BOARD_HALF_WIDTH, BOARD_FOOT};
    const Vec high = {BOARD_HALF_WIDTH, BOARD_TOP};
    const double columns = 2 * BOARD_HALF_WIDTH * raster->focal.x / depth;
    const double rows = (BOARD_TOP - BOARD_FOOT) * raster->focal.y / depth;
    draw_box(raster, foot, (Vec){-0.35, -1}, (Vec){0.35, BOARD_FOOT}, BACK);
    if (vec_dot(board->way, vec3_flat(vec3_sub(foot, raster->lens.eye))) < -0.35 * depth) {
        draw_box(raster, foot, low, high, BACK);
    } else if (rows >= PAINTED_ROWS && look_has_pixels(look)) {
        draw_box(raster, foot, low, high, face);
        draw_chevrons(raster, foot, side, (Paint){.ink = INK_BLACK});
    } else if (columns < LEGIBLE_COLUMNS) {
        draw_box(raster, foot, low, high, face);
    } else {
        /* Whole rows, so that it never falls between two. */
        const double half = greater(1, floor(rows)) * depth / raster->focal.y / 2;
        const double middle = (BOARD_FOOT + BOARD_TOP) / 2;
        raster->layer = LAYER_STAMP;
        draw_box(raster, foot, (Vec){low.x, middle - half}, (Vec){high.x, middle + half}, face);
        raster->layer = LAYER_SOLID;
    }
}

static void draw_tower(Raster *raster, const Standing *tower, Vec3 foot, double height,
                       const Paint paints[CUTOUT_COLOURS])
{
    static const double STOREY = 5.5, WINDOW = 1.8, PIER = 1.6, SILL = 0.08; /* metres */
    const double half = TOWER_HALF_WIDTH;
    const Coat coats[] = {{{paints[1], paints[0], paints[0]}}, {{paints[2], paints[2], paints[2]}}};
    const Placing placing = {foot, vec3_of(tower->way, 0), {0, 0, 1}};
    blocks_draw(raster,
                &(Block){.low = {0, half, -half, half, 0}, .high = {0, half, -half, half, height}},
                &placing, coats);
    if (WINDOW * raster->focal.y < 0.36 * raster_see(raster, foot).z ||
        look_is_coarse(raster->look))
        return;
    for (int storey = 1; storey * STOREY + WINDOW < height - 1; storey++) {
        for (int turn = 0; turn < 2; turn++) {
            const double wide = turn ? half + SILL : half - PIER;
            const double deep = turn ? half - PIER : half + SILL;
            const double sill = storey * STOREY;
            blocks_draw(raster,
                        &(Block){1, 1, .low = {0, wide, -deep, deep, sill},
                                 .high = {0, wide, -deep, deep, sill + WINDOW}},
                        &placing, coats);
        }
    }
}

static bool is_in_the_way(const Raster *raster, Vec3 seen, double half_width, Vec3 subject)
{
    const Vec3 target = raster_see(raster, subject);
    return seen.z < target.z + half_width / 2 &&
           fabs(seen.x - target.x * seen.z / target.z) < half_width + BODY_WIDTH / 2;
}

static bool is_coming(const Standing *board, Vec3 foot, const Route *route)
{
    static const double PASSED = 40, AHEAD = 150; /* metres */
    return wrap_period(board->distance - route->distance + PASSED, route->track->length) <
               PASSED + AHEAD &&
           route_has(route, board->distance, vec3_flat(foot));
}

void roadside_draw(const Roadside *roadside, Raster *raster, const Landscape *landscape, Vec origin,
                   const Route *route)
{
    /* In a small world the same few things would stand many times over. */
    const bool sparse = look_is_coarse(raster->look) || raster->look.depth == DEPTH_NONE;
    const double sight =
        lesser(sparse ? LANDSCAPE_SIGHT / 2 : LANDSCAPE_SIGHT, 2.5 * route_margin(route));
    raster->sink = 0;
    for (const Standing *item = roadside->items; item < roadside->items + roadside->count; item++) {
        const Vec3 foot = vec3_along(item->foot, vec3_of(origin, 0), 1);
        const Vec3 seen = raster_see(raster, foot);
        if (item->feature == ROADSIDE_BOARD) {
            if (seen.z > 1 && is_coming(item, foot, route) &&
                !is_in_the_way(raster, seen, BOARD_HALF_WIDTH, route->at))
                draw_board(raster, item, foot, seen.z);
            continue;
        }
        const Feature *const feature = landscape_feature(landscape->theme, item->feature);
        /* It grows as it comes into sight, so that it does not appear all at once. */
        const double height =
            item->height * clamp(4 * (1 - vec_length((Vec){seen.x, seen.z}) / sight), 0, 1);
        const double half_width = half_width_of(feature, height);
        if (height == 0 || !raster_may_show(raster, foot, height + half_width) ||
            is_in_the_way(raster, seen, half_width, route->at))
            continue;
        const Paint *const paints = landscape->features[item->feature][landscape_haze(seen.z)];
        if (feature->tower)
            draw_tower(raster, item, foot, height, paints);
        else
            cutout_draw(raster, feature->kind, foot, height, paints);
    }
}
