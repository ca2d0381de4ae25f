#include "front/settings/settings.h"

const Settings *settings_defaults(void) {
    static const Settings defaults = {.master_volume = 100,
                                      .music_volume = 100,
                                      .effects_volume = 100,
                                      .ui_scale = UI_SCALE_FIT,
                                      .effects_quality = EFFECTS_HIGH,
                                      .frame_cap = FRAME_CAP_DISPLAY,
                                      .shake = 100};
    return &defaults;
}
