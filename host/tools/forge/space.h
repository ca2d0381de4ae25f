/* Points and affine maps in three dimensions. */
#ifndef TOOLS_FORGE_SPACE_H
#define TOOLS_FORGE_SPACE_H

#include "base/maths.h"

#define FULL_TURN 360.0f
#define RADIANS_PER_DEGREE 0.017453292f

typedef struct Vec3 {
    float x, y, z;
} Vec3;

/* Where the three axes and the origin go. */
typedef struct Transform {
    Vec3 x, y, z, origin;
} Transform;

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 v, float factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline Vec3 vec3_times(Vec3 a, Vec3 b) {
    return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline Vec3 vec3_over(Vec3 a, Vec3 b) {
    return (Vec3){a.x / b.x, a.y / b.y, a.z / b.z};
}

static inline Vec3 vec3_abs(Vec3 v) {
    return (Vec3){fabsf(v.x), fabsf(v.y), fabsf(v.z)};
}

static inline Vec3 vec3_least(Vec3 a, Vec3 b) {
    return (Vec3){min_float(a.x, b.x), min_float(a.y, b.y), min_float(a.z, b.z)};
}

static inline Vec3 vec3_most(Vec3 a, Vec3 b) {
    return (Vec3){max_float(a.x, b.x), max_float(a.y, b.y), max_float(a.z, b.z)};
}

static inline float vec3_largest(Vec3 v) {
    return max_float(v.x, max_float(v.y, v.z));
}

static inline float vec3_smallest(Vec3 v) {
    return min_float(v.x, min_float(v.y, v.z));
}

static inline float vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float vec3_length(Vec3 v) {
    return sqrtf(vec3_dot(v, v));
}

/* Zero stays zero. */
static inline Vec3 vec3_unit(Vec3 v) {
    float length = vec3_length(v);
    return length > 0 ? vec3_scale(v, 1 / length) : v;
}

static inline float mix(float a, float b, float share) {
    return a + (b - a) * share;
}

static inline Vec3 vec3_mix(Vec3 a, Vec3 b, float share) {
    return vec3_add(a, vec3_scale(vec3_sub(b, a), share));
}

static inline float length_2d(float x, float y) {
    return sqrtf(x * x + y * y);
}

static inline float fraction(float value) {
    return value - floorf(value);
}

static inline Vec3 transform_direction(const Transform *transform, Vec3 v) {
    Vec3 level = vec3_add(vec3_scale(transform->x, v.x), vec3_scale(transform->y, v.y));
    return vec3_add(level, vec3_scale(transform->z, v.z));
}

static inline Vec3 transform_point(const Transform *transform, Vec3 point) {
    return vec3_add(transform->origin, transform_direction(transform, point));
}

/* These three act along the transform's own axes. */
Transform transform_moved(Transform transform, Vec3 offset);
Transform transform_scaled(Transform transform, Vec3 factors);
/* In degrees: z swings the front towards +x, then x tips the top forwards, then y tips it to +x. */
Transform transform_turned(Transform transform, Vec3 turn);

/* How long each axis has become. */
Vec3 transform_stretch(const Transform *transform);

/* False for one that has shrunk or flattened to nothing. */
bool transform_invert(const Transform *transform, Transform *inverse);

/* The bearing of (x, y) from +y towards +x, in turns from -0.5 to 0.5. Quick, and within a third
 * of a degree. */
float bearing(float x, float y);

#endif
