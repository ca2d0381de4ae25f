#include "match/plugin_folder.h"

#include "os/library.h"

Path plugin_library(const char *folder) {
    Path built = library_path(path_join(folder, BUILD_FOLDER).text, LIBRARY_NAME);
    return file_exists(built.text) ? built : library_path(folder, LIBRARY_NAME);
}
