#include "match/match.h"

#include <string.h>

#include "base/maths.h"
#include "match/driver.h"
#include "match/follower.h"
#include "match/siege.h"

#define MAX_SPEED 100
#define MAX_WAITING_NOTICES 64 /* the oldest are dropped: nobody is taking them */

Match *supervisor_new(const Catalogue *catalogue, const MatchOptions *options) {
    Match *match = memory_new(1, sizeof *match);
    match->places = catalogue->places;
    for (uint32_t i = 0; i < catalogue->options.folder_count; i++) {
        const char *folder = catalogue->options.folders[i];
        LIST_PUSH(match->plugin_folders, memory_copy(folder, strlen(folder) + 1));
    }
    match->shuns_strangers = catalogue->options.shuns_strangers;
    match->halts_at_faults = options->pauses_on_faults;
    match->roster = roster_new(catalogue->options.unconfined);
    match->roster->setup.bot = options->bot;
    match->roster->setup.is_practice = options->is_practice;
    match->former_builds = roster_new(false);
    match->description = memory_new(1, description_size(1));
    match->description->definition_count = 1;
    interpreter_start_afresh(match);
    match->speed = 1;
    match->stop_tick = INT32_MAX;
    return match;
}

static bool start_worker(Match *match, Error *error) {
    match->setup = match->roster->setup;
    Handover *handover = handover_begin(match, &match->present, (Change){0});
    bool started = true;
    if (handover_wait(handover, INFINITY) == PROGRESS_READY) {
        handover_adopt(handover, match);
    } else if (handover_fault(handover)) {
        recovery_halt_at_start(match, handover_fault(handover));
    } else {
        *error = *handover_error(handover);
        started = false;
    }
    handover_free(handover);
    return started;
}

/* Starts the worker of a match that has been `prepared`, or else ends the match. */
static Match *begin(Match *match, bool prepared, Error *error) {
    if (!prepared || !start_worker(match, error)) {
        match_end(match);
        return NULL;
    }
    return match;
}

Match *match_start(const Catalogue *catalogue, const MatchOptions *options, Error *error) {
    return match_start_on(catalogue, options, &(Map){0}, error);
}

Match *match_start_on(const Catalogue *catalogue, const MatchOptions *options, Map *map,
                      Error *error) {
    Match *match = supervisor_new(catalogue, options);
    match->map = *map;
    *map = (Map){0};
    bool prepared = siege_prepare(catalogue, options, match->roster, &match->map, error);
    return begin(match, prepared, error);
}

Match *match_start_sandbox(const Places *places, const Sandbox *sandbox, Error *error) {
    CatalogueOptions options = {
        .folders = &sandbox->plugin_folder, .folder_count = 1, .unconfined = sandbox->unconfined};
    Catalogue *catalogue = catalogue_scan(places, &options);
    Match *match = supervisor_new(catalogue, &(MatchOptions){.pauses_on_faults = true});
    match->map.battlefield = battlefield_copy(sandbox->battlefield);
    match->roster->setup.mode = MODE_SANDBOX;
    match->roster->setup.difficulty = CINDER_NORMAL;
    match->roster->setup.seed = sandbox->seed;

    Manifest manifest;
    Path path = path_join(sandbox->plugin_folder, MANIFEST_FILE);
    bool prepared = manifest_read(path.text, &manifest, error) &&
                    roster_require(match->roster, catalogue, manifest.id, error);
    catalogue_free(catalogue);
    return begin(match, prepared, error);
}

Map match_end_keeping_map(Match *match) {
    Map map = match->map;
    Error ignored; /* it may be a held path, which ends with the match */
    if (!path_resolve(match->map.home.text, &map.home, &ignored)) {
        map.home = (Path){""};
    }
    match->map = (Map){0};
    match_end(match);
    return map;
}

void match_end(Match *match) {
    if (!match) {
        return;
    }
    follower_free(match->follower);
    handover_free(match->recovery.handover);
    worker_end(match->worker);
    roster_free(match->roster);
    roster_free(match->former_builds);
    map_free(&match->map);
    names_free(&match->plugin_folders);
    held_plugins_release(&match->held, &match->places);
    checkpoint_free(&match->present);
    journal_free(&match->journal);
    free(match->description);
    interpreter_free(&match->interpreter);
    free(match->commands.items);
    free(match->script.items);
    free(match->replies.items);
    free(match->cues.items);
    free(match->notices.items);
    free(match->tick_times.items);
    free(match);
}

void supervisor_set_present(Match *match, Bytes state) {
    checkpoint_free(&match->present);
    match->present = (Checkpoint){
        .tick = match->tick,
        .commands_before = match->journal.commands.count,
        .faults_before = match->journal.faults.count,
        .wave = match->snapshot.wave,
        .unranked = match->unranked,
        .setup = match->setup,
        .state = state,
    };
    for (uint32_t i = 0; i < match->setup.roster_count; i++) {
        memcpy(match->present.builds[i], match->roster->files[i].build, BUILD_HASH_SIZE);
    }
}

/* A bot that is playing gives its own again, since they depend on the state alone. */
static void add_to_script(const Match *match, Commands *script, const Command *command) {
    if (command->id != BOT_COMMAND_ID || match->setup.bot < BOT_NOVICE) {
        LIST_PUSH(*script, *command);
    }
}

static void replace_script(Match *match, Commands script) {
    free(match->script.items);
    match->script = script;
    match->next_scripted = 0;
}

void supervisor_turn_back(Match *match, uint32_t checkpoint) {
    Journal *journal = &match->journal;
    Commands script = {0};
    uint32_t first = journal->checkpoints.items[checkpoint].commands_before;
    for (uint32_t i = first; i < journal->commands.count; i++) {
        add_to_script(match, &script, &journal->commands.items[i]);
    }
    for (uint32_t i = match->next_scripted; i < match->script.count; i++) {
        LIST_PUSH(script, match->script.items[i]);
    }
    replace_script(match, script);
    journal_cut(journal, checkpoint);
}

void match_script(Match *match, const Command *commands, uint32_t count) {
    Commands script = {0};
    for (uint32_t i = 0; i < count; i++) {
        add_to_script(match, &script, &commands[i]);
    }
    driver_take_over(match);
    replace_script(match, script);
    match->halts_at_faults = true;
}

const Setup *match_setup(const Match *match) {
    return &match->setup;
}

const Map *match_map(const Match *match) {
    return &match->map;
}

const Description *match_description(const Match *match) {
    return match->interpreter.shown;
}

const Description *match_written_description(const Match *match) {
    return match->description;
}

const char *match_plugin_folder(const Match *match, uint16_t plugin) {
    bool in_roster = plugin < match->setup.roster_count;
    return in_roster ? held_plugins_path(&match->held, match->roster->files[plugin].folder.text)
                     : match->places.assets.text;
}

uint32_t match_revision(const Match *match) {
    return match->revision;
}

const Journal *match_journal(const Match *match) {
    return &match->journal;
}

bool match_is_unranked(const Match *match) {
    return match->unranked || match->setup.is_practice;
}

const Snapshot *match_snapshot(const Match *match) {
    return &match->snapshot;
}

uint32_t match_command(Match *match, Command command) {
    command.id = ++match->last_command_id;
    text_make_printable(command.name, sizeof command.name);
    LIST_PUSH(match->commands, command);
    return command.id;
}

void match_watch(Match *match, const Watch *watch) {
    match->watch = *watch;
    match->watch_changed = true;
}

void match_set_speed(Match *match, int32_t speed) {
    match->speed = clamp_int(speed, 0, MAX_SPEED);
}

void match_stop_at(Match *match, int32_t tick) {
    match->stop_tick = tick;
}

bool match_next_reply(Match *match, Reply *reply) {
    if (match->next_reply == match->replies.count) {
        match->next_reply = match->replies.count = 0;
        return false;
    }
    *reply = match->replies.items[match->next_reply++];
    return true;
}

void supervisor_drop_cues(Match *match) {
    match->next_cue = match->cues.count = 0;
}

bool match_next_cue(Match *match, Cue *cue) {
    if (match->next_cue == match->cues.count) {
        supervisor_drop_cues(match);
        return false;
    }
    *cue = match->cues.items[match->next_cue++];
    return true;
}

void supervisor_notify(Match *match, NoticeKind kind, const char *format, ...) {
    Notice notice = {.kind = kind, .tick = match->tick};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(notice.text.text, sizeof notice.text.text, format, arguments);
    va_end(arguments);
    text_make_printable(notice.text.text, sizeof notice.text.text);
    if (match->notices.count == MAX_WAITING_NOTICES) {
        LIST_REMOVE(match->notices, 0, 1);
    }
    LIST_PUSH(match->notices, notice);
}

uint32_t match_count_notices(const Match *match) {
    return match->notices.count;
}

bool match_next_notice(Match *match, Notice *notice) {
    if (match->notices.count == 0) {
        return false;
    }
    *notice = match->notices.items[0];
    LIST_REMOVE(match->notices, 0, 1);
    return true;
}
