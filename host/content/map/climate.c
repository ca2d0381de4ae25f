#include "content/map/climate.h"

#include "content/choice.h"
#include "protocol/battlefield.h"
#include "protocol/names.h"

static bool read_sky(const json_t *root, Sky *sky, Error *error) {
    const char *word = sky_names[SKY_CLEAR];
    size_t index = 0;
    if (!field_text(root, "weather", FIELD_OPTIONAL, &word, error)) {
        return false;
    }
    if (!choice_find(sky_names, SKY_COUNT, word, &index, error)) {
        return fail_in(error, "\"weather\"");
    }
    *sky = (Sky)index;
    return true;
}

static bool is_share(const json_t *value) {
    return json_is_number(value) && fabs(json_number_value(value)) <= 1;
}

static bool read_wind(const json_t *root, CinderVec *wind, Error *error) {
    const json_t *pair = json_object_get(root, "wind");
    const json_t *x = json_array_get(pair, 0);
    const json_t *y = json_array_get(pair, 1);
    if (pair && (json_array_size(pair) != 2 || !is_share(x) || !is_share(y))) {
        return fail(error, "\"wind\" must be [east, south], each from -1 to 1");
    }
    *wind = cinder_vec((float)json_number_value(x), (float)json_number_value(y));
    return true;
}

bool climate_read(const json_t *root, Climate *climate, Error *error) {
    *climate = (Climate){0};
    return read_sky(root, &climate->sky, error) && read_wind(root, &climate->wind, error) &&
           field_int(root, "nightfall", FIELD_OPTIONAL, 0, MAX_WAVES, &climate->nightfall, error);
}

void climate_write(const Climate *climate, json_t *root) {
    json_object_update_new(root, json_pack("{ss s[ff] si}", "weather", sky_names[climate->sky],
                                           "wind", (double)climate->wind.x, (double)climate->wind.y,
                                           "nightfall", climate->nightfall));
}
