/* The one declaration of each setting, from which the file is read and written and the screen is
 * drawn. */
#ifndef FRONT_SETTINGS_TABLE_H
#define FRONT_SETTINGS_TABLE_H

#include <stddef.h>

#include "front/settings/settings.h"

#define MAX_OPTIONS 10
#define SIZE_VALUE(width, height) ((width) << 16 | (height))
#define WIDTH_OF_SIZE(value) ((value) >> 16)
#define HEIGHT_OF_SIZE(value) ((value)&0xffff)

typedef enum SettingsTab {
    TAB_GENERAL,
    TAB_DISPLAY,
    TAB_SIGHT,
    TAB_SOUND,
    TAB_CONTROLS,
    TAB_COUNT /* also that of a setting which is only in the file */
} SettingsTab;

typedef enum SettingKind {
    SETTING_SWITCH,
    SETTING_CHOICE,
    SETTING_SHARE, /* per cent, on a slider */
    SETTING_SCALE, /* per cent; of these three the options are only those that the screen offers */
    SETTING_RATE,
    SETTING_SIZE,
    SETTING_LANGUAGE
} SettingKind;

typedef struct SettingOption {
    int value;
    const char *word, *label; /* for the file and the screen; NULL if it shows as a number */
} SettingOption;

typedef struct Setting {
    const char *key;
    SettingKind kind;
    size_t offset;
    SettingsTab tab;
    const char *name, *about;
    int least, most; /* of a number */
    int option_count;
    SettingOption options[MAX_OPTIONS];
} Setting;

extern const Setting setting_table[];
extern const int setting_count;

/* Of any but the language. */
int setting_get(const Setting *setting, const Settings *settings);
void setting_set(const Setting *setting, Settings *settings, int value);
/* NULL if that value is none of its options. */
const SettingOption *setting_option(const Setting *setting, int value);
/* The option after a value, or with a `step` of -1 before it. It goes round. */
int setting_step(const Setting *setting, int value, int step);

void setting_reset(const Setting *setting, Settings *settings);
bool settings_equal(const Settings *a, const Settings *b);

#endif
