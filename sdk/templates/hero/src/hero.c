/* My Hero. While `cinder dev .` runs, change anything here and save: the match plays on with it.
 *
 * Times are in ticks, 60 to a second, and distances in pixels. A field left out takes its default.
 * Looks that start with "stock-" come with the game; other looks and icons are in art/.
 */
#include <cinder/cinder.h>

/* The attack: a spark, and every third is a fireball. */

#define SHOTS_TO_A_FIREBALL 3

/* Whatever changes goes in a state block, never in a global, so that saves and swaps keep it. */
typedef struct Rhythm {
    int32_t shots;
} Rhythm;

static const CinderField rhythm_fields[] = {CINDER_FIELD(Rhythm, shots, CINDER_FIELD_INT, 0)};
static const CinderStateDef rhythm_state = CINDER_STATE("rhythm", Rhythm, rhythm_fields);

static const CinderEffectDef spark = {
    CINDER_EFFECT("spark"),       .look = "stock-arcane-bolt",
    .delivery = CINDER_MISSILE,   .speed = 10,
    .damage_type = CINDER_ARCANE,
};

static const CinderEffectDef fireball = {
    CINDER_EFFECT("fireball"),
    .look = "stock-fire-bolt",
    .impact_look = "stock-fire-burst",
    .delivery = CINDER_MISSILE,
    .speed = 8,
    .radius = 55, /* so it hits everyone round its target */
    .damage_type = CINDER_FIRE,
};

static void shoot(CinderGame *game, const CinderCast *cast) {
    Rhythm *rhythm = game->state->of_unit(game, &rhythm_state, cast->caster);
    rhythm->shots = (rhythm->shots + 1) % SHOTS_TO_A_FIREBALL;
    CinderLaunch launch = {
        .owner = cast->caster, .at = cast->origin, .target = cast->target, .damage = cast->damage};
    game->effects->start(game, rhythm->shots == 0 ? &fireball : &spark, &launch);
}

static const CinderSkillDef attack = {
    CINDER_SKILL("attack"),
    .name = "Spellblade",
    .description = "Throws a spark for {damage} damage. Every third is a fireball that bursts.",
    .icon = "icon-attack",
    .targeting = CINDER_TARGET_FOE,
    .range = 190,
    .cooldown = 26,
    .windup = 8,
    .damage = 38,
    .attack_share = 1, /* levels and weapons add to it */
    .on_cast = shoot,
};

/* Q: lightning that leaps from foe to foe. */

#define LEAPS 6
#define LEAP_RANGE 140

static void leap(CinderGame *game, const CinderCast *cast) {
    CinderUnit struck[LEAPS];
    CinderQuery next = {
        .at = cast->origin, .radius = LEAP_RANGE, .teams = cast->foes, .except = struck};
    CinderDamage shock = {.source = cast->caster, .amount = cast->damage, .type = CINDER_LIGHTNING};
    CinderUnit victim = cast->target;
    while (cinder_is_unit(victim) && next.except_count < LEAPS) {
        CinderVec at = game->units->position(game, victim);
        game->looks->show_line(game, "stock-lightning", next.at, at);
        game->combat->damage(game, victim, &shock);
        struck[next.except_count++] = victim;
        next.at = at;
        victim = game->query->best(game, &next, CINDER_NEAREST);
    }
}

static const CinderSkillDef chain = {
    CINDER_SKILL("chain"),
    .name = "Chain Lightning",
    .description = "Leaps between up to six foes, for {damage} damage each.",
    .icon = "icon-chain",
    .targeting = CINDER_TARGET_FOE,
    .range = 220,
    .cost = 30,
    .cooldown = 240,
    .windup = 12,
    .damage = 70,
    .on_cast = leap,
};

/* W: frost that hurts and slows everyone in a circle. */

static const CinderBuffDef chilled = {
    CINDER_BUFF("chilled"),
    .name = "Chilled",
    .description = "Moves at half speed.",
    .icon = "icon-frost",
    .tint = 0x8cc8ff,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 240,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.5f}},
};

static void freeze(CinderGame *game, const CinderCast *cast) {
    CinderQuery circle = {.at = cast->point, .radius = cast->radius, .teams = cast->foes};
    CinderDamage cold = {.source = cast->caster, .amount = cast->damage, .type = CINDER_ICE};
    CinderUnitList foes = game->query->all(game, &circle);
    for (uint32_t i = 0; i < foes.count; i++) {
        game->combat->damage(game, foes.units[i], &cold);
        game->buffs->apply(game, foes.units[i], &chilled, NULL);
    }
}

static const CinderSkillDef frost = {
    CINDER_SKILL("frost"),
    .name = "Frost Ring",
    .description = "Deals {damage} damage to foes within {radius}, and halves their speed.",
    .icon = "icon-frost",
    .look = "stock-ice-burst",
    .targeting = CINDER_TARGET_POINT,
    .range = 240,
    .radius = 90,
    .cost = 45,
    .cooldown = 420,
    .windup = 14,
    .damage = 80,
    .on_cast = freeze,
};

/* E: healing. */

#define MENDED_SHARE 0.35f

static void heal(CinderGame *game, const CinderCast *cast) {
    float full_health = game->stats->get(game, cast->caster, CINDER_HEALTH);
    game->combat->heal(game, cast->caster, full_health * MENDED_SHARE);
}

static const CinderSkillDef mend = {
    CINDER_SKILL("mend"),
    .name = "Mend",
    .description = "Restores 35% of your health.",
    .icon = "icon-mend",
    .look = "stock-heal",
    .hint = CINDER_HINT_HEAL, /* tells bots when to cast it */
    .cost = 40,
    .cooldown = 720,
    .windup = 12,
    .on_cast = heal,
};

/* The hero. R is free for a skill of yours. */

static const CinderUnitDef unit = {
    CINDER_UNIT("hero"),
    .name = "My Hero",
    .description = "A wanderer with a blade full of borrowed spells.",
    .look = "hero",
    .icon = "portrait",
    .flags = CINDER_AUTO_ATTACKS,
    .health = 320,
    .speed = 2,
    .radius = 15,
    .armour = 3,
    .stats = {{CINDER_HEALTH_REGEN, 4}, {CINDER_MANA, 200}, {CINDER_MANA_REGEN, 9}},
    .resources = {{CINDER_MANA, .starts_at = 1}},
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &attack,
            [CINDER_SLOT_Q] = &chain,
            [CINDER_SLOT_W] = &frost,
            [CINDER_SLOT_E] = &mend,
        },
};

/* List here what only a callback uses. The game finds the rest from the hero. */
static const CinderDef *const definitions[] = {&rhythm_state.def, &spark.def, &fireball.def,
                                               &chilled.def, NULL};

static const CinderHero hero = {
    .size = sizeof hero,
    .unit = &unit,
    .starts_open = true, /* or W, E and R each cost a skill point */
    .per_level = {{CINDER_HEALTH, 15}, {CINDER_ATTACK, 5}, {CINDER_POWER, 0.07f}},
};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}
