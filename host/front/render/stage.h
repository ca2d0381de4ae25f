/* The small picture in memory that the world is drawn on, and that the renderer then enlarges.
 * A frame goes: stage_begin; marks on the ground, lights, glows, and sprites into the queue;
 * stage_draw_sprites; whatever floats above; stage_end.
 *
 * Only the ground, the props and sprites that ask for it are lit. All else is as bright as it is
 * drawn. */
#ifndef FRONT_RENDER_STAGE_H
#define FRONT_RENDER_STAGE_H

#include "front/render/ground.h"
#include "front/render/palette.h"
#include "front/render/particles.h"

#define MAX_STAGE_LIGHTS 256

typedef struct Queued {
    Sprite sprite;
    Rgb light;
} Queued;

typedef struct Turn {
    float depth;
    uint32_t place; /* in the queue */
} Turn;

typedef struct Glow {
    SDL_Point at;
    int radius;
    Rgb colour;
} Glow;

typedef struct Stage {
    SDL_Renderer *renderer;
    const Settings *settings; /* a new player's, until its owner sets others */
    Camera camera;
    Scenery scenery;
    Ground *ground;
    Particles *particles; /* the art's */
    float seconds;        /* the clock of its animations */

    float night; /* from 0 to 1 */
    Rgb dimming; /* of the sky, by that */
    LightMap light;
    LIST(Lamp) lamps; /* for the next frame */
    LIST(Glow) glows;
    LIST(Queued) queue;
    LIST(Turn) order, spare;

    SDL_Point size; /* of all that follow */
    SDL_Surface *canvas;
    SDL_Surface *flush; /* made when first wanted */
    SDL_Texture *texture;
} Stage;

/* The map and the art must outlive the result. The seed decides where the scenery grows. */
Stage *stage_new(SDL_Renderer *renderer, const Map *map, Art *art, const Look *objective,
                 uint64_t seed);
void stage_free(Stage *stage);

static inline Colour stage_colour(const Stage *stage, Meaning meaning) {
    return palette_colour(stage->settings->palette, meaning);
}

bool stage_sees_round(const Stage *stage, SDL_Point middle, int radius);

void stage_begin(Stage *stage);
/* Lights the ground and what stands on it, in the next frame, since this one's ground is drawn. */
void stage_light(Stage *stage, CinderVec at, float reach, Colour colour, float strength);
/* The same for a light that comes and goes, which reduced flashes and low quality leave out. */
void stage_flare(Stage *stage, CinderVec at, float reach, Colour colour, float strength);
/* Adds a round glow `lift` pixels above a point of the ground, over all the sprites. It costs by
 * its area; once a frame's glows would cover the stage, the rest are left out. */
void stage_glow(Stage *stage, CinderVec at, float lift, float radius, Colour colour,
                float strength);
/* Puts a sprite's pivot `lift` pixels above a point of the ground, at that point's depth. */
void stage_place(const Stage *stage, Sprite *sprite, CinderVec at, float lift);
void stage_queue(Stage *stage, const Sprite *sprite);
/* Those that are gathered and not yet drawn. -INFINITY draws the ones on the ground. */
void stage_draw_particles_behind(Stage *stage, float depth);
/* Back to front, with the props. `hero`, which may be NULL, is kept in sight, and
 * outlined as far as others cover it. */
void stage_draw_sprites(Stage *stage, const Sprite *hero);
/* Enlarges it onto the screen, with its edges red by `hurt`, from 0 to 1. */
void stage_end(Stage *stage, float hurt);

#endif
