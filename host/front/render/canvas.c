#include "front/render/canvas.h"

#include <string.h>

#define LANES 4
#define PIECE 256 /* pixels of a row that are stretched or worked out at once */
#define WHOLE 256 /* a share, as a whole number */
#define FULL_LIGHT 128
#define CACHE_LINE 16 /* in pixels */
#define ROWS_AHEAD 6
#define LOW_BYTES 0x00ff00ffU

/* The compiler makes these the processor's own vectors, whichever it has. */
typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t Words __attribute__((vector_size(16)));
typedef int16_t SignedWords __attribute__((vector_size(16)));

/* Four pixels, with sixteen bits for each channel. */
typedef struct Channels {
    Words red_blue, green;
} Channels;

typedef enum Method {
    METHOD_CUT,
    METHOD_BLEND,
    METHOD_ADD
} Method;

/* A Finish, in whole numbers. */
typedef struct Mixture {
    Channels lit, glowing;
    uint16_t flash, opacity;
    Method method;
    bool keeps_colours; /* as a halo does, which then takes half the work */
} Mixture;

Finish plain_finish(void) {
    return (Finish){.light = {1, 1, 1}, .tint = {1, 1, 1}, .opacity = 1};
}

static inline Quad quad_at(const uint32_t *pixels) {
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline Quad quad_of(uint32_t pixel) {
    return (Quad){pixel, pixel, pixel, pixel};
}

static inline Channels split(Quad quad) {
    return (Channels){(Words)(quad & LOW_BYTES), (Words)quad >> 8};
}

static inline Quad join(Channels channels) {
    return (Quad)(channels.red_blue | channels.green << 8);
}

static inline Quad choose(Quad mask, Quad set, Quad unset) {
    return (set & mask) | (unset & ~mask);
}

static inline Words capped(Words words) {
    return (words | (Words)((SignedWords)words > UINT8_MAX)) & UINT8_MAX;
}

static inline Words lit_words(Words words, Words lit, Words glowing, Quad glows) {
    return capped(words * (Words)choose(glows, (Quad)glowing, (Quad)lit) / FULL_LIGHT);
}

static inline Words blended(Words under, Words over, Words share) {
    return (over * share + under * (WHOLE - share)) / WHOLE;
}

static inline Quad mix_quad(Quad under, Quad over, const Mixture *mixture, Method method) {
    Quad alpha = over >> 24;
    Channels top = split(over);
    if (method == METHOD_CUT || !mixture->keeps_colours) {
        Quad glows = (Quad)(alpha == GLOWING_ALPHA);
        top.red_blue =
            lit_words(top.red_blue, mixture->lit.red_blue, mixture->glowing.red_blue, glows);
        top.green = lit_words(top.green, mixture->lit.green, mixture->glowing.green, glows);
    } else {
        top.green &= (Words)quad_of(UINT8_MAX);
    }
    if (method == METHOD_CUT) {
        return choose((Quad)(alpha == 0), under, join(top));
    }
    if (mixture->flash > 0) {
        top.red_blue += (UINT8_MAX - top.red_blue) * mixture->flash / WHOLE;
        top.green += (UINT8_MAX - top.green) * mixture->flash / WHOLE;
    }
    Words share = (Words)(alpha | alpha << 16) * mixture->opacity / WHOLE;
    share += share >> 7;
    Channels bottom = split(under);
    if (method == METHOD_ADD) {
        return join((Channels){capped(bottom.red_blue + top.red_blue * share / WHOLE),
                               capped(bottom.green + top.green * share / WHOLE)});
    }
    return join((Channels){blended(bottom.red_blue, top.red_blue, share),
                           blended(bottom.green, top.green, share)});
}

static inline void mix_into(uint32_t *to, Quad over, const Mixture *mixture, Method method) {
    uint64_t halves[2];
    memcpy(halves, &over, sizeof halves);
    if (halves[0] | halves[1]) {
        Quad mixed = mix_quad(quad_at(to), over, mixture, method);
        memcpy(to, &mixed, sizeof mixed);
    }
}

/* Always inlined, so that each method has a loop of its own. */
static inline __attribute__((always_inline)) void
mix_row_by(uint32_t *to, const uint32_t *from, int count, Mixture mixture, Method method) {
    int done = 0;
    for (; done + LANES <= count; done += LANES) {
        mix_into(to + done, quad_at(from + done), &mixture, method);
    }
    /* The rest go with some that are done, which are made clear. */
    Quad is_left = (Quad)((Quad){0, 1, 2, 3} >= (uint32_t)(LANES - (count - done)));
    mix_into(to + count - LANES, quad_at(from + count - LANES) & is_left, &mixture, method);
}

static void mix_wide_row(uint32_t *to, const uint32_t *from, int count, const Mixture *mixture) {
    switch (mixture->method) {
    case METHOD_CUT:
        mix_row_by(to, from, count, *mixture, METHOD_CUT);
        break;
    case METHOD_BLEND:
        mix_row_by(to, from, count, *mixture, METHOD_BLEND);
        break;
    case METHOD_ADD:
        mix_row_by(to, from, count, *mixture, METHOD_ADD);
        break;
    }
}

static void mix_row(uint32_t *to, const uint32_t *from, int count, const Mixture *mixture) {
    if (count >= LANES) {
        mix_wide_row(to, from, count, mixture);
        return;
    }
    uint32_t under[LANES] = {0};
    uint32_t over[LANES] = {0};
    size_t size = (size_t)count * sizeof *to;
    memcpy(under, to, size);
    memcpy(over, from, size);
    mix_wide_row(under, over, LANES, mixture);
    memcpy(to, under, size);
}

static uint32_t whole_light(float light) {
    return (uint32_t)clamp_int(to_nearest_pixel(light * FULL_LIGHT), 0, UINT8_MAX);
}

static Channels factors(Rgb rgb) {
    return split(quad_of(whole_light(rgb.r) << 16 | whole_light(rgb.g) << 8 | whole_light(rgb.b)));
}

static uint16_t whole_share(float share) {
    return (uint16_t)to_nearest_pixel(clamp_float(share, 0, 1) * WHOLE);
}

static Method method_of(const Finish *finish) {
    bool is_plain = finish->is_cut_out && finish->opacity >= 1 && finish->flash <= 0;
    return finish->additive ? METHOD_ADD : is_plain ? METHOD_CUT : METHOD_BLEND;
}

static bool is_white(Rgb rgb) {
    return rgb.r == 1 && rgb.g == 1 && rgb.b == 1;
}

static Mixture mixture_of(const Finish *finish) {
    return (Mixture){.lit = factors(rgb_multiply(finish->light, finish->tint)),
                     .glowing = factors(finish->tint),
                     .flash = whole_share(finish->flash),
                     .opacity = whole_share(finish->opacity),
                     .method = method_of(finish),
                     .keeps_colours = is_white(finish->light) && is_white(finish->tint)};
}

/* The pixel of `from` that lands so far along `to`. */
static int stretched(int along, int to, int from) {
    return (int)((2 * (int64_t)along + 1) * from / (2 * (int64_t)to));
}

/* A frame's rows lie far apart in its sheet, and waiting for each would take half the time. */
static inline void fetch(const uint32_t *row, int count) {
    for (int x = 0; x < count; x += CACHE_LINE) {
        __builtin_prefetch(row + x);
    }
    __builtin_prefetch(row + count - 1);
}

static void mix_stretched_row(uint32_t *to, const uint32_t *from, int first, int count,
                              SDL_Point widths, const Mixture *mixture) {
    /* What `stretched` gives, in 32.32 fixed point: a division for each pixel would be most of the
     * work. Rounding the step up keeps exact ties on the same side. */
    uint64_t half_step = (((uint64_t)widths.y << 31) + (uint64_t)widths.x - 1) / (uint64_t)widths.x;
    uint64_t along = (2 * (uint64_t)first + 1) * half_step;
    for (int done = 0; done < count; done += PIECE) {
        uint32_t piece[PIECE];
        int length = min_int(PIECE, count - done);
        for (int i = 0; i < length; i++, along += 2 * half_step) {
            piece[i] = from[min_int((int)(along >> 32), widths.y - 1)];
        }
        mix_row(to + done, piece, length, mixture);
    }
}

/* The row of the picture that lands on a row of the canvas. */
static const uint32_t *row_for(int y, SDL_Rect to, const SDL_Surface *picture, SDL_Rect from) {
    return pixel_at(picture, from.x,
                    from.y + (to.h == from.h ? y - to.y : stretched(y - to.y, to.h, from.h)));
}

void canvas_copy(SDL_Surface *canvas, SDL_Rect to, const SDL_Surface *picture, SDL_Rect from,
                 const Finish *finish) {
    const SDL_Rect clip = canvas->clip_rect;
    const Mixture mixture = mixture_of(finish);
    int top = max_int(to.y, clip.y);
    int bottom = SDL_RectEmpty(&from) ? top : min_int(to.y + to.h, clip.y + clip.h);
    for (int y = top - ROWS_AHEAD; y < bottom; y++) {
        if (y + ROWS_AHEAD < bottom) {
            fetch(row_for(y + ROWS_AHEAD, to, picture, from), from.w);
        }
        int start = to.x + (int)(finish->lean * (float)(to.y + to.h - 1 - y));
        int left = max_int(start, clip.x);
        int count = min_int(start + to.w, clip.x + clip.w) - left;
        if (y < top || count <= 0) {
            continue;
        }
        const uint32_t *row = row_for(y, to, picture, from);
        if (to.w == from.w) {
            mix_row(pixel_at(canvas, left, y), row + (left - start), count, &mixture);
        } else {
            mix_stretched_row(pixel_at(canvas, left, y), row, left - start, count,
                              (SDL_Point){to.w, from.w}, &mixture);
        }
    }
}

/* What is there is multiplied by `kept`, and the ink added. */
static inline Quad inked(Quad under, Channels ink, uint16_t kept) {
    Channels bottom = split(under);
    return join((Channels){capped(bottom.red_blue * kept / WHOLE + ink.red_blue),
                           capped(bottom.green * kept / WHOLE + ink.green)});
}

static void fill_row(uint32_t *to, int count, Channels ink, uint16_t kept) {
    if (kept == 0) {
        for (int i = 0; i < count; i++) {
            to[i] = join(ink)[0];
        }
        return;
    }
    if (count < LANES) {
        for (int i = 0; i < count; i++) {
            to[i] = inked((Quad){to[i]}, ink, kept)[0];
        }
        return;
    }
    /* The last four may overlap those before, so they are worked out before any is changed. */
    Quad last = inked(quad_at(to + count - LANES), ink, kept);
    for (int done = 0; done + LANES < count; done += LANES) {
        Quad mixed = inked(quad_at(to + done), ink, kept);
        memcpy(to + done, &mixed, sizeof mixed);
    }
    memcpy(to + count - LANES, &last, sizeof last);
}

void canvas_fill(SDL_Surface *canvas, const SDL_Rect *rects, int count, SDL_Color ink,
                 SDL_BlendMode blend) {
    uint16_t share = blend == SDL_BLENDMODE_NONE ? WHOLE : (uint16_t)(ink.a + (ink.a >> 7));
    uint16_t kept = blend == SDL_BLENDMODE_ADD ? WHOLE : (uint16_t)(WHOLE - share);
    Channels added = split(quad_of((uint32_t)ink.r << 16 | (uint32_t)ink.g << 8 | ink.b));
    added = (Channels){added.red_blue * share / WHOLE, added.green * share / WHOLE};
    const SDL_Rect clip = canvas->clip_rect;
    for (const SDL_Rect *rect = rects; rect < rects + count; rect++) {
        int left = max_int(rect->x, clip.x);
        int width = min_int(rect->x + rect->w, clip.x + clip.w) - left;
        int bottom = min_int(rect->y + rect->h, clip.y + clip.h);
        for (int y = max_int(rect->y, clip.y); y < bottom && width > 0; y++) {
            fill_row(pixel_at(canvas, left, y), width, added, kept);
        }
    }
}

void canvas_glow(SDL_Surface *canvas, SDL_Point middle, int radius, Rgb colour) {
    radius = min_int(radius, PIECE / 2);
    SDL_Rect part = {middle.x - radius, middle.y - radius, 2 * radius, 2 * radius};
    if (!SDL_IntersectRect(&part, &canvas->clip_rect, &part)) {
        return;
    }
    Finish finish = plain_finish();
    finish.additive = true;
    const Mixture mixture = mixture_of(&finish);
    const Colour ink = rgb_to_colour(colour);
    const float scale = 1 / (float)radius;
    for (int y = part.y; y < part.y + part.h; y++) {
        uint32_t piece[PIECE];
        float down = ((float)(y - middle.y) + 0.5f) * scale;
        for (int i = 0; i < part.w; i++) {
            float across = ((float)(part.x + i - middle.x) + 0.5f) * scale;
            int alpha = (int)(UINT8_MAX * light_falloff(across * across + down * down));
            piece[i] = (uint32_t)alpha << 24 | ink;
        }
        mix_row(pixel_at(canvas, part.x, y), piece, part.w, &mixture);
    }
}
