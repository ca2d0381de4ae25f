#include "front/render/effects.h"

#include <cinder/maths.h>

#define LIGHT_REACH 0.4f /* of what the same glow gives as scenery */
#define MAX_LIGHT_REACH 70.0f
#define LIGHT_STRENGTH 0.9f
#define IN_FRONT 10.0f    /* added to the depth, so that a blow shows over its victim */
#define FILLS_CIRCLE 0.6f /* a look this share of a circle's width is drawn only once */
#define SCATTER_DENSITY 0.7f
#define MAX_SCATTERED 96
#define GOLDEN_ANGLE 2.399963f
#define TURRET_HEIGHT 0.68f /* of a building's */
#define DESCENT 90.0f       /* how far a shot from up there flies while it comes down */
#define WIDEST_UPRIGHT 160  /* a wider look is a wave over the ground, and passes under units */
#define CALM_OPACITY 0.6f
#define MAX_LINKS 128
#define SHORTEST_LINK 4
#define HAND_HEIGHT 0.5f /* of a unit's */

/* The height of something that left at `first_lift`, a share of the way to its mark. */
static float descend(float first_lift, float share) {
    return first_lift + (FLIGHT_HEIGHT - first_lift) * min_float(share, 1);
}

static void light_under(Stage *stage, const Look *look, CinderVec at, bool lasts) {
    if (look->glow_reach > 0) {
        (lasts ? stage_light
               : stage_flare)(stage, at, min_float(look->glow_reach * LIGHT_REACH, MAX_LIGHT_REACH),
                              look->glow, LIGHT_STRENGTH);
    }
}

static void queue_look(Stage *stage, const Look *look, CinderVec at, float lift, int direction,
                       float seconds, float depth) {
    Sprite sprite = sprite_looped(look, &look->idle, direction, seconds);
    stage_place(stage, &sprite, at, lift);
    sprite.depth += depth;
    sprite.opacity = stage->settings->reduced_flashes ? CALM_OPACITY : 1;
    sprite.blooms = look->width <= WIDEST_UPRIGHT;
    stage_queue(stage, &sprite);
}

void stage_look(Stage *stage, const Look *look, CinderVec at, float lift, int direction,
                float seconds) {
    light_under(stage, look, at, false);
    bool lies_flat = look->width > WIDEST_UPRIGHT;
    queue_look(stage, look, at, lift, direction, seconds,
               lies_flat ? (float)-look->width / 2 : IN_FRONT);
}

void stage_look_over_circle(Stage *stage, const Look *look, CinderVec centre, float radius,
                            float seconds, bool loops) {
    light_under(stage, look, centre, false);
    float width = (float)max_int(look->width, 1);
    if (width >= 2 * radius * FILLS_CIRCLE) {
        /* What lasts lies under those who stand in it; a burst is over them. */
        queue_look(stage, look, centre, 0, DIRECTION_SOUTH, seconds, loops ? -radius : IN_FRONT);
        return;
    }
    float across = 2 * radius / width;
    int count = clamp_int(to_pixel(across * across * SCATTER_DENSITY), 3, MAX_SCATTERED);
    for (int i = 0; i < count; i++) {
        /* A sunflower's spiral covers a circle evenly. */
        float distance = (radius - width / 3) * sqrtf(((float)i + 0.5f) / (float)count);
        float angle = (float)i * GOLDEN_ANGLE;
        CinderVec at =
            cinder_add(centre, cinder_scale(cinder_vec(cosf(angle), sinf(angle)), distance));
        float head_start = noise_white(i, 0, 0) * clip_seconds(&look->idle, DIRECTION_SOUTH);
        queue_look(stage, look, at, 0, DIRECTION_SOUTH, seconds + (loops ? head_start : 0), 0);
    }
}

void stage_look_along_line(Stage *stage, const Look *look, CinderVec from, float first_lift,
                           CinderVec to, float seconds) {
    light_under(stage, look, to, false);
    CinderVec span = cinder_sub(to, from);
    float length = hypotf(span.x, span.y * GROUND_SLANT + first_lift - FLIGHT_HEIGHT);
    int link = max_int(look->width * 2 / 3, SHORTEST_LINK);
    int count = clamp_int(to_pixel(length / (float)link) + 1, 1, MAX_LINKS);
    for (int i = 1; i <= count; i++) {
        float share = (float)i / (float)count;
        queue_look(stage, look, cinder_add(from, cinder_scale(span, share)),
                   descend(first_lift, share), direction_of(span), seconds, IN_FRONT);
    }
}

/* What starts where a building stands comes from its top, and from a unit's hand. */
static float launch_height(const Actors *actors, CinderVec origin) {
    float height = FLIGHT_HEIGHT;
    for (uint32_t i = 0; i < actors->shown.count; i++) {
        const Actor *actor = &actors->shown.items[i];
        if (distance_squared(actor->at, origin) < actor->radius * actor->radius) {
            float share = actor->flags & CINDER_STRUCTURE ? TURRET_HEIGHT : HAND_HEIGHT;
            height = max_float(height, (float)actor->sprite.look->height * share);
        }
    }
    return height;
}

/* Where it is by now, and what its particles need to know. */
static Source source_of(const View *view, const EffectView *effect, float first_lift) {
    float ticks = (float)effect->age + view->tick_share;
    Source source = {.spot.at = view_position(view, effect->at, effect->velocity),
                     .heading = effect->velocity,
                     .radius = effect->radius,
                     .seed = effect->effect.index + (effect->effect.generation << 16),
                     .age = ticks / CINDER_TICKS_PER_SECOND};
    CinderDelivery delivery = view_definition(view, effect->definition)->delivery;
    if (delivery == CINDER_BEAM) {
        source.spot.lift = first_lift;
        source.end = (Spot){effect->to, FLIGHT_HEIGHT};
        source.has_end = true;
        source.heading = cinder_sub(effect->to, effect->at);
    } else if (delivery != CINDER_AREA && delivery != CINDER_AURA) {
        source.spot.lift = descend(first_lift, cinder_length(effect->velocity) * ticks / DESCENT);
    }
    return source;
}

static void stage_sheet(const View *view, const EffectView *effect, const Source *source) {
    CinderDelivery delivery = view_definition(view, effect->definition)->delivery;
    const Look *look = view->outfits[effect->definition].look;
    Spot spot = source->spot;
    if (look && (delivery == CINDER_AREA || delivery == CINDER_AURA)) {
        stage_look_over_circle(view->stage, look, spot.at, effect->radius, source->age, true);
    } else if (look && delivery == CINDER_BEAM) {
        stage_look_along_line(view->stage, look, spot.at, spot.lift, effect->to, source->age);
    } else if (look) {
        stage_look(view->stage, look, spot.at, spot.lift, direction_of(effect->velocity),
                   source->age);
    }
}

static void end_track(Track *track, const View *view) {
    particles_play(view->stage->particles, view->outfits[track->definition].plume, OCCASION_DIE,
                   &track->source, view->stage->seconds);
    *track = (Track){0};
}

static void begin_track(Track *track, const View *view, const Actors *actors,
                        const EffectView *effect) {
    CinderVec origin = cinder_sub(effect->at, cinder_scale(effect->velocity, (float)effect->age));
    *track = (Track){.effect = effect->effect,
                     .definition = effect->definition,
                     .first_lift = launch_height(actors, origin)};
    /* One that comes into view long after it began finds these already over. */
    Source source = source_of(view, effect, track->first_lift);
    particles_play(view->stage->particles, view->outfits[effect->definition].plume, OCCASION_SPAWN,
                   &source, view->stage->seconds - source.age);
}

static void stage_effect(Effects *effects, const View *view, const Actors *actors,
                         const EffectView *effect) {
    Track *track = &effects->tracks[effect->effect.index % TRACKED_EFFECTS];
    Track untracked;
    if (track->is_seen) {
        track = &untracked;
        *track = (Track){.first_lift = FLIGHT_HEIGHT};
    } else if (track->definition != effect->definition ||
               track->effect.generation != effect->effect.generation ||
               track->effect.index != effect->effect.index) {
        end_track(track, view);
        begin_track(track, view, actors, effect);
    }
    track->is_seen = true;
    track->source = source_of(view, effect, track->first_lift);

    Particles *particles = view->stage->particles;
    Plume *plume = view->outfits[effect->definition].plume;
    bool is_projectile = view_definition(view, effect->definition)->delivery == CINDER_PROJECTILE;
    if (!is_projectile || effect->warmup >= 1) { /* one that waits has no heading yet */
        stage_sheet(view, effect, &track->source);
        particles_run(particles, plume, OCCASION_ALWAYS, &track->source, &track->wake);
    }
    if (effect->warmup < 1) {
        particles_run(particles, plume, OCCASION_WINDUP, &track->source, &track->wake);
    }
    wake_follow(&track->wake, track->source.spot);
}

void effects_stage(Effects *effects, const View *view, const Actors *actors) {
    const Snapshot *snapshot = view->snapshot;
    for (uint32_t i = 0; i < actors->buildings.count; i++) {
        const Actor *building = &actors->shown.items[actors->buildings.items[i]];
        light_under(view->stage, building->sprite.look, building->at, true);
    }
    for (uint32_t i = 0; i < snapshot->effect_count; i++) {
        stage_effect(effects, view, actors, &snapshot->effects[i]);
    }
    for (int i = 0; i < TRACKED_EFFECTS; i++) {
        Track *track = &effects->tracks[i];
        if (track->definition && !track->is_seen) {
            end_track(track, view);
        }
        track->is_seen = false;
    }
}
