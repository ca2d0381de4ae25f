#include "content/findings.h"

void findings_add(Findings *findings, const char *format, ...) {
    if (findings->has_more) {
        return;
    }
    Error finding;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(finding.text, sizeof finding.text, format, arguments);
    va_end(arguments);
    text_make_printable(finding.text, sizeof finding.text);
    for (uint32_t i = 0; i < findings->list.count; i++) {
        if (text_equal(findings->list.items[i].text, finding.text)) {
            return;
        }
    }
    findings->has_more = findings->list.count == MAX_FINDINGS;
    if (!findings->has_more) {
        LIST_PUSH(findings->list, finding);
    }
}

bool verdict_allows(const Verdict *verdict, Error *error) {
    uint32_t count = verdict->reasons.list.count;
    return count == 0 || fail(error, "%s%s", verdict->reasons.list.items[0].text,
                              count > 1 ? " (there is more, which `cinder check` lists)" : "");
}

void verdict_free(Verdict *verdict) {
    free(verdict->reasons.list.items);
    free(verdict->warnings.list.items);
    *verdict = (Verdict){0};
}
