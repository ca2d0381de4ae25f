/* Writing replays, and the reports of faults. playback.c reads them. */
#include "match/replay.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/maths.h"
#include "match/store/recording.h"
#include "protocol/names.h"

#define REPORT_PREFIX "fault-"
#define REPORT_EXTENSION ".txt"

/* Part of a journal: from one checkpoint up to another, which is left out. */
typedef struct Span {
    uint32_t first, end;
    uint32_t command_end, fault_end;
} Span;

static void copy_commands(const Journal *journal, Span span, const Ending *ending, Journal *part) {
    uint32_t skipped = journal->checkpoints.items[span.first].commands_before;
    for (uint32_t i = skipped; i < span.command_end; i++) {
        LIST_PUSH(part->commands, journal->commands.items[i]);
    }
    bool ends_in_latest_fault =
        ending->outcome == OUTCOME_HALTED && span.fault_end == journal->faults.count;
    for (uint32_t i = 0; ends_in_latest_fault && i < journal->fatal_commands.count; i++) {
        Command command = journal->fatal_commands.items[i];
        command.tick = ending->tick;
        LIST_PUSH(part->commands, command);
    }
}

static bool write_span(const Match *match, Span span, Ending ending, const char *path,
                       Error *error) {
    const Journal *journal = match_journal(match);
    const Checkpoint *first = &journal->checkpoints.items[span.first];
    Recording recording = recording_of(match);
    recording.ending = ending;
    Journal *part = &recording.journal;
    copy_commands(journal, span, &ending, part);
    for (uint32_t i = span.first; i < span.end; i++) {
        Checkpoint borrowed =
            i == span.first ? checkpoint_with_waves(journal, i) : journal->checkpoints.items[i];
        borrowed.commands_before -= first->commands_before;
        LIST_PUSH(part->checkpoints, borrowed);
    }
    for (uint32_t i = 0; i < journal->hashes.count; i++) {
        HashMark mark = journal->hashes.items[i];
        if (mark.tick > first->tick && mark.tick <= ending.tick) {
            LIST_PUSH(part->hashes, mark);
        }
    }
    part->faults.items = journal->faults.items;
    part->faults.count = span.fault_end;

    bool written = recording_write(&recording, CONTAINER_REPLAY, path, error);
    free(part->commands.items);
    free(part->checkpoints.items);
    free(part->hashes.items);
    return written;
}

bool replay_write(Match *match, const char *path, Error *error) {
    uint64_t hash = match_hash(match);
    const Journal *journal = match_journal(match);
    if (journal->checkpoints.count == 0) {
        return fail(error, "%s: the match never started", path);
    }
    Ending ending = recording_of(match).ending;
    ending.hash = hash;
    Span all = {0, journal->checkpoints.count, journal->commands.count, journal->faults.count};
    return write_span(match, all, ending, path, error);
}

/* From the last change before a fault, so that one set of builds plays it all. It is empty if the
 * journal no longer reaches back so far. */
static Span span_before_fault(const Journal *journal, uint32_t fault) {
    Span span = {.command_end = journal->commands.count, .fault_end = fault + 1};
    for (; span.end < journal->checkpoints.count; span.end++) {
        const Checkpoint *checkpoint = &journal->checkpoints.items[span.end];
        if (checkpoint->faults_before > fault) {
            span.command_end = checkpoint->commands_before;
            break;
        }
        span.first = checkpoint->change[0] != '\0' ? span.end : span.first;
    }
    return span;
}

/* A fault in obeying a command has the tick that the match stood at, and any other has the next. */
static int32_t tick_before_fault(const Journal *journal, Span span) {
    bool in_command = span.fault_end == journal->faults.count && journal->fatal_commands.count > 0;
    int32_t tick = journal->faults.items[span.fault_end - 1].tick - !in_command;
    return max_int(tick, journal->checkpoints.items[span.end - 1].tick);
}

static bool write_fault_replay(const Match *match, Span span, const char *path, Error *error) {
    const Journal *journal = match_journal(match);
    bool has_remedy = span.end < journal->checkpoints.count;
    Ending ending = {.outcome = OUTCOME_HALTED,
                     .tick = tick_before_fault(journal, span),
                     .wave = has_remedy ? journal->checkpoints.items[span.end].wave
                                        : match_snapshot(match)->wave,
                     .unranked = true};
    while (span.command_end > 0 &&
           journal->commands.items[span.command_end - 1].tick > ending.tick) {
        span.command_end--;
    }
    return write_span(match, span, ending, path, error);
}

typedef struct Page {
    char text[8192];
} Page;

static void add_line(Page *page, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

/* One with nothing to say is left out. */
static void add_line(Page *page, const char *label, const char *format, ...) {
    Error value;
    va_list values;
    va_start(values, format);
    text_vformat(value.text, sizeof value.text, format, values);
    va_end(values);
    size_t used = strlen(page->text);
    if (value.text[0] != '\0') {
        text_format(page->text + used, sizeof page->text - used, "%-12s%s\n", label, value.text);
    }
}

static bool write_report(const Match *match, const Fault *fault, const Setup *setup,
                         const FaultFiles *files, Error *error) {
    Page page;
    text_format(page.text, sizeof page.text, "%s\n\n", fault->summary.text);
    add_line(&page, "Kind", "%s", fault->hang ? "hang" : "crash");
    add_line(&page, "Tick", "%d", fault->tick);
    add_line(&page, "Plugin", "%s", fault->plugin);
    add_line(&page, "Definition", "%s", fault->definition);
    add_line(&page, "Callback", "%s", fault->callback);
    add_line(&page, "Function", "%s", fault->function);
    if (fault->line > 0) {
        add_line(&page, "Source", "%s:%d", fault->file, fault->line);
    }
    add_line(&page, "Game", "%s, rules %d", CINDER_VERSION, RULES_VERSION);
    add_line(&page, "Map", "%s", match_map(match)->written_name);
    add_line(&page, "Hero", "%s", setup->hero);
    add_line(&page, "Category", "%s", setup->category);
    add_line(&page, "Difficulty", "%s", difficulty_names[setup->difficulty]);
    add_line(&page, "Seed", "%" PRIu64, setup->seed);
    add_line(&page, "Bot", "%s", bot_names[setup->bot]);
    for (uint32_t i = 0; i < setup->roster_count; i++) {
        add_line(&page, i == 0 ? "Plugins" : "", "%s %s", setup->roster[i].id,
                 setup->roster[i].version);
    }
    if (files->replay.text[0] != '\0') {
        add_line(&page, "To repeat", "cinder replay %s --verify", path_name(files->replay.text));
    }
    return file_write(files->report.text, page.text, strlen(page.text), error);
}

/* Names sort by age: the time, then a number that tells apart those of one second. */
static void name_files(const char *folder, const Names *present, FaultFiles *files) {
    char stem[ID_SIZE];
    time_t now = time(NULL);
    size_t length = strftime(stem, sizeof stem, REPORT_PREFIX "%Y%m%d-%H%M%S-", gmtime(&now));
    unsigned number = 1;
    for (uint32_t i = 0; i < present->count; i++) {
        if (strncmp(present->items[i], stem, length) == 0) {
            number = (unsigned)strtoul(present->items[i] + length, NULL, 10) + 1;
        }
    }
    char name[FULL_ID_SIZE];
    text_format(name, sizeof name, "%s%03u" REPORT_EXTENSION, stem, number);
    files->report = path_join(folder, name);
    text_format(name, sizeof name, "%s%03u" REPLAY_EXTENSION, stem, number);
    files->replay = path_join(folder, name);
}

/* Leaves room for one more of the files with this extension. */
static void remove_oldest(const char *folder, const Names *present, const char *extension) {
    uint32_t kept = 0;
    for (uint32_t i = present->count; i-- > 0;) {
        const char *name = present->items[i];
        const char *dot = strrchr(name, '.');
        bool is_ours = strncmp(name, REPORT_PREFIX, strlen(REPORT_PREFIX)) == 0 && dot &&
                       text_equal(dot, extension);
        if (is_ours && ++kept >= MAX_FAULT_REPORTS) {
            Error ignored;
            file_remove(path_join(folder, name).text, &ignored);
        }
    }
}

static bool make_room(const char *folder, FaultFiles *files, Error *error) {
    Names present;
    if (!folder_create(folder, error) || !folder_list(folder, &present, error)) {
        return false;
    }
    name_files(folder, &present, files);
    remove_oldest(folder, &present, REPORT_EXTENSION);
    remove_oldest(folder, &present, REPLAY_EXTENSION);
    names_free(&present);
    return true;
}

bool replay_report_fault(Match *match, uint32_t fault, const Places *places, FaultFiles *files,
                         Error *error) {
    /* This waits for a recovery that is under way, until which the journal is not whole. */
    Checkpoint present;
    if (match_checkpoint(match, &present, error)) {
        checkpoint_free(&present);
    }
    const Journal *journal = match_journal(match);
    if (fault >= journal->faults.count) {
        return fail(error, "the match has had no such fault");
    }
    if (!make_room(places->logs.text, files, error)) {
        return false;
    }
    Span span = span_before_fault(journal, fault);
    const Setup *setup = match_setup(match);
    if (span.end == 0) {
        files->replay = (Path){""};
    } else if (write_fault_replay(match, span, files->replay.text, error)) {
        setup = &journal->checkpoints.items[span.first].setup;
    } else {
        return false;
    }
    return write_report(match, &journal->faults.items[fault], setup, files, error);
}
