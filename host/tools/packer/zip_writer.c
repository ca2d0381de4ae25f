#include "tools/packer/zip_writer.h"

#include <zip.h>

#define FIRST_DAY (1 << 5 | 1) /* that a zip can tell: 1 January 1980 */
#define PLAIN_FILE (0100644U << 16)

static bool add_file(zip_t *zip, const char *folder, const char *name) {
    zip_source_t *source = zip_source_file(zip, path_join(folder, name).text, 0, -1);
    zip_int64_t added = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    return zip_file_set_dostime(zip, index, 0, FIRST_DAY, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, PLAIN_FILE) == 0 &&
           zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, 0) == 0;
}

bool zip_write(const char *path, const char *folder, const Names *names, Error *error) {
    int code = 0;
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, &code);
    if (!zip) {
        zip_error_t problem;
        zip_error_init_with_code(&problem, code);
        error_set(error, "%s: %s", path, zip_error_strerror(&problem));
        zip_error_fini(&problem);
        return false;
    }
    bool added = true;
    for (uint32_t i = 0; added && i < names->count; i++) {
        added = add_file(zip, folder, names->items[i]);
    }
    if (added && zip_close(zip) == 0) {
        return true;
    }
    error_set(error, "%s: %s", path, zip_strerror(zip));
    zip_discard(zip);
    return false;
}
