/* The small picture that the world is drawn on. A frame goes: stage_begin; marks and lights on the
 * ground, and sprites into the queue; stage_draw_sprites; whatever floats above; stage_end. */
#ifndef FRONT_RENDER_STAGE_H
#define FRONT_RENDER_STAGE_H

#include "front/render/ground.h"

typedef struct Stage {
    SDL_Renderer *renderer;
    Camera camera;
    Scenery scenery;
    Ground *ground;
    float seconds; /* the clock of its animations */

    LIST(Sprite) queue, spare;
    int lights_left; /* in this frame */
    SDL_Point size;  /* of the next three */
    SDL_Texture *picture, *vignette, *flush;
    SDL_Texture *light;
} Stage;

/* The map and the art must outlive the result. */
Stage *stage_new(SDL_Renderer *renderer, const Map *map, Art *art, const Look *objective);
void stage_free(Stage *stage);

void stage_begin(Stage *stage);
/* Brightens the ground. Past twenty in a frame, it does nothing. */
void stage_light(Stage *stage, CinderVec at, float reach, Colour colour, float strength);
/* Puts a sprite's pivot `lift` pixels above a point of the ground, at that point's depth. */
void stage_place(const Stage *stage, Sprite *sprite, CinderVec at, float lift);
void stage_queue(Stage *stage, const Sprite *sprite);
/* Back to front, with the props. `hero`, which may be NULL, is kept in sight. */
void stage_draw_sprites(Stage *stage, const Sprite *hero);
/* Enlarges it onto the screen, with its edges red by `hurt`, from 0 to 1. */
void stage_end(Stage *stage, float hurt);

#endif
