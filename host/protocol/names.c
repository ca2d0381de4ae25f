#include "protocol/names.h"

#include "base/language.h"

const char *const plugin_kind_names[PLUGIN_KIND_COUNT] = {"hero",  "boss",  "towers",
                                                          "horde", "items", "maps"};
const char *const difficulty_names[CINDER_DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
const char *const sky_names[SKY_COUNT] = {"clear", "fog", "snow", "rain", "haze"};
const char *const bot_names[BOT_COUNT] = {"none", "idle", "novice", "expert"};
const char *const outcome_names[OUTCOME_COUNT] = {"running", "victory", "defeat", "halted"};

const char *difficulty_name(CinderDifficulty difficulty) {
    static const char *const names[CINDER_DIFFICULTY_COUNT] = {[CINDER_EASY] = TR_LATER("Easy"),
                                                               [CINDER_NORMAL] = TR_LATER("Normal"),
                                                               [CINDER_HARD] = TR_LATER("Hard")};
    return tr(names[difficulty]);
}
