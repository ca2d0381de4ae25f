#include "match/fault.h"

void fault_locate(Fault *fault, const Trail *trail, const Setup *setup,
                  const Description *description) {
    fault->callback = "";
    uint32_t depth = trail->depth;
    if (depth == 0 || depth > CINDER_MAX_NESTING) {
        return;
    }
    TrailFrame frame = trail->frames[depth - 1];
    if (frame.plugin >= setup->roster_count) {
        return;
    }
    text_copy(fault->plugin, sizeof fault->plugin, setup->roster[frame.plugin].id);
    fault->callback = callback_name(frame.callback);
    if (description && frame.definition < description->definition_count) {
        text_copy(fault->definition, sizeof fault->definition,
                  description->definitions[frame.definition].id);
    }
}

void fault_summarise(Fault *fault, const char *cause, bool started) {
    Error *summary = &fault->summary;
    const char *verb = fault->hang ? "hung" : "crashed";
    if (fault->plugin[0] == '\0') {
        error_set(summary, "The worker %s", verb);
    } else {
        error_set(summary, "The plugin %s %s in \"%s\"", fault->plugin, verb, fault->callback);
    }
    if (fault->definition[0] != '\0') {
        error_set(summary, "%s of %s", summary->text, fault->definition);
    }
    if (started) {
        error_set(summary, "%s at tick %d", summary->text, fault->tick);
    }
    error_set(summary, "%s: %s", summary->text, cause);
    if (fault->function[0] != '\0') {
        error_set(summary, "%s, in %s", summary->text, fault->function);
    }
    if (fault->line > 0) {
        error_set(summary, "%s (%s:%d)", summary->text, fault->file, fault->line);
    }
    error_set(summary, "%s.", summary->text);
}
