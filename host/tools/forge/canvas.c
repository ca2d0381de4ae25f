#include "tools/forge/canvas.h"

Area area_union(Area a, Area b) {
    if (area_size(a) == 0 || area_size(b) == 0) {
        return area_size(a) == 0 ? b : a;
    }
    int32_t left = min_int(a.left, b.left);
    int32_t top = min_int(a.top, b.top);
    return (Area){left, top, max_int(a.left + a.width, b.left + b.width) - left,
                  max_int(a.top + a.height, b.top + b.height) - top};
}

Area area_overlap(Area a, Area b) {
    int32_t left = max_int(a.left, b.left);
    int32_t top = max_int(a.top, b.top);
    return (Area){left, top, max_int(min_int(a.left + a.width, b.left + b.width) - left, 0),
                  max_int(min_int(a.top + a.height, b.top + b.height) - top, 0)};
}

static int32_t pixel_of(float coordinate) {
    const float furthest = 1 << 20;
    return (int32_t)floorf(clamp_float(coordinate, -furthest, furthest));
}

Area area_around(Vec3 centre, float reach) {
    int32_t left = pixel_of(centre.x - reach);
    int32_t top = pixel_of(-centre.y - reach);
    return (Area){left, top, max_int(pixel_of(centre.x + reach) - left + 1, 0),
                  max_int(pixel_of(-centre.y + reach) - top + 1, 0)};
}
