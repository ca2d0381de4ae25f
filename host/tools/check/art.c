/* Sprite sheets, pictures and particles. */
#include "content/emitter.h"
#include "content/sheet.h"
#include "tools/check/judges.h"

bool judge_sheet(const CheckOptions *options, const char *path, Judgement *judgement,
                 Error *error) {
    Sheet sheet;
    SheetSurvey survey;
    if (!sheet_survey(path, &sheet, &survey, error)) {
        return false;
    }
    judgement->verdict = survey.verdict;
    Error damage;
    if (sheet.picture.encoded.data && !options->decodes(&sheet.picture, &damage)) {
        findings_add(&judgement->verdict.reasons, "%s: %s", sheet.picture_name.text, damage.text);
    }
    judgement->facts = json_pack("{ss sI sI}", "kind", "sheet", "frames", (json_int_t)survey.frames,
                                 "animations", (json_int_t)survey.animations);
    error_set(&judgement->summary, "a sprite sheet of %s and %s",
              counted(survey.frames, "frame").text, counted(survey.animations, "animation").text);
    sheet_free(&sheet);
    return true;
}

bool judge_picture(const CheckOptions *options, const char *path, Judgement *judgement,
                   Error *error) {
    Picture picture;
    if (!picture_read(path, &picture, error)) {
        return false;
    }
    bool decoded = options->decodes(&picture, error);
    free(picture.encoded.data);
    if (!decoded) {
        return fail_in(error, "%s", path);
    }
    judgement->facts = json_pack("{ss si si}", "kind", "picture", "width", picture.width, "height",
                                 picture.height);
    error_set(&judgement->summary, "a picture of %d by %d pixels", picture.width, picture.height);
    return true;
}

bool judge_emitters(const CheckOptions *options, const char *path, Judgement *judgement,
                    Error *error) {
    (void)options;
    Emitters emitters;
    if (!emitters_read(path, &emitters, error)) {
        return false;
    }
    for (uint32_t i = 0; i < emitters.count; i++) {
        const char *sheet = emitters.items[i].sheet;
        if (!text_equal(sheet, "") &&
            !asset_exists(owner_of_asset(path).text, "art", sheet, "json")) {
            findings_add(&judgement->verdict.reasons, "emitter %u: there is no art/%s.json", i + 1,
                         sheet);
        }
    }
    judgement->facts = json_pack("{ss si}", "kind", "particles", "emitters", (int)emitters.count);
    error_set(&judgement->summary, "particles from %s", counted(emitters.count, "emitter").text);
    emitters_free(&emitters);
    return true;
}
