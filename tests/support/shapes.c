#include "support/shapes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/trig.h"

Circuit shapes_polygon(const char *numbers)
{
    Circuit shape = {NEW(Vec, strlen(numbers)), 0};
    for (char *end = NULL; *numbers != '\0'; numbers = end) {
        shape.points[shape.count].x = strtod(numbers, &end);
        shape.points[shape.count++].y = strtod(end, &end);
    }
    return shape;
}

Circuit shapes_flower(double length, int count)
{
    const Circuit shape = {NEW(Vec, count), count};
    for (int i = 0; i < count; i++) {
        const double angle = 360.0 * i / count;
        const double reach =
            1 + 0.4 * trig_direction(5 * angle).x + 0.12 * trig_direction(11 * angle).y;
        shape.points[i] = vec_scale(trig_direction(angle), reach);
    }
    const double scale = length / shapes_length(&shape);
    for (int i = 0; i < count; i++)
        shape.points[i] = vec_scale(shape.points[i], scale);
    return shape;
}

static Vec leg_of(const Circuit *shape, int index)
{
    return vec_sub(shape->points[(index + 1) % shape->count], shape->points[index]);
}

double shapes_length(const Circuit *shape)
{
    double length = 0;
    for (int i = 0; i < shape->count; i++)
        length += vec_length(leg_of(shape, i));
    return length;
}

void shapes_resample(Circuit *shape, int count)
{
    Vec *const points = NEW(Vec, count);
    const double step = shapes_length(shape) / count;
    int index = 0;
    double offset = 0;
    for (int i = 0; i < count; i++) {
        while (index + 1 < shape->count && offset > vec_length(leg_of(shape, index)))
            offset -= vec_length(leg_of(shape, index++));
        points[i] = vec_along(shape->points[index], vec_unit(leg_of(shape, index)), offset);
        offset += step;
    }
    free(shape->points);
    *shape = (Circuit){points, count};
}

void shapes_shake(Circuit *shape, double noise, Rng *rng)
{
    for (int i = 0; i < shape->count; i++) {
        shape->points[i].x += rng_between(rng, -noise, noise);
        shape->points[i].y += rng_between(rng, -noise, noise);
    }
}

Buffer shapes_csv(const Circuit *shape, double width)
{
    Buffer text = {0};
    buffer_add_text(&text, width > 0 ? "# x_m,y_m,w_tr_right_m,w_tr_left_m\n" : "x,y\n");
    for (int i = 0; i <= shape->count; i++) {
        const Vec at = shape->points[i < shape->count ? i : 0];
        buffer_format(&text, "%.6f,%.6f", at.x, at.y);
        if (width > 0)
            buffer_format(&text, ",%.3f,%.3f", width / 2, width / 2);
        buffer_add_text(&text, "\n");
    }
    buffer_add(&text, "", 1);
    text.size--;
    return text;
}
