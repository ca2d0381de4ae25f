/* One library holds many plugins. A test chooses one by writing over the Vice in a copy of it. */
#ifndef FAULTY_VICE_H
#define FAULTY_VICE_H

#include <cinder/cinder.h>

#define VICE_MARK "the vice of this copy"

typedef enum Sin {
    SIN_NONE, /* it has all that could be taken for a fault, and is none */
    SIN_CRASHES,
    SIN_HANG,
    SIN_SLOPPINESS, /* mistaken calls, missing assets, a skill that is never cast */
    SIN_UNLISTED,
    SIN_GLOBAL,
    SIN_GLOBAL_POINTER,
    SIN_MEMBER,
    SIN_SMALL_MEMBER, /* that lies where padding might */
    SIN_COST,
    SIN_DAWDLING, /* too slow to finish its trials */
    SIN_BAD_DEFINITION,
    SIN_BOSS,
    SIN_HORDE,
    SIN_TOWERS,
    SIN_ITEMS,
    SIN_OLD_BUILD,
    SIN_NEW_BUILD,
    SIN_BAD_MIGRATION,
    SIN_TWO_CATEGORIES,
    SIN_ONE_CATEGORY,
    SIN_FUTURE_ABI
} Sin;

typedef struct Vice {
    char mark[sizeof VICE_MARK];
    Sin sin;
} Vice;

Sin chosen_sin(void);

/* Each is NULL for a sin that is not in its file. */
const CinderPlugin *crashing_plugin(Sin sin);
const CinderPlugin *forgetful_plugin(Sin sin);
const CinderPlugin *updated_plugin(Sin sin);

/* A line that crashes, which no compiler can tell. */
extern int *volatile nowhere;
#define CRASH_IF(condition)                                                                        \
    do {                                                                                           \
        if (condition) {                                                                           \
            *nowhere = __LINE__;                                                                   \
        }                                                                                          \
    } while (0)

/* So feeble that its sieges are soon over. */
#define HERO_BODY CINDER_UNIT("hero"), .health = 100, .speed = 2, .radius = 15

#define DEFINITIONS(...) .definitions = ((const CinderDef *const[]){__VA_ARGS__, NULL})
#define AS_HERO(body) .hero = (&(const CinderHero){.size = sizeof(CinderHero), .unit = (body)})

#endif
