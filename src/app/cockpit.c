#include "app/cockpit.h"

int cockpit_input(App *app, const Body *plane, const Input *input)
{
    Player *const player = &app->player;
    if (input->kind == INPUT_POINTER) {
        Pointer pointer = input->pointer;
        pointer.column -= player->viewport.x;
        pointer.row -= player->viewport.y;
        stick_pointer(&player->stick, pointer);
        return pointer.wheel;
    }
    const Action action = input->kind == INPUT_KEY
                              ? stick_key(&player->stick, input->key, &plane->air, app->now)
                              : ACTION_NONE;
    if (action == ACTION_LEVELLER && input->key.stroke != STROKE_REPEAT) {
        app_turn_setting(app, SETTING_LEVELLER, 1);
        app_say(app, app->settings.pad.no_leveller ? "Wing leveller off" : "Wing leveller on");
    }
    return (action == ACTION_ZOOM_IN) - (action == ACTION_ZOOM_OUT);
}

void cockpit_uncover(Screen *screen, App *app)
{
    (void)screen;
    stick_reset(&app->player.stick, &app->player.pad);
}

void cockpit_draw_stick(const Player *player, Canvas *canvas)
{
    const Rect area = player->viewport;
    if (player->stick.pointing)
        canvas_stamp(canvas, area.x + area.width / 2, area.y + area.height / 2, '+', INK_TEXT,
                     STYLE_BOLD);
}
