/* One judge for each kind of thing. Each fills in a zeroed Judgement, unless it fails. */
#ifndef TOOLS_CHECK_JUDGES_H
#define TOOLS_CHECK_JUDGES_H

#include "content/asset.h"
#include "protocol/battlefield.h"
#include "tools/check/check.h"

typedef bool (*Judge)(const CheckOptions *options, const char *path, Judgement *judgement,
                      Error *error);

/* kind.c: NULL if the game reads no such file. */
Judge judge_for(const char *path, Error *error);

/* maps.c */
bool judge_map(const CheckOptions *options, const char *path, Judgement *judgement, Error *error);
bool judge_tileset(const CheckOptions *options, const char *path, Judgement *judgement,
                   Error *error);
bool judge_waves(const CheckOptions *options, const char *path, Judgement *judgement, Error *error);

/* art.c */
bool judge_sheet(const CheckOptions *options, const char *path, Judgement *judgement, Error *error);
bool judge_picture(const CheckOptions *options, const char *path, Judgement *judgement,
                   Error *error);
bool judge_emitters(const CheckOptions *options, const char *path, Judgement *judgement,
                    Error *error);

/* audio.c */
bool judge_music(const CheckOptions *options, const char *path, Judgement *judgement, Error *error);
bool judge_patches(const CheckOptions *options, const char *path, Judgement *judgement,
                   Error *error);

/* plugin.c: `path` is its folder, or the manifest there. */
bool judge_plugin(const CheckOptions *options, const char *path, Judgement *judgement,
                  Error *error);

/* strays.c: warns of a plugin's sounds and music that nothing would ever play. */
void warn_of_strays(const CheckOptions *options, const CatalogueEntry *plugin, Findings *warnings);

/* check.c */

/* As in "1 frame" and "2 frames". */
typedef struct Counted {
    char text[64];
} Counted;

Counted counted(size_t count, const char *noun);
/* The folder of the plugin, or the game's assets, that the file KIND/NAME.EXTENSION is in. */
Path owner_of_asset(const char *path);

#endif
