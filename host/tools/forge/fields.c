#include "tools/forge/fields.h"

#include <string.h>

#include "content/fields.h"

static const char *name_at(const void *items, size_t item_size, uint32_t index) {
    return ((const Name *)((const char *)items + index * item_size))->text;
}

uint32_t find_named(const void *items, uint32_t count, size_t item_size, const char *name) {
    for (uint32_t i = 0; i < count; i++) {
        if (text_equal(name_at(items, item_size, i), name)) {
            return i + 1;
        }
    }
    return NOTHING;
}

/* Adds the offsets of the tables that it passes through to `offset`. */
static const Field *find_field(const Field *field, const char *key, size_t *offset) {
    while (field && !(field->key && text_equal(field->key, key))) {
        if (field->key) {
            field++;
        } else {
            *offset += field->offset;
            field = field->fields;
        }
    }
    return field;
}

static void add_to_list(char *list, size_t size, const char *name) {
    size_t used = strlen(list);
    text_format(list + used, size - used, "%s%s", used > 0 ? ", " : "", name);
}

static bool refuse_key(const Field *field, const char *key, Error *error) {
    char known[256] = "";
    for (; field; field = field->key ? field + 1 : field->fields) {
        if (field->key) {
            add_to_list(known, sizeof known, field->key);
        }
    }
    return fail(error, "unknown key \"%.40s\"; the keys here are %s", key, known);
}

bool fields_read(const Field *fields, json_t *json, void *into, Model *model, Error *error) {
    if (!json_is_object(json)) {
        return fail(error, "expected an object, in braces");
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json, key, value) {
        if (text_equal(key, "note")) {
            continue;
        }
        size_t offset = 0;
        const Field *field = find_field(fields, key, &offset);
        if (!field) {
            return refuse_key(fields, key, error);
        }
        Reading reading = {field, value, (char *)into + offset + field->offset, model};
        if (field->read && !field->read(reading, error)) {
            return fail_in(error, "%s", key);
        }
    }
    return true;
}

bool fields_read_one(const Field *field, json_t *json, void *into, Model *model, Error *error) {
    Reading reading = {field, json_object_get(json, field->key), (char *)into + field->offset,
                       model};
    return !reading.json || field->read(reading, error) || fail_in(error, "%s", field->key);
}

bool field_object(Reading reading, Error *error) {
    return fields_read(reading.field->fields, reading.json, reading.into, reading.model, error);
}

bool field_flag(Reading reading, Error *error) {
    *(bool *)reading.into = json_is_true(reading.json);
    return json_is_boolean(reading.json) || fail(error, "expected true or false");
}

static bool read_number(const Field *field, const json_t *json, float *number, Error *error) {
    double value = json_number_value(json);
    if (!json_is_number(json) || fabs(value) > CINDER_MAX_NUMBER || (float)value < field->low ||
        (float)value > field->high) {
        return fail(error, "expected a number from %g to %g", field->low, field->high);
    }
    *number = (float)value;
    return true;
}

bool field_number(Reading reading, Error *error) {
    return read_number(reading.field, reading.json, reading.into, error);
}

bool field_count(Reading reading, Error *error) {
    float number = 0;
    if (!read_number(reading.field, reading.json, &number, error)) {
        return false;
    }
    *(uint32_t *)reading.into = (uint32_t)number;
    return number == floorf(number) || fail(error, "expected a whole number");
}

bool field_choice(Reading reading, Error *error) {
    const char *name = json_string_value(reading.json);
    char listed[256] = "";
    for (uint32_t i = 0; reading.field->choices[i]; i++) {
        const char *choice = reading.field->choices[i];
        if (name && text_equal(name, choice)) {
            *(uint32_t *)reading.into = i;
            return true;
        }
        add_to_list(listed, sizeof listed, choice);
    }
    if (name) {
        return fail(error, "\"%.40s\" is not one of %s", name, listed);
    }
    return fail(error, "expected one of %s", listed);
}

static bool read_numbers(Reading reading, float *numbers, size_t count, Error *error) {
    bool listed = json_is_array(reading.json);
    if (listed && json_array_size(reading.json) != count) {
        return fail(error, "expected one number, or a list of %zu", count);
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *item = listed ? json_array_get(reading.json, i) : reading.json;
        if (!read_number(reading.field, item, &numbers[i], error)) {
            return false;
        }
    }
    return true;
}

bool field_pair(Reading reading, Error *error) {
    float numbers[2] = {0};
    bool read = read_numbers(reading, numbers, COUNT_OF(numbers), error);
    *(Pair *)reading.into = (Pair){numbers[0], numbers[1]};
    return read;
}

bool field_vector(Reading reading, Error *error) {
    float numbers[3] = {0};
    bool read = read_numbers(reading, numbers, COUNT_OF(numbers), error);
    *(Vec3 *)reading.into = (Vec3){numbers[0], numbers[1], numbers[2]};
    return read;
}

bool field_track(Reading reading, Error *error) {
    Track *track = reading.into;
    size_t count = json_array_size(reading.json);
    if (count == 0 || count > MAX_KEYS) {
        return fail(error, "expected a list of 1 to %d keys", MAX_KEYS);
    }
    *track = (Track){.count = (uint32_t)count};
    for (size_t i = 0; i < count; i++) {
        Reading key = {reading.field, json_array_get(reading.json, i), &track->keys[i], NULL};
        if (!field_vector(key, error)) {
            return fail_in(error, "key %zu", i + 1);
        }
    }
    return true;
}

bool field_ramp(Reading reading, Error *error) {
    uint32_t *ramp = reading.into;
    if (json_array_size(reading.json) != RAMP_STEPS) {
        return fail(error, "expected a list of %d colours", RAMP_STEPS);
    }
    for (size_t i = 0; i < RAMP_STEPS; i++) {
        if (!json_colour(json_array_get(reading.json, i), &ramp[i])) {
            return fail(error, "colour %zu: expected the form \"#rrggbb\"", i + 1);
        }
    }
    return true;
}

bool field_stamp(Reading reading, Error *error) {
    Stamp *stamp = reading.into;
    size_t height = json_array_size(reading.json);
    if (height == 0 || height > MAX_STAMP_SIDE) {
        return fail(error, "expected a list of 1 to %d rows", MAX_STAMP_SIDE);
    }
    stamp->height = (int32_t)height;
    for (size_t y = 0; y < height; y++) {
        const char *row = json_string_value(json_array_get(reading.json, y));
        if (!row || row[strspn(row, ".012345abcdefghijklmnopqrstuvwxyz")] ||
            !text_copy(stamp->rows[y], sizeof stamp->rows[y], row)) {
            return fail(error,
                        "row %zu: expected up to %d dots, digits from 0 to 5 and small letters",
                        y + 1, MAX_STAMP_SIDE);
        }
        stamp->width = max_int(stamp->width, (int32_t)strlen(row));
    }
    return true;
}

bool require_named(const void *items, uint32_t count, size_t item_size, const char *kind,
                   const char *name, uint32_t *place, Error *error) {
    if (!name) {
        return fail(error, "expected the name of a %s", kind);
    }
    *place = find_named(items, count, item_size, name);
    if (*place != NOTHING) {
        return true;
    }
    char known[sizeof error->text] = "";
    for (uint32_t i = 0; i < count; i++) {
        add_to_list(known, sizeof known, name_at(items, item_size, i));
    }
    return fail(error, "no %s called \"%.40s\" has been defined%s%s", kind, name,
                count > 0 ? "; choose from " : "", known);
}

bool field_bone(Reading reading, Error *error) {
    return REQUIRE_NAMED(reading.model->bones, "bone", json_string_value(reading.json),
                         reading.into, error);
}

bool field_material(Reading reading, Error *error) {
    return REQUIRE_NAMED(reading.model->materials, "material", json_string_value(reading.json),
                         reading.into, error);
}

static bool read_ink(Model *model, json_t *json, StampInk *ink, Error *error) {
    static const Field STEP = {.high = RAMP_STEPS - 1};
    if (json_array_size(json) != 2) {
        return fail(error, "expected a material and a step, such as [\"gold\", 4]");
    }
    return field_material((Reading){NULL, json_array_get(json, 0), &ink->material, model}, error) &&
           field_count((Reading){&STEP, json_array_get(json, 1), &ink->step, model}, error);
}

bool field_inks(Reading reading, Error *error) {
    Stamp *stamp = reading.into;
    if (!json_is_object(reading.json)) {
        return fail(error, "expected an object, in braces");
    }
    const char *letter = NULL;
    json_t *ink = NULL;
    json_object_foreach(reading.json, letter, ink) {
        if (letter[0] < 'a' || letter[0] > 'z' || letter[1] != '\0') {
            return fail(error, "\"%.40s\": expected one small letter", letter);
        }
        if (!read_ink(reading.model, ink, &stamp->inks[letter[0] - 'a'], error)) {
            return fail_in(error, "%s", letter);
        }
    }
    return true;
}

bool field_anchor(Reading reading, Error *error) {
    Anchor *anchor = reading.into;
    anchor->given = true;
    if (json_is_string(reading.json)) {
        reading.into = &anchor->bone;
        return field_bone(reading, error);
    }
    reading.into = &anchor->point;
    return field_vector(reading, error);
}

bool field_clip(Reading reading, Error *error) {
    return REQUIRE_NAMED(reading.model->clips, "clip", json_string_value(reading.json),
                         reading.into, error);
}

bool field_clips(Reading reading, Error *error) {
    if (json_array_size(reading.json) == 0) {
        return fail(error, "expected a list of clips' names");
    }
    *(uint32_t *)reading.into = 0;
    for (size_t i = 0; i < json_array_size(reading.json); i++) {
        uint32_t place = NOTHING;
        Reading item = {reading.field, json_array_get(reading.json, i), &place, reading.model};
        if (!field_clip(item, error)) {
            return false;
        }
        *(uint32_t *)reading.into |= 1u << (place - 1);
    }
    return true;
}
