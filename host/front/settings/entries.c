#include "front/settings/entries.h"

#include <string.h>

#include "content/translations.h"

#define SYSTEM_WORD "system"
#define MOST_DIGITS 5
#define DIGITS "0123456789"

static void list_bindings(FileEntries *entries, InputMode mode, Action action) {
    static const char *const columns[BINDING_COLUMN_COUNT] = {"key", "other-key", "pad"};
    for (BindingColumn column = 0; column < BINDING_COLUMN_COUNT; column++) {
        FileEntry entry = {.mode = mode, .action = action, .column = column};
        text_format(entry.key, sizeof entry.key, "%s.%s.%s", input_mode_id(mode), action_id(action),
                    columns[column]);
        entry_tidy(entry.key);
        LIST_PUSH(*entries, entry);
    }
}

FileEntries entries_list(void) {
    FileEntries entries = {0};
    for (int i = 0; i < setting_count; i++) {
        FileEntry entry = {.setting = &setting_table[i]};
        text_copy(entry.key, sizeof entry.key, entry.setting->key);
        LIST_PUSH(entries, entry);
    }
    for (InputMode mode = 0; mode < INPUT_MODE_COUNT; mode++) {
        for (Action action = FIRST_BOUND_ACTION; action < FIRST_FIXED_ACTION; action++) {
            if (action_is_in_mode(action, mode)) {
                list_bindings(&entries, mode, action);
            }
        }
    }
    return entries;
}

void entry_tidy(char *word) {
    text_make_lower(word);
    for (char *gap = strpbrk(word, " _"); gap; gap = strpbrk(gap, " _")) {
        *gap = '-';
    }
}

static bool is_per_cent(const Setting *setting) {
    return setting->kind == SETTING_SHARE || setting->kind == SETTING_SCALE;
}

static Words spell_number(const Setting *setting, int value) {
    if (setting->kind == SETTING_SIZE) {
        return words("%dx%d", WIDTH_OF_SIZE(value), HEIGHT_OF_SIZE(value));
    }
    return words("%d%s", value, is_per_cent(setting) ? "%" : "");
}

Words entry_spell(const FileEntry *entry, const Settings *settings) {
    const Setting *setting = entry->setting;
    if (!setting) {
        return control_id(settings->bindings.controls[entry->mode][entry->action][entry->column]);
    }
    if (setting->kind == SETTING_LANGUAGE) {
        return words("%s", settings->language[0] ? settings->language : SYSTEM_WORD);
    }
    int value = setting_get(setting, settings);
    const SettingOption *option = setting_option(setting, value);
    return option && option->word ? words("%s", option->word) : spell_number(setting, value);
}

Words entry_values(const FileEntry *entry) {
    const Setting *setting = entry->setting;
    Words list = words("%s", setting->kind == SETTING_LANGUAGE ? SYSTEM_WORD ", en, fr..." : "");
    for (int i = 0; i < setting->option_count && setting->options[i].word; i++) {
        list = words("%s%s%s", list.text, i ? ", " : "", setting->options[i].word);
    }
    if (setting->most == 0) {
        return list;
    }
    return words("%s%s%s-%s", list.text, list.text[0] ? ", " : "",
                 spell_number(setting, setting->least).text,
                 spell_number(setting, setting->most).text);
}

/* Moves past it, and any spaces after it. */
static bool take_number(const char **text, int least, int most, int *number) {
    size_t digits = strspn(*text, DIGITS);
    if (digits == 0 || digits > MOST_DIGITS) {
        return false;
    }
    *number = (int)strtol(*text, NULL, 10);
    *text += digits + strspn(*text + digits, " ");
    return *number >= least && *number <= most;
}

static bool read_size(const Setting *setting, const char *text, int *value) {
    int width;
    int height;
    if (!take_number(&text, WIDTH_OF_SIZE(setting->least), WIDTH_OF_SIZE(setting->most), &width) ||
        (*text != 'x' && *text != 'X')) {
        return false;
    }
    text += 1 + strspn(text + 1, " ");
    if (!take_number(&text, HEIGHT_OF_SIZE(setting->least), HEIGHT_OF_SIZE(setting->most),
                     &height)) {
        return false;
    }
    *value = SIZE_VALUE(width, height);
    return *text == '\0';
}

static bool read_number(const Setting *setting, const char *text, int *value) {
    if (setting->kind == SETTING_SIZE) {
        return read_size(setting, text, value);
    }
    return setting->most > 0 && take_number(&text, setting->least, setting->most, value) &&
           (*text == '\0' || (is_per_cent(setting) && text_equal(text, "%")));
}

static bool read_word(const Setting *setting, const char *word, int *value) {
    static const char *const noes_and_ayes[] = {"false", "true", "no", "yes", "0", "1"};
    for (int i = 0; i < setting->option_count && setting->options[i].word; i++) {
        if (text_equal(word, setting->options[i].word)) {
            *value = setting->options[i].value;
            return true;
        }
    }
    for (size_t i = 0; setting->kind == SETTING_SWITCH && i < COUNT_OF(noes_and_ayes); i++) {
        if (text_equal(word, noes_and_ayes[i])) {
            *value = (int)(i % 2);
            return true;
        }
    }
    return false;
}

/* Whether there is such a language is for whoever chooses it to say. */
static bool read_language(const char *word, Settings *settings) {
    LanguageCode code = language_code_in(word);
    if (text_equal(word, PSEUDO_LANGUAGE)) {
        code = (LanguageCode){PSEUDO_LANGUAGE};
    } else if (code.text[0] == '\0' && !text_equal(word, SYSTEM_WORD)) {
        return false;
    }
    text_copy(settings->language, sizeof settings->language, code.text);
    return true;
}

static bool read_binding(const FileEntry *entry, const char *text, Settings *settings) {
    Control control;
    if (!control_of_id(text, &control) || !binding_is_allowed(entry->column, control)) {
        return false;
    }
    settings->bindings.controls[entry->mode][entry->action][entry->column] = control;
    return true;
}

bool entry_read(const FileEntry *entry, const char *text, Settings *settings) {
    const Setting *setting = entry->setting;
    if (!setting) {
        return read_binding(entry, text, settings);
    }
    Words word = words("%s", text);
    entry_tidy(word.text);
    if (setting->kind == SETTING_LANGUAGE) {
        return read_language(word.text, settings);
    }
    int value;
    if (!read_word(setting, word.text, &value) && !read_number(setting, text, &value)) {
        return false;
    }
    setting_set(setting, settings, value);
    return true;
}
