/* The decorations that qualifiers give to variables and members alike, with their capabilities. */
#include "backend/spirv/lowering.h"
#include "ir/block_layout.h"

void decorate(Generator *generator, Decorated target, uint32_t decoration)
{
    if (target.member < 0)
        spirv_decorate(generator->builder, target.id, decoration);
    else
        spirv_decorate_member(generator->builder, target.id, (uint32_t)target.member, decoration);
}

void decorate_with(Generator *generator, Decorated target, uint32_t decoration, uint32_t value)
{
    if (target.member < 0)
        spirv_decorate_with(generator->builder, target.id, decoration, value);
    else
        spirv_decorate_member_with(generator->builder, target.id, (uint32_t)target.member, decoration, value);
}

void decorate_layout(Generator *generator, Decorated target, const Qualifier *qualifier, LayoutId layout,
                     uint32_t decoration)
{
    if (has_layout(qualifier, layout))
        decorate_with(generator, target, decoration, (uint32_t)layout_value(qualifier, layout));
}

void require_nonuniform(Generator *generator)
{
    spirv_extension_before(generator->builder, "SPV_EXT_descriptor_indexing", SPIRV_1_5);
    spirv_capability(generator->builder, SpvCapabilityShaderNonUniform);
    if (generator->language->requested[GL_EXT_descriptor_heap])
        spirv_require(generator->builder, SpvCapabilityDescriptorHeapEXT, "SPV_EXT_descriptor_heap");
}

void decorate_nonuniform(Generator *generator, Id id)
{
    require_nonuniform(generator);
    /* With descriptor heaps, every access is taken to be non-uniform. */
    if (id && !generator->language->requested[GL_EXT_descriptor_heap])
        spirv_decorate(generator->builder, id, SpvDecorationNonUniform);
}

void decorate_interpolation(Generator *generator, Decorated target, const Qualifier *qualifier)
{
    uint32_t flags =
        qualifier->flags & QUALIFIER_SMOOTH ? qualifier->flags & ~QUALIFIERS_INTERPOLATION : qualifier->flags;
    if (flags & QUALIFIER_NOPERSPECTIVE) {
        decorate(generator, target, SpvDecorationNoPerspective);
    } else if (flags & QUALIFIER_FLAT) {
        decorate(generator, target, SpvDecorationFlat);
    } else if (flags & QUALIFIER_EXPLICIT_INTERPOLATION) {
        spirv_extension(generator->builder, "SPV_AMD_shader_explicit_vertex_parameter");
        decorate(generator, target, SpvDecorationExplicitInterpAMD);
    }
    if (flags & QUALIFIER_CENTROID) {
        decorate(generator, target, SpvDecorationCentroid);
    } else if (flags & QUALIFIER_PATCH) {
        decorate(generator, target, SpvDecorationPatch);
    } else if (flags & QUALIFIER_SAMPLE) {
        spirv_capability(generator->builder, SpvCapabilitySampleRateShading);
        decorate(generator, target, SpvDecorationSample);
    }
}

void decorate_matrix(Generator *generator, Decorated target, const Type *type, const Qualifier *qualifier,
                     Packing packing)
{
    bool row_major = qualifier->order == ORDER_ROW_MAJOR;
    if (qualifier->order != ORDER_NONE)
        decorate(generator, target, row_major ? SpvDecorationRowMajor : SpvDecorationColMajor);
    if (packing != PACKING_NONE)
        decorate_with(generator, target, SpvDecorationMatrixStride,
                      (uint32_t)type_stride(innermost_type(type), packing, row_major));
}

void decorate_memory(Generator *generator, Decorated target, const Qualifier *qualifier)
{
    /* Under Vulkan's memory model each access says this for itself. */
    if (!uses_memory_model(generator)) {
        if (qualifier->memory & (MEMORY_COHERENT | MEMORY_VOLATILE))
            decorate(generator, target, SpvDecorationCoherent);
        if (qualifier->memory & MEMORY_VOLATILE)
            decorate(generator, target, SpvDecorationVolatile);
    }
    if (qualifier->memory & MEMORY_RESTRICT)
        decorate(generator, target, SpvDecorationRestrict);
    if (qualifier->memory & MEMORY_READONLY)
        decorate(generator, target, SpvDecorationNonWritable);
    if (qualifier->memory & MEMORY_WRITEONLY)
        decorate(generator, target, SpvDecorationNonReadable);
}

/* What holds a buffer reference is no buffer itself, and SPIR-V lets it say little: NonWritable alone, on a
 * variable, from 1.4. */
void decorate_variable_memory(Generator *generator, Id id, const Variable *variable, bool is_parameter)
{
    Qualifier qualifier = {.memory = variable->qualifier->memory};
    if (variable->type->basic == BASIC_REFERENCE) {
        qualifier.memory &= ~MEMORY_WRITEONLY;
        if (is_parameter || generator->builder->version < SPIRV_1_4)
            qualifier.memory &= ~MEMORY_READONLY;
    }
    /* Nor is an input or an output that holds a bindless image, nor a struct that is passed. */
    if (storage_pipe(variable->qualifier->storage) != PIPE_NONE ||
        (is_parameter && has_members(variable->type)))
        qualifier.memory &= ~(MEMORY_READONLY | MEMORY_WRITEONLY);
    decorate_memory(generator, (Decorated){id, -1}, &qualifier);
}

void require_mesh_shading(Generator *generator)
{
    if (generator->language->requested[GL_EXT_mesh_shader])
        spirv_require(generator->builder, SpvCapabilityMeshShadingEXT, "SPV_EXT_mesh_shader");
    else
        spirv_require(generator->builder, SpvCapabilityMeshShadingNV, "SPV_NV_mesh_shader");
}

void decorate_mesh(Generator *generator, Decorated target, const Qualifier *qualifier)
{
    if (qualifier->flags & QUALIFIER_PER_PRIMITIVE) {
        if (generator->language->stage == STAGE_FRAGMENT)
            require_mesh_shading(generator);
        decorate(generator, target, SpvDecorationPerPrimitiveEXT);
    }
    if (qualifier->flags & QUALIFIER_PER_VIEW)
        decorate(generator, target, SpvDecorationPerViewNV);
    if (qualifier->flags & QUALIFIER_PER_TASK)
        decorate(generator, target, SpvDecorationPerTaskNV);
}

void decorate_views(Generator *generator, Decorated target, const Qualifier *qualifier)
{
    Builder *builder = generator->builder;
    if (qualifier->builtin == BUILTIN_LAYER && has_layout(qualifier, LAYOUT_VIEWPORT_RELATIVE)) {
        spirv_require(builder, SpvCapabilityShaderViewportMaskNV, "SPV_NV_viewport_array2");
        decorate(generator, target, SpvDecorationViewportRelativeNV);
    }
    if (qualifier->builtin == BUILTIN_LAYER && has_layout(qualifier, LAYOUT_SECONDARY_VIEW_OFFSET)) {
        spirv_require(builder, SpvCapabilityShaderStereoViewNV, "SPV_NV_stereo_view_rendering");
        decorate_layout(generator, target, qualifier, LAYOUT_SECONDARY_VIEW_OFFSET,
                        SpvDecorationSecondaryViewportRelativeNV);
    }
    if (has_layout(qualifier, LAYOUT_PASSTHROUGH)) {
        spirv_require(builder, SpvCapabilityGeometryShaderPassthroughNV,
                      "SPV_NV_geometry_shader_passthrough");
        decorate(generator, target, SpvDecorationPassthroughNV);
    }
}

/* ---- Built-in variables ---- */

enum { SpvBuiltInNONE = 0xFFFF, SpvCapabilityNONE = 0xFFFF };

typedef struct MeaningRow {
    uint16_t builtin;
    uint16_t capability;
    char extension[44];
} MeaningRow;

static const MeaningRow meaning_rows[BUILTIN_COUNT] = {
    {SpvBuiltInNONE, SpvCapabilityNONE, "NONE"},
#define MEANING(name, printed, builtin, capability, extension) \
    {SpvBuiltIn##builtin, SpvCapability##capability, #extension},
#include "ir/builtin_meanings.def"
#undef MEANING
};

static void require_layer_or_viewport(Generator *generator, uint32_t classic, uint32_t since_1_5)
{
    Builder *builder = generator->builder;
    if (in_stages(generator->language, IN_GEOMETRY | IN_FRAGMENT))
        spirv_capability(builder, classic);
    if (!in_stages(generator->language, IN_VERTEX | IN_TESSELLATION))
        return;
    if (builder->version >= SPIRV_1_5)
        spirv_capability(builder, since_1_5);
    else
        spirv_require(builder, SpvCapabilityShaderViewportIndexLayerEXT,
                      "SPV_EXT_shader_viewport_index_layer");
}

/* What the table cannot say, since it depends on the stage or the target. */
static void require_by_stage(Generator *generator, BuiltinMeaning meaning)
{
    Builder *builder = generator->builder;
    const Language *language = generator->language;
    switch (meaning) {
    case BUILTIN_POINT_SIZE:
        if (language->stage == STAGE_GEOMETRY)
            spirv_capability(builder, SpvCapabilityGeometryPointSize);
        else if (in_stages(language, IN_TESSELLATION))
            spirv_capability(builder, SpvCapabilityTessellationPointSize);
        break;
    case BUILTIN_PRIMITIVE_ID:
        if (language->stage == STAGE_FRAGMENT)
            spirv_capability(builder, SpvCapabilityGeometry);
        break;
    case BUILTIN_LAYER:
        require_layer_or_viewport(generator, SpvCapabilityGeometry, SpvCapabilityShaderLayer);
        break;
    case BUILTIN_VIEWPORT_INDEX:
        require_layer_or_viewport(generator, SpvCapabilityMultiViewport, SpvCapabilityShaderViewportIndex);
        break;
    default: break;
    }
}

static bool is_core_since_1_3(uint32_t capability)
{
    return capability == SpvCapabilityDrawParameters || capability == SpvCapabilityDeviceGroup ||
           capability == SpvCapabilityMultiView;
}

static void require_builtin(Generator *generator, BuiltinMeaning meaning)
{
    Builder *builder = generator->builder;
    const MeaningRow *row = &meaning_rows[meaning];
    require_by_stage(generator, meaning);
    if (row->capability != SpvCapabilityNONE)
        spirv_capability(builder, row->capability);
    if (row->capability == SpvCapabilityGroupNonUniformBallot)
        spirv_capability(builder, SpvCapabilityGroupNonUniform);
    if (row->extension[0] == 'S' && !(is_core_since_1_3(row->capability) && builder->version >= SPIRV_1_3))
        spirv_extension(builder, row->extension);
}

/* Members of gl_PerVertex that a shader has without asking, and so must not need a capability for. */
static bool is_required_on_access(BuiltinMeaning meaning)
{
    switch (meaning) {
    case BUILTIN_POINT_SIZE:
    case BUILTIN_CLIP_DISTANCE:
    case BUILTIN_CULL_DISTANCE:
    case BUILTIN_VIEWPORT_MASK:
    case BUILTIN_SECONDARY_POSITION:
    case BUILTIN_SECONDARY_VIEWPORT_MASK:
    case BUILTIN_POSITION_PER_VIEW:
    case BUILTIN_VIEWPORT_MASK_PER_VIEW: return true;
    default: return false;
    }
}

bool is_spirv_builtin(BuiltinMeaning meaning)
{
    return meaning_rows[meaning].builtin != SpvBuiltInNONE;
}

void decorate_builtin(Generator *generator, Decorated target, BuiltinMeaning meaning)
{
    if (!is_spirv_builtin(meaning))
        return;
    if (target.member < 0 || !is_required_on_access(meaning))
        require_builtin(generator, meaning);
    else if (meaning_rows[meaning].extension[0] == 'S')
        VECTOR_PUSH(generator->arena, generator->extension_members, meaning);
    decorate_with(generator, target, SpvDecorationBuiltIn, meaning_rows[meaning].builtin);
}

/* SPIR-V 2.16.1 spares only the core's members a capability. That of NV meshes covers their own. */
void require_unused_members(Generator *generator)
{
    const Builder *builder = generator->builder;
    FOR_EACH (const uint32_t, meaning, generator->extension_members) {
        bool is_stereo = meaning_rows[*meaning].capability == SpvCapabilityShaderStereoViewNV;
        if (is_stereo || !spirv_has_capability(builder, SpvCapabilityMeshShadingNV))
            require_builtin(generator, *meaning);
    }
}

void use_builtin_member(Generator *generator, BuiltinMeaning meaning)
{
    if (is_required_on_access(meaning))
        require_builtin(generator, meaning);
}
