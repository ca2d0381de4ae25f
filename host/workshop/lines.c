#include "workshop/lines.h"

#define LONGEST_CHARACTER 4

static void tell(LineCutter *cutter) {
    cutter->begun.text[cutter->length] = '\0';
    cutter->length = 0;
    text_make_printable(cutter->begun.text, sizeof cutter->begun.text);
    cutter->listener(cutter->begun.text, cutter->context);
}

void lines_feed(LineCutter *cutter, const char *bytes, size_t size) {
    for (const char *byte = bytes; byte < bytes + size; byte++) {
        size_t room = sizeof cutter->begun.text - 1 - cutter->length;
        if (*byte == '\n' || room < (!text_is_continuation(*byte) ? LONGEST_CHARACTER : 1)) {
            tell(cutter);
        }
        if (*byte == '\t' || *byte == '\0') {
            cutter->begun.text[cutter->length++] = ' ';
        } else if (*byte != '\n' && *byte != '\r') {
            cutter->begun.text[cutter->length++] = *byte;
        }
    }
}

void lines_finish(LineCutter *cutter) {
    if (cutter->length > 0) {
        tell(cutter);
    }
}
