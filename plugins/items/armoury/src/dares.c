/* Dares: each makes a wave worse, for a prize. */
#include "omens.h"

#define TROLL_SHARE 0.06f /* a second */
#define VEILED_TAKE_PHYSICAL 0.75f
#define VEILED_TAKE_OTHER 0.55f
#define PYRE_REACH 80
#define GIANT_TAKES 0.65f
#define SHELL_BLOWS 2
#define PACT_REACH 100
#define PACT_SHARE 0.3f

static const CinderBuffDef hunting = {OMEN_BUFF("wild-hunt", "Wild Hunt"), .tint = 0xb8ffc8,
                                      .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.5f}}};

const CinderOmenDef wild_hunt = {
    OMEN("wild-hunt", CINDER_DARE, "Wild Hunt"),
    .description = "Foes run 50% faster.",
    .buff = &hunting,
    .boon = &hunters_pace,
};

static const CinderBuffDef ironclad = {OMEN_BUFF("iron-tide", "Iron Tide"), .tint = 0xa8b8d0,
                                       .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 14}}};

const CinderOmenDef iron_tide = {
    OMEN("iron-tide", CINDER_DARE, "Iron Tide"),
    .description = "Foes have 14 more armour.",
    .buff = &ironclad,
    .boon = &sunder,
};

static void knit(CinderGame *game, const CinderBuff *buff) {
    if (!(game->units->flags(game, buff->unit) & (CINDER_BOSS | CINDER_LIMB))) {
        game->combat->heal(game, buff->unit, TROLL_SHARE * most_health(game, buff->unit));
    }
}

static const CinderBuffDef knitting = {OMEN_BUFF("trolls-moon", "Troll's Moon"), .tint = 0x98e080,
                                       .period = SECOND, .on_pulse = knit};

const CinderOmenDef trolls_moon = {
    OMEN("trolls-moon", CINDER_DARE, "Troll's Moon"),
    .description = "All but bosses regain 6% of their health a second.",
    .buff = &knitting,
    .boon = &heartwood,
};

/* Resistance would add to a foe's own, and make some immune. */
static void smother(CinderGame *game, CinderUnit victim, CinderDamage *blow) {
    (void)game;
    (void)victim;
    blow->amount *= blow->type == CINDER_PHYSICAL ? VEILED_TAKE_PHYSICAL : VEILED_TAKE_OTHER;
}

static const CinderBuffDef veiled = {OMEN_BUFF("ashen-veil", "Ashen Veil"), .tint = 0xb0a8a8,
                                     .on_incoming = smother};

const CinderOmenDef ashen_veil = {
    OMEN("ashen-veil", CINDER_DARE, "Ashen Veil"),
    .description = "Foes take 25% less physical damage, and 45% less of any other.",
    .buff = &veiled,
    .boon = &ember_heart,
};

const CinderBuffDef spurred = {CINDER_BUFF("spurred"), .name = "Spurred", .duration = 3 * SECOND,
                               .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.6f}}};

const CinderEffectDef pyre = {
    CINDER_EFFECT("pyre"),
    .impact_look = "cinder-burst",
    .delivery = CINDER_AREA,
    .radius = PYRE_REACH,
    .damage = 12,
    .damage_type = CINDER_FIRE,
};

static void light_pyre(CinderGame *game, const CinderBuff *buff) {
    if (was_slain(game, buff->unit)) {
        CinderVec at = game->units->position(game, buff->unit);
        game->effects->start(game, &pyre, &(CinderLaunch){.team = CINDER_ATTACKERS, .at = at});
        buff_all(game, foes_near(at, PYRE_REACH), &spurred);
    }
}

static const CinderBuffDef smouldering = {OMEN_BUFF("pyre-march", "Pyre March"), .tint = 0xffa870,
                                          .on_end = light_pyre};

const CinderOmenDef pyre_march = {
    OMEN("pyre-march", CINDER_DARE, "Pyre March"),
    .description = "The slain burst: 12 fire to you, and foes near run 60% faster for 3 s.",
    .buff = &smouldering,
    .boon = &kindling,
};

static void shrug(CinderGame *game, CinderUnit victim, CinderDamage *blow) {
    (void)game;
    (void)victim;
    blow->amount *= GIANT_TAKES;
}

static const CinderBuffDef towering = {OMEN_BUFF("giants-dawn", "Giants' Dawn"), .scale = 1.3f,
                                       .on_incoming = shrug};

const CinderOmenDef giants_dawn = {
    OMEN("giants-dawn", CINDER_DARE, "Giants' Dawn"),
    .description = "Foes are huge, and take 35% less damage.",
    .buff = &towering,
    .points = 1,
    .heals = 0.1f,
};

static void smell_blood(CinderGame *game, const CinderBuff *buff) {
    game->buffs->set_magnitude(game, buff->unit, buff->def, 1 - health_share(game, buff->unit));
}

static const CinderBuffDef frenzied = {
    OMEN_BUFF("blood-frenzy", "Blood Frenzy"),
    .tint = 0xff8888,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 1.2f}},
    .period = SECOND / 4,
    .on_start = smell_blood,
    .on_pulse = smell_blood,
};

const CinderOmenDef blood_frenzy = {
    OMEN("blood-frenzy", CINDER_DARE, "Blood Frenzy"),
    .description = "Foes run 12% faster for each tenth of their health lost.",
    .buff = &frenzied,
    .boon = &headsman,
};

typedef struct Shell {
    int32_t cracks;
} Shell;

static const CinderField shell_fields[] = {CINDER_FIELD(Shell, cracks, CINDER_FIELD_INT, 0)};
const CinderStateDef shell_state = CINDER_STATE("shell", Shell, shell_fields);

static void crack(CinderGame *game, CinderUnit victim, CinderDamage *blow) {
    if (blow->amount <= 0) {
        return;
    }
    blow->amount = 0;
    Shell *shell = game->state->of_buff(game, &shell_state, victim, glass_shell.buff);
    if (++shell->cracks >= SHELL_BLOWS) {
        game->buffs->remove(game, victim, glass_shell.buff);
    }
}

static const CinderBuffDef glazed = {OMEN_BUFF("glass-shell", "Glass Shell"), .tint = 0xb0f0ff,
                                     .on_incoming = crack};

const CinderOmenDef glass_shell = {
    OMEN("glass-shell", CINDER_DARE, "Glass Shell"),
    .description = "The first 2 blows on each foe do nothing.",
    .buff = &glazed,
    .boon = &first_blood,
};

static void refuse_death(CinderGame *game, CinderUnit victim, CinderDamage *blow) {
    (void)game;
    (void)victim;
    blow->flags |= CINDER_NON_LETHAL;
}

const CinderBuffDef last_stand = {CINDER_BUFF("last-stand"), .name = "Last Stand", .tint = 0xffd040,
                                  .duration = SECOND / 2, .on_incoming = refuse_death};

static void stand_if_beaten(CinderGame *game, const CinderBuff *buff) {
    if (game->units->health(game, buff->unit) <= 1) {
        game->buffs->apply(game, buff->unit, &last_stand, NULL);
        game->buffs->remove(game, buff->unit, buff->def);
    }
}

static const CinderBuffDef defiant = {
    OMEN_BUFF("unbowed", "Unbowed"), .tint = 0xf0e0b0,
    .period = SECOND / 10,           .on_pulse = stand_if_beaten,
    .on_incoming = refuse_death,
};

const CinderOmenDef unbowed = {
    OMEN("unbowed", CINDER_DARE, "Unbowed"),
    .description = "Beaten foes stand on at 1 health for half a second.",
    .buff = &defiant,
    .boon = &dread,
};

static void bequeath(CinderGame *game, const CinderBuff *buff) {
    if (!was_slain(game, buff->unit)) {
        return;
    }
    float legacy = PACT_SHARE * most_health(game, buff->unit);
    CinderQuery near = foes_near(game->units->position(game, buff->unit), PACT_REACH);
    CinderUnitList heirs = game->query->all(game, &near);
    for (uint32_t i = 0; i < heirs.count; i++) {
        if (game->combat->heal(game, heirs.units[i], legacy) > 0) {
            game->looks->show_line(game, "soul", near.at,
                                   game->units->position(game, heirs.units[i]));
        }
    }
}

static const CinderBuffDef sworn = {OMEN_BUFF("grave-pact", "Grave Pact"), .tint = 0xc8a0f0,
                                    .on_end = bequeath};

const CinderOmenDef grave_pact = {
    OMEN("grave-pact", CINDER_DARE, "Grave Pact"),
    .description = "A slain foe heals those near by 30% of its own full health.",
    .buff = &sworn,
    .boon = &grave_tithe,
};
