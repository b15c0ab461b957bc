/* The qualifiers that are one keyword (sections 4.3 to 4.10): what each means, and where it may be used. */
#include "semantic/builtins/legacy.h"
#include "semantic/declarations/internal.h"

/* For the oldest keywords, the error about scope comes after those about the version. */
typedef enum Reach { ANYWHERE, GLOBAL, GLOBAL_LAST } Reach;

typedef struct QualifierKeyword {
    char spelling[24];
    uint8_t reach; /* Reach */
    uint8_t storage;
    uint8_t precision;
    uint16_t memory;
    uint16_t builtin;
    uint32_t flags;
    uint16_t features[2]; /* what it needs, beyond being a keyword */
    char scope_label[16]; /* what the message about scope calls it, if not by its spelling */
} QualifierKeyword;

#define IS(feature) .features = {FEATURE_##feature}
#define RAY_STORAGE(storage, stages, version) \
    GLOBAL, STORAGE_##storage, .features = {FEATURE_##stages, FEATURE_##version}

/* The commonest come first. */
static const QualifierKeyword keywords[] = {
    /* Storage (section 4.3). */
    {"in", GLOBAL, STORAGE_IN},
    {"out", GLOBAL, STORAGE_OUT},
    {"const", ANYWHERE, STORAGE_CONST},
    {"uniform", GLOBAL, STORAGE_UNIFORM},
    {"inout", GLOBAL, STORAGE_INOUT},
    {"buffer", GLOBAL, STORAGE_BUFFER},
    {"shared", GLOBAL, STORAGE_SHARED, IS(SHARED)},
    {"attribute", GLOBAL_LAST, STORAGE_INPUT, IS(ATTRIBUTE)},
    {"varying", GLOBAL_LAST, STORAGE_INPUT, IS(VARYING)},

    /* Precision (section 4.7). */
    {"highp", ANYWHERE, .precision = PRECISION_HIGH, IS(PRECISION_QUALIFIER)},
    {"mediump", ANYWHERE, .precision = PRECISION_MEDIUM, IS(PRECISION_QUALIFIER)},
    {"lowp", ANYWHERE, .precision = PRECISION_LOW, IS(PRECISION_QUALIFIER)},

    /* Auxiliary storage, interpolation and variance (sections 4.3, 4.5, 4.8 and 4.9). */
    {"flat", GLOBAL, .flags = QUALIFIER_FLAT, IS(INTERPOLATION)},
    {"smooth", GLOBAL, .flags = QUALIFIER_SMOOTH, IS(INTERPOLATION)},
    {"noperspective", GLOBAL, .flags = QUALIFIER_NOPERSPECTIVE, IS(NOPERSPECTIVE)},
    {"centroid", GLOBAL, .flags = QUALIFIER_CENTROID, IS(CENTROID)},
    {"sample", GLOBAL, .flags = QUALIFIER_SAMPLE},
    {"patch", GLOBAL, .flags = QUALIFIER_PATCH, IS(PATCH)},
    {"invariant", GLOBAL, .flags = QUALIFIER_INVARIANT, IS(INVARIANT)},
    {"precise", ANYWHERE, .flags = QUALIFIER_PRECISE, IS(PRECISE)},

    /* Memory (section 4.10). */
    {"readonly", ANYWHERE, .memory = MEMORY_READONLY},
    {"writeonly", ANYWHERE, .memory = MEMORY_WRITEONLY},
    {"coherent", ANYWHERE, .memory = MEMORY_COHERENT},
    {"restrict", ANYWHERE, .memory = MEMORY_RESTRICT},
    {"volatile", ANYWHERE, .memory = MEMORY_VOLATILE},
    {"devicecoherent", ANYWHERE, .memory = MEMORY_DEVICE_COHERENT, IS(MEMORY_SCOPES)},
    {"queuefamilycoherent", ANYWHERE, .memory = MEMORY_QUEUE_FAMILY_COHERENT, IS(MEMORY_SCOPES)},
    {"workgroupcoherent", ANYWHERE, .memory = MEMORY_WORKGROUP_COHERENT, IS(MEMORY_SCOPES)},
    {"subgroupcoherent", ANYWHERE, .memory = MEMORY_SUBGROUP_COHERENT, IS(MEMORY_SCOPES)},
    {"nonprivate", ANYWHERE, .memory = MEMORY_NONPRIVATE, IS(MEMORY_SCOPES)},
    {"shadercallcoherent", ANYWHERE, .memory = MEMORY_SHADER_CALL_COHERENT, IS(SHADER_CALL_SCOPE)},
    {"nontemporal", ANYWHERE, .memory = MEMORY_NONTEMPORAL},

    /* Inputs and outputs of extensions. */
    {"__explicitInterpAMD", GLOBAL, .flags = QUALIFIER_EXPLICIT_INTERPOLATION, IS(EXPLICIT_INTERPOLATION)},
    {"pervertexNV", GLOBAL, .flags = QUALIFIER_PER_VERTEX_NV, IS(PER_VERTEX_NV)},
    {"pervertexEXT", GLOBAL, .flags = QUALIFIER_PER_VERTEX_EXT, IS(PER_VERTEX_EXT)},
    {"perprimitiveNV", GLOBAL, .flags = QUALIFIER_PER_PRIMITIVE, IS(PER_PRIMITIVE_NV)},
    {"perprimitiveEXT", GLOBAL, .flags = QUALIFIER_PER_PRIMITIVE, IS(PER_PRIMITIVE_EXT)},
    {"perviewNV", GLOBAL, .flags = QUALIFIER_PER_VIEW, IS(PER_VIEW)},
    {"taskNV", GLOBAL, .flags = QUALIFIER_PER_TASK, IS(PER_TASK)},
    {"taskPayloadSharedEXT", GLOBAL, STORAGE_TASK_PAYLOAD, IS(TASK_PAYLOAD)},
    {"tileImageEXT", GLOBAL, STORAGE_TILE_IMAGE},

    /* Ray tracing. */
    {"rayPayloadEXT", RAY_STORAGE(RAY_PAYLOAD, RAY_PAYLOAD, RAY_STORAGE_EXT)},
    {"rayPayloadNV", RAY_STORAGE(RAY_PAYLOAD, RAY_PAYLOAD, RAY_STORAGE_NV)},
    {"rayPayloadInEXT", RAY_STORAGE(RAY_PAYLOAD_IN, RAY_PAYLOAD_IN, RAY_STORAGE_EXT)},
    {"rayPayloadInNV", RAY_STORAGE(RAY_PAYLOAD_IN, RAY_PAYLOAD_IN, RAY_STORAGE_NV)},
    {"hitAttributeEXT", RAY_STORAGE(HIT_ATTRIBUTE, HIT_ATTRIBUTE, HIT_ATTRIBUTE_EXT)},
    {"hitAttributeNV", RAY_STORAGE(HIT_ATTRIBUTE, HIT_ATTRIBUTE, RAY_STORAGE_NV)},
    {"callableDataEXT", RAY_STORAGE(CALLABLE_DATA, CALLABLE_DATA, RAY_STORAGE_EXT)},
    {"callableDataNV", RAY_STORAGE(CALLABLE_DATA, CALLABLE_DATA, RAY_STORAGE_NV)},
    {"callableDataInEXT", RAY_STORAGE(CALLABLE_DATA_IN, CALLABLE_DATA_IN, RAY_STORAGE_EXT)},
    {"callableDataInNV", RAY_STORAGE(CALLABLE_DATA_IN, CALLABLE_DATA_IN, RAY_STORAGE_NV)},
    {"hitObjectAttributeEXT",
     RAY_STORAGE(HIT_OBJECT_ATTRIBUTE_EXT, HIT_OBJECT_ATTRIBUTE, REORDER_STORAGE_EXT)},
    {"hitObjectAttributeNV", RAY_STORAGE(HIT_OBJECT_ATTRIBUTE_NV, HIT_OBJECT_ATTRIBUTE, REORDER_STORAGE_NV)},

    /* Other extensions. */
    {"nonuniformEXT", ANYWHERE, .flags = QUALIFIER_NONUNIFORM},
    {"resourceheap", GLOBAL, STORAGE_RESOURCE_HEAP, .builtin = BUILTIN_RESOURCE_HEAP,
     .scope_label = "resourceHeap"},
    {"samplerheap", GLOBAL, STORAGE_SAMPLER_HEAP, .builtin = BUILTIN_SAMPLER_HEAP,
     .scope_label = "samplerHeap"},
    {"spirv_by_reference", ANYWHERE, .flags = QUALIFIER_BY_REFERENCE, IS(BY_REFERENCE)},
    {"spirv_literal", ANYWHERE, .flags = QUALIFIER_LITERAL, IS(LITERAL_PARAMETER)},
};

static const QualifierKeyword *find_keyword(const Name *name)
{
    for (const QualifierKeyword *row = keywords; row < keywords + COUNT_OF(keywords); row++)
        if (row->spelling[0] == name->text[0] && name_is(name, row->spelling))
            return row;
    return NULL;
}

static void require_global_scope(Sema *sema, Location location, const QualifierKeyword *row)
{
    if (!at_global_scope(sema))
        report(sema, location, ERROR_NESTED_SCOPE, row->scope_label[0] ? row->scope_label : row->spelling);
}

Specifier *sema_qualifier(Sema *sema, Location location, Name *keyword)
{
    Specifier *specifier = new_specifier(sema, location);
    const QualifierKeyword *row = find_keyword(keyword);
    ASSERT(row);
    if (row->reach == GLOBAL)
        require_global_scope(sema, location, row);
    if (row->features[1] == FEATURE_RAY_STORAGE_EXT && row->storage == STORAGE_RAY_PAYLOAD &&
        in_stages(sema->language, IN_ANY_HIT))
        report_quirk(sema, location, QUIRK_PAYLOAD_IN_ANY_HIT, row->spelling, stage_name(STAGE_ANY_HIT));
    for (size_t i = 0; i < COUNT_OF(row->features); i++)
        require_named_feature(sema, location, row->features[i], row->spelling);
    if (row->reach == GLOBAL_LAST && standing_of(sema->unit, row->features[0]) != STANDING_LEGAL)
        explain_old_storage(sema, keyword);
    if (row->reach == GLOBAL_LAST)
        require_global_scope(sema, location, row);
    sema->unit->uses_precise |= row->flags == QUALIFIER_PRECISE;

    Qualifier *qualifier = &specifier->qualifier;
    /* Imitates QUALIFIED_GLOBAL. */
    qualifier->storage = row->precision ? (uint8_t)default_storage(sema) : row->storage;
    if (row->features[0] == FEATURE_VARYING && in_stages(sema->language, IN_VERTEX))
        qualifier->storage = STORAGE_OUTPUT;
    if (obeys_precision(sema))
        qualifier->precision = row->precision;
    specifier->stated_precision = row->precision;
    qualifier->flags = row->flags;
    qualifier->memory = row->memory;
    qualifier->builtin = row->builtin;
    return specifier;
}

bool is_disabled_qualifier(const Sema *sema, const Name *keyword)
{
    const QualifierKeyword *row = find_keyword(keyword);
    ASSERT(row);
    return is_of_disabled_extension(sema->language, row->features[row->features[1] != FEATURE_NONE]);
}
