/* The table of opcodes. */
#include "backend/optimize/opcodes.h"

#include <stdlib.h>

#include "spirv_opcodes.inc"

static int compare_opcodes(const void *left, const void *right)
{
    return *(const uint16_t *)left - *(const uint16_t *)right;
}

OpcodeRow later_opcode_row(uint32_t opcode)
{
    uint16_t key = (uint16_t)opcode;
    const uint16_t *found =
        bsearch(&key, later_opcodes, COUNT_OF(later_opcodes), sizeof key, compare_opcodes);
    return found ? later_rows[found - later_opcodes] : (OpcodeRow){.effect = EFFECT_ALL};
}

/* The mask's parameters are an alignment and then scopes. All that can follow is a mask of tensor operands,
 * whose parameters are ids. */
uint32_t ids_after_memory_access(OpcodeRow row, const uint32_t *instruction)
{
    uint32_t mask = instruction[row.memory_access_at];
    uint32_t first = row.memory_access_at + 1U + !!(mask & SpvMemoryAccessAlignedMask);
    uint32_t next_mask = first + !!(mask & SpvMemoryAccessMakePointerAvailableMask) +
                         !!(mask & SpvMemoryAccessMakePointerVisibleMask);
    return (row.ids | UINT32_MAX << first) & ~(1U << next_mask);
}
