/* A template is a plugin as it stands. Its copy has another id and name wherever the template's
 * appear, in text and in the names of files. */
#include <ctype.h>
#include <string.h>

#include "content/manifest.h"
#include "os/folders.h"
#include "protocol/names.h"
#include "tools/scaffold/scaffold.h"

#define MAX_TEMPLATE_FILE_BYTES (16 << 20)

/* What every kind gets from templates/common. */
static const struct {
    const char *from, *to;
} common_files[] = {
    {"gitignore", ".gitignore"},
    {"workflow.yml", ".github/workflows/plugin.yml"},
    {"project.cmake", "CMakeLists.txt"},
};

typedef struct Renaming {
    Manifest template;
    const char *id;
    char name[ID_SIZE];
} Renaming;

typedef LIST(char) Letters;

/* "storm-rider" is Storm Rider. */
static void name_after_id(Renaming *renaming) {
    text_copy(renaming->name, sizeof renaming->name, renaming->id);
    bool starts_word = true;
    for (char *letter = renaming->name; *letter; letter++) {
        if (starts_word) {
            *letter = (char)toupper((unsigned char)*letter);
        }
        starts_word = *letter == '-';
        if (starts_word) {
            *letter = ' ';
        }
    }
}

static bool replace_start(const char **text, const char *old, const char *with, Letters *letters) {
    if (!text_starts_with(*text, old)) {
        return false;
    }
    *text += strlen(old);
    for (; *with; with++) {
        LIST_PUSH(*letters, *with);
    }
    return true;
}

/* Release it with free. */
static char *renamed(const Renaming *renaming, const char *text) {
    Letters letters = {0};
    while (*text) {
        if (!replace_start(&text, renaming->template.id, renaming->id, &letters) &&
            !replace_start(&text, renaming->template.name, renaming->name, &letters)) {
            LIST_PUSH(letters, *text);
            text++;
        }
    }
    LIST_PUSH(letters, '\0');
    return letters.items;
}

static bool copy_file(const Renaming *renaming, const char *from, const char *to, Error *error) {
    Bytes bytes;
    if (!folder_create(path_folder(to).text, error) ||
        !file_read(from, MAX_TEMPLATE_FILE_BYTES, &bytes, error)) {
        return false;
    }
    bool is_text = strlen(bytes.data) == bytes.size;
    if (is_text) {
        char *text = renamed(renaming, bytes.data);
        free(bytes.data);
        bytes = (Bytes){text, strlen(text)};
    }
    bool done = file_write(to, bytes.data, bytes.size, error);
    free(bytes.data);
    return done;
}

static bool copy_folder(const Renaming *renaming, const char *from, const char *to, Error *error) {
    Names names;
    bool done = folder_list(from, &names, error);
    for (uint32_t i = 0; done && i < names.count; i++) {
        char *name = renamed(renaming, names.items[i]);
        Path source = path_join(from, names.items[i]);
        Path copy = path_join(to, name);
        free(name);
        done = folder_exists(source.text) ? copy_folder(renaming, source.text, copy.text, error)
                                          : copy_file(renaming, source.text, copy.text, error);
    }
    names_free(&names);
    return done;
}

static bool copy_common(const Renaming *renaming, const char *from, const char *to, Error *error) {
    for (size_t i = 0; i < COUNT_OF(common_files); i++) {
        if (!copy_file(renaming, path_join(from, common_files[i].from).text,
                       path_join(to, common_files[i].to).text, error)) {
            return false;
        }
    }
    return true;
}

bool scaffold_write(const Places *places, PluginKind kind, const char *id, Error *error) {
    Path templates = path_join(places->sdk.text, "templates");
    Path template = path_join(templates.text, plugin_kind_names[kind]);
    Renaming renaming = {.id = id};
    name_after_id(&renaming);
    Path workshop;
    if (!manifest_read(path_join(template.text, MANIFEST_FILE).text, &renaming.template, error) ||
        !private_folder_create(".", &workshop, error)) {
        return false;
    }
    /* The last step cannot replace a folder that holds anything, should one have appeared. */
    Path draft = path_join(workshop.text, id);
    bool done =
        copy_folder(&renaming, template.text, draft.text, error) &&
        copy_common(&renaming, path_join(templates.text, "common").text, draft.text, error) &&
        file_rename(draft.text, id, error);
    private_folder_remove(workshop.text);
    return done || fail_in(error, "./%s was not written", id);
}
