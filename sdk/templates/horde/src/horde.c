/* My Horde. While `cinder dev .` runs, change anything here and save: the match plays on with it.
 *
 * Times are in ticks, 60 to a second, and distances in pixels. A field left out takes its default.
 * Looks and icons that start with "stock-" come with the game; the others are in art/.
 */
#include <cinder/cinder.h>

/* The goblin needs no code: it walks its lane, and stops to fight whoever is in its way. */

static const CinderSkillDef stab = {
    CINDER_SKILL("stab"),
    .name = "Stab",
    .description = "A rusty blade, for {damage} damage.",
    .icon = "stock-icon-sword",
    .targeting = CINDER_TARGET_FOE,
    .range = 26,
    .cooldown = 60,
    .windup = 16,
    .damage = 8,
};

static const CinderUnitDef goblin = {
    CINDER_UNIT("goblin"), /* so a waves file calls it my-horde/goblin */
    .name = "Goblin",
    .description = "A plain fighter that comes in numbers.",
    .look = "goblin",
    .icon = "icon-goblin",
    .flags = CINDER_STEERS,
    .health = 65,
    .speed = 0.95f,
    .radius = 10,
    .armour = 2,
    .bounty = 7,
    .leak_damage = 10, /* what the objective loses if it gets there */
    .skills = {[CINDER_SLOT_ATTACK] = &stab},
};

/* The wolf's death spurs on those round it. */

#define PACK_RADIUS 120

static const CinderBuffDef frenzy = {
    CINDER_BUFF("frenzy"),
    .name = "Frenzy",
    .description = "Runs 50% faster.",
    .icon = "stock-icon-paw",
    .look = "stock-empower",
    .duration = 180,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.5f}},
};

static void rouse_the_pack(CinderGame *game, CinderUnit fallen) {
    CinderQuery near = {
        .at = game->units->position(game, fallen),
        .radius = PACK_RADIUS,
        .teams = game->units->team(game, fallen),
        .without_flags = CINDER_BOSS,
    };
    CinderUnitList pack = game->query->all(game, &near);
    for (uint32_t i = 0; i < pack.count; i++) {
        game->buffs->apply(game, pack.units[i], &frenzy, NULL);
    }
}

static const CinderSkillDef bite = {
    CINDER_SKILL("bite"),
    .name = "Bite",
    .description = "Quick jaws, for {damage} damage.",
    .icon = "stock-icon-claw",
    .targeting = CINDER_TARGET_FOE,
    .range = 28,
    .cooldown = 40,
    .windup = 14,
    .damage = 6,
};

static const CinderUnitDef wolf = {
    CINDER_UNIT("wolf"),
    .name = "War Wolf",
    .description = "Fast and frail. Those near it run faster when it falls, so slow them first.",
    .look = "wolf",
    .icon = "icon-wolf",
    .flags = CINDER_STEERS,
    .health = 50,
    .speed = 1.3f,
    .radius = 12,
    .bounty = 8,
    .leak_damage = 10,
    .skills = {[CINDER_SLOT_ATTACK] = &bite},
    .on_death = rouse_the_pack,
};

/* List here what only a callback uses. The game finds the rest from the minions. */
static const CinderDef *const definitions[] = {&frenzy.def, NULL};

static const CinderUnitDef *const minions[] = {&goblin, &wolf, NULL};
static const CinderHorde horde = {.size = sizeof horde, .minions = minions};
static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                    .horde = &horde};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
