/* The typed tree, and the variables and functions that it names. */
#ifndef SHEEN_IR_TREE_H
#define SHEEN_IR_TREE_H

#include "ir/constant.h"
#include "ir/operator.h"
#include "ir/type.h"
#include "support/context.h"

typedef VECTOR(Node *) Nodes;

typedef struct Variable {
    Name *name; /* "anon@0" for an anonymous block; empty for an unnamed parameter */
    const Type *type;
    const Qualifier *qualifier; /* replaced, never changed: earlier uses keep the old one */
    const Cell *value;          /* of a constant or an initialised uniform */
    Node *specialization;       /* the initialiser of a constant computed from specialization constants */
    Location location;
    uint32_t index; /* unique in the context, and below its variable_count */
    bool is_builtin;
    bool is_redeclared;    /* a built-in that the shader has declared again */
    bool is_anonymous;     /* a block without an instance name */
    bool is_default_block; /* made by the relaxed Vulkan rules */
    bool is_used;          /* named in an expression so far */
} Variable;

typedef VECTOR(Variable *) Variables;

/* A block's own name, or a variable's. */
static inline Name *interface_name(const Variable *variable)
{
    return variable->type->basic == BASIC_BLOCK ? variable->type->structure->name : variable->name;
}

/* Function.control: GL_EXT_function_control_attributes. */
enum { FUNCTION_INLINE = 1, FUNCTION_DONT_INLINE = 2 };

typedef struct Function {
    Name *name;
    Name *mangled_name; /* "f(vf3;i1;", the same for the same signature in any unit; null for a built-in */
    const Type *type;   /* of the result */
    const Qualifier *qualifier;
    Variables parameters;
    Node *definition; /* a NODE_FUNCTION, or null */
    Location location;
    uint32_t index;       /* unique in the context, and below its function_count */
    uint32_t signature;   /* signature_named() of the mangled name */
    uint32_t token_count; /* of its body, which tells how much code to expect */
    Operator op;          /* OP_CALL unless it is built in or a spirv_instruction */
    uint8_t control;
    bool is_defined;
    bool is_prototyped;
    bool is_variadic;
    bool is_overloaded; /* by the shader itself */
    bool is_subroutine, is_subroutine_type;
    uint8_t prechecks, checks;           /* of a built-in: see its BuiltinSection */
    bool has_overlooked_extensions;      /* the reference does not ask for them */
    const Extension *extensions;         /* that a built-in needs */
    const struct BuiltinRow *row;        /* of a built-in */
    const struct Intrinsic *instruction; /* of a spirv_instruction */
} Function;

/* The loop attributes of GL_EXT_control_flow_attributes and its successors, in SPIR-V's order. */
typedef enum LoopHint {
    LOOP_UNROLL,
    LOOP_DONT_UNROLL,
    LOOP_DEPENDENCY_INFINITE,
    LOOP_DEPENDENCY_LENGTH,
    LOOP_MIN_ITERATIONS,
    LOOP_MAX_ITERATIONS,
    LOOP_ITERATION_MULTIPLE,
    LOOP_PEEL_COUNT,
    LOOP_PARTIAL_COUNT,
    LOOP_MULTIPLE_WAIT_QUEUES,
    LOOP_HINT_COUNT
} LoopHint;

typedef struct Loop {
    Node *condition; /* each of the three may be null */
    Node *body;
    Node *step;
    bool tests_first;
    uint16_t hints; /* a bit for each LoopHint */
    uint32_t hint_value[LOOP_HINT_COUNT];
} Loop;

typedef enum NodeKind {
    NODE_CONSTANT,  /* cells */
    NODE_VARIABLE,  /* variable */
    NODE_UNARY,     /* op, operand; also a built-in call with one argument */
    NODE_BINARY,    /* op, left, right */
    NODE_SWIZZLE,   /* operand, components; a single component is an OP_INDEX_DIRECT instead */
    NODE_LIST,      /* op, items: statements, a constructor, a call, a comma */
    NODE_SELECTION, /* condition, if_true, if_false: `if` (void, and branches may be null) or `?:` */
    NODE_SWITCH,    /* selector, body: a sequence of labels and of sequences */
    NODE_LOOP,      /* loop */
    NODE_JUMP,      /* op, operand (or null); also a label of a switch */
    NODE_FUNCTION,  /* parameters, body (or null), function: a definition */
    NODE_METHOD     /* operand: `.length` before its parentheses */
} NodeKind;

struct Node {
    uint16_t op;      /* Operator */
    uint8_t kind : 4; /* NodeKind */
    /* What the front end records of a statement, for backend/passes/declarations.c. */
    uint8_t is_scope : 1;    /* a list; or a loop that ends such a list of its own */
    uint8_t is_at_first : 1; /* a list that begins where its first item does */
    uint8_t declares : 1;    /* an assignment that initialises its left side */
    uint8_t is_hollow : 1;   /* it declares, and does nothing */
    /* Passes rewrite precisions and `precise`, so these count, and not what the qualifier says. */
    uint8_t precision : 2;
    uint8_t operation_precision : 2; /* of a built-in call or a fold, where it is not the result's */
    uint8_t no_contraction : 1;
    /* A constant as written, not folded nor in parentheses; a list in braces; the conversion in a length().
     */
    uint8_t is_literal : 1;
    uint8_t flatten : 1; /* attributes of a selection or a switch */
    uint8_t dont_flatten : 1;
    Location location;
    const Type *type;
    const Qualifier *qualifier;
    union {
        struct {
            const Cell *cells;
            Cell only_cell; /* where `cells` points for a scalar */
        };
        Variable *variable;
        struct {
            Node *operand;
            uint8_t component_count;
            uint8_t components[4];
        };
        struct {
            Node *left, *right;
        };
        struct {
            Node *condition, *if_true, *if_false;
        };
        struct {
            union {
                Nodes items;
                struct {
                    union {
                        Node *selector, *parameters;
                    };
                    Node *body;
                };
            };
            union {
                Function *function; /* defined, called, or named as a value; such a node has the full size */
                Variable *declared; /* of an OP_DECLARATION, whose one item, if any, initialises it */
                Location end;       /* of a compound statement: its closing brace */
            };
        };
        Loop *loop;
    };
};

Variable *new_variable(Context *context, Location location, Name *name, const Type *type,
                       Qualifier qualifier);
Function *new_function(Context *context, Location location, Name *name, const Type *type,
                       Qualifier qualifier);

/* A large shader is mostly nodes, so each has room for the fields of its own kind only. */
static inline size_t node_size(NodeKind kind)
{
    switch (kind) {
    case NODE_VARIABLE:
    case NODE_LOOP:
    case NODE_JUMP:
    case NODE_METHOD: return offsetof(Node, right);
    case NODE_CONSTANT:
    case NODE_BINARY:
    case NODE_SWIZZLE: return offsetof(Node, only_cell) + sizeof(Cell);
    default: return sizeof(Node);
    }
}

static inline Node *copy_node(Arena *arena, const Node *node)
{
    return arena_copy(arena, node, node_size(node->kind));
}

/* A temporary of no precision, whose operands the caller fills in. */
static inline Node *new_node(Arena *arena, NodeKind kind, Operator op, Location location, const Type *type)
{
    Node *node = arena_allocate(arena, node_size(kind));
    node->op = (uint16_t)op;
    node->kind = kind & 15;
    node->location = location;
    node->type = type;
    node->qualifier = plain_qualifier(STORAGE_TEMPORARY);
    return node;
}

/* These only build; they check, convert and fold nothing. */
Node *constant_node(Arena *arena, Location location, const Type *type, const Cell *cells);
Node *scalar_node(Arena *arena, Location location, Basic basic, Cell value);
Node *int_node(Arena *arena, Location location, int value);
Node *unary_node(Arena *arena, Location location, Operator op, const Type *type, Node *operand);
Node *list_node(Arena *arena, Location location, Operator op); /* empty and void */

static inline void list_add(Arena *arena, Node *list, Node *item)
{
    ASSERT(list->kind == NODE_LIST);
    VECTOR_PUSH(arena, list->items, item);
}

/* Gives a node a qualifier, with its precision and its `precise`. */
static inline void set_qualifier(Node *node, const Qualifier *qualifier)
{
    node->qualifier = qualifier;
    node->precision = qualifier->precision & 3;
    node->no_contraction = (qualifier->flags & QUALIFIER_PRECISE) != 0;
}

static inline Node *variable_node(Arena *arena, Location location, Variable *variable)
{
    Node *node = new_node(arena, NODE_VARIABLE, OP_NONE, location, variable->type);
    set_qualifier(node, variable->qualifier);
    node->variable = variable;
    return node;
}

static inline Node *binary_node(Arena *arena, Location location, Operator op, const Type *type, Node *left,
                                Node *right)
{
    Node *node = new_node(arena, NODE_BINARY, op, location, type);
    node->left = left;
    node->right = right;
    return node;
}

/* A node's qualifier, with the node's own precision and `precise`. */
Qualifier node_qualifier(const Node *node);

/* The member that an OP_MEMBER node selects. */
static inline const Member *selected_member(const Node *node)
{
    ASSERT(node->op == OP_MEMBER && node->right->cells->u < node->left->type->structure->members.count);
    return &node->left->type->structure->members.items[node->right->cells->i];
}

/* What an l-value is part of, once indices, members and (if allowed) swizzles are taken away. */
Node *base_of(const Node *node, bool through_swizzles);

/* A node's children in source order. One may be null. */
uint32_t child_count(const Node *node);
Node **child_slot(Node *node, uint32_t position);

/* Visits a tree from the top down in source order, without recursion. Where `visit` returns false,
 * the node's children are passed over. */
void walk_tree(Arena *arena, Node *root, bool (*visit)(Node *node, void *state), void *state);

#endif
