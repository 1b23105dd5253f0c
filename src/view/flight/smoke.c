#include "view/flight/smoke.h"

#include "view/chase/copies.h"
#include "view/flight/plane_model.h"

static const double FRESH_WIDTH = 0.1, OLD_WIDTH = 1.2; /* metres */
static const double LONGEST = 10; /* metres between puffs; a longer gap is a break in the trail */
static const double BILLOWS[] = {0.4, 0.8, 1.4, 1.9, 1.4, 0.8}; /* of the width, along a trail */
enum { PUFF_STEPS = 2 };

void smoke_step(Smoke *smoke, const Body *body, bool dyed)
{
    /* The newest puff stays on the wing tips until the next is due. */
    smoke->count += smoke->steps++ % PUFF_STEPS == 0;
    const Placing placing = plane_model_placing(body);
    const Vec3 tip = PLANE_MODEL_WING_TIP;
    smoke->puffs[(smoke->count - 1) % SMOKE_PUFFS] = (Puff){
        {mesh_place(&placing, tip), mesh_place(&placing, (Vec3){-tip.x, tip.y, tip.z})}, dyed};
}

void smoke_draw(const Smoke *smoke, Raster *raster, const Climate *climate, const TrackInfo *info)
{
    /* Where a trail cannot be much thinner than a wing, it is dashed so as not to look like one. */
    const bool dashed = !raster->look.unicode || !look_is_rich(raster->look);
    raster->layer = LAYER_SOLID;
    for (int i = greater_int(1, smoke->count - SMOKE_PUFFS + 1); i < smoke->count; i++) {
        if (dashed && i % 2 == 0)
            continue;
        const Puff *const older = &smoke->puffs[(i - 1) % SMOKE_PUFFS];
        const Puff *const newer = &smoke->puffs[i % SMOKE_PUFFS];
        const double age = (smoke->count - i) / (double)SMOKE_PUFFS;
        const Paint paint = {
            .ink = {newer->dyed ? climate->next_ring : climate->smoke, newer->dyed ? YELLOW : CYAN},
            .letter = '\''};
        for (int side = 0; side < COUNT_OF(newer->tips); side++) {
            const Vec3 a = older->tips[side];
            const Vec3 b = newer->tips[side];
            const Vec3 from = copies_nearest(raster, info->world, vec3_flat(a), a.z);
            const Vec3 to = copies_nearest(raster, info->world, vec3_flat(b), b.z);
            if (vec3_length(vec3_sub(to, from)) < LONGEST)
                raster_line(raster, from, to,
                            lerp(FRESH_WIDTH, OLD_WIDTH, age) * BILLOWS[i % COUNT_OF(BILLOWS)],
                            paint);
        }
    }
}
