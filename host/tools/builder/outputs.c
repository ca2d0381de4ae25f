/* What a build leaves in its folder, besides the plugin. */
#include <string.h>

#include "tools/builder/builder.h"

#define SANITIZER_LINK "cinder-sanitizer" /* made by cinder_add_plugin */
#define OBJECT_ENDING ".o"

bool build_find_sanitizer(const char *output, Path *runtime, Error *error) {
    return path_resolve(path_join(output, SANITIZER_LINK).text, runtime, error) ||
           fail(error, "the compiler has no shared library for AddressSanitizer. On Debian, GCC's "
                       "comes with gcc, and Clang's with libclang-rt-dev");
}

static bool is_object_of(const char *name, const char *source) {
    const char *ending = strrchr(name, '.');
    return ending && text_equal(ending, OBJECT_ENDING) &&
           (!source || (text_starts_with(name, source) && name + strlen(source) == ending));
}

static void remove_objects(const char *folder, const char *source) {
    Names names;
    Error ignored; /* there may have been no build yet */
    if (!folder_list(folder, &names, &ignored)) {
        return;
    }
    for (uint32_t i = 0; i < names.count; i++) {
        Path path = path_join(folder, names.items[i]);
        if (is_object_of(names.items[i], source)) {
            file_remove(path.text, &ignored);
        } else if (folder_exists(path.text)) {
            remove_objects(path.text, source);
        }
    }
    names_free(&names);
}

void build_forget(const char *output, const char *source) {
    remove_objects(path_join(output, "CMakeFiles").text, source ? path_name(source) : NULL);
}
