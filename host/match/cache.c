/* A plugin's entry is the file named by its id: its Description, then a digest of that and of all
 * that it was made from. */
#include "match/cache.h"

#include <sodium.h>
#include <string.h>

#include "protocol/receive.h"

#define CACHE_FOLDER "descriptions-1" /* the number is the format's version */
#define MAX_WORKER_BYTES ((size_t)256 << 20)

static Digest digest_of(const void *data, size_t size) {
    Digest digest;
    crypto_generichash(digest.bytes, sizeof digest.bytes, data, size, NULL, 0);
    return digest;
}

Cache cache_open(const Places *places) {
    Cache cache = {.folder = path_join(places->cache.text, CACHE_FOLDER)};
    Bytes worker;
    Error ignored;
    if (sodium_init() >= 0 && file_read(places->worker.text, MAX_WORKER_BYTES, &worker, &ignored)) {
        cache.worker = digest_of(worker.data, worker.size);
        free(worker.data);
    }
    return cache;
}

static Digest seal(const Cache *cache, const Roster *roster, const void *description, size_t size) {
    const Bytes *library = &roster->files[0].library;
    const uint32_t terms[] = {roster->setup.roster[0].kind, roster->confinement};
    const Digest parts[] = {cache->worker, digest_of(library->data, library->size),
                            digest_of(terms, sizeof terms), digest_of(description, size)};
    return digest_of(parts, sizeof parts);
}

static Path entry_path(const Cache *cache, const Roster *roster) {
    return path_join(cache->folder.text, roster->setup.roster[0].id);
}

Description *cache_load(const Cache *cache, const Roster *roster) {
    Bytes file;
    Error ignored;
    size_t limit = description_size(MAX_DEFINITIONS) + sizeof(Digest);
    if (!file_read(entry_path(cache, roster).text, limit, &file, &ignored)) {
        return NULL;
    }
    Description *description = NULL;
    if (file.size > sizeof(Digest)) {
        size_t size = file.size - sizeof(Digest);
        Digest expected = seal(cache, roster, file.data, size);
        if (memcmp(file.data + size, expected.bytes, sizeof expected.bytes) == 0) {
            description = receive_description((void *)file.data, size, &roster->setup, &ignored);
        }
    }
    free(file.data);
    return description;
}

void cache_store(const Cache *cache, const Roster *roster, const Description *description) {
    size_t size = description_size(description->definition_count);
    Digest digest = seal(cache, roster, description, size);
    char *file = memory_new(1, size + sizeof digest);
    memcpy(file, description, size);
    memcpy(file + size, &digest, sizeof digest);
    Error ignored;
    if (folder_create(cache->folder.text, &ignored)) {
        file_write(entry_path(cache, roster).text, file, size + sizeof digest, &ignored);
    }
    free(file);
}
