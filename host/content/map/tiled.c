#include <string.h>

#include "content/json_file.h"
#include "content/map/reader.h"

Word tiled_word(const char *text) {
    Word word;
    text_copy(word.text, sizeof word.text, text);
    for (char *letter = word.text; *letter; letter++) {
        if (*letter >= 'A' && *letter <= 'Z') {
            *letter = (char)(*letter - 'A' + 'a');
        }
    }
    return word;
}

json_t *tiled_file_read(const char *path, size_t limit, Error *error) {
    Word extension = tiled_word(strrchr(path_name(path), '.'));
    bool is_xml = text_equal(extension.text, ".tmx") || text_equal(extension.text, ".tsx") ||
                  text_equal(extension.text, ".xml");
    if (is_xml) {
        error_set(error,
                  "%s: Tiled's XML files are not read; open it in Tiled and save it as JSON, "
                  "a map as .tmj and a tileset as .tsj",
                  path);
        return NULL;
    }
    return json_file_read(path, limit, error);
}

json_t *tiled_properties(const json_t *holder, Error *error) {
    const json_t *list = json_object_get(holder, "properties");
    if (list && !json_is_array(list)) {
        error_set(error, "\"properties\" is not a list; save the file with Tiled 1.2 or later");
        return NULL;
    }
    json_t *properties = json_object();
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *property = json_array_get(list, i);
        json_t *value = json_object_get(property, "value");
        if (value) {
            json_object_set(properties, tiled_word(tiled_name(property)).text, value);
        }
    }
    return properties;
}

bool tiled_flag(const json_t *holder, const char *name, bool *value, Error *error) {
    json_t *properties = tiled_properties(holder, error);
    if (!properties) {
        return false;
    }
    bool read = field_bool(properties, name, FIELD_OPTIONAL, value, error);
    json_decref(properties);
    return read || fail(error, "the property \"%s\" must have the type bool", name);
}

Word tiled_class(const json_t *object) {
    /* Tiled 1.9 writes "class"; the versions before and after it write "type". */
    const char *class = json_string_value(json_object_get(object, "class"));
    return tiled_word(class ? class : json_string_value(json_object_get(object, "type")));
}

const char *tiled_name(const json_t *holder) {
    const char *name = json_string_value(json_object_get(holder, "name"));
    return name ? name : "";
}
