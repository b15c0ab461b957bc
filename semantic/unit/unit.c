/* The beginning and the end of a unit's analysis. */
#include "semantic/unit/unit.h"

#include "semantic/builtins/variables.h"
#include "semantic/claims.h"
#include "semantic/declarations/declarations.h"
#include "semantic/layout/layout.h"
#include "semantic/limitations.h"
#include "semantic/names.h"
#include "semantic/nesting.h"
#include "semantic/subroutines.h"

void sema_begin(Sema *sema, Unit *unit, const Location *reading_at)
{
    *sema = (Sema){.unit = unit,
                   .context = unit->context,
                   .arena = &unit->context->arena,
                   .scratch = &unit->context->scratch,
                   .language = &unit->language,
                   .options = unit->options,
                   .index = unit->index,
                   .reading_at = reading_at,
                   .empty_name = intern(unit->context, "")};
    sema->locations = NEW_ARRAY(sema->arena, Claims, INTERFACE_COUNT);
    sema_scope_enter(sema);
    layouts_begin(sema);
    declarations_begin(sema);
}

static const uint16_t stage_features[STAGE_COUNT] = {
    [STAGE_GEOMETRY] = FEATURE_GEOMETRY_STAGE,
    [STAGE_TESSELLATION_CONTROL] = FEATURE_TESSELLATION_STAGE,
    [STAGE_TESSELLATION_EVALUATION] = FEATURE_TESSELLATION_STAGE,
    [STAGE_COMPUTE] = FEATURE_COMPUTE_STAGE,
    [STAGE_TASK] = FEATURE_TASK_STAGE,
    [STAGE_MESH] = FEATURE_MESH_STAGE,
};

void sema_finish(Sema *sema)
{
    subroutines_finish(sema);
    limitations_finish(sema);
    require_feature(sema, *sema->reading_at, stage_features[sema->language->stage]);
    layouts_finish(sema);
    builtin_variables_finish(sema);
}

void sema_external_declaration(Sema *sema, Node *node)
{
    if (node && check_expression_nesting(sema, node)) {
        VECTOR_PUSH(sema->arena, sema->unit->items, node);
        if (sema->has_hollow_statement && !node->is_hollow)
            VECTOR_PUSH(sema->arena, sema->unit->with_hollow_parts, node);
    }
    sema->has_hollow_statement = false;
    if (at_global_scope(sema))
        arena_rewind(sema->scratch);
}

void sema_extraneous_semicolon(Sema *sema, Location location)
{
    require_feature(sema, location, FEATURE_EXTRANEOUS_SEMICOLON);
}
