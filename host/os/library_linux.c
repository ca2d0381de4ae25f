#include "os/library.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <link.h>
#include <string.h>

#include "base/language.h"

Path library_path(const char *folder, const char *name) {
    Path file;
    text_format(file.text, sizeof file.text, "%s.so", name);
    return path_join(folder, file.text);
}

static bool holds(const Bytes *bytes, uint64_t offset, uint64_t size) {
    return offset <= bytes->size && size <= bytes->size - offset;
}

/* The loader would call such a library missing. This program's own header says what is wanted. */
static bool is_for_another_processor(const Bytes *bytes) {
    static const char something_of_ours = 0;
    Dl_info program;
    ElfW(Ehdr) header;
    if (!holds(bytes, 0, sizeof header) || !dladdr(&something_of_ours, &program)) {
        return false;
    }
    memcpy(&header, bytes->data, sizeof header);
    const ElfW(Ehdr) *ours = program.dli_fbase;
    return header.e_machine != ours->e_machine ||
           header.e_ident[EI_CLASS] != ours->e_ident[EI_CLASS];
}

static bool is_whole(const Bytes *bytes) {
    ElfW(Ehdr) header;
    if (!holds(bytes, 0, sizeof header)) {
        return false;
    }
    memcpy(&header, bytes->data, sizeof header);
    ElfW(Phdr) segment;
    if (!holds(bytes, header.e_phoff, header.e_phnum * sizeof segment) ||
        !holds(bytes, header.e_shoff, (uint64_t)header.e_shnum * header.e_shentsize)) {
        return false;
    }
    for (size_t i = 0; i < header.e_phnum; i++) {
        memcpy(&segment, bytes->data + header.e_phoff + i * sizeof segment, sizeof segment);
        if (!holds(bytes, segment.p_offset, segment.p_filesz)) {
            return false;
        }
    }
    return true;
}

/* Some linkers give the file its whole size first. The table of sections is at its end, and names
 * a section that holds their names. */
static bool ends_unwritten(const Bytes *bytes) {
    ElfW(Ehdr) header;
    ElfW(Shdr) names;
    memcpy(&header, bytes->data, sizeof header);
    uint64_t offset = header.e_shoff + header.e_shstrndx * sizeof names;
    if (header.e_shstrndx == SHN_UNDEF || header.e_shstrndx >= header.e_shnum ||
        !holds(bytes, offset, sizeof names)) {
        return header.e_phnum == 0;
    }
    memcpy(&names, bytes->data + offset, sizeof names);
    return names.sh_type == SHT_NULL;
}

bool library_check(const Bytes *bytes, Error *error) {
    if (memcmp(bytes->data, ELFMAG, bytes->size < SELFMAG ? bytes->size : SELFMAG) != 0) {
        return fail(error, tr("not a Linux library"));
    }
    if (is_for_another_processor(bytes)) {
        return fail(error, tr("built for another kind of processor"));
    }
    if (!is_whole(bytes)) {
        return fail(error, tr("truncated: it ends after %zu bytes"), bytes->size);
    }
    return !ends_unwritten(bytes) || fail(error, tr("half-written: its end is still blank"));
}

/* Libraries built before glibc 2.34 ask for the last three. */
static const char *const runtimes[] = {"libm.so.6",       "libgcc_s.so.1", "libstdc++.so.6",
                                       "libpthread.so.0", "libdl.so.2",    "librt.so.1"};

bool library_is_offered(const char *name) {
    for (size_t i = 0; i < COUNT_OF(runtimes); i++) {
        if (text_equal(name, runtimes[i])) {
            return true;
        }
    }
    return text_equal(name, LIBC_SO) || text_equal(name, LD_SO);
}

void library_load_runtimes(void) {
    for (size_t i = 0; i < COUNT_OF(runtimes); i++) {
        dlopen(runtimes[i], RTLD_LAZY | RTLD_LOCAL);
    }
}

static const char *without_path(const char *message, const char *path) {
    size_t length = strlen(path);
    bool starts_with_it = strncmp(message, path, length) == 0 && message[length] == ':';
    return starts_with_it ? message + length + strlen(": ") : message;
}

void *library_open(const char *path, Error *error) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        error_set(error, "%s", without_path(dlerror(), path));
    }
    return library;
}

LibraryFunction library_load(const char *path, const char *function, Error *error) {
    void *library = library_open(path, error);
    if (!library) {
        return NULL;
    }
    LibraryFunction found = (LibraryFunction)dlsym(library, function);
    if (!found) {
        error_set(error, tr("it does not export %s"), function);
    }
    return found;
}
