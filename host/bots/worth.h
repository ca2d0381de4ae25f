/* What a bot expects of a stat or an item, from the definitions alone: roughly the share by which
 * it would make the hero stronger. */
#ifndef BOTS_WORTH_H
#define BOTS_WORTH_H

#include "bots/view.h"

float worth_of_gain(const BotView *view, DefId stat, float gain);
/* 0 for no item. */
float worth_of_gear(const BotView *view, DefId item);

#endif
