#include "tools/check/judges.h"

Counted counted(size_t count, const char *noun) {
    Counted words;
    text_format(words.text, sizeof words.text, "%zu %s%s", count, noun, count == 1 ? "" : "s");
    return words;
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
