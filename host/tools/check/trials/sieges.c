/* Whole sieges, played by the expert bot on the game's first map, or on a plugin's own. */
#include <math.h>

#include "match/map_list.h"
#include "tools/check/trials/trial.h"

#define CPU_FOR_A_SIEGE 3.0   /* seconds; it usually takes a thirtieth of that */
#define CPU_FOR_A_GLIMPSE 0.5 /* of a plugin that is known to be too slow for a whole one */
#define LONGEST_SIEGE (45 * 60 * CINDER_TICKS_PER_SECOND)
#define RESTART_PERIOD 2999 /* ticks; a prime, so that it keeps step with nothing */
#define MOST_PEERS 3
#define AT_ONCE 4 /* workers */

/* A tick is costly past both. */
#define COSTLY_TICK_SECONDS 0.0001
#define COSTLY_RATIO 10

static const CinderDifficulty difficulties[] = {CINDER_NORMAL, CINDER_HARD};
static const char *const difficulty_keys[] = {"normal", "hard"};

/* A hero's categories take turns. */
static MatchOptions options_for(const Trial *trial, const CatalogueEntry *plugin, uint32_t number,
                                uint32_t *turns) {
    MatchOptions options = {.difficulty = CINDER_NORMAL, .seed = number + 1, .bot = BOT_EXPERT};
    *turns = 1;
    if (plugin->manifest.kind == PLUGIN_HERO) {
        CategoryChoices choices = catalogue_categories(trial->catalogue, plugin);
        if (choices.count > 0) {
            options.category = choices.items[number % choices.count].id;
            *turns = choices.count;
        }
        free(choices.items);
    }
    return options;
}

static Run start_siege(Trial *trial, const Scenario *scenario, bool is_rehearsal) {
    const Setup *setup = &scenario->roster->setup;
    Run run = {.trial = trial,
               .scenario = scenario,
               .cpu_allowance = CPU_FOR_A_SIEGE,
               .is_rehearsal = is_rehearsal};
    error_set(&run.doing, "the bot played a siege as %s, with seed %d on %s",
              setup->category[0] ? setup->category : setup->hero, (int)setup->seed,
              setup->difficulty == CINDER_HARD ? "Hard" : "Normal");
    run_start(&run);
    return run;
}

static bool is_playing(const Run *run) {
    return run_goes_on(run) && run->tick < LONGEST_SIEGE;
}

void rehearse_sieges(Trial *trial) {
    uint32_t turns = 1;
    for (uint32_t i = 0; i < turns && trial->hangs == 0 && trial_goes_on(trial); i++) {
        MatchOptions options = options_for(trial, trial->plugin, i, &turns);
        check_progress(trial->options, "Playing siege %u of %u, with restarts", i + 1, turns);
        Scenario scenario;
        if (!scenario_siege(trial, trial->plugin, options, &scenario)) {
            return;
        }
        Run run = start_siege(trial, &scenario, true);
        while (is_playing(&run)) {
            run_wait(&run, RESTART_PERIOD);
            run_mark_restart(&run);
        }
        if (run_was_cut_short(&run)) {
            trial->is_slow = true;
            turns = 0;
        } else {
            run_again(&run);
        }
        run_end(&run);
        scenario_free(&scenario);
    }
}

typedef struct Score {
    int32_t matches, victories, unfinished;
    double waves, objective; /* sums; the second of the share of its health that was left */
} Score;

typedef struct Record {
    const CatalogueEntry *plugin;
    const char *map; /* for a plugin of maps: the id of one, or of the game's; otherwise NULL */
    bool is_bundled;
    Score scores[COUNT_OF(difficulties)];
    double ticks, cpu_seconds;
    bool is_slow;
} Record;

static void add_result(Record *record, const Run *run) {
    record->ticks += run->tick;
    record->cpu_seconds += run->cpu_seconds;
    record->is_slow |= run_was_cut_short(run);
    if (run->has_failed) {
        return;
    }
    const Snapshot *snapshot = run_snapshot(run);
    const UnitView *objective = &snapshot->objective;
    Score *score = &record->scores[run->scenario->roster->setup.difficulty == CINDER_HARD];
    score->matches++;
    score->victories += snapshot->outcome == OUTCOME_VICTORY;
    score->unfinished += snapshot->outcome == OUTCOME_RUNNING;
    score->waves += snapshot->wave;
    score->objective += max_float(objective->health, 0) / max_float(objective->max_health, 1);
}

static void play_together(Run *runs, uint32_t count) {
    for (bool any = true; any;) {
        bool asked[AT_ONCE] = {false};
        any = false;
        for (uint32_t i = 0; i < count; i++) {
            asked[i] = is_playing(&runs[i]);
            if (asked[i]) {
                run_ask(&runs[i], LONGEST_SIEGE - runs[i].tick);
            }
        }
        for (uint32_t i = 0; i < count; i++) {
            if (asked[i]) {
                run_take(&runs[i]);
                any = true;
            }
        }
    }
}

/* Each seed is played at each difficulty. `first` and `count` are of all those matches. */
static void play_some(Trial *trial, Record *record, uint32_t first, uint32_t count) {
    Scenario scenarios[AT_ONCE];
    Run runs[AT_ONCE];
    uint32_t started = 0;
    for (uint32_t number = first; number < first + count; number++) {
        uint32_t turns = 0;
        MatchOptions options =
            options_for(trial, record->plugin, number / COUNT_OF(difficulties), &turns);
        options.map = record->map;
        options.difficulty = difficulties[number % COUNT_OF(difficulties)];
        if (scenario_siege(trial, record->plugin, options, &scenarios[started])) {
            runs[started] = start_siege(trial, &scenarios[started], false);
            if (trial->is_slow && !record->is_bundled) {
                runs[started].cpu_allowance = CPU_FOR_A_GLIMPSE;
            }
            started++;
        }
    }
    play_together(runs, started);
    for (uint32_t i = 0; i < started; i++) {
        add_result(record, &runs[i]);
        run_end(&runs[i]);
        scenario_free(&scenarios[i]);
    }
}

static const char *name_of(const Record *record) {
    return record->map ? record->map : record->plugin->manifest.id;
}

static Record measure(Trial *trial, Record record) {
    uint32_t total = trial->options->seeds * (uint32_t)COUNT_OF(difficulties);
    for (uint32_t done = 0, count = 0; done < total && !record.is_slow && trial_goes_on(trial);
         done += count) {
        check_progress(trial->options, "Measuring %s (%u of %u)", name_of(&record), done, total);
        /* The first few show whether the rest can be afforded. */
        count = (uint32_t)min_int(done == 0 ? 2 : AT_ONCE, (int32_t)(total - done));
        play_some(trial, &record, done, count);
    }
    return record;
}

static double tick_seconds(const Record *record) {
    return record->cpu_seconds / fmax(record->ticks, 1);
}

static json_t *score_as_json(const Score *score) {
    double matches = fmax(score->matches, 1);
    return json_pack("{si si si sf sf sf}", "matches", score->matches, "victories",
                     score->victories, "unfinished", score->unfinished, "win_rate",
                     score->victories / matches, "wave", score->waves / matches, "objective",
                     score->objective / matches);
}

static Error score_in_words(const Score *score, const char *difficulty) {
    double matches = fmax(score->matches, 1);
    Error words;
    error_set(&words, "%d of %d on %s (wave %.1f, objective %.0f%%", score->victories,
              score->matches, difficulty, score->waves / matches, 100 * score->objective / matches);
    if (score->unfinished > 0) {
        error_set(&words, "%s, %d unfinished", words.text, score->unfinished);
    }
    error_set(&words, "%s)", words.text);
    return words;
}

static const char *preposition_for(PluginKind kind) {
    if (kind == PLUGIN_MAPS) {
        return "on";
    }
    return kind == PLUGIN_BOSS || kind == PLUGIN_HORDE ? "against" : "with";
}

static void tell(const Trial *trial, const Record *record, json_t *list) {
    json_t *entry = json_pack("{ss sb sf}", "id", name_of(record), "bundled", record->is_bundled,
                              "tick_microseconds", tick_seconds(record) * 1e6);
    for (size_t i = 0; i < COUNT_OF(difficulties); i++) {
        json_object_set_new(entry, difficulty_keys[i], score_as_json(&record->scores[i]));
    }
    json_array_append_new(list, entry);
    findings_add(
        &trial->judgement->notes, "%s %s%s, the expert bot won %s and %s; a tick cost %.1f µs",
        preposition_for(record->plugin->manifest.kind), record->is_bundled ? "the bundled " : "",
        name_of(record), score_in_words(&record->scores[0], "Normal").text,
        score_in_words(&record->scores[1], "Hard").text, tick_seconds(record) * 1e6);
}

static bool is_peer(const Trial *trial, const CatalogueEntry *entry) {
    return entry->description && entry->origin == FROM_THE_GAME &&
           entry->manifest.kind == trial->plugin->manifest.kind;
}

void measure_sieges(Trial *trial) {
    json_t *list = json_array();
    json_object_set_new(trial->judgement->facts, "sieges", list);
    Record own = measure(trial, (Record){.plugin = trial->plugin});
    tell(trial, &own, list);
    double dearest = 0;
    const Catalogue *catalogue = trial->catalogue;
    for (uint32_t i = 0; i < catalogue->entries.count && json_array_size(list) <= MOST_PEERS; i++) {
        if (is_peer(trial, &catalogue->entries.items[i])) {
            Record peer = measure(
                trial, (Record){.plugin = &catalogue->entries.items[i], .is_bundled = true});
            tell(trial, &peer, list);
            dearest = fmax(dearest, tick_seconds(&peer));
        }
    }
    if (tick_seconds(&own) > fmax(COSTLY_TICK_SECONDS, COSTLY_RATIO * dearest)) {
        findings_add(
            &trial->judgement->verdict.warnings,
            "it is costly: a tick takes %.2f ms on average, over %d times what the bundled plugins take. Raise `think_period`, and query less often or less widely",
            tick_seconds(&own) * 1e3, COSTLY_RATIO);
    }
}

void measure_maps(Trial *trial) {
    ListedMaps maps;
    Error ignored; /* a plugin that loads has some */
    maps_of_plugin(trial->plugin, &maps, &ignored);
    json_t *list = json_array();
    json_object_set_new(trial->judgement->facts, "sieges", list);
    for (uint32_t i = 0; i <= maps.count; i++) {
        bool is_bundled = i == maps.count;
        Record record = measure(trial, (Record){.plugin = trial->plugin,
                                                .map = is_bundled ? FIRST_MAP : maps.items[i].id,
                                                .is_bundled = is_bundled});
        tell(trial, &record, list);
    }
    free(maps.items);
}
