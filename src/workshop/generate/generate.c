/* C leaves the order of a call's arguments open, so no statement here draws two random numbers. */
#include "workshop/generate/generate.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/trig.h"
#include "track/daily.h"
#include "track/trackfile.h"
#include "track/trackwrite.h"
#include "workshop/generate/dress.h"
#include "workshop/generate/features.h"

static const struct {
    const char *name;
    double low, high;
    int laps;
} LENGTHS[GENERATE_LENGTHS] = {[GENERATE_SHORT] = {"short", 600, 800, 4},
                               [GENERATE_MEDIUM] = {"medium", 950, 1300, 3},
                               [GENERATE_LONG] = {"long", 1700, 2300, 2}};

static const double LENGTH_SLACK = 0.05;

static const double FAST_RADIUS = 40, FAST_TURN = 35;
enum { TRIES_FOR_ONE = 40, TRIES_TO_FILL = 250, ONE_CROSSOVER_IN = 4 };

const char *generate_length_name(int length)
{
    return length < GENERATE_LENGTHS ? LENGTHS[length].name : NULL;
}

const char *generate_world_name(int world)
{
    static const char *const names[GENERATE_WORLDS + 1] = {
        [GENERATE_FLAT] = "flat", [GENERATE_TORUS] = "torus"};
    return names[world];
}

static void start_straight(Sketch *sketch, Vec line, double before, double after, Rng *rng)
{
    (void)sketch_insert(sketch, 0, line, 0);
    (void)sketch_insert(sketch, 1, (Vec){line.x + after, line.y}, rng_between(rng, 14, 35));
    (void)sketch_insert(sketch, 2, (Vec){line.x - before, line.y}, rng_between(rng, 20, 60));
}

/* Starts a flat sketch: the main straight, and a few corners on an oval below it. */
static void start_flat(Sketch *sketch, double length, Rng *rng)
{
    const double straight = clamp(length * rng_between(rng, 0.17, 0.25), 145, 320);
    const double before = greater(75, straight * rng_between(rng, 0.3, 0.5));
    start_straight(sketch, (Vec){0, 0}, before, straight - before, rng);
    const double depth = length * rng_between(rng, 0.11, 0.18);
    const double half_width = length * rng_between(rng, 0.09, 0.14);
    const Vec centre = {straight / 2 - before + length * rng_between(rng, -0.05, 0.05), depth / 2};
    const int count = 2 + rng_below(rng, 2 + floor_int(length / 900));
    for (int i = 0; i < count; i++) {
        const Vec way = trig_direction((i + rng_between(rng, 0.2, 0.8)) * 180 / count);
        const double reach = rng_between(rng, 0.8, 1.3);
        const Vec at = {centre.x + way.x * half_width * reach,
                        centre.y + way.y * depth * reach / 2};
        (void)sketch_insert(sketch, sketch->count - 1, at, rng_between(rng, 20, 80));
    }
}

/* Starts a wrapping sketch: the main straight, and a wavering line from its end round the world to
 * its start. */
static Vec start_torus(Sketch *sketch, double length, Rng *rng)
{
    static const Vec windings[] = {{1, 1}, {1, 0}, {1, 1}, {2, 1}, {1, 2}, {0, 1}};
    const double area = length * rng_between(rng, 68, 90);
    const double aspect = rng_between(rng, 1.3, 1.7);
    const Torus world = {10 * floor(sqrt(area * aspect) / 10),
                         10 * floor(sqrt(area / aspect) / 10)};
    const Vec winding = windings[rng_below(rng, COUNT_OF(windings))];
    const Vec shift = {winding.x * world.width, winding.y * world.height};
    const double before = rng_between(rng, 70, 90);
    const double after = world.width * rng_between(rng, 0.22, 0.36);
    const Vec line = {floor(0.4 * world.width), floor(0.2 * world.height)};
    sketch->world = world;
    start_straight(sketch, line, before, after, rng);
    const Vec way = {shift.x - before - after, shift.y};
    const int legs =
        1 + floor_int(greater(fabs(way.x) / world.width, way.y / world.height) / 0.36 + 0.3);
    for (int i = 1; i < legs; i++) {
        Vec at = vec_along((Vec){line.x + after, line.y}, way, (double)i / legs);
        at.x += world.width * rng_between(rng, -0.12, 0.12);
        at.y += world.height * rng_between(rng, -0.1, 0.1);
        (void)sketch_insert(sketch, sketch->count - 1, at, rng_between(rng, 30, 110));
    }
    return shift;
}

static bool insist_on(Sketch *sketch, Feature feature, double length_max, Rng *rng)
{
    for (int i = 0; i < TRIES_FOR_ONE; i++)
        if (features_try(sketch, feature, length_max, rng))
            return true;
    return false;
}

/* Adds random features until the lap is long enough. Each track gives each feature its own
 * probability, which falls whenever the feature is used. */
static void fill(Sketch *sketch, double length, double length_max, Rng *rng)
{
    /* Random numbers index this list, so a change to it changes the track of every seed. */
    static const Feature features[] = {FEATURE_HAIRPIN, FEATURE_CHICANE, FEATURE_ESSES,
                                       FEATURE_SWEEPER, FEATURE_BAY,     FEATURE_STRETCH};
    double tastes[COUNT_OF(features)];
    for (int i = 0; i < COUNT_OF(tastes); i++)
        tastes[i] = rng_between(rng, 0.2, 1);
    for (int i = 0; i < TRIES_TO_FILL && sketch->length < length * (1 - LENGTH_SLACK); i++) {
        const int choice = rng_below(rng, COUNT_OF(features));
        const Feature feature = features[choice];
        if (rng_between(rng, 0, 1) >= tastes[choice])
            continue;
        /* More points would make the lap one long wriggle. */
        const bool crowded = sketch->count > 4 + length / 100;
        if (features_try(sketch, crowded ? FEATURE_STRETCH : feature, length_max, rng) &&
            feature != FEATURE_STRETCH)
            tastes[choice] *= 1 - 600 / (length + 200);
    }
}

static bool has_variety(const Sketch *sketch)
{
    int left = 0;
    int right = 0;
    int fast = 0;
    for (int i = 1; i < sketch->count; i++) {
        const double turn = sketch_turn(sketch, i);
        left += turn < -FAST_TURN;
        right += turn > FAST_TURN;
        fast += fabs(turn) > FAST_TURN && sketch->radii[i] >= FAST_RADIUS;
    }
    return sketch_hairpins(sketch) > 0 && left >= 2 && right >= 2 &&
           fast >= 1 + floor_int(sketch->length / 1000);
}

static bool draft(Sketch *sketch, Recipe recipe, bool crossover, Rng *rng)
{
    const double low = LENGTHS[recipe.length].low;
    const double high = LENGTHS[recipe.length].high;
    const double length = rng_between(rng, low / (1 - LENGTH_SLACK), high / (1 + LENGTH_SLACK));
    const double length_max = length * (1 + LENGTH_SLACK);
    *sketch = (Sketch){.width = 15 + rng_below(rng, 5)};
    sketch->verge = 4 + rng_below(rng, 3);
    Vec shift = {0, 0};
    if (recipe.world == GENERATE_TORUS)
        shift = start_torus(sketch, length, rng);
    else
        start_flat(sketch, length, rng);
    if (vec_distance(sketch_shift(sketch), shift) > 0 || !sketch_settle(sketch) ||
        (crossover && !insist_on(sketch, FEATURE_CROSSOVER, length_max, rng)) ||
        !insist_on(sketch, FEATURE_HAIRPIN, length_max, rng))
        return false;
    fill(sketch, length, length_max, rng);
    return sketch->length >= low && has_variety(sketch);
}

static void mirror(Sketch *sketch, Rng *rng)
{
    const double x = rng_below(rng, 2) ? 1 : -1;
    const double y = rng_below(rng, 2) ? 1 : -1;
    for (int i = 0; i < sketch->count; i++)
        sketch->at[i] = torus_wrap(sketch->world, (Vec){x * sketch->at[i].x, y * sketch->at[i].y});
}

static Plan make_plan(Recipe *recipe)
{
    Rng rng = {recipe->seed};
    const int world = rng_below(&rng, GENERATE_WORLDS);
    recipe->world = recipe->world == GENERATE_ANY ? world : recipe->world;
    recipe->length = recipe->length == GENERATE_ANY ? GENERATE_MEDIUM : recipe->length;
    rng.state = rng_next(&rng) + (uint64_t)(recipe->length * GENERATE_WORLDS + recipe->world);
    const bool crossover = rng_below(&rng, ONE_CROSSOVER_IN) == 0 && recipe->length > 0;
    Sketch sketch;
    while (!draft(&sketch, *recipe, crossover, &rng))
        continue;
    mirror(&sketch, &rng);
    Plan plan = sketch_plan(&sketch);
    plan.info.laps = LENGTHS[recipe->length].laps;
    dress_plan(&plan, &sketch, &rng);
    return plan;
}

/* A settled sketch always makes a valid track, so failing to read its text is a bug, and aborts. */
static Track lay_out(const Plan *plan, Recipe recipe)
{
    char comment[100];
    (void)snprintf(comment, sizeof comment,
                   "# hairpin track generate --seed %" PRIu64 " --length %s --world %s",
                   recipe.seed, LENGTHS[recipe.length].name, generate_world_name(recipe.world));
    Buffer text = {0};
    trackwrite_plan(&text, plan, comment);
    Track track;
    Error error;
    if (!trackfile_read(&track, (Source){"generated", text.bytes, text.size}, &error))
        abort();
    buffer_free(&text);
    free(plan->points);
    return track;
}

Track generate_track(Recipe recipe)
{
    const Plan plan = make_plan(&recipe);
    return lay_out(&plan, recipe);
}

Track generate_daily(int day)
{
    Recipe recipe = {(uint64_t)day, GENERATE_ANY, GENERATE_ANY};
    Plan plan = make_plan(&recipe);
    text_copy_printable(plan.info.name, sizeof plan.info.name, daily_name(day).text);
    plan.info.name[0] = 'D';
    plan.info.name[sizeof DAILY_TODAY - 1] = ' ';
    Track track = lay_out(&plan, recipe);
    text_copy_printable(track.builtin, sizeof track.builtin, daily_name(day).text);
    return track;
}
