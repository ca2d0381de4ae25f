/* Changing form. One call does it: the game swaps her body and skills, and keeps her share of
 * health, her mana, her buffs and her upgrades. This file adds a cooldown for each form's Q and W,
 * where the game would keep one for each slot. */
#include "druid.h"

enum {
    KEEPER,
    BEAR,
    LYNX,
    FORM_COUNT
};

const CinderCategoryDef *const forms[] = {
    [KEEPER] = &keeper_form, [BEAR] = &bear_form, [LYNX] = &lynx_form, [FORM_COUNT] = NULL};

static const CinderSkillDef *const ways_in[FORM_COUNT] = {
    [KEEPER] = &become_keeper, [BEAR] = &become_bear, [LYNX] = &become_lynx};

typedef struct Rest {
    int32_t ready_at[FORM_COUNT][CINDER_SLOT_W + 1]; /* ticks, for the forms that she is not in */
} Rest;

static const CinderField rest_fields[] = {CINDER_FIELD(Rest, ready_at, CINDER_FIELD_INT, 0)};
const CinderStateDef rest_state = CINDER_STATE("rest", Rest, rest_fields);

static int present_form(CinderGame *game, CinderUnit druid) {
    int form = FORM_COUNT - 1;
    while (form > KEEPER && forms[form]->unit != game->units->definition(game, druid)) {
        form--;
    }
    return form;
}

static void take_form(CinderGame *game, CinderUnit druid, int form) {
    Rest *rest = game->state->of_unit(game, &rest_state, druid);
    int old_form = present_form(game, druid);
    int32_t now = game->match->tick(game);
    for (CinderSlot slot = CINDER_SLOT_Q; slot <= CINDER_SLOT_W; slot++) {
        rest->ready_at[old_form][slot] = now + game->skills->cooldown(game, druid, slot);
        int32_t wait = rest->ready_at[form][slot] - now;
        game->skills->set_cooldown(game, druid, slot, wait > 0 ? wait : 0);
    }
    game->skills->equip_category(game, forms[form]);
}

const CinderBuffDef quickened = {
    CINDER_BUFF("quickened"),
    .name = "Wild Blood",
    .description = "Attacks 40% faster.",
    .icon = "icon-wild-blood",
    .look = "quickened",
    .duration = 3 * SECONDS,
    .modifiers = {{CINDER_ATTACK_HASTE, CINDER_PERCENT, 0.4f}},
};

const CinderSkillDef wild_blood = {
    CINDER_SKILL("wild-blood"),
    .name = "Wild Blood",
    .description = "For 3 seconds after each change of form, she attacks 40% faster.",
    .icon = "icon-wild-blood",
    .targeting = CINDER_TARGET_PASSIVE,
};

static const char *needs_another_form(CinderGame *game, const CinderCast *cast) {
    bool is_in_it = ways_in[present_form(game, cast->caster)] == cast->skill;
    return is_in_it ? CINDER_WORDS("She is in that form already") : NULL;
}

static void shift(CinderGame *game, const CinderCast *cast) {
    for (int form = 0; form < FORM_COUNT; form++) {
        if (ways_in[form] == cast->skill) {
            take_form(game, cast->caster, form);
        }
    }
    game->buffs->apply(game, cast->caster, &quickened, NULL);
}

#define SHIFT                                                                                      \
    .look = "shift", .hint = CINDER_HINT_FALLBACK, .cooldown = 6 * SECONDS,                        \
    .refuses_any_aim = true, .refuse = needs_another_form, .on_cast = shift

const CinderSkillDef become_keeper = {
    CINDER_SKILL("become-keeper"), SHIFT,
    .name = "Keeper Form",         .description = "Her own shape, which fights from afar.",
    .icon = "icon-keeper",
};

const CinderSkillDef become_bear = {
    CINDER_SKILL("become-bear"), SHIFT,
    .name = "Bear Form",         .description = "Slow, with twice the health and a thick hide.",
    .icon = "icon-bear",
};

const CinderSkillDef become_lynx = {
    CINDER_SKILL("become-lynx"), SHIFT,
    .name = "Lynx Form",         .description = "Frail, swift, and deadly to one foe at a time.",
    .icon = "icon-lynx",
};

/* She falls as what she was, and comes back as herself. */
static void wake_as_herself(CinderGame *game, const CinderEvent *revival) {
    if (present_form(game, revival->unit) != KEEPER) {
        take_form(game, revival->unit, KEEPER);
    }
}

const CinderListenerDef on_revival = {
    CINDER_LISTENER("on-revival"),
    .event = CINDER_ON_REVIVAL,
    .on_event = wake_as_herself,
};
