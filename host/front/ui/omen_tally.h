/* What has come of the omens that were taken: those on the field, their verdicts, and the boons. */
#ifndef FRONT_UI_OMEN_TALLY_H
#define FRONT_UI_OMEN_TALLY_H

#include "front/ui/hud.h"

/* Confirms a choice, and raises a banner when a dare is won or lost. */
void omen_tally_hear(Hud *hud, const Ui *ui, const View *view, const Cue *cue);
/* The name of the one that lies on a wave, or "". */
const char *running_omen_name(const View *view, int32_t wave);
/* Upwards from the foot of `room`. These two return what they cover. */
Box running_omens_draw(Hud *hud, Ui *ui, const View *view, Box room);
/* In columns, downwards from a corner. */
Box boons_draw(Hud *hud, Ui *ui, const View *view, SDL_Point top_left);

#endif
