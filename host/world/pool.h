/* Rows of declared state, in columns. Rows never move, and row 0 is never used, so 0 means none.
 *
 * A row of the first column starts with its generation, which is odd while the row is in use.
 */
#ifndef WORLD_POOL_H
#define WORLD_POOL_H

#include "world/layout.h"
#include "world/region.h"

#define MAX_COLUMNS 2

typedef struct PoolShape {
    const char *name;
    uint32_t limit; /* of rows in use */
    uint32_t column_count;
    const Layout *layouts[MAX_COLUMNS];
} PoolShape;

typedef struct Column {
    Region rows; /* row 0 holds the initial values, and new rows are copied from it */
    uint32_t row_size;
} Column;

typedef struct Pool {
    PoolShape shape;
    Column columns[MAX_COLUMNS];
    uint32_t end;     /* one past the highest row ever used */
    Region free_rows; /* a stack: its order decides the handles to come, so it is state */
    uint32_t free_count;
} Pool;

void pool_create(Pool *pool, const Pages *pages, const PoolShape *shape);
void pool_destroy(Pool *pool);

/* A row of initial values, or 0 if the pool is full. */
uint32_t pool_add(Pool *pool);
void pool_remove(Pool *pool, uint32_t row);

static inline void *pool_row(const Pool *pool, uint32_t column, uint32_t row) {
    const Column *from = &pool->columns[column];
    return (char *)from->rows.start + (size_t)row * from->row_size;
}

static inline bool is_in_use(uint32_t generation) {
    return generation % 2 == 1;
}

static inline uint32_t pool_generation(const Pool *pool, uint32_t row) {
    return *(const uint32_t *)pool_row(pool, 0, row);
}

/* The next row in use after `row`, or `end`. */
static inline uint32_t pool_next(const Pool *pool, uint32_t row) {
    do {
        row++;
    } while (row < pool->end && !is_in_use(pool_generation(pool, row)));
    return row;
}

/* Goes through the rows in use, in order. The loop may add and remove rows. */
#define FOR_EACH_ROW(row, pool)                                                                    \
    for (uint32_t row = pool_next((pool), 0); (row) < (pool)->end; (row) = pool_next((pool), (row)))

#endif
