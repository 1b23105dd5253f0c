#include "view/chase/section.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"

/* Of the faces that lie in one plane, the later of these show over the earlier. */
enum { SINK_BANK = 5, SINK_VERGE = 4, SINK_KERB = 3, SINK_CUT = 2, SINK_ROAD = 1 };
enum { SINK_NONE = 0, SINK_PATCH = -1, SINK_MARK = -2 };
enum { STRIPES = 4 }; /* in a section; an even number, so that they alternate all round the lap */
static const double LINE_WIDTH = 0.6, DASH_HALF_WIDTH = 0.22, APRON = 12; /* metres */

/* The part of a stretch that is being built, between two slices. */
typedef struct {
    Section *section;
    const Stretch *stretch;
    double from, to;
    Slice ends[2];
    int stripe; /* counted from the start of the section */
    bool gap, bridge;
} Piece;

Slice section_slice(const Stretch *stretch, double distance, Vec origin)
{
    const Track *const track = stretch->track;
    const Cut *const cut = stretch->cut;
    if (cut != NULL)
        return (Slice){
            &cut->middle,
            torus_delta(track->info.world, origin,
                        vec_along(cut->middle.at, cut->middle.tangent, distance - cut->origin)),
            vec_right(cut->middle.tangent), track_cut_height(cut, (TrackPos){distance, 0})};
    const Vec middle = track_position(track, (TrackPos){distance, 0});
    return (Slice){
        track_station_at(track, distance), torus_delta(track->info.world, origin, middle),
        torus_delta(track->info.world, middle, track_position(track, (TrackPos){distance, 1})),
        track->relief ? track_height(track, distance) : 0};
}

Vec section_origin(const Stretch *stretch)
{
    return section_slice(stretch, (stretch->from + stretch->to) / 2, (Vec){0, 0}).middle;
}

static double wall_of(const Slice *slice)
{
    return track_wall_offset(slice->station);
}

static Vec3 place_on(const Slice *slice, double lateral, double height)
{
    return vec3_of(vec_along(slice->middle, slice->right, lateral), height);
}

/* The height of the lowest road within `margin` of a place that is well below `height`, or else
 * `height` itself. */
static double road_below(const Track *track, Vec at, double margin, double height)
{
    double levels[GROUND_LEVELS_MAX];
    const int count = ground_levels(track, at, margin, levels);
    return count > 0 && levels[count - 1] < height - 1 ? levels[count - 1] : height;
}

double section_bank_reach(const Stretch *stretch, const Slice *slice, Vec origin, int side)
{
    static const double RUN = 1.6, MARGIN = 3, STEP = 3; /* metres; RUN for each of height */
    const double drop = slice->height - stretch->land;
    const double full = APRON + RUN * drop;
    for (int i = 0; drop > 1 && i * STEP < full; i++) {
        const Vec3 at = place_on(slice, side * (wall_of(slice) + (i + 1) * STEP), 0);
        if (road_below(stretch->track, vec_add(origin, vec3_flat(at)), MARGIN, slice->height) <
            slice->height)
            return i * STEP;
    }
    return full;
}

static FaceRole role_of(int material, int sink)
{
    if (material == MATERIAL_LINE || material == MATERIAL_ARROW ||
        (material == MATERIAL_DASH && sink == SINK_NONE))
        return FACE_ORNAMENT;
    const bool ground = material < SURFACE_COUNT;
    return material == MATERIAL_WALL || material == MATERIAL_DASH ||
                   (ground && (sink == SINK_KERB || sink == SINK_PATCH))
               ? FACE_FRINGE
               : FACE_ESSENTIAL;
}

static void add_face(Section *section, const Vec3 corners[4], int material, int stripe, int sink)
{
    section->faces = memory_reserve(section->faces, (size_t)section->count + 1, &section->capacity,
                                    sizeof(Face));
    Face *const face = &section->faces[section->count++];
    *face = (Face){.material = (uint8_t)material,
                   .stripe = (uint8_t)(stripe % 2),
                   .sink = sink,
                   .role = role_of(material, sink),
                   .middle = vec3_flat(vec3_lerp(corners[0], corners[2], 0.5))};
    for (int i = 0; i < COUNT_OF(face->corners); i++) {
        face->corners[i] = corners[i];
        face->reach = greater(face->reach, vec_distance(vec3_flat(corners[i]), face->middle));
    }
}

/* What a strip's edge is measured from: the middle, the road's edge or the wall. */
typedef enum { FROM_MIDDLE, FROM_EDGE, FROM_WALL } Datum;

/* One long edge of a strip: on side -1 or 1, so far out from its datum, and so far up. */
typedef struct {
    int side;
    Datum datum;
    double out, up;
} Rail;

static Vec3 on_rail(const Slice *slice, Rail rail)
{
    const double datums[] = {0, slice->station->half_width, wall_of(slice)};
    return place_on(slice, rail.side * (datums[rail.datum] + rail.out), slice->height + rail.up);
}

static void add_strip(const Piece *piece, Rail a, Rail b, int material, int stripe, int sink)
{
    const Vec3 corners[] = {on_rail(&piece->ends[0], a), on_rail(&piece->ends[0], b),
                            on_rail(&piece->ends[1], b), on_rail(&piece->ends[1], a)};
    add_face(piece->section, corners, material, stripe, sink);
}

static Piece part_of(const Piece *piece, double from, double to)
{
    Piece part = *piece;
    part.from = from;
    part.to = to;
    part.ends[0] = section_slice(piece->stretch, from, piece->section->origin);
    part.ends[1] = section_slice(piece->stretch, to, piece->section->origin);
    return part;
}

static Vec in_world(const Piece *piece, Vec3 place)
{
    return vec_add(piece->section->origin, vec3_flat(place));
}

/* Whether another road runs through the place where a wall would be. */
static bool is_opening(const Piece *piece, double distance, int side)
{
    const Slice slice = section_slice(piece->stretch, distance, piece->section->origin);
    const Vec at = in_world(piece, on_rail(&slice, (Rail){side, FROM_WALL, 0, 0}));
    return ground_on(piece->stretch->track, at, slice.height).wall < -0.4;
}

static void add_wall(const Piece *piece, int side)
{
    enum { PARTS = 6 };
    const double step = (piece->to - piece->from) / PARTS;
    int first = 0;
    for (int i = 0; i <= PARTS; i++) {
        if (i < PARTS && !is_opening(piece, piece->from + (i + 0.5) * step, side))
            continue;
        if (i > first) {
            const Piece run = part_of(piece, piece->from + first * step, piece->from + i * step);
            add_strip(&run, (Rail){side, FROM_WALL, 0, 0},
                      (Rail){side, FROM_WALL, 0, SECTION_WALL_HEIGHT}, MATERIAL_WALL, piece->stripe,
                      SINK_NONE);
            if (piece->ends[0].station->verge_width > TRACK_KERB_WIDTH &&
                piece->ends[0].station->verge != SURFACE_ASPHALT)
                piece->section->faces[piece->section->count - 1].role = FACE_RAILING;
        }
        first = i + 1;
    }
}

static Vec3 bank_foot(const Piece *piece, int end, int side)
{
    const Slice *const slice = &piece->ends[end];
    const double reach = section_bank_reach(piece->stretch, slice, piece->section->origin, side);
    return place_on(slice, side * (wall_of(slice) + reach), piece->stretch->land);
}

static void add_bank(const Piece *piece, int side)
{
    static const double WARP_MAX = 0.4; /* metres; a face that is less flat is cut in two */
    const TrackInfo *const info = &piece->stretch->track->info;
    const double drop =
        greater(piece->ends[0].height, piece->ends[1].height) - piece->stretch->land;
    if (drop < 0.05 && !(info->walls && landscape_has_apron(info->theme)))
        return;
    const Rail top = {side, FROM_WALL, 0, 0};
    const Vec3 corners[] = {on_rail(&piece->ends[0], top), bank_foot(piece, 0, side),
                            bank_foot(piece, 1, side), on_rail(&piece->ends[1], top)};
    const bool steep = vec_length(vec3_flat(vec3_sub(corners[1], corners[0]))) < drop;
    const int ground = info->walls ? MATERIAL_BANK : (int)piece->stretch->track->stations[0].verge;
    const Vec3 normal =
        vec3_unit(vec3_right(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0])));
    if (fabs(vec3_dot(normal, vec3_sub(corners[3], corners[0]))) < WARP_MAX) {
        add_face(piece->section, corners, steep ? MATERIAL_CLIFF : ground, 0, SINK_BANK);
        return;
    }
    for (int half = 0; half < 2; half++) {
        const Vec3 triangle[] = {corners[0], corners[half + 1], corners[half + 2], corners[0]};
        add_face(piece->section, triangle, steep ? MATERIAL_CLIFF : ground, 0, SINK_BANK);
    }
}

/* Closes the end of the bank, where a bridge or a gap begins. */
static void add_abutment(const Piece *piece, int end)
{
    const Slice *const slice = &piece->ends[end];
    const Vec3 corners[] = {on_rail(slice, (Rail){-1, FROM_WALL, 0, 0}), bank_foot(piece, end, -1),
                            bank_foot(piece, end, 1), on_rail(slice, (Rail){1, FROM_WALL, 0, 0})};
    add_face(piece->section, corners, MATERIAL_CLIFF, 0, SINK_VERGE);
}

/* Two boards that cross, which from any side look like a square post. */
static void add_post(Section *section, const Slice *slice, double lateral, Vec heights)
{
    static const double HALF_WIDTH = 0.7; /* metres */
    const Vec at = vec3_flat(place_on(slice, lateral, 0));
    for (int turn = 0; turn < 2; turn++) {
        const Vec way = vec_scale(turn ? vec_right(slice->right) : slice->right, HALF_WIDTH);
        const Vec3 corners[] = {
            vec3_of(vec_sub(at, way), heights.x), vec3_of(vec_add(at, way), heights.x),
            vec3_of(vec_add(at, way), heights.y), vec3_of(vec_sub(at, way), heights.y)};
        add_face(section, corners, MATERIAL_CONCRETE, 1, SINK_NONE);
    }
}

static void add_deck(const Piece *piece)
{
    const Track *const track = piece->stretch->track;
    const Slice *const slice = &piece->ends[0];
    const Rail under[] = {{-1, FROM_WALL, 0, -SECTION_DECK_THICKNESS},
                          {1, FROM_WALL, 0, -SECTION_DECK_THICKNESS}};
    add_strip(piece, under[0], under[1], MATERIAL_SHADOW, 0, SINK_VERGE);
    for (int side = -1; side <= 1; side += 2) {
        add_strip(piece, under[side > 0], (Rail){side, FROM_WALL, 0, 0}, MATERIAL_CONCRETE, 0,
                  SINK_NONE);
        const double lateral = side * (wall_of(slice) - 1);
        const Vec foot = in_world(piece, place_on(slice, lateral, 0));
        if (piece->stripe % 2 == 0 && road_below(track, foot, 1.5, slice->height) == slice->height)
            add_post(piece->section, slice, lateral,
                     (Vec){piece->stretch->land, slice->height - SECTION_DECK_THICKNESS});
    }
    const double drop =
        road_below(track, in_world(piece, place_on(slice, 0, 0)), 4, slice->height) - slice->height;
    if (drop < 0)
        add_strip(piece, (Rail){-1, FROM_WALL, 0, drop}, (Rail){1, FROM_WALL, 0, drop},
                  MATERIAL_SHADOW, 0, SINK_PATCH);
}

static void add_paving(const Piece *piece)
{
    const Station *const station = piece->ends[0].station;
    const bool on_cut = piece->stretch->cut != NULL;
    add_strip(piece, (Rail){-1, FROM_EDGE, 0, 0}, (Rail){1, FROM_EDGE, 0, 0}, (int)station->road,
              piece->stripe / 2, on_cut ? SINK_CUT : SINK_ROAD);
    for (int side = -1; side <= 1; side += 2) {
        const Rail edge = {side, FROM_EDGE, 0, 0};
        if (station->verge_width > 0)
            add_strip(piece, edge, (Rail){side, FROM_WALL, 0, 0}, (int)station->verge,
                      piece->stripe / 2, SINK_VERGE);
        const double room = piece->stretch->track->info.walls ? station->verge_width : DBL_MAX;
        if (station->kerbed && room > 0)
            add_strip(piece, edge, (Rail){side, FROM_EDGE, lesser(TRACK_KERB_WIDTH, room), 0},
                      SURFACE_KERB, piece->stripe, SINK_KERB);
        else if (room > 0 && !on_cut)
            add_strip(piece, edge, (Rail){side, FROM_EDGE, LINE_WIDTH, 0}, MATERIAL_LINE, 0,
                      SINK_KERB);
    }
    if (station->road == SURFACE_ASPHALT && !on_cut && piece->stripe % 2 == 0)
        add_strip(piece, (Rail){-1, FROM_MIDDLE, DASH_HALF_WIDTH, 0},
                  (Rail){1, FROM_MIDDLE, DASH_HALF_WIDTH, 0}, MATERIAL_DASH, 0, SINK_NONE);
}

/* How far a distance is past a ramp's lip; DBL_MAX if the ramp is on another stretch. */
static double past_lip(const Stretch *stretch, const Ramp *ramp, double distance)
{
    const Cut *const cut = ramp->cut >= 0 ? &stretch->track->cuts[ramp->cut] : NULL;
    return cut == stretch->cut ? wrap_signed(distance - ramp->lip, stretch->track->length)
                               : DBL_MAX;
}

static void add_ramp(const Piece *piece, const Ramp *ramp)
{
    Vec3 feet[2][2];
    Vec3 tops[2][2];
    for (int i = 0; i < 4; i++) {
        const Slice *const slice = &piece->ends[i / 2];
        const int side = i % 2 * 2 - 1;
        const double past = past_lip(piece->stretch, ramp, i / 2 ? piece->to : piece->from);
        const double lateral =
            ramp->half_width > 0 ? ramp->lateral + side * ramp->half_width : side * wall_of(slice);
        feet[i / 2][i % 2] = place_on(slice, lateral, slice->height);
        tops[i / 2][i % 2] =
            place_on(slice, lateral, slice->height + ramp->height * (1 + past / ramp->length));
    }
    const bool lip = past_lip(piece->stretch, ramp, piece->to) > -0.01;
    add_face(piece->section, (Vec3[]){tops[0][0], tops[0][1], tops[1][1], tops[1][0]},
             lip ? MATERIAL_HAZARD : MATERIAL_RAMP, lip ? 0 : piece->stripe, SINK_PATCH);
    for (int i = 0; i < 2; i++)
        add_face(piece->section, (Vec3[]){feet[0][i], tops[0][i], tops[1][i], feet[1][i]},
                 MATERIAL_CONCRETE, 1, SINK_NONE);
    if (lip)
        add_face(piece->section, (Vec3[]){feet[1][0], feet[1][1], tops[1][1], tops[1][0]},
                 MATERIAL_CONCRETE, 1, SINK_NONE);
}

static bool is_gap(const Stretch *stretch, double distance)
{
    for (int i = 0; i < stretch->track->ramp_count; i++) {
        const double past = past_lip(stretch, &stretch->track->ramps[i], distance);
        if (past >= 0 && past < stretch->track->ramps[i].gap)
            return true;
    }
    return false;
}

static void add_pit(const Piece *piece)
{
    const double floor = greater(piece->stretch->land - piece->ends[0].height, -TRACK_GAP_DEPTH);
    if (!piece->bridge)
        add_strip(piece, (Rail){-1, FROM_WALL, APRON, floor}, (Rail){1, FROM_WALL, APRON, floor},
                  MATERIAL_PIT, 0, SINK_VERGE);
}

static void add_piece(Piece *piece)
{
    static const double NUDGE = 0.1; /* metres */
    const Stretch *const stretch = piece->stretch;
    const Track *const track = stretch->track;
    const double middle = (piece->from + piece->to) / 2;
    piece->gap = is_gap(stretch, middle);
    piece->bridge = piece->ends[0].station->bridge || piece->ends[1].station->bridge;
    (piece->gap ? add_pit : add_paving)(piece);
    if (piece->bridge && !piece->gap)
        add_deck(piece);
    for (int end = 0; end < 2; end++) {
        if (track->info.walls && !piece->gap)
            add_wall(piece, 2 * end - 1);
        if (!piece->gap && !piece->bridge)
            add_bank(piece, 2 * end - 1);
        else if (!piece->ends[end].station->bridge &&
                 !is_gap(stretch, end ? piece->to + NUDGE : piece->from - NUDGE))
            add_abutment(piece, end);
    }
    for (const Ramp *ramp = track->ramps; ramp < track->ramps + track->ramp_count; ramp++) {
        const double past = past_lip(stretch, ramp, middle);
        if (past < 0 && past > -ramp->length)
            add_ramp(piece, ramp);
    }
}

/* Where a piece must end, short of `limit`: at the foot or the lip of a ramp, or past its gap. */
static double next_joint(const Stretch *stretch, double from, double limit)
{
    static const double LIP_BAND = 1.6, LEAST = 0.01; /* metres */
    const Track *const track = stretch->track;
    for (const Ramp *ramp = track->ramps; ramp < track->ramps + track->ramp_count; ramp++) {
        const double joints[] = {-ramp->length, -lesser(LIP_BAND, ramp->length), 0, ramp->gap};
        for (int i = 0; i < COUNT_OF(joints); i++) {
            const double ahead = joints[i] - past_lip(stretch, ramp, from);
            limit = ahead > LEAST ? lesser(limit, from + ahead) : limit;
        }
    }
    return limit;
}

/* Two rows of squares across the road, and the same on a gantry that clears the camera. */
static void add_finish(const Piece *start)
{
    static const double SQUARE = 2.4, GANTRY = 12; /* metres */
    const Slice *const slice = &start->ends[0];
    const double half_width = slice->station->half_width;
    const int across = 2 * round_int(half_width / SQUARE);
    const bool roofed = ground_under_deck(start->stretch->track,
                                          in_world(start, place_on(slice, 0, 0)), slice->height);
    const double span = wall_of(slice) + 0.7;
    const int first = start->section->count;
    for (int i = 0; i < 2 * across; i++) {
        const int row = i / across;
        const double left = 2.0 * (i % across) / across - 1;
        const double right = left + 2.0 / across;
        const Piece band = part_of(start, row * SQUARE, (row + 1) * SQUARE);
        add_strip(&band, (Rail){1, FROM_MIDDLE, left * half_width, 0},
                  (Rail){1, FROM_MIDDLE, right * half_width, 0}, MATERIAL_CHEQUER, i + row,
                  SINK_MARK);
        const double low = slice->height + GANTRY + row * SQUARE * 0.75;
        const double high = low + SQUARE * 0.75;
        if (!roofed)
            add_face(start->section,
                     (Vec3[]){place_on(slice, left * span, low), place_on(slice, right * span, low),
                              place_on(slice, right * span, high),
                              place_on(slice, left * span, high)},
                     MATERIAL_CHEQUER, i + row, SINK_NONE);
    }
    for (int side = -1; side <= 1 && !roofed; side += 2)
        add_post(start->section, slice, side * span, (Vec){slice->height, slice->height + GANTRY});
    for (int i = first; i < start->section->count; i++)
        start->section->faces[i].role = FACE_FRINGE;
}

/* A course of gates has no road, but a dotted line leads through it. */
static void add_guide(const Piece *piece)
{
    static const double HALF_WIDTH = 0.5; /* metres */
    if (piece->stripe % 2 == 0)
        add_strip(piece, (Rail){-1, FROM_MIDDLE, HALF_WIDTH, 0},
                  (Rail){1, FROM_MIDDLE, HALF_WIDTH, 0}, MATERIAL_DASH, 0, SINK_ROAD);
}

void section_build(Section *section, const Stretch *stretch)
{
    static const double BEND = 8; /* degrees that a piece may turn */
    const bool paved = !stretch->track->info.gate_course;
    const double length = (stretch->to - stretch->from) / STRIPES;
    section->origin = section_origin(stretch);
    Piece whole = {.section = section, .stretch = stretch};
    for (; whole.stripe < STRIPES; whole.stripe++) {
        whole = part_of(&whole, stretch->from + whole.stripe * length,
                        stretch->from + (whole.stripe + 1) * length);
        if (whole.stripe == 0 && stretch->from == 0 && stretch->cut == NULL && paved)
            add_finish(&whole);
        const double turn = fabs(trig_turn(whole.ends[0].right, whole.ends[1].right));
        const int parts = 1 + (turn > BEND) + (turn > 3 * BEND);
        double from = whole.from;
        for (int part = 1; part <= parts;) {
            const double limit = lerp(whole.from, whole.to, (double)part / parts);
            Piece piece = part_of(&whole, from, next_joint(stretch, from, limit));
            if (paved)
                add_piece(&piece);
            else
                add_guide(&piece);
            from = piece.to;
            part += from >= limit;
        }
    }
}

/* A place on a patch, in its radii ahead of the middle and to the right, which follows any hill. */
static Vec3 on_patch(const Track *track, const Patch *patch, Vec way, Vec offset)
{
    const Vec out =
        vec_scale(vec_along(vec_scale(way, offset.x), vec_right(way), offset.y), patch->radius);
    const Ground ground = ground_on(track, vec_add(patch->at, out), patch->level);
    return vec3_of(out, ground.station != NULL && !ground.gap ? ground.height : patch->level);
}

void section_build_patch(Section *section, const Track *track, const Patch *patch)
{
    enum { SLICES = 8, ARROWS = 2 };
    const Ground ground = ground_on(track, patch->at, patch->level);
    const Vec way = ground.station != NULL ? ground.station->tangent : (Vec){1, 0};
    section->origin = patch->at;
    for (int i = 0; i < SLICES; i++) {
        Vec3 corners[4] = {on_patch(track, patch, way, (Vec){0, 0})};
        for (int c = 1; c < COUNT_OF(corners); c++)
            corners[c] =
                on_patch(track, patch, way, trig_direction(180.0 * (2 * i + c - 1) / SLICES));
        add_face(section, corners, (int)patch->surface, 0, SINK_PATCH);
    }
    for (int i = 0; i < 2 * ARROWS && patch->surface == SURFACE_BOOST; i++) {
        const double tip = i < 2 ? 0.1 : 0.85;
        const double side = i % 2 ? 0.6 : -0.6;
        const Vec shape[] = {{tip, 0}, {tip - 0.5, side}, {tip - 0.85, side}, {tip - 0.35, 0}};
        Vec3 corners[COUNT_OF(shape)];
        for (int c = 0; c < COUNT_OF(shape); c++)
            corners[c] = on_patch(track, patch, way, shape[c]);
        add_face(section, corners, MATERIAL_ARROW, 0, SINK_MARK);
    }
}

void section_free(Section *section)
{
    free(section->faces);
    *section = (Section){0};
}
