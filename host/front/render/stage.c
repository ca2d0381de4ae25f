#include "front/render/stage.h"

#include <cinder/maths.h>

#include "base/sort.h"
#include "front/render/shapes.h"

#define LIGHT_SIDE 128
#define MAX_LIGHTS 20
#define YIELDING_OPACITY 0.55f
#define SHOW_THROUGH_OPACITY 0.55f
#define VIGNETTE_CLEAR                                                                             \
    0.75f /* the share of the way to the middle of an edge that is left alone                      \
           */
#define VIGNETTE_OPACITY 0.55f
#define VIGNETTE_COLOUR 0x04040e
#define FLUSH_CLEAR 0.45f
#define FLUSH_OPACITY 0.62f
#define FLUSH_COLOUR 0xc81410
#define PIXELS_PER_MOTE 9 /* of a lamp's reach */
#define MOTE_SECONDS 4.0f
#define MOTE_SWAY 4.0f

/* Multiplying by a colour whose alpha is zero adds that product to what was there, so unlike an
 * ordinary light map, this can make the ground brighter than its own colour. */
static SDL_Texture *make_light(SDL_Renderer *renderer) {
    SDL_Surface *surface = pixels_new(LIGHT_SIDE, LIGHT_SIDE);
    const float middle = (LIGHT_SIDE - 1) / 2.0f;
    for (int y = 0; y < LIGHT_SIDE; y++) {
        for (int x = 0; x < LIGHT_SIDE; x++) {
            CinderVec offset = {(float)x / middle - 1, (float)y / middle - 1};
            float share = lamp_falloff(cinder_dot(offset, offset));
            *pixel_at(surface, x, y) = colour_shade(COLOUR_WHITE, share);
        }
    }
    return pixels_to_texture(renderer, surface, SDL_BLENDMODE_MUL);
}

static SDL_Texture *make_vignette(SDL_Renderer *renderer, SDL_Point size, float clear, Ink ink) {
    SDL_Surface *surface = pixels_new(size.x, size.y);
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            CinderVec offset = {2 * (float)x / (float)size.x - 1, 2 * (float)y / (float)size.y - 1};
            float share = (cinder_length(offset) - clear) / (sqrtf(2) - clear);
            *pixel_at(surface, x, y) = pixel_of(ink.colour, share * ink.opacity);
        }
    }
    return pixels_to_texture(renderer, surface, SDL_BLENDMODE_BLEND);
}

Stage *stage_new(SDL_Renderer *renderer, const Map *map, Art *art, const Look *objective) {
    Stage *stage = memory_new(1, sizeof *stage);
    stage->renderer = renderer;
    stage->scenery = scenery_new(renderer, map, art, objective);
    stage->camera = camera_at(stage->scenery.extent, map->battlefield->objective);
    stage->ground = ground_new(renderer, map, &stage->scenery);
    stage->light = make_light(renderer);
    return stage;
}

static void free_sized_textures(Stage *stage) {
    texture_free(stage->picture);
    texture_free(stage->vignette);
    texture_free(stage->flush);
}

void stage_free(Stage *stage) {
    free_sized_textures(stage);
    texture_free(stage->light);
    ground_free(stage->ground);
    scenery_free(&stage->scenery);
    free(stage->queue.items);
    free(stage->spare.items);
    free(stage);
}

void stage_begin(Stage *stage) {
    SDL_Renderer *renderer = stage->renderer;
    SDL_Point size = stage->camera.size;
    if (size.x != stage->size.x || size.y != stage->size.y) {
        free_sized_textures(stage);
        stage->size = size;
        stage->picture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_TARGET, size.x, size.y);
        stage->vignette =
            make_vignette(renderer, size, VIGNETTE_CLEAR, (Ink){VIGNETTE_COLOUR, VIGNETTE_OPACITY});
        stage->flush =
            make_vignette(renderer, size, FLUSH_CLEAR, (Ink){FLUSH_COLOUR, FLUSH_OPACITY});
    }
    SDL_SetRenderTarget(renderer, stage->picture);
    ground_draw(stage->ground, &stage->camera);
    stage->queue.count = 0;
    stage->lights_left = MAX_LIGHTS;
}

void stage_light(Stage *stage, CinderVec at, float reach, Colour colour, float strength) {
    SDL_Point centre = camera_to_stage(&stage->camera, at);
    SDL_Point half = map_pixel(cinder_vec(reach, reach));
    SDL_Rect lit = {centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y};
    if (stage->lights_left > 0 && camera_sees(&stage->camera, lit)) {
        stage->lights_left--;
        SDL_Color tint = colour_to_sdl(colour_shade(colour, strength), 1);
        SDL_SetTextureColorMod(stage->light, tint.r, tint.g, tint.b);
        SDL_RenderCopy(stage->renderer, stage->light, NULL, &lit);
    }
}

void stage_place(const Stage *stage, Sprite *sprite, CinderVec at, float lift) {
    sprite->at = camera_to_stage(&stage->camera, at);
    sprite->at.y -= to_nearest_pixel(lift);
    sprite->depth = at.y;
}

void stage_queue(Stage *stage, const Sprite *sprite) {
    if (camera_sees(&stage->camera, sprite_rect(sprite))) {
        LIST_PUSH(stage->queue, *sprite);
    }
}

static int compare_depths(const void *a, const void *b) {
    float first = ((const Sprite *)a)->depth;
    float second = ((const Sprite *)b)->depth;
    return (first > second) - (first < second);
}

static bool hides(const Sprite *sprite, const Sprite *hero) {
    if (!sprite->yields || sprite->depth <= hero->depth || sprite->scale != 1) {
        return false;
    }
    SDL_Rect rect = sprite_rect(sprite);
    SDL_Point chest = {hero->at.x, hero->at.y - hero->look->height / 2};
    return SDL_PointInRect(&chest, &rect) &&
           pixel_is_solid(*pixel_at(sprite->look->pixels, sprite->frame->x + chest.x - rect.x,
                                    sprite->frame->y + chest.y - rect.y));
}

/* Sparks that drift up from whatever glows. Each is a function of the clock, and needs no state. */
static void draw_motes(const Stage *stage, const Lamp *lamp) {
    SDL_Point foot = camera_to_stage(&stage->camera, lamp->at);
    int count = to_pixel(lamp->reach) / PIXELS_PER_MOTE * lamp->look->height / LIGHT_SIDE;
    for (int i = 0; i < min_int(count, LIGHT_SIDE); i++) {
        float lives = stage->seconds / MOTE_SECONDS + noise_white(i, to_pixel(lamp->at.x), 0);
        float age = fraction(lives);
        float across = noise_white(i, to_pixel(lives), 1) - 0.5f;
        float up = noise_white(i, to_pixel(lives), 2) + age / 2;
        float sway = sinf(2 * CINDER_PI * age + (float)i) * MOTE_SWAY;
        SDL_Rect mote = {foot.x + to_pixel(across * (float)lamp->look->width + sway),
                         foot.y - to_pixel(up * (float)lamp->look->height), 1, 1};
        fill_rect(stage->renderer, mote,
                  (Ink){colour_mix(lamp->colour, COLOUR_WHITE, 1 - age), sinf(CINDER_PI * age)});
    }
}

void stage_draw_sprites(Stage *stage, const Sprite *hero) {
    for (uint32_t i = 0; i < stage->scenery.fixtures.count; i++) {
        const Fixture *fixture = &stage->scenery.fixtures.items[i];
        Sprite sprite = fixture_sprite(fixture, stage->seconds);
        stage_place(stage, &sprite, fixture->at, 0);
        stage_queue(stage, &sprite);
    }
    LIST_RESERVE(stage->spare, stage->queue.count);
    sort_stable(stage->queue.items, stage->spare.items, stage->queue.count, sizeof(Sprite),
                compare_depths);
    for (uint32_t i = 0; i < stage->queue.count; i++) {
        Sprite *sprite = &stage->queue.items[i];
        if (hero && hides(sprite, hero)) {
            sprite->opacity = YIELDING_OPACITY;
        }
        sprite_draw(stage->renderer, sprite);
    }
    if (hero) {
        /* This changes nothing where the hero is in plain sight, and shows it through a crowd. */
        Sprite ghost = *hero;
        ghost.opacity *= SHOW_THROUGH_OPACITY;
        ghost.flash = 0;
        sprite_draw(stage->renderer, &ghost);
    }
    for (uint32_t i = 0; i < stage->scenery.lamps.count; i++) {
        draw_motes(stage, &stage->scenery.lamps.items[i]);
    }
}

void stage_end(Stage *stage, float hurt) {
    SDL_Renderer *renderer = stage->renderer;
    SDL_RenderCopy(renderer, stage->vignette, NULL, NULL);
    if (hurt > 0) {
        SDL_SetTextureAlphaMod(stage->flush, share_to_byte(hurt));
        SDL_RenderCopy(renderer, stage->flush, NULL, NULL);
    }
    SDL_SetRenderTarget(renderer, NULL);

    /* The last row and column may hang off the screen. They go separately, because the software
     * renderer takes a far slower path for a copy that it has to clip. */
    SDL_Point screen;
    SDL_GetRendererOutputSize(renderer, &screen.x, &screen.y);
    int zoom = stage->camera.zoom;
    SDL_Point whole = {screen.x / zoom, screen.y / zoom};
    const SDL_Rect parts[] = {{0, 0, whole.x, whole.y},
                              {whole.x, 0, stage->size.x - whole.x, whole.y},
                              {0, whole.y, stage->size.x, stage->size.y - whole.y}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const SDL_Rect *from = &parts[i];
        SDL_Rect to = {from->x * zoom, from->y * zoom, from->w * zoom, from->h * zoom};
        SDL_RenderCopy(renderer, stage->picture, from, &to);
    }
}
