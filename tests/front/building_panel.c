/* A tower's panel, by mouse and keys. Prices are read from the match, since they get tuned. */
#include "front/hands.h"

#define SITE ((CinderVec){290, 60})
#define RICHES 5000

/* From the panel's top left. */
#define TARGET_BUTTON ((SDL_Point){60, 90})
#define SELL_BUTTON ((SDL_Point){150, 90})
#define FIRST_CHOICE ((SDL_Point){90, 120})
#define SECOND_CHOICE ((SDL_Point){90, 180})

static const BuildingView *building(void) {
    return &hands.snapshot->building;
}

static ImprovementInfo choice(int index) {
    return view_definition(&hands.battle->view, building()->body.definition)->improvements[index];
}

static void click_panel(SDL_Point at) {
    Box box = hands.battle->hud.building.box;
    click(SDL_BUTTON_LEFT, (SDL_Point){box.x + at.x, box.y + at.y});
}

static void build_and_select(void) {
    hands_start("architect", 640, 360);
    cheat(COMMAND_WOOD, RICHES);
    press(SDLK_q);
    point_at(on_screen(SITE));
    click(SDL_BUTTON_LEFT, on_screen(SITE));
    run_ticks(2 * CINDER_TICKS_PER_SECOND);
    hands.battle->view.stage->seconds += 2; /* for it to rise */
    SDL_Point wall = {on_screen(SITE).x, on_screen(SITE).y - 20};
    point_at(wall);
    point_at(wall);
    click(SDL_BUTTON_LEFT, wall);
    assert_true(cinder_is_unit(building()->body.unit));
}

static void every_button_does_what_it_says(void **state) {
    (void)state;
    build_and_select();
    click_panel(FIRST_CHOICE);
    assert_contains(latest_toast(), "gold");
    cheat(COMMAND_GOLD, RICHES);
    for (int level = 0; level < 3; level++) {
        bool branches = level == 2;
        ImprovementInfo bought = choice(branches);
        int32_t gold = hands.snapshot->gold;
        click_panel(branches ? SECOND_CHOICE : FIRST_CHOICE);
        assert_int_equal(building()->body.definition, bought.into);
        assert_int_equal(hands.snapshot->gold, gold - bought.gold);
    }
    /* No time has passed, as in a pause: the new form must not be lost in a flash. */
    assert_true(actors_find(&hands.battle->actors, building()->body.unit)->sprite.flash < 0.01f);

    click_panel(TARGET_BUTTON);
    assert_int_equal(building()->priority, CINDER_LAST);
    press(SDLK_o);
    assert_int_equal(building()->priority, CINDER_NEAREST);

    int32_t gold = hands.snapshot->gold + building()->sale_gold;
    click_panel(SELL_BUTTON);
    assert_false(cinder_is_unit(building()->body.unit));
    assert_int_equal(hands.snapshot->gold, gold);
    assert_int_equal(hands.battle->actors.ruins.count, 0);
}

static void
it_clears_the_wave_preview_and_its_range_but_never_moves_under_the_pointer(void **state) {
    (void)state;
    build_and_select();
    const Box *box = &hands.battle->hud.building.box;
    assert_false(SDL_HasIntersection(box, &hands.battle->hud.obstacles[OBSTACLE_NEXT_WAVE]));
    const DefinitionInfo *form = view_definition(&hands.battle->view, building()->body.definition);
    CinderVec reach = {
        view_definition(&hands.battle->view, form->skills[CINDER_SLOT_ATTACK])->range / 2, 0};
    assert_true(box->x + box->w < on_screen(cinder_sub(SITE, reach)).x ||
                box->x > on_screen(cinder_add(SITE, reach)).x);
    Box before = *box;
    point_at(box_middle(*box));
    cheat(COMMAND_GOLD, RICHES);
    press(SDLK_u);
    press(SDLK_n);
    run_ticks(2);
    assert_int_equal(hands.snapshot->wave, 1);
    assert_int_equal(box->x + box->w, before.x + before.w);
    assert_int_equal(box->y, before.y);
}

static void an_ordered_building_is_marked_until_it_stands_or_is_called_off(void **state) {
    (void)state;
    hands_start("architect", 640, 360);
    cheat(COMMAND_WOOD, RICHES);
    const Plan *plan = &hands.battle->plan;
    for (int is_called_off = 1; is_called_off >= 0; is_called_off--) {
        press(SDLK_q);
        click(SDL_BUTTON_LEFT, on_screen(SITE));
        assert_int_not_equal(plan->building, 0);
        assert_true(cinder_distance(plan->at, SITE) < CINDER_CELL_SIZE);
        if (is_called_off) {
            press(SDLK_s);
        } else {
            run_ticks(2 * CINDER_TICKS_PER_SECOND);
        }
        assert_int_equal(plan->building, 0);
    }
}

static void clicks_land_under_the_pointer_at_any_density_of_pixels(void **state) {
    (void)state;
    static const float densities[] = {2, 1.5f, 1};
    hands_start("architect", 1920, 1080);
    const SDL_Point pause = {hands.ui.size.x - 60, 10};
    for (size_t i = 0; i < COUNT_OF(densities); i++) {
        hands_set_density(densities[i]);
        click(SDL_BUTTON_LEFT, pause);
        assert_int_equal(hands.battle->paused, i % 2 == 0);
        point_at(on_screen(SITE));
        assert_true(cinder_distance(hands.battle->pointing.ground, SITE) < 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        hands_test(every_button_does_what_it_says),
        hands_test(it_clears_the_wave_preview_and_its_range_but_never_moves_under_the_pointer),
        hands_test(an_ordered_building_is_marked_until_it_stands_or_is_called_off),
        hands_test(clicks_land_under_the_pointer_at_any_density_of_pixels),
    };
    return cmocka_run_group_tests(tests, hands_setup, hands_teardown);
}
