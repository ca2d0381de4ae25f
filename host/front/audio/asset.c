#include "front/audio/asset.h"

#include <SDL.h>
#include <string.h>

const char *asset_name(const char *full_id) {
    const char *slash = strchr(full_id, '/');
    return slash ? slash + 1 : full_id;
}

Path asset_path(const char *folder, const char *kind, const char *name, const char *extension) {
    Path file;
    text_format(file.text, sizeof file.text, "%s/%s.%s", kind, name, extension);
    return path_join(folder, file.text);
}

bool asset_is_inside(const char *folder, const char *path, Error *error) {
    if (!file_exists(path)) {
        return fail(error, "%s: there is no such file", path);
    }
    return folder_holds(folder, path) || fail(error, "%s: it leads out of %s", path, folder);
}

void asset_complain(Error *error) {
    text_make_printable(error->text, sizeof error->text);
    SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Not played: %s", error->text);
}
