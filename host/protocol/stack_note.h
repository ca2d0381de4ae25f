/* Where in the plugins' code a worker was when it ended. It is written as the worker dies. */
#ifndef PROTOCOL_STACK_NOTE_H
#define PROTOCOL_STACK_NOTE_H

#include <stdint.h>

#define MAX_NOTED_CALLS 32

typedef struct NotedCall {
    uint32_t plugin; /* its place in the roster */
    uint64_t offset; /* of an instruction, as the plugin's library numbers them */
} NotedCall;

typedef struct StackNote {
    uint32_t count;
    NotedCall calls[MAX_NOTED_CALLS]; /* the innermost first */
} StackNote;

#endif
