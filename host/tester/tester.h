/* What the parts of cinder-tester share. The functions of <cinder/testing.h> take no context, so
 * there is one Tester. */
#ifndef TESTER_TESTER_H
#define TESTER_TESTER_H

#include <cinder/testing.h>

#include "base/memory.h"
#include "os/handle.h"
#include "protocol/trial.h"
#include "rig/rig.h"

typedef struct Tester {
    Trial *trial;
    Handle channel;
    Rig rig;
    RigPlan plan; /* of the match that is open */
} Tester;

extern Tester tester;

/* verdicts.c */

/* Ends the test. The game finds its line from the stack. */
_Noreturn void fail_test(const char *format, ...) PRINTF_LIKE(1, 2);
/* The session's log, which is where a mistake is first heard of. */
void hear_log_line(const char *line);
/* For those made while the match began, when there was no world to ask. */
void judge_mistakes(void);
void judge_refusal(const char *refusal);

/* matches.c */

/* Fails the test if no match has been started. */
Rig *open_rig(void);

/* casting.c */

/* Fills in the plan's members, hero and category, and reads any map into the exchange. */
void cast_match(const TestMatch *match, RigPlan *plan);

/* yard.c */

bool changes_the_yard(const TestMatch *match);
void lay_yard(const TestMatch *match, Battlefield *field);

/* stock.c */

extern const CinderDef *const stock_definitions[];
extern const CinderUnitDef stock_stand_in, stock_builder;
extern const CinderBuffDef stock_truce;

/* units.c */

typedef struct FullId {
    char text[FULL_ID_SIZE];
} FullId;

/* Fails the test if the match has no such definition. */
FullId full_id(CinderDefKind kind, const char *id);

#endif
