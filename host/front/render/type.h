/* Outlined text at the screen's own resolution. What was drawn lately is kept as textures. */
#ifndef FRONT_RENDER_TYPE_H
#define FRONT_RENDER_TYPE_H

#include "front/render/breaks.h"
#include "front/render/fonts.h"

/* Sizes are in the screen's pixels. */
typedef struct TypeStyle {
    Face face;
    int size;
    Colour colour;
    int width;      /* the most; 0 for any */
    bool wraps;     /* or else what is too wide shrinks, and then ends in an ellipsis */
    int least_size; /* to which it may shrink; 0 if it may not */
    bool centred;
} TypeStyle;

typedef struct Lettering {
    int width, height; /* 0 for no text */
    int size;          /* after any shrinking */
    SDL_Rect ink;      /* from the top of the first line's capitals to the last line's baseline */
    bool is_cut, breaks_word;
    int middle;       /* from the top to half way up the first line's capitals */
    int lines_height; /* how far down a paragraph after this one would start */
} Lettering;

typedef struct Type Type;

Type *type_new(SDL_Renderer *renderer, const char *assets_folder, Error *error);
void type_free(Type *type);
Fonts *type_fonts(const Type *type);

/* Only measures it. */
Lettering type_set(Type *type, const TypeStyle *style, const char *text);
/* Headings and gold are shaded like metal. It is for drawing at once, not for keeping, and the
 * text must not be empty. */
SDL_Texture *type_texture(Type *type, const TypeStyle *style, const char *text);

#endif
