#include "session/call.h"

#include "world/query.h"

static Query take_query(Call *call, const CinderQuery *given) {
    check_given(call, "query", given);
    if (!call->ok) {
        return (Query){0};
    }
    check_choice(call, "shape", given->shape, CINDER_EVERYWHERE + 1);
    check_vec(call, "at", given->at);
    check_vec(call, "to", given->to);
    check_amount(call, "radius", given->radius);
    check_flags(call, "teams", given->teams, CINDER_ANY_TEAM);
    check_flags(call, "with_flags", given->with_flags, CINDER_UNIT_FLAGS);
    check_flags(call, "without_flags", given->without_flags, CINDER_UNIT_FLAGS);
    check_choice(call, "except_count", given->except_count, CINDER_MAX_EXCEPT + 1);
    REQUIRE(call, given->except || given->except_count == 0, "`except` is NULL");
    DefId type = take_optional_definition(call, CINDER_DEF_UNIT, given->def);
    DefId buff = take_optional_definition(call, CINDER_DEF_BUFF, given->buff);
    return (Query){
        .shape = given->shape,
        .at = given->at,
        .to = given->to,
        .radius = given->radius,
        .teams = given->teams ? given->teams : CINDER_ANY_TEAM,
        .with_flags = given->with_flags,
        .without_flags = given->without_flags | (given->untargetable_too ? 0 : CINDER_UNTARGETABLE),
        .owner = given->owner,
        .type = type,
        .buff = buff,
        .tag = given->tag,
        .except = given->except,
        .except_count = given->except_count,
    };
}

static CinderUnitList all(CinderGame *game, const CinderQuery *given) {
    Call call = call_to_read(game, "query->all");
    Query query = take_query(&call, given);
    return call.ok ? query_all(call.world, &query) : (CinderUnitList){0};
}

static CinderUnit best(CinderGame *game, const CinderQuery *given, CinderPriority priority) {
    Call call = call_to_read(game, "query->best");
    Query query = take_query(&call, given);
    check_choice(&call, "priority", priority, CINDER_PRIORITY_COUNT);
    return unit_handle(call.world, call.ok ? query_best(call.world, &query, priority) : NULL);
}

const CinderQueryApi query_api = {.size = sizeof query_api, .all = all, .best = best};
