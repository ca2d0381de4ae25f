#include "match/plugin_files.h"

#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "content/asset.h"
#include "content/map.h"
#include "content/package_names.h"
#include "match/plugin_folder.h"

static const char *const ASSET_ENDINGS[] = {".json", ".png", ".webp", ".mid", ".midi", ".rmi",
                                            ".tmj",  ".tsj", ".tj",   ".po",  ".pot",  NULL};
/* In any letter case, and with any of the endings below. */
static const char *const PAPERS[] = {"readme", "licence", "license", "copying"};
static const char *const PAPER_ENDINGS[] = {"", ".md", ".txt", ".rst", NULL};

typedef struct Copying {
    const char *from, *to;
    Names *copied;
    Findings *left_out;
    size_t bytes;
    uint32_t seen; /* files and folders */
} Copying;

bool is_asset_file(const char *path) {
    return path_has_ending(path, ASSET_ENDINGS);
}

static bool is_paper(const char *name) {
    for (size_t i = 0; i < COUNT_OF(PAPERS); i++) {
        if (strncasecmp(name, PAPERS[i], strlen(PAPERS[i])) == 0) {
            return name[strlen(name) - 1] != '~' && path_has_ending(name, PAPER_ENDINGS);
        }
    }
    return false;
}

static bool stays_inside(const Copying *copying, const char *path, Error *error) {
    Path resolved;
    return path_resolve(path, &resolved, error) &&
           (folder_holds(copying->from, path) ||
            fail(error,
                 tr("%s: it is a link that leads out of the plugin's folder: put a copy there"),
                 path));
}

static bool may_be_named(const Copying *copying, const char *name, Error *error) {
    PackageEntry entry;
    if (package_name_parse(name, &entry, error) &&
        (text_equal(entry.name, name) || fail(error, tr("its name has a backslash")))) {
        return true;
    }
    return fail_in(error, "%s", path_join(copying->from, name).text);
}

static bool copy_file(Copying *copying, const char *source, const char *name, Error *error) {
    Bytes bytes;
    if (!may_be_named(copying, name, error) || !stays_inside(copying, source, error) ||
        !file_read(source, MAX_ENTRY_BYTES, &bytes, error)) {
        return false;
    }
    Path copy = path_join(copying->to, name);
    copying->bytes += bytes.size;
    bool done = (copying->bytes <= MAX_UNPACKED_BYTES ||
                 fail(error, tr("%s: with it the plugin is over %zu MiB"), source,
                      MAX_UNPACKED_BYTES >> 20)) &&
                folder_create(path_folder(copy.text).text, error) &&
                file_write(copy.text, bytes.data, bytes.size, error);
    free(bytes.data);
    LIST_PUSH(*copying->copied, text_print("%s", name));
    return done;
}

/* A link that leads round in a ring ends at the limit on depth. */
static bool copy_assets(Copying *copying, const char *name, Error *error) {
    Path source = path_join(copying->from, name);
    if (++copying->seen > MAX_PACKAGE_ENTRIES) {
        return fail(error, tr("%s: with it there are over %d files"), source.text,
                    MAX_PACKAGE_ENTRIES);
    }
    if (!folder_exists(source.text)) {
        if (is_asset_file(name) || is_paper(path_name(name))) {
            return copy_file(copying, source.text, name, error);
        }
        findings_add(copying->left_out, tr("%s is left out: the game reads no such file"), name);
        return true;
    }
    Names names = {0};
    bool done = may_be_named(copying, name, error) && stays_inside(copying, source.text, error) &&
                folder_list(source.text, &names, error);
    for (uint32_t i = 0; done && i < names.count; i++) {
        done = copy_assets(copying, path_join(name, names.items[i]).text, error);
    }
    names_free(&names);
    return done;
}

static bool copy_from_top(Copying *copying, const char *name, Error *error) {
    Path source = path_join(copying->from, name);
    if (!folder_exists(source.text)) {
        return !is_paper(name) || copy_file(copying, source.text, name, error);
    }
    for (size_t i = 0; i < ASSET_KIND_COUNT; i++) {
        if (text_equal(name, asset_kinds[i])) {
            return copy_assets(copying, name, error);
        }
    }
    return !text_equal(name, MAPS_FOLDER) || copy_assets(copying, name, error);
}

bool plugin_files_copy(const char *from, const char *to, Names *copied, Findings *left_out,
                       Error *error) {
    *copied = (Names){0};
    Copying copying = {.from = from, .to = to, .copied = copied, .left_out = left_out};
    Path manifest = path_join(from, MANIFEST_FILE);
    if (!file_exists(manifest.text)) {
        return fail(error, "%s: not a plugin: the folder has no " MANIFEST_FILE, from);
    }
    bool done = copy_file(&copying, manifest.text, MANIFEST_FILE, error);
    for (size_t i = 0; done && i < PLATFORM_COUNT; i++) {
        Path library = plugin_library_for(from, &platforms[i]);
        done = !file_exists(library.text) ||
               copy_file(&copying, library.text, platforms[i].library, error);
    }
    Names names = {0};
    done = done && folder_list(from, &names, error);
    for (uint32_t i = 0; done && i < names.count; i++) {
        done = copy_from_top(&copying, names.items[i], error);
    }
    names_free(&names);
    return done;
}

void drop_folder_from(Error *text, const char *folder) {
    Path prefix = path_join(folder, "");
    size_t length = strlen(prefix.text);
    for (char *at = text->text; (at = strstr(at, prefix.text));) {
        memmove(at, at + length, strlen(at + length) + 1);
    }
    const char *bare = strstr(text->text, folder);
    if (bare) {
        error_set(text, "%.*sthe plugin%s", (int)(bare - text->text), text->text,
                  bare + strlen(folder));
    }
}
