/* Hugo Fortis, a melee hero who pays for his skills with rage. */
#include "warrior.h"

static const CinderStatDef rage = {CINDER_STAT(RAGE), .name = "Rage", .base = 100,
                                   .regen = RAGE_REGEN, .colour = 0xe8742a};

static const CinderStatDef rage_regen = {CINDER_STAT(RAGE_REGEN), .name = "Rage a second"};

static const CinderUnitDef warrior = {
    CINDER_UNIT("warrior"),
    .name = "Hugo Fortis",
    .description = "A fighter who wades into the horde. Every blow feeds his rage, and rage "
                   "feeds everything else.",
    .look = "warrior",
    .icon = "portrait",
    .flags = CINDER_AUTO_ATTACKS,
    .health = 300,
    .speed = 2.4f,
    .radius = 15,
    .armour = 8,
    .stats = {{CINDER_STRENGTH, 2}, {CINDER_HEALTH_REGEN, 3}, {RAGE_REGEN, -RAGE_DRAIN}},
    .conversions =
        {
            {CINDER_STRENGTH, CINDER_HEALTH, 20},
            {CINDER_STRENGTH, CINDER_ATTACK, 1},
            {CINDER_INTELLIGENCE, CINDER_POWER, 0.02f},
        },
    .resources = {{RAGE, .starts_at = 0}},
};

static const CinderCategoryDef long_sword = {
    CINDER_CATEGORY("long-sword"),
    .name = "Long Sword",
    .description = "Hoard rage to sharpen every cut, or spend it all on one great leap.",
    .icon = "icon-long-sword",
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &stick,
            [CINDER_SLOT_Q] = &sword_energy,
            [CINDER_SLOT_W] = &sheathe_sword,
            [CINDER_SLOT_E] = &fore_sight,
            [CINDER_SLOT_R] = &helm_breaker,
            [CINDER_SLOT_PASSIVE] = &spirit_blade,
        },
};

static const CinderCategoryDef axe = {
    CINDER_CATEGORY("axe"),
    .name = "Axe",
    .description = "Pay in blood, spin through the thick of them, and drink it all back.",
    .icon = "icon-axe",
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &slash,
            [CINDER_SLOT_Q] = &sacrifice,
            [CINDER_SLOT_W] = &jumping_slash,
            [CINDER_SLOT_E] = &blade_spin,
            [CINDER_SLOT_R] = &earthquake_slash,
            [CINDER_SLOT_PASSIVE] = &sanguivore,
        },
};

static const CinderCategoryDef rapier = {
    CINDER_CATEGORY("rapier"),
    .name = "Rapier",
    .description = "Dart from foe to foe, turn their blows, and make one wound hurt them all.",
    .icon = "icon-rapier",
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &stab,
            [CINDER_SLOT_Q] = &puncture,
            [CINDER_SLOT_W] = &parry,
            [CINDER_SLOT_E] = &stride,
            [CINDER_SLOT_R] = &flaw,
            [CINDER_SLOT_PASSIVE] = &focus,
        },
};

static const CinderCategoryDef *const categories[] = {&long_sword, &axe, &rapier, NULL};

static const CinderHero hero = {
    sizeof hero,
    .unit = &warrior,
    .categories = categories,
    .per_point = {{CINDER_STRENGTH, 3},
                  {CINDER_INTELLIGENCE, 5},
                  {CINDER_ARMOUR, 3},
                  {CINDER_SPEED, 0.2f}},
    .per_level = {{CINDER_STRENGTH, 1}, {CINDER_INTELLIGENCE, 1}, {CINDER_ATTACK, 0.5f}},
};

static const CinderDef *const definitions[] = {
    &warrior.def, &rage.def, &rage_regen.def, &long_sword.def, &axe.def, &rapier.def,
    /* stick.c */
    &stick.def, &relentless_stick.def, &momentum.def,
    /* sword_energy.c */
    &sword_energy.def, &rending_energy.def, &sword_wave.def, &rending_wave.def,
    /* sheathe_sword.c */
    &sheathe_sword.def, &still_water.def, &sheathed.def, &composed.def,
    /* fore_sight.c */
    &fore_sight.def, &true_sight.def, &decoy.def, &counter.def, &feint_state.def,
    /* helm_breaker.c */
    &helm_breaker.def, &sky_splitter.def, &landing.def, &airborne.def, &cowed.def,
    /* spirit_blade.c */
    &spirit_blade.def, &awakened_blade.def, &spirit.def, &awakened_spirit.def,
    /* blows.c */
    &hamstrung.def,
    /* slash.c */
    &slash.def, &cleave.def,
    /* sacrifice.c */
    &frenzy.def, &sacrifice.def, &bloodlust.def, &blood_pact.def,
    /* jumping_slash.c */
    &axe_fall.def, &jumping_slash.def, &crushing_fall.def, &crushing_leap.def,
    /* blade_spin.c */
    &spin.def, &spinning.def, &blade_spin.def, &whirl.def, &whirling.def, &whirlwind.def,
    /* earthquake_slash.c */
    &quake.def, &earthquake_slash.def, &floored.def, &world_splitter.def,
    /* sanguivore.c */
    &thirsting.def, &feasting.def, &thirst_listener.def, &sanguivore.def, &blood_feast.def,
    /* stab.c */
    &stab.def, &bleeding.def, &lacerate.def,
    /* puncture.c */
    &puncture.def, &skewer.def,
    /* parry.c */
    &parrying.def, &parry.def, &riposting.def, &riposte.def,
    /* stride.c */
    &striding.def, &stride.def, &flash_step.def,
    /* flaw.c */
    &flawed.def, &scrutiny.def, &flaw.def, &doomed.def, &verdict.def, &fatal_flaw.def,
    /* focus.c */
    &focused.def, &poised.def, &flowing.def, &focus.def, &perfect_tempo.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
