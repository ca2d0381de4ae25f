/* The two that leave their lane for prey: the hound for the hero, and the breaker for towers. */
#include "undead.h"

#define SCENT 240
#define TOWER_SIGHT 130
/* A hunter that lands no blow for this long gives up, and keeps to its lane for as long again. So
 * prey that it cannot reach never holds up a wave. */
#define PATIENCE 360

typedef struct Hunt {
    CinderUnit prey;
    int32_t gives_up_at, rests_until;
} Hunt;

static const CinderField hunt_fields[] = {
    CINDER_FIELD(Hunt, prey, CINDER_FIELD_UNIT, 0),
    CINDER_FIELD(Hunt, gives_up_at, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Hunt, rests_until, CINDER_FIELD_INT, 0),
};
const CinderStateDef hunt_state = CINDER_STATE("hunt", Hunt, hunt_fields);

/* Goes for `prey`, or with none back to its lane. Returns whether it is hunting. An order that a
 * stun refuses is given again at the next thought. */
static bool hunt_down(CinderGame *game, CinderUnit self, CinderUnit prey) {
    Hunt *hunt = game->state->of_unit(game, &hunt_state, self);
    int32_t now = game->match->tick(game);
    if (!cinder_is_unit(hunt->prey) || game->orders->casting(game, self)) {
        hunt->gives_up_at = now + PATIENCE;
    } else if (now >= hunt->gives_up_at && now >= hunt->rests_until) {
        hunt->rests_until = now + PATIENCE;
    }
    if (cinder_is_unit(prey) && now >= hunt->rests_until &&
        !game->orders->attack(game, self, prey)) {
        hunt->prey = prey;
    } else if (cinder_is_unit(hunt->prey) && march_on(game, self, game->motion->lane(game, self))) {
        hunt->prey = (CinderUnit){0, 0};
    }
    return cinder_is_unit(hunt->prey);
}

const CinderBuffDef bloodlust = {
    CINDER_BUFF("bloodlust"),
    .name = "Bloodlust",
    .description = "Runs 60% faster while it hunts.",
    .look = "bloodlust",
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.6f}},
};

static CinderUnit scented_hero(CinderGame *game, CinderUnit self) {
    CinderUnit hero = game->match->hero(game);
    bool is_near = game->units->alive(game, hero) &&
                   cinder_distance(game->units->position(game, hero),
                                   game->units->position(game, self)) <= SCENT;
    return is_near ? hero : (CinderUnit){0, 0};
}

static void sniff(CinderGame *game, CinderUnit self) {
    if (!hunt_down(game, self, scented_hero(game, self))) {
        game->buffs->remove(game, self, &bloodlust);
    } else if (!game->buffs->has(game, self, &bloodlust)) {
        game->buffs->apply(game, self, &bloodlust, NULL);
        game->looks->play(game, "howl", game->units->position(game, self));
    }
}

const CinderSkillDef bite = {
    CINDER_SKILL("bite"), MELEE,          .name = "Bite", .icon = "icon-bite",
    .range = 24,          .cooldown = 50, .damage = 7,
};

const CinderUnitDef hound = {
    MINION("hound"),
    .name = "Grave Hound",
    .description = "Leaves the road to run down a hero whom it scents. Do not flee: stand among "
                   "your defences, and kill the pack as it gathers.",
    .flags = CINDER_STEERS,
    .health = 50,
    .speed = 1.4f,
    .radius = 9,
    .bounty = 8,
    .leak_damage = 10,
    .skills = {[CINDER_SLOT_ATTACK] = &bite},
    .on_think = sniff,
    .think_period = THINK_PERIOD,
};

static void seek_tower(CinderGame *game, CinderUnit self) {
    CinderQuery towers = {
        .at = game->units->position(game, self),
        .radius = TOWER_SIGHT,
        .teams = cinder_foes_of(game->units->team(game, self)),
        .tag = "tower",
        .untargetable_too = true,
    };
    hunt_down(game, self, game->query->best(game, &towers, CINDER_NEAREST));
}

const CinderSkillDef smash = {
    CINDER_SKILL("smash"), MELEE,          .name = "Smash", .icon = "icon-smash",
    .range = 44,           .cooldown = 90, .damage = 30,    .look = "smash",
};

const CinderUnitDef breaker = {
    MINION("breaker"),
    .name = "Breaker",
    .description = "Leaves the road to smash towers, and hits a blocker as hard. Meet it before "
                   "it gets to them, or hold it with slows and stuns.",
    .flags = CINDER_STEERS,
    .health = 170,
    .speed = 0.7f,
    .radius = 14,
    .bounty = 18,
    .wood = 2,
    .leak_damage = 30,
    .skills = {[CINDER_SLOT_ATTACK] = &smash},
    .on_think = seek_tower,
    .think_period = THINK_PERIOD,
};
