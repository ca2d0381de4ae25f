/* What never moves on a map: its props, and the light that the night and the glowing ones give. */
#ifndef FRONT_RENDER_SCENERY_H
#define FRONT_RENDER_SCENERY_H

#include "content/map.h"
#include "front/render/art.h"
#include "front/render/lightmap.h"
#include "front/render/sprite.h"

typedef struct Fixture {
    const Look *look;
    CinderVec at;
    Rgb light; /* where it stands */
} Fixture;

/* Something that glows, and the light that it gives. */
typedef struct Beacon {
    Lamp lamp;
    const Look *look;
} Beacon;

typedef struct NamedLook {
    char name[ID_SIZE];
    const Look *look;
} NamedLook;

typedef struct Scenery {
    CinderVec extent;
    uint64_t seed;
    Rgb sky; /* the light that is everywhere */
    LIST(Fixture) fixtures;
    LIST(Beacon) beacons;
    LIST(NamedLook) looks; /* each that it uses, once */
    Fixture objective;     /* whose look may be NULL */
} Scenery;

/* `objective` is the look that stands at the map's objective, and may light it; or NULL. The same
 * seed gives the same scenery. */
Scenery scenery_new(const Map *map, Art *art, const Look *objective, uint64_t seed);
void scenery_free(Scenery *scenery);
/* Whether it was made from the looks that it would be given now. */
bool scenery_is_current(const Scenery *scenery, Art *art, const Look *objective);

/* In the map's pixels. */
Sprite fixture_sprite(const Fixture *fixture, float seconds);

#endif
