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

static const CinderDef *const definitions[] = {
    &bastion.def,
    /* arrow_tower.c */
    &build_arrow_tower.def, &arrow_tower.def, &shoot_arrow.def, &build_longbow_tower.def,
    &longbow_tower.def, &shoot_longbow.def, &arrow.def, &long_arrow.def,
    /* rock_tower.c */
    &build_rock_tower.def, &rock_tower.def, &roll_rock.def, &build_avalanche_tower.def,
    &avalanche_tower.def, &roll_avalanche.def, &boulder.def, &granite.def,
    /* flame_tower.c */
    &build_flame_tower.def, &flame_tower.def, &breathe_flame.def, &build_furnace_tower.def,
    &furnace_tower.def, &breathe_furnace.def, &flame.def, &blaze.def, &scorched.def,
    /* frost_tower.c */
    &build_frost_tower.def, &frost_tower.def, &pulse_frost.def, &build_glacier_tower.def,
    &glacier_tower.def, &pulse_glacier.def, &frost_ring.def, &glacier_ring.def, &frosted.def,
    &icebound.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                    .towers = &towers};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
