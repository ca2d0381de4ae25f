/* The game's fonts, at any size. A letter that one face lacks is taken from another. */
#ifndef FRONT_RENDER_FONTS_H
#define FRONT_RENDER_FONTS_H

#include "front/render/pixels.h"

typedef enum Face {
    FACE_BODY,
    FACE_HEADING,
    FACE_SPARE, /* Chinese and Japanese */
    FACE_COUNT
} Face;

/* Some text, which need not end at its length, in a face of so many pixels. */
typedef struct Span {
    Face face;
    int size;
    const char *text;
    size_t length;
} Span;

typedef struct Fonts Fonts;

Fonts *fonts_new(const char *assets_folder, Error *error);
void fonts_free(Fonts *fonts);

int fonts_width(Fonts *fonts, Span span);
/* How far its tallest letter stands above the baseline. */
int fonts_rise(Fonts *fonts, Span span);
/* The length of the longest start of it, in whole characters, that is no wider than this. */
size_t fonts_fit(Fonts *fonts, Span span, int width);
/* Adds its shapes to the alpha of `mask`, from a point on the baseline. Returns its width. */
int fonts_print(Fonts *fonts, Span span, SDL_Surface *mask, SDL_Point from);

#endif
