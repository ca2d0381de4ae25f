/* `cinder test .` runs these in the real game. A place is pixels east and south of the hero. */
#include <cinder/testing.h>

static CinderGame *start_at_the_shop(void) {
    return TEST_START(.gold = 1000, .objective = cinder_vec(740, 560));
}

TEST(the_sabre_adds_to_attack) {
    start_at_the_shop();
    float bare = test_stat(test_hero(), CINDER_ATTACK);
    test_buy("sabre");
    ASSERT_ABOVE(test_stat(test_hero(), CINDER_ATTACK), bare);
}

TEST(ember_mail_burns_an_attacker) {
    CinderGame *game = start_at_the_shop();
    test_buy("ember-mail");
    CinderDamage blow = {.source = test_foe(40, 0), .amount = 10};
    game->combat->damage(game, test_hero(), &blow);
    ASSERT_ABOVE(test_health_lost(blow.source), 0);
}

TEST(the_tonic_heals_and_emboldens) {
    CinderGame *game = start_at_the_shop();
    test_wound_to(test_hero(), 1);
    test_buy("tonic");
    test_drink("tonic");
    ASSERT_ABOVE(game->units->health(game, test_hero()), 1);
    ASSERT(test_has_buff(test_hero(), "bold"));
}
