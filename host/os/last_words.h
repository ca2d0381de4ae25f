/* Letting a process say where it was as it ends. */
#ifndef OS_LAST_WORDS_H
#define OS_LAST_WORDS_H

#include "os/process.h"

/* One call that is under way, at `offset` in the program or library whose file is `path`. Returns
 * whether to go on to its caller. It runs in a signal handler, and so must not allocate. */
typedef bool (*CallListener)(const char *path, uint64_t offset, void *context);

/* When this process crashes, aborts, calls exit or is asked, it first tells `listener` the calls
 * that are under way, the innermost first. It then ends as it would have. */
void last_words_arrange(CallListener listener, void *context);
/* After a crash or an abort it calls this, which must not return, instead of ending. */
void last_words_then(void (*sequel)(int fatal_signal));

/* Says them now, for a process that is about to end by its own choice. */
void last_words_say(void);

/* Has such a process say them, and end as if process_end had ended it. It may never comply. */
void last_words_ask(Process process);

#endif
