#include "support/arena.h"

#include "modes/siege.h"
#include "world/hash.h"

/* Padding is always less than the alignment of what follows it, so a wider gap is a member. */
static void assert_is_wholly_declared(const Layout *layout) {
    uint32_t end = 0;
    uint32_t alignment = 1;
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count;
         field++) {
        uint32_t size = field->type == FIELD_DERIVED ? field->size : field_type_size(field->type);
        uint32_t own_alignment =
            field->type == FIELD_WIDE ? size : (uint32_t)min_int((int32_t)size, 4);
        alignment = own_alignment > alignment ? own_alignment : alignment;
        assert_in_range(field->offset, end, end + own_alignment - 1);
        assert_int_equal(field->size % size, 0);
        end = field->offset + field->size;
    }
    assert_in_range(layout->size, end, end + alignment - 1);
}

static void every_member_of_every_row_is_declared(void **state) {
    (void)state;
    for (const PoolShape *shape = pool_shapes; shape < pool_shapes + POOL_COUNT; shape++) {
        for (uint32_t i = 0; i < shape->column_count; i++) {
            assert_is_wholly_declared(shape->layouts[i]);
        }
    }
    assert_is_wholly_declared(&globals_layout);
    assert_is_wholly_declared(&siege_layout);
}

static void the_hash_covers_each_field_but_the_derived(void **state) {
    (void)state;
    arena_start(&(ArenaOptions){0});
    for (const PoolShape *shape = pool_shapes; shape < pool_shapes + POOL_COUNT; shape++) {
        for (uint32_t i = 0; i < shape->column_count; i++) {
            const Layout *layout = shape->layouts[i];
            char row[sizeof(Actor)] = {0};
            uint64_t blank = world_hash_row(arena.world, layout, row);
            for (const Field *field = layout->fields; field < layout->fields + layout->field_count;
                 field++) {
                uint32_t last = field->offset + field->size - field_type_size(field->type);
                row[last] = 1;
                assert_int_equal(world_hash_row(arena.world, layout, row) == blank,
                                 field->type == FIELD_DERIVED);
                row[last] = 0;
            }
        }
    }
}

static void a_pool_reuses_rows_under_new_generations_and_stops_at_its_limit(void **state) {
    (void)state;
    arena_start(&(ArenaOptions){0});
    PoolShape shape = pool_shapes[POOL_BUFFS];
    shape.limit = 5000;
    Pool pool;
    pool_create(&pool, arena.world->pages, &shape);
    for (uint32_t row = 1; row <= shape.limit; row++) {
        assert_int_equal(pool_add(&pool), row);
    }
    assert_int_equal(pool_add(&pool), 0);

    Buff *buff = pool_row(&pool, 0, 7);
    buff->magnitude = 3;
    pool_remove(&pool, 7);
    assert_false(is_in_use(buff->generation));
    assert_int_equal(pool_add(&pool), 7);
    assert_int_equal(buff->generation, 3);
    assert_near(buff->magnitude, 1, 0);
    pool_destroy(&pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_of_every_row_is_declared),
        arena_test(the_hash_covers_each_field_but_the_derived),
        arena_test(a_pool_reuses_rows_under_new_generations_and_stops_at_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
