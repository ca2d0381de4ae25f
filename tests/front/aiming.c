/* From keys and clicks to commands. */
#include "base/testing.h"
#include "front/input/input.h"

#include "base/footing.h"
#include "base/maths.h"
#include "base/memory.h"
#include "front/input/aiming.h"
#include "front/render/land/land.h"
#include "front/render/sites.h"

static const SlotView ready = {.skill = 1};
static const Pointing on_ground = {.ground = {10, 20}};
static const Pointing on_foe = {.ground = {30, 40}, .unit = {5, 1}};

static bool press(Aiming *aiming, CinderSlot slot, const SlotView *view, CinderTargeting targeting,
                  Command *command) {
    return aiming_press(aiming, slot, view, &(DefinitionInfo){.targeting = targeting}, command);
}

static Aiming aimed(CinderSlot slot, CinderTargeting targeting) {
    Aiming aiming = {0};
    Command command;
    assert_false(press(&aiming, slot, &ready, targeting, &command));
    assert_true(aiming.on);
    return aiming;
}

static void a_skill_with_no_aim_fires_at_once_and_ends_another_aim(void **state) {
    (void)state;
    Aiming aiming = aimed(CINDER_SLOT_Q, CINDER_TARGET_POINT);
    Command command;
    assert_true(press(&aiming, CINDER_SLOT_W, &ready, CINDER_TARGET_TOGGLE, &command));
    assert_int_equal(command.kind, COMMAND_CAST);
    assert_int_equal(command.slot, CINDER_SLOT_W);
    assert_false(aiming.on);
}

static void a_left_click_confirms_once(void **state) {
    (void)state;
    Aiming aiming = aimed(CINDER_SLOT_Q, CINDER_TARGET_POINT);
    Command command;
    assert_true(aiming_left_click(&aiming, on_ground, &command));
    assert_int_equal(command.slot, CINDER_SLOT_Q);
    assert_float_equal(command.aim.point.y, 20, 0);
    assert_false(aiming_left_click(&aiming, on_ground, &command));
}

static void a_vector_takes_two_clicks(void **state) {
    (void)state;
    Aiming aiming = aimed(CINDER_SLOT_R, CINDER_TARGET_VECTOR);
    Command command;
    assert_false(aiming_left_click(&aiming, on_ground, &command));
    assert_true(aiming_left_click(&aiming, on_foe, &command));
    assert_float_equal(command.aim.point.x, 10, 0);
    assert_float_equal(command.aim.end.x, 30, 0);
}

static void the_attack_slot_gives_an_attack_that_repeats(void **state) {
    (void)state;
    Aiming aiming = aimed(CINDER_SLOT_ATTACK, CINDER_TARGET_FOE);
    Command command;
    assert_true(aiming_left_click(&aiming, on_foe, &command));
    assert_int_equal(command.kind, COMMAND_ATTACK);
    assert_int_equal(command.aim.target.index, 5);
}

static void a_right_click_cancels_or_else_moves_or_attacks(void **state) {
    (void)state;
    Aiming aiming = aimed(CINDER_SLOT_Q, CINDER_TARGET_POINT);
    Command command;
    assert_false(aiming_right_click(&aiming, on_foe, &command));
    assert_true(aiming_right_click(&aiming, on_foe, &command));
    assert_int_equal(command.kind, COMMAND_ATTACK);
    assert_true(aiming_right_click(&aiming, on_ground, &command));
    assert_int_equal(command.kind, COMMAND_MOVE);
}

static void the_same_key_again_cancels(void **state) {
    (void)state;
    Aiming aiming = aimed(CINDER_SLOT_Q, CINDER_TARGET_POINT);
    Command command;
    assert_false(press(&aiming, CINDER_SLOT_Q, &ready, CINDER_TARGET_POINT, &command));
    assert_false(aiming.on);
}

static void a_skill_that_is_far_from_ready_asks_the_match_why(void **state) {
    (void)state;
    SlotView cooling = {.skill = 1, .cooldown_left = 300, .refusal = "Not ready"};
    Aiming aiming = {0};
    Command command;
    assert_true(press(&aiming, CINDER_SLOT_Q, &cooling, CINDER_TARGET_POINT, &command));
    assert_false(aiming.on);
    cooling.cooldown_left = 5;
    assert_false(press(&aiming, CINDER_SLOT_Q, &cooling, CINDER_TARGET_POINT, &command));
    assert_true(aiming.on);
}

static void a_site_is_moved_only_to_keep_it_off_a_closed_square(void **state) {
    (void)state;
    const float side = CINDER_CELL_SIZE;
    const float radius = 14;
    Battlefield *field = memory_new(1, sizeof *field);
    field->width = field->height = 3;
    memset(field->ground, CINDER_BUILDABLE, battlefield_cells(field));
    UnitView tree = {.at = {side / 2, side / 2}, .radius = 12};
    const DefinitionInfo building = {.radius = radius};
    Sites sites = {field, &building, {&tree}, 1};
    for (int y = 0; y < 2 * CINDER_CELL_SIZE; y++) {
        for (int x = 0; x < 2 * CINDER_CELL_SIZE; x++) {
            CinderVec at = {(float)x, (float)y};
            CinderVec site = sites_fit(&sites, at);
            float clearance = max_float(at.x, at.y) - side;
            bool must_move = clearance >= 0 && clearance < radius * SITE_FOOTING;
            assert_int_equal(cell_index(field, site), cell_index(field, at));
            assert_int_equal(cinder_distance(site, at) > 0, must_move);
            assert_true(!must_move || max_float(site.x, site.y) - side >= radius * SITE_FOOTING);
        }
    }
    field->ground[1] = 0;
    assert_false(sites_is_open(&sites, cinder_vec(side + 1, 1)));
    free(field);
}

/* As in the picture that `cinder sim` draws. */
static void keys_have_names_with_no_window(void **state) {
    (void)state;
    assert_string_equal(input_label(&(Input){0}, ACTION_BOOK).text, "B");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_site_is_moved_only_to_keep_it_off_a_closed_square),
        cmocka_unit_test(a_skill_with_no_aim_fires_at_once_and_ends_another_aim),
        cmocka_unit_test(a_left_click_confirms_once),
        cmocka_unit_test(a_vector_takes_two_clicks),
        cmocka_unit_test(the_attack_slot_gives_an_attack_that_repeats),
        cmocka_unit_test(a_right_click_cancels_or_else_moves_or_attacks),
        cmocka_unit_test(the_same_key_again_cancels),
        cmocka_unit_test(a_skill_that_is_far_from_ready_asks_the_match_why),
        cmocka_unit_test(keys_have_names_with_no_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
