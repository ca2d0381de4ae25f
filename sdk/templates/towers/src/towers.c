/* My Towers. While `cinder dev .` runs, change anything here and save: the match plays on with it.
 *
 * Times are in ticks, 60 to a second, and distances in pixels. A field left out takes its default.
 * Looks and icons that start with "stock-" come with the game; the others are in art/.
 */
#include <cinder/cinder.h>

/* A tower is a unit with these flags, an attack, and a skill that builds it. The game sees to
 * improving, mending and selling it. */
#define TOWER_FLAGS (CINDER_STRUCTURE | CINDER_BLOCKS | CINDER_UNTARGETABLE | CINDER_AUTO_ATTACKS)
#define MOST_TOWERS 9

/* The Blaze Tower, which an Ember Tower can become. */

static const CinderEffectDef fireball = {
    CINDER_EFFECT("fireball"),
    .look = "stock-fire-bolt",
    .impact_look = "stock-fire-burst",
    .delivery = CINDER_MISSILE,
    .speed = 7,
    .radius = 50, /* so it hits everyone round its target */
    .damage_type = CINDER_FIRE,
};

static const CinderSkillDef hurl = {
    CINDER_SKILL("hurl"),
    .name = "Fireball",
    .icon = "stock-icon-meteor",
    .targeting = CINDER_TARGET_FOE,
    .range = 190,
    .cooldown = 50,
    .windup = 8,
    .damage = 44,
    .effect = &fireball,
};

static const CinderUnitDef blaze_tower = {
    CINDER_UNIT("blaze-tower"),
    .name = "Blaze Tower",
    .description = "Its fireballs burst among the crowd.",
    .look = "blaze-tower",
    .icon = "icon-blaze-tower",
    .tags = "tower",
    .flags = TOWER_FLAGS,
    .health = 350,
    .radius = 20,
    .skills = {[CINDER_SLOT_ATTACK] = &hurl},
    .priority = CINDER_FIRST,
};

/* Q: the Ember Tower. */

static const CinderEffectDef ember = {
    CINDER_EFFECT("ember"),     .look = "stock-fire-bolt", .delivery = CINDER_MISSILE, .speed = 8,
    .damage_type = CINDER_FIRE,
};

static const CinderSkillDef spit = {
    CINDER_SKILL("spit"),
    .name = "Ember",
    .icon = "stock-icon-flame",
    .targeting = CINDER_TARGET_FOE,
    .range = 160,
    .cooldown = 40,
    .windup = 8,
    .damage = 16,
    .effect = &ember,
};

static const CinderUnitDef ember_tower = {
    CINDER_UNIT("ember-tower"),
    .name = "Ember Tower",
    .description = "Quick, and never misses.",
    .look = "ember-tower",
    .icon = "icon-ember-tower",
    .tags = "tower",
    .flags = TOWER_FLAGS,
    .health = 160,
    .radius = 20,
    .skills = {[CINDER_SLOT_ATTACK] = &spit},
    .priority = CINDER_FIRST,
    .improvements = {{&blaze_tower, .gold = 260, .wood = 6}}, /* list two for a choice */
};

static const CinderSkillDef build_ember_tower = {
    CINDER_SKILL("build-ember-tower"),
    .description = "Shoots a foe within {radius} for {damage} damage. Grows into a Blaze Tower.",
    .targeting = CINDER_TARGET_SITE,
    .summons = &ember_tower,
    .range = 200,
    .windup = 20,
    .cost = 40,
    .wood = 4,
    .building_limit = MOST_TOWERS,
};

/* W: the Frost Tower, whose attack is a callback. */

static const CinderBuffDef chilled = {
    CINDER_BUFF("chilled"),
    .name = "Chilled",
    .description = "Moves 35% slower.",
    .icon = "stock-icon-icicles",
    .tint = 0x8cc8ff,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 120,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.35f}},
};

static void chill_all(CinderGame *game, const CinderCast *cast) {
    CinderQuery near = {.at = cast->origin, .radius = cast->range, .teams = cast->foes};
    CinderDamage cold = {.source = cast->caster, .amount = cast->damage, .type = CINDER_ICE};
    CinderUnitList foes = game->query->all(game, &near);
    for (uint32_t i = 0; i < foes.count; i++) {
        game->combat->damage(game, foes.units[i], &cold);
        game->buffs->apply(game, foes.units[i], &chilled, NULL);
    }
}

static const CinderSkillDef chill = {
    CINDER_SKILL("chill"),
    .name = "Chill",
    .icon = "stock-icon-snowflake",
    .look = "stock-ice-burst",
    .targeting = CINDER_TARGET_SELF, /* used whenever a foe is in range */
    .range = 110,
    .radius = 110,
    .cooldown = 100,
    .windup = 10,
    .damage = 14,
    .on_cast = chill_all,
};

static const CinderUnitDef frost_tower = {
    CINDER_UNIT("frost-tower"),
    .name = "Frost Tower",
    .description = "Slows every foe round it.",
    .look = "frost-tower",
    .icon = "icon-frost-tower",
    .tags = "tower",
    .flags = TOWER_FLAGS,
    .health = 200,
    .radius = 20,
    .skills = {[CINDER_SLOT_ATTACK] = &chill},
};

static const CinderSkillDef build_frost_tower = {
    CINDER_SKILL("build-frost-tower"),
    .description = "Deals {damage} damage to every foe within {radius}, and slows them by 35%.",
    .targeting = CINDER_TARGET_SITE,
    .summons = &frost_tower,
    .range = 200,
    .windup = 20,
    .cost = 50,
    .wood = 6,
    .building_limit = MOST_TOWERS,
};

/* The set, which any hero who builds may choose. E and R are free for towers of yours. */

static const CinderCategoryDef set = {
    CINDER_CATEGORY("towers"),
    .name = "My Towers",
    .description = "Slow them with frost, and burn them where they bunch.",
    .icon = "stock-icon-tower",
    .skills = {[CINDER_SLOT_Q] = &build_ember_tower, [CINDER_SLOT_W] = &build_frost_tower},
};

/* List here what only a callback uses. The game finds the rest from the set. */
static const CinderDef *const definitions[] = {&chilled.def, NULL};

static const CinderTowers towers = {.size = sizeof towers, .category = &set};
static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                    .towers = &towers};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
