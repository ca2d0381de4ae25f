/* An animated picture that fills the screen. It is composed for DESIGN_WIDTH by DESIGN_HEIGHT in
 * the middle, and its sky and land run on to the edges of a screen of any shape. */
#ifndef FRONT_PAINTING_PAINTING_H
#define FRONT_PAINTING_PAINTING_H

#include "front/ui/ui.h"
#include "match/places.h"

typedef struct Painting Painting;

/* One that cannot be read is black, and standard error says why. `places` must outlive it. */
Painting *painting_new(const Places *places, const char *name) __attribute__((returns_nonnull));
/* Takes NULL too. */
void painting_free(Painting *painting);
/* Its pixels are the units of ui_enlarged, however small the interface is. */
void painting_draw(Painting *painting, const Ui *ui);
/* Fits a part of it into a box, as it was when it was last drawn whole. */
void painting_draw_part(Painting *painting, const Ui *ui, Box part, Box box);

/* Where a part of a painting is, in the interface's units. */
Box painting_box(const Ui *ui, Box painted);

#endif
