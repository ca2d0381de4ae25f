/* The console's language: from a typed line to what it asks for. */
#ifndef FRONT_CONSOLE_ORDER_H
#define FRONT_CONSOLE_ORDER_H

#include "match/catalogue.h"

#define LINE_SIZE 512

typedef enum OrderKind {
    ORDER_SPAWN,
    ORDER_GOLD,
    ORDER_WOOD,
    ORDER_LEVEL,
    ORDER_WAVE,
    ORDER_HERO,
    ORDER_STEP,
    ORDER_INSPECT,
    ORDER_REWIND,
    ORDER_SWAP,
    ORDER_HELP,
    ORDER_KIND_COUNT
} OrderKind;

typedef struct OrderHelp {
    const char *arguments, *meaning;
} OrderHelp;

extern const char *const order_names[ORDER_KIND_COUNT];
extern const OrderHelp order_helps[ORDER_KIND_COUNT];

typedef struct Order {
    OrderKind kind;
    int32_t number;
    char name[LINE_SIZE];        /* a unit's full id, a hero's id, or a folder */
    char category[FULL_ID_SIZE]; /* as a CategoryChoice has it; "" for the default */
} Order;

/* What there is to name. */
typedef struct Vocabulary {
    const Description *description;
    const Catalogue *catalogue;
    int32_t wave_count;
} Vocabulary;

/* Words may be in any letter case, and a unit needs its plugin's id only if two share a name. */
bool order_parse(const char *line, const Vocabulary *vocabulary, Order *order, Error *error);

/* Adds to the line's last word what all that it could become have in common. If there are several,
 * they are listed in `choices`, which is otherwise "". */
void order_complete(char line[LINE_SIZE], const Vocabulary *vocabulary, Error *choices);

#endif
