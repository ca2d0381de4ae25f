#include "tools/check/judges.h"

Counted counted(size_t count, const char *noun) {
    Counted words;
    text_format(words.text, sizeof words.text, "%zu %s%s", count, noun, count == 1 ? "" : "s");
    return words;
}

Findings *excusable_findings(const CheckOptions *options, Verdict *verdict) {
    return options->is_lenient ? &verdict->warnings : &verdict->reasons;
}

Path owner_of_asset(const char *path) {
    return path_join(path_folder(path).text, "..");
}

void check_progress(const CheckOptions *options, const char *format, ...) {
    if (options->on_progress) {
        Error doing;
        va_list arguments;
        va_start(arguments, format);
        text_vformat(doing.text, sizeof doing.text, format, arguments);
        va_end(arguments);
        options->on_progress(doing.text);
    }
}

bool check_path(const CheckOptions *options, const char *path, Judgement *judgement, Error *error) {
    *judgement = (Judgement){0};
    Judge judge = folder_exists(path) ? judge_plugin : judge_for(path, error);
    if (judge && judge != judge_plugin && options->against) {
        return fail(error, "%s: --against compares two builds of a plugin, and this is none", path);
    }
    if (!judge || !judge(options, path, judgement, error)) {
        return false;
    }
    text_make_printable(judgement->summary.text, sizeof judgement->summary.text);
    return true;
}

void judgement_free(Judgement *judgement) {
    json_decref(judgement->facts);
    verdict_free(&judgement->verdict);
    free(judgement->notes.list.items);
    *judgement = (Judgement){0};
}
