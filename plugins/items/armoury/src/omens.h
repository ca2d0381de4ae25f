/* What the files of dares, boons and wards share. */
#ifndef OMENS_H
#define OMENS_H

#include "armoury.h"

/* Opens an omen's initialiser, and likewise that of the buff which it lays on foes. */
#define OMEN(id, omen_kind, title)                                                                 \
    CINDER_OMEN(id), .name = (title), .icon = "icon-" id, .kind = (omen_kind)
#define OMEN_BUFF(id, title)                                                                       \
    CINDER_BUFF(id "-laid"), .name = (title), .look = "omen-" id, .icon = "icon-" id

/* dares.c */
extern const CinderOmenDef wild_hunt, iron_tide, trolls_moon, ashen_veil, pyre_march, giants_dawn,
    blood_frenzy, glass_shell, unbowed, grave_pact;
extern const CinderBuffDef spurred, last_stand;
extern const CinderEffectDef pyre;
extern const CinderStateDef shell_state;
/* boons.c */
extern const CinderBuffDef hunters_pace, sunder, heartwood, ember_heart, kindling, headsman,
    first_blood, dread, grave_tithe;
extern const CinderBuffDef paced, sundered, kindled, condemned, unblooded, daunted;
extern const CinderEffectDef kindling_burst;
extern const CinderListenerDef tithe_due;
/* wards.c */
extern const CinderOmenDef mire, rust, famine, witchlight, hush;

static inline float most_health(CinderGame *game, CinderUnit unit) {
    return game->stats->get(game, unit, CINDER_HEALTH);
}

static inline float health_share(CinderGame *game, CinderUnit unit) {
    return game->units->health(game, unit) / most_health(game, unit);
}

/* For a buff's `on_end`, which also runs when its bearer leaks or is removed. */
static inline bool was_slain(CinderGame *game, CinderUnit unit) {
    return game->units->health(game, unit) <= 0;
}

#endif
