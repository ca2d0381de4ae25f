#include "front/render/imprint.h"

#include "front/render/lightmap.h"

#define SHADOW_LEAN 0.5f /* how far east and north a shadow falls, for each pixel of height */
#define SHADOW_RISE 0.3f
#define SHADOW_COLOUR 0x03040f
#define CAST_OPACITY 0.3f
#define FOOT_OPACITY 0.44f
#define FOOT_SPREAD 0.36f /* its radius, for each pixel of the frame's width */
#define FOOT_SQUASH 0.45f
#define WIDEST_FOOT 22
#define BLOOM_STRENGTH 1.3f
#define BLOOM_CEILING 0.5f
#define BLOOM_ON_ITSELF 0.25f /* so that a wide mass of light keeps its own shading */
#define BLOOM_SPREAD 0.14f  /* for each pixel of the frame's shorter side */
#define LEAST_BLUR 3
#define MOST_BLUR 11
#define BLUR_ROUNDS 2

static uint32_t frame_pixel(const Look *look, const SheetFrame *frame, int x, int y) {
    return *pixel_at(look->pixels, frame->x + x, frame->y + y);
}

static uint32_t finish_pixel(uint32_t pixel, const Finish *finish, bool glows) {
    Rgb rgb = rgb_multiply(colour_to_rgb(pixel), finish->tint);
    rgb = glows ? rgb : rgb_multiply(rgb, finish->light);
    rgb = rgb_mix(rgb, (Rgb){1, 1, 1}, finish->flash);
    return (uint32_t)((float)(pixel >> 24) * finish->opacity) << 24 | rgb_to_colour(rgb);
}

Imprint imprint_body(const Look *look, const SheetFrame *frame, const Finish *finish) {
    SDL_Surface *pixels = pixels_new(frame->width, frame->height);
    /* Pixel art has few colours, so each is worked out about once. */
    struct {
        uint32_t before, after;
    } known[UINT8_MAX + 1] = {0};
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            uint32_t pixel = frame_pixel(look, frame, x, y);
            uint8_t slot = (uint8_t)(pixel ^ pixel >> 7 ^ pixel >> 17);
            if (known[slot].before != pixel) {
                known[slot].before = pixel;
                known[slot].after = finish_pixel(pixel, finish, pixel_glows(pixel));
            }
            *pixel_at(pixels, x, y) = known[slot].after;
        }
    }
    return (Imprint){pixels, {0, 0}};
}

static SDL_Point cast_offset(int height) {
    return (SDL_Point){to_pixel((float)height * SHADOW_LEAN),
                       -to_nearest_pixel((float)height * SHADOW_RISE)};
}

static void cast_outline(const Imprint *shadow, const Look *look, const SheetFrame *frame,
                         int ground) {
    const uint32_t shade = pixel_of(SHADOW_COLOUR, CAST_OPACITY);
    for (int y = 0; y < min_int(ground + 1, frame->height); y++) {
        SDL_Point cast = cast_offset(ground - y);
        uint32_t *row =
            pixel_at(shadow->pixels, cast.x - shadow->offset.x, ground + cast.y - shadow->offset.y);
        for (int x = 0; x < frame->width; x++) {
            row[x] = pixel_is_solid(frame_pixel(look, frame, x, y)) ? shade : row[x];
        }
    }
}

static void fill_ellipse(SDL_Surface *pixels, SDL_Rect box, uint32_t pixel) {
    for (int y = 0; y < box.h; y++) {
        float down = (2 * (float)y + 1) / (float)box.h - 1;
        int half = to_nearest_pixel((float)box.w / 2 * sqrtf(1 - down * down));
        SDL_FillRect(pixels, &(SDL_Rect){box.x + box.w / 2 - half, box.y + y, 2 * half, 1}, pixel);
    }
}

Imprint imprint_shadow(const Look *look, const SheetFrame *frame, SDL_Point foot) {
    /* A pivot may be anywhere, and the picture must stay about the frame's size. */
    foot = (SDL_Point){clamp_int(foot.x, 0, frame->width), clamp_int(foot.y, 0, 2 * frame->height)};
    int across = clamp_int(to_pixel((float)min_int(look->width, frame->width) * FOOT_SPREAD), 2, WIDEST_FOOT);
    int down = max_int(to_pixel((float)across * FOOT_SQUASH), 1);
    SDL_Rect ellipse = {foot.x - across, foot.y - down, 2 * across, 2 * down};
    SDL_Point top = cast_offset(foot.y);
    SDL_Rect box = {0, foot.y + top.y, frame->width + top.x, 1 - top.y};
    SDL_UnionRect(&box, &ellipse, &box);

    Imprint shadow = {pixels_new(box.w, box.h), {box.x, box.y}};
    cast_outline(&shadow, look, frame, foot.y);
    ellipse.x -= box.x;
    ellipse.y -= box.y;
    fill_ellipse(shadow.pixels, ellipse, pixel_of(SHADOW_COLOUR, FOOT_OPACITY));
    return shadow;
}

/* Averages along each row, and writes it as a column, so that twice blurs both ways. */
static void blur_and_turn(const Rgb *from, Rgb *to, int width, int height, int radius) {
    float share = 1 / (float)(2 * radius + 1);
    for (int y = 0; y < height; y++) {
        const Rgb *row = from + (ptrdiff_t)y * width;
        Rgb sum = {0};
        for (int x = -radius; x < width; x++) {
            if (x + radius < width) {
                sum = rgb_add(sum, row[x + radius]);
            }
            if (x > radius) {
                sum = rgb_add(sum, rgb_scale(row[x - radius - 1], -1));
            }
            if (x >= 0) {
                to[x * height + y] = rgb_scale(sum, share);
            }
        }
    }
}

/* Black is left clear, which the software renderer passes over sooner. */
static uint32_t added_pixel(Rgb light) {
    Colour colour = rgb_to_colour(light);
    return colour ? PIXEL_OPAQUE | colour : 0;
}

static bool is_solid_at(const Look *look, const SheetFrame *frame, int x, int y) {
    return x >= 0 && y >= 0 && x < frame->width && y < frame->height &&
           pixel_is_solid(frame_pixel(look, frame, x, y));
}

Imprint imprint_bloom(const Look *look, const SheetFrame *frame) {
    int radius = clamp_int(to_pixel((float)min_int(frame->width, frame->height) * BLOOM_SPREAD),
                           LEAST_BLUR, MOST_BLUR);
    int margin = radius * BLUR_ROUNDS;
    SDL_Surface *pixels = pixels_new(frame->width + 2 * margin, frame->height + 2 * margin);
    size_t count = (size_t)pixels->w * (size_t)pixels->h;
    Rgb *light = memory_new(2 * count, sizeof *light);
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            uint32_t pixel = frame_pixel(look, frame, x, y);
            if (pixel_glows(pixel)) {
                light[(y + margin) * pixels->w + x + margin] = glow_of(colour_to_rgb(pixel));
            }
        }
    }
    for (int round = 0; round < BLUR_ROUNDS; round++) {
        blur_and_turn(light, light + count, pixels->w, pixels->h, radius);
        blur_and_turn(light + count, light, pixels->h, pixels->w, radius);
    }
    for (int y = 0; y < pixels->h; y++) {
        for (int x = 0; x < pixels->w; x++) {
            Rgb halo = rgb_scale(light[y * pixels->w + x], BLOOM_STRENGTH);
            halo = rgb_scale(halo, BLOOM_CEILING / (BLOOM_CEILING + rgb_strongest(halo)));
            bool covers = is_solid_at(look, frame, x - margin, y - margin);
            *pixel_at(pixels, x, y) = added_pixel(rgb_scale(halo, covers ? BLOOM_ON_ITSELF : 1));
        }
    }
    free(light);
    return (Imprint){pixels, {-margin, -margin}};
}

Imprint imprint_glow(int radius, Rgb colour) {
    SDL_Surface *pixels = pixels_new(2 * radius + 1, 2 * radius + 1);
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            float share = lamp_falloff((float)(x * x + y * y) / (float)(radius * radius));
            *pixel_at(pixels, radius + x, radius + y) = added_pixel(rgb_scale(colour, share));
        }
    }
    return (Imprint){pixels, {-radius, -radius}};
}
