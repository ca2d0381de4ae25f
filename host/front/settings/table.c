#include "front/settings/table.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

#define AT(member) offsetof(Settings, member)
#define OPTIONS(...)                                                                               \
    .option_count = COUNT_OF(((SettingOption[]){__VA_ARGS__})), .options = {__VA_ARGS__}
#define OFF_OR_ON OPTIONS({false, "off", TR_LATER("Off")}, {true, "on", TR_LATER("On")})

const Setting setting_table[] = {
    {"language", SETTING_LANGUAGE, AT(language), TAB_GENERAL, TR_LATER("Language"),
     .about = TR_LATER(
         "The language of all that you read. Plugins that have no translation stay in English.")},
    {"quick-cast", SETTING_SWITCH, AT(quick_cast), TAB_GENERAL, TR_LATER("Quick cast"),
     TR_LATER("A skill is cast at the pointer as soon as you press its key, with no click to "
              "confirm the aim."),
     OFF_OR_ON},
    {"tutorial-offered", SETTING_SWITCH, AT(tutorial_offered), TAB_COUNT, OFF_OR_ON},

    {"window-mode", SETTING_CHOICE, AT(window_mode), TAB_DISPLAY, TR_LATER("Window mode"),
     TR_LATER("Full screen fills the display, and leaves its resolution as it is."),
     OPTIONS({WINDOW_WINDOWED, "windowed", TR_LATER("Windowed")},
             {WINDOW_FULL_SCREEN, "full-screen", TR_LATER("Full screen")})},
    {"window-size", SETTING_SIZE, AT(window_width), TAB_DISPLAY, TR_LATER("Window size"),
     TR_LATER("For when the game is windowed. You can also drag the window's edge. It is never "
              "made larger than the desktop."),
     SIZE_VALUE(640, 360), SIZE_VALUE(16384, 16384),
     OPTIONS({0, "auto", TR_LATER("Suit the desktop")}, {.value = SIZE_VALUE(1280, 720)},
             {.value = SIZE_VALUE(1366, 768)}, {.value = SIZE_VALUE(1600, 900)},
             {.value = SIZE_VALUE(1920, 1080)}, {.value = SIZE_VALUE(2560, 1440)},
             {.value = SIZE_VALUE(3440, 1440)}, {.value = SIZE_VALUE(3840, 2160)})},
    {"ui-scale", SETTING_SCALE, AT(ui_scale), TAB_DISPLAY, TR_LATER("Interface scale"),
     TR_LATER("The size of text, menus and the bars round the battle."), 75, 200,
     OPTIONS({UI_SCALE_FIT, "fit", TR_LATER("Fit the window")}, {.value = 75}, {.value = 100},
             {.value = 125}, {.value = 150}, {.value = 175}, {.value = 200})},
    {"effects-quality", SETTING_CHOICE, AT(effects_quality), TAB_DISPLAY,
     TR_LATER("Effects quality"),
     TR_LATER("Lower is quicker on a slow machine. Warnings and ranges always show."),
     OPTIONS({EFFECTS_LOW, "low", TR_LATER("Low")}, {EFFECTS_MEDIUM, "medium", TR_LATER("Medium")},
             {EFFECTS_HIGH, "high", TR_LATER("High")})},
    {"frame-cap", SETTING_RATE, AT(frame_cap), TAB_DISPLAY, TR_LATER("Frame cap"),
     TR_LATER("The most frames that are drawn in a second. Fewer save power, and the battle runs "
              "just as fast."),
     15, 500,
     OPTIONS({FRAME_CAP_DISPLAY, "display", TR_LATER("The display's rate")}, {.value = 30},
             {.value = 60}, {.value = 90}, {.value = 120}, {.value = 144}, {.value = 240})},
    {"show-frame-rate", SETTING_SWITCH, AT(shows_frame_rate), TAB_DISPLAY,
     TR_LATER("Show the frame rate"),
     TR_LATER("Counts the frames that are drawn each second. Menus draw fewer than a battle."),
     OFF_OR_ON},

    {"palette", SETTING_CHOICE, AT(palette), TAB_SIGHT, TR_LATER("Colours"),
     TR_LATER("Deuteranopia and protanopia suit eyes that confuse red with green, and tritanopia "
              "those that confuse blue with green. Choose the one whose pairs differ most."),
     OPTIONS({VISION_USUAL, "usual", TR_LATER("Usual")},
             {VISION_DEUTERANOPIA, "deuteranopia", TR_LATER("Deuteranopia")},
             {VISION_PROTANOPIA, "protanopia", TR_LATER("Protanopia")},
             {VISION_TRITANOPIA, "tritanopia", TR_LATER("Tritanopia")})},
    {"reduced-flashes", SETTING_SWITCH, AT(reduced_flashes), TAB_SIGHT, TR_LATER("Reduce flashes"),
     TR_LATER("Softens flashes, and steadies whatever blinks."), OFF_OR_ON},
    {"shake", SETTING_SHARE, AT(shake), TAB_SIGHT, TR_LATER("Screen shake"),
     TR_LATER("How far heavy blows shake the view."), .most = 100},

    {"master-volume", SETTING_SHARE, AT(master_volume), TAB_SOUND, TR_LATER("All sound"),
     TR_LATER("The volume of music and effects together."), .most = 100},
    {"music-volume", SETTING_SHARE, AT(music_volume), TAB_SOUND, TR_LATER("Music"),
     TR_LATER("The volume of the music alone."), .most = 100},
    {"effects-volume", SETTING_SHARE, AT(effects_volume), TAB_SOUND, TR_LATER("Sound effects"),
     TR_LATER("The volume of blows, spells, warnings and buttons."), .most = 100},
    {"mute", SETTING_SWITCH, AT(muted), TAB_SOUND, TR_LATER("Mute"),
     TR_LATER("Silences everything, and leaves the volumes as they are."), OFF_OR_ON},
};

const int setting_count = COUNT_OF(setting_table);

int setting_get(const Setting *setting, const Settings *settings) {
    const char *member = (const char *)settings + setting->offset;
    if (setting->kind == SETTING_SWITCH) {
        return *(const bool *)member;
    }
    if (setting->kind == SETTING_SIZE) {
        return SIZE_VALUE(settings->window_width, settings->window_height);
    }
    int value;
    memcpy(&value, member, sizeof value);
    return value;
}

void setting_set(const Setting *setting, Settings *settings, int value) {
    char *member = (char *)settings + setting->offset;
    if (setting->kind == SETTING_SWITCH) {
        *(bool *)member = value;
    } else if (setting->kind == SETTING_SIZE) {
        settings->window_width = WIDTH_OF_SIZE(value);
        settings->window_height = HEIGHT_OF_SIZE(value);
    } else {
        memcpy(member, &value, sizeof value);
    }
}

const SettingOption *setting_option(const Setting *setting, int value) {
    for (int i = 0; i < setting->option_count; i++) {
        if (setting->options[i].value == value) {
            return &setting->options[i];
        }
    }
    return NULL;
}

/* Options rise, and a value from the file may lie between two. */
int setting_step(const Setting *setting, int value, int step) {
    int first = step > 0 ? 0 : setting->option_count - 1;
    for (int i = first; i >= 0 && i < setting->option_count; i += step) {
        if ((setting->options[i].value - value) * step > 0) {
            return setting->options[i].value;
        }
    }
    return setting->options[first].value;
}

void setting_reset(const Setting *setting, Settings *settings) {
    if (setting->kind == SETTING_LANGUAGE) {
        text_copy(settings->language, sizeof settings->language, settings_defaults()->language);
    } else {
        setting_set(setting, settings, setting_get(setting, settings_defaults()));
    }
}

bool settings_equal(const Settings *a, const Settings *b) {
    for (const Setting *setting = setting_table; setting < setting_table + setting_count;
         setting++) {
        if (setting->kind != SETTING_LANGUAGE &&
            setting_get(setting, a) != setting_get(setting, b)) {
            return false;
        }
    }
    return text_equal(a->language, b->language) &&
           memcmp(&a->bindings, &b->bindings, sizeof a->bindings) == 0;
}
