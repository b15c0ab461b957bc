/* The order in which a unit is lowered, which is the order of its ids: every function is declared before
 * any body, global initialisers run at the top of the entry point, and unused globals come last. */
#include "backend/spirv/lowering.h"

static void lower_initializers(Generator *generator)
{
    /* Without an entry point there is nowhere for them to run. */
    if (!generator->entry_point)
        return;
    spirv_enter(generator->builder, generator->entry_block);
    FOR_EACH (Node *, item, generator->unit->items)
        if ((*item)->kind != NODE_FUNCTION)
            lower_statement(generator, *item);
    generator->entry_block = spirv_current_block(generator->builder);
}

/* With --auto-sampled-textures each texture has a sampler of its own. */
static bool is_dropped_sampler(const Unit *unit, const Variable *variable)
{
    return unit->options->auto_sampled_textures && variable->type->sampler.kind == SAMPLER_PURE;
}

static void lower_unit(Generator *generator)
{
    Builder *builder = generator->builder;
    const Unit *unit = generator->unit;
    begin_debug_information(generator);
    builder->standard_set = spirv_import(builder, "GLSL.std.450");
    if (!unit->options->compile_only)
        declare_entry_point(generator);
    declare_stage(generator);

    FOR_EACH (Node *, item, unit->items)
        if ((*item)->kind == NODE_FUNCTION)
            declare_function(generator, *item);
    lower_initializers(generator);
    FOR_EACH (Node *, item, unit->items)
        if ((*item)->kind == NODE_FUNCTION)
            lower_function(generator, *item);
    FOR_EACH (Variable *, variable, unit->linker_objects)
        if (!is_dropped_sampler(unit, *variable))
            lower_variable(generator, *variable);

    if (generator->entry_point)
        finish_entry_point(generator);
    record_source(generator);
}

SpirvModule generate_spirv(const Unit *unit, const SpirvOptions *options, Log *log)
{
    Arena *arena = &unit->context->arena;
    Builder builder;
    spirv_begin(&builder, arena, unit->language.target.spirv);
    builder.replicates = unit->directives.use_replicated_composites;
    Generator generator = {
        .builder = &builder,
        .arena = arena,
        .unit = unit,
        .language = &unit->language,
        .options = options,
        .log = log,
        .variables = NEW_ARRAY(arena, Id, unit->context->variable_count),
    };
    generator.structure_scope = &generator.structures;
    uint32_t earlier_errors = log->error_count;
    lower_unit(&generator);
    WordVector words = spirv_finish(&builder, options->generator, !options->strip_debug);
    if (builder.has_long_instruction)
        log_report(log, NO_LOCATION, ERROR_INSTRUCTION_TOO_LONG);
    return log->error_count > earlier_errors ? (SpirvModule){0} : (SpirvModule){words.items, words.count};
}
