#include "front/render/effects.h"

#include <cinder/maths.h>

#include "front/render/shapes.h"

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
#define MAX_LINKS 128
#define SHORTEST_LINK 4
#define EDGE_OPACITY 0.45f
#define WARNING_OPACITY 0.2f

/* The height of something that left at `first_lift`, a share of the way to its mark. */
static float descend(float first_lift, float share) {
    return first_lift + (FLIGHT_HEIGHT - first_lift) * min_float(share, 1);
}

static void light_under(Stage *stage, const Look *look, CinderVec at) {
    if (look->glow_reach > 0) {
        stage_light(stage, at, min_float(look->glow_reach * LIGHT_REACH, MAX_LIGHT_REACH),
                    look->glow, LIGHT_STRENGTH);
    }
}

static void queue_look(Stage *stage, const Look *look, CinderVec at, float lift, int direction,
                       float seconds, float depth) {
    Sprite sprite = sprite_looped(look, &look->idle, direction, seconds);
    stage_place(stage, &sprite, at, lift);
    sprite.depth += depth;
    stage_queue(stage, &sprite);
}

void stage_look(Stage *stage, const Look *look, CinderVec at, float lift, int direction,
                float seconds) {
    light_under(stage, look, at);
    bool lies_flat = look->width > WIDEST_UPRIGHT;
    queue_look(stage, look, at, lift, direction, seconds,
               lies_flat ? (float)-look->width / 2 : IN_FRONT);
}

void stage_look_over_circle(Stage *stage, const Look *look, CinderVec centre, float radius,
                            float seconds, bool loops) {
    light_under(stage, look, centre);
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
    light_under(stage, look, to);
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

/* The inner disc reaches the edge as the blow lands. */
static void draw_warning(const Stage *stage, CinderVec at, float radius, float progress,
                         uint16_t team) {
    Colour colour = team == CINDER_DEFENDERS ? COLOUR_SKY : COLOUR_DANGER;
    draw_disc(stage, at, radius, (Ink){colour, WARNING_OPACITY});
    draw_disc(stage, at, radius * progress, (Ink){colour, WARNING_OPACITY});
    draw_ring(stage, at, radius, 2, (Ink){colour, 1});
}

static void stage_circle(const View *view, const EffectView *effect, CinderVec at, float seconds) {
    const DefinitionInfo *definition = view_definition(view, effect->definition);
    const Look *look = view->outfits[effect->definition].look;
    bool waiting = effect->warmup < 1;
    if (waiting && (definition->flags & CINDER_EFFECT_WARNS)) {
        draw_warning(view->stage, at, effect->radius, effect->warmup, effect->team);
    } else if (look && effect->team == CINDER_ATTACKERS) {
        draw_ring(view->stage, at, effect->radius, 1, (Ink){COLOUR_DANGER, EDGE_OPACITY});
    }
    if (look) {
        stage_look_over_circle(view->stage, look, at, effect->radius, seconds, true);
    }
}

/* What starts where a building stands comes from its top. */
static float launch_height(const Actors *actors, CinderVec origin) {
    for (uint32_t i = 0; i < actors->buildings.count; i++) {
        const Actor *building = &actors->shown.items[actors->buildings.items[i]];
        if (cinder_distance(building->at, origin) < building->radius) {
            return max_float((float)building->sprite.look->height * TURRET_HEIGHT, FLIGHT_HEIGHT);
        }
    }
    return FLIGHT_HEIGHT;
}

static float missile_lift(const Actors *actors, const EffectView *effect, float ticks) {
    float share = cinder_length(effect->velocity) * ticks / DESCENT;
    CinderVec origin = cinder_sub(effect->at, cinder_scale(effect->velocity, (float)effect->age));
    return share < 1 ? descend(launch_height(actors, origin), share) : FLIGHT_HEIGHT;
}

static void stage_effect(const View *view, const Actors *actors, const EffectView *effect) {
    CinderDelivery delivery = view_definition(view, effect->definition)->delivery;
    const Look *look = view->outfits[effect->definition].look;
    CinderVec at = view_position(view, effect->at, effect->velocity);
    float ticks = (float)effect->age + view->tick_share;
    float seconds = ticks / CINDER_TICKS_PER_SECOND;
    if (delivery == CINDER_AREA || delivery == CINDER_AURA) {
        stage_circle(view, effect, at, seconds);
    } else if (look && delivery == CINDER_BEAM) {
        stage_look_along_line(view->stage, look, at, launch_height(actors, at), effect->to,
                              seconds);
    } else if (look) {
        stage_look(view->stage, look, at, missile_lift(actors, effect, ticks),
                   direction_of(effect->velocity), seconds);
    }
}

static void warn_of_cast(const View *view, const UnitView *unit) {
    const DefinitionInfo *skill = view_definition(view, unit->skill);
    if (unit->pose == POSE_WINDUP && skill->warns) {
        draw_warning(view->stage, unit->aim, skill->radius, unit->pose_progress, unit->team);
    }
}

void effects_stage(const View *view, const Actors *actors) {
    const Snapshot *snapshot = view->snapshot;
    for (uint32_t i = 0; i < actors->buildings.count; i++) {
        const Actor *building = &actors->shown.items[actors->buildings.items[i]];
        light_under(view->stage, building->sprite.look, building->at);
    }
    for (uint32_t i = 0; i < snapshot->unit_count; i++) {
        warn_of_cast(view, &snapshot->units[i]);
    }
    for (uint32_t i = 0; i < snapshot->effect_count; i++) {
        stage_effect(view, actors, &snapshot->effects[i]);
    }
}
