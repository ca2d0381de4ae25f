/* The three skills that docs/abi.md walks through, and that they do what it says. */
#include "support/arena.h"

/* Chain lightning: a query with exclusions. */

#define JUMPS 4
#define JUMP_RANGE 140

static void leap_between_foes(CinderGame *game, const CinderCast *cast) {
    CinderUnit struck[JUMPS];
    CinderQuery next = {
        .at = cast->origin, .radius = JUMP_RANGE, .teams = cast->foes, .except = struck};
    CinderDamage shock = {.source = cast->caster, .amount = cast->damage, .type = CINDER_LIGHTNING};
    CinderUnit victim = cast->target;
    while (cinder_is_unit(victim) && next.except_count < JUMPS) {
        CinderVec at = game->units->position(game, victim);
        game->looks->show_line(game, "arc", next.at, at);
        game->combat->damage(game, victim, &shock);
        struck[next.except_count++] = victim;
        next.at = at;
        victim = game->query->best(game, &next, CINDER_NEAREST);
    }
}

static const CinderSkillDef chain = {
    CINDER_SKILL("chain"),
    .name = "Chain Lightning",
    .targeting = CINDER_TARGET_FOE,
    .range = 220,
    .cooldown = 60,
    .damage = 14,
    .on_cast = leap_between_foes,
};

/* Parry: a buff with a hook that changes an outcome. */

static void turn_the_blow(CinderGame *game, CinderUnit self, CinderDamage *blow) {
    if (!(blow->flags & CINDER_REFLECTED) && game->units->alive(game, blow->source)) {
        CinderDamage riposte = {.source = self, .amount = blow->amount, .flags = CINDER_REFLECTED};
        game->combat->damage(game, blow->source, &riposte);
    }
    blow->amount = 0;
}

static const CinderBuffDef parrying = {
    CINDER_BUFF("parrying"),
    .duration = 30,
    .on_incoming = turn_the_blow,
};

static const CinderSkillDef parry = {
    CINDER_SKILL("parry"), .name = "Parry",   .hint = CINDER_HINT_DEFEND,
    .cooldown = 180,       .buff = &parrying,
};

/* Rewind: state of its own, and lanes. */

typedef struct Anchor {
    float progress;
} Anchor;

static const CinderField anchor_fields[] = {CINDER_FIELD(Anchor, progress, CINDER_FIELD_FLOAT, 0)};
static const CinderStateDef anchor_state = CINDER_STATE("anchor", Anchor, anchor_fields);

static void drop_anchor(CinderGame *game, const CinderBuff *buff) {
    Anchor *anchor = game->state->of_buff(game, &anchor_state, buff->unit, buff->def);
    anchor->progress = game->motion->lane_progress(game, buff->unit);
}

static void pull_back(CinderGame *game, const CinderBuff *buff) {
    const Anchor *anchor = game->state->of_buff(game, &anchor_state, buff->unit, buff->def);
    int32_t lane = game->motion->lane(game, buff->unit);
    if (lane != CINDER_NO_LANE) {
        game->motion->put_on_lane(game, buff->unit, lane, anchor->progress);
    }
}

static const CinderBuffDef anchored = {
    CINDER_BUFF("anchored"),
    .duration = 180,
    .on_start = drop_anchor,
    .on_end = pull_back,
};

static const CinderEffectDef ripple = {
    CINDER_EFFECT("ripple"),
    .delivery = CINDER_AREA,
    .radius = 80,
    .buff = &anchored,
};

static const CinderSkillDef rewind_time = {
    CINDER_SKILL("rewind"), .name = "Rewind", .targeting = CINDER_TARGET_POINT,
    .range = 600,           .cooldown = 900,  .effect = &ripple,
};

/* The tests. */

static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 100,
                                   .skills = {NULL, &chain, &parry, &rewind_time}};
static const CinderUnitDef foe = {CINDER_UNIT("foe"), .health = 100, .speed = 1};

static const CinderDef *const definitions[] = {
    &chain.def,  &parrying.def,    &parry.def, &anchor_state.def, &anchored.def,
    &ripple.def, &rewind_time.def, &hero.def,  &foe.def,          NULL};

static int start(void **state) {
    (void)state;
    arena_start(&(ArenaOptions){.definitions = definitions, .own_hero = &hero});
    return 0;
}

static void cast(CinderSlot slot, CinderAim aim) {
    assert_string_equal(arena_command((Command){.kind = COMMAND_CAST, .slot = slot, .aim = aim}),
                        "");
    arena_run(1);
}

static float health(CinderUnit unit) {
    return arena.game->units->health(arena.game, unit);
}

static void chain_lightning_strikes_four_foes_once_each(void **state) {
    (void)state;
    CinderUnit row[JUMPS + 1];
    for (int i = 0; i <= JUMPS; i++) {
        row[i] = arena_spawn(&foe, CINDER_ATTACKERS, cinder_vec(900 + 100 * (float)i, 560));
    }
    cast(CINDER_SLOT_Q, (CinderAim){.target = row[0]});
    for (int i = 0; i <= JUMPS; i++) {
        assert_near(health(row[i]), i < JUMPS ? 86 : 100, 0);
    }
}

static void a_parry_turns_a_blow_back_once(void **state) {
    (void)state;
    CinderGame *game = arena.game;
    CinderUnit attacker = arena_spawn(&foe, CINDER_ATTACKERS, cinder_vec(0, 0));
    cast(CINDER_SLOT_W, (CinderAim){0});
    game->combat->damage(game, arena.hero, &(CinderDamage){.source = attacker, .amount = 30});
    assert_near(health(attacker), 70, 0);
    game->buffs->apply(game, attacker, &parrying, NULL);
    game->combat->damage(game, arena.hero, &(CinderDamage){.source = attacker, .amount = 30});
    assert_near(health(attacker), 70, 0);
    assert_near(health(arena.hero), 100, 0);
}

static void a_rewind_puts_a_walker_back_where_it_was_struck(void **state) {
    (void)state;
    CinderGame *game = arena.game;
    CinderUnit walker = arena_spawn(&foe, CINDER_ATTACKERS, cinder_vec(0, 0));
    game->motion->put_on_lane(game, walker, 0, 700);
    cast(CINDER_SLOT_E, (CinderAim){.point = game->units->position(game, walker)});
    arena_run(179);
    assert_near(game->motion->lane_progress(game, walker), 880, 0.1);
    arena_run(1);
    assert_near(game->motion->lane_progress(game, walker), 701, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, chain_lightning_strikes_four_foes_once_each),
        arena_test_from(start, a_parry_turns_a_blow_back_once),
        arena_test_from(start, a_rewind_puts_a_walker_back_where_it_was_struck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
