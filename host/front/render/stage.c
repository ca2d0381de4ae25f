#include "front/render/stage.h"

#include <cinder/maths.h>

#include "base/sort.h"
#include "front/render/shapes.h"

#define LIGHT_SIDE 128
#define SHADOW_REACH 40 /* pixels by which a sprite off the stage may still cast one onto it */
#define FLICKER 0.22f
#define FLICKER_RATE 7.0f
#define FLICKER_REACH 130.0f /* a greater light is steadier */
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

Stage *stage_new(SDL_Renderer *renderer, const Map *map, Art *art, const Look *objective,
                 uint64_t seed) {
    Stage *stage = memory_new(1, sizeof *stage);
    stage->renderer = renderer;
    stage->scenery = scenery_new(map, art, objective, seed);
    stage->camera = camera_at(stage->scenery.extent, map->battlefield->objective);
    stage->ground = ground_new(renderer, map, &stage->scenery);
    stage->press = press_new(renderer);
    stage->particles = art_particles(art);
    return stage;
}

static void free_sized_pictures(Stage *stage) {
    SDL_FreeSurface(stage->lit_ground);
    texture_free(stage->floor);
    texture_free(stage->picture);
    texture_free(stage->vignette);
    texture_free(stage->flush);
}

void stage_free(Stage *stage) {
    free_sized_pictures(stage);
    press_free(stage->press);
    ground_free(stage->ground);
    scenery_free(&stage->scenery);
    lightmap_free(&stage->light);
    free(stage->lamps.items);
    free(stage->glows.items);
    free(stage->queue.items);
    free(stage->order.items);
    free(stage->spare.items);
    free(stage);
}

static void resize(Stage *stage, SDL_Point size) {
    SDL_Renderer *renderer = stage->renderer;
    free_sized_pictures(stage);
    stage->size = size;
    stage->lit_ground = pixels_new(size.x, size.y);
    stage->floor = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                     size.x, size.y);
    stage->picture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                       size.x, size.y);
    stage->vignette =
        make_vignette(renderer, size, VIGNETTE_CLEAR, (Ink){VIGNETTE_COLOUR, VIGNETTE_OPACITY});
    stage->flush = make_vignette(renderer, size, FLUSH_CLEAR, (Ink){FLUSH_COLOUR, FLUSH_OPACITY});
}

static void gather_light(Stage *stage) {
    lightmap_begin(&stage->light, &stage->camera, stage->scenery.sky);
    for (uint32_t i = 0; i < stage->scenery.beacons.count; i++) {
        Lamp lamp = stage->scenery.beacons.items[i].lamp;
        float unsteadiness = min_float(FLICKER_REACH / lamp.reach, 1);
        float waver = noise_smooth(stage->seconds * FLICKER_RATE * unsteadiness, 0, i) - 0.5f;
        lamp.strength *= 1 + FLICKER * unsteadiness * waver;
        lightmap_add(&stage->light, &lamp);
    }
    for (uint32_t i = 0; i < stage->lamps.count; i++) {
        lightmap_add(&stage->light, &stage->lamps.items[i]);
    }
}

void stage_begin(Stage *stage) {
    SDL_Point size = stage->camera.size;
    if (size.x != stage->size.x || size.y != stage->size.y) {
        resize(stage, size);
    }
    press_tidy(stage->press);
    particles_begin(stage->particles, stage->seconds, camera_view(&stage->camera));
    gather_light(stage);
    ground_draw(stage->ground, &stage->camera, stage->lit_ground);
    lightmap_apply(&stage->light, stage->lit_ground);
    SDL_UpdateTexture(stage->floor, NULL, stage->lit_ground->pixels, stage->lit_ground->pitch);
    SDL_SetRenderTarget(stage->renderer, stage->picture);
    SDL_RenderCopy(stage->renderer, stage->floor, NULL, NULL);
    stage->queue.count = stage->lamps.count = stage->glows.count = 0;
}

static bool sees_round(const Stage *stage, SDL_Point middle, int radius) {
    return camera_sees(&stage->camera,
                       (SDL_Rect){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius});
}

void stage_light(Stage *stage, CinderVec at, float reach, Colour colour, float strength) {
    if (stage->lamps.count < MAX_STAGE_LIGHTS &&
        sees_round(stage, camera_to_stage(&stage->camera, at), to_pixel(reach))) {
        LIST_PUSH(stage->lamps, (Lamp){at, reach, colour_to_rgb(colour), strength});
    }
}

void stage_glow(Stage *stage, CinderVec at, float lift, float radius, Colour colour,
                float strength) {
    Glow glow = {camera_to_stage(&stage->camera, at), min_int(to_pixel(radius), WIDEST_GLOW),
                 rgb_scale(colour_to_rgb(colour), strength)};
    glow.at.y -= to_nearest_pixel(lift);
    if (strength > 0 && sees_round(stage, glow.at, glow.radius)) {
        LIST_PUSH(stage->glows, glow);
    }
}

void stage_place(const Stage *stage, Sprite *sprite, CinderVec at, float lift) {
    sprite->at = sprite->foot = camera_to_stage(&stage->camera, at);
    sprite->at.y -= to_nearest_pixel(lift);
    sprite->depth = at.y;
}

static void queue_in_light(Stage *stage, const Sprite *sprite, Rgb light) {
    SDL_Rect rect = sprite_rect(sprite);
    SDL_Rect reach = {rect.x - SHADOW_REACH, rect.y - SHADOW_REACH, rect.w + 2 * SHADOW_REACH,
                      rect.h + 2 * SHADOW_REACH};
    bool spreads = sprite->shadow || (sprite->blooms && sprite->look->glow_reach > 0);
    if (camera_sees(&stage->camera, spreads ? reach : rect)) {
        LIST_PUSH(stage->queue, (Queued){*sprite, light});
    }
}

static Rgb light_on(const Stage *stage, const Sprite *sprite) {
    return rgb_mix((Rgb){1, 1, 1}, lightmap_at(&stage->light, sprite->foot), sprite->lit);
}

void stage_queue(Stage *stage, const Sprite *sprite) {
    queue_in_light(stage, sprite, light_on(stage, sprite));
}

static void queue_fixture(Stage *stage, const Fixture *fixture, Rgb light) {
    Sprite sprite = fixture_sprite(fixture, stage->seconds);
    stage_place(stage, &sprite, fixture->at, 0);
    queue_in_light(stage, &sprite, light);
}

void stage_queue_objective(Stage *stage) {
    queue_fixture(stage, &stage->scenery.objective, (Rgb){1, 1, 1});
}

static int compare_depths(const void *a, const void *b) {
    float first = (*(const Queued *const *)a)->sprite.depth;
    float second = (*(const Queued *const *)b)->sprite.depth;
    return (first > second) - (first < second);
}

static void sort_queue(Stage *stage) {
    stage->order.count = 0;
    for (uint32_t i = 0; i < stage->queue.count; i++) {
        LIST_PUSH(stage->order, &stage->queue.items[i]);
    }
    LIST_RESERVE(stage->spare, stage->order.count);
    sort_stable(stage->order.items, stage->spare.items, stage->order.count, sizeof(const Queued *),
                compare_depths);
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
static void draw_motes(const Stage *stage, const Beacon *beacon) {
    const Lamp *lamp = &beacon->lamp;
    SDL_Point foot = camera_to_stage(&stage->camera, lamp->at);
    int count = to_pixel(lamp->reach) / PIXELS_PER_MOTE * beacon->look->height / LIGHT_SIDE;
    for (int i = 0; i < min_int(count, LIGHT_SIDE); i++) {
        float lives = stage->seconds / MOTE_SECONDS + noise_white(i, to_pixel(lamp->at.x), 0);
        float age = fraction(lives);
        float across = noise_white(i, to_pixel(lives), 1) - 0.5f;
        float up = noise_white(i, to_pixel(lives), 2) + age / 2;
        float sway = sinf(2 * CINDER_PI * age + (float)i) * MOTE_SWAY;
        SDL_Rect mote = {foot.x + to_pixel(across * (float)beacon->look->width + sway),
                         foot.y - to_pixel(up * (float)beacon->look->height), 1, 1};
        fill_rect(
            stage->renderer, mote,
            (Ink){colour_mix(beacon->look->glow, COLOUR_WHITE, 1 - age), sinf(CINDER_PI * age)});
    }
}

static void draw_glows(const Stage *stage) {
    int pixels_left = stage->size.x * stage->size.y;
    for (uint32_t i = 0; i < stage->glows.count && pixels_left > 0; i++) {
        const Glow *glow = &stage->glows.items[i];
        press_glow(stage->press, glow->at, glow->radius, glow->colour);
        pixels_left -= 4 * glow->radius * glow->radius;
    }
}

static void gather_particles(Stage *stage) {
    particles_gather(stage->particles);
    for (int i = 0; i < stage->particles->light_count; i++) {
        const ParticleLight *light = &stage->particles->lights[i];
        stage_light(stage, light->at, light->reach, light->colour, light->strength);
    }
    particles_draw_behind(stage->particles, stage->renderer, 1, -INFINITY);
}

void stage_draw_sprites(Stage *stage, const Sprite *hero) {
    for (uint32_t i = 0; i < stage->scenery.fixtures.count; i++) {
        const Fixture *fixture = &stage->scenery.fixtures.items[i];
        queue_fixture(stage, fixture, fixture->light);
    }
    sort_queue(stage);
    gather_particles(stage);
    for (uint32_t i = 0; i < stage->queue.count; i++) {
        if (stage->queue.items[i].sprite.shadow) {
            press_shadow(stage->press, &stage->queue.items[i].sprite);
        }
    }
    for (uint32_t i = 0; i < stage->order.count; i++) {
        Sprite sprite = stage->order.items[i]->sprite;
        if (hero && hides(&sprite, hero)) {
            sprite.opacity = YIELDING_OPACITY;
        }
        particles_draw_behind(stage->particles, stage->renderer, 1, sprite.depth);
        press_body(stage->press, &sprite, stage->order.items[i]->light);
        if (sprite.blooms) {
            press_bloom(stage->press, &sprite);
        }
    }
    particles_draw_behind(stage->particles, stage->renderer, 1, INFINITY);
    if (hero) {
        /* This changes nothing where the hero is in plain sight, and shows it through a crowd. */
        Sprite ghost = *hero;
        ghost.opacity *= SHOW_THROUGH_OPACITY;
        ghost.flash = 0;
        press_body(stage->press, &ghost, light_on(stage, hero));
    }
    draw_glows(stage);
    for (uint32_t i = 0; i < stage->scenery.beacons.count; i++) {
        draw_motes(stage, &stage->scenery.beacons.items[i]);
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
