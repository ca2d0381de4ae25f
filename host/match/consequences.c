#include "match/consequences.h"

#include "base/language.h"
#include "match/map_list.h"
#include "match/save.h"
#include "match/siege.h"
#include "match/store/standing.h"

/* Returns whether one that the game came with could be used on one side alone. */
static bool compare_plugins(const Catalogue *before, const Catalogue *after, const char *id,
                            Findings *notes) {
    bool touches_bundled = false;
    for (uint32_t i = 0; i < after->entries.count; i++) {
        const CatalogueEntry *now = &after->entries.items[i];
        const char *other = now->manifest.id;
        const CatalogueEntry *was = catalogue_entry(before, other);
        if (now != catalogue_entry(after, other) || !was ||
            !was->description == !now->description) {
            continue;
        }
        touches_bundled = touches_bundled || now->origin == FROM_THE_GAME;
        if (text_equal(other, id)) {
            continue;
        }
        if (now->description) {
            findings_add(notes, tr("The plugin %s can now be used."), other);
        } else {
            findings_add(notes, tr("The plugin %s stops working: %s."), other, now->refusal.text);
        }
    }
    return touches_bundled;
}

static void add_if_lost(const Catalogue *before, const Catalogue *after, const char *id,
                        Error *lost) {
    Map map;
    Error ignored;
    if (map_open(after, id, &map, &ignored)) {
        if (!siege_has_attackers(after, map.battlefield, &ignored) &&
            siege_has_attackers(before, map.battlefield, &ignored)) {
            error_set(lost, "%s%s%s", lost->text, lost->text[0] ? ", " : "", map.name);
        }
        map_free(&map);
    }
}

static void compare_maps(const Catalogue *before, const Catalogue *after, Findings *notes) {
    Names ids;
    Error lost = {""};
    Error ignored;
    folder_list(path_join(after->places.assets.text, MAPS_FOLDER).text, &ids, &ignored);
    for (uint32_t i = 0; i < ids.count; i++) {
        add_if_lost(before, after, ids.items[i], &lost);
    }
    names_free(&ids);
    if (lost.text[0]) {
        findings_add(notes, tr("These maps cannot be played without it: %s."), lost.text);
    }
}

static void compare_save(const Catalogue *before, const Catalogue *after, Findings *notes) {
    Setup saved;
    if (!autosave_setup(&after->places, &saved)) {
        return;
    }
    Error was;
    Error now;
    bool could_go_on = roster_standing(before, &saved, &was) < STANDING_OLDER;
    Standing standing = roster_standing(after, &saved, &now);
    if (text_equal(was.text, now.text)) {
        return;
    }
    if (standing >= STANDING_OLDER) {
        findings_add(notes, tr("The saved siege is kept, but cannot be continued: %s."), now.text);
    } else if (standing == STANDING_NEWER) {
        findings_add(notes, tr("The saved siege will be converted when you continue it: %s."),
                     now.text);
    } else if (!could_go_on) {
        findings_add(notes, tr("The saved siege can be continued again."));
    }
}

void find_consequences(const Catalogue *before, const Catalogue *after, const char *id,
                       Findings *notes) {
    compare_save(before, after, notes);
    if (compare_plugins(before, after, id, notes)) {
        compare_maps(before, after, notes);
    }
}
