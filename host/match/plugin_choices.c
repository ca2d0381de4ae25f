#include "match/plugin_choices.h"

#include <strings.h>

#include "base/language.h"
#include "content/fields.h"
#include "content/json_file.h"
#include "protocol/setup.h"

#define CHOICES_VERSION 1
#define MAX_CHOICES_BYTES (1 << 20)
#define DISABLED "disabled"
#define TRUSTED "trusted"

/* Leaves a member that is of the type of `empty`, which it takes over. */
static bool mend_member(json_t *file, const char *key, json_t *empty) {
    const json_t *member = json_object_get(file, key);
    if (member && json_typeof(member) == json_typeof(empty)) {
        json_decref(empty);
        return true;
    }
    bool was_left_out = !member || json_is_null(member);
    json_object_set_new(file, key, empty);
    return was_left_out;
}

static void lower_keys(json_t *file) {
    json_t *written = json_copy(file);
    for (void *at = json_object_iter(written); at; at = json_object_iter_next(written, at)) {
        const char *key = json_object_iter_key(at);
        char *lower = text_print("%s", key);
        text_make_lower(lower);
        if (!json_object_get(file, lower)) {
            json_object_set(file, lower, json_object_iter_value(at));
            json_object_del(file, key);
        }
        free(lower);
    }
    json_decref(written);
}

static bool keep_only_ids(json_t *list, Error *problem) {
    json_t *written = json_copy(list);
    bool sound = true;
    json_array_clear(list);
    for (size_t i = 0; i < json_array_size(written); i++) {
        char id[ID_SIZE + 1];
        text_copy(id, sizeof id, json_string_value(json_array_get(written, i)));
        text_make_lower(id);
        if (text_is_id(id)) {
            json_array_append_new(list, json_string(id));
        } else {
            sound = fail(problem, "item %zu of \"" DISABLED "\" is not a plugin's id", i + 1);
        }
    }
    json_decref(written);
    return sound;
}

/* One damaged member does not cost the player the other. */
static Soundness mend(json_t *file, Error *problem) {
    int32_t version = CHOICES_VERSION;
    lower_keys(file);
    bool sound = field_int(file, "version", FIELD_OPTIONAL, 1, INT32_MAX, &version, problem);
    if (sound && version > CHOICES_VERSION) {
        error_set(problem, tr("it is from a newer game: its format is %d, and this game's is %d"),
                  version, CHOICES_VERSION);
        json_object_del(file, TRUSTED); /* which may mean something narrower there */
        return FILE_TOO_NEW;
    }
    json_object_set_new(file, "version", json_integer(CHOICES_VERSION));
    if (!mend_member(file, DISABLED, json_array())) {
        sound = fail(problem, "\"" DISABLED "\" must be a list of ids, such as [\"an-id\"]");
    }
    sound = keep_only_ids(json_object_get(file, DISABLED), problem) && sound;
    if (!mend_member(file, TRUSTED, json_object())) {
        sound = fail(problem, "\"" TRUSTED "\" must be an object of ids, each with a hash");
    }
    lower_keys(json_object_get(file, TRUSTED));
    return sound ? FILE_SOUND : FILE_DAMAGED;
}

PluginChoices plugin_choices_read(const char *path) {
    PluginChoices choices = {0};
    choices.file = file_exists(path) ? json_file_read(path, MAX_CHOICES_BYTES, &choices.problem)
                                     : json_object();
    bool is_json = choices.file != NULL;
    choices.file = is_json ? choices.file : json_object();
    choices.soundness = mend(choices.file, &choices.problem);
    if (!is_json) {
        choices.soundness = FILE_DAMAGED;
    } else if (choices.soundness != FILE_SOUND) {
        error_prefix(&choices.problem, "%s", path);
    }
    text_make_printable(choices.problem.text, sizeof choices.problem.text);
    return choices;
}

void plugin_choices_free(PluginChoices *choices) {
    json_decref(choices->file);
    choices->file = NULL;
}

static bool names(const json_t *value, const char *id) {
    return json_is_string(value) && strcasecmp(json_string_value(value), id) == 0;
}

bool plugin_choices_disable(const PluginChoices *choices, const char *id) {
    const json_t *disabled = json_object_get(choices->file, DISABLED);
    for (size_t i = 0; i < json_array_size(disabled); i++) {
        if (names(json_array_get(disabled, i), id)) {
            return true;
        }
    }
    return false;
}

BuildName plugin_choices_trusted(const PluginChoices *choices, const char *id) {
    const json_t *hash = json_object_get(json_object_get(choices->file, TRUSTED), id);
    BuildName name;
    if (!text_copy(name.text, sizeof name.text, json_string_value(hash))) {
        return (BuildName){""};
    }
    text_make_lower(name.text);
    return name;
}

void plugin_choices_set_disabled(PluginChoices *choices, const char *id, bool disabled) {
    json_t *list = json_object_get(choices->file, DISABLED);
    for (size_t i = json_array_size(list); i-- > 0;) {
        if (names(json_array_get(list, i), id)) {
            json_array_remove(list, i);
        }
    }
    if (disabled) {
        json_array_append_new(list, json_string(id));
    }
}

void plugin_choices_set_trusted(PluginChoices *choices, const char *id, const BuildName *build) {
    json_t *trusted = json_object_get(choices->file, TRUSTED);
    if (build) {
        json_object_set_new(trusted, id, json_string(build->text));
    } else {
        json_object_del(trusted, id);
    }
}

bool plugin_choices_write(const PluginChoices *choices, const char *path, Path *aside,
                          Error *error) {
    *aside = (Path){""};
    if (choices->soundness == FILE_TOO_NEW) {
        return fail(error, tr("%s. It is left alone"), choices->problem.text);
    }
    return (choices->soundness == FILE_SOUND || json_file_set_aside(path, aside, error)) &&
           json_file_write(path, choices->file, error);
}
