/* What a press asks of a battle. */
#include "front/scenes/battle.h"

#define UPGRADE_SECONDS 3.0f /* that a pad waits for the skill */

static HudRequest plain_request(const Input *input) {
    static const HudWish wishes[ACTION_COUNT] = {[ACTION_OMENS] = HUD_SHOW_OMENS,
                                                 [ACTION_REPAIR] = HUD_REPAIR,
                                                 [ACTION_CALL_WAVE] = HUD_CALL_WAVE,
                                                 [ACTION_STOP] = HUD_STOP,
                                                 [ACTION_DASH] = HUD_DASH,
                                                 [ACTION_PAUSE] = HUD_PAUSE,
                                                 [ACTION_SPEED] = HUD_SPEED,
                                                 [ACTION_FIND_HERO] = HUD_FIND_HERO,
                                                 [ACTION_MENU] = HUD_MENU};
    if (chapter_pressed(input) != CHAPTER_COUNT) {
        return (HudRequest){.wish = HUD_BOOK, .chapter = chapter_pressed(input)};
    }
    for (int place = 0; place < CINDER_BELT_PLACES; place++) {
        if (input_did(input, action_of_potion(place))) {
            return (HudRequest){.wish = HUD_DRINK, .potion = place};
        }
    }
    for (int place = 0; place < OMEN_OFFERS; place++) {
        if (input_did(input, action_of_omen(place))) {
            return (HudRequest){.wish = HUD_TAKE_OMEN, .offer = place};
        }
    }
    for (Action action = FIRST_BOUND_ACTION; action < ACTION_COUNT; action++) {
        if (wishes[action] && input_did(input, action)) {
            return (HudRequest){.wish = wishes[action]};
        }
    }
    return (HudRequest){0};
}

HudRequest battle_request(Battle *battle, const Ui *ui) {
    const Input *input = &ui->input;
    /* One thumb cannot hold a button and press another, so a pad takes them in turn too. */
    bool upgrades = input_holds(input, ACTION_UPGRADE) || ui->seconds < battle->pad.upgrades_until;
    if (input->pressed && !input->key_repeats && input->pressed != PAD_LEFT_TRIGGER) {
        bool begins = input->uses_pad && input_did(input, ACTION_UPGRADE);
        battle->pad.upgrades_until = begins ? ui->seconds + UPGRADE_SECONDS : 0;
    }
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if (input_did(input, upgrades ? input_upgrader(input, slot) : action_of_slot(slot))) {
            return (HudRequest){.wish = upgrades ? HUD_UPGRADE_SLOT : HUD_USE_SLOT, .slot = slot};
        }
    }
    return plain_request(input);
}
