#include "app/cockpit.h"

#include "app/screens.h"

int cockpit_input(Stick *stick, const Body *body, App *app, const Input *input)
{
    if (input->kind == INPUT_POINTER) {
        stick_pointer(stick, input->pointer);
        return input->pointer.wheel;
    }
    const Action action =
        input->kind == INPUT_KEY ? stick_key(stick, input->key, &body->air, app->now) : ACTION_NONE;
    if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT)
        return action == ACTION_ZOOM_IN ? 1 : -1;
    if (action != ACTION_LEVELLER || input->key.stroke == STROKE_REPEAT)
        return 0;
    screens_turn_setting(app, SETTING_LEVELLER, 1);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        pad_configure(&stick->axes[axis], app->pad.settings);
    app_say(app, app->pad.settings.no_leveller ? "Wing leveller off" : "Wing leveller on");
    return 0;
}

Prompts cockpit_prompts(const App *app)
{
    const KeyName *const keys = app->keys.first;
    return (Prompts){keys[ACTION_RESCUE].text, keys[ACTION_THRUST_UP].text,
                     keys[ACTION_PITCH_UP].text, app->keys.lesson.text};
}

void cockpit_draw_stick(const Stick *stick, Canvas *canvas)
{
    if (stick->pointing)
        canvas_stamp(canvas, canvas->width / 2, canvas->height / 2, '+', INK_TEXT, STYLE_BOLD);
}
