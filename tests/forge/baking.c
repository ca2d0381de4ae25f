#include "forge/baking.h"

#include <png.h>

void assert_done(bool done, const Error *error) {
    assert_string_equal(done ? "done" : error->text, "done");
}

Path write_json(const char *name, const char *text) {
    char *json = memory_copy(text, strlen(text) + 1);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    Path path = scratch_write(name, json);
    free(json);
    return path;
}

bool bake_file(const char *model, const char *folder, Forged *forged, Error *error) {
    return forge_bake(&(ForgeJob){.model = model, .library = LIBRARY_DIR, .folder = folder}, forged,
                      error);
}

bool bake_keys(const char *keys, Forged *forged, Error *error) {
    char text[8192];
    assert_true(
        text_format(text, sizeof text, "{'version': 1, 'include': ['palette.json'], %s}", keys));
    Path model = write_json("model.json", text);
    Path folder = scratch_path("out");
    return bake_file(model.text, folder.text, forged, error);
}

Image image_read(const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&png, path));
    png.format = PNG_FORMAT_RGBA;
    Image image = {(int32_t)png.width, (int32_t)png.height,
                   memory_new((size_t)png.width * png.height, 4)};
    assert_true(png_image_finish_read(&png, NULL, image.rgba, 0, NULL));
    return image;
}

uint32_t image_pixel(const Image *image, int32_t x, int32_t y) {
    assert_in_range(x, 0, image->width - 1);
    assert_in_range(y, 0, image->height - 1);
    const uint8_t *pixel = &image->rgba[(size_t)(y * image->width + x) * 4];
    return (uint32_t)pixel[0] << 24 | (uint32_t)pixel[1] << 16 | (uint32_t)pixel[2] << 8 | pixel[3];
}
