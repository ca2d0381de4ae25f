#include "os/shared_memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

void *shared_memory_create(size_t size, Handle *handle, Error *error) {
    /* A limit on the size of files applies here too, and should be an error that can be told. */
    signal(SIGXFSZ, SIG_IGN);
    int file = memfd_create("cinder-exchange", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    void *memory = NULL;
    /* Unsealed, the other process could shrink it, and our next read would be a SIGBUS. */
    if (file < 0 || ftruncate(file, (off_t)size) != 0 ||
        fcntl(file, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL) != 0) {
        error_set(error, "cannot make %zu bytes of shared memory: %s", size, strerror(errno));
    } else {
        memory = shared_memory_open(file, size, error);
    }
    if (!memory && file >= 0) {
        close(file);
    }
    *handle = file;
    return memory;
}

void *shared_memory_open(Handle handle, size_t size, Error *error) {
    struct stat status;
    if (fstat(handle, &status) != 0 || (size_t)status.st_size != size) {
        error_set(error, "found no shared memory of %zu bytes", size);
        return NULL;
    }
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, handle, 0);
    if (memory == MAP_FAILED) {
        error_set(error, "cannot map shared memory: %s", strerror(errno));
        return NULL;
    }
    return memory;
}

void shared_memory_release(void *memory, size_t size) {
    munmap(memory, size);
}
