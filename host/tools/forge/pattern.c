/* Each pattern takes a place on the surface, measured in cells: x across, and z up. */
#include "tools/forge/pattern.h"

#include <cinder/maths.h>

#include "tools/forge/noise.h"

static const float GROOVE = -1.4f;
static const float HIGHLIGHT = 0.6f;
static const float PIECE_VARIETY = 1.1f;

/* Cobbles repeat after this many each way, so that tiles of that size meet. */
static const float COBBLE_PERIOD = 4;

static float piece_shade(Vec3 place, uint32_t seed) {
    return (noise_of_cube((Vec3){place.x, 0, place.z}, seed) - 0.5f) * PIECE_VARIETY;
}

/* Rows of pieces, each row half a piece along from the last. Grooves are a unit wide. */
static float courses(Vec3 place, Pair cell, uint32_t seed) {
    place.x += floorf(place.z) / 2;
    float rise = fraction(place.z) * cell.second;
    if (rise < 1.1f || fraction(place.x) * cell.first < 1) {
        return GROOVE;
    }
    return piece_shade(place, seed) + (rise > cell.second - 1.2f ? HIGHLIGHT : 0);
}

static float planks(Vec3 place, Pair cell, uint32_t seed) {
    return fraction(place.x) * cell.first < 1 ? GROOVE : piece_shade((Vec3){.x = place.x}, seed);
}

static float grain(Vec3 place, uint32_t seed) {
    const float dark_below = 0.36f;
    const float light_above = 0.66f;
    float level = noise_in_space(place, 0, seed);
    if (level < dark_below) {
        return -1;
    }
    return level > light_above ? HIGHLIGHT : 0;
}

static Vec3 cobble_name(float column, float row) {
    return (Vec3){fraction(column / COBBLE_PERIOD) * COBBLE_PERIOD, 0,
                  fraction(row / COBBLE_PERIOD) * COBBLE_PERIOD};
}

/* Voronoi cells, lit along their upper edges. */
static float cobbles(Vec3 place) {
    const float wander = 0.6f;
    const float joint = 0.14f;
    const float bevel = 0.4f;
    float nearest = INFINITY;
    float second = INFINITY;
    float shade = 0;
    bool upper = false;
    for (int32_t down = -1; down <= 1; down++) {
        for (int32_t across = -1; across <= 1; across++) {
            float column = floorf(place.x) + (float)across;
            float row = floorf(place.z) + (float)down;
            Vec3 name = cobble_name(column, row);
            float x = place.x - column - 0.5f - wander * (noise_of_cube(name, 1) - 0.5f);
            float z = place.z - row - 0.5f - wander * (noise_of_cube(name, 2) - 0.5f);
            float distance = length_2d(x, z);
            second = min_float(second, max_float(nearest, distance));
            if (distance < nearest) {
                nearest = distance;
                shade = piece_shade(name, 0);
                upper = z > x / 2;
            }
        }
    }
    if (second - nearest < joint) {
        return GROOVE;
    }
    return shade + (upper && second - nearest < bevel ? HIGHLIGHT : 0);
}

/* A three-armed spiral round the y axis, dark at its eye, that turns as the clip plays. */
static float swirl(Vec3 place, float time, uint32_t seed) {
    const float arms = 3;
    float out = length_2d(place.x, place.z);
    float phase =
        bearing(place.x, place.z) * arms + out + time + noise_in_space(place, 0, seed) / 2;
    return 2 * fabsf(2 * fraction(phase) - 1) + out - 3;
}

float pattern_shade(const Solid *solid, Vec3 point) {
    const Shape *shape = solid->shape;
    Pair cell = shape->cell;
    Vec3 local = transform_point(&solid->to_local, point);
    Vec3 place = vec3_over(local, (Vec3){cell.first, cell.first, cell.second});
    Vec3 wrapped = {place.x + place.y, 0, place.z};
    if (shape->kind == SHAPE_CONE) {
        float girth = (shape->radius.first + shape->radius.second) * CINDER_PI;
        wrapped.x = bearing(local.x, local.y) * girth / cell.first;
    }
    switch (shape->pattern) {
    case PATTERN_BRICKS:
        return courses(wrapped, cell, solid->seed);
    case PATTERN_SHINGLES:
        wrapped.z = -wrapped.z;
        return courses(wrapped, cell, solid->seed);
    case PATTERN_PLANKS:
        return planks(wrapped, cell, solid->seed);
    case PATTERN_GRAIN:
        return grain(place, solid->seed);
    case PATTERN_COBBLES:
        return cobbles(place);
    case PATTERN_SWIRL:
        return swirl(place, solid->time, solid->seed);
    default:
        return 0;
    }
}
