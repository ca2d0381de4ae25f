/* A plugin that calls the game at random from every kind of callback, with good arguments and wild
 * ones. The world must stay sound, and neither a needless waking nor a load may change anything. */
#include "support/arena.h"

#include "world/buff.h"
#include "world/checkpoint/checkpoint.h"
#include "world/wake.h"

#define SEEDS 12
#define TICKS 400
#define CALLS_A_TICK 150

static Random dice;
static int calls_left;
static CinderUnit known_units[64];
static CinderEffect known_effects[16];

static void act_up(CinderGame *game);

#define WILD_CALLBACK(name, type)                                                                  \
    static void name(CinderGame *game, type argument) {                                            \
        (void)argument;                                                                            \
        act_up(game);                                                                              \
    }

WILD_CALLBACK(on_unit, CinderUnit)
WILD_CALLBACK(on_buff, const CinderBuff *)
WILD_CALLBACK(on_hit, const CinderHit *)
WILD_CALLBACK(on_cast, const CinderCast *)
WILD_CALLBACK(on_event, const CinderEvent *)

static void on_incoming(CinderGame *game, CinderUnit victim, CinderDamage *damage) {
    (void)damage;
    on_unit(game, victim);
}

#define BUFF_CALLBACKS                                                                             \
    .period = 7, .on_start = on_buff, .on_pulse = on_buff, .on_end = on_buff,                      \
    .on_incoming = on_incoming
#define EFFECT_CALLBACKS                                                                           \
    .damage = 9, .buff = &buffs[0], .on_hit = on_hit, .on_pulse = on_hit, .on_end = on_hit
#define SKILL_CALLBACKS                                                                            \
    .range = 200, .on_cast = on_cast, .on_channel = on_cast, .on_finish = on_cast
#define UNIT_CALLBACKS                                                                             \
    .on_spawn = on_unit, .on_death = on_unit, .on_think = on_unit, .think_period = 9,              \
    .on_incoming = on_incoming

static const CinderBuffDef buffs[] = {
    {CINDER_BUFF("b0"), .duration = 20, .max_stacks = 5,
     .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.2f}, {CINDER_HEALTH, CINDER_PERCENT, 1}}},
    {CINDER_BUFF("b1"), BUFF_CALLBACKS, .duration = 9, .grants = CINDER_STUNNED},
    {CINDER_BUFF("b2"), BUFF_CALLBACKS, .flags = CINDER_BUFF_SHIELD | CINDER_BUFF_LASTING,
     .amount = 5},
    {CINDER_BUFF("b3"), .modifiers = {{CINDER_RADIUS, CINDER_ADD, 9},
                                      {CINDER_HASTE, CINDER_ADD, 1},
                                      {CINDER_MANA, CINDER_ADD, 3},
                                      {CINDER_ARMOUR, CINDER_ADD, 1},
                                      {CINDER_RESIST_ICE, CINDER_ADD, 1},
                                      {CINDER_SPEED, CINDER_ADD, 1}}},
};

static const CinderEffectDef effects[] = {
    {CINDER_EFFECT("e0"), EFFECT_CALLBACKS, .delivery = CINDER_MISSILE, .speed = 20, .radius = 50},
    {CINDER_EFFECT("e1"), EFFECT_CALLBACKS, .delivery = CINDER_PROJECTILE,
     .flags = CINDER_EFFECT_PIERCES, .speed = 30, .radius = 40, .distance = 900},
    {CINDER_EFFECT("e2"), EFFECT_CALLBACKS, .delivery = CINDER_AREA, .flags = CINDER_EFFECT_ONCE,
     .radius = 200, .duration = 20, .period = 5},
    {CINDER_EFFECT("e3"), EFFECT_CALLBACKS, .delivery = CINDER_AURA, .radius = 90, .delay = 3},
    {CINDER_EFFECT("e4"), EFFECT_CALLBACKS, .delivery = CINDER_BEAM, .duration = 30, .period = 4},
};

static const CinderSkillDef skills[] = {
    {CINDER_SKILL("s0"), .targeting = CINDER_TARGET_FOE, .range = 300, .cooldown = 9, .windup = 3,
     .effect = &effects[0]},
    {CINDER_SKILL("s1"), SKILL_CALLBACKS, .targeting = CINDER_TARGET_POINT, .windup = 2,
     .channel = 4, .recovery = 2, .cost = 1},
    {CINDER_SKILL("s2"), SKILL_CALLBACKS, .targeting = CINDER_TARGET_TOGGLE, .buff = &buffs[3]},
    {CINDER_SKILL("s3"), .targeting = CINDER_TARGET_PASSIVE, .buff = &buffs[2]},
};

static const CinderUnitDef units[] = {
    {CINDER_UNIT("u0"), .health = 50, .speed = 5, .radius = 9},
    {CINDER_UNIT("u1"), UNIT_CALLBACKS, .health = 20, .radius = 30,
     .flags = CINDER_BLOCKS | CINDER_STRUCTURE | CINDER_UNCOUNTED, .lifetime = 90},
    {CINDER_UNIT("u2"), UNIT_CALLBACKS, .health = 90, .speed = 3, .flags = CINDER_AUTO_ATTACKS,
     .stats = {{CINDER_MANA, 9}, {CINDER_MANA_REGEN, 9}}, .resources = {{CINDER_MANA, 1}},
     .skills = {&skills[0], &skills[1], &skills[2], &skills[3]}},
};

static const CinderField fields[] = {CINDER_FIELD(CinderVec, x, CINDER_FIELD_FLOAT, 1)};
static const CinderStateDef block = CINDER_STATE("block", CinderVec, fields);
static const CinderEventDef ping = {CINDER_EVENT("ping")};
static const CinderListenerDef listeners[] = {
    {CINDER_LISTENER("l0"), .event = "ping", .on_event = on_event},
    {CINDER_LISTENER("l1"), .event = CINDER_ON_DAMAGE, .on_event = on_event},
    {CINDER_LISTENER("l2"), .event = CINDER_ON_DEATH, .on_event = on_event},
};

static const CinderDef *const definitions[] = {&buffs[0].def,     &buffs[1].def,
                                               &buffs[2].def,     &buffs[3].def,
                                               &effects[0].def,   &effects[1].def,
                                               &effects[2].def,   &effects[3].def,
                                               &effects[4].def,   &skills[0].def,
                                               &skills[1].def,    &skills[2].def,
                                               &skills[3].def,    &units[0].def,
                                               &units[1].def,     &units[2].def,
                                               &block.def,        &ping.def,
                                               &listeners[0].def, &listeners[1].def,
                                               &listeners[2].def, NULL};

static uint32_t roll(uint32_t limit) {
    return random_below(&dice, limit);
}

static bool goes_wild(void) {
    return roll(25) == 0;
}

#define ANY_OF(array) (&(array)[roll(COUNT_OF(array))])

static float number(float usual_limit) {
    static const float wild[] = {NAN, INFINITY, -INFINITY, 1e9f, -1e9f, 1e30f, 1e-40f, 0, -1};
    return goes_wild() ? *ANY_OF(wild) : random_between(&dice, 0, usual_limit);
}

static int32_t whole(uint32_t usual_limit) {
    static const int32_t wild[] = {INT32_MIN, -1, INT32_MAX, CINDER_MAX_TICKS, 1000};
    return goes_wild() ? *ANY_OF(wild) : (int32_t)roll(usual_limit);
}

static CinderVec point(void) {
    float x = number(700);
    return cinder_vec(x, number(700));
}

static CinderUnit some_unit(void) {
    CinderUnit unit = roll(12) == 0 ? arena.world->now.hero : *ANY_OF(known_units);
    if (goes_wild()) {
        unit.index += (uint32_t)whole(3);
        unit.generation += roll(3);
    }
    return unit;
}

/* Drawn before the call, as C leaves the order of a call's arguments open. */
typedef struct Arguments {
    CinderUnit unit, other;
    CinderEffect effect;
    CinderVec at, to;
    float amount;
    int32_t ticks, choice;
    const void *buff, *skill, *unit_def, *effect_def;
} Arguments;

static Arguments draw_arguments(void) {
    Arguments drawn;
    drawn.unit = some_unit();
    drawn.other = some_unit();
    drawn.effect = *ANY_OF(known_effects);
    drawn.at = point();
    drawn.to = point();
    drawn.amount = number(30);
    drawn.ticks = whole(20);
    drawn.choice = whole(3);
    drawn.buff = goes_wild() ? (const void *)&units[0] : ANY_OF(buffs);
    drawn.skill = goes_wild() ? NULL : ANY_OF(skills);
    drawn.unit_def = goes_wild() ? (const void *)&dice : ANY_OF(units);
    drawn.effect_def = goes_wild() ? NULL : ANY_OF(effects);
    return drawn;
}

static void change_units(CinderGame *game, const Arguments *a) {
    CinderUnit *known = ANY_OF(known_units);
    CinderSlot slot = (CinderSlot)a->choice;
    switch (roll(12)) {
    case 0:
        game->units->remove(game, a->unit);
        break;
    case 1:
        game->units->transform(game, a->unit, a->unit_def);
        break;
    case 2:
        game->units->attach(game, a->unit, a->other, a->at);
        break;
    case 3:
        game->skills->equip(game, a->unit, slot, a->skill);
        game->skills->set_cooldown(game, a->other, slot, a->ticks);
        break;
    case 4:
        game->terrain->change(game, a->unit, a->at, (uint32_t)a->choice, roll(4));
        game->terrain->restore(game, a->other);
        break;
    default:
        if (!game->units->alive(game, *known)) {
            *known = game->units->spawn(
                game, a->unit_def,
                &(CinderSpawn){a->at, a->other, (uint32_t)a->choice, a->ticks * (a->ticks < 9)});
        }
    }
}

static void move_units(CinderGame *game, const Arguments *a) {
    switch (roll(8)) {
    case 0:
        game->orders->move(game, a->unit, a->at);
        break;
    case 1:
        game->orders->attack(game, a->unit, a->other);
        break;
    case 2:
        game->orders->follow(game, a->unit, a->other, a->amount);
        game->orders->stop(game, a->other);
        break;
    case 3:
        game->motion->teleport(game, a->unit, a->at);
        game->motion->leap(game, a->other, a->to, a->ticks);
        break;
    case 4:
        game->motion->push(game, a->unit, cinder_sub(a->to, a->at), a->ticks);
        break;
    case 5:
        game->motion->put_on_lane(game, a->unit, a->choice, a->at.x * 2);
        game->orders->march(game, a->other, a->choice,
                            game->motion->lane_nearest(game, a->choice, a->to));
        break;
    default:
        game->orders->cast(game, a->unit, (CinderSlot)a->choice,
                           &(CinderAim){a->other, a->at, a->to});
    }
}

static void fight(CinderGame *game, const Arguments *a) {
    CinderEffect *known = ANY_OF(known_effects);
    switch (roll(8)) {
    case 0:
        game->combat->damage(game, a->unit,
                             &(CinderDamage){a->other, a->amount, (CinderDamageType)a->choice, 0});
        break;
    case 1:
        game->combat->heal(game, a->unit, a->amount);
        game->stats->gain(game, a->unit, NULL, a->amount);
        break;
    case 2:
        game->buffs->remove(game, a->unit, a->buff);
        game->buffs->extend(game, a->other, a->buff, a->ticks);
        game->buffs->set_magnitude(game, a->other, a->buff, a->amount);
        break;
    case 3:
        *known = game->effects->start(
            game, a->effect_def,
            &(CinderLaunch){a->unit, (uint32_t)a->choice, a->at, a->to, a->other, 0});
        break;
    case 4:
        game->effects->resize(game, a->effect, a->amount);
        game->effects->redirect(game, a->effect, cinder_vec(a->amount, 1), a->at.x);
        game->effects->extend(game, a->effect, a->ticks);
        game->effects->end(game, *known);
        break;
    case 5:
        game->events->emit(game, &ping, &(CinderEvent){a->unit, a->other, a->at, a->amount},
                           a->ticks);
        break;
    default:
        game->buffs->apply(game, a->unit, a->buff,
                           &(CinderBuffOptions){a->other, a->ticks, a->amount, 0});
    }
}

static void look_round(CinderGame *game, const Arguments *a) {
    CinderQuery query = {
        .shape = (CinderShape)a->choice, .at = a->at, .to = a->to, .radius = a->amount};
    CinderUnitList list = game->query->all(game, &query);
    CinderUnit best = game->query->best(game, &query, (CinderPriority)roll(CINDER_PRIORITY_COUNT));
    assert_int_equal(cinder_is_unit(best), list.count > 0);
    assert_true(isfinite(game->stats->get(game, a->unit, CINDER_ARMOUR)));
    assert_true(isfinite(game->motion->lane_progress(game, a->unit)));
    game->terrain->reachable(game, a->at, a->to);
    game->state->of_unit(game, &block, a->unit);
    game->state->of_buff(game, &block, a->unit, a->buff);
    game->state->of_effect(game, &block, a->effect);
    game->looks->show_line(game, "spark", a->at, a->to);
    game->looks->play(game, "spark", a->at);
}

static void act_up(CinderGame *game) {
    static void (*const kinds[])(CinderGame *, const Arguments *) = {change_units, move_units,
                                                                     fight, look_round};
    for (uint32_t calls = roll(3); calls > 0 && calls_left > 0; calls--) {
        calls_left--;
        Arguments arguments = draw_arguments();
        (*ANY_OF(kinds))(game, &arguments);
    }
}

static void assert_unit_is_sound(const World *world, const Unit *unit) {
    CinderVec at = unit_position(world, unit);
    assert_true(terrain_has(&world->terrain, cell_under(at)));
    assert_true(unit->health <= unit->max_health);
    assert_true(unit_is_dead(unit) ? (unit->flags & UNIT_PERSISTS) != 0 : unit->health > 0);
    assert_true(unit->arrives_at > world->now.tick);
    if (!unit_is_dead(unit)) {
        CinderQuery here = {.at = at, .def = (const void *)world->definitions[unit->type].origin};
        assert_true(arena.game->query->all(arena.game, &here).count > 0);
    }
}

static void assert_world_is_sound(const World *world) {
    Error error = {""};
    world_check(world, &error);
    assert_string_equal(error.text, "");
    int32_t foes = 0;
    FOR_EACH_ROW(index, &world->pools[POOL_UNITS]) {
        const Unit *unit = &world->units[index];
        assert_unit_is_sound(world, unit);
        foes += unit->team == CINDER_ATTACKERS && !(unit->flags & CINDER_UNCOUNTED);
        FOR_EACH_BUFF(buff, world, unit) {
            assert_true(buff->ends_at > world->now.tick);
        }
    }
    assert_int_equal(foes, world->now.foes);
    assert_int_equal(world->gate.depth, 0);
}

typedef enum Disturbance {
    UNDISTURBED,
    WAKES_EVERYONE,
    SAVES_AND_LOADS
} Disturbance;

static void wake_everyone(World *world) {
    memset(world->alarms, world->now.tick + 1, world->pools[POOL_UNITS].end);
    for (uint32_t index = 1; index < world->pools[POOL_UNITS].end; index++) {
        world->units[index].buffs_due_at = world->units[index].chores_due_at = 0;
    }
}

static uint64_t play(uint64_t seed, Disturbance disturbance) {
    static const CinderBuffDef immortal = {CINDER_BUFF("immortal"), .grants = CINDER_INVULNERABLE};
    const CinderDef *listed[COUNT_OF(definitions) + 1] = {&immortal.def};
    memcpy(listed + 1, definitions, sizeof definitions);
    dice = (Random){seed};
    calls_left = 0;
    memset(known_units, 0, sizeof known_units);
    memset(known_effects, 0, sizeof known_effects);
    const ArenaOptions options = {
        .definitions = listed, .own_hero = &units[2], .seed = seed, .bot = BOT_EXPERT};
    arena_start(&options);
    arena.game->buffs->apply(arena.game, arena.objective, &immortal, NULL);

    for (int tick = 0; tick < TICKS; tick++) {
        if (disturbance == SAVES_AND_LOADS && tick % 7 == 3) {
            arena_swap(&options);
            assert_int_equal(arena.migration.count, 0);
        }
        calls_left = CALLS_A_TICK;
        for (int i = 0; i < 10; i++) {
            act_up(arena.game);
        }
        world_settle(arena.world);
        if (disturbance == WAKES_EVERYONE) {
            wake_everyone(arena.world);
        }
        arena.watch =
            (Watch){.on = true, .bottom_right = {2000, 2000}, .inspected = known_units[tick % 8]};
        arena_run(1);
        assert_world_is_sound(arena.world);
    }
    assert_true(arena.world->now.casts > 20 && arena.world->now.hits > 100);
    assert_string_not_equal(arena_take_mistake(), "");
    return arena_hash();
}

static void the_world_stays_sound_whatever_is_asked_of_it(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        uint64_t expected = play(seed, UNDISTURBED);
        assert_true(play(seed, WAKES_EVERYONE) == expected);
        assert_true(play(seed, SAVES_AND_LOADS) == expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {arena_test(the_world_stays_sound_whatever_is_asked_of_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
