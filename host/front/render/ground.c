#include "front/render/ground.h"

#include <limits.h>

#include "front/render/figure.h"
#include "front/render/land/plot.h"
#include "front/render/mottle.h"

#define KEPT_SIDE 16   /* chunks are kept in a square this wide, which wraps round a larger map */
#define BAKED_AHEAD 7  /* chunks to each side of the middle of the view */
#define WITHERING 2.4f /* of the ground near blight */
#define BLEACHING 0.3f
#define OVERVIEW_BRIGHTNESS 1.2f
#define OVERVIEW_CLOSED 0.75f /* the brightness of ground that cannot be walked */
#define OVERVIEW_TREE 0x10281f
#define OVERVIEW_TREE_HEIGHT 48

typedef struct Chunk {
    SDL_Point place; /* in chunks */
    SDL_Surface *pixels;
    Glints glints;
} Chunk;

struct Ground {
    SDL_Renderer *renderer;
    const Scenery *scenery;
    Chunk chunks[KEPT_SIDE][KEPT_SIDE];
};

typedef float Pallor[SITES_DOWN][SITES_ACROSS];

Ground *ground_new(SDL_Renderer *renderer, const Scenery *scenery) {
    Ground *ground = memory_new(1, sizeof *ground);
    ground->renderer = renderer;
    ground->scenery = scenery;
    return ground;
}

static void chunk_free(Chunk *chunk) {
    SDL_FreeSurface(chunk->pixels);
    free(chunk->glints.items);
}

void ground_free(Ground *ground) {
    for (int row = 0; row < KEPT_SIDE; row++) {
        for (int column = 0; column < KEPT_SIDE; column++) {
            chunk_free(&ground->chunks[row][column]);
        }
    }
    free(ground);
}

static void cast_shadow(SDL_Surface *pixels, SDL_Rect area, const Fixture *fixture) {
    const Look *look = fixture->kind->look;
    if (!look) {
        return;
    }
    SDL_Point foot = map_pixel(fixture->at);
    int reach = look->width + look->height;
    if (SDL_HasIntersection(&(SDL_Rect){foot.x - reach, foot.y - reach, 2 * reach, 2 * reach},
                            &area)) {
        Sprite sprite = standing_sprite(look, fixture->at, 0);
        sprite.at = sprite.foot = (SDL_Point){foot.x - area.x, foot.y - area.y};
        figure_draw_shadow(pixels, &sprite);
    }
}

/* `x` and `y` are counted from the plot's corner. */
static Rgb bare_colour(const Plot *plot, int x, int y) {
    SDL_Point at = {plot->corner.x + x, plot->corner.y + y};
    Colour tile;
    if (plot->land->shows_tiles && land_shows_tile(plot->land, at, &tile)) {
        return mottle(colour_to_rgb(tile), at.x, at.y);
    }
    return plot->colours[y][x];
}

/* Near a lamp the ground loses some of its colour, or grass would turn every light green. */
static void bleach(Pallor pallor, const Plot *plot, const Lamp *lamp) {
    SDL_Point at = map_pixel(lamp->at);
    int reach = to_pixel(lamp->reach);
    SDL_Rect lit = {at.x - reach, at.y - reach, 2 * reach, 2 * reach};
    if (!SDL_HasIntersection(
            &lit, &(SDL_Rect){plot->corner.x, plot->corner.y, PLOT_WIDTH, PLOT_HEIGHT})) {
        return;
    }
    for (int row = 0; row < SITES_DOWN; row++) {
        for (int column = 0; column < SITES_ACROSS; column++) {
            SDL_Point pixel = {plot->corner.x + column * SITE_STEP,
                               plot->corner.y + row * SITE_STEP};
            pallor[row][column] =
                max_float(pallor[row][column], BLEACHING * lamp_share(lamp, map_point(pixel)));
        }
    }
}

static Rgb weathered(const Plot *plot, Pallor pallor, int x, int y) {
    /* Each pixel takes one of the sites round it at random, which hides their grid. */
    int jitter = (int)(plot_chance(plot, x, y, 0) * SITE_STEP * SITE_STEP);
    int row = (y + jitter / SITE_STEP) / SITE_STEP;
    int column = (x + jitter % SITE_STEP) / SITE_STEP;
    Rgb colour = bare_colour(plot, x, y);
    float grey = rgb_brightness(colour);
    float blight = plot->sites[row][column].survey.blight;
    float withering =
        plot_style(plot, x, y) == STYLE_BLIGHT ? 0 : min_float(WITHERING * blight, 0.7f);
    colour = rgb_mix(colour, (Rgb){grey, grey, grey}, max_float(pallor[row][column], withering));
    return rgb_multiply(colour, plot->sites[row][column].gloom);
}

static Chunk bake(const Scenery *scenery, SDL_Point place) {
    SDL_Rect area = {place.x * CHUNK_WIDTH, place.y * CHUNK_HEIGHT, CHUNK_WIDTH, CHUNK_HEIGHT};
    Plot *plot = plot_paint(scenery->land, (SDL_Point){area.x, area.y});
    Pallor pallor = {0};
    for (uint32_t i = 0; i < scenery->lamps.count; i++) {
        bleach(pallor, plot, &scenery->lamps.items[i]);
    }
    Chunk chunk = {place, pixels_new(CHUNK_WIDTH, CHUNK_HEIGHT), plot->glints};
    for (int y = 0; y < CHUNK_HEIGHT; y++) {
        for (int x = 0; x < CHUNK_WIDTH; x++) {
            Rgb colour = weathered(plot, pallor, x + PLOT_MARGIN, y + PLOT_MARGIN);
            *pixel_at(chunk.pixels, x, y) = PIXEL_OPAQUE | rgb_to_colour(colour);
        }
    }
    free(plot);
    for (uint32_t i = 0; i < scenery->fixtures.count; i++) {
        cast_shadow(chunk.pixels, area, &scenery->fixtures.items[i]);
    }
    SDL_SetSurfaceBlendMode(chunk.pixels, SDL_BLENDMODE_NONE);
    return chunk;
}

static Chunk *slot_for(Ground *ground, SDL_Point place) {
    return &ground->chunks[(unsigned)place.y % KEPT_SIDE][(unsigned)place.x % KEPT_SIDE];
}

static bool is_baked(Ground *ground, SDL_Point place) {
    const Chunk *chunk = slot_for(ground, place);
    return chunk->pixels && chunk->place.x == place.x && chunk->place.y == place.y;
}

static const Chunk *chunk_at(Ground *ground, SDL_Point place) {
    Chunk *chunk = slot_for(ground, place);
    if (!is_baked(ground, place)) {
        chunk_free(chunk);
        *chunk = bake(ground->scenery, place);
    }
    return chunk;
}

static SDL_Point chunk_holding(int x, int y) {
    return (SDL_Point){floor_divide(x, CHUNK_WIDTH), floor_divide(y, CHUNK_HEIGHT)};
}

/* One chunk of the map a frame, the nearest first, so that the camera seldom has to wait for any.
 */
static void bake_ahead(Ground *ground, SDL_Point middle) {
    /* The camera also shows a little above the map, and below it behind the HUD. */
    SDL_Point end = map_pixel(ground->scenery->extent);
    SDL_Point last = chunk_holding(end.x - 1, end.y + CHUNK_HEIGHT / 2);
    SDL_Point nearest = middle;
    int least = INT_MAX;
    for (int y = max_int(middle.y - BAKED_AHEAD, -1); y <= min_int(middle.y + BAKED_AHEAD, last.y);
         y++) {
        for (int x = max_int(middle.x - BAKED_AHEAD, 0);
             x <= min_int(middle.x + BAKED_AHEAD, last.x); x++) {
            int distance = abs(x - middle.x) + abs(y - middle.y);
            if (distance < least && !is_baked(ground, (SDL_Point){x, y})) {
                least = distance;
                nearest = (SDL_Point){x, y};
            }
        }
    }
    chunk_at(ground, nearest);
}

void ground_draw(Ground *ground, LightMap *light, float seconds, SDL_Surface *picture) {
    SDL_Rect view = light->view;
    SDL_Point first = chunk_holding(view.x, view.y);
    SDL_Point last = chunk_holding(view.x + view.w - 1, view.y + view.h - 1);
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            SDL_Rect to = {.x = x * CHUNK_WIDTH - view.x, .y = y * CHUNK_HEIGHT - view.y};
            SDL_BlitSurface(chunk_at(ground, (SDL_Point){x, y})->pixels, NULL, picture, &to);
        }
    }
    bake_ahead(ground, chunk_holding(view.x + view.w / 2, view.y + view.h / 2));
    lightmap_apply(light, picture);
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            glints_draw(&chunk_at(ground, (SDL_Point){x, y})->glints, picture,
                        (SDL_Point){view.x, view.y}, seconds);
        }
    }
}

SDL_Texture *ground_overview(const Ground *ground, SDL_Point size) {
    const Scenery *scenery = ground->scenery;
    const Battlefield *field = scenery->land->field;
    CinderVec step = {scenery->extent.x / (float)size.x, scenery->extent.y / (float)size.y};
    SDL_Surface *surface = pixels_new(size.x, size.y);
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            CinderVec at = {((float)x + 0.5f) * step.x, ((float)y + 0.5f) * step.y};
            bool is_open = field->ground[cell_index(field, at)] & CINDER_WALKABLE;
            Rgb colour = rgb_scale(land_colour(scenery->land, at),
                                   is_open ? OVERVIEW_BRIGHTNESS : OVERVIEW_CLOSED);
            *pixel_at(surface, x, y) = PIXEL_OPAQUE | rgb_to_colour(colour);
        }
    }
    for (uint32_t i = 0; i < scenery->fixtures.count; i++) {
        const Fixture *fixture = &scenery->fixtures.items[i];
        SDL_Rect dot = {to_pixel(fixture->at.x / step.x), to_pixel(fixture->at.y / step.y), 1, 1};
        if (fixture->kind->look && fixture->kind->look->height >= OVERVIEW_TREE_HEIGHT) {
            SDL_FillRect(surface, &dot, PIXEL_OPAQUE | OVERVIEW_TREE);
        }
    }
    return pixels_to_texture(ground->renderer, surface, SDL_BLENDMODE_NONE);
}
