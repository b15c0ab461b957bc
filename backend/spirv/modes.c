/* The entry point: its stage's capabilities, its execution modes and its interface. */
#include "backend/spirv/lowering.h"

void add_execution_mode(Generator *generator, uint32_t opcode, Words mode_and_operands)
{
    if (!generator->entry_point)
        return;
    if (opcode == SpvOpExecutionModeId)
        spirv_need_version(generator->builder, SPIRV_1_2, "OpExecutionModeId");
    WordList operands = {1, {generator->entry_point}};
    spirv_push_words(generator->builder, &operands, mode_and_operands);
    spirv_append(generator->builder, &generator->builder->modes, opcode, list_words(&operands), NULL);
}

static void add_mode(Generator *generator, uint32_t mode)
{
    add_execution_mode(generator, SpvOpExecutionMode, WORDS(mode));
}

static void add_mode_if(Generator *generator, bool condition, uint32_t mode)
{
    if (condition)
        add_mode(generator, mode);
}

static void add_count(Generator *generator, uint32_t mode, Setting count, int otherwise)
{
    add_execution_mode(generator, SpvOpExecutionMode,
                       WORDS(mode, (uint32_t)(count.is_set ? count.value : otherwise)));
}

/* A mode from an extension; `capability` is 0 if it needs none. */
static void add_extension_mode(Generator *generator, bool condition, uint32_t mode, uint32_t capability,
                               const char *extension)
{
    if (!condition)
        return;
    if (capability)
        spirv_capability(generator->builder, capability);
    spirv_extension(generator->builder, extension);
    add_mode(generator, mode);
}

/* ---- Primitives ---- */

/* None of these is the mode numbered 0, which therefore means that there is none. */
static const struct {
    uint16_t input, output, mesh;
} primitive_modes[] = {
    [PRIMITIVE_POINTS] = {SpvExecutionModeInputPoints, SpvExecutionModeOutputPoints,
                          SpvExecutionModeOutputPoints},
    [PRIMITIVE_LINES] = {SpvExecutionModeInputLines, .mesh = SpvExecutionModeOutputLinesEXT},
    [PRIMITIVE_LINES_ADJACENCY] = {SpvExecutionModeInputLinesAdjacency},
    [PRIMITIVE_LINE_STRIP] = {.output = SpvExecutionModeOutputLineStrip},
    [PRIMITIVE_TRIANGLES] = {SpvExecutionModeTriangles, .mesh = SpvExecutionModeOutputTrianglesEXT},
    [PRIMITIVE_TRIANGLES_ADJACENCY] = {SpvExecutionModeInputTrianglesAdjacency},
    [PRIMITIVE_TRIANGLE_STRIP] = {.output = SpvExecutionModeOutputTriangleStrip},
    [PRIMITIVE_QUADS] = {SpvExecutionModeQuads},
    [PRIMITIVE_ISOLINES] = {SpvExecutionModeIsolines},
};

static void add_known_mode(Generator *generator, uint32_t mode)
{
    add_mode_if(generator, mode != 0, mode);
}

static void declare_tessellation(Generator *generator, const Modes *modes)
{
    static const uint8_t spacings[] = {0, SpvExecutionModeSpacingEqual, SpvExecutionModeSpacingFractionalEven,
                                       SpvExecutionModeSpacingFractionalOdd};
    static const uint8_t windings[] = {0, SpvExecutionModeVertexOrderCw, SpvExecutionModeVertexOrderCcw};
    spirv_capability(generator->builder, SpvCapabilityTessellation);
    if (generator->language->stage == STAGE_TESSELLATION_CONTROL)
        add_count(generator, SpvExecutionModeOutputVertices, modes->vertices, 0);
    add_known_mode(generator, primitive_modes[modes->input_primitive].input);
    add_known_mode(generator, spacings[modes->spacing]);
    add_known_mode(generator, windings[modes->winding]);
    add_mode_if(generator, modes->point_mode, SpvExecutionModePointMode);
}

static void declare_geometry(Generator *generator, const Modes *modes)
{
    spirv_capability(generator->builder, SpvCapabilityGeometry);
    add_known_mode(generator, primitive_modes[modes->input_primitive].input);
    add_count(generator, SpvExecutionModeInvocations, modes->invocations, 1);
    add_known_mode(generator, primitive_modes[modes->output_primitive].output);
    add_count(generator, SpvExecutionModeOutputVertices, modes->vertices, 0);
}

/* ---- Fragments ---- */

static void declare_interlock(Generator *generator, Interlock interlock)
{
    static const uint16_t capabilities[] = {SpvCapabilityFragmentShaderPixelInterlockEXT,
                                            SpvCapabilityFragmentShaderSampleInterlockEXT,
                                            SpvCapabilityFragmentShaderShadingRateInterlockEXT};
    if (interlock == INTERLOCK_NONE)
        return;
    /* SPIR-V numbers the six in the same order. */
    uint32_t position = interlock - INTERLOCK_PIXEL_ORDERED;
    add_extension_mode(generator, true, SpvExecutionModePixelInterlockOrderedEXT + position,
                       capabilities[position / 2], "SPV_EXT_fragment_shader_interlock");
}

static void declare_tile_reads(Generator *generator, const Modes *modes)
{
    static const char extension[] = "SPV_EXT_shader_tile_image";
    add_extension_mode(generator, modes->non_coherent_color_reads,
                       SpvExecutionModeNonCoherentColorAttachmentReadEXT,
                       SpvCapabilityTileImageColorReadAccessEXT, extension);
    add_extension_mode(generator, modes->non_coherent_depth_reads,
                       SpvExecutionModeNonCoherentDepthAttachmentReadEXT,
                       SpvCapabilityTileImageDepthReadAccessEXT, extension);
    add_extension_mode(generator, modes->non_coherent_stencil_reads,
                       SpvExecutionModeNonCoherentStencilAttachmentReadEXT,
                       SpvCapabilityTileImageStencilReadAccessEXT, extension);
    add_extension_mode(generator, modes->non_coherent_tile_reads,
                       SpvExecutionModeNonCoherentTileAttachmentReadQCOM, SpvCapabilityTileShadingQCOM,
                       "SPV_QCOM_tile_shading");
}

static void declare_fragment(Generator *generator, const Modes *modes)
{
    static const uint8_t depths[] = {[DEPTH_GREATER] = SpvExecutionModeDepthGreater,
                                     [DEPTH_LESS] = SpvExecutionModeDepthLess,
                                     [DEPTH_UNCHANGED] = SpvExecutionModeDepthUnchanged};
    add_mode_if(generator, modes->pixel_center_integer, SpvExecutionModePixelCenterInteger);
    bool is_upper_left = modes->origin_upper_left || is_vulkan(generator->language);
    add_mode(generator, is_upper_left ? SpvExecutionModeOriginUpperLeft : SpvExecutionModeOriginLowerLeft);
    add_mode_if(generator, modes->early_fragment_tests, SpvExecutionModeEarlyFragmentTests);
    add_extension_mode(generator, modes->early_and_late_fragment_tests,
                       SpvExecutionModeEarlyAndLateFragmentTestsAMD, 0,
                       "SPV_AMD_shader_early_and_late_fragment_tests");
    add_extension_mode(generator, modes->post_depth_coverage, SpvExecutionModePostDepthCoverage,
                       SpvCapabilitySampleMaskPostDepthCoverage, "SPV_KHR_post_depth_coverage");
    declare_tile_reads(generator, modes);
    add_mode_if(generator, modes->depth_replacing, SpvExecutionModeDepthReplacing);
    add_mode_if(generator, modes->stencil_replacing, SpvExecutionModeStencilRefReplacingEXT);
    add_known_mode(generator, depths[modes->depth]);
    /* SPIR-V numbers the six in the same order. */
    if (modes->stencil != STENCIL_NONE)
        add_mode(generator,
                 SpvExecutionModeStencilRefUnchangedFrontAMD + (modes->stencil - STENCIL_UNCHANGED_FRONT));
    declare_interlock(generator, modes->interlock);
}

/* ---- Workgroups ---- */

static void declare_local_size(Generator *generator, const Modes *modes)
{
    bool has_ids =
        modes->local_size_id[0].is_set || modes->local_size_id[1].is_set || modes->local_size_id[2].is_set;
    bool uses_ids =
        (has_ids || generator->language->stage != STAGE_COMPUTE) && generator->builder->version >= SPIRV_1_6;
    uint32_t operands[4] = {uses_ids ? SpvExecutionModeLocalSizeId : SpvExecutionModeLocalSize};
    for (int i = 0; i < 3; i++)
        operands[1 + i] = uses_ids ? lower_local_size(generator, i) : (uint32_t)local_size(modes, i);
    add_execution_mode(generator, uses_ids ? SpvOpExecutionModeId : SpvOpExecutionMode, (Words){operands, 4});
}

static void declare_derivative_group(Generator *generator, const Modes *modes)
{
    const char *extension = modes->derivative_group_is_nv ? "SPV_NV_compute_shader_derivatives"
                                                          : "SPV_KHR_compute_shader_derivatives";
    add_extension_mode(generator, modes->derivative_group == DERIVATIVES_QUADS,
                       SpvExecutionModeDerivativeGroupQuadsKHR, SpvCapabilityComputeDerivativeGroupQuadsKHR,
                       extension);
    add_extension_mode(generator, modes->derivative_group == DERIVATIVES_LINEAR,
                       SpvExecutionModeDerivativeGroupLinearKHR, SpvCapabilityComputeDerivativeGroupLinearKHR,
                       extension);
}

static void declare_compute(Generator *generator, const Modes *modes)
{
    const Setting *rate = modes->tile_shading_rate;
    if (rate[0].is_set || rate[1].is_set || rate[2].is_set) {
        spirv_require(generator->builder, SpvCapabilityTileShadingQCOM, "SPV_QCOM_tile_shading");
        uint32_t operands[4] = {SpvExecutionModeTileShadingRateQCOM};
        for (int i = 0; i < 3; i++)
            operands[1 + i] = rate[i].is_set ? (uint32_t)rate[i].value : 1;
        add_execution_mode(generator, SpvOpExecutionMode, (Words){operands, 4});
    } else {
        declare_local_size(generator, modes);
    }
    declare_derivative_group(generator, modes);
    declare_tile_reads(generator, modes);
}

static void declare_meshing(Generator *generator, const Modes *modes)
{
    require_mesh_shading(generator);
    declare_local_size(generator, modes);
    declare_derivative_group(generator, modes);
    if (generator->language->stage != STAGE_MESH)
        return;
    add_count(generator, SpvExecutionModeOutputVertices, modes->vertices, 0);
    add_count(generator, SpvExecutionModeOutputPrimitivesEXT, modes->primitives, 0);
    add_known_mode(generator, primitive_modes[modes->output_primitive].mesh);
}

/* ---- The stage ---- */

static void declare_ray_tracing(Generator *generator)
{
    Builder *builder = generator->builder;
    const Language *language = generator->language;
    if (language->requested[GL_NV_ray_tracing])
        spirv_require(builder, SpvCapabilityRayTracingNV, "SPV_NV_ray_tracing");
    else
        spirv_require(builder, SpvCapabilityRayTracingKHR, "SPV_KHR_ray_tracing");
    if (in_stages(language, IN_RAY_GENERATION | IN_CALLABLE))
        return;
    if (language->requested[GL_EXT_ray_cull_mask])
        spirv_require(builder, SpvCapabilityRayCullMaskKHR, "SPV_KHR_ray_cull_mask");
    if (language->requested[GL_EXT_ray_tracing_position_fetch])
        spirv_require(builder, SpvCapabilityRayTracingPositionFetchKHR, "SPV_KHR_ray_tracing_position_fetch");
}

/* What holds in any stage. */
static void declare_directives(Generator *generator)
{
    Builder *builder = generator->builder;
    const Directives *directives = &generator->unit->directives;
    const Modes *modes = &generator->unit->modes;
    if (modes->buffer_references) {
        builder->addressing_model = SpvAddressingModelPhysicalStorageBuffer64;
        spirv_extension_before(builder, "SPV_KHR_physical_storage_buffer", SPIRV_1_5);
        spirv_capability(builder, SpvCapabilityPhysicalStorageBufferAddresses);
    }
    if (directives->use_vulkan_memory_model)
        spirv_capability(builder, SpvCapabilityVulkanMemoryModel);
    if (directives->use_variable_pointers)
        spirv_capability(builder, SpvCapabilityVariablePointers);

    if (generator->language->requested[GL_EXT_opacity_micromap])
        spirv_require(builder, SpvCapabilityRayTracingOpacityMicromapEXT, "SPV_EXT_opacity_micromap");
    if (modes->primitive_culling)
        spirv_capability(builder, SpvCapabilityRayTraversalPrimitiveCullingKHR);
    if (modes->transform_feedback) {
        spirv_capability(builder, SpvCapabilityTransformFeedback);
        add_mode(generator, SpvExecutionModeXfb);
    }
    add_extension_mode(generator, directives->subgroup_uniform_control_flow,
                       SpvExecutionModeSubgroupUniformControlFlowKHR, 0,
                       "SPV_KHR_subgroup_uniform_control_flow");
    add_extension_mode(generator, directives->maximally_reconverges, SpvExecutionModeMaximallyReconvergesKHR,
                       0, "SPV_KHR_maximal_reconvergence");
    add_extension_mode(generator, modes->quad_derivatives, SpvExecutionModeQuadDerivativesKHR,
                       SpvCapabilityQuadControlKHR, "SPV_KHR_quad_control");
    add_extension_mode(generator, modes->full_quads, SpvExecutionModeRequireFullQuadsKHR,
                       SpvCapabilityQuadControlKHR, "SPV_KHR_quad_control");
    add_extension_mode(generator, directives->wide_indices, SpvExecutionModeShader64BitIndexingEXT,
                       SpvCapabilityShader64BitIndexingEXT, "SPV_EXT_shader_64bit_indexing");
}

void declare_stage(Generator *generator)
{
    const Modes *modes = &generator->unit->modes;
    declare_directives(generator);
    if (in_stages(generator->language, IN_VERTEX | IN_FRAGMENT | IN_COMPUTE))
        spirv_capability(generator->builder, SpvCapabilityShader);
    switch (generator->language->stage) {
    case STAGE_VERTEX: break;
    case STAGE_TESSELLATION_CONTROL:
    case STAGE_TESSELLATION_EVALUATION: declare_tessellation(generator, modes); break;
    case STAGE_GEOMETRY: declare_geometry(generator, modes); break;
    case STAGE_FRAGMENT: declare_fragment(generator, modes); break;
    case STAGE_COMPUTE: declare_compute(generator, modes); break;
    case STAGE_TASK:
    case STAGE_MESH: declare_meshing(generator, modes); break;
    default: declare_ray_tracing(generator); break;
    }
    add_intrinsic_modes(generator);
}

/* ---- The entry point ---- */

static uint32_t execution_model(const Language *language)
{
    static const uint16_t models[STAGE_COUNT] = {
        [STAGE_VERTEX] = SpvExecutionModelVertex,
        [STAGE_TESSELLATION_CONTROL] = SpvExecutionModelTessellationControl,
        [STAGE_TESSELLATION_EVALUATION] = SpvExecutionModelTessellationEvaluation,
        [STAGE_GEOMETRY] = SpvExecutionModelGeometry,
        [STAGE_FRAGMENT] = SpvExecutionModelFragment,
        [STAGE_COMPUTE] = SpvExecutionModelGLCompute,
        [STAGE_RAY_GENERATION] = SpvExecutionModelRayGenerationKHR,
        [STAGE_INTERSECTION] = SpvExecutionModelIntersectionKHR,
        [STAGE_ANY_HIT] = SpvExecutionModelAnyHitKHR,
        [STAGE_CLOSEST_HIT] = SpvExecutionModelClosestHitKHR,
        [STAGE_MISS] = SpvExecutionModelMissKHR,
        [STAGE_CALLABLE] = SpvExecutionModelCallableKHR,
        [STAGE_TASK] = SpvExecutionModelTaskNV,
        [STAGE_MESH] = SpvExecutionModelMeshNV,
    };
    if (in_stages(language, IN_TASK | IN_MESH) && language->requested[GL_EXT_mesh_shader])
        return language->stage == STAGE_TASK ? SpvExecutionModelTaskEXT : SpvExecutionModelMeshEXT;
    return models[language->stage];
}

/* Shared blocks all overlay the same memory (GL_EXT_shared_memory_block). */
static void alias_shared_blocks(Generator *generator)
{
    Builder *builder = generator->builder;
    uint32_t count = 0;
    FOR_EACH (const Id, variable, generator->interface)
        count += spirv_storage_class(builder, *variable) == SpvStorageClassWorkgroup;
    FOR_EACH (const Id, variable, generator->interface)
        if (count > 1 && spirv_storage_class(builder, *variable) == SpvStorageClassWorkgroup)
            spirv_decorate(builder, *variable, SpvDecorationAliased);
}

/* The mode names a constant, which is gl_EnableOpacityMicromapEXT if the shader has declared that. */
static void declare_micromap_mode(Generator *generator)
{
    Builder *builder = generator->builder;
    const Variable *variable = generator->unit->modes.opacity_micromap_mode;
    Id value = variable ? lower_unnamed_constant(generator, variable) : spirv_bool_constant(builder, false);
    spirv_require(builder, SpvCapabilityRayTracingOpacityMicromapExecutionModeKHR,
                  "SPV_KHR_opacity_micromap");
    add_execution_mode(generator, SpvOpExecutionModeId, WORDS(SpvExecutionModeOpacityMicromapIdKHR, value));
}

/* Gives another entry point the execution modes of the first. */
static void repeat_modes(Generator *generator, uint32_t end, Id entry_point)
{
    WordVector *modes = &generator->builder->modes;
    for (uint32_t at = 0, length; at < end; at += length) {
        length = modes->items[at] >> SpvWordCountShift;
        for (uint32_t i = 0; i < length && modes->items[at + 1] == generator->entry_point; i++)
            VECTOR_PUSH(generator->arena, *modes, i == 1 ? entry_point : modes->items[at + i]);
    }
}

void finish_entry_point(Generator *generator)
{
    Builder *builder = generator->builder;
    if (generator->language->requested[GL_EXT_opacity_micromap_ray_query_mode])
        declare_micromap_mode(generator);
    if (spirv_has_capability(builder, SpvCapabilityWorkgroupMemoryExplicitLayoutKHR))
        alias_shared_blocks(generator);
    uint32_t modes_end = builder->modes.count;
    FOR_EACH (Callee *const, each, generator->entry_points) {
        const Callee *entry = *each;
        WordList operands = {2, {execution_model(generator->language), entry->id}};
        spirv_push_text(builder, &operands, entry->entry_name, strlen(entry->entry_name));
        spirv_push_words(builder, &operands, WORDS_OF(generator->heap_interface));
        spirv_push_words(builder, &operands, WORDS_OF(generator->interface));
        spirv_append(builder, &builder->entry_points, SpvOpEntryPoint, list_words(&operands), NULL);
        if (entry->id != generator->entry_point)
            repeat_modes(generator, modes_end, entry->id);
    }
}
