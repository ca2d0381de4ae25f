/* The pieces that scenes and the HUD are built from. */
#ifndef FRONT_UI_WIDGETS_H
#define FRONT_UI_WIDGETS_H

#include "front/ui/caps.h"
#include "front/ui/chrome.h"
#include "front/ui/ui.h"

#define BUTTON_HEIGHT 22
#define BUTTON_GAP 4
#define MAX_MENU_ENTRIES 12
#define FOCUS_REACH 2
#define SOCKET_WIDTH 2 /* of the border round an icon */

/* Returns the room inside its frame. */
Box ui_panel(Ui *ui, Box box);
Box ui_styled_panel(Ui *ui, Box box, PanelStyle style);
/* A thin frame round a dark hollow, which it returns. */
Box ui_socket(const Ui *ui, Box box, Colour rim);
void ui_bar(const Ui *ui, Box box, float share, Colour colour);
/* With what has just been lost, up to the share `trail`, showing in amber. */
void ui_trailing_bar(const Ui *ui, Box box, float share, float trail, Colour colour);
/* Darkens the share of a picture that is still to wait, like a clock. */
void ui_countdown(const Ui *ui, Box box, float share);
/* A jewelled line. */
void ui_rule(const Ui *ui, SDL_Point middle, int width);
/* A value of that size, with its name under it. */
void ui_figure(const Ui *ui, Box box, int size, Colour colour, const char *value, const char *name);
/* A paragraph that stays in its box: smaller if need be, and then cut short. Returns whether
 * it was. */
bool ui_prose(const Ui *ui, Box box, Pen pen, const char *text);
/* A line of text on a dark band, centred on `x`. */
void ui_ribbon(const Ui *ui, int x, int y, Pen pen, const char *text);
/* What a button needs for its label at full size, or `least` if that is more. */
int ui_button_width(const Ui *ui, int height, int least, const char *label);
/* The same for the widest of a menu's. */
int ui_menu_width(const Ui *ui, int least, const char *const *labels, int count);
/* Returns whether it was clicked. */
bool ui_button(Ui *ui, Box box, const char *label, bool lit);
/* Likewise, for one that an action also presses, and which shows its control. That of
 * ACTION_ACCEPT is lit. */
bool ui_action_button(Ui *ui, Box box, const char *label, Action action);
int ui_action_button_width(const Ui *ui, int height, int least, const char *label, Action action);
/* Likewise, for one that points one of the ARROW_WAYS. */
bool ui_arrow_button(Ui *ui, Box box, int way);

/* Marks what the keys or the pad would choose. It reaches FOCUS_REACH outside the box. */
void ui_focus(const Ui *ui, Box box);
/* Moves the focus among boxes, by `step` and by the pointer. Returns the one that was accepted or
 * clicked, or -1. */
int ui_choose(Ui *ui, const Box *boxes, int count, int step, int *focus);
/* The same for buttons, which it draws. */
int ui_buttons(Ui *ui, const Box *boxes, const char *const *labels, int count, int step,
               int *focus);
/* Buttons one under another from `first`, for the mouse and the keys. Returns the one chosen, or
 * -1. */
int ui_menu(Ui *ui, Box first, const char *const *labels, int count, int *focus);

/* A window on something taller. */
typedef struct Scroll {
    int offset;
    int content_height; /* the caller's to set */
    bool dragging;
} Scroll;

/* Follows the wheel and its own bar, which it draws. Until ui_unclip, nothing outside the box
 * is drawn. Returns the room beside the bar, moved up by the offset. */
Box ui_scroll_begin(Ui *ui, Scroll *scroll, Box box);
/* Moves no further than it must to show the content from `top`, for `height`. */
void scroll_reveal(Scroll *scroll, int top, int height, int window_height);
/* By pages and to either end; and by a line for up and down, when `arrows` is set. */
void ui_scroll_by_keys(const Ui *ui, Scroll *scroll, int page, bool arrows);

#endif
