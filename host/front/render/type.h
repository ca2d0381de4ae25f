/* Outlined text at the screen's own resolution. What was drawn lately is kept as textures. */
#ifndef FRONT_RENDER_TYPE_H
#define FRONT_RENDER_TYPE_H

#include "front/render/fonts.h"

/* Sizes are in the screen's pixels. */
/* Between the terms of a list. Where a line breaks at it, it is left out. */
#define TYPE_SEPARATOR "  \xc2\xb7  "

typedef struct TypeStyle {
    Face face;
    int size;
    Colour colour;
    int width;  /* the most; 0 for any */
    bool wraps; /* or else what is too wide ends in an ellipsis */
    bool centred;
} TypeStyle;

typedef struct Lettering {
    SDL_Texture *texture; /* NULL for no text */
    int width, height;
    int middle;       /* from the top to half way up the first line's capitals */
    int lines_height; /* how far down a paragraph after this one would start */
} Lettering;

typedef struct Type Type;

Type *type_new(SDL_Renderer *renderer, const char *assets_folder, Error *error);
void type_free(Type *type);
Fonts *type_fonts(const Type *type);

/* Headings and gold are shaded like metal. The texture is for drawing at once, not for keeping. */
Lettering type_set(Type *type, const TypeStyle *style, const char *text);

#endif
