#include <stdio.h>

#include "cli/verb.h"
#include "match/places.h"
#include "tools/forge/forge.h"

static const char HELP[] =
    "Usage: cinder forge MODEL [OPTION...]\n"
    "\n"
    "Renders the model NAME.json to a sprite sheet: NAME.png, and NAME.json as Aseprite writes it.\n"
    "\n"
    "  -o DIR             the folder to write to (default: art)\n"
    "  --json             print picture, sheet, frames and animations\n";

static void report(Forged *forged, bool json) {
    text_make_printable(forged->picture.text, sizeof forged->picture.text);
    text_make_printable(forged->sheet.text, sizeof forged->sheet.text);
    if (json) {
        const char *sheet = forged->sheet.text[0] != '\0' ? forged->sheet.text : NULL;
        print_json(json_pack("{ss ss? si si}", "picture", forged->picture.text, "sheet", sheet,
                             "frames", (int)forged->frames, "animations", (int)forged->animations));
    } else {
        printf("%s: %u frame%s\n", forged->picture.text, forged->frames,
               forged->frames == 1 ? "" : "s");
    }
}

static Status run(Arguments *arguments, Error *error) {
    const char *folder = arguments_text(arguments, "-o");
    bool json = arguments_flag(arguments, "--json");
    const char *model = arguments_word(arguments);
    if (!model) {
        arguments_reject(arguments, "expected a model file");
    }
    if (!arguments_finish(arguments)) {
        return STATUS_USAGE;
    }
    Places places;
    Forged forged;
    if (!places_find(&places, error) ||
        !forge_bake(model, places.models.text, folder ? folder : "art", &forged, error)) {
        return STATUS_FAILED;
    }
    report(&forged, json);
    return STATUS_DONE;
}

const Verb forge_verb = {"forge", "render a model to a sprite sheet", HELP, run};
