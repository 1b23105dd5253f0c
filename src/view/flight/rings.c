#include "view/flight/rings.h"

#include "base/trig.h"
#include "view/chase/copies.h"

static const double NEXT_WIDTH = 2.2, LATER_WIDTH = 0.7; /* metres */
static const double NEXT_COLUMNS_MIN = 1.4;              /* of its width */
static const double LATER_COLUMNS_MIN = 2.2; /* of its radius; a smaller one is only a smudge */
enum { RINGS_SHOWN = 3, RING_SIDES = 40, SPARKS = 14 };

static Vec3 on_ring(const Station *ring, Vec3 centre, double degrees, double radius)
{
    const Vec round = trig_direction(degrees);
    return vec3_along(centre, vec3_of(vec_scale(vec_right(ring->tangent), round.x), round.y),
                      radius);
}

static void draw_hoop(Raster *raster, const Station *ring, Vec3 centre, double radius, double width,
                      Paint paint)
{
    if (!raster_may_show(raster, centre, radius + width))
        return;
    Vec3 from = on_ring(ring, centre, 0, radius);
    for (int side = 1; side <= RING_SIDES; side++) {
        const Vec3 to = on_ring(ring, centre, 360.0 * side / RING_SIDES, radius);
        raster_line(raster, from, to, width, paint);
        from = to;
    }
}

static Paint next_paint(const Raster *raster, const Climate *climate)
{
    return (Paint){.ink = {climate->next_ring, YELLOW},
                   .emphasis = EMPHASIS_VEHICLE,
                   .solid = raster->look.unicode,
                   .letter = RINGS_NEXT_LETTER};
}

static void draw_ring(Raster *raster, const Climate *climate, const Station *ring, Vec3 centre,
                      bool next)
{
    const Paint later = {.ink = {climate->later_ring, CYAN}, .emphasis = 1, .letter = 'o'};
    const double column = vec3_length(vec3_sub(centre, raster->lens.eye)) / raster->focal.x;
    const double width =
        next ? greater(NEXT_WIDTH, NEXT_COLUMNS_MIN * column) : greater(LATER_WIDTH, column / 2);
    /* The inner edge is where a plane stops counting as through it. */
    if (next || ring->half_width > LATER_COLUMNS_MIN * column)
        draw_hoop(raster, ring, centre, ring->half_width + width / 2, width,
                  next ? next_paint(raster, climate) : later);
}

void rings_draw(Raster *raster, const Climate *climate, const Track *track, int next, int last)
{
    raster->layer = LAYER_SOLID;
    const int shown = RINGS_SHOWN - look_is_coarse(raster->look) - look_is_terse(raster->look);
    for (int gate = lesser_int(next + shown - 1, last); gate >= next; gate--) {
        const Station *const ring = track_gate_station(track, gate);
        draw_ring(raster, climate, ring,
                  copies_nearest(raster, track->info.world, ring->at, ring->height), gate == next);
    }
}

void rings_draw_burst(Raster *raster, const Climate *climate, const Track *track, int gate,
                      Vec3 plane, double age)
{
    static const Paint FLASH = {.ink = {231, WHITE}, .emphasis = 1, .letter = '*'};
    const Station *const ring = track_gate_station(track, gate);
    Paint spark = next_paint(raster, climate);
    spark.letter = '*';
    raster->layer = LAYER_SOLID;
    draw_hoop(raster, ring, copies_nearest(raster, track->info.world, ring->at, ring->height),
              ring->half_width + NEXT_WIDTH / 2, NEXT_WIDTH, FLASH);
    const double reach = 5.5 + 9 * age;
    for (int i = 0; i < SPARKS; i++) {
        const double degrees = 360.0 * (i + 0.5) / SPARKS;
        raster_line(raster, on_ring(ring, plane, degrees, reach),
                    on_ring(ring, plane, degrees, reach + 2.4 * (1 - age)), 0.45 * (1 - age),
                    i % 2 == 0 ? spark : FLASH);
    }
}
