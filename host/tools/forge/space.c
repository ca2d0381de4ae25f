#include "tools/forge/space.h"

static const float LEAST_VOLUME = 1e-6f;

Transform transform_moved(Transform transform, Vec3 offset) {
    transform.origin = transform_point(&transform, offset);
    return transform;
}

Transform transform_scaled(Transform transform, Vec3 factors) {
    transform.x = vec3_scale(transform.x, factors.x);
    transform.y = vec3_scale(transform.y, factors.y);
    transform.z = vec3_scale(transform.z, factors.z);
    return transform;
}

static void swing(Vec3 *axis, Vec3 *towards, float degrees) {
    if (degrees == 0) {
        return;
    }
    float sine = maths_sin(degrees * RADIANS_PER_DEGREE);
    float cosine = maths_cos(degrees * RADIANS_PER_DEGREE);
    Vec3 before = *axis;
    *axis = vec3_add(vec3_scale(before, cosine), vec3_scale(*towards, sine));
    *towards = vec3_sub(vec3_scale(*towards, cosine), vec3_scale(before, sine));
}

Transform transform_turned(Transform transform, Vec3 turn) {
    swing(&transform.y, &transform.x, turn.z);
    swing(&transform.z, &transform.y, turn.x);
    swing(&transform.z, &transform.x, turn.y);
    return transform;
}

Vec3 transform_stretch(const Transform *transform) {
    return (Vec3){vec3_length(transform->x), vec3_length(transform->y), vec3_length(transform->z)};
}

static Vec3 cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

bool transform_invert(const Transform *transform, Transform *inverse) {
    float volume = vec3_dot(transform->x, cross(transform->y, transform->z));
    if (!(fabsf(volume) > LEAST_VOLUME)) {
        return false;
    }
    Vec3 first = vec3_scale(cross(transform->y, transform->z), 1 / volume);
    Vec3 second = vec3_scale(cross(transform->z, transform->x), 1 / volume);
    Vec3 third = vec3_scale(cross(transform->x, transform->y), 1 / volume);
    *inverse = (Transform){
        .x = {first.x, second.x, third.x},
        .y = {first.y, second.y, third.y},
        .z = {first.z, second.z, third.z},
    };
    inverse->origin = vec3_scale(transform_direction(inverse, transform->origin), -1);
    return true;
}

float bearing(float x, float y) {
    /* Over an eighth of a turn, the arctangent is nearly a parabola with this bulge. */
    const float bulge = 0.0435f;
    float across = fabsf(x);
    float along = fabsf(y);
    float longer = max_float(across, along);
    float ratio = longer > 0 ? min_float(across, along) / longer : 0;
    float turns = ratio * (0.125f + bulge * (1 - ratio));
    if (across > along) {
        turns = 0.25f - turns;
    }
    if (y < 0) {
        turns = 0.5f - turns;
    }
    return x < 0 ? -turns : turns;
}
