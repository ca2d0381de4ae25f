#include "session/call.h"

static bool cue_look(Call *call, CueKind kind, const char *look, CinderVec from, CinderVec to) {
    REQUIRE(call, look && text_is_id(look), "%s",
            kind == CUE_SOUND ? "`sound` is not the name of a sound"
                              : "`look` is not the name of a sprite sheet");
    check_vec(call, "at", from);
    check_vec(call, "to", to);
    Cue *cue = call->ok ? world_cue(call->world, kind) : NULL;
    if (cue) {
        cue->detail = call->plugin;
        cue->at = from;
        cue->to = to;
        text_copy(cue->text, sizeof cue->text, look);
    }
    return call->ok;
}

static bool show(CinderGame *game, const char *look, CinderVec at) {
    Call call = call_to_change(game, "looks->show");
    return cue_look(&call, CUE_LOOK, look, at, at);
}

static bool show_line(CinderGame *game, const char *look, CinderVec from, CinderVec to) {
    Call call = call_to_change(game, "looks->show_line");
    return cue_look(&call, CUE_LINE, look, from, to);
}

static bool play(CinderGame *game, const char *sound, CinderVec at) {
    Call call = call_to_change(game, "looks->play");
    return cue_look(&call, CUE_SOUND, sound, at, at);
}

const CinderLooksApi looks_api = {
    .size = sizeof looks_api, .show = show, .show_line = show_line, .play = play};
