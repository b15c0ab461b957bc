/* IEEE 754 leaves the bits of a NaN open (section 6.2), and processors and C libraries choose differently.
 * Imitates UNDEFINED_FOLDS. */
#include "semantic/expressions/folding.h"

#include <math.h>

static const uint64_t sign_bit = (uint64_t)1 << 63, quiet_nan = (uint64_t)0x7ff8 << 48;

/* These copy bits, or change only the sign. */
static bool does_no_arithmetic(Operator op, Nodes operands)
{
    switch (op) {
    case OP_ABS:
    case OP_MIN:
    case OP_MAX:
    case OP_CLAMP:
    case OP_MIN3:
    case OP_MID3:
    case OP_MAX3:
    case OP_FACEFORWARD:
    case OP_TRANSPOSE: return true;
    case OP_MIX: return VECTOR_LAST(operands)->type->basic == BASIC_BOOL;
    default: return !basic_is_float(operands.items[0]->type->basic);
    }
}

/* The first NaN of an operand, from the result's own position on; or null. */
static const Cell *find_nan(Nodes operands, int position)
{
    int longest = 0;
    FOR_EACH (Node *, operand, operands)
        longest = MAXIMUM(longest, component_count((*operand)->type));
    for (int i = position; i < position + longest; i++)
        FOR_EACH (Node *, operand, operands) {
            const Cell *cell = &(*operand)->cells[i % component_count((*operand)->type)];
            if (basic_is_float((*operand)->type->basic) && isnan(cell->f))
                return cell;
        }
    return NULL;
}

static uint64_t settled_nan(Operator op, Nodes operands, int position)
{
    if (op == OP_DIVIDE && cell_at(operands.items[1], position).f == 0)
        return quiet_nan;
    const Cell *source = find_nan(operands, position);
    if (source)
        return source->u | quiet_nan;
    return op == OP_ASIN || op == OP_ACOS || op == OP_LOG || op == OP_LOG2 ? quiet_nan : sign_bit | quiet_nan;
}

Node *settle_nans(Node *result, Cell *cells, Operator op, Nodes operands)
{
    if (!basic_is_float(result->type->basic))
        return result;
    for (int i = 0, count = component_count(result->type); i < count; i++)
        if (isnan(cells[i].f) && !does_no_arithmetic(op, operands))
            cells[i].u = settled_nan(op, operands, i);
    return result;
}
