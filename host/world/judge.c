#include "world/judge.h"

#include <inttypes.h>
#include <string.h>

void judge_complain(Judge *judge, const char *format, ...) {
    if (judge->failed) {
        return;
    }
    judge->failed = true;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(judge->error->text, sizeof judge->error->text, format, arguments);
    va_end(arguments);
}

void judge_number(Judge *judge, const char *field, float value, float low, float high) {
    if (!(value >= low && value <= high)) {
        judge_complain(judge, "%s is %g, and must be from %g to %g", field, (double)value,
                       (double)low, (double)high);
    }
}

void judge_amount(Judge *judge, const char *field, float value) {
    judge_number(judge, field, value, 0, CINDER_MAX_NUMBER);
}

void judge_signed(Judge *judge, const char *field, float value) {
    judge_number(judge, field, value, -CINDER_MAX_NUMBER, CINDER_MAX_NUMBER);
}

void judge_whole(Judge *judge, const char *field, int64_t value, int64_t low, int64_t high) {
    if (value < low || value > high) {
        judge_complain(judge, "%s is %" PRId64 ", and must be from %" PRId64 " to %" PRId64, field,
                       value, low, high);
    }
}

void judge_ticks(Judge *judge, const char *field, int32_t value) {
    judge_whole(judge, field, value, 0, (int64_t)CINDER_MAX_TICKS);
}

void judge_choice(Judge *judge, const char *field, uint32_t value, uint32_t count) {
    judge_whole(judge, field, value, 0, count - 1);
}

void judge_flags(Judge *judge, const char *field, uint32_t value, uint32_t known) {
    if (value & ~known) {
        judge_complain(judge, "%s has bits that mean nothing there: 0x%x", field, value & ~known);
    }
}

void judge_text(Judge *judge, const char *field, const char *text, size_t limit) {
    if (text && strlen(text) > limit) {
        judge_complain(judge, "%s is longer than %zu bytes", field, limit);
    }
}

void judge_look(Judge *judge, const char *field, const char *look) {
    if (look && *look && !text_is_id(look)) {
        judge_complain(judge, "%s must be 1 to %d lower-case letters, digits and hyphens", field,
                       CINDER_MAX_ID);
    }
}

DefId judge_reference(Judge *judge, const char *field, CinderDefKind kind, const void *origin) {
    DefId id = origin ? registry_find(judge->registry, kind, origin) : 0;
    if (origin && !id) {
        judge_complain(judge, "%s is not a %s", field, definition_kind_name(kind));
    }
    return id;
}

static bool has_prefix(const char *name, const char *plugin_id) {
    size_t length = strlen(plugin_id);
    return strncmp(name, plugin_id, length) == 0 && name[length] == '/';
}

static bool is_in_absent_plugin(const Registry *registry, const char *name) {
    if (!strchr(name, '/') || has_prefix(name, GAME_ID)) {
        return false;
    }
    for (uint32_t i = 0; i < MAX_ROSTER && registry->plugin_ids[i]; i++) {
        if (has_prefix(name, registry->plugin_ids[i])) {
            return false;
        }
    }
    return true;
}

DefId judge_name(Judge *judge, const char *field, CinderDefKind kind, const char *name) {
    if (!name) {
        judge_complain(judge, "%s is missing", field);
        return 0;
    }
    DefId id = registry_find_name(judge->registry, kind, judge->plugin, name);
    if (!id && !is_in_absent_plugin(judge->registry, name)) {
        judge_complain(judge, "%s is \"%.80s\", and there is no such %s", field, name,
                       definition_kind_name(kind));
    }
    return id;
}

void judge_words(Judge *judge, const char *name, const char *description, const char *icon) {
    judge_text(judge, "name", name, CINDER_MAX_NAME);
    judge_text(judge, "description", description, CINDER_MAX_TEXT);
    judge_look(judge, "icon", icon);
}
