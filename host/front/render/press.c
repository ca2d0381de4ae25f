#include "front/render/press.h"

#include "base/hash.h"
#include "front/render/imprint.h"

#define SETS 4096 /* a key may be kept in any of one set's ways */
#define WAYS 4
#define MOST_FRAME_PIXELS (320 * 320)
#define KEPT_FRAMES 2   /* what was drawn as lately as this stays, however much that is */
#define COLOUR_STEPS 16 /* lights, tints and opacities are rounded to one part in so many */
#define FLASH_STEPS 4
#define GLOW_STEPS 24
#define GLOW_RADIUS_STEPS 8 /* from one radius to twice that */

typedef enum Kind {
    KIND_BODY,
    KIND_SHADOW,
    KIND_BLOOM,
    KIND_GLOW
} Kind;

typedef struct Key {
    const SheetFrame *frame;
    Kind kind;
    uint64_t manner; /* all else that its picture depends on, a byte for each */
} Key;

typedef struct Plate {
    Key key;
    SDL_Texture *texture;
    SDL_Rect box; /* from the frame's top left */
    uint64_t used_at;
} Plate;

struct Press {
    SDL_Renderer *renderer;
    uint64_t now; /* in frames, from 1 */
    int64_t pixels;
    Plate plates[SETS * WAYS];
};

Press *press_new(SDL_Renderer *renderer) {
    Press *press = memory_new(1, sizeof *press);
    press->renderer = renderer;
    press->now = 1;
    return press;
}

static void wipe(Press *press, Plate *plate) {
    texture_free(plate->texture);
    press->pixels -= (int64_t)plate->box.w * plate->box.h;
    *plate = (Plate){0};
}

void press_forget(Press *press) {
    for (size_t i = 0; i < COUNT_OF(press->plates); i++) {
        wipe(press, &press->plates[i]);
    }
}

void press_free(Press *press) {
    press_forget(press);
    free(press);
}

void press_tidy(Press *press) {
    press->now++;
    if (press->pixels <= KEPT_PIXELS) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(press->plates); i++) {
        if (press->plates[i].used_at + KEPT_FRAMES < press->now) {
            wipe(press, &press->plates[i]);
        }
    }
}

int64_t press_pixels(const Press *press) {
    return press->pixels;
}

/* With no texture, if it is yet to be made. */
static Plate *find(Press *press, Key key) {
    uint64_t hash = hash_add(hash_add((uintptr_t)key.frame, key.kind), key.manner);
    Plate *set = &press->plates[hash % SETS * WAYS];
    Plate *stalest = set;
    for (Plate *plate = set; plate < set + WAYS; plate++) {
        if (plate->key.frame == key.frame && plate->key.kind == key.kind &&
            plate->key.manner == key.manner) {
            plate->used_at = press->now;
            return plate;
        }
        stalest = plate->used_at < stalest->used_at ? plate : stalest;
    }
    wipe(press, stalest);
    *stalest = (Plate){.key = key, .used_at = press->now};
    return stalest;
}

static void engrave(Press *press, Plate *plate, Imprint imprint, SDL_BlendMode blend) {
    SDL_Rect box = {imprint.offset.x, imprint.offset.y, imprint.pixels->w, imprint.pixels->h};
    plate->texture = pixels_to_texture(press->renderer, imprint.pixels, blend);
    if (plate->texture) {
        plate->box = box;
        press->pixels += (int64_t)box.w * box.h;
    }
}

static void print(const Press *press, const Plate *plate, const Sprite *sprite, SDL_Point pivot) {
    SDL_Rect to = sprite_part(sprite, plate->box);
    to.x += pivot.x - sprite->at.x;
    to.y += pivot.y - sprite->at.y;
    to.y += sprite->sunk;
    to.h -= sprite->sunk;
    if (to.h > 0) {
        SDL_Rect from = {0, 0, plate->box.w, plate->box.h * to.h / (to.h + sprite->sunk)};
        SDL_RenderCopy(press->renderer, plate->texture, &from, &to);
    }
}

/* Rounds a share to a whole number of steps, and notes that in the key. */
static float round_into(Key *key, float share, int steps) {
    int step = clamp_int(to_nearest_pixel(share * (float)steps), 0, UINT8_MAX);
    key->manner = key->manner << 8 | (uint64_t)step;
    return (float)step / (float)steps;
}

static Rgb round_rgb_into(Key *key, Rgb rgb, int steps) {
    rgb.r = round_into(key, rgb.r, steps);
    rgb.g = round_into(key, rgb.g, steps);
    rgb.b = round_into(key, rgb.b, steps);
    return rgb;
}

/* The frames of a look that is huge would drive all else out, and each other. */
static bool is_worth_keeping(const Sprite *sprite) {
    int32_t pixels = sprite->frame->width * sprite->frame->height;
    return pixels > 0 && pixels <= MOST_FRAME_PIXELS;
}

void press_body(Press *press, const Sprite *sprite, Rgb light) {
    if (!is_worth_keeping(sprite) || sprite->texture != sprite->look->texture) {
        sprite_draw(press->renderer, sprite);
        return;
    }
    Key key = {sprite->frame, KIND_BODY, 0};
    Finish finish;
    finish.light = round_rgb_into(&key, light, COLOUR_STEPS);
    finish.tint = round_rgb_into(&key, colour_to_rgb(sprite->tint), COLOUR_STEPS);
    finish.flash = round_into(&key, min_float(sprite->flash, 1), FLASH_STEPS);
    finish.opacity = round_into(&key, min_float(sprite->opacity, 1), COLOUR_STEPS);
    Plate *plate = find(press, key);
    if (!plate->texture) {
        engrave(press, plate, imprint_body(sprite->look, sprite->frame, &finish),
                SDL_BLENDMODE_BLEND);
    }
    SDL_SetTextureBlendMode(plate->texture, sprite_blend(sprite));
    print(press, plate, sprite, sprite->at);
}

void press_shadow(Press *press, const Sprite *sprite) {
    if (!is_worth_keeping(sprite)) {
        return;
    }
    Plate *plate = find(press, (Key){sprite->frame, KIND_SHADOW, sprite->stands});
    if (!plate->texture) {
        engrave(press, plate, imprint_shadow(sprite->look, sprite->frame, sprite_pivot(sprite)),
                SDL_BLENDMODE_BLEND);
    }
    SDL_SetTextureAlphaMod(plate->texture, share_to_byte(sprite->opacity));
    print(press, plate, sprite, sprite->foot);
}

void press_bloom(Press *press, const Sprite *sprite) {
    if (!is_worth_keeping(sprite) || sprite->look->glow_reach == 0) {
        return;
    }
    Plate *plate = find(press, (Key){sprite->frame, KIND_BLOOM, 0});
    if (!plate->texture) {
        engrave(press, plate, imprint_bloom(sprite->look, sprite->frame), SDL_BLENDMODE_ADD);
    }
    SDL_SetTextureAlphaMod(plate->texture, share_to_byte(sprite->opacity));
    print(press, plate, sprite, sprite->at);
}

void press_glow(Press *press, SDL_Point middle, int radius, Rgb colour) {
    radius = clamp_int(radius, 1, WIDEST_GLOW);
    int step = 1;
    while (2 * step * GLOW_RADIUS_STEPS <= radius) {
        step *= 2;
    }
    radius -= radius % step;
    Key key = {NULL, KIND_GLOW, (uint64_t)radius};
    colour = round_rgb_into(&key, colour, GLOW_STEPS);
    Plate *plate = find(press, key);
    if (!plate->texture) {
        engrave(press, plate, imprint_glow(radius, colour), SDL_BLENDMODE_ADD);
    }
    SDL_Rect to = {middle.x + plate->box.x, middle.y + plate->box.y, plate->box.w, plate->box.h};
    SDL_RenderCopy(press->renderer, plate->texture, NULL, &to);
}
