/* The horde's definitions, for the files that share them. */
#ifndef UNDEAD_H
#define UNDEAD_H

#include <cinder/cinder.h>

/* Opens a minion's definition. Its sheet and its icon are named for it. */
#define MINION(id) CINDER_UNIT(id), .look = (id), .icon = "icon-" id, .tags = "undead"

#define MELEE .targeting = CINDER_TARGET_FOE, .windup = 16, .recovery = 14

/* Ticks. Shorter than any cast, so that a thought sees each one. */
#define THINK_PERIOD 15

/* What a minion does to the objective is its `leak_damage`, so its effects pass buildings by. */
#define SPARES_BUILDINGS .misses = CINDER_STRUCTURE

/* Starts an effect where a minion has died. It outlives the minion, and stays on its team. */
static inline void leave_behind(CinderGame *game, CinderUnit fallen, const CinderEffectDef *def) {
    CinderLaunch here = {
        .owner = fallen,
        .team = game->units->team(game, fallen),
        .at = game->units->position(game, fallen),
    };
    game->effects->start(game, def, &here);
}

typedef bool (*UnitTest)(CinderGame *game, CinderUnit unit);

/* How many times its listed health its wave has given it. What it heals or raises grows as much. */
float might_of(CinderGame *game, CinderUnit minion);
/* Itself included, and bosses left out. */
CinderUnitList allies_near(CinderGame *game, CinderUnit self, float radius);
bool any_ally_near(CinderGame *game, CinderUnit self, float radius, UnitTest test);
/* Sends it to the nearest part of a lane, or with none stops it. False if it takes no orders. */
bool march_on(CinderGame *game, CinderUnit unit, int32_t lane);
/* Throws out new minions round their parent, alive or just dead, to walk on down its lane. */
void raise_brood(CinderGame *game, CinderUnit parent, const CinderUnitDef *def, int count);

extern const CinderStateDef caller_state, hunt_state;
extern const CinderUnitDef skeleton, zombie, boomer, necromancer, ghoul, bone_knight, gargoyle,
    flesh_heap, grave_priest, bone_caller, warden, hound, breaker, ember_wight, rime_wight, drowned,
    wraith, gobbet, risen;
extern const CinderSkillDef call_bones, cleave, slam, last_rites, bite, smash, claw, slash,
    raise_wards, sear, chill, reap;
extern const CinderBuffDef cracked, on_course, bloodlust, inheritance, warded, flaring, numbed,
    draining, solid, sickened;
extern const CinderEffectDef explosion, dread, poison_pool;

#endif
