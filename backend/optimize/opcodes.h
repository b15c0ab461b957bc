/* What each opcode reads, defines and does. The rows are made from SPIRV-Headers' grammar and effects.txt. */
#ifndef SHEEN_BACKEND_OPTIMIZE_OPCODES_H
#define SHEEN_BACKEND_OPTIMIZE_OPCODES_H

#include "backend/spirv/tokens.h"
#include "support/compiler.h"

/* Each allows less than the one before. */
typedef enum Effect {
    EFFECT_NONE,       /* a function of its operands, which may be computed even where it is not needed */
    EFFECT_PARTIAL,    /* a function of its operands */
    EFFECT_QUAD,       /* also of the neighbouring invocations: the same only within a block */
    EFFECT_READS,      /* also of memory, or of the other invocations; it may go if it is not used */
    EFFECT_MARKS,      /* says where in the source the following instructions are from */
    EFFECT_DESCRIBES,  /* tells a debugger of a value, for as long as there is one */
    EFFECT_ALL,        /* may read and write anything */
    EFFECT_STRUCTURES, /* of functions, blocks and constructs */
    EFFECT_ENDS_BLOCK
} Effect;

typedef struct OpcodeRow {
    uint32_t ids;             /* see is_id_at(); neither the result nor its type counts */
    uint8_t effect;           /* Effect */
    uint8_t result_at;        /* 0 for no result; 2 if it has a type */
    uint8_t least_length;     /* 0 for an opcode that is not known */
    uint8_t memory_access_at; /* the word of such a mask, after which `ids` does not hold; or 0 */
} OpcodeRow;

enum { CORE_OPCODE_COUNT = 512, PATTERN_BITS = 32 };

extern const OpcodeRow core_opcodes[CORE_OPCODE_COUNT];

OpcodeRow later_opcode_row(uint32_t opcode);

static inline OpcodeRow grammar_row(uint32_t opcode)
{
    return opcode < CORE_OPCODE_COUNT ? core_opcodes[opcode] : later_opcode_row(opcode);
}

/* The last two bits of a pattern repeat for ever. */
static inline bool is_id_at(uint32_t pattern, uint32_t position)
{
    return pattern >> (position < PATTERN_BITS ? position : PATTERN_BITS - 2 + position % 2) & 1;
}

static inline uint32_t opcode_of(const uint32_t *instruction)
{
    return *instruction & SpvOpCodeMask;
}

static inline uint32_t length_of(const uint32_t *instruction)
{
    return *instruction >> SpvWordCountShift;
}

static inline uint32_t first_word(uint32_t opcode, uint32_t length)
{
    return length << SpvWordCountShift | opcode;
}

uint32_t ids_after_memory_access(OpcodeRow row, const uint32_t *instruction);

/* The pattern of one instruction. */
static inline uint32_t id_pattern(OpcodeRow row, const uint32_t *instruction)
{
    bool has_mask = row.memory_access_at && row.memory_access_at < length_of(instruction);
    return has_mask ? ids_after_memory_access(row, instruction) : row.ids;
}

/* Runs `position` over the words of an instruction that are ids to be read. */
#define FOR_EACH_ID(position, row, instruction)                                         \
    for (uint32_t position = (row).result_at + 1U, end_of_ids = length_of(instruction), \
                  pattern_of_ids = id_pattern(row, instruction);                        \
         position < end_of_ids; position++)                                             \
        if (is_id_at(pattern_of_ids, position))

#endif
