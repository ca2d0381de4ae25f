#include "modes/siege.h"

#include "base/hardship.h"
#include "modes/buildings.h"
#include "modes/shop.h"
#include "modes/skill_book.h"
#include "modes/wood.h"
#include "world/buff.h"
#include "world/combat.h"
#include "world/event.h"
#include "world/ledger.h"
#include "world/slot.h"
#include "world/spoils.h"
#include "world/stat.h"

#define REVIVAL_TICKS (10 * CINDER_TICKS_PER_SECOND)
#define CALM_FOR_A_COIN (CINDER_TICKS_PER_SECOND / 2) /* when a wave is called early */

static const CinderUnitDef objective = {
    CINDER_UNIT("corona-tree"),
    .name = "Corona Tree",
    .description =
        "Corona Terrae. The hero's life is bound to it, and the siege is lost when it falls.",
    .look = "corona-tree",
    .icon = "corona-tree-portrait",
    .flags = CINDER_STRUCTURE | CINDER_BLOCKS,
    .health = 500,
    .radius = 50,
};

static const CinderBuffDef toughness = {
    CINDER_BUFF("wave-toughness"),
    .name = "Toughness of the wave",
    .flags = CINDER_BUFF_UNLISTED,
    .modifiers = {{CINDER_HEALTH, CINDER_PERCENT, 1}},
};

static const CinderBuffDef haste = {
    CINDER_BUFF("wave-haste"),
    .name = "Haste of the wave",
    .flags = CINDER_BUFF_UNLISTED,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 1}},
};

const CinderDef *const siege_definitions[] = {&objective.def, &toughness.def, &haste.def, NULL};

static const Field siege_fields[] = {
    FIELD(SiegeState, outcome, FIELD_INT, OUTCOME_RUNNING),
    FIELD(SiegeState, wave, FIELD_INT, 0),
    FIELD(SiegeState, wave_began_at, FIELD_INT, 0),
    FIELD(SiegeState, next_wave_at, FIELD_INT, NEVER),
    FIELD(SiegeState, revives_at, FIELD_INT, NEVER),
    FIELD(SiegeState, hero_deaths, FIELD_INT, 0),
    FIELD(SiegeState, hero_type, FIELD_DEF, 0),
    FIELD(SiegeState, category, FIELD_DEF, 0),
};

const Layout siege_layout = LAYOUT(SiegeState, siege_fields);

static const Hardship *hardship_of(const Siege *siege) {
    return hardship_at((CinderDifficulty)siege->world->now.difficulty);
}

static bool is_wave_on(const Siege *siege) {
    return siege->now.wave > 0 && siege->now.next_wave_at == NEVER;
}

static const Wave *wave_numbered(const Siege *siege, int32_t number) {
    return &siege->battlefield->waves[wave_index(number, (int32_t)siege->battlefield->wave_count)];
}

static const Wave *latest_wave(const Siege *siege) {
    return wave_numbered(siege, siege->now.wave);
}

static int32_t next_calm(const Siege *siege) {
    float lead_in = (float)wave_numbered(siege, siege->now.wave + 1)->lead_in;
    return max_int(whole_ticks(lead_in * hardship_of(siege)->calm), 1);
}

static void await_next_wave(Siege *siege) {
    siege->now.next_wave_at = ticks_from_now(siege->world, next_calm(siege));
}

/* What multiplies the health of a group's units, in that wave. */
static float strength_of(const Siege *siege, const WaveGroup *group, int32_t number) {
    const Hardship *hardship = hardship_of(siege);
    int32_t count = (int32_t)siege->battlefield->wave_count;
    float progress = min_float((float)(number - 1) / (float)max_int(count - 1, 1), 1);
    float more = hardship->health + (hardship->last_health - hardship->health) * progress;
    return group->strength * (1 + more) * wave_growth(number, count);
}

static bool find_wave_units(Siege *siege, Error *error) {
    const Battlefield *battlefield = siege->battlefield;
    for (uint32_t i = 0; i < battlefield->group_count; i++) {
        const char *name = battlefield->groups[i].unit;
        siege->group_types[i] =
            registry_find_name(siege->world->registry, CINDER_DEF_UNIT, GAME_PLUGIN, name);
        if (!siege->group_types[i]) {
            return fail(error, "the map's waves send \"%s\", and there is no such unit", name);
        }
    }
    return true;
}

static Unit *stand_defender(World *world, DefId type, CinderVec at, CinderUnit *role) {
    return unit_spawn(world,
                      &(Birth){.type = type, .at = at, .team = CINDER_DEFENDERS, .role = role});
}

static CinderVec hero_start(const Siege *siege) {
    World *world = siege->world;
    return reach_nearest_open(&world->pathfinder.reach, &world->terrain,
                              siege->battlefield->hero_start);
}

bool siege_set_up(Siege *siege, World *world, const Battlefield *battlefield, bool endless,
                  Error *error) {
    layout_initialise(&siege_layout, &siege->now);
    siege->world = world;
    siege->battlefield = battlefield;
    siege->wave_count =
        endless && battlefield->wave_count > 0 ? ENDLESS_WAVES : (int32_t)battlefield->wave_count;
    spoils_set_up(world);
    siege->toughness = registry_find_any(world->registry, &toughness);
    siege->haste = registry_find_any(world->registry, &haste);
    return find_wave_units(siege, error);
}

static void equip_choice(Siege *siege, Unit *hero, DefId category) {
    siege->now.category = category;
    book_equip_page(siege->world, hero, category);
}

void siege_start(Siege *siege, DefId hero_type, DefId category) {
    World *world = siege->world;
    const Battlefield *battlefield = siege->battlefield;
    world_add_gold(world, battlefield->starting_gold);
    world_add_wood(world, battlefield->starting_wood);
    if (battlefield->wave_count > 0) {
        await_next_wave(siege);
    }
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
    if (hero->actor && !unit_is_dead(hero)) {
        resources_fill(world, hero);
    }
}

bool siege_resume(Siege *siege, DefId hero_type, DefId category, Error *error) {
    if (!is_sound(siege)) {
        return fail(error, "the match's state is damaged: its siege makes no sense");
    }
    if (siege->now.wave >= siege->wave_count) {
        siege->now.wave = siege->wave_count;
        siege->now.next_wave_at = NEVER;
    }

    Unit *hero = unit_find(siege->world, siege->world->now.hero);
    book_forget_lost_upgrades(siege->world);
    if (siege->now.hero_type != hero_type || siege->now.category != category) {
        siege->now.hero_type = hero_type;
        book_reset(siege->world, category);
        unit_remake(siege->world, hero, hero_type);
        equip_choice(siege, hero, category);
        refit(siege->world, hero);
    } else if (!hero->type) {
        unit_transform(siege->world, hero, hero_type);
    }
    book_resume(siege->world, hero, category);
    shop_resume(siege->world, hero);
    return true;
}

void siege_call_wave(Siege *siege, int32_t wave) {
    siege->now.wave = wave - 1;
    siege->now.next_wave_at = ticks_from_now(siege->world, 1);
}

static void announce(Siege *siege, DefId event, CueKind kind) {
    Cue *cue = world_cue(siege->world, kind);
    if (cue) {
        cue->detail = (uint16_t)siege->now.wave;
    }
    event_send(siege->world, event, &(CinderEvent){.amount = (float)siege->now.wave});
}

static void strengthen(World *world, Unit *unit, DefId buff, float share) {
    if (share != 0) {
        buff_apply(world, unit, buff, &(CinderBuffOptions){.magnitude = share});
    }
}

static void send_one(Siege *siege, uint32_t group_index) {
    World *world = siege->world;
    const WaveGroup *group = &siege->battlefield->groups[group_index];
    const Hardship *hardship = hardship_of(siege);
    Birth birth = {.type = siege->group_types[group_index],
                   .team = CINDER_ATTACKERS,
                   .walks_lane = true,
                   .lane = (int32_t)group->lane};
    Unit *unit = unit_spawn(world, &birth);
    if (!unit) {
        return;
    }
    strengthen(world, unit, siege->toughness, strength_of(siege, group, siege->now.wave) - 1);
    strengthen(world, unit, siege->haste, hardship->speed);
}

/* How many of a group have set out when its wave is so many ticks old. */
static int32_t sent_by(const WaveGroup *group, int32_t age) {
    if (age < group->delay) {
        return 0;
    }
    return group->gap == 0 ? group->count
                           : min_int((age - group->delay) / group->gap + 1, group->count);
}

static int32_t wave_age(const Siege *siege) {
    return siege->world->now.tick - siege->now.wave_began_at;
}

static int32_t still_to_come(const Siege *siege) {
    const Wave *wave = latest_wave(siege);
    int32_t count = 0;
    for (uint32_t i = wave->first_group; i < wave->first_group + wave->group_count; i++) {
        const WaveGroup *group = &siege->battlefield->groups[i];
        count += group->count - sent_by(group, wave_age(siege));
    }
    return count;
}

static void send_those_due(Siege *siege) {
    const Wave *wave = latest_wave(siege);
    for (uint32_t i = wave->first_group; i < wave->first_group + wave->group_count; i++) {
        const WaveGroup *group = &siege->battlefield->groups[i];
        int32_t due = sent_by(group, wave_age(siege)) - sent_by(group, wave_age(siege) - 1);
        for (; due > 0; due--) {
            send_one(siege, i);
        }
    }
}

static void run_waves(Siege *siege) {
    if (siege->now.next_wave_at <= siege->world->now.tick) {
        siege->now.wave++;
        siege->now.wave_began_at = siege->world->now.tick;
        int32_t nightfall = siege->battlefield->climate.nightfall;
        siege->world->now.is_night = nightfall > 0 && siege->now.wave >= nightfall;
        siege->now.next_wave_at = NEVER;
        announce(siege, EVENT_WAVE_START, CUE_WAVE_START);
    }
    if (!is_wave_on(siege)) {
        return;
    }
    send_those_due(siege);
    if (siege->world->now.foes > 0 || still_to_come(siege) > 0) {
        return;
    }
    announce(siege, EVENT_WAVE_END, CUE_WAVE_END);
    if (siege->now.wave == siege->wave_count) {
        siege->now.outcome = OUTCOME_VICTORY;
    } else {
        await_next_wave(siege);
    }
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
                      (CinderDamage){.amount = hardship_of(siege)->death_price,
                                     .flags = CINDER_IGNORES_ARMOUR});
    }
}

void siege_step(Siege *siege) {
    tend_hero(siege);
    wood_step(siege->world, unit_find(siege->world, siege->world->now.hero));
    run_waves(siege);
    ledger_count_tick(siege->world);
    if (!is_wave_on(siege)) {
        buildings_mend(siege->world);
    }
    world_settle(siege->world);
    if (!unit_find_living(siege->world, siege->world->now.objective)) {
        siege->now.outcome = OUTCOME_DEFEAT;
    }
}

static int32_t ticks_until(const Siege *siege, int32_t tick) {
    return tick == NEVER ? 0 : tick - siege->world->now.tick;
}

static const char *call_refusal(const Siege *siege) {
    if (siege->now.wave == siege->wave_count) {
        return "This is the last wave";
    }
    return is_wave_on(siege) && still_to_come(siege) > 0 ? "This wave is still coming" : NULL;
}

static int32_t call_reward(const Siege *siege) {
    if (is_wave_on(siege)) {
        return next_calm(siege) / CALM_FOR_A_COIN + siege->world->now.foes;
    }
    return (ticks_until(siege, siege->now.next_wave_at) - 1) / CALM_FOR_A_COIN;
}

const char *siege_call_early(Siege *siege) {
    if (call_refusal(siege)) {
        return call_refusal(siege);
    }
    world_add_gold(siege->world, call_reward(siege));
    if (is_wave_on(siege)) {
        event_send(siege->world, EVENT_WAVE_END, &(CinderEvent){.amount = (float)siege->now.wave});
    }
    siege_call_wave(siege, siege->now.wave + 1);
    return NULL;
}

static void view_coming(const Siege *siege, ComingView *kinds) {
    int32_t number = siege->now.wave + 1;
    const Wave *wave = wave_numbered(siege, number);
    for (uint32_t i = wave->first_group; i < wave->first_group + wave->group_count; i++) {
        const WaveGroup *group = &siege->battlefield->groups[i];
        DefId type = siege->group_types[i];
        uint32_t place = 0;
        while (place < MAX_COMING_VIEWS && kinds[place].definition &&
               kinds[place].definition != type) {
            place++;
        }
        if (place < MAX_COMING_VIEWS) {
            float health = stat_when_bare(siege->world->definitions, type, STAT_HEALTH) *
                           strength_of(siege, group, number);
            kinds[place] =
                (ComingView){type, kinds[place].count + group->count,
                             clamp_float(health, kinds[place].health, CINDER_MAX_NUMBER)};
        }
    }
}

void siege_view(const Siege *siege, Snapshot *snapshot) {
    snapshot->outcome = (Outcome)siege->now.outcome;
    snapshot->is_night = siege->world->now.is_night != 0;
    snapshot->wave = siege->now.wave;
    snapshot->wave_count = siege->wave_count;
    snapshot->next_wave_in = ticks_until(siege, siege->now.next_wave_at);
    snapshot->foes_left += is_wave_on(siege) ? still_to_come(siege) : 0;
    snapshot->hero_deaths = siege->now.hero_deaths;
    if (!call_refusal(siege)) {
        view_coming(siege, snapshot->coming);
        snapshot->call_reward = call_reward(siege);
    }
    snapshot->hero.revives_in = ticks_until(siege, siege->now.revives_at);
}
