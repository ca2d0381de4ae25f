#include "tools/forge/noise.h"

#include "base/random.h"

static int32_t cell_of(float coordinate) {
    return (int32_t)floorf(clamp_float(coordinate, -CINDER_MAX_NUMBER, CINDER_MAX_NUMBER));
}

static float lattice(int32_t x, int32_t y, int32_t z, uint32_t seed) {
    uint64_t place = (uint64_t)(uint16_t)x << 32 | (uint64_t)(uint16_t)y << 16 | (uint16_t)z;
    Random random = {place + seed * HASH_GOLDEN_STEP};
    return random_share(&random);
}

float noise_of_cube(Vec3 point, uint32_t seed) {
    return lattice(cell_of(point.x), cell_of(point.y), cell_of(point.z), seed);
}

static float ease(float coordinate) {
    float share = fraction(coordinate);
    return share * share * (3 - 2 * share);
}

static float layer(Vec3 point, int32_t z, uint32_t period, uint32_t seed) {
    if (period > 0) {
        z %= (int32_t)period;
        z += z < 0 ? (int32_t)period : 0;
    }
    int32_t x = cell_of(point.x);
    int32_t y = cell_of(point.y);
    float across = ease(point.x);
    float near = mix(lattice(x, y, z, seed), lattice(x + 1, y, z, seed), across);
    float far = mix(lattice(x, y + 1, z, seed), lattice(x + 1, y + 1, z, seed), across);
    return mix(near, far, ease(point.y));
}

float noise_in_space(Vec3 point, uint32_t period, uint32_t seed) {
    int32_t z = cell_of(point.z);
    return mix(layer(point, z, period, seed), layer(point, z + 1, period, seed), ease(point.z));
}
