/* Saved matches: a checkpoint, its roster and its map, under a checksum. */
#ifndef MATCH_SAVE_H
#define MATCH_SAVE_H

#include "match/match.h"
#include "os/handle.h"

#define SAVE_EXTENSION ".cindersave"

/* Whatever happens meanwhile, the file is afterwards all of the old save or all of the new. */
bool save_write(Match *match, const char *path, Error *error);

/* Refuses a damaged file, or one whose plugin is missing or older, and leaves it alone. */
Match *save_load(const Catalogue *catalogue, const char *path, const MatchOptions *options,
                 Error *error);

/* What a save says of itself, whatever is installed. */
typedef struct SaveSummary {
    Setup setup;
    Map map;
    int32_t tick, wave;
} SaveSummary;

/* On failure there is nothing to free. */
bool save_summarise(const char *path, SaveSummary *summary, Error *error);
void save_summary_free(SaveSummary *summary);

/* Only one running game at a time may write or remove the save that Continue opens. */
typedef struct AutosaveClaim {
    bool is_locked;
    Handle lock;
} AutosaveClaim;

/* False if another copy of the game has it. A claim that is already made stands. Where the folder
 * cannot be made there is nothing to guard, and it is the save itself that says so. */
bool autosave_claim(const Places *places, AutosaveClaim *claim);
void autosave_release(AutosaveClaim *claim);
/* Differs once that save has been written or removed. */
uint64_t autosave_mark(const Places *places);

/* The game's own save, which Continue opens. It keeps the last good one as well. */
bool autosave_write(Match *match, const Places *places, Error *error);
/* For when the saved match has been won or lost. */
void autosave_retire(const Places *places);

/* Whether there is anything to continue, and if so a line about it for the title screen. The
 * catalogue, which may be NULL, translates its names. */
bool autosave_describe(const Places *places, const Catalogue *catalogue, Error *line);

/* What the siege that Continue would open was started with. False if there is none. */
bool autosave_setup(const Places *places, Setup *setup);

/* If the latest is damaged, it is kept aside and the one before is loaded. `warning` then says so,
 * and is otherwise "". */
Match *autosave_load(const Catalogue *catalogue, const MatchOptions *options, Error *warning,
                     Error *error);

#endif
