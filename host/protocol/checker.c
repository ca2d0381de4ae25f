#include "protocol/checker.h"

#include "base/maths.h"

bool check(Checker *checker, bool holds, const char *what) {
    if (!holds && !checker->wrong) {
        checker->wrong = what;
    }
    return holds;
}

bool check_below(Checker *checker, uint32_t value, uint32_t limit, const char *what) {
    return check(checker, value < limit, what);
}

void check_definition(Checker *checker, uint16_t index, CinderDefKind kind) {
    const Description *description = checker->description;
    if (check_below(checker, index, description->definition_count, "an unknown definition")) {
        check(checker, index == 0 || description->definitions[index].kind == kind,
              "a definition of the wrong kind");
    }
}

bool check_plugin(Checker *checker, uint16_t plugin) {
    return check(checker, plugin < checker->setup->roster_count || plugin == GAME_PLUGIN,
                 "an unknown plugin");
}

void check_look(Checker *checker, char *look, size_t size) {
    look[size - 1] = '\0';
    check(checker, look[0] == '\0' || text_is_id(look), "a look whose name is not an id");
}

void check_between(Checker *checker, float *value, float low, float high) {
    check(checker, isfinite(*value), "a number that is not finite");
    *value = clamp_float(*value, low, high);
}

void check_number(Checker *checker, float *value) {
    check_between(checker, value, -CINDER_MAX_NUMBER, CINDER_MAX_NUMBER);
}

void check_amount(Checker *checker, float *value) {
    check_between(checker, value, 0, CINDER_MAX_NUMBER);
}

void check_length(Checker *checker, float *value) {
    check_between(checker, value, 0, MAX_DISTANCE);
}

void check_point(Checker *checker, CinderVec *point) {
    check_between(checker, &point->x, -MAX_DISTANCE, MAX_DISTANCE);
    check_between(checker, &point->y, -MAX_DISTANCE, MAX_DISTANCE);
}

void bound_count(int32_t *value) {
    *value = clamp_int(*value, 0, (int32_t)CINDER_MAX_NUMBER);
}
