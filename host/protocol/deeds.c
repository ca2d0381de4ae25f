#include "protocol/deeds.h"

#include "base/sort.h"

static int compare_damage(const void *a, const void *b) {
    float first = ((const DeedView *)a)->damage;
    float second = ((const DeedView *)b)->damage;
    return (first < second) - (first > second);
}

void deeds_rank(DeedView deeds[LEDGER_LINES]) {
    DeedView spare[LEDGER_LINES];
    sort_stable(deeds, spare, LEDGER_LINES, sizeof *deeds, compare_damage);
}
