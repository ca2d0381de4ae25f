/* How it decides. No walk or blink is aimed away from the objective, and once there it withers it
 * before all else, so a hero can neither hide from the fight nor lead it round in circles. */
#include "lich.h"

#define UNBOUND_BELOW 0.5f /* of its health */
#define POUNCE_GAP 50      /* it appears this far short of its prey */
#define ROOM_TO_BLINK (SIEGE_RANGE + BLINK_RANGE)

typedef struct Scene {
    CinderUnit self, objective;
    CinderUnit prey; /* the nearest foe in sight that is no building; may be no unit */
    CinderVec at, objective_at, prey_at;
} Scene;

static Scene look_around(CinderGame *game, CinderUnit self) {
    Scene scene = {.self = self, .objective = game->match->objective(game)};
    scene.at = game->units->position(game, self);
    scene.objective_at = game->units->alive(game, scene.objective)
                             ? game->units->position(game, scene.objective)
                             : scene.at;
    CinderQuery in_sight = {
        .at = scene.at,
        .radius = SIGHT,
        .teams = cinder_foes_of(game->units->team(game, self)),
        .without_flags = CINDER_STRUCTURE | CINDER_INVISIBLE,
    };
    scene.prey = game->query->best(game, &in_sight, CINDER_NEAREST);
    if (cinder_is_unit(scene.prey)) {
        scene.prey_at = game->units->position(game, scene.prey);
    }
    return scene;
}

static bool is_ready(CinderGame *game, const Scene *scene, CinderSlot slot) {
    return game->skills->cooldown(game, scene->self, slot) == 0;
}

static bool cast_at(CinderGame *game, const Scene *scene, CinderSlot slot, CinderVec point) {
    return game->orders->cast(game, scene->self, slot, &(CinderAim){.point = point}) == NULL;
}

static bool prey_is_close(const Scene *scene) {
    return cinder_distance(scene->at, scene->prey_at) < BLAST_RADIUS;
}

/* The first phase: it blinks up to prey that bars its way, and blasts whoever is then beside it. */
static bool hunt(CinderGame *game, const Scene *scene) {
    if (prey_is_close(scene)) {
        bool has_just_blinked = game->skills->cooldown(game, scene->self, SLOT_BLINK) >
                                blink.cooldown - ice_bolt.cooldown;
        return has_just_blinked && cast_at(game, scene, SLOT_FROST_BLAST, scene->at);
    }
    float gap = cinder_distance(scene->at, scene->prey_at);
    CinderVec beside = cinder_toward(scene->prey_at, scene->at, POUNCE_GAP);
    bool gains_ground = cinder_distance(beside, scene->objective_at) <
                        cinder_distance(scene->at, scene->objective_at);
    return gains_ground && gap <= BLINK_RANGE + POUNCE_GAP &&
           is_ready(game, scene, SLOT_FROST_BLAST) && cast_at(game, scene, SLOT_BLINK, beside);
}

/* The second phase: it blasts prey that comes close, or else slips away toward the objective. */
static bool fend_off(CinderGame *game, const Scene *scene) {
    if (!prey_is_close(scene)) {
        return false;
    }
    bool has_room = cinder_distance(scene->at, scene->objective_at) > ROOM_TO_BLINK;
    return cast_at(game, scene, SLOT_FROST_BLAST, scene->at) ||
           (has_room && cast_at(game, scene, SLOT_BLINK, scene->objective_at));
}

static bool is_at_objective(CinderGame *game, const Scene *scene) {
    return game->units->alive(game, scene->objective) &&
           cinder_distance(scene->at, scene->objective_at) <=
               SIEGE_RANGE + game->stats->get(game, scene->objective, CINDER_RADIUS);
}

static void act(CinderGame *game, CinderUnit self, bool (*tactic)(CinderGame *, const Scene *)) {
    if (game->orders->casting(game, self)) {
        return;
    }
    Scene scene = look_around(game, self);
    if (is_at_objective(game, &scene)) {
        game->orders->stop(game, self);
        if (!game->orders->cast(game, self, SLOT_WITHER, &(CinderAim){.target = scene.objective})) {
            return;
        }
    } else if (game->skills->cooldown(game, self, SLOT_BLINK) > 0 &&
               game->units->alive(game, scene.objective)) {
        /* A blink takes it off its lane, and from then on it finds its own way. */
        game->orders->attack(game, self, scene.objective);
    }
    if (cinder_is_unit(scene.prey) && !tactic(game, &scene)) {
        cast_at(game, &scene, SLOT_ICE_BOLT, scene.prey_at);
    }
}

void think_bound(CinderGame *game, CinderUnit self) {
    float share = game->units->health(game, self) / game->stats->get(game, self, CINDER_HEALTH);
    if (share >= UNBOUND_BELOW) {
        act(game, self, hunt);
        return;
    }
    game->units->transform(game, self, &unbound_lich);
    game->buffs->apply(game, self, &unbound, NULL);
    game->looks->show(game, "blink", game->units->position(game, self));
}

void think_unbound(CinderGame *game, CinderUnit self) {
    act(game, self, fend_off);
}
