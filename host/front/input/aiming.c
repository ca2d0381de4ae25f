#include "front/input/aiming.h"

#include "base/footing.h"
#include "base/maths.h"
#include "front/render/land/land.h"

#define EARLY_AIM_TICKS 45 /* a skill this near to ready can be aimed already */

static bool needs_aim(CinderTargeting targeting) {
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
    if (view->skill && needs_aim(skill->targeting) && (!view->refusal[0] || nearly_ready)) {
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

static bool is_open_round(const Battlefield *field, CinderVec at, float reach) {
    for (int corner = 0; corner < 4; corner++) {
        CinderVec point = {at.x + (corner & 1 ? reach : -reach),
                           at.y + (corner & 2 ? reach : -reach)};
        if (!(field->ground[cell_index(field, point)] & CINDER_BUILDABLE)) {
            return false;
        }
    }
    return true;
}

static float well_into_square(float at, float reach) {
    float start = floorf(at / CINDER_CELL_SIZE) * CINDER_CELL_SIZE;
    float margin = min_float(reach + 1, CINDER_CELL_SIZE / 2.0f);
    return clamp_float(at, start + margin, start + CINDER_CELL_SIZE - margin);
}

CinderVec aiming_fit_site(const Battlefield *field, CinderVec at, float radius) {
    float reach = radius * SITE_FOOTING;
    CinderVec inner = {well_into_square(at.x, reach), well_into_square(at.y, reach)};
    const CinderVec tries[] = {at, {inner.x, at.y}, {at.x, inner.y}, inner};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        if (is_open_round(field, tries[i], reach)) {
            return tries[i];
        }
    }
    return at;
}
