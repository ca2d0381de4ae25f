/* What is judged is the package itself, as it unpacks, so nothing that it lacks goes unnoticed. */
#include "tools/packer/packer.h"

#include <string.h>

#include "content/package.h"
#include "match/plugin_files.h"
#include "match/plugin_folder.h"
#include "match/plugin_sources.h"
#include "os/folders.h"
#include "os/library.h"
#include "tools/builder/builder.h"
#include "tools/packer/zip_writer.h"

/* A build folder is a whole plugin, but only the folder above can tell whether it is stale. */
static Path authors_folder(const Path *folder) {
    Path above = path_folder(folder->text);
    bool is_build = text_equal(path_name(folder->text), BUILD_FOLDER) &&
                    file_exists(path_join(above.text, MANIFEST_FILE).text);
    return is_build ? above : *folder;
}

static bool has_c_sources(const char *folder) {
    Names sources = plugin_sources(folder, "src");
    bool found = false;
    for (uint32_t i = 0; i < sources.count; i++) {
        found = found || is_compiled_file(sources.items[i]);
    }
    names_free(&sources);
    return found;
}

/* For those that other tools have built. `own` is the one that has just been compiled, or "". */
static bool libraries_are_fresh(const char *folder, const char *own, Error *error) {
    for (size_t i = 0; i < PLATFORM_COUNT; i++) {
        Path library = plugin_library_for(folder, &platforms[i]);
        Path source;
        if (!text_equal(library.text, own) &&
            plugin_source_is_newer(folder, library.text, &source)) {
            return fail(error, "%s is older than %s: build it again, or remove it", library.text,
                        source.text);
        }
    }
    return true;
}

/* Every source is compiled again, since make can miss a change to a header outside src/. */
static bool build(const PackJob *job, const char *folder, Error *error) {
    bool compiles = has_c_sources(folder) || file_exists(path_join(folder, "CMakeLists.txt").text);
    BuildJob building = {.places = &job->check->places,
                         .folder = folder,
                         .only_bakes = !compiles,
                         .keeps_flags = true,
                         .on_baking = job->on_baking};
    Built built;
    if (compiles) {
        build_forget(build_output(folder, FLAVOUR_PLAIN).text, NULL);
    }
    Path own = compiles ? library_path(build_output(folder, FLAVOUR_PLAIN).text, LIBRARY_NAME)
                        : (Path){""};
    return build_plugin(&building, &built, error) && libraries_are_fresh(folder, own.text, error);
}

static bool holds_text(const Bytes *bytes, const char *text) {
    size_t length = strlen(text);
    const char *end = bytes->data + bytes->size;
    for (const char *at = bytes->data; (at = memchr(at, text[0], (size_t)(end - at))); at++) {
        if ((size_t)(end - at) >= length && memcmp(at, text, length) == 0) {
            return true;
        }
    }
    return false;
}

static void warn_of_paths(const char *folder, const char *copy, Packed *packed) {
    const char *home = getenv("HOME");
    Path own = home && strlen(home) > 1 ? path_join(home, "") : path_join(folder, "");
    for (uint32_t i = 0; i < packed->entries.count; i++) {
        const char *name = packed->entries.items[i];
        Bytes bytes;
        Error ignored;
        if (file_read(path_join(copy, name).text, MAX_ENTRY_BYTES, &bytes, &ignored)) {
            bool has_folder = holds_text(&bytes, folder);
            if (has_folder || holds_text(&bytes, own.text)) {
                findings_add(&packed->warnings, "%s holds the path %s, which players can read",
                             name, has_folder ? folder : own.text);
            }
            free(bytes.data);
        }
    }
}

static void pass_on(const Findings *findings, const char *unpacked, Findings *warnings) {
    for (uint32_t i = 0; i < findings->list.count; i++) {
        Error finding = findings->list.items[i];
        drop_folder_from(&finding, unpacked);
        findings_add(warnings, "%s", finding.text);
    }
}

/* Players may have a dependency that its author's game has not. */
static bool would_play(const PackJob *job, const char *unpacked, Packed *packed, Error *error) {
    CheckOptions options = *job->check;
    options.is_quick = true;
    options.is_lenient = true;
    options.catalogue.trusts_folders = true; /* it is the user's own */
    Judgement judgement;
    if (!check_path(&options, unpacked, &judgement, error)) {
        return false;
    }
    bool plays = verdict_allows(&judgement.verdict, error);
    pass_on(&judgement.verdict.reasons, unpacked, &packed->warnings);
    pass_on(&judgement.verdict.warnings, unpacked, &packed->warnings);
    judgement_free(&judgement);
    return plays;
}

static Path output_of(const PackJob *job, const Manifest *manifest) {
    Path file;
    if (job->output && path_name(job->output)[0] && !folder_exists(job->output)) {
        text_copy(file.text, sizeof file.text, job->output);
        return file;
    }
    text_format(file.text, sizeof file.text, "%s-%s" PACKAGE_EXTENSION, manifest->id,
                manifest->version);
    return job->output ? path_join(job->output, file.text) : file;
}

/* So that a slip in the name costs no source or manifest. */
static bool may_replace(const char *path, Error *error) {
    Bytes old;
    if (!file_exists(path)) {
        return true;
    }
    if (!file_read(path, MAX_PACKAGE_BYTES, &old, error)) {
        return false;
    }
    bool is_spare = old.size == 0 || package_is_zip(&old);
    free(old.data);
    return is_spare ||
           fail(error, "%s is not a package, and would be lost: choose another name", path);
}

static bool deliver(const char *zip, Packed *packed, Error *error) {
    Bytes bytes;
    if (!may_replace(packed->file.text, error) ||
        !file_read(zip, MAX_PACKAGE_BYTES, &bytes, error)) {
        return false;
    }
    packed->size = bytes.size;
    bool done = folder_create(path_folder(packed->file.text).text, error) &&
                file_write_durably(packed->file.text, bytes.data, bytes.size, error);
    free(bytes.data);
    return done;
}

static bool pack_in(const PackJob *job, const char *folder, const char *work, Packed *packed,
                    Error *error) {
    Path copy = path_join(work, "copy");
    Path zip = path_join(work, "package");
    Path unpacked = copy;
    if (!plugin_files_copy(folder, copy.text, &packed->entries, &packed->warnings, error) ||
        !zip_write(zip.text, copy.text, &packed->entries, error) ||
        !package_unpack(zip.text, work, &unpacked, error) ||
        !would_play(job, unpacked.text, packed, error)) {
        drop_folder_from(error, unpacked.text);
        drop_folder_from(error, work);
        return fail(error, "%s is not packed: %s", job->folder, error->text);
    }
    warn_of_paths(folder, copy.text, packed);
    return deliver(zip.text, packed, error);
}

bool pack_plugin(const PackJob *job, Packed *packed, Error *error) {
    *packed = (Packed){0};
    Path folder;
    Path work;
    if (!path_resolve(job->folder, &folder, error)) {
        return false;
    }
    folder = authors_folder(&folder);
    if (!plugin_manifest_read(folder.text, &packed->manifest, error) ||
        !build(job, folder.text, error) ||
        !private_folder_create(temporary_folder().text, &work, error)) {
        return false;
    }
    packed->file = output_of(job, &packed->manifest);
    bool done = pack_in(job, folder.text, work.text, packed, error);
    private_folder_remove(work.text);
    return done;
}

void packed_free(Packed *packed) {
    names_free(&packed->entries);
    free(packed->warnings.list.items);
    *packed = (Packed){0};
}
