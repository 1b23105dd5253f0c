#include "view/overhead/relief.h"

#include "gfx/colour.h"
#include "view/overhead/marks.h"

static const double SLOPE_PER_SHADE = 0.055, HEIGHT_PER_SHADE = 3.3;
static const double CONTOUR = 1.25;                /* metres of height from one to the next */
static const double CONTOUR_SLOPE = 0.025;         /* the least that is marked */
static const double BRINK = 1.2, LIP_STRIPE = 3.2; /* metres */
static const double MARK_CONTRAST = 0.4;
enum { SHADES_MAX = 3, SHADOW_SHADES = -3, PALE = 150, GREYS = 232 };

static const Ink RAMP[] = {{240, BLUE}, {242, BLUE}, {244, BLUE}, {246, BLUE}};
static const Ink LIP[2] = {{231, WHITE}, {160, WHITE}}, FAR_EDGE = {229, YELLOW};
static const Ink ARROW = {226, YELLOW}, SHADOWED_DIRT = {235, BLACK};

/* Moves a colour up or down the greys by `shades`. The colour cube is far coarser, so a colour
 * in it moves by one place, and only for two shades or more. */
static uint8_t lit(uint8_t colour, int shades)
{
    enum { CUBE = 16, SIDE = 6, WHITEST = 255, DARK_GREY = 234 };
    if (colour >= GREYS)
        return (uint8_t)clamp_int(colour + shades, GREYS, WHITEST);
    if (colour < CUBE || abs(shades) < 2)
        return colour;
    int moved = CUBE;
    for (int unit = 1; unit <= SIDE * SIDE; unit *= SIDE) {
        const int level = (colour - CUBE) / unit % SIDE;
        moved += level == 0 ? 0 : unit * clamp_int(level + (shades > 0 ? 1 : -1), 1, SIDE - 1);
    }
    return (uint8_t)(moved == colour && shades < 0 ? DARK_GREY : moved);
}

/* A short cut's station is its middle, whose slope is that of all of it. */
static double slope_of(const Track *track, const Ground *ground)
{
    if (ground->cut != NULL)
        return ground->station->slope;
    const double steps = ground->pos.distance / track->spacing;
    const int index = floor_int(steps);
    return lerp(track_station(track, index)->slope, track_station(track, index + 1)->slope,
                steps - index);
}

static double level_of(const Track *track, const Ground *ground)
{
    return ground->cut != NULL ? track_cut_height(ground->cut, ground->pos)
                               : track_height(track, ground->pos.distance);
}

/* The ground of a probe, moved along the road to the middle of its cell. Shades are taken there,
 * so that a cell has one, and can hold a letter. */
static Ground at_centre(const Probe *probe, Vec centre)
{
    Ground ground = probe->ground;
    ground.pos.distance += vec_dot(ground.station->tangent, vec_sub(centre, probe->at));
    return ground;
}

/* Asphalt is lighter the higher it is, and never so dark that a shadow is lost on it. */
static uint8_t raised(uint8_t colour, double level)
{
    enum { DARK = 235, RISE_MAX = 2 };
    if (colour < GREYS)
        return colour;
    return (uint8_t)(greater_int(colour, DARK) +
                     clamp_int(floor_int(level / HEIGHT_PER_SHADE), 0, RISE_MAX));
}

Ink relief_light(const Track *track, Ink ink, const Probe *probe, Vec centre)
{
    const Ground ground = at_centre(probe, centre);
    const bool asphalt =
        ground.surface == SURFACE_ASPHALT && (ground.edge <= 0 || !ground.station->kerbed);
    if (asphalt)
        ink.rich = raised(ink.rich, level_of(track, &ground));
    const bool dirt = ground.surface == SURFACE_DIRT;
    if (probe->shadowed)
        return dirt ? SHADOWED_DIRT : (Ink){lit(ink.rich, SHADOW_SHADES), BLACK};
    /* A verge's stripes would be lost among the shades of a slope. */
    const int shades =
        ground.edge <= 0 || asphalt ? round_int(slope_of(track, &ground) / SLOPE_PER_SHADE) : 0;
    return (Ink){lit(ink.rich, clamp_int(shades, dirt ? 0 : 1 - SHADES_MAX, SHADES_MAX)),
                 ink.basic};
}

Ink relief_shadow(Ink ink)
{
    return (Ink){lit(ink.rich, SHADOW_SHADES), ink.basic};
}

static double past_lip(const Track *track, const Ground *ground)
{
    return wrap_signed(ground->pos.distance - ground->ramp->lip, track->length);
}

bool relief_on_brink(const Track *track, const Ground *ground, double depth)
{
    return (ground->gap ? ground->ramp->gap : 0) - past_lip(track, ground) <= depth;
}

/* A gap shows the water or the lava of a theme that has any. */
static Ink gap_ink(const Track *track)
{
    const Level *const lowest = &palette_of(track->info.theme)->levels[0];
    if (track->info.theme == THEME_VOLCANO)
        return (Ink){lowest->colour, RED};
    return lowest->ripple != 0 ? (Ink){lowest->colour, BLACK} : INK_BLACK;
}

Ink relief_ramp_ink(const Track *track, const Probe *probe, Vec centre, double line)
{
    const Ground *const ground = &probe->ground;
    if (relief_on_brink(track, ground, greater(BRINK, line)))
        return ground->gap ? FAR_EDGE : LIP[modulo(floor_int(ground->pos.lateral / LIP_STRIPE), 2)];
    if (ground->gap)
        return gap_ink(track);
    const Ground middle = at_centre(probe, centre);
    const double up = 1 + past_lip(track, &middle) / ground->ramp->length;
    return RAMP[clamp_int(floor_int(up * COUNT_OF(RAMP)), 0, COUNT_OF(RAMP) - 1)];
}

static uint32_t contour_mark(const Track *track, const Ground *ground, Vec cell)
{
    const double slope = slope_of(track, ground);
    if (ground->edge > 0 || ground->patch != NULL || fabs(slope) < CONTOUR_SLOPE)
        return 0;
    /* Contours lie between round heights, which is where roads are level. */
    const double past = wrap_period(level_of(track, ground) - CONTOUR / 2, CONTOUR) / fabs(slope);
    if (past >= survey_cell_along(ground->station->tangent, cell))
        return 0;
    return slope > 0 ? '+' : '-';
}

/* The 256 colours have no darker brown than dirt's, and the nearest would pass for grass. */
static bool is_stippled(const Track *track, const Ground *ground, Look look)
{
    return ground->surface == SURFACE_DIRT && look.unicode && look_is_rich(look) &&
           !look_is_coarse(look) && slope_of(track, ground) < -SLOPE_PER_SHADE;
}

uint32_t relief_mark(const Track *track, const Probe *probe, Look look, Vec cell)
{
    const Ground *const ground = &probe->ground;
    const int column = floor_int(probe->at.x / cell.x);
    const bool alternate = modulo(column + floor_int(probe->at.y / cell.y), 2) == 0;
    if (ground->gap)
        return alternate || look.depth == DEPTH_NONE ? '~' : ' ';
    if (ground->ramp != NULL && modulo(column, 2) == 0)
        return (uint32_t)marks_arrow(ground->station->tangent);
    if (ground->ramp != NULL)
        return look.depth == DEPTH_NONE ? '=' : ' ';
    if (probe->shadowed && !look_is_rich(look))
        return '.';
    if (is_stippled(track, ground, look))
        return GLYPH_LIGHT_SHADE;
    const bool across_rows = fabs(ground->station->tangent.x) > fabs(ground->station->tangent.y);
    return across_rows || alternate ? contour_mark(track, ground, cell) : 0;
}

Ink relief_mark_ink(const Ground *ground, uint32_t mark, Ink under)
{
    if (ground->ramp != NULL && !ground->gap)
        return ARROW;
    if (mark == GLYPH_LIGHT_SHADE)
        return INK_BLACK;
    const bool pale = colour_lightness(under.rich) > PALE;
    return (Ink){colour_mix(under.rich, pale ? INK_BLACK.rich : INK_TEXT.rich, MARK_CONTRAST),
                 under.basic == BLACK ? WHITE : BLACK};
}
