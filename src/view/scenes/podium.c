#include "view/scenes/podium.h"

#include "base/rng.h"
#include "gfx/pixels.h"
#include "ui/label.h"
#include "view/overhead/sprite.h"

static const struct {
    Ink face, shade;
} METALS[PODIUM_STEPS] = {
    {{220, YELLOW}, {208, YELLOW}}, {{250, WHITE}, {244, WHITE}}, {{173, RED}, {130, RED}}};

/* A plus is in shade. Its rows go in like pairs, so that the handles hold without half blocks. */
/* clang-format off */
static const char TROPHY[][15] = {
    "##########++++",
    "##########++++",
    "#  ######++  +",
    "#  ######++  +",
    "##########++++",
    " #########+++ ",
    "   ######++   ",
    "    ####++    ",
    "      #+      ",
    "      #+      ",
    "      #+      ",
    "    ####++    ",
    "   ######++   ",
    "   ######++   ",
};
/* clang-format on */

Lettering podium_lettering(const char *text, Font font, int size, int place)
{
    const bool prized = place <= PODIUM_STEPS;
    return (Lettering){text,
                       font,
                       size,
                       prized ? METALS[place - 1].face : INK_TEXT,
                       prized ? METALS[place - 1].shade : INK_DIM,
                       INK_PANEL,
                       font == FONT_DISPLAY};
}

void podium_draw_trophy(Canvas *canvas, Rect area, int place)
{
    enum { SIDE = COUNT_OF(TROPHY), SIZE_MAX_COLUMNS = 3 };
    const int size =
        lesser_int(lesser_int(area.width / (SIDE + 2), 2 * area.height / SIDE), SIZE_MAX_COLUMNS);
    if (size < 1)
        return;
    const Rect box = {area.x + (area.width - size * SIDE) / 2,
                      area.y + (area.height - size * SIDE / 2) / 2, size * SIDE, size * SIDE / 2};
    const Vec dot = {size, size / 2.0};
    canvas_fill(canvas, box, (Pen){.bg = INK_PANEL});
    Pixels pixels = pixels_begin(canvas);
    pixels.tolerance = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const Vec corner = {box.x + x * dot.x, box.y + y * dot.y};
            const Ink ink = TROPHY[y][x] == '+' ? METALS[place - 1].shade : METALS[place - 1].face;
            if (TROPHY[y][x] != ' ')
                pixels_box(&pixels, corner, vec_add(corner, dot),
                           (Paint){.ink = ink, .solid = true, .letter = ' '});
        }
    }
    pixels_end(&pixels);
}

void podium_confetti(Canvas *canvas, Rect area)
{
    static const char letters[] = "*+.'`,";
    static const uint32_t scraps[] = {0x2596, 0x2597, 0x2598, 0x259d, 0x259e, 0x2582};
    if (look_is_coarse(canvas->look))
        return;
    Rng rng = {1};
    for (int i = 0; i < area.width * area.height / 28; i++) {
        const int x = area.x + rng_below(&rng, area.width);
        const int y = area.y + rng_below(&rng, area.height * 2 / 3 + 1);
        const int shape = i % COUNT_OF(scraps);
        canvas_mark(canvas, x, y, look_glyph(canvas->look, scraps[shape], letters[shape]),
                    palette_livery(i)->bright);
    }
}

/* The vehicle stands on its tail, `rows` tall. */
static void draw_vehicle(Canvas *canvas, Rect above, const Winner *winner)
{
    const Camera camera = {.area = above, .cell = {1, canvas->look.aspect}};
    const double length = above.height * canvas->look.aspect * 0.85;
    const Body body = {.position = {above.width / 2.0, above.height * camera.cell.y - 0.5 * length},
                       .heading = 270};
    const Sprite sprite = {
        winner->shape,     &body, length, winner->livery, .badge = winner->own ? '@' : 'H',
        .own = winner->own};
    canvas->clip = above;
    sprite_draw(canvas, &camera, &sprite, 1);
    canvas->clip = canvas_whole(canvas);
}

static int step_rows(Rect area, int step)
{
    return 2 + greater_int(1, area.height / 9) * (PODIUM_STEPS - step);
}

static int vehicle_rows(Rect area)
{
    return clamp_int(area.height / 3, 3, 16);
}

int podium_rows(Rect area)
{
    return step_rows(area, 0) + vehicle_rows(area);
}

void podium_draw(Canvas *canvas, Rect area, const Winner winners[], int count)
{
    static const int slots[PODIUM_STEPS] = {0, -1, 1};
    const int width = lesser_int(area.width / PODIUM_STEPS, 12 + area.width / 10);
    podium_confetti(canvas, area);
    for (int i = 0; i < lesser_int(count, PODIUM_STEPS); i++) {
        const int height = step_rows(area, i);
        const Rect block = {area.x + (area.width - width) / 2 + slots[i] * width,
                            area.y + area.height - height, width, height};
        const Pen pen = {METALS[i].face, INK_PANEL, STYLE_REVERSE};
        const Rect above = {block.x, block.y - vehicle_rows(area), width, vehicle_rows(area)};
        canvas_fill(canvas, above, (Pen){.bg = INK_PANEL});
        draw_vehicle(canvas, above, &winners[i]);
        canvas_fill(canvas, block, pen);
        const Label lines[] = {label_place(i + 1), label_format("%s", winners[i].name),
                               label_format("%d points", winners[i].points)};
        for (int line = 0; line < COUNT_OF(lines); line++)
            canvas_text_centred(canvas,
                                (Rect){block.x, block.y + (height - 3) / 2 + line, width, 1},
                                lines[line].text, pen);
    }
}
