#include "view/scenes/podium.h"

#include "base/rng.h"
#include "ui/label.h"
#include "view/overhead/sprite.h"

void podium_confetti(Canvas *canvas, Rect area)
{
    static const char letters[] = "*+.'`,";
    static const uint32_t scraps[] = {0x2596, 0x2597, 0x2598, 0x259d, 0x259e, 0x2582};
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

void podium_draw(Canvas *canvas, Rect area, const Winner winners[], int count)
{
    static const Ink metals[PODIUM_STEPS] = {{220, YELLOW}, {250, WHITE}, {173, RED}};
    static const int slots[PODIUM_STEPS] = {0, -1, 1};
    const int width = lesser_int(area.width / PODIUM_STEPS, 12 + area.width / 10);
    const int rise = greater_int(1, area.height / 9);
    const int vehicle_rows = clamp_int(area.height / 3, 3, 16);
    podium_confetti(canvas, area);
    for (int i = 0; i < lesser_int(count, PODIUM_STEPS); i++) {
        const int height = 2 + rise * (PODIUM_STEPS - i);
        const Rect block = {area.x + (area.width - width) / 2 + slots[i] * width,
                            area.y + area.height - height, width, height};
        const Pen pen = {metals[i], INK_PANEL, STYLE_REVERSE};
        const Rect above = {block.x, block.y - vehicle_rows, width, vehicle_rows};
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
