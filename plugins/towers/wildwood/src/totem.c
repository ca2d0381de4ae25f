/* A tower that strengthens its neighbours. It ends as war drums, or as a harvest of gold. */
#include "wildwood.h"

#define BEAT 30
#define HARVEST_GOLD 3
#define HARVEST_MENDING 5 /* each beat */

static const float strengths[FORMS] = {0.3f, 0.4f, 0.45f, 0.45f, 0.4f};

#define BOON(id, title) CINDER_BUFF(id), .name = (title), .look = (id), .duration = BEAT + 5

const CinderBuffDef nourished = {BOON("nourished", "Nourished"),
                                 .modifiers = {{CINDER_POWER, CINDER_PERCENT, 1}}};
const CinderBuffDef war_drums = {BOON("war-drums", "War drums"),
                                 .modifiers = {{CINDER_ATTACK_HASTE, CINDER_PERCENT, 0.5f}}};

static CinderQuery reach_of(CinderVec at, ptrdiff_t form) {
    return (CinderQuery){.at = at,
                         .radius = totem_auras[form].range,
                         .teams = CINDER_DEFENDERS,
                         .tag = TOWER_TAG,
                         .untargetable_too = true};
}

/* Totems do not add up: the strongest counts. */
static void bless(CinderGame *game, CinderUnit tower, ptrdiff_t form) {
    if (game->buffs->get(game, tower, &nourished).magnitude <= strengths[form]) {
        CinderBuffOptions share = {.magnitude = strengths[form]};
        game->buffs->apply(game, tower, &nourished, &share);
    }
    if (form == BRANCH_A) {
        game->buffs->apply(game, tower, &war_drums, NULL);
    } else if (form == BRANCH_B) {
        game->combat->heal(game, tower, HARVEST_MENDING);
    }
}

static void beat(CinderGame *game, CinderUnit totem) {
    if (game->units->flags(game, totem) & CINDER_STUNNED) {
        return;
    }
    ptrdiff_t form = game->units->definition(game, totem) - totems;
    CinderQuery neighbours = reach_of(game->units->position(game, totem), form);
    neighbours.except = &totem;
    neighbours.except_count = 1;
    CinderUnitList towers = game->query->all(game, &neighbours);
    for (uint32_t i = 0; i < towers.count; i++) {
        bless(game, towers.units[i], form);
    }
}

static void harvest(CinderGame *game, const CinderEvent *death) {
    if (game->units->team(game, death->unit) != CINDER_ATTACKERS) {
        return;
    }
    CinderQuery reapers = reach_of(death->point, BRANCH_B);
    reapers.def = &totems[BRANCH_B];
    CinderUnit totem = game->query->best(game, &reapers, CINDER_NEAREST);
    if (cinder_is_unit(totem)) {
        game->match->add_gold(game, HARVEST_GOLD);
        game->looks->show_line(game, "gleaning", death->point, game->units->position(game, totem));
    }
}

const CinderListenerDef harvest_listener = {CINDER_LISTENER("harvest"), .event = CINDER_ON_DEATH,
                                            .on_event = harvest};

/* A passive, which tells the player and the bots how far a totem reaches. */
#define AURA(id, reach)                                                                            \
    CINDER_SKILL(id), .name = "Blessing", .icon = "icon-" id, .targeting = CINDER_TARGET_PASSIVE,  \
                      .hint = CINDER_HINT_EMPOWER, .range = (reach)

const CinderSkillDef totem_auras[FORMS] = {
    {AURA("bless-totem", 130)}, {AURA("bless-spirit", 150)},  {AURA("bless-ancestor", 170)},
    {AURA("bless-war", 170)},   {AURA("bless-harvest", 190)},
};

#define BEATS .on_think = beat, .think_period = BEAT

const CinderUnitDef totems[FORMS] = {
    {
        TOWER("totem", "Totem", 160, totem_auras[LEVEL_1]),
        BEATS,
        .description = "Towers round it deal 30% more.",
        .improvements = {{&totems[LEVEL_2], .gold = 70, .wood = 1}},
    },
    {
        TOWER("spirit-totem", "Spirit Totem", 230, totem_auras[LEVEL_2]),
        BEATS,
        .description = "Towers round it deal 40% more.",
        .improvements = {{&totems[LEVEL_3], .gold = 120, .wood = 2}},
    },
    {
        TOWER("ancestor-totem", "Ancestor Totem", 320, totem_auras[LEVEL_3]),
        BEATS,
        .description = "Towers round it deal 45% more.",
        .improvements = {{&totems[BRANCH_A], .gold = 220, .wood = 5},
                         {&totems[BRANCH_B], .gold = 120, .wood = 5}},
    },
    {
        TOWER("war-totem", "War Totem", 450, totem_auras[BRANCH_A]),
        BEATS,
        .description = "Towers round it deal 45% more, 50% faster.",
    },
    {
        TOWER("harvest-totem", "Harvest Totem", 450, totem_auras[BRANCH_B]),
        BEATS,
        .description = "Each death near it pays 3 gold. Towers mend, and deal 40% more.",
    },
};

const CinderSkillDef plant_totem = {
    PLANTS("plant-totem", totems[LEVEL_1]),
    .description = "Towers within {radius} deal 30% more damage. Only the strongest totem counts. "
                   "Grows into a War Totem or a Harvest Totem.",
    .cost = 60,
    .wood = 5,
    .blueprint_price = 120,
};
