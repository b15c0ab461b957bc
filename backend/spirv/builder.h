/* Assembles a SPIR-V module. The builder knows SPIR-V, and nothing of GLSL.
 *
 * Ids are handed out in the order asked for, and that order is part of the output. Most functions here
 * may allocate ids, so never call two of them in one argument list or one WORDS(): C leaves their
 * order unspecified. */
#ifndef SHEEN_BACKEND_SPIRV_BUILDER_H
#define SHEEN_BACKEND_SPIRV_BUILDER_H

#include "backend/spirv/tokens.h"
#include "ir/language.h"
#include "support/vector.h"

typedef uint32_t Id;

enum { NO_ID = 0 };

/* The operands of an instruction, after its result type and result id. */
typedef struct Words {
    const uint32_t *items;
    uint32_t count;
} Words;

#define WORDS(...) ((Words){(const uint32_t[]){__VA_ARGS__}, COUNT_OF(((const uint32_t[]){__VA_ARGS__}))})
#define NO_WORDS ((Words){NULL, 0})
#define WORDS_OF(vector) ((Words){(vector).items, (vector).count})

typedef VECTOR(uint32_t) WordVector;

/* Operands gathered one by one; a short list takes no memory from the arena. All zeros is empty. */
typedef struct WordList {
    uint32_t count;
    uint32_t first[15];
    WordVector all; /* once `first` is too small */
} WordList;

/* What is known of an id. */
typedef struct Definition {
    Id type;
    uint32_t offset; /* of its instruction in `code` or `declarations`; a label's block */
    uint32_t block;  /* that holds it, or 0 outside functions */
    uint32_t opcode;
} Definition;

typedef struct Builder {
    Arena *arena;
    uint32_t version;
    bool specializing; /* operations become OpSpecConstantOp, and composites constants */
    bool replicates;   /* a composite of equal parts names its part once (SPV_EXT_replicated_composites) */
    bool has_small_types;
    bool has_sampled_images;
    bool has_long_instruction; /* one that does not fit its 16-bit word count */
    uint32_t deepest_nesting;  /* of structured constructs; known at the end */
    uint32_t global_count;
    uint32_t relaxed_count;
    uint32_t needed_version; /* the highest that anything asks for, and what does */
    const char *needed_by;
    uint32_t addressing_model;
    uint32_t memory_model;

    VECTOR(Definition) definitions;  /* by id */
    WordVector capabilities;         /* ascending */
    VECTOR(const char *) extensions; /* likewise */
    VECTOR(struct Import) imports;
    WordVector entry_points;
    WordVector modes;
    WordVector strings;
    WordVector sources;
    WordVector names;
    WordVector processes;
    WordVector decorations;
    WordVector decorated; /* by id, lengthened on demand: see decorations.c */
    WordVector declarations;
    WordVector locals; /* the variables of each function are a range of it */
    WordVector code;   /* each block is a range of it */

    struct Interned *interned; /* the hash table of types, constants and strings */
    uint32_t interned_count;
    size_t interned_size; /* in slots */

    VECTOR(struct BasicBlock) blocks;
    VECTOR(struct Routine) functions;
    uint32_t block; /* the one being filled */

    /* The commonest declarations, which are found without hashing. */
    Id bool_type;
    Id integer_types[2];      /* of 32 bits, by signedness */
    Id small_integers[2][32]; /* constants of those */
    struct RecentType {
        uint32_t operands[2];
        Id id;
    } recent_pointers[64], recent_vectors[16];

    struct Tracker *tracker; /* of source positions; null without debug information */
    Id standard_set;         /* GLSL.std.450 */
} Builder;

/* ---- The module ---- */

void spirv_begin(Builder *builder, Arena *arena, uint32_t version);

/* These make room at once, since growing leaves the outgrown copies in the process's memory. */
void spirv_expect(Builder *builder, size_t instruction_count, size_t declaration_count);
void spirv_expect_interned(Builder *builder, size_t count);

/* Drops dead code, adds the capabilities that live code implies, and lays the module out. Nothing can be
 * asked about an id afterwards. */
WordVector spirv_finish(Builder *builder, uint32_t generator, bool keep_names);

/* Notes that no SPIR-V before `version` has a feature, whose name must outlive the builder. */
void spirv_need_version(Builder *builder, uint32_t version, const char *feature);

void spirv_capability(Builder *builder, uint32_t capability);
bool spirv_has_capability(const Builder *builder, uint32_t capability);

/* The name must outlive the builder. */
void spirv_extension(Builder *builder, const char *name);

/* Declares an extension, unless the target is `core_version` or later and so contains it. */
void spirv_extension_before(Builder *builder, const char *name, uint32_t core_version);

/* A capability, and the extension that defines it. */
void spirv_require(Builder *builder, uint32_t capability, const char *extension);

/* Declares the capability to compute with a type's scalars, if they are narrow. */
void spirv_require_arithmetic(Builder *builder, Id type);

/* The id of an extended instruction set. Its extension, if it has one, is the caller's to declare. */
Id spirv_import(Builder *builder, const char *name);

/* The one OpString with this text. */
Id spirv_string(Builder *builder, const char *text, size_t length);

void spirv_name(Builder *builder, Id target, const char *name);
void spirv_member_name(Builder *builder, Id structure, uint32_t member, const char *name);

/* Appends an instruction without a result to a section: its operands, then its text if that is not null. */
void spirv_append(Builder *builder, WordVector *section, uint32_t opcode, Words operands, const char *text);

/* ---- Operand lists ---- */

void spirv_push_slowly(Builder *builder, WordList *list, uint32_t word);

static inline void spirv_push(Builder *builder, WordList *list, uint32_t word)
{
    if (list->count < COUNT_OF(list->first))
        list->first[list->count++] = word;
    else
        spirv_push_slowly(builder, list, word);
}

void spirv_push_words(Builder *builder, WordList *list, Words words);

/* A literal string: terminated, and padded to whole words. */
void spirv_push_text(Builder *builder, WordList *list, const char *text, size_t length);

static inline uint32_t *list_items(WordList *list)
{
    return list->count <= COUNT_OF(list->first) ? list->first : list->all.items;
}

static inline Words list_words(const WordList *list)
{
    return (Words){list->count <= COUNT_OF(list->first) ? list->first : list->all.items, list->count};
}

/* ---- Decorations. Repeats are harmless. ---- */

/* Any of the decorating instructions; the operands are those after the target. */
void spirv_annotate(Builder *builder, uint32_t opcode, Id target, Words operands);

void spirv_decorate(Builder *builder, Id target, uint32_t decoration);
void spirv_decorate_with(Builder *builder, Id target, uint32_t decoration, uint32_t value);
void spirv_decorate_member(Builder *builder, Id structure, uint32_t member, uint32_t decoration);
void spirv_decorate_member_with(Builder *builder, Id structure, uint32_t member, uint32_t decoration,
                                uint32_t value);
bool spirv_is_decorated(const Builder *builder, Id target, uint32_t decoration);
bool spirv_has_decorated_member(const Builder *builder, Id structure, uint32_t decoration);

/* The operand of a decoration, or 0 without it. */
uint32_t spirv_decoration_value(const Builder *builder, Id target, uint32_t decoration);
uint32_t spirv_member_decoration_value(const Builder *builder, Id structure, uint32_t member,
                                       uint32_t decoration);

/* Gives `result` RelaxedPrecision if `relaxed`, and returns it. */
static inline Id spirv_relax(Builder *builder, Id result, bool relaxed)
{
    if (relaxed && result)
        spirv_decorate(builder, result, SpvDecorationRelaxedPrecision);
    return result;
}

/* ---- Types and constants ---- */

/* The one type or constant with these operands; `type` is NO_ID for a type. */
Id spirv_intern(Builder *builder, uint32_t opcode, Id type, Words operands);

/* A new type, constant or global variable, distinct from all others. */
Id spirv_declare(Builder *builder, uint32_t opcode, Id type, Words operands);

/* The same under an id from spirv_new_id(). */
void spirv_declare_as(Builder *builder, uint32_t opcode, Id type, Id result, Words operands);

Id spirv_void_type(Builder *builder);
Id spirv_bool_type(Builder *builder);
Id spirv_integer_type(Builder *builder, uint32_t width, bool is_signed);
Id spirv_float_type(Builder *builder, uint32_t width);
Id spirv_encoded_float_type(Builder *builder, uint32_t width, uint32_t encoding);
Id spirv_vector_type(Builder *builder, Id component, uint32_t count); /* `component` itself for 1 */
Id spirv_matrix_type(Builder *builder, Id component, uint32_t columns, uint32_t rows);
Id spirv_pointer_type(Builder *builder, uint32_t storage_class, Id pointee);
Id spirv_untyped_pointer_type(Builder *builder, uint32_t storage_class);

static inline Id spirv_int_type(Builder *builder)
{
    return builder->integer_types[true] ? builder->integer_types[true]
                                        : spirv_integer_type(builder, 32, true);
}

static inline Id spirv_uint_type(Builder *builder)
{
    return builder->integer_types[false] ? builder->integer_types[false]
                                         : spirv_integer_type(builder, 32, false);
}

/* Announces a pointer type, and later declares it. */
Id spirv_forward_pointer(Builder *builder, uint32_t storage_class);
void spirv_complete_pointer(Builder *builder, Id pointer, uint32_t storage_class, Id pointee);

/* `length` is a constant's id, or NO_ID for a run-time array. With a stride the type is distinct. */
Id spirv_array_type(Builder *builder, Id element, Id length, uint32_t stride);

/* A distinct struct. */
Id spirv_struct_type(Builder *builder, Words members, const char *name);

/* The result of an instruction that gives two values: the first struct with these members, whoever made
 * it, or else a new one named ResType. */
Id spirv_pair_type(Builder *builder, Id first, Id second);

Id spirv_bool_constant(Builder *builder, bool value);
Id spirv_int_constant(Builder *builder, int32_t value);
Id spirv_uint_constant(Builder *builder, uint32_t value);
Id spirv_float_constant(Builder *builder, float value);
Id spirv_null_constant(Builder *builder, Id type);

/* A constant of a 32-bit type, from its bits. */
Id spirv_word_constant(Builder *builder, Id type, uint32_t bits);

/* Replaces each word with the id of such a constant. */
void spirv_word_constants(Builder *builder, Id type, uint32_t *words, uint32_t count);

/* A constant of any integer type; the value is cut to its width. */
Id spirv_integer_constant(Builder *builder, Id type, uint64_t value);

/* A constant of any floating-point type. */
Id spirv_real_constant(Builder *builder, Id type, double value);

/* A scalar constant from its bits (0 or 1 for a bool). A specializable one is distinct. */
Id spirv_scalar_constant(Builder *builder, Id type, uint64_t bits, bool specializable);

static inline uint32_t spirv_float_bits(double value)
{
    float rounded = (float)value;
    uint32_t bits;
    memcpy(&bits, &rounded, sizeof bits);
    return bits;
}

/* The bits of a number in a type. */
uint64_t spirv_integer_bits(const Builder *builder, Id type, uint64_t value);
uint64_t spirv_real_bits(const Builder *builder, Id type, double value);

Id spirv_composite_constant(Builder *builder, Id type, Words parts, bool specializable);

/* A constant of a vector type with every component `scalar`; `scalar` itself for a scalar type. */
Id spirv_splat_constant(Builder *builder, Id type, Id scalar);

/* ---- Questions about ids ---- */

static inline uint32_t spirv_opcode(const Builder *builder, Id id)
{
    ASSERT(id < builder->definitions.count);
    return builder->definitions.items[id].opcode;
}

static inline Id spirv_type_of(const Builder *builder, Id value)
{
    ASSERT(value < builder->definitions.count);
    return builder->definitions.items[value].type;
}

/* The operands of a type, a constant, a global variable or an instruction's result; valid until the next
 * instruction is added. */
static inline Words spirv_operands(const Builder *builder, Id id)
{
    const Definition *definition = &builder->definitions.items[id];
    if (!definition->offset)
        return NO_WORDS;
    const uint32_t *instruction =
        (definition->block ? builder->code.items : builder->declarations.items) + definition->offset;
    uint32_t skipped = definition->type ? 3 : 2;
    return (Words){instruction + skipped, (*instruction >> SpvWordCountShift) - skipped};
}

static inline uint32_t spirv_operand(const Builder *builder, Id id, uint32_t index)
{
    ASSERT(index < spirv_operands(builder, id).count);
    const Definition *definition = &builder->definitions.items[id];
    const uint32_t *section = definition->block ? builder->code.items : builder->declarations.items;
    return section[definition->offset + (definition->type ? 3 : 2) + index];
}

/* The type of a composite's part (`index` matters for a struct), or of what a pointer points to. */
Id spirv_part_type(const Builder *builder, Id type, uint32_t index);

/* An operand of a type, which is quicker to reach than spirv_operand()'s. */
static inline uint32_t spirv_type_operand(const Builder *builder, Id type, uint32_t index)
{
    return builder->declarations.items[builder->definitions.items[type].offset + 2 + index];
}

static inline Id spirv_pointee_type(const Builder *builder, Id pointer)
{
    ASSERT(spirv_opcode(builder, spirv_type_of(builder, pointer)) == SpvOpTypePointer);
    return spirv_type_operand(builder, spirv_type_of(builder, pointer), 1);
}

/* The type that a chain of indices, which are ids, leads to. */
Id spirv_indexed_type(const Builder *builder, Id type, Words indices);

/* The innermost type under vectors, matrices, arrays and pointers. */
Id spirv_scalar_type(const Builder *builder, Id type);

/* How many components, columns, elements or members a type has; 1 for a scalar or a cooperative matrix. */
uint32_t spirv_part_count(const Builder *builder, Id type);

/* The width of the scalars in a type; 0 for bool. */
uint32_t spirv_width(const Builder *builder, Id type);

/* A type of the same shape (scalar, vector, or vector whose length is an id) with other components. */
Id spirv_with_component(Builder *builder, Id type, Id component);

bool spirv_is_scalar_type(const Builder *builder, Id type);
bool spirv_is_cooperative_matrix_type(const Builder *builder, Id type);

static inline bool spirv_is_vector_type(const Builder *builder, Id type)
{
    return spirv_opcode(builder, type) == SpvOpTypeVector;
}

/* A cooperative or long vector. */
static inline bool spirv_is_id_vector_type(const Builder *builder, Id type)
{
    return spirv_opcode(builder, type) == SpvOpTypeCooperativeVectorNV;
}

static inline bool spirv_is_aggregate_type(const Builder *builder, Id type)
{
    return spirv_opcode(builder, type) == SpvOpTypeStruct || spirv_opcode(builder, type) == SpvOpTypeArray;
}

static inline bool spirv_is_matrix_type(const Builder *builder, Id type)
{
    return spirv_opcode(builder, type) == SpvOpTypeMatrix;
}

static inline bool spirv_is_scalar(const Builder *builder, Id value)
{
    return spirv_is_scalar_type(builder, spirv_type_of(builder, value));
}

static inline uint32_t spirv_storage_class(const Builder *builder, Id pointer)
{
    ASSERT(spirv_opcode(builder, spirv_type_of(builder, pointer)) == SpvOpTypePointer ||
           spirv_opcode(builder, spirv_type_of(builder, pointer)) == SpvOpTypeUntypedPointerKHR);
    return spirv_type_operand(builder, spirv_type_of(builder, pointer), 0);
}

bool spirv_is_constant(const Builder *builder, Id value); /* specializable ones too */
bool spirv_is_specialization(const Builder *builder, Id value);

/* Whether a value is an OpConstant, whose low word spirv_operand(builder, value, 0) gives. */
static inline bool spirv_is_literal(const Builder *builder, Id value)
{
    return spirv_opcode(builder, value) == SpvOpConstant;
}

/* ---- Instructions in the current block ---- */

/* An id for spirv_emit() or spirv_declare_as(), where it must precede the ids of the operands. */
static inline Id spirv_new_id(Builder *builder)
{
    VECTOR_PUSH(builder->arena, builder->definitions, (Definition){0});
    return builder->definitions.count - 1;
}

/* Any instruction; `type` and `result` are each NO_ID if it has none. */
void spirv_emit(Builder *builder, uint32_t opcode, Id type, Id result, Words operands);

/* An instruction with a result. */
Id spirv_op(Builder *builder, uint32_t opcode, Id type, Words operands);

/* An instruction without one. */
static inline void spirv_do(Builder *builder, uint32_t opcode, Words operands)
{
    spirv_emit(builder, opcode, NO_ID, NO_ID, operands);
}

/* OpExtInst. */
Id spirv_extended(Builder *builder, Id set, uint32_t instruction, Id type, Words operands);

Id spirv_extract(Builder *builder, Id type, Id composite, uint32_t index);
Id spirv_construct(Builder *builder, Id type, Words parts);

/* A vector with every component `scalar`; `scalar` itself if the type has one component. */
Id spirv_splat(Builder *builder, Id vector_type, Id scalar, bool relaxed);

/* If one value is a scalar and the other a vector, splats the scalar to match. */
void spirv_match_shapes(Builder *builder, Id *left, Id *right, bool relaxed);

/* Picks components of a vector; with one lane the result is a scalar. */
Id spirv_swizzle(Builder *builder, Id type, Id vector, Words lanes, bool relaxed);

/* A variable of the current function if the class is Function, or else a global one.
 * The name may be null, and the initializer NO_ID. */
Id spirv_variable(Builder *builder, uint32_t storage_class, Id type, const char *name, Id initializer);

/* A plain load and store. */
Id spirv_load(Builder *builder, Id pointer);
void spirv_store(Builder *builder, Id pointer, Id value);

Id spirv_access_chain(Builder *builder, Id base, Words indices);

/* ---- Functions and blocks. A block is known by its label. ---- */

/* Declares a function, and returns the label of its entry block. Its parameters take consecutive ids that
 * end just before the function's. */
Id spirv_function(Builder *builder, Id function_type, Id *function);

/* Makes the function just declared one that another module defines. */
void spirv_leave_undefined(Builder *builder);

/* Gives the current function its FunctionControl mask. */
void spirv_set_function_control(Builder *builder, uint32_t control);

/* The type that the current function returns. */
Id spirv_return_type(const Builder *builder);

/* A new block of the current function. */
Id spirv_block(Builder *builder);

/* Continues in a block. */
void spirv_enter(Builder *builder, Id label);

/* Continues where no function will ever run: the instructions are dropped, the declarations kept. */
void spirv_enter_void(Builder *builder);

Id spirv_current_block(const Builder *builder);
bool spirv_block_is_closed(const Builder *builder);

/* Whether the current block may use an id: it is declared outside functions, or its block is sure to have
 * run. */
bool spirv_is_available(const Builder *builder, Id id);

/* OpSelectionMerge, or OpLoopMerge with its parameters after `control`. */
void spirv_selection_merge(Builder *builder, Id merge, uint32_t control);
void spirv_loop_merge(Builder *builder, Id merge, Id continue_target, Words control);

/* Ends the current block with a terminator that no statement stands for. */
void spirv_close(Builder *builder, uint32_t opcode, Words operands);
void spirv_branch(Builder *builder, Id target);

/* Ends the current block with a statement's terminator. */
void spirv_close_tracked(Builder *builder, uint32_t opcode, Words operands);

/* The same, and what follows goes to a block that is dead. */
void spirv_leave(Builder *builder, uint32_t opcode, Words operands);

/* A two-way selection in the making. */
typedef struct Selection {
    Id merge;
    uint32_t else_operand; /* where the header names the block for a false condition */
} Selection;

Selection spirv_begin_if(Builder *builder, Id condition, uint32_t control);
void spirv_begin_else(Builder *builder, const Selection *selection);
void spirv_end_if(Builder *builder, const Selection *selection);

#endif
