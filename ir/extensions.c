/* The table of extensions. */
#include "ir/extensions.h"

static const char names[EXTENSION_COUNT][48] = {
    "",
#define EXTENSION(name, ...) #name,
#include "ir/extensions.def"
#undef EXTENSION
};

const char *extension_name(Extension extension)
{
    return names[extension];
}
