/* The Wildwood: four living towers, for any hero who builds. */
#include "wildwood.h"

static const CinderCategoryDef wildwood = {
    CINDER_CATEGORY("wildwood"),
    .name = "Wildwood",
    .description = "Thorns, roots, spores and totems. Twelve may grow, and they are strongest "
                   "close together.",
    .icon = "icon-wildwood",
    .skills =
        {
            [CINDER_SLOT_Q] = &plant_bramble,
            [CINDER_SLOT_W] = &plant_snare,
            [CINDER_SLOT_E] = &plant_puffball,
            [CINDER_SLOT_R] = &plant_totem,
        },
};

static const CinderTowers towers = {sizeof towers, .category = &wildwood};

#define EACH(forms)                                                                                \
    &(forms)[0].def, &(forms)[1].def, &(forms)[2].def, &(forms)[3].def, &(forms)[4].def

static const CinderDef *const definitions[] = {
    &wildwood.def,
    /* bramble.c */
    &plant_bramble.def, EACH(brambles), EACH(bramble_attacks), &thorn.def, &briar_thorn.def,
    &stake.def, &black_thorn.def, &wasps.def, &venom.def, &bane.def,
    /* snare.c */
    &plant_snare.def, EACH(snares), EACH(snare_attacks), &treant.def, &roots[LEVEL_1].def,
    &roots[LEVEL_2].def, &roots[LEVEL_3].def, &vine.def, &trampling.def, &rooted.def,
    &throttled.def, &barred.def, &wary.def,
    /* fungus.c */
    &plant_puffball.def, EACH(fungi), EACH(fungus_attacks), &spores.def, &red_spores.def,
    &gold_spores.def, &blight.def, &haze.def, &infested.def, &dreaming.def, &infested_listener.def,
    /* totem.c */
    &plant_totem.def, EACH(totems), EACH(totem_auras), &nourished.def, &war_drums.def,
    &harvest_listener.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                    .towers = &towers};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
