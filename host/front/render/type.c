#include "front/render/type.h"

#include <SDL_ttf.h>
#include <string.h>

#include "base/hash.h"

#define KEPT_TEXTS 384
#define KEPT_FONTS 24
#define MAX_FONT_BYTES (16 << 20)
#define CAPITAL_HEIGHT 0.66f /* of the size, in both faces */
#define SIZE_PER_OUTLINE 22  /* larger text has a thicker outline */
#define ELLIPSIS "\xe2\x80\xa6"

static const char *const font_files[FACE_COUNT] = {"fonts/body.otf", "fonts/heading.ttf"};

typedef struct Font {
    Face face;
    int size;
    TTF_Font *font;
} Font;

typedef struct KeptText {
    uint64_t key, last_used;
    Lettering lettering;
} KeptText;

struct Type {
    SDL_Renderer *renderer;
    Bytes files[FACE_COUNT];
    Font fonts[KEPT_FONTS];
    uint32_t fonts_opened;
    KeptText texts[KEPT_TEXTS];
    uint64_t uses;
};

static TTF_Font *font_for(Type *type, Face face, int size) {
    for (int i = 0; i < KEPT_FONTS; i++) {
        const Font *kept = &type->fonts[i];
        if (kept->font && kept->face == face && kept->size == size) {
            return kept->font;
        }
    }
    Font *oldest = &type->fonts[type->fonts_opened++ % KEPT_FONTS];
    TTF_CloseFont(oldest->font);
    const Bytes *file = &type->files[face];
    TTF_Font *font = TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->size), 1, size);
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    }
    *oldest = (Font){face, size, font};
    return font;
}

static bool load_face(Type *type, Face face, const char *assets_folder, Error *error) {
    Path path = path_join(assets_folder, font_files[face]);
    return file_read(path.text, MAX_FONT_BYTES, &type->files[face], error) &&
           (font_for(type, face, SIZE_PER_OUTLINE) ||
            fail(error, "%s: not a font: %s", path.text, TTF_GetError()));
}

Type *type_new(SDL_Renderer *renderer, const char *assets_folder, Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    Type *type = memory_new(1, sizeof *type);
    type->renderer = renderer;
    for (int face = 0; face < FACE_COUNT; face++) {
        if (!load_face(type, (Face)face, assets_folder, error)) {
            type_free(type);
            return NULL;
        }
    }
    return type;
}

void type_free(Type *type) {
    for (int i = 0; i < KEPT_TEXTS; i++) {
        texture_free(type->texts[i].lettering.texture);
    }
    for (int i = 0; i < KEPT_FONTS; i++) {
        TTF_CloseFont(type->fonts[i].font);
    }
    for (int face = 0; face < FACE_COUNT; face++) {
        free(type->files[face].data);
    }
    free(type);
    TTF_Quit();
}

static SDL_Surface *render_white(TTF_Font *font, const TypeStyle *style, const char *text) {
    SDL_Color white = colour_to_sdl(COLOUR_WHITE, 1);
    if (style->wraps) {
        TTF_SetFontWrappedAlign(font,
                                style->centred ? TTF_WRAPPED_ALIGN_CENTER : TTF_WRAPPED_ALIGN_LEFT);
        return TTF_RenderUTF8_Blended_Wrapped(font, text, white, (Uint32)style->width);
    }
    int width = 0;
    TTF_SizeUTF8(font, text, &width, NULL);
    if (style->width == 0 || width <= style->width) {
        return TTF_RenderUTF8_Blended(font, text, white);
    }
    char cut[sizeof(Error)];
    size_t room = sizeof cut - sizeof ELLIPSIS;
    /* Each round cuts in proportion to the excess, so it takes only a few. */
    do {
        size_t kept = SDL_min(room, strlen(text)) * (size_t)style->width / (size_t)width;
        room = SDL_min(kept, room - 1);
        text_copy(cut, room + 1, text);
        SDL_strlcat(cut, ELLIPSIS, sizeof cut);
        TTF_SizeUTF8(font, cut, &width, NULL);
    } while (width > style->width && room > 0);
    return TTF_RenderUTF8_Blended(font, cut, white);
}

static void stamp(SDL_Surface *glyphs, SDL_Surface *onto, int x, int y, Colour colour) {
    SDL_Color tint = colour_to_sdl(colour, 1);
    SDL_SetSurfaceColorMod(glyphs, tint.r, tint.g, tint.b);
    SDL_BlitSurface(glyphs, NULL, onto, &(SDL_Rect){.x = x, .y = y});
}

static Lettering render(Type *type, const TypeStyle *style, const char *text) {
    TTF_Font *font = font_for(type, style->face, style->size);
    SDL_Surface *glyphs = font ? render_white(font, style, text) : NULL;
    if (!glyphs) {
        return (Lettering){0};
    }
    int edge = max_int(style->size / SIZE_PER_OUTLINE, 1);
    Lettering made = {.width = glyphs->w + 2 * edge,
                      .height = glyphs->h + 2 * edge,
                      .middle = edge + TTF_FontAscent(font) -
                                (int)((float)style->size * CAPITAL_HEIGHT / 2),
                      .lines_height = glyphs->h};
    SDL_Surface *outlined = pixels_new(made.width, made.height);
    for (int y = 0; y <= 2 * edge; y += edge) {
        for (int x = 0; x <= 2 * edge; x += edge) {
            stamp(glyphs, outlined, x, y, COLOUR_BLACK);
        }
    }
    stamp(glyphs, outlined, edge, edge, style->colour);
    SDL_FreeSurface(glyphs);
    made.texture = pixels_to_texture(type->renderer, outlined, SDL_BLENDMODE_BLEND);
    return made;
}

static uint64_t key_of(const TypeStyle *style, const char *text) {
    const uint64_t fields[] = {style->face,  (uint64_t)style->size, style->colour,
                               style->wraps, style->centred,        (uint64_t)style->width};
    uint64_t key = 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        key = hash_add(key, fields[i]);
    }
    return hash_text(key, text);
}

Lettering type_set(Type *type, const TypeStyle *style, const char *text) {
    if (!*text) {
        return (Lettering){0};
    }
    uint64_t key = key_of(style, text);
    KeptText *stalest = &type->texts[0];
    for (int i = 0; i < KEPT_TEXTS; i++) {
        KeptText *kept = &type->texts[i];
        if (kept->key == key) {
            kept->last_used = ++type->uses;
            return kept->lettering;
        }
        stalest = kept->last_used < stalest->last_used ? kept : stalest;
    }
    texture_free(stalest->lettering.texture);
    *stalest = (KeptText){key, ++type->uses, render(type, style, text)};
    return stalest->lettering;
}
