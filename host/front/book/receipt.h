/* What the player is told once the match has agreed to a purchase. */
#ifndef FRONT_BOOK_RECEIPT_H
#define FRONT_BOOK_RECEIPT_H

#include "front/input/input.h"
#include "front/render/view.h"
#include "front/ui/wording.h"

/* "" for a command that needs none. */
Words receipt_for(const View *view, const Input *input, const Command *command);

#endif
