/* Checks of the texture functions (8.9). */
#include "semantic/expressions/builtins/checks.h"

#include "support/messages/builtin_calls.h"

static Sampler sampler_of(const BuiltinCall *call)
{
    return argument_type(call, 0)->sampler;
}

/* The last argument for an input parameter that passes the test, or null. */
static const Node *last_argument_for(const BuiltinCall *call, bool (*test)(const Type *))
{
    for (uint32_t i = call->count; i-- > 1;) {
        const Variable *parameter = call->function->parameters.items[i];
        if (test(parameter->type) && !is_output_parameter(parameter->qualifier))
            return call->arguments[i];
    }
    return NULL;
}

static bool has_ints(const Type *type)
{
    return type->basic == BASIC_INT;
}

static bool is_int(const Type *type)
{
    return has_ints(type) && is_scalar(type);
}

static bool has_int_vectors(const Type *type)
{
    return has_ints(type) && has_vector_shape(type);
}

/* The function's name, with more words, as the name of a feature. */
static const char *feature_name(const BuiltinCall *call, const char *suffix)
{
    return arena_format(call->sema->arena, "%s%s", call->name, suffix);
}

void check_samplerless(BuiltinCall *call)
{
    if (sampler_of(call).kind != SAMPLER_TEXTURE)
        return;
    /* GL_KHR_vulkan_glsl itself lets texelFetch() read a textureBuffer. */
    if (call->function->op != OP_TEXEL_FETCH || sampler_of(call).dimension != DIMENSION_BUFFER)
        need_feature(call, FEATURE_SAMPLERLESS);
}

void check_texel_offset(BuiltinCall *call)
{
    const Sema *sema = call->sema;
    const Node *offset = last_argument_for(call, has_ints);
    if (offset->kind != NODE_CONSTANT) {
        if (!is_constant(offset->qualifier) &&
            !any_extension_is_on(sema->language,
                                 EXTENSIONS(GL_NV_gpu_shader5, GL_EXT_texture_offset_non_const)))
            refuse(call, ERROR_ARGUMENT_NOT_CONSTANT, "texel offset");
        return;
    }
    for (int i = 0; i < offset->type->rows; i++) {
        bool is_low = offset->cells[i].i < limit(sema, LIMIT_MIN_PROGRAM_TEXEL_OFFSET);
        if (!is_low && offset->cells[i].i <= limit(sema, LIMIT_MAX_PROGRAM_TEXEL_OFFSET))
            continue;
        refuse(call, ERROR_TEXEL_OFFSET_RANGE);
        note_limit(&sema->unit->log, sema->unit->limits,
                   is_low ? LIMIT_MIN_PROGRAM_TEXEL_OFFSET : LIMIT_MAX_PROGRAM_TEXEL_OFFSET);
    }
}

void check_array_shadow_offset(BuiltinCall *call)
{
    const Language *language = call->sema->language;
    Sampler sampler = sampler_of(call);
    if (sampler.dimension != DIMENSION_2D || sampler.flags != (SAMPLER_ARRAYED | SAMPLER_SHADOW))
        return;
    if (!has_feature(call->sema->unit, FEATURE_ARRAY_SHADOW_OFFSET))
        refuse(call, ERROR_ARRAY_SHADOW_OFFSET, is_es(language) ? "ES Profile" : "version <= 420");
}

void check_shadow_lod(BuiltinCall *call)
{
    const Language *language = call->sema->language;
    Operator op = call->function->op;
    bool has_offset = op == OP_TEXTURE_OFFSET || op == OP_TEXTURE_LOD_OFFSET;
    const char *feature = feature_name(call, has_offset         ? " for sampler2DArrayShadow"
                                             : op == OP_TEXTURE ? "(..., float bias)"
                                                                : "(..., float lod)");
    require_named_feature(call->sema, call->location, FEATURE_SHADOW_LOD, feature);
    /* The extension applies from ESSL 3.00, though the reference gives this error even while it is on. */
    if (!has_offset && !version_at_least(language, 320, 0) &&
        !extension_is_on(language, GL_EXT_texture_shadow_lod))
        refuse(call, ERROR_SHADOW_LOD_VERSION, feature);
}

/* 8.9.4 Gathers. */

/* Whether GL_ARB_texture_gather has this overload. The others came with GL_ARB_gpu_shader5. */
static bool is_basic_gather(const BuiltinCall *call, const Node *offset, const Node *component)
{
    Sampler sampler = sampler_of(call);
    return !component && !(offset && is_array(offset->type)) && !(sampler.flags & SAMPLER_SHADOW) &&
           sampler.dimension != DIMENSION_RECTANGLE;
}

static void check_gather_offset(BuiltinCall *call, const Node *offset, const char *feature)
{
    if (!offset || is_constant(offset->qualifier))
        return;
    if (!is_array(offset->type))
        need_feature(call, FEATURE_GATHER_VARIABLE_OFFSET);
    else if (!extension_is_on(call->sema->language, GL_NV_gpu_shader5))
        refuse(call, ERROR_GATHER_ARGUMENT_NOT_CONSTANT, feature, "offsets");
}

static void check_gather_component(BuiltinCall *call, const Node *component, const char *feature)
{
    if (!component || is_specialization_constant(component->qualifier))
        return;
    if (component->kind != NODE_CONSTANT)
        refuse(call, ERROR_GATHER_ARGUMENT_NOT_CONSTANT, feature, "component");
    else if (component->cells->i < 0 || component->cells->i > 3)
        refuse(call, ERROR_GATHER_COMPONENT_RANGE, feature);
}

void check_gather(BuiltinCall *call)
{
    const char *feature = feature_name(call, "(...)");
    const Node *offset = last_argument_for(call, has_int_vectors);
    const Node *component = last_argument_for(call, is_int);
    need_feature(call, is_basic_gather(call, offset, component) ? FEATURE_BASIC_GATHER : FEATURE_GATHER);
    check_gather_offset(call, offset, feature);
    check_gather_component(call, component, feature);
}

/* GL_QCOM_image_processing3. */
void check_pattern_gather(BuiltinCall *call)
{
    const char *feature = feature_name(call, "(...)");
    need_feature(call, FEATURE_GATHER_PATTERN);
    check_gather_component(call, last_argument_for(call, is_int), feature);
}

void check_gather_bias(BuiltinCall *call)
{
    need_feature(call, FEATURE_GATHER_BIAS);
}

void check_sparse_gather(BuiltinCall *call)
{
    const Node *offsets = last_argument_for(call, is_array);
    if (offsets)
        require_constant(call, offsets, "offsets");
}

void check_lod_gather(BuiltinCall *call)
{
    const Node *offsets = last_argument_for(call, is_array);
    if (offsets)
        require_constant_operand(call, offsets, "offsets");
}
