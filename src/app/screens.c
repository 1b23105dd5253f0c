#include "app/screens.h"

void screens_act_in_game(App *app, Action action)
{
    if (action == ACTION_PAUSE)
        app_push(app, pause_screen());
    else if (action == ACTION_HELP)
        app_push(app, help_screen(app_top(app)->help));
    else if (action == ACTION_QUIT)
        app_push(app, quit_screen(app));
}

Label screens_pause_title(const App *app)
{
    return app_is_live(app) ? (Label){"The race goes on"} : (Label){"Paused"};
}

void screens_pass_down(App *app, Action action)
{
    app_pop(app);
    Screen *const below = app_top(app);
    if (below != NULL && below->act != NULL)
        below->act(below, app, action);
}

int screens_move(int chosen, int count, Action action)
{
    return modulo(chosen + (action == ACTION_BRAKE) - (action == ACTION_THROTTLE), count);
}

int screens_way(Action action)
{
    return (action == ACTION_RIGHT) - (action == ACTION_LEFT);
}

int screens_turn(int value, int count, Action action)
{
    return modulo(value + screens_way(action), count);
}

int screens_window(Panel *panel, int chosen, int count, int shown)
{
    const int first = clamp_int(chosen - shown / 2, 0, greater_int(0, count - shown));
    panel->more_above = first > 0;
    panel->more_below = first + shown < count;
    return first;
}

bool screens_goes_back(Action action)
{
    return action == ACTION_PAUSE || action == ACTION_QUIT || action == ACTION_RESTART;
}

void screens_set_keymap(App *app, Keymap keymap)
{
    const Keymap before = app->options.pad.keymap;
    app->options.pad.keymap = keymap;
    app_configure(app);
    settings_save_keys(&app->options, &before);
}

void screens_turn_setting(App *app, SettingId id, int step)
{
    settings_turn(&app->options, id, step);
    app_configure(app);
    settings_save(&app->options, id);
}

void screens_next_vehicle(App *app, Options options, const Vehicle *current)
{
    const Vehicle *const next =
        vehicle_at((vehicle_index(current) + 1) % names_count(vehicle_name));
    app_pop(app);
    app_push(app, drive_screen(&options, next, next->default_friction[options.tuning]));
}
