/* Where the game's own files are, and where the player's go. */
#ifndef MATCH_PLACES_H
#define MATCH_PLACES_H

#include "os/files.h"

#define MATCH_LOG "match.log" /* among the logs: what a match's plugins print */

typedef struct Places {
    /* Found from the program's own path, in a build tree or installed. */
    Path game;
    Path worker;
    Path locator; /* the program that finds a fault's function and line */
    Path tester;  /* the program that runs a plugin's tests */
    Path assets;  /* holds art/, fonts/ and maps/ */
    Path bundled_plugins;
    Path sdk;
    Path models;        /* the forge's library */
    Path cmake_package; /* the folder that holds it */

    Path sanitizer; /* a library that each unconfined worker preloads; usually "" */

    /* The platform's usual folders, or all under $CINDER_HOME. They may not exist yet. */
    Path installed_plugins;
    Path languages; /* the player's own catalogues */
    Path saves;
    Path replays;
    Path cache;
    Path copies; /* for workers' copies of libraries; "" is the cache */
    Path logs;
    Path settings, progress, plugin_choices; /* files */
} Places;

bool places_find(Places *places, Error *error);

/* For the game whose bin/ is in `root`, with all the player's folders under `home`. */
Places places_at(const char *root, const char *home);

#endif
