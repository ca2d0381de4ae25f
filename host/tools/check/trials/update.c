/* What an update does to the saves that players have. The game's own loader is asked, so that what
 * is told is what would happen. */
#include <math.h>
#include <string.h>

#include "match/map_list.h"
#include "match/save.h"
#include "os/folders.h"
#include "protocol/names.h"
#include "tools/check/trials/trial.h"

#define RESUMED_TICKS (30 * CINDER_TICKS_PER_SECOND)

/* Returns whether a save of the old could be opened at all. */
static bool compare_identities(const Manifest *old, const Manifest *new, Findings *reasons) {
    if (!text_equal(old->id, new->id)) {
        findings_add(reasons,
                     "its id was %s, and is %s: that is another plugin, which opens none of the "
                     "old one's saves. Keep the id, and change the \"name\"",
                     old->id, new->id);
    } else if (old->kind != new->kind) {
        findings_add(reasons,
                     "its kind was %s, and is %s, so the old saves are refused. Keep the kind, or "
                     "publish this under another id",
                     plugin_kind_names[old->kind], plugin_kind_names[new->kind]);
    } else if (new->version_number < old->version_number) {
        findings_add(reasons,
                     "its version has fallen from %s to %s, so the old saves are refused. Raise "
                     "it above %s",
                     old->version, new->version, old->version);
    } else {
        return true;
    }
    return false;
}

static const Dependency *find_dependency(const Manifest *manifest, const char *id) {
    for (uint32_t i = 0; i < manifest->dependency_count; i++) {
        if (text_equal(manifest->dependencies[i].id, id)) {
            return &manifest->dependencies[i];
        }
    }
    return NULL;
}

static void compare_dependencies(const Manifest *old, const Manifest *new, Judgement *judgement) {
    for (uint32_t i = 0; i < new->dependency_count; i++) {
        const Dependency *needed = &new->dependencies[i];
        const Dependency *was = find_dependency(old, needed->id);
        if (!was || !text_equal(was->wanted, needed->wanted)) {
            findings_add(&judgement->verdict.warnings,
                         "it now needs %s %s, where it needed %s: the saves of a player without "
                         "that stay shut. Say so in the update's notes",
                         needed->id, needed->wanted, was ? was->wanted : "none");
        }
    }
    for (uint32_t i = 0; i < old->dependency_count; i++) {
        if (!find_dependency(new, old->dependencies[i].id)) {
            findings_add(&judgement->notes,
                         "it no longer needs %s, but the old saves do: players must keep it",
                         old->dependencies[i].id);
        }
    }
}

static void compare_builds(const Trial *trial, const Roster *old, const Roster *new) {
    const char *id = trial->plugin->manifest.id;
    const RosterFiles *was = roster_find(old, id);
    const RosterFiles *now = roster_find(new, id);
    if (was->manifest.version_number == now->manifest.version_number &&
        memcmp(was->build, now->build, BUILD_HASH_SIZE) != 0) {
        findings_add(&trial->judgement->verdict.warnings,
                     "its library has changed, and its version is still %s: no copy is kept of a "
                     "player's save before it migrates, and old replays may stop part-way. Raise "
                     "\"version\" in " MANIFEST_FILE,
                     now->manifest.version);
    }
}

static void tell_migration(const Migration *migration, Judgement *judgement) {
    for (uint32_t i = 0; i < migration->count && i < MAX_MIGRATION_NOTES; i++) {
        const char *note = migration->notes[i];
        bool is_definition = strchr(note, '/') != NULL;
        if (!migration->is_loss[i]) {
            findings_add(&judgement->notes, "in an old save, %s", note);
        } else {
            findings_add(&judgement->verdict.warnings, "in an old save, %s. %s", note,
                         is_definition
                             ? "Whatever lives of it ends; to spare that, keep its id"
                             : "To keep its value, use CINDER_RENAMED_FIELD or `migrate`");
        }
    }
    judgement->verdict.warnings.has_more |= migration->count > MAX_MIGRATION_NOTES;
}

/* An audited checkpoint declares every state, whether or not any block of it is alive. */
static void load_declarations(Trial *trial, Trial *past, const Scenario *old, const Scenario *new) {
    Run run = {.trial = past, .scenario = old, .cpu_allowance = INFINITY, .is_rehearsal = true};
    run_start(&run);
    run_drill(&run, (Drill){.kind = DRILL_AUDIT}, 0);
    run_mark_restart(&run);
    Error error;
    Worker *worker = NULL;
    if (run_goes_on(&run)) {
        worker = scenario_worker(trial, new, &run.steps.items[run.steps.count - 1], &error);
    }
    if (worker && worker_wait(worker, INFINITY) == WORKER_IDLE) {
        tell_migration(worker_migration(worker), trial->judgement);
    } else if (worker) {
        trial_report_fault(trial, "opening an old save", worker_fault(worker));
    }
    worker_end(worker);
    run_end(&run);
}

/* So that two rosters differ only in the plugin itself. */
static void share_plugins(const Roster *from, const Catalogue *catalogue, Roster *to) {
    for (uint32_t i = 0; i < from->setup.roster_count; i++) {
        Error ignored; /* what one lacks is then told as gone, or as new */
        roster_require(to, catalogue, from->setup.roster[i].id, &ignored);
    }
}

static void compare_definitions(Trial *trial, const Catalogue *old,
                                const CatalogueEntry *old_plugin) {
    Judgement unheeded = {0}; /* the old build's own faults are past mending */
    Trial past = {
        .options = trial->options, .catalogue = old, .plugin = old_plugin, .judgement = &unheeded};
    Scenario scenarios[2];
    if (scenario_drills(&past, &scenarios[0])) {
        if (scenario_drills(trial, &scenarios[1])) {
            share_plugins(scenarios[0].roster, trial->catalogue, scenarios[1].roster);
            share_plugins(scenarios[1].roster, old, scenarios[0].roster);
            compare_builds(trial, scenarios[0].roster, scenarios[1].roster);
            load_declarations(trial, &past, &scenarios[0], &scenarios[1]);
            scenario_free(&scenarios[1]);
        }
        scenario_free(&scenarios[0]);
    }
    free(past.marks.items);
    judgement_free(&unheeded);
}

/* The old build's matches, saved now and then. */
typedef struct Saving {
    Trial *trial;
    const Catalogue *old;
    const CatalogueEntry *old_plugin;
    MatchOptions options;
    Path file;
    size_t resumed;
    bool has_failed;
} Saving;

static bool resume(const Saving *saving, int32_t tick) {
    Trial *trial = saving->trial;
    const char *category = saving->options.category;
    Error save;
    error_set(&save, "an old save, from tick %d%s%s", tick, category ? " as " : "",
              category ? category : "");
    Error error;
    Match *match = save_load(trial->catalogue, saving->file.text, &saving->options, &error);
    if (!match) {
        size_t path =
            text_starts_with(error.text, saving->file.text) ? strlen(saving->file.text) : 0;
        findings_add(&trial->judgement->verdict.reasons,
                     "%s, does not open%s (keep the ids of categories, and have `migrate` take "
                     "whatever the old state may hold)",
                     save.text, error.text + path);
        return false;
    }
    match_run_to(match, tick + RESUMED_TICKS);
    bool is_sound = !match_fault(match);
    if (!is_sound) {
        error_set(&save, "playing on from %s", save.text);
        trial_report_fault(trial, save.text, match_fault(match));
    }
    match_end(match);
    return is_sound;
}

/* It fails only for what is not the new build's doing. */
static bool play_and_resume(Saving *saving, Error *error) {
    static const int32_t seconds[] = {10, 30, 150, 400};
    Map map;
    if (!practice_prepare(saving->old, saving->old_plugin, PACE_AT_ONCE, &saving->options, &map,
                          error)) {
        return false;
    }
    Match *match = match_start_on(saving->old, &saving->options, &map, error);
    bool is_sound = match != NULL;
    for (size_t i = 0; i < COUNT_OF(seconds) && is_sound && !saving->has_failed; i++) {
        int32_t tick = seconds[i] * CINDER_TICKS_PER_SECOND;
        check_progress(saving->trial->options, "Saving the old build at %d s", seconds[i]);
        match_run_to(match, tick);
        if (match_snapshot(match)->outcome != OUTCOME_RUNNING) {
            is_sound = !match_fault(match) || fail(error, "%s", match_fault(match)->summary.text);
            break;
        }
        is_sound =
            file_remove(saving->file.text, error) && save_write(match, saving->file.text, error);
        saving->has_failed = is_sound && !resume(saving, tick);
        saving->resumed += is_sound && !saving->has_failed;
    }
    match_end(match);
    return is_sound;
}

/* A save names the category that it began with, so each of a hero's is played. */
static bool play_each_category(Saving *saving, Error *error) {
    CategoryChoices choices = {0};
    if (saving->old_plugin->manifest.kind == PLUGIN_HERO) {
        choices = catalogue_categories(saving->old, saving->old_plugin);
    }
    bool is_sound = choices.count > 0 || play_and_resume(saving, error);
    for (uint32_t i = 0; i < choices.count && is_sound && !saving->has_failed; i++) {
        saving->options.category = choices.items[i].id;
        is_sound = play_and_resume(saving, error);
    }
    free(choices.items);
    return is_sound;
}

static bool try_saves(Trial *trial, const Catalogue *old, const CatalogueEntry *old_plugin,
                      Error *error) {
    Path folder;
    if (!private_folder_create(temporary_folder().text, &folder, error)) {
        return false;
    }
    Saving saving = {
        .trial = trial,
        .old = old,
        .old_plugin = old_plugin,
        .options = {.difficulty = CINDER_EASY,
                    .seed = 1,
                    .bot = BOT_EXPERT,
                    .pauses_on_faults = true},
        .file = path_join(folder.text, "old" SAVE_EXTENSION),
    };
    bool tried = play_each_category(&saving, error);
    private_folder_remove(folder.text);
    json_object_set_new(trial->judgement->facts, "saves_resumed",
                        json_integer((json_int_t)saving.resumed));
    if (saving.resumed > 0 && !saving.has_failed) {
        findings_add(&trial->judgement->notes,
                     "%s of the old build opened under this one, and played on without a fault",
                     counted(saving.resumed, "save").text);
    }
    return tried;
}

/* A save carries its whole map, so only what goes by a map's id can be lost. */
static void compare_maps(const Trial *trial, const CatalogueEntry *old_plugin) {
    ListedMaps old;
    ListedMaps new;
    Error ignored; /* a plugin that loads has some */
    maps_of_plugin(old_plugin, &old, &ignored);
    maps_of_plugin(trial->plugin, &new, &ignored);
    for (uint32_t i = 0; i < old.count; i++) {
        bool stays = false;
        for (uint32_t k = 0; k < new.count; k++) {
            stays |= text_equal(old.items[i].id, new.items[k].id);
        }
        if (!stays) {
            findings_add(&trial->judgement->verdict.warnings,
                         "the map %s is gone, and with it the stars that players see for it; to "
                         "spare them, keep its folder's name",
                         old.items[i].id);
        }
    }
    findings_add(&trial->judgement->notes, "an old save goes on with the map as it was saved");
    free(old.items);
    free(new.items);
}

void try_update(Trial *trial, const Catalogue *old, const CatalogueEntry *old_plugin) {
    Judgement *judgement = trial->judgement;
    const Manifest *manifest = &trial->plugin->manifest;
    if (!compare_identities(&old_plugin->manifest, manifest, &judgement->verdict.reasons)) {
        return;
    }
    compare_dependencies(&old_plugin->manifest, manifest, judgement);
    if (manifest->kind == PLUGIN_MAPS) {
        compare_maps(trial, old_plugin);
        return;
    }
    compare_definitions(trial, old, old_plugin);
    Error error;
    if (!try_saves(trial, old, old_plugin, &error)) {
        findings_add(&judgement->verdict.warnings,
                     "not every save of the old build could be made: %s", error.text);
    }
}
