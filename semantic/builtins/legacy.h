/* Says of old OpenGL code what was removed, and what to write now. Each function adds to the latest report,
 * in the formats that explain. */
#ifndef SHEEN_SEMANTIC_BUILTINS_LEGACY_H
#define SHEEN_SEMANTIC_BUILTINS_LEGACY_H

#include "semantic/sema.h"

/* These two return false if the name was never such a built-in. */
bool explain_old_variable(Sema *sema, const Name *name);
bool explain_old_function(Sema *sema, Name *name, Nodes arguments);

/* For a call of `texture2D` or its like, which Vulkan has made a type. */
void explain_old_texture(Sema *sema, const Type *type);

/* For `attribute` and `varying`. */
void explain_old_storage(Sema *sema, const Name *keyword);

void explain_vulkan_name(Sema *sema, const Name *name, const char *replacement);
void explain_loose_uniform(Sema *sema, const char *name, const Type *type);

#endif
