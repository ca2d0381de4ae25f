#include "front/scenes/pages.h"

#include "content/fields.h"
#include "content/json_file.h"
#include "os/files.h"

#define MAX_PAGES_BYTES 65536
#define MAX_PAGES 24

static bool read_page(const json_t *object, Page *page, Error *error) {
    static const char *const keys[] = {"heading", "painting", "paragraphs", NULL};
    const json_t *paragraphs = NULL;
    *page = (Page){.painting = ""};
    if (!fields_are_known(object, keys, error) ||
        !field_text(object, "heading", FIELD_REQUIRED, &page->heading, error) ||
        !field_text(object, "painting", FIELD_OPTIONAL, &page->painting, error) ||
        !field_array(object, "paragraphs", FIELD_REQUIRED, &paragraphs, error)) {
        return false;
    }
    if (*page->painting && !text_is_id(page->painting)) {
        return fail(error, "\"painting\" must be lower-case letters, digits and hyphens");
    }
    for (size_t i = 0; i < json_array_size(paragraphs); i++) {
        if (i == MAX_PAGE_PARAGRAPHS || !json_is_string(json_array_get(paragraphs, i))) {
            return fail(error, "\"paragraphs\" must be %d strings at most", MAX_PAGE_PARAGRAPHS);
        }
        page->paragraphs[page->paragraph_count++] =
            json_string_value(json_array_get(paragraphs, i));
    }
    return true;
}

static bool read_pages(Pages *pages, Error *error) {
    static const char *const keys[] = {"version", "note", "pages", NULL};
    const json_t *array = NULL;
    int32_t version = 0;
    if (!fields_are_known(pages->file, keys, error) ||
        !field_int(pages->file, "version", FIELD_REQUIRED, 1, 1, &version, error) ||
        !field_array(pages->file, "pages", FIELD_REQUIRED, &array, error)) {
        return false;
    }
    if (json_array_size(array) == 0 || json_array_size(array) > MAX_PAGES) {
        return fail(error, "there must be from 1 to %d pages", MAX_PAGES);
    }
    for (size_t i = 0; i < json_array_size(array); i++) {
        Page page;
        if (!read_page(json_array_get(array, i), &page, error)) {
            return fail_in(error, "page %zu", i + 1);
        }
        LIST_PUSH(pages->list, page);
    }
    return true;
}

bool pages_read(const char *assets_folder, const char *name, Pages *pages, Error *error) {
    Path path;
    text_format(path.text, sizeof path.text, "%s/pages/%s.json", assets_folder, name);
    *pages = (Pages){.file = json_file_read(path.text, MAX_PAGES_BYTES, error)};
    if (!pages->file) {
        return false;
    }
    if (!read_pages(pages, error)) {
        pages_free(pages);
        return fail_in(error, "%s", path.text);
    }
    return true;
}

void pages_free(Pages *pages) {
    free(pages->list.items);
    json_decref(pages->file);
    *pages = (Pages){0};
}
