/* What the builder's own files share. */
#ifndef SHEEN_BACKEND_SPIRV_BUILDER_INTERNAL_H
#define SHEEN_BACKEND_SPIRV_BUILDER_INTERNAL_H

#include "backend/spirv/builder.h"

enum { MOST_INSTRUCTION_WORDS = 0xFFFF };

typedef struct Import {
    const char *name;
    Id id;
} Import;

typedef enum BlockFate {
    BLOCK_UNREACHED,
    BLOCK_LIVE,
    BLOCK_DEAD_MERGE,   /* kept for the structure's sake, as OpUnreachable */
    BLOCK_DEAD_CONTINUE /* likewise, as a branch to its header */
} BlockFate;

typedef struct BasicBlock {
    Id label;
    uint32_t function;
    uint32_t start, end; /* its words in `code`, without the label; `end` is set on leaving it */
    uint32_t terminator; /* where that is in `code`, or 0 while the block is open */
    Id merge;            /* of the construct that it heads */
    Id continue_target;  /* of the loop that it heads */
    Id loop_header;      /* if it is a continue target */
    uint32_t dominator;  /* a block that runs before it on every path */
    uint32_t next;       /* in the order of output */
    Id scope, file;      /* the latest that its debug instructions name */
    uint32_t line;
    uint8_t fate;
    bool is_branched_to;
    bool is_held_back;
    bool borrows_sampled_image; /* from another block, which SPIR-V forbids */
} BasicBlock;

typedef struct Routine {
    Id id;
    Id type;
    uint32_t type_offset; /* in `declarations` */
    uint32_t control;
    uint32_t entry;                      /* block */
    WordVector prologue;                 /* what precedes OpFunction */
    uint32_t first_local, end_of_locals; /* in `locals` */
    WordVector opening;                  /* what follows them, before the entry block's code */
} Routine;

static inline uint32_t first_word(uint32_t opcode, uint32_t word_count)
{
    return word_count << SpvWordCountShift | opcode;
}

static inline uint32_t opcode_at(const uint32_t *instruction)
{
    return *instruction & SpvOpCodeMask;
}

static inline uint32_t length_at(const uint32_t *instruction)
{
    return *instruction >> SpvWordCountShift;
}

static inline Definition *definition_of(const Builder *builder, Id id)
{
    return &builder->definitions.items[id];
}

static inline BasicBlock *block_of(const Builder *builder, Id label)
{
    return &builder->blocks.items[definition_of(builder, label)->offset];
}

/* Whether an id is in the finished module. */
static inline bool spirv_is_live(const Builder *builder, Id id)
{
    uint32_t block = definition_of(builder, id)->block;
    return !block || builder->blocks.items[block].fate == BLOCK_LIVE;
}

static inline Routine *current_routine(const Builder *builder)
{
    return &builder->functions.items[builder->blocks.items[builder->block].function];
}

static inline Words locals_of(const Builder *builder, const Routine *function)
{
    return (Words){builder->locals.items + function->first_local,
                   function->end_of_locals - function->first_local};
}

/* Appends an instruction to a section, and returns where it is. The operands are not in that section. */
uint32_t spirv_encode(Builder *builder, WordVector *section, uint32_t opcode, Id type, Id result,
                      Words operands);

/* The same, for the commonest instructions: where the opcode is known, little of this is left. */
static ALWAYS_INLINE uint32_t encode(Builder *builder, WordVector *section, uint32_t opcode, Id type,
                                     Id result, Words operands)
{
    uint32_t head = 1 + (type != NO_ID) + (result != NO_ID);
    if (UNLIKELY(operands.count > MOST_INSTRUCTION_WORDS - head)) {
        /* The module is refused in the end; until then its instructions must stay walkable. */
        builder->has_long_instruction = true;
        operands.count = MOST_INSTRUCTION_WORDS - head;
    }
    VECTOR_RESERVE(builder->arena, *section, head + operands.count);
    uint32_t offset = section->count;
    uint32_t *word = section->items + offset;
    section->count += head + operands.count;
    *word++ = first_word(opcode, head + operands.count);
    if (type)
        *word++ = type;
    if (result)
        *word++ = result;
    for (uint32_t i = 0; i < operands.count; i++)
        word[i] = operands.items[i];
    return offset;
}

/* As spirv_emit(), with no debug instructions before it. */
void spirv_emit_untracked(Builder *builder, uint32_t opcode, Id type, Id result, Words operands);

/* Lets spirv_intern() find a distinct declaration, unless it already finds an equal one. */
void spirv_offer(Builder *builder, Id declaration);

/* The id that spirv_intern() would give without declaring anything, or NO_ID. */
Id spirv_find(const Builder *builder, uint32_t opcode, Id type, Words operands);

/* Gives the table's memory back. Nothing can be interned afterwards. */
void spirv_forget_interned(Builder *builder);

void spirv_copy_words(Builder *builder, WordVector *section, const uint32_t *words, uint32_t count);

/* Does what follows from a new type. */
void spirv_type_declared(Builder *builder, Id type);

/* Whether a composite is to name only its first part; if so, declares the extension. */
bool spirv_replicate(Builder *builder, Id type, Words parts);

/* How many of an instruction's operands are ids before one that is not. */
uint32_t spirv_first_literal(uint32_t opcode);

/* Threads each function's blocks in the order of output, and gives each its fate. */
void spirv_order_blocks(Builder *builder);

/* The instructions on images, with OpSampledImage itself, and those of extensions. */
static inline bool may_take_sampled_image(uint32_t opcode)
{
    return (opcode >= SpvOpCopyObject && opcode <= SpvOpImageQuerySamples) ||
           opcode >= SpvOpImageSparseSampleImplicitLod;
}

/* Whether an instruction's first operand is an OpSampledImage of another block. */
bool spirv_borrows_sampled_image(const Builder *builder, uint32_t block, uint32_t opcode, Words operands);

/* Gives each live block its own copies of the sampled images that it borrows. */
void spirv_repeat_sampled_images(Builder *builder);

/* Adds what the finished code implies. */
void spirv_infer_features(Builder *builder);

WordVector spirv_live_decorated_ids(const Builder *builder);
void spirv_write_decorations(Builder *builder, WordVector *module, Words ids);

#endif
