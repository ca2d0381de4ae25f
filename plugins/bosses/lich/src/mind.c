/* How it decides. It makes for the objective whatever the hero does, and never blinks away from it,
 * so a hero can neither hide from the fight nor lead it round in circles. */
#include "lich.h"

#define UNBOUND_BELOW 0.5f /* of its health */
#define LEAVES_LANE_AT 260 /* from the objective */
#define POUNCE_GAP 50      /* it appears this far short of its prey */

typedef struct Scene {
    CinderUnit self;
    CinderVec at;
    CinderVec prey; /* where the nearest foe in sight stands */
    CinderVec goal; /* where the objective does */
} Scene;

/* Returns whether it has cast something. */
typedef bool (*Tactic)(CinderGame *game, const Scene *scene);

static bool cast_at(CinderGame *game, const Scene *scene, CinderSlot slot, CinderVec point) {
    return game->orders->cast(game, scene->self, slot, &(CinderAim){.point = point}) == NULL;
}

/* The first phase: it pounces on prey that stands between it and its goal. */
static bool hunt(CinderGame *game, const Scene *scene) {
    float gap = cinder_distance(scene->at, scene->prey);
    CinderVec beside = cinder_toward(scene->prey, scene->at, POUNCE_GAP);
    bool in_reach = gap > BLAST_RADIUS && gap <= BLINK_RANGE + POUNCE_GAP;
    bool gains_ground =
        cinder_distance(beside, scene->goal) < cinder_distance(scene->at, scene->goal);
    return in_reach && gains_ground && cast_at(game, scene, SLOT_BLINK, beside);
}

/* The second phase: it blasts prey that comes close, or else slips away toward its goal. */
static bool fend_off(CinderGame *game, const Scene *scene) {
    if (cinder_distance(scene->at, scene->prey) > BLAST_RADIUS) {
        return false;
    }
    bool has_room = cinder_distance(scene->at, scene->goal) > SIEGE_RANGE + BLINK_RANGE;
    return cast_at(game, scene, SLOT_FROST_BLAST, scene->at) ||
           (has_room && cast_at(game, scene, SLOT_BLINK, scene->goal));
}

void besiege(CinderGame *game, CinderUnit self) {
    CinderUnit objective = game->match->objective(game);
    if (game->units->alive(game, objective)) {
        game->orders->attack(game, self, objective);
    }
}

static void act(CinderGame *game, CinderUnit self, Tactic tactic) {
    if (game->orders->casting(game, self)) {
        return;
    }
    CinderUnit objective = game->match->objective(game);
    Scene scene = {.self = self, .at = game->units->position(game, self)};
    scene.goal =
        game->units->alive(game, objective) ? game->units->position(game, objective) : scene.at;
    if (cinder_distance(scene.at, scene.goal) < LEAVES_LANE_AT) {
        besiege(game, self);
    }

    CinderQuery in_sight = {
        .at = scene.at,
        .radius = SIGHT,
        .teams = cinder_foes_of(game->units->team(game, self)),
        .without_flags = CINDER_STRUCTURE | CINDER_INVISIBLE,
    };
    CinderUnit prey = game->query->best(game, &in_sight, CINDER_NEAREST);
    if (!cinder_is_unit(prey)) {
        return;
    }
    scene.prey = game->units->position(game, prey);
    if (!tactic(game, &scene)) {
        cast_at(game, &scene, SLOT_ICE_BOLT, scene.prey);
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
    game->looks->play(game, "unbinding", game->units->position(game, self));
    game->looks->show(game, "unbinding", game->units->position(game, self));
}

void think_unbound(CinderGame *game, CinderUnit self) {
    act(game, self, fend_off);
}
