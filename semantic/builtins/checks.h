/* The checks of calls to built-in functions, which the files in prototypes/ name. */
#ifndef SHEEN_SEMANTIC_BUILTINS_CHECKS_H
#define SHEEN_SEMANTIC_BUILTINS_CHECKS_H

#include "semantic/sema.h"

/* What some checks must know of the unit's earlier calls. */
typedef struct CallHistory {
    bool has_begun_interlock;
    bool has_ended_interlock;
} CallHistory;

typedef struct BuiltinCall {
    Sema *sema;
    CallHistory *history;
    Location location;
    const Function *function;
    const char *name;
    Node *node; /* a check may replace it */
    Node **arguments;
    uint32_t count;
} BuiltinCall;

static inline BuiltinCall begin_builtin_call(Sema *sema, Location location, const Function *function,
                                             Node *node, CallHistory *history)
{
    bool is_unary = node->kind == NODE_UNARY;
    return (BuiltinCall){.sema = sema,
                         .history = history,
                         .location = location,
                         .function = function,
                         .name = function->name->text,
                         .node = node,
                         .arguments = is_unary ? &node->operand : node->items.items,
                         .count = is_unary ? 1 : node->items.count};
}

/* Reports a row of the message catalogue at a call. */
#define refuse(call, ...) report((call)->sema, (call)->location, __VA_ARGS__)

/* generic.c */
const Type *type_with_numbers(Arena *arena, const Type *type, const Extent *numbers, uint32_t count);
void resolve_generic_result(BuiltinCall *call);

#endif
