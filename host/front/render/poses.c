#include "front/render/poses.h"

#include <cinder/maths.h>

#define WALK_SPEED 60.0f     /* pixels a second, at which a walk plays at its own pace */
#define SHORTEST_STRIDE 0.6f /* the ground covered by a cycle, for each pixel of height */
#define LONGEST_STRIDE 1.5f
#define TURN_SLACK 0.2f /* radians past the border of a direction before it is given up */
#define FLASH_SECONDS 0.1f
#define FLASH_STRENGTH 0.65f
#define LIGHT_FLASH 0.3f
#define FLASH_GAP 0.3f
#define FLINCH_GAP 0.9f
#define FLINCH_SHARE 0.06f   /* of its health: a lighter blow only glimmers */
#define WALKING_FLINCH 0.14f /* seconds; any longer, and its feet would slide */
#define FOLLOW_THROUGH_SECONDS 0.25f
#define BLOW 0.5f /* the share of an attack at which it lands */
#define CHANNEL_SWAY 0.12f
#define CHANNEL_SWAY_RATE 9.0f

static int turned(int direction, CinderVec facing) {
    float step = 2 * CINDER_PI / DIRECTION_COUNT;
    CinderVec ahead = {cosf((float)direction * step), sinf((float)direction * step)};
    return cinder_dot(ahead, facing) > cosf(step / 2 + TURN_SLACK) ? direction
                                                                   : direction_of(facing);
}

void pose_advance(Recollection *recollection, const UnitView *unit, const Look *look,
                  float seconds) {
    recollection->direction = recollection->frame ? turned(recollection->direction, unit->facing)
                                                  : direction_of(unit->facing);
    float height = (float)max_int(look->height, 1);
    float stride =
        clamp_float(clip_seconds(look_clip(look, "walk"), recollection->direction) * WALK_SPEED,
                    SHORTEST_STRIDE * height, LONGEST_STRIDE * height);
    float walked = cinder_length(unit->velocity) * CINDER_TICKS_PER_SECOND * seconds;
    recollection->steps =
        fraction(recollection->steps + walked / (stride * (unit->scale > 0 ? unit->scale : 1)));
}

void pose_strike(Recollection *recollection, float share, float at) {
    recollection->hit_at = at;
    if (at - recollection->flashed_at >= FLASH_GAP) {
        recollection->flashed_at = at;
        recollection->flash = share < FLINCH_SHARE ? LIGHT_FLASH : FLASH_STRENGTH;
    }
    if (share >= FLINCH_SHARE && at - recollection->flinched_at >= FLINCH_GAP) {
        recollection->flinched_at = at;
    }
}

static const Clip *skill_clip(const View *view, const UnitView *unit, const Look *look,
                              uint16_t skill) {
    const char *usual = skill == unit->attack ? "attack" : "cast";
    const char *const names[] = {view_definition(view, skill)->animation, usual, "cast", "attack"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Clip *clip = look_find_clip(look, names[i]);
        if (clip) {
            return clip;
        }
    }
    return &look->idle;
}

static float share_of_cast(const UnitView *unit, float now) {
    switch (unit->pose) {
    case POSE_CHANNEL:
        return BLOW + CHANNEL_SWAY * sinf(now * CHANNEL_SWAY_RATE);
    case POSE_RECOVERY:
        return BLOW + (1 - BLOW) * unit->pose_progress;
    default:
        return BLOW * unit->pose_progress;
    }
}

/* For a unit that is walking or standing. */
static Sprite pose_at_ease(const View *view, const UnitView *unit, const Look *look,
                           const Recollection *recollection) {
    float now = view->stage->seconds;
    int direction = recollection->direction;
    bool walks = unit->pose == POSE_WALK;
    bool stunned = unit->flags & CINDER_STUNNED;

    /* A cast with no recovery would otherwise stop short at its blow. */
    float through = (now - recollection->cast_at) / FOLLOW_THROUGH_SECONDS;
    if (!walks && through < 1 && view_definition(view, recollection->cast)->recovery == 0) {
        return sprite_posed(look, skill_clip(view, unit, look, recollection->cast), direction,
                            BLOW + (1 - BLOW) * through);
    }
    float flinching = now - recollection->flinched_at;
    const Clip *hurt = flinching < FLINCH_GAP && !stunned ? look_find_clip(look, "hurt") : NULL;
    if (hurt && flinching < (walks ? WALKING_FLINCH : clip_seconds(hurt, direction))) {
        return sprite_looped(look, hurt, direction, flinching);
    }
    if (walks) {
        return sprite_posed(look, look_clip(look, "walk"), direction, recollection->steps);
    }
    return sprite_looped(look, &look->idle, direction, stunned ? 0 : now + recollection->steps);
}

static float flash_of(const Recollection *recollection, float now) {
    return max_float(recollection->flash * (1 - (now - recollection->flashed_at) / FLASH_SECONDS),
                     0);
}

static Sprite pose_in(const View *view, const UnitView *unit, const Look *look,
                      const Recollection *recollection) {
    float now = view->stage->seconds;
    int direction = recollection->direction;
    Sprite sprite;
    if (unit->pose == POSE_DEAD) {
        const Clip *die = look_clip(look, "die");
        sprite = sprite_posed(look, die, direction,
                              (now - recollection->died_at) / clip_seconds(die, direction));
    } else if (unit->pose == POSE_IDLE || unit->pose == POSE_WALK) {
        sprite = pose_at_ease(view, unit, look, recollection);
    } else {
        sprite = sprite_posed(look, skill_clip(view, unit, look, unit->skill), direction,
                              share_of_cast(unit, now));
    }
    sprite.flash = flash_of(recollection, now);
    return sprite;
}

Sprite pose_sprite(const View *view, const UnitView *unit, const Recollection *recollection) {
    return pose_in(view, unit, view_unit_look(view, unit), recollection);
}

Sprite pose_limb(const View *view, const UnitView *limb, const Recollection *recollection,
                 const UnitView *trunk, const Recollection *of_trunk) {
    if (limb->pose != POSE_IDLE) {
        return pose_sprite(view, limb, recollection);
    }
    Sprite sprite = pose_in(view, trunk, view_unit_look(view, limb), of_trunk);
    sprite.flash = flash_of(recollection, view->stage->seconds);
    return sprite;
}
