/* Conversions between numeric types: which are implicit (section 4.1.10), and their nodes. */
#include "semantic/expressions/folding.h"
#include "semantic/expressions/internal.h"
#include "semantic/expressions/precision.h"

/* Sets of Basics. */
#define OF(name) (1U << BASIC_##name)
enum {
    INTEGERS_8 = OF(INT8) | OF(UINT8),
    INTEGERS_16 = OF(INT16) | OF(UINT16),
    INTEGERS_32 = OF(INT) | OF(UINT),
    INTEGERS_64 = OF(INT64) | OF(UINT64),
    TINY_FLOATS =
        OF(FLOAT_E5M2) | OF(FLOAT_E4M3) | OF(FLOAT_E2M1) | OF(FLOAT_E3M2) | OF(FLOAT_E2M3) | OF(FLOAT_MXINT8)
};

/* Each rule allows some conversions. A unit has the union of the rules that apply to it. */
typedef enum Rule {
    RULE_ESSL,
    RULE_GLSL,
    RULE_INT_TO_UINT,
    RULE_DOUBLES,
    RULE_EXPLICIT_TYPES,
    RULE_AMD_INT16,
    RULE_AMD_HALF_FLOAT,
    RULE_NV_GPU_SHADER5,
    RULE_COUNT
} Rule;

/* sources[rule][to] is the set of types that convert. */
static const uint32_t sources[RULE_COUNT][NUMERIC_BASIC_COUNT] = {
    [RULE_ESSL] = {[BASIC_UINT] = OF(INT), [BASIC_FLOAT] = INTEGERS_32},
    [RULE_GLSL] = {[BASIC_INT64] = OF(INT),
                   [BASIC_UINT64] = INTEGERS_32 | OF(INT64),
                   [BASIC_FLOAT_E5M2] = OF(FLOAT_E2M1),
                   [BASIC_FLOAT_E4M3] = OF(FLOAT_E2M1),
                   [BASIC_BFLOAT16] = TINY_FLOATS,
                   [BASIC_FLOAT16] = TINY_FLOATS,
                   [BASIC_FLOAT] = INTEGERS_32 | OF(BFLOAT16) | TINY_FLOATS,
                   [BASIC_DOUBLE] = OF(BFLOAT16) | TINY_FLOATS},
    [RULE_INT_TO_UINT] = {[BASIC_UINT] = OF(INT)},
    [RULE_DOUBLES] = {[BASIC_DOUBLE] = INTEGERS_32 | INTEGERS_64 | OF(FLOAT)},
    [RULE_EXPLICIT_TYPES] = {[BASIC_UINT8] = OF(INT8),
                             [BASIC_INT16] = INTEGERS_8,
                             [BASIC_UINT16] = INTEGERS_8 | OF(INT16),
                             [BASIC_INT] = INTEGERS_8 | INTEGERS_16,
                             [BASIC_UINT] = INTEGERS_8 | INTEGERS_16,
                             [BASIC_INT64] = INTEGERS_8 | INTEGERS_16 | INTEGERS_32,
                             [BASIC_UINT64] = INTEGERS_8 | INTEGERS_16 | INTEGERS_32 | OF(INT64),
                             [BASIC_FLOAT16] = INTEGERS_8 | INTEGERS_16,
                             [BASIC_FLOAT] = INTEGERS_8 | INTEGERS_16 | INTEGERS_32 | OF(FLOAT16) |
                                             OF(BFLOAT16) | TINY_FLOATS,
                             [BASIC_DOUBLE] = INTEGERS_8 | INTEGERS_16 | INTEGERS_32 | INTEGERS_64 |
                                              OF(FLOAT16) | OF(FLOAT)},
    [RULE_AMD_INT16] = {[BASIC_UINT16] = OF(INT16),
                        [BASIC_INT] = OF(INT16),
                        [BASIC_UINT] = INTEGERS_16,
                        [BASIC_INT64] = OF(INT16),
                        [BASIC_UINT64] = INTEGERS_16,
                        [BASIC_FLOAT16] = INTEGERS_16,
                        [BASIC_FLOAT] = INTEGERS_16,
                        [BASIC_DOUBLE] = INTEGERS_16},
    [RULE_AMD_HALF_FLOAT] = {[BASIC_FLOAT] = OF(FLOAT16), [BASIC_DOUBLE] = OF(FLOAT16)},
    [RULE_NV_GPU_SHADER5] = {[BASIC_INT] = OF(INT8) | OF(INT16),
                             [BASIC_UINT] = INTEGERS_8 | INTEGERS_16 | OF(INT),
                             [BASIC_INT64] = OF(INT8) | OF(INT16),
                             [BASIC_UINT64] = INTEGERS_8 | INTEGERS_16,
                             [BASIC_FLOAT] = INTEGERS_8 | INTEGERS_16 | OF(FLOAT16),
                             [BASIC_DOUBLE] = INTEGERS_8 | INTEGERS_16 | OF(FLOAT16)},
};

bool has_explicit_types(const Language *language)
{
    /* The enumerators are in the order of the names, so the family is one run. */
    for (int extension = GL_EXT_shader_explicit_arithmetic_types;
         extension <= GL_EXT_shader_explicit_arithmetic_types_int8; extension++)
        if (extension_is_on(language, extension))
            return true;
    return false;
}

static bool rule_applies(const Language *language, Rule rule)
{
    if (rule == RULE_EXPLICIT_TYPES)
        return has_explicit_types(language);
    if (is_es(language))
        return rule == RULE_ESSL && extension_is_on(language, GL_EXT_shader_implicit_conversions);
    switch (rule) {
    case RULE_GLSL: return true;
    case RULE_INT_TO_UINT: return language->version >= 400 || extension_is_on(language, GL_ARB_gpu_shader5);
    case RULE_DOUBLES: return language->version >= 400 || extension_is_on(language, GL_ARB_gpu_shader_fp64);
    case RULE_AMD_INT16: return extension_is_on(language, GL_AMD_gpu_shader_int16);
    case RULE_AMD_HALF_FLOAT: return extension_is_on(language, GL_AMD_gpu_shader_half_float);
    case RULE_NV_GPU_SHADER5: return extension_is_on(language, GL_NV_gpu_shader5);
    default: return false;
    }
}

static bool rule_allows(Rule rule, Basic from, Basic to)
{
    return sources[rule][to] >> from & 1;
}

bool converts_implicitly(const Language *language, Basic from, Basic to)
{
    if (from == to)
        return true;
    if (!basic_is_numeric(from) || !basic_is_numeric(to) || !version_at_least(language, 310, 120))
        return false;
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule_allows(rule, from, to) && rule_applies(language, rule))
            return true;
    return false;
}

/* The conversions that GL_EXT_shader_explicit_arithmetic_types prefers to all others. */
bool is_promotion(Basic from, Basic to)
{
    if (to == BASIC_INT)
        return basic_is_integer(from) && basic_bits(from) < 32;
    return to == BASIC_DOUBLE && basic_is_float(from) && from != to;
}

/* The conversions that it ranks next. */
bool is_widening(const Language *language, Basic from, Basic to)
{
    if (!basic_is_numeric(from) || !basic_is_numeric(to) || is_promotion(from, to))
        return false;
    if (from == BASIC_INT && to == BASIC_UINT)
        return language->version >= 400;
    return rule_allows(RULE_EXPLICIT_TYPES, from, to);
}

/* A type that is only stored converts to and from its own kind: integer or floating-point. */
static bool can_convert(Sema *sema, const Node *node, Basic to)
{
    Basic from = node->type->basic;
    if (!basic_is_numeric(from) || !basic_is_numeric(to))
        return false;
    if (from == BASIC_BOOL || to == BASIC_BOOL) {
        Basic other = from == BASIC_BOOL ? to : from;
        return (is_folded(node) || !is_machine_learning_float(other)) && !is_storage_only(sema, other);
    }
    return basic_is_float(from) == basic_is_float(to) ||
           !(is_storage_only(sema, from) || is_storage_only(sema, to));
}

/* The same shape of other components, as a constructor would make it; null if that cannot be. */
Node *convert_components(Sema *sema, Basic basic, Node *node)
{
    Basic from = node->type->basic;
    if (from == basic)
        return node;
    /* An unsigned size whose length() is wanted unsigned again. Imitates UNSIGNED_LENGTH. */
    if (node->op == OP_CONVERT && node->is_literal && node->operand->type->basic == basic)
        return node->operand;
    if (is_array(node->type) || node->type->form == FORM_TENSOR || !can_convert(sema, node, basic))
        return NULL;
    const Type *type = type_with_basic(sema->arena, node->type, basic);
    /* A module that only stores a type cannot hold constants of it. */
    if (is_folded(node) && !is_storage_only(sema, basic)) {
        Node *constant = fold_conversion(sema->arena, type, node);
        hide_precision(constant, node);
        return constant;
    }
    Node *conversion = unary_node(sema->arena, node->location, OP_CONVERT, type, node);
    if (is_specialization_constant(node->qualifier) && basic_is_float(from) == basic_is_float(basic))
        make_specialization_constant(conversion);
    return conversion;
}

/* Opaque values are only passed on, and void is no value. */
static bool is_operand(const Sema *sema, Operator op, const Type *type)
{
    switch ((Basic)type->basic) {
    case BASIC_VOID:
    case BASIC_SUBROUTINE: return false;
    case BASIC_STRING: return op == OP_CALL;
    case BASIC_SAMPLER:
        return op == OP_CALL || ((op == OP_ASSIGN || op == OP_CONSTRUCT) &&
                                 extension_is_on(sema->language, GL_ARB_bindless_texture));
    case BASIC_RAY_QUERY:
    case BASIC_HIT_OBJECT_NV:
    case BASIC_HIT_OBJECT_EXT: return op != OP_NONE; /* other rules refuse to assign these */
    case BASIC_ATOMIC_UINT:
    case BASIC_ACCELERATION_STRUCTURE: return op == OP_CALL;
    default: return true;
    }
}

Node *convert_implicitly(Sema *sema, Operator op, const Type *type, Node *node)
{
    const Type *from = node->type;
    bool is_new_sampler = op == OP_ASSIGN && node->op == OP_CONSTRUCT_COMBINED_SAMPLER;
    if (!basic_is_numeric(from->basic) && !is_operand(sema, op, from) && !is_new_sampler)
        return NULL;
    if (types_equal(type, from))
        return node;
    if (has_members(type) || has_members(from) || is_array(type) || is_array(from))
        return NULL;
    if (is_cooperative(from) || from->basic == BASIC_REFERENCE)
        return from->basic == type->basic && from->basic != BASIC_REFERENCE ? node : NULL;
    if (!converts_implicitly(sema->language, from->basic, type->basic))
        return NULL;
    return convert_components(sema, type->basic, node);
}

/* Converts one operand to the other's component type (section 5.9). False if neither converts. */
bool convert_to_common_type(Sema *sema, Node **left, Node **right)
{
    const Type *first = (*left)->type;
    const Type *second = (*right)->type;
    if (first->basic == second->basic)
        return basic_is_numeric(first->basic) || is_operand(sema, OP_NONE, first);
    if (is_cooperative_matrix(first) || is_cooperative_matrix(second))
        return false;
    const Language *language = sema->language;
    if (is_es(language) && !extension_is_on(language, GL_EXT_shader_implicit_conversions))
        return false;
    if (!is_cooperative(second) && converts_implicitly(language, second->basic, first->basic))
        return (*right = convert_components(sema, first->basic, *right)) != NULL;
    if (!is_cooperative(first) && converts_implicitly(language, first->basic, second->basic))
        return (*left = convert_components(sema, second->basic, *left)) != NULL;
    return false;
}
