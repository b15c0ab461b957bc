/* A module while it is optimized.
 *
 * Instructions stay in SPIR-V's own encoding, and all else that is known of an id is in one dense array.
 * No pass edits code: each reads the functions and writes new ones. The ids of globals never change. */
#ifndef SHEEN_BACKEND_OPTIMIZE_MODULE_H
#define SHEEN_BACKEND_OPTIMIZE_MODULE_H

#include "backend/optimize/opcodes.h"
#include "backend/optimize/optimize.h"

typedef uint32_t Id;
typedef VECTOR(uint32_t) Words;

/* Value.flags */
enum {
    /* The decorations that follow a value wherever it goes. */
    TRAIT_RELAXED = 1 << 0,
    TRAIT_NO_CONTRACTION = 1 << 1,
    TRAIT_NONUNIFORM = 1 << 2,
    TRAITS = (1 << 3) - 1,

    IS_DECORATED = 1 << 3,      /* in some other way */
    IS_VOLATILE = 1 << 4,       /* a variable of which every read counts */
    IS_KEPT = 1 << 5,           /* a global that the application or another stage may name */
    IS_DESCRIBED = 1 << 6,      /* a variable that global debug information names */
    IS_BOUND_TO_BLOCK = 1 << 7, /* an image or a sampler, or such a type: no other block may use the value */
    IS_SPECULATIVE = 1 << 8,    /* may be computed, or for a pointer read, where it is not needed */
    IS_REPLACED = 1 << 9,       /* by `held` */
    IS_LIVE = 1 << 10,
    MEMORY_SHIFT = 11 /* the rest is a pointer's Memory */
};

/* What may be assumed of the memory behind a pointer. Pointers of different kinds never meet. */
typedef enum Memory {
    MEMORY_SHARED,   /* nothing: other invocations or the device may write it */
    MEMORY_CONSTANT, /* nobody writes it */
    MEMORY_LOCAL,    /* variables of functions, and private ones */
    MEMORY_OUTPUT,
    MEMORY_BUFFER, /* any two pointers may alias */
    MEMORY_KIND_COUNT
} Memory;

typedef struct Value {
    Id type;
    uint32_t offset;      /* of its instruction, in `globals` or else in `code`; a function's position */
    uint32_t block;       /* that defines it, or GLOBAL */
    uint32_t annotations; /* the first of its name and decorations, which its copies share; or 0 */
    uint32_t mapped;      /* what the present pass has made of it */
    Id held;              /* what a pointer is known to point to; a replacement; a type's number of slots */
    uint32_t version;     /* of the memory, for which `held` is true */
    uint16_t opcode;
    uint16_t flags;
} Value;

/* The first two blocks are no function's. */
enum { GLOBAL, DISCARDED, FIRST_BLOCK };

/* A range of `code`, without its OpLabel. A construct's blocks lie together, between header and merge. */
typedef struct Block {
    Id label;
    uint32_t start;
    uint32_t tail; /* its merge instruction, or else its terminator */
    uint32_t terminator;

    /* Found by survey_blocks(). */
    uint32_t parent; /* the header of the innermost construct around it, or 0 */
    uint32_t owner;  /* the header whose merge block or continue target it is, or 0 */
    uint32_t predecessor_count;
    uint32_t run_end; /* it dominates the blocks before this one, which lie in the same construct */
    uint16_t depth;   /* of constructs around it */
    bool is_in_loop;
    bool is_in_continue;

    bool dominates; /* while functions are rebuilt: the block that is being written */
} Block;

typedef VECTOR(Block) Blocks;

typedef struct Function {
    const uint32_t *heading; /* OpFunction, then its OpFunctionParameters */
    uint32_t parameter_count;
    uint32_t first_block, end_block;
    Words variables; /* whose instructions are among the globals, wherever they were met */
    bool is_root;    /* an entry point, exported, or an operand of something other than a call */
    bool is_inlined;
} Function;

typedef VECTOR(Function) Functions;

/* What a pass reads or writes. */
typedef struct Body {
    Words code;
    Blocks blocks;
    Functions functions;
} Body;

typedef struct Annotation {
    const uint32_t *instruction;
    uint32_t next; /* for the same target, or 0 */
} Annotation;

/* A set of ids, found by the hash of their instructions. */
typedef struct Numbering {
    struct Numbered {
        uint32_t hash;
        Id id;
    } * entries;
    uint32_t count, capacity;
} Numbering;

/* An opcode that the shader gives by number is renamed to one of these, which no pass knows. */
enum { FIRST_FOREIGN = 0xFF00, MOST_FOREIGN = 0xFF };

typedef struct Foreign {
    uint32_t opcode;
    OpcodeRow row;
} Foreign;

typedef struct Module {
    Arena *arena;
    const OptimizerOptions *options;
    const SpirvModule *original;
    const uint32_t *preamble_end; /* of the original's instructions that come before any type */
    VECTOR(Value) values;
    VECTOR(Annotation) annotations;
    VECTOR(Foreign) foreign;
    Words globals;
    Numbering interned; /* constants and simple types */
    Body body;
    bool has_replacements; /* that its code does not show yet */

    Id entry_point, standard_set, debug_set;
    Id index_type;              /* of the constants in access chains */
    uint32_t entry_point_count; /* with several, `entry_point` is 0 */
    bool has_changing_inputs, has_shared_outputs;
    uint32_t constant_widths; /* the sum of the widths of integers that may be constants; floats' times 256 */
    bool has_float_controls;  /* arithmetic rounds towards zero, or must flush denormals */
    bool has_coherent_buffers, has_volatile_buffers;
} Module;

enum { HEADER_WORDS = 5, VERSION_WORD = 1, BOUND_WORD = 3 };

/* Ids. */

static inline Value *value_of(const Module *module, Id id)
{
    return &module->values.items[id];
}

static inline uint32_t opcode_defining(const Module *module, Id id)
{
    return value_of(module, id)->opcode;
}

static inline Id type_of(const Module *module, Id id)
{
    return value_of(module, id)->type;
}

/* Valid until the next instruction is added. */
static inline const uint32_t *definition_of(const Module *module, Id id)
{
    const Value *value = value_of(module, id);
    return (value->block == GLOBAL ? module->globals.items : module->body.code.items) + value->offset;
}

static inline Id add_value(Module *module, Value value)
{
    VECTOR_PUSH(module->arena, module->values, value);
    return module->values.count - 1;
}

static inline Memory memory_of(const Module *module, Id pointer)
{
    return (Memory)(value_of(module, pointer)->flags >> MEMORY_SHIFT);
}

static inline void replace(Module *module, Id id, Id replacement)
{
    value_of(module, id)->flags |= IS_REPLACED;
    value_of(module, id)->held = replacement;
    module->has_replacements = true;
}

static inline Id resolved(const Module *module, Id id)
{
    while (UNLIKELY(value_of(module, id)->flags & IS_REPLACED))
        id = value_of(module, id)->held;
    return id;
}

/* Instructions. */

static inline OpcodeRow row_of(const Module *module, const uint32_t *instruction)
{
    uint32_t opcode = opcode_of(instruction);
    return UNLIKELY(opcode >= FIRST_FOREIGN) ? module->foreign.items[opcode - FIRST_FOREIGN].row
                                             : grammar_row(opcode);
}

Effect effect_of_extended(const Module *module, const uint32_t *instruction);

static inline Effect effect_of(const Module *module, OpcodeRow row, const uint32_t *instruction)
{
    return opcode_of(instruction) == SpvOpExtInst ? effect_of_extended(module, instruction) : row.effect;
}

/* The number of a debug instruction, or NOT_DEBUG. */
enum { NOT_DEBUG = INT32_MAX };

static inline uint32_t debug_number(const Module *module, const uint32_t *instruction)
{
    return opcode_of(instruction) == SpvOpExtInst && instruction[3] == module->debug_set ? instruction[4]
                                                                                         : NOT_DEBUG;
}

/* Of the two kinds of marks; the other is of lines. */
static inline bool is_scope_mark(const Module *module, const uint32_t *mark)
{
    return debug_number(module, mark) == NonSemanticShaderDebugInfo100DebugScope ||
           debug_number(module, mark) == NonSemanticShaderDebugInfo100DebugNoScope;
}

static inline bool is_access_chain(uint32_t opcode)
{
    return opcode == SpvOpAccessChain || opcode == SpvOpInBoundsAccessChain;
}

static inline bool is_return(uint32_t opcode)
{
    return opcode == SpvOpReturn || opcode == SpvOpReturnValue;
}

/* The mask of a load or a store, less the alignment, which says nothing about order. */
static inline uint32_t ordering_of(const uint32_t *access)
{
    uint32_t at = core_opcodes[opcode_of(access)].memory_access_at;
    return at < length_of(access) ? access[at] & ~(uint32_t)SpvMemoryAccessAlignedMask : 0;
}

static inline uint32_t *add_words(Arena *arena, Words *words, uint32_t count)
{
    VECTOR_RESERVE(arena, *words, count);
    words->count += count;
    return words->items + words->count - count;
}

static inline uint32_t *copy_words(Arena *arena, Words *words, const uint32_t *source, uint32_t count)
{
    return memcpy(add_words(arena, words, count), source, count * sizeof *source);
}

#define FOR_EACH_INSTRUCTION(instruction, start, end)                          \
    for (const uint32_t *instruction = (start), *end_of_##instruction = (end); \
         instruction != end_of_##instruction; instruction += length_of(instruction))

/* Those of a block before its tail. */
#define FOR_EACH_IN_BLOCK(instruction, body, block) \
    FOR_EACH_INSTRUCTION(instruction, (body)->code.items + (block)->start, (body)->code.items + (block)->tail)

/* Functions and blocks. */

static inline Id function_id(const Function *function)
{
    return function->heading[2];
}

enum { FUNCTION_WORDS = 5, PARAMETER_WORDS = 3 };

static inline Id parameter_id(const Function *function, uint32_t position)
{
    return function->heading[FUNCTION_WORDS + PARAMETER_WORDS * position + 2];
}

static inline Function *function_of(const Module *module, const Body *body, Id id)
{
    return &body->functions.items[value_of(module, id)->offset];
}

static inline uint32_t block_of(const Module *module, Id label)
{
    return value_of(module, label)->block;
}

static inline const uint32_t *tail_of(const Body *body, const Block *block)
{
    return body->code.items + block->tail;
}

static inline const uint32_t *terminator_of(const Body *body, const Block *block)
{
    return body->code.items + block->terminator;
}

static inline bool is_header(const Block *block)
{
    return block->tail != block->terminator;
}

static inline bool is_loop_header(const Body *body, const Block *block)
{
    return is_header(block) && opcode_of(tail_of(body, block)) == SpvOpLoopMerge;
}

/* The words of a terminator that are labels. */
typedef struct Successors {
    uint32_t first, end, step;
} Successors;

static inline Successors successors_of(const uint32_t *terminator)
{
    switch (opcode_of(terminator)) {
    case SpvOpBranch: return (Successors){1, 2, 1};
    case SpvOpBranchConditional: return (Successors){2, 4, 1};
    case SpvOpSwitch: return (Successors){2, length_of(terminator), 2};
    default: return (Successors){0, 0, 1};
    }
}

#define FOR_EACH_SUCCESSOR(position, terminator)                                                        \
    for (uint32_t position = successors_of(terminator).first; position < successors_of(terminator).end; \
         position += successors_of(terminator).step)

/* No functions yet, and room for as much as `model` has. */
Body new_body(Arena *arena, const Body *model);

/* Ends the use of a body that a pass has read. */
void discard_body(Body *body);

/* The same for the module's own, whose place a copy takes: its values are told where they now are. */
void adopt_body(Module *module, Body body);

/* Puts each function's blocks in an order in which all but a loop's last edge run forwards. */
void order_blocks(Module *module);

void survey_blocks(Module *module);

#endif
