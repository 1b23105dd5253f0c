#include "view/chase/mesh.h"

#include "view/chase/sky.h"

Vec3 mesh_place(const Placing *placing, Vec3 point)
{
    const Vec3 right = vec3_right(placing->nose, placing->up);
    return vec3_along(vec3_along(vec3_along(placing->at, right, point.x), placing->nose, point.y),
                      placing->up, point.z);
}

static void place_face(const MeshFace *face, const Placing *placing, bool mirrored, Vec3 corners[])
{
    for (int i = 0; i < face->count; i++) {
        const Vec3 corner = face->corners[i];
        corners[i] =
            mesh_place(placing, (Vec3){mirrored ? -corner.x : corner.x, corner.y, corner.z});
    }
}

/* Most of the light comes from the model's own roof, so that it keeps its colours in a turn and
 * its underside is always dark. */
static int tone_of(const Raster *raster, const Placing *placing, const Vec3 corners[])
{
    static const double SUN_SHARE = 0.3, FULL_LIGHT = 0.75, SHADE = 0.1;
    const Vec3 light = vec3_unit(vec3_along(placing->up, SKY_SUN, SUN_SHARE));
    const Vec3 normal =
        vec3_unit(vec3_right(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0])));
    const bool facing = vec3_dot(normal, vec3_sub(raster->lens.eye, corners[0])) > 0;
    const double lit = vec3_dot(normal, light) * (facing ? 1 : -1);
    return (lit > SHADE) + (lit > FULL_LIGHT);
}

void mesh_draw(Raster *raster, Mesh mesh, const Placing *placing, const Coat coats[])
{
    for (int i = 0; i < 2 * mesh.count; i++) {
        const MeshFace *const face = &mesh.faces[i / 2];
        Vec3 corners[MESH_CORNERS_MAX] = {{0}};
        place_face(face, placing, i % 2 == 1, corners);
        raster_polygon(raster, corners, face->count,
                       coats[face->coat].tones[tone_of(raster, placing, corners)]);
    }
}

void mesh_draw_plain(Raster *raster, Mesh mesh, const Placing *placing, Paint paint)
{
    for (int i = 0; i < 2 * mesh.count; i++) {
        Vec3 corners[MESH_CORNERS_MAX] = {{0}};
        place_face(&mesh.faces[i / 2], placing, i % 2 == 1, corners);
        raster_polygon(raster, corners, mesh.faces[i / 2].count, paint);
    }
}
