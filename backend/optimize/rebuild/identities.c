/* Algebraic identities that hold for every value: for NaNs, infinities and both zeros too. So x + 0.0 and
 * x * 0.0 stay, and floating-point operations are never regrouped. */
#include "backend/optimize/rebuild/rebuilder.h"

/* Constants that mean something to an operation. */
typedef enum Special { NO_SPECIAL, ZERO, ONE, ALL_ONES, FLOAT_ONE, NEGATIVE_ZERO } Special;

typedef enum Same { SAME_IS_UNKNOWN, SAME_IS_ITSELF, SAME_IS_ZERO, SAME_IS_TRUE } Same;

typedef struct Laws {
    uint8_t neutral;   /* Special: as the second operand, it gives the first */
    uint8_t absorbing; /* Special: as the second operand, it gives itself */
    uint8_t same;      /* Same: for two operands that are one value */
    bool commutes, associates;
} Laws;

static const Laws laws[SpvOpNot] = {
    [SpvOpIAdd] = {ZERO, .commutes = true, .associates = true},
    [SpvOpISub] = {ZERO, .same = SAME_IS_ZERO},
    [SpvOpIMul] = {ONE, ZERO, .commutes = true, .associates = true},
    [SpvOpUDiv] = {ONE},
    [SpvOpSDiv] = {ONE},
    [SpvOpShiftLeftLogical] = {ZERO},
    [SpvOpShiftRightLogical] = {ZERO},
    [SpvOpShiftRightArithmetic] = {ZERO},
    [SpvOpBitwiseAnd] = {ALL_ONES, ZERO, SAME_IS_ITSELF, true, true},
    [SpvOpBitwiseOr] = {ZERO, ALL_ONES, SAME_IS_ITSELF, true, true},
    [SpvOpBitwiseXor] = {ZERO, NO_SPECIAL, SAME_IS_ZERO, true, true},
    [SpvOpLogicalAnd] = {ALL_ONES, ZERO, SAME_IS_ITSELF, true},
    [SpvOpLogicalOr] = {ZERO, ALL_ONES, SAME_IS_ITSELF, true},
    [SpvOpLogicalEqual] = {ALL_ONES, NO_SPECIAL, SAME_IS_TRUE, true},
    [SpvOpLogicalNotEqual] = {ZERO, NO_SPECIAL, SAME_IS_ZERO, true},
    [SpvOpIEqual] = {.same = SAME_IS_TRUE, .commutes = true},
    [SpvOpINotEqual] = {.same = SAME_IS_ZERO, .commutes = true},
    [SpvOpFAdd] = {NEGATIVE_ZERO, .commutes = true},
    [SpvOpFSub] = {ZERO},
    [SpvOpFMul] = {FLOAT_ONE, .commutes = true},
    [SpvOpFDiv] = {FLOAT_ONE},
    [SpvOpVectorTimesScalar] = {FLOAT_ONE},
};

static uint64_t bits_of_special(Special special, uint32_t width)
{
    switch (special) {
    case ONE: return 1;
    case ALL_ONES: return width_mask(width);
    case FLOAT_ONE: return width == 16 ? 0x3C00 : width == 32 ? 0x3F800000 : 0x3FF0000000000000;
    case NEGATIVE_ZERO: return (uint64_t)1 << (width - 1);
    default: return 0;
    }
}

/* In every lane. */
static bool is_special(Module *module, Id id, Special special)
{
    if (special == NO_SPECIAL || !is_constant(module, id))
        return false;
    Scalar scalar = scalar_of(module, type_of(module, id));
    uint32_t lanes = lane_count(module, type_of(module, id));
    uint64_t bits;
    for (uint32_t i = 0; i < MAXIMUM(lanes, 1); i++)
        if (scalar.kind == SCALAR_OTHER ||
            !read_constant(module, lanes ? constant_part(module, id, i) : id, &bits) ||
            bits != bits_of_special(special, scalar.width))
            return false;
    return true;
}

/* The operands of an integer operation may differ from its result in signedness. */
static Id if_typed_as(const Module *module, const Operation *operation, Id id)
{
    return type_of(module, id) == operation->type ? id : 0;
}

static Id of_same_operands(Module *module, const Operation *operation, Same same, Id operand)
{
    Scalar scalar = scalar_of(module, operation->type);
    if (same == SAME_IS_ITSELF)
        return if_typed_as(module, operation, operand);
    if (same == SAME_IS_UNKNOWN || scalar.kind == SCALAR_OTHER || lane_count(module, operation->type))
        return 0;
    return scalar_constant(module, operation->type, same == SAME_IS_TRUE);
}

/* (x + 1) + 2 is x + 3. The inner one was simplified in its time, so this does not go on. */
static Id regroup(Rebuilder *rebuilder, const Operation *operation, Id left, Id constant)
{
    Module *module = rebuilder->module;
    if (opcode_defining(module, left) != operation->opcode ||
        value_of(module, left)->flags & (IS_DECORATED | TRAITS))
        return 0;
    Id variable = definition_of(module, left)[3], inner = definition_of(module, left)[4];
    Id joined = fold(module, &(Operation){operation->opcode, 0, operation->type, OPERANDS(inner, constant)});
    if (!joined)
        return 0;
    if (is_special(module, joined, laws[operation->opcode].neutral) &&
        if_typed_as(module, operation, variable))
        return variable;
    return number(rebuilder, &(Operation){operation->opcode, operation->traits, operation->type,
                                          OPERANDS(variable, joined)});
}

/* A constant goes second, and otherwise the later id. */
static Id simplify_binary(Rebuilder *rebuilder, const Operation *operation)
{
    Module *module = rebuilder->module;
    Laws law = laws[operation->opcode];
    Id left = operation->operands[0], right = operation->operands[1], simpler = 0;
    if (law.commutes && (is_constant(module, left) || (!is_constant(module, right) && left > right))) {
        left = operation->operands[1];
        right = operation->operands[0];
    }
    if (left == right)
        simpler = of_same_operands(module, operation, law.same, left);
    else if (is_special(module, right, law.neutral))
        simpler = if_typed_as(module, operation, left);
    else if (is_special(module, right, law.absorbing))
        simpler = if_typed_as(module, operation, right);
    else if (law.associates && is_constant(module, right))
        simpler = regroup(rebuilder, operation, left, right);
    if (simpler || left == operation->operands[0])
        return simpler;
    return number(rebuilder,
                  &(Operation){operation->opcode, operation->traits, operation->type, OPERANDS(left, right)});
}

static Id negation_of(const Module *module, Id condition)
{
    return opcode_defining(module, condition) == SpvOpLogicalNot ? definition_of(module, condition)[3] : 0;
}

/* Of Booleans, as `&&` and `||` give. */
static Id select_as_logic(Rebuilder *rebuilder, const Operation *select, Id condition, Id if_true,
                          Id if_false)
{
    Module *module = rebuilder->module;
    Id opposite = negation_of(module, condition);
    if (if_false == condition || is_special(module, if_false, ZERO))
        return compute(rebuilder,
                       &(Operation){SpvOpLogicalAnd, 0, select->type, OPERANDS(condition, if_true)});
    if (if_true == condition || is_special(module, if_true, ALL_ONES))
        return compute(rebuilder,
                       &(Operation){SpvOpLogicalOr, 0, select->type, OPERANDS(condition, if_false)});
    if (if_false == opposite)
        return compute(rebuilder, &(Operation){SpvOpLogicalOr, 0, select->type, OPERANDS(opposite, if_true)});
    return 0;
}

static Id simplify_select(Rebuilder *rebuilder, const Operation *select)
{
    Module *module = rebuilder->module;
    Id condition = select->operands[0], if_true = select->operands[1], if_false = select->operands[2];
    if (if_true == if_false || is_special(module, condition, ALL_ONES))
        return if_true;
    if (is_special(module, condition, ZERO))
        return if_false;
    Id logic = type_of(module, condition) == select->type
                   ? select_as_logic(rebuilder, select, condition, if_true, if_false)
                   : 0;
    Id opposite = negation_of(module, condition);
    if (logic || !opposite)
        return logic;
    return number(rebuilder, &(Operation){SpvOpSelect, select->traits, select->type,
                                          OPERANDS(opposite, if_false, if_true)});
}

/* Each of these undoes itself. */
static Id simplify_involution(const Module *module, const Operation *operation)
{
    Id operand = operation->operands[0];
    if (opcode_defining(module, operand) != operation->opcode)
        return 0;
    return if_typed_as(module, operation, definition_of(module, operand)[3]);
}

static Id simplify_dynamic(Rebuilder *rebuilder, const Operation *extract)
{
    uint64_t lane;
    if (!read_constant(rebuilder->module, extract->operands[1], &lane) ||
        lane >= lane_count(rebuilder->module, type_of(rebuilder->module, extract->operands[0])))
        return 0;
    return compute(rebuilder, &(Operation){SpvOpCompositeExtract, extract->traits, extract->type,
                                           OPERANDS(extract->operands[0], (uint32_t)lane)});
}

Id simplify(Rebuilder *rebuilder, const Operation *operation)
{
    Module *module = rebuilder->module;
    switch (operation->opcode) {
    case SpvOpCompositeExtract:
    case SpvOpCompositeInsert:
    case SpvOpCompositeConstruct:
    case SpvOpVectorShuffle: return simplify_composite(rebuilder, operation);
    case SpvOpCopyObject: return operation->operands[0];
    case SpvOpUndef: return undefined_value(module, operation->type);
    case SpvOpSelect: return simplify_select(rebuilder, operation);
    case SpvOpVectorExtractDynamic: return simplify_dynamic(rebuilder, operation);
    default: break;
    }
    Id constant = fold(module, operation);
    if (constant)
        return constant;
    switch (operation->opcode) {
    case SpvOpLogicalNot:
    case SpvOpNot:
    case SpvOpSNegate:
    case SpvOpFNegate:
    case SpvOpBitcast: return simplify_involution(module, operation);
    default: break;
    }
    bool has_laws = operation->opcode < COUNT_OF(laws) &&
                    (laws[operation->opcode].neutral || laws[operation->opcode].same);
    if (module->has_float_controls && scalar_of(module, operation->type).kind == SCALAR_FLOAT)
        return 0;
    return has_laws ? simplify_binary(rebuilder, operation) : 0;
}
