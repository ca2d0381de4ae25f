#include "tools/forge/distance.h"

#include "tools/forge/noise.h"

static const float TINY = 1e-6f;

static float ball_distance(Vec3 point, Vec3 radii) {
    Vec3 scaled = vec3_over(point, radii);
    float level = vec3_length(scaled);
    float slope = vec3_length(vec3_over(scaled, radii));
    return slope > TINY ? level * (level - 1) / slope : -vec3_smallest(radii);
}

static float box_distance(Vec3 point, Vec3 half, float round) {
    Vec3 beyond = vec3_add(vec3_sub(vec3_abs(point), half), (Vec3){round, round, round});
    Vec3 outside = {max_float(beyond.x, 0), max_float(beyond.y, 0), max_float(beyond.z, 0)};
    return vec3_length(outside) + min_float(vec3_largest(beyond), 0) - round;
}

static float limb_distance(Vec3 point, const Solid *solid) {
    Pair radius = solid->shape->radius;
    uint32_t segments = solid->point_count - 1;
    float nearest = INFINITY;
    for (uint32_t i = 0; i < segments; i++) {
        Vec3 along = vec3_sub(solid->points[i + 1], solid->points[i]);
        Vec3 offset = vec3_sub(point, solid->points[i]);
        float share = clamp_float(vec3_dot(offset, along) / (vec3_dot(along, along) + TINY), 0, 1);
        float thickness = mix(radius.first, radius.second, ((float)i + share) / (float)segments);
        float distance = vec3_length(vec3_sub(offset, vec3_scale(along, share))) - thickness;
        nearest = min_float(nearest, distance);
    }
    return nearest;
}

/* Pleats deepen towards the hem, and each ends in a point if the hem is ragged. */
static float cone_distance(Vec3 point, const Shape *shape) {
    float rise = clamp_float(point.z / shape->height, 0, 1);
    float radius = mix(shape->radius.first, shape->radius.second, rise);
    float hem = 0;
    if (shape->pleats > 0) {
        float crease = fabsf(2 * fraction(bearing(point.x, point.y) * (float)shape->pleats) - 1);
        float wave = crease * crease * (3 - 2 * crease);
        radius += shape->fold * (1 - rise) * (2 * wave - 1);
        hem = shape->rag * (1 - crease);
    }
    float slant = length_2d(shape->height, shape->radius.first - shape->radius.second);
    float side = (length_2d(point.x, point.y) - radius) * shape->height / slant;
    return max_float(side, max_float(hem - point.z, point.z - shape->height));
}

/* An arc is centred on +y, and thins to nothing at its ends. */
static float ring_distance(Vec3 point, const Shape *shape) {
    float thickness = shape->radius.second;
    if (shape->arc > 0) {
        float along = 2 * bearing(point.x, point.y) * FULL_TURN / shape->arc;
        thickness *= max_float(1 - along * along, -1);
    }
    return length_2d(length_2d(point.x, point.y) - shape->radius.first, point.z) - thickness;
}

/* The distance to the plane that cuts each axis at `cuts`. */
static float facet_distance(Vec3 point, Vec3 cuts) {
    Vec3 normal = vec3_over((Vec3){1, 1, 1}, cuts);
    return (vec3_dot(point, normal) - 1) / vec3_length(normal);
}

static float blade_distance(Vec3 point, const Shape *shape) {
    Vec3 on_tip = vec3_abs(point);
    on_tip.z = max_float(point.z - (shape->size.z - shape->tip), 0);
    Vec3 cuts = {shape->size.x, shape->size.y, shape->tip};
    return max_float(facet_distance(on_tip, cuts), -point.z);
}

static float smooth_distance(const Solid *solid, Vec3 point) {
    const Shape *shape = solid->shape;
    switch (shape->kind) {
    case SHAPE_BOX:
        return box_distance(point, shape->size, shape->round);
    case SHAPE_LIMB:
        return limb_distance(point, solid);
    case SHAPE_CONE:
        return cone_distance(point, shape);
    case SHAPE_RING:
        return ring_distance(point, shape);
    case SHAPE_BLADE:
        return blade_distance(point, shape);
    case SHAPE_GEM:
        return facet_distance(vec3_abs(point), shape->size);
    default:
        return ball_distance(point, shape->size);
    }
}

float solid_distance(const Solid *solid, Vec3 point) {
    const Rough *rough = &solid->shape->rough;
    Vec3 local = transform_point(&solid->to_local, point);
    float distance = smooth_distance(solid, local);
    if (rough->depth > 0 && distance > 2 * rough->depth + 1) {
        distance -= rough->depth; /* too far off for the noise to be worth its cost */
    } else if (rough->depth > 0) {
        Vec3 place = vec3_scale(local, 1 / rough->size);
        place.z -= solid->time * (float)rough->flow;
        distance += rough->depth * (2 * noise_in_space(place, rough->flow, solid->seed) - 1);
    }
    return distance * solid->stretch;
}

/* The radius of a sphere that holds the shape, in its own space. */
static float local_bound(const Solid *solid, Vec3 *centre) {
    const Shape *shape = solid->shape;
    float widest = max_float(shape->radius.first, shape->radius.second);
    switch (shape->kind) {
    case SHAPE_BOX:
        return vec3_length(shape->size);
    case SHAPE_LIMB: {
        *centre = vec3_mix(solid->points[0], solid->points[solid->point_count - 1], 0.5f);
        float furthest = 0;
        for (uint32_t i = 0; i < solid->point_count; i++) {
            furthest = max_float(furthest, vec3_length(vec3_sub(solid->points[i], *centre)));
        }
        return furthest + widest;
    }
    case SHAPE_CONE:
        centre->z = shape->height / 2;
        return length_2d(centre->z, widest + shape->fold);
    case SHAPE_RING:
        if (shape->arc > 0 && shape->arc < FULL_TURN / 2) {
            float half = shape->arc / 2 * RADIANS_PER_DEGREE;
            centre->y = shape->radius.first * maths_cos(half);
            return shape->radius.first * maths_sin(half) + shape->radius.second;
        }
        return shape->radius.first + shape->radius.second;
    case SHAPE_BLADE:
        centre->z = shape->size.z / 2;
        return length_2d(centre->z, max_float(shape->size.x, shape->size.y));
    default:
        return vec3_largest(shape->size);
    }
}

static void local_box(Solid *solid) {
    const Shape *shape = solid->shape;
    float widest = max_float(shape->radius.first, shape->radius.second);
    Vec3 low = {0};
    Vec3 high = {0};
    Vec3 girth = shape->size;
    if (shape->kind == SHAPE_LIMB) {
        low = high = solid->points[0];
        for (uint32_t i = 1; i < solid->point_count; i++) {
            low = vec3_least(low, solid->points[i]);
            high = vec3_most(high, solid->points[i]);
        }
        girth = (Vec3){widest, widest, widest};
    } else if (shape->kind == SHAPE_CONE) {
        high.z = shape->height;
        girth = (Vec3){widest + shape->fold, widest + shape->fold, 0};
    } else if (shape->kind == SHAPE_RING) {
        float outer = shape->radius.first + shape->radius.second;
        girth = (Vec3){outer, outer, shape->radius.second};
    } else if (shape->kind == SHAPE_BLADE) {
        high.z = shape->size.z;
        girth.z = 0;
    }
    girth = vec3_add(girth, (Vec3){shape->rough.depth, shape->rough.depth, shape->rough.depth});
    solid->low = vec3_sub(low, girth);
    solid->high = vec3_add(high, girth);
}

/* Narrows `depths` to where start + depth * slope lies between `low` and `high`. */
static void narrow(Pair *depths, float start, float slope, float low, float high) {
    float scale = 1 / (fabsf(slope) > TINY ? slope : TINY);
    float one = (low - start) * scale;
    float other = (high - start) * scale;
    depths->first = max_float(depths->first, min_float(one, other));
    depths->second = min_float(depths->second, max_float(one, other));
}

float solid_box_front(const Solid *solid, Vec3 point, float margin) {
    Vec3 start = transform_point(&solid->to_local, (Vec3){point.x, point.y, 0});
    Vec3 slope = solid->to_local.z;
    float more = margin / solid->stretch;
    Pair depths = {-INFINITY, INFINITY};
    narrow(&depths, start.x, slope.x, solid->low.x - more, solid->high.x + more);
    narrow(&depths, start.y, slope.y, solid->low.y - more, solid->high.y + more);
    narrow(&depths, start.z, slope.z, solid->low.z - more, solid->high.z + more);
    return depths.first <= depths.second ? depths.second : -INFINITY;
}

void solid_bound(Solid *solid) {
    local_box(solid);
    Vec3 stretch = transform_stretch(&solid->to_view);
    Vec3 centre = {0};
    float radius = local_bound(solid, &centre) + solid->shape->rough.depth;
    solid->stretch = vec3_smallest(stretch);
    solid->centre = transform_point(&solid->to_view, centre);
    solid->reach = radius * vec3_largest(stretch);
}
