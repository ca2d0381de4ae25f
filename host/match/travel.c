/* Taking a match to another time, or giving it another hero. */
#include <math.h>
#include <string.h>

#include "base/maths.h"
#include "match/driver.h"
#include "match/map_list.h"
#include "match/siege.h"
#include "protocol/ids.h"

static bool add_as_recorded(Roster *roster, const Catalogue *catalogue,
                            const Checkpoint *checkpoint, uint32_t place, Error *error) {
    const RosterEntry *entry = &checkpoint->setup.roster[place];
    if (!roster_require(roster, catalogue, entry->id, error)) {
        return false;
    }
    const RosterFiles *files = roster_find(roster, entry->id);
    if (files->manifest.kind != entry->kind) {
        return fail(error, "the plugin %s that is installed is of another kind", entry->id);
    }
    if (memcmp(files->build, checkpoint->builds[place], BUILD_HASH_SIZE) != 0) {
        roster_switch_on(roster, entry->id);
    }
    return true;
}

/* Leaves out whatever is as the match has it already, so that seeking raises no revision. */
static bool plan_restore(const Match *match, const Catalogue *catalogue,
                         const Checkpoint *checkpoint, Change *change, Error *error) {
    if (checkpoint->state.size == 0 || checkpoint->state.size > MAX_CHECKPOINT_BYTES) {
        return fail(error, "its state has an impossible size");
    }
    Roster *roster = roster_new(catalogue->options.unconfined);
    roster->setup = checkpoint->setup;
    roster->setup.bot = match->roster->setup.bot;
    roster->setup.is_practice |= match->roster->setup.is_practice;
    roster->setup.roster_count = 0;
    for (uint32_t place = 0; place < checkpoint->setup.roster_count; place++) {
        if (!add_as_recorded(roster, catalogue, checkpoint, place, error)) {
            roster_free(roster);
            return false;
        }
    }
    if (roster_equal(roster, match->roster)) {
        roster_free(roster);
        roster = NULL;
    }
    *change = (Change){.roster = roster};
    if (checkpoint->battlefield) {
        change->battlefield = battlefield_copy(checkpoint->battlefield);
    }
    return true;
}

bool match_restore(Match *match, const Catalogue *catalogue, const Checkpoint *checkpoint,
                   Error *error) {
    /* The checkpoint may be one of the journal's own, which settling could move. */
    Checkpoint from = checkpoint_copy(checkpoint);
    driver_take_over(match);
    Change change;
    Handover *handover = plan_restore(match, catalogue, &from, &change, error)
                             ? handover_prepare(match, &from, change, error)
                             : NULL;
    bool unranked = from.unranked;
    checkpoint_free(&from);
    if (!handover) {
        return false;
    }
    journal_free(&match->journal);
    match->script.count = match->next_scripted = 0;
    match->unranked = unranked;
    match->recovery.excused_till = 0;
    supervisor_drop_cues(match);
    handover_adopt(handover, match);
    handover_free(handover);
    driver_refresh(match);
    return true;
}

Match *match_resume(const Catalogue *catalogue, const Checkpoint *checkpoint, Map *map,
                    const MatchOptions *options, Error *error) {
    Match *match = supervisor_new(catalogue, options);
    match->map = *map;
    *map = (Map){0};
    map_find_home(catalogue, &match->map);
    if (!match_restore(match, catalogue, checkpoint, error)) {
        match_end(match);
        return NULL;
    }
    return match;
}

static uint32_t checkpoint_before(const Journal *journal, int32_t tick) {
    uint32_t index = journal->checkpoints.count - 1;
    while (index > 0 && journal->checkpoints.items[index].tick > tick) {
        index--;
    }
    return index;
}

bool match_rewind(Match *match, int32_t ticks, Error *error) {
    driver_take_over(match);
    if (match->journal.checkpoints.count == 0) {
        return fail(error, "the match never started");
    }
    int32_t goal = match->tick - max_int(ticks, 0);
    uint32_t index = checkpoint_before(&match->journal, goal);
    Change change = {.what = "Went back in time"};
    /* A reload of the waves may be among what is cut from the journal. */
    if (match->journal.checkpoints.items[0].battlefield) {
        change.battlefield = battlefield_copy(match->map.battlefield);
    }
    Handover *handover =
        handover_prepare(match, &match->journal.checkpoints.items[index], change, error);
    if (!handover) {
        return false;
    }
    supervisor_turn_back(match, index);
    match->recovery.excused_till = 0;
    handover_adopt(handover, match);
    handover_free(handover);
    match_run_to(match, goal);
    supervisor_drop_cues(match);
    return true;
}

static void release_unless_chosen(Roster *roster, const char *full_id) {
    PluginId plugin = plugin_of_id(full_id);
    bool owns_category = text_equal(plugin.text, plugin_of_id(roster->setup.category).text);
    if (!owns_category && !text_equal(plugin.text, roster->setup.hero)) {
        roster_release(roster, plugin.text);
    }
}

static bool recast(const Match *match, const Catalogue *catalogue, const MatchOptions *options,
                   Roster *roster, Error *error) {
    if (!siege_add_hero(catalogue, options, roster, error)) {
        return false;
    }
    release_unless_chosen(roster, match->setup.hero);
    release_unless_chosen(roster, match->setup.category);
    return siege_add_attackers(catalogue, match->map.battlefield, roster, error) &&
           roster_is_complete(roster, error);
}

bool match_change_hero(Match *match, const Catalogue *catalogue, const char *hero,
                       const char *category, Error *error) {
    if (match->setup.mode != MODE_SIEGE) {
        return fail(error, "this match has no hero");
    }
    driver_take_over(match);
    driver_capture(match, INFINITY);
    Change change = {.roster = roster_copy(match->roster), .needs_trial = true};
    MatchOptions options = {.hero = hero, .category = category};
    if (!recast(match, catalogue, &options, change.roster, error)) {
        change_free(&change);
        return false;
    }
    text_format(change.what, sizeof change.what, "Changed the hero to %s",
                change.roster->setup.hero);
    return handover_now(match, change, error);
}
