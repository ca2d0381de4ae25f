#include "content/sheet_tags.h"

#include <string.h>

#include "content/choice.h"
#include "content/fields.h"

#define NO_FRAME UINT32_MAX

typedef LIST(uint32_t) Numbers;

static const char *const direction_names[TAG_DIRECTION_COUNT] = {"forward", "reverse", "pingpong",
                                                                 "pingpong_reverse"};

/* A name too long to hold is also too long for any look to ask for. */
static void name_tag(SheetTag *tag, const char *name) {
    text_copy(tag->name, sizeof tag->name, name);
    text_make_lower(tag->name);
    for (char *gap = strpbrk(tag->name, " _"); gap; gap = strpbrk(gap, " _")) {
        *gap = '-';
    }
}

/* Aseprite writes the number in quotes. */
static bool read_passes(const json_t *json, SheetTag *tag, Error *error) {
    const char *digits = json_string_value(json_object_get(json, "repeat"));
    if (!digits) {
        return field_int(json, "repeat", FIELD_OPTIONAL, 0, MAX_WORD, &tag->passes, error);
    }
    char *end = NULL;
    long passes = strtol(digits, &end, 10);
    tag->passes = (int32_t)passes;
    return (*end == '\0' && passes >= 0 && passes <= MAX_WORD) ||
           fail(error, "\"repeat\" must be a whole number from 0 to %d", MAX_WORD);
}

static bool read_tag(const json_t *json, SheetTag *tag, Error *error) {
    const char *name = "";
    const char *direction = direction_names[TAG_FORWARD];
    int32_t first = 0;
    int32_t last = 0;
    if (!field_text(json, "name", FIELD_REQUIRED, &name, error) ||
        !field_int(json, "from", FIELD_REQUIRED, 0, MAX_PLACE, &first, error) ||
        !field_int(json, "to", FIELD_REQUIRED, first - 1, MAX_PLACE, &last, error) ||
        !field_text(json, "direction", FIELD_OPTIONAL, &direction, error) ||
        !read_passes(json, tag, error)) {
        return false;
    }
    size_t index = 0;
    if (!choice_find(direction_names, TAG_DIRECTION_COUNT, direction, &index, error)) {
        return fail_in(error, "\"direction\"");
    }
    name_tag(tag, name);
    tag->direction = (TagDirection)index;
    /* One whose frames were all empty and left out ends just before it starts. */
    tag->first = last < first ? NO_FRAME : (uint32_t)first;
    tag->last = (uint32_t)last;
    return true;
}

/* An export of only some frames still lists every tag, by the frames' old numbers. */
static void add_tag(Sheet *sheet, SheetTag tag, Findings *warnings) {
    if (tag.first >= sheet->frames.count) {
        findings_add(warnings, "the tag \"%s\" is left out: none of its frames was exported",
                     tag.name);
        return;
    }
    if (tag.last >= sheet->frames.count) {
        findings_add(warnings, "the tag \"%s\" is cut short: it runs past the last frame",
                     tag.name);
        tag.last = sheet->frames.count - 1;
    }
    if (sheet_tag(sheet, tag.name)) {
        findings_add(warnings, "of the tags called \"%s\", only the first is played", tag.name);
    }
    sheet_time_tag(sheet, &tag);
    LIST_PUSH(sheet->tags, tag);
}

/* From the name that Aseprite gives a frame, such as "imp 12.aseprite"; or -1. */
static long number_in_name(const char *name) {
    const char *space = name ? strrchr(name, ' ') : NULL;
    char *end = NULL;
    long number = space ? strtol(space + 1, &end, 10) : -1;
    bool is_named_so = space && (text_equal(end, ".aseprite") || text_equal(end, ".ase"));
    return is_named_so && number <= MAX_PLACE ? number : -1;
}

static bool run_past(const json_t *tags, uint32_t frame_count) {
    for (size_t i = 0; i < json_array_size(tags); i++) {
        if (json_number_value(json_object_get(json_array_get(tags, i), "to")) >= frame_count) {
            return true;
        }
    }
    return false;
}

/* Ignore Empty drops frames, and leaves the tags counting them. This gives what each frame's number
 * was, or none unless the names tell that. */
static Numbers old_numbers(json_t *frames, uint32_t count) {
    Numbers numbers = {0};
    void *member = json_object_iter(frames);
    long before = -1;
    for (uint32_t i = 0; i < count; i++) {
        const json_t *name = json_object_get(json_array_get(frames, i), "filename");
        long number =
            number_in_name(member ? json_object_iter_key(member) : json_string_value(name));
        if (number <= before) {
            numbers.count = 0;
            break;
        }
        LIST_PUSH(numbers, (uint32_t)number);
        before = number;
        member = json_object_iter_next(frames, member);
    }
    return numbers;
}

static void renumber(SheetTag *tag, const Numbers *old) {
    uint32_t first = 0;
    uint32_t end = 0;
    for (uint32_t i = 0; i < old->count; i++) {
        first += old->items[i] < tag->first;
        end += old->items[i] <= tag->last;
    }
    tag->first = first < end ? first : NO_FRAME;
    tag->last = end - 1;
}

static bool read_each(const json_t *tags, const Numbers *old, Sheet *sheet, Findings *warnings,
                      Error *error) {
    for (size_t i = 0; i < json_array_size(tags); i++) {
        SheetTag tag = {0};
        if (!read_tag(json_array_get(tags, i), &tag, error)) {
            return fail_in(error, "tag %zu", i);
        }
        if (i >= MAX_SHEET_TAGS) {
            continue;
        }
        if (old->count > 0) {
            renumber(&tag, old);
        }
        add_tag(sheet, tag, warnings);
    }
    return true;
}

bool sheet_tags_read(const json_t *root, Sheet *sheet, SheetSurvey *survey, Error *error) {
    const json_t *tags = NULL;
    if (!field_array(json_object_get(root, "meta"), "frameTags", FIELD_OPTIONAL, &tags, error)) {
        return false;
    }
    survey->animations = json_array_size(tags);
    if (survey->animations > MAX_SHEET_TAGS) {
        findings_add(&survey->verdict.reasons, "a sheet holds at most %d tags", MAX_SHEET_TAGS);
    }
    if (sheet->frames.count > 0) {
        sheet->whole.last = sheet->frames.count - 1;
        sheet_time_tag(sheet, &sheet->whole);
    }
    Numbers old = {0};
    if (run_past(tags, sheet->frames.count)) {
        old = old_numbers(json_object_get(root, "frames"), sheet->frames.count);
    }
    bool read = read_each(tags, &old, sheet, &survey->verdict.warnings, error);
    free(old.items);
    return read;
}
