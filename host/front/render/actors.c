#include "front/render/actors.h"

#include <cinder/maths.h>

#include "front/render/joins.h"
#include "front/render/unit_plumes.h"

#define LEAP_HEIGHT 46.0f
#define FLYING_HEIGHT 18.0f
#define FLIER_RISES 260.0f /* in depth, so that it passes over the tallest crown */
#define TINT_STRENGTH 0.7f
#define ALLY_TINT_STRENGTH 0.4f /* so that the hero is not lost in a crowd of its colour */
#define LARGE_FLASH 0.7f        /* of a small unit's, or it would dazzle */
#define UNSEEN_ALLY_OPACITY 0.5f
#define VANISH_SECONDS 0.6f
#define REAPPEAR_SECONDS 0.2f
#define APPEAR_SECONDS 0.15f
#define RISE_SECONDS 0.55f /* of a building, from the ground or back into it */
#define TREMBLE_RATE 30
#define CHANGE_SECONDS 0.5f
#define LOSS_HOLDS 0.25f /* seconds before what a blow took starts to leave a bar */
#define LOSS_RATE 1.5f   /* bars a second */
#define HELPER_FLASH 0.15f
#define FLAT_SINKS 96.0f /* in depth, so that whoever stands on it is in front */
#define UNVEILED_OPACITY 0.42f
#define UNVEIL_SECONDS 0.3f
#define UNVEIL_HOLDS 0.8f /* seconds, or it would flicker as foes pass the gaps in it */

void actors_free(Actors *actors) {
    free(actors->shown.items);
    free(actors->buildings.items);
    free(actors->standing.items);
    free(actors->ruins.items);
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
    actors->standing.count = actors->ruins.count = 0;
    for (int i = 0; i < REMEMBERED_UNITS; i++) {
        Recollection *old = &actors->recollections[i];
        *old = (Recollection){.unit = old->unit, .steps = old->steps};
    }
}

void actors_hear(Actors *actors, const Cue *cue, float at) {
    if (cue->kind == CUE_DAMAGE || cue->kind == CUE_CHOP) {
        Recollection *recollection = recall(actors, cue->unit);
        pose_strike(recollection, cue->amount / max_float(recollection->max_health, 1), at);
    } else if (cue->kind == CUE_DEATH) {
        recall(actors, cue->unit)->died_at = at;
    } else if (cue->kind == CUE_SPAWN && cue->tick > 0) {
        recall(actors, cue->unit)->spawned_at = at;
    } else if (cue->kind == CUE_REVIVAL) {
        recall(actors, cue->unit)->spawned_at = at;
        recall(actors, cue->unit)->changed_at = at;
    } else if (cue->kind == CUE_CAST) {
        recall(actors, cue->unit)->cast_at = at;
        recall(actors, cue->unit)->cast = cue->definition;
    }
}

static Spot spot_of(const View *view, const UnitView *unit) {
    float leap = unit->pose == POSE_LEAP ? sinf(CINDER_PI * unit->pose_progress) : 0;
    return (Spot){view_unit_position(view, unit),
                  leap * LEAP_HEIGHT + (unit->flags & CINDER_FLIES ? FLYING_HEIGHT : 0)};
}

/* `share` of it is under the ground, and it trembles. */
static void sink(Sprite *sprite, float share, float now) {
    sprite->sunk = to_pixel(share * (float)sprite_rect(sprite).h);
    sprite->at.x += to_pixel(now * TREMBLE_RATE) % 2;
    sprite->shadow = false;
}

static void make_entrance(Sprite *sprite, bool is_building, float age, float now) {
    if (is_building && age < RISE_SECONDS) {
        float left = 1 - age / RISE_SECONDS;
        sink(sprite, left * left, now);
    } else if (!is_building) {
        sprite->opacity *= age < APPEAR_SECONDS ? 0.5f : 1;
    }
}

/* An unseen ally is faint. An unseen foe only bends the light, and its shadow fades with it. */
static void veil(Sprite *sprite, const UnitView *unit, float unseen) {
    bool is_ally = unit->team == CINDER_DEFENDERS;
    sprite->opacity = 1 - unseen * (is_ally ? 1 - UNSEEN_ALLY_OPACITY : 1);
    sprite->refraction = is_ally ? 0 : unseen;
}

static bool helps_selected(const Snapshot *snapshot, const UnitView *unit) {
    const BuildingView *building = &snapshot->building;
    for (int i = 0; i < MAX_BOON_VIEWS && building->boons[i].definition; i++) {
        if (cinder_same_unit(building->boons[i].source, unit->unit)) {
            return !cinder_same_unit(building->body.unit, unit->unit);
        }
    }
    return false;
}

static Sprite placed_sprite(Actors *actors, const View *view, const UnitView *unit,
                            const UnitView *trunk) {
    Recollection *recollection = recall(actors, unit->unit);
    if (trunk) {
        recollection->direction = recall(actors, trunk->unit)->direction;
    }
    Sprite sprite = trunk ? pose_limb(view, unit, recollection, trunk, recall(actors, trunk->unit))
                          : pose_sprite(view, unit, recollection);
    Spot spot = spot_of(view, trunk ? trunk : unit);
    stage_place(view->stage, &sprite, spot.at, spot.lift);
    sprite.depth = view_unit_position(view, unit).y - (unit->flags & CINDER_FLAT ? FLAT_SINKS : 0);
    sprite.depth += (trunk ? trunk : unit)->flags & CINDER_FLIES ? FLIER_RISES : 0;
    return sprite;
}

static Sprite dressed_sprite(const View *view, const UnitView *unit, Sprite sprite,
                             const Recollection *recollection) {
    float now = view->stage->seconds;
    bool is_building = unit->flags & CINDER_STRUCTURE;
    bool is_objective = cinder_same_unit(unit->unit, view->snapshot->objective.unit);
    bool is_large = is_objective || unit->flags & (CINDER_BOSS | CINDER_LIMB);
    sprite.stands = true;
    sprite.shadow = !is_objective && unit->pose != POSE_DEAD && !(unit->flags & CINDER_FLAT);
    sprite.blooms =
        unit->team == CINDER_DEFENDERS || unit->flags & (CINDER_BOSS | CINDER_LIMB | CINDER_FLAT);
    sprite.lit = is_objective ? 0 : (is_building ? LIT_BUILDING : LIT_UNIT);
    int side = max_int(max_int(sprite.frame->width, sprite.frame->height), 1);
    sprite.scale = unit->scale > 0 ? min_float(unit->scale, MAX_FRAME_SIDE / (float)side) : 1;
    sprite.flash = max_float(sprite.flash * (is_large ? LARGE_FLASH : 1),
                             1 - (now - recollection->changed_at) / CHANGE_SECONDS);
    if (unit->tint) {
        sprite.tint =
            colour_mix(COLOUR_WHITE, unit->tint,
                       unit->team == CINDER_DEFENDERS ? ALLY_TINT_STRENGTH : TINT_STRENGTH);
    }
    if (unit->pose == POSE_DEAD && !look_find_clip(sprite.look, "die")) {
        sprite.tint = COLOUR_IRON;
    }
    if (is_building && helps_selected(view->snapshot, unit)) {
        /* Among others, the ring at its foot is hidden. */
        sprite.tint = stage_colour(view->stage, MEANING_GOOD);
        sprite.flash = max_float(sprite.flash, HELPER_FLASH);
    }
    veil(&sprite, unit, recollection->unseen);
    if (!is_objective) {
        make_entrance(&sprite, is_building && !(unit->flags & CINDER_FLAT),
                      now - recollection->spawned_at, now);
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
            worn.opacity = 1 - body->refraction;
            stage_queue(view->stage, &worn);
        }
    }
}

static void play_change(const View *view, const UnitView *unit) {
    Particles *particles = view->stage->particles;
    Source source = unit_source(view, unit->definition, unit->at, unit->unit.index);
    Plume *own = view->outfits[unit->definition].plume;
    Plume *plume = plume_has(own, OCCASION_CHANGE) ? own : particles_find(particles, NULL, "unit");
    particles_play(particles, plume, OCCASION_CHANGE, &source, view->stage->seconds);
}

static float unseen_after(const UnitView *unit, float before, float seconds) {
    float rate = unit->flags & CINDER_INVISIBLE ? 1 / VANISH_SECONDS : -1 / REAPPEAR_SECONDS;
    return clamp_float(before + rate * seconds, 0, 1);
}

/* Brings what is remembered of it up to this frame. */
static Recollection *follow(Actors *actors, const View *view, const UnitView *unit, float seconds) {
    Recollection *recollection = recall(actors, unit->unit);
    float now = view->stage->seconds;
    bool is_new = recollection->frame == 0 || recollection->frame + 1 != actors->frame;
    if (is_new) {
        recollection->wake = (Wake){0};
    } else if (recollection->definition != unit->definition) {
        /* While the match is paused the flash would never fade, and would hide the new form. */
        recollection->changed_at = seconds > 0 ? now : now - CHANGE_SECONDS;
        play_change(view, unit);
    }
    recollection->unseen =
        unseen_after(unit, recollection->unseen, is_new ? VANISH_SECONDS : seconds);
    pose_advance(recollection, unit, view_unit_look(view, unit), seconds);
    unit_plumes_run(view, unit, spot_of(view, unit), recollection, is_new);

    float fallen = now - recollection->flashed_at > LOSS_HOLDS ? LOSS_RATE * seconds : 0;
    recollection->fading_share = max_float(is_new ? 0 : recollection->fading_share - fallen,
                                           unit->health / max_float(unit->max_health, 1));
    recollection->max_health = unit->max_health;
    recollection->definition = unit->definition;
    recollection->frame = actors->frame;
    return recollection;
}

static void stage_unit(Actors *actors, const View *view, const UnitView *unit,
                       const UnitView *trunk) {
    const Recollection *recollection = recall(actors, unit->unit);
    Sprite sprite = placed_sprite(actors, view, unit, trunk);
    Actor actor = {.unit = unit->unit,
                   .owner = unit->owner,
                   .definition = unit->definition,
                   .team = unit->team,
                   .flags = unit->flags | (unit->pose == POSE_DEAD ? CINDER_UNTARGETABLE : 0),
                   .at = view_unit_position(view, unit),
                   .radius = unit->radius,
                   .health_share = unit->health / max_float(unit->max_health, 1),
                   .fading_share = recollection->fading_share,
                   .hit_at = recollection->hit_at,
                   .sprite = dressed_sprite(view, unit, sprite, recollection)};
    bool is_objective = cinder_same_unit(unit->unit, view->snapshot->objective.unit);
    if (is_objective) {
        actor.sprite.opacity *= 1 - actors->unveiling * (1 - UNVEILED_OPACITY);
        actor.sprite.blooms &= actors->unveiling < 1; /* its halo would be a second veil */
    } else if ((unit->flags & (CINDER_STRUCTURE | CINDER_FLAT)) == CINDER_STRUCTURE) {
        LIST_PUSH(actors->buildings, actors->shown.count);
    }
    stage_queue(view->stage, &actor.sprite);
    queue_worn_looks(view, unit, &actor.sprite);
    LIST_PUSH(actors->shown, actor);
}

/* Nothing tells of a building that is removed, but one that was in view cannot have walked off.
 * In a pause it goes at once, since its ruin would not sink. */
static void notice_ruins(Actors *actors, const Stage *stage, bool is_paused) {
    for (uint32_t i = 0; !is_paused && i < actors->standing.count; i++) {
        const Actor *building = &actors->standing.items[i];
        const Recollection *recollection =
            &actors->recollections[building->unit.index % REMEMBERED_UNITS];
        SDL_Point foot = camera_to_stage(&stage->camera, building->at);
        if (recollection->frame != actors->frame && recollection->died_at == 0 &&
            camera_sees(&stage->camera, (SDL_Rect){foot.x, foot.y, 1, 1})) {
            LIST_PUSH(actors->ruins, (Ruin){building->sprite, building->at, stage->seconds});
        }
    }
    actors->standing.count = 0;
    for (uint32_t i = 0; i < actors->buildings.count; i++) {
        LIST_PUSH(actors->standing, actors->shown.items[actors->buildings.items[i]]);
    }
}

static void stage_ruins(Actors *actors, Stage *stage) {
    while (actors->ruins.count > 0 &&
           stage->seconds - actors->ruins.items[0].since >= RISE_SECONDS) {
        LIST_REMOVE(actors->ruins, 0, 1);
    }
    for (uint32_t i = 0; i < actors->ruins.count; i++) {
        const Ruin *ruin = &actors->ruins.items[i];
        float share = (stage->seconds - ruin->since) / RISE_SECONDS;
        Sprite sprite = ruin->sprite;
        stage_place(stage, &sprite, ruin->at, 0);
        sink(&sprite, share * share, stage->seconds);
        stage_queue(stage, &sprite);
    }
}

static bool objective_hides_a_fight(const Actors *actors, const Snapshot *snapshot) {
    const Actor *objective = actors_find(actors, snapshot->objective.unit);
    if (!objective) {
        return false;
    }
    SDL_Rect rect = sprite_rect(&objective->sprite);
    for (uint32_t i = 0; i < actors->shown.count; i++) {
        const Actor *actor = &actors->shown.items[i];
        bool fights = cinder_same_unit(actor->unit, snapshot->hero.body.unit) ||
                      (actor->team == CINDER_ATTACKERS && !(actor->flags & CINDER_INVISIBLE));
        if (fights && actor->sprite.depth < objective->sprite.depth &&
            sprite_hides(&objective->sprite, rect, &actor->sprite)) {
            return true;
        }
    }
    return false;
}

static void unveil(Actors *actors, const View *view, float seconds) {
    float now = view->stage->seconds;
    if (objective_hides_a_fight(actors, view->snapshot)) {
        actors->hid_at = now;
    }
    float step = (now - actors->hid_at < UNVEIL_HOLDS ? seconds : -seconds) / UNVEIL_SECONDS;
    actors->unveiling = clamp_float(actors->unveiling + step, 0, 1);
}

static bool is_drawn(const View *view, const UnitView *unit) {
    return view->outfits[unit->definition].look && !(unit->flags & CINDER_HIDDEN);
}

static int compare_handles(const void *handle, const void *unit) {
    uint32_t wanted = ((const CinderUnit *)handle)->index;
    uint32_t found = ((const UnitView *)unit)->unit.index;
    return (wanted > found) - (wanted < found);
}

static const UnitView *trunk_of(const Snapshot *snapshot, const UnitView *unit) {
    return cinder_is_unit(unit->trunk)
               ? bsearch(&unit->trunk, snapshot->units, snapshot->unit_count, sizeof(UnitView),
                         compare_handles)
               : NULL;
}

/* Last, so that their trunks have been brought up to this frame. */
static void stage_limbs(Actors *actors, const View *view, float seconds) {
    for (uint32_t i = 0; i < view->snapshot->unit_count; i++) {
        const UnitView *unit = &view->snapshot->units[i];
        if (cinder_is_unit(unit->trunk) && is_drawn(view, unit)) {
            follow(actors, view, unit, seconds);
            stage_unit(actors, view, unit, trunk_of(view->snapshot, unit));
        }
    }
}

void actors_stage(Actors *actors, const View *view, float seconds) {
    actors->frame++;
    actors->shown.count = 0;
    actors->buildings.count = 0;
    for (uint32_t i = 0; i < view->snapshot->unit_count; i++) {
        const UnitView *unit = &view->snapshot->units[i];
        if (!cinder_is_unit(unit->trunk) && is_drawn(view, unit)) {
            follow(actors, view, unit, seconds);
            stage_unit(actors, view, unit, NULL);
        }
    }
    stage_limbs(actors, view, seconds);
    joins_stage(actors, view->stage);
    unveil(actors, view, seconds);
    notice_ruins(actors, view->stage, seconds == 0);
    stage_ruins(actors, view->stage);
}

const Actor *actors_find(const Actors *actors, CinderUnit unit) {
    for (uint32_t i = 0; i < actors->shown.count; i++) {
        if (cinder_same_unit(actors->shown.items[i].unit, unit)) {
            return &actors->shown.items[i];
        }
    }
    return NULL;
}

bool actor_is_quarry(const Actor *actor, CinderUnit hero, Quarry quarry) {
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
        if (!actor_is_quarry(actor, hero, quarry) || !SDL_PointInRect(&point, &reach)) {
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
