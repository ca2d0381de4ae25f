/* A map's weather, in words. */
#ifndef FRONT_UI_FORECAST_H
#define FRONT_UI_FORECAST_H

#include "front/ui/wording.h"
#include "protocol/battlefield.h"

/* "Fog" */
const char *sky_name(Sky sky);
/* What it does at a difficulty, in sentences; "" if it does nothing. */
Words words_for_weather(const Battlefield *field, CinderDifficulty difficulty);

#endif
