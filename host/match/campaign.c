#include "match/campaign.h"

#include <strings.h>

#include "content/fields.h"
#include "content/json_file.h"

#define MAX_CAMPAIGN_BYTES 65536

static bool read_leg(const json_t *object, Leg *leg, Error *error) {
    static const char *const keys[] = {"map", "painting", "story", "about", NULL};
    const char *about = NULL;
    return fields_are_known(object, keys, error) &&
           field_id(object, "map", FIELD_REQUIRED, leg->map, error) &&
           field_id(object, "painting", FIELD_REQUIRED, leg->painting, error) &&
           field_id(object, "story", FIELD_REQUIRED, leg->story, error) &&
           field_text(object, "about", FIELD_REQUIRED, &about, error) &&
           (text_copy(leg->about, sizeof leg->about, about) ||
            fail(error, "\"about\" must be %d bytes at most", CINDER_MAX_TEXT));
}

static bool read_legs(const json_t *file, Campaign *campaign, Error *error) {
    static const char *const keys[] = {"version", "maps", "ending", NULL};
    const json_t *maps = NULL;
    int32_t version = 0;
    if (!field_int(file, "version", FIELD_REQUIRED, 1, 1, &version, error) ||
        !fields_are_known(file, keys, error) ||
        !field_id(file, "ending", FIELD_REQUIRED, campaign->ending, error) ||
        !field_array(file, "maps", FIELD_REQUIRED, &maps, error)) {
        return false;
    }
    size_t count = json_array_size(maps);
    if (count == 0 || count > MAX_LEGS) {
        return fail(error, "there must be from 1 to %d maps", MAX_LEGS);
    }
    for (size_t i = 0; i < count; i++) {
        if (!read_leg(json_array_get(maps, i), &campaign->legs[i], error)) {
            return fail_in(error, "map %zu", i + 1);
        }
    }
    campaign->count = (int)count;
    return true;
}

bool campaign_read(const char *assets_folder, Campaign *campaign, Error *error) {
    Path path = path_join(assets_folder, "campaign.json");
    *campaign = (Campaign){0};
    json_t *file = json_file_read(path.text, MAX_CAMPAIGN_BYTES, error);
    if (!file) {
        return false;
    }
    bool read = read_legs(file, campaign, error);
    json_decref(file);
    return read || fail_in(error, "%s", path.text);
}

int campaign_find(const Campaign *campaign, const char *map) {
    for (int leg = 0; map && leg < campaign->count; leg++) {
        if (strcasecmp(campaign->legs[leg].map, map) == 0) {
            return leg;
        }
    }
    return -1;
}

bool campaign_is_open(const Campaign *campaign, const Progress *progress, int leg) {
    return leg == 0 || progress_has_won(progress, campaign->legs[leg - 1].map) ||
           progress_has_won(progress, campaign->legs[leg].map);
}

int campaign_front(const Campaign *campaign, const Progress *progress) {
    int leg = 0;
    while (leg + 1 < campaign->count && progress_has_won(progress, campaign->legs[leg].map)) {
        leg++;
    }
    return leg;
}
