#include "e2e/parcel.h"

#include <dirent.h>

Path parcel_folder(Parcel parcel) {
    Error text;
    error_set(&text, "%s-%s", parcel.id, parcel.version);
    Path folder = scratch_path(text.text);
    Error error;
    assert_done(folder_remove(folder.text, &error));
    assert_done(file_rename(install_unruly("parcel", "", parcel.orders).text, folder.text, &error));
    error_set(&text, "{\"id\": \"%s\", \"kind\": \"hero\", \"version\": \"%s\", \"abi\": \"%s\"%s}",
              parcel.id, parcel.version, parcel.abi ? parcel.abi : "1.0",
              parcel.more ? parcel.more : "");
    scratch_write(path_join(folder.text, "plugin.json").text, text.text);
    scratch_write(path_join(folder.text, "art/version.json").text, parcel.version);
    return folder;
}

Path zip_folder(const Path *folder) {
    Path zip;
    Error error;
    text_format(zip.text, sizeof zip.text, "%s.zip", folder->text);
    assert_done(file_remove(zip.text, &error));
    const Run *run = tool("env", "-C", path_folder(folder->text).text, "zip", "-qry", zip.text,
                          path_name(folder->text));
    assert_int_equal(run->status, 0);
    return zip;
}

Path parcel_zip(Parcel parcel) {
    Path folder = parcel_folder(parcel);
    return zip_folder(&folder);
}

int count_names(const char *folder, const char *start) {
    DIR *entries = opendir(IN_SCRATCH(folder));
    int count = 0;
    for (const struct dirent *entry = NULL; entries && (entry = readdir(entries));) {
        const char *name = entry->d_name;
        count += !text_equal(name, ".") && !text_equal(name, "..") && text_starts_with(name, start);
    }
    if (entries) {
        closedir(entries);
    }
    return count;
}
