/* The Lich, a boss in two phases. Each phase is a unit definition with its own skills and mind. */
#include "lich.h"

/* What both phases have in common. Its mind stops it short of the end of its lane, but should it
 * ever be carried there, the objective falls. */
#define RESISTANCES                                                                                \
    {CINDER_RESIST_PHYSICAL, 0.38f}, {CINDER_RESIST_FIRE, 0.3f}, {CINDER_RESIST_LIGHTNING, 0.46f}, \
    {                                                                                              \
        CINDER_RESIST_POISON, 0.58f                                                                \
    }

#define LICH                                                                                       \
    .tags = "undead", .flags = CINDER_BOSS, .health = 6400, .speed = 0.7f, .radius = 30,           \
    .stats = {RESISTANCES}, .leak_damage = 1000, .think_period = 10, .bounty = 300, .xp = 400,     \
    .wood = 25

const CinderUnitDef lich = {
    CINDER_UNIT("lich"),
    LICH,
    .name = "The Lich",
    .description = "Master of the horde. Its old bones resist all but ice. It has "
                   "waited a thousand winters, and is in no hurry now.",
    .look = "lich",
    .icon = "portrait",
    .skills =
        {
            [SLOT_WITHER] = &wither,
            [SLOT_ICE_BOLT] = &ice_bolt,
            [SLOT_FROST_BLAST] = &frost_blast,
            [SLOT_BLINK] = &pounce,
        },
    .on_think = think_bound,
};

/* It keeps the skills that it does not list. */
const CinderUnitDef unbound_lich = {
    CINDER_UNIT("unbound-lich"),
    LICH,
    .name = "The Lich, Unbound",
    .description = "Wounded, and in a hurry after all.",
    .look = "unbound-lich",
    .icon = "unbound-portrait",
    .skills = {[SLOT_ICE_BOLT] = &ice_volley, [SLOT_BLINK] = &slip_away},
    .on_think = think_unbound,
};

const CinderBuffDef unbound = {
    CINDER_BUFF("unbound"),
    .name = "Unbound",
    .description = "Moves 30% faster.",
    .look = "unbound",
    .icon = "icon-unbound",
    .tint = 0xe0b0ff,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.3f}},
};

static const CinderBoss boss = {sizeof boss, .unit = &lich};

static const CinderDef *const definitions[] = {
    &lich.def, &unbound_lich.def, &unbound.def,
    /* spells.c */
    &wither.def, &withering_ray.def, &ice_bolt.def, &ice_volley.def, &bolt.def, &late_bolt.def,
    &chill.def, &frost_blast.def, &blast.def, &frozen.def,
    /* blink.c */
    &pounce.def, &slip_away.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .boss = &boss};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
