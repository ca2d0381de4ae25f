/* What an ELF library takes, gives and keeps. Confine the process first. */
#ifndef LOCATOR_SURVEY_H
#define LOCATOR_SURVEY_H

#include "protocol/inquiry.h"

/* `survey` is zeroed. */
void survey_library(char *library, size_t size, LibrarySurvey *survey);

#endif
