/* What every boss's mind needs. All of it is inline, on top of the other headers; include it
 * beside cinder.h.
 *
 * The game gives any unit with CINDER_BOSS its resolve:
 * - Others' buffs that stun, root, silence or disarm it all end 2 seconds after the first of them
 *   began, and for 8 seconds more none takes hold.
 * - A slow takes at most half of its speed.
 * - Another unit's blow takes at most a tenth of its full health.
 * And against the calls of any plugin but its own:
 * - `kill` is a blow of that tenth, and so at most is damage that has no source.
 * - Pushes, leaps and teleports are cut short, and then refused, so that with the walk back they
 *   cost it at most 2 seconds in 10. `put_on_lane` is such a teleport, and leaves its orders alone.
 * - `remove`, `transform` and `attach` return false, quietly.
 * - Their buffs cannot lower its full health or its regeneration, and they cannot apply, change or
 *   remove anybody else's buff that has a modifier for either.
 */
#ifndef CINDER_BOSS_H
#define CINDER_BOSS_H

#include <string.h>

#include "game.h"
#include "vec.h"

#define CINDER_LEAVES_LANE_AT 260 /* from the objective */

typedef struct CinderScene {
    CinderUnit self;
    CinderVec at;
    CinderVec goal; /* where the objective stands; with none, `at` */
    CinderVec prey; /* where the nearest foe in sight does, structures aside; with none, `at` */
    bool has_prey;
} CinderScene;

static inline CinderScene cinder_survey(CinderGame *game, CinderUnit self, float sight) {
    CinderUnit objective = game->match->objective(game);
    CinderVec at = game->units->position(game, self);
    CinderScene scene = {self, at, at, at, false};
    if (game->units->alive(game, objective)) {
        scene.goal = game->units->position(game, objective);
    }

    CinderQuery in_sight;
    memset(&in_sight, 0, sizeof in_sight);
    in_sight.at = at;
    in_sight.radius = sight;
    in_sight.teams = cinder_foes_of(game->units->team(game, self));
    in_sight.without_flags = CINDER_STRUCTURE | CINDER_INVISIBLE;
    CinderUnit prey = game->query->best(game, &in_sight, CINDER_NEAREST);
    scene.has_prey = cinder_is_unit(prey);
    if (scene.has_prey) {
        scene.prey = game->units->position(game, prey);
    }
    return scene;
}

/* Takes it off its lane and sets it on the objective, which it attacks between its other casts. */
static inline void cinder_besiege(CinderGame *game, CinderUnit self) {
    CinderUnit objective = game->match->objective(game);
    /* One that is disarmed cannot take that order, and must not walk on to its lane's end. */
    if (game->units->alive(game, objective) && game->orders->attack(game, self, objective)) {
        game->orders->follow(game, self, objective, CINDER_LEAVES_LANE_AT / 2.0f);
    }
}

/* For the start of `on_think`: surveys, and besieges when near the objective, so that the boss
 * never reaches the end of its lane. Returns false while it is casting, and so has nothing to
 * decide. */
static inline bool cinder_take_stock(CinderGame *game, CinderUnit self, float sight,
                                     CinderScene *scene) {
    if (game->orders->casting(game, self)) {
        return false;
    }
    *scene = cinder_survey(game, self, sight);
    if (cinder_distance(scene->at, scene->goal) < CINDER_LEAVES_LANE_AT) {
        cinder_besiege(game, self);
    }
    return true;
}

/* Returns whether the order was taken. */
static inline bool cinder_cast_at(CinderGame *game, CinderUnit self, CinderSlot slot,
                                  CinderVec point) {
    CinderAim aim = {{0, 0}, point, point};
    return game->orders->cast(game, self, slot, &aim) == NULL;
}

/* How much nearer its goal it would be at a point. */
static inline float cinder_ground_gained(const CinderScene *scene, CinderVec point) {
    return cinder_distance(scene->at, scene->goal) - cinder_distance(point, scene->goal);
}

static inline float cinder_health_share(CinderGame *game, CinderUnit unit) {
    return game->units->health(game, unit) / game->stats->get(game, unit, CINDER_HEALTH);
}

/* Under `share` of its health, turns it into `next`, with the look and the sound called `fanfare`.
 * Returns whether it did. */
static inline bool cinder_next_phase(CinderGame *game, CinderUnit self, float share,
                                     const CinderUnitDef *next, const char *fanfare) {
    if (cinder_health_share(game, self) >= share) {
        return false;
    }
    game->units->transform(game, self, next);
    game->looks->play(game, fanfare, game->units->position(game, self));
    game->looks->show(game, fanfare, game->units->position(game, self));
    return true;
}

/* `point`, swung about `centre` by an angle. */
static inline CinderVec cinder_swing(CinderGame *game, CinderVec centre, CinderVec point,
                                     float angle) {
    CinderVec arm = cinder_sub(point, centre);
    return cinder_add(centre,
                      cinder_add(cinder_scale(arm, game->maths->cos(angle)),
                                 cinder_scale(cinder_vec(-arm.y, arm.x), game->maths->sin(angle))));
}

/* An offset across the line of a cast: to the caster's right, or if negative its left. */
static inline CinderVec cinder_across(CinderVec from, CinderVec to, float distance) {
    CinderVec ahead = cinder_direction(from, to);
    return cinder_scale(cinder_vec(-ahead.y, ahead.x), distance);
}

#endif
