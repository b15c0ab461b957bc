/* Combining the qualifiers of one declaration: their order (section 4.12), repeats and conflicts. */
#include "semantic/declarations/internal.h"
#include "semantic/layout/layout.h"

/* The fixed order is: precise, invariant, interpolation, auxiliary, storage, precision. */
static void check_order(Sema *sema, Location location, const Qualifier *left, const Qualifier *right)
{
    const uint32_t after_interpolation = QUALIFIERS_AUXILIARY;
    const uint32_t after_invariant = QUALIFIERS_INTERPOLATION | after_interpolation;
    const uint32_t after_precise = QUALIFIER_INVARIANT | after_invariant;
    bool has_storage_or_precision = left->storage != STORAGE_TEMPORARY || left->precision;

    if (right->flags & QUALIFIER_PRECISE && (left->flags & after_precise || has_storage_or_precision))
        report(sema, location, ERROR_PRECISE_ORDER);
    else if (right->flags & QUALIFIER_INVARIANT &&
             (left->flags & after_invariant || has_storage_or_precision))
        report(sema, location, ERROR_INVARIANT_ORDER);
    else if (right->flags & QUALIFIERS_INTERPOLATION &&
             (left->flags & after_interpolation || has_storage_or_precision))
        report(sema, location, ERROR_INTERPOLATION_ORDER);
    else if (right->flags & QUALIFIERS_AUXILIARY && has_storage_or_precision)
        report(sema, location, ERROR_AUXILIARY_ORDER);
    else if (right->storage != STORAGE_TEMPORARY && left->precision)
        report(sema, location, ERROR_PRECISION_ORDER);

    /* The rules for parameters, which repeat one of those above. */
    bool has_direction = left->storage == STORAGE_IN || left->storage == STORAGE_OUT;
    if (right->flags & QUALIFIER_PRECISE && (has_direction || left->storage == STORAGE_CONST))
        report(sema, location, ERROR_PRECISE_ORDER);
    if (right->storage == STORAGE_CONST && has_direction)
        report(sema, location, ERROR_CONST_ORDER);
}

static bool storages_are(const Qualifier *a, const Qualifier *b, Storage one, Storage other)
{
    return (a->storage == one && b->storage == other) || (a->storage == other && b->storage == one);
}

static void merge_storage(Sema *sema, Location location, Qualifier *into, const Qualifier *from)
{
    if (has_default_storage(into)) {
        into->storage = from->storage;
        into->builtin = from->builtin;
    } else if (storages_are(into, from, STORAGE_IN, STORAGE_OUT)) {
        into->storage = STORAGE_INOUT;
    } else if (storages_are(into, from, STORAGE_IN, STORAGE_CONST)) {
        into->storage = STORAGE_CONST_READ_ONLY;
    } else if (!has_default_storage(from)) {
        report(sema, location, ERROR_TOO_MANY_STORAGES, storage_name(from->storage));
    }
}

static void check_exclusive_flags(Sema *sema, Location location, const Qualifier *a, const Qualifier *b)
{
    if (a->flags & QUALIFIERS_AUXILIARY && b->flags & QUALIFIERS_AUXILIARY)
        report(sema, location, ERROR_TWO_AUXILIARIES);
    if (a->flags & QUALIFIERS_INTERPOLATION && b->flags & QUALIFIERS_INTERPOLATION)
        report(sema, location, ERROR_TWO_INTERPOLATIONS);
}

/* GL_EXT_spirv_intrinsics. */
static void merge_intrinsics(Sema *sema, Qualifier *into, const Qualifier *from)
{
    if (!from->layout)
        return;
    if (from->storage == STORAGE_SPIRV_CLASS)
        layout_edit(sema->arena, into)->spirv_storage_class = from->layout->spirv_storage_class;
    if (from->layout->decorations) {
        Layout *layout = layout_edit(sema->arena, into);
        layout->decorations = intrinsics_merge(sema->arena, layout->decorations, from->layout->decorations);
    }
}

static void merge_flags(Sema *sema, Location location, Qualifier *into, const Qualifier *from)
{
    /* Imitates INTRINSIC_QUALIFIER_FIRST. */
    uint32_t flags = from->flags & ~(uint32_t)(QUALIFIER_BY_REFERENCE | QUALIFIER_LITERAL);
    if (into->flags & flags || into->memory & from->memory) {
        report(sema, location, ERROR_REPLICATED_QUALIFIERS);
        reword(sema, NOTE_REPLICATED_QUALIFIERS);
    }
    into->flags |= flags;
    into->memory |= from->memory;
}

void merge_qualifier(Sema *sema, Location location, Qualifier *into, const Qualifier *from)
{
    merge_storage(sema, location, into, from);
    if (from->precision)
        into->precision = from->precision;
    merge_object_layout(sema, into, from, false);
    merge_intrinsics(sema, into, from);
    merge_flags(sema, location, into, from);
}

Specifier *sema_merge_qualifiers(Sema *sema, Specifier *left, Specifier *right)
{
    Location location = left->location;
    Qualifier *into = &left->qualifier;
    const Qualifier *from = &right->qualifier;

    check_exclusive_flags(sema, location, into, from);
    bool allows_any_order = has_feature(sema->unit, FEATURE_ANY_ORDER);
    if (!allows_any_order)
        check_order(sema, location, into, from);
    check_idle_precisions(sema, left, right, allows_any_order);
    merge_storage(sema, location, into, from);

    if (right->stated_precision)
        left->stated_precision = right->stated_precision;
    if (into->precision && from->precision)
        report(sema, location, ERROR_TWO_PRECISIONS, precision_name(from->precision));
    if (!into->precision)
        into->precision = from->precision;
    if (into->memory & MEMORY_ANY_COHERENT && from->memory & MEMORY_ANY_COHERENT & ~into->memory)
        report(sema, location, ERROR_TWO_COHERENCES);

    if (!left->subroutine)
        left->subroutine = right->subroutine;
    merge_layouts(sema, left, right);
    merge_intrinsics(sema, into, from);
    merge_flags(sema, location, into, from);
    return left;
}

/* Section 4.8.1. */
void check_invariant(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (!(qualifier->flags & QUALIFIER_INVARIANT) || is_pipe_output(qualifier))
        return;
    if (version_at_least(sema->language, 300, 420))
        report(sema, location, ERROR_INVARIANT_NOT_OUTPUT);
    else if (!is_pipe_input(qualifier) || in_stages(sema->language, IN_VERTEX))
        report(sema, location, ERROR_INVARIANT_NOT_VARYING);
}

void resolve_storage(Sema *sema, Location location, Qualifier *qualifier)
{
    bool may_be_nonuniform = has_default_storage(qualifier) || qualifier->storage == STORAGE_IN;
    if (qualifier->storage == STORAGE_IN) {
        /* That extension redeclares gl_FragCoord with `in`, whatever the version. */
        if (!in_stages(sema->language, IN_FRAGMENT) ||
            !sema->language->requested[GL_ARB_fragment_coord_conventions])
            require_feature(sema, location, FEATURE_STAGE_INPUT);
        qualifier->storage = STORAGE_INPUT;
    } else if (qualifier->storage == STORAGE_OUT) {
        require_feature(sema, location, FEATURE_STAGE_OUTPUT);
        qualifier->storage = STORAGE_OUTPUT;
        if (sema->unit->directives.invariant_all)
            qualifier->flags |= QUALIFIER_INVARIANT;
    } else if (qualifier->storage == STORAGE_INOUT) {
        report(sema, location, ERROR_GLOBAL_INOUT);
        qualifier->storage = STORAGE_INPUT;
    }

    declare_quad_modes(sema, location, qualifier);
    if (qualifier->flags & QUALIFIER_NONUNIFORM && !may_be_nonuniform)
        report(sema, location, ERROR_NONUNIFORM_STORAGE);
    if (qualifier->flags & QUALIFIER_BY_REFERENCE)
        report(sema, location, ERROR_ONLY_FOR_PARAMETER, "spirv_by_reference");
    if (qualifier->flags & QUALIFIER_LITERAL)
        report(sema, location, ERROR_ONLY_FOR_PARAMETER, "spirv_literal");
}

void resolve_loose_qualifiers(Sema *sema, Specifier *qualifiers)
{
    Qualifier *qualifier = &qualifiers->qualifier;
    /* Imitates STD430_DEFAULT. */
    if (qualifier->storage == STORAGE_UNIFORM && qualifier->packing == PACKING_STD430 &&
        !sema->declarations->has_blocks)
        require_feature(sema, qualifiers->location, FEATURE_STD430_UNIFORM_DEFAULT);
    resolve_storage(sema, qualifiers->location, qualifier);
    check_invariant(sema, qualifiers->location, qualifier);
}

void sema_declare_qualifiers(Sema *sema, Specifier *qualifiers)
{
    resolve_loose_qualifiers(sema, qualifiers);
    declare_layout_defaults(sema, qualifiers);
}
