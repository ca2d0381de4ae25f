#include "front/render/particles.h"

#include <string.h>

#include "front/render/camera.h"

#define WORK_PER_FRAME (3 * MAX_PARTICLES)
#define LONGEST_STEP 0.5f     /* after a longer gap, streams do not catch up */
#define LONGEST_STRIDE 200.0f /* what has moved further in a frame has jumped */
#define MOMENT 0.02f          /* a streak points away from where it was this long ago */
#define PLAY_MARGIN 400.0f    /* what happens further than this out of view is not played */
#define IN_FRONT 2.0f         /* of a unit that stands at the same point */
#define FAINTEST 0.02f
#define CALM_SHARE 0.3f /* of a flash's opacity */
#define BRIEF 0.6f      /* seconds: what is great and lives no longer is a flash */

Particles *particles_new(Art *art, const char *assets_folder) {
    Particles *particles = memory_new(1, sizeof *particles);
    particles->plumes.art = art;
    particles->work_left = WORK_PER_FRAME;
    text_copy(particles->plumes.assets.text, sizeof particles->plumes.assets.text, assets_folder);
    return particles;
}

void particles_free(Particles *particles) {
    plumes_clear(&particles->plumes);
    free(particles->pool.items);
    free(particles->specks.all.items);
    free(particles);
}

static void drop_the_dead(Particles *particles, float now) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < particles->pool.count; i++) {
        const Mote *mote = &particles->pool.items[i];
        if (now < mote->particle.born + mote->particle.life) {
            particles->pool.items[kept++] = *mote;
        } else {
            mote->plume->alive[mote->emitter]--;
            mote->plume->all_alive--;
        }
    }
    particles->pool.count = kept;
}

void particles_clear(Particles *particles) {
    drop_the_dead(particles, INFINITY);
    specks_begin(&particles->specks, particles->specks.view);
}

void particles_reload(Particles *particles) {
    particles_clear(particles);
    plumes_clear(&particles->plumes);
}

void particles_suit(Particles *particles, const Settings *settings) {
    static const int left_out[] = {[EFFECTS_LOW] = 3, [EFFECTS_MEDIUM] = 1, [EFFECTS_HIGH] = 0};
    particles->left_out = left_out[settings->effects_quality];
    particles->is_bare = settings->effects_quality == EFFECTS_LOW;
    particles->is_calm = settings->reduced_flashes;
}

void particles_begin(Particles *particles, float now, SDL_Rect view) {
    drop_the_dead(particles, now < particles->now ? INFINITY : now);
    particles->before = clamp_float(particles->now, now - LONGEST_STEP, now);
    particles->now = now;
    particles->work_left = WORK_PER_FRAME;
    particles->light_count = 0;
    particles->gathered = 0;
    specks_begin(&particles->specks, view);
    for (uint32_t i = 0; i < particles->plumes.entries.count; i++) {
        Plume *plume = particles->plumes.entries.items[i].plume;
        if (plume) {
            plume->painted = 0;
            memset(plume->following, 0, sizeof plume->following);
        }
    }
}

static CinderVec flatten(Spot spot) {
    return cinder_vec(spot.at.x, spot.at.y * GROUND_SLANT - spot.lift);
}

/* When there are too many, the weakest gives way. */
static void add_light(Particles *particles, ParticleLight light) {
    if (particles->light_count < MAX_PARTICLE_LIGHTS) {
        particles->lights[particles->light_count++] = light;
        return;
    }
    ParticleLight *weakest = &light;
    for (int i = 0; i < MAX_PARTICLE_LIGHTS; i++) {
        ParticleLight *other = &particles->lights[i];
        if (other->reach * other->strength < weakest->reach * weakest->strength) {
            weakest = other;
        }
    }
    *weakest = light;
}

static CinderVec tail_of(const Particle *particle, const Emitter *emitter, Spot spot, float age) {
    switch (emitter->figure) {
    case FIGURE_RIBBON:
        return flatten(particle->end);
    case FIGURE_BOLT:
        /* One that moves leaves a jagged line behind it; one that does not spans its source. */
        return emitter->speed.high != 0 ? cinder_sub(flatten(particle->start), flatten(spot))
                                        : flatten(particle->end);
    case FIGURE_STREAK:
    case FIGURE_SHARD: {
        float earlier = min_float(age, particle->lands) - MOMENT;
        return cinder_sub(flatten(particle_spot(particle, emitter, earlier)), flatten(spot));
    }
    default:
        return cinder_vec(0, 0);
    }
}

static bool flashes(const Emitter *emitter) {
    return emitter->additive || emitter->figure == FIGURE_BOLT ||
           (emitter->figure >= FIGURE_PILLAR && emitter->life.high <= BRIEF);
}

/* Returns whether it will be drawn. */
static bool show(Particles *particles, const Mote *mote, float age) {
    const Particle *particle = &mote->particle;
    const Emitter *emitter = &mote->plume->emitters.items[mote->emitter];
    SDL_Rect view = particles->specks.view;
    float allowance = MOST_PAINT_FOR_A_FILE * (float)view.w * (float)view.h - mote->plume->painted;
    float share = age / particle->life;
    float opacity = curve_at(&emitter->opacity, share);
    if (age < 0 || share >= 1 || opacity < FAINTEST ||
        (particles->is_bare && emitter->figure == FIGURE_GLOW)) {
        return false;
    }
    opacity *= particles->is_calm && flashes(emitter) ? CALM_SHARE : 1;
    Spot spot = particle_spot(particle, emitter, age);
    float thinning = emitter->figure < FIGURE_GLOW ? particle->size : 1;
    Speck speck = {.emitter = emitter,
                   .sheet = mote->plume->sheets[mote->emitter],
                   .at = cinder_sub(flatten(spot), cinder_vec((float)view.x, (float)view.y)),
                   .tail = tail_of(particle, emitter, spot, age),
                   .size = curve_at(&emitter->size, share) * particle->size,
                   .width = curve_at(&emitter->width, share) * thinning,
                   .opacity = opacity,
                   .angle = particle->angle,
                   .share = share,
                   .seed = particle->seed};
    if (speck.size <= 0 || speck_area(&speck) > allowance) {
        return false;
    }
    float area = specks_add(&particles->specks, speck, mote->emitter, spot.at.y + IN_FRONT);
    mote->plume->painted += area;
    if (area > 0 && emitter->light > 0) {
        /* Squaring deepens the hue, which would otherwise be lost in the ground's own. */
        Rgb hue = colour_to_rgb(colour_step_at(&emitter->colour, share));
        add_light(particles, (ParticleLight){spot.at, emitter->light, opacity,
                                             rgb_to_colour(rgb_multiply(hue, hue))});
    }
    return area > 0;
}

void particles_gather(Particles *particles) {
    /* Newest first, since what does not fit is left out. */
    for (uint32_t i = particles->pool.count; i-- > particles->gathered;) {
        const Mote *mote = &particles->pool.items[i];
        show(particles, mote, particles->now - mote->particle.born);
    }
    particles->gathered = particles->pool.count;
}

void particles_draw_behind(Particles *particles, SDL_Renderer *renderer, int zoom, float depth) {
    const SDL_Rect *view = &particles->specks.view;
    Brush brush;
    brush_take_up(&brush, renderer, (SDL_Point){view->w, view->h}, zoom);
    specks_draw_behind(&particles->specks, &brush, depth);
}

/* One emitter of a file, at work for one source. */
typedef struct Jet {
    Particles *particles;
    Plume *plume;
    uint32_t index;
    const Emitter *emitter;
    Source source;
} Jet;

/* From sprays of small things, never the first, and the stains of wounds. Rings, bolts and the like
 * say where a blow falls, as does whatever follows its source. */
static bool is_left_out(const Jet *jet, int64_t number) {
    static const int turns[] = {3, 0, 2, 1}; /* in which each of four goes, to keep the rest even */
    if (jet->particles->is_bare && jet->emitter->figure == FIGURE_STAIN) {
        return jet->emitter->occasion == OCCASION_DIE || jet->emitter->occasion == OCCASION_HURT;
    }
    return jet->emitter->figure <= FIGURE_SHARD &&
           turns[(uint64_t)number % COUNT_OF(turns)] < jet->particles->left_out;
}

/* Returns whether there was room. */
static bool emit(const Jet *jet, int64_t number, float born) {
    Particles *particles = jet->particles;
    if (is_left_out(jet, number)) {
        return true;
    }
    if (particles->pool.count == MAX_PARTICLES || particles->work_left <= 0 ||
        jet->plume->all_alive == MAX_PARTICLES_OF_A_FILE ||
        jet->plume->alive[jet->index] >= jet->emitter->cap) {
        return false;
    }
    particles->work_left--;
    jet->plume->alive[jet->index]++;
    jet->plume->all_alive++;
    LIST_PUSH(particles->pool, (Mote){particle_new(jet->emitter, &jet->source, number, born),
                                      jet->plume, jet->index});
    return true;
}

/* Seconds from the emitter's start to a particle's. */
static float start_of(const Emitter *emitter, int64_t number) {
    return emitter->delay + (emitter->count > 0
                                 ? emitter->duration * (float)number / (float)emitter->count
                                 : (float)((double)number / emitter->rate));
}

/* Lays particles from one spot to another, where `travelled` has already been covered. */
static void emit_along(Jet jet, Spot from, Spot to, float travelled, Spread times) {
    float spacing = jet.emitter->spacing;
    float length = cinder_distance(from.at, to.at);
    int last = to_pixel((travelled + length) / spacing);
    for (int number = to_pixel(travelled / spacing) + 1; number <= last; number++) {
        float share = ((float)number * spacing - travelled) / length;
        jet.source.spot = spot_between(from, to, share);
        if (jet.emitter->figure == FIGURE_RIBBON) {
            jet.source.has_end = true;
            jet.source.end = spot_between(from, to, share - spacing / length);
            jet.source.end.lift *= jet.emitter->grounded ? 0 : 1;
        }
        if (!emit(&jet, number, spread_at(times, share))) {
            return;
        }
    }
}

static void play_once(const Jet *jet, float at) {
    const Emitter *emitter = jet->emitter;
    if (emitter->spacing > 0 && jet->source.has_end) {
        float start = at + emitter->delay;
        emit_along(*jet, jet->source.spot, jet->source.end, 0,
                   (Spread){start, start + emitter->duration});
    }
    int count = emitter->count + to_nearest_pixel(emitter->rate * emitter->duration);
    for (int number = 0; number < count; number++) {
        if (!emit(jet, number, at + start_of(emitter, number))) {
            return;
        }
    }
}

/* Those that follow their source are never pooled: each frame makes afresh all that are alive. */
static void show_followers(const Jet *jet) {
    const Emitter *emitter = jet->emitter;
    double running = jet->source.age - emitter->delay;
    int64_t first = 0;
    int64_t last = emitter->count - 1;
    if (emitter->rate > 0) {
        double emitting = emitter->duration > 0 ? fmin(running, emitter->duration) : running;
        first = (int64_t)ceil((running - emitter->life.high) * emitter->rate);
        /* A wheel is whole from the start. */
        first = first > 0 || (emitter->shape == SHAPE_CIRCLE && running >= 0) ? first : 0;
        last = (int64_t)floor(emitting * emitter->rate);
    } else if (running > emitter->duration + emitter->life.high) {
        return;
    }
    int32_t *shown = &jet->plume->following[jet->index];
    for (int64_t number = last; number >= first && number > last - emitter->cap; number--) {
        if (jet->particles->work_left <= 0 || *shown >= emitter->cap) {
            return;
        }
        jet->particles->work_left--;
        float born = start_of(emitter, number);
        Mote mote = {particle_new(emitter, &jet->source, number, born), jet->plume, jet->index};
        *shown += show(jet->particles, &mote, jet->source.age - born);
    }
}

/* Counted by the clock and not by the frame, so that every frame rate gives the same particles. */
static void emit_by_time(Jet jet, Spot from) {
    const Particles *particles = jet.particles;
    const Emitter *emitter = jet.emitter;
    Spot to = jet.source.spot;
    double phase = noise_white((int)jet.source.seed, 0, (uint32_t)emitter->seed) -
                   (double)emitter->delay * emitter->rate;
    int64_t first = (int64_t)floor(particles->before * (double)emitter->rate + phase) + 1;
    int64_t last = (int64_t)floor(particles->now * (double)emitter->rate + phase);
    for (int64_t number = first; number <= last; number++) {
        float born = (float)(((double)number - phase) / emitter->rate);
        float running = jet.source.age - (particles->now - born) - emitter->delay;
        if (running < 0 || (emitter->duration > 0 && running > emitter->duration)) {
            continue;
        }
        float share = (born - particles->before) / (particles->now - particles->before);
        jet.source.spot = spot_between(from, to, share);
        if (!emit(&jet, number, born)) {
            return;
        }
    }
}

static bool is_near_view(const Particles *particles, Spot spot) {
    SDL_Rect view = particles->specks.view;
    CinderVec at = flatten(spot);
    return SDL_RectEmpty(&view) ||
           (at.x > (float)view.x - PLAY_MARGIN && at.x < (float)(view.x + view.w) + PLAY_MARGIN &&
            at.y > (float)view.y - PLAY_MARGIN && at.y < (float)(view.y + view.h) + PLAY_MARGIN);
}

void particles_play(Particles *particles, Plume *plume, Occasion occasion, const Source *source,
                    float at) {
    if (!plume_has(plume, occasion) ||
        !(is_near_view(particles, source->spot) ||
          (source->has_end && is_near_view(particles, source->end)))) {
        return;
    }
    for (uint32_t i = 0; i < plume->emitters.count; i++) {
        if (plume->emitters.items[i].occasion == occasion) {
            play_once(&(Jet){particles, plume, i, &plume->emitters.items[i], *source}, at);
        }
    }
}

static bool has_glided(const Wake *wake, Spot spot) {
    return wake && wake->begun && cinder_distance(wake->last.at, spot.at) < LONGEST_STRIDE;
}

void particles_run(Particles *particles, Plume *plume, Occasion occasion, const Source *source,
                   const Wake *wake) {
    if (!plume_has(plume, occasion)) {
        return;
    }
    bool glided = has_glided(wake, source->spot);
    Spot from = glided ? wake->last : source->spot;
    for (uint32_t i = 0; i < plume->emitters.count; i++) {
        const Emitter *emitter = &plume->emitters.items[i];
        if (emitter->occasion != occasion || particles->work_left-- <= 0) {
            continue;
        }
        Jet jet = {particles, plume, i, emitter, *source};
        if (emitter->follows) {
            show_followers(&jet);
        } else if (emitter->rate > 0) {
            emit_by_time(jet, from);
        } else if (emitter->spacing > 0 && glided) {
            emit_along(jet, from, source->spot, wake->travelled,
                       (Spread){particles->before, particles->now});
        }
    }
}

void wake_follow(Wake *wake, Spot spot) {
    if (has_glided(wake, spot)) {
        wake->travelled += cinder_distance(wake->last.at, spot.at);
    }
    wake->begun = true;
    wake->last = spot;
}
