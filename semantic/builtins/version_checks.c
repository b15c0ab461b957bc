/* Extensions that a call needs beyond those of its row. The reference asks for these once the call is
 * built, so their messages come later, and --dump-builtin-symbols does not show them. */
#include "semantic/builtins/checks.h"

#include "support/messages/builtin_calls.h"

void check_integer_mix(BuiltinCall *call)
{
    const Language *language = call->sema->language;
    if (!version_at_least(language, 310, 450))
        require_extension(call->sema->unit, call->location, GL_EXT_shader_integer_mix,
                          is_es(language) ? "specific signature of builtin mix" : call->name);
}

void check_gpu_shader5(BuiltinCall *call)
{
    if (!version_at_least(call->sema->language, 0, 400) && call->function->type->basic == BASIC_FLOAT)
        require_extensions(call->sema->unit, call->location,
                           EXTENSIONS(GL_ARB_gpu_shader5, GL_NV_gpu_shader5), call->name);
}

void check_wide_comparison(BuiltinCall *call)
{
    const Language *language = call->sema->language;
    Basic basic = argument_type(call, 0)->basic;
    if ((basic == BASIC_INT64 || basic == BASIC_UINT64) && !version_at_least(language, 0, 450) &&
        (extension_is_on(language, GL_NV_gpu_shader5) || !extension_is_on(language, GL_ARB_gpu_shader_int64)))
        need_extension(call, GL_NV_gpu_shader5);
}

void check_sample_count(BuiltinCall *call)
{
    require_version(call->sema->unit, call->location, PROFILE_DESKTOP, 450,
                    EXTENSIONS(GL_ARB_shader_texture_image_samples), "textureSamples and imageSamples");
}

void check_sparse(BuiltinCall *call)
{
    need_extension(call, GL_ARB_sparse_texture2);
}

static void check_derivative_group(BuiltinCall *call)
{
    const Unit *unit = call->sema->unit;
    if (extension_is_on(&unit->language, GL_KHR_compute_shader_derivatives) && !unit->modes.derivative_group)
        refuse(call, ERROR_DERIVATIVE_WITHOUT_GROUP, call->name);
}

/* The reference asks twice. */
void check_compute_derivatives(BuiltinCall *call)
{
    require_extensions(call->sema->unit, call->location, call->function->extensions, call->name);
    check_derivative_group(call);
}

void check_mesh_derivatives(BuiltinCall *call)
{
    need_extension(call, GL_KHR_compute_shader_derivatives);
    check_derivative_group(call);
}

void check_quad_control(BuiltinCall *call)
{
    need_extension(call, GL_EXT_shader_quad_control);
}
