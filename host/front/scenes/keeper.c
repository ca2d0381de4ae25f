#include "front/scenes/keeper.h"

#include "base/language.h"
#include "match/save.h"

Keeper keeper_new(const FrontOptions *options, Match *match, Progress *progress, bool autosaves) {
    Error ignored; /* it is told when there is a score to keep */
    progress_load(progress, options->places.progress.text, &ignored);
    return (Keeper){
        .options = options,
        .match = match,
        .progress = progress,
        .former = progress_score(progress, match_map(match)->id, match_setup(match)->difficulty),
        .autosaves = autosaves,
        .wave = match_snapshot(match)->wave};
}

static bool is_decided(const Match *match) {
    Outcome outcome = match_snapshot(match)->outcome;
    return outcome == OUTCOME_VICTORY || outcome == OUTCOME_DEFEAT;
}

/* False if there is news of the progress file for the player. */
static bool keep_score(Keeper *keeper, Error *news) {
    const char *map = match_map(keeper->match)->id;
    Score score = score_of(keeper->match);
    if (!is_map_id(map) ||
        (score.stars <= keeper->score.stars && score.wave <= keeper->score.wave)) {
        return true;
    }
    keeper->score = score;
    return progress_record(keeper->progress, keeper->options->places.progress.text, map,
                           match_setup(keeper->match)->difficulty, score, news);
}

static bool save(const Keeper *keeper, Error *error) {
    const Places *places = &keeper->options->places;
    if (!keeper->autosaves) {
        return true;
    }
    bool saved = is_decided(keeper->match) || autosave_write(keeper->match, places, error);
    /* Asked again, because saving takes in the ticks that were under way. */
    if (is_decided(keeper->match)) {
        autosave_retire(places);
        return true;
    }
    return saved || fail_in(error, tr("The siege could not be saved"));
}

Words keeper_report(Match *match, uint32_t fault, const Places *places) {
    FaultFiles files;
    Error error;
    return replay_report_fault(match, fault, places, &files, &error)
               ? words(tr("The report is in %s"), files.report.text)
               : words(tr("No report could be written: %s"), error.text);
}

/* Returns whether there were any new ones. */
static bool report_faults(Keeper *keeper, Battle *battle, const Ui *ui) {
    bool halted = match_fault(keeper->match);
    if (!halted && keeper->recoveries == battle->recoveries) {
        return false; /* a fault in the journal may yet be found at another tick */
    }
    keeper->recoveries = battle->recoveries;
    uint32_t count = match_journal(keeper->match)->faults.count;
    bool any = keeper->faults < count;
    for (; keeper->faults < count; keeper->faults++) {
        keeper->aftermath.report =
            keeper_report(keeper->match, keeper->faults, &keeper->options->places);
    }
    if (any && !halted) {
        battle_tell(battle, ui, COLOUR_LIGHT_IRON, keeper->aftermath.report.text);
    }
    return any;
}

void keeper_update(Keeper *keeper, Battle *battle, const Ui *ui) {
    const Snapshot *snapshot = match_snapshot(keeper->match);
    bool faulted = report_faults(keeper, battle, ui);
    bool stopped =
        snapshot->outcome != OUTCOME_RUNNING && (faulted || snapshot->outcome != keeper->outcome);
    bool fights_on = keeper->outcome == OUTCOME_VICTORY && snapshot->outcome == OUTCOME_RUNNING;
    bool due = stopped || fights_on || snapshot->wave != keeper->wave;
    keeper->wave = snapshot->wave;
    keeper->outcome = snapshot->outcome;
    Error error;
    /* Before the save of a siege that is over is removed. */
    if (due && !keep_score(keeper, &error)) {
        battle_tell(battle, ui, ui_colour(ui, MEANING_BAD), error.text);
    }
    if (!due || !keeper->autosaves) {
        return;
    }
    bool saved = save(keeper, &error);
    keeper->aftermath.save =
        words("%s", saved ? tr("The siege is saved as it stood before the fault.") : error.text);
    if (!saved && keeper->outcome != OUTCOME_HALTED) {
        battle_tell(battle, ui, ui_colour(ui, MEANING_BAD), error.text);
    }
}

static bool record(const Keeper *keeper, Error *error) {
    const char *path = keeper->options->record;
    return !path || replay_write(keeper->match, path, error) ||
           fail_in(error, tr("The replay could not be written"));
}

bool keeper_leave(Keeper *keeper, Error *error) {
    /* Each is tried whatever came of the other, and the graver failure is the one that is told. */
    bool recorded = record(keeper, error);
    Error save_error;
    bool saved = save(keeper, &save_error);
    Error news; /* saving may have taken in the last ticks of the siege */
    if (!keep_score(keeper, &news)) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "%s", news.text);
    }
    return saved ? recorded : fail(error, "%s", save_error.text);
}
