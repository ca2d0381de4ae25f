/* Omens in words. A plugin tells what one does to a wave, and these tell the rest. */
#ifndef FRONT_UI_OMEN_WORDING_H
#define FRONT_UI_OMEN_WORDING_H

#include "front/ui/wording.h"

const char *omen_kind_name(CinderOmenKind kind);
/* How that kind is paid for, and won. */
const char *omen_rule(CinderOmenKind kind);
/* A sentence for each of a dare's prizes; "" for a ward. */
Words words_for_prizes(const Description *description, const DefinitionInfo *omen);
/* The same, for a place where nothing else says that they are prizes. */
Words words_for_winning(const Description *description, const DefinitionInfo *omen);

#endif
