/* The table of extensions. */
#include "ir/language.h"

#include <stdlib.h>
#include <string.h>

static const ExtensionRow rows[EXTENSION_COUNT] = {
#define EXTENSION(name, ...) [name] = {#name, __VA_ARGS__},
#include "ir/extensions.def"
#undef EXTENSION
};

const ExtensionRow *extension_row(Extension extension)
{
    return &rows[extension];
}

const char *extension_name(Extension extension)
{
    return rows[extension].name;
}

static int compare_with_row(const void *name, const void *row)
{
    return strcmp(name, ((const ExtensionRow *)row)->name);
}

Extension find_extension(const char *name)
{
    const ExtensionRow *row = bsearch(name, rows, EXTENSION_COUNT, sizeof *rows, compare_with_row);
    return row && !row->is_unsupported ? (Extension)(row - rows) : NO_EXTENSION;
}
