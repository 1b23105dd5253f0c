/* What the replay viewers share: playing and pausing, the speed, and the line that shows them. */
#ifndef HAIRPIN_MODES_VIEWER_TRANSPORT_H
#define HAIRPIN_MODES_VIEWER_TRANSPORT_H

#include "app/app.h"
#include "ui/bar.h"

/* Zeroed, it plays at the normal speed. */
typedef struct {
    bool paused;
    bool at_end; /* for the viewer to set */
    int speed;   /* doublings */
} Transport;

/* Takes the keys for pausing and for speed. True if the viewer must go back to the start. */
bool transport_act(Transport *transport, Action action);

/* 1 for the key that seeks on, -1 for the one that seeks back, and 0 for any other. */
int transport_way(Action action);
/* Takes the keys for help and for quitting, and Esc. Those last two free the viewer. */
void transport_leave(App *app, Action action);

/* Steps of the replay for each of the game's. */
double transport_rate(const Transport *transport);

int transport_steps_per_second(const Transport *transport);

/* The left of the line. `rules_ahead` is the replay's rules less today's. */
Bar transport_bar(const Transport *transport, Look look, double share, int rules_ahead);

/* Adds the keys, and draws it as the canvas's last row. */
void transport_draw(const Transport *transport, Bar *bar, const App *app, Canvas *canvas,
                    bool can_follow);

#endif
