/* cinder-locator: reads the symbols of a plugin that has faulted or is being checked, and runs
 * none of its code. The game starts it for one question, as protocol/inquiry.h says. */
#include <stdio.h>
#include <stdlib.h>

#include "locator/survey.h"
#include "locator/symbols.h"
#include "os/confine.h"
#include "os/process.h"
#include "os/shared_memory.h"

static void answer(Inquiry *inquiry) {
    if (inquiry->wants_survey) {
        survey_library(inquiry->library, inquiry->library_size, &inquiry->survey);
    } else {
        inquiry->answer = symbols_find(inquiry->library, inquiry->library_size, inquiry->offsets,
                                       inquiry->offset_count);
    }
}

int main(void) {
    Error error;
    Handle memory = process_given_handle(LOCATOR_INQUIRY);
    Inquiry *inquiry = shared_memory_open(memory, sizeof *inquiry, &error);
    if (!inquiry) {
        fprintf(stderr, "cinder-locator: %s. Only the cinder that came with it can start it.\n",
                error.text);
        return EXIT_FAILURE;
    }
    handle_close(memory);
    process_become_child(0);
    if (confine(NULL, LOCATOR_MEMORY_LIMIT, &error) || !inquiry->must_be_confined) {
        answer(inquiry);
    }
    _Exit(EXIT_SUCCESS);
}
