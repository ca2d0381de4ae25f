#include "front/ui/meter.h"

#include "base/maths.h"

#define SETTLE_RATE 14.0f
#define LINGER_SECONDS 0.35f
#define DRAIN_RATE 0.5f /* of the whole, in a second */
#define LEAST_BLOW 0.01f

bool meter_is_hurt(const Meter *meter) {
    return meter->followed_at - meter->fell_at < LINGER_SECONDS;
}

void meter_follow(Meter *meter, float share, float now) {
    share = clamp_float(share, 0, 1);
    if (!meter->begun) {
        *meter = (Meter){true, share, share, share, now, -INFINITY};
    }
    float elapsed = max_float(now - meter->followed_at, 0);
    meter->fell_at = share < meter->share - LEAST_BLOW ? now : meter->fell_at;
    meter->share = share;
    meter->followed_at = now;
    meter->level = share + (meter->level - share) * expf(-SETTLE_RATE * elapsed);
    if (!meter_is_hurt(meter)) {
        meter->trail -= DRAIN_RATE * elapsed;
    }
    meter->trail = max_float(meter->trail, meter->level);
}
