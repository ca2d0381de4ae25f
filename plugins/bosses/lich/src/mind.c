/* How it decides. It makes for the objective whatever the hero does, and never blinks away from it,
 * so a hero can neither hide from the fight nor lead it round in circles. */
#include "lich.h"

#define UNBOUND_BELOW 0.5f /* of its health */
#define POUNCE_GAP 50      /* it appears this far short of its prey */

/* Returns whether it has cast something. */
typedef bool (*Tactic)(CinderGame *game, const CinderScene *scene);

/* The first phase: it pounces on prey that stands between it and its goal. */
static bool hunt(CinderGame *game, const CinderScene *scene) {
    float gap = cinder_distance(scene->at, scene->prey);
    CinderVec beside = cinder_toward(scene->prey, scene->at, POUNCE_GAP);
    bool in_reach = gap > BLAST_RADIUS && gap <= BLINK_RANGE + POUNCE_GAP;
    bool gains_ground = cinder_ground_gained(scene, beside) > 0;
    return in_reach && gains_ground && cinder_cast_at(game, scene->self, SLOT_BLINK, beside);
}

/* The second phase: it blasts prey that comes close, or else slips away toward its goal. */
static bool fend_off(CinderGame *game, const CinderScene *scene) {
    if (cinder_distance(scene->at, scene->prey) > BLAST_RADIUS) {
        return false;
    }
    bool has_room = cinder_distance(scene->at, scene->goal) > SIEGE_RANGE + BLINK_RANGE;
    return cinder_cast_at(game, scene->self, SLOT_FROST_BLAST, scene->at) ||
           (has_room && cinder_cast_at(game, scene->self, SLOT_BLINK, scene->goal));
}

static void act(CinderGame *game, CinderUnit self, Tactic tactic) {
    CinderScene scene;
    if (cinder_take_stock(game, self, SIGHT, &scene) && scene.has_prey && !tactic(game, &scene)) {
        cinder_cast_at(game, self, SLOT_ICE_BOLT, scene.prey);
    }
}

void think_bound(CinderGame *game, CinderUnit self) {
    if (cinder_next_phase(game, self, UNBOUND_BELOW, &unbound_lich, "unbinding")) {
        game->buffs->apply(game, self, &unbound, NULL);
    } else {
        act(game, self, hunt);
    }
}

void think_unbound(CinderGame *game, CinderUnit self) {
    act(game, self, fend_off);
}
