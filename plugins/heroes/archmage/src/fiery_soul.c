/* A passive that counts the Ignited, and keeps a second buff at that magnitude. */
#include "archmage.h"

#define MOST_COUNTED 6
#define BOSS_COUNTS_AS 2

#define KINDLED .icon = "icon-kindled", .duration = 30

const CinderBuffDef kindled = {
    CINDER_BUFF("kindled"),
    KINDLED,
    .name = "Kindled",
    .description = "Attacks 10% faster and gains 1 mana a second for each Ignited foe.",
    .look = "kindled",
    .modifiers = {{CINDER_ATTACK_HASTE, CINDER_ADD, 0.1f}, {CINDER_MANA_REGEN, CINDER_ADD, 1}},
};

const CinderBuffDef reborn = {
    CINDER_BUFF("reborn"),
    KINDLED,
    .name = "Wings of fire",
    .description =
        "Attacks 16% faster, runs 5% faster and gains 2 mana a second for each Ignited foe.",
    .look = "phoenix",
    .modifiers =
        {
            {CINDER_ATTACK_HASTE, CINDER_ADD, 0.16f},
            {CINDER_SPEED, CINDER_PERCENT, 0.05f},
            {CINDER_MANA_REGEN, CINDER_ADD, 2},
        },
};

static const CinderBuffDef *reward_of(const CinderBuff *soul) {
    return soul->def == &phoenix_heart ? &reborn : &kindled;
}

static void cool_off(CinderGame *game, const CinderBuff *soul) {
    game->buffs->remove(game, soul->unit, reward_of(soul));
}

static void count_the_burning(CinderGame *game, const CinderBuff *soul) {
    CinderQuery ignited = {.shape = CINDER_EVERYWHERE,
                           .teams = cinder_foes_of(game->units->team(game, soul->unit)),
                           .tag = IGNITE_TAG};
    uint32_t count = game->query->all(game, &ignited).count;
    ignited.with_flags = CINDER_BOSS;
    count += (BOSS_COUNTS_AS - 1) * game->query->all(game, &ignited).count;
    if (count == 0) {
        cool_off(game, soul);
        return;
    }
    CinderBuffOptions heat = {.magnitude = (float)(count < MOST_COUNTED ? count : MOST_COUNTED)};
    game->buffs->apply(game, soul->unit, reward_of(soul), &heat);
}

#define HEART                                                                                      \
    .flags = CINDER_BUFF_UNLISTED, .period = 10, .on_pulse = count_the_burning, .on_end = cool_off

const CinderBuffDef fiery_heart = {CINDER_BUFF("fiery-heart"), HEART, .name = "Fiery Soul"};
const CinderBuffDef phoenix_heart = {CINDER_BUFF("phoenix-heart"), HEART, .name = "Phoenix Soul"};

#define FIERY_SOUL .targeting = CINDER_TARGET_PASSIVE, .hint = CINDER_HINT_NEVER

const CinderSkillDef fiery_soul = {
    CINDER_SKILL("fiery-soul"),
    FIERY_SOUL,
    .name = "Fiery Soul",
    .description =
        "For each Ignited foe, up to six, she attacks 10% faster and gains 1 mana a second. A boss counts as two.",
    .icon = "icon-fiery-soul",
    .buff = &fiery_heart,
    .upgrade = &phoenix_soul,
    .upgrade_price = 200,
};

const CinderSkillDef phoenix_soul = {
    CINDER_SKILL("phoenix-soul"),
    FIERY_SOUL,
    .name = "Phoenix Soul",
    .description =
        "For each Ignited foe, up to six, she attacks 16% faster, runs 5% faster and gains 2 mana a second. A boss counts as two.",
    .icon = "icon-phoenix-soul",
    .buff = &phoenix_heart,
};
