
#include "content/json_file.h"
#include "content/map/climate.h"
#include "content/map/tiled.h"
#include "protocol/ids.h"

#define WAVES_VERSION 1
#define DEFAULT_LEAD_IN (10 * CINDER_TICKS_PER_SECOND)
#define DEFAULT_GAP CINDER_TICKS_PER_SECOND

/* The file counts in seconds, and the match in ticks. */
static bool read_ticks(const json_t *object, const char *key, int32_t *ticks, Error *error) {
    const float longest = (float)CINDER_MAX_TICKS / CINDER_TICKS_PER_SECOND;
    float seconds = (float)*ticks / CINDER_TICKS_PER_SECOND;
    if (!field_float(object, key, FIELD_OPTIONAL, 0, longest, &seconds, error)) {
        return false;
    }
    *ticks = (int32_t)lroundf(seconds * CINDER_TICKS_PER_SECOND);
    return true;
}

static bool read_unit(const json_t *source, WaveGroup *group, Error *error) {
    const char *name = "";
    if (!field_text(source, "unit", FIELD_REQUIRED, &name, error)) {
        return false;
    }
    if (!is_full_id(name)) {
        return fail(error, "\"unit\" must be \"plugin-id/unit-id\", in lower case, not \"%.96s\"",
                    name);
    }
    return text_copy(group->unit, sizeof group->unit, name);
}

static bool read_lane(const json_t *source, const char *const *lane_names, uint32_t lane_count,
                      WaveGroup *group, Error *error) {
    const char *name = "";
    if (!field_text(source, "lane", FIELD_REQUIRED, &name, error)) {
        return false;
    }
    if (!lane_names) {
        return true;
    }
    for (group->lane = 0; group->lane < lane_count; group->lane++) {
        if (text_equal(lane_names[group->lane], name)) {
            return true;
        }
    }
    error_set(error, "the map has no lane \"%.32s\"; it has \"%.32s\"", name, lane_names[0]);
    for (uint32_t i = 1; i < lane_count; i++) {
        error_set(error, "%s, \"%.32s\"", error->text, lane_names[i]);
    }
    return false;
}

bool wave_group_ends_in_time(const WaveGroup *group) {
    return group->delay + (int64_t)group->gap * (group->count - 1) <= (int64_t)CINDER_MAX_TICKS;
}

static bool read_group(const json_t *source, const char *const *lane_names, Battlefield *field,
                       Error *error) {
    static const char *const keys[] = {"unit", "lane", "count", "delay", "gap", "strength", NULL};
    if (field->group_count == MAX_WAVE_GROUPS) {
        return fail(error, "the waves have more than %d groups in all", MAX_WAVE_GROUPS);
    }
    WaveGroup *group = &field->groups[field->group_count++];
    *group = (WaveGroup){.count = 1, .gap = DEFAULT_GAP, .strength = 1};
    if (!fields_are_known(source, keys, error) || !read_unit(source, group, error) ||
        !read_lane(source, lane_names, field->lane_count, group, error) ||
        !field_int(source, "count", FIELD_OPTIONAL, 1, MAX_GROUP_COUNT, &group->count, error) ||
        !read_ticks(source, "delay", &group->delay, error) ||
        !read_ticks(source, "gap", &group->gap, error) ||
        !field_float(source, "strength", FIELD_OPTIONAL, MIN_STRENGTH, MAX_STRENGTH,
                     &group->strength, error)) {
        return false;
    }
    return wave_group_ends_in_time(group) ||
           fail(error, "its last unit would come more than a day after the wave starts");
}

static bool read_wave(const json_t *source, const char *const *lane_names, Battlefield *field,
                      Error *error) {
    static const char *const keys[] = {"note", "lead_in", "groups", NULL};
    Wave wave = {.lead_in = DEFAULT_LEAD_IN, .first_group = field->group_count};
    const json_t *groups = NULL;
    if (!fields_are_known(source, keys, error) ||
        !read_ticks(source, "lead_in", &wave.lead_in, error) ||
        !field_array(source, "groups", FIELD_REQUIRED, &groups, error)) {
        return false;
    }
    for (; wave.group_count < json_array_size(groups); wave.group_count++) {
        if (!read_group(json_array_get(groups, wave.group_count), lane_names, field, error)) {
            return fail_in(error, "group %u", wave.group_count + 1);
        }
    }
    field->waves[field->wave_count++] = wave;
    return wave.group_count > 0 || fail(error, "\"groups\" is empty");
}

static bool read_shop(const json_t *root, Battlefield *field, Error *error) {
    const json_t *ids = NULL;
    if (!field_array(root, "shop", FIELD_OPTIONAL, &ids, error)) {
        return false;
    }
    if (json_array_size(ids) > MAX_SHOPS) {
        return fail(error, "\"shop\" names more than %d plugins", MAX_SHOPS);
    }
    for (field->shop_count = 0; field->shop_count < json_array_size(ids); field->shop_count++) {
        const char *id = json_string_value(json_array_get(ids, field->shop_count));
        if (!id || !text_is_id(id)) {
            return fail(error, "\"shop\" must list the ids of plugins, in lower case");
        }
        text_copy(field->shops[field->shop_count], ID_SIZE, id);
    }
    return true;
}

static bool read_root(const json_t *root, const char *const *lane_names, Battlefield *field,
                      Error *error) {
    static const char *const keys[] = {"version", "weather", "wind",  "nightfall", "gold",
                                       "wood",    "shop",    "waves", "rehearsal", NULL};
    int32_t version = 0;
    if (!field_int(root, "version", FIELD_REQUIRED, 1, INT32_MAX, &version, error)) {
        return false;
    }
    if (version != WAVES_VERSION) {
        return fail(error, "its version is %d, and this game reads version %d", version,
                    WAVES_VERSION);
    }
    const json_t *waves = NULL;
    bool is_rehearsal = false;
    if (!fields_are_known(root, keys, error) || !climate_read(root, &field->climate, error) ||
        !field_int(root, "gold", FIELD_OPTIONAL, 0, MAX_STARTING_GOLD, &field->starting_gold,
                   error) ||
        !field_int(root, "wood", FIELD_OPTIONAL, 0, MAX_STARTING_GOLD, &field->starting_wood,
                   error) ||
        !field_bool(root, "rehearsal", FIELD_OPTIONAL, &is_rehearsal, error) ||
        !read_shop(root, field, error) ||
        !field_array(root, "waves", FIELD_REQUIRED, &waves, error)) {
        return false;
    }
    field->is_rehearsal = is_rehearsal;
    if (json_array_size(waves) == 0 || json_array_size(waves) > MAX_WAVES) {
        return fail(error, "\"waves\" must hold 1 to %d waves", MAX_WAVES);
    }
    for (size_t i = 0; i < json_array_size(waves); i++) {
        if (!read_wave(json_array_get(waves, i), lane_names, field, error)) {
            return fail_in(error, "wave %zu", i + 1);
        }
    }
    return true;
}

bool waves_read(const char *path, const char *const *lane_names, Battlefield *field, Error *error) {
    json_t *root = json_file_read(path, MAX_SIDE_FILE_BYTES, error);
    if (!root) {
        return false;
    }
    bool read = read_root(root, lane_names, field, error);
    json_decref(root);
    return read || fail_in(error, "%s", path);
}
