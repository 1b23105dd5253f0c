#include "view/overhead/checkpoints.h"

#include "race/checkpoint.h"
#include "view/overhead/pointers.h"

static bool is_next(const Race *race, const Racer *racer, int gate)
{
    return race_still_racing(racer) &&
           checkpoint_next(race, racer) % checkpoint_count_per_lap(race->track) == gate;
}

void checkpoints_draw(Canvas *canvas, const Camera *camera, const Race *race, const Racer *racer,
                      const Racer *other)
{
    if (race->format != FORMAT_CHECKPOINT)
        return;
    const Track *const track = race->track;
    for (int i = 0; i < checkpoint_count_per_lap(track); i++) {
        const bool next = is_next(race, racer, i) || is_next(race, other, i);
        if (next || i > 0)
            pointers_draw_checkpoint(canvas, camera,
                                     track_station_at(track, checkpoint_distance(track, i)), next);
    }
}

int checkpoints_van_sprites(const Camera *camera, const Race *race, const Racer *racer,
                            Van vans[VANS_MAX], Sprite sprites[])
{
    const double sight = vec_length(
        (Vec){camera->area.width * camera->cell.x, camera->area.height * camera->cell.y});
    const int count = vans_near(race, racer->body.position, sight, vans);
    const Palette *const palette = palette_of(race->track->info.theme);
    for (int i = 0; i < count; i++)
        sprites[i] =
            (Sprite){.shape = SHAPE_VAN,
                     .body = &vans[i].body,
                     .length = BODY_LENGTH,
                     .livery = palette_traffic(),
                     .ground = palette_ground(
                         palette, track_station_at(race->track, vans[i].pos.distance)->road),
                     .badge = 'V',
                     .ghostly = !vans[i].solid};
    return count;
}
