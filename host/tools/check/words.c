/* Catalogues of translations. */
#include "tools/check/judges.h"
#include "tools/words/merge.h"

static Speaker speaker_of(const char *path, const PoFile *file) {
    bool is_plugins = po_field(file, PO_PLUGIN).text[0] != '\0' ||
                      file_exists(path_join(owner_of_asset(path).text, MANIFEST_FILE).text);
    return is_plugins ? SPOKEN_BY_PLUGIN : SPOKEN_BY_GAME;
}

static void warn_of_name(const char *path, Findings *warnings) {
    if (locale_file_code(path_name(path)).text[0] == '\0') {
        findings_add(warnings,
                     "the game looks only for a language's code, as in fr.po or pt_BR.po");
    }
}

bool judge_catalogue(const CheckOptions *options, const char *path, Judgement *judgement,
                     Error *error) {
    (void)options;
    PoFile file;
    if (!po_read(path, &file, error)) {
        return false;
    }
    Speaker speaker = speaker_of(path, &file);
    json_int_t texts = 0;
    json_int_t translated = 0;
    for (uint32_t i = 0; i < file.entries.count; i++) {
        Error why;
        Fitness fitness = entry_fitness(&file, &file.entries.items[i], speaker, &why);
        texts += !file.entries.items[i].is_obsolete;
        translated += fitness == FIT;
        if (fitness == UNFIT) {
            findings_add(&judgement->verdict.warnings, "%s", why.text);
        }
    }
    warn_of_name(path, &judgement->verdict.warnings);
    if (speaker == SPOKEN_BY_GAME && po_field(&file, PO_LANGUAGE_NAME).text[0] == '\0') {
        findings_add(&judgement->verdict.warnings,
                     "the settings will show only its code: name the language in the header, as "
                     "in \"" PO_LANGUAGE_NAME ": Deutsch\\n\"");
    }
    judgement->facts =
        json_pack("{ss sI sI}", "kind", "catalogue", "texts", texts, "translated", translated);
    error_set(&judgement->summary, "a catalogue of %s, with %zu translated",
              counted((size_t)texts, "text").text, (size_t)translated);
    po_free(&file);
    return true;
}

static void hold_against(const Template *template, const char *folder, const char *name,
                         Verdict *verdict) {
    Path path = path_join(path_join(folder, LOCALE_FOLDER).text, name);
    PoFile file;
    Error error;
    if (!asset_is_inside(folder, path.text, &error) || !po_read(path.text, &file, &error)) {
        findings_add(&verdict->reasons, "%s", error.text);
        return;
    }
    Findings flaws = {0};
    Coverage coverage = coverage_of(&file, template, &flaws);
    for (uint32_t i = 0; i < flaws.list.count; i++) {
        findings_add(&verdict->warnings, LOCALE_FOLDER "/%s: %s", name, flaws.list.items[i].text);
    }
    if (coverage.translated < template->texts.count) {
        findings_add(&verdict->warnings,
                     LOCALE_FOLDER "/%s leaves %s untranslated, such as \"%.80s\"; `cinder words` "
                                   "adds those that it lacks",
                     name, counted(template->texts.count - coverage.translated, "text").text,
                     coverage.first_lack.text);
    }
    free(flaws.list.items);
    po_free(&file);
}

/* A package has no sources to find its refusals in, so no entry is called stale here. */
void judge_catalogues(const CatalogueEntry *plugin, Verdict *verdict) {
    const char *folder = plugin->folder.text;
    Names names;
    Error error;
    if (!folder_list(path_join(folder, LOCALE_FOLDER).text, &names, &error)) {
        return;
    }
    Template template;
    if (!template_of_plugin(plugin, folder, &template, &error)) {
        findings_add(&verdict->warnings, "%s", error.text);
    }
    for (uint32_t i = 0; i < names.count && i < MAX_LANGUAGES; i++) {
        const char *name = names.items[i];
        if (locale_file_code(name).text[0] != '\0') {
            hold_against(&template, folder, name, verdict);
        } else if (!path_has_ending(name, (const char *const[]){".pot", NULL})) {
            findings_add(&verdict->warnings,
                         LOCALE_FOLDER "/%s is not used: the game looks only for a language's "
                                       "code, as in fr.po or pt_BR.po",
                         name);
        }
    }
    template_free(&template);
    names_free(&names);
}
