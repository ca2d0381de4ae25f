/* Bakes models, and reads back what the game would see. */
#ifndef TESTS_FORGE_BAKING_H
#define TESTS_FORGE_BAKING_H

#include "content/sheet.h"
#include "scratch/scratch.h"
#include "tools/forge/forge.h"

typedef struct Image {
    int32_t width, height;
    uint8_t *rgba; /* release with free */
} Image;

/* Fails the test with the error's text. */
void assert_done(bool done, const Error *error);

/* Writes a file in the scratch folder, with each ' turned into a ". */
Path write_json(const char *name, const char *text);

bool bake_file(const char *model, const char *folder, Forged *forged, Error *error);
/* Bakes "model.json", with these keys after its version and the palette, into "out". */
bool bake_keys(const char *keys, Forged *forged, Error *error);

Image image_read(const char *path);
/* 0xRRGGBBAA */
uint32_t image_pixel(const Image *image, int32_t x, int32_t y);

#endif
