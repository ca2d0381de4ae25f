#include "front/render/halo.h"

#include "front/render/canvas.h"

#define STRENGTH 1.3f
#define CEILING 0.5f
#define ON_ITSELF 0.25f /* so that a wide mass of light keeps its own shading */
#define FAINTEST 0.008f
#define SPREAD 0.14f /* for each pixel of the frame's shorter side */
#define LEAST_BLUR 3
#define MOST_BLUR 11
#define BLUR_ROUNDS 2
#define ROOM_PER_PIXEL 8 /* of the sheet's picture. Frames may overlap, hence the limit */

struct Halos {
    const Sheet *sheet;
    const SDL_Surface *pixels;
    int64_t room; /* in pixels */
    Halo *frames;
};

Rgb glow_of(Rgb colour) {
    return rgb_multiply(colour, colour);
}

Halos *halos_new(const Sheet *sheet, const SDL_Surface *pixels) {
    Halos *halos = memory_new(1, sizeof *halos);
    *halos = (Halos){sheet, pixels, (int64_t)pixels->w * pixels->h * ROOM_PER_PIXEL,
                     memory_new(sheet->frames.count, sizeof(Halo))};
    return halos;
}

void halos_free(Halos *halos) {
    if (halos) {
        for (uint32_t i = 0; i < halos->sheet->frames.count; i++) {
            SDL_FreeSurface(halos->frames[i].pixels);
        }
        free(halos->frames);
        free(halos);
    }
}

/* Clear outside the frame. */
static uint32_t frame_pixel(const Halos *halos, const SheetFrame *frame, int x, int y) {
    bool inside = x >= 0 && y >= 0 && x < frame->width && y < frame->height;
    return inside ? *pixel_at(halos->pixels, frame->x + x, frame->y + y) : 0;
}

/* Empty if none glows. */
static SDL_Rect glowing_part(const Halos *halos, const SheetFrame *frame) {
    SDL_Point low = {frame->width, frame->height};
    SDL_Point high = {0, 0};
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            if (frame_pixel(halos, frame, x, y) >> 24 == GLOWING_ALPHA) {
                low = (SDL_Point){min_int(low.x, x), min_int(low.y, y)};
                high = (SDL_Point){max_int(high.x, x + 1), y + 1};
            }
        }
    }
    return (SDL_Rect){low.x, low.y, high.x - low.x, high.y - low.y};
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

/* `box` is counted from the frame's top left. Free the result. */
static Rgb *blurred_glow(const Halos *halos, const SheetFrame *frame, SDL_Rect box, int radius) {
    size_t count = (size_t)box.w * (size_t)box.h;
    Rgb *light = memory_new(2 * count, sizeof *light);
    for (int y = 0; y < box.h; y++) {
        for (int x = 0; x < box.w; x++) {
            uint32_t pixel = frame_pixel(halos, frame, box.x + x, box.y + y);
            if (pixel >> 24 == GLOWING_ALPHA) {
                light[y * box.w + x] = rgb_scale(glow_of(colour_to_rgb(pixel)), STRENGTH);
            }
        }
    }
    for (int round = 0; round < BLUR_ROUNDS; round++) {
        blur_and_turn(light, light + count, box.w, box.h, radius);
        blur_and_turn(light + count, light, box.h, box.w, radius);
    }
    return light;
}

static Halo make_halo(const Halos *halos, const SheetFrame *frame) {
    SDL_Rect box = glowing_part(halos, frame);
    if (SDL_RectEmpty(&box)) {
        return (Halo){0};
    }
    int radius = clamp_int(to_pixel((float)min_int(box.w, box.h) * SPREAD), LEAST_BLUR, MOST_BLUR);
    int margin = radius * BLUR_ROUNDS;
    box = (SDL_Rect){box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin};
    Rgb *light = blurred_glow(halos, frame, box, radius);
    Halo halo = {.pixels = pixels_new(box.w, box.h), .offset = {box.x, box.y}};
    for (int y = 0; y < box.h; y++) {
        for (int x = 0; x < box.w; x++) {
            float strongest = rgb_strongest(light[y * box.w + x]);
            float share = CEILING / (CEILING + strongest);
            share *=
                pixel_is_solid(frame_pixel(halos, frame, box.x + x, box.y + y)) ? ON_ITSELF : 1;
            if (strongest * share > FAINTEST) {
                *pixel_at(halo.pixels, x, y) =
                    PIXEL_OPAQUE | rgb_to_colour(rgb_scale(light[y * box.w + x], share));
            }
        }
    }
    free(light);
    return halo;
}

const Halo *halo_of(Halos *halos, const SheetFrame *frame) {
    Halo *halo = &halos->frames[frame - halos->sheet->frames.items];
    if (!halo->is_made && halos->room > 0 && frame->width * frame->height <= MOST_HALO_PIXELS) {
        *halo = make_halo(halos, frame);
        halos->room -= halo->pixels ? halo->pixels->w * halo->pixels->h : 0;
    }
    halo->is_made = true;
    return halo;
}
