/* C leaves the order of a call's arguments open, so no statement here draws two random numbers. */
#include "workshop/generate/features.h"

#include "base/trig.h"

/* A leg of the sketch, as a frame of coordinates: x is metres along it, and y metres to one
 * side. */
typedef struct {
    Sketch *sketch;
    int index; /* of the point after which the next point is inserted */
    Vec start, along, aside;
    double length;
    double size; /* a longer lap takes larger features */
    Rng *rng;
} Site;

static bool put(Site *site, double x, double y, double wish_low, double wish_high)
{
    const Vec at = vec_along(vec_along(site->start, site->along, x), site->aside, y);
    return sketch_insert(site->sketch, ++site->index, at,
                         rng_between(site->rng, wish_low, wish_high));
}

static bool add_hairpin(Site *site)
{
    const Sketch *const sketch = site->sketch;
    const double span = sketch->width + 2 * sketch->verge + rng_between(site->rng, 5, 14);
    const double depth = site->size * rng_between(site->rng, 60, 160);
    const double lean = depth * rng_between(site->rng, -0.6, 0.6);
    const double middle = site->length * rng_between(site->rng, 0.25, 0.75);
    const double mouth = span / 2 * rng_between(site->rng, 1.3, 3);
    const Vec across = vec_scale(vec_unit((Vec){depth, -lean}), span / 2);
    /* If the opening would be close to an end of the leg, that end serves as its corner. */
    return (middle - mouth < 35 || put(site, middle - mouth, 0, 18, 50)) &&
           put(site, middle + lean - across.x, depth - across.y, 14, 22) &&
           put(site, middle + lean + across.x, depth + across.y, 14, 22) &&
           (site->length - middle - mouth < 35 || put(site, middle + mouth, 0, 18, 50));
}

static bool add_chicane(Site *site)
{
    const double at = site->length * rng_between(site->rng, 0.4, 0.7);
    const double step = rng_between(site->rng, 13, 19);
    return site->length > 120 && put(site, at - 10, step, 14, 20) &&
           put(site, at + 10, -step, 14, 20);
}

static bool add_esses(Site *site)
{
    const int bends = lesser_int(floor_int(site->length / 55), 4);
    const double swing = rng_between(site->rng, 13, 22);
    for (int i = 0; i < bends; i++)
        if (!put(site, site->length * (i + 1) / (bends + 1), i % 2 ? -swing : swing, 28, 45))
            return false;
    return bends >= 3;
}

static bool add_sweeper(Site *site)
{
    const double at = site->length * rng_between(site->rng, 0.3, 0.7);
    const double depth = site->length * rng_between(site->rng, 0.2, 0.6);
    return site->length > 85 && put(site, at, depth, 40, 100);
}

static bool add_bay(Site *site)
{
    const double from = site->length * rng_between(site->rng, -0.1, 0.35);
    const double to = site->length * rng_between(site->rng, 0.65, 1.1);
    const double first_depth = site->size * rng_between(site->rng, 45, 130);
    const double second_depth = first_depth * rng_between(site->rng, 0.6, 1.4);
    return to - from > 60 && put(site, from, first_depth, 22, 70) &&
           put(site, to, second_depth, 22, 70);
}

static bool stretch(Site *site)
{
    Sketch *const sketch = site->sketch;
    const Vec direction = trig_direction(rng_between(site->rng, 0, 360));
    const Vec move = vec_scale(direction, rng_between(site->rng, 15, 60));
    const int last = site->index + rng_below(site->rng, 4);
    for (int i = site->index; i <= last && i < sketch->count; i++) {
        const bool ends_straight = i == 1 || i == sketch->count - 1;
        const Vec step = {round_int(move.x), ends_straight ? 0 : round_int(move.y)};
        sketch->at[i] = torus_wrap(sketch->world, vec_add(sketch->at[i], step));
    }
    return true;
}

static bool add_crossover(Site *site)
{
    Sketch *const sketch = site->sketch;
    const int corner = site->index;
    const Vec in = vec_unit(sketch_leg(sketch, corner - 1));
    const double ahead = site->size * rng_between(site->rng, 55, 95);
    const double behind = site->size * rng_between(site->rng, 55, 95);
    const Vec at = vec_along(site->start, in, ahead);
    sketch->at[corner] = torus_wrap(sketch->world, (Vec){round_int(at.x), round_int(at.y)});
    sketch->wishes[corner] = rng_between(site->rng, 22, 45);
    sketch->crossings++;
    site->aside = in;
    return put(site, -behind, ahead, 22, 45) && put(site, -behind, 0, 22, 45);
}

bool features_try(Sketch *sketch, Feature feature, double length_max, Rng *rng)
{
    static bool (*const makers[FEATURE_COUNT])(Site *) = {[FEATURE_HAIRPIN] = add_hairpin,
                                                          [FEATURE_CHICANE] = add_chicane,
                                                          [FEATURE_ESSES] = add_esses,
                                                          [FEATURE_SWEEPER] = add_sweeper,
                                                          [FEATURE_BAY] = add_bay,
                                                          [FEATURE_STRETCH] = stretch,
                                                          [FEATURE_CROSSOVER] = add_crossover};
    Sketch changed = *sketch;
    const int index = 1 + rng_below(rng, sketch->count - 2);
    const Vec leg = sketch_leg(sketch, index);
    /* A flat sketch runs clockwise, and mostly folds inward, as circuits on scarce land do. */
    const Vec aside = vec_scale(vec_right(vec_unit(leg)), rng_below(rng, 4) > 0 ? 1 : -1);
    Site site = {.sketch = &changed,
                 .index = index,
                 .start = sketch->at[index],
                 .along = vec_unit(leg),
                 .aside = aside,
                 .length = vec_length(leg),
                 .size = sqrt(length_max / 1100),
                 .rng = rng};
    if (!makers[feature](&site) || sketch_turn(&changed, 0) != 0 ||
        vec_distance(sketch_shift(&changed), sketch_shift(sketch)) > 0 ||
        !sketch_settle(&changed) || changed.length > length_max || changed.length <= sketch->length)
        return false;
    *sketch = changed;
    return true;
}
