/* Every omen's figures, and every boon's, on a hero who does not attack. */
#include <cinder/testing.h>

#include <string.h>

#define SECOND CINDER_TICKS_PER_SECOND
#define HEALTH 1000
#define PURSE 1000
#define CALM 10
#define MOST_SEEDS 500

static const CinderUnitDef seer = {CINDER_UNIT("seer"), .name = "Seer", .health = 400, .speed = 2};
static const CinderUnitDef ox = {CINDER_UNIT("ox"), .name = "Ox", .health = HEALTH, .speed = 1,
                                 .xp = CINDER_NO_REWARD};
static const CinderUnitDef turret = {CINDER_UNIT("turret"), .name = "Turret", .health = 200,
                                     .flags = CINDER_STRUCTURE | CINDER_UNTARGETABLE};
static const CinderBuffDef doubled = {CINDER_BUFF("doubled"), .name = "Doubled",
                                      .modifiers = {{CINDER_HEALTH, CINDER_PERCENT, 1}}};
static const CinderBuffDef frosty = {CINDER_BUFF("frosty"), .name = "Frosty",
                                     .modifiers = {{CINDER_RESIST_ICE, CINDER_ADD, 0.6f}}};
static const CinderDef *const definitions[] = {&seer.def,    &ox.def,     &turret.def,
                                               &doubled.def, &frosty.def, NULL};

static bool is_offered(const char *omen) {
    for (int32_t place = 0; test_offered_omen(place); place++) {
        if (strcmp(test_offered_omen(place)->def.id, omen) == 0) {
            return true;
        }
    }
    return false;
}

/* Starts a first wave of one ox under the omen, and returns another that joins it by the hero. */
static CinderUnit under(const char *omen) {
    for (uint64_t seed = 0; seed < MOST_SEEDS; seed++) {
        TEST_START(.definitions = definitions, .stand_in = &seer, .gold = PURSE, .seed = seed,
                   .waves = {{"ox", .lead_in = CALM}, {"ox", .lead_in = 60 * SECOND}});
        if (is_offered(omen)) {
            test_take_omen(omen);
            test_advance(2 * CALM);
            return test_spawn("ox", 40, 0);
        }
    }
    TEST_FAIL("no seed offers %s", omen);
}

/* Wins the dare, and returns an ox that its boon has had time to reach. */
static CinderUnit after_winning(const char *dare) {
    under(dare);
    while (test_count("ox") > 0) {
        test_game()->units->remove(test_game(), test_nearest("ox"));
    }
    test_advance(1);
    CinderUnit foe = test_spawn("ox", 40, 0);
    test_advance(SECOND);
    return foe;
}

static float strike(CinderUnit victim, float amount, CinderDamageType type) {
    CinderDamage blow = {.source = test_hero(), .amount = amount, .type = type};
    return test_game()->combat->damage(test_game(), victim, &blow).dealt;
}

static float hit(CinderUnit victim, float amount) {
    return strike(victim, amount, CINDER_PHYSICAL);
}

static int32_t spent(void) {
    return PURSE - test_game()->match->gold(test_game());
}

TEST(wild_hunt_hastens_and_wins_pace) {
    ASSERT_ABOUT(100 * test_stat(under("wild-hunt"), CINDER_SPEED), 150);
    after_winning("wild-hunt");
    CinderSpawn far = {.at = test_place(600, 0), .owner = test_hero()};
    CinderUnit tower = test_game()->units->spawn(test_game(), &turret, &far);
    test_advance(SECOND);
    ASSERT_ABOUT(100 * test_stat(tower, CINDER_ATTACK_HASTE), 106);
    ASSERT_ABOUT(100 * test_stat(test_hero(), CINDER_ATTACK_HASTE), 106);
    ASSERT_ABOUT(100 * test_stat(test_hero(), CINDER_SPEED), 208);
}

TEST(iron_tide_armours_and_wins_a_point_of_it) {
    ASSERT_EQUAL(test_stat(under("iron-tide"), CINDER_ARMOUR), 14);
    ASSERT_EQUAL(test_stat(after_winning("iron-tide"), CINDER_ARMOUR), -1);
    ASSERT_EQUAL(test_stat(test_hero(), CINDER_ARMOUR), 1);
}

TEST(trolls_moon_heals_all_but_bosses_and_wins_heartwood) {
    CinderUnit foe = under("trolls-moon");
    CinderUnit boss = test_spawn(TEST_BOSS, 0, 100);
    hit(foe, 500);
    hit(boss, 100);
    test_advance(2 * SECOND);
    ASSERT_ABOUT(test_health_lost(foe), 380);
    ASSERT_ABOUT(test_health_lost(boss), 100);

    after_winning("trolls-moon");
    hit(test_objective(), 100);
    test_advance(10 * SECOND);
    ASSERT_ABOUT(test_health_lost(test_objective()), 98);
    ASSERT_EQUAL(test_stat(test_hero(), CINDER_HEALTH), 440);
}

TEST(ashen_veil_smothers_short_of_immunity_and_wins_power) {
    CinderUnit foe = under("ashen-veil");
    for (int type = 0; type < CINDER_DAMAGE_TYPE_COUNT; type++) {
        ASSERT_ABOUT(strike(foe, 100, (CinderDamageType)type), type == CINDER_PHYSICAL ? 75 : 55);
    }
    test_give_buff(foe, "frosty");
    ASSERT_ABOUT(strike(foe, 100, CINDER_ICE), 22);
    after_winning("ashen-veil");
    ASSERT_ABOUT(100 * test_stat(test_hero(), CINDER_POWER), 108);
}

TEST(pyre_march_bursts_and_wins_kindling) {
    CinderUnit foe = under("pyre-march");
    CinderUnit near = test_spawn("ox", 110, 0);
    CinderUnit far = test_spawn("ox", 130, 0);
    test_slay(foe);
    test_advance(2);
    ASSERT_ABOUT(test_health_lost(test_hero()), 12);
    ASSERT_ABOUT(100 * test_stat(near, CINDER_SPEED), 160);
    ASSERT_ABOUT(100 * test_stat(far, CINDER_SPEED), 100);
    test_advance(3 * SECOND);
    ASSERT_ABOUT(100 * test_stat(near, CINDER_SPEED), 100);

    near = after_winning("pyre-march");
    foe = test_spawn("ox", 90, 0);
    test_give_buff(foe, "doubled");
    test_advance(SECOND);
    test_slay(foe);
    test_advance(SECOND);
    ASSERT_ABOUT(test_health_lost(near), 100);
}

TEST(giants_dawn_shrugs_and_wins_a_point_and_a_mending) {
    ASSERT_ABOUT(hit(under("giants-dawn"), 100), 65);
    hit(test_objective(), 100);
    ASSERT(TEST_REFUSAL(test_train(CINDER_ATTACK))[0] != '\0');
    test_slay(test_nearest("ox"));
    test_slay(test_nearest("ox"));
    test_advance(1);
    ASSERT_ABOUT(test_health_lost(test_objective()), 50);
    test_train(CINDER_ATTACK);
    ASSERT(TEST_REFUSAL(test_train(CINDER_ATTACK))[0] != '\0');
}

TEST(blood_frenzy_hastens_the_hurt_and_wins_the_headsman) {
    CinderUnit foe = under("blood-frenzy");
    ASSERT_ABOUT(100 * test_stat(foe, CINDER_SPEED), 100);
    hit(foe, 500);
    test_advance(SECOND / 4);
    ASSERT_ABOUT(100 * test_stat(foe, CINDER_SPEED), 160);

    foe = after_winning("blood-frenzy");
    ASSERT_ABOUT(hit(foe, 690), 690);
    ASSERT_ABOUT(hit(foe, 20), 20);
    ASSERT_ABOUT(hit(foe, 100), 120);
}

TEST(glass_shell_stops_two_blows_and_wins_first_blood) {
    CinderUnit foe = under("glass-shell");
    ASSERT_EQUAL(hit(foe, 5000), 0);
    ASSERT_EQUAL(hit(foe, 1), 0);
    ASSERT_ABOUT(hit(foe, 100), 100);

    foe = after_winning("glass-shell");
    ASSERT_ABOUT(hit(foe, 100), 125);
    ASSERT_ABOUT(hit(foe, 100), 100);
}

TEST(the_unbowed_die_late_and_win_dread) {
    CinderUnit foe = under("unbowed");
    ASSERT_ABOUT(hit(foe, 5000), HEALTH - 1);
    test_advance(SECOND / 2);
    ASSERT_EQUAL(hit(foe, 5000), 0);
    test_advance(SECOND / 10 + 1);
    ASSERT_ABOUT(hit(foe, 5000), 1);

    foe = after_winning("unbowed");
    ASSERT_ABOUT(100 * test_stat(foe, CINDER_SPEED), 96);
    test_game()->buffs->set_magnitude(test_game(), test_hero(), test_find(CINDER_DEF_BUFF, "dread"),
                                      30);
    test_advance(SECOND);
    ASSERT_ABOUT(100 * test_stat(foe, CINDER_SPEED), 60);
}

TEST(grave_pact_heals_the_near_and_wins_a_tithe) {
    CinderUnit foe = under("grave-pact");
    CinderUnit near = test_spawn("ox", 130, 0);
    CinderUnit far = test_spawn("ox", 150, 0);
    test_give_buff(foe, "doubled");
    hit(near, 900);
    hit(far, 900);
    test_slay(foe);
    ASSERT_ABOUT(test_health_lost(near), 300);
    ASSERT_ABOUT(test_health_lost(far), 900);

    after_winning("grave-pact");
    ASSERT_ABOUT(100 * test_stat(test_hero(), CINDER_HASTE), 106);
    test_advance(90 * SECOND);
    ASSERT_EQUAL(spent(), -15);
}

TEST(mire_slows) {
    ASSERT_ABOUT(100 * test_stat(under("mire"), CINDER_SPEED), 60);
    ASSERT_EQUAL(spent(), 40);
}

TEST(rust_strips_armour) {
    ASSERT_EQUAL(test_stat(under("rust"), CINDER_ARMOUR), -8);
    ASSERT_EQUAL(spent(), 40);
}

TEST(famine_wounds_all_but_bosses_once) {
    CinderUnit foe = under("famine");
    CinderUnit boss = test_spawn(TEST_BOSS, 0, 100);
    test_give_buff(foe, "doubled");
    test_advance(SECOND);
    ASSERT_ABOUT(test_health_lost(foe), 700);
    ASSERT_EQUAL(test_health_lost(boss), 0);
    ASSERT_EQUAL(spent(), 30);
}

TEST(witchlight_exposes_those_near_the_hero) {
    ASSERT_ABOUT(hit(under("witchlight"), 100), 150);
    ASSERT_ABOUT(hit(test_spawn("ox", 260, 0), 100), 100);
    ASSERT_EQUAL(spent(), 50);
}

TEST(hush_halves_both_hastes) {
    CinderUnit foe = under("hush");
    ASSERT_ABOUT(100 * test_stat(foe, CINDER_ATTACK_HASTE), 50);
    ASSERT_ABOUT(100 * test_stat(foe, CINDER_HASTE), 50);
    ASSERT_EQUAL(spent(), 20);
}
