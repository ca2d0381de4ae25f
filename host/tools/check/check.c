#include "tools/check/judges.h"

Counted counted(size_t count, const char *noun) {
    Counted words;
    text_format(words.text, sizeof words.text, "%zu %s%s", count, noun, count == 1 ? "" : "s");
    return words;
}

bool has_asset(const char *folder, const char *kind, const char *name, const char *extension) {
    Path file;
    text_format(file.text, sizeof file.text, "%s/%s.%s", kind, name, extension);
    return file_exists(path_join(folder, file.text).text);
}

bool has_look(const char *folder, const char *name) {
    return has_asset(folder, "art", name, "json") || has_asset(folder, "particles", name, "json");
}

Path owner_of_asset(const char *path) {
    return path_join(path_folder(path).text, "..");
}

bool check_path(const CheckOptions *options, const char *path, Judgement *judgement, Error *error) {
    *judgement = (Judgement){0};
    Judge judge = folder_exists(path) ? judge_plugin : judge_for(path, error);
    if (!judge || !judge(options, path, judgement, error)) {
        return false;
    }
    text_make_printable(judgement->summary.text, sizeof judgement->summary.text);
    return true;
}

void judgement_free(Judgement *judgement) {
    json_decref(judgement->facts);
    verdict_free(&judgement->verdict);
    *judgement = (Judgement){0};
}
