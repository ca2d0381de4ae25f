/* The painters of the interface's common plates. */
#ifndef FRONT_UI_CHROME_H
#define FRONT_UI_CHROME_H

#include "front/ui/plates.h"

#define RULE_HEIGHT 7
#define DIAL_STEPS 48
#define POINTED_FROM 18 /* a button as tall as this has pointed ends */

typedef enum PanelStyle {
    PANEL_PLAIN,
    PANEL_LIT,
    PANEL_HOLLOW /* the frame alone, to lay over a picture */
} PanelStyle;

/* The variant is a PanelStyle. */
uint32_t paint_panel(const Plate *plate, int x, int y);
/* The variant is whether it is lit. */
uint32_t paint_button(const Plate *plate, int x, int y);
/* Of these the variant is a colour: a thin frame, a jewel, and a line with a jewel in its middle.
 */
uint32_t paint_socket(const Plate *plate, int x, int y);
uint32_t paint_jewel(const Plate *plate, int x, int y);
uint32_t paint_rule(const Plate *plate, int x, int y);
/* The same, of a frame with round ends, and of four corners with nothing between them. */
uint32_t paint_pill(const Plate *plate, int x, int y);
uint32_t paint_corners(const Plate *plate, int x, int y);
/* A shadow that fades towards its ends. The variant is its opacity in the middle, as a byte. */
uint32_t paint_band(const Plate *plate, int x, int y);
/* A shadow that a clock's hand sweeps away. The variant is how many DIAL_STEPS are left. */
uint32_t paint_dial(const Plate *plate, int x, int y);
/* An arrowhead. The variant is from arrow_variant. */
uint32_t paint_arrow(const Plate *plate, int x, int y);

#define ARROW_WAYS 24 /* clockwise from the right */

static inline uint32_t arrow_variant(int way, Colour colour) {
    return (uint32_t)way << 24 | colour;
}

#endif
