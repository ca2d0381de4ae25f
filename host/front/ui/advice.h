/* The line that tells the player what to do next. */
#ifndef FRONT_UI_ADVICE_H
#define FRONT_UI_ADVICE_H

#include "front/input/aiming.h"
#include "front/input/input.h"
#include "front/ui/wording.h"

/* It is empty when there is nothing worth saying. */
Words advice_for(const Snapshot *snapshot, const Description *description, const Aiming *aiming,
                 const Input *input);

/* A button's label, with its control in brackets if the device in use has one. */
Words words_with_cap(const Input *input, const char *label, Action action);
/* What buys the upgrade of a slot's skill: "Ctrl+Q"; or "" if no control does. */
Words words_for_upgrading(const Input *input, CinderSlot slot);

/* Whether a skill has an upgrade that this much gold would buy. */
static inline bool can_upgrade(const DefinitionInfo *skill, int32_t gold) {
    return skill->upgrade && skill->upgrade_price <= gold;
}

#endif
