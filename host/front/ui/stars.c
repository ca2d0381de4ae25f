#include "front/ui/stars.h"

#include <cinder/maths.h>

#include "match/progress.h"

#define POINTS 5
#define WAIST 0.52f /* how far out its inner corners are */

/* From the nearest point's ridge, either way. */
static float angle_from_ridge(CinderVec at) {
    return remainderf(atan2f(at.x, -at.y), 2 * CINDER_PI / POINTS);
}

static bool is_inside(CinderVec at, float radius) {
    float angle = fabsf(angle_from_ridge(at));
    float slope = (1 - WAIST * cosf(CINDER_PI / POINTS)) / (WAIST * sinf(CINDER_PI / POINTS));
    return cinder_length(at) * (cosf(angle) + slope * sinf(angle)) <= radius;
}

/* The variant is whether it is lit. Each point has two facets, under a light at the top left. */
static uint32_t paint_star(const Plate *plate, int x, int y) {
    CinderVec at = cinder_add(plate_offset(plate, x, y), cinder_vec(0, -0.5f));
    float radius = (float)plate->size.y / 2;
    if (!is_inside(at, radius - 0.4f)) {
        return is_inside(at, radius + 1.4f) ? PIXEL_BLACK : 0;
    }
    float aside = angle_from_ridge(at);
    float facing = atan2f(at.x, -at.y) - aside + copysignf(1.1f, aside);
    int step = to_nearest_pixel(3.7f + 1.3f * cosf(facing + 0.7f));
    return plate->variant ? ramp_pixel(RAMP_GOLD, step) : ramp_pixel(RAMP_IRON, step - 1);
}

void stars_draw(const Ui *ui, SDL_Point middle, int side, int lit) {
    Box row = box_round(middle, MOST_STARS * side, side);
    for (int i = 0; i < MOST_STARS; i++) {
        ui_plate(ui, box_take_left(&row, side), paint_star, i < lit);
    }
}
