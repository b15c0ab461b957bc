/* The qualifiers that are one keyword (sections 4.3 to 4.10): what each means, and where it may be used. */
#include "semantic/declarations/internal.h"

/* What a keyword asks of the version, profile and extensions, beyond being a keyword there. */
typedef enum Gate {
    GATE_NONE,
    GATE_EXTENSION,             /* the row's extension */
    GATE_EXTENSION_IN_FRAGMENT, /* the same; other stages are checked as a whole */
    GATE_VERSION,               /* the row's versions, or its extension */
    GATE_RAY_TRACING,
    GATE_ATTRIBUTE,
    GATE_VARYING,
    GATE_SHARED,
    GATE_NOPERSPECTIVE,
    GATE_PRECISE
} Gate;

typedef enum Reach { ANYWHERE, GLOBAL } Reach;

typedef struct QualifierKeyword {
    char spelling[24];
    uint8_t reach; /* Reach */
    uint8_t storage;
    uint8_t precision;
    uint8_t gate; /* Gate */
    uint16_t memory;
    uint16_t builtin;
    uint32_t flags;
    uint16_t stages; /* 0 for all */
    uint16_t es, desktop;
    uint16_t extension;
    char feature[28];     /* what a gate's message calls it, if not by its spelling */
    char scope_label[16]; /* the same for the message about scope */
    char stage_label[24]; /* and for that about the stage */
} QualifierKeyword;

#define SINCE(es_version, desktop_version) \
    .gate = GATE_VERSION, .es = (es_version), .desktop = (desktop_version)
#define NEEDS(name) .gate = GATE_EXTENSION, .extension = (name)
#define RAY_STORAGE(name, in, needs) \
    GLOBAL, STORAGE_##name, .stages = (in), .gate = GATE_RAY_TRACING, .extension = (needs)

/* The commonest come first. */
static const QualifierKeyword keywords[] = {
    /* Storage (section 4.3). */
    {"in", GLOBAL, STORAGE_IN},
    {"out", GLOBAL, STORAGE_OUT},
    {"const", ANYWHERE, STORAGE_CONST},
    {"uniform", GLOBAL, STORAGE_UNIFORM},
    {"inout", GLOBAL, STORAGE_INOUT},
    {"buffer", GLOBAL, STORAGE_BUFFER},
    {"shared", GLOBAL, STORAGE_SHARED, .gate = GATE_SHARED},
    {"attribute", ANYWHERE, STORAGE_INPUT, .stages = IN_VERTEX, .gate = GATE_ATTRIBUTE},
    {"varying", ANYWHERE, STORAGE_INPUT, .gate = GATE_VARYING},

    /* Precision (section 4.7). */
    {"highp", ANYWHERE, .precision = PRECISION_HIGH, SINCE(0, 130), .feature = "highp precision qualifier"},
    {"mediump", ANYWHERE, .precision = PRECISION_MEDIUM, SINCE(0, 130),
     .feature = "mediump precision qualifier"},
    {"lowp", ANYWHERE, .precision = PRECISION_LOW, SINCE(0, 130), .feature = "lowp precision qualifier"},

    /* Auxiliary storage, interpolation and variance (sections 4.3, 4.5, 4.8 and 4.9). */
    {"flat", GLOBAL, .flags = QUALIFIER_FLAT, SINCE(300, 130)},
    {"smooth", GLOBAL, .flags = QUALIFIER_SMOOTH, SINCE(300, 130)},
    {"noperspective", GLOBAL, .flags = QUALIFIER_NOPERSPECTIVE, .gate = GATE_NOPERSPECTIVE},
    {"centroid", GLOBAL, .flags = QUALIFIER_CENTROID, SINCE(300, 120)},
    {"sample", GLOBAL, .flags = QUALIFIER_SAMPLE},
    {"patch", GLOBAL, .flags = QUALIFIER_PATCH, .stages = IN_TESSELLATION},
    {"invariant", GLOBAL, .flags = QUALIFIER_INVARIANT, SINCE(0, 120)},
    {"precise", ANYWHERE, .flags = QUALIFIER_PRECISE, .gate = GATE_PRECISE},

    /* Memory (section 4.10). */
    {"readonly", ANYWHERE, .memory = MEMORY_READONLY},
    {"writeonly", ANYWHERE, .memory = MEMORY_WRITEONLY},
    {"coherent", ANYWHERE, .memory = MEMORY_COHERENT},
    {"restrict", ANYWHERE, .memory = MEMORY_RESTRICT},
    {"volatile", ANYWHERE, .memory = MEMORY_VOLATILE},
    {"devicecoherent", ANYWHERE, .memory = MEMORY_DEVICE_COHERENT, NEEDS(GL_KHR_memory_scope_semantics)},
    {"queuefamilycoherent", ANYWHERE, .memory = MEMORY_QUEUE_FAMILY_COHERENT,
     NEEDS(GL_KHR_memory_scope_semantics)},
    {"workgroupcoherent", ANYWHERE, .memory = MEMORY_WORKGROUP_COHERENT,
     NEEDS(GL_KHR_memory_scope_semantics)},
    {"subgroupcoherent", ANYWHERE, .memory = MEMORY_SUBGROUP_COHERENT, NEEDS(GL_KHR_memory_scope_semantics)},
    {"nonprivate", ANYWHERE, .memory = MEMORY_NONPRIVATE, NEEDS(GL_KHR_memory_scope_semantics)},
    {"shadercallcoherent", ANYWHERE, .memory = MEMORY_SHADER_CALL_COHERENT, NEEDS(GL_EXT_ray_tracing)},
    {"nontemporal", ANYWHERE, .memory = MEMORY_NONTEMPORAL},

    /* Inputs and outputs of extensions. */
    {"__explicitInterpAMD", GLOBAL, .flags = QUALIFIER_EXPLICIT_INTERPOLATION, SINCE(0, 450),
     .extension = GL_AMD_shader_explicit_vertex_parameter, .feature = "explicit interpolation"},
    {"pervertexNV", GLOBAL, .flags = QUALIFIER_PER_VERTEX_NV, SINCE(NEVER, NEVER),
     .extension = GL_NV_fragment_shader_barycentric, .feature = "fragment shader barycentric"},
    {"pervertexEXT", GLOBAL, .flags = QUALIFIER_PER_VERTEX_EXT, SINCE(NEVER, NEVER),
     .extension = GL_EXT_fragment_shader_barycentric, .feature = "fragment shader barycentric"},
    {"perprimitiveNV", GLOBAL, .flags = QUALIFIER_PER_PRIMITIVE, .stages = IN_FRAGMENT | IN_MESH,
     .gate = GATE_EXTENSION_IN_FRAGMENT, .extension = GL_NV_mesh_shader},
    {"perprimitiveEXT", GLOBAL, .flags = QUALIFIER_PER_PRIMITIVE, .stages = IN_FRAGMENT | IN_MESH,
     .gate = GATE_EXTENSION_IN_FRAGMENT, .extension = GL_EXT_mesh_shader},
    {"perviewNV", GLOBAL, .flags = QUALIFIER_PER_VIEW, .stages = IN_MESH},
    {"taskNV", GLOBAL, .flags = QUALIFIER_PER_TASK, .stages = IN_TASK | IN_MESH},
    {"taskPayloadSharedEXT", GLOBAL, STORAGE_TASK_PAYLOAD, .stages = IN_TASK | IN_MESH,
     .stage_label = "taskPayloadSharedEXT  "},
    {"tileImageEXT", GLOBAL, STORAGE_TILE_IMAGE},

    /* Ray tracing. */
    {"rayPayloadEXT", RAY_STORAGE(RAY_PAYLOAD, IN_RAY_CALLERS | IN_ANY_HIT, GL_EXT_ray_tracing)},
    {"rayPayloadNV", RAY_STORAGE(RAY_PAYLOAD, IN_RAY_CALLERS | IN_ANY_HIT, GL_NV_ray_tracing)},
    {"rayPayloadInEXT", RAY_STORAGE(RAY_PAYLOAD_IN, IN_HIT | IN_MISS, GL_EXT_ray_tracing)},
    {"rayPayloadInNV", RAY_STORAGE(RAY_PAYLOAD_IN, IN_HIT | IN_MISS, GL_NV_ray_tracing)},
    {"hitAttributeEXT", RAY_STORAGE(HIT_ATTRIBUTE, IN_HIT | IN_INTERSECTION, GL_EXT_ray_tracing),
     .feature = "hitAttributeNV"},
    {"hitAttributeNV", RAY_STORAGE(HIT_ATTRIBUTE, IN_HIT | IN_INTERSECTION, GL_NV_ray_tracing)},
    {"callableDataEXT", RAY_STORAGE(CALLABLE_DATA, IN_RAY_CALLERS | IN_CALLABLE, GL_EXT_ray_tracing)},
    {"callableDataNV", RAY_STORAGE(CALLABLE_DATA, IN_RAY_CALLERS | IN_CALLABLE, GL_NV_ray_tracing)},
    {"callableDataInEXT", RAY_STORAGE(CALLABLE_DATA_IN, IN_CALLABLE, GL_EXT_ray_tracing)},
    {"callableDataInNV", RAY_STORAGE(CALLABLE_DATA_IN, IN_CALLABLE, GL_NV_ray_tracing)},
    {"hitObjectAttributeEXT",
     RAY_STORAGE(HIT_OBJECT_ATTRIBUTE_EXT, IN_RAY_CALLERS, GL_EXT_shader_invocation_reorder)},
    {"hitObjectAttributeNV",
     RAY_STORAGE(HIT_OBJECT_ATTRIBUTE_NV, IN_RAY_CALLERS, GL_NV_shader_invocation_reorder)},

    /* Other extensions. */
    {"nonuniformEXT", ANYWHERE, .flags = QUALIFIER_NONUNIFORM},
    {"resourceheap", GLOBAL, STORAGE_RESOURCE_HEAP, .builtin = BUILTIN_RESOURCE_HEAP,
     .scope_label = "resourceHeap"},
    {"samplerheap", GLOBAL, STORAGE_SAMPLER_HEAP, .builtin = BUILTIN_SAMPLER_HEAP,
     .scope_label = "samplerHeap"},
    {"spirv_by_reference", ANYWHERE, .flags = QUALIFIER_BY_REFERENCE, NEEDS(GL_EXT_spirv_intrinsics)},
    {"spirv_literal", ANYWHERE, .flags = QUALIFIER_LITERAL, NEEDS(GL_EXT_spirv_intrinsics),
     .feature = "spirv_by_literal"},
};

static const QualifierKeyword *find_keyword(const Name *name)
{
    for (const QualifierKeyword *row = keywords; row < keywords + COUNT_OF(keywords); row++)
        if (row->spelling[0] == name->text[0] && name_is(name, row->spelling))
            return row;
    return NULL;
}

static const char *label_or_spelling(const QualifierKeyword *row, const char *label)
{
    return label[0] ? label : row->spelling;
}

static void require_global_scope(Sema *sema, Location location, const char *label)
{
    if (!at_global_scope(sema))
        report(sema, location, ERROR_NESTED_SCOPE, label);
}

/* `attribute` and `varying` gave way to `in` and `out`. */
static void check_legacy_storage(Sema *sema, Location location, const char *spelling)
{
    check_deprecated(sema->unit, location, PROFILE_NONE | PROFILE_CORE, 130, spelling);
    check_removed(sema->unit, location, PROFILE_CORE, 420, spelling);
    check_removed(sema->unit, location, PROFILE_ES, 300, spelling);
    require_global_scope(sema, location, spelling);
}

static void check_versions(Unit *unit, Location location, const QualifierKeyword *row, const char *feature)
{
    const Extension *extensions = EXTENSIONS(row->extension);
    if (row->es)
        require_version(unit, location, PROFILE_ES, row->es, extensions, feature);
    require_version(unit, location, row->extension ? PROFILE_MODERN : PROFILE_NONE, row->desktop, extensions,
                    feature);
}

static void check_gate(Sema *sema, Location location, const QualifierKeyword *row)
{
    Unit *unit = sema->unit;
    const char *feature = label_or_spelling(row, row->feature);
    switch ((Gate)row->gate) {
    case GATE_NONE: break;
    case GATE_EXTENSION: require_extension(unit, location, row->extension, feature); break;
    case GATE_EXTENSION_IN_FRAGMENT:
        if (in_stages(sema->language, IN_FRAGMENT))
            require_extension(unit, location, row->extension, feature);
        break;
    case GATE_VERSION: check_versions(unit, location, row, feature); break;
    case GATE_RAY_TRACING:
        require_version(unit, location, PROFILE_CORE, 460, EXTENSIONS(row->extension), feature);
        break;
    case GATE_ATTRIBUTE:
    case GATE_VARYING: check_legacy_storage(sema, location, feature); break;
    case GATE_SHARED:
        require_version(unit, location, PROFILE_MODERN, 430, EXTENSIONS(GL_ARB_compute_shader), feature);
        require_version(unit, location, PROFILE_ES, 310, NULL, feature);
        require_stage(unit, location, IN_COMPUTE | IN_TASK | IN_MESH, feature);
        break;
    case GATE_NOPERSPECTIVE:
        require_version(unit, location, PROFILE_ES, NEVER,
                        EXTENSIONS(GL_NV_shader_noperspective_interpolation), feature);
        require_version(unit, location, PROFILE_NONE, 130, NULL, feature);
        break;
    case GATE_PRECISE:
        require_version(unit, location, PROFILE_MODERN, 400,
                        EXTENSIONS(GL_ARB_gpu_shader5, GL_NV_gpu_shader5), feature);
        require_version(unit, location, PROFILE_ES, 320, EXTENSIONS(GL_EXT_gpu_shader5, GL_OES_gpu_shader5),
                        feature);
        unit->uses_precise = true;
        break;
    }
}

Specifier *sema_qualifier(Sema *sema, Location location, Name *keyword)
{
    Specifier *specifier = new_specifier(sema, location);
    const QualifierKeyword *row = find_keyword(keyword);
    if (!row)
        return specifier;

    if (row->reach == GLOBAL)
        require_global_scope(sema, location, label_or_spelling(row, row->scope_label));
    if (row->stages)
        require_stage(sema->unit, location, row->stages, label_or_spelling(row, row->stage_label));
    if (row->extension == GL_EXT_ray_tracing && row->storage == STORAGE_RAY_PAYLOAD &&
        in_stages(sema->language, IN_ANY_HIT))
        report_quirk(sema, location, QUIRK_PAYLOAD_IN_ANY_HIT, row->spelling, stage_name(STAGE_ANY_HIT));
    check_gate(sema, location, row);

    Qualifier *qualifier = &specifier->qualifier;
    /* In the reference, any other qualifier without a storage makes even a global variable a temporary. */
    qualifier->storage = row->precision ? (uint8_t)default_storage(sema) : row->storage;
    if (row->gate == GATE_VARYING && in_stages(sema->language, IN_VERTEX))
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
    return row && row->extension && !extension_is_on(sema->language, row->extension);
}
