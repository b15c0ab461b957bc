/* The order in which a unit is lowered, which is the order of its ids: every function is declared before
 * any body, global initialisers run at the top of the entry point, and unused globals come last. */
#include "backend/spirv/lowering.h"

/* Without an entry point there is nowhere for them to run. */
static void lower_initializers(Generator *generator)
{
    FOR_EACH (Callee *, entry, generator->entry_points) {
        spirv_enter(generator->builder, (*entry)->entry);
        FOR_EACH_ITEM (item, generator->unit)
            if ((*item)->kind != NODE_FUNCTION)
                lower_statement(generator, *item);
        (*entry)->start = spirv_current_block(generator->builder);
    }
}

static void lower_unused_globals(Generator *generator)
{
    spirv_enter_void(generator->builder);
    generator->is_declaring = true;
    FOR_EACH (Variable *, variable, generator->unit->linker_objects)
        if (!generator->variables[(*variable)->index])
            lower_variable(generator, *variable);
}

static bool is_rectangle(const Type *type)
{
    return type->basic == BASIC_SAMPLER && type->sampler.dimension == DIMENSION_RECTANGLE;
}

static bool declares_rectangles(const Builder *builder)
{
    return spirv_has_capability(builder, SpvCapabilitySampledRect) ||
           spirv_has_capability(builder, SpvCapabilityImageRect);
}

/* Those for which Vulkan has no descriptor. */
static void check_resource(const Builder *builder, const Variable *variable, Log *log)
{
    const Type *type = variable->type;
    if (contents_of(type) & CONTAINS(BASIC_SAMPLER) && declares_rectangles(builder) &&
        type_contains(type, is_rectangle))
        log_report(log, variable->location, ERROR_RECTANGLE_IN_VULKAN, variable->name->text);
    else if (has_layout(variable->qualifier, LAYOUT_DESCRIPTOR_HEAP))
        return;
    else if (is_array_of_arrays(type) && (is_opaque(type) || type->basic == BASIC_BLOCK))
        log_report(log, variable->location, ERROR_NESTED_DESCRIPTORS, variable->name->text);
    else if (type->basic == BASIC_STRUCT && holds_opaque(type))
        log_report(log, variable->location, ERROR_DESCRIPTOR_IN_STRUCT, variable->name->text);
}

/* The universal limits of SPIR-V 2.17. */
static void check_limits(const Builder *builder, Log *log)
{
    if (builder->deepest_nesting > MOST_NESTED_CONTROL_FLOW)
        report_capacity(log, NO_LOCATION, MOST_NESTED_CONTROL_FLOW);
    else if (builder->has_long_instruction)
        report_capacity(log, NO_LOCATION, MOST_WORDS_OF_INSTRUCTION);
    else if (builder->definitions.count > MOST_IDS)
        report_capacity(log, NO_LOCATION, MOST_IDS);
    else if (builder->global_count > MOST_GLOBAL_VARIABLES)
        report_capacity(log, NO_LOCATION, MOST_GLOBAL_VARIABLES);
}

static void check_version(const Builder *builder, Log *log)
{
    unsigned minor = builder->needed_version >> 8 & 0xFF;
    if (builder->needed_version > builder->version)
        log_report(log, NO_LOCATION, ERROR_TARGET_TOO_OLD, builder->needed_by, minor, minor);
}

static void lower_unit(Generator *generator, bool is_last)
{
    Builder *builder = generator->builder;
    const Unit *unit = generator->unit;
    begin_debug_information(generator);
    builder->standard_set = spirv_import(builder, "GLSL.std.450");
    if (unit->entry_point_count)
        declare_entry_point(generator);
    declare_stage(generator);

    FOR_EACH_ITEM (item, unit)
        if ((*item)->kind == NODE_FUNCTION)
            declare_function(generator, *item);
    if (unit->options->compile_only)
        import_functions(generator);
    lower_initializers(generator);
    FOR_EACH_ITEM (item, unit)
        if ((*item)->kind == NODE_FUNCTION)
            lower_function(generator, *item);
    lower_variants(generator);
    lower_unused_globals(generator);
    require_unused_members(generator);

    if (generator->entry_point)
        finish_entry_point(generator);
    record_source(generator, is_last);
}

/* Ordinary functions give a little over one instruction for two tokens. Room that is never written costs only
 * the huge pages at its ends, so a huge shader gets enough for the densest code. */
static void expect_size(Builder *builder, const Unit *unit)
{
    enum { HUGE_TOKEN_COUNT = 1 << 18 };
    size_t tokens = 0;
    FOR_EACH_ITEM (item, unit)
        tokens += (*item)->kind == NODE_FUNCTION ? (*item)->function->token_count : 0;
    size_t instructions = tokens > HUGE_TOKEN_COUNT ? 6 * tokens : tokens * 3 / 5;
    size_t declarations = unit->folded_literals + (tokens > HUGE_TOKEN_COUNT ? tokens : 0);
    spirv_expect(builder, MINIMUM(instructions, MOST_IDS), MINIMUM(declarations, MOST_IDS));
    spirv_expect_interned(builder, MINIMUM(unit->folded_literals, MOST_IDS));
}

static bool has_workgroups(const Unit *unit)
{
    return in_stages(&unit->language, IN_COMPUTE | IN_TASK | IN_MESH);
}

static void check_sharing(const Generator *generator, const Unit *first)
{
    const Setting *ids = generator->unit->modes.local_size_id;
    const Target *target = &generator->language->target;
    if (target->spirv != first->language.target.spirv || target->vulkan != first->language.target.vulkan)
        log_report(generator->log, NO_LOCATION, ERROR_STAGES_OF_OTHER_TARGETS);
    if (generator->shares_workgroups && target->spirv < SPIRV_1_6 &&
        (ids[0].is_set || ids[1].is_set || ids[2].is_set))
        log_report(generator->log, NO_LOCATION, ERROR_SHARED_WORKGROUP_SIZE);
}

SpirvModule generate_spirv(const SpirvStage *stages, size_t count, Log *log)
{
    const Unit *first = stages[0].unit;
    Context *context = first->context;
    Arena *arena = &context->arena;
    Builder builder;
    spirv_begin(&builder, arena, MAXIMUM(first->language.target.spirv, SPIRV_1_0));
    SpirvModule module = {0};
    Id *variables = NEW_ARRAY(arena, Id, context->variable_count);
    uint32_t earlier_errors = log->error_count, with_workgroups = 0;
    for (size_t i = 0; i < count; i++)
        with_workgroups += has_workgroups(stages[i].unit);
    for (size_t i = 0; i < count; i++) {
        const Unit *unit = stages[i].unit;
        expect_size(&builder, unit);
        builder.replicates = unit->directives.use_replicated_composites;
        Generator generator = {
            .builder = &builder,
            .arena = arena,
            .unit = unit,
            .language = &unit->language,
            .options = &stages[i].options,
            .log = log,
            .variables = variables,
            .callees = NEW_ARRAY(arena, Callee, context->last_signature + 1),
            .foreign = module.foreign,
            .shares_workgroups = with_workgroups > 1,
        };
        generator.structure_scope = &generator.structures;
        check_sharing(&generator, first);
        lower_unit(&generator, i + 1 == count);
        module.foreign = generator.foreign;
    }
    WordVector words = spirv_finish(&builder, stages[0].options.generator, !stages[0].options.strip_debug);
    for (size_t i = 0; i < count && is_vulkan(&first->language); i++)
        FOR_EACH (Variable *const, variable, stages[i].unit->linker_objects)
            if (is_uniform_or_buffer((*variable)->qualifier))
                check_resource(&builder, *variable, log);
    check_limits(&builder, log);
    check_version(&builder, log);
    if (log->error_count > earlier_errors)
        return (SpirvModule){0};
    return (SpirvModule){words.items, words.count, module.foreign, variables};
}
