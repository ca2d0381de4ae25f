/* Reading and writing the settings' file, which the player may edit and other games may share. */
#ifndef FRONT_SETTINGS_FILE_H
#define FRONT_SETTINGS_FILE_H

#include "front/settings/settings.h"
#include "os/files.h"

#define MAX_SETTINGS_BYTES (128 << 10)
#define MAX_BLEMISHES 100

typedef enum BlemishKind {
    BLEMISH_UNREADABLE,
    BLEMISH_NEWER,
    BLEMISH_CUT_SHORT,
    BLEMISH_GARBLED,
    BLEMISH_UNKNOWN,
    BLEMISH_BAD_VALUE,
    BLEMISH_BAD_CONTROL,
    BLEMISH_OVERRULED,
    BLEMISH_LANGUAGE,
    BLEMISH_TOO_MANY
} BlemishKind;

typedef struct Blemish {
    BlemishKind kind;
    int line;
    char quote[72];
    char detail[400]; /* the values that would do, or why the file is unreadable */
} Blemish;

typedef LIST(Blemish) Blemishes;

/* The defaults, and over them all that can be read. A file that is not there has no blemishes. Free
 * their items. */
Blemishes settings_load(const char *path, Settings *settings);
/* In the language in use. */
Words blemish_words(const Blemish *blemish);

/* Writes what differs between `before` and `now` into the file as it stands, under a lock. Every
 * other line stays, an unreadable one as a remark. A file that cannot be read is set aside. */
bool settings_store(const char *path, const Settings *before, const Settings *now, Error *error);

#endif
