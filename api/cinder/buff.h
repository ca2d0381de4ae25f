/* Buffs: anything that stays on a unit for a while, good or bad, down to a mere mark.
 *
 * A unit holds one buff of each definition, unless that is CINDER_BUFF_PER_SOURCE: applying it
 * again replaces it, and keeps the rhythm of its pulses. Death ends every buff that is not
 * CINDER_BUFF_LASTING.
 */
#ifndef CINDER_BUFF_H
#define CINDER_BUFF_H

#include "combat.h"
#include "stat.h"

#define CINDER_MAX_MODIFIERS 6
#define CINDER_MAX_BUFFS 64 /* on one unit */

enum {
    CINDER_BUFF_HARMFUL = 1 << 0,  /* the HUD shows it as such */
    CINDER_BUFF_UNLISTED = 1 << 1, /* the HUD and a building's panel leave it out */
    CINDER_BUFF_LASTING = 1 << 2,  /* outlives its hero's death */
    CINDER_BUFF_SHIELD = 1 << 3,   /* soaks up `amount` damage, then ends */
    /* A unit holds one from each source, and their modifiers add up. Applying it replaces only that
     * source's. `remove` ends them all; other calls that name the buff mean the oldest. */
    CINDER_BUFF_PER_SOURCE = 1 << 4,
    CINDER_BUFF_FLAGS = (1 << 5) - 1
};

/* One unit's copy of a buff. */
typedef struct CinderBuff {
    const CinderBuffDef *def;
    CinderUnit unit;
    CinderUnit source; /* may be stale */
    float magnitude;
    float amount;
    int32_t stacks;     /* 0 when the unit has no such buff */
    int32_t ticks_left; /* 0 when endless */
} CinderBuff;

typedef void (*CinderBuffCallback)(CinderGame *game, const CinderBuff *buff);

struct CinderBuffDef {
    CinderDef def;
    const char *name;
    const char *description;
    const char *icon;
    const char *look; /* drawn on the unit while it lasts */
    const char *form; /* a unit's sheet, drawn in place of its own; the newest buff's wins */
    uint32_t tint;    /* colours the unit while it lasts, 0xRRGGBB; 0 for none */
    float scale;      /* of the unit's picture while it lasts; 0 for none */
    const char *tags;
    uint32_t flags;

    int32_t duration;   /* 0 for endless */
    int32_t max_stacks; /* above 1, applying it again also adds a stack */
    uint32_t grants;    /* unit flags */
    /* Each value is multiplied by the buff's magnitude and stacks. */
    CinderModifier modifiers[CINDER_MAX_MODIFIERS];

    /* It pulses every `period` ticks, its last tick included. A pulse deals `amount` for each
     * stack, unless the buff is a shield or `on_pulse` takes over. */
    int32_t period;
    float amount;
    CinderDamageType damage_type;

    int32_t priority; /* higher hooks and shields go first; equal ones, oldest first */

    CinderBuffCallback on_start; /* not called when it replaces itself */
    CinderBuffCallback on_pulse;
    CinderBuffCallback on_end; /* whatever ended it; the unit no longer has it */
    CinderIncomingHook on_incoming;
};

#define CINDER_BUFF(id) CINDER_DEF(CinderBuffDef, CINDER_DEF_BUFF, id)

typedef struct CinderBuffOptions {
    CinderUnit source;
    int32_t duration; /* 0 for the definition's */
    float magnitude;  /* 0 for 1 */
    float amount;     /* 0 for the definition's */
} CinderBuffOptions;

typedef struct CinderBuffsApi {
    uint32_t size;

    /* `options` may be NULL. Returns false, quietly, for a unit that died in this tick, or a boss
     * that shrugs it off. */
    bool (*apply)(CinderGame *game, CinderUnit unit, const CinderBuffDef *def,
                  const CinderBuffOptions *options);
    /* Returns whether the unit had it. */
    bool (*remove)(CinderGame *game, CinderUnit unit, const CinderBuffDef *def);
    /* Answers false, quietly, for a stale handle or no unit. */
    bool (*has)(CinderGame *game, CinderUnit unit, const CinderBuffDef *def);
    CinderBuff (*get)(CinderGame *game, CinderUnit unit, const CinderBuffDef *def);
    /* Makes a timed buff last longer. Returns whether the unit had it. */
    bool (*extend)(CinderGame *game, CinderUnit unit, const CinderBuffDef *def, int32_t ticks);
    /* Changes the magnitude alone, to 0 if need be. Returns whether the unit had it. */
    bool (*set_magnitude)(CinderGame *game, CinderUnit unit, const CinderBuffDef *def,
                          float magnitude);
} CinderBuffsApi;

#endif
