#include "world/spoils.h"

#include "base/language.h"
#include "world/buff.h"
#include "world/growth.h"

/* Among units that name no wood of their own, so much falls for each so much bounty. */
#define COMMON_DROP 5
#define BOUNTY_PER_DROP 200

static const CinderUnitDef timber = {
    CINDER_UNIT(TIMBER_ID),
    .name = TR_LATER("Timber"),
    .description =
        TR_LATER("A tree marked for the axe. Its wood mends the Corona Tree, and builds towers."),
    .look = "timber",
    .flags = CINDER_UNTARGETABLE | CINDER_INVULNERABLE | CINDER_STRUCTURE | CINDER_BLOCKS,
    .health = 4, /* blows */
    .radius = 12,
};

static const CinderUnitDef wood_drop = {
    CINDER_UNIT("wood-drop"),
    .name = TR_LATER("Wood"),
    .description = TR_LATER("Walk over it before it rots."),
    .look = "wood-drop",
    .flags = CINDER_UNTARGETABLE | CINDER_INVULNERABLE,
    .radius = 8,
    .lifetime = 60 * CINDER_TICKS_PER_SECOND,
};

static const CinderBuffDef wood_load = {CINDER_BUFF("wood-load"), .name = TR_LATER("Load of wood"),
                                        .flags = CINDER_BUFF_UNLISTED};

const CinderDef *const spoils_definitions[] = {&timber.def, &wood_drop.def, &wood_load.def, NULL};

void spoils_set_up(World *world) {
    world->timber = registry_find_any(world->registry, &timber);
    world->wood_drop = registry_find_any(world->registry, &wood_drop);
    world->wood_load = registry_find_any(world->registry, &wood_load);
}

static int32_t wood_from(Growth *growth, const CinderUnitDef *def) {
    if (def->wood != 0) {
        return max_int(def->wood, 0);
    }
    growth->bounty_since_drop += def->bounty;
    int32_t drops = growth->bounty_since_drop / BOUNTY_PER_DROP;
    growth->bounty_since_drop %= BOUNTY_PER_DROP;
    return min_int(drops * COMMON_DROP, MAX_WOOD_DROP);
}

/* A flier may die over ground that the hero cannot get to. */
static void drop_wood(World *world, const Unit *hero, CinderVec at, int32_t wood) {
    at = reach_nearest(&world->pathfinder.reach, &world->terrain, unit_position(world, hero), at);
    Unit *drop =
        unit_spawn(world, &(Birth){.type = world->wood_drop, .at = at, .team = CINDER_NEUTRAL});
    if (drop) {
        buff_apply(world, drop, world->wood_load, &(CinderBuffOptions){.magnitude = (float)wood});
    }
}

void spoils_give(World *world, const Unit *dead) {
    const UnitType *type = unit_type(world, dead);
    world_add_gold(world, type->def.bounty);
    Cue *payment = type->def.bounty > 0 ? unit_cue(world, CUE_GOLD, dead) : NULL;
    if (payment) {
        payment->amount = (float)type->def.bounty;
    }

    const Unit *hero = unit_find(world, world->now.hero);
    if (!hero) {
        return;
    }
    growth_add_xp(world, type->xp);
    int32_t wood = wood_from(&world->now.growth, &type->def);
    if (wood > 0) {
        drop_wood(world, hero, unit_position(world, dead), wood);
    }
}

int32_t spoils_wood_in(const World *world, const Unit *drop) {
    const Buff *load = buff_find(world, drop, world->wood_load);
    return load ? (int32_t)clamp_float(load->magnitude, 0, MAX_WOOD_DROP) : 0;
}
