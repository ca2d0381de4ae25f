/* A buff with a hook, which sees each blow before invulnerability stops it. */
#include "warrior.h"

#define PARRY_TICKS 75
#define RAGE_PER_PARRY 8

static void turn_the_blow(CinderGame *game, CinderUnit self, CinderDamage *blow) {
    (void)blow;
    CinderVec at = game->units->position(game, self);
    game->stats->gain(game, self, RAGE, RAGE_PER_PARRY);
    game->looks->show(game, "parried", at);
    game->looks->play(game, "parried", at);
}

#define GUARD .duration = PARRY_TICKS, .grants = CINDER_INVULNERABLE

#define PARRY                                                                                      \
    .animation = "guard", .targeting = CINDER_TARGET_SELF, .hint = CINDER_HINT_DEFEND, .cost = 15, \
    .cooldown = 270

const CinderBuffDef parrying = {
    CINDER_BUFF("parrying"),      GUARD,
    .name = "Parrying",           .description = "Takes no damage.",
    .icon = "icon-parry",         .look = "parrying",
    .on_incoming = turn_the_blow,
};

const CinderSkillDef parry = {
    CINDER_SKILL("parry"),
    PARRY,
    .name = "Parry",
    .description = "Nothing gets past the blade for {duration}, not even a spell. Each blow that "
                   "he turns builds 8 rage.",
    .icon = "icon-parry",
    .buff = &parrying,
    .upgrade = &riposte,
    .upgrade_price = 200,
};

static void return_the_blow(CinderGame *game, CinderUnit self, CinderDamage *blow) {
    turn_the_blow(game, self, blow);
    CinderUnit attacker = blow->source;
    if (blow->flags & CINDER_REFLECTED || !game->units->alive(game, attacker)) {
        return;
    }
    CinderDamage answer = {.source = self,
                           .amount = blow->amount + game->buffs->get(game, self, &riposting).amount,
                           .flags = CINDER_REFLECTED};
    game->looks->show_line(game, "riposte", game->units->position(game, self),
                           game->units->position(game, attacker));
    game->combat->damage(game, attacker, &answer);
}

/* Its `amount` is what he adds to each blow that he returns. */
const CinderBuffDef riposting = {
    CINDER_BUFF("riposting"),
    GUARD,
    .name = "Riposte",
    .description = "Takes no damage, and returns every blow.",
    .icon = "icon-riposte",
    .look = "riposting",
    .on_incoming = return_the_blow,
};

static void stand_ready(CinderGame *game, const CinderCast *cast) {
    game->buffs->apply(game, cast->caster, &riposting,
                       &(CinderBuffOptions){.source = cast->caster, .amount = cast->damage});
}

const CinderSkillDef riposte = {
    CINDER_SKILL("riposte"),
    PARRY,
    .name = "Riposte",
    .description = "Nothing gets past the blade for {duration}. Each blow builds 8 rage, and goes "
                   "back to its sender with {damage} damage in interest.",
    .icon = "icon-riposte",
    .duration = PARRY_TICKS,
    .damage = 40,
    .attack_share = 0.5f,
    .on_cast = stand_ready,
};
