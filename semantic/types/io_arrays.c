/* Inputs and outputs that are arrays over vertices, primitives or views, and take their sizes from the stage
 * (sections 4.4.1.2 and 4.4.2.2). The layout qualifier that gives the size may come before or after them. */
#include "semantic/types/types.h"

enum { TRIANGLE_VERTICES = 3 };

bool is_resizable_io_array(const Sema *sema, const Type *type, const Qualifier *qualifier)
{
    bool is_sized_by_limit = in_stages(sema->language, IN_TESSELLATION) && is_pipe_input(qualifier);
    return is_array(type) && is_arrayed_io(qualifier, sema->language->stage) && !is_sized_by_limit;
}

static bool is_per_primitive(const Qualifier *qualifier)
{
    return qualifier->flags & QUALIFIER_PER_PRIMITIVE ||
           qualifier->builtin == BUILTIN_PRIMITIVE_POINT_INDICES ||
           qualifier->builtin == BUILTIN_PRIMITIVE_LINE_INDICES ||
           qualifier->builtin == BUILTIN_PRIMITIVE_TRIANGLE_INDICES;
}

int implicit_io_array_size(const Sema *sema, const Qualifier *qualifier)
{
    const Modes *modes = &sema->unit->modes;
    switch (sema->language->stage) {
    case STAGE_GEOMETRY: return primitive_vertex_count(modes->input_primitive);
    case STAGE_TESSELLATION_CONTROL: return modes->vertices.value;
    case STAGE_FRAGMENT: return TRIANGLE_VERTICES;
    case STAGE_MESH:
        if (qualifier->builtin == BUILTIN_PRIMITIVE_INDICES)
            return modes->primitives.value * primitive_vertex_count(modes->output_primitive);
        return is_per_primitive(qualifier) ? modes->primitives.value : modes->vertices.value;
    default: return 0;
    }
}

static void report_wrong_size(Sema *sema, Location location, const Variable *variable)
{
    const Modes *modes = &sema->unit->modes;
    const char *name = variable->name->text;
    switch (sema->language->stage) {
    case STAGE_GEOMETRY:
        report(sema, location, ERROR_INPUT_PRIMITIVE_SIZE, primitive_name(modes->input_primitive), name);
        break;
    case STAGE_TESSELLATION_CONTROL: report(sema, location, ERROR_OUTPUT_VERTICES_SIZE, name); break;
    case STAGE_FRAGMENT:
        if (variable->type->extent->size < TRIANGLE_VERTICES)
            return;
        report(sema, location, ERROR_PER_VERTEX_SIZE, name);
        break;
    default:
        if (variable->qualifier->builtin == BUILTIN_PRIMITIVE_INDICES)
            report(sema, location, ERROR_MESH_INDICES_SIZE, primitive_name(modes->output_primitive), name);
        else
            report(sema, location, ERROR_MESH_OUTPUT_SIZE,
                   is_per_primitive(variable->qualifier) ? "max_primitives" : "max_vertices", name);
        break;
    }
    reword(sema, NOTE_IO_ARRAY_SIZE, name, variable->type->extent->size,
           implicit_io_array_size(sema, variable->qualifier));
    if (variable->location != location && variable->location != NO_LOCATION)
        add_note(sema, variable->location, NOTE_EARLIER_DECLARATION, name);
}

/* Even before the layout qualifier, the sizes must agree with each other. */
static void compare_with_first_size(Sema *sema, Location location, const Variable *variable)
{
    const Variable *first = sema->first_sized_io_array;
    if (!first)
        sema->first_sized_io_array = variable;
    else if (first->type->extent->size != variable->type->extent->size)
        report_quirk(sema, location, QUIRK_VERTEX_COUNTS_DIFFER, variable->name->text, first->name->text);
}

static void fit_to_stage(Sema *sema, Location location, const Variable *variable)
{
    int size = implicit_io_array_size(sema, variable->qualifier);
    Extent *extent = variable->type->extent;
    if (!extent->size)
        give_late_size(sema, location, variable->name, extent, size);
    else if (size && extent->size != size)
        report_wrong_size(sema, location, variable);
    else if (!size && !in_stages(sema->language, IN_MESH))
        compare_with_first_size(sema, location, variable);
}

static void fit_to_patch(Sema *sema, Location location, Extent *extent)
{
    int size = limit(sema, LIMIT_MAX_PATCH_VERTICES);
    if (extent->size && extent->size != size)
        report(sema, location, ERROR_PATCH_VERTICES_SIZE);
    extent->size = size;
}

static void remember(Sema *sema, Variable *variable)
{
    void **slot = map_slot(sema->arena, &sema->listed_io_arrays, variable);
    if (*slot)
        return;
    *slot = variable;
    VECTOR_PUSH(sema->arena, sema->io_arrays, variable);
}

void track_io_array(Sema *sema, Location location, Variable *variable)
{
    if (is_resizable_io_array(sema, variable->type, variable->qualifier)) {
        remember(sema, variable);
        fit_to_stage(sema, location, variable);
    } else if (is_array(variable->type) && is_arrayed_io(variable->qualifier, sema->language->stage)) {
        fit_to_patch(sema, location, variable->type->extent);
    }
}

/* A stage's size cannot change once it is set, so the arrays that fit it leave the list. */
void check_io_array_sizes(Sema *sema, Location location)
{
    Variables *arrays = &sema->io_arrays;
    uint32_t kept = 0;
    FOR_EACH (Variable *, variable, *arrays) {
        fit_to_stage(sema, location, *variable);
        int size = implicit_io_array_size(sema, (*variable)->qualifier);
        if (!size || size != (*variable)->type->extent->size)
            arrays->items[kept++] = *variable;
    }
    arrays->count = kept;
}

void track_resized_io_array(Sema *sema, Location location, Variable *variable)
{
    remember(sema, variable);
    if (implicit_io_array_size(sema, variable->qualifier))
        check_io_array_sizes(sema, location);
    else
        fit_to_stage(sema, location, variable);
}

void note_io_array_use(Sema *sema, Node *use)
{
    if (is_unsized_array(use->type) && is_resizable_io_array(sema, use->type, use->qualifier))
        remember(sema, use->variable);
}

void check_io_is_arrayed(Sema *sema, Location location, const Name *name, const Type *type,
                         const Qualifier *qualifier)
{
    if (!is_array(type) && is_arrayed_io(qualifier, sema->language->stage) &&
        !has_layout(qualifier, LAYOUT_PASSTHROUGH)) {
        report(sema, location, ERROR_IO_NOT_ARRAYED, storage_name(qualifier->storage), name->text);
        reword(sema, NOTE_IO_NOT_ARRAYED, name->text, is_per_primitive(qualifier) ? "primitive" : "vertex");
    }
}

/* GL_NV_mesh_shader. Outside a block, the dimension of the views comes after that of the vertices. */
void size_view_dimension(Sema *sema, Location location, const Type *type, const Qualifier *qualifier,
                         bool is_member)
{
    if (!(qualifier->flags & QUALIFIER_PER_VIEW))
        return;
    if (!is_member && is_array(type))
        type = type->element;
    int count = limit(sema, LIMIT_MAX_MESH_VIEW_COUNT_NV);
    if (!is_array(type))
        report(sema, location, ERROR_NO_VIEW_DIMENSION);
    else if (!type->extent->size)
        type->extent->size = count;
    else if (type->extent->size != count)
        report(sema, location, ERROR_VIEW_DIMENSION_SIZE);
}
