#include "view/chase/figure.h"

#include "base/trig.h"
#include "gfx/colour.h"
#include "physics/drift.h"

static const double DETAILED_COLUMNS = 5; /* the width from which a model has all its blocks */
enum { GLOW_STEPS = 45, FLASH_STEPS = 5 };

void figure_step(Stance *stance, const Figure *figure)
{
    static const double HARDEST = 24, FOLLOW = 0.12, STEEPEST = 0.4; /* m/s^2, a share, a slope */
    const Body *const body = figure->body;
    const Vec nose = trig_direction(body_facing(body));
    const double speed = body_speed(body);
    if (stance->placed && speed > 1) {
        const double swerve = vec_cross(vec_scale(body->velocity, 1 / speed),
                                        vec_sub(body->velocity, stance->velocity));
        const double rise = (body->elevation.height - stance->height) / (speed * SPORT_DT);
        const double slope =
            clamp(rise, -STEEPEST, STEEPEST) * vec_dot(nose, body->velocity) / speed;
        stance->sway = clamp(lerp(stance->sway, swerve / SPORT_DT / HARDEST, FOLLOW), -1, 1);
        stance->slope =
            lerp(stance->slope, slope, body->elevation.airborne ? FOLLOW / 3 : 2 * FOLLOW);
    } else {
        stance->sway = lerp(stance->sway, 0, FOLLOW);
    }
    stance->placed = true;
    stance->velocity = body->velocity;
    stance->height = body->elevation.height;
    stance->glow = figure->surface == SURFACE_BOOST && !body->elevation.airborne
                       ? 1
                       : greater(0, stance->glow - 1.0 / GLOW_STEPS);
    stance->flash_steps -= stance->flash_steps > 0;
}

void figure_flash(Stance *stance)
{
    stance->flash_steps = FLASH_STEPS;
}

static Placing placing_of(const Figure *figure, const Stance *stance, Vec at)
{
    const Vec way = trig_direction(body_facing(figure->body));
    const Vec3 nose = vec3_unit(vec3_of(way, stance->slope));
    const Vec roll = trig_direction(-stance->sway * models_of(figure->shape)->lean);
    return (Placing){vec3_of(at, figure->body->elevation.height), nose,
                     vec3_square_to(vec3_of(vec_scale(vec_right(way), roll.y), roll.x), nose)};
}

static Coat coat_of(uint8_t flank, uint8_t end, uint8_t top, uint8_t basic, Paint kind)
{
    Coat coat = {{kind, kind, kind}};
    const uint8_t tones[MESH_TONES] = {flank, end, top};
    for (int i = 0; i < MESH_TONES; i++)
        coat.tones[i].ink = (Ink){tones[i], basic};
    return coat;
}

/* Without colour a vehicle is filled in, but for its windows, tyres and lights. */
static void mix_coats(Coat coats[COAT_COUNT], const Figure *figure, Look look, bool flashing)
{
    /* In letters, only the player's is, and the others are written in their badges. */
    const bool lettered = !look.unicode && figure->badge != 0;
    const uint8_t emphasis = figure->badge != 0 && look_is_terse(look) ? 1 : EMPHASIS_VEHICLE;
    const Paint filled = {
        .emphasis = emphasis, .solid = !lettered, .letter = (char)(lettered ? figure->badge : 0)};
    const Paint open = {.emphasis = emphasis};
    const Ink ink = flashing ? INK_TEXT : figure->livery->bright;
    const bool shaded = !look_is_coarse(look);
    const uint8_t usual_trim = colour_lightness(ink.rich) > 235 ? 27 : 231;
    const uint8_t trim = figure->livery->trim != 0 ? figure->livery->trim : usual_trim;
    coats[COAT_PAINT] =
        coat_of(shaded ? colour_mix(ink.rich, 16, 0.28) : ink.rich, ink.rich,
                shaded ? colour_mix(ink.rich, 231, 0.3) : ink.rich, ink.basic, filled);
    coats[COAT_TRIM] = coat_of(trim, trim, trim, ink.basic == WHITE ? BLUE : WHITE, filled);
    coats[COAT_GLASS] =
        coat_of(17, 17, 17, ink.basic == BLUE ? BLACK : BLUE,
                look.unicode ? (Paint){.emphasis = emphasis, .letter = figure->badge} : filled);
    coats[COAT_TYRE] =
        coat_of(16, 16, shaded ? 239 : 16, BLUE, (Paint){.emphasis = 1, .letter = 'O'});
    coats[COAT_METAL] = coat_of(16, 16, 240, BLACK, open);
    const uint8_t lamp = figure->braking ? 196 : 88;
    coats[COAT_TAIL_LIGHT] = coat_of(
        lamp, lamp, lamp, figure->braking ? (ink.basic == RED ? YELLOW : RED) : BLACK,
        (Paint){.emphasis = (uint8_t)(2 * emphasis), .letter = figure->braking ? '*' : 'o'});
    coats[COAT_HEADLIGHT] = coat_of(230, 230, 230, WHITE, open);
}

static void draw_shadow(Raster *raster, const Figure *figure, const Stance *stance, Vec at)
{
    static const Vec OUTLINE[] = {{-2.3, -3.9}, {2.3, -3.9}, {2.3, 2.8},
                                  {1.4, 3.7},   {-1.4, 3.7}, {-2.3, 2.8}};
    const Elevation *const elevation = &figure->body->elevation;
    const Vec way = trig_direction(body_facing(figure->body));
    const Placing flat = {vec3_of(at, elevation->airborne ? elevation->ground : elevation->height),
                          vec3_unit(vec3_of(way, elevation->airborne ? 0 : stance->slope)),
                          {0, 0, 1}};
    Vec3 corners[COUNT_OF(OUTLINE)];
    for (int i = 0; i < COUNT_OF(OUTLINE); i++)
        corners[i] = mesh_place(&flat, vec3_of(OUTLINE[i], 0));
    const RasterLayer layer = raster->layer;
    raster->layer = LAYER_DECAL;
    raster_polygon(raster, corners, COUNT_OF(corners),
                   (Paint){.ink = {233, BLACK}, .letter = elevation->airborne ? '-' : 0});
    raster->layer = layer;
}

/* A tongue of fire, as balls that shrink from its root to its tip. */
static void draw_tongue(Raster *raster, Vec3 root, Vec3 tip, double radius, const Ink inks[2])
{
    enum { BALLS = 3 };
    for (int i = 0; i < BALLS; i++) {
        const double share = i / (BALLS - 1.0);
        raster_ball(
            raster, vec3_lerp(root, tip, share), radius * (1 - 0.55 * share),
            (Paint){.ink = inks[i == BALLS - 1], .emphasis = EMPHASIS_VEHICLE, .letter = '*'});
    }
}

static void draw_fire(Raster *raster, const Figure *figure, const Stance *stance,
                      const Placing *placing, bool steady)
{
    static const Ink FLAME[] = {{202, RED}, {228, YELLOW}};
    const Body *const body = figure->body;
    const Vec3 pipe = models_of(figure->shape)->exhaust;
    const double flicker =
        steady ? 1 : 1 + 0.2 * modulo(floor_int(body->position.x + body->position.y), 2);
    const double size = flicker * (figure_boosts(stance, body) ? 1 : 0.55);
    const int stage = body->drift.side != 0 ? drift_stage(&body->drift) : 0;
    for (int side = pipe.x > 0 ? -1 : 1; side <= 1 && (body->flame || figure_boosts(stance, body));
         side += 2)
        draw_tongue(raster, mesh_place(placing, (Vec3){side * pipe.x, pipe.y - 0.3, pipe.z}),
                    mesh_place(placing, (Vec3){side * pipe.x, pipe.y - 0.3 - 1.2 * size, pipe.z}),
                    0.5 * size, FLAME);
    const Ink sparks[] = {palette_stage(stage)->bright, palette_stage(stage)->bright};
    for (int side = -1; side <= 1 && stage > 0; side += 2)
        draw_tongue(
            raster, mesh_place(placing, (Vec3){side * 2.0, -3.5, 0.35}),
            mesh_place(placing, (Vec3){side * (2.4 + 0.25 * stage), -4.1, 0.6 + 0.3 * stage}),
            flicker * (0.4 + 0.1 * stage), sparks);
}

static void draw_ghost(Raster *raster, const Figure *figure, const Placing *placing)
{
    const Paint veil = {figure->livery->bright, 2, false, figure->badge};
    const Coat coat = {{veil, veil, veil}};
    const Coat coats[COAT_COUNT] = {coat, coat, coat, coat, coat, coat, coat};
    const Block *const blocks = models_of(figure->shape)->blocks;
    const RasterLayer layer = raster->layer;
    raster->layer = LAYER_STAMP;
    for (int i = 0; i < MODEL_BLOCKS_MAX && blocks[i].high.height > 0; i++)
        if (!blocks[i].detail)
            blocks_draw(raster, &blocks[i], placing, coats);
    raster_stamp(raster, mesh_place(placing, (Vec3){0, 0, 1.5}), veil);
    raster->layer = layer;
}

void figure_draw(Raster *raster, const Figure *figure, const Stance *stance, Vec at, bool calm)
{
    const Placing placing = placing_of(figure, stance, at);
    if (figure->ghostly) {
        draw_ghost(raster, figure, &placing);
        return;
    }
    const bool detailed =
        BODY_WIDTH * raster->focal.x > DETAILED_COLUMNS * raster_see(raster, placing.at).z;
    const bool steady = calm || look_is_coarse(raster->look);
    Coat coats[COAT_COUNT];
    mix_coats(coats, figure, raster->look, stance->flash_steps > 0 && !steady);
    if (figure->body->elevation.airborne || !look_is_coarse(raster->look))
        draw_shadow(raster, figure, stance, at);
    const Block *const blocks = models_of(figure->shape)->blocks;
    for (int i = 0; i < MODEL_BLOCKS_MAX && blocks[i].high.height > 0; i++)
        if (detailed || !blocks[i].detail)
            blocks_draw(raster, &blocks[i], &placing, coats);
    draw_fire(raster, figure, stance, &placing, steady);
}
