#include <string.h>

#include "content/map/tiled.h"

/* The texts of a list property as one, or NULL if it holds anything else. */
static json_t *joined(const json_t *list) {
    LIST(char) text = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *item = json_string_value(json_object_get(json_array_get(list, i), "value"));
        if (!item) {
            free(text.items);
            return NULL;
        }
        if (i > 0) {
            LIST_PUSH(text, ',');
        }
        for (; *item; item++) {
            LIST_PUSH(text, *item);
        }
    }
    json_t *whole = json_stringn(text.items ? text.items : "", text.count);
    free(text.items);
    return whole;
}

/* The members of a class property count as properties, unless there is one of that name already.
 * Its "name" is its own. */
static void add_members(json_t *flat, json_t *members) {
    for (void *at = json_object_iter(members); at; at = json_object_iter_next(members, at)) {
        Word name = tiled_word(json_object_iter_key(at));
        if (!json_object_get(flat, name.text) && !text_equal(name.text, "name")) {
            json_object_set(flat, name.text, json_object_iter_value(at));
        }
    }
}

static void add_property(json_t *flat, const char *name, json_t *value) {
    json_t *list = json_is_array(value) ? joined(value) : NULL;
    if (json_is_object(value)) {
        add_members(flat, value);
    } else if (value) {
        json_object_set(flat, tiled_word(name).text, list ? list : value);
    }
    json_decref(list);
}

/* Before Tiled 1.2 they are an object, and since then a list. */
json_t *properties_flatten(const json_t *written) {
    json_t *flat = written ? json_object() : NULL;
    json_t *walked = (json_t *)written; /* jansson has no iterator over a const object */
    for (void *at = json_object_iter(walked); at; at = json_object_iter_next(walked, at)) {
        add_property(flat, json_object_iter_key(at), json_object_iter_value(at));
    }
    for (size_t i = 0; i < json_array_size(written); i++) {
        const json_t *property = json_array_get(written, i);
        add_property(flat, tiled_name(property), json_object_get(property, "value"));
    }
    return flat;
}

Properties properties_of(const json_t *holder) {
    return (Properties){.own = properties_flatten(json_object_get(holder, "properties"))};
}

static const json_t *holder_of(const Properties *properties, const char *name) {
    if (json_object_get(properties->own, name)) {
        return properties->own;
    }
    return json_object_get(properties->of_template, name) ? properties->of_template
                                                          : properties->of_tile;
}

/* An object that holds the property alone, with any text read as JSON; or NULL. Before Tiled 0.16
 * every property is text, and a new one still is until its type is changed. */
static json_t *as_typed(const Properties *properties, const char *name) {
    json_t *value = json_object_get(holder_of(properties, name), name);
    json_t *typed = json_is_string(value) ? json_loads(tiled_word(json_string_value(value)).text,
                                                       JSON_DECODE_ANY, NULL)
                                          : NULL;
    return value ? json_pack("{so}", name, typed ? typed : json_incref(value)) : NULL;
}

bool property_bool(const Properties *properties, const char *name, bool *value, Error *error) {
    json_t *holder = as_typed(properties, name);
    int32_t number = *value;
    bool read = field_bool(holder, name, FIELD_OPTIONAL, value, error);
    if (!read && field_int(holder, name, FIELD_OPTIONAL, 0, 1, &number, error)) {
        *value = number == 1;
        read = true;
    }
    json_decref(holder);
    return read || fail(error, "the property \"%s\" must be true or false", name);
}

bool property_int(const Properties *properties, const char *name, int32_t low, int32_t high,
                  int32_t *value, Error *error) {
    json_t *holder = as_typed(properties, name);
    bool read = field_int(holder, name, FIELD_OPTIONAL, low, high, value, error);
    json_decref(holder);
    return read ||
           fail(error, "the property \"%s\" must be a whole number from %d to %d", name, low, high);
}

bool property_float(const Properties *properties, const char *name, float low, float high,
                    float *value, Error *error) {
    json_t *holder = as_typed(properties, name);
    bool read = field_float(holder, name, FIELD_OPTIONAL, low, high, value, error);
    json_decref(holder);
    return read || fail(error, "the property \"%s\" must be a number from %g to %g", name,
                        (double)low, (double)high);
}

bool property_text(const Properties *properties, const char *name, const char **value,
                   Error *error) {
    return field_text(holder_of(properties, name), name, FIELD_OPTIONAL, value, error) ||
           fail(error, "the property \"%s\" must be text", name);
}
