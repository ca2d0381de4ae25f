/* What never moves on a map: its props, and the light that the night and the glowing ones give. */
#ifndef FRONT_RENDER_SCENERY_H
#define FRONT_RENDER_SCENERY_H

#include "content/map.h"
#include "front/render/art.h"
#include "front/render/sprite.h"

typedef struct Lamp {
    CinderVec at;
    float reach;
    Colour colour;
    const Look *look; /* what gives the light */
} Lamp;

typedef LIST(Lamp) Lamps;

typedef struct Fixture {
    Look *look;
    CinderVec at;
    Colour tint;         /* the light where it stands */
    SDL_Texture *tinted; /* the look with that already applied, or NULL */
} Fixture;

typedef struct Scenery {
    CinderVec extent;
    LIST(Fixture) fixtures;
    Lamps lamps;
    const Look *objective;
} Scenery;

/* `objective` is the look that stands at the map's objective, and may light it; or NULL. */
Scenery scenery_new(SDL_Renderer *renderer, const Map *map, Art *art, const Look *objective);
void scenery_free(Scenery *scenery);
/* Whether it was made from the looks that it would be given now. */
bool scenery_is_current(const Scenery *scenery, const Map *map, Art *art, const Look *objective);

/* The light at a point, from the night sky and those lamps. */
Rgb scenery_light(const Scenery *scenery, const Lamps *lamps, CinderVec at);
/* How much of its light a lamp casts at a share of its reach, given squared. */
float lamp_falloff(float share_squared);
/* In the map's pixels. */
Sprite fixture_sprite(const Fixture *fixture, float seconds);

#endif
