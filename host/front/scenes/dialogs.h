/* The panels that cover a battle or a menu. Each returns what the player chose in this frame. */
#ifndef FRONT_SCENES_DIALOGS_H
#define FRONT_SCENES_DIALOGS_H

#include "front/scenes/panel.h"
#include "front/ui/wording.h"
#include "match/replay.h"

const char *ending_name(Outcome outcome);
Words words_for_player(const char *hero, const Setup *setup);
Words words_for_difficulty(const Setup *setup, bool unranked);

/* What has been done about a fault, in sentences, any of which may be "". */
typedef struct Aftermath {
    Words report, save, retry;
} Aftermath;

Choice halt_dialog(Ui *ui, const Match *match, const Aftermath *aftermath, int *focus);

/* A replay's summary, with its controls or how it differs from what is installed. */
Choice replay_dialog(Ui *ui, Playback *playback, int *focus);

#endif
