/* A passive that each thrust feeds. Its buff also puts the rapier in his hand. */
#include "warrior.h"

#define TICKS_OFF_Q 20

const CinderBuffDef focused = {
    CINDER_BUFF("focused"),
    .name = "Focused",
    .description = "Attacks 30% faster.",
    .icon = "icon-focused",
    .look = "focused",
    .duration = 90,
    .modifiers = {{CINDER_ATTACK_HASTE, CINDER_ADD, 0.3f}},
};

static void lose_focus(CinderGame *game, const CinderBuff *buff) {
    game->buffs->remove(game, buff->unit, &focused);
}

#define POISE                                                                                      \
    .form = "warrior-rapier", .flags = CINDER_BUFF_UNLISTED | CINDER_BUFF_LASTING,                 \
    .on_end = lose_focus

const CinderBuffDef poised = {CINDER_BUFF("poised"), POISE, .name = "Focus"};
const CinderBuffDef flowing = {CINDER_BUFF("flowing"), POISE, .name = "Perfect Tempo",
                               .look = "tempo"};

void sharpen_focus(CinderGame *game, CinderUnit hero) {
    bool flows = game->buffs->has(game, hero, &flowing);
    if (flows || game->buffs->has(game, hero, &poised)) {
        game->buffs->apply(game, hero, &focused, NULL);
    }
    if (flows) {
        int32_t left = game->skills->cooldown(game, hero, CINDER_SLOT_Q) - TICKS_OFF_Q;
        game->skills->set_cooldown(game, hero, CINDER_SLOT_Q, left > 0 ? left : 0);
    }
}

#define FOCUS .targeting = CINDER_TARGET_PASSIVE, .hint = CINDER_HINT_NEVER

const CinderSkillDef focus = {
    CINDER_SKILL("focus"),
    FOCUS,
    .name = "Focus",
    .description = "One thrust leads to the next: after each that lands, he attacks 30% faster "
                   "for 1.5 seconds.",
    .icon = "icon-focus",
    .buff = &poised,
    .upgrade = &perfect_tempo,
    .upgrade_price = 250,
};

const CinderSkillDef perfect_tempo = {
    CINDER_SKILL("perfect-tempo"),
    FOCUS,
    .name = "Perfect Tempo",
    .description = "After each thrust that lands he attacks 30% faster for 1.5 seconds, and "
                   "Puncture is ready a third of a second sooner.",
    .icon = "icon-perfect-tempo",
    .buff = &flowing,
};
