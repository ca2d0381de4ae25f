/* One particle. Where it is follows from how it began and how old it is, so it is never stepped,
 * and moves alike at any frame rate. */
#ifndef FRONT_RENDER_PARTICLE_H
#define FRONT_RENDER_PARTICLE_H

#include <cinder/vec.h>

#include "content/emitter.h"

/* A point of the ground, and a height above it in pixels. */
typedef struct Spot {
    CinderVec at;
    float lift;
} Spot;

/* What particles come from. Only `spot` is needed. */
typedef struct Source {
    Spot spot;
    Spot end; /* of a line or box, or what travellers make for; only if `has_end` */
    bool has_end;
    CinderVec heading; /* of any length; none is east */
    float radius;      /* for emitters that are scaled; none is 100 */
    float tall;        /* of its body */
    uint32_t seed;     /* that tells it from others like it */
    float age;         /* of a lasting one, in seconds */
} Source;

typedef struct Particle {
    float born, life;
    float lands;      /* the age at which it meets the ground, and stops */
    CinderVec centre; /* that it spins round */
    Spot start, velocity;
    Spot end;    /* the far end of a ribbon's piece or a bolt, or the way that it travels */
    float angle; /* that it set out at, in radians */
    float size;  /* as a share of the emitter's */
    uint32_t seed;
} Particle;

/* The same source and `number` always give the same particle. */
Particle particle_new(const Emitter *emitter, const Source *source, int64_t number, float born);
Spot particle_spot(const Particle *particle, const Emitter *emitter, float age);

static inline Spot spot_between(Spot from, Spot to, float share) {
    return (Spot){cinder_add(from.at, cinder_scale(cinder_sub(to.at, from.at), share)),
                  from.lift + (to.lift - from.lift) * share};
}

#endif
