/* What dialogs are built from: a heading, words on the left, and a menu on the right. */
#ifndef FRONT_SCENES_PANEL_H
#define FRONT_SCENES_PANEL_H

#include "front/ui/widgets.h"

#define PANEL_PADDING 12
#define PANEL_BORDER (PANEL_PADDING + FRAME_WIDTH)
#define PANEL_ROW_HEIGHT 13
#define PANEL_MENU_WIDTH 138
#define MAX_BUTTONS 4
#define MAX_PARAGRAPHS 5

typedef enum Choice {
    CHOICE_NONE,
    CHOICE_RESUME,
    CHOICE_AGAIN,
    CHOICE_SETTINGS,
    CHOICE_ONWARD,
    CHOICE_FIGHT_ON,
    CHOICE_MAPS,
    CHOICE_HEROES,
    CHOICE_TITLE,
    CHOICE_QUIT,
    CHOICE_WATCH,
    CHOICE_RETRY,
    CHOICE_SWITCH_OFF,
    CHOICE_REPLACE,
    CHOICE_UNSAVED,
    CHOICE_LEAVE
} Choice;

/* One with no label is left out. */
typedef struct Button {
    const char *label;
    Choice choice;
} Button;

typedef struct Row {
    const char *name, *value;
} Row;

/* Dims the screen, and returns the room under the heading, which is `height` tall. */
Box panel_open(Ui *ui, int width, int height, const char *heading, Colour colour);
void panel_rows(const Ui *ui, Box box, const Row *rows, int count);
/* PANEL_MENU_WIDTH, or more if a label needs it. */
int panel_menu_width(const Ui *ui, const Button buttons[MAX_BUTTONS]);
/* Takes its room from the right of `box`. `escape` is what ACTION_BACK chooses. */
Choice panel_menu(Ui *ui, Box *box, const Button buttons[MAX_BUTTONS], Choice escape, int *focus);

typedef struct Question {
    const char *heading;
    bool alarming;
    const char *paragraphs[MAX_PARAGRAPHS]; /* those after the first are fainter; any may be NULL */
    Button buttons[MAX_BUTTONS];
    Choice escape;
} Question;

/* As tall as its words need. */
Choice question_dialog(Ui *ui, const Question *question, int *focus);

#endif
