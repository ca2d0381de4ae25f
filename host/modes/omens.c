#include "modes/omens.h"

#include <string.h>

#include "base/language.h"
#include "modes/commands.h"
#include "modes/spending.h"
#include "world/buff.h"
#include "world/combat.h"
#include "world/omen.h"
#include "world/slot.h"

#define DARES_OFFERED 2
/* Telling one wave's foes from another's is a search, so it is not done in every tick. */
#define JUDGING_PERIOD 10

typedef struct Offers {
    DefId omens[OMEN_OFFERS];
    int count;
} Offers;

static const OmenType *omen_type(const World *world, DefId omen) {
    return &world->definitions[omen].omen;
}

static bool is_among(const DefId *omens, size_t count, DefId omen) {
    for (size_t i = 0; i < count; i++) {
        if (omens[i] == omen) {
            return omen != 0;
        }
    }
    return false;
}

static int32_t coming_wave(const Siege *siege) {
    return siege->now.wave + 1;
}

static bool may_offer(const Siege *siege, DefId omen, CinderOmenKind kind) {
    const OmenType *type = omen_type(siege->world, omen);
    return type->def.kind == kind && type->def.first_wave <= coming_wave(siege) &&
           !siege->world->definitions[type->buff].is_switched_off;
}

/* Each omen draws its own lot, so that adding or removing one leaves the others' alone. */
static uint64_t lot_of(const Siege *siege, DefId omen) {
    uint64_t wave = hash_add(hash_scramble(siege->seed), (uint64_t)coming_wave(siege));
    return hash_scramble(hash_add(wave, siege->world->definitions[omen].name_hash));
}

static void draw_one(const Siege *siege, CinderOmenKind kind, Offers *offers) {
    const Prospects *prospects = &siege->world->prospects;
    DefId best = 0;
    for (uint32_t i = 0; i < prospects->omen_count; i++) {
        DefId omen = prospects->omens[i];
        if (may_offer(siege, omen, kind) && !is_among(offers->omens, OMEN_OFFERS, omen) &&
            (!best || lot_of(siege, omen) > lot_of(siege, best))) {
            best = omen;
        }
    }
    if (best) {
        offers->omens[offers->count++] = best;
    }
}

/* A prize would come too late after the last wave, so that has wards alone. */
static Offers offers_of(const Siege *siege) {
    Offers offers = {0};
    int dares = coming_wave(siege) < siege->wave_count ? DARES_OFFERED : 0;
    for (int i = 0; i < OMEN_OFFERS && coming_wave(siege) <= siege->wave_count; i++) {
        draw_one(siege, i < dares ? CINDER_DARE : CINDER_WARD, &offers);
    }
    return offers;
}

static bool is_offered(const Siege *siege, DefId omen) {
    Offers offers = offers_of(siege);
    return is_among(offers.omens, OMEN_OFFERS, omen);
}

static int32_t price_of(const Siege *siege, DefId omen) {
    const CinderOmenDef *def = &omen_type(siege->world, omen)->def;
    int64_t price = def->price + (int64_t)def->price_per_wave * (coming_wave(siege) - 1);
    return price < (int64_t)CINDER_MAX_NUMBER ? (int32_t)price : (int32_t)CINDER_MAX_NUMBER;
}

/* For one that is offered. */
static const char *taking_refusal(const Siege *siege, DefId omen) {
    const Omens *omens = &siege->world->now.omens;
    if (omen == omens->taken) {
        return NULL;
    }
    if (omens->running[MAX_RUNNING_OMENS - 1]) {
        return TR_LATER("Too many omens are on the field");
    }
    int32_t price = price_of(siege, omen);
    return price - omens->paid <= siege->world->now.gold ? NULL
                                                         : price_refusal(siege->world, price, 0);
}

static void withdraw(World *world) {
    world_add_gold(world, world->now.omens.paid);
    world->now.omens.taken = 0;
    world->now.omens.paid = 0;
}

const char *omens_take(Siege *siege, const Command *command) {
    World *world = siege->world;
    Omens *omens = &world->now.omens;
    DefId omen = command_named(world, command, CINDER_DEF_OMEN);
    if (coming_wave(siege) > siege->wave_count) {
        return TR_LATER("No wave is to come");
    }
    if (command->name[0] && !is_offered(siege, omen)) {
        return TR_LATER("That omen is not offered for this wave");
    }
    const char *reason = omen ? taking_refusal(siege, omen) : NULL;
    if (reason || omen == omens->taken) {
        return reason;
    }
    withdraw(world);
    omens->taken = omen;
    omens->paid = price_of(siege, omen);
    world_add_gold(world, -omens->paid);
    spending_cue(world, CUE_OMEN, unit_find(world, world->now.hero), omen);
    return NULL;
}

void omens_start_wave(Siege *siege) {
    Omens *omens = &siege->world->now.omens;
    omens->latest_wave = siege->now.wave;
    for (int place = 0; place < MAX_RUNNING_OMENS && omens->taken; place++) {
        if (!omens->running[place]) {
            omens->running[place] = omens->taken;
            omens->waves[place] = siege->now.wave;
            omens->lost[place] = false;
            omens->taken = 0;
            omens->paid = 0;
        }
    }
}

static void stop_running(Omens *omens, int place) {
    for (; place < MAX_RUNNING_OMENS; place++) {
        bool is_last = place == MAX_RUNNING_OMENS - 1;
        omens->running[place] = is_last ? 0 : omens->running[place + 1];
        omens->waves[place] = is_last ? 0 : omens->waves[place + 1];
        omens->lost[place] = !is_last && omens->lost[place + 1];
    }
}

void omens_dress(World *world, Unit *hero) {
    const Omens *omens = &world->now.omens;
    for (int place = 0; place < MAX_OMENS && omens->won[place]; place++) {
        DefId boon = omens->boons[place];
        const Buff *worn = buff_find(world, hero, boon);
        CinderBuffOptions options = {.source = world->now.hero,
                                     .duration = ENDLESS,
                                     .magnitude = (float)omen_boon_strength(world, boon)};
        if (boon && (!worn || worn->magnitude != options.magnitude)) {
            buff_apply(world, hero, boon, &options);
        }
    }
}

static void count_wins(World *world, DefId dare, int32_t times) {
    Omens *omens = &world->now.omens;
    for (int place = 0; place < MAX_OMENS; place++) {
        if (!omens->won[place] || omens->won[place] == dare) {
            omens->wins[place] = min_int(omens->wins[place] + times, MAX_DARE_WINS);
            omens->won[place] = dare;
            omens->boons[place] = omen_type(world, dare)->boon;
            return;
        }
    }
}

static void reward(World *world, DefId dare) {
    const CinderOmenDef *def = &omen_type(world, dare)->def;
    Unit *hero = unit_find(world, world->now.hero);
    Unit *objective = unit_find(world, world->now.objective);
    count_wins(world, dare, 1);
    world->now.growth.points += def->points;
    combat_heal(world, objective, def->heals * objective->max_health);
    spending_cue(world, CUE_DARE_WON, hero, dare);
    omens_dress(world, hero);
}

void omens_judge(Siege *siege, bool is_wave_still_coming) {
    World *world = siege->world;
    Omens *omens = &world->now.omens;
    if (world->now.foes > 0 && world->now.tick % JUDGING_PERIOD != 0) {
        return;
    }
    for (int place = 0; place < MAX_RUNNING_OMENS && omens->running[place];) {
        DefId omen = omens->running[place];
        int32_t wave = omens->waves[place];
        if ((wave == siege->now.wave && is_wave_still_coming) || omen_has_foes(world, wave)) {
            place++;
            continue;
        }
        bool is_won = omen_type(world, omen)->def.kind == CINDER_DARE && !omens->lost[place];
        stop_running(omens, place);
        if (is_won) {
            reward(world, omen);
        }
    }
}

void omens_call_off(World *world) {
    withdraw(world);
    while (world->now.omens.running[0]) {
        stop_running(&world->now.omens, 0);
    }
}

int32_t omens_points_won(const World *world) {
    const Omens *omens = &world->now.omens;
    int32_t points = 0;
    for (int place = 0; place < MAX_OMENS; place++) {
        points += omens->wins[place] * omen_type(world, omens->won[place])->def.points;
    }
    return points;
}

static bool is_in_match(const World *world, DefId omen) {
    return is_among(world->prospects.omens, world->prospects.omen_count, omen);
}

/* By the definitions that there are now: a dare may have gone, or have another boon. */
static void recount_wins(World *world, Unit *hero) {
    Omens *omens = &world->now.omens;
    const Omens old = *omens;
    memset(omens->won, 0, sizeof omens->won);
    memset(omens->boons, 0, sizeof omens->boons);
    memset(omens->wins, 0, sizeof omens->wins);
    for (int place = 0; place < MAX_OMENS; place++) {
        if (is_in_match(world, old.won[place])) {
            count_wins(world, old.won[place], old.wins[place]);
        }
    }
    omens_dress(world, hero);
    for (int place = 0; place < MAX_OMENS; place++) {
        if (old.boons[place] && omen_boon_strength(world, old.boons[place]) == 0) {
            buff_remove(world, hero, old.boons[place]);
        }
    }
}

void omens_resume(Siege *siege, Unit *hero) {
    World *world = siege->world;
    Omens *omens = &world->now.omens;
    if (!is_offered(siege, omens->taken)) {
        withdraw(world);
    }
    for (int place = MAX_RUNNING_OMENS - 1; place >= 0; place--) {
        if (!is_in_match(world, omens->running[place])) {
            stop_running(omens, place);
        }
    }
    recount_wins(world, hero);
}

void omens_view(const Siege *siege, OmensView *view) {
    const Omens *omens = &siege->world->now.omens;
    Offers offers = offers_of(siege);
    *view = (OmensView){.taken = omens->taken};
    for (int i = 0; i < offers.count; i++) {
        OmenOfferView *offer = &view->offers[i];
        offer->omen = offers.omens[i];
        offer->price = price_of(siege, offer->omen);
        offer->grounds =
            REFUSAL_COPY(siege->world, offer->refusal, taking_refusal(siege, offer->omen));
    }
    for (int i = 0; i < MAX_RUNNING_OMENS; i++) {
        view->running[i] = (RunningOmenView){omens->running[i], omens->lost[i], omens->waves[i]};
    }
    for (int i = 0; i < MAX_OMENS; i++) {
        view->won[i] = (WonOmenView){omens->won[i], omens->wins[i]};
    }
}
