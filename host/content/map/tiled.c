#include "content/map/tiled.h"

#include <string.h>

#include "content/json_file.h"
#include "content/json_keys.h"

/* What stands in the text for data that has been lifted. Shorter data is left where it is. */
typedef struct Stub {
    char text[48];
    size_t lines;
} Stub;

Word tiled_word(const char *text) {
    Word word;
    /* The precision keeps a long text that many objects share from being measured for each. */
    text_format(word.text, sizeof word.text, "%.*s", (int)sizeof word.text, text ? text : "");
    text_make_lower(word.text);
    return word;
}

Word tiled_class(const json_t *holder) {
    /* Tiled 1.9 writes "class"; the versions before and after it write "type". */
    const char *class = json_string_value(json_object_get(holder, "class"));
    return tiled_word(class && *class ? class : json_string_value(json_object_get(holder, "type")));
}

const char *tiled_name(const json_t *holder) {
    const char *name = json_string_value(json_object_get(holder, "name"));
    return name ? name : "";
}

/* Some exporters write a flipped tile as a signed number, and Tiled reads that. */
const char *tiled_colour(const char *text, uint32_t *colour) {
    size_t digits = text && text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if (digits != 6 && digits != 8) {
        return NULL;
    }
    *colour = (uint32_t)strtoul(text + 1, NULL, 16) & 0xffffff;
    return text + 1 + digits;
}

bool tiled_tile_id(const json_t *number, uint32_t *id) {
    double value = json_number_value(number);
    if (!json_is_number(number) || value < INT32_MIN || value > UINT32_MAX ||
        value != floor(value)) {
        return false;
    }
    *id = (uint32_t)(int64_t)value;
    return true;
}

static const char *past_spaces(const char *text, size_t *lines) {
    for (; *text == ' ' || *text == '\n' || *text == '\r' || *text == '\t'; text++) {
        *lines += *text == '\n';
    }
    return text;
}

/* The end of the digits, or NULL unless they are an id as JSON spells it. */
static const char *scan_id(const char *text, uint32_t *id) {
    const char *end = text;
    uint64_t value = 0;
    for (; *end >= '0' && *end <= '9' && value <= UINT32_MAX; end++) {
        value = value * 10 + (uint64_t)(*end - '0');
    }
    *id = (uint32_t)value;
    bool has_leading_zero = *text == '0' && end > text + 1;
    return end > text && value <= UINT32_MAX && !has_leading_zero ? end : NULL;
}

/* From the opening bracket of a list. Gives its end, or NULL unless it holds only plain ids. */
static const char *scan_ids(const char *text, Lifted *lifted, size_t *lines) {
    do {
        uint32_t id = 0;
        text = scan_id(past_spaces(text + 1, lines), &id);
        if (!text) {
            return NULL;
        }
        LIST_PUSH(lifted->ids, id);
        text = past_spaces(text, lines);
    } while (*text == ',');
    return *text == ']' ? text + 1 : NULL;
}

/* From the opening quote of a string. Gives its end, or NULL unless it holds only base64. Tiled
 * escapes each slash. */
static const char *scan_base64(const char *text, Lifted *lifted) {
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    do {
        uint32_t length = (uint32_t)strspn(++text, letters);
        LIST_RESERVE(lifted->base64, lifted->base64.count + length + 1);
        memcpy(lifted->base64.items + lifted->base64.count, text, length);
        lifted->base64.count += length;
        text += length;
    } while (text[0] == '\\' && text[1] == '/');
    return *text == '"' ? text + 1 : NULL;
}

/* Gives the end of the value, or NULL if it must stay. */
static const char *lift(const char *value, Lifted *lifted, Stub *stub) {
    if (*value != '[' && *value != '"') {
        return NULL;
    }
    bool is_list = *value == '[';
    uint32_t *count = is_list ? &lifted->ids.count : &lifted->base64.count;
    uint32_t first = *count;
    const char *end = is_list ? scan_ids(value, lifted, &stub->lines) : scan_base64(value, lifted);
    if (!end || (size_t)(end - value) < sizeof stub->text + stub->lines) {
        *count = first;
        return NULL;
    }
    text_format(stub->text, sizeof stub->text, "{\"%s\":%u,\"count\":%u}",
                is_list ? "ids" : "base64", first, *count - first);
    return end;
}

/* Tile data is nearly all of a large map, and the JSON parser is many times slower over it. Each
 * piece is replaced by where it has gone, and as many line ends as it had. Gives about how many
 * values are left. */
static size_t lift_tile_data(Bytes *file, Lifted *lifted) {
    char *kept = file->data;
    const char *copied = file->data;
    KeyWalk walk = {.at = file->data};
    while (walk.values <= MAX_TILED_VALUES && key_walk_step(&walk)) {
        Stub stub = {0};
        const char *end =
            lifted && key_walk_is_at(&walk, "data") ? lift(walk.at, lifted, &stub) : NULL;
        if (!end) {
            continue;
        }
        memmove(kept, copied, (size_t)(walk.at - copied));
        kept += walk.at - copied;
        text_copy(kept, sizeof stub.text, stub.text);
        kept += strlen(kept);
        memset(kept, '\n', stub.lines);
        kept += stub.lines;
        copied = walk.at = end;
    }
    size_t rest = (size_t)(file->data + file->size - copied);
    memmove(kept, copied, rest + 1);
    file->size = (size_t)(kept - file->data) + rest;
    return walk.values;
}

json_t *tiled_file_read(const char *path, size_t *bytes_left, Lifted *lifted, Error *error) {
    Bytes file;
    if (!file_read(path, *bytes_left, &file, error)) {
        return NULL;
    }
    *bytes_left -= file.size;
    json_t *root = NULL;
    if (lift_tile_data(&file, lifted) > MAX_TILED_VALUES) {
        error_set(error, "too large: it holds more than %d values besides its tiles",
                  MAX_TILED_VALUES);
    } else {
        root = json_parse_foreign(&file, error);
    }
    free(file.data);
    if (!root) {
        error_prefix(error, "%s", path);
    }
    return root;
}
