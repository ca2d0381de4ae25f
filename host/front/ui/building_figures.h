/* What the selected building does to a foe, as it is or as it could become. */
#ifndef FRONT_UI_BUILDING_FIGURES_H
#define FRONT_UI_BUILDING_FIGURES_H

#include "front/render/view.h"
#include "front/ui/wording.h"

/* A form's attack on one foe, with all that strengthens this building. They make no damage a
 * second: what a plugin's code adds, such as poison or more victims, only its description can tell.
 */
typedef struct Figures {
    const DefinitionInfo *attack;
    float damage, seconds, range;
} Figures;

Figures figures_of_form(const View *view, const DefinitionInfo *form);
/* For each strike, as descriptions have it: "4 × 3". */
Words words_for_damage(Figures figures);
Words words_for_gains(Figures now, Figures next);

#endif
