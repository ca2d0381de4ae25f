/* The undead: minions that each ask for a different answer. */
#include "undead.h"

/* Those that a wave may send. Gobbets and the risen come only out of others. */
static const CinderUnitDef *const minions[] = {
    &skeleton, &zombie,      &boomer,       &necromancer, &ghoul,  &bone_knight,
    &gargoyle, &flesh_heap,  &grave_priest, &bone_caller, &warden, &hound,
    &breaker,  &ember_wight, &rime_wight,   &drowned,     &wraith, NULL};

static const CinderHorde horde = {sizeof horde, .minions = minions};

static const CinderDef *const definitions[] = {
    /* Units */
    &skeleton.def, &zombie.def, &boomer.def, &necromancer.def, &ghoul.def, &bone_knight.def,
    &gargoyle.def, &flesh_heap.def, &grave_priest.def, &bone_caller.def, &warden.def, &hound.def,
    &breaker.def, &ember_wight.def, &rime_wight.def, &drowned.def, &wraith.def, &gobbet.def,
    &risen.def,
    /* State */
    &caller_state.def, &hunt_state.def,
    /* Skills */
    &call_bones.def, &cleave.def, &slam.def, &last_rites.def, &bite.def, &smash.def, &claw.def,
    &slash.def, &raise_wards.def, &sear.def, &chill.def, &reap.def,
    /* Buffs */
    &cracked.def, &on_course.def, &bloodlust.def, &inheritance.def, &warded.def, &flaring.def,
    &numbed.def, &draining.def, &solid.def, &sickened.def,
    /* Effects */
    &explosion.def, &dread.def, &poison_pool.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                    .horde = &horde};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
