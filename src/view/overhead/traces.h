/* What vehicles leave behind them as they move: skid marks, smoke, dust, and the glowing lines of
 * the player's drift and boost. It needs only their bodies, and no race. */
#ifndef HAIRPIN_VIEW_OVERHEAD_TRACES_H
#define HAIRPIN_VIEW_OVERHEAD_TRACES_H

#include "base/rng.h"
#include "physics/vehicle.h"
#include "view/overhead/particles.h"
#include "view/overhead/trail.h"

typedef struct {
    Trail skids, glow;
    Particles particles;
    int tick;
    Rng rng; /* decoration never draws on a race's random numbers */
} Traces;

/* A vehicle, as of its latest step. */
typedef struct {
    const Vehicle *vehicle;
    const Body *body;
    Surface surface;
    Ink ground;    /* what its marks must stand out from; zeroed, that is black */
    bool own;      /* the player's */
    bool skidding; /* other than in a drift or a spin, which the body shows */
    bool jostled;  /* a rival in a pack, where smoke and dust would fill the gaps */
    bool landed;   /* on this step */
} Mover;

void traces_start(Traces *traces);

/* Call once for each step, and then traces_add for each vehicle. */
void traces_step(Traces *traces);
void traces_add(Traces *traces, const Mover *mover);

/* Draw them before the vehicles. A slow link gets fewer. */
void traces_draw(const Traces *traces, Canvas *canvas, const Camera *camera);

#endif
