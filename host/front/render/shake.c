#include "front/render/shake.h"

#define SHAKE_SECONDS 0.3f
#define SWING_RATE 75.0f /* radians a second */
#define SIDEWAYS 0.6f

static float strength_left(const Shake *shake, float now) {
    return shake->strength * clamp_float(1 - (now - shake->at) / SHAKE_SECONDS, 0, 1);
}

void shake_jolt(Shake *shake, float strength, float at) {
    if (strength > strength_left(shake, at)) {
        *shake = (Shake){min_float(strength, 1), at};
    }
}

SDL_Point shake_offset(const Shake *shake, float now, float amount) {
    float reach = WIDEST_SHAKE * strength_left(shake, now) * amount;
    float swing = (now - shake->at) * SWING_RATE;
    return (SDL_Point){to_nearest_pixel(sinf(swing * 0.7f) * reach * SIDEWAYS),
                       to_nearest_pixel(cosf(swing) * reach)};
}
