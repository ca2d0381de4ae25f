/* Potions. */
#include "armoury.h"

const CinderItemDef healing_draught = {
    CINDER_ITEM("healing-draught"),
    .name = "Healing Draught",
    .description = "Heals half of your health at once.",
    .icon = "icon-healing-draught",
    .look = "draught",
    .kind = CINDER_POTION,
    .price = 50,
    .heals = 0.5f,
    .carried = 3,
    .cooldown = 10 * SECOND,
    .hint = CINDER_HINT_HEAL,
};

const CinderBuffDef sunward = {
    CINDER_BUFF("sunward"),        .name = "Sunward", .description = "Nothing can hurt you.",
    .icon = "icon-sunward-elixir", .look = "sunward", .duration = 4 * SECOND,
    .grants = CINDER_INVULNERABLE,
};

const CinderItemDef sunward_elixir = {
    CINDER_ITEM("sunward-elixir"),
    .name = "Sunward Elixir",
    .description = "Nothing can hurt you for 4 s.",
    .icon = "icon-sunward-elixir",
    .kind = CINDER_POTION,
    .price = 110,
    .buff = &sunward,
    .carried = 2,
    .cooldown = 30 * SECOND,
    .hint = CINDER_HINT_DEFEND,
};
