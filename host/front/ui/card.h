/* News that asks for no answer, over the top of whatever is there. */
#ifndef FRONT_UI_CARD_H
#define FRONT_UI_CARD_H

#include "front/ui/ui.h"

/* `details` may be "". */
void ui_card(const Ui *real, Colour colour, const char *heading, const char *details);

#endif
