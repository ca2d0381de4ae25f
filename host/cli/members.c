#include "cli/members.h"

#include <inttypes.h>

#include "os/files.h"
#include "protocol/names.h"

void set_text(json_t *object, const char *key, const char *text) {
    char printable[sizeof(Path)];
    text_copy(printable, sizeof printable, text);
    text_make_printable(printable, sizeof printable);
    json_object_set_new(object, key, printable[0] != '\0' ? json_string(printable) : json_null());
}

void set_number(json_t *object, const char *key, json_int_t number) {
    json_object_set_new(object, key, json_integer(number));
}

void set_hash(json_t *object, const char *key, uint64_t hash) {
    json_object_set_new(object, key, json_sprintf("%016" PRIx64, hash));
}

void set_setup(json_t *object, const Setup *setup) {
    set_text(object, "hero", setup->hero);
    set_text(object, "category", setup->category);
    set_text(object, "difficulty", difficulty_names[setup->difficulty]);
    set_text(object, "bot", bot_names[setup->bot]);
    set_number(object, "seed", (json_int_t)setup->seed);
}

json_t *fault_as_json(const Fault *fault) {
    json_t *object = json_object();
    set_text(object, "plugin", fault->plugin);
    set_text(object, "kind", fault->hang ? "hang" : "crash");
    set_text(object, "callback", fault->callback);
    set_number(object, "tick", fault->tick);
    set_text(object, "definition", fault->definition);
    set_text(object, "function", fault->function);
    set_text(object, "file", fault->file);
    json_object_set_new(object, "line", fault->line > 0 ? json_integer(fault->line) : json_null());
    set_text(object, "summary", fault->summary.text);
    return object;
}
