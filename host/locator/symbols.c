#include "locator/symbols.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <gelf.h>
#include <string.h>

#include "os/files.h"

/* A function, and those that were inlined into it at one instruction: the outermost first. */
typedef LIST(Dwarf_Die) Functions;

/* Whether this is code that the system, the compiler or the game's API lent the plugin. */
static bool is_borrowed(const char *path) {
    static const char *const folders[] = {"/usr/include/", "/usr/lib/", "/rustc/"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        if (strstr(path, folders[i]) == path) {
            return true;
        }
    }
    const char *extension = strrchr(path, '.');
    return extension && text_equal(extension, ".h") &&
           text_equal(path_name(path_folder(path).text), "cinder");
}

static bool may_hold_functions(int tag) {
    return tag == DW_TAG_namespace || tag == DW_TAG_structure_type || tag == DW_TAG_class_type;
}

/* dwarf_getscopes does not look inside namespaces, where Rust and C++ put their functions. */
static bool find_functions(Dwarf_Die *scope, uint64_t offset, Functions *functions) {
    Dwarf_Die child;
    for (int end = dwarf_child(scope, &child); end == 0; end = dwarf_siblingof(&child, &child)) {
        int tag = dwarf_tag(&child);
        if (dwarf_haspc(&child, offset) > 0) {
            if (tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine) {
                LIST_PUSH(*functions, child);
            }
            find_functions(&child, offset, functions);
            return true;
        }
        if (may_hold_functions(tag) && find_functions(&child, offset, functions)) {
            return true;
        }
    }
    return false;
}

static Dwarf_Word number_of(Dwarf_Die *entry, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(entry, name, &attribute), &number);
    return number;
}

static bool find_in_unit(Dwarf_Die *unit, uint64_t offset, SourcePlace *place) {
    Dwarf_Line *row = dwarf_getsrc_die(unit, offset);
    Dwarf_Files *files = NULL;
    int line = 0;
    if (dwarf_lineno(row, &line) != 0 || dwarf_getsrcfiles(unit, &files, NULL) != 0) {
        return false;
    }
    const char *path = dwarf_linesrc(row, NULL, NULL);
    Dwarf_Attribute attribute;
    const char *folder = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));

    Functions functions = {0};
    find_functions(unit, offset, &functions);
    bool found = false;
    while (!found && functions.count > 0) {
        Dwarf_Die *function = &functions.items[--functions.count];
        found = path && !is_borrowed(path_join(folder ? folder : ".", path).text);
        if (found) {
            text_copy(place->function, sizeof place->function, dwarf_diename(function));
            text_copy(place->file, sizeof place->file, path_name(path));
            place->line = line;
        }
        /* On to the line at which it was inlined. */
        path = dwarf_filesrc(files, number_of(function, DW_AT_call_file), NULL, NULL);
        line = (int)number_of(function, DW_AT_call_line);
    }
    free(functions.items);
    return found;
}

/* dwarf_addrdie needs a .debug_aranges section, which Clang leaves out. */
static bool find_in_dwarf(Dwarf *dwarf, uint64_t offset, SourcePlace *place) {
    Dwarf_CU *cursor = NULL;
    Dwarf_Die unit;
    while (dwarf_get_units(dwarf, cursor, &cursor, NULL, NULL, &unit, NULL) == 0) {
        if (dwarf_haspc(&unit, offset) > 0) {
            return find_in_unit(&unit, offset, place);
        }
    }
    return false;
}

static const char *name_in_table(Elf *elf, Elf_Scn *section, uint64_t offset) {
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header) || header.sh_type != SHT_SYMTAB) {
        return NULL;
    }
    Elf_Data *table = elf_getdata(section, NULL);
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(table, i, &symbol); i++) {
        if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC && offset - symbol.st_value < symbol.st_size) {
            return elf_strptr(elf, header.sh_link, symbol.st_name);
        }
    }
    return NULL;
}

static bool find_in_symbols(Elf *elf, uint64_t offset, SourcePlace *place) {
    const char *name = NULL;
    for (Elf_Scn *section = NULL; !name && (section = elf_nextscn(elf, section));) {
        name = name_in_table(elf, section, offset);
    }
    text_copy(place->function, sizeof place->function, name);
    /* Compilers name the pieces and copies of a function "name.cold", "name.isra.0" and so on. */
    place->function[strcspn(place->function, ".")] = '\0';
    return name != NULL;
}

SourcePlace symbols_find(char *library, size_t size, const uint64_t *offsets, uint32_t count) {
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory(library, size);
    Dwarf *dwarf = elf ? dwarf_begin_elf(elf, DWARF_C_READ, NULL) : NULL;

    SourcePlace place = {0};
    bool found = false;
    for (uint32_t i = 0; dwarf && !found && i < count; i++) {
        found = find_in_dwarf(dwarf, offsets[i], &place);
    }
    for (uint32_t i = 0; elf && !found && i < count; i++) {
        found = find_in_symbols(elf, offsets[i], &place);
    }
    dwarf_end(dwarf);
    elf_end(elf);
    return place;
}
