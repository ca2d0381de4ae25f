/* Applies the settings to the window, the sound and the language, and keeps them in their file. */
#ifndef FRONT_SCENES_STEWARD_H
#define FRONT_SCENES_STEWARD_H

#include "front/front.h"
#include "front/render/screen.h"
#include "front/settings/file.h"
#include "front/ui/ui.h"

typedef enum StewardNews {
    STEWARD_SILENT,
    STEWARD_BLEMISHES,
    STEWARD_UNSAVED,
    STEWARD_UNSPOKEN
} StewardNews;

typedef struct Steward {
    const Places *places;
    Settings applied, stored;
    SDL_Point window_size; /* as last seen */
    bool is_due;           /* to store, once the changes have stopped */
    double changed_at, reshaped_at;

    Blemishes blemishes; /* of the file as the game started */
    Error unsaved;       /* why the last change was not stored; or "" */
    Error unspoken;      /* why the last language to fail could not be used */
    bool has_told_unsaved;
    StewardNews news;
    float news_age;
} Steward;

/* Reads the settings, and chooses their language. */
void steward_open(Steward *steward, const FrontOptions *options, Settings *settings);
/* Stores what is still due. */
void steward_close(Steward *steward, const Settings *settings);

WindowShape steward_window(const Settings *settings);
/* Once a frame: applies what has changed, and notes a size that the player gave the window. */
void steward_step(Steward *steward, Settings *settings, Screen *screen, const Ui *ui,
                  float seconds);
/* Its news, on a card over the top of whatever is there. */
void steward_draw(const Steward *steward, const Ui *ui);

#endif
