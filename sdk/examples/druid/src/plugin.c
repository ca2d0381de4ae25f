/* The hero, and the two skills that she has in every form. */
#include "druid.h"

#define SHARE_HEALED_A_PULSE 0.04f

static void mend(CinderGame *game, const CinderBuff *buff) {
    float full = game->stats->get(game, buff->unit, CINDER_HEALTH);
    game->combat->heal(game, buff->unit, SHARE_HEALED_A_PULSE * full);
}

static const CinderBuffDef regrowing = {
    CINDER_BUFF("regrowing"), .name = "Regrowth",  .description = "Heals twice a second.",
    .icon = "icon-regrowth",  .look = "regrowing", .duration = 5 * SECONDS,
    .period = SECONDS / 2,    .on_pulse = mend,
};

const CinderSkillDef regrowth = {
    CINDER_SKILL("regrowth"),
    .name = "Regrowth",
    .description = "Heals 40% of her full health over {duration}.",
    .icon = "icon-regrowth",
    .hint = CINDER_HINT_DEFEND, /* it is slow, so it is best begun before the blows land */
    .cost = 40,
    .cooldown = 18 * SECONDS,
    .buff = &regrowing,
};

static const CinderEffectDef whirling_leaves = {
    CINDER_EFFECT("whirling-leaves"), .look = "whirling-leaves",
    .delivery = CINDER_AURA,          .radius = 130,
    .duration = 8 * SECONDS,          .period = SECONDS / 2,
};

const CinderSkillDef wild_hunt = {
    CINDER_SKILL("wild-hunt"),
    .name = "Wild Hunt",
    .description =
        "A gale of leaves goes with her for {duration}, in any form. Foes within {radius} "
        "take {damage} damage twice a second.",
    .icon = "icon-wild-hunt",
    .cost = 70,
    .cooldown = 35 * SECONDS,
    .windup = 14,
    .damage = 20,
    .effect = &whirling_leaves,
};

static const CinderHero hero = {
    sizeof hero,
    .unit = &keeper,
    .categories = forms,
    .per_level = {{CINDER_HEALTH, 14},
                  {CINDER_ATTACK, 4},
                  {CINDER_POWER, 0.1f},
                  {CINDER_MANA_REGEN, 0.8f}},
};

/* What only code uses. The game finds all the rest by following pointers from `hero`. */
static const CinderDef *const definitions[] = {&quickened.def, &rest_state.def, &on_revival.def,
                                               NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
