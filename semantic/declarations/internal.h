/* What the files of this folder share with each other. */
#ifndef SHEEN_SEMANTIC_DECLARATIONS_INTERNAL_H
#define SHEEN_SEMANTIC_DECLARATIONS_INTERNAL_H

#include "semantic/declarations/declarations.h"
#include "semantic/names.h"
#include "support/messages/declarations.h"

typedef struct DeclarationState {

    Map sampler_precisions; /* the defaults that statements have set */
    bool has_blocks;
    bool float_precision_was_missing;
    bool float_precision_is_stated;
    bool int_precision_is_stated;
    bool warned_of_default_precisions;
} DeclarationState;

struct MemberList {
    Members members;
    Map name_counts; /* how often each name occurs among the first `counted` members */
    uint32_t counted;
};

/* A copy that lasts. */
Members finish_members(Sema *sema, const MemberList *list);

enum {
    QUALIFIERS_NOT_INTERPOLATED = QUALIFIER_FLAT | QUALIFIER_EXPLICIT_INTERPOLATION | QUALIFIERS_PER_VERTEX
};

/* Whether no storage qualifier was written. */
static inline bool has_default_storage(const Qualifier *qualifier)
{
    return qualifier->storage == STORAGE_TEMPORARY || qualifier->storage == STORAGE_GLOBAL;
}

static inline Storage default_storage(const Sema *sema)
{
    return at_global_scope(sema) ? STORAGE_GLOBAL : STORAGE_TEMPORARY;
}

/* A constant or uniform without a proper initialiser goes on as a plain variable. */
static inline Qualifier demoted(const Qualifier *qualifier)
{
    return (Qualifier){.precision = qualifier->precision,
                       .flags = qualifier->flags & (QUALIFIER_INVARIANT | QUALIFIER_PRECISE)};
}

/* GL_ARB_bindless_texture makes samplers and images values like any other. */
static inline bool is_bindless(const Sema *sema, const Type *type)
{
    return type->basic == BASIC_SAMPLER && extension_is_on(sema->language, GL_ARB_bindless_texture);
}

/* What a SYMBOL_MEMBER names. */
static inline Member *symbol_member(const Symbol *symbol)
{
    return &symbol->variable->type->structure->members.items[symbol->member];
}

static inline const Type *symbol_type(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_MEMBER ? symbol_member(symbol)->type : symbol->variable->type;
}

/* qualifiers.c */

/* Adds what `from` says to `into`, whatever the order in which they were written. */
void merge_qualifier(Sema *sema, Location location, Qualifier *into, const Qualifier *from);

/* Gives `in` and `out` their meaning outside a parameter list, and checks what depends on it. */
void resolve_storage(Sema *sema, Location location, Qualifier *qualifier);
void check_invariant(Sema *sema, Location location, const Qualifier *qualifier);

/* Both of these, for qualifiers that are not those of a block or a member. */
void resolve_loose_qualifiers(Sema *sema, Specifier *qualifiers);

/* types.c */

/* `float[2]` as a type needs ESSL 3.00 or GLSL 1.20. */
void check_arrayed_type(Sema *sema, const Specifier *type);

/* True after an error. */
bool check_not_void(Sema *sema, Location location, const Name *name, const Type *type);

/* precision.c */

void begin_default_precisions(Sema *sema);

/* Checks that a type has a precision if and only if it needs one. */
void check_precision(Sema *sema, Location location, const Type *type, Qualifier *qualifier);

/* inputs_outputs.c */

void check_global_qualifiers(Sema *sema, Location location, const Qualifier *qualifier, const Type *type);
void check_vertex_input_array(Sema *sema, Location location, const Qualifier *qualifier);
void check_io_array_shape(Sema *sema, Location location, const Qualifier *qualifier, const Type *type);
void check_io_variable(Sema *sema, Location location, const Qualifier *qualifier, const Type *type);
void check_io_contents(Sema *sema, Location location, const Qualifier *qualifier, const Type *type);

/* arrays.c */

static inline bool is_size_type(const Type *type)
{
    return type->basic == BASIC_INT || type->basic == BASIC_UINT;
}

/* The extent that an expression gives. False, and an extent of 1, if it is not constant. */
bool evaluate_extent(Sema *sema, Node *size, Extent *extent);

/* Checks that an array may have this storage. */
void check_array_storage(Sema *sema, Location location, const Qualifier *qualifier);

/* Checks that only the dimensions that may be are unsized, or sized by specialization constants. */
void check_array_sizes(Sema *sema, Location location, const Qualifier *qualifier, const Type *type,
                       bool may_be_unsized);

/* Gives the array that `symbol` names the size of `type`. False after an error. */
bool redeclare_array(Sema *sema, Location location, const Symbol *symbol, const Type *type);

/* storage_rules.c */

/* Checks that a variable of this type may have this storage. */
void check_storage_of_type(Sema *sema, Location location, const Name *name, const Qualifier *qualifier,
                           const Type *type);

/* builtin_variables.c and builtin_blocks.c */

/* Reports a size above the resource limit of gl_TexCoord, gl_ClipDistance and their like. */
void check_builtin_array_size(Sema *sema, Location location, const Name *name, int size);

/* If `name` is a built-in that may be redeclared here, checks and applies the qualifiers, and returns
 * its symbol. Otherwise null. */
Symbol *redeclare_builtin_variable(Sema *sema, Location location, Name *name, const Qualifier *qualifier,
                                   const Specifier *specifier);

/* `out gl_PerVertex { ... } instance[];` */
void redeclare_builtin_block(Sema *sema, Location location, const Qualifier *qualifier, Name *block_name,
                             Members *members, Declarator instance);

/* variables.c */

/* The checks on a variable or block that is now in its scope. */
void check_declared_object(Sema *sema, Location location, const Variable *variable);

/* What a declaration leaves in the tree: `assignment`, or a node of its own if that is null. */
Node *declaration_node(Sema *sema, Location location, Variable *variable, Node *assignment);

/* initializers.c */

/* The assignment that initialises the variable at run time, if there is one. */
Node *initialize_variable(Sema *sema, Location location, Variable *variable, Node *initializer);

/* structures.c */

/* Bounds the depth and breadth of a new struct or block, and so every later walk over a type. */
void check_structure_capacity(Sema *sema, Location location, Structure *structure);

void check_member_qualifiers(Sema *sema, Specifier *qualifiers);

/* blocks.c */

struct Block {
    Location location; /* of its qualifiers. Imitates BLOCK_PLACE. */
    Name *name;
    Qualifier qualifier;
    Members members;
    Location name_location;
    Location instance_location;
    bool is_faulty; /* its name is declared, to spare further errors, but it is no linker object */
};

/* block_storage.c */

void check_block_storage(Sema *sema, const Block *block);

/* block_members.c */

void check_block_members(Sema *sema, Block *block);

/* default_blocks.c: under the relaxed Vulkan rules, loose uniforms and atomic counters join default blocks.
 */

/* False if the declaration is not of such a variable, and is left to the caller. */
bool gather_uniform(Sema *sema, Location location, Name *name, const Type *type, Qualifier qualifier,
                    bool has_initializer);

/* Gives a block the storage that the options ask for under its name, if they do. */
void override_block_storage(Sema *sema, const char *name, Qualifier *qualifier);

/* references.c */

/* An empty record for a block's members: the one that earlier references point to, if there is one. */
Structure *block_structure(Sema *sema, const Block *block);

/* Does what a heap, or a block that lies in one, needs. False after an error. */
bool place_in_heap(Sema *sema, Block *block, const Name *instance, const Type *type);

/* Declares the name of a block with `buffer_reference` or `buffer_type` as a type. */
void declare_block_as_type(Sema *sema, const Block *block, Structure *structure);

/* `layout(buffer_reference) buffer Name;` */
void declare_forward_reference(Sema *sema, Location location, const Qualifier *qualifier, Name *name);

/* notes.c: these add to the latest report, in the formats that explain. */

void note_earlier_declaration(Sema *sema, const Name *name);
void note_earlier_member(Sema *sema, const Members *members, const Name *name);

/* The same, for a report that is not at the name: `location` is where the name is. */
void note_clash(Sema *sema, Location location, const Name *name);

/* The same, for the first member of an anonymous block whose name was taken. */
void note_member_clash(Sema *sema, const Variable *block);

/* quirks.c */

void check_idle_precisions(Sema *sema, const Specifier *left, const Specifier *right, bool any_order);
void check_idle_qualifiers(Sema *sema, const Specifier *qualifiers, const Type *type);
void check_parameter_quirks(Sema *sema, const Specifier *qualifiers, Variable *parameter);
void check_variable_quirks(Sema *sema, Variable *variable);
void check_struct_quirks(Sema *sema, const Structure *structure);
void check_block_quirks(Sema *sema, const Block *block, const Type *type);
void check_list_items(Sema *sema, Location location, const Type *type, const Node *list);

#endif
