/* Small things that fly and fade: sparks, the flash of a hit, dust, smoke and confetti. */
#ifndef HAIRPIN_VIEW_OVERHEAD_PARTICLES_H
#define HAIRPIN_VIEW_OVERHEAD_PARTICLES_H

#include "base/rng.h"
#include "view/camera.h"

enum { PARTICLES_MAX = 192 };

typedef enum {
    PARTICLE_SPARK,
    PARTICLE_FLASH,
    PARTICLE_DUST,
    PARTICLE_SMOKE,
    PARTICLE_CONFETTI,
    PARTICLE_KIND_COUNT
} ParticleKind;

typedef struct {
    ParticleKind kind;
    Vec at, velocity;
    Ink ink;
    double radius; /* of a flash, dust or smoke, in metres */
    int age;       /* in steps */
} Particle;

/* Starts zeroed. */
typedef struct {
    Particle items[PARTICLES_MAX];
    int count;
} Particles;

/* A velocity in any direction, with a speed between these. */
Vec particles_any_way(Rng *rng, double least, double most);

/* Does nothing if there is no room. */
void particles_add(Particles *particles, Particle particle);

/* Call once for each step. */
void particles_step(Particles *particles);

/* A slow link gets fewer of them. */
void particles_draw(const Particles *particles, Canvas *canvas, const Camera *camera);

#endif
