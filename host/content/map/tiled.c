#include "content/map/tiled.h"

#include <string.h>

#include "content/json_file.h"
#include "content/json_keys.h"

/* No shorter than what takes its place. */
#define SHORTEST_LIFTED_LIST 48

Word tiled_word(const char *text) {
    Word word = {""};
    for (size_t i = 0; text && text[i] && i < sizeof word.text - 1; i++) {
        word.text[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]);
    }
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
static const char *scan_ids(const char *text, TileIds *ids, size_t *lines) {
    do {
        uint32_t id = 0;
        text = scan_id(past_spaces(text + 1, lines), &id);
        if (!text) {
            return NULL;
        }
        LIST_PUSH(*ids, id);
        text = past_spaces(text, lines);
    } while (*text == ',');
    return *text == ']' ? text + 1 : NULL;
}

/* Lists of tiles are nearly all of a large map, and as JSON values they take ten times the time and
 * memory. Each is replaced by where its ids have gone, and as many line ends as it had. Gives about
 * how many values are left. */
static size_t lift_tile_lists(Bytes *file, TileIds *lifted) {
    char *kept = file->data;
    const char *copied = file->data;
    KeyWalk walk = {.at = file->data};
    while (key_walk_step(&walk)) {
        if (!lifted || !key_walk_is_at(&walk, "data") || *walk.at != '[') {
            continue;
        }
        uint32_t first = lifted->count;
        size_t lines = 0;
        const char *end = scan_ids(walk.at, lifted, &lines);
        if (!end || (size_t)(end - walk.at) < SHORTEST_LIFTED_LIST + lines) {
            lifted->count = first;
            continue;
        }
        memmove(kept, copied, (size_t)(walk.at - copied));
        kept += walk.at - copied;
        text_format(kept, SHORTEST_LIFTED_LIST, "{\"lifted\":%u,\"count\":%u}", first,
                    lifted->count - first);
        kept += strlen(kept);
        memset(kept, '\n', lines);
        kept += lines;
        copied = walk.at = end;
    }
    size_t rest = (size_t)(file->data + file->size - copied);
    memmove(kept, copied, rest + 1);
    file->size = (size_t)(kept - file->data) + rest;
    return walk.values;
}

json_t *tiled_file_read(const char *path, size_t *bytes_left, TileIds *lifted, Error *error) {
    Bytes file;
    if (!file_read(path, *bytes_left, &file, error)) {
        return NULL;
    }
    *bytes_left -= file.size;
    json_t *root = NULL;
    if (lift_tile_lists(&file, lifted) > MAX_TILED_VALUES) {
        error_set(error, "too large: it holds more than %d values besides its tiles",
                  MAX_TILED_VALUES);
    } else {
        root = json_parse(&file, 0, error);
    }
    free(file.data);
    if (!root) {
        error_prefix(error, "%s", path);
    }
    return root;
}
