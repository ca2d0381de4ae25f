#include "match/remedy.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "match/driver.h"

/* Each returns whether it applies. */
typedef bool (*Remedy)(Match *match, Change *change);

static bool change_nothing(Match *match, Change *change) {
    (void)change;
    Recovery *recovery = &match->recovery;
    if (!recovery->is_doubtful || match->tick < recovery->excused_till) {
        return false;
    }
    recovery->excused_till = match->tick + 1;
    error_set(&recovery->remedy, tr("It has been restarted, and nothing is lost."));
    return true;
}

/* The trial shows whether the swap brought the fault. */
static bool go_back_a_build(Match *match, Change *change) {
    Recovery *recovery = &match->recovery;
    const char *id = recovery->fault.plugin[0] ? recovery->fault.plugin : match->last_swapped;
    const RosterFiles *former = roster_find(match->former_builds, id);
    const RosterFiles *loaded = roster_find(match->roster, id);
    if (!former || !loaded || memcmp(former->build, loaded->build, BUILD_HASH_SIZE) == 0) {
        return false;
    }
    Error ignored;
    change->roster = roster_copy(match->roster);
    if (!roster_put(change->roster, former, &ignored) ||
        !roster_is_complete(change->roster, &ignored)) {
        change_free(change);
        return false;
    }
    change->needs_trial = true;
    text_format(change->what, sizeof change->what, "Put back the last good build of %s", id);
    error_set(&recovery->remedy, tr("The last good build of %s is back."), id);
    return true;
}

static bool is_hero_or_boss(const Match *match, uint16_t unit) {
    const Description *description = match->description;
    for (uint32_t place = 0; place < match->setup.roster_count; place++) {
        if (description->offers[place].unit == unit) {
            return true;
        }
    }
    return (description->definitions[unit].flags & CINDER_BOSS) != 0;
}

static bool can_be_spared(const Match *match, uint16_t definition) {
    switch (match->description->definitions[definition].kind) {
    case CINDER_DEF_SKILL:
    case CINDER_DEF_BUFF:
    case CINDER_DEF_EFFECT:
    case CINDER_DEF_LISTENER:
        return true;
    case CINDER_DEF_UNIT:
        return !is_hero_or_boss(match, definition);
    default:
        return false;
    }
}

static bool culprit_can_be_switched_off(const Match *match) {
    const Setup *setup = &match->setup;
    const char *id = match->recovery.fault.definition;
    for (uint32_t i = 0; i < setup->switched_off_count; i++) {
        if (text_equal(setup->switched_off[i], id)) {
            return false;
        }
    }
    for (uint32_t i = 1; i < match->description->definition_count; i++) {
        if (text_equal(match->description->definitions[i].id, id)) {
            return setup->switched_off_count < MAX_SWITCHED_OFF &&
                   can_be_spared(match, (uint16_t)i);
        }
    }
    return false;
}

static bool switch_culprit_off(Match *match, Change *change) {
    if (!culprit_can_be_switched_off(match)) {
        return false;
    }
    const char *id = match->recovery.fault.definition;
    change->roster = roster_copy(match->roster);
    Setup *setup = &change->roster->setup;
    text_copy(setup->switched_off[setup->switched_off_count++], FULL_ID_SIZE, id);
    text_format(change->what, sizeof change->what, "Switched off %s", id);
    error_set(&match->recovery.remedy, tr("%s is switched off."), id);
    return true;
}

bool remedy_next(Match *match, Change *change) {
    static const Remedy remedies[] = {change_nothing, go_back_a_build, switch_culprit_off};
    while (match->recovery.next_remedy < COUNT_OF(remedies)) {
        if (remedies[match->recovery.next_remedy++](match, change)) {
            return true;
        }
    }
    return false;
}

bool match_can_switch_off(const Match *match) {
    return match_fault(match) && culprit_can_be_switched_off(match);
}

bool match_retry(Match *match, bool switch_off, Error *error) {
    driver_take_over(match);
    if (!match_fault(match)) {
        return fail(error, tr("the match has not halted"));
    }
    Change change = {0};
    if (switch_off && !switch_culprit_off(match, &change)) {
        return fail(error, tr("what was at fault cannot be switched off"));
    }
    return handover_now(match, change, error);
}
