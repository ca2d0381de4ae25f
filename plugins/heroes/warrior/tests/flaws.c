/* The browser original's flaws that concern the Warrior, by their numbers in its list. */
#include "yard.h"

static const char *const weapons[] = {"long-sword", "axe", "rapier"};

TEST(flaw_1_an_attack_bonus_reaches_the_blow_and_leaves_health_alone) {
    start_as("axe");
    test_cast(CINDER_SLOT_Q);
    test_advance(1);
    CinderUnit foe = test_foe(45, 0);
    test_advance(25);
    ASSERT_ABOUT(test_health_lost(foe), 68 + 1.2 * (WARRIOR_ATTACK + 30));
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_HEALTH), 340);
}

static float dealt_by_rapier(bool focuses) {
    CinderGame *game = start_as("rapier");
    if (!focuses) {
        game->skills->equip(game, test_hero(), CINDER_SLOT_PASSIVE, NULL);
    }
    CinderUnit foe = test_foe(45, 0);
    test_advance(1040);
    return test_health_lost(foe);
}

TEST(flaw_2_focus_really_lands_more_thrusts) {
    float plain = dealt_by_rapier(false);
    ASSERT_NEAR(dealt_by_rapier(true) / plain, 1.3, 0.04);
}

TEST(flaw_2_riposte_knows_who_struck) {
    start_to_try("rapier", CINDER_SLOT_W, true);
    CinderUnit foe = test_spawn("undead/bone-knight", 25, 0);
    CinderGame *game = test_game();
    ASSERT_TEXT(game->orders->attack(game, foe, test_hero()), NULL);
    test_cast(CINDER_SLOT_W);
    test_advance(70);
    ASSERT_ABOUT(test_health_lost(test_hero()), 0);
    ASSERT_ABOVE(test_health_lost(foe), 0);
}

TEST(flaw_3_every_ultimate_can_be_paid_long_after_the_last_blow) {
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        FOR_SKILL_AND_UPGRADE {
            start_to_try(weapons[i], CINDER_SLOT_R, upgraded);
            test_advance(600);
            test_cast_at(CINDER_SLOT_R, test_place(100, 0));
        }
    }
}

TEST(flaw_5_the_sheaths_upgrade_does_something) {
    float regained[2];
    FOR_SKILL_AND_UPGRADE {
        start_to_try("long-sword", CINDER_SLOT_W, upgraded);
        test_cast(CINDER_SLOT_W);
        test_advance(1);
        regained[upgraded] = test_stat(test_hero(), CINDER_HEALTH_REGEN);
    }
    ASSERT_ABOUT(regained[1] - regained[0], 15);
}

TEST(flaw_6_a_weapon_that_is_put_down_takes_its_passive_and_toggle_along) {
    start_as("long-sword");
    test_cast(CINDER_SLOT_W);
    test_advance(10);
    take_from("axe", CINDER_SLOT_ATTACK);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK), WARRIOR_ATTACK);
    ASSERT(!test_has_flag(test_hero(), CINDER_DISARMED));

    take_from("rapier", CINDER_SLOT_ATTACK);
    CinderUnit foe = test_foe(45, 0);
    test_advance(20);
    test_wound_to(test_hero(), 140);
    test_slay(foe);
    ASSERT_ABOUT(test_health_lost(test_hero()), 200);

    ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1.3);
    take_from("axe", CINDER_SLOT_ATTACK);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1);
}

TEST(flaw_14_a_dash_covers_its_ground_evenly) {
    start_to_try("rapier", CINDER_SLOT_E, false);
    test_cast_on(CINDER_SLOT_E, test_foe(192, 0));
    test_advance(6);
    ASSERT_NEAR(test_distance(test_hero(), test_place(80, 0)), 0, 17);
}

TEST(flaw_14_no_leap_leaves_the_map) {
    CinderGame *game = start_to_try("rapier", CINDER_SLOT_E, true);
    CinderVec edge = {game->terrain->extent(game).x - 5, TEST_HERO_START.y};
    CinderUnit foe = test_foe(edge.x - TEST_HERO_START.x, 0);
    game->motion->teleport(game, test_hero(), cinder_sub(edge, cinder_vec(100, 0)));
    test_cast_on(CINDER_SLOT_E, foe);
    test_advance(2);
    ASSERT_ABOVE(test_health_lost(foe), 0);
    ASSERT(game->terrain->ground(game, game->units->position(game, test_hero())) & CINDER_WALKABLE);
}

TEST(flaw_15_a_period_is_as_long_as_it_says) {
    start_to_try("axe", CINDER_SLOT_E, false);
    CinderUnit foe = test_foe(50, 0);
    test_cast(CINDER_SLOT_E);
    test_advance(13);
    float pulse = test_health_lost(foe);
    test_advance(11);
    ASSERT_ABOUT(test_health_lost(foe), pulse);
    test_advance(1);
    ASSERT_ABOUT(test_health_lost(foe), 2 * pulse);
    ASSERT_ABOVE(pulse, 0);
}

TEST(flaw_16_the_axe_starts_with_each_skill_in_its_slot) {
    static const char *const ids[] = {"slash",      "sacrifice",        "jumping-slash",
                                      "blade-spin", "earthquake-slash", "sanguivore"};
    CinderGame *game = start_as("axe");
    for (size_t slot = 0; slot < COUNT_OF(ids); slot++) {
        ASSERT_TEXT(game->skills->equipped(game, test_hero(), (CinderSlot)slot)->def.id, ids[slot]);
    }
}

TEST(flaw_17_lost_armour_raises_small_hits_and_large_alike) {
    CinderGame *game = start_as("rapier");
    CinderUnit foe = test_foe(300, 0);
    test_give_buff(foe, "flawed");
    ASSERT_ABOUT(game->combat->damage(game, foe, &(CinderDamage){.amount = 3}).dealt, 4);
    ASSERT_ABOUT(game->combat->damage(game, foe, &(CinderDamage){.amount = 300}).dealt, 400);
}

TEST(flaw_18_every_weapon_attacks_with_no_key_or_click) {
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        start_as(weapons[i]);
        CinderUnit foe = test_foe(45, 0);
        test_advance(180);
        ASSERT_ABOVE(test_health_lost(foe), 3 * 60);
    }
}
