/* An omen's icon, in a frame whose shape tells its kind: a dare has barbs, and a ward is a shield.
 */
#ifndef FRONT_UI_OMEN_BADGE_H
#define FRONT_UI_OMEN_BADGE_H

#include "front/render/view.h"
#include "front/ui/tooltip.h"

#define OMEN_BADGE_SIDE 38

typedef enum BadgeState {
    BADGE_PLAIN,
    BADGE_LIT,
    BADGE_SPENT
} BadgeState;

void omen_badge_draw(const Ui *ui, const View *view, uint16_t omen, SDL_Point middle,
                     BadgeState state);
/* Starts a tooltip with all that is true of it at any time. */
void omen_describe(Tooltip *tooltip, const Ui *ui, Box subject, const View *view, uint16_t omen);

#endif
