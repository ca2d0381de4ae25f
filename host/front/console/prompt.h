/* A line that is being typed, and the lines before it. Empty when zeroed. */
#ifndef FRONT_CONSOLE_PROMPT_H
#define FRONT_CONSOLE_PROMPT_H

#include "front/console/order.h"
#include "front/input/input.h"

#define REMEMBERED_LINES 64

typedef struct Prompt {
    /* The line is these two together, with the caret between. */
    char before[LINE_SIZE], after[LINE_SIZE];

    char history[REMEMBERED_LINES][LINE_SIZE]; /* newest first, after the line that was in hand */
    int remembered, recalled;                  /* the last place in use, and the one on show */
} Prompt;

/* Leaves out what does not fit, and all from a line break on. */
void prompt_insert(Prompt *prompt, const char *text);
/* Takes in the frame's typing and its editing key. */
void prompt_edit(Prompt *prompt, const Input *input);
/* Hands over the line, remembers it, and starts another. False if it is blank. */
bool prompt_enter(Prompt *prompt, char line[LINE_SIZE]);

#endif
