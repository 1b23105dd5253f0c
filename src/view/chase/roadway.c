#include "view/chase/roadway.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/chase/blocks.h"
#include "view/chase/copies.h"

static const double SECTION_LENGTH = 32; /* metres, roughly */
static const double ROADSIDE_REACH = 80; /* from a section's middle to all that stands by it */
enum { BUILT_MAX = 256 };                /* past this, sections out of sight are dropped */

struct RoadPart {
    Section section;
    Roadside roadside;
    Vec3 centre; /* of a sphere round its faces */
    double radius;
    double distance; /* round the lap */
    int frame;       /* when it was last near */
};

/* What one frame is drawn with. */
typedef struct {
    Roadway *roadway;
    Raster *raster;
    const Landscape *landscape;
    const Track *track;
    const Route *route;
} Frame;

/* The whole of the road, for index -1, or of a short cut. */
static Stretch lane_of(const Roadway *roadway, const Track *track, int index)
{
    if (index < 0)
        return (Stretch){track, NULL, 0, track->length, roadway->land};
    const Cut *const cut = &track->cuts[index];
    return (Stretch){track, cut, cut->origin - cut->half_length, cut->origin + cut->half_length,
                     roadway->land};
}

static int sections_in(Stretch lane)
{
    return greater_int(1, round_int((lane.to - lane.from) / SECTION_LENGTH));
}

static void survey(Roadway *roadway, const Track *track)
{
    roadway->land = track->relief ? DBL_MAX : 0;
    for (int i = 0; i < track->station_count && track->relief; i++)
        roadway->land = lesser(roadway->land, track->stations[i].height);
    roadway->corners = corners_find(track);
    roadway->part_count = track->info.patch_count;
    for (int lane = -1; lane < track->cut_count; lane++)
        roadway->part_count += sections_in(lane_of(roadway, track, lane));
    roadway->parts = NEW(RoadPart *, roadway->part_count);
}

static void measure(RoadPart *part, double height)
{
    const Section *const section = &part->section;
    part->centre = vec3_of(section->origin, height);
    for (int i = 0; i < 4 * section->count; i++)
        part->radius = greater(
            part->radius,
            vec3_length(vec3_sub(section->faces[i / 4].corners[i % 4], (Vec3){0, 0, height})));
}

static RoadPart *new_part(Roadway *roadway, int index)
{
    roadway->built_count++;
    roadway->parts[index] = NEW(RoadPart, 1);
    return roadway->parts[index];
}

static void drop_part(Roadway *roadway, int index)
{
    if (roadway->parts[index] == NULL)
        return;
    section_free(&roadway->parts[index]->section);
    free(roadway->parts[index]);
    roadway->parts[index] = NULL;
    roadway->built_count--;
}

static void draw_faces(const Frame *frame, const RoadPart *part, Vec origin)
{
    Raster *const raster = frame->raster;
    const bool coarse = look_is_coarse(raster->look);
    const bool terse = look_is_terse(raster->look);
    const bool on_route = route_has(frame->route, part->distance, origin);
    const double margin = route_margin(frame->route);
    const double full = on_route ? DBL_MAX : margin / (coarse ? 3 : 1);
    const double striped = lesser(full, landscape_stripe_range(raster));
    /* The depth to which each role is drawn. */
    const double ranges[] = {
        [FACE_ESSENTIAL] = on_route || frame->track->relief ? DBL_MAX : margin * (terse ? 1 : 2.5),
        [FACE_FRINGE] = full,
        [FACE_RAILING] = terse ? -DBL_MAX : full,
        [FACE_ORNAMENT] = terse ? -DBL_MAX : striped};
    const Vec ahead = vec3_flat(raster->lens.forward);
    const Vec from_eye = vec_sub(origin, vec3_flat(raster->lens.eye));
    const double spread = raster->area.width / 2.0 / raster->focal.x + fabs(raster->lens.shift.x);
    const Section *const section = &part->section;
    for (const Face *face = section->faces; face < section->faces + section->count; face++) {
        const Vec middle = vec_add(from_eye, face->middle);
        const double depth = vec_dot(middle, ahead);
        if (depth > ranges[face->role] ||
            fabs(vec_cross(ahead, middle)) - face->reach > (depth + face->reach) * spread)
            continue;
        Vec3 corners[COUNT_OF(face->corners)];
        for (int i = 0; i < COUNT_OF(corners); i++)
            corners[i] = vec3_of(vec_add(vec3_flat(face->corners[i]), origin), face->corners[i].z);
        raster->sink = face->sink;
        raster_polygon(
            raster, corners, COUNT_OF(corners),
            frame->landscape->materials[face->material][depth < striped ? face->stripe : 0]
                                       [landscape_haze(depth)]);
    }
}

static void draw_part(const Frame *frame, RoadPart *part)
{
    Vec3 copies[COPIES_MAX];
    const int count =
        copies_in_view(frame->raster, frame->track->info.world, part->centre,
                       greater(part->radius, ROADSIDE_REACH), LANDSCAPE_SIGHT, copies);
    part->frame = frame->roadway->frame;
    for (int i = 0; i < count; i++) {
        const Vec origin = vec3_flat(copies[i]);
        if (vec_distance(origin, vec3_flat(frame->raster->lens.eye)) < LANDSCAPE_SIGHT &&
            raster_may_show(frame->raster, copies[i], part->radius))
            draw_faces(frame, part, origin);
        roadside_draw(&part->roadside, frame->raster, frame->landscape, origin, frame->route);
    }
}

/* `first` is the index of the lane's first part. */
static void draw_lane(const Frame *frame, Stretch lane, int first)
{
    Roadway *const roadway = frame->roadway;
    const int count = sections_in(lane);
    const double length = (lane.to - lane.from) / count;
    for (int i = 0; i < count; i++) {
        Stretch stretch = lane;
        stretch.from = lane.from + i * length;
        stretch.to = lane.from + (i + 1) * length;
        const double beyond = torus_distance(frame->track->info.world, section_origin(&stretch),
                                             vec3_flat(frame->raster->lens.eye)) -
                              LANDSCAPE_SIGHT;
        if (beyond > 0) {
            /* The road cannot come into sight in less than that. */
            i += (int)(beyond / length);
            continue;
        }
        if (roadway->parts[first + i] == NULL) {
            RoadPart *const part = new_part(roadway, first + i);
            section_build(&part->section, &stretch);
            part->distance = lane.cut != NULL ? lerp(lane.cut->entry.distance,
                                                     lane.cut->exit.distance, (i + 0.5) / count)
                                              : stretch.from + length / 2;
            part->roadside = roadside_plan(&stretch, &roadway->corners);
            measure(part, section_slice(&stretch, stretch.from, (Vec){0, 0}).height);
        }
        draw_part(frame, roadway->parts[first + i]);
    }
}

static void draw_rock(const Frame *frame, const Patch *rock)
{
    static const double TALLEST = 5; /* metres; the camera must see over it */
    Raster *const raster = frame->raster;
    Vec3 copies[COPIES_MAX];
    const int count =
        copies_in_view(raster, frame->track->info.world, vec3_of(rock->at, rock->level),
                       1.5 * rock->radius, LANDSCAPE_SIGHT, copies);
    for (int i = 0; i < count; i++) {
        const double depth = raster_see(raster, copies[i]).z;
        const Paint *const paints =
            frame->landscape->features[LANDSCAPE_ROCK][landscape_haze(depth)];
        blocks_draw_mound(raster, copies[i], rock->radius, lesser(TALLEST, 0.9 * rock->radius),
                          paints[0], paints[1]);
    }
}

static void draw_patches(const Frame *frame, int first)
{
    const TrackInfo *const info = &frame->track->info;
    for (int i = 0; i < info->patch_count; i++) {
        const Patch *const patch = &info->patches[i];
        if (patch->solid) {
            draw_rock(frame, patch);
            continue;
        }
        if (frame->roadway->parts[first + i] == NULL) {
            RoadPart *const part = new_part(frame->roadway, first + i);
            section_build_patch(&part->section, frame->track, patch);
            part->distance = ground_on(frame->track, patch->at, patch->level).pos.distance;
            measure(part, patch->level);
        }
        draw_part(frame, frame->roadway->parts[first + i]);
    }
}

void roadway_draw(Roadway *roadway, Raster *raster, const Landscape *landscape, const Route *route)
{
    const Track *const track = route->track;
    if (roadway->parts == NULL)
        survey(roadway, track);
    const Frame frame = {roadway, raster, landscape, track, route};
    const bool open = !track->info.walls;
    const int land = open ? (int)track->stations[0].verge : MATERIAL_LAND;
    landscape_draw_land(landscape, raster, track->info.gate_course ? SURFACE_SPACE : land,
                        roadway->land);
    if (track->info.gate_course ||
        (landscape_has_grid(track->info.theme) && raster->look.depth != DEPTH_NONE &&
         !look_is_coarse(raster->look)))
        landscape_draw_grid(landscape, raster, track->info.world, roadway->land);
    roadway->frame++;
    raster->layer = LAYER_SOLID;
    int first = 0;
    for (int index = -1; index < track->cut_count; index++) {
        const Stretch lane = lane_of(roadway, track, index);
        draw_lane(&frame, lane, first);
        first += sections_in(lane);
    }
    draw_patches(&frame, first);
    raster->sink = 0;
    for (int i = 0; i < first && roadway->built_count > BUILT_MAX; i++)
        if (roadway->parts[i] != NULL && roadway->parts[i]->frame != roadway->frame)
            drop_part(roadway, i);
}

void roadway_free(Roadway *roadway)
{
    for (int i = 0; i < roadway->part_count; i++)
        drop_part(roadway, i);
    free(roadway->parts);
    free(roadway->corners.items);
    *roadway = (Roadway){0};
}
