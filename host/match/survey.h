/* Asking cinder-locator what a library takes, gives and keeps. It is not parsed in this process. */
#ifndef MATCH_SURVEY_H
#define MATCH_SURVEY_H

#include "match/roster.h"
#include "protocol/inquiry.h"

/* For a plugin of the roster. Its names are printable. Release it with free. */
LibrarySurvey *survey_plugin(const Places *places, const Roster *roster, const char *id,
                             Error *error);

#endif
