/* What the armoury's files share. A piece of equipment is an item, and the buff that its wearer
 * has.
 */
#ifndef ARMOURY_H
#define ARMOURY_H

#include <cinder/cinder.h>

#define SECOND CINDER_TICKS_PER_SECOND

/* Defines the item SYMBOL and the buff SYMBOL_worn, whose fields are the last arguments. */
#define EQUIPMENT(symbol, id, item_kind, gold, title, text, ...)                                   \
    const CinderBuffDef symbol##_worn = {CINDER_BUFF(id "-worn"), .name = (title), __VA_ARGS__};   \
    const CinderItemDef symbol = {                                                                 \
        CINDER_ITEM(id),     .name = (title), .description = (text), .icon = "icon-" id,           \
        .kind = (item_kind), .price = (gold), .buff = &symbol##_worn}

/* Every piece, in the shop's order. */
/* clang-format off */
#define EACH_PIECE(X)                                                                              \
    X(cleaver) X(hazel_wand) X(masons_mallet) X(spotters_crossbow) X(vampire_fang)                 \
    X(rimeglass_staff) X(stormcaller) X(cinder_staff)                                              \
    X(chain_mail) X(winged_boots) X(acolytes_robe) X(foremans_helm) X(thornmail)                   \
    X(spellweave_cloak) X(corona_aegis) X(phoenix_plate)                                           \
    X(troll_heart) X(misers_purse) X(surveyors_glass) X(berserkers_tooth) X(hourglass)             \
    X(corona_seed) X(soul_lantern) X(war_banner)
/* clang-format on */

#define DECLARE_PIECE(symbol)                                                                      \
    extern const CinderItemDef symbol;                                                             \
    extern const CinderBuffDef symbol##_worn;

EACH_PIECE(DECLARE_PIECE)

/* weapons.c */
extern const CinderBuffDef urged, spotted, rimed;
extern const CinderEffectDef cinder_burst;
extern const CinderStateDef thirst_state, charge_state;
extern const CinderListenerDef weapon_hit, weapon_swing, weapon_kill;
/* armour.c */
extern const CinderBuffDef shored, ward, sheltered, ashes, reborn;
/* trinkets.c */
extern const CinderBuffDef surveyed, frenzy, rallied;
extern const CinderListenerDef trinket_death;
/* potions.c */
extern const CinderItemDef healing_draught, sunward_elixir;
extern const CinderBuffDef sunward;

/* An aura pulses this often, and what it gives lasts a little longer. */
#define AURA_PERIOD (SECOND / 2)
#define AURA_LINGERS (AURA_PERIOD + 5)

static inline bool is_hero(CinderGame *game, CinderUnit unit) {
    return cinder_same_unit(unit, game->match->hero(game));
}

static inline bool hero_wears(CinderGame *game, const CinderItemDef *item) {
    return game->buffs->has(game, game->match->hero(game), item->buff);
}

static inline CinderQuery foes_near(CinderVec at, float radius) {
    return (CinderQuery){.at = at, .radius = radius, .teams = CINDER_ATTACKERS};
}

static inline CinderQuery towers_near(CinderGame *game, CinderUnit builder, float radius) {
    return (CinderQuery){.at = game->units->position(game, builder),
                         .radius = radius,
                         .owner = builder,
                         .with_flags = CINDER_STRUCTURE,
                         .untargetable_too = true};
}

static inline void buff_all(CinderGame *game, CinderQuery query, const CinderBuffDef *buff) {
    CinderUnitList found = game->query->all(game, &query);
    for (uint32_t i = 0; i < found.count; i++) {
        game->buffs->apply(game, found.units[i], buff, NULL);
    }
}

#endif
