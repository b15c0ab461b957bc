/* What the files that lower calls of built-in functions share.
 *
 * A call's row in ir/builtin_operators.def names a method and gives it data. Most rows need only
 * the plain method: evaluate the arguments, and emit one instruction. */
#ifndef SHEEN_BACKEND_SPIRV_CALLS_CALL_H
#define SHEEN_BACKEND_SPIRV_CALLS_CALL_H

#include "backend/spirv/generator.h"

typedef enum Method {
#define METHOD(name, ...) METHOD_##name,
#include "backend/spirv/calls/methods.def"
#undef METHOD
    METHOD_COUNT
} Method;

typedef enum Need {
    NEED_NOTHING,
#define NEED(name, ...) NEED_##name,
#include "backend/spirv/calls/needs.def"
#undef NEED
    NEED_COUNT
} Need;

typedef enum InstructionSet {
    SET_CORE,
    SET_GLSL,
    SET_AMD_gcn_shader,
    SET_AMD_shader_ballot,
    SET_AMD_shader_explicit_vertex_parameter,
    SET_AMD_shader_trinary_minmax
} InstructionSet;

/* The variant of a texture or image function: the words of its name. */
enum {
    TEXEL_PROJ = 1 << 0,
    TEXEL_LOD = 1 << 1,
    TEXEL_GRAD = 1 << 2,
    TEXEL_OFFSET = 1 << 3,
    TEXEL_OFFSETS = 1 << 4,
    TEXEL_CLAMP = 1 << 5,
    TEXEL_FETCH = 1 << 6,
    TEXEL_GATHER = 1 << 7,
    TEXEL_SPARSE = 1 << 8,
    TEXEL_FOOTPRINT = 1 << 9,
    TEXEL_WRITE = 1 << 10
};

/* The variant of a barrier. */
enum {
    BUFFER_MEMORY = SpvMemorySemanticsUniformMemoryMask,
    SHARED_MEMORY = SpvMemorySemanticsWorkgroupMemoryMask,
    COUNTER_MEMORY = SpvMemorySemanticsAtomicCounterMemoryMask,
    IMAGE_MEMORY = SpvMemorySemanticsImageMemoryMask,
    ALL_MEMORY = BUFFER_MEMORY | SHARED_MEMORY | COUNTER_MEMORY | IMAGE_MEMORY
};

enum { FOR_FLOAT, FOR_SIGNED, FOR_UNSIGNED, FOR_BOOL, OPCODES_OF_A_ROW };

typedef struct Lowering {
    uint16_t opcode[OPCODES_OF_A_ROW]; /* by the first argument's components */
    uint16_t variant;                  /* the method says what it means */
    uint8_t method;                    /* Method */
    uint8_t set;                       /* InstructionSet */
    uint8_t need;                      /* Need */
    uint8_t scope;                     /* SpvScope */
    uint8_t pointers;                  /* a bit for each argument that is passed as a pointer */
    uint8_t located;      /* the Storage of a variable that the last int argument names by its location */
    bool takes_committed; /* the second argument picks a ray query's candidate or committed intersection */
} Lowering;

const Lowering *lowering_of(Operator op);

/* An output argument that a plain store cannot write, such as a swizzle, and the variable that stands in. */
typedef struct StandIn {
    Place place;
    const Node *argument;
    Id variable;
} StandIn;

typedef struct BuiltinCall {
    Generator *generator;
    Builder *builder;
    const Node *node;
    const Lowering *row;
    Node *const *arguments;
    uint32_t count;
    Basic basic;       /* of the first argument */
    uint32_t opcode;   /* the row's, for `basic` */
    WordList operands; /* the arguments evaluated so far */
    Access access;     /* of the last pointer among them */
    VECTOR(StandIn) stand_ins;
} BuiltinCall;

#define METHOD(name, ...) Id lower_##name(BuiltinCall *call);
#include "backend/spirv/calls/methods.def"
#undef METHOD

/* Evaluates an argument, and gives a pointer to it or to its stand-in. */
Id pass_pointer(BuiltinCall *call, const Node *argument);

/* Evaluates the arguments that are left, passing those in `pointers` as pointers. */
void evaluate_arguments(BuiltinCall *call, uint32_t pointers);

static inline void add_operand(BuiltinCall *call, uint32_t word)
{
    spirv_push(call->builder, &call->operands, word);
}

static inline Id *operands_of(BuiltinCall *call)
{
    return list_items(&call->operands);
}

/* The operands from `first` up to, but without, `end`. */
static inline Words operand_range(BuiltinCall *call, uint32_t first, uint32_t end)
{
    ASSERT(first <= end && end <= list_words(&call->operands).count);
    return (Words){operands_of(call) + first, end - first};
}

static inline Id result_type(BuiltinCall *call)
{
    return lower_type_of(call->generator, call->node);
}

/* The value of an argument that the language requires to be constant. */
uint32_t constant_argument(BuiltinCall *call, uint32_t position);

/* The row's instruction, in its set. With NO_ID for a type, it has no result. */
Id emit_call(BuiltinCall *call, Id type, Words operands);

/* RelaxedPrecision by the precision of the operation. */
Id relax_result(BuiltinCall *call, Id result);

/* The image operands of an instruction: a mask, and ids that must be added in the order of its bits. */
typedef struct ImageOperands {
    uint32_t mask;
    uint32_t count;
    Id ids[8];
} ImageOperands;

/* Nothing is added for NO_ID. */
void add_image_operand(ImageOperands *image, uint32_t bit, Id id);

/* Adds what an integer texel needs from SPIR-V 1.4 on, and appends the operands to `words`. */
void append_image_operands(BuiltinCall *call, ImageOperands *image, WordList *words);

/* A subpass input is read at the fragment's own place. */
Id subpass_coordinates(Builder *builder);

/* An instruction that gives a residency code and a texel: stores the texel, and returns the code. */
Id emit_sparse(BuiltinCall *call, uint32_t opcode, Id code_type, Id texel_pointer, Words operands);

#endif
