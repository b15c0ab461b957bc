/* Nodes in sheen's own words, and their values, which the forms of the tree share. */
#ifndef SHEEN_BACKEND_PRINT_DESCRIPTION_H
#define SHEEN_BACKEND_PRINT_DESCRIPTION_H

#include "ir/unit.h"

typedef struct Description {
    const char *kind;      /* "binary" */
    const char *operation; /* "add_assign", or null */
    const char *name;      /* of a variable, function or member, or a swizzle's letters; or null */
    const char *type;      /* "vec3[2]"; null for a statement */
} Description;

Description describe_node(Arena *arena, const Node *node);

/* What a child is to its parent: "condition". Null in a list, where only the order counts. */
const char *child_role(const Node *parent, uint32_t position);

static inline bool has_value(const Node *node)
{
    return node->kind == NODE_CONSTANT || (node->kind == NODE_VARIABLE && node->variable->value);
}

typedef void CellVisitor(Basic basic, Cell cell, void *state);

/* Calls `visit` with each scalar of a node that has a value. False if there are more than `most`. */
bool for_each_cell(const Node *node, int most, CellVisitor *visit, void *state);

#endif
