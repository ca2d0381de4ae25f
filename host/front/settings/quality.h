/* Apart from the other settings, since a build without SDL reads it on the command line too. */
#ifndef FRONT_SETTINGS_QUALITY_H
#define FRONT_SETTINGS_QUALITY_H

typedef enum EffectsQuality {
    EFFECTS_LOW,
    EFFECTS_MEDIUM,
    EFFECTS_HIGH
} EffectsQuality;

#endif
