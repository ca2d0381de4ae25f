/* What never moves on a map: its land, its props, and the light that the night and the glowing
 * props give. */
#ifndef FRONT_RENDER_SCENERY_H
#define FRONT_RENDER_SCENERY_H

#include "front/render/art.h"
#include "front/render/land/land.h"
#include "front/render/lightmap.h"
#include "front/render/sprite.h"

#define MAX_PROP_KINDS 512

/* What all the props of one name share. */
typedef struct PropKind {
    char name[ID_SIZE];
    const Look *look; /* NULL if it is only particles */
    Plume *plume;     /* as of this frame */
} PropKind;

typedef struct Fixture {
    const PropKind *kind;
    CinderVec at;
    Rgb light; /* where it stands */
} Fixture;

typedef struct Scenery {
    CinderVec extent;
    Path home; /* the map's */
    Land *land;
    Rgb sky; /* the light that is everywhere */
    LIST(Fixture) fixtures;
    LIST(Lamp) lamps;
    PropKind *kinds;
    uint32_t kind_count;
    const Look *objective;
} Scenery;

/* `objective` is the look that stands at the map's objective, and may light it; or NULL. The same
 * seed gives the same scenery. */
Scenery scenery_new(const Map *map, Art *art, const Look *objective, uint64_t seed);
void scenery_free(Scenery *scenery);
/* Whether it was made from the looks that it would be given now. */
bool scenery_is_current(const Scenery *scenery, Art *art, const Look *objective);
/* It lasts as long as the scenery. Once there are too many, a new name gives the last. */
const PropKind *scenery_kind(Scenery *scenery, Art *art, const char *name);

/* A look that stands idle at a point. Its place is in the map's pixels. */
Sprite standing_sprite(const Look *look, CinderVec at, float seconds);

#endif
