#include <stdio.h>

#include "cli/options.h"
#include "cli/verb.h"
#include "front/front.h"
#include "tools/check/check.h"

/* Enough digits for hours of music, to the millisecond. */
#define FACT_PRECISION 10

static const char HELP[] =
    "Usage: cinder check PATH [OPTION...]\n"
    "\n"
    "Judges a plugin's folder, a Tiled map or tileset, an Aseprite sheet, a MIDI file, a picture,\n"
    "or a file of waves, sounds or particles. It says what was read, and all that is wrong.\n"
    "The exit status is 0 for a file that is well formed, and for a plugin with nothing wrong.\n"
    "\n"
    "  --json             print kind, its counts, playable, reasons and warnings\n" PLUGIN_OPTIONS_HELP;

static const char more_findings[] = "and more besides";

static json_t *findings_as_json(const Findings *findings) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < findings->list.count; i++) {
        json_array_append_new(list, json_string(findings->list.items[i].text));
    }
    if (findings->has_more) {
        json_array_append_new(list, json_string(more_findings));
    }
    return list;
}

static void print_as_json(Judgement *judgement) {
    const Verdict *verdict = &judgement->verdict;
    json_object_update_new(judgement->facts,
                           json_pack("{sb so so}", "playable", verdict->reasons.list.count == 0,
                                     "reasons", findings_as_json(&verdict->reasons), "warnings",
                                     findings_as_json(&verdict->warnings)));
    json_dumpf(judgement->facts, stdout, JSON_REAL_PRECISION(FACT_PRECISION));
    putchar('\n');
}

static void print_findings(const char *heading, const Findings *findings) {
    if (findings->list.count > 0) {
        printf("\n%s:\n", heading);
    }
    for (uint32_t i = 0; i < findings->list.count; i++) {
        printf("  - %s\n", findings->list.items[i].text);
    }
    if (findings->has_more) {
        printf("  - %s\n", more_findings);
    }
}

static void print_as_words(const char *path, const Judgement *judgement) {
    Path shown;
    text_copy(shown.text, sizeof shown.text, path);
    text_make_printable(shown.text, sizeof shown.text);
    printf("%s: %s.\n", shown.text, judgement->summary.text);
    if (judgement->verdict.reasons.list.count == 0) {
        puts("It is ready to play.");
    }
    print_findings("To put right before it is played", &judgement->verdict.reasons);
    print_findings("Worth knowing", &judgement->verdict.warnings);
}

static Status run(Arguments *arguments, Error *error) {
    PluginFolders folders;
    CheckOptions options = {.catalogue = take_plugin_options(arguments, &folders),
                            .decodes = front_decodes};
    bool json = arguments_flag(arguments, "--json");
    const char *path = arguments_word(arguments);
    if (!path) {
        arguments_reject(arguments, "expected a file, or a plugin's folder");
    }
    if (!arguments_finish(arguments)) {
        return STATUS_USAGE;
    }
    Judgement judgement;
    if (!places_find(&options.places, error) || !check_path(&options, path, &judgement, error)) {
        return STATUS_FAILED;
    }
    if (json) {
        print_as_json(&judgement);
    } else {
        print_as_words(path, &judgement);
    }
    fflush(stdout); /* so that it comes before a refusal where both go to one place */
    bool passed = !judgement.is_plugin || judgement.verdict.reasons.list.count == 0;
    if (!passed) {
        error_set(error, "%s: %s", path, judgement.verdict.reasons.list.items[0].text);
    }
    judgement_free(&judgement);
    return passed ? STATUS_DONE : STATUS_FAILED;
}

const Verb check_verb = {"check", "judge a plugin, map, sprite sheet or MIDI file", HELP, run};
