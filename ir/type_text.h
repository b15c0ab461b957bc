/* Types as the reference spells them in dumps, messages and mangled names. */
#ifndef SHEEN_IR_TYPE_TEXT_H
#define SHEEN_IR_TYPE_TEXT_H

#include "ir/tree.h"

/* The whole description: " temp highp 3-component vector of float". */
void add_type_text(Buffer *out, const Type *type, const Qualifier *qualifier);

/* The same as a new string, in GLSL's own syntax if `enhanced`. */
const char *type_text(Arena *arena, const Type *type, const Qualifier *qualifier, bool enhanced);
const char *node_type_text(Arena *arena, const Node *node, bool enhanced);

/* What the type is made of: "float", "structure", "sampler2DArray". */
const char *basic_type_text(Arena *arena, const Type *type);

/* A parameter's part of a mangled name: "vf3;". */
void add_mangled_type(Buffer *out, const Type *type);

#endif
