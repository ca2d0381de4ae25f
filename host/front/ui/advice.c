#include "front/ui/advice.h"

#include "front/input/keys.h"

#define LOW_HEALTH 0.3f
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

/* These two return whether there is any such advice. */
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

static bool advise_upgrading(const Snapshot *snapshot, const Description *description,
                             Words *advice) {
    bool has_fought = snapshot->wave > 0;
    for (int slot = 0; has_fought && slot < CINDER_SLOT_COUNT; slot++) {
        const DefinitionInfo *skill = skill_in(snapshot, description, slot);
        if (can_upgrade(skill, snapshot->gold)) {
            *advice =
                words("Press Ctrl+%s to upgrade %s for %s gold.", slot_key_name((CinderSlot)slot),
                      skill->name, words_for_number(skill->upgrade_price).text);
            return true;
        }
    }
    return false;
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
    Words advice;
    if (snapshot->next_wave_in > 0) {
        return advise_upgrading(snapshot, description, &advice) ||
                       advise_building(snapshot, description, &advice)
                   ? advice
                   : words("Right click to walk. Meet the next wave on the road.");
    }
    if (hero->body.health < hero->body.max_health * LOW_HEALTH) {
        return words("Back away! If you fall, the %s pays for it.", objective);
    }
    if (cinder_is_unit(snapshot->boss.unit)) {
        return words("Defeat %s, and step out of the red circles.",
                     description->definitions[snapshot->boss.definition].name);
    }
    return advise_building(snapshot, description, &advice)
               ? advice
               : words("Right click a foe to attack, and use your skills. Let none reach the %s.",
                       objective);
}
