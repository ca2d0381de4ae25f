#include "undead.h"

#define RISEN_AT_ONCE 2
#define FIRST_CALL 240

typedef struct Caller {
    int32_t calls_left;
} Caller;

static const CinderField caller_fields[] = {CINDER_FIELD(Caller, calls_left, CINDER_FIELD_INT, 4)};
const CinderStateDef caller_state = CINDER_STATE("caller", Caller, caller_fields);

const CinderUnitDef risen = {
    MINION("risen"),
    .name = "Risen",
    .description = "Bones that a Bone Caller holds together. It falls when he dies, and pays "
                   "nothing.",
    .flags = CINDER_STEERS,
    .health = 25,
    .speed = 1.05f,
    .radius = 8,
    .leak_damage = 5,
    .skills = {[CINDER_SLOT_ATTACK] = &claw},
};

static void call_up(CinderGame *game, const CinderCast *cast) {
    Caller *caller = game->state->of_unit(game, &caller_state, cast->caster);
    caller->calls_left--;
    raise_brood(game, cast->caster, &risen, RISEN_AT_ONCE);
}

const CinderSkillDef call_bones = {
    CINDER_SKILL("call-bones"), .name = "Call Bones", .icon = "icon-call-bones",
    .look = "call-bones",       .cooldown = 420,      .windup = 45,
    .on_cast = call_up,
};

static void bide(CinderGame *game, CinderUnit self) {
    game->skills->set_cooldown(game, self, CINDER_SLOT_Q, FIRST_CALL);
}

static void consider_calling(CinderGame *game, CinderUnit self) {
    const Caller *caller = game->state->of_unit(game, &caller_state, self);
    if (caller->calls_left > 0) {
        game->orders->cast(game, self, CINDER_SLOT_Q, NULL);
    }
}

static void let_fall(CinderGame *game, CinderUnit self) {
    CinderQuery his = {.shape = CINDER_EVERYWHERE, .owner = self, .def = &risen};
    CinderUnitList brood = game->query->all(game, &his);
    for (uint32_t i = 0; i < brood.count; i++) {
        game->combat->kill(game, brood.units[i], self);
    }
}

const CinderUnitDef bone_caller = {
    MINION("bone-caller"),
    .name = "Bone Caller",
    .description = "Raises two skeletons at a time, eight in all, which pay nothing. Go past "
                   "them and kill him: they fall with him.",
    .flags = CINDER_STEERS,
    .health = 80,
    .speed = 0.75f,
    .radius = 10,
    .bounty = 16,
    .leak_damage = 20,
    .skills = {[CINDER_SLOT_Q] = &call_bones},
    .on_spawn = bide,
    .on_death = let_fall,
    .on_think = consider_calling,
    .think_period = THINK_PERIOD,
};
