/* What dares win. A boon's magnitude is how often it has been won, and multiplies all that it does.
 * Those that act on foes or towers pass a buff to them all, so that any hero's blows gain by it. */
#include "omens.h"

#define HEARTWOOD_HEALTH 1
#define KINDLING_SHARE 0.05f
#define HEADSMAN_BELOW 0.3f
#define HEADSMAN_MORE 0.2f
#define FIRST_BLOOD_MORE 0.25f
#define DREAD_MOST 10 /* or an endless siege would come to a stop */
#define TITHE_GOLD 15

/* Opens a boon's initialiser. */
#define BOON(id, dare, title)                                                                      \
    CINDER_BUFF(id), .name = (title), .icon = "icon-" dare, .flags = CINDER_BUFF_LASTING

/* And that of what it passes on. */
#define PASSED(id, title)                                                                          \
    CINDER_BUFF(id), .name = (title), .flags = CINDER_BUFF_UNLISTED, .duration = AURA_LINGERS

static void pass_on(CinderGame *game, CinderQuery to, const CinderBuffDef *buff, float magnitude) {
    CinderBuffOptions options = {.source = game->match->hero(game), .magnitude = magnitude};
    to.shape = CINDER_EVERYWHERE;
    CinderUnitList found = game->query->all(game, &to);
    for (uint32_t i = 0; i < found.count; i++) {
        game->buffs->apply(game, found.units[i], buff, &options);
    }
}

static void pass_to_foes(CinderGame *game, const CinderBuffDef *buff, float magnitude) {
    pass_on(game, (CinderQuery){.teams = CINDER_ATTACKERS}, buff, magnitude);
}

const CinderBuffDef paced = {CINDER_BUFF("paced"), .name = "Hunter's Pace",
                             .duration = AURA_LINGERS,
                             .modifiers = {{CINDER_ATTACK_HASTE, CINDER_ADD, 0.06f}}};

static void pace_towers(CinderGame *game, const CinderBuff *boon) {
    pass_on(game, towers_near(game, boon->unit, 0), &paced, boon->magnitude);
}

const CinderBuffDef hunters_pace = {
    BOON("hunters-pace", "wild-hunt", "Hunter's Pace"),
    .description = "You and your towers attack 6% faster, and you run 4% faster.",
    .modifiers = {{CINDER_ATTACK_HASTE, CINDER_ADD, 0.06f}, {CINDER_SPEED, CINDER_PERCENT, 0.04f}},
    .period = AURA_PERIOD,
    .on_pulse = pace_towers,
};

const CinderBuffDef sundered = {PASSED("sundered", "Sundered"),
                                .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -1}}};

static void sunder_foes(CinderGame *game, const CinderBuff *boon) {
    pass_to_foes(game, &sundered, boon->magnitude);
}

const CinderBuffDef sunder = {
    BOON("sunder", "iron-tide", "Spoils of Iron"),
    .description = "Every foe has 1 less armour, and you have 1 more.",
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 1}},
    .period = AURA_PERIOD,
    .on_pulse = sunder_foes,
};

static void mend_tree(CinderGame *game, const CinderBuff *boon) {
    game->combat->heal(game, game->match->objective(game), HEARTWOOD_HEALTH * boon->magnitude);
}

const CinderBuffDef heartwood = {
    BOON("heartwood", "trolls-moon", "Heartwood"),
    .description = "You have 40 more health, and the Tree regains 1 every 5 s.",
    .modifiers = {{CINDER_HEALTH, CINDER_ADD, 40}},
    .period = 5 * SECOND,
    .on_pulse = mend_tree,
};

const CinderBuffDef ember_heart = {
    BOON("ember-heart", "ashen-veil", "Ember Heart"),
    .description = "Your skills and towers gain 8% power.",
    .modifiers = {{CINDER_POWER, CINDER_ADD, 0.08f}},
};

const CinderEffectDef kindling_burst = {
    CINDER_EFFECT("kindling-burst"),
    .impact_look = "cinder-burst",
    .delivery = CINDER_AREA,
    .radius = 55,
    .delay = 8,
    .damage_type = CINDER_FIRE,
};

static void catch_fire(CinderGame *game, const CinderBuff *buff) {
    if (was_slain(game, buff->unit)) {
        float damage = KINDLING_SHARE * buff->magnitude * most_health(game, buff->unit);
        game->effects->start(game, &kindling_burst,
                             &(CinderLaunch){.owner = buff->source,
                                             .at = game->units->position(game, buff->unit),
                                             .damage = damage});
    }
}

/* Its priority has it end before the buffs that raise its bearer's health. */
const CinderBuffDef kindled = {PASSED("kindled", "Kindled"), .priority = 1, .on_end = catch_fire};

static void kindle_foes(CinderGame *game, const CinderBuff *boon) {
    pass_to_foes(game, &kindled, boon->magnitude);
}

const CinderBuffDef kindling = {
    BOON("kindling", "pyre-march", "Kindling"),
    .description = "A slain foe burns those within 55 for 5% of its own full health.",
    .period = AURA_PERIOD,
    .on_pulse = kindle_foes,
};

static void behead(CinderGame *game, CinderUnit victim, CinderDamage *blow) {
    if (health_share(game, victim) < HEADSMAN_BELOW) {
        blow->amount *= 1 + HEADSMAN_MORE * game->buffs->get(game, victim, &condemned).magnitude;
    }
}

const CinderBuffDef condemned = {PASSED("condemned", "Condemned"), .on_incoming = behead};

static void condemn_foes(CinderGame *game, const CinderBuff *boon) {
    pass_to_foes(game, &condemned, boon->magnitude);
}

const CinderBuffDef headsman = {
    BOON("headsman", "blood-frenzy", "Headsman"),
    .description = "Foes under 30% health take 20% more damage.",
    .period = AURA_PERIOD,
    .on_pulse = condemn_foes,
};

static void draw_blood(CinderGame *game, CinderUnit victim, CinderDamage *blow) {
    if (health_share(game, victim) >= 1) {
        blow->amount *= 1 + FIRST_BLOOD_MORE * game->buffs->get(game, victim, &unblooded).magnitude;
    }
}

const CinderBuffDef unblooded = {PASSED("unblooded", "Unblooded"), .on_incoming = draw_blood};

static void mark_the_unhurt(CinderGame *game, const CinderBuff *boon) {
    pass_to_foes(game, &unblooded, boon->magnitude);
}

const CinderBuffDef first_blood = {
    BOON("first-blood", "glass-shell", "First Blood"),
    .description = "Unhurt foes take 25% more damage.",
    .period = AURA_PERIOD,
    .on_pulse = mark_the_unhurt,
};

const CinderBuffDef daunted = {PASSED("daunted", "Daunted"),
                               .modifiers = {{CINDER_SPEED, CINDER_PERCENT, -0.04f}}};

static void daunt_foes(CinderGame *game, const CinderBuff *boon) {
    pass_to_foes(game, &daunted, boon->magnitude < DREAD_MOST ? boon->magnitude : DREAD_MOST);
}

const CinderBuffDef dread = {
    BOON("dread", "unbowed", "Dread"),
    .description = "Every foe walks 4% slower, up to 40% in all.",
    .period = AURA_PERIOD,
    .on_pulse = daunt_foes,
};

const CinderBuffDef grave_tithe = {
    BOON("grave-tithe", "grave-pact", "Grave Tithe"),
    .description = "Your skills recharge 6% faster, and each wave pays 15 gold as it starts.",
    .modifiers = {{CINDER_HASTE, CINDER_ADD, 0.06f}},
};

static void collect_tithe(CinderGame *game, const CinderEvent *wave) {
    (void)wave;
    CinderUnit hero = game->match->hero(game);
    if (game->buffs->has(game, hero, &grave_tithe)) {
        float times = game->buffs->get(game, hero, &grave_tithe).magnitude;
        game->match->add_gold(game, (int32_t)(TITHE_GOLD * times));
    }
}

const CinderListenerDef tithe_due = {CINDER_LISTENER("tithe-due"), .event = CINDER_ON_WAVE_START,
                                     .on_event = collect_tithe};
