/* The stretch of the screen, between the panels at its sides, that messages may use. */
#ifndef FRONT_UI_LANE_H
#define FRONT_UI_LANE_H

#include "front/ui/ui.h"

/* The wider part of it, on one side or the other of whatever stands in it. */
Box lane_beside(Box lane, Box obstacle);
/* The screen's middle, or as near to it as leaves something so wide in the lane. */
int lane_middle(const Ui *ui, Box lane, int width);
/* Text on a dark band at the lane's top, wrapped if it must be. Both return its height. */
int lane_say(const Ui *ui, Box lane, Pen pen, const char *text);
int lane_text_height(const Ui *ui, Box lane, Pen pen, const char *text);

#endif
