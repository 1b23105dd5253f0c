#include "view/chase/markers.h"

#include "race/knockout.h"
#include "view/chase/signpost.h"
#include "view/chase/troupe.h"
#include "view/palette.h"

static const double ROOF = 3.6; /* metres above a vehicle's wheels */

void markers_draw_gates(Raster *raster, const Track *track, const Racer *racer)
{
    enum { SHOWN = 3 };
    static const double HEIGHT = 12.5; /* metres; the camera passes under */
    /* Each gate is placed from the one before, so that they run on through a seam. */
    Vec at = racer->body.position;
    raster->layer = LAYER_SOLID;
    for (int i = 0; i < SHOWN; i++) {
        const Station *const gate = track_gate_station(track, racer->progress.next_gate + i);
        const Vec span = vec_scale(vec_right(gate->tangent), gate->half_width + 1);
        at = vec_add(at, torus_delta(track->info.world, at, gate->at));
        const Vec3 arch[] = {vec3_of(vec_sub(at, span), 0), vec3_of(vec_sub(at, span), HEIGHT),
                             vec3_of(vec_add(at, span), HEIGHT), vec3_of(vec_add(at, span), 0)};
        const Paint paint =
            i == 0 ? (Paint){{48, GREEN}, 1, true, 0} : (Paint){{243, WHITE}, 0, false, 'o'};
        for (int side = 0; side + 1 < COUNT_OF(arch); side++)
            raster_line(raster, arch[side], arch[side + 1], i == 0 ? 1.3 : 0.8, paint);
    }
}

/* Writes a label with its middle at a place in the raster's area, or as near as it fits. */
static void put_label(const Raster *raster, Canvas *canvas, Vec at, Label label, Ink ink)
{
    const Rect area = raster->area;
    const int width = canvas_text_width(canvas->look, label.text);
    canvas_text(canvas, area.x + round_int(clamp(at.x - width / 2.0, 0, area.width - width)),
                area.y + floor_int(clamp(at.y, 0, area.height - 1)), width, label.text,
                (Pen){ink, INK_BLACK, STYLE_REVERSE});
}

static void put_over(const Raster *raster, Canvas *canvas, Vec3 wheels, Label label, Ink ink)
{
    const Vec3 roof = {wheels.x, wheels.y, wheels.z + ROOF};
    Vec place;
    if (raster_project(raster, raster_see(raster, roof), &place) && !raster_hides(raster, roof))
        put_label(raster, canvas, (Vec){place.x, place.y - 1}, label, ink);
}

/* On the bottom row, on the side where the rival is. It widens as they close. */
static void mark_pursuer(const Raster *raster, Canvas *canvas, Vec gap, int place, Ink ink)
{
    static const double FURTHEST = 48, WIDEST = 20; /* metres behind, and to one side */
    if (gap.y > FURTHEST || fabs(gap.x) > WIDEST)
        return;
    const char *const arrow = canvas->look.unicode ? "▼" : "v";
    const char *const padding = gap.y < FURTHEST / 2 ? " " : "";
    const Label label = gap.y < 0.75 * FURTHEST
                            ? label_format("%s%s%d%s%s", padding, arrow, place, arrow, padding)
                            : label_format("%d", place);
    const Rect area = raster->area;
    put_label(raster, canvas, (Vec){area.width * (0.5 + 0.7 * gap.x / WIDEST), area.height - 1},
              label, ink);
}

static void tag_ghost(const Raster *raster, Canvas *canvas, const RaceView *race_view)
{
    const Body *const own = &race_view->race->racers[race_view->player].body;
    ShownGhost ghost;
    if (look_is_coarse(canvas->look) || !race_view_ghost(race_view, 0, &ghost) || ghost.tag == NULL)
        return;
    const Vec offset =
        torus_delta(race_view->race->track->info.world, own->position, ghost.body.position);
    put_over(raster, canvas, vec3_of(vec_add(own->position, offset), ghost.body.elevation.height),
             label_format("%s", ghost.tag), ghost.livery->bright);
}

void markers_draw_guides(const Raster *raster, Canvas *canvas, const RaceView *race_view)
{
    enum { NAME_COLUMNS = 8 };
    static const double NAMED_WITHIN = 90; /* metres */
    const Race *const race = race_view->race;
    const Track *const track = race->track;
    const Racer *const me = &race->racers[race_view->player];
    const Vec3 own = raster_see(raster, vec3_of(me->body.position, me->body.elevation.height));
    for (int i = 0; i < race->racer_count; i++) {
        const Racer *const racer = &race->racers[i];
        const Ink ink = race_view_livery(race_view, i)->bright;
        const Vec offset = torus_delta(track->info.world, me->body.position, racer->body.position);
        const Vec3 at = vec3_of(vec_add(me->body.position, offset), racer->body.elevation.height);
        const Vec3 seen = raster_see(raster, at);
        /* One on another part of the lap may be near on the map. */
        const double apart =
            wrap_signed(racer->progress.distance - me->progress.distance, track->length);
        if (racer == me || racer->out_time > 0 || fabs(apart) > NAMED_WITHIN)
            continue;
        if (seen.z < own.z - TROUPE_BEHIND && race->tick > 0)
            mark_pursuer(raster, canvas, (Vec){seen.x - own.x, own.z - seen.z}, racer->place, ink);
        else if (race->tick > 0 && knockout_threatens(race, racer))
            put_over(raster, canvas, at, (Label){"LAST"}, ink);
        else if (race_view->people != NULL && race_view->people[i] && !look_is_terse(canvas->look))
            put_over(raster, canvas, at, label_cut(canvas->look, race_view->names[i], NAME_COLUMNS),
                     ink);
    }
    tag_ghost(raster, canvas, race_view);
    if (track->info.gate_course && race_still_racing(me)) {
        const Station *const gate = track_gate_station(track, me->progress.next_gate);
        const Vec offset = torus_delta(track->info.world, me->body.position, gate->at);
        signpost_draw(raster, canvas, "gate ", vec3_of(vec_add(me->body.position, offset), 0),
                      gate->half_width, vec_length(offset));
    }
}
