#include "front/render/actors.h"

#include <cinder/maths.h>

#include "front/render/shapes.h"

#define STRIDE 1.25f /* the ground covered by a walk cycle, for each pixel of height */
#define FLASH_SECONDS 0.12f
#define FLASH_STRENGTH 0.8f
#define FOLLOW_THROUGH_SECONDS 0.25f
#define BLOW 0.5f /* the share of an attack at which it lands */
#define CHANNEL_SWAY 0.12f
#define CHANNEL_SWAY_RATE 9.0f
#define LEAP_HEIGHT 26.0f
#define FLYING_HEIGHT 18.0f
#define TINT_STRENGTH 0.7f
#define UNSEEN_ALLY_OPACITY 0.5f
#define UNSEEN_FOE_OPACITY 0.12f
#define SHADOW_OPACITY 0.38f
#define SHADOW_SPREAD 0.3f /* the least radius, for each pixel of height */
#define BAR_HEIGHT 2
#define BAR_GAP 6
#define NARROWEST_BAR 14
#define WIDEST_BAR 40

void actors_free(Actors *actors) {
    free(actors->shown.items);
    free(actors->buildings.items);
}

static Recollection *recall(Actors *actors, CinderUnit unit) {
    Recollection *recollection = &actors->recollections[unit.index % REMEMBERED_UNITS];
    if (!cinder_same_unit(recollection->unit, unit)) {
        *recollection = (Recollection){.unit = unit, .steps = noise_white((int)unit.index, 0, 0)};
    }
    return recollection;
}

void actors_revise(Actors *actors) {
    actors->shown.count = actors->buildings.count = 0;
    for (int i = 0; i < REMEMBERED_UNITS; i++) {
        actors->recollections[i].cast = 0;
        actors->recollections[i].cast_at = 0;
    }
}

void actors_hear(Actors *actors, const Cue *cue, float at) {
    if (cue->kind == CUE_DAMAGE) {
        recall(actors, cue->unit)->hit_at = at;
    } else if (cue->kind == CUE_DEATH) {
        recall(actors, cue->unit)->died_at = at;
    } else if (cue->kind == CUE_CAST) {
        recall(actors, cue->unit)->cast_at = at;
        recall(actors, cue->unit)->cast = cue->definition;
    }
}

static const Clip *skill_clip(const View *view, const Look *look, uint16_t skill) {
    const char *const names[] = {view_definition(view, skill)->animation, "cast", "attack"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Clip *clip = look_find_clip(look, names[i]);
        if (clip) {
            return clip;
        }
    }
    return &look->idle;
}

static Sprite pose(const View *view, const UnitView *unit, const Recollection *recollection) {
    const Look *look = view->outfits[unit->definition].look;
    float now = view->stage->seconds;
    int direction = direction_of(unit->facing);
    float share = BLOW;
    switch (unit->pose) {
    case POSE_WALK:
        return sprite_posed(look, look_clip(look, "walk"), direction,
                            fraction(recollection->steps));
    case POSE_DEAD: {
        const Clip *die = look_clip(look, "die");
        return sprite_posed(look, die, direction,
                            (now - recollection->died_at) / clip_seconds(die, direction));
    }
    case POSE_WINDUP:
    case POSE_LEAP:
        share = BLOW * unit->pose_progress;
        break;
    case POSE_CHANNEL:
        share = BLOW + CHANNEL_SWAY * sinf(now * CHANNEL_SWAY_RATE);
        break;
    case POSE_RECOVERY:
        share = BLOW + (1 - BLOW) * unit->pose_progress;
        break;
    default: {
        /* A cast with no recovery would otherwise stop short at its blow. */
        float through = (now - recollection->cast_at) / FOLLOW_THROUGH_SECONDS;
        if (through < 1 && view_definition(view, recollection->cast)->recovery == 0) {
            return sprite_posed(look, skill_clip(view, look, recollection->cast), direction,
                                BLOW + (1 - BLOW) * through);
        }
        float time = unit->flags & CINDER_STUNNED ? 0 : now + recollection->steps;
        return sprite_looped(look, &look->idle, direction, time);
    }
    }
    return sprite_posed(look, skill_clip(view, look, unit->skill), direction, share);
}

static float lift_of(const UnitView *unit) {
    float leap = unit->pose == POSE_LEAP ? sinf(CINDER_PI * unit->pose_progress) : 0;
    return leap * LEAP_HEIGHT + (unit->flags & CINDER_FLIES ? FLYING_HEIGHT : 0);
}

static Sprite dressed_sprite(const View *view, const UnitView *unit,
                             const Recollection *recollection) {
    Sprite sprite = pose(view, unit, recollection);
    stage_place(view->stage, &sprite, view_unit_position(view, unit), lift_of(unit));
    sprite.stands = true;
    sprite.yields = unit->flags & CINDER_STRUCTURE;
    int side = max_int(max_int(sprite.frame->width, sprite.frame->height), 1);
    sprite.scale = unit->scale > 0 ? min_float(unit->scale, MAX_FRAME_SIDE / (float)side) : 1;
    sprite.flash =
        FLASH_STRENGTH * (1 - (view->stage->seconds - recollection->hit_at) / FLASH_SECONDS);
    if (unit->tint) {
        sprite.tint = colour_mix(COLOUR_WHITE, unit->tint, TINT_STRENGTH);
    }
    if (unit->pose == POSE_DEAD && !look_find_clip(sprite.look, "die")) {
        sprite.tint = COLOUR_IRON;
    }
    if (unit->flags & CINDER_INVISIBLE) {
        sprite.opacity = unit->team == CINDER_DEFENDERS ? UNSEEN_ALLY_OPACITY : UNSEEN_FOE_OPACITY;
    }
    return sprite;
}

static void queue_worn_looks(const View *view, const UnitView *unit, const Sprite *body) {
    for (int i = 0; i < MAX_WORN_LOOKS; i++) {
        const Look *look = view->outfits[unit->worn[i]].look;
        if (look) {
            Sprite worn =
                sprite_looped(look, &look->idle, direction_of(unit->facing), view->stage->seconds);
            worn.at = body->at;
            worn.depth = body->depth;
            worn.stands = true;
            stage_queue(view->stage, &worn);
        }
    }
}

static void stage_unit(Actors *actors, const View *view, const UnitView *unit, float seconds) {
    const Look *look = view->outfits[unit->definition].look;
    Recollection *recollection = recall(actors, unit->unit);
    float walked = cinder_length(unit->velocity) * CINDER_TICKS_PER_SECOND * seconds;
    recollection->steps =
        fraction(recollection->steps + walked / (STRIDE * (float)max_int(look->height, 1)));

    bool dead = unit->pose == POSE_DEAD;
    Actor actor = {.unit = unit->unit,
                   .owner = unit->owner,
                   .definition = unit->definition,
                   .team = unit->team,
                   .flags = unit->flags | (dead ? CINDER_UNTARGETABLE : 0),
                   .at = view_unit_position(view, unit),
                   .radius = unit->radius,
                   .health_share = unit->health / max_float(unit->max_health, 1),
                   .sprite = dressed_sprite(view, unit, recollection)};
    bool is_objective = cinder_same_unit(unit->unit, view->snapshot->objective.unit);
    if (!is_objective && (unit->flags & CINDER_STRUCTURE)) {
        LIST_PUSH(actors->buildings, actors->shown.count);
    }
    if (!is_objective && !dead) {
        float spread = max_float(
            unit->radius, min_float((float)look->height * SHADOW_SPREAD, (float)look->width / 2));
        draw_disc(view->stage, actor.at, spread,
                  (Ink){COLOUR_BLACK, SHADOW_OPACITY * actor.sprite.opacity});
    }
    stage_queue(view->stage, &actor.sprite);
    queue_worn_looks(view, unit, &actor.sprite);
    LIST_PUSH(actors->shown, actor);
}

void actors_stage(Actors *actors, const View *view, float seconds) {
    actors->shown.count = 0;
    actors->buildings.count = 0;
    for (uint32_t i = 0; i < view->snapshot->unit_count; i++) {
        const UnitView *unit = &view->snapshot->units[i];
        if (view->outfits[unit->definition].look && !(unit->flags & CINDER_HIDDEN)) {
            stage_unit(actors, view, unit, seconds);
        }
    }
}

static void draw_bar(SDL_Renderer *renderer, const Actor *actor) {
    const Sprite *sprite = &actor->sprite;
    int width = clamp_int(to_pixel(2 * actor->radius), NARROWEST_BAR, WIDEST_BAR);
    int top = sprite->at.y - to_pixel((float)sprite->look->height * sprite->scale) - BAR_GAP;
    SDL_Rect bar = {sprite->at.x - width / 2, top, width, BAR_HEIGHT};
    Colour colour = actor->team == CINDER_DEFENDERS ? COLOUR_GOOD : COLOUR_DANGER;
    fill_rect(renderer, (SDL_Rect){bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2},
              (Ink){COLOUR_BLACK, 1});
    fill_rect(renderer, bar, (Ink){colour_shade(colour, 0.25f), 1});
    bar.w = clamp_int(to_pixel(actor->health_share * (float)width), 1, width);
    fill_rect(renderer, bar, (Ink){colour_shade(colour, 0.7f), 1});
    bar.h = 1;
    fill_rect(renderer, bar, (Ink){colour, 1});
}

void actors_draw_health(const Actors *actors, const View *view) {
    const Actor *hero = actors_find(actors, view->snapshot->hero.body.unit);
    for (uint32_t i = 0; i < actors->shown.count; i++) {
        const Actor *actor = &actors->shown.items[i];
        if (actor->health_share < 1 && !(actor->flags & (CINDER_UNTARGETABLE | CINDER_INVISIBLE)) &&
            !cinder_same_unit(actor->unit, view->snapshot->objective.unit)) {
            draw_bar(view->stage->renderer, actor);
        }
    }
    if (hero && hero->health_share > 0) {
        draw_bar(view->stage->renderer, hero);
    }
}

const Actor *actors_find(const Actors *actors, CinderUnit unit) {
    for (uint32_t i = 0; i < actors->shown.count; i++) {
        if (cinder_same_unit(actors->shown.items[i].unit, unit)) {
            return &actors->shown.items[i];
        }
    }
    return NULL;
}

static bool is_quarry(const Actor *actor, CinderUnit hero, Quarry quarry) {
    switch (quarry) {
    case QUARRY_FOE:
        return actor->team == CINDER_ATTACKERS &&
               !(actor->flags & (CINDER_UNTARGETABLE | CINDER_INVISIBLE));
    case QUARRY_ALLY:
        return actor->team == CINDER_DEFENDERS && !(actor->flags & CINDER_UNTARGETABLE);
    case QUARRY_OWNED:
        return cinder_same_unit(actor->owner, hero);
    default:
        return quarry == QUARRY_ANY;
    }
}

const Actor *actors_pick(const Actors *actors, CinderUnit hero, Quarry quarry, SDL_Point point,
                         int slack) {
    const Actor *nearest = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < actors->shown.count; i++) {
        const Actor *actor = &actors->shown.items[i];
        SDL_Rect body = sprite_rect(&actor->sprite);
        SDL_Rect reach = {body.x - slack, body.y - slack, body.w + 2 * slack, body.h + 2 * slack};
        if (!is_quarry(actor, hero, quarry) || !SDL_PointInRect(&point, &reach)) {
            continue;
        }
        float distance = hypotf((float)(body.x - point.x) + (float)body.w / 2,
                                (float)(body.y - point.y) + (float)body.h / 2);
        if (distance < least) {
            least = distance;
            nearest = actor;
        }
    }
    return nearest;
}
