/* The language extensions: one enumerator for each row of extensions.def, spelled as in GLSL. */
#ifndef SHEEN_IR_EXTENSIONS_H
#define SHEEN_IR_EXTENSIONS_H

/* Enumerators ascend in strcmp order of the names, which is the order in which they are printed. */
typedef enum {
    NO_EXTENSION,
#define EXTENSION(name, ...) name,
#include "ir/extensions.def"
#undef EXTENSION
    EXTENSION_COUNT
} Extension;

const char *extension_name(Extension extension);

#endif
