/* Variables and named constants. Each is declared when it is first needed. */
#include "backend/spirv/heaps.h"

/* ---- Storage classes ---- */

static uint32_t resource_class(Generator *generator, const Type *type, const Qualifier *qualifier)
{
    if (has_layout(qualifier, LAYOUT_SHADER_RECORD))
        return SpvStorageClassShaderRecordBufferKHR;
    if (qualifier->storage == STORAGE_BUFFER && uses_storage_buffer_class(generator)) {
        spirv_extension_before(generator->builder, "SPV_KHR_storage_buffer_storage_class", SPIRV_1_3);
        return SpvStorageClassStorageBuffer;
    }
    if (has_layout(qualifier, LAYOUT_PUSH_CONSTANT))
        return SpvStorageClassPushConstant;
    return type->basic == BASIC_BLOCK ? SpvStorageClassUniform : SpvStorageClassUniformConstant;
}

static uint32_t class_by_storage(Generator *generator, const Type *type, const Qualifier *qualifier)
{
    switch (qualifier->storage) {
    case STORAGE_UNIFORM:
    case STORAGE_BUFFER: return resource_class(generator, type, qualifier);
    case STORAGE_GLOBAL: return SpvStorageClassPrivate;
    case STORAGE_SHARED:
        if (type->basic == BASIC_BLOCK)
            spirv_require(generator->builder, SpvCapabilityWorkgroupMemoryExplicitLayoutKHR,
                          "SPV_KHR_workgroup_memory_explicit_layout");
        return SpvStorageClassWorkgroup;
    case STORAGE_RAY_PAYLOAD: return SpvStorageClassRayPayloadKHR;
    case STORAGE_RAY_PAYLOAD_IN: return SpvStorageClassIncomingRayPayloadKHR;
    case STORAGE_HIT_ATTRIBUTE: return SpvStorageClassHitAttributeKHR;
    case STORAGE_CALLABLE_DATA: return SpvStorageClassCallableDataKHR;
    case STORAGE_CALLABLE_DATA_IN: return SpvStorageClassIncomingCallableDataKHR;
    case STORAGE_HIT_OBJECT_ATTRIBUTE_NV: return SpvStorageClassHitObjectAttributeNV;
    case STORAGE_HIT_OBJECT_ATTRIBUTE_EXT: return SpvStorageClassHitObjectAttributeEXT;
    case STORAGE_TASK_PAYLOAD: return SpvStorageClassTaskPayloadWorkgroupEXT;
    case STORAGE_SPIRV_CLASS: return (uint32_t)qualifier->layout->spirv_storage_class;
    default: return SpvStorageClassFunction;
    }
}

uint32_t storage_class_of(Generator *generator, const Type *type, const Qualifier *qualifier)
{
    Builder *builder = generator->builder;
    if (type->basic == BASIC_RAY_QUERY || type->basic == BASIC_HIT_OBJECT_NV ||
        type->basic == BASIC_HIT_OBJECT_EXT)
        return SpvStorageClassPrivate;
    if (qualifier->flags & QUALIFIER_BY_REFERENCE)
        return SpvStorageClassFunction;
    if (storage_pipe(qualifier->storage) != PIPE_NONE)
        return is_pipe_input(qualifier) ? SpvStorageClassInput : SpvStorageClassOutput;
    if (qualifier->storage == STORAGE_TILE_IMAGE || type->sampler.kind == SAMPLER_ATTACHMENT) {
        spirv_require(builder, SpvCapabilityTileImageColorReadAccessEXT, "SPV_EXT_shader_tile_image");
        return SpvStorageClassTileImageEXT;
    }
    if (has_layout(qualifier, LAYOUT_TILE_ATTACHMENT)) {
        spirv_require(builder, SpvCapabilityTileShadingQCOM, "SPV_QCOM_tile_shading");
        return SpvStorageClassTileAttachmentQCOM;
    }
    if (type->basic == BASIC_ATOMIC_UINT)
        return SpvStorageClassAtomicCounter;
    if (holds_opaque(type))
        return SpvStorageClassUniformConstant;
    return class_by_storage(generator, type, qualifier);
}

/* ---- Small types in memory ---- */

/* The capability for 16-bit scalars in a class that has one, or 0. */
static uint32_t capability_for_16_bits(const Qualifier *qualifier, uint32_t storage_class)
{
    switch (storage_class) {
    case SpvStorageClassInput:
    case SpvStorageClassOutput: return SpvCapabilityStorageInputOutput16;
    case SpvStorageClassPushConstant: return SpvCapabilityStoragePushConstant16;
    case SpvStorageClassStorageBuffer: return SpvCapabilityStorageBuffer16BitAccess;
    case SpvStorageClassUniform:
        return qualifier->storage == STORAGE_BUFFER ? SpvCapabilityStorageBuffer16BitAccess
                                                    : SpvCapabilityUniformAndStorageBuffer16BitAccess;
    default: return 0;
    }
}

static uint32_t capability_for_8_bits(uint32_t storage_class)
{
    switch (storage_class) {
    case SpvStorageClassPushConstant: return SpvCapabilityStoragePushConstant8;
    case SpvStorageClassUniform: return SpvCapabilityUniformAndStorageBuffer8BitAccess;
    case SpvStorageClassStorageBuffer: return SpvCapabilityStorageBuffer8BitAccess;
    default: return 0;
    }
}

void require_small_storage(Generator *generator, const Type *type, const Qualifier *qualifier,
                           uint32_t storage_class)
{
    Builder *builder = generator->builder;
    bool is_shared_block = storage_class == SpvStorageClassWorkgroup && type->basic == BASIC_BLOCK;
    Contents contents = contents_of(type);
    bool has_float16 = contents & CONTAINS(BASIC_FLOAT16);
    bool has_int16 = contents & (CONTAINS(BASIC_INT16) | CONTAINS(BASIC_UINT16));
    if (has_float16 || has_int16) {
        uint32_t capability = capability_for_16_bits(qualifier, storage_class);
        if (capability) {
            spirv_extension_before(builder, "SPV_KHR_16bit_storage", SPIRV_1_3);
            spirv_capability(builder, capability);
        } else if (is_shared_block) {
            spirv_capability(builder, SpvCapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR);
        } else {
            if (has_float16)
                spirv_capability(builder, SpvCapabilityFloat16);
            if (has_int16)
                spirv_capability(builder, SpvCapabilityInt16);
        }
    }
    if (contents & (CONTAINS(BASIC_INT8) | CONTAINS(BASIC_UINT8))) {
        uint32_t capability = capability_for_8_bits(storage_class);
        if (capability)
            spirv_extension_before(builder, "SPV_KHR_8bit_storage", SPIRV_1_5);
        else
            capability =
                is_shared_block ? SpvCapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR : SpvCapabilityInt8;
        spirv_capability(builder, capability);
    }
}

/* ---- Decorations ---- */

/* Whether a variable is bound through a descriptor. */
static bool is_descriptor(const Type *type, const Qualifier *qualifier)
{
    if (!is_uniform_or_buffer(qualifier))
        return false;
    if (type->basic == BASIC_BLOCK)
        return !has_layout(qualifier, LAYOUT_SHADER_RECORD) && !has_layout(qualifier, LAYOUT_PUSH_CONSTANT);
    if (type->basic == BASIC_SPIRV_TYPE)
        return has_layout(qualifier, LAYOUT_BINDING);
    return type->basic == BASIC_SAMPLER || type->basic == BASIC_ACCELERATION_STRUCTURE ||
           type->form == FORM_TENSOR;
}

static bool has_ray_location(const Qualifier *qualifier)
{
    return qualifier->storage >= STORAGE_RAY_PAYLOAD &&
           qualifier->storage <= STORAGE_HIT_OBJECT_ATTRIBUTE_EXT;
}

static void decorate_binding(Generator *generator, Decorated target, const Type *type,
                             const Qualifier *qualifier)
{
    bool has_defaults = is_descriptor(type, qualifier);
    if (has_defaults || has_layout(qualifier, LAYOUT_SET))
        decorate_with(generator, target, SpvDecorationDescriptorSet,
                      (uint32_t)layout_value(qualifier, LAYOUT_SET));
    if (has_defaults || has_layout(qualifier, LAYOUT_BINDING))
        decorate_with(generator, target, SpvDecorationBinding,
                      (uint32_t)layout_value(qualifier, LAYOUT_BINDING));
    decorate_layout(generator, target, qualifier, LAYOUT_INPUT_ATTACHMENT_INDEX,
                    SpvDecorationInputAttachmentIndex);
    if (has_layout(qualifier, LAYOUT_BANK) || has_layout(qualifier, LAYOUT_MEMBER_OFFSET))
        spirv_require(generator->builder, SpvCapabilityPushConstantBanksNV, "SPV_NV_push_constant_bank");
    decorate_layout(generator, target, qualifier, LAYOUT_BANK, SpvDecorationBankNV);
    decorate_layout(generator, target, qualifier, LAYOUT_MEMBER_OFFSET, SpvDecorationMemberOffsetNV);
    if (type->basic == BASIC_ATOMIC_UINT)
        decorate_layout(generator, target, qualifier, LAYOUT_OFFSET, SpvDecorationOffset);
}

static void decorate_feedback(Generator *generator, Decorated target, const Qualifier *qualifier)
{
    const Modes *modes = &generator->unit->modes;
    if (has_layout(qualifier, LAYOUT_STREAM) && modes->multiple_streams) {
        spirv_capability(generator->builder, SpvCapabilityGeometryStreams);
        decorate_layout(generator, target, qualifier, LAYOUT_STREAM, SpvDecorationStream);
    }
    if (!modes->transform_feedback)
        return;
    spirv_capability(generator->builder, SpvCapabilityTransformFeedback);
    if (has_layout(qualifier, LAYOUT_XFB_BUFFER)) {
        decorate_layout(generator, target, qualifier, LAYOUT_XFB_BUFFER, SpvDecorationXfbBuffer);
        Setting stride =
            modes->feedback_buffers[layout_value(qualifier, LAYOUT_XFB_BUFFER) % FEEDBACK_BUFFER_COUNT]
                .stride;
        if (stride.is_set)
            decorate_with(generator, target, SpvDecorationXfbStride, (uint32_t)stride.value);
    }
    decorate_layout(generator, target, qualifier, LAYOUT_XFB_OFFSET, SpvDecorationOffset);
}

static void decorate_interface(Generator *generator, Decorated target, const Qualifier *qualifier)
{
    Builder *builder = generator->builder;
    /* The KHR instructions take the variable itself, where the NV ones take its location. */
    const bool *requested = generator->language->requested;
    bool takes_variables = requested[GL_EXT_ray_tracing] || requested[GL_NV_shader_invocation_reorder] ||
                           requested[GL_EXT_shader_invocation_reorder];
    if (!has_ray_location(qualifier) || !takes_variables)
        decorate_layout(generator, target, qualifier, LAYOUT_LOCATION, SpvDecorationLocation);
    decorate_layout(generator, target, qualifier, LAYOUT_COMPONENT, SpvDecorationComponent);
    decorate_layout(generator, target, qualifier, LAYOUT_INDEX, SpvDecorationIndex);
    decorate_feedback(generator, target, qualifier);
    decorate_views(generator, target, qualifier);
    if (qualifier->builtin == BUILTIN_SAMPLE_MASK && generator->unit->modes.override_coverage) {
        spirv_require(builder, SpvCapabilitySampleMaskOverrideCoverageNV,
                      "SPV_NV_sample_mask_override_coverage");
        decorate(generator, target, SpvDecorationOverrideCoverageNV);
    }
    if (qualifier->flags & QUALIFIERS_PER_VERTEX) {
        spirv_require(builder, SpvCapabilityFragmentBarycentricKHR,
                      qualifier->flags & QUALIFIER_PER_VERTEX_NV ? "SPV_NV_fragment_shader_barycentric"
                                                                 : "SPV_KHR_fragment_shader_barycentric");
        decorate(generator, target, SpvDecorationPerVertexKHR);
    }
}

static void decorate_variable(Generator *generator, Id id, const Variable *variable)
{
    const Type *type = variable->type;
    const Qualifier *qualifier = variable->qualifier;
    Decorated target = {id, -1};
    spirv_relax(generator->builder, id, is_relaxed_precision(qualifier->precision));
    if (qualifier->flags & QUALIFIER_NONUNIFORM)
        require_nonuniform(generator);
    if (type->basic == BASIC_REFERENCE && !is_constant(qualifier))
        decorate(generator, target,
                 qualifier->memory & MEMORY_RESTRICT ? SpvDecorationRestrictPointer
                                                     : SpvDecorationAliasedPointer);
    decorate_variable_memory(generator, id, variable, false);
    decorate_intrinsics(generator, target, qualifier);
    if (!qualifier->flags && !qualifier->layout && !qualifier->builtin && !is_uniform_or_buffer(qualifier))
        return;
    if (type->basic != BASIC_BLOCK) {
        decorate_interpolation(generator, target, qualifier);
        decorate_mesh(generator, target, qualifier);
    }
    if (qualifier->flags & QUALIFIER_INVARIANT)
        decorate(generator, target, SpvDecorationInvariant);
    decorate_layout(generator, target, qualifier, LAYOUT_CONSTANT_ID, SpvDecorationSpecId);
    if (has_layout(qualifier, LAYOUT_COMPONENT) && is_uniform_or_buffer(qualifier))
        log_report(generator->log, variable->location, ERROR_COMPONENT_OUTSIDE_INTERFACE,
                   variable->name->text);
    decorate_interface(generator, target, qualifier);
    decorate_binding(generator, target, type, qualifier);

    if (is_volatile_builtin(generator, qualifier->builtin) && !uses_memory_model(generator))
        decorate(generator, target, SpvDecorationVolatile);
    /* SPIR-V 1.6 deprecates this built-in for LocalSizeId. It would set the size for every stage of a module.
     */
    if (qualifier->builtin != BUILTIN_WORK_GROUP_SIZE ||
        (generator->builder->version < SPIRV_1_6 && !generator->shares_workgroups))
        decorate_builtin(generator, target, qualifier->builtin);
}

/* ---- Declarations ---- */

bool is_volatile_builtin(const Generator *generator, BuiltinMeaning meaning)
{
    const Language *language = generator->language;
    if (meaning == BUILTIN_HELPER_INVOCATION)
        return generator->builder->version >= SPIRV_1_6;
    /* A ray's invocation may move to another subgroup or processor at any shader call. */
    bool is_subgroup = meaning >= BUILTIN_NUM_SUBGROUPS && meaning <= BUILTIN_SUBGROUP_LT_MASK_ARB;
    bool is_processor = meaning == BUILTIN_WARP_ID_NV || meaning == BUILTIN_SM_ID;
    if (meaning == BUILTIN_RAY_TMAX)
        return language->stage == STAGE_INTERSECTION && !language->requested[GL_NV_ray_tracing];
    return (is_subgroup || is_processor) && in_stages(language, IN_RAY_TRACING & ~IN_ANY_HIT);
}

static bool is_transposed_builtin(BuiltinMeaning meaning)
{
    return meaning == BUILTIN_OBJECT_TO_WORLD_3X4 || meaning == BUILTIN_WORLD_TO_OBJECT_3X4;
}

static bool is_wide_mask_builtin(BuiltinMeaning meaning)
{
    return meaning >= BUILTIN_SUBGROUP_EQ_MASK_ARB && meaning <= BUILTIN_SUBGROUP_LT_MASK_ARB;
}

/* A few built-ins have another type in SPIR-V than in GLSL. */
static const Type *stored_type(const Variable *variable)
{
    if (is_transposed_builtin(variable->qualifier->builtin))
        return matrix_type(BASIC_FLOAT, 4, 3);
    return is_wide_mask_builtin(variable->qualifier->builtin) ? vector_type(BASIC_UINT, 4) : variable->type;
}

static Id lower_workgroup_size(Generator *generator, const Variable *variable)
{
    Id sizes[3];
    for (int i = 0; i < 3; i++)
        sizes[i] = lower_local_size(generator, i);
    return spirv_composite_constant(generator->builder, lower_type(generator, variable->type),
                                    (Words){sizes, 3}, true);
}

static Id declare_constant(Generator *generator, const Variable *variable)
{
    Builder *builder = generator->builder;
    if (!is_specialization_constant(variable->qualifier))
        return lower_cells(generator, variable->type, variable->value);
    if (variable->qualifier->builtin == BUILTIN_WORK_GROUP_SIZE)
        return lower_workgroup_size(generator, variable);
    if (variable->specialization && has_layout(variable->qualifier, LAYOUT_CONSTANT_ID))
        log_report(generator->log, variable->location, ERROR_DERIVED_CONSTANT_ID, variable->name->text);
    bool was_specializing = builder->specializing;
    builder->specializing = true;
    Id id = variable->specialization ? lower_computed_constant(generator, variable->specialization)
                                     : lower_specializable(generator, variable->type, variable->value);
    builder->specializing = was_specializing;
    spirv_name(builder, id, variable->name->text);
    return id;
}

/* Whether the entry point may list only one variable of a class, and has it (VUID-StandaloneSpirv-04700,
 * 04702 and 04706). */
static bool is_class_taken(const Generator *generator, uint32_t storage_class)
{
    if (storage_class != SpvStorageClassIncomingRayPayloadKHR &&
        storage_class != SpvStorageClassHitAttributeKHR &&
        storage_class != SpvStorageClassIncomingCallableDataKHR)
        return false;
    FOR_EACH (const Id, listed, generator->interface)
        if (spirv_storage_class(generator->builder, *listed) == storage_class)
            return true;
    return false;
}

static void add_to_interface(Generator *generator, const Variable *variable, Id id, Id type)
{
    Builder *builder = generator->builder;
    uint32_t storage_class = spirv_storage_class(builder, id);
    bool is_pipe = storage_class == SpvStorageClassInput || storage_class == SpvStorageClassOutput;
    bool is_listed = builder->version >= SPIRV_1_4 ? storage_class != SpvStorageClassFunction : is_pipe;
    bool is_empty = spirv_opcode(builder, type) == SpvOpTypeStruct && spirv_part_count(builder, type) == 0;
    if (!is_listed || is_empty)
        return;
    if (!is_class_taken(generator, storage_class))
        VECTOR_PUSH(generator->arena, generator->interface, id);
    else if (!generator->is_declaring) /* one that no code uses need not be listed */
        log_report(generator->log, variable->location, ERROR_SECOND_OF_STORAGE,
                   interface_name(variable)->text);
}

static bool is_longer_than_four(const Type *type)
{
    const Extent *length = type->form == FORM_LONG_VECTOR ? type->parameters->values.items : NULL;
    return length && (length->size > 4 || length->specialization);
}

/* GL_EXT_long_vector lists the storages that can hold one. */
static void check_long_vectors(Generator *generator, const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    bool is_between_shaders = storage_pipe(qualifier->storage) != PIPE_NONE || has_ray_location(qualifier) ||
                              qualifier->storage == STORAGE_TASK_PAYLOAD;
    if (is_between_shaders && type_contains(variable->type, is_longer_than_four))
        log_report(generator->log, variable->location, ERROR_LONG_VECTOR_STORAGE,
                   interface_name(variable)->text);
}

static Id declare_memory(Generator *generator, const Variable *variable)
{
    Builder *builder = generator->builder;
    const Qualifier *qualifier = variable->qualifier;
    uint32_t storage_class = storage_class_of(generator, variable->type, qualifier);
    Id type = lower_qualified_type(generator, stored_type(variable), qualifier);
    if (stored_type(variable) != variable->type)
        lower_type(generator,
                   variable->type); /* both types come before the pointer. Imitates IDS_IN_ORDER. */
    if (generator->language->requested[GL_EXT_long_vector])
        check_long_vectors(generator, variable);
    if (builder->has_small_types)
        require_small_storage(generator, variable->type, qualifier, storage_class);
    Id initializer = NO_ID;
    if (qualifier->storage == STORAGE_UNIFORM && variable->value)
        initializer = lower_cells(generator, variable->type, variable->value);
    else if (qualifier->flags & QUALIFIER_NULL_INITIALIZED && !holds_reference(variable->type))
        initializer = spirv_null_constant(builder, type);
    Id id = spirv_variable(builder, storage_class, type, declared_name(variable), initializer);
    add_to_interface(generator, variable, id, type);
    return id;
}

static Id *shared_matrix(Generator *generator, BuiltinMeaning meaning)
{
    if (meaning == BUILTIN_OBJECT_TO_WORLD || meaning == BUILTIN_OBJECT_TO_WORLD_3X4)
        return &generator->object_to_world;
    return meaning == BUILTIN_WORLD_TO_OBJECT || meaning == BUILTIN_WORLD_TO_OBJECT_3X4
               ? &generator->world_to_object
               : NULL;
}

static NO_INLINE Id declare_variable(Generator *generator, const Variable *variable)
{

    if (is_in_heap(variable->qualifier)) {
        generator->variables[variable->index] = declare_heap(generator, variable);
        return generator->variables[variable->index];
    }
    /* A matrix and its transpose are one built-in, which SPIR-V lets a module declare only once. */
    Id *shared = shared_matrix(generator, variable->qualifier->builtin);
    if (shared && *shared) {
        generator->variables[variable->index] = *shared;
        return *shared;
    }
    bool is_named_constant = is_constant(variable->qualifier);
    Id id = is_named_constant ? declare_constant(generator, variable) : declare_memory(generator, variable);
    generator->variables[variable->index] = id;
    if (shared)
        *shared = id;
    if (tracker_describes(generator->builder))
        describe_variable(generator, variable, id);
    decorate_variable(generator, id, variable);
    return id;
}

Id lower_variable(Generator *generator, const Variable *variable)
{
    Id id = usable_id(generator, variable);
    return id ? id : declare_variable(generator, variable);
}

Id lower_unnamed_constant(Generator *generator, const Variable *variable)
{
    if (generator->variables[variable->index])
        return generator->variables[variable->index];
    if (!is_specialization_constant(variable->qualifier))
        return lower_cells(generator, variable->type, variable->value);
    Id id = lower_specializable(generator, variable->type, variable->value);
    decorate_layout(generator, (Decorated){id, -1}, variable->qualifier, LAYOUT_CONSTANT_ID,
                    SpvDecorationSpecId);
    return id;
}

/* Vulkan lets a shader name FragDepth only if it replaces the depth. Until it is written, any value will do.
 */
static bool is_unwritten_depth(const Generator *generator, const Variable *variable)
{
    return variable->qualifier->builtin == BUILTIN_FRAG_DEPTH && !generator->unit->modes.depth_replacing &&
           is_vulkan(generator->language);
}

/* The first use decides: it may have given a built-in a precision, or made a texture one of depths. */
static NO_INLINE Id declare_as_named(Generator *generator, const Node *node)
{
    bool is_private = is_unwritten_depth(generator, node->variable);
    if (node->precision == node->variable->qualifier->precision && node->type == node->variable->type &&
        !is_private)
        return declare_variable(generator, node->variable);
    Variable named = *node->variable;
    Qualifier qualifier = is_private ? *plain_qualifier(STORAGE_GLOBAL) : *named.qualifier;
    qualifier.precision = node->precision;
    named.qualifier = &qualifier;
    if (node->type->basic == BASIC_SAMPLER && !is_array(node->type))
        named.type = node->type;
    return declare_variable(generator, &named);
}

/* Reads a built-in whose type differs in SPIR-V. */
static NO_INLINE Id convert_builtin(Generator *generator, const Variable *variable, Id id)
{
    Builder *builder = generator->builder;
    Id type = lower_type(generator, variable->type);
    Id value = spirv_load(builder, id);
    if (is_transposed_builtin(variable->qualifier->builtin))
        return spirv_op(builder, SpvOpTranspose, type, WORDS(value));
    Id low = spirv_extract(builder, spirv_uint_type(builder), value, 0);
    Id high = spirv_extract(builder, spirv_uint_type(builder), value, 1);
    Id pair = spirv_construct(builder, lower_type(generator, vector_type(BASIC_UINT, 2)), WORDS(low, high));
    return spirv_op(builder, SpvOpBitcast, type, WORDS(pair));
}

static bool holds_address(const Builder *builder, const Variable *variable, Id id)
{
    if (spirv_opcode(builder, id) != SpvOpFunctionParameter)
        return spirv_opcode(builder, id) == SpvOpVariable;
    if (is_passed_itself(variable))
        return spirv_opcode(builder, spirv_type_of(builder, id)) == SpvOpTypePointer;
    return variable->qualifier->storage != STORAGE_CONST_READ_ONLY;
}

static bool precedes_redeclaration(const Node *node)
{
    return node->type->basic == BASIC_BLOCK && is_array(node->type) &&
           node->type->structure->members.count > node->variable->type->structure->members.count;
}

/* Uses of gl_in from before it was redeclared have the members of then, and so a variable of their own. */
static NO_INLINE Id lower_original_block(Generator *generator, const Node *node)
{
    if (!generator->original_block) {
        Variable original = *node->variable;
        original.type = node->type;
        generator->original_block = declare_memory(generator, &original);
        decorate_variable(generator, generator->original_block, &original);
    }
    return generator->original_block;
}

void lower_variable_place(Generator *generator, const Node *node, Place *place)
{
    const Variable *variable = node->variable;
    const Qualifier *qualifier = variable->qualifier;
    mark_location(generator, node->location);
    Id id = UNLIKELY(variable->is_redeclared) && precedes_redeclaration(node)
                ? lower_original_block(generator, node)
                : usable_id(generator, variable);
    if (!id)
        id = declare_as_named(generator, node);
    if (UNLIKELY(generator->heaps) && is_in_heap(qualifier)) {
        begin_heap_place(generator, variable, place);
        return;
    }
    if (UNLIKELY(qualifier->builtin) && stored_type(variable) != variable->type) {
        begin_place(place, convert_builtin(generator, variable, id), true);
        return;
    }
    begin_place(place, id, !holds_address(generator->builder, variable, id));
    if (UNLIKELY(generator->indexing_variant) && is_opaque(variable->type))
        index_parameter(generator, variable, place);
}
