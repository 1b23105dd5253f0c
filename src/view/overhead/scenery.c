#include "view/overhead/scenery.h"

#include "view/overhead/props.h"

/* In metres. A plot holds one prop or one building at most. */
static const double PROP_PLOT = 15, BLOCK_PLOT = 18;
static const double WALL_BERTH = 2.5; /* from a wall's face to the nearest prop */
static const double SKETCH_ROW_MAX = 4;

/* An even number, so that a pattern of alternate plots meets itself at a seam. */
static int plots_in(double period, double size)
{
    return 2 * greater_int(1, round_int(period / size / 2));
}

static int plot_along(double at, double period, double size, double *offset)
{
    if (period > 0) {
        size = period / plots_in(period, size);
        at = wrap_period(at, period);
    }
    const int index = floor_int(at / size);
    *offset = at - (index + 0.5) * size;
    return index;
}

Plot scenery_plot(Torus world, Vec at, double size)
{
    Plot plot;
    plot.x = plot_along(at.x, world.width, size, &plot.offset.x);
    plot.y = plot_along(at.y, world.height, size, &plot.offset.y);
    return plot;
}

/* The two lines of a grid that a place lies between, and how far it has eased toward the second. */
typedef struct {
    int lines[2];
    double share;
} Span;

static Span span_along(double at, double period, double size)
{
    const int count = period > 0 ? plots_in(period, size) : 0;
    const double steps = count > 0 ? at / period * count : at / size;
    const int line = floor_int(steps);
    const double past = steps - line;
    const double share = smoothstep(past);
    if (count == 0)
        return (Span){{line, line + 1}, share};
    return (Span){{modulo(line, count), modulo(line + 1, count)}, share};
}

/* Smooth noise from 0 to 1, whose rises are `size` metres apart. */
static double swell_at(Swell *swell, Torus world, Vec at, double size)
{
    const Span across = span_along(at.x, world.width, size);
    const Span down = span_along(at.y, world.height, size);
    if (!swell->known || swell->x != across.lines[0] || swell->y != down.lines[0]) {
        *swell = (Swell){.known = true, .x = across.lines[0], .y = down.lines[0]};
        for (int i = 0; i < 4; i++) {
            Rng rng = rng_at(across.lines[i % 2], down.lines[i / 2]);
            swell->corners[i / 2][i % 2] = rng_between(&rng, 0, 1);
        }
    }
    return lerp(lerp(swell->corners[0][0], swell->corners[0][1], across.share),
                lerp(swell->corners[1][0], swell->corners[1][1], across.share), down.share);
}

const Level *scenery_level(Land *land, Vec at)
{
    static const double RIPPLE_SIZE = 0.37, RIPPLE_SHARE = 0.28; /* hides the noise's grid */
    const Palette *const palette = land->palette;
    const Torus world = land->track->info.world;
    const Level *level = palette->levels;
    if (level->top == 1)
        return level;
    const double height =
        lerp(swell_at(&land->swells[0], world, at, palette->relief),
             swell_at(&land->swells[1], world, at, RIPPLE_SIZE * palette->relief), RIPPLE_SHARE);
    while (level->top < 1 && height > level->top)
        level++;
    return level;
}

static const Prop *choose_prop(const Palette *palette, int level, Rng *rng)
{
    double draw = rng_between(rng, 0, 1);
    for (int i = 0; i < PALETTE_PROPS; i++) {
        if (palette->props[i].level != level)
            continue;
        draw -= palette->props[i].share;
        if (draw < 0)
            return &palette->props[i];
    }
    return NULL;
}

static void place_prop(Land *land, Occupant *occupant, Vec middle, Rng *rng)
{
    const Palette *const palette = land->palette;
    const Prop *const prop =
        choose_prop(palette, (int)(scenery_level(land, middle) - palette->levels), rng);
    if (prop == NULL)
        return;
    occupant->scale = rng_between(rng, 0.72, 1.05);
    const Vec reach = vec_scale(props_reach(prop->kind), occupant->scale);
    occupant->centre.x = rng_between(rng, -1, 1) * (PROP_PLOT / 2 - 1 - reach.x);
    occupant->centre.y = rng_between(rng, -1, 1) * (PROP_PLOT / 2 - 1 - reach.y);
    const double berth = lesser(greater(reach.x, reach.y) + WALL_BERTH, GROUND_REACH);
    if (ground_at(land->track, vec_add(middle, occupant->centre)).wall >= berth) {
        occupant->prop = prop;
        occupant->half = reach;
    }
}

/* Buildings shrink to keep back from the walls. */
static void place_block(const Land *land, Occupant *occupant, Vec middle, Rng *rng)
{
    static const double HALF_MIN = 5.5, HALF_MAX = 8;
    const double room = ground_at(land->track, middle).wall;
    const double most = room < GROUND_REACH ? room - WALL_BERTH - 1 : HALF_MAX;
    if (most < HALF_MIN / 2)
        return;
    occupant->half.x = lesser(rng_between(rng, HALF_MIN, HALF_MAX), most);
    occupant->half.y = lesser(rng_between(rng, HALF_MIN, HALF_MAX), most);
    occupant->bits = rng_next(rng);
}

/* What stands on the plot that a place is in. `offset` is from its centre to the place. */
static const Occupant *occupant_at(Land *land, Vec at, Vec *offset)
{
    const Torus world = land->track->info.world;
    const bool blocks = land->palette->scenery == SCENERY_BLOCKS;
    const double size = blocks ? BLOCK_PLOT : PROP_PLOT;
    Plot plot;
    plot.y = plot_along(at.y, world.height, size, &plot.offset.y);
    /* Odd rows are set half a plot along, or woods would look like orchards. */
    const double stagger = !blocks && plot.y % 2 != 0 ? size / 2 : 0;
    plot.x = plot_along(at.x + stagger, world.width, size, &plot.offset.x);
    Occupant *const occupant = &land->occupants[modulo(plot.y, 2)][modulo(plot.x, 2)];
    if (!occupant->known || occupant->x != plot.x || occupant->y != plot.y) {
        *occupant = (Occupant){.known = true, .x = plot.x, .y = plot.y};
        Rng rng = rng_at(plot.y, ~plot.x);
        const bool taken = rng_between(&rng, 0, 1) < land->plenty;
        if (taken && blocks)
            place_block(land, occupant, vec_sub(at, plot.offset), &rng);
        else if (taken)
            place_prop(land, occupant, vec_sub(at, plot.offset), &rng);
    }
    *offset = vec_sub(plot.offset, occupant->centre);
    return occupant;
}

static bool within(const Occupant *occupant, Vec offset)
{
    return fabs(offset.x) < occupant->half.x && fabs(offset.y) < occupant->half.y;
}

/* A building keeps to whole cells, so that its corners are square. Gives the column and the half
 * row of a place from its bottom left, or false if the place is outside it. */
static bool block_pixel(const Land *land, const Occupant *occupant, Vec at, Vec offset, int *column,
                        int *half_row)
{
    const Vec cell = land->cell;
    const Vec centre = vec_sub(at, offset);
    const int left = 1 + floor_int((centre.x - occupant->half.x) / cell.x);
    const int right = floor_int((centre.x + occupant->half.x) / cell.x);
    const int top = 1 + floor_int(2 * (centre.y - occupant->half.y) / cell.y);
    const int bottom = floor_int(2 * (centre.y + occupant->half.y) / cell.y);
    *column = floor_int(at.x / cell.x) - left;
    *half_row = bottom - 1 - floor_int(2 * at.y / cell.y);
    return *column >= 0 && *column < right - left && *half_row >= 0 && *half_row < bottom - top;
}

/* A roof above a south face with rows of windows. */
static const Ink *block_ink(const Land *land, const Occupant *occupant, Vec at, Vec offset)
{
    enum { ROOFS = 3, FACE = ROOFS, LIT_WINDOW, DARK_WINDOW };
    static const double FACE_HEIGHT = 4.8;
    const Ink *const trims = land->palette->trims;
    int column = 0;
    int row = 0;
    if (!block_pixel(land, occupant, at, offset, &column, &row))
        return NULL;
    if (row > 2 * round_int((FACE_HEIGHT / land->cell.y * 2 - 1) / 2))
        return &trims[occupant->bits % ROOFS];
    if (row % 2 == 0 || column % 3 == 0)
        return &trims[FACE];
    const bool lit = (occupant->bits >> (column / 3 + 5 * row) % 62 & 3) == 0;
    return &trims[lit ? LIT_WINDOW : DARK_WINDOW];
}

static char block_sketch(const Occupant *occupant, Vec offset, Vec cell)
{
    const bool side = occupant->half.x - fabs(offset.x) < cell.x;
    if (occupant->half.y + offset.y < cell.y)
        return side ? 0 : '_';
    if (side)
        return '|';
    return occupant->half.y - offset.y < cell.y ? '_' : 0;
}

/* The lines lie along the edges of cells, where a block character can be as thin as they are. */
static bool on_grid(const Land *land, Vec at)
{
    static const double MESH = 12; /* metres */
    const Vec cell = land->cell;
    const Vec cells = {at.x / cell.x, at.y / cell.y};
    const int rows = greater_int(2, round_int(MESH / cell.y));
    return wrap_period(cells.x, 2 * rows) < 0.5 || wrap_period(cells.y, rows) > rows - 0.25;
}

Paint scenery_paint(Land *land, Vec at, double wall)
{
    static const double SHALLOWS = 7; /* metres from the wall's face */
    const Palette *const palette = land->palette;
    Vec offset;
    const Occupant *const occupant = occupant_at(land, at, &offset);
    if (within(occupant, offset) && occupant->prop != NULL) {
        const int ink = props_ink_at(occupant->prop->kind, vec_scale(offset, 1 / occupant->scale));
        /* Emphasis keeps its outline at a tolerance that flattens the land. */
        if (ink > 0 || (ink == 0 && land->shadows))
            return (Paint){.ink = {occupant->prop->colours[ink], BLACK},
                           .emphasis = !land->shadows};
    } else if (within(occupant, offset)) {
        const Ink *const ink = block_ink(land, occupant, at, offset);
        if (ink != NULL)
            return (Paint){.ink = *ink};
    }
    if (palette->scenery == SCENERY_GRID && on_grid(land, at))
        return (Paint){.ink = palette->trims[0]};
    const Level *const level = scenery_level(land, at);
    const bool shallow =
        palette->scenery == SCENERY_SHORE && wall < SHALLOWS && level == palette->levels;
    return (Paint){.ink = shallow ? palette->trims[0] : (Ink){level->colour, BLACK}};
}

char scenery_sketch(Land *land, Vec at)
{
    Vec offset;
    const Occupant *const occupant = occupant_at(land, at, &offset);
    if (occupant->prop == NULL)
        return (char)(within(occupant, offset) ? block_sketch(occupant, offset, land->cell) : 0);
    /* A sketch cannot shrink, so from further off it would overflow its plot. */
    const char letter = props_letter_at(occupant->prop->kind, offset, land->cell);
    return (char)(land->cell.y > SKETCH_ROW_MAX || letter == ' ' ? 0 : letter);
}
