/* A channel that reaches every foe on the map, by a query. */
#include "archmage.h"

#define FREEZE_TICKS 300
#define SNOWFALL_RADIUS 250

/* An area that does nothing: it is there to be seen. */
const CinderEffectDef snowfall = {CINDER_EFFECT("snowfall"),    .look = "blizzard",
                                  .delivery = CINDER_AREA,      .radius = SNOWFALL_RADIUS,
                                  .duration = FREEZE_TICKS / 2, .period = FREEZE_TICKS / 2};

const CinderBuffDef chanting = {CINDER_BUFF("chanting"), .name = "Chanting",
                                .flags = CINDER_BUFF_UNLISTED,
                                .grants = CINDER_INVULNERABLE | CINDER_UNSTOPPABLE};

static void call_snow(CinderGame *game, const CinderCast *cast) {
    game->buffs->apply(game, cast->caster, &chanting,
                       &(CinderBuffOptions){.duration = cast->skill->channel});
    CinderLaunch here = {.owner = cast->caster, .at = cast->origin};
    game->effects->start(game, &snowfall, &here);
}

static void freeze_every_foe(CinderGame *game, const CinderCast *cast) {
    game->looks->show(game, "deep-freeze", cast->origin);
    CinderQuery everywhere = {.shape = CINDER_EVERYWHERE, .teams = cast->foes};
    CinderUnitList foes = game->query->all(game, &everywhere);
    CinderDamage frostbite = {.source = cast->caster, .amount = cast->damage, .type = CINDER_ICE};
    CinderBuffOptions freeze = {.source = cast->caster, .duration = FREEZE_TICKS};
    for (uint32_t i = 0; i < foes.count; i++) {
        CinderUnit foe = foes.units[i];
        game->buffs->apply(game, foe, &frozen, &freeze);
        if (frostbite.amount > 0) {
            game->combat->damage(game, foe, &frostbite);
        }
    }
}

#define BLIZZARD                                                                                   \
    .targeting = CINDER_TARGET_SELF, .hint = CINDER_HINT_HARM, .radius = SNOWFALL_RADIUS,          \
    .duration = FREEZE_TICKS, .cost = 200, .cooldown = 1800, .damage_type = CINDER_ICE,            \
    .on_cast = call_snow, .on_finish = freeze_every_foe

const CinderSkillDef blizzard = {
    CINDER_SKILL("blizzard"),
    BLIZZARD,
    .name = "Blizzard",
    .description =
        "After a second's chant, in which nothing hurts her, every foe on the field freezes solid for {duration}. "
        "A boss breaks free after 2 seconds.",
    .icon = "icon-blizzard",
    .look = "blizzard-chant",
    .channel = 60,
    .upgrade = &endless_winter,
    .upgrade_price = 450,
};

const CinderSkillDef endless_winter = {
    CINDER_SKILL("endless-winter"),
    BLIZZARD,
    .name = "Endless Winter",
    .description = "One short word, and every foe on the field takes {damage} damage and freezes "
                   "solid for {duration}. A boss breaks free after 2 seconds.",
    .icon = "icon-endless-winter",
    .look = "winter-chant",
    .channel = 30,
    .damage = 60,
};
