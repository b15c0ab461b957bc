/* The order of linking: each stage by itself, then the stages together. */
#include "backend/link/linker.h"

void link_add_detail(Linker *linker, const char *message, ...)
{
    Diagnostic *last = &VECTOR_LAST(linker->program->log.diagnostics);
    Buffer text = {.arena = linker->arena};
    buffer_add(&text, last->text);
    va_list arguments;
    va_start(arguments, message);
    buffer_format_list(&text, message_text(message), arguments);
    va_end(arguments);
    last->text = buffer_text(&text);
}

void set_place(Linker *linker, Location place)
{
    linker->place = linker->program->log.explains ? place : NO_LOCATION;
}

void set_subject(Linker *linker, Stage stage)
{
    Buffer subject = {.arena = linker->arena};
    buffer_add(&subject, stage < STAGE_COUNT ? stage_name(stage) : "unknown stage");
    buffer_add(&subject, " stage");
    linker->subject = buffer_text(&subject);
    linker->place = NO_LOCATION;
}

void set_subject_pair(Linker *linker, Stage first, Stage second)
{
    linker->subject = arena_format(linker->arena, "%s and %s stages", stage_name(first), stage_name(second));
    linker->place = NO_LOCATION;
}

static bool profiles_can_link(Linker *linker, Unit *const *units, size_t count)
{
    size_t es_count = 0;
    for (size_t i = 0; i < count; i++)
        es_count += is_es(&units[i]->language);
    if (es_count > 0 && es_count < count)
        log_report(&linker->program->log, NO_LOCATION, ERROR_MIXED_PROFILES);
    else if (es_count > 1)
        log_report(&linker->program->log, NO_LOCATION, ERROR_SEVERAL_ES_UNITS);
    return es_count == 0 || count == 1;
}

static Unit *link_stage(Linker *linker, Stage stage, Unit *const *units, size_t count)
{
    if (!count || !profiles_can_link(linker, units, count))
        return NULL;
    if (linker->options->announce_stages)
        log_report(&linker->program->log, NO_LOCATION, NOTE_LINKED_STAGE, stage_name(stage));
    Unit *unit = count == 1 ? units[0] : merge_units(linker, units, count);
    set_subject(linker, stage);
    check_stage(linker, unit);
    return unit;
}

static void link_stages_together(Linker *linker, Unit *const *stages, size_t count)
{
    if (count > 1)
        link_uniforms(linker, stages, count);
    for (size_t i = 0; i < count; i++)
        fix_implicit_sizes(linker, stages[i]);
    for (size_t i = 1; i < count; i++)
        link_stage_to_next(linker, stages[i - 1], stages[i]);
}

static bool all_compiled(Unit *const *units, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (units[i]->log.error_count)
            return false;
    return true;
}

Program *link_program(Context *context, Unit *const *units, size_t count, const LinkOptions *options)
{
    Arena *arena = &context->arena;
    Program *program =
        COPY(arena, Program, (&(Program){.context = context, .unit_count = count, .log.arena = arena}));
    program->log.explains = count > 0 && units[0]->log.explains;
    Linker linker = {.program = program, .arena = arena, .options = options};
    Unit **of_stage = NEW_ARRAY(arena, Unit *, count);
    Unit *stages[STAGE_COUNT];
    size_t stage_count = 0;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        size_t unit_count = 0;
        for (size_t i = 0; i < count; i++)
            if (units[i]->language.stage == stage)
                of_stage[unit_count++] = units[i];
        program->stages[stage] = link_stage(&linker, stage, of_stage, unit_count);
        if (program->stages[stage])
            stages[stage_count++] = program->stages[stage];
    }
    if (!program->log.error_count)
        link_stages_together(&linker, stages, stage_count);
    if (!all_compiled(units, count))
        program->log.held.count = 0;
    log_release(&program->log, false);
    return program;
}
