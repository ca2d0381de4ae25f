#include "match/progress.h"

#include "base/language.h"
#include "content/fields.h"
#include "content/json_file.h"
#include "match/store/container.h"
#include "os/folder_locks.h"
#include "protocol/names.h"

#define PROGRESS_VERSION 1
#define MAX_PROGRESS_BYTES (1 << 20)
#define MAX_SCORED_MAPS 1024

int32_t health_for_stars(int32_t stars) {
    static const int32_t percentages[MOST_STARS + 1] = {0, 0, 50, 90};
    return percentages[stars];
}

int32_t stars_for_health(float health, float max_health) {
    int32_t stars = MOST_STARS;
    while (stars > 1 && health * 100 < max_health * (float)health_for_stars(stars)) {
        stars--;
    }
    return stars;
}

Score score_of(const Match *match) {
    const Snapshot *snapshot = match_snapshot(match);
    if (match_is_unranked(match) || match_setup(match)->bot != BOT_NONE) {
        return (Score){0};
    }
    if (snapshot_is_endless(snapshot)) {
        return (Score){.wave = snapshot->wave};
    }
    const UnitView *objective = &snapshot->objective;
    bool won = snapshot->outcome == OUTCOME_VICTORY;
    return (Score){.stars = won ? stars_for_health(objective->health, objective->max_health) : 0};
}

/* The count, if it is not there. */
static uint32_t index_of(const Progress *progress, const char *map) {
    uint32_t index = 0;
    while (index < progress->maps.count && !text_equal(progress->maps.items[index].map, map)) {
        index++;
    }
    return index;
}

Score progress_score(const Progress *progress, const char *map, CinderDifficulty difficulty) {
    uint32_t index = index_of(progress, map);
    return index < progress->maps.count ? progress->maps.items[index].at[difficulty] : (Score){0};
}

bool progress_has_won(const Progress *progress, const char *map) {
    for (CinderDifficulty difficulty = 0; difficulty < CINDER_DIFFICULTY_COUNT; difficulty++) {
        if (progress_score(progress, map, difficulty).stars > 0) {
            return true;
        }
    }
    return false;
}

static void keep_best(Progress *progress, const char *map, CinderDifficulty difficulty,
                      Score score) {
    uint32_t index = index_of(progress, map);
    if (index == progress->maps.count) {
        MapScores scores = {0};
        text_copy(scores.map, sizeof scores.map, map);
        LIST_PUSH(progress->maps, scores);
    }
    Score *best = &progress->maps.items[index].at[difficulty];
    *best = (Score){max_int(best->stars, score.stars), max_int(best->wave, score.wave)};
}

static bool read_score(const json_t *object, Score *score, Error *error) {
    static const char *const keys[] = {"stars", "wave", NULL};
    return fields_are_known(object, keys, error) &&
           field_int(object, "stars", FIELD_OPTIONAL, 0, MOST_STARS, &score->stars, error) &&
           field_int(object, "wave", FIELD_OPTIONAL, 0, ENDLESS_WAVES, &score->wave, error);
}

static bool read_map(Progress *progress, const char *map, const json_t *object, Error *error) {
    const char *keys[CINDER_DIFFICULTY_COUNT + 1] = {0};
    for (int i = 0; i < CINDER_DIFFICULTY_COUNT; i++) {
        keys[i] = difficulty_names[i];
    }
    if (!is_map_id(map)) {
        return fail(error, tr("a map's id must be lower-case letters, digits and hyphens"));
    }
    if (!fields_are_known(object, keys, error)) {
        return fail_in(error, "%s", map);
    }
    for (CinderDifficulty difficulty = 0; difficulty < CINDER_DIFFICULTY_COUNT; difficulty++) {
        const json_t *member = json_object_get(object, keys[difficulty]);
        Score score = {0};
        if (member && !read_score(member, &score, error)) {
            return fail_in(error, "%s, %s", map, keys[difficulty]);
        }
        keep_best(progress, map, difficulty, score);
    }
    return true;
}

/* One damaged map does not cost the player the others. */
static bool read_maps(Progress *progress, const json_t *file, Error *error) {
    static const char *const keys[] = {"version", "maps", NULL};
    json_t *maps = json_object_get(file, "maps");
    if (!json_is_object(maps) || json_object_size(maps) > MAX_SCORED_MAPS) {
        return fail(error, tr("\"maps\" must be an object of at most %d maps"), MAX_SCORED_MAPS);
    }
    bool sound = fields_are_known(file, keys, error);
    for (void *at = json_object_iter(maps); at; at = json_object_iter_next(maps, at)) {
        sound &= read_map(progress, json_object_iter_key(at), json_object_iter_value(at), error);
    }
    return sound;
}

static Soundness read_file(Progress *progress, const char *path, Error *error) {
    if (!file_exists(path)) {
        return FILE_SOUND;
    }
    json_t *file = json_file_read(path, MAX_PROGRESS_BYTES, error);
    if (!file) {
        return FILE_DAMAGED;
    }
    int32_t version = 0;
    Soundness soundness = FILE_SOUND;
    bool versioned = field_int(file, "version", FIELD_REQUIRED, 1, INT32_MAX, &version, error);
    if (versioned && version > PROGRESS_VERSION) {
        error_set(error,
                  tr("%s is from a newer game: its format is %d, and this game's is %d. It is left "
                     "alone, so what you win now lasts only until you quit."),
                  path, version, PROGRESS_VERSION);
        soundness = FILE_TOO_NEW;
    } else if (!versioned || !read_maps(progress, file, error)) {
        error_prefix(error, "%s", path);
        soundness = FILE_DAMAGED;
    }
    json_decref(file);
    return soundness;
}

bool progress_load(Progress *progress, const char *path, Error *error) {
    Soundness soundness = read_file(progress, path, error);
    if (soundness == FILE_DAMAGED) {
        return fail(error,
                    tr("Your progress is damaged: %s. Unless you mend the file, your next result "
                       "starts a new one, and this one is kept beside it."),
                    error->text);
    }
    return soundness == FILE_SOUND;
}

static json_t *encode_scores(const MapScores *scores) {
    json_t *object = json_object();
    for (int i = 0; i < CINDER_DIFFICULTY_COUNT; i++) {
        Score score = scores->at[i];
        if (score.stars > 0 || score.wave > 0) {
            json_object_set_new(object, difficulty_names[i],
                                json_pack("{si si}", "stars", score.stars, "wave", score.wave));
        }
    }
    return object;
}

static bool write_file(const Progress *progress, const char *path, Error *error) {
    json_t *maps = json_object();
    for (uint32_t i = 0; i < progress->maps.count; i++) {
        const MapScores *scores = &progress->maps.items[i];
        json_object_set_new(maps, scores->map, encode_scores(scores));
    }
    json_t *file = json_pack("{si so}", "version", PROGRESS_VERSION, "maps", maps);
    bool written = json_file_write(path, file, error);
    json_decref(file);
    return written;
}

/* It is read again, since another copy of the game may have written it. */
static bool merge_into_file(Progress *progress, const char *path, Error *news) {
    Soundness soundness = read_file(progress, path, news);
    if (soundness == FILE_TOO_NEW) {
        return false;
    }
    Path aside = {0};
    if ((soundness == FILE_DAMAGED && !json_file_set_aside(path, &aside, news)) ||
        !write_file(progress, path, news)) {
        return fail_in(news, tr("Your progress could not be saved"));
    }
    return soundness == FILE_SOUND ||
           fail(news,
                tr("Your progress was damaged, so a new file is begun. The old one is kept as %s"),
                aside.text);
}

bool progress_record(Progress *progress, const char *path, const char *map,
                     CinderDifficulty difficulty, Score score, Error *news) {
    keep_best(progress, map, difficulty, score);
    Path folder = path_folder(path);
    Handle lock = 0;
    if (!folder_create(folder.text, news) || !folder_lock(folder.text, &lock, news)) {
        return fail_in(news, tr("Your progress could not be saved"));
    }
    bool merged = merge_into_file(progress, path, news);
    folder_release(lock);
    return merged;
}

void progress_free(Progress *progress) {
    free(progress->maps.items);
    *progress = (Progress){0};
}
