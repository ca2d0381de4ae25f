/* Skills: what a unit's slots hold.
 *
 * A cast is checked, paid for and put on cooldown; then it winds up, takes effect, channels and
 * recovers. The caster stands still through all of that, unless it leaps or is pushed. If its
 * target is lost or its site is taken during the wind-up, the cast is given back. If a stun or
 * death breaks the wind-up, only its `gold` and `wood` are.
 */
#ifndef CINDER_SKILL_H
#define CINDER_SKILL_H

#include "unit.h"

/* A unit is in range when its body is, and a point when it is itself. */
typedef enum CinderTargeting {
    CINDER_TARGET_SELF, /* needs no aim; as an attack, it is used when a foe is within `range` */
    CINDER_TARGET_FOE,
    CINDER_TARGET_ALLY,
    CINDER_TARGET_OWNED, /* a unit that the caster owns, such as its tower */
    CINDER_TARGET_POINT,
    CINDER_TARGET_DIRECTION, /* casts at once; a point too far is brought into range */
    CINDER_TARGET_VECTOR,    /* a point in range, and a second one anywhere */
    CINDER_TARGET_SITE,      /* free, buildable ground for the unit that it `summons` */
    CINDER_TARGET_TOGGLE,    /* before any `on_cast`, puts its `buff` on, or off for free */
    CINDER_TARGET_PASSIVE,   /* keeps its `buff` on the unit while it is equipped */
    CINDER_TARGETING_COUNT
} CinderTargeting;

/* When a bot should cast it. */
typedef enum CinderHint {
    CINDER_HINT_HARM,    /* at foes that it would reach; if aimed at a building, it spends it */
    CINDER_HINT_EMPOWER, /* when fighting */
    CINDER_HINT_DEFEND,  /* when in danger */
    CINDER_HINT_HEAL,    /* when short of health */
    CINDER_HINT_RESTORE, /* when short of its first resource */
    CINDER_HINT_TRAVEL,  /* with no foe near; a toggle is put off again to fight */
    CINDER_HINT_NEVER,
    CINDER_HINT_CONSUME, /* when enough foes, anywhere, bear its `buff`, for `on_cast` to use */
    /* In a fight, when no other skill is called for and one is recharging: a change of form, say.
     * Several take turns. */
    CINDER_HINT_FALLBACK,
    CINDER_HINT_COUNT
} CinderHint;

typedef struct CinderCast {
    CinderUnit caster;
    const CinderSkillDef *skill; /* as it is written, without what it `inherits` */
    CinderSlot slot;
    uint32_t foes;
    CinderVec origin;  /* where the caster is now */
    CinderUnit target; /* the unit aimed at; in `on_channel` and `on_finish` it may be stale */
    CinderVec point;   /* the place aimed at: the target's, or for no aim the caster's */
    CinderVec end;     /* where a vector ends */
    /* (damage + attack_share x CINDER_ATTACK), times CINDER_POWER outside the attack slot. */
    float damage;
    float radius;     /* as the tooltip gives it */
    int32_t duration; /* likewise */
    float range;      /* the skill's, less what fog and night take: the ring that players see */
} CinderCast;

typedef void (*CinderCastCallback)(CinderGame *game, const CinderCast *cast);

struct CinderSkillDef {
    CinderDef def;
    const char *name;
    /* The tooltip fills in {damage}, {range}, {radius} and {duration}: the last two from this
     * skill's fields, or else from its effect, buff or summons. */
    const char *description;
    const char *icon;
    const char *look;      /* shown once at `point` as it takes effect */
    const char *animation; /* the caster's; "attack" in the attack slot, else "cast" */

    CinderTargeting targeting;
    CinderHint hint;
    float range;
    float radius; /* of the mark shown while aiming; 0 for the effect's */
    int32_t duration;

    float cost;
    const char *resource; /* what pays; NULL for the caster's first resource */
    int32_t cooldown, windup, channel, recovery;
    bool warns; /* marks `radius` round `point` on the ground during the wind-up */
    /* The mark covers the whole way from the caster to `point`, and stays through the channel. */
    bool sweeps;
    /* `refuse` does not read the aim, so it is also asked before aiming, to grey the icon. */
    bool refuses_any_aim;

    float damage;
    float attack_share;
    CinderDamageType damage_type;

    /* With no `on_cast`, the skill does what these three say. The effect starts with the cast's
     * damage: at `point` if it is an area that stands still, else from the caster. The buff goes
     * on the target, or with none on the caster. The summons appears at `point`. With no effect
     * and no summons, a foe that was aimed at takes the damage directly. */
    const CinderEffectDef *effect;
    const CinderBuffDef *buff;
    /* Aimed at a site, the skill takes from its summons any name and icon that it lacks, and from
     * the summons' attack its `radius` and `damage`. */
    const CinderUnitDef *summons;
    /* Refused while the caster owns so many buildings, or if it builds a barrier so many barriers;
     * 0 for no limit. */
    int32_t building_limit;

    const CinderSkillDef *upgrade; /* what it becomes for `upgrade_price` gold */
    int32_t upgrade_price;

    /* Returns why it cannot be cast, or NULL. It is asked before anything is paid, and also to
     * colour the aim, so the game refuses every call from it that would change the match. Players
     * see its first CINDER_MAX_NAME bytes. Write it in CINDER_WORDS. */
    const char *(*refuse)(CinderGame *game, const CinderCast *cast);
    CinderCastCallback on_cast;    /* as the wind-up ends */
    CinderCastCallback on_channel; /* on each tick of the channel */
    CinderCastCallback on_finish;  /* as the channel ends unbroken */

    /* What each cast by a defender takes from the player, besides `cost`. */
    int32_t gold, wood;
    /* Above 0, a hero's slot that starts with this skill is locked until so much gold is paid. */
    int32_t blueprint_price;

    /* For an upgrade: each field that it leaves at zero is that of the skill whose `upgrade` it is.
     * Only `upgrade`, `upgrade_price` and `blueprint_price` are not handed down. */
    bool inherits;
};

#define CINDER_SKILL(id) CINDER_DEF(CinderSkillDef, CINDER_DEF_SKILL, id)

typedef struct CinderSkillsApi {
    uint32_t size;

    /* Does what a skill with no `on_cast` would, for an `on_cast` that only adds to that. */
    bool (*deliver)(CinderGame *game, const CinderCast *cast);
    /* Puts a skill in a slot, or with NULL empties it. The slot's cooldown runs on. */
    bool (*equip)(CinderGame *game, CinderUnit unit, CinderSlot slot, const CinderSkillDef *skill);
    const CinderSkillDef *(*equipped)(CinderGame *game, CinderUnit unit, CinderSlot slot);
    /* Ticks until the slot is ready. */
    int32_t (*cooldown)(CinderGame *game, CinderUnit unit, CinderSlot slot);
    bool (*set_cooldown)(CinderGame *game, CinderUnit unit, CinderSlot slot, int32_t ticks);
    /* Fills the hero's slots from one of its categories, each skill as far as the player has
     * upgraded it. A form also transforms it. Locks stay, and each slot's cooldown runs on. */
    bool (*equip_category)(CinderGame *game, const CinderCategoryDef *category);
} CinderSkillsApi;

#endif
