#include "front/audio/placement.h"

#include "base/maths.h"

#define EDGE_PAN 0.7f
#define FULL_REACH 0.6f /* from the middle of the screen, where its edge is 1 */
#define SILENT_REACH 2.2f
#define FAINTEST_ALARM 0.7f

Placement placement_of(const Camera *camera, CinderVec at) {
    SDL_Point point = camera_to_stage(camera, at);
    float across = 2 * (float)point.x / (float)max_int(camera->size.x, 1) - 1;
    float down = 2 * (float)point.y / (float)max_int(camera->size.y, 1) - 1;
    float nearness =
        clamp_float((SILENT_REACH - hypotf(across, down)) / (SILENT_REACH - FULL_REACH), 0, 1);
    return (Placement){.pan = clamp_float(across * EDGE_PAN, -1, 1), .gain = nearness * nearness};
}

Placement placement_of_alarm(Placement placement) {
    placement.gain = max_float(placement.gain, FAINTEST_ALARM);
    placement.pan = clamp_float(placement.pan, -EDGE_PAN, EDGE_PAN);
    return placement;
}
