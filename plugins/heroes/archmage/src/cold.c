/* Three degrees of cold. They are separate buffs, so that a weak one never replaces a strong. */
#include "archmage.h"

const CinderBuffDef numbed = {
    CINDER_BUFF("numbed"),
    .name = "Numbed",
    .description = "Walks 30% slower.",
    .icon = "icon-numbed",
    .look = "chilled",
    .tint = 0xc8e4ff,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 60,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.3f}},
};

const CinderBuffDef chilled = {
    CINDER_BUFF("chilled"),
    .name = "Chilled",
    .description = "Walks 60% slower.",
    .icon = "icon-chilled",
    .look = "chilled",
    .tint = 0x90c8ff,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 120,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.6f}},
};

/* Whoever applies it says for how long. */
const CinderBuffDef frozen = {
    CINDER_BUFF("frozen"),
    .name = "Frozen",
    .description = "Can do nothing until the ice melts.",
    .icon = "icon-frozen",
    .look = "frozen",
    .tint = 0x70b0ff,
    .flags = CINDER_BUFF_HARMFUL,
    .grants = CINDER_STUNNED,
};
