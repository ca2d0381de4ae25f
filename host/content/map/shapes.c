#include <cinder/maths.h>

#include "base/maths.h"
#include "content/map/reader.h"

#define FULL_TURN_DEGREES 360.0f

CinderVec shape_to_world(const MapReader *reader, CinderVec pixels) {
    return cinder_vec(pixels.x * CINDER_CELL_SIZE / (float)reader->tile_width,
                      pixels.y * CINDER_CELL_SIZE / (float)reader->tile_height);
}

bool shape_read_xy(const json_t *holder, CinderVec *xy, Error *error) {
    const float limit = CINDER_MAX_NUMBER;
    return field_float(holder, "x", FIELD_REQUIRED, -limit, limit, &xy->x, error) &&
           field_float(holder, "y", FIELD_REQUIRED, -limit, limit, &xy->y, error);
}

bool shape_read_placing(const json_t *object, LayerScope scope, Placing *placing, Error *error) {
    const float turns = 100 * FULL_TURN_DEGREES;
    *placing = (Placing){0};
    if (!shape_read_xy(object, &placing->origin, error) ||
        !field_float(object, "rotation", FIELD_OPTIONAL, -turns, turns, &placing->degrees, error)) {
        return false;
    }
    placing->origin = cinder_add(placing->origin, scope.offset);
    return true;
}

/* Clockwise on the screen, where y points down. */
static CinderVec rotated(CinderVec v, float degrees) {
    if (degrees == 0) {
        return v;
    }
    float angle = degrees * (2 * CINDER_PI / FULL_TURN_DEGREES);
    float cosine = maths_cos(angle);
    float sine = maths_sin(angle);
    return cinder_vec(v.x * cosine - v.y * sine, v.x * sine + v.y * cosine);
}

CinderVec shape_place(Placing placing, CinderVec point) {
    return cinder_add(placing.origin, rotated(point, placing.degrees));
}
