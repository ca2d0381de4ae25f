/* Every entry is judged by what the zip says of it before any is inflated, and is then held to
 * that. Nothing but a name and bytes is taken from it: no mode, owner or time. */
#include "content/package.h"

#include <inttypes.h>
#include <string.h>
#include <zip.h>

#include "base/language.h"
#include "content/package_names.h"
#include "os/folders.h"

#define SIGNATURE_SIZE 4
#define FILE_SIGNATURE "PK\3\4"
#define LISTING_SIGNATURE "PK\1\2"
#define END_SIGNATURE "PK\5\6"
#define MAX_END_SIGNATURES 64

/* The kind of file, in the upper half of an entry's attributes, as Unix numbers it. */
#define KIND_MASK 0170000U
#define KIND_FOLDER 0040000U
#define KIND_FILE 0100000U
#define KIND_LINK 0120000U

typedef struct Package {
    zip_source_t *source;
    zip_t *zip;
    size_t size;
    PackageEntries entries;
} Package;

bool package_is_zip(const Bytes *bytes) {
    return bytes->size >= SIGNATURE_SIZE &&
           (memcmp(bytes->data, FILE_SIGNATURE, SIGNATURE_SIZE) == 0 ||
            memcmp(bytes->data, END_SIGNATURE, SIGNATURE_SIZE) == 0);
}

static size_t count_signatures(const Bytes *bytes, const char *signature) {
    size_t count = 0;
    const char *end = bytes->data + bytes->size;
    for (const char *at = bytes->data; (at = memchr(at, 'P', (size_t)(end - at))); at++) {
        count += end - at >= SIGNATURE_SIZE && memcmp(at, signature, SIGNATURE_SIZE) == 0;
    }
    return count;
}

/* libzip reads the whole list of entries, once for each end that it finds, before it can be asked
 * how long that is. */
static bool is_worth_opening(const Bytes *bytes, Error *error) {
    if (!package_is_zip(bytes)) {
        return fail(error, tr("it is not a plugin's package, which is a zip named *%s"),
                    PACKAGE_EXTENSION);
    }
    if (count_signatures(bytes, LISTING_SIGNATURE) > MAX_PACKAGE_ENTRIES) {
        return fail(error, tr("it has more than %d entries"), MAX_PACKAGE_ENTRIES);
    }
    return count_signatures(bytes, END_SIGNATURE) <= MAX_END_SIGNATURES ||
           fail(error, tr("it is damaged: it has more than %d ends"), MAX_END_SIGNATURES);
}

static bool open_zip(const Bytes *bytes, Package *package, Error *error) {
    zip_error_t problem;
    zip_error_init(&problem);
    package->size = bytes->size;
    package->source = zip_source_buffer_create(bytes->data, bytes->size, 0, &problem);
    if (package->source) {
        package->zip = zip_open_from_source(package->source, ZIP_RDONLY, &problem);
    }
    if (!package->zip) {
        zip_source_free(package->source);
        error_set(error, tr("it is damaged or cut short (%s): get it again"),
                  zip_error_strerror(&problem));
    }
    zip_error_fini(&problem);
    return package->zip != NULL;
}

static bool fail_as_damaged(zip_error_t *problem, Error *error) {
    return fail(error, tr("it is damaged (%s): get the package again"),
                zip_error_strerror(problem));
}

static bool read_kind(const Package *package, PackageEntry *entry, Error *error) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(package->zip, entry->index, 0, &system, &attributes);
    uint32_t kind = (attributes >> 16) & KIND_MASK;
    if (kind == KIND_LINK) {
        return fail(error, tr("it is a link, and a package may hold only plain files"));
    }
    bool is_unix = system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X;
    entry->is_folder = entry->is_folder || (is_unix && kind == KIND_FOLDER);
    return !is_unix || kind == 0 || kind == KIND_FILE || kind == KIND_FOLDER ||
           fail(error,
                tr("it is a device, pipe or socket, and a package may hold only plain files"));
}

/* libzip does not tell where an entry lies, but shows it by reading its first packed byte. */
static bool find_start(const Package *package, PackageEntry *entry, Error *error) {
    zip_file_t *file = zip_fopen_index(package->zip, entry->index, ZIP_FL_COMPRESSED);
    if (!file) {
        return fail_as_damaged(zip_get_error(package->zip), error);
    }
    char first = 0;
    bool found =
        zip_fread(file, &first, 1) == 1 || fail_as_damaged(zip_file_get_error(file), error);
    entry->start = (uint64_t)zip_source_tell(package->source) - 1;
    zip_fclose(file);
    return found;
}

static bool read_entry(const Package *package, const zip_stat_t *told, PackageEntry *entry,
                       Error *error) {
    *entry = (PackageEntry){
        .index = (uint32_t)told->index, .size = told->size, .packed_size = told->comp_size};
    if (!package_name_parse(told->name, entry, error) || !read_kind(package, entry, error)) {
        return false;
    }
    if (told->encryption_method != ZIP_EM_NONE) {
        return fail(error, tr("it is encrypted: zip it again without a password"));
    }
    /* The others let an entry choose how much memory it takes to read. */
    if (told->comp_method != ZIP_CM_STORE && told->comp_method != ZIP_CM_DEFLATE) {
        return fail(error, tr("it is compressed by method %d: zip it again with Deflate"),
                    told->comp_method);
    }
    if (entry->size > MAX_ENTRY_BYTES) {
        return fail(error, tr("too large: it unpacks to %ju bytes, and the limit is %zu MiB"),
                    (uintmax_t)entry->size, MAX_ENTRY_BYTES >> 20);
    }
    if (entry->packed_size > package->size) {
        return fail(error, tr("it is damaged (longer than the package): get the package again"));
    }
    return entry->packed_size == 0 || find_start(package, entry, error);
}

static bool total_is_fair(const Package *package, uint64_t total, Error *error) {
    if (total > MAX_UNPACKED_BYTES) {
        return fail(error, tr("too large: with it the package unpacks to more than %zu MiB"),
                    MAX_UNPACKED_BYTES >> 20);
    }
    return total <= MODEST_UNPACKED_BYTES || total / MAX_PACKAGE_RATIO <= package->size ||
           fail(error,
                tr("too large: with it the package unpacks to over %d times its size, "
                   "as a zip bomb does"),
                MAX_PACKAGE_RATIO);
}

static bool read_entries(Package *package, Error *error) {
    zip_int64_t count = zip_get_num_entries(package->zip, 0);
    uint64_t total = 0;
    for (zip_int64_t i = 0; i < count; i++) {
        zip_stat_t told;
        if (zip_stat_index(package->zip, (zip_uint64_t)i, 0, &told) != 0) {
            return fail_as_damaged(zip_get_error(package->zip), error);
        }
        PackageEntry entry;
        total += told.size;
        if (!read_entry(package, &told, &entry, error) || !total_is_fair(package, total, error)) {
            return fail_in(error, "\"%.*s\"", MAX_ENTRY_NAME, told.name);
        }
        LIST_PUSH(package->entries, entry);
    }
    return true;
}

static int compare_starts(const void *a, const void *b) {
    const PackageEntry *first = a;
    const PackageEntry *second = b;
    if (first->start != second->start) {
        return first->start < second->start ? -1 : 1;
    }
    return first->index < second->index ? -1 : 1;
}

static bool none_overlap(PackageEntries *entries, Error *error) {
    if (entries->count > 1) {
        qsort(entries->items, entries->count, sizeof *entries->items, compare_starts);
    }
    for (uint32_t i = 1; i < entries->count; i++) {
        const PackageEntry *before = &entries->items[i - 1];
        const PackageEntry *entry = &entries->items[i];
        if (entry->start < before->start + before->packed_size) {
            return fail(error, tr("\"%s\": it overlaps \"%s\", as in a zip bomb"), entry->name,
                        before->name);
        }
    }
    return true;
}

/* `data` has room for one byte more than the entry should have. Asking for that byte finds an entry
 * that lies, and has libzip compare the checksum. */
static bool inflate_entry(zip_file_t *file, const PackageEntry *entry, char *data, Error *error) {
    uint64_t size = 0;
    for (zip_int64_t count = 1; count > 0 && size <= entry->size; size += (uint64_t)count) {
        count = zip_fread(file, data + size, entry->size + 1 - size);
        if (count < 0) {
            return fail_as_damaged(zip_file_get_error(file), error);
        }
    }
    return size == entry->size ||
           fail(
               error,
               size > entry->size
                   ? tr("it is damaged, or a zip bomb: it unpacks to more than the %ju bytes that it claims")
                   : tr("it is damaged, or a zip bomb: it unpacks to less than the %ju bytes that it claims"),
               (uintmax_t)entry->size);
}

static bool unpack_entry(const Package *package, const PackageEntry *entry, const char *folder,
                         Error *error) {
    zip_file_t *file = zip_fopen_index(package->zip, entry->index, 0);
    if (!file) {
        return fail_as_damaged(zip_get_error(package->zip), error);
    }
    Path path = path_join(folder, entry->name);
    char *data = memory_new(entry->size + 1, 1);
    bool done = inflate_entry(file, entry, data, error) &&
                folder_create(path_folder(path.text).text, error) &&
                file_write(path.text, data, entry->size, error);
    free(data);
    zip_fclose(file);
    return done;
}

static bool unpack_entries(const Package *package, const char *parent, Path *folder, Error *error) {
    if (!private_folder_create(parent, folder, error)) {
        return false;
    }
    for (uint32_t i = 0; i < package->entries.count; i++) {
        const PackageEntry *entry = &package->entries.items[i];
        if (!unpack_entry(package, entry, folder->text, error)) {
            private_folder_remove(folder->text);
            return fail_in(error, "\"%s\"", entry->name);
        }
    }
    return true;
}

bool package_unpack(const char *path, const char *parent, Path *folder, Error *error) {
    Bytes bytes;
    if (!file_read(path, MAX_PACKAGE_BYTES, &bytes, error)) {
        return false;
    }
    Package package = {0};
    bool done = is_worth_opening(&bytes, error) && open_zip(&bytes, &package, error) &&
                read_entries(&package, error) && none_overlap(&package.entries, error) &&
                package_names_check(&package.entries, error) &&
                package_names_keep_plugin(&package.entries, error) &&
                unpack_entries(&package, parent, folder, error);
    zip_discard(package.zip);
    free(package.entries.items);
    free(bytes.data);
    if (!done) {
        error_prefix(error, "%s", path);
        text_make_printable(error->text, sizeof error->text);
    }
    return done;
}
