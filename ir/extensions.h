/* The language extensions: one enumerator for each row of extensions.def, spelled as in GLSL. */
#ifndef SHEEN_IR_EXTENSIONS_H
#define SHEEN_IR_EXTENSIONS_H

#include "support/compiler.h"

/* Enumerators ascend in strcmp order of the names, which is the order in which they are printed. */
typedef uint16_t Extension;

enum {
    NO_EXTENSION,
#define EXTENSION(name, ...) name,
#include "ir/extensions.def"
#undef EXTENSION
    EXTENSION_COUNT
};

typedef struct ExtensionRow {
    char name[48];
    uint16_t es_macro, desktop_macro; /* the first versions that define its macro */
    uint32_t least_spirv;             /* the SpirvVersion that enabling it needs */
    uint16_t implies;                 /* an extension that gets the same behaviour as this one */
    uint16_t part_of;                 /* a pack whose behaviour this one gets */
    uint16_t excludes;                /* an extension that must be off */
    bool is_pack;
    bool is_mesh_shading; /* may be named only in the stages and versions of mesh shading */
    bool has_no_macro_in_spirv;
    bool is_only_for_checks; /* it is unsupported for SPIR-V */
    bool is_unsupported;     /* #extension reports it as unknown, and it has no macro */
} ExtensionRow;

const ExtensionRow *extension_row(Extension extension);
const char *extension_name(Extension extension);

/* NO_EXTENSION for a name that is unknown or unsupported. */
Extension find_extension(const char *name);

#endif
