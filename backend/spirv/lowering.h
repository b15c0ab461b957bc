/* What the generator's own files share, and built-in calls do not need. */
#ifndef SHEEN_BACKEND_SPIRV_LOWERING_H
#define SHEEN_BACKEND_SPIRV_LOWERING_H

#include "backend/spirv/builder/tracker.h"
#include "backend/spirv/generator.h"
#include "ir/operation.h"
#include "support/capacity.h"
#include "support/messages/spirv.h"

/* ---- types.c, structures.c ---- */

/* How a type is laid out in memory. All zeros is a type without a layout. */
typedef struct Arrangement {
    Packing packing;
    bool is_last_member; /* of a buffer, where an unsized array is not one of descriptors */
    bool is_forward;     /* a reference is only announced, as its block may contain it */
} Arrangement;

Id lower_arranged_type(Generator *generator, const Type *type, const Qualifier *qualifier,
                       Arrangement arrangement);
Id lower_structure(Generator *generator, const Type *type, const Qualifier *qualifier, Packing packing);
Id lower_reference(Generator *generator, const Type *type, bool is_forward);

/* The packing whose offsets and strides a type spells out, or none. */
Packing explicit_packing(const Type *type, const Qualifier *qualifier);

/* Whether buffers are in the class StorageBuffer, and not in Uniform as before SPIR-V 1.3. */
static inline bool uses_storage_buffer_class(const Generator *generator)
{
    return generator->unit->directives.use_storage_buffer || generator->builder->version >= SPIRV_1_3;
}

/* The constant that gives an array's length or a type's parameter. */
Id lower_extent(Generator *generator, const Extent *extent);

/* A member's position once the members that SPIR-V leaves out of a built-in block are gone. */
uint32_t member_position(const Generator *generator, const Structure *structure, uint32_t index);

/* ---- decorations.c ---- */

/* A variable or parameter, or a member of a struct. */
typedef struct Decorated {
    Id id;
    int member; /* negative for the whole */
} Decorated;

void decorate(Generator *generator, Decorated target, uint32_t decoration);
void decorate_with(Generator *generator, Decorated target, uint32_t decoration, uint32_t value);
void decorate_layout(Generator *generator, Decorated target, const Qualifier *qualifier, LayoutId layout,
                     uint32_t decoration);
void decorate_interpolation(Generator *generator, Decorated target, const Qualifier *qualifier);
void decorate_matrix(Generator *generator, Decorated target, const Type *type, const Qualifier *qualifier,
                     Packing packing);
void decorate_memory(Generator *generator, Decorated target, const Qualifier *qualifier);
void decorate_variable_memory(Generator *generator, Id id, const Variable *variable, bool is_parameter);
void decorate_mesh(Generator *generator, Decorated target, const Qualifier *qualifier);
void decorate_views(Generator *generator, Decorated target, const Qualifier *qualifier);
bool is_spirv_builtin(BuiltinMeaning meaning);
void decorate_builtin(Generator *generator, Decorated target, BuiltinMeaning meaning);
void require_nonuniform(Generator *generator);
void require_mesh_shading(Generator *generator);

/* Declares what a member of a built-in block needs only once it is accessed. */
void use_builtin_member(Generator *generator, BuiltinMeaning meaning);

/* Declares what the members that extensions add need even so. For the end of the module. */
void require_unused_members(Generator *generator);

/* ---- intrinsics.c ---- */

Id lower_intrinsic_type(Generator *generator, const Intrinsic *intrinsic);
void decorate_intrinsics(Generator *generator, Decorated target, const Qualifier *qualifier);
void add_intrinsic_modes(Generator *generator);

/* ---- variables.c, constants.c ---- */

static inline bool holds_opaque(const Type *type)
{
    return contents_of(type) & CONTAINS(CONTENT_KEPT_OPAQUE);
}

uint32_t storage_class_of(Generator *generator, const Type *type, const Qualifier *qualifier);

/* Declares the capabilities for keeping a type's 8- and 16-bit scalars in a storage class. */
void require_small_storage(Generator *generator, const Type *type, const Qualifier *qualifier,
                           uint32_t storage_class);

/* Whether a built-in may change between two reads. */
bool is_volatile_builtin(const Generator *generator, BuiltinMeaning meaning);

static inline const char *declared_name(const Variable *variable)
{
    return variable->is_anonymous ? "" : variable->name->text;
}

/* A scalar constant that gets no name unless code has used it. */
Id lower_unnamed_constant(Generator *generator, const Variable *variable);

/* The place of a variable that a node names. */
void lower_variable_place(Generator *generator, const Node *node, Place *place);

bool holds_reference(const Type *type);

/* The value of `{}`. SPIR-V has no null constant for a buffer reference, so code makes those. */
Id lower_zero(Generator *generator, Location location, const Type *type);

/* A scalar constant that the pipeline may replace. */
Id lower_specializable(Generator *generator, const Type *type, const Cell *cells);

/* One dimension of the workgroup's size, as a new constant if it has a SpecId. */
Id lower_local_size(Generator *generator, int dimension);

/* ---- places.c, transfers.c, temporaries.c ---- */

static inline void begin_place(Place *place, Id base, bool is_value)
{
    /* The indices need no clearing beyond their count. */
    memset(place, 0, offsetof(Place, indices));
    place->indices.count = 0;
    place->indices.all = (WordVector){0};
    place->base = base;
    place->is_value = is_value;
}

/* A place at the pointer that `whole` has emitted. */
void begin_part_place(const Builder *builder, Place *part, const Place *whole);

void lower_selector(Generator *generator, const Node *node, Place *place);

/* These leave bools as memory holds them. */
Id load_raw(Generator *generator, Place *place, Access access, bool relaxed);
void store_raw(Generator *generator, Place *place, Access access, Id value);

/* The type of what a place holds. */
Id place_type(Generator *generator, const Place *place);

/* Whether a value is small enough to be handled part by part; reports it if not. */
bool can_take_apart(Generator *generator, const Node *node);

/* The type, or else the same without the decorations that Vulkan forbids in a function's variable. */
Id temporary_type(Generator *generator, Id type);

/* The same value as another layout of its type. */
Id change_layout(Generator *generator, Id type, Id value);

/* ---- operators.c, conversions.c, constructors.c ---- */

/* Any binary operator of the language but the short circuits, on values. */
Id lower_binary_operation(Generator *generator, const Node *node, Operator op, Id left, Id right);
Id lower_unary_operation(Generator *generator, const Node *node, Id operand);

/* `++`, `--` and `.length()`. */
Id lower_unary_on_place(Generator *generator, const Node *node);

Id lower_conversion_node(Generator *generator, const Node *node, Id value);
Id lower_constructor(Generator *generator, const Node *node, Words values);

/* ---- operations.c ---- */

Id lower_operations(Generator *generator, const Node *node);

/* ---- dependencies.c ---- */

Id lower_computed_constant(Generator *generator, const Node *initializer);

/* The id of a variable that has been declared, if the code being made can use it; otherwise NO_ID. A
 * constant whose initializer branches is computed where it is first used, and again wherever that result is
 * out of reach. */
static inline Id usable_id(const Generator *generator, const Variable *variable)
{
    Id id = generator->variables[variable->index];
    if (!variable->specialization || !id || spirv_is_constant(generator->builder, id) ||
        (generator->first_dependency && id >= generator->first_dependency))
        return id;
    return !generator->is_declaring && spirv_is_available(generator->builder, id) ? id : NO_ID;
}

/* ---- choices.c ---- */

/* Whether `&&` or `||` must branch around its right operand. */
bool needs_short_circuit(const Generator *generator, const Node *node);
Id lower_short_circuit(Generator *generator, const Node *node, Id left);
Id select_whole(Generator *generator, Id condition, Id if_true, Id if_false);
void lower_conditional(Generator *generator, const Node *node, Place *place);
uint32_t selection_control(const Node *node);

/* ---- functions.c, statements.c ---- */

typedef struct Callee {
    const Node *definition;
    const struct Passing *passings; /* one for each parameter */
    Id id;
    Id entry;               /* its first block */
    const char *entry_name; /* null unless it is an entry point */
    Id start;               /* of an entry point: the block where its body goes on from the initialisers */
    bool is_imported;
    struct Callee *variant; /* the same function for opaque arguments of other types */
    struct Effects *effects;
    uint32_t index_count; /* of a variant: the parameters that precede the function's own */
} Callee;

/* Prototypes and other units have their own Function, so the signature is the key. */
static inline Callee *callee_of(Generator *generator, const Function *function)
{
    return &generator->callees[function->signature];
}

/* Whether a parameter points to its argument, and not to a copy. */
bool is_passed_itself(const Variable *parameter);

/* Narrows a parameter's place to the element that its caller means, if the caller passed a whole array. */
void index_parameter(Generator *generator, const Variable *variable, Place *place);

/* Under --no-link: declares what is called and not defined. */
void import_functions(Generator *generator);

void declare_entry_point(Generator *generator);
void declare_function(Generator *generator, const Node *definition);
void lower_function(Generator *generator, const Node *definition);
void lower_variants(Generator *generator);

/* A call is begun, given each argument, and finished. One that cannot begin has a `result` at once. An
 * argument that comes without a `value` is evaluated here. */
bool begin_call(Generator *generator, const Node *call, Id *result);
void take_argument(Generator *generator, const Node *call, uint32_t position, const Id *value);
Id finish_call(Generator *generator, const Node *call);

void lower_return(Generator *generator, const Node *node);

/* The function whose name is an argument. */
Id function_named(Generator *generator, const Node *node);

void lower_statement(Generator *generator, const Node *node);

/* ---- effects.c ---- */

/* Whether what a call's argument names may be written while the arguments after it are evaluated. */
bool is_changed_by_later_argument(Generator *generator, const Node *call, uint32_t position);

/* ---- modes.c, sources.c ---- */

void declare_stage(Generator *generator);
void finish_entry_point(Generator *generator);

void begin_debug_information(Generator *generator);
void describe_variable(Generator *generator, const Variable *variable, Id id);
void describe_function(Generator *generator, const Callee *callee);
void describe_scope(Generator *generator, const Node *scope);
void record_source(Generator *generator, bool is_last); /* of the module's stages */

#endif
