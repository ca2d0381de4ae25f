#include "world/pool.h"

#include <string.h>

static uint32_t append_row(Pool *pool) {
    uint32_t row = pool->end++;
    for (uint32_t i = 0; i < pool->shape.column_count; i++) {
        region_use(&pool->columns[i].rows, (size_t)pool->end * pool->columns[i].row_size);
    }
    region_use(&pool->free_rows, pool->end * sizeof(uint32_t));
    return row;
}

void pool_create(Pool *pool, const Pages *pages, const PoolShape *shape) {
    size_t rows = (size_t)shape->limit + 1;
    *pool = (Pool){.shape = *shape, .free_rows = region_create(pages, rows * sizeof(uint32_t))};
    for (uint32_t i = 0; i < shape->column_count; i++) {
        uint32_t row_size = shape->layouts[i]->size;
        pool->columns[i] = (Column){region_create(pages, rows * row_size), row_size};
    }
    append_row(pool);
    for (uint32_t i = 0; i < shape->column_count; i++) {
        layout_initialise(shape->layouts[i], pool_row(pool, i, 0));
    }
}

void pool_destroy(Pool *pool) {
    for (uint32_t i = 0; i < pool->shape.column_count; i++) {
        region_destroy(&pool->columns[i].rows);
    }
    region_destroy(&pool->free_rows);
}

uint32_t pool_add(Pool *pool) {
    if (pool->free_count == 0 && pool->end > pool->shape.limit) {
        return 0;
    }
    const uint32_t *free_rows = pool->free_rows.start;
    uint32_t row = pool->free_count > 0 ? free_rows[--pool->free_count] : append_row(pool);

    uint32_t *generation = pool_row(pool, 0, row);
    uint32_t next_generation = *generation + 1;
    for (uint32_t i = 0; i < pool->shape.column_count; i++) {
        memcpy(pool_row(pool, i, row), pool_row(pool, i, 0), pool->columns[i].row_size);
    }
    *generation = next_generation;
    return row;
}

void pool_remove(Pool *pool, uint32_t row) {
    uint32_t *generation = pool_row(pool, 0, row);
    uint32_t *free_rows = pool->free_rows.start;
    ++*generation;
    free_rows[pool->free_count++] = row;
}
