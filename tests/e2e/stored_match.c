#include "e2e/stored_match.h"

#include <dirent.h>
#include <sodium.h>

Places scratch_places(void) {
    return places_at(BUILD_DIR, IN_SCRATCH("home"));
}

Match *played_to(const char *hero, int32_t tick) {
    Error error;
    Match *match = try_start((MatchOptions){.hero = hero, .bot = BOT_EXPERT, .seed = 1}, &error);
    assert_done(match);
    match_run_to(match, tick);
    return match;
}

Path install_version(const char *version) {
    Path folder = install_flawed(IN_CAST, FLAW_NONE);
    Error manifest;
    error_set(&manifest,
              "{\"id\": \"x\", \"kind\": \"hero\", \"version\": \"%s\", \"abi\": \"1.0\"}",
              version);
    scratch_write(path_join(folder.text, "plugin.json").text, manifest.text);
    return folder;
}

Path copy_first_map(void) {
    static const char *const files[] = {"forest.tmj", "waves.json", "ground.png"};
    Error error;
    assert_done(folder_create(IN_SCRATCH("map"), &error));
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Bytes file = bytes_of(path_join(SOURCE_DIR "/assets/maps/forest", files[i]).text);
        put_bytes(path_join("map", files[i]).text, file);
        free(file.data);
    }
    return scratch_path("map/forest.tmj");
}

Bytes bytes_of(const char *name) {
    Bytes bytes = {0};
    Error error;
    assert_done(file_read(IN_SCRATCH(name), MAX_CONTAINER_BYTES, &bytes, &error));
    return bytes;
}

void put_bytes(const char *name, Bytes bytes) {
    Error error;
    assert_done(file_write(IN_SCRATCH(name), bytes.data, bytes.size, &error));
}

void damage(const char *name) {
    Bytes file = bytes_of(name);
    file.data[file.size / 2] ^= 1;
    put_bytes(name, file);
    free(file.data);
}

void forge_header(const char *name, size_t at, const void *bytes, size_t size) {
    Bytes file = bytes_of(name);
    unsigned char *data = (unsigned char *)file.data;
    memcpy(data + at, bytes, size);
    size_t covered = file.size - CHECKSUM_SIZE;
    crypto_generichash(data + covered, CHECKSUM_SIZE, data, covered, NULL, 0);
    put_bytes(name, file);
    free(file.data);
}

void mark_as_newer(const char *name) {
    enum {
        FORMAT_AT = 12
    };
    static const char fields[] = {FORMAT_VERSION + 1, 0, 0, 0, '9', '.', '9', '.', '9', 0};
    forge_header(name, FORMAT_AT, fields, sizeof fields);
}

void assert_holds(const char *name, Bytes expected) {
    Bytes found = bytes_of(name);
    assert_int_equal(found.size, expected.size);
    assert_memory_equal(found.data, expected.data, expected.size);
    free(found.data);
}

int count_files(const char *folder, const char *start) {
    DIR *entries = opendir(IN_SCRATCH(folder));
    int count = 0;
    for (const struct dirent *entry = NULL; entries && (entry = readdir(entries));) {
        bool is_folder = folder_exists(path_join(IN_SCRATCH(folder), entry->d_name).text);
        count += !is_folder && strncmp(entry->d_name, start, strlen(start)) == 0;
    }
    if (entries) {
        closedir(entries);
    }
    return count;
}
