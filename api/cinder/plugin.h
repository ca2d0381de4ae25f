/* The plugin's side of the ABI: the one function that it exports, and the tables that this returns.
 *
 * The manifest's kind says which of `hero`, `boss`, `towers`, `horde` and `items` must be there. A
 * plugin of any kind may define units, skills and buffs. Lists of pointers end with NULL.
 */
#ifndef CINDER_PLUGIN_H
#define CINDER_PLUGIN_H

#include "game.h"
#include "item.h"
#include "omen.h"
#include "version.h"

#define CINDER_MAX_CATEGORIES 16
#define CINDER_MAX_GAINS 6

/* A set of skills that a player can choose to start with. They go over those of the hero's unit. */
struct CinderCategoryDef {
    CinderDef def;
    const char *name;
    const char *description;
    const char *icon;
    const CinderSkillDef *skills[CINDER_SLOT_COUNT];
    /* Makes it a form: the hero is this unit while the category is equipped, and only
     * `skills->equip_category` changes to it. The unit takes its skills from the category. */
    const CinderUnitDef *unit;
};

#define CINDER_CATEGORY(id) CINDER_DEF(CinderCategoryDef, CINDER_DEF_CATEGORY, id)

typedef struct CinderHero {
    uint32_t size;
    const CinderUnitDef *unit;
    const CinderCategoryDef *const *categories; /* the first is the default; may be NULL */
    bool builds;      /* its categories are the installed tower sets, in place of its own */
    bool mixes;       /* the Skill Book changes its slots one by one, and not all at once */
    bool starts_open; /* W, E and R need no skill points; a builder's never do */
    /* The stats that a skill point can raise, and by how much. With none: health, attack, power,
     * armour and speed. */
    CinderBaseStat per_point[CINDER_MAX_GAINS];
    /* What each level after the first adds. With none: some health, attack and power. */
    CinderBaseStat per_level[CINDER_MAX_GAINS];
} CinderHero;

typedef struct CinderBoss {
    uint32_t size;
    const CinderUnitDef *unit; /* has the flag CINDER_BOSS */
} CinderBoss;

typedef struct CinderTowers {
    uint32_t size;
    const CinderCategoryDef *category; /* the skills that build them */
} CinderTowers;

typedef struct CinderHorde {
    uint32_t size;
    const CinderUnitDef *const *minions;
} CinderHorde;

typedef struct CinderItems {
    uint32_t size;
    const CinderItemDef *const *wares; /* in the shop's order */
    const CinderOmenDef *const *omens; /* may be NULL */
} CinderItems;

typedef struct CinderPlugin {
    uint32_t size;
    uint16_t abi_major, abi_minor;
    /* Those that no pointer leads to from the tables below or from another definition: listeners,
     * stats, states, and whatever only a callback uses. May be NULL, and may list the others too.
     */
    const CinderDef *const *definitions;

    const CinderHero *hero;
    const CinderBoss *boss;
    const CinderTowers *towers;
    const CinderHorde *horde;

    /* Once, before the first tick, when the hero and the objective stand. */
    void (*on_start)(CinderGame *game);

    const CinderItems *items;
} CinderPlugin;

/* Opens a CinderPlugin's initialiser. */
#define CINDER_PLUGIN_HEAD                                                                         \
    .size = sizeof(CinderPlugin), .abi_major = CINDER_ABI_MAJOR, .abi_minor = CINDER_ABI_MINOR

/* What a plugin may know before a match exists. */
typedef struct CinderHost {
    uint32_t size;
    uint16_t abi_major, abi_minor;
} CinderHost;

#ifdef __cplusplus
#define CINDER_C_LINKAGE extern "C"
#else
#define CINDER_C_LINKAGE
#endif

#ifdef _WIN32
#define CINDER_EXPORT CINDER_C_LINKAGE __declspec(dllexport)
#else
#define CINDER_EXPORT CINDER_C_LINKAGE __attribute__((visibility("default")))
#endif

/* Called once, after the library loads. Returns a table that lasts as long as the library, or NULL
 * to decline. `host` lasts as long too. */
CINDER_EXPORT const CinderPlugin *cinder_plugin_entry(const CinderHost *host);

#endif
