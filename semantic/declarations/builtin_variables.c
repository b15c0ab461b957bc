/* Redeclaring a built-in variable, to size it or to qualify it (sections 4.4.1.3, 4.4.2.4 and 7.1). */
#include "support/messages/builtin_variables.h"
#include "semantic/builtins/conditions.h"
#include "semantic/builtins/variables.h"
#include "semantic/declarations/internal.h"
#include "semantic/layout/layout.h"

/* What a redeclaration may change. */
typedef enum Freedom {
    FREE_NOTHING, /* it only makes the variable part of a separable program's interface */
    FREE_ANYTHING,
    FREE_INTERPOLATION,
    FREE_SIZE,
    FREE_INDICES_SIZE,
    FREE_ORIGIN,
    FREE_DEPTH,
    FREE_STENCIL,
    FREE_COVERAGE,
    FREE_VIEWPORT,
    FREE_VALUE
} Freedom;

typedef struct Redeclarable {
    char name[32];
    uint8_t freedom;
    Condition where;     /* ESSL 3.10 and before count as 3.20 when they have I/O blocks */
    Extension extension; /* that allows it elsewhere */
} Redeclarable;

#define USUALLY SINCE(320, 130)

static const Redeclarable redeclarables[] = {
    {"gl_FragCoord", FREE_ORIGIN, SINCE(320, 140), GL_ARB_fragment_coord_conventions},
    {"gl_FragDepth", FREE_DEPTH, SINCE(320, 420), GL_EXT_conservative_depth},
    {"gl_FragDepth", FREE_DEPTH, NOWHERE, GL_ARB_conservative_depth},
    {"gl_FragStencilRefARB", FREE_STENCIL, USUALLY},
    {"gl_SampleMask", FREE_COVERAGE, USUALLY},
    {"gl_Layer", FREE_VIEWPORT, USUALLY},
    {"gl_ShadingRateEXT", FREE_ANYTHING, USUALLY},
    {"gl_PrimitiveShadingRateEXT", FREE_ANYTHING, USUALLY},
    {"gl_ClipDistance", FREE_SIZE, USUALLY},
    {"gl_CullDistance", FREE_SIZE, USUALLY},
    {"gl_TexCoord", FREE_SIZE, DESKTOP},
    {"gl_FrontColor", FREE_INTERPOLATION, USUALLY},
    {"gl_BackColor", FREE_INTERPOLATION, USUALLY},
    {"gl_FrontSecondaryColor", FREE_INTERPOLATION, USUALLY},
    {"gl_BackSecondaryColor", FREE_INTERPOLATION, USUALLY},
    {"gl_SecondaryColor", FREE_INTERPOLATION, USUALLY},
    {"gl_Color", FREE_INTERPOLATION, SINCE(320, 130) & STAGES(IN_FRAGMENT)},
    {"gl_PrimitiveIndicesNV", FREE_INDICES_SIZE, USUALLY},
    {"gl_PrimitivePointIndicesEXT", FREE_ANYTHING, USUALLY},
    {"gl_PrimitiveLineIndicesEXT", FREE_ANYTHING, USUALLY},
    {"gl_PrimitiveTriangleIndicesEXT", FREE_ANYTHING, USUALLY},
    {"gl_EnableOpacityMicromapEXT", FREE_VALUE, USUALLY},
    {"gl_Position", FREE_NOTHING, NOWHERE, GL_ARB_separate_shader_objects},
    {"gl_PointSize", FREE_NOTHING, NOWHERE, GL_ARB_separate_shader_objects},
    {"gl_ClipVertex", FREE_NOTHING, NOWHERE, GL_ARB_separate_shader_objects},
    {"gl_FogFragCoord", FREE_NOTHING, NOWHERE, GL_ARB_separate_shader_objects},
};

static bool is_allowed(const Language *language, const Redeclarable *row)
{
    Situation situation = situation_of(language);
    if (row->freedom == FREE_NOTHING && !condition_holds(DESKTOP_SINCE(130) & DESKTOP_UNTIL(140), situation))
        return false;
    if (condition_holds(row->where, situation) ||
        (row->extension && extension_is_on(language, row->extension)))
        return true;
    bool has_io_blocks =
        any_extension_is_on(language, EXTENSIONS(GL_EXT_shader_io_blocks, GL_OES_shader_io_blocks));
    return is_es(language) && has_io_blocks && row->where != NOWHERE;
}

static const Redeclarable *find_redeclarable(const Sema *sema, const Name *name)
{
    for (const Redeclarable *row = redeclarables; row < redeclarables + COUNT_OF(redeclarables); row++)
        if (name_is(name, row->name) && is_allowed(sema->language, row))
            return row;
    return NULL;
}

typedef struct Redeclaration {
    Location location;
    const char *name;
    Variable *variable;
    const Qualifier *written;
    Qualifier current;
    FragmentLayout fragment;
    bool is_first; /* nothing has been declared about it yet */
} Redeclaration;

static void check_unused(Sema *sema, const Redeclaration *change)
{
    if (change->variable->is_used)
        report(sema, change->location, ERROR_REDECLARED_AFTER_USE, change->name);
}

static void check_no_layout(Sema *sema, const Redeclaration *change)
{
    if (has_object_layout(change->written))
        report(sema, change->location, ERROR_REDECLARATION_WITH_LAYOUT, change->name);
}

static bool adds_memory_or_auxiliary(const Redeclaration *change)
{
    return change->written->memory || change->written->flags & QUALIFIERS_AUXILIARY;
}

static bool changes_interpolation(const Redeclaration *change)
{
    return (change->written->flags ^ change->current.flags) & (QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE);
}

static void refuse_change(Sema *sema, const Redeclaration *change, bool is_changed, const char *what)
{
    if (is_changed)
        report(sema, change->location, ERROR_REDECLARATION_CHANGES, what, change->name);
}

static void check_storage_kept(Sema *sema, const Redeclaration *change, Storage storage)
{
    refuse_change(sema, change, adds_memory_or_auxiliary(change) || change->written->storage != storage,
                  "storage, memory, or auxiliary ");
}

static void check_direction(Sema *sema, const Redeclaration *change, Storage storage)
{
    refuse_change(sema, change, change->written->storage != storage,
                  storage == STORAGE_INPUT ? "input storage " : "output storage ");
}

static void check_only_layout_changes(Sema *sema, const Redeclaration *change, Storage storage)
{
    if (changes_interpolation(change) || adds_memory_or_auxiliary(change))
        report(sema, change->location, ERROR_REDECLARATION_BEYOND_LAYOUT, change->name);
    check_direction(sema, change, storage);
}

static void redeclare_unchanged(Sema *sema, const Redeclaration *change)
{
    check_unused(sema, change);
    check_no_layout(sema, change);
    check_storage_kept(sema, change,
                       sema->language->stage == STAGE_FRAGMENT ? STORAGE_INPUT : STORAGE_OUTPUT);
    refuse_change(sema, change, !(change->written->flags & QUALIFIER_SMOOTH), "interpolation ");
}

static void redeclare_interpolation(Sema *sema, Redeclaration *change)
{
    const uint32_t kinds = QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE;
    change->current.flags = (change->current.flags & ~kinds) | (change->written->flags & kinds);
    check_no_layout(sema, change);
    check_storage_kept(sema, change, change->current.storage);
}

static void redeclare_size(Sema *sema, const Redeclaration *change)
{
    bool is_changed = has_object_layout(change->written) || adds_memory_or_auxiliary(change) ||
                      changes_interpolation(change) || change->written->storage != change->current.storage;
    refuse_change(sema, change, is_changed, "");
}

static void redeclare_origin(Sema *sema, const Redeclaration *change)
{
    Modes *modes = &sema->unit->modes;
    if (!modes->frag_coord_is_redeclared)
        check_unused(sema, change);
    check_only_layout_changes(sema, change, STORAGE_INPUT);
    if (!change->is_first && (modes->origin_upper_left != change->fragment.origin_upper_left ||
                              modes->pixel_center_integer != change->fragment.pixel_center_integer))
        report(sema, change->location, ERROR_REDECLARATIONS_DIFFER, change->name);
    modes->frag_coord_is_redeclared = true;
    modes->origin_upper_left |= change->fragment.origin_upper_left;
    modes->pixel_center_integer |= change->fragment.pixel_center_integer;
}

/* The depth or stencil layout that the unit has afterwards, where 0 is none. */
static int redeclare_test(Sema *sema, const Redeclaration *change, int current, int written, const char *kind)
{
    check_only_layout_changes(sema, change, STORAGE_OUTPUT);
    if (written)
        check_unused(sema, change);
    if (written && current && written != current)
        report(sema, change->location, ERROR_REDECLARED_LAYOUTS_DIFFER, kind, change->name);
    return current ? current : written;
}

static void redeclare_viewport(Sema *sema, Redeclaration *change)
{
    static const LayoutId layouts[] = {LAYOUT_VIEWPORT_RELATIVE, LAYOUT_SECONDARY_VIEW_OFFSET};
    if (!has_layout(change->written, layouts[0]) && !has_layout(change->written, layouts[1]))
        report(sema, change->location, ERROR_REDECLARATION_LACKS_LAYOUT,
               "viewport_relative or secondary_view_offset", change->name);
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        copy_layout(sema, &change->current, change->written, layouts[i]);
}

/* GL_EXT_opacity_micromap_ray_query_mode. */
static void redeclare_value(Sema *sema, const Redeclaration *change)
{
    require_feature(sema, change->location, FEATURE_MICROMAP_REDECLARATION);
    if (has_layout(change->written, LAYOUT_CONSTANT_ID))
        report(sema, change->location, ERROR_MICROMAP_MODE_WITH_ID);
    else if (change->written->storage != STORAGE_CONST)
        report(sema, change->location, ERROR_MICROMAP_MODE_NOT_CONST);
}

static void apply(Sema *sema, Freedom freedom, Redeclaration *change)
{
    Modes *modes = &sema->unit->modes;
    switch (freedom) {
    case FREE_NOTHING: redeclare_unchanged(sema, change); break;
    case FREE_ANYTHING: break;
    case FREE_INTERPOLATION: redeclare_interpolation(sema, change); break;
    case FREE_SIZE: redeclare_size(sema, change); break;
    case FREE_INDICES_SIZE:
        check_no_layout(sema, change);
        check_direction(sema, change, STORAGE_OUTPUT);
        break;
    case FREE_ORIGIN: redeclare_origin(sema, change); break;
    case FREE_DEPTH:
        modes->depth = redeclare_test(sema, change, modes->depth, change->fragment.depth, "depth");
        break;
    case FREE_STENCIL:
        modes->stencil = redeclare_test(sema, change, modes->stencil, change->fragment.stencil, "stencil");
        break;
    case FREE_COVERAGE:
        if (!change->fragment.override_coverage)
            report(sema, change->location, ERROR_REDECLARATION_LACKS_LAYOUT, "override_coverage",
                   change->name);
        modes->override_coverage = true;
        break;
    case FREE_VIEWPORT: redeclare_viewport(sema, change); break;
    case FREE_VALUE: redeclare_value(sema, change); break;
    }
}

static Member *member_named_by(const Symbol *symbol)
{
    return &symbol->variable->type->structure->members.items[symbol->member];
}

static Qualifier symbol_qualifier(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_MEMBER ? member_named_by(symbol)->qualifier : *symbol->variable->qualifier;
}

static void requalify(Sema *sema, const Symbol *symbol, Qualifier qualifier)
{
    if (symbol->kind == SYMBOL_MEMBER)
        member_named_by(symbol)->qualifier = qualifier;
    else
        symbol->variable->qualifier = qualifier_snapshot(sema->arena, qualifier);
}

Symbol *redeclare_builtin_variable(Sema *sema, Location location, Name *name, const Qualifier *qualifier,
                                   const Specifier *specifier)
{
    const Redeclarable *row = at_global_scope(sema) ? find_redeclarable(sema, name) : NULL;
    Symbol *symbol = row ? find_symbol(sema, name) : NULL;
    if (!symbol)
        return NULL;
    bool is_first = symbol->depth == BUILTIN_DEPTH;
    adopt_builtin(sema, symbol);
    Redeclaration change = {location,
                            name->text,
                            symbol->variable,
                            qualifier,
                            symbol_qualifier(symbol),
                            fragment_layout(specifier),
                            is_first};
    apply(sema, row->freedom, &change);
    requalify(sema, symbol, change.current);
    symbol->variable->is_redeclared |= symbol->kind == SYMBOL_VARIABLE;
    return symbol;
}

void make_builtin_outputs_invariant(Sema *sema, Location location)
{
    static const char names[][23] = {
        "gl_Position",       "gl_PointSize",   "gl_ClipDistance", "gl_CullDistance",  "gl_TessLevelOuter",
        "gl_TessLevelInner", "gl_PrimitiveID", "gl_Layer",        "gl_ViewportIndex", "gl_FragDepth",
        "gl_SampleMask",     "gl_FragColor",   "gl_FragData",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Symbol *symbol = find_symbol(sema, intern(sema->context, names[i]));
        if (!symbol)
            continue;
        Qualifier qualifier = symbol_qualifier(symbol);
        if (!is_pipe_output(&qualifier))
            continue;
        if (symbol->kind == SYMBOL_MEMBER ? member_named_by(symbol)->is_used : symbol->variable->is_used)
            report(sema, location, WARNING_INVARIANT_AFTER_USE, names[i]);
        move_builtin_to_global_scope(sema, symbol);
        qualifier.flags |= QUALIFIER_INVARIANT;
        requalify(sema, symbol, qualifier);
    }
}

void check_builtin_array_size(Sema *sema, Location location, const Name *name, int size)
{
    static const struct {
        char name[25];
        Limit limit;
    } arrays[] = {
        {"gl_TexCoord", LIMIT_MAX_TEXTURE_COORDS},
        {"gl_ClipDistance", LIMIT_MAX_CLIP_DISTANCES},
        {"gl_CullDistance", LIMIT_MAX_CULL_DISTANCES},
        {"gl_ClipDistancePerViewNV", LIMIT_MAX_CLIP_DISTANCES},
        {"gl_CullDistancePerViewNV", LIMIT_MAX_CULL_DISTANCES},
    };
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        Limit most = arrays[i].limit;
        if (size > limit(sema, most) && name_is(name, arrays[i].name)) {
            report(sema, location, ERROR_BUILTIN_ARRAY_ABOVE_LIMIT, name->text, limit_name(most),
                   limit(sema, most));
            note_limit(&sema->unit->log, sema->unit->limits, most);
        }
    }
}
