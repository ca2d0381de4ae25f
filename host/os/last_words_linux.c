#include "os/last_words.h"

#include <dlfcn.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <unwind.h>

#include "base/memory.h"

#define ASKING_SIGNAL SIGUSR1

enum {
    SPARE_STACK_SIZE = 256 << 10,
    MAX_CALLS = 256 /* a damaged stack may lead round in a circle */
};

static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};

/* A signal handler is given no context. */
static struct {
    CallListener listener;
    void *context;
    void (*sequel)(int fatal_signal); /* may be NULL */
    volatile sig_atomic_t spoken;
    struct sigaction former[NSIG];
} arrangement;

static _Unwind_Reason_Code tell_call(struct _Unwind_Context *frame, void *calls_told) {
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
    if (!interrupted) {
        address--; /* from where the call returns to, which may be another line, into the call */
    }

    /* The loader's lock is recursive, so with one thread this cannot wait. */
    Dl_info symbol;
    struct link_map *file = NULL;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the unwinder gives addresses as numbers
    if (dladdr1((void *)address, &symbol, (void **)&file, RTLD_DL_LINKMAP) &&
        !arrangement.listener(file->l_name, address - file->l_addr, arrangement.context)) {
        return _URC_END_OF_STACK;
    }
    return ++*(int *)calls_told < MAX_CALLS ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void speak(void) {
    if (!arrangement.spoken) {
        arrangement.spoken = true;
        int calls_told = 0;
        _Unwind_Backtrace(tell_call, &calls_told);
    }
}

/* A call through a null or wild pointer stops where there is no code to unwind from. */
static void step_back_into_caller(mcontext_t *processor, uintptr_t bad_address) {
#ifdef __x86_64__
    greg_t *registers = processor->gregs;
    if ((uintptr_t)registers[REG_RIP] == bad_address) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): registers hold addresses as numbers
        greg_t return_address = *(const greg_t *)registers[REG_RSP];
        registers[REG_RIP] = return_address - 1;
        registers[REG_RSP] += (greg_t)sizeof return_address;
    }
#else
    (void)processor;
    (void)bad_address;
#endif
}

static void on_fatal_signal(int number, siginfo_t *signal, void *interrupted) {
    mcontext_t *processor = &((ucontext_t *)interrupted)->uc_mcontext;
    mcontext_t as_it_was = *processor;
    if (number == SIGSEGV) {
        step_back_into_caller(processor, (uintptr_t)signal->si_addr);
    }
    speak();
    *processor = as_it_was;
    if (arrangement.sequel) {
        arrangement.sequel(number);
    }

    /* It arrives when this returns, so a debugger or a sanitizer sees the fault as it was. */
    sigaction(number, &arrangement.former[number], NULL);
    raise(number);
}

static void on_being_asked(int number, siginfo_t *signal, void *interrupted) {
    (void)number;
    (void)signal;
    (void)interrupted;
    speak();
    raise(SIGKILL);
}

static void handle(int number, void (*handler)(int, siginfo_t *, void *)) {
    struct sigaction action = {.sa_sigaction = handler, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, &arrangement.former[number]);
}

void last_words_arrange(CallListener listener, void *context) {
    arrangement.listener = listener;
    arrangement.context = context;

    /* After an overflow there is no room on the usual one. */
    static char spare_stack[SPARE_STACK_SIZE];
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        handle(FATAL_SIGNALS[i], on_fatal_signal);
    }
    handle(ASKING_SIGNAL, on_being_asked);
    atexit(speak);
}

void last_words_then(void (*sequel)(int fatal_signal)) {
    arrangement.sequel = sequel;
}

void last_words_say(void) {
    speak();
}

void last_words_ask(Process process) {
    kill((pid_t)process.id, ASKING_SIGNAL);
}
