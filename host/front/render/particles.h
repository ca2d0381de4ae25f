/* One scene's particles. A frame goes: particles_begin; particles_run for whatever lasts;
 * particles_gather; particles_draw_behind. A Stage does all but the second itself. */
#ifndef FRONT_RENDER_PARTICLES_H
#define FRONT_RENDER_PARTICLES_H

#include "front/render/particle.h"
#include "front/render/plumes.h"
#include "front/render/specks.h"
#include "front/settings/settings.h"

#define MAX_PARTICLES 4096
#define MAX_PARTICLES_OF_A_FILE 1500
#define MAX_PARTICLE_LIGHTS 32
#define MOST_PAINT_FOR_A_FILE 0.5f /* in views */

/* What has to be remembered of a source that moves, to emit along its path. Zero at first. */
typedef struct Wake {
    bool begun;
    Spot last;
    float travelled;
} Wake;

typedef struct ParticleLight {
    CinderVec at;
    float reach, strength;
    Colour colour;
} ParticleLight;

typedef struct Mote {
    Particle particle;
    Plume *plume;
    uint32_t emitter;
} Mote;

typedef struct Particles {
    Plumes plumes;
    LIST(Mote) pool; /* oldest first */
    float before, now;
    uint32_t gathered; /* how much of the pool, in this frame */
    int32_t work_left; /* emitters that may yet run, and particles be made, in this frame */
    int left_out;      /* of every four in a spray */
    bool is_bare;      /* of glows and stains */
    bool is_calm;
    Specks specks;
    ParticleLight lights[MAX_PARTICLE_LIGHTS]; /* the strongest of this frame */
    int light_count;
} Particles;

/* Sheets come from `art`, which must outlive the result. */
Particles *particles_new(Art *art, const char *assets_folder);
void particles_free(Particles *particles);
void particles_clear(Particles *particles);
/* Also forgets every Plume, so that each is read again when it is next asked for. */
void particles_reload(Particles *particles);

/* particles/NAME.json in `folder`, or for NULL the game's own. NULL if there is none to use. */
static inline Plume *particles_find(Particles *particles, const char *folder, const char *name) {
    return plumes_find(&particles->plumes, folder, name);
}

/* Thins sprays for a lower quality, and dims what flashes if flashes are reduced. */
void particles_suit(Particles *particles, const Settings *settings);
/* `now` is in seconds, on any clock. `view` is in the map's pixels. */
void particles_begin(Particles *particles, float now, SDL_Rect view);
/* Plays an occasion's emitters once, starting at a time on that clock. `plume` may be NULL. */
void particles_play(Particles *particles, Plume *plume, Occasion occasion, const Source *source,
                    float at);
/* Keeps them going for this frame. `plume` may be NULL, and so may `wake` for what stands still. */
void particles_run(Particles *particles, Plume *plume, Occasion occasion, const Source *source,
                   const Wake *wake);
/* For the end of each frame in which a source has run. */
void wake_follow(Wake *wake, Spot spot);

/* Readies the pool for drawing. After more have been made, it may be called again. */
void particles_gather(Particles *particles);
/* Draws what is behind `depth` and not yet drawn, enlarged `zoom` times. INFINITY finishes. */
void particles_draw_behind(Particles *particles, SDL_Renderer *renderer, int zoom, float depth);

#endif
