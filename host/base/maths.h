/* Maths that gives the same bits on every compiler and platform, which libm's does not. */
#ifndef BASE_MATHS_H
#define BASE_MATHS_H

#include <cinder/vec.h>

float maths_sin(float angle);
float maths_cos(float angle);
float maths_atan2(float y, float x);
float maths_exp(float power);
float maths_pow(float base, float power);

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

/* NaN becomes `low`. */
static inline float clamp_float(float value, float low, float high) {
    return min_float(max_float(value, low), high);
}

static inline int32_t min_int(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_int(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp_int(int32_t value, int32_t low, int32_t high) {
    return min_int(max_int(value, low), high);
}

static inline float distance_squared(CinderVec a, CinderVec b) {
    CinderVec offset = cinder_sub(a, b);
    return cinder_dot(offset, offset);
}

/* The point of the line from `start` to `end` that is nearest to `point`. */
CinderVec nearest_on_segment(CinderVec point, CinderVec start, CinderVec end);

/* Whether a number from a stranger is safe to compute with: not NaN, and not huge. */
static inline bool is_sane(float value) {
    return fabsf(value) <= CINDER_MAX_NUMBER;
}

static inline bool is_sane_vec(CinderVec v) {
    return is_sane(v.x) && is_sane(v.y);
}

#endif
