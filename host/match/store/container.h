/* The file that holds a save or a replay: one JSON object and the bytes that it refers to,
 * compressed, under a version and a checksum. docs/saves.md gives the layout. */
#ifndef MATCH_STORE_CONTAINER_H
#define MATCH_STORE_CONTAINER_H

#include <jansson.h>

#include "os/files.h"

/* Raise it when an older game would misread a new file, and go on reading the older ones. */
#define FORMAT_VERSION 1

#define MAX_JSON_BYTES ((size_t)1 << 20) /* of the object, and of each line of a list */
#define MAX_ATTACHED_BYTES ((size_t)512 << 20)
#define MAX_CONTAINER_BYTES ((size_t)520 << 20)
#define CHECKSUM_SIZE 32

typedef enum ContainerKind {
    CONTAINER_SAVE,
    CONTAINER_REPLAY,
    CONTAINER_KIND_COUNT
} ContainerKind;

typedef struct Container {
    ContainerKind kind;
    json_t *root;
    Bytes attached;
} Container;

typedef enum Soundness {
    FILE_SOUND,
    FILE_DAMAGED, /* or not one of ours at all */
    FILE_TOO_NEW
} Soundness;

bool container_pack(const Container *container, Bytes *file, Error *error);

/* The file must be of the kind that `container` has. There is something to free only if it is
 * sound. Errors do not name the file. */
Soundness container_unpack(const Bytes *file, Container *container, Error *error);
void container_free(Container *container);

/* Four bytes, lowest first. */
void put_word(void *bytes, uint32_t value);
uint32_t get_word(const void *bytes);

#endif
