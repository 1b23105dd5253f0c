#include "app/player.h"

#include "base/trig.h"
#include "bot/advice.h"
#include "bot/pilot.h"

static const double POINTER_DEAD_COLUMNS = 2; /* a pointer on the vehicle has no direction */

/* In perspective only the pointer's column counts: it gives a bearing, and no distance. */
static Vec bearing_of_pointer(const Pad *pad, const Camera *camera)
{
    static const double REACH = 30; /* metres */
    const double columns = pad->column + 0.5 - camera->area.x - camera->area.width / 2.0;
    return vec_scale(
        vec_unit(vec_along(camera->ahead, vec_right(vec_unit(camera->ahead)), columns)), REACH);
}

/* In metres on the ground; zero if the pointer is on the vehicle. */
static Vec way_to_pointer(const Pad *pad, const Camera *camera, const Body *body)
{
    if (vec_length(camera->ahead) > 0)
        return bearing_of_pointer(pad, camera);
    Vec places[CAMERA_COPIES_MAX];
    const int count = camera->cell.x > 0 ? camera_project(camera, body->position, 2, places) : 0;
    Vec way = {DBL_MAX, 0};
    /* Of the vehicle's copies on a torus, the one nearest the middle is the one being watched. */
    double nearest = DBL_MAX;
    const Vec middle = {camera->area.x + camera->area.width / 2.0,
                        camera->area.y + camera->area.height / 2.0};
    for (int i = 0; i < count; i++) {
        const Vec at = vec_add(places[i], camera->slack);
        if (vec_distance(at, middle) < nearest) {
            nearest = vec_distance(at, middle);
            way = (Vec){(pad->column + 0.5 - at.x) * camera->cell.x,
                        (pad->row + 0.5 - at.y) * camera->cell.y};
        }
    }
    if (count == 0 || vec_length(way) < POINTER_DEAD_COLUMNS * camera->cell.x)
        return (Vec){0, 0};
    return way;
}

Player player_start(PadSettings settings)
{
    return (Player){.pad = pad_start(settings),
                    .keys = key_labels(&settings.keymap),
                    .viewport = {0, 0, CANVAS_COLUMNS_MIN, CANVAS_ROWS_MIN}};
}

void player_configure(Player *player, PadSettings settings)
{
    pad_configure(&player->pad, settings);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        pad_configure(&player->stick.axes[axis], settings);
    player->keys = key_labels(&settings.keymap);
}

Controls player_drive(Player *player, const Body *body, Situation situation, double now)
{
    const Vec way =
        player->pad.pointing ? way_to_pointer(&player->pad, &player->camera, body) : (Vec){0, 0};
    player->pad.pointer_metres = vec_length(way);
    const double turn =
        player->pad.pointer_metres > 0 ? trig_turn(trig_direction(body->heading), way) : 0;
    situation.drift_side = body->drift.side;
    return pad_step(&player->pad, situation, turn, now);
}

Controls player_fly(Player *player, const Body *body, Bearing bearing, double now)
{
    const Vec size = {player->viewport.width, player->viewport.height};
    return stick_step(&player->stick, &body->air, bearing, size, now);
}

Controls player_race(Player *player, const Race *race, int racer, const Line *line, double now)
{
    const Body *const body = &race->racers[racer].body;
    if (race->racers[racer].vehicle->flies)
        return player_fly(player, body, pilot_bearing(race, racer), now);
    return player_drive(player, body, advice_situation(race, racer, line), now);
}

Prompts player_prompts(const Player *player)
{
    const KeyName *const keys = player->keys.first;
    return (Prompts){keys[ACTION_RESCUE].text,
                     keys[ACTION_THRUST_UP].text,
                     keys[ACTION_PITCH_UP].text,
                     player->keys.lesson.text,
                     keys[ACTION_VIEW].text,
                     keys[ACTION_BOOST].text,
                     player->pad.pointing ? "middle" : keys[ACTION_ITEM].text,
                     .rescue_by_brake = false};
}
