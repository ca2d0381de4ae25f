/* The rules that every tower obeys: the limit, and refitting. */
#include "bastion.h"

#define TOWER_LIMIT 9

const char *refuse_past_limit(CinderGame *game, const CinderCast *cast) {
    CinderQuery standing = {
        .shape = CINDER_EVERYWHERE,
        .owner = cast->caster,
        .tag = TOWER_TAG,
        .untargetable_too = true,
    };
    bool is_full = game->query->all(game, &standing).count >= TOWER_LIMIT;
    return is_full ? "Nine towers stand already: demolish one first" : NULL;
}

static const CinderSkillDef *const blueprints[] = {&build_arrow_tower, &build_rock_tower,
                                                   &build_flame_tower, &build_frost_tower, NULL};

static bool has_skill(CinderGame *game, CinderUnit unit, const CinderSkillDef *skill) {
    for (CinderSlot slot = CINDER_SLOT_Q; slot <= CINDER_SLOT_R; slot++) {
        if (game->skills->equipped(game, unit, slot) == skill) {
            return true;
        }
    }
    return false;
}

void refit_tower(CinderGame *game, CinderUnit tower) {
    CinderUnit owner = game->units->owner(game, tower);
    if (!game->units->alive(game, owner)) {
        return;
    }
    const CinderUnitDef *built = game->units->definition(game, tower);
    for (const CinderSkillDef *const *plan = blueprints; *plan; plan++) {
        const CinderSkillDef *upgrade = (*plan)->upgrade;
        if ((*plan)->summons == built && has_skill(game, owner, upgrade)) {
            game->units->transform(game, tower, upgrade->summons);
            game->looks->show(game, "dust", game->units->position(game, tower));
        }
    }
}
