#include "content/sheet.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "content/fields.h"
#include "content/json_file.h"

#define DEFAULT_MILLISECONDS 100
#define MAX_MILLISECONDS 65535 /* Aseprite's own limit */

static const char *const direction_names[TAG_DIRECTION_COUNT] = {"forward", "reverse", "pingpong",
                                                                 "pingpong_reverse"};

static bool read_point(const json_t *object, const char *key, int32_t low, int32_t high, int32_t *x,
                       int32_t *y, Error *error) {
    const json_t *point = json_object_get(object, key);
    return (field_int(point, "x", FIELD_REQUIRED, low, high, x, error) &&
            field_int(point, "y", FIELD_REQUIRED, low, high, y, error)) ||
           fail_in(error, "\"%s\"", key);
}

static bool read_size(const json_t *object, const char *key, int32_t *width, int32_t *height,
                      Error *error) {
    const json_t *size = json_object_get(object, key);
    return (field_int(size, "w", FIELD_REQUIRED, 0, MAX_FRAME_SIDE, width, error) &&
            field_int(size, "h", FIELD_REQUIRED, 0, MAX_FRAME_SIDE, height, error)) ||
           fail_in(error, "\"%s\"", key);
}

static bool read_frame(const json_t *json, Sheet *sheet, Error *error) {
    SheetFrame frame = {.milliseconds = DEFAULT_MILLISECONDS};
    if (!read_point(json, "frame", 0, MAX_PICTURE_SIDE, &frame.x, &frame.y, error) ||
        !read_size(json, "frame", &frame.width, &frame.height, error)) {
        return false;
    }
    if (json_is_true(json_object_get(json, "rotated"))) {
        return fail(error, "it is rotated: export the sheet without rotation");
    }
    if (frame.x + frame.width > sheet->picture.width ||
        frame.y + frame.height > sheet->picture.height) {
        return fail(error, "it lies outside the picture, which is %d by %d", sheet->picture.width,
                    sheet->picture.height);
    }
    frame.canvas_width = frame.width;
    frame.canvas_height = frame.height;
    if (json_object_get(json, "sourceSize") &&
        !read_size(json, "sourceSize", &frame.canvas_width, &frame.canvas_height, error)) {
        return false;
    }
    if (json_object_get(json, "spriteSourceSize") &&
        !read_point(json, "spriteSourceSize", -MAX_FRAME_SIDE, MAX_FRAME_SIDE, &frame.left,
                    &frame.top, error)) {
        return false;
    }
    if (!field_int(json, "duration", FIELD_OPTIONAL, 0, MAX_MILLISECONDS, &frame.milliseconds,
                   error)) {
        return false;
    }
    frame.milliseconds = max_int(frame.milliseconds, 1);
    LIST_PUSH(sheet->frames, frame);
    return true;
}

static bool read_frames(json_t *frames, Sheet *sheet, Error *error) {
    size_t count = json_array_size(frames) + json_object_size(frames);
    if (count == 0 || count > MAX_SHEET_FRAMES) {
        return fail(error, "\"frames\" must hold 1 to %d frames, and has %zu", MAX_SHEET_FRAMES,
                    count);
    }
    /* Tags count the frames of a hash in the file's order, which jansson keeps. */
    void *member = json_object_iter(frames);
    for (size_t i = 0; i < count; i++) {
        const json_t *frame = member ? json_object_iter_value(member) : json_array_get(frames, i);
        if (!read_frame(frame, sheet, error)) {
            return fail_in(error, "frame %zu", i);
        }
        member = json_object_iter_next(frames, member);
    }
    return true;
}

/* Going back, a ping-pong does not repeat either end. */
static uint32_t step_count(const SheetTag *tag) {
    uint32_t count = tag->last - tag->first + 1;
    bool returns = tag->direction == TAG_PINGPONG || tag->direction == TAG_PINGPONG_REVERSE;
    return returns && count > 2 ? 2 * count - 2 : count;
}

static const SheetFrame *frame_at_step(const Sheet *sheet, const SheetTag *tag, uint32_t step) {
    uint32_t span = tag->last - tag->first;
    uint32_t offset = step > span ? 2 * span - step : step;
    bool backwards = tag->direction == TAG_REVERSE || tag->direction == TAG_PINGPONG_REVERSE;
    return &sheet->frames.items[backwards ? tag->last - offset : tag->first + offset];
}

static void time_tag(const Sheet *sheet, SheetTag *tag) {
    for (uint32_t step = 0; step < step_count(tag); step++) {
        tag->milliseconds += frame_at_step(sheet, tag, step)->milliseconds;
    }
}

static bool read_direction(const json_t *json, SheetTag *tag, Error *error) {
    const char *name = json_string_value(json);
    for (int direction = 0; name && direction < TAG_DIRECTION_COUNT; direction++) {
        if (text_equal(name, direction_names[direction])) {
            tag->direction = (TagDirection)direction;
            return true;
        }
    }
    return !json ||
           fail(error, "\"direction\" must be forward, reverse, pingpong or pingpong_reverse");
}

static bool read_tag(const json_t *json, Sheet *sheet, Error *error) {
    SheetTag tag = {0};
    const char *name = json_string_value(json_object_get(json, "name"));
    if (!name) {
        return fail(error, "\"name\" must be text");
    }
    /* A name too long to hold is also too long for any look to ask for. */
    text_copy(tag.name, sizeof tag.name, name);
    for (char *letter = tag.name; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    int32_t final = (int32_t)sheet->frames.count - 1;
    int32_t first = 0;
    int32_t last = 0;
    if (!field_int(json, "from", FIELD_REQUIRED, 0, final, &first, error) ||
        !field_int(json, "to", FIELD_REQUIRED, first, final, &last, error) ||
        !read_direction(json_object_get(json, "direction"), &tag, error)) {
        return false;
    }
    tag.first = (uint32_t)first;
    tag.last = (uint32_t)last;
    time_tag(sheet, &tag);
    LIST_PUSH(sheet->tags, tag);
    return true;
}

static bool read_tags(const json_t *tags, Sheet *sheet, Error *error) {
    if (tags && (!json_is_array(tags) || json_array_size(tags) > MAX_SHEET_TAGS)) {
        return fail(error, "\"frameTags\" must be a list of at most %d tags", MAX_SHEET_TAGS);
    }
    for (size_t i = 0; i < json_array_size(tags); i++) {
        if (!read_tag(json_array_get(tags, i), sheet, error)) {
            return fail_in(error, "tag %zu", i);
        }
    }
    sheet->whole.last = sheet->frames.count - 1;
    time_tag(sheet, &sheet->whole);
    return true;
}

/* Aseprite measures a pivot from the corner of its slice. */
static bool read_pivot(const json_t *slices, Sheet *sheet, Error *error) {
    const json_t *key = json_array_get(json_object_get(json_array_get(slices, 0), "keys"), 0);
    if (!json_object_get(key, "pivot")) {
        return true;
    }
    int32_t left = 0;
    int32_t top = 0;
    if (!read_point(key, "bounds", -MAX_FRAME_SIDE, MAX_FRAME_SIDE, &left, &top, error) ||
        !read_point(key, "pivot", -MAX_FRAME_SIDE, MAX_FRAME_SIDE, &sheet->pivot_x, &sheet->pivot_y,
                    error)) {
        return fail_in(error, "the first slice");
    }
    sheet->has_pivot = true;
    sheet->pivot_x += left;
    sheet->pivot_y += top;
    return true;
}

/* Aseprite may write the picture's whole path on the artist's machine, or no name at all. */
static Path picture_name(const char *sheet_path, const char *written) {
    Path name;
    if (!written) {
        const char *own = path_name(sheet_path);
        const char *dot = strrchr(own, '.');
        int length = (int)(dot ? (size_t)(dot - own) : strlen(own));
        text_format(name.text, sizeof name.text, "%.*s.png", length, own);
        return name;
    }
    text_copy(name.text, sizeof name.text, written);
    text_make_printable(name.text, sizeof name.text);
    for (char *slash = strchr(name.text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return name;
}

static bool read_picture(const char *sheet_path, const char *written, Sheet *sheet, Error *error) {
    Path folder = path_folder(sheet_path);
    Path name = picture_name(sheet_path, written);
    Path path = path_join(folder.text, name.text);
    if (!folder_holds(folder.text, path.text)) {
        name = path_join(".", path_name(name.text));
        path = path_join(folder.text, path_name(name.text));
    }
    if (!folder_holds(folder.text, path.text)) {
        return fail(error, "its picture \"%s\" is not in the sheet's folder", path_name(name.text));
    }
    Picture picture;
    if (!picture_read(path.text, &picture, error)) {
        return false;
    }
    sheet->picture = picture;
    sheet->picture_name = name;
    return true;
}

bool sheet_read(const char *path, Sheet *sheet, Error *error) {
    *sheet = (Sheet){0};
    json_t *root = json_file_read(path, MAX_SHEET_BYTES, error);
    if (!root) {
        return false;
    }
    const json_t *meta = json_object_get(root, "meta");
    json_t *frames = json_object_get(root, "frames");
    bool done =
        (frames || fail(error, "not a sprite sheet: it has no \"frames\"")) &&
        read_picture(path, json_string_value(json_object_get(meta, "image")), sheet, error) &&
        read_frames(frames, sheet, error) &&
        read_tags(json_object_get(meta, "frameTags"), sheet, error) &&
        read_pivot(json_object_get(meta, "slices"), sheet, error);
    json_decref(root);
    if (!done) {
        sheet_free(sheet);
        return fail_in(error, "%s", path);
    }
    return true;
}

void sheet_free(Sheet *sheet) {
    free(sheet->picture.encoded.data);
    free(sheet->frames.items);
    free(sheet->tags.items);
    *sheet = (Sheet){0};
}

const SheetTag *sheet_tag(const Sheet *sheet, const char *name) {
    for (uint32_t i = 0; i < sheet->tags.count; i++) {
        if (text_equal(sheet->tags.items[i].name, name)) {
            return &sheet->tags.items[i];
        }
    }
    return NULL;
}

const SheetFrame *sheet_frame(const Sheet *sheet, const SheetTag *tag, float share) {
    int32_t left = (int32_t)(clamp_float(share, 0, 1) * (float)tag->milliseconds);
    uint32_t last_step = step_count(tag) - 1;
    for (uint32_t step = 0; step < last_step; step++) {
        const SheetFrame *frame = frame_at_step(sheet, tag, step);
        left -= frame->milliseconds;
        if (left < 0) {
            return frame;
        }
    }
    return frame_at_step(sheet, tag, last_step);
}
