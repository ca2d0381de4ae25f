#include "os/pages.h"

#include <sys/mman.h>
#include <unistd.h>

static size_t guard_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

static void *reserve(size_t size) {
    char *mapping = mmap(NULL, size + 2 * guard_size(), PROT_NONE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapping == MAP_FAILED) {
        return NULL;
    }
    /* Large pools are read at random, and huge pages spare them most misses in the TLB. Small ones
     * never commit enough to get one. */
    madvise(mapping + guard_size(), size, MADV_HUGEPAGE);
    return mapping + guard_size();
}

static bool commit(void *start, size_t size) {
    return mprotect(start, size, PROT_READ | PROT_WRITE) == 0;
}

static void release(void *start, size_t reserved_size) {
    munmap((char *)start - guard_size(), reserved_size + 2 * guard_size());
}

const Pages os_pages = {reserve, commit, release};
