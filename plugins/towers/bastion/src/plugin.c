/* The Bastion: four towers, for any hero who builds. */
#include "bastion.h"

static const CinderCategoryDef bastion = {
    CINDER_CATEGORY("bastion"),
    .name = "Bastion",
    .description = "Arrows, rocks, flame and frost. Only nine towers may stand, so mind the bends "
                   "in the road.",
    .icon = "icon-bastion",
    .skills =
        {
            [CINDER_SLOT_Q] = &build_arrow_tower,
            [CINDER_SLOT_W] = &build_rock_tower,
            [CINDER_SLOT_E] = &build_flame_tower,
            [CINDER_SLOT_R] = &build_frost_tower,
        },
};

static const CinderTowers towers = {sizeof towers, .category = &bastion};

#define EACH(forms)                                                                                \
    &(forms)[0].def, &(forms)[1].def, &(forms)[2].def, &(forms)[3].def, &(forms)[4].def

static const CinderDef *const definitions[] = {
    &bastion.def, &braced.def,
    /* arrow_tower.c */
    &build_arrow_tower.def, EACH(arrow_towers), EACH(arrow_attacks), &arrow.def, &broadhead.def,
    &long_arrow.def, &volley_arrow.def, &bolt.def,
    /* rock_tower.c */
    &build_rock_tower.def, EACH(rock_towers), EACH(rock_attacks), &boulder.def, &sandstone.def,
    &granite.def, &fire_pot.def, &tremor.def, &floored.def,
    /* flame_tower.c */
    &build_flame_tower.def, EACH(flame_towers), EACH(flame_attacks), &flame.def, &forge_fire.def,
    &blaze.def, &sunbeam.def, &burning_pitch.def, &scorched.def, &in_focus.def,
    /* frost_tower.c */
    &build_frost_tower.def, EACH(frost_towers), EACH(frost_attacks), EACH(frost_rings),
    &frosted.def, &icebound.def, &frozen.def, &brittle.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                    .towers = &towers};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
