#include "view/overhead/particles.h"

#include "base/trig.h"
#include "gfx/dots.h"
#include "gfx/pixels.h"

static const double SMOKE_COLUMNS_LEAST = 1.15; /* a smaller radius could miss every cell */

static const struct {
    double drag;       /* the share of its speed that it loses in a step */
    int steps;         /* that it lasts */
    int tolerance_max; /* at which it is still drawn */
} KINDS[PARTICLE_KIND_COUNT] = {
    [PARTICLE_SPARK] = {0.07, 20, LOOK_COARSE},
    [PARTICLE_FLASH] = {0.05, 7, 2 * LOOK_COARSE},
    [PARTICLE_DUST] = {0.1, 26, 20},
    [PARTICLE_SMOKE] = {0.08, 30, LOOK_COARSE - 1},
    [PARTICLE_CONFETTI] = {0.025, 80, LOOK_COARSE},
};

Vec particles_any_way(Rng *rng, double least, double most)
{
    const Vec way = trig_direction(rng_between(rng, 0, 360));
    return vec_scale(way, rng_between(rng, least, most));
}

void particles_add(Particles *particles, Particle particle)
{
    if (particles->count < PARTICLES_MAX)
        particles->items[particles->count++] = particle;
}

void particles_step(Particles *particles)
{
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        particle.at = vec_along(particle.at, particle.velocity, SPORT_DT);
        particle.velocity = vec_scale(particle.velocity, 1 - KINDS[particle.kind].drag);
        if (++particle.age < KINDS[particle.kind].steps)
            particles->items[kept++] = particle;
    }
    particles->count = kept;
}

/* A star of four points, which turns and shrinks. */
static void paint_flash(Pixels *pixels, Vec at, double radius, int age)
{
    const double aspect = pixels->canvas->look.aspect;
    const Paint paint = {{age < 3 ? 229 : 208, YELLOW}, 1, false, '*'};
    Vec way = age < 3 ? (Vec){radius, 0} : (Vec){0.6 * radius, 0.6 * radius};
    for (int arm = 0; arm < 2; arm++, way = vec_right(way)) {
        const Vec along = {way.x, way.y / aspect};
        const Vec across = {-0.3 * way.y, 0.3 * way.x / aspect};
        const Vec corners[] = {vec_add(at, along), vec_add(at, across), vec_sub(at, along),
                               vec_sub(at, across)};
        pixels_polygon(pixels, corners, COUNT_OF(corners), paint);
    }
}

/* A scrap is a quarter of a cell, or half of one as it tumbles. */
static void paint_confetti(Pixels *pixels, Vec at, const Particle *particle)
{
    const Vec low = {floor(2 * at.x) / 2, floor(2 * at.y) / 2};
    const Vec size = {(particle->age + particle->ink.rich) / 6 % 2 == 0 ? 0.5 : 1, 0.5};
    pixels_box(pixels, low, vec_add(low, size), (Paint){particle->ink, 1, true, 0});
}

/* Bare ground, or the marks of tyres on it. */
static bool is_plain(Cell cell)
{
    return cell.glyph == ' ' || cell.glyph == '.' || dots_in(cell);
}

/* Smoke is a stipple, so that it cannot be taken for a vehicle, and it leaves every edge alone. */
static void put_smoke(Canvas *canvas, Vec at, double radius, Ink ink)
{
    const Look look = canvas->look;
    const double rows = radius / look.aspect;
    for (int y = floor_int(at.y - rows); y <= floor_int(at.y + rows); y++) {
        for (int x = floor_int(at.x - radius); x <= floor_int(at.x + radius); x++) {
            const Cell *const under = canvas_at(canvas, x, y);
            const Vec offset = {x + 0.5 - at.x, (y + 0.5 - at.y) * look.aspect};
            if (under != NULL && is_plain(*under) && vec_length(offset) < radius)
                canvas_stamp(canvas, x, y, look_glyph(look, GLYPH_LIGHT_SHADE, 'o'), ink, 0);
        }
    }
}

static void draw(const Particle *particle, Pixels *pixels, const Camera *camera, Vec at)
{
    Canvas *const canvas = pixels->canvas;
    const Look look = canvas->look;
    const double age = (double)particle->age / KINDS[particle->kind].steps;
    const double radius = particle->radius / camera->cell.x;
    if (particle->kind == PARTICLE_SPARK)
        canvas_mark(canvas, floor_int(at.x), floor_int(at.y),
                    age < 0.4 ? '*' : (age < 0.7 ? '+' : '.'),
                    age < 0.4 ? (Ink){229, WHITE} : (Ink){208, YELLOW});
    else if (particle->kind == PARTICLE_FLASH)
        paint_flash(pixels, at, radius * (1 - age / 2), particle->age);
    else if (particle->kind == PARTICLE_SMOKE)
        put_smoke(canvas, at, greater(radius * (0.6 + 2.2 * age * (1 - age)), SMOKE_COLUMNS_LEAST),
                  particle->ink);
    else if (particle->kind == PARTICLE_CONFETTI && look.unicode)
        paint_confetti(pixels, at, particle);
    else if (particle->kind == PARTICLE_CONFETTI)
        canvas_mark(canvas, floor_int(at.x), floor_int(at.y), '*', particle->ink);
    else if (look.unicode && look_is_rich(look))
        pixels_disc(pixels, at, radius * (0.4 + 2.4 * age * (1 - age)),
                    (Paint){.ink = particle->ink});
}

void particles_draw(const Particles *particles, Canvas *canvas, const Camera *camera)
{
    if (particles->count == 0)
        return;
    Pixels pixels = pixels_begin(canvas);
    for (int i = 0; i < particles->count; i++) {
        const Particle *const particle = &particles->items[i];
        if (look_thrift(canvas->look) > KINDS[particle->kind].tolerance_max)
            continue;
        Vec places[CAMERA_COPIES_MAX];
        for (int copy = camera_project(camera, particle->at, 4, places) - 1; copy >= 0; copy--)
            draw(particle, &pixels, camera, places[copy]);
    }
    pixels_end(&pixels);
}
