/* The files in sounds/ that have been asked for. A broken one is logged once, and passed over. */
#ifndef FRONT_AUDIO_BANK_H
#define FRONT_AUDIO_BANK_H

#include "front/audio/chip.h"

typedef struct Sound {
    Patch patch;
    Samples samples; /* made when first needed */
    float pace;      /* of those */

    /* How it has been played, for whoever limits that. */
    double started_at;
    float last_gain, weariness;
} Sound;

typedef struct Bank Bank;

Bank *bank_new(const char *assets_folder);
void bank_free(Bank *bank);
/* For when files may have changed. It ends the life of every Sound. */
void bank_empty(Bank *bank);

/* What sounds/NAME.json in `folder`, or NULL for the game's own, has for an occasion. NULL if it
 * has nothing to say, or is not there. */
Sound *bank_sound(Bank *bank, const char *folder, const char *name, SoundOccasion occasion);
/* The same for a sound that is asked for by name, so that one which is missing is logged. The
 * game's own are tried after the folder's. */
Sound *bank_named_sound(Bank *bank, const char *folder, const char *name);
/* For a match that runs so many times as fast: long sounds shorten, to end with what they tell of.
 */
void bank_set_speed(Bank *bank, int32_t speed);
/* They last until the next call. */
Samples bank_samples(Bank *bank, Sound *sound);

#endif
