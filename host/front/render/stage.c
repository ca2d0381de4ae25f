#include "front/render/stage.h"

#include "base/sort.h"
#include "front/render/canvas.h"
#include "front/render/figure.h"
#include "front/render/refraction.h"

#define SHADOW_REACH 40 /* pixels by which a sprite off the stage may still cast one onto it */
#define PLUME_REACH 130 /* and a prop, its particles */
#define FLICKER 0.22f
#define FLICKER_RATE 7.0f
#define FLICKER_REACH 130.0f /* a greater light is steadier */
#define HERO_GHOST 0.55f     /* the opacity with which it shows through whatever hides it */
#define HERO_OUTLINE 0xd8f8ff
#define WHOLLY_COVERED 0.5f /* of its frame, by others' frames */
#define UNIT_GHOST 0.45f
#define LEAST_HIDING_HEIGHT 44
#define AUREOLE_SIZE 0.24f /* of a lamp's reach */
#define WIDEST_AUREOLE 70.0f
#define AUREOLE_STRENGTH 0.15f
#define FLUSH_CLEAR 0.8f /* the share of the way to the middle of an edge that is left alone */
#define FLUSH_COLOUR 0xd01008
#define FLUSH_OPACITY 0.52f
#define CALM_FLUSH 0.2f /* so low that blow after blow holds it steady */

Stage *stage_new(SDL_Renderer *renderer, const Map *map, Art *art, const Look *objective,
                 uint64_t seed) {
    Stage *stage = memory_new(1, sizeof *stage);
    stage->renderer = renderer;
    stage->settings = settings_defaults();
    stage->dimming = (Rgb){1, 1, 1};
    stage->scenery = scenery_new(map, art, objective, seed);
    stage->camera = camera_at(stage->scenery.extent, map->battlefield->objective);
    camera_mark(&stage->camera, map->battlefield->objective);
    stage->ground = ground_new(renderer, &stage->scenery);
    stage->particles = art_particles(art);
    return stage;
}

static void free_sized_pictures(Stage *stage) {
    SDL_FreeSurface(stage->canvas);
    SDL_FreeSurface(stage->flush);
    texture_free(stage->texture);
}

void stage_free(Stage *stage) {
    free_sized_pictures(stage);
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
    free_sized_pictures(stage);
    stage->size = size;
    stage->canvas = pixels_new(size.x, size.y);
    stage->flush = NULL;
    stage->texture = SDL_CreateTexture(stage->renderer, SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
}

static void gather_light(Stage *stage) {
    lightmap_begin(&stage->light, &stage->camera, rgb_multiply(stage->scenery.sky, stage->dimming));
    lightmap_add_vignette(&stage->light); /* first, so that lamps are bright at the edge too */
    for (uint32_t i = 0; i < stage->scenery.lamps.count; i++) {
        Lamp lamp = stage->scenery.lamps.items[i];
        float unsteadiness = min_float(FLICKER_REACH / lamp.reach, 1);
        float waver = noise_smooth(stage->seconds * FLICKER_RATE * unsteadiness, 0, i) - 0.5f;
        lamp.strength *= stage->settings->reduced_flashes ? 1 : 1 + FLICKER * unsteadiness * waver;
        lightmap_add(&stage->light, &lamp);
        stage_glow(stage, lamp.at, lamp.height,
                   min_float(lamp.reach * AUREOLE_SIZE, WIDEST_AUREOLE), rgb_to_colour(lamp.colour),
                   lamp.strength * unsteadiness * AUREOLE_STRENGTH);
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
    stage->queue.count = stage->glows.count = 0;
    particles_suit(stage->particles, stage->settings);
    particles_begin(stage->particles, stage->seconds, camera_view(&stage->camera));
    gather_light(stage);
    stage->lamps.count = 0;
    ground_draw(stage->ground, &stage->light, stage->seconds, stage->canvas);
}

bool stage_sees_round(const Stage *stage, SDL_Point middle, int radius) {
    return camera_sees(&stage->camera,
                       (SDL_Rect){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius});
}

void stage_light(Stage *stage, CinderVec at, float reach, Colour colour, float strength) {
    if (stage->lamps.count < MAX_STAGE_LIGHTS &&
        stage_sees_round(stage, camera_to_stage(&stage->camera, at), to_pixel(reach))) {
        LIST_PUSH(stage->lamps, (Lamp){at, reach, colour_to_rgb(colour), strength, 0});
    }
}

static bool has_quality(const Stage *stage, EffectsQuality least) {
    return stage->settings->effects_quality >= least;
}

void stage_flare(Stage *stage, CinderVec at, float reach, Colour colour, float strength) {
    if (!stage->settings->reduced_flashes && has_quality(stage, EFFECTS_MEDIUM)) {
        stage_light(stage, at, reach, colour, strength);
    }
}

void stage_glow(Stage *stage, CinderVec at, float lift, float radius, Colour colour,
                float strength) {
    Glow glow = {camera_to_stage(&stage->camera, at), to_pixel(radius),
                 rgb_scale(colour_to_rgb(colour), strength)};
    glow.at.y -= to_nearest_pixel(lift);
    if (strength > 0 && has_quality(stage, EFFECTS_MEDIUM) &&
        stage_sees_round(stage, glow.at, glow.radius)) {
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
        Queued queued = {*sprite, light};
        queued.sprite.flash *= stage->settings->reduced_flashes ? 0 : 1;
        LIST_PUSH(stage->queue, queued);
    }
}

static Rgb light_on(const Stage *stage, const Sprite *sprite) {
    return rgb_mix((Rgb){1, 1, 1}, lightmap_at(&stage->light, sprite->foot), sprite->lit);
}

void stage_queue(Stage *stage, const Sprite *sprite) {
    queue_in_light(stage, sprite, light_on(stage, sprite));
}

/* Night takes the sky's light from a prop, and leaves it the lamps'. */
static Rgb light_by_now(const Stage *stage, const Fixture *fixture) {
    float lamplight = rgb_brightness(fixture->light) - rgb_brightness(stage->scenery.sky);
    Rgb dimming = rgb_mix(stage->dimming, (Rgb){1, 1, 1}, clamp_float(lamplight, 0, 1));
    return rgb_multiply(fixture->light, dimming);
}

static void queue_fixture(Stage *stage, const Fixture *fixture) {
    Sprite sprite = standing_sprite(fixture->kind->look, fixture->at, stage->seconds);
    stage_place(stage, &sprite, fixture->at, 0);
    SDL_Point middle = {sprite.at.x, sprite.at.y - sprite.look->height / 2};
    queue_in_light(
        stage, &sprite,
        rgb_multiply(light_by_now(stage, fixture), lightmap_vignette(&stage->light, middle)));
}

static void queue_fixtures(Stage *stage) {
    const Scenery *scenery = &stage->scenery;
    for (uint32_t i = 0; i < scenery->kind_count; i++) {
        PropKind *kind = &scenery->kinds[i];
        kind->plume = particles_find(stage->particles, map_prop_folder(&scenery->home, kind->name),
                                     kind->name);
    }
    CinderVec middle =
        camera_to_world(&stage->camera, (SDL_Point){stage->size.x / 2, stage->size.y / 2});
    for (uint32_t i = 0; i < scenery->fixtures.count; i++) {
        const Fixture *fixture = &scenery->fixtures.items[i];
        const Look *look = fixture->kind->look;
        float beyond =
            max_float(fabsf(fixture->at.x - middle.x) - (float)stage->size.x / 2,
                      fabsf(fixture->at.y - middle.y) * GROUND_SLANT - (float)stage->size.y / 2);
        if (look && beyond < (float)(max_int(look->width, look->height) + SHADOW_REACH)) {
            queue_fixture(stage, fixture);
        }
        if (fixture->kind->plume && beyond < PLUME_REACH) {
            Source source = {.spot.at = fixture->at, .seed = i, .age = stage->seconds};
            particles_run(stage->particles, fixture->kind->plume, OCCASION_ALWAYS, &source, NULL);
        }
    }
}

static int compare_depths(const void *a, const void *b) {
    float first = ((const Turn *)a)->depth;
    float second = ((const Turn *)b)->depth;
    return (first > second) - (first < second);
}

static void sort_queue(Stage *stage) {
    stage->order.count = 0;
    for (uint32_t i = 0; i < stage->queue.count; i++) {
        LIST_PUSH(stage->order, (Turn){stage->queue.items[i].sprite.depth, i});
    }
    LIST_RESERVE(stage->spare, stage->order.count);
    sort_stable(stage->order.items, stage->spare.items, stage->order.count, sizeof(Turn),
                compare_depths);
}

static const Queued *queued_in_turn(const Stage *stage, uint32_t turn) {
    return &stage->queue.items[stage->order.items[turn].place];
}

/* This changes nothing where the sprite is in plain sight. */
static void draw_ghost(Stage *stage, Sprite sprite, Rgb light, float opacity) {
    sprite.opacity *= opacity;
    sprite.flash = 0;
    figure_draw(stage->canvas, &sprite, light);
}

/* Draws again, faintly, the units that a tree has just covered. */
static void show_through(Stage *stage, uint32_t turn) {
    const Sprite *tree = &queued_in_turn(stage, turn)->sprite;
    SDL_Rect rect = sprite_rect(tree);
    for (uint32_t i = 0; i < turn; i++) {
        const Queued *behind = queued_in_turn(stage, i);
        if (behind->sprite.shadow && sprite_hides(tree, rect, &behind->sprite)) {
            draw_ghost(stage, behind->sprite, behind->light, UNIT_GHOST);
        }
    }
}

static void draw_glows(const Stage *stage) {
    int64_t pixels_left = (int64_t)stage->size.x * stage->size.y;
    for (uint32_t i = 0; i < stage->glows.count && pixels_left > 0; i++) {
        const Glow *glow = &stage->glows.items[i];
        canvas_glow(stage->canvas, glow->at, glow->radius, glow->colour);
        pixels_left -= 4 * (int64_t)glow->radius * glow->radius;
    }
}

static void gather_particles(Stage *stage) {
    particles_gather(stage->particles);
    for (int i = 0; i < stage->particles->light_count; i++) {
        const ParticleLight *light = &stage->particles->lights[i];
        stage_flare(stage, light->at, light->reach, light->colour, light->strength);
    }
}

void stage_draw_particles_behind(Stage *stage, float depth) {
    Brush brush;
    brush_take_up_on(&brush, stage->canvas);
    specks_draw_behind(&stage->particles->specks, &brush, depth);
}

static void draw_queue(Stage *stage, uint32_t first_prop) {
    /* For the halos of spells, of which there may be any number. */
    bool spells_bloom = has_quality(stage, EFFECTS_HIGH) && !stage->settings->reduced_flashes;
    int halo_pixels_left = spells_bloom ? stage->size.x * stage->size.y / 2 : 0;
    for (uint32_t i = 0; i < stage->order.count; i++) {
        const Queued *queued = queued_in_turn(stage, i);
        const Sprite *sprite = &queued->sprite;
        bool is_prop = stage->order.items[i].place >= first_prop;
        stage_draw_particles_behind(stage, sprite->depth);
        if (sprite->refraction > 0) {
            refraction_draw(stage->canvas, sprite, stage->seconds);
        }
        figure_draw(stage->canvas, sprite, queued->light);
        if (sprite->blooms && has_quality(stage, EFFECTS_MEDIUM) &&
            (sprite->stands || halo_pixels_left > 0)) {
            int pixels = figure_draw_halo(stage->canvas, sprite);
            halo_pixels_left -= sprite->stands ? 0 : pixels;
        }
        if (is_prop && sprite->look->height >= LEAST_HIDING_HEIGHT) {
            show_through(stage, i);
        }
    }
    stage_draw_particles_behind(stage, INFINITY);
}

/* It goes by frames and not by pixels, so that it changes smoothly. */
static float share_covered(const Stage *stage, const Sprite *hero) {
    SDL_Rect body = sprite_rect(hero);
    int covered = 0;
    for (uint32_t i = 0; i < stage->queue.count; i++) {
        const Sprite *other = &stage->queue.items[i].sprite;
        SDL_Rect both = other->depth > hero->depth ? sprite_rect(other) : (SDL_Rect){0};
        if (other->opacity > 0 && SDL_IntersectRect(&body, &both, &both)) {
            covered = min_int(covered + both.w * both.h, body.w * body.h);
        }
    }
    return (float)covered / (float)max_int(body.w * body.h, 1);
}

static void keep_in_sight(Stage *stage, const Sprite *hero) {
    float hidden = min_float(share_covered(stage, hero) / WHOLLY_COVERED, 1);
    draw_ghost(stage, *hero, light_on(stage, hero), HERO_GHOST);
    if (hidden > 0) {
        figure_draw_outline(stage->canvas, hero, colour_to_sdl(HERO_OUTLINE, hidden),
                            colour_to_sdl(COLOUR_BLACK, 0.8f * hidden));
    }
}

void stage_draw_sprites(Stage *stage, const Sprite *hero) {
    const uint32_t first_prop = stage->queue.count;
    queue_fixtures(stage);
    sort_queue(stage);
    gather_particles(stage);
    stage_draw_particles_behind(stage, -INFINITY);
    for (uint32_t i = 0; i < first_prop; i++) {
        const Sprite *sprite = &stage->queue.items[i].sprite;
        /* What is off the ground keeps its shadow, which says where it is. */
        if (sprite->shadow &&
            (has_quality(stage, EFFECTS_MEDIUM) || sprite->at.y != sprite->foot.y)) {
            (has_quality(stage, EFFECTS_HIGH) ? figure_draw_shadow
                                              : figure_draw_foot)(stage->canvas, sprite);
        }
    }
    draw_queue(stage, first_prop);
    draw_glows(stage);
    if (hero) {
        keep_in_sight(stage, hero);
    }
}

static SDL_Surface *make_flush(SDL_Point size) {
    SDL_Surface *flush = pixels_new(size.x, size.y);
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            CinderVec offset = {2 * (float)x / (float)size.x - 1, 2 * (float)y / (float)size.y - 1};
            float depth = (cinder_length(offset) - FLUSH_CLEAR) / (sqrtf(2) - FLUSH_CLEAR);
            *pixel_at(flush, x, y) =
                depth > 0 ? pixel_of(FLUSH_COLOUR, FLUSH_OPACITY * depth * (2 - depth)) : 0;
        }
    }
    return flush;
}

void stage_end(Stage *stage, float hurt) {
    SDL_Renderer *renderer = stage->renderer;
    if (hurt > 0) {
        stage->flush = stage->flush ? stage->flush : make_flush(stage->size);
        Finish finish = plain_finish();
        finish.opacity = stage->settings->reduced_flashes ? min_float(hurt, CALM_FLUSH) : hurt;
        SDL_Rect all = {0, 0, stage->size.x, stage->size.y};
        canvas_copy(stage->canvas, all, stage->flush, all, &finish);
    }
    SDL_UpdateTexture(stage->texture, NULL, stage->canvas->pixels, stage->canvas->pitch);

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
        SDL_RenderCopy(renderer, stage->texture, from, &to);
    }
}
