/* Stats in words. The game's own are shown in the units that suit them, and a plugin's as they are.
 */
#ifndef FRONT_UI_STAT_WORDING_H
#define FRONT_UI_STAT_WORDING_H

#include "front/ui/wording.h"

/* "340", "112%" or "120/s". */
Words words_for_stat(const DefinitionInfo *stat, float value);
/* "+8" or "+12%" for what is added, and "×1.25" for what multiplies. */
Words words_for_term(const DefinitionInfo *stat, CinderOperation operation, float value);
/* The same, and the stat's name. */
Words words_for_modifier(const DefinitionInfo *stat, CinderOperation operation, float value);
/* What it does; "" if only its hero's plugin knows. */
const char *stat_meaning(const DefinitionInfo *stat);

#endif
