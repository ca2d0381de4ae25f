#include "front/render/land/paving.h"

#include <cinder/maths.h>

#define JUMBLE 0.7f /* of a cobble's size, that its middle may be out of line */
#define FLAGSTONE_LENGTH 21.0f

static float slope_of(CinderVec from_middle) {
    return clamp_float(-0.5f * from_middle.x - 1.6f * from_middle.y, -1, 1);
}

/* Each pixel belongs to the nearest of a jumbled grid of points. */
Stone cobble_at(SDL_Point pixel, SDL_Point size, uint32_t seed) {
    CinderVec at = {((float)pixel.x + 0.5f) / (float)size.x,
                    ((float)pixel.y + 0.5f) / (float)size.y};
    CinderVec nearest = at;
    float least = INFINITY;
    float second = INFINITY;
    for (int row = to_pixel(at.y) - 1; row <= to_pixel(at.y) + 1; row++) {
        for (int column = to_pixel(at.x) - 1; column <= to_pixel(at.x) + 1; column++) {
            CinderVec point = {
                (float)column + 0.5f + JUMBLE * (noise_white(column, row, seed) - 0.5f),
                (float)row + 0.5f + JUMBLE * (noise_white(column, row, seed + 1) - 0.5f)};
            float distance = distance_squared(at, point);
            second = min_float(second, max_float(distance, least));
            nearest = distance < least ? point : nearest;
            least = min_float(least, distance);
        }
    }
    return (Stone){{to_pixel(nearest.x * (float)size.x), to_pixel(nearest.y * (float)size.y)},
                   (sqrtf(second) - sqrtf(least)) * (float)size.y / 2,
                   slope_of(cinder_scale(cinder_sub(at, nearest), 2))};
}

Stone flagstone_at(SDL_Point pixel, CinderVec centre, int *ring) {
    CinderVec offset = cinder_sub(map_point(pixel), centre);
    float rings = cinder_length(offset) / RING_WIDTH;
    *ring = to_pixel(rings);
    float radius = ((float)*ring + 0.5f) * RING_WIDTH;
    float count = (float)to_nearest_pixel(2 * CINDER_PI * radius / FLAGSTONE_LENGTH);
    float stagger = noise_white(*ring, 0, 0);
    float stones = atan2f(offset.y, offset.x) / (2 * CINDER_PI) * count + stagger;
    float angle = ((float)to_pixel(stones) + 0.5f - stagger) / count * 2 * CINDER_PI;
    CinderVec middle = cinder_scale(cinder_vec(cosf(angle), sinf(angle)), radius);
    float inset = min_float((0.5f - fabsf(fraction(rings) - 0.5f)) * RING_WIDTH,
                            (0.5f - fabsf(fraction(stones) - 0.5f)) * FLAGSTONE_LENGTH);
    return (Stone){map_pixel(cinder_add(centre, middle)), inset * GROUND_SLANT,
                   slope_of(cinder_scale(cinder_sub(offset, middle), 2 / RING_WIDTH))};
}
