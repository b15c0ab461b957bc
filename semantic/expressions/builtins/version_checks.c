/* Extensions that a call needs beyond those of its row. Imitates LATE_EXTENSIONS. */
#include "semantic/expressions/builtins/checks.h"

#include "support/messages/builtin_calls.h"

void check_integer_mix(BuiltinCall *call)
{
    require_named_feature(call->sema, call->location, FEATURE_INTEGER_MIX,
                          is_es(call->sema->language) ? "specific signature of builtin mix" : call->name);
}

void check_gpu_shader5(BuiltinCall *call)
{
    if (call->function->type->basic == BASIC_FLOAT)
        need_feature(call, FEATURE_GPU_SHADER5_FUNCTION);
}

void check_wide_comparison(BuiltinCall *call)
{
    const Language *language = call->sema->language;
    Basic basic = argument_type(call, 0)->basic;
    if ((basic == BASIC_INT64 || basic == BASIC_UINT64) &&
        (extension_is_on(language, GL_NV_gpu_shader5) || !extension_is_on(language, GL_ARB_gpu_shader_int64)))
        need_feature(call, FEATURE_WIDE_COMPARISON);
}

void check_sample_count(BuiltinCall *call)
{
    need_feature(call, FEATURE_SAMPLE_COUNT);
}

void check_sparse(BuiltinCall *call)
{
    need_feature(call, FEATURE_SPARSE_TEXTURE);
}

static void check_derivative_group(BuiltinCall *call)
{
    const Unit *unit = call->sema->unit;
    if (extension_is_on(&unit->language, GL_KHR_compute_shader_derivatives) && !unit->modes.derivative_group)
        refuse(call, ERROR_DERIVATIVE_WITHOUT_GROUP, call->name);
}

/* Imitates DERIVATIVES_ASKED_TWICE. */
void check_compute_derivatives(BuiltinCall *call)
{
    require_extensions(call->sema->unit, call->location, call->function->extensions, call->name);
    check_derivative_group(call);
}

void check_mesh_derivatives(BuiltinCall *call)
{
    need_feature(call, FEATURE_MESH_DERIVATIVES);
    check_derivative_group(call);
}

void check_quad_control(BuiltinCall *call)
{
    need_feature(call, FEATURE_QUAD_CONTROL);
}
