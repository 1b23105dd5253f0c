#include "view/chase/wake.h"

#include "base/trig.h"
#include "physics/drift.h"
#include "view/chase/copies.h"

enum { PRINT_STEPS = 3, LINE_PRINTS = 9, SMOKE_STEPS = 22, SPARK_STEPS = 20, CONFETTI_STEPS = 70 };
static const double TAIL = 3, TRACK = 1.75; /* metres from the middle to the rear tyres */

static void add_speck(Spray *spray, Speck speck)
{
    spray->specks[spray->next] = speck;
    spray->next = (spray->next + 1) % WAKE_SPECKS;
}

static Vec3 scattered(Spray *spray, Vec carried, double spread, double rise)
{
    const Vec way = trig_direction(rng_between(&spray->rng, 0, 360));
    const Vec flat = vec_along(carried, way, spread * rng_between(&spray->rng, 0.3, 1));
    return vec3_of(flat, rise * rng_between(&spray->rng, 0.4, 1));
}

/* The colour of what the tyres throw up. Its rich colour is 0 if they throw up nothing. */
static Ink smoke_of(const Figure *figure)
{
    static const double FAST = 12; /* m/s */
    const Body *const body = figure->body;
    if (surface_traits(figure->surface)->loose && body_speed(body) > FAST)
        return figure->surface == SURFACE_SNOW ? (Ink){153, CYAN} : (Ink){180, YELLOW};
    const bool sliding = figure->skidding || body->drift.side != 0 || body->drift.spin_steps > 0;
    return sliding ? (Ink){253, WHITE} : (Ink){0, 0};
}

void wake_follow(Spoor *spoor, Spray *spray, const Figure *figure, const Stance *stance)
{
    const Body *const body = figure->body;
    const Vec nose = trig_direction(body_facing(body));
    const bool drifting = body->drift.side != 0;
    const bool boosting = figure_boosts(stance, body);
    Print print = {.at = vec3_of(vec_along(body->position, nose, -TAIL),
                                 body->elevation.height - TAIL * stance->slope),
                   .right = vec_right(nose),
                   .laid = !body->elevation.airborne && !figure->ghostly,
                   .mark = drifting || boosting || figure->skidding};
    if (boosting)
        print.ink = (Ink){208, RED};
    else if (drifting && drift_stage(&body->drift) > 0)
        print.ink = palette_stage(drift_stage(&body->drift))->bright;
    else if (print.mark)
        print.ink = (Ink){232, BLUE};
    /* The newest print stays under the tail until the next is due. */
    spoor->prints[spoor->steps++ / PRINT_STEPS % WAKE_PRINTS] = print;
    const Ink smoke = smoke_of(figure);
    if (smoke.rich == 0 || !print.laid || figure->shape == SHAPE_DART || spoor->steps % 4 != 0)
        return;
    const double side = spoor->steps % 8 == 0 ? TRACK : -TRACK;
    add_speck(spray, (Speck){vec3_along(print.at, vec3_of(print.right, 0), side),
                             scattered(spray, vec_scale(body->velocity, 0.72), 4, 6), smoke, 0,
                             SMOKE_STEPS});
}

void wake_step(Spray *spray)
{
    static const double GRAVITY = 14; /* m/s^2 */
    for (Speck *speck = spray->specks; speck < spray->specks + WAKE_SPECKS; speck++) {
        if (speck->steps_left == 0)
            continue;
        speck->steps_left--;
        speck->at = vec3_along(speck->at, speck->velocity, SPORT_DT);
        speck->velocity.z -= speck->letter != 0 ? GRAVITY * SPORT_DT : 0;
    }
}

void wake_sparks(Spray *spray, const Body *body, double strength)
{
    enum { MOST = 14 };
    const Vec3 at = vec3_of(body->position, body->elevation.height + 1);
    for (int i = 0; i < lesser_int((int)strength + 1, MOST); i++)
        add_speck(spray, (Speck){at, scattered(spray, vec_scale(body->velocity, 0.85), 26, 13),
                                 i % 2 ? (Ink){227, YELLOW} : (Ink){208, RED}, i % 3 ? '*' : '+',
                                 SPARK_STEPS});
}

void wake_confetti(Spray *spray, const Body *body)
{
    enum { BURST = 40 };
    const Vec3 at =
        vec3_of(vec_along(body->position, body->velocity, 0.3), body->elevation.height + 5);
    for (int i = 0; i < BURST; i++)
        add_speck(spray, (Speck){at, scattered(spray, vec_scale(body->velocity, 0.75), 14, 13),
                                 palette_livery(i)->bright, "*o+"[i % 3], CONFETTI_STEPS});
}

static void draw_streak(Raster *raster, const Print ends[2], double lateral, Vec half_widths,
                        Ink ink)
{
    Vec3 corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const double half = i < 2 ? half_widths.x : half_widths.y;
        corners[i] = vec3_along(ends[i / 2].at, vec3_of(ends[i / 2].right, 0),
                                lateral + (i % 3 == 0 ? -half : half));
    }
    raster_polygon(raster, corners, COUNT_OF(corners), (Paint){.ink = ink, .letter = '\''});
}

void wake_draw_spoor(const Spoor *spoor, Raster *raster, Torus world, const Figure *figure, Vec at)
{
    static const double LONGEST = 12, MARK = 0.35, LINE = 0.17; /* metres */
    const int newest = (spoor->steps - 1) / PRINT_STEPS;
    Print ends[2];
    raster->layer = LAYER_DECAL;
    raster->sink = 1;
    for (int age = 0; age < WAKE_PRINTS && age <= newest; age++) {
        ends[1] = spoor->prints[(newest - age) % WAKE_PRINTS];
        /* Each is placed from the one before, so that the trail runs on through a seam. */
        const Vec last = age > 0 ? vec3_flat(ends[0].at) : at;
        const Vec step = torus_delta(world, last, vec3_flat(ends[1].at));
        ends[1].at = vec3_of(vec_add(last, step), ends[1].at.z);
        if (age > 0 && ends[0].laid && ends[1].laid && vec_length(step) < LONGEST) {
            const double life = ends[0].mark ? WAKE_PRINTS : LINE_PRINTS;
            const Vec half_widths =
                vec_scale((Vec){1 - (age - 1) / life, 1 - age / life}, ends[0].mark ? MARK : LINE);
            for (int side = -1; side <= 1 && age <= life; side += 2)
                draw_streak(raster, ends, side * TRACK, half_widths,
                            ends[0].mark ? ends[0].ink : figure->livery->trail);
        }
        ends[0] = ends[1];
    }
    raster->sink = 0;
}

void wake_draw_spray(const Spray *spray, Raster *raster, Torus world)
{
    static const double NEAREST = 7, FURTHEST = 70; /* metres */
    raster->layer = LAYER_STAMP;
    for (const Speck *speck = spray->specks; speck < spray->specks + WAKE_SPECKS; speck++) {
        if (speck->steps_left == 0)
            continue;
        const Vec3 at = copies_nearest(raster, world, vec3_flat(speck->at), speck->at.z);
        const double depth = raster_see(raster, at).z;
        const double age = 1 - speck->steps_left / (double)SMOKE_STEPS;
        if (depth < NEAREST || depth > FURTHEST * (1 + raster->lens.zoom))
            continue;
        if (speck->letter != 0)
            raster_stamp(raster, at, (Paint){.ink = speck->ink, .letter = speck->letter});
        else if (!look_is_coarse(raster->look))
            raster_ball(raster, at, 0.45 + 0.6 * age,
                        (Paint){.ink = speck->ink, .emphasis = age < 0.45 ? 2 : 1, .letter = ':'});
    }
}
