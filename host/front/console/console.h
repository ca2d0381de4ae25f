/* The developer's console on the screen: a prompt under what has been said so far. It reads orders,
 * and the scene carries them out. Closed and empty when zeroed. */
#ifndef FRONT_CONSOLE_CONSOLE_H
#define FRONT_CONSOLE_CONSOLE_H

#include "front/console/prompt.h"
#include "front/ui/widgets.h"
#include "front/ui/wording.h"

#define KEPT_REMARKS 100
#define CONSOLE_HEIGHT 120

typedef struct ConsoleLine {
    char lead[32]; /* in a column of its own, unless it is "" */
    Words words;
    Colour colour;
} ConsoleLine;

typedef struct Console {
    bool open;
    Prompt prompt;
    ConsoleLine remarks[KEPT_REMARKS]; /* a ring */
    uint32_t said;
    int scrolled; /* how many of the latest remarks are below the view */
} Console;

void console_set_open(Console *console, bool open);
void console_say(Console *console, Colour colour, const char *text);
/* The same, but what has been scrolled to stays in view. */
void console_note(Console *console, Colour colour, const char *text);
void console_say_help(Console *console);

/* Takes in the frame's keys. Returns whether a line was entered that makes an order. */
bool console_read(Console *console, const Input *input, const Vocabulary *vocabulary, Order *order);
void console_draw(Console *console, Ui *ui, Box box);

#endif
