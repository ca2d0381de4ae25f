/* What the player has chosen. It is read where it is used, each frame, as `ui->settings`, so that a
 * change applies at once. */
#ifndef FRONT_SETTINGS_SETTINGS_H
#define FRONT_SETTINGS_SETTINGS_H

#include <stdbool.h>

#include "base/language.h"
#include "front/audio/audio.h"
#include "front/input/bindings.h"
#include "front/settings/quality.h"

#define UI_SCALE_FIT 0
#define FRAME_CAP_DISPLAY 0

typedef enum WindowMode {
    WINDOW_WINDOWED,
    WINDOW_FULL_SCREEN
} WindowMode;

typedef enum ColourVision {
    VISION_USUAL,
    VISION_DEUTERANOPIA,
    VISION_PROTANOPIA,
    VISION_TRITANOPIA,
    VISION_COUNT
} ColourVision;

typedef struct Settings {
    char language[LANGUAGE_CODE_SIZE]; /* "" for the system's */

    int master_volume, music_volume, effects_volume; /* per cent */
    bool muted;

    WindowMode window_mode;
    int window_width, window_height; /* when windowed; 0 to suit the desktop */
    int ui_scale;                    /* per cent, from 75 to 200, or UI_SCALE_FIT */
    EffectsQuality effects_quality;
    int frame_cap; /* frames a second, or FRAME_CAP_DISPLAY */
    bool shows_frame_rate;

    ColourVision palette;
    bool reduced_flashes;
    int shake; /* per cent */

    Bindings bindings;
    bool quick_cast;
    bool tutorial_offered;
} Settings;

/* What a new player has, and what pictures, benches and tests are drawn with. */
const Settings *settings_defaults(void);
Volumes settings_volumes(const Settings *settings);

#endif
