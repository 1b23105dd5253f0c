#include "modes/viewer/transport.h"

#include "app/help_screen.h"

enum { SLOWEST = -2, FASTEST = 3, METER_COLUMNS = 12 };

bool transport_act(Transport *transport, Action action)
{
    const bool toggle = action == ACTION_COAST || action == ACTION_PAUSE || action == ACTION_SELECT;
    const bool rewind = action == ACTION_RESTART || (toggle && transport->at_end);
    transport->paused = !rewind && transport->paused != toggle;
    transport->speed =
        clamp_int(transport->speed + (action == ACTION_THROTTLE) - (action == ACTION_BRAKE),
                  SLOWEST, FASTEST);
    return rewind;
}

int transport_way(Action action)
{
    return (action == ACTION_RIGHT) - (action == ACTION_LEFT);
}

void transport_leave(App *app, Action action)
{
    if (action == ACTION_HELP)
        app_push(app, help_screen(app_top(app)->help));
    else if (action == ACTION_QUIT ||
             (action == ACTION_PAUSE && app->last_key.code == KEYCODE_ESCAPE))
        app_pop(app);
}

double transport_rate(const Transport *transport)
{
    return ldexp(1, transport->speed);
}

int transport_steps_per_second(const Transport *transport)
{
    return transport->paused || transport->at_end ? 0 : SPORT_STEPS_PER_SECOND;
}

Bar transport_bar(const Transport *transport, Look look, double share, int rules_ahead)
{
    const char *const state = transport->at_end ? "End" : (transport->paused ? "Paused" : "Replay");
    const Label speed = transport->speed < 0 ? label_format(" 1/%d", 1 << -transport->speed)
                                             : label_format(" %dx", 1 << transport->speed);
    Bar bar = {0};
    bar_add(&bar, 99, INK_GOOD, label_format(" %s ", state), speed.text)->pen.style = STYLE_REVERSE;
    bar_add(&bar, 60, INK_ACCENT, label_meter(look, share, METER_COLUMNS), "");
    if (rules_ahead != 0)
        bar_add(&bar, 55, INK_DIM, (Label){""}, rules_ahead < 0 ? "older rules" : "newer rules");
    return bar;
}

void transport_draw(const Transport *transport, Bar *bar, const App *app, Canvas *canvas,
                    bool can_follow)
{
    const Help *const help = app_top(app)->help;
    const bool can_change_view = help != NULL && help->does[ACTION_VIEW] != NULL;
    const Hint hints[] = {
        HINT(app, ACTION_HELP, "help"),
        HINT(app, ACTION_QUIT, "quit"),
        HINT(app, ACTION_COAST, transport_steps_per_second(transport) > 0 ? "pause" : "play"),
        can_change_view ? HINT(app, ACTION_VIEW, "view") : (Hint){NULL, NULL},
        can_follow ? HINT(app, ACTION_FOLLOW, "car") : (Hint){NULL, NULL},
        {NULL, NULL}};
    if (!app_top(app)->overlay)
        bar_add_hints(bar, hints, 50);
    bar_draw_bottom(bar, canvas);
}
