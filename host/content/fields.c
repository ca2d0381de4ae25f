#include "content/fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "protocol/setup.h"

#define COLOUR_DIGITS 6

static bool accept_absence(const char *key, FieldNeed need, Error *error) {
    return need == FIELD_OPTIONAL || fail(error, tr("\"%s\" is missing"), key);
}

static bool is_between(const json_t *member, double low, double high) {
    return json_is_number(member) && json_number_value(member) >= low &&
           json_number_value(member) <= high;
}

static const char *quotes_advice(const json_t *member) {
    return json_is_string(member) ? tr(", without quotes") : "";
}

bool field_int(const json_t *object, const char *key, FieldNeed need, int32_t low, int32_t high,
               int32_t *value, Error *error) {
    const json_t *member = json_object_get(object, key);
    if (!member) {
        return accept_absence(key, need, error);
    }
    double number = json_number_value(member);
    if (!is_between(member, low, high) || number != floor(number)) {
        return fail(error, tr("\"%s\" must be a whole number from %d to %d%s"), key, low, high,
                    quotes_advice(member));
    }
    *value = (int32_t)number;
    return true;
}

bool field_float(const json_t *object, const char *key, FieldNeed need, float low, float high,
                 float *value, Error *error) {
    const json_t *member = json_object_get(object, key);
    if (!member) {
        return accept_absence(key, need, error);
    }
    if (!is_between(member, low, high)) {
        return fail(error, tr("\"%s\" must be a number from %g to %g%s"), key, (double)low,
                    (double)high, quotes_advice(member));
    }
    *value = (float)json_number_value(member);
    return true;
}

bool field_bool(const json_t *object, const char *key, FieldNeed need, bool *value, Error *error) {
    const json_t *member = json_object_get(object, key);
    if (!member) {
        return accept_absence(key, need, error);
    }
    if (!json_is_boolean(member)) {
        return fail(error, tr("\"%s\" must be true or false, without quotes"), key);
    }
    *value = json_is_true(member);
    return true;
}

bool field_text(const json_t *object, const char *key, FieldNeed need, const char **value,
                Error *error) {
    const json_t *member = json_object_get(object, key);
    if (!member) {
        return accept_absence(key, need, error);
    }
    if (!json_is_string(member)) {
        return fail(error, tr("\"%s\" must be text, in quotes"), key);
    }
    *value = json_string_value(member);
    return true;
}

bool field_array(const json_t *object, const char *key, FieldNeed need, const json_t **value,
                 Error *error) {
    const json_t *member = json_object_get(object, key);
    if (!member) {
        return accept_absence(key, need, error);
    }
    if (!json_is_array(member)) {
        return fail(error, tr("\"%s\" must be a list, in square brackets"), key);
    }
    *value = member;
    return true;
}

static bool is_listed(const char *key, const char *const *known) {
    while (*known && !text_equal(*known, key)) {
        known++;
    }
    return *known != NULL;
}

static bool refuse_key(const char *key, const char *const *known, Error *error) {
    error_set(error, tr("unknown key \"%.64s\"; the keys here are %s"), key, *known);
    for (known++; *known; known++) {
        error_set(error, "%s, %s", error->text, *known);
    }
    return false;
}

bool fields_are_known(const json_t *object, const char *const *known, Error *error) {
    if (!json_is_object(object)) {
        return fail(error, tr("expected an object, in braces"));
    }
    json_t *walked = (json_t *)object; /* jansson has no iterator over a const object */
    for (void *at = json_object_iter(walked); at; at = json_object_iter_next(walked, at)) {
        if (!is_listed(json_object_iter_key(at), known)) {
            return refuse_key(json_object_iter_key(at), known, error);
        }
    }
    return true;
}

bool field_id(const json_t *object, const char *key, FieldNeed need, char *id, Error *error) {
    const char *text = "";
    if (!field_text(object, key, need, &text, error)) {
        return false;
    }
    bool is_left_out = need == FIELD_OPTIONAL && text_equal(text, "");
    return (text_copy(id, ID_SIZE, text) && (is_left_out || text_is_id(text))) ||
           fail(error, tr("\"%s\" must be lower-case letters, digits and hyphens"), key);
}

bool json_colour(const json_t *value, uint32_t *colour) {
    const char *text = json_string_value(value);
    if (!text || text[0] != '#' || strlen(text + 1) != COLOUR_DIGITS ||
        strspn(text + 1, "0123456789abcdefABCDEF") != COLOUR_DIGITS) {
        return false;
    }
    *colour = (uint32_t)strtoul(text + 1, NULL, 16);
    return true;
}
