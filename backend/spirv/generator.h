/* What the files that lower the tree to SPIR-V share.
 *
 * An expression is lowered either to a value or to a Place, which is an access that has emitted its
 * indices and nothing else. As in the builder, the order of calls is the order of ids. */
#ifndef SHEEN_BACKEND_SPIRV_GENERATOR_H
#define SHEEN_BACKEND_SPIRV_GENERATOR_H

#include "backend/spirv/builder.h"
#include "backend/spirv/spirv.h"

typedef VECTOR(struct Argument) ArgumentList;

typedef struct Generator {
    Builder *builder;
    Arena *arena;
    const Unit *unit;
    const Language *language;
    const SpirvOptions *options;
    Log *log;

    /* What has been declared. */
    Id numeric_types[NUMERIC_TYPE_COUNT];
    Map structures;                      /* from a Structure to its types, one for each layout */
    Map *structure_scope;                /* that map, or a referent's own */
    Map aggregates;                      /* from the cells of a constant array or struct to its id */
    Map origins;                         /* from the id of such a type to its Structure */
    Map temporary_types;                 /* from the id of such a type to temporary_type()'s */
    Id *variables;                       /* by Variable.index */
    Id object_to_world, world_to_object; /* each stands for two built-ins */
    Id original_block;                   /* gl_in as it was before the shader redeclared it */
    WordVector extension_members;        /* of built-in blocks, as BuiltinMeanings */
    struct Callee *callees;              /* by signature */
    VECTOR(struct Callee *) variants;    /* copies of functions, whose bodies come last */
    ForeignShapes foreign;
    struct Heaps *heaps; /* of GL_EXT_descriptor_heap; null until one is used */

    /* The entry point. */
    Id entry_point; /* the first; NO_ID if the unit is only a library */
    Id entry_block;
    VECTOR(struct Callee *) entry_points;
    bool shares_workgroups; /* another stage of the module has them too */
    WordVector interface;
    WordVector heap_interface; /* which is listed first */

    /* Where the walk is. */
    const Function *function;              /* null outside functions */
    const struct Callee *indexing_variant; /* the function, if it takes indices into its arguments */
    Id break_target, continue_target;
    bool is_declaring;          /* a constant that code anywhere may use, and that therefore cannot branch */
    bool is_computing_constant; /* from others: see dependencies.c */
    Id first_dependency;        /* of those that were declared ahead of it; otherwise NO_ID */
    uint32_t extent_depth, inner_extent_count; /* of the sizes that the current size is computed from */
    uint32_t structure_depth;
    VECTOR(const Type *) postponed_references; /* whose blocks were met too deep in others */
    VECTOR(const Node *) chain;                /* the operands of commas that are still to come */
    VECTOR(struct Operation) operations;       /* that wait for an operand */
    WordVector operands;                       /* that those have so far */
    VECTOR(Selection) selections;              /* that are still open */
    VECTOR(ArgumentList) argument_lists;       /* by depth of nested calls */
    uint32_t call_depth;
    struct Effects *effects; /* room for working them out */
} Generator;

/* ---- Results ---- */

/* The decorations that an operation gives the instructions that it is made of. */
typedef struct Traits {
    bool relaxed;
    bool no_contraction;
    bool nonuniform;
} Traits;

static inline bool is_relaxed_precision(unsigned precision)
{
    return precision == PRECISION_LOW || precision == PRECISION_MEDIUM;
}

/* Whether a node's result has RelaxedPrecision. */
static inline bool is_relaxed(const Node *node)
{
    return is_relaxed_precision(node->precision);
}

/* By the precision of the node's operation, which for some built-ins is not that of its result. */
static inline Traits traits_of(const Node *node)
{
    return (Traits){
        .relaxed =
            is_relaxed_precision(node->operation_precision ? node->operation_precision : node->precision),
        .no_contraction = node->no_contraction,
        .nonuniform = (node->qualifier->flags & QUALIFIER_NONUNIFORM) != 0,
    };
}

/* NonUniform, with its capability. */
void decorate_nonuniform(Generator *generator, Id id);

/* Decorates a result, and returns it. */
static inline Id apply_traits(Generator *generator, Id result, Traits traits)
{
    if (UNLIKELY(traits.no_contraction))
        spirv_decorate(generator->builder, result, SpvDecorationNoContraction);
    if (UNLIKELY(traits.nonuniform))
        decorate_nonuniform(generator, result);
    return spirv_relax(generator->builder, result, traits.relaxed);
}

/* Tells debug information that what follows comes from this location. */
void track_location(Generator *generator, Location location);

static inline void mark_location(Generator *generator, Location location)
{
    if (UNLIKELY(generator->builder->tracker))
        track_location(generator, location);
}

/* ---- Types ---- */

/* Where the id of a scalar, vector or matrix type is kept. */
static inline Id *numeric_type_slot(Generator *generator, const Type *type)
{
    ASSERT(is_numeric_type(type));
    return &generator->numeric_types[numeric_type_index(type)];
}

Id declare_type(Generator *generator, const Type *type, const Qualifier *qualifier);

/* The qualifier gives a block its layout and an image its format. */
static inline Id lower_qualified_type(Generator *generator, const Type *type, const Qualifier *qualifier)
{
    Id known = is_numeric_type(type) ? *numeric_type_slot(generator, type) : NO_ID;
    return known ? known : declare_type(generator, type, qualifier);
}

static inline Id lower_type(Generator *generator, const Type *type)
{
    return lower_qualified_type(generator, type, plain_qualifier(STORAGE_TEMPORARY));
}

static inline Id lower_type_of(Generator *generator, const Node *node)
{
    return lower_qualified_type(generator, node->type, node->qualifier);
}

/* ---- The memory model ---- */

/* How memory is accessed: the MEMORY_ bits of a qualifier, and these. */
typedef uint32_t Access;

enum { ACCESS_IMAGE = 1 << 16, ACCESS_NONUNIFORM = 1 << 17 };

/* Coherent and volatile imply MEMORY_NONPRIVATE here, and `shared` implies workgroup coherence. */
static inline Access access_of(const Node *node)
{
    const Qualifier *qualifier = node->qualifier;
    Access access =
        qualifier->memory & (MEMORY_ANY_COHERENT | MEMORY_NONPRIVATE | MEMORY_VOLATILE | MEMORY_NONTEMPORAL);
    if (qualifier->storage == STORAGE_SHARED)
        access |= MEMORY_WORKGROUP_COHERENT;
    if (access & (MEMORY_ANY_COHERENT | MEMORY_VOLATILE))
        access |= MEMORY_NONPRIVATE;
    if (node->type->basic == BASIC_SAMPLER)
        access |= ACCESS_IMAGE;
    return qualifier->flags & QUALIFIER_NONUNIFORM ? access | ACCESS_NONUNIFORM : access;
}

static inline bool uses_memory_model(const Generator *generator)
{
    return generator->unit->directives.use_vulkan_memory_model;
}

/* The Scope of a coherent or volatile access, with the capability that Device needs; NO_SCOPE otherwise. */
enum { NO_SCOPE = 0x7FFFFFFF };
uint32_t access_scope(Generator *generator, Access access);

/* The MemoryAccess mask of a load or a store, without Aligned. */
uint32_t memory_access_mask(Generator *generator, Access access, bool is_store);

/* ---- Places ---- */

typedef struct Place {
    Id base;            /* a pointer, or a value if `is_value` */
    bool is_value;      /* such as a call's result, of which a part is wanted */
    uint8_t lane_count; /* a swizzle after the indices */
    uint8_t lanes[4];
    Id component;   /* a dynamic index after the swizzle */
    Id vector_type; /* what the lanes or the component select from */
    Id pointer;     /* the access chain, once it has been emitted */
    Access access;
    uint32_t alignment;      /* of a buffer reference: its lowest bit counts */
    uint32_t base_alignment; /* the same, of the base alone */
    const struct HeapAccess *heap;
    WordList indices;
} Place;

void lower_place(Generator *generator, const Node *node, Place *place);

/* These take the node that the place came from. They convert bools that memory holds as integers. */
Id load_place(Generator *generator, Place *place, const Node *node);
void store_place(Generator *generator, Place *place, const Node *node, Id value);

/* Stores a value whose SPIR-V type may be another layout of the same struct or array. */
void store_converting(Generator *generator, Place *place, const Node *node, Id value);

/* Whether a store to the place needs no memory operands. */
bool takes_plain_store(Generator *generator, const Place *place, Access access);

/* A variable of the function for a value of this type, or of the same type without a block's layout. */
Id declare_temporary(Generator *generator, Id type, const char *name);

/* Emits the access chain. The place must be in memory, and select at most one component of a vector. */
Id place_pointer(Generator *generator, Place *place);

/* The same for an instruction that accesses the place, which must know if its buffer is NonUniform. */
Id accessed_pointer(Generator *generator, Place *place);

/* The alignment of a place behind a buffer reference: the lowest bit of the reference's and of each step. */
uint32_t place_alignment(const Builder *builder, const Place *place);

/* Reading a place uses it up, so one that is also written needs a copy. */
void copy_place(Generator *generator, Place *copy, const Place *place);

/* Narrows a place to an element or member. */
void index_place(Generator *generator, Place *place, Id index);

/* ---- Expressions ---- */

/* NO_ID for a void expression. A string gives its OpString, and a function's name the function. */
Id lower_value(Generator *generator, const Node *node);

/* The same, but debug information puts the final load at this location. */
Id lower_value_at(Generator *generator, const Node *node, Location location);

/* An argument of a constructor or an image function. A variable that is named twice running is read once:
 * `previous` is the value of the argument before, or NO_ID. */
Id lower_argument(Generator *generator, const Node *call, uint32_t position, Id previous);

/* lower_place(), then place_pointer(). */
Id lower_pointer(Generator *generator, const Node *node);

/* Whether evaluating an expression may write anything but the locals of the functions that it calls. */
bool has_effects(Generator *generator, const Node *expression);

/* A constant of this type, from its cells. */
Id lower_cells(Generator *generator, const Type *type, const Cell *cells);

/* An arithmetic, bitwise, logical or ordering operator of the language, on scalars or component-wise.
 * `basic` is that of the operands; OP_COMPARE_EQUAL here compares each component. */
Id lower_operation(Generator *generator, Operator op, Traits traits, Id type, Id left, Id right, Basic basic);

/* Applies an instruction to each column of matrices. `right` is NO_ID for a unary one, and either operand
 * may be a scalar. */
Id lower_by_columns(Generator *generator, uint32_t opcode, Traits traits, Id type, Id left, Id right);

/* Converts a scalar, a vector or a cooperative matrix to `type`, whose components are `to`. */
Id lower_conversion(Generator *generator, Traits traits, Id type, Id value, Basic from, Basic to);

/* The id of a variable, which is declared on first need. */
Id lower_variable(Generator *generator, const Variable *variable);

/* Every node whose operator is a built-in function's or OP_SPIRV_INSTRUCTION. It evaluates the arguments
 * that follow those whose values are given. Returns the result, or NO_ID. */
Id lower_builtin_call(Generator *generator, const Node *node, Words values);

/* ---- The entry point ---- */

/* Adds an execution mode; with ids for operands, `opcode` is OpExecutionModeId. */
void add_execution_mode(Generator *generator, uint32_t opcode, Words mode_and_operands);

/* A number as a literal operand of GL_EXT_spirv_intrinsics. */
uint32_t literal_word(Basic basic, Cell cell);

#endif
