#include "front/settings/settings.h"

const Settings *settings_defaults(void) {
    static Settings defaults = {.master_volume = 100,
                                .music_volume = 100,
                                .effects_volume = 100,
                                .ui_scale = UI_SCALE_FIT,
                                .effects_quality = EFFECTS_HIGH,
                                .frame_cap = FRAME_CAP_DISPLAY,
                                .shake = 100};
    static bool is_bound;
    if (!is_bound) {
        defaults.bindings = bindings_default();
        is_bound = true;
    }
    return &defaults;
}

Volumes settings_volumes(const Settings *settings) {
    return (Volumes){settings->muted ? 0 : (float)settings->master_volume / 100,
                     (float)settings->music_volume / 100, (float)settings->effects_volume / 100};
}
