#include "front/input/aiming.h"

#define EARLY_AIM_TICKS 45 /* a skill this near to ready can be aimed already */

bool aiming_is_needed(CinderTargeting targeting) {
    return targeting != CINDER_TARGET_SELF && targeting != CINDER_TARGET_TOGGLE &&
           targeting != CINDER_TARGET_PASSIVE;
}

bool aiming_press(Aiming *aiming, CinderSlot slot, const SlotView *view,
                  const DefinitionInfo *skill, Command *command) {
    bool pressed_again = aiming->on && aiming->slot == slot;
    *aiming = (Aiming){0};
    if (pressed_again) {
        return false;
    }
    bool nearly_ready = view->cooldown_left > 0 &&
                        (view->cooldown_left <= EARLY_AIM_TICKS || slot == CINDER_SLOT_ATTACK);
    if (view->skill && aiming_is_needed(skill->targeting) && (!view->refusal[0] || nearly_ready)) {
        *aiming = (Aiming){.on = true, .slot = slot, .targeting = skill->targeting};
        return false;
    }
    *command = (Command){.kind = COMMAND_CAST, .slot = slot};
    return true;
}

CinderAim aiming_aim(const Aiming *aiming, Pointing pointing) {
    return (CinderAim){.target = pointing.unit,
                       .point = aiming->has_start ? aiming->start : pointing.ground,
                       .end = pointing.ground};
}

bool aiming_left_click(Aiming *aiming, Pointing pointing, Command *command) {
    if (!aiming->on) {
        return false;
    }
    if (aiming->targeting == CINDER_TARGET_VECTOR && !aiming->has_start) {
        aiming->has_start = true;
        aiming->start = pointing.ground;
        return false;
    }
    bool repeats = aiming->slot == CINDER_SLOT_ATTACK && aiming->targeting == CINDER_TARGET_FOE;
    *command = (Command){.kind = repeats ? COMMAND_ATTACK : COMMAND_CAST,
                         .slot = aiming->slot,
                         .aim = aiming_aim(aiming, pointing)};
    *aiming = (Aiming){0};
    return true;
}

bool aiming_right_click(Aiming *aiming, Pointing pointing, Command *command) {
    if (aiming->on) {
        *aiming = (Aiming){0};
        return false;
    }
    *command = (Command){.kind = cinder_is_unit(pointing.unit) ? COMMAND_ATTACK : COMMAND_MOVE,
                         .aim = aiming_aim(aiming, pointing)};
    return true;
}
