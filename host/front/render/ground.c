#include "front/render/ground.h"

#include "front/render/mottle.h"
#include "front/render/tiles.h"

#define CHUNK_WIDTH 256
#define CHUNK_HEIGHT 160
#define KEPT_SIDE 16 /* chunks are kept in a square this wide, which wraps round a larger map */
#define BAKED_AHEAD_SIDE 8
#define SHADOW_LEAN 0.42f /* how far east and north a shadow falls, for each pixel of height */
#define SHADOW_RISE 0.22f
#define OVERVIEW_SAMPLES 3
#define OVERVIEW_BRIGHTNESS 1.15f
#define OVERVIEW_PROP 0x10281f

static const Rgb shadow = {0.62f, 0.66f, 0.78f};

typedef struct Chunk {
    SDL_Point place; /* in chunks */
    SDL_Surface *pixels;
} Chunk;

struct Ground {
    SDL_Renderer *renderer;
    const Scenery *scenery;
    Tiles *tiles;
    Chunk chunks[KEPT_SIDE][KEPT_SIDE];
};

/* A chunk on its way to being a texture. */
typedef struct Baking {
    SDL_Rect area; /* in the map's pixels */
    bool shaded[CHUNK_HEIGHT][CHUNK_WIDTH];
} Baking;

Ground *ground_new(SDL_Renderer *renderer, const Map *map, const Scenery *scenery) {
    Ground *ground = memory_new(1, sizeof *ground);
    ground->renderer = renderer;
    ground->scenery = scenery;
    ground->tiles = tiles_new(map);
    return ground;
}

void ground_free(Ground *ground) {
    for (int row = 0; row < KEPT_SIDE; row++) {
        for (int column = 0; column < KEPT_SIDE; column++) {
            SDL_FreeSurface(ground->chunks[row][column].pixels);
        }
    }
    tiles_free(ground->tiles);
    free(ground);
}

/* The prop's outline, leant over and laid on the ground. */
static void cast_shadow(Baking *baking, const Fixture *fixture) {
    Sprite sprite = fixture_sprite(fixture, 0);
    SDL_Rect body = sprite_rect(&sprite);
    SDL_Rect reach = {body.x - body.h, body.y, body.w + 2 * body.h, body.h + 1};
    if (!SDL_HasIntersection(&reach, &baking->area)) {
        return;
    }
    for (int y = 0; y < body.h; y++) {
        float height = (float)(sprite.at.y - body.y - y);
        int row = sprite.at.y + 1 - to_pixel(height * SHADOW_RISE) - baking->area.y;
        int start = body.x + to_pixel(height * SHADOW_LEAN) - baking->area.x;
        if (row < 0 || row >= CHUNK_HEIGHT) {
            continue;
        }
        for (int x = max_int(-start, 0); x < min_int(body.w, CHUNK_WIDTH - start); x++) {
            baking->shaded[row][start + x] |= pixel_is_solid(
                *pixel_at(fixture->look->pixels, sprite.frame->x + x, sprite.frame->y + y));
        }
    }
}

static SDL_Surface *bake(const Ground *ground, SDL_Point place) {
    Baking *baking = memory_new(1, sizeof *baking);
    baking->area =
        (SDL_Rect){place.x * CHUNK_WIDTH, place.y * CHUNK_HEIGHT, CHUNK_WIDTH, CHUNK_HEIGHT};
    for (uint32_t i = 0; i < ground->scenery->fixtures.count; i++) {
        cast_shadow(baking, &ground->scenery->fixtures.items[i]);
    }

    SDL_Surface *surface = pixels_new(CHUNK_WIDTH, CHUNK_HEIGHT);
    for (int y = 0; y < CHUNK_HEIGHT; y++) {
        for (int x = 0; x < CHUNK_WIDTH; x++) {
            SDL_Point at = {baking->area.x + x, baking->area.y + y};
            Rgb bare = colour_to_rgb(tiles_colour(ground->tiles, at.x, at.y));
            Rgb lit = mottle(bare, at.x, at.y);
            lit = baking->shaded[y][x] ? rgb_multiply(lit, shadow) : lit;
            *pixel_at(surface, x, y) = PIXEL_OPAQUE | rgb_to_colour(lit);
        }
    }
    free(baking);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    return surface;
}

static SDL_Surface *chunk_at(Ground *ground, SDL_Point place) {
    Chunk *chunk = &ground->chunks[(unsigned)place.y % KEPT_SIDE][(unsigned)place.x % KEPT_SIDE];
    if (!chunk->pixels || chunk->place.x != place.x || chunk->place.y != place.y) {
        SDL_FreeSurface(chunk->pixels);
        *chunk = (Chunk){place, bake(ground, place)};
    }
    return chunk->pixels;
}

static SDL_Point chunk_holding(SDL_Point pixel) {
    return (SDL_Point){to_pixel((float)pixel.x / CHUNK_WIDTH),
                       to_pixel((float)pixel.y / CHUNK_HEIGHT)};
}

void ground_bake_ahead(Ground *ground) {
    SDL_Point last = chunk_holding(map_pixel(ground->scenery->extent));
    if (last.x >= BAKED_AHEAD_SIDE || last.y >= BAKED_AHEAD_SIDE) {
        return;
    }
    /* The camera also shows a little above the map, and below it behind the HUD. */
    for (int y = -1; y <= last.y + 1; y++) {
        for (int x = 0; x <= last.x; x++) {
            chunk_at(ground, (SDL_Point){x, y});
        }
    }
}

void ground_draw(Ground *ground, const Camera *camera, SDL_Surface *picture) {
    SDL_Point corner = camera->corner;
    SDL_Point first = chunk_holding(corner);
    SDL_Point last =
        chunk_holding((SDL_Point){corner.x + camera->size.x - 1, corner.y + camera->size.y - 1});
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            SDL_Rect to = {x * CHUNK_WIDTH - corner.x, y * CHUNK_HEIGHT - corner.y, CHUNK_WIDTH,
                           CHUNK_HEIGHT};
            SDL_BlitSurface(chunk_at(ground, (SDL_Point){x, y}), NULL, picture, &to);
        }
    }
}

SDL_Texture *ground_overview(const Ground *ground, SDL_Point size) {
    const Scenery *scenery = ground->scenery;
    CinderVec step = {scenery->extent.x / (float)size.x, scenery->extent.y / (float)size.y};
    SDL_Surface *surface = pixels_new(size.x, size.y);
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            Rgb sum = {0};
            for (int i = 0; i < OVERVIEW_SAMPLES; i++) {
                float inset = ((float)i + 0.5f) / OVERVIEW_SAMPLES;
                SDL_Point at =
                    map_pixel(cinder_vec(((float)x + inset) * step.x, ((float)y + inset) * step.y));
                sum = rgb_add(sum, colour_to_rgb(tiles_colour(ground->tiles, at.x, at.y)));
            }
            Colour mean = rgb_to_colour(rgb_scale(sum, OVERVIEW_BRIGHTNESS / OVERVIEW_SAMPLES));
            *pixel_at(surface, x, y) = PIXEL_OPAQUE | mean;
        }
    }
    for (uint32_t i = 0; i < scenery->fixtures.count; i++) {
        CinderVec at = scenery->fixtures.items[i].at;
        SDL_Rect dot = {to_pixel(at.x / step.x), to_pixel(at.y / step.y), 1, 1};
        SDL_FillRect(surface, &dot, PIXEL_OPAQUE | OVERVIEW_PROP);
    }
    return pixels_to_texture(ground->renderer, surface, SDL_BLENDMODE_NONE);
}
