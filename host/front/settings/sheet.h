/* What the Settings screen draws: tabs, a list of rows, and a pane that explains the one in focus.
 */
#ifndef FRONT_SETTINGS_SHEET_H
#define FRONT_SETTINGS_SHEET_H

#include "front/settings/file.h"
#include "front/settings/table.h"
#include "front/ui/widgets.h"
#include "match/languages.h"

#define SHEET_PADDING 6

typedef enum RebindingStage {
    REBINDING_NONE,
    REBINDING_WAITS,
    REBINDING_CLASHES
} RebindingStage;

typedef struct Rebinding {
    InputMode mode;
    BindingColumn column;
    RebindingStage stage;
    Action action;
    float began_at;
    Control control; /* that was pressed */
    int focus;       /* among the answers to a clash */
} Rebinding;

/* The owner sets the first six, and zeroes the rest. */
typedef struct SettingsSheet {
    Settings *settings;
    LanguageOffers languages;
    const char *path; /* of the file */
    const Blemishes *blemishes;
    const Error *unsaved;
    int frame_rate;

    SettingsTab tab;
    int row;
    bool dragging;
    Scroll scroll;
    float shaken_at; /* when the shake was last set; or 0 */
    Rebinding rebinding;
    bool asks_to_reset;
    int answer;
} SettingsSheet;

/* False once the player has closed it. */
bool sheet_draw(SettingsSheet *sheet, Ui *ui);

/* The rest is for its parts. */

/* A dark hollow, whose inside it returns. */
Box sheet_card(const Ui *ui, Box box);
/* Takes the room of a heading and its paragraph from the top of the pane. */
void sheet_explain(const Ui *ui, Box *pane, const char *heading, const char *text);
/* Likewise for a paragraph alone. */
void sheet_say(const Ui *ui, Box *room, Colour colour, const char *text);
/* The same from the bottom, for what a control does. */
void sheet_hint(const Ui *ui, Box *pane, Action action, const char *text);
/* Whether the pointer has just come to the box, or clicked it. */
bool sheet_is_pointed(const SettingsSheet *sheet, Ui *ui, Box box);
void sheet_go_to_row(SettingsSheet *sheet, const Ui *ui, int row);

/* A tab of the table's settings. Returns the room that is left under them. */
Box rows_draw(SettingsSheet *sheet, Ui *ui, Box page, Box pane);
/* What fills that room. */
void previews_draw(SettingsSheet *sheet, Ui *ui, Box room);
/* The tab of controls. */
void controls_tab_draw(SettingsSheet *sheet, Ui *ui, Box page, Box pane);
/* Its dialogs, while it is rebinding. */
void rebinding_draw(Rebinding *rebinding, Bindings *bindings, Ui *ui);

#endif
