#include "worker/witness.h"

#include "os/last_words.h"
#include "os/library.h"

static bool note_call(const char *path, uint64_t offset, void *context) {
    Exchange *exchange = context;
    const Setup *setup = &exchange->setup;
    StackNote *note = &exchange->stack_note;
    for (uint32_t place = 0; place < setup->roster_count && place < MAX_ROSTER; place++) {
        if (note->count < MAX_NOTED_CALLS &&
            text_equal(path,
                       library_path(exchange->library_folder, setup->roster[place].id).text)) {
            note->calls[note->count++] = (NotedCall){place, offset};
        }
    }
    return note->count < MAX_NOTED_CALLS;
}

void witness_begin(Exchange *exchange) {
    last_words_arrange(note_call, exchange);
}
