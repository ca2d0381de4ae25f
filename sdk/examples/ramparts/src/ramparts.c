/* The Ramparts: walls, and towers that are the stronger for what stands beside them. */
#include "ramparts.h"

static const CinderCategoryDef ramparts = {
    CINDER_CATEGORY("ramparts"),
    .name = "Ramparts",
    .description =
        "Wall off the road, and set towers into the wall. Each gains from its neighbours.",
    .icon = "icon-ramparts",
    .skills =
        {
            [CINDER_SLOT_Q] = &build_lookout,
            [CINDER_SLOT_W] = &build_palisade,
            [CINDER_SLOT_E] = &build_mortar,
            [CINDER_SLOT_R] = &build_brazier,
        },
};

/* No pointer leads the game to these. */
static const CinderDef *const definitions[] = {
    &covered.def,      &rallied.def,    &buttressed.def, &on_building.def,
    &on_improving.def, &on_selling.def, &on_falling.def, NULL};

static const CinderTowers towers = {sizeof towers, .category = &ramparts};
static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                    .towers = &towers};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
