/* A query with exclusions: each victim is the nearest new one to the last. */
#include "archmage.h"

#define CHAIN_VICTIMS 4
#define CHAIN_JUMP 140
#define FORKED_VICTIMS 7
#define FORKED_JUMP 170
#define SPARE_LEAP_SHARE 0.3f

static void show_arc(CinderGame *game, bool is_forked, CinderVec from, CinderVec to) {
    if (is_forked) {
        game->looks->show_line(game, "forked-lightning", from, to);
    } else {
        game->looks->show_line(game, "chain-lightning", from, to);
    }
}

static void leap_between_foes(CinderGame *game, const CinderCast *cast) {
    bool is_forked = cast->skill == &forked_lightning;
    uint32_t most = is_forked ? FORKED_VICTIMS : CHAIN_VICTIMS;
    CinderUnit struck[FORKED_VICTIMS];
    CinderQuery next = {.at = cast->origin,
                        .radius = is_forked ? FORKED_JUMP : CHAIN_JUMP,
                        .teams = cast->foes,
                        .except = struck};
    CinderDamage shock = {.source = cast->caster, .amount = cast->damage, .type = CINDER_LIGHTNING};
    CinderUnit victim = cast->target;
    while (cinder_is_unit(victim) && next.except_count < most) {
        CinderVec at = game->units->position(game, victim);
        show_arc(game, is_forked, next.at, at);
        game->combat->damage(game, victim, &shock);
        game->buffs->apply(game, victim, &static_charge,
                           &(CinderBuffOptions){.source = cast->caster});
        struck[next.except_count++] = victim;
        next.at = at;
        victim = game->query->best(game, &next, CINDER_NEAREST);
    }
    if (next.except_count > 0 && next.except_count < most) {
        shock.amount *= SPARE_LEAP_SHARE * (float)(most - next.except_count);
        game->combat->damage(game, struck[next.except_count - 1], &shock);
    }
}

#define CHAIN_LIGHTNING                                                                            \
    .targeting = CINDER_TARGET_FOE, .hint = CINDER_HINT_HARM, .range = 220, .cost = 30,            \
    .cooldown = 180, .windup = 8, .recovery = 4, .damage_type = CINDER_LIGHTNING,                  \
    .on_cast = leap_between_foes

const CinderSkillDef chain_lightning = {
    CINDER_SKILL("chain-lightning"),
    CHAIN_LIGHTNING,
    .name = "Chain Lightning",
    .description =
        "Leaps from foe to foe, up to four. Each takes {damage} damage, and is charged with Static. The last takes 30% more for each leap that is left over.",
    .icon = "icon-chain-lightning",
    .damage = 50,
    .upgrade = &forked_lightning,
    .upgrade_price = 300,
};

const CinderSkillDef forked_lightning = {
    CINDER_SKILL("forked-lightning"),
    CHAIN_LIGHTNING,
    .name = "Forked Lightning",
    .description =
        "Leaps further, to as many as seven foes. Each takes {damage} damage, and is charged with Static. The last takes 30% more for each leap that is left over.",
    .icon = "icon-forked-lightning",
    .damage = 64,
};
