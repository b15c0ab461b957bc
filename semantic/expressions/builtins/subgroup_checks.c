/* Checks of the functions of GL_KHR_shader_subgroup and its relatives. */
#include "semantic/expressions/builtins/checks.h"

#include "ir/type_text.h"
#include "support/messages/builtin_calls.h"

static Feature feature_for_values(Basic basic)
{
    switch (basic) {
    case BASIC_INT8:
    case BASIC_UINT8: return FEATURE_SUBGROUP_INT8;
    case BASIC_INT16:
    case BASIC_UINT16: return FEATURE_SUBGROUP_INT16;
    case BASIC_INT64:
    case BASIC_UINT64: return FEATURE_SUBGROUP_INT64;
    case BASIC_FLOAT16: return FEATURE_SUBGROUP_FLOAT16;
    default: return FEATURE_NONE;
    }
}

void check_subgroup(BuiltinCall *call)
{
    Sema *sema = call->sema;
    if (obeys_spirv(sema, call->location) && sema->language->target.spirv < SPIRV_1_3)
        refuse(call, ERROR_SUBGROUP_SPIRV_VERSION);
    Feature feature = call->count ? feature_for_values(argument_type(call, 0)->basic) : FEATURE_NONE;
    if (standing_of(sema->unit, feature) != STANDING_LEGAL)
        require_named_feature(
            sema, call->location, feature,
            node_type_text(sema->arena, call->arguments[0], sema->options->enhanced_messages));
}

void check_broadcast(BuiltinCall *call)
{
    if (call->count > 1 && call->sema->language->target.spirv < SPIRV_1_5)
        require_constant(call, call->arguments[1], "id");
}

void check_cluster_size(BuiltinCall *call)
{
    if (!require_constant(call, call->arguments[1], "cluster size"))
        return;
    uint32_t size = (uint32_t)call->arguments[1]->cells->u;
    if (size < 1 || size > INT32_MAX)
        refuse(call, ERROR_CLUSTER_TOO_SMALL);
    else if (size & (size - 1))
        refuse(call, ERROR_CLUSTER_NOT_POWER_OF_TWO);
}

void check_rotation_cluster(BuiltinCall *call)
{
    require_constant_operand(call, last_argument(call), "cluster size");
}

/* GL_AMD_shader_ballot. */
void check_swizzle_pattern(BuiltinCall *call)
{
    bool is_masked = call->function->op == OP_SWIZZLE_INVOCATIONS_MASKED_AMD;
    const char *what = is_masked ? "mask" : "offset";
    unsigned highest = is_masked ? 31 : 3;
    const Node *pattern = call->arguments[1];
    if (!require_known(call, pattern, what))
        return;
    for (int i = 0; i < pattern->type->rows; i++) {
        if (pattern->cells[i].u > highest) {
            refuse(call, ERROR_LANE_SWIZZLE_RANGE, what, highest);
            return;
        }
    }
}
