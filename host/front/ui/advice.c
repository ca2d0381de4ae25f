#include "front/ui/advice.h"

#include "front/input/keys.h"

#define FRESH_BOSS 0.95f
#define LOW_HEALTH 0.3f
#define HURT_OBJECTIVE 0.75f
#define FIRST_WAVES 3 /* after these, the player knows how to walk and fight */
#define TURN_TICKS                                                                                 \
    (8 * CINDER_TICKS_PER_SECOND) /* for which one tip shows, when there are several */
#define MAX_TIPS 12
#define FIRST_BUILDINGS 4 /* by then the player knows how, and a limit may be near */

static const DefinitionInfo *skill_in(const Snapshot *snapshot, const Description *description,
                                      int slot) {
    return &description->definitions[snapshot->hero.slots[slot].skill];
}

static Words advice_while_aiming(const Aiming *aiming, const DefinitionInfo *skill) {
    static const char *const targets[CINDER_TARGETING_COUNT] = {
        [CINDER_TARGET_FOE] = "a foe",
        [CINDER_TARGET_ALLY] = "an ally",
        [CINDER_TARGET_OWNED] = "something of your own",
        [CINDER_TARGET_POINT] = "the ground",
        [CINDER_TARGET_DIRECTION] = "to send it that way",
        [CINDER_TARGET_VECTOR] = "where it starts",
        [CINDER_TARGET_SITE] = "a green square near the road"};
    return words("%s: left click %s. Right click cancels.", skill->name,
                 aiming->has_start ? "where it ends" : targets[aiming->targeting]);
}

/* These return whether there is any such advice. */
static bool advise_building(const Snapshot *snapshot, const Description *description,
                            Words *advice) {
    int allies = 0;
    for (int square = 0; square < MINIMAP_SIDE * MINIMAP_SIDE; square++) {
        allies += (snapshot->minimap[square] & MINIMAP_ALLY) != 0;
    }
    for (int slot = 0; allies < FIRST_BUILDINGS && slot < CINDER_SLOT_COUNT; slot++) {
        const DefinitionInfo *skill = skill_in(snapshot, description, slot);
        if (skill->targeting == CINDER_TARGET_SITE && !snapshot->hero.slots[slot].refusal[0]) {
            *advice = words("Press %s to build beside the road: %s.",
                            slot_key_name((CinderSlot)slot), skill->name);
            return true;
        }
    }
    return false;
}

static bool advise_blueprint(const Snapshot *snapshot, const Description *description,
                             Words *advice) {
    for (int slot = 0; snapshot->wave > 0 && slot < CINDER_SLOT_COUNT; slot++) {
        const DefinitionInfo *skill = skill_in(snapshot, description, slot);
        if (snapshot->hero.slots[slot].is_locked && skill->price > 0 &&
            skill->price <= snapshot->gold) {
            *advice = words("Press %s to buy a blueprint: %s, for %s gold.", key_name(KEY_BOOK),
                            skill->name, words_for_number(skill->price).text);
            return true;
        }
    }
    return false;
}

static bool advise_felling(const Snapshot *snapshot, const Description *description,
                           Words *advice) {
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if (!snapshot->hero.slots[slot].is_locked &&
            skill_in(snapshot, description, slot)->wood > snapshot->wood) {
            *advice =
                words("You are short of wood. Right click a tree with a white band to fell it.");
            return true;
        }
    }
    return false;
}

static bool advise_improving(const Snapshot *snapshot, const Description *description,
                             Words *advice) {
    for (uint32_t i = 0; i < snapshot->unit_count; i++) {
        const UnitView *unit = &snapshot->units[i];
        const DefinitionInfo *form = &description->definitions[unit->definition];
        const ImprovementInfo *next = form->improvements;
        if (next->into && cinder_same_unit(unit->owner, snapshot->hero.body.unit) &&
            next->gold <= snapshot->gold && next->wood <= snapshot->wood) {
            *advice = words("Click your %s to improve it.", form->name);
            return !cinder_is_unit(snapshot->building.body.unit);
        }
    }
    return false;
}

static bool advise_upgrading(const Snapshot *snapshot, const Description *description,
                             Words *advice) {
    bool has_fought = snapshot->wave > 0;
    for (int slot = 0; has_fought && slot < CINDER_SLOT_COUNT; slot++) {
        const DefinitionInfo *skill = skill_in(snapshot, description, slot);
        if (!snapshot->hero.slots[slot].is_locked && can_upgrade(skill, snapshot->gold)) {
            *advice =
                words("Press Ctrl+%s to upgrade %s for %s gold.", slot_key_name((CinderSlot)slot),
                      skill->name, words_for_number(skill->upgrade_price).text);
            return true;
        }
    }
    return false;
}

static bool advise_learning(const Snapshot *snapshot, Words *advice) {
    int32_t points = snapshot->hero.points;
    *advice = words("You have %d skill point%s. Press %s to spend %s.", points,
                    points == 1 ? "" : "s", key_name(KEY_BOOK), points == 1 ? "it" : "them");
    return points > 0;
}

static bool advise_repairing(const Snapshot *snapshot, const char *objective, Words *advice) {
    const char *key = key_name(KEY_REPAIR);
    if (snapshot->wood == 0) {
        *advice = words("The %s is hurt. Right click timber to fell it for wood.", objective);
    } else if (snapshot->hero.is_at_objective) {
        *advice = words("Press %s to repair the %s with wood.", key, objective);
    } else {
        *advice = words("Walk to the %s, and press %s to repair it with wood.", objective, key);
    }
    return snapshot->objective.health < snapshot->objective.max_health * HURT_OBJECTIVE;
}

/* Until the player has bought something to wear. */
static bool advise_shopping(const Snapshot *snapshot, const Description *description,
                            const char *objective, Words *advice) {
    bool is_bare = snapshot->wave > 0;
    for (int place = 0; place < GEAR_PLACES; place++) {
        is_bare &= !snapshot->hero.gear[place];
    }
    for (uint32_t i = 0; is_bare && i < description->definition_count; i++) {
        const DefinitionInfo *item = &description->definitions[i];
        if (item->kind == CINDER_DEF_ITEM && item->item_kind != CINDER_POTION &&
            item->price <= snapshot->gold) {
            *advice = words("You can afford equipment. Click the %s, or press %s, to shop.",
                            objective, key_name(KEY_SHOP));
            return true;
        }
    }
    return false;
}

static Words advice_when_low(const Snapshot *snapshot, const Description *description,
                             const char *objective) {
    for (int place = 0; place < CINDER_BELT_PLACES; place++) {
        const PotionView *potion = &snapshot->hero.belt[place];
        const DefinitionInfo *item = &description->definitions[potion->item];
        if (item->heals > 0 && !potion->refusal[0]) {
            return words("Press %s to drink: %s!", potion_key_name(place), item->name);
        }
    }
    return words("Back away! If you fall, the %s pays for it.", objective);
}

static bool advise_calling(const Snapshot *snapshot, Words *advice) {
    *advice = words("Ready? Press %s to call the next wave now, for %d gold more.",
                    key_name(KEY_CALL_WAVE), snapshot->call_reward);
    return snapshot->wave > 0 && snapshot->call_reward > 0;
}

/* Until the player has won a dare, and so knows of them. */
static bool advise_daring(const Snapshot *snapshot, const Description *description, Words *advice) {
    const OmensView *omens = &snapshot->omens;
    const DefinitionInfo *first = &description->definitions[omens->offers[0].omen];
    *advice = words("Press %s to dare %s: let no foe through, and win its prize.", omen_key_name(0),
                    first->name);
    return omens->offers[0].omen && first->omen_kind == CINDER_DARE && !omens->taken &&
           !omens->won[0].omen;
}

/* All that is worth doing now takes its turn, so that a tip that is ignored hides no other. */
static Words advice_in_turn(const Snapshot *snapshot, const Description *description,
                            const char *objective) {
    bool rests = snapshot->next_wave_in > 0;
    Words tips[MAX_TIPS];
    int count = 0;
    count += advise_learning(snapshot, &tips[count]);
    count += rests && advise_repairing(snapshot, objective, &tips[count]);
    count += advise_building(snapshot, description, &tips[count]);
    count += advise_improving(snapshot, description, &tips[count]);
    count += advise_blueprint(snapshot, description, &tips[count]);
    count += advise_felling(snapshot, description, &tips[count]);
    count += rests && advise_shopping(snapshot, description, objective, &tips[count]);
    count += advise_upgrading(snapshot, description, &tips[count]);
    count += rests && advise_daring(snapshot, description, &tips[count]);
    count += rests && advise_calling(snapshot, &tips[count]);
    if (snapshot->wave <= FIRST_WAVES) {
        tips[count++] =
            rests
                ? words("Right click to walk. Meet the next wave on the road.")
                : words("Right click a foe to attack, and use your skills. Let none reach the %s.",
                        objective);
    }
    return count > 0 ? tips[(uint32_t)snapshot->tick / TURN_TICKS % (uint32_t)count] : (Words){{0}};
}

Words advice_for(const Snapshot *snapshot, const Description *description, const Aiming *aiming) {
    const HeroView *hero = &snapshot->hero;
    const char *objective = description->definitions[snapshot->objective.definition].name;
    if (hero->revives_in > 0) {
        return words("You have fallen. The %s pays to bring you back in %d s.", objective,
                     whole_seconds(hero->revives_in));
    }
    if (aiming->on) {
        return advice_while_aiming(aiming, skill_in(snapshot, description, (int)aiming->slot));
    }
    if (snapshot->next_wave_in > 0) {
        return advice_in_turn(snapshot, description, objective);
    }
    if (hero->body.health < hero->body.max_health * LOW_HEALTH) {
        return advice_when_low(snapshot, description, objective);
    }
    if (cinder_is_unit(snapshot->boss.unit)) {
        /* Once the fight is on, the line would only hide some of it. */
        bool is_fresh = snapshot->boss.health > snapshot->boss.max_health * FRESH_BOSS;
        return words("%s", is_fresh ? "Defeat the boss, and step out of the red marks." : "");
    }
    return advice_in_turn(snapshot, description, objective);
}
