/* Reading what Aseprite's exporter writes. */
#include <string.h>

#include "base/maths.h"
#include "content/fields.h"
#include "content/json_file.h"
#include "content/json_keys.h"
#include "content/named_file.h"
#include "content/sheet_tags.h"

#define DEFAULT_MILLISECONDS 100

typedef struct Box {
    int32_t x, y, width, height;
} Box;

static bool read_corner(const json_t *object, const char *key, int32_t low, Box *box,
                        Error *error) {
    const json_t *point = json_object_get(object, key);
    return (field_int(point, "x", FIELD_REQUIRED, low, MAX_PLACE, &box->x, error) &&
            field_int(point, "y", FIELD_REQUIRED, low, MAX_PLACE, &box->y, error)) ||
           fail_in(error, "\"%s\"", key);
}

static bool read_size(const json_t *object, const char *key, FieldNeed need, Box *box,
                      Error *error) {
    const json_t *size = json_object_get(object, key);
    return (field_int(size, "w", need, 0, MAX_WORD, &box->width, error) &&
            field_int(size, "h", need, 0, MAX_WORD, &box->height, error)) ||
           fail_in(error, "\"%s\"", key);
}

/* Inner Padding is written as part of the frame, and not of what it shows. */
static Box without_padding(Box packed, Box shown) {
    int32_t padding = packed.width - shown.width;
    if (padding <= 0 || padding % 2 != 0 || packed.height - shown.height != padding) {
        return packed;
    }
    return (Box){packed.x + padding / 2, packed.y + padding / 2, shown.width, shown.height};
}

static bool read_frame(const json_t *json, SheetFrame *frame, Error *error) {
    Box packed = {0};
    if (!read_corner(json, "frame", 0, &packed, error) ||
        !read_size(json, "frame", FIELD_REQUIRED, &packed, error)) {
        return false;
    }
    Box shown = {0, 0, packed.width, packed.height};
    Box canvas = shown;
    int32_t milliseconds = DEFAULT_MILLISECONDS;
    if ((json_object_get(json, "spriteSourceSize") &&
         !read_corner(json, "spriteSourceSize", -MAX_PLACE, &shown, error)) ||
        !read_size(json, "spriteSourceSize", FIELD_OPTIONAL, &shown, error) ||
        !read_size(json, "sourceSize", FIELD_OPTIONAL, &canvas, error) ||
        !field_int(json, "duration", FIELD_OPTIONAL, 0, MAX_WORD, &milliseconds, error)) {
        return false;
    }
    packed = without_padding(packed, shown);
    *frame = (SheetFrame){packed.x, packed.y,     packed.width,  packed.height,           shown.x,
                          shown.y,  canvas.width, canvas.height, max_int(milliseconds, 1)};
    return true;
}

static bool is_in_reach(int32_t pixels) {
    return abs(pixels) <= MAX_FRAME_SIDE;
}

static bool can_draw(const json_t *json, const SheetFrame *frame, const Picture *picture,
                     Error *error) {
    if (json_is_true(json_object_get(json, "rotated"))) {
        return fail(error, "it is rotated; export the sheet without rotation");
    }
    if (!is_in_reach(max_int(frame->width, frame->height)) ||
        !is_in_reach(max_int(frame->canvas_width, frame->canvas_height)) ||
        !is_in_reach(frame->left) || !is_in_reach(frame->top)) {
        return fail(error, "it spans more than %d pixels", MAX_FRAME_SIDE);
    }
    if (picture->encoded.data &&
        (frame->x + frame->width > picture->width || frame->y + frame->height > picture->height)) {
        return fail(error, "it lies outside the picture, which is %d by %d; export both again",
                    picture->width, picture->height);
    }
    return true;
}

static bool read_frames(json_t *frames, Sheet *sheet, SheetSurvey *survey, Error *error) {
    if (!json_is_array(frames) && !json_is_object(frames)) {
        return fail(error, "not a sprite sheet: it has no list of \"frames\"");
    }
    survey->frames = json_array_size(frames) + json_object_size(frames);
    if (survey->frames == 0 || survey->frames > MAX_SHEET_FRAMES) {
        findings_add(&survey->verdict.reasons, "a sheet holds 1 to %d frames, and this has %zu",
                     MAX_SHEET_FRAMES, survey->frames);
    }
    /* Tags count the frames of a hash in the file's order, which jansson keeps. */
    void *member = json_object_iter(frames);
    bool all_drawn = true;
    for (size_t i = 0; i < survey->frames; i++) {
        const json_t *json = member ? json_object_iter_value(member) : json_array_get(frames, i);
        SheetFrame frame;
        if (!read_frame(json, &frame, error)) {
            return fail_in(error, "frame %zu", i);
        }
        if (all_drawn && !can_draw(json, &frame, &sheet->picture, error)) {
            findings_add(&survey->verdict.reasons, "frame %zu: %s", i, error->text);
            all_drawn = false;
        }
        if (i < MAX_SHEET_FRAMES) {
            LIST_PUSH(sheet->frames, frame);
        }
        member = json_object_iter_next(frames, member);
    }
    return true;
}

/* Aseprite measures a pivot from the corner of its slice. */
static bool read_slice_key(const json_t *key, int32_t *frame, Box *pivot, Error *error) {
    Box bounds = {0};
    if (!field_int(key, "frame", FIELD_OPTIONAL, 0, MAX_PLACE, frame, error) ||
        !read_corner(key, "bounds", -MAX_PLACE, &bounds, error) ||
        !read_corner(key, "pivot", -MAX_PLACE, pivot, error)) {
        return false;
    }
    pivot->x += bounds.x;
    pivot->y += bounds.y;
    return (is_in_reach(pivot->x) && is_in_reach(pivot->y)) ||
           fail(error, "its pivot is more than %d pixels from the frame", MAX_FRAME_SIDE);
}

/* A key holds from its frame until the next key's. A sheet has one pivot, so where the slice's
 * moves, the frames move the other way. */
static bool read_pivots(const json_t *keys, Sheet *sheet, Error *error) {
    uint32_t next = 0;
    Box moved = {0};
    for (size_t i = 0; i <= json_array_size(keys); i++) {
        const json_t *key = json_array_get(keys, i);
        int32_t from = key ? 0 : MAX_SHEET_FRAMES;
        Box pivot = {sheet->pivot_x, sheet->pivot_y, 0, 0};
        if (json_object_get(key, "pivot") && !read_slice_key(key, &from, &pivot, error)) {
            return false;
        }
        if (i == 0) {
            sheet->pivot_x = pivot.x;
            sheet->pivot_y = pivot.y;
        }
        for (; next < (uint32_t)from && next < sheet->frames.count; next++) {
            sheet->frames.items[next].left -= moved.x;
            sheet->frames.items[next].top -= moved.y;
        }
        if (json_object_get(key, "pivot")) {
            moved = (Box){pivot.x - sheet->pivot_x, pivot.y - sheet->pivot_y, 0, 0};
        }
    }
    return true;
}

static void read_slices(const json_t *slices, Sheet *sheet, Findings *reasons) {
    for (size_t i = 0; i < json_array_size(slices) && !sheet->has_pivot; i++) {
        const json_t *keys = json_object_get(json_array_get(slices, i), "keys");
        sheet->has_pivot = json_object_get(json_array_get(keys, 0), "pivot") != NULL;
        Error error;
        if (sheet->has_pivot && !read_pivots(keys, sheet, &error)) {
            findings_add(reasons, "slice %zu: %s", i, error.text);
        }
    }
}

static bool find_namesake(const char *path, Path *name, Error *error) {
    static const char *const extensions[] = {"webp", "png"};
    Path folder = path_folder(path);
    const char *own = path_name(path);
    const char *dot = strrchr(own, '.');
    int length = (int)(dot ? (size_t)(dot - own) : strlen(own));
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        Path wanted;
        text_format(wanted.text, sizeof wanted.text, "%.*s.%s", length, own, extensions[i]);
        if (named_file_find(folder.text, wanted.text, folder.text, name, error)) {
            return true;
        }
    }
    return false;
}

/* The picture may have no name written, or have been renamed along with its sheet. */
static bool find_picture(const char *path, const char *written, Path *name, Findings *warnings,
                         Error *error) {
    if (!written) {
        return find_namesake(path, name, error);
    }
    Path folder = path_folder(path);
    if (named_file_find(folder.text, written, folder.text, name, error)) {
        return true;
    }
    Error ignored;
    if (!find_namesake(path, name, &ignored)) {
        return false;
    }
    findings_add(warnings, "its picture \"%.200s\" is not in the sheet's folder, so %s is used",
                 written, name->text);
    return true;
}

static void read_picture(const char *path, const json_t *meta, Sheet *sheet, Verdict *verdict) {
    const char *written = json_string_value(json_object_get(meta, "image"));
    Error error;
    if (!find_picture(path, written, &sheet->picture_name, &verdict->warnings, &error) ||
        !picture_read(path_join(path_folder(path).text, sheet->picture_name.text).text,
                      &sheet->picture, &error)) {
        findings_add(&verdict->reasons, "its picture: %s", error.text);
    }
}

typedef LIST(char) Text;

static void append(Text *text, const char *part, size_t length) {
    text->items = memory_grow(text->items, &text->capacity, text->count + (uint32_t)length + 1, 1);
    memcpy(text->items + text->count, part, length);
    text->count += (uint32_t)length;
    text->items[text->count] = '\0';
}

/* A hash gives many frames one name if Item Filename has no {frame}, and a parser would keep only
 * one of them. So each name gets a number. */
static Bytes with_frames_numbered(const Bytes *file) {
    Text text = {0};
    const char *copied = file->data;
    bool in_frames = false;
    for (KeyWalk walk = {.at = file->data}; key_walk_step(&walk);) {
        if (walk.depth == 1) {
            in_frames = key_walk_is_at(&walk, "frames");
        } else if (walk.depth == 2 && in_frames) {
            char number[32];
            text_format(number, sizeof number, "%zu ", walk.values);
            append(&text, copied, (size_t)(walk.key - copied));
            append(&text, number, strlen(number));
            copied = walk.key;
        }
    }
    append(&text, copied, (size_t)(file->data + file->size - copied));
    return (Bytes){text.items, text.count};
}

static bool read_text(const char *path, const Bytes *file, Sheet *sheet, SheetSurvey *survey,
                      Error *error) {
    Bytes numbered = with_frames_numbered(file);
    json_t *root = json_parse_foreign(&numbered, error);
    free(numbered.data);
    if (!root) {
        return false;
    }
    const json_t *meta = json_object_get(root, "meta");
    read_picture(path, meta, sheet, &survey->verdict);
    bool read = read_frames(json_object_get(root, "frames"), sheet, survey, error) &&
                sheet_tags_read(root, sheet, survey, error);
    read_slices(json_object_get(meta, "slices"), sheet, &survey->verdict.reasons);
    json_decref(root);
    return read;
}

bool sheet_survey(const char *path, Sheet *sheet, SheetSurvey *survey, Error *error) {
    *sheet = (Sheet){0};
    *survey = (SheetSurvey){0};
    Bytes file;
    if (!file_read(path, MAX_SHEET_BYTES, &file, error)) {
        return false;
    }
    bool read = read_text(path, &file, sheet, survey, error);
    free(file.data);
    if (!read) {
        sheet_free(sheet);
        verdict_free(&survey->verdict);
    }
    return read || fail_in(error, "%s", path);
}

bool sheet_read(const char *path, Sheet *sheet, Error *error) {
    SheetSurvey survey;
    if (!sheet_survey(path, sheet, &survey, error)) {
        return false;
    }
    bool usable = verdict_allows(&survey.verdict, error);
    verdict_free(&survey.verdict);
    if (!usable) {
        sheet_free(sheet);
    }
    return usable || fail_in(error, "%s", path);
}
