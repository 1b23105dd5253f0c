#include "view/chase/materials.h"

#include "gfx/dots.h"

typedef enum { CLIMATE_GREEN, CLIMATE_DRY, CLIMATE_COLD, CLIMATE_COUNT } Climate;

static const struct {
    uint8_t rich[CLIMATE_COUNT];
    uint8_t basic;
    char glyph; /* where it is drawn in letters */
} MATERIALS[MATERIAL_COUNT] = {
    [MATERIAL_SKY_HIGH] = {{32, 61, 25}, BLUE, ' '},
    [MATERIAL_SKY] = {{74, 104, 68}, BLUE, ' '},
    [MATERIAL_SKY_LOW] = {{117, 182, 110}, BLUE, ' '},
    [MATERIAL_CLOUD] = {{195, 224, 189}, BLUE, ' '},
    [MATERIAL_HAZE] = {{71, 180, 152}, GREEN, ' '},
    [MATERIAL_FIELD] = {{28, 173, 253}, GREEN, ' '},
    [MATERIAL_FIELD_LIGHT] = {{34, 179, 255}, GREEN, ' '},
    [MATERIAL_FIELD_DARK] = {{64, 137, 251}, GREEN, ' '},
    [MATERIAL_RUNWAY] = {{238, 238, 240}, BLACK, ':'},
    [MATERIAL_STRIPE] = {{255, 255, 220}, WHITE, '|'},
    [MATERIAL_HILL_FAR] = {{66, 138, 103}, BLACK, ':'},
    [MATERIAL_HILL_DARK] = {{58, 52, 239}, BLACK, '%'},
    [MATERIAL_HILL] = {{94, 88, 60}, BLACK, '+'},
    [MATERIAL_HILL_LIT] = {{101, 130, 67}, CYAN, ':'},
    [MATERIAL_PEAK] = {{144, 166, 231}, WHITE, '^'},
    [MATERIAL_SHADOW] = {{234, 94, 244}, BLACK, '~'},
    [MATERIAL_PYLON] = {{160, 17, 160}, RED, 'H'},
    [MATERIAL_PYLON_BAND] = {{231, 231, 236}, WHITE, '#'},
    [MATERIAL_RING] = {{253, 231, 54}, CYAN, 'o'},
    [MATERIAL_RING_NEXT] = {{226, 51, 208}, YELLOW, 'O'},
    [MATERIAL_GHOST] = {{159, 159, 30}, CYAN, 'b'},
    [MATERIAL_RIVAL_GHOST] = {{213, 213, 164}, MAGENTA, 'g'},
    [MATERIAL_WING] = {{196, 21, 196}, RED, '='},
    [MATERIAL_TRIM] = {{231, 231, 220}, WHITE, '='},
    [MATERIAL_HULL] = {{88, 18, 88}, MAGENTA, '@'},
    [MATERIAL_FIRE] = {{214, 226, 202}, YELLOW, '*'},
};

Ink materials_ink(Theme theme, Material material)
{
    const bool dry = theme == THEME_DESERT || theme == THEME_VOLCANO || theme == THEME_AUTUMN;
    const Climate climate =
        dry ? CLIMATE_DRY : (theme == THEME_SNOW ? CLIMATE_COLD : CLIMATE_GREEN);
    return (Ink){MATERIALS[material].rich[climate], MATERIALS[material].basic};
}

static bool is_sky(Material material)
{
    return material < MATERIAL_HAZE;
}

static Material material_at(const Raster *raster, int x, int y)
{
    return (Material)raster->materials[clamp_int(y, 0, raster->height - 1) * raster->width +
                                       clamp_int(x, 0, raster->width - 1)];
}

/* The horizon runs through the ground's cells that have sky beside them. */
static bool is_on_horizon(const Raster *raster, int x, int y, bool steep)
{
    if (steep)
        return is_sky(material_at(raster, x - 1, y)) || is_sky(material_at(raster, x + 1, y));
    return is_sky(material_at(raster, x, y - 1)) || is_sky(material_at(raster, x, y)) ||
           is_sky(material_at(raster, x, y + 1)) || is_sky(material_at(raster, x, y + 2));
}

static Cell in_letters(const Raster *raster, Look look, int x, int y, Material material, Ink ink)
{
    char glyph = MATERIALS[material].glyph;
    if (!is_sky(material) && material <= MATERIAL_FIELD_DARK) {
        const char stroke = dots_stroke((Vec){raster->lens.up.z, raster->lens.right.z});
        if (is_on_horizon(raster, x, y, stroke == '|'))
            glyph = stroke;
    }
    const uint16_t style = material >= MATERIAL_WING
                               ? STYLE_REVERSE
                               : (material == MATERIAL_RING_NEXT ? STYLE_BOLD : 0);
    ink.basic = ink.basic == BLACK ? WHITE : ink.basic;
    return canvas_cell(look, (uint32_t)glyph, (Pen){ink, INK_PANEL, style});
}

/* The basic colours take half the bytes to send, so on a slow link the commonest things use them.
 */
static Ink thrifty_ink(Material material)
{
    static const struct {
        Material material;
        uint8_t colour;
    } swaps[] = {{MATERIAL_SKY, CYAN}, {MATERIAL_RING, WHITE}, {MATERIAL_GHOST, BLUE}};
    uint8_t colour = MATERIALS[material].basic;
    for (int i = 0; i < COUNT_OF(swaps); i++)
        colour = swaps[i].material == material ? swaps[i].colour : colour;
    const bool hill = material >= MATERIAL_HILL_FAR && material <= MATERIAL_HILL_LIT;
    return (Ink){hill ? MATERIALS[material == MATERIAL_HILL ? material : MATERIAL_HILL_DARK]
                            .rich[CLIMATE_GREEN]
                      : colour,
                 MATERIALS[material].basic};
}

void materials_resolve(const Raster *raster, Canvas *canvas, Rect area, Theme theme)
{
    const Look look = canvas->look;
    Ink inks[MATERIAL_COUNT];
    for (int i = 0; i < MATERIAL_COUNT; i++)
        inks[i] = look.detail == DETAIL_PLAIN ? thrifty_ink((Material)i)
                                              : materials_ink(theme, (Material)i);
    for (int y = 0; y < area.height; y++) {
        Cell *const row = canvas_row(canvas, area.y + y) + area.x;
        for (int x = 0; x < area.width; x++) {
            const Material upper = material_at(raster, x, 2 * y);
            const Material lower = material_at(raster, x, 2 * y + 1);
            const Material both = upper > lower ? upper : lower;
            /* Half cells cost twice the bytes, so a slow link has them only where they matter. */
            const bool halves =
                look.unicode && (look.detail == DETAIL_FULL || both >= MATERIAL_GHOST);
            if (look_is_lines(look))
                row[x] = in_letters(raster, look, x, 2 * y, both, inks[both]);
            else if (halves)
                row[x] = canvas_pixels(look, inks[upper], inks[lower]);
            else
                row[x] = canvas_cell(
                    look,
                    both >= MATERIAL_PYLON && !look.unicode ? (uint32_t)MATERIALS[both].glyph : ' ',
                    (Pen){INK_BLACK, inks[both], 0});
        }
    }
}
