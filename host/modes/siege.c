#include "modes/siege.h"

#include "base/growth_limits.h"
#include "base/language.h"
#include "modes/buildings.h"
#include "modes/omens.h"
#include "modes/shop.h"
#include "modes/skill_book.h"
#include "modes/waves.h"
#include "modes/wood.h"
#include "world/combat.h"
#include "world/ledger.h"
#include "world/omen.h"
#include "world/slot.h"
#include "world/spoils.h"
#include "world/stat.h"

#define REVIVAL_TICKS (10 * CINDER_TICKS_PER_SECOND)
#define PRACTICE_GOLD 20000
#define PRACTICE_WOOD 2000

static const CinderUnitDef objective = {
    CINDER_UNIT(OBJECTIVE_ID),
    .name = TR_LATER("Corona Tree"),
    .description = TR_LATER(
        "Corona Terrae. The hero's life is bound to it, and the siege is lost when it falls."),
    .look = "corona-tree",
    .icon = "corona-tree-portrait",
    .flags = CINDER_STRUCTURE | CINDER_BLOCKS,
    .health = 500,
    .radius = 50,
};

const CinderDef *const siege_definitions[] = {&objective.def, &wave_toughness.def, &wave_haste.def,
                                              &omen_mark.def, NULL};

static const Field siege_fields[] = {
    FIELD(SiegeState, outcome, FIELD_INT, OUTCOME_RUNNING),
    FIELD(SiegeState, wave, FIELD_INT, 0),
    FIELD(SiegeState, wave_began_at, FIELD_INT, 0),
    FIELD(SiegeState, next_wave_at, FIELD_INT, NEVER),
    FIELD(SiegeState, revives_at, FIELD_INT, NEVER),
    FIELD(SiegeState, hero_deaths, FIELD_INT, 0),
    FIELD(SiegeState, fights_on, FIELD_INT, 0),
    FIELD(SiegeState, hero_type, FIELD_DEF, 0),
    FIELD(SiegeState, category, FIELD_DEF, 0),
};

const Layout siege_layout = LAYOUT(SiegeState, siege_fields);

static Unit *stand_defender(World *world, DefId type, CinderVec at, CinderUnit *role) {
    return unit_spawn(world,
                      &(Birth){.type = type, .at = at, .team = CINDER_DEFENDERS, .role = role});
}

static CinderVec hero_start(const Siege *siege) {
    World *world = siege->world;
    return reach_nearest_open(&world->pathfinder.reach, &world->terrain,
                              siege->battlefield->hero_start);
}

bool siege_set_up(Siege *siege, World *world, const Battlefield *battlefield, const Setup *setup,
                  Error *error) {
    layout_initialise(&siege_layout, &siege->now);
    siege->world = world;
    siege->battlefield = battlefield;
    siege->is_practice = setup->is_practice;
    siege->seed = setup->seed;
    spoils_set_up(world);
    return waves_set_up(siege, setup->endless, error);
}

static void equip_choice(Siege *siege, Unit *hero, DefId category) {
    siege->now.category = category;
    book_equip_page(siege->world, hero, category);
    for (CinderSlot slot = 0; siege->is_practice && slot < CINDER_SLOT_COUNT; slot++) {
        book_unlock(siege->world, hero, slot);
    }
}

void siege_start(Siege *siege, DefId hero_type, DefId category) {
    World *world = siege->world;
    const Battlefield *battlefield = siege->battlefield;
    world_add_gold(world, siege->is_practice ? PRACTICE_GOLD : battlefield->starting_gold);
    world_add_wood(world, siege->is_practice ? PRACTICE_WOOD : battlefield->starting_wood);
    waves_start(siege);
    siege->now.hero_type = hero_type;
    book_reset(world, category);
    stand_defender(world, registry_find_any(world->registry, &objective), battlefield->objective,
                   &world->now.objective);
    equip_choice(siege, stand_defender(world, hero_type, hero_start(siege), &world->now.hero),
                 category);
    wood_plant(world, battlefield);
}

static bool is_sound(const Siege *siege) {
    const World *world = siege->world;
    const SiegeState *now = &siege->now;
    const Unit *tree = unit_find(world, world->now.objective);
    const Unit *hero = unit_find(world, world->now.hero);
    return hero && tree && tree->type && now->outcome >= OUTCOME_RUNNING &&
           now->outcome <= OUTCOME_DEFEAT && now->wave >= 0 && now->wave_began_at >= 0 &&
           now->wave_began_at <= world->now.tick && now->next_wave_at >= 0 &&
           now->hero_deaths >= 0 && now->hero_deaths <= world->now.tick &&
           (now->revives_at == NEVER || (now->revives_at >= 0 && unit_is_dead(hero)));
}

/* For a hero that starts afresh: its equipment may raise what it starts with. */
static void refit(World *world, Unit *hero) {
    shop_dress(world, hero);
    omens_dress(world, hero);
    if (hero->actor && !unit_is_dead(hero)) {
        resources_fill(world, hero);
    }
}

bool siege_resume(Siege *siege, DefId hero_type, DefId category, Error *error) {
    if (!is_sound(siege)) {
        return fail(error, "the match's state is damaged: its siege makes no sense");
    }
    waves_resume(siege);

    Unit *hero = unit_find(siege->world, siege->world->now.hero);
    book_forget_lost_upgrades(siege->world);
    if (siege->now.hero_type != hero_type || siege->now.category != category) {
        siege->now.hero_type = hero_type;
        book_reset(siege->world, category);
        siege->world->now.growth.points += omens_points_won(siege->world);
        unit_remake(siege->world, hero, hero_type);
        equip_choice(siege, hero, category);
        refit(siege->world, hero);
    } else if (!hero->type) {
        book_replace_body(siege->world, hero);
    }
    book_resume(siege->world, hero, category);
    shop_resume(siege->world, hero);
    omens_resume(siege, hero);
    return true;
}

static void tend_hero(Siege *siege) {
    World *world = siege->world;
    Unit *hero = unit_find(world, world->now.hero);
    if (siege->now.revives_at <= world->now.tick) {
        siege->now.revives_at = NEVER;
        unit_revive(world, hero, hero_start(siege));
        refit(world, hero);
    } else if (unit_is_dead(hero) && siege->now.revives_at == NEVER) {
        siege->now.revives_at = ticks_from_now(world, REVIVAL_TICKS);
        siege->now.hero_deaths++;
        combat_damage(world, unit_find(world, world->now.objective),
                      (CinderDamage){.amount = siege_hardship(siege)->death_price,
                                     .flags = CINDER_IGNORES_ARMOUR});
    }
}

static void tend_objective(Siege *siege) {
    World *world = siege->world;
    if (unit_find_living(world, world->now.objective)) {
        return;
    }
    if (siege->is_practice || siege->battlefield->is_rehearsal) {
        unit_revive(world, unit_find(world, world->now.objective), siege->battlefield->objective);
        world_settle(world);
    } else {
        siege->now.outcome = OUTCOME_DEFEAT;
    }
}

void siege_step(Siege *siege) {
    tend_hero(siege);
    wood_step(siege->world, unit_find(siege->world, siege->world->now.hero));
    waves_step(siege);
    ledger_count_tick(siege->world);
    if (!wave_is_on(siege)) {
        buildings_mend(siege->world);
    }
    world_settle(siege->world);
    tend_objective(siege);
}

void siege_view(const Siege *siege, Snapshot *snapshot) {
    snapshot->outcome = (Outcome)siege->now.outcome;
    snapshot->hero_deaths = siege->now.hero_deaths;
    snapshot->hero.revives_in = ticks_until(siege->world, siege->now.revives_at);
    waves_view(siege, snapshot);
    omens_view(siege, &snapshot->omens);
}
