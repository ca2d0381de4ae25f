#include "front/render/fonts.h"

#include <SDL_ttf.h>

#define KEPT_FONTS 40
#define MAX_FONT_BYTES (16 << 20)
#define MAX_RUN_BYTES 1024
#define TRIAL_SIZE 18

static const char *const font_files[FACE_COUNT] = {"fonts/body.otf", "fonts/heading.ttf",
                                                   "fonts/spare.ttf"};

typedef struct Font {
    Face face;
    int size;
    TTF_Font *font;
    uint64_t last_used;
} Font;

struct Fonts {
    Bytes files[FACE_COUNT];
    Font kept[KEPT_FONTS];
    uint64_t uses;
};

/* A stretch of a span that one font can print. */
typedef struct Run {
    TTF_Font *font;
    char text[MAX_RUN_BYTES + 1];
} Run;

static TTF_Font *font_for(Fonts *fonts, Face face, int size) {
    Font *stalest = &fonts->kept[0];
    for (Font *kept = fonts->kept; kept < fonts->kept + KEPT_FONTS; kept++) {
        if (kept->font && kept->face == face && kept->size == size) {
            kept->last_used = ++fonts->uses;
            return kept->font;
        }
        stalest = kept->last_used < stalest->last_used ? kept : stalest;
    }
    TTF_CloseFont(stalest->font);
    const Bytes *file = &fonts->files[face];
    TTF_Font *font = TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->size), 1, size);
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    }
    *stalest = (Font){face, size, font, ++fonts->uses};
    return font;
}

static bool load_face(Fonts *fonts, Face face, const char *assets_folder, Error *error) {
    Path path = path_join(assets_folder, font_files[face]);
    return file_read(path.text, MAX_FONT_BYTES, &fonts->files[face], error) &&
           (font_for(fonts, face, TRIAL_SIZE) ||
            fail(error, "%s: not a font: %s", path.text, TTF_GetError()));
}

Fonts *fonts_new(const char *assets_folder, Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = memory_new(1, sizeof *fonts);
    for (int face = 0; face < FACE_COUNT; face++) {
        if (!load_face(fonts, (Face)face, assets_folder, error)) {
            fonts_free(fonts);
            return NULL;
        }
    }
    return fonts;
}

void fonts_free(Fonts *fonts) {
    for (int i = 0; i < KEPT_FONTS; i++) {
        TTF_CloseFont(fonts->kept[i].font);
    }
    for (int face = 0; face < FACE_COUNT; face++) {
        free(fonts->files[face].data);
    }
    free(fonts);
    TTF_Quit();
}

/* Reads the UTF-8 character at `*place`, and moves past it. */
static Uint32 next_character(Span span, size_t *place) {
    Uint32 lead = (unsigned char)span.text[(*place)++];
    Uint32 tail = 0;
    int more = 0;
    for (; more < 3 && *place < span.length && text_is_continuation(span.text[*place]); more++) {
        tail = tail << 6 | ((unsigned char)span.text[(*place)++] & 0x3fU);
    }
    return more ? (lead & (0x3fU >> more)) << (6 * more) | tail : lead;
}

static Face face_with(Fonts *fonts, Span span, Uint32 character) {
    const Face faces[] = {span.face, FACE_BODY, FACE_SPARE};
    for (size_t i = 0; character > INT8_MAX && i < COUNT_OF(faces); i++) {
        TTF_Font *font = font_for(fonts, faces[i], span.size);
        if (font && TTF_GlyphIsProvided32(font, character)) {
            return faces[i];
        }
    }
    return span.face;
}

/* Takes it off the front of the span. False when there is no more. */
static bool next_run(Fonts *fonts, Span *span, Run *run) {
    Face face = span->face;
    size_t length = 0;
    while (length < span->length) {
        size_t after = length;
        Face needed = face_with(fonts, *span, next_character(*span, &after));
        if (length > 0 && (needed != face || after > MAX_RUN_BYTES)) {
            break;
        }
        face = needed;
        length = after;
    }
    SDL_memcpy(run->text, span->text, length);
    run->text[length] = '\0';
    span->text += length;
    span->length -= length;
    run->font = font_for(fonts, face, span->size);
    return length > 0 && run->font;
}

int fonts_width(Fonts *fonts, Span span) {
    int total = 0;
    Run run;
    while (next_run(fonts, &span, &run)) {
        int width = 0;
        TTF_SizeUTF8(run.font, run.text, &width, NULL);
        total += width;
    }
    return total;
}

int fonts_rise(Fonts *fonts, Span span) {
    int rise = 0;
    for (size_t place = 0; place < span.length;) {
        Uint32 character = next_character(span, &place);
        TTF_Font *font = font_for(fonts, face_with(fonts, span, character), span.size);
        int top = 0;
        if (font && TTF_GlyphMetrics32(font, character, NULL, NULL, NULL, &top, NULL) == 0) {
            rise = max_int(rise, top);
        }
    }
    return rise;
}

size_t fonts_fit(Fonts *fonts, Span span, int width) {
    if (fonts_width(fonts, span) <= width) {
        return span.length;
    }
    size_t fitting = 0;
    for (size_t low = 0, high = span.length; high - low > 1;) {
        size_t middle = (low + high) / 2;
        span.length = middle;
        while (span.length > 0 && text_is_continuation(span.text[span.length])) {
            span.length--;
        }
        if (fonts_width(fonts, span) <= width) {
            low = middle;
            fitting = span.length;
        } else {
            high = middle;
        }
    }
    return fitting;
}

int fonts_print(Fonts *fonts, Span span, SDL_Surface *mask, SDL_Point from) {
    int width = 0;
    Run run;
    while (next_run(fonts, &span, &run)) {
        SDL_Surface *glyphs =
            TTF_RenderUTF8_Blended(run.font, run.text, colour_to_sdl(COLOUR_WHITE, 1));
        if (glyphs) {
            SDL_Rect to = {.x = from.x + width, .y = from.y - TTF_FontAscent(run.font)};
            SDL_BlitSurface(glyphs, NULL, mask, &to);
            width += glyphs->w;
            SDL_FreeSurface(glyphs);
        }
    }
    return width;
}
