#include "os/tail.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

struct Tail {
    Path path;
    int file; /* -1 until there is one */
};

Tail *tail_open(const char *path) {
    Tail *tail = memory_new(1, sizeof *tail);
    text_copy(tail->path.text, sizeof tail->path.text, path);
    tail->file = -1;
    return tail;
}

void tail_close(Tail *tail) {
    if (tail) {
        close(tail->file);
        free(tail);
    }
}

size_t tail_read(Tail *tail, char *buffer, size_t size) {
    struct stat status;
    bool is_replaced = fstat(tail->file, &status) != 0 || status.st_nlink == 0;
    ssize_t length = read(tail->file, buffer, size);
    if (length <= 0 && is_replaced) {
        close(tail->file);
        tail->file = open(tail->path.text, O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
        length = read(tail->file, buffer, size);
    }
    return length > 0 ? (size_t)length : 0;
}

void tail_trim(Tail *tail, uint64_t longest) {
    struct stat status;
    if (fstat(tail->file, &status) == 0 && (uint64_t)status.st_size > longest &&
        lseek(tail->file, 0, SEEK_CUR) == status.st_size && ftruncate(tail->file, 0) == 0) {
        lseek(tail->file, 0, SEEK_SET);
    }
}
