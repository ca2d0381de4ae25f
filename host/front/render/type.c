#include "front/render/type.h"

#include <string.h>

#include "base/hash.h"

#define KEPT_TEXTS 384
#define MAX_LINES 64
#define SIZE_PER_OUTLINE 16 /* larger text has a thicker outline */
#define ELLIPSIS "\xe2\x80\xa6"

/* Shares of the size, which suit every face. */
#define CAPITAL_HEIGHT 0.66f
#define ASCENT 0.93f
#define DESCENT 0.3f
#define LINE_PITCH 1.16f

typedef struct KeptText {
    uint64_t key, last_used;
    Lettering lettering;
    SDL_Texture *texture; /* NULL until it is drawn */
} KeptText;

struct Type {
    SDL_Renderer *renderer;
    Fonts *fonts;
    KeptText texts[KEPT_TEXTS];
    uint64_t uses;
};

typedef struct Lines {
    int count, width;
    Span spans[MAX_LINES];
    int widths[MAX_LINES];
    Span ending; /* an ellipsis, or nothing */
    bool is_cut, breaks_word;
} Lines;

Type *type_new(SDL_Renderer *renderer, const char *assets_folder, Error *error) {
    Fonts *fonts = fonts_new(assets_folder, error);
    if (!fonts) {
        return NULL;
    }
    Type *type = memory_new(1, sizeof *type);
    type->renderer = renderer;
    type->fonts = fonts;
    return type;
}

void type_free(Type *type) {
    for (int i = 0; i < KEPT_TEXTS; i++) {
        texture_free(type->texts[i].texture);
    }
    fonts_free(type->fonts);
    free(type);
}

Fonts *type_fonts(const Type *type) {
    return type->fonts;
}

static int share_of(const TypeStyle *style, float share) {
    return to_nearest_pixel((float)style->size * share);
}

static size_t wrapped_length(Fonts *fonts, Span rest, int width, Lines *lines) {
    size_t fitting = fonts_fit(fonts, rest, width);
    if (fitting == rest.length) {
        return fitting;
    }
    for (size_t length = fitting; length > 0; length--) {
        if (break_is_allowed(rest.text, length)) {
            return length;
        }
    }
    lines->breaks_word = true;
    return fitting;
}

static Lines lay_out(Fonts *fonts, const TypeStyle *style, const char *text) {
    Lines lines = {.ending = {style->face, style->size, ELLIPSIS, 0}};
    do {
        Span line = {style->face, style->size, text, strcspn(text, "\n")};
        if (style->width > 0 && style->wraps) {
            line.length = wrapped_length(fonts, line, style->width, &lines);
        } else if (style->width > 0 && fonts_width(fonts, line) > style->width) {
            lines.ending.length = strlen(ELLIPSIS);
            line.length = fonts_fit(fonts, line, style->width - fonts_width(fonts, lines.ending));
        }
        int width = fonts_width(fonts, line) + fonts_width(fonts, lines.ending);
        lines.width = max_int(lines.width, width);
        lines.widths[lines.count] = width;
        lines.spans[lines.count++] = line;
        text += line.length;
        text += break_gap(text);
    } while (style->wraps && *text && lines.count < MAX_LINES);
    lines.is_cut = *text || lines.ending.length > 0;
    return lines;
}

/* The largest size at which one line fits, or else the least. */
static int fitting_size(Fonts *fonts, const TypeStyle *style, const char *text) {
    Span line = {style->face, style->size, text, strcspn(text, "\n")};
    bool may_shrink = style->least_size > 0 && style->width > 0 && !style->wraps;
    while (may_shrink && line.size > style->least_size && fonts_width(fonts, line) > style->width) {
        line.size--;
    }
    return line.size;
}

/* Each pixel takes the greatest alpha that is up to `reach` steps of `way` before it. */
static void smear(SDL_Surface *mask, SDL_Point way, int reach) {
    for (int round = 0; round < reach; round++) {
        for (int y = mask->h - 1; y >= way.y; y--) {
            uint32_t *row = pixel_at(mask, 0, y);
            const uint32_t *before = pixel_at(mask, 0, y - way.y);
            for (int x = mask->w - 1; x >= way.x; x--) {
                row[x] = SDL_max(row[x], before[x - way.x]);
            }
        }
    }
}

static Colour colour_at(const TypeStyle *style, int y) {
    if (style->face != FACE_HEADING && style->colour != COLOUR_LIGHT_GOLD) {
        return style->colour;
    }
    float rise = (ASCENT - (float)(y % share_of(style, LINE_PITCH)) / (float)style->size);
    float glare = clamp_float(rise / CAPITAL_HEIGHT * 2 - 0.8f, -1, 1);
    return glare > 0 ? colour_mix(style->colour, COLOUR_WHITE, glare * 0.6f)
                     : colour_mix(style->colour, colour_shade(COLOUR_AMBER, 0.8f), -glare * 0.35f);
}

/* The glyphs must be clear of the mask's right and bottom edges by two and three times `edge`. */
static SDL_Surface *outline(SDL_Surface *glyphs, const TypeStyle *style, int edge) {
    SDL_Surface *made = pixels_new(glyphs->w, glyphs->h);
    for (int y = 0; y < glyphs->h; y++) {
        Colour colour = colour_at(style, y);
        for (int x = 0; x < glyphs->w; x++) {
            uint32_t alpha = *pixel_at(glyphs, x, y) & PIXEL_OPAQUE;
            *pixel_at(made, x, y) = alpha | COLOUR_BLACK;
            *pixel_at(glyphs, x, y) = alpha | colour;
        }
    }
    smear(made, (SDL_Point){1, 0}, 2 * edge);
    smear(made, (SDL_Point){0, 1}, style->size < SIZE_PER_OUTLINE ? 2 : 3 * edge);
    SDL_BlitSurface(glyphs, NULL, made, &(SDL_Rect){.x = edge, .y = edge});
    SDL_FreeSurface(glyphs);
    return made;
}

static int edge_of(const TypeStyle *style) {
    return max_int(style->size / SIZE_PER_OUTLINE, 1);
}

static Lettering measure(Fonts *fonts, TypeStyle style, const char *text) {
    style.size = fitting_size(fonts, &style, text);
    Lines lines = lay_out(fonts, &style, text);
    int edge = edge_of(&style);
    int pitch = share_of(&style, LINE_PITCH);
    int ascent = share_of(&style, ASCENT);
    int capital = share_of(&style, CAPITAL_HEIGHT);
    int further_lines = (lines.count - 1) * pitch;
    return (Lettering){.width = lines.width + 2 * edge,
                       .height = further_lines + ascent + share_of(&style, DESCENT) + 3 * edge,
                       .size = style.size,
                       .ink = {edge, edge + ascent - capital, lines.width, further_lines + capital},
                       .is_cut = lines.is_cut,
                       .breaks_word = lines.breaks_word,
                       .middle = edge + ascent - share_of(&style, CAPITAL_HEIGHT / 2),
                       .lines_height = lines.count * pitch};
}

static SDL_Texture *render(Type *type, TypeStyle style, const Lettering *lettering,
                           const char *text) {
    style.size = lettering->size;
    Lines lines = lay_out(type->fonts, &style, text);
    SDL_Surface *glyphs = pixels_new(lettering->width, lettering->height);
    for (int i = 0; i < lines.count; i++) {
        SDL_Point at = {style.centred ? (lines.width - lines.widths[i]) / 2 : 0,
                        share_of(&style, ASCENT) + i * share_of(&style, LINE_PITCH)};
        at.x += fonts_print(type->fonts, lines.spans[i], glyphs, at);
        fonts_print(type->fonts, lines.ending, glyphs, at);
    }
    return pixels_to_texture(type->renderer, outline(glyphs, &style, edge_of(&style)),
                             SDL_BLENDMODE_BLEND);
}

static uint64_t key_of(const TypeStyle *style, const char *text) {
    const uint64_t fields[] = {style->face,
                               (uint64_t)style->size,
                               style->colour,
                               style->wraps,
                               style->centred,
                               (uint64_t)style->width,
                               (uint64_t)style->least_size};
    uint64_t key = 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        key = hash_add(key, fields[i]);
    }
    return hash_text(key, text);
}

static KeptText *keep(Type *type, const TypeStyle *style, const char *text) {
    uint64_t key = key_of(style, text);
    KeptText *stalest = &type->texts[0];
    for (int i = 0; i < KEPT_TEXTS; i++) {
        KeptText *kept = &type->texts[i];
        if (kept->key == key) {
            kept->last_used = ++type->uses;
            return kept;
        }
        stalest = kept->last_used < stalest->last_used ? kept : stalest;
    }
    texture_free(stalest->texture);
    *stalest = (KeptText){key, ++type->uses, measure(type->fonts, *style, text), NULL};
    return stalest;
}

Lettering type_set(Type *type, const TypeStyle *style, const char *text) {
    return *text ? keep(type, style, text)->lettering : (Lettering){0};
}

SDL_Texture *type_texture(Type *type, const TypeStyle *style, const char *text) {
    KeptText *kept = keep(type, style, text);
    if (!kept->texture) {
        kept->texture = render(type, *style, &kept->lettering, text);
    }
    return kept->texture;
}
