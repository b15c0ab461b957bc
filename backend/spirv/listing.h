/* The -H listing of a module. */
#ifndef SHEEN_BACKEND_SPIRV_LISTING_H
#define SHEEN_BACKEND_SPIRV_LISTING_H

#include "support/context.h"

/* `words` is a module that sheen or SPIRV-Tools made. */
void spirv_list(Context *context, const uint32_t *words, size_t count, Buffer *out);

#endif
