/* The beginning and the end of a unit's analysis. */
#include "semantic/sema.h"

#include "semantic/builtins/variables.h"
#include "semantic/declarations/declarations.h"
#include "semantic/layout/layout.h"
#include "semantic/limitations.h"
#include "semantic/nesting.h"
#include "semantic/scopes.h"
#include "semantic/subroutines.h"

void sema_begin(Sema *sema, Unit *unit, const Location *reading_at)
{
    *sema = (Sema){.unit = unit,
                   .context = unit->context,
                   .arena = &unit->context->arena,
                   .language = &unit->language,
                   .options = unit->options,
                   .reading_at = reading_at,
                   .empty_name = intern(unit->context, "")};
    sema_scope_enter(sema);
    layouts_begin(sema);
    declarations_begin(sema);
}

/* A stage that the version lacks needs an extension, which may be asked for anywhere in the shader. */
static void check_stage_is_available(Sema *sema)
{
    Unit *unit = sema->unit;
    Location end = *sema->reading_at;
    int version = sema->language->version;
    bool is_es_310 = is_es(sema->language) && version == 310;
    bool is_desktop = !is_es(sema->language);
    switch (sema->language->stage) {
    case STAGE_GEOMETRY:
        if (is_es_310)
            require_extensions(unit, end, EXTENSIONS(GL_EXT_geometry_shader, GL_OES_geometry_shader),
                               "geometry shaders");
        break;
    case STAGE_TESSELLATION_CONTROL:
    case STAGE_TESSELLATION_EVALUATION:
        if (is_es_310)
            require_extensions(unit, end, EXTENSIONS(GL_EXT_tessellation_shader, GL_OES_tessellation_shader),
                               "tessellation shaders");
        else if (is_desktop && version < 400)
            require_extension(unit, end, GL_ARB_tessellation_shader, "tessellation shaders");
        break;
    case STAGE_COMPUTE:
        if (is_desktop && version < 430)
            require_extension(unit, end, GL_ARB_compute_shader, "compute shaders");
        break;
    case STAGE_TASK:
    case STAGE_MESH:
        require_extensions(unit, end, EXTENSIONS(GL_NV_mesh_shader, GL_EXT_mesh_shader),
                           sema->language->stage == STAGE_TASK ? "task shaders" : "mesh shaders");
        break;
    default: break;
    }
}

void sema_finish(Sema *sema)
{
    subroutines_finish(sema);
    limitations_finish(sema);
    check_stage_is_available(sema);
    layouts_finish(sema);
    builtin_variables_finish(sema);
}

void sema_external_declaration(Sema *sema, Node *node)
{
    if (node && check_expression_nesting(sema, node))
        VECTOR_PUSH(sema->arena, sema->unit->items, node);
}

void sema_extraneous_semicolon(Sema *sema, Location location)
{
    require_profile(sema->unit, location, PROFILE_DESKTOP, "extraneous semicolon");
    require_version(sema->unit, location, PROFILE_DESKTOP, 460, NULL, "extraneous semicolon");
}
