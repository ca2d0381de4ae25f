/* Consumes a mark from every foe that bears it, and is refused when none does. */
#include "archmage.h"

#define MANA_PER_CHARGE 6

static CinderUnitList charged_foes(CinderGame *game, const CinderCast *cast) {
    CinderQuery charged = {.shape = CINDER_EVERYWHERE, .teams = cast->foes, .buff = &static_charge};
    return game->query->all(game, &charged);
}

static const char *refuse_without_static(CinderGame *game, const CinderCast *cast) {
    return charged_foes(game, cast).count > 0 ? NULL
                                              : CINDER_WORDS("No foe is charged with Static");
}

static void discharge(CinderGame *game, const CinderCast *cast) {
    CinderUnitList foes = charged_foes(game, cast);
    CinderDamage shock = {.source = cast->caster, .amount = cast->damage, .type = CINDER_LIGHTNING};
    CinderBuffOptions daze = {.source = cast->caster, .duration = cast->skill->duration};
    for (uint32_t i = 0; i < foes.count; i++) {
        CinderUnit foe = foes.units[i];
        game->looks->show(game, "discharge", game->units->position(game, foe));
        game->buffs->remove(game, foe, &static_charge);
        game->buffs->apply(game, foe, &dazed, &daze);
        game->combat->damage(game, foe, &shock);
    }
    game->stats->gain(game, cast->caster, CINDER_MANA, MANA_PER_CHARGE * (float)foes.count);
}

#define STATIC_EXPLOSION                                                                           \
    .targeting = CINDER_TARGET_SELF, .hint = CINDER_HINT_CONSUME, .cost = 40, .cooldown = 720,     \
    .recovery = 10, .damage_type = CINDER_LIGHTNING, .buff = &static_charge,                       \
    .refuse = refuse_without_static, .refuses_any_aim = true, .on_cast = discharge

const CinderSkillDef static_explosion = {
    CINDER_SKILL("static-explosion"),
    STATIC_EXPLOSION,
    .name = "Static Explosion",
    .description = "Every foe with Static, anywhere, loses it, takes {damage} damage and is dazed "
                   "for {duration}. Each gives her 6 mana.",
    .icon = "icon-static-explosion",
    .look = "static-explosion",
    .duration = 60,
    .damage = 80,
    .upgrade = &overload,
    .upgrade_price = 400,
};

const CinderSkillDef overload = {
    CINDER_SKILL("overload"),
    STATIC_EXPLOSION,
    .name = "Overload",
    .description = "Every foe with Static, anywhere, bursts for {damage} damage and is dazed for "
                   "{duration}. Each gives her 6 mana.",
    .icon = "icon-overload",
    .look = "overload",
    .duration = 90,
    .damage = 130,
};
