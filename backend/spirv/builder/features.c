/* Capabilities and extensions that depend on the finished module. Storing an 8- or 16-bit type needs less
 * than computing with it, so what such types need is found from the live instructions that use them. */
#include "backend/spirv/builder/internal.h"

/* Kinds of narrow scalar. */
enum { INT8 = 1, INT16 = 2, FLOAT16 = 4, OTHER8 = 8, OTHER16 = 16 };

typedef struct Survey {
    Builder *builder;
    uint8_t *contents; /* by type: the narrow scalars anywhere in it, short of crossing a pointer */
    unsigned needs;    /* those that are computed with */
    unsigned storable; /* those that a storage capability lets a conversion use */
} Survey;

uint32_t spirv_first_literal(uint32_t opcode)
{
    switch (opcode) {
    case SpvOpVariable:
    case SpvOpUntypedVariableKHR:
    case SpvOpLine:
    case SpvOpSelectionMerge:
    case SpvOpLoopMerge: return 0;
    case SpvOpLoad:
    case SpvOpCompositeExtract:
    case SpvOpArrayLength:
    case SpvOpSwitch: return 1;
    case SpvOpStore:
    case SpvOpCompositeInsert:
    case SpvOpVectorShuffle:
    case SpvOpImageSampleImplicitLod:
    case SpvOpImageSampleExplicitLod:
    case SpvOpImageSampleProjImplicitLod:
    case SpvOpImageSampleProjExplicitLod:
    case SpvOpImageFetch:
    case SpvOpImageRead: return 2;
    case SpvOpImageWrite:
    case SpvOpCooperativeMatrixLoadKHR:
    case SpvOpCooperativeMatrixMulAddKHR: return 3;
    case SpvOpCooperativeMatrixStoreKHR: return 4;
    default: return UINT32_MAX;
    }
}

static unsigned scalar_kind(const Builder *builder, Id type)
{
    uint32_t opcode = spirv_opcode(builder, type);
    if (opcode != SpvOpTypeInt && opcode != SpvOpTypeFloat)
        return 0;
    Words operands = spirv_operands(builder, type);
    if (operands.items[0] == 8)
        return opcode == SpvOpTypeInt ? INT8 : OTHER8;
    if (operands.items[0] == 16)
        return opcode == SpvOpTypeInt ? INT16 : operands.count == 1 ? FLOAT16 : OTHER16;
    return 0;
}

/* Visits the types in their order, in which the parts come before the whole. */
static uint8_t *find_contents(Builder *builder)
{
    uint8_t *contents = NEW_ARRAY(builder->arena, uint8_t, builder->definitions.count);
    for (Id type = 1; type < builder->definitions.count; type++) {
        const Definition *definition = definition_of(builder, type);
        if (definition->type || definition->block || definition->opcode == SpvOpTypePointer)
            continue;
        contents[type] = (uint8_t)scalar_kind(builder, type);
        uint32_t count = definition->opcode == SpvOpTypeStruct ? spirv_part_count(builder, type) : 1;
        for (uint32_t i = 0; i < count; i++)
            contents[type] |= contents[spirv_part_type(builder, type, i)];
    }
    return contents;
}

void spirv_require_arithmetic(Builder *builder, Id type)
{
    unsigned kind = scalar_kind(builder, spirv_scalar_type(builder, type));
    if (kind & INT8)
        spirv_capability(builder, SpvCapabilityInt8);
    if (kind & INT16)
        spirv_capability(builder, SpvCapabilityInt16);
    if (kind & FLOAT16)
        spirv_capability(builder, SpvCapabilityFloat16);
}

static void survey_transfer(Survey *survey, Id pointer, Id type)
{
    const Builder *builder = survey->builder;
    Id scalar = spirv_scalar_type(builder, type);
    if (spirv_opcode(builder, scalar) == SpvOpTypeStruct || spirv_opcode(builder, type) == SpvOpTypeArray) {
        survey->needs |= survey->contents[type];
        return;
    }
    unsigned kind = scalar_kind(builder, scalar);
    /* Any 8-bit value outside a buffer counts as an integer. Imitates EXTRA_CAPABILITIES. */
    if (kind == OTHER8)
        kind = INT8;
    switch (kind ? spirv_storage_class(builder, pointer) : SpvStorageClassUniform) {
    case SpvStorageClassPhysicalStorageBuffer:
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassPushConstant: break;
    case SpvStorageClassInput:
    case SpvStorageClassOutput: survey->needs |= kind & INT8; break;
    default: survey->needs |= kind; break;
    }
}

static void survey_extended(Survey *survey, uint32_t instruction, Id type)
{
    Builder *builder = survey->builder;
    unsigned contents = survey->contents[spirv_scalar_type(builder, type)];
    if ((instruction == GLSLstd450Frexp || instruction == GLSLstd450FrexpStruct) && contents & INT16)
        spirv_extension_before(builder, "SPV_AMD_gpu_shader_int16", SPIRV_1_3);
    if (instruction >= GLSLstd450InterpolateAtCentroid && instruction <= GLSLstd450InterpolateAtOffset &&
        contents & FLOAT16)
        spirv_extension_before(builder, "SPV_AMD_gpu_shader_half_float", SPIRV_1_3);
}

/* Whether a type is, holds or points to cooperative matrices or vectors of floats in another encoding. Those
 * have capabilities of their own. */
static bool is_cooperative_other(const Builder *builder, Id type)
{
    while (spirv_opcode(builder, type) == SpvOpTypePointer || spirv_opcode(builder, type) == SpvOpTypeArray)
        type = spirv_part_type(builder, type, 0);
    return (spirv_is_cooperative_matrix_type(builder, type) || spirv_is_id_vector_type(builder, type)) &&
           scalar_kind(builder, spirv_part_type(builder, type, 0)) & (OTHER8 | OTHER16);
}

/* Takes account of one type that an instruction gives or takes. */
static void survey_use(Survey *survey, uint32_t opcode, const uint32_t *operands, Id type)
{
    const Builder *builder = survey->builder;
    if (!type || is_cooperative_other(builder, type))
        return;
    if (opcode == SpvOpExtInst)
        survey_extended(survey, operands[1], type);
    switch (opcode) {
    case SpvOpLoad:
    case SpvOpStore: survey_transfer(survey, operands[0], type); return;
    case SpvOpCopyObject: return;
    case SpvOpFConvert:
    case SpvOpSConvert:
    case SpvOpUConvert: survey->needs |= survey->contents[type] & ~survey->storable; return;

    case SpvOpAccessChain:
    case SpvOpPtrAccessChain: survey->needs |= survey->contents[type]; return;
    default: survey->needs |= scalar_kind(builder, spirv_scalar_type(builder, type)); return;
    }
}

/* The number of words before an instruction's operands. */
static uint32_t operands_start(const Builder *builder, uint32_t offset)
{
    const uint32_t *instruction = builder->code.items + offset;
    if (length_at(instruction) < 3 || instruction[2] >= builder->definitions.count)
        return 1;
    const Definition *result = definition_of(builder, instruction[2]);
    return result->block && result->type == instruction[1] && result->opcode == opcode_at(instruction) ? 3
                                                                                                       : 1;
}

static void survey_block(Survey *survey, const BasicBlock *block)
{
    const Builder *builder = survey->builder;
    for (uint32_t at = block->start; at < block->end; at += length_at(builder->code.items + at)) {
        const uint32_t *instruction = builder->code.items + at;
        uint32_t opcode = opcode_at(instruction);
        uint32_t start = operands_start(builder, at);
        const uint32_t *operands = instruction + start;
        if (start > 1)
            survey_use(survey, opcode, operands, instruction[1]);
        uint32_t count = MINIMUM(length_at(instruction) - start, spirv_first_literal(opcode));
        for (uint32_t i = opcode == SpvOpExtInst ? 2 : 0; i < count; i++)
            if (operands[i] < builder->definitions.count)
                survey_use(survey, opcode, operands, spirv_type_of(builder, operands[i]));
    }
}

static unsigned storable_kinds(const Builder *builder)
{
    unsigned kinds = 0;
    FOR_EACH (const uint32_t, capability, builder->capabilities) {
        if (*capability >= SpvCapabilityStorageBuffer16BitAccess &&
            *capability <= SpvCapabilityStorageInputOutput16)
            kinds |= INT16 | FLOAT16 | OTHER16;
        if (*capability >= SpvCapabilityStorageBuffer8BitAccess &&
            *capability <= SpvCapabilityStoragePushConstant8)
            kinds |= INT8;
    }
    return kinds;
}

static void require_physical_storage(Builder *builder, const uint8_t *contents)
{
    for (Id type = 1; type < builder->definitions.count; type++) {
        if (spirv_opcode(builder, type) != SpvOpTypePointer ||
            spirv_operand(builder, type, 0) != SpvStorageClassPhysicalStorageBuffer)
            continue;
        unsigned kinds = contents[spirv_part_type(builder, type, 0)];
        if (kinds & INT8) {
            spirv_extension_before(builder, "SPV_KHR_8bit_storage", SPIRV_1_5);
            spirv_capability(builder, SpvCapabilityStorageBuffer8BitAccess);
        }
        if (kinds & (INT16 | FLOAT16)) {
            spirv_extension_before(builder, "SPV_KHR_16bit_storage", SPIRV_1_3);
            spirv_capability(builder, SpvCapabilityStorageBuffer16BitAccess);
        }
    }
}

/* Dead code leaves its types, constants, variables and callees behind. Only a type can do with a capability
 * to store.
 */
static void survey_declarations(Survey *survey)
{
    const Builder *builder = survey->builder;
    unsigned declarable = survey->storable;
    if (spirv_has_capability(builder, SpvCapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR))
        declarable |= INT8;
    if (spirv_has_capability(builder, SpvCapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR))
        declarable |= INT16 | FLOAT16;
    if (spirv_has_capability(builder, SpvCapabilityFloat16ImageAMD))
        declarable |= FLOAT16;
    for (Id id = 1; id < builder->definitions.count; id++) {
        Id type = spirv_type_of(builder, id);
        uint32_t opcode = spirv_opcode(builder, id);
        if (!type)
            survey->needs |= survey->contents[id] & ~declarable;
        else if (spirv_is_constant(builder, id) || opcode == SpvOpFunction ||
                 opcode == SpvOpFunctionParameter)
            survey->needs |= survey->contents[type];
        else if (opcode == SpvOpVariable && spirv_storage_class(builder, id) == SpvStorageClassFunction)
            survey->needs |= survey->contents[spirv_pointee_type(builder, id)];
    }
}

static void infer_small_type_features(Builder *builder)
{
    Survey survey = {builder, find_contents(builder)};
    require_physical_storage(builder, survey.contents);
    survey.storable = storable_kinds(builder);
    survey_declarations(&survey);
    survey.needs &= INT8 | INT16 | FLOAT16; /* the other floats' types declare their own capabilities */
    FOR_EACH (const BasicBlock, block, builder->blocks)
        if (block->fate == BLOCK_LIVE)
            survey_block(&survey, block);
    if (survey.needs & INT8)
        spirv_capability(builder, SpvCapabilityInt8);
    if (survey.needs & INT16)
        spirv_capability(builder, SpvCapabilityInt16);
    if (survey.needs & (FLOAT16 | OTHER16)) /* Imitates EXTRA_CAPABILITIES. */
        spirv_capability(builder, SpvCapabilityFloat16);
}

static bool holds_pointers(const Builder *builder, Id type)
{
    while (spirv_opcode(builder, type) == SpvOpTypeArray)
        type = spirv_part_type(builder, type, 0);
    for (uint32_t i = 0;
         spirv_opcode(builder, type) == SpvOpTypeStruct && i < spirv_part_count(builder, type); i++)
        if (holds_pointers(builder, spirv_part_type(builder, type, i)))
            return true;
    return spirv_opcode(builder, type) == SpvOpTypePointer;
}

/* A local variable that holds physical pointers must say whether they alias. */
static void mark_aliased_pointers(Builder *builder, const Routine *function)
{
    Words variables = locals_of(builder, function);
    for (uint32_t at = 0; at < variables.count; at += length_at(variables.items + at)) {
        Id variable = variables.items[at + 2];
        Id type = spirv_part_type(builder, spirv_type_of(builder, variable), 0);
        if (holds_pointers(builder, type) &&
            !spirv_is_decorated(builder, variable, SpvDecorationRestrictPointer))
            spirv_decorate(builder, variable, SpvDecorationAliasedPointer);
    }
}

/* The extensions that are written against a later SPIR-V than 1.0. */
static const struct {
    char name[44];
    uint32_t version;
} late_extensions[] = {
    {"SPV_EXT_mesh_shader", SPIRV_1_4},
    {"SPV_EXT_shader_invocation_reorder", SPIRV_1_4},
    {"SPV_KHR_opacity_micromap", SPIRV_1_4},
    {"SPV_KHR_vulkan_memory_model", SPIRV_1_3},
    {"SPV_KHR_workgroup_memory_explicit_layout", SPIRV_1_4},
    {"SPV_NV_cluster_acceleration_structure", SPIRV_1_4},
    {"SPV_NV_linear_swept_spheres", SPIRV_1_4},
    {"SPV_NV_shader_invocation_reorder", SPIRV_1_4},
    {"SPV_QCOM_cooperative_matrix_conversion", SPIRV_1_3},
    {"SPV_QCOM_image_processing", SPIRV_1_4},
    {"SPV_QCOM_image_processing2", SPIRV_1_4},
};

static void infer_version(Builder *builder)
{
    FOR_EACH (const char *, extension, builder->extensions)
        for (size_t i = 0; i < COUNT_OF(late_extensions); i++)
            if (strcmp(*extension, late_extensions[i].name) == 0)
                spirv_need_version(builder, late_extensions[i].version, *extension);
    FOR_EACH (const uint32_t, capability, builder->capabilities)
        if (*capability >= SpvCapabilityGroupNonUniform && *capability <= SpvCapabilityGroupNonUniformQuad)
            spirv_need_version(builder, SPIRV_1_3, "GroupNonUniform");
}

void spirv_infer_features(Builder *builder)
{
    if (builder->has_small_types)
        infer_small_type_features(builder);
    if (builder->addressing_model == SpvAddressingModelPhysicalStorageBuffer64)
        FOR_EACH (const Routine, function, builder->functions)
            mark_aliased_pointers(builder, function);
    if (spirv_has_capability(builder, SpvCapabilityVulkanMemoryModel)) {
        builder->memory_model = SpvMemoryModelVulkan;
        spirv_extension_before(builder, "SPV_KHR_vulkan_memory_model", SPIRV_1_5);
    }
    infer_version(builder);
}
