/* A small hero with two categories and a shop, for tests of growth. Its figures are the tests' own,
 * so no tuning of the bundled plugins touches them. All ids are under "test/". */
#ifndef TESTS_SUPPORT_SQUIRE_H
#define TESTS_SUPPORT_SQUIRE_H

#include "support/arena.h"

/* The squire has 100 health, 50 mana, speed 4 and no regeneration, and each point of strength gives
 * it 10 health. A skill point buys 2 strength or 5 attack, and a level gives 1 attack.
 *
 *            A         Q (600 cooldown)        W                    E      R      Passive
 *   "sword"  cut, 10   lunge, 30; 45 for 100   guard, a toggle:     shout  doom   vigour: +2 speed
 *                                              +10 armour
 *   "wand"   zap, 7    bolt, 20; 50 for 200    ward, a passive:                   focus: +1 power
 *                                              +4 armour
 *
 * The shop: dagger (100: +3 attack), sabre (300: +10 attack), mail (200: +50 health), charm (50:
 * +50 mana), tonic (20: heals half; 2 carried; 120 cooldown), aegis (40: invulnerable for 60). */
ArenaOptions squire_options(void);

/* 1,000 health and no reward; and 10 health, 7 gold and 25 XP; and 3 wood besides. */
extern const CinderUnitDef squire_post, squire_rat, squire_beaver;

/* The field of squire_options: the hero starts at the objective, and one timber tree stands east.
 */
#define SQUIRE_START ((CinderVec){240, 176})
#define SQUIRE_TIMBER ((CinderVec){496, 304})

/* Starts a match, and watches all of it and the book. `options` may be NULL. */
CinderGame *squire_start(const ArenaOptions *options);
/* arena_swap, and watches again. */
CinderGame *squire_swap(const ArenaOptions *options);

/* Each returns the refusal, or "". */
const char *squire_do(CommandKind kind, CinderSlot slot, const char *name);
const char *squire_console(CommandKind kind, int32_t amount);

float squire_stat(const char *stat);
float squire_health(CinderUnit unit);
void squire_hurt(CinderUnit unit, float amount);
void squire_teleport(CinderVec to);
/* So far east of the hero. */
CinderUnit squire_foe(const CinderUnitDef *def, float east);
void squire_slay(CinderUnit unit);
/* The first of the game's own units with this id; no unit if there is none. */
CinderUnit squire_find(const char *id);
/* The id of a definition that a snapshot names; "" for none. */
const char *squire_id(uint16_t definition);
/* How many of the latest report's cues are of this kind. */
int squire_cues(CueKind kind);

#define assert_done(refusal) assert_string_equal((refusal), "")

#endif
