/* Arrays (section 4.1.9): their sizes, where a size may be left out, and giving it later. */
#include "semantic/builtins/variables.h"
#include "semantic/declarations/internal.h"
#include "semantic/expressions/expressions.h"
#include "semantic/nesting.h"

bool evaluate_extent(Sema *sema, Node *size, Extent *extent)
{
    *extent = (Extent){.size = 1};
    size = fold_where_required(sema, size);
    if (size->kind == NODE_CONSTANT) {
        extent->size = (int)size->cells->i;
        return true;
    }
    bool is_length =
        size->kind == NODE_UNARY && size->op == OP_ARRAY_LENGTH &&
        (is_cooperative_matrix(size->operand->type) || size->operand->type->form == FORM_COOPERATIVE_VECTOR);
    if (!is_specialization_constant(size->qualifier) && !is_length)
        return false;
    extent->specialization = size;
    check_constant_nesting(sema, size);
    if (size->kind == NODE_VARIABLE && size->variable->value)
        extent->size = (int)size->variable->value->i;
    else if (!is_length)
        extent->computed_size = value_of_size(sema, size, false);
    if (sema->options->given_constants.count && !is_length && default_size(extent) > 0) {
        extent->given_size = value_of_size(sema, size, true);
        if (!extent->given_size && value_of_size(sema, size, false))
            report(sema, size->location, ERROR_GIVEN_SIZE);
    }
    return true;
}

static Extent checked_extent(Sema *sema, Location location, Node *size)
{
    Extent extent;
    if (!evaluate_extent(sema, size, &extent) || !is_size_type(size->type))
        report(sema, location, ERROR_ARRAY_SIZE_NOT_CONSTANT);
    else if (extent.size <= 0)
        report(sema, location, ERROR_ARRAY_SIZE_NOT_POSITIVE);
    else if (!is_scalar(size->type))
        report_quirk(sema, location, QUIRK_VECTOR_AS_SIZE);
    if (extent.size < 0)
        extent.size = 1;
    return extent;
}

ArraySizes *sema_array_size(Sema *sema, ArraySizes *outer, Location location, Node *size)
{
    ArraySizes *sizes = outer ? outer : COPY(sema->scratch, ArraySizes, &(ArraySizes){.location = location});
    Extent extent = size ? checked_extent(sema, size->location, size) : (Extent){0};
    if (sizes->extents.count < MOST_NESTED_TYPES)
        VECTOR_PUSH(sema->scratch, sizes->extents, extent);
    else
        report_capacity(&sema->unit->log, location, MOST_NESTED_TYPES);
    return sizes;
}

void check_array_storage(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (qualifier->storage == STORAGE_CONST)
        require_feature(sema, location, FEATURE_CONSTANT_ARRAY);
    check_vertex_input_array(sema, location, qualifier);
}

static void check_inner_sizes(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    bool is_unsized = false;
    bool is_specialized = false;
    for (const Type *inner = type->element; is_array(inner); inner = inner->element) {
        is_specialized |= inner->extent->specialization != NULL;
        if (is_unsized_array(inner)) {
            is_unsized = true;
            inner->extent->size = 1;
        }
    }
    if (is_unsized)
        report(sema, location, ERROR_INNER_DIMENSION, "implicitly sized");

    /* Only memory whose layout the application does not see may have strides that are not yet known. */
    bool has_no_layout = has_default_storage(qualifier) || qualifier->storage == STORAGE_SHARED ||
                         qualifier->storage == STORAGE_CONST;
    if (is_specialized && !has_no_layout)
        report(sema, location, ERROR_INNER_DIMENSION, "a specialization constant");
}

/* ESSL has unsized arrays only where a stage's vertices or primitives give the size. */
static bool es_stage_gives_size(Unit *unit, const Qualifier *qualifier)
{
    bool is_input = qualifier->storage == STORAGE_INPUT;
    bool is_output = qualifier->storage == STORAGE_OUTPUT;
    bool is_patch = qualifier->flags & QUALIFIER_PATCH;
    bool has_tessellation = has_feature(unit, FEATURE_TESSELLATION_STAGE);
    switch (unit->language.stage) {
    case STAGE_GEOMETRY: return is_input && has_feature(unit, FEATURE_GEOMETRY_STAGE);
    case STAGE_TESSELLATION_CONTROL: return has_tessellation && (is_input || (is_output && !is_patch));
    case STAGE_TESSELLATION_EVALUATION: return has_tessellation && (is_output || (is_input && !is_patch));
    case STAGE_MESH: return is_output;
    default: return false;
    }
}

void check_array_sizes(Sema *sema, Location location, const Qualifier *qualifier, const Type *type,
                       bool may_be_unsized)
{
    check_inner_sizes(sema, location, qualifier, type);
    if (is_es(sema->language) && !may_be_unsized && !es_stage_gives_size(sema->unit, qualifier))
        check_array_is_sized(sema, location, type);
}

/* How the array `type` conflicts with an earlier one of its name; or null. */
static const char *array_conflict(const Sema *sema, const Type *earlier, const Qualifier *qualifier,
                                  const Type *type)
{
    if (!same_innermost_type(earlier, type))
        return "a different element type";
    if (!same_dimensions(earlier->element, type->element))
        return "a different array dimensions or sizes";
    bool restates_size =
        is_resizable_io_array(sema, earlier, qualifier) && earlier->extent->size == type->extent->size;
    return is_sized_array(earlier) && !restates_size ? "size" : NULL;
}

static void resize_array(Sema *sema, Location location, const Symbol *symbol, const Extent *extent)
{
    const Type *type = symbol_type(symbol);
    check_builtin_array_size(sema, location, symbol->name, extent->size);
    give_late_size(sema, location, symbol->name, type->extent, extent->size);
    type->extent->specialization = extent->specialization;
    type->extent->computed_size = extent->computed_size;
    type->extent->given_size = extent->given_size;
    if (is_resizable_io_array(sema, type, symbol->variable->qualifier))
        track_resized_io_array(sema, location, symbol->variable);
}

bool redeclare_array(Sema *sema, Location location, const Symbol *symbol, const Type *type)
{
    const char *name = symbol->name->text;
    const Type *earlier = symbol_type(symbol);
    bool is_user_member = symbol->kind == SYMBOL_MEMBER && !symbol->variable->is_builtin;
    if (is_user_member || !is_array(earlier)) {
        report(sema, location, is_user_member ? ERROR_REDECLARED_MEMBER_ARRAY : ERROR_REDECLARED_AS_ARRAY,
               name);
        note_earlier_declaration(sema, symbol->name);
        return !is_user_member;
    }
    const char *conflict = array_conflict(sema, earlier, symbol->variable->qualifier, type);
    if (conflict) {
        report(sema, location, ERROR_REDECLARED_ARRAY, name, conflict);
        reword(sema, NOTE_REDECLARED_ARRAY, name);
        note_earlier_declaration(sema, symbol->name);
    } else if (is_unsized_array(earlier)) {
        resize_array(sema, location, symbol, type->extent);
    }
    return true;
}
