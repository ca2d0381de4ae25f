/* Vector arithmetic. Every operation here rounds alike on every platform. */
#ifndef CINDER_VEC_H
#define CINDER_VEC_H

#include <math.h>

#include "types.h"

static inline CinderVec cinder_vec(float x, float y) {
    CinderVec made = {x, y};
    return made;
}

static inline CinderVec cinder_add(CinderVec a, CinderVec b) {
    return cinder_vec(a.x + b.x, a.y + b.y);
}

static inline CinderVec cinder_sub(CinderVec a, CinderVec b) {
    return cinder_vec(a.x - b.x, a.y - b.y);
}

static inline CinderVec cinder_scale(CinderVec v, float factor) {
    return cinder_vec(v.x * factor, v.y * factor);
}

static inline float cinder_dot(CinderVec a, CinderVec b) {
    return a.x * b.x + a.y * b.y;
}

static inline float cinder_length(CinderVec v) {
    return sqrtf(cinder_dot(v, v));
}

static inline float cinder_distance(CinderVec a, CinderVec b) {
    return cinder_length(cinder_sub(a, b));
}

/* The unit vector from one point to another; east when they are the same. */
static inline CinderVec cinder_direction(CinderVec from, CinderVec to) {
    CinderVec offset = cinder_sub(to, from);
    float length = cinder_length(offset);
    return length > 0 ? cinder_vec(offset.x / length, offset.y / length) : cinder_vec(1, 0);
}

/* The point `distance` from `from` on the line through `to`. */
static inline CinderVec cinder_toward(CinderVec from, CinderVec to, float distance) {
    return cinder_add(from, cinder_scale(cinder_direction(from, to), distance));
}

#endif
