#include "content/asset.h"

#include <string.h>

#define STOCK_PREFIX "stock-"

bool asset_is_stock(const char *name) {
    return text_starts_with(name, STOCK_PREFIX);
}

const char *asset_home(const char *folder, const char *assets, const char *name) {
    return !folder || asset_is_stock(name) ? assets : folder;
}

const char *const asset_kinds[ASSET_KIND_COUNT] = {"art", "particles", "sounds", "music", "locale"};

Path asset_path(const char *folder, const char *kind, const char *name, const char *extension) {
    Path file;
    text_format(file.text, sizeof file.text, "%s/%s.%s", kind, name, extension);
    return path_join(folder, file.text);
}

bool asset_exists(const char *folder, const char *kind, const char *name, const char *extension) {
    return file_exists(asset_path(folder, kind, name, extension).text);
}

bool has_look(const char *folder, const char *name) {
    return asset_exists(folder, "art", name, "json") ||
           asset_exists(folder, "particles", name, "json");
}

bool asset_stem(const char *file, const char *dotted_extension, char *stem, size_t size) {
    size_t length = strcspn(file, ".");
    return text_equal(file + length, dotted_extension) &&
           text_format(stem, size, "%.*s", (int)length, file) && text_is_id(stem);
}

bool asset_is_inside(const char *folder, const char *path, Error *error) {
    if (folder_holds(folder, path)) {
        return true;
    }
    if (!file_exists(path) && !folder_exists(path)) {
        return fail(error, "%s: there is no such file", path);
    }
    return fail(error, "%s: it is a link that leads out of %s", path, folder);
}
