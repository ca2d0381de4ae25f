#include "tools/forge/png_file.h"

#include <png.h>

#include "base/memory.h"
#include "os/files.h"

bool png_save(const Png *png, const char *path, Error *error) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)png->width,
                       .height = (png_uint_32)png->height,
                       .format = png->palette ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGB,
                       .flags = png->palette ? 0 : PNG_IMAGE_FLAG_FAST,
                       .colormap_entries = png->colours};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = memory_new(size, 1);
    bool written = png_image_write_to_memory(&image, bytes, &size, 0, png->pixels, 0, png->palette)
                       ? file_write(path, bytes, size, error)
                       : fail(error, "%s: %s", path, image.message);
    free(bytes);
    return written;
}
