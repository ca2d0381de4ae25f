/* Lyra'Gotha, a ranged hero who slows the horde and kills it by the dozen. */
#include "archmage.h"

static const CinderUnitDef archmage = {
    CINDER_UNIT("archmage"),
    .name = "Lyra'Gotha",
    .description =
        "A frail scholar with frost, flame and thunder at her call. She keeps her distance, and the "
        "horde seldom gets to close it.",
    .look = "archmage",
    .icon = "portrait",
    .flags = CINDER_AUTO_ATTACKS,
    .health = 220,
    .speed = 1.9f,
    .radius = 15,
    .armour = 2,
    .stats =
        {
            {CINDER_STRENGTH, 3},
            {CINDER_INTELLIGENCE, 4},
            {CINDER_HEALTH_REGEN, 4},
            {CINDER_MANA, 220},
            {CINDER_MANA_REGEN, 3.2f},
        },
    .conversions =
        {
            {CINDER_STRENGTH, CINDER_HEALTH, 20},
            {CINDER_STRENGTH, CINDER_ATTACK, 1},
            {CINDER_INTELLIGENCE, CINDER_POWER, 0.02f},
            {CINDER_INTELLIGENCE, CINDER_MANA, 30},
            {CINDER_INTELLIGENCE, CINDER_MANA_REGEN, 0.2f},
        },
    .resources = {{CINDER_MANA, .starts_at = 1}},
};

static const CinderCategoryDef ice = {
    CINDER_CATEGORY("ice"),
    .name = "Ice",
    .description = "Slow them until they bunch up, then bring down the storm.",
    .icon = "icon-ice",
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &ice_pick,
            [CINDER_SLOT_Q] = &storm_blast,
            [CINDER_SLOT_W] = &frost_shield,
            [CINDER_SLOT_E] = &chakra,
            [CINDER_SLOT_R] = &blizzard,
            [CINDER_SLOT_PASSIVE] = &mana_drain,
        },
};

static const CinderCategoryDef fire = {
    CINDER_CATEGORY("fire"),
    .name = "Fire",
    .description = "Set them all alight: the more that burn, the faster she throws.",
    .icon = "icon-fire",
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &fire_ball,
            [CINDER_SLOT_Q] = &flame_wave,
            [CINDER_SLOT_W] = &burning,
            [CINDER_SLOT_E] = &viper_guardian,
            [CINDER_SLOT_R] = &meteorite,
            [CINDER_SLOT_PASSIVE] = &fiery_soul,
        },
};

static const CinderCategoryDef storms = {
    CINDER_CATEGORY("lightning"),
    .name = "Lightning",
    .description = "Charge the whole horde with Static, then set it off at once.",
    .icon = "icon-lightning",
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &lightning,
            [CINDER_SLOT_Q] = &thunder_cloud,
            [CINDER_SLOT_W] = &chain_lightning,
            [CINDER_SLOT_E] = &ball_lightning,
            [CINDER_SLOT_R] = &static_explosion,
            [CINDER_SLOT_PASSIVE] = &electromagnetic_field,
        },
};

static const CinderCategoryDef *const categories[] = {&ice, &fire, &storms, NULL};

static const CinderHero hero = {
    sizeof hero,
    .unit = &archmage,
    .categories = categories,
    .mixes = true,
    .per_point = {{CINDER_INTELLIGENCE, 4},
                  {CINDER_STRENGTH, 3},
                  {CINDER_ARMOUR, 2},
                  {CINDER_SPEED, 0.15f}},
    .per_level = {{CINDER_INTELLIGENCE, 1.5f}, {CINDER_STRENGTH, 0.5f}, {CINDER_ATTACK, 3}},
};

static const CinderDef *const definitions[] = {
    &archmage.def, &ice.def, &fire.def, &storms.def,
    /* cold.c */
    &numbed.def, &chilled.def, &frozen.def,
    /* ice_pick.c */
    &ice_pick.def, &ice_lance.def, &icicle.def, &lance.def,
    /* storm_blast.c */
    &storm_blast.def, &great_storm.def, &storm.def, &wide_storm.def,
    /* frost_shield.c */
    &frost_shield.def, &hungry_frost.def, &frost_aura.def, &hungry_aura.def, &frost_armour.def,
    /* blizzard.c */
    &blizzard.def, &endless_winter.def, &snowfall.def, &chanting.def,
    /* mana.c */
    &chakra.def, &deep_chakra.def, &mana_drain.def, &soul_drain.def, &draining.def,
    &soul_draining.def, &drain_listener.def,
    /* marks.c */
    &singed.def, &envenomed.def, &ablaze.def, &engulfed.def, &scorched.def, &static_charge.def,
    &dazed.def,
    /* fire_ball.c */
    &ember.def, &fire_ball.def, &searing_ember.def, &searing_ball.def,
    /* flame_wave.c */
    &flame_front.def, &flame_wave.def, &tide_front.def, &fire_tide.def,
    /* burning.c */
    &fleet_flame.def, &fire_ring.def, &burning.def, &wildfire.def, &inferno_ring.def, &inferno.def,
    /* viper_guardian.c */
    &viper_might.def, &venom.def, &spit.def, &viper.def, &viper_guardian.def, &burning_venom.def,
    &burning_spit.def, &cobra.def, &king_cobra.def,
    /* meteorite.c */
    &meteor.def, &meteorite.def, &boulder.def, &rolling_star.def,
    /* fiery_soul.c */
    &kindled.def, &reborn.def, &fiery_heart.def, &phoenix_heart.def, &fiery_soul.def,
    &phoenix_soul.def,
    /* lightning.c */
    &stroke.def, &lightning.def, &great_stroke.def, &thunderbolt.def,
    /* thunder_cloud.c */
    &cloud.def, &thunder_cloud.def, &great_cloud.def, &tempest.def,
    /* chain_lightning.c */
    &chain_lightning.def, &forked_lightning.def,
    /* ball_lightning.c */
    &ball_form.def, &ball_touch.def, &ball_lightning.def, &storm_form.def, &storm_touch.def,
    &living_storm.def,
    /* static_explosion.c */
    &static_explosion.def, &overload.def,
    /* electromagnetic_field.c */
    &dragged.def, &gripped.def, &magnetic.def, &electromagnetic_field.def, &supercharged.def,
    &storm_field.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
