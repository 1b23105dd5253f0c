#include "view/chase/rings.h"

#include "base/trig.h"
#include "view/chase/climate.h"
#include "view/chase/nearest.h"

static const double NEXT_WIDTH = 2.2, LATER_WIDTH = 0.7, RIM_WIDTH = 0.5; /* metres */
static const double NEXT_COLUMNS_MIN = 0.9;
enum { RINGS_SHOWN = 3, RING_SIDES = 40, SPARKS = 14 };

const Station *rings_station(const Track *track, int gate)
{
    return &track->stations[track->gates[gate % track->gate_count].station];
}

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
                   .letter = 'O'};
}

/* Its inner edge is where a plane stops counting as through it. A dark rim sets it off once there
 * are cells enough for both. */
static void draw_next(Raster *raster, const Climate *climate, const Station *ring, Vec3 centre)
{
    const double column = vec3_length(vec3_sub(centre, raster->lens.eye)) / raster->focal.x;
    const double width = greater(NEXT_WIDTH, NEXT_COLUMNS_MIN * column);
    const double radius = ring->half_width + width / 2;
    if (RIM_WIDTH > 0.7 * column && raster->look.unicode)
        draw_hoop(raster, ring, centre, radius + RIM_WIDTH, width,
                  (Paint){.ink = {climate->ring_rim, BLACK}});
    raster->layer = LAYER_DECAL;
    draw_hoop(raster, ring, centre, radius, width, next_paint(raster, climate));
}

void rings_draw(Raster *raster, const Track *track, int next, int last)
{
    const Climate *const climate = climate_of(track->info.theme);
    const Paint later = {.ink = {climate->later_ring, CYAN}, .emphasis = 1, .letter = 'o'};
    for (int gate = lesser_int(next + RINGS_SHOWN - 1, last); gate >= next; gate--) {
        const Station *const ring = rings_station(track, gate);
        const Vec3 centre = nearest_copy(raster, track->info.world, ring->at, ring->height);
        raster->layer = LAYER_SOLID;
        if (gate == next)
            draw_next(raster, climate, ring, centre);
        else
            draw_hoop(raster, ring, centre, ring->half_width + LATER_WIDTH / 2, LATER_WIDTH, later);
    }
}

void rings_draw_burst(Raster *raster, const Track *track, int gate, Vec3 plane, double age)
{
    static const Paint FLASH = {.ink = {231, WHITE}, .emphasis = 1, .letter = '*'};
    const Station *const ring = rings_station(track, gate);
    Paint spark = next_paint(raster, climate_of(track->info.theme));
    spark.letter = '*';
    raster->layer = LAYER_SOLID;
    draw_hoop(raster, ring, nearest_copy(raster, track->info.world, ring->at, ring->height),
              ring->half_width + NEXT_WIDTH / 2, NEXT_WIDTH, FLASH);
    const double reach = 5.5 + 9 * age;
    for (int i = 0; i < SPARKS; i++) {
        const double degrees = 360.0 * (i + 0.5) / SPARKS;
        raster_line(raster, on_ring(ring, plane, degrees, reach),
                    on_ring(ring, plane, degrees, reach + 2.4 * (1 - age)), 0.45 * (1 - age),
                    i % 2 == 0 ? spark : FLASH);
    }
}
