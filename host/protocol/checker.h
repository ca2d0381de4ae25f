/* The checks that receive_description.c and receive_report.c share. The first failure is kept, so a
 * run of checks needs no test between them. */
#ifndef PROTOCOL_CHECKER_H
#define PROTOCOL_CHECKER_H

#include <stdatomic.h>
#include <string.h>

#include "protocol/receive.h"

#define COLOUR_BITS 0xffffffU

typedef struct Checker {
    const Setup *setup;
    const Description *description;
    const char *wrong; /* what failed first, or NULL */
} Checker;

/* The fence stops the compiler from reading `shared` again in place of the copy. */
static inline void copy_out(void *copy, const void *shared, size_t size) {
    memcpy(copy, shared, size);
    atomic_signal_fence(memory_order_seq_cst);
}

/* Returns `holds`. */
bool check(Checker *checker, bool holds, const char *what);
bool check_below(Checker *checker, uint32_t value, uint32_t limit, const char *what);
/* Passes 0, which stands for none, and any definition of that kind. */
void check_definition(Checker *checker, uint16_t index, CinderDefKind kind);
/* Passes a place in the roster, and GAME_PLUGIN. */
bool check_plugin(Checker *checker, uint16_t plugin);
/* Passes "", and any name that is safe in a path. */
void check_look(Checker *checker, char *look, size_t size);

void check_between(Checker *checker, float *value, float low, float high);
void check_number(Checker *checker, float *value);
void check_amount(Checker *checker, float *value);
void check_length(Checker *checker, float *value);
void check_point(Checker *checker, CinderVec *point);
void bound_count(int32_t *value);

/* receive_book.c */
void check_book(Checker *checker, BookView *book);
void check_growth(Checker *checker, HeroView *hero);

#endif
