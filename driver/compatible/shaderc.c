/* The C functions of shaderc.h, over sheen.h. */
#include "driver/compatible/bridge.h"
#include "driver/host/spirv_tools.h"
#include "driver/text.h"
#include "support/messages/program.h"
#include "support/vector.h"

#include <stdlib.h>

typedef enum Status {
    STATUS_SUCCESS,
    STATUS_INVALID_STAGE,
    STATUS_COMPILATION_ERROR,
    STATUS_INTERNAL_ERROR,
    STATUS_NULL_RESULT,
    STATUS_INVALID_ASSEMBLY,
    STATUS_TRANSFORMATION_ERROR = 7
} Status;

enum { LANGUAGE_HLSL = 1, TARGET_OPENGL = 1, TARGET_COMPATIBILITY = 2, SHADERC_LIMIT_COUNT = 102 };

typedef struct Inclusion {
    const char *name; /* empty for a failure, whose reason is the content */
    size_t name_length;
    const char *content;
    size_t content_length;
    void *user;
} Inclusion;

typedef Inclusion *Resolver(void *user, const char *requested, int is_system, const char *includer,
                            size_t depth);
typedef void Releaser(void *user, Inclusion *inclusion);

typedef struct CompileOptions {
    sheen_options *sheen;
    bool is_hlsl, is_compatibility;
    bool out_of_memory;
    Resolver *resolve;
    Releaser *release;
    void *user;
} CompileOptions;

typedef struct Outcome {
    Keeper keeper;
    sheen_result *compiled;
    Status status;
    const char *bytes;
    size_t length;
    const char *messages;
    size_t warning_count, error_count;
} Outcome;

/* A compiler is a workspace. */
SHEEN_API sheen_workspace *shaderc_compiler_initialize(void)
{
    return sheen_workspace_create();
}

SHEEN_API void shaderc_compiler_release(sheen_workspace *compiler)
{
    sheen_workspace_destroy(compiler);
}

/* Options. */

SHEEN_API CompileOptions *shaderc_compile_options_initialize(void)
{
    CompileOptions *options = calloc(1, sizeof *options);
    if (options)
        options->sheen = sheen_options_create(SHEEN_DIALECT_GLSLC);
    return options;
}

SHEEN_API CompileOptions *shaderc_compile_options_clone(const CompileOptions *options)
{
    if (!options)
        return shaderc_compile_options_initialize();
    CompileOptions *clone = malloc(sizeof *clone);
    if (clone) {
        *clone = *options;
        clone->sheen = sheen_options_clone(options->sheen);
    }
    return clone;
}

SHEEN_API void shaderc_compile_options_release(CompileOptions *options)
{
    if (options)
        sheen_options_destroy(options->sheen);
    free(options);
}

SHEEN_API void shaderc_compile_options_add_macro_definition(CompileOptions *options, const char *name,
                                                            size_t name_length, const char *value,
                                                            size_t value_length)
{
    char *definition = calloc(1, name_length + value_length + 2);
    if (!definition) {
        options->out_of_memory = true;
        return;
    }
    memcpy(definition, name, name_length);
    definition[name_length] = '=';
    if (value)
        memcpy(definition + name_length + 1, value, value_length);
    sheen_define(options->sheen, definition);
    free(definition);
}

SHEEN_API void shaderc_compile_options_set_source_language(CompileOptions *options, int language)
{
    options->is_hlsl = language == LANGUAGE_HLSL;
}

SHEEN_API void shaderc_compile_options_set_optimization_level(CompileOptions *options,
                                                              sheen_optimization level)
{
    sheen_set(options->sheen, SHEEN_OPTIMIZATION, (int)level);
}

SHEEN_API void shaderc_compile_options_set_preserve_bindings(CompileOptions *options, bool preserve)
{
    sheen_set(options->sheen, SHEEN_PRESERVE_BINDINGS, preserve);
}

SHEEN_API void shaderc_compile_options_set_max_id_bound(CompileOptions *options, uint32_t bound)
{
    sheen_set(options->sheen, SHEEN_MAX_ID_BOUND, (int)MINIMUM(bound, INT32_MAX));
}

SHEEN_API void shaderc_compile_options_set_forced_version_profile(CompileOptions *options, int version,
                                                                  sheen_profile profile)
{
    sheen_set(options->sheen, SHEEN_DEFAULT_VERSION, version);
    sheen_set(options->sheen, SHEEN_DEFAULT_PROFILE, (int)profile);
    sheen_set(options->sheen, SHEEN_FORCE_VERSION, true);
}

SHEEN_API void shaderc_compile_options_set_include_callbacks(CompileOptions *options, Resolver *resolve,
                                                             Releaser *release, void *user)
{
    options->resolve = resolve;
    options->release = release;
    options->user = user;
}

SHEEN_API void shaderc_compile_options_set_target_env(CompileOptions *options, int target, uint32_t version)
{
    bool is_vulkan = target != TARGET_OPENGL;
    options->is_compatibility = target == TARGET_COMPATIBILITY;
    sheen_set(options->sheen, SHEEN_CLIENT, is_vulkan ? SHEEN_CLIENT_VULKAN : SHEEN_CLIENT_OPENGL);
    sheen_set(options->sheen, SHEEN_VULKAN_VERSION, is_vulkan ? unpack_vulkan_version(version) : 10);
}

SHEEN_API void shaderc_compile_options_set_target_spirv(CompileOptions *options, uint32_t version)
{
    sheen_set(options->sheen, SHEEN_SPIRV_VERSION, unpack_spirv_version(version));
}

/* The interface numbers the limits in the order of a .conf file. */
SHEEN_API void shaderc_compile_options_set_limit(CompileOptions *options, unsigned limit, int value)
{
    if (limit < SHADERC_LIMIT_COUNT)
        sheen_set_limit(options->sheen, sheen_limit_name(limit), value);
}

#define REQUEST(name, setting)                                                 \
    SHEEN_API void shaderc_compile_options_set_##name(CompileOptions *options) \
    {                                                                          \
        sheen_set(options->sheen, setting, true);                              \
    }
#define SWITCH(name, setting)                                                           \
    SHEEN_API void shaderc_compile_options_set_##name(CompileOptions *options, bool on) \
    {                                                                                   \
        sheen_set(options->sheen, setting, on);                                         \
    }
#define ONLY_FOR_HLSL(name)                                                             \
    SHEEN_API void shaderc_compile_options_set_##name(CompileOptions *options, bool on) \
    {                                                                                   \
        (void)options, (void)on;                                                        \
    }

REQUEST(generate_debug_info, SHEEN_DEBUG_LINES)
REQUEST(suppress_warnings, SHEEN_SUPPRESS_WARNINGS)
REQUEST(warnings_as_errors, SHEEN_WARNINGS_AS_ERRORS)
SWITCH(auto_bind_uniforms, SHEEN_AUTO_BINDINGS)
SWITCH(auto_map_locations, SHEEN_AUTO_LOCATIONS)
SWITCH(auto_combined_image_sampler, SHEEN_AUTO_SAMPLED_TEXTURES)
SWITCH(hlsl_io_mapping, SHEEN_HLSL_IO_MAPPING)
SWITCH(hlsl_offsets, SHEEN_HLSL_OFFSETS)
SWITCH(vulkan_rules_relaxed, SHEEN_RELAXED_VULKAN)
SWITCH(invert_y, SHEEN_INVERT_Y)
SWITCH(nan_clamp, SHEEN_NAN_CLAMP)
ONLY_FOR_HLSL(hlsl_functionality1)
ONLY_FOR_HLSL(hlsl_16bit_types)

/* A kind of shader: its stage, and whether that is only a default, which a pragma beats. */
typedef struct Kind {
    sheen_stage stage;
    bool is_default;
} Kind;

static Kind kind_of(unsigned number)
{
#define CLASSIC(is_default)                                                                                  \
    {SHEEN_STAGE_VERTEX, is_default}, {SHEEN_STAGE_FRAGMENT, is_default}, {SHEEN_STAGE_COMPUTE, is_default}, \
        {SHEEN_STAGE_GEOMETRY, is_default}, {SHEEN_STAGE_TESS_CONTROL, is_default},                          \
    {                                                                                                        \
        SHEEN_STAGE_TESS_EVALUATION, is_default                                                              \
    }
#define RAY_TRACING(is_default)                                                  \
    {SHEEN_STAGE_RAY_GENERATION, is_default}, {SHEEN_STAGE_ANY_HIT, is_default}, \
        {SHEEN_STAGE_CLOSEST_HIT, is_default}, {SHEEN_STAGE_MISS, is_default},   \
        {SHEEN_STAGE_INTERSECTION, is_default},                                  \
    {                                                                            \
        SHEEN_STAGE_CALLABLE, is_default                                         \
    }
#define MESHES(is_default)           \
    {SHEEN_STAGE_TASK, is_default},  \
    {                                \
        SHEEN_STAGE_MESH, is_default \
    }
#define UNKNOWN                \
    {                          \
        SHEEN_STAGE_NONE, true \
    }
    static const Kind kinds[] = {CLASSIC(false),     UNKNOWN,           CLASSIC(true), UNKNOWN,
                                 RAY_TRACING(false), RAY_TRACING(true), MESHES(false), MESHES(true)};
    return number < COUNT_OF(kinds) ? kinds[number] : (Kind)UNKNOWN;
}

/* shaderc takes every kind but the first six for a vertex shader. */
static sheen_stage stage_for_bindings(unsigned kind)
{
    return kind <= SHEEN_STAGE_COMPUTE ? kind_of(kind).stage : SHEEN_STAGE_VERTEX;
}

static void shift_bindings(CompileOptions *options, sheen_stage stage, unsigned uniform_kind, uint32_t base)
{
    static const sheen_resource resources[] = {
        SHEEN_RESOURCE_IMAGE,          SHEEN_RESOURCE_SAMPLER,        SHEEN_RESOURCE_TEXTURE,
        SHEEN_RESOURCE_UNIFORM_BUFFER, SHEEN_RESOURCE_STORAGE_BUFFER, SHEEN_RESOURCE_UNORDERED_ACCESS_VIEW};
    if (uniform_kind < COUNT_OF(resources))
        sheen_shift_bindings(options->sheen, stage, resources[uniform_kind], -1, (int)base);
}

SHEEN_API void shaderc_compile_options_set_binding_base(CompileOptions *options, unsigned uniform_kind,
                                                        uint32_t base)
{
    shift_bindings(options, SHEEN_STAGE_NONE, uniform_kind, base);
}

SHEEN_API void shaderc_compile_options_set_binding_base_for_stage(CompileOptions *options, unsigned kind,
                                                                  unsigned uniform_kind, uint32_t base)
{
    shift_bindings(options, stage_for_bindings(kind), uniform_kind, base);
}

static void place_register(CompileOptions *options, sheen_stage stage, const char *name, const char *set,
                           const char *binding)
{
    int set_number = 0, binding_number = 0;
    if (text_to_int(set, &set_number) && text_to_int(binding, &binding_number))
        sheen_place_resource(options->sheen, stage, name, set_number, binding_number);
}

SHEEN_API void shaderc_compile_options_set_hlsl_register_set_and_binding(CompileOptions *options,
                                                                         const char *name, const char *set,
                                                                         const char *binding)
{
    place_register(options, SHEEN_STAGE_NONE, name, set, binding);
}

SHEEN_API void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
    CompileOptions *options, unsigned kind, const char *name, const char *set, const char *binding)
{
    place_register(options, stage_for_bindings(kind), name, set, binding);
}

/* Compiling. */

typedef enum Product { PRODUCT_BINARY, PRODUCT_ASSEMBLY, PRODUCT_PREPROCESSED, PRODUCT_ASSEMBLED } Product;

typedef struct Work {
    sheen_workspace *workspace;
    Product product;
    sheen_source source;
    unsigned kind;
    const char *entry_point;
    CompileOptions *options; /* a copy, since threads may share the user's */
    Outcome *outcome;
    VECTOR(Inclusion *) open; /* by depth: each is held until the preprocessor has left it */
    sheen_include *request;
} Work;

static void release_from(Work *work, size_t depth)
{
    while (work->open.count >= depth) {
        Inclusion *inclusion = VECTOR_POP(work->open);
        if (inclusion && work->options->release)
            work->options->release(work->options->user, inclusion);
    }
}

/* A relative include that fails is tried again as a standard one. */
static void resolve(void *state)
{
    Work *work = state;
    sheen_include *request = work->request;
    const CompileOptions *options = work->options;
    Arena *arena = &work->outcome->keeper.arena;
    VECTOR_RESERVE(arena, work->open, 1);
    for (int is_system = request->is_system; is_system <= 1 && !request->name; is_system++) {
        release_from(work, request->depth);
        Inclusion *found =
            options->resolve(options->user, request->requested, is_system, request->includer, request->depth);
        work->open.items[work->open.count++] = found;
        request->text = found ? found->content : NULL;
        request->length = found ? found->content_length : 0;
        if (found && found->name_length)
            request->name = arena_copy_text(arena, found->name, found->name_length);
    }
}

static bool include(void *state, sheen_include *request)
{
    Work *work = state;
    work->request = request;
    if (work->options->resolve)
        return keeper_try(&work->outcome->keeper, resolve, work) && request->name;
    request->text = message_text(ERROR_SHADERC_INCLUDE);
    request->length = strlen(request->text);
    return false;
}

static void fail(Outcome *outcome, Status status, const char *message)
{
    outcome->status = status;
    outcome->messages = arena_format(&outcome->keeper.arena, "%s%s\n", outcome->messages, message);
    outcome->bytes = "";
    outcome->length = 0;
}

static void take_tool_result(Outcome *outcome, ToolResult result, Status on_refusal)
{
    outcome->error_count += result.status != TOOL_SUCCEEDED;
    if (result.status == TOOL_SUCCEEDED) {
        outcome->length = result.output.length;
        outcome->bytes = buffer_text(&result.output);
    } else {
        fail(outcome, result.status == TOOL_FAILED ? STATUS_INTERNAL_ERROR : on_refusal, result.complaint);
    }
}

static void take_module(Work *work, sheen_module module)
{
    Outcome *outcome = work->outcome;
    Arena *arena = &outcome->keeper.arena;
    outcome->bytes = (const char *)module.words;
    outcome->length = module.word_count * sizeof(uint32_t);
    if (work->product == PRODUCT_ASSEMBLY)
        take_tool_result(outcome, spirv_tools_disassemble(arena, &module), STATUS_INTERNAL_ERROR);
}

static void compile(Work *work)
{
    Outcome *outcome = work->outcome;
    sheen_options *options = work->options->sheen;
    Kind kind = kind_of(work->kind);
    work->source.stage = kind.stage;
    sheen_set(options, SHEEN_STAGE_PRAGMA, kind.is_default);
    sheen_set(options, SHEEN_GOAL,
              work->product == PRODUCT_PREPROCESSED ? SHEEN_GOAL_PREPROCESS : SHEEN_GOAL_SPIRV);
    sheen_set_text(options, SHEEN_ENTRY_POINT, work->entry_point);
    sheen_set_include_callback(options, include, work);
    outcome->compiled = sheen_compile_in(work->workspace, options, &work->source, 1);
    release_from(work, 1);

    sheen_status status = sheen_result_status(outcome->compiled);
    if (status == SHEEN_OUT_OF_MEMORY || outcome->keeper.has_run_out)
        arena_fail(&outcome->keeper.arena);
    outcome->messages = sheen_result_text(outcome->compiled, SHEEN_TEXT_LOG, 0, NULL);
    outcome->warning_count = sheen_result_count(outcome->compiled, SHEEN_WARNING);
    outcome->error_count = sheen_result_count(outcome->compiled, SHEEN_ERROR);
    if (status != SHEEN_OK)
        outcome->status = status == SHEEN_UNKNOWN_STAGE && !*outcome->messages ? STATUS_INVALID_STAGE
                                                                               : STATUS_COMPILATION_ERROR;
    else if (work->product == PRODUCT_PREPROCESSED)
        outcome->bytes = sheen_result_text(outcome->compiled, SHEEN_TEXT_PREPROCESSED, 0, &outcome->length);
    else
        take_module(work, *sheen_result_module(outcome->compiled, 0));
}

static const char *refusal(const Work *work)
{
    if (!work->source.name)
        return ERROR_SHADERC_NO_NAME;
    if (work->options->is_hlsl)
        return ERROR_HLSL_UNSUPPORTED;
    return work->options->is_compatibility ? ERROR_SHADERC_COMPATIBILITY : NULL;
}

static void do_work(void *state)
{
    Work *work = state;
    Outcome *outcome = work->outcome;
    const sheen_source *source = &work->source;
    if (work->product == PRODUCT_ASSEMBLED) {
        take_tool_result(
            outcome,
            spirv_tools_assemble(&outcome->keeper.arena, work->options->sheen, source->text, source->length),
            STATUS_INVALID_ASSEMBLY);
    } else if (refusal(work)) {
        outcome->error_count = 1;
        outcome->status = STATUS_COMPILATION_ERROR;
        outcome->messages = message_text(refusal(work));
    } else {
        compile(work);
    }
}

SHEEN_API void shaderc_result_release(Outcome *outcome)
{
    if (outcome) {
        sheen_result_destroy(outcome->compiled);
        arena_release(&outcome->keeper.arena);
    }
    free(outcome);
}

/* Null if memory ran out, as the interface has it. */
static Outcome *produce(Work work, const CompileOptions *options)
{
    work.options = shaderc_compile_options_clone(options);
    work.outcome = calloc(1, sizeof(Outcome));
    if (work.outcome)
        work.outcome->bytes = work.outcome->messages = "";
    if (!work.options || work.options->out_of_memory || !work.outcome ||
        !keeper_try(&work.outcome->keeper, do_work, &work)) {
        shaderc_result_release(work.outcome);
        work.outcome = NULL;
    }
    shaderc_compile_options_release(work.options);
    return work.outcome;
}

#define COMPILE_INTO(name, product)                                                                          \
    SHEEN_API Outcome *shaderc_compile_into_##name(sheen_workspace *compiler, const char *text,              \
                                                   size_t length, unsigned kind, const char *file,           \
                                                   const char *entry_point, const CompileOptions *options)   \
    {                                                                                                        \
        return produce((Work){compiler, product, {SHEEN_STAGE_NONE, file, text, length}, kind, entry_point}, \
                       options);                                                                             \
    }

COMPILE_INTO(spv, PRODUCT_BINARY)
COMPILE_INTO(spv_assembly, PRODUCT_ASSEMBLY)
COMPILE_INTO(preprocessed_text, PRODUCT_PREPROCESSED)

SHEEN_API Outcome *shaderc_assemble_into_spv(sheen_workspace *compiler, const char *text, size_t length,
                                             const CompileOptions *options)
{
    return produce((Work){compiler, PRODUCT_ASSEMBLED, {.text = text, .length = length}}, options);
}

/* Results. */

SHEEN_API Status shaderc_result_get_compilation_status(const Outcome *outcome)
{
    return outcome ? outcome->status : STATUS_NULL_RESULT;
}

SHEEN_API const char *shaderc_result_get_bytes(const Outcome *outcome)
{
    return outcome->bytes;
}

SHEEN_API size_t shaderc_result_get_length(const Outcome *outcome)
{
    return outcome->length;
}

SHEEN_API const char *shaderc_result_get_error_message(const Outcome *outcome)
{
    return outcome->messages;
}

SHEEN_API size_t shaderc_result_get_num_warnings(const Outcome *outcome)
{
    return outcome->warning_count;
}

SHEEN_API size_t shaderc_result_get_num_errors(const Outcome *outcome)
{
    return outcome->error_count;
}

SHEEN_API void shaderc_get_spv_version(unsigned *version, unsigned *revision)
{
    *version = 0x10600;
    *revision = 1;
}

SHEEN_API bool shaderc_parse_version_profile(const char *text, int *version, sheen_profile *profile)
{
    return sheen_parse_version(text, version, profile);
}
