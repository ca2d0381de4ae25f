#include "front/render/look.h"

#include <cinder/maths.h>
#include <string.h>

#include "front/render/canvas.h"

#define GLOWING_CHANNEL 0.92f   /* a pixel glows when one channel is this strong */
#define GLOWING_SATURATION 0.3f /* and it is not near white */
#define LEAST_GLOWING_PIXELS 20
#define GLOW_REACH 30.0f /* of a single pixel; it grows as the cube root of their number */

static const char *const direction_names[DIRECTION_COUNT] = {"e", "se", "s", "sw",
                                                             "w", "nw", "n", "ne"};

int direction_of(CinderVec facing) {
    float turns = atan2f(facing.y, facing.x) / (2 * CINDER_PI);
    return (to_nearest_pixel(turns * DIRECTION_COUNT) + DIRECTION_COUNT) % DIRECTION_COUNT;
}

float clip_seconds(const Clip *clip, int direction) {
    return (float)clip->tags[direction]->milliseconds / 1000;
}

const Clip *look_find_clip(const Look *look, const char *name) {
    for (uint32_t i = 0; i < look->clips.count; i++) {
        if (text_equal(look->clips.items[i].name, name)) {
            return &look->clips.items[i];
        }
    }
    return NULL;
}

const Clip *look_clip(const Look *look, const char *name) {
    const Clip *clip = look_find_clip(look, name);
    return clip ? clip : &look->idle;
}

static void drop_direction(char *name) {
    char *hyphen = strrchr(name, '-');
    for (int i = 0; hyphen && i < DIRECTION_COUNT; i++) {
        if (text_equal(hyphen + 1, direction_names[i])) {
            *hyphen = '\0';
            return;
        }
    }
}

static const SheetTag *tag_facing(const Sheet *sheet, const char *clip, int direction) {
    char name[TAG_NAME_SIZE * 2];
    text_format(name, sizeof name, "%s-%s", clip,
                direction_names[(direction + DIRECTION_COUNT) % DIRECTION_COUNT]);
    return sheet_tag(sheet, name);
}

/* That direction's own, or else the plain tag, or else the nearest direction's. */
static const SheetTag *best_tag(const Sheet *sheet, const char *clip, int direction) {
    const SheetTag *tag = tag_facing(sheet, clip, direction);
    tag = tag ? tag : sheet_tag(sheet, clip);
    for (int turn = 1; !tag && turn <= DIRECTION_COUNT / 2; turn++) {
        tag = tag_facing(sheet, clip, direction - turn);
        tag = tag ? tag : tag_facing(sheet, clip, direction + turn);
    }
    return tag;
}

static void gather_clips(Look *look) {
    const Sheet *sheet = &look->sheet;
    for (uint32_t i = 0; i < sheet->tags.count; i++) {
        Clip clip;
        text_copy(clip.name, sizeof clip.name, sheet->tags.items[i].name);
        drop_direction(clip.name);
        if (look_find_clip(look, clip.name)) {
            continue;
        }
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            clip.tags[direction] = best_tag(sheet, clip.name, direction);
        }
        LIST_PUSH(look->clips, clip);
    }
    const Clip *idle = look_find_clip(look, "idle");
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        look->idle.tags[direction] = idle ? idle->tags[direction] : &sheet->whole;
    }
}

/* Returns whether it is a cut-out. */
static bool trim_frame(const SDL_Surface *pixels, SheetFrame *frame) {
    SDL_Point low = {frame->width, frame->height};
    SDL_Point high = {0, 0};
    bool is_cut_out = true;
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            uint32_t alpha = *pixel_at(pixels, frame->x + x, frame->y + y) >> 24;
            if (alpha) {
                is_cut_out &= alpha >= GLOWING_ALPHA;
                low = (SDL_Point){min_int(low.x, x), min_int(low.y, y)};
                high = (SDL_Point){max_int(high.x, x + 1), y + 1};
            }
        }
    }
    frame->width = max_int(high.x - low.x, 0);
    frame->height = max_int(high.y - low.y, 0);
    frame->x += low.x;
    frame->y += low.y;
    frame->left += low.x;
    frame->top += low.y;
    return is_cut_out;
}

static bool is_solid(const SDL_Surface *pixels, const SheetFrame *frame) {
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            if (*pixel_at(pixels, frame->x + x, frame->y + y) >> 24 < GLOWING_ALPHA) {
                return false;
            }
        }
    }
    return true;
}

/* Empty margins cost time to draw, and would catch clicks. Frames may overlap, hence the budget. */
static void trim_frames(Look *look) {
    int32_t budget = MAX_PICTURE_PIXELS;
    look->cut_outs = memory_new(look->sheet.frames.count, sizeof(bool));
    for (uint32_t i = 0; i < look->sheet.frames.count && budget > 0; i++) {
        SheetFrame *frame = &look->sheet.frames.items[i];
        budget -= frame->width * frame->height;
        look->cut_outs[i] = trim_frame(look->pixels, frame);
    }
}

static bool pixel_glows(uint32_t pixel) {
    Rgb rgb = colour_to_rgb(pixel);
    float strongest = rgb_strongest(rgb);
    float weakest = min_float(rgb.r, min_float(rgb.g, rgb.b));
    return pixel_is_solid(pixel) && strongest > GLOWING_CHANNEL &&
           strongest - weakest > GLOWING_SATURATION;
}

static void mark_pixels(Look *look) {
    uint32_t before = 0; /* pixel art comes in runs, each of which is judged once */
    uint32_t after = 0;
    for (int y = 0; y < look->pixels->h; y++) {
        uint32_t *row = pixel_at(look->pixels, 0, y);
        for (int x = 0, width = look->pixels->w; x < width; x++) {
            if (row[x] != before) {
                before = row[x];
                uint32_t alpha = before >> 24 >= GLOWING_ALPHA ? UINT8_MAX : before >> 24;
                alpha = alpha == UINT8_MAX && pixel_glows(before) ? GLOWING_ALPHA : alpha;
                after = alpha ? alpha << 24 | (before & ~PIXEL_OPAQUE) : 0;
            }
            row[x] = after;
        }
    }
}

static int ground_of(const Sheet *sheet, const SheetFrame *frame) {
    return (sheet->has_pivot ? sheet->pivot_y : frame->canvas_height) - frame->top;
}

static void measure_glow(Look *look, const SheetFrame *frame) {
    Rgb sum = {0};
    int count = 0;
    int64_t heights = 0;
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            uint32_t pixel = *pixel_at(look->pixels, frame->x + x, frame->y + y);
            if (pixel_glows(pixel)) {
                sum = rgb_add(sum, colour_to_rgb(pixel));
                heights += ground_of(&look->sheet, frame) - y;
                count++;
            }
        }
    }
    if (count >= LEAST_GLOWING_PIXELS) {
        look->glow = rgb_to_colour(glow_of(rgb_scale(sum, 1 / (float)count)));
        look->glow_height = (float)heights / (float)count;
        look->glow_reach = GLOW_REACH * cbrtf((float)count);
        look->halos = halos_new(&look->sheet, look->pixels);
    }
}

static void measure(Look *look) {
    const Sheet *sheet = &look->sheet;
    const SheetTag *tag = look->idle.tags[DIRECTION_SOUTH];
    for (uint32_t i = tag->first; i <= tag->last; i++) {
        const SheetFrame *frame = &sheet->frames.items[i];
        look->width = max_int(look->width, frame->width);
        look->height = max_int(look->height, ground_of(sheet, frame));
        look->overhang = max_int(look->overhang, frame->height - ground_of(sheet, frame));
    }
    measure_glow(look, sheet_frame(sheet, tag, 1.0f / 3));
}

Look *look_new(SDL_Renderer *renderer, Sheet sheet, SDL_Surface *pixels, Error *error) {
    Look *look = memory_new(1, sizeof *look);
    look->sheet = sheet;
    look->pixels = pixels;
    look->texture = SDL_CreateTextureFromSurface(renderer, pixels);
    if (!look->texture) {
        error_set(error, "%s", SDL_GetError());
        look_free(look);
        return NULL;
    }
    mark_pixels(look);
    gather_clips(look);
    trim_frames(look);
    look->is_solid = is_solid(look->pixels, &look->sheet.frames.items[0]);
    measure(look);
    return look;
}

void look_free(Look *look) {
    if (look) {
        texture_free(look->texture);
        texture_free(look->grey);
        halos_free(look->halos);
        SDL_FreeSurface(look->pixels);
        free(look->cut_outs);
        free(look->clips.items);
        sheet_free(&look->sheet);
        free(look);
    }
}

SDL_Texture *look_grey(Look *look, SDL_Renderer *renderer) {
    if (look->grey) {
        return look->grey;
    }
    SDL_Surface *copy = pixels_new(look->pixels->w, look->pixels->h);
    for (int y = 0; y < copy->h; y++) {
        for (int x = 0; x < copy->w; x++) {
            uint32_t pixel = *pixel_at(look->pixels, x, y);
            *pixel_at(copy, x, y) =
                (pixel & PIXEL_OPAQUE) |
                colour_shade(COLOUR_WHITE, rgb_brightness(colour_to_rgb(pixel)));
        }
    }
    look->grey = pixels_to_texture(renderer, copy, SDL_BLENDMODE_BLEND);
    return look->grey;
}
