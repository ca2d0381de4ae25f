/* The words for choices, as the command line, JSON and manifests spell them. */
#ifndef PROTOCOL_NAMES_H
#define PROTOCOL_NAMES_H

#include "base/weather.h"
#include "protocol/setup.h"
#include "protocol/snapshot.h"

extern const char *const plugin_kind_names[PLUGIN_KIND_COUNT];
extern const char *const difficulty_names[CINDER_DIFFICULTY_COUNT];
extern const char *const sky_names[SKY_COUNT];
extern const char *const bot_names[BOT_COUNT];
extern const char *const outcome_names[OUTCOME_COUNT];

/* In the player's language. */
const char *difficulty_name(CinderDifficulty difficulty);

#endif
