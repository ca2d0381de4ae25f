/* Her two ways to mana: a skill, and a passive that listens for deaths. */
#include "archmage.h"

#define CHAKRA_SHARE 0.3f
#define DEEP_CHAKRA_SHARE 0.5f

static void restore_mana(CinderGame *game, CinderUnit unit, float share) {
    game->stats->gain(game, unit, CINDER_MANA, share * game->stats->get(game, unit, CINDER_MANA));
}

static void meditate(CinderGame *game, const CinderCast *cast) {
    restore_mana(game, cast->caster, CHAKRA_SHARE);
}

static void meditate_deeply(CinderGame *game, const CinderCast *cast) {
    restore_mana(game, cast->caster, DEEP_CHAKRA_SHARE);
    float health = game->stats->get(game, cast->caster, CINDER_HEALTH);
    game->combat->heal(game, cast->caster, CHAKRA_SHARE * health);
}

#define CHAKRA                                                                                     \
    .targeting = CINDER_TARGET_SELF, .hint = CINDER_HINT_RESTORE, .cooldown = 1800, .windup = 12

const CinderSkillDef chakra = {
    CINDER_SKILL("chakra"), CHAKRA,
    .name = "Chakra",       .description = "One calm breath restores 30% of her mana.",
    .icon = "icon-chakra",  .look = "chakra",
    .on_cast = meditate,    .upgrade = &deep_chakra,
    .upgrade_price = 200,
};

const CinderSkillDef deep_chakra = {
    CINDER_SKILL("deep-chakra"),
    CHAKRA,
    .name = "Deep Chakra",
    .description = "One very calm breath restores 50% of her mana and 30% of her health.",
    .icon = "icon-deep-chakra",
    .look = "deep-chakra",
    .on_cast = meditate_deeply,
};

/* Marks, each holding in `amount` the share of her mana that a death restores. */
const CinderBuffDef draining = {CINDER_BUFF("draining"), .name = "Mana Drain",
                                .flags = CINDER_BUFF_UNLISTED, .amount = 0.01f};
const CinderBuffDef soul_draining = {CINDER_BUFF("soul-draining"), .name = "Soul Drain",
                                     .flags = CINDER_BUFF_UNLISTED, .amount = 0.02f};

static void drain_the_fallen(CinderGame *game, const CinderEvent *death) {
    CinderUnit hero = game->match->hero(game);
    if (!game->units->alive(game, hero) ||
        game->units->team(game, death->unit) != CINDER_ATTACKERS) {
        return;
    }
    float share = game->buffs->get(game, hero, &draining).amount +
                  game->buffs->get(game, hero, &soul_draining).amount;
    if (share <= 0) {
        return;
    }
    restore_mana(game, hero, share);
    CinderVec to = game->units->position(game, hero);
    if (game->buffs->has(game, hero, &soul_draining)) {
        game->looks->show_line(game, "soul-drain", death->point, to);
    } else {
        game->looks->show_line(game, "mana-drain", death->point, to);
    }
}

const CinderListenerDef drain_listener = {CINDER_LISTENER("drain"), .event = CINDER_ON_DEATH,
                                          .on_event = drain_the_fallen};

#define MANA_DRAIN .targeting = CINDER_TARGET_PASSIVE, .hint = CINDER_HINT_NEVER

const CinderSkillDef mana_drain = {
    CINDER_SKILL("mana-drain"),
    MANA_DRAIN,
    .name = "Mana Drain",
    .description = "The dead have no use for it: each foe that falls restores 1% of her mana.",
    .icon = "icon-mana-drain",
    .buff = &draining,
    .upgrade = &soul_drain,
    .upgrade_price = 200,
};

const CinderSkillDef soul_drain = {
    CINDER_SKILL("soul-drain"),
    MANA_DRAIN,
    .name = "Soul Drain",
    .description = "She leaves them nothing: each foe that falls restores 2% of her mana.",
    .icon = "icon-soul-drain",
    .buff = &soul_draining,
};
