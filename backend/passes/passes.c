/* The list of passes. */
#include "backend/passes/passes.h"

void run_passes(Unit *unit)
{
    const Options *options = unit->options;
    bool is_described = options->debug >= DEBUG_NONSEMANTIC;
    bool is_valid = unit->log.error_count == 0;
    const struct {
        void (*run)(Unit *unit);
        bool is_wanted;
    } passes[] = {
        /* A tree with errors is still printed. */
        {describe_declarations, is_described},
        {drop_hollow_statements, !is_described},
        {find_warnings, is_valid && options->all_warnings},
        {propagate_precise, is_valid && unit->uses_precise},
        /* After `precise`, which must not reach the negation. */
        {invert_assigned_positions, is_valid && options->invert_y},
        {combine_sampled_textures, is_valid && options->auto_sampled_textures},
    };
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        if (passes[i].is_wanted)
            passes[i].run(unit);
}
