/* Finding a package to install, for whoever cannot drop one on the window. */
#ifndef FRONT_SCENES_PACKAGE_PICKER_H
#define FRONT_SCENES_PACKAGE_PICKER_H

#include "front/scenes/game.h"

/* Shows folders, from `folder` on, until the player chooses a package or a plugin's folder, or
 * leaves. `folder` is left as the last that was shown. */
bool pick_package(Game *game, const char *heading, Path *folder, Path *picked);

#endif
