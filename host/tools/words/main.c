/* cinder-words ASSETS SOURCES.pot: prints the game's template, which is what xgettext has found in
 * the sources and all the text in the assets. */
#include <stdio.h>
#include <string.h>

#include "content/json_file.h"
#include "content/map.h"
#include "tools/words/merge.h"

#define MAX_JSON_BYTES (1 << 20)

/* Files of JSON, and the keys whose texts the window passes to tr. */
typedef struct Shelf {
    const char *folder;
    const char *keys[3];
} Shelf;

static const Shelf SHELVES[] = {
    {"", {"about"}},
    {"pages", {"heading", "paragraphs"}},
    {"paintings", {"text"}},
};

typedef struct Search {
    Template *template;
    const Shelf *shelf;
    Path file; /* within the assets */
} Search;

static bool holds_text(const Shelf *shelf, const char *key) {
    for (size_t i = 0; shelf->keys[i]; i++) {
        if (text_equal(shelf->keys[i], key)) {
            return true;
        }
    }
    return false;
}

static void add_texts(const Search *search, json_t *value, bool is_text) {
    if (is_text && json_is_string(value)) {
        template_add(search->template, json_string_value(value), MAX_PO_TEXT, search->file.text);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        add_texts(search, json_array_get(value, i), is_text);
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        add_texts(search, json_object_iter_value(at),
                  holds_text(search->shelf, json_object_iter_key(at)));
    }
}

static bool add_shelf(Template *template, const char *assets, const Shelf *shelf, Error *error) {
    Path folder = path_join(assets, shelf->folder);
    Names names;
    bool is_read = folder_list(folder.text, &names, error);
    for (uint32_t i = 0; is_read && i < names.count; i++) {
        if (path_has_ending(names.items[i], (const char *const[]){".json", NULL})) {
            Search search = {template, shelf, path_join(folder.text, names.items[i])};
            json_t *root = json_file_read(search.file.text, MAX_JSON_BYTES, error);
            is_read = root != NULL;
            add_texts(&search, root, false);
            json_decref(root);
        }
    }
    names_free(&names);
    return is_read;
}

static bool add_maps_in(Template *template, const char *folder, Error *error) {
    Names names;
    bool is_read = folder_list(folder, &names, error);
    for (uint32_t i = 0; is_read && i < names.count; i++) {
        Path path = path_join(folder, names.items[i]);
        if (folder_exists(path.text)) {
            is_read = add_maps_in(template, path.text, error);
        } else if (path_has_ending(path.text, (const char *const[]){".tmj", NULL})) {
            is_read = template_add_map(template, path.text, error);
        }
    }
    names_free(&names);
    return is_read;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: cinder-words ASSETS SOURCES.pot\n", stderr);
        return 2;
    }
    Template template;
    Error error;
    bool is_read = template_read(argv[2], &template, &error) &&
                   add_maps_in(&template, path_join(argv[1], MAPS_FOLDER).text, &error);
    for (size_t i = 0; is_read && i < COUNT_OF(SHELVES); i++) {
        is_read = add_shelf(&template, argv[1], &SHELVES[i], &error);
    }
    if (is_read) {
        char *text = merged_catalogue(&(PoFile){0}, &template, "");
        fputs(text, stdout);
        free(text);
    } else {
        fprintf(stderr, "cinder-words: %s\n", error.text);
    }
    template_free(&template);
    return is_read && fflush(stdout) == 0 ? 0 : 1;
}
