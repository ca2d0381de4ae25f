/* The name of a key or of a pad's button, on a small plate as wide as it needs. */
#ifndef FRONT_UI_CAPS_H
#define FRONT_UI_CAPS_H

#include "front/ui/ui.h"

#define CAP_HEIGHT 12

/* Centred on a point. */
void ui_key_cap(const Ui *ui, int x, int y, const char *name);
int ui_key_cap_width(const Ui *ui, const char *name);
/* That of an action's control on the device in use, round for a pad; nothing, if it has none. */
void ui_action_cap(const Ui *ui, int x, int y, Action action);
int ui_action_cap_width(const Ui *ui, Action action);

#endif
