#include "view/scenes/pair_scene.h"

/* A camera sees as far as the shorter side of its picture allows, so the longer side is halved. */
PairLayout pair_scene_layout(const RaceScene *scene, Viewpoint viewpoint, const Track *track,
                             Rect window, Look look)
{
    const Camera whole = race_scene_camera(scene, viewpoint, track, window, look);
    PairLayout layout = {window, {window, window}, .shared = whole.cell.x > 0 && !whole.follows};
    Rect *const halves = layout.halves;
    if (layout.shared || window.width >= window.height * look.aspect) {
        halves[0].width = halves[1].width = (window.width - 1) / 2;
        halves[1].x += window.width - halves[1].width;
    } else {
        halves[0].height = halves[1].height = window.height / 2;
        halves[1].y += window.height - halves[1].height;
    }
    return layout;
}

/* Each column between the halves has the colour of the player beside it. */
static void draw_divider(Canvas *canvas, const PairLayout *layout, const RaceView race_views[])
{
    enum { UPRIGHT = 0x2502 };
    const Rect area = bar_between(layout->window);
    const int first = layout->halves[0].x + layout->halves[0].width;
    const int last = layout->halves[1].x - 1;
    for (int x = first; x <= last; x++) {
        const RaceView *const beside = &race_views[x > first];
        const Ink ink = first == last ? INK_DIM : race_view_livery(beside, beside->player)->bright;
        for (int y = area.y; y < area.y + area.height; y++)
            canvas_put(canvas, x, y, look_glyph(canvas->look, UPRIGHT, '|'),
                       (Pen){ink, INK_PANEL, 0});
    }
}

static void draw_split(const RaceScene *const scenes[], Canvas *canvas, const PairLayout *layout,
                       const RaceView race_views[])
{
    for (int i = 0; i < RACE_PLAYERS_MAX; i++)
        race_scene_draw(scenes[i], canvas, layout->halves[i], &race_views[i]);
    draw_divider(canvas, layout, race_views);
    canvas->scroll = (Scroll){0};
    canvas->unshiftable = true;
}

/* There is one countdown, and after it each player's messages keep to their half. */
static void draw_shared(const RaceScene *const scenes[], Canvas *canvas, const PairLayout *layout,
                        const RaceView race_views[])
{
    const Rect area = bar_between(layout->window);
    RaceView views[RACE_PLAYERS_MAX] = {race_views[0], race_views[1]};
    views[0].sharer = &views[1];
    views[1].sharer = &views[0];
    race_scene_draw_world(scenes[0], canvas, area, &views[0]);
    Sightlines sights[RACE_PLAYERS_MAX];
    for (int i = 0; i < RACE_PLAYERS_MAX; i++)
        sights[i] = race_scene_draw_guides(scenes[i], canvas, area, &views[i]);
    for (int i = 0; i < RACE_PLAYERS_MAX; i++) {
        format_hud_draw(&scenes[i]->hud.format, canvas, bar_between(layout->halves[i]), &views[i]);
        if (!views[i].covered)
            hud_draw_messages(&scenes[i]->hud, canvas, bar_between(layout->halves[i]), &views[i],
                              sights[views[i].race->tick < 0 ? 0 : i]);
        hud_draw_lines(canvas, layout->halves[i], &views[i], sights[i]);
    }
    if (!views[0].covered)
        hud_draw_countdown(canvas, area, views[0].race, sights[0].player_row);
}

void pair_scene_draw(const RaceScene *const scenes[RACE_PLAYERS_MAX], Canvas *canvas,
                     const PairLayout *layout, const RaceView race_views[RACE_PLAYERS_MAX])
{
    (layout->shared ? draw_shared : draw_split)(scenes, canvas, layout, race_views);
}
