/* The player's best results on the game's and plugins' maps, and the file that keeps them. */
#ifndef MATCH_PROGRESS_H
#define MATCH_PROGRESS_H

#include "match/match.h"

#define MOST_STARS 3

typedef struct Score {
    int32_t stars; /* 0 unless it was won */
    int32_t wave;  /* that an endless siege reached */
} Score;

typedef struct MapScores {
    char map[FULL_ID_SIZE];
    Score at[CINDER_DIFFICULTY_COUNT];
} MapScores;

/* Zeroed, it has no results. */
typedef struct Progress {
    LIST(MapScores) maps;
} Progress;

/* The percentage of the objective's health that a victory must leave for so many stars. */
int32_t health_for_stars(int32_t stars);
int32_t stars_for_health(float health, float max_health);
/* What the match has earned as it stands: nothing if it is unranked, or a bot's. */
Score score_of(const Match *match);

Score progress_score(const Progress *progress, const char *map, CinderDifficulty difficulty);
/* At any difficulty. */
bool progress_has_won(const Progress *progress, const char *map);

/* Takes in whatever the file has that is better. One that is not there is no error. The error is
 * for the player, and the file is left alone. */
bool progress_load(Progress *progress, const char *path, Error *error);
/* Keeps a score if it is the best, and writes the file. A damaged file is first moved aside, and a
 * newer game's is never written. False if there is news of that kind for the player; `progress`
 * has the score all the same. */
bool progress_record(Progress *progress, const char *path, const char *map,
                     CinderDifficulty difficulty, Score score, Error *news);
void progress_free(Progress *progress);

#endif
