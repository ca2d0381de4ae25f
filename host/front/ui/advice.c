#include "front/ui/advice.h"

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

Words words_with_cap(const Input *input, const char *label, Action action) {
    Words cap = input_cap(input, action);
    return cap.text[0] ? words("%s (%s)", label, cap.text) : words("%s", label);
}

Words words_for_upgrading(const Input *input, CinderSlot slot) {
    if (!input_offers(input, ACTION_UPGRADE) || !input_offers(input, input_upgrader(input, slot))) {
        return (Words){{0}};
    }
    /* Translators: two of a gamepad's buttons, one after the other. */
    return words(input->uses_pad ? tr("%s, then %s") : "%s+%s",
                 input_label(input, ACTION_UPGRADE).text,
                 input_label(input, input_upgrader(input, slot)).text);
}

static Words order_to_aim(const Aiming *aiming, const char *control) {
    switch (aiming->targeting) {
    case CINDER_TARGET_FOE:
        /* Translators: in this and the like, a control such as "Left click". */
        return words(tr("%s on a foe."), control);
    case CINDER_TARGET_ALLY:
        return words(tr("%s on an ally."), control);
    case CINDER_TARGET_OWNED:
        return words(tr("%s on something of your own."), control);
    case CINDER_TARGET_DIRECTION:
        return words(tr("%s sends it that way."), control);
    case CINDER_TARGET_VECTOR:
        return words(aiming->has_start ? tr("%s where it ends.") : tr("%s where it starts."),
                     control);
    case CINDER_TARGET_SITE:
        return words(tr("%s on a free square near the road."), control);
    default:
        return words(tr("%s on the ground."), control);
    }
}

static Words advice_while_aiming(const Aiming *aiming, const DefinitionInfo *skill,
                                 const Input *input) {
    Words confirm = input_label(input, ACTION_CONFIRM);
    if (input->uses_pad && aiming->is_held) {
        return words(tr("%s: aim with the right stick, and let go. %s cancels."), skill->name,
                     input_label(input, ACTION_BACK).text);
    }
    if (input->uses_pad) {
        return words(tr("%s: aim with the right stick. %s confirms, and %s cancels."), skill->name,
                     confirm.text, input_label(input, ACTION_BACK).text);
    }
    if (aiming->is_held) {
        /* Translators: a skill that is cast along a line, and a control. */
        return words(tr("%s: let go where it ends. %s cancels."), skill->name,
                     input_label(input, ACTION_MOVE).text);
    }
    /* Translators: a skill, an order such as "Left click on a foe.", and a control. */
    return words(tr("%s: %s %s cancels."), skill->name, order_to_aim(aiming, confirm.text).text,
                 input_label(input, ACTION_MOVE).text);
}

static Words felling_label(const Input *input) {
    return input_label(input, input->uses_pad ? ACTION_CONFIRM : ACTION_MOVE);
}

/* These return whether there is any such advice. */
static bool advise_building(const Snapshot *snapshot, const Description *description,
                            const Input *input, Words *advice) {
    int allies = 0;
    for (int square = 0; square < MINIMAP_SIDE * MINIMAP_SIDE; square++) {
        allies += (snapshot->minimap[square] & MINIMAP_ALLY) != 0;
    }
    for (int slot = 0; allies < FIRST_BUILDINGS && slot < CINDER_SLOT_COUNT; slot++) {
        const DefinitionInfo *skill = skill_in(snapshot, description, slot);
        if (skill->targeting == CINDER_TARGET_SITE && !snapshot->hero.slots[slot].refusal[0]) {
            *advice = words(tr("Press %s to build beside the road: %s."),
                            input_label(input, action_of_slot((CinderSlot)slot)).text, skill->name);
            return true;
        }
    }
    return false;
}

static bool advise_blueprint(const Snapshot *snapshot, const Description *description,
                             const Input *input, Words *advice) {
    for (int slot = 0; snapshot->wave > 0 && slot < CINDER_SLOT_COUNT; slot++) {
        const DefinitionInfo *skill = skill_in(snapshot, description, slot);
        if (snapshot->hero.slots[slot].is_locked && skill->price > 0 &&
            skill->price <= snapshot->gold) {
            *advice = words(tr("Press %s to buy a blueprint: %s, for %s gold."),
                            input_label(input, ACTION_BOOK).text, skill->name,
                            words_for_number(skill->price).text);
            return true;
        }
    }
    return false;
}

static bool advise_felling(const Snapshot *snapshot, const Description *description,
                           const Input *input, Words *advice) {
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if (!snapshot->hero.slots[slot].is_locked &&
            skill_in(snapshot, description, slot)->wood > snapshot->wood) {
            *advice = words(
                input->uses_pad
                    ? tr("You are short of wood. Press %s by a tree with a white band to fell it.")
                    : tr("You are short of wood. %s on a tree with a white band to fell it."),
                felling_label(input).text);
            return true;
        }
    }
    return false;
}

static bool advise_improving(const Snapshot *snapshot, const Description *description,
                             const Input *input, Words *advice) {
    for (uint32_t i = 0; i < snapshot->unit_count; i++) {
        const UnitView *unit = &snapshot->units[i];
        const DefinitionInfo *form = &description->definitions[unit->definition];
        const ImprovementInfo *next = form->improvements;
        if (next->into && cinder_same_unit(unit->owner, snapshot->hero.body.unit) &&
            next->gold <= snapshot->gold && next->wood <= snapshot->wood) {
            /* Translators: a control, and a tower's name. */
            *advice = words(input->uses_pad ? tr("Press %s by your %s to improve it.")
                                            : tr("%s on your %s to improve it."),
                            input_label(input, ACTION_CONFIRM).text, form->name);
            return !cinder_is_unit(snapshot->building.body.unit);
        }
    }
    return false;
}

static bool advise_upgrading(const Snapshot *snapshot, const Description *description,
                             const Input *input, Words *advice) {
    bool has_fought = snapshot->wave > 0;
    for (int slot = 0; has_fought && slot < CINDER_SLOT_COUNT; slot++) {
        const DefinitionInfo *skill = skill_in(snapshot, description, slot);
        if (!snapshot->hero.slots[slot].is_locked && can_upgrade(skill, snapshot->gold) &&
            words_for_upgrading(input, (CinderSlot)slot).text[0]) {
            *advice = words(tr("Press %s to upgrade %s for %s gold."),
                            words_for_upgrading(input, (CinderSlot)slot).text, skill->name,
                            words_for_number(skill->upgrade_price).text);
            return true;
        }
    }
    return false;
}

static bool advise_learning(const Snapshot *snapshot, const Input *input, Words *advice) {
    int32_t points = snapshot->hero.points;
    *advice = words(tr_count("You have %d skill point. Press %s to spend it.",
                             "You have %d skill points. Press %s to spend them.", points),
                    points, input_label(input, ACTION_BOOK).text);
    return points > 0;
}

static bool advise_repairing(const Snapshot *snapshot, const char *objective, const Input *input,
                             Words *advice) {
    Words key = input_label(input, ACTION_REPAIR);
    if (snapshot->wood == 0) {
        /* Translators: "the %s" is the Corona Tree, here and in all the advice. */
        *advice =
            words(input->uses_pad ? tr("The %s is hurt. Press %s by timber to fell it for wood.")
                                  : tr("The %s is hurt. %s on timber to fell it for wood."),
                  objective, felling_label(input).text);
    } else if (snapshot->hero.is_at_objective) {
        *advice = words(tr("Press %s to repair the %s with wood."), key.text, objective);
    } else {
        *advice =
            words(tr("Walk to the %s, and press %s to repair it with wood."), objective, key.text);
    }
    return snapshot->objective.health < snapshot->objective.max_health * HURT_OBJECTIVE;
}

/* Until the player has bought something to wear. */
static bool advise_shopping(const Snapshot *snapshot, const Description *description,
                            const char *objective, const Input *input, Words *advice) {
    bool is_bare = snapshot->wave > 0;
    for (int place = 0; place < GEAR_PLACES; place++) {
        is_bare &= !snapshot->hero.gear[place];
    }
    for (uint32_t i = 0; is_bare && i < description->definition_count; i++) {
        const DefinitionInfo *item = &description->definitions[i];
        if (item->kind == CINDER_DEF_ITEM && item->item_kind != CINDER_POTION &&
            item->price <= snapshot->gold) {
            *advice = words(tr("You can afford equipment. Press %s to shop at the %s."),
                            input_label(input, ACTION_SHOP).text, objective);
            return true;
        }
    }
    return false;
}

static Words advice_when_low(const Snapshot *snapshot, const Description *description,
                             const char *objective, const Input *input) {
    for (int place = 0; place < CINDER_BELT_PLACES; place++) {
        const PotionView *potion = &snapshot->hero.belt[place];
        const DefinitionInfo *item = &description->definitions[potion->item];
        if (item->heals > 0 && !potion->refusal[0]) {
            return words(tr("Press %s to drink: %s!"),
                         input_label(input, action_of_potion(place)).text, item->name);
        }
    }
    return words(tr("Back away! If you fall, the %s pays for it."), objective);
}

static bool advise_calling(const Snapshot *snapshot, const Input *input, Words *advice) {
    *advice = words(tr("Ready? Press %s to call the next wave now, for %d gold more."),
                    input_label(input, ACTION_CALL_WAVE).text, snapshot->call_reward);
    return snapshot->wave > 0 && snapshot->call_reward > 0;
}

/* Until the player has won a dare, and so knows of them. */
static bool advise_daring(const Snapshot *snapshot, const Description *description,
                          const Input *input, Words *advice) {
    const OmensView *omens = &snapshot->omens;
    const DefinitionInfo *first = &description->definitions[omens->offers[0].omen];
    Action action = input_offers(input, ACTION_OMEN_1) ? ACTION_OMEN_1 : ACTION_OMENS;
    *advice = words(tr("Press %s to dare %s: let no foe through, and win its prize."),
                    input_label(input, action).text, first->name);
    return omens->offers[0].omen && first->omen_kind == CINDER_DARE && !omens->taken &&
           !omens->won[0].omen;
}

static Words advice_on_walking(const Input *input) {
    if (input->uses_pad) {
        return words("%s", tr("Walk with the left stick. Meet the next wave on the road."));
    }
    /* Translators: a control, such as "Right click". */
    return words(tr("%s to walk. Meet the next wave on the road."),
                 input_label(input, ACTION_MOVE).text);
}

static Words advice_on_fighting(const char *objective, const Input *input) {
    if (input->uses_pad) {
        return words(tr("Press %s to attack, and use your skills. Let no foe reach the %s."),
                     input_label(input, ACTION_ATTACK).text, objective);
    }
    return words(tr("%s on a foe to attack, and use your skills. Let none reach the %s."),
                 input_label(input, ACTION_MOVE).text, objective);
}

/* All that is worth doing now takes its turn, so that a tip that is ignored hides no other. */
static Words advice_in_turn(const Snapshot *snapshot, const Description *description,
                            const char *objective, const Input *input) {
    bool rests = snapshot->next_wave_in > 0;
    Words tips[MAX_TIPS];
    int count = 0;
    count += advise_learning(snapshot, input, &tips[count]);
    count += rests && advise_repairing(snapshot, objective, input, &tips[count]);
    count += advise_building(snapshot, description, input, &tips[count]);
    count += advise_improving(snapshot, description, input, &tips[count]);
    count += advise_blueprint(snapshot, description, input, &tips[count]);
    count += advise_felling(snapshot, description, input, &tips[count]);
    count += rests && advise_shopping(snapshot, description, objective, input, &tips[count]);
    count += advise_upgrading(snapshot, description, input, &tips[count]);
    count += rests && advise_daring(snapshot, description, input, &tips[count]);
    count += rests && advise_calling(snapshot, input, &tips[count]);
    if (snapshot->wave <= FIRST_WAVES) {
        tips[count++] = rests ? advice_on_walking(input) : advice_on_fighting(objective, input);
    }
    return count > 0 ? tips[(uint32_t)snapshot->tick / TURN_TICKS % (uint32_t)count] : (Words){{0}};
}

Words advice_for(const Snapshot *snapshot, const Description *description, const Aiming *aiming,
                 const Input *input) {
    const HeroView *hero = &snapshot->hero;
    const char *objective = description->definitions[snapshot->objective.definition].name;
    if (hero->revives_in > 0) {
        return words(tr("You have fallen. The %s pays to bring you back in %d s."), objective,
                     whole_seconds(hero->revives_in));
    }
    if (aiming->on) {
        return advice_while_aiming(aiming, skill_in(snapshot, description, (int)aiming->slot),
                                   input);
    }
    if (snapshot->next_wave_in > 0) {
        return advice_in_turn(snapshot, description, objective, input);
    }
    if (hero->body.health < hero->body.max_health * LOW_HEALTH) {
        return advice_when_low(snapshot, description, objective, input);
    }
    if (cinder_is_unit(snapshot->boss.unit)) {
        /* Once the fight is on, the line would only hide some of it. */
        bool is_fresh = snapshot->boss.health > snapshot->boss.max_health * FRESH_BOSS;
        return words(
            "%s", is_fresh ? tr("Defeat the boss, and step out of its marks on the ground.") : "");
    }
    return advice_in_turn(snapshot, description, objective, input);
}
