/* Comparing and merging SPIR-V intrinsics. */
#include "ir/intrinsic.h"

#include "ir/tree.h"

static bool operands_equal(IntrinsicOperand a, IntrinsicOperand b)
{
    if (a.type || b.type)
        return a.type && b.type && types_equal(a.type, b.type);
    if (a.constant->kind == NODE_CONSTANT && b.constant->kind == NODE_CONSTANT)
        return a.constant->type == b.constant->type && a.constant->cells->u == b.constant->cells->u;
    return a.constant->kind == NODE_VARIABLE && b.constant->kind == NODE_VARIABLE &&
           a.constant->variable == b.constant->variable;
}

bool intrinsics_equal(const Intrinsic *a, const Intrinsic *b)
{
    if (a == b)
        return true;
    if (!a || !b || a->number != b->number || a->set != b->set || a->operands.count != b->operands.count)
        return false;
    for (uint32_t i = 0; i < a->operands.count; i++)
        if (!operands_equal(a->operands.items[i], b->operands.items[i]))
            return false;
    return true;
}

static int64_t rank(const Intrinsic *intrinsic)
{
    return intrinsic ? ((int64_t)intrinsic->kind << 32) + intrinsic->number : INT64_MAX;
}

const Intrinsic *intrinsics_merge(Arena *arena, const Intrinsic *first, const Intrinsic *second)
{
    const Intrinsic *merged = NULL;
    const Intrinsic **end = &merged;
    while (first && second) {
        int64_t least = MINIMUM(rank(first), rank(second));
        Intrinsic *copy = COPY(arena, Intrinsic, rank(first) == least ? first : second);
        *end = copy;
        end = &copy->next;
        if (rank(first) == least)
            first = first->next;
        if (rank(second) == least)
            second = second->next;
    }
    *end = first ? first : second;
    return merged;
}
