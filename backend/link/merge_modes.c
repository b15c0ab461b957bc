/* Merging what the units of a stage declare about the whole stage (sections 4.4.1 and 4.4.2). */
#include "backend/link/linker.h"

static void merge_setting(Linker *linker, Setting *setting, Setting other, const char *description)
{
    if (other.is_set && !settle(setting, other.value))
        LINK_REPORT_WITH(linker, ERROR_CONTRADICTORY_MODE, description);
}

/* The same for an enumeration, where 0 is none. */
static unsigned merged_choice(Linker *linker, unsigned choice, unsigned other, const char *description)
{
    if (choice && other && choice != other)
        LINK_REPORT_WITH(linker, ERROR_CONTRADICTORY_MODE, description);
    return choice ? choice : other;
}

static void merge_primitives(Linker *linker, Stage stage, Modes *modes, const Modes *other)
{
    if (other->invocations.is_set && !settle(&modes->invocations, other->invocations.value))
        LINK_REPORT(linker, ERROR_CONTRADICTORY_INVOCATIONS);
    merge_setting(linker, &modes->vertices, other->vertices,
                  stage == STAGE_TESSELLATION_CONTROL ? "layout vertices values"
                                                      : "layout max_vertices values");
    merge_setting(linker, &modes->primitives, other->primitives, "layout max_primitives values");
    modes->input_primitive =
        merged_choice(linker, modes->input_primitive, other->input_primitive, "input layout primitives");
    modes->output_primitive =
        merged_choice(linker, modes->output_primitive, other->output_primitive, "output layout primitives");
    modes->spacing = merged_choice(linker, modes->spacing, other->spacing, "input vertex spacing");
    modes->winding = merged_choice(linker, modes->winding, other->winding, "triangle ordering");
    if (!modes->view_count.is_set)
        modes->view_count = other->view_count;
}

static void merge_workgroup(Linker *linker, Modes *modes, const Modes *other)
{
    for (int axis = 0; axis < 3; axis++) {
        merge_setting(linker, &modes->local_size[axis], other->local_size[axis], "local size");
        merge_setting(linker, &modes->local_size_id[axis], other->local_size_id[axis],
                      "local size specialization ids");
        if (!modes->tile_shading_rate[axis].is_set)
            modes->tile_shading_rate[axis] = other->tile_shading_rate[axis];
    }
    if (!modes->derivative_group) {
        modes->derivative_group = other->derivative_group;
        modes->derivative_group_is_nv = other->derivative_group_is_nv;
    }
}

static void merge_fragment(Linker *linker, Modes *modes, const Modes *other)
{
    modes->depth = merged_choice(linker, modes->depth, other->depth, "depth layouts");
    modes->stencil = modes->stencil ? modes->stencil : other->stencil;
    modes->interlock = modes->interlock ? modes->interlock : other->interlock;
    modes->blend_equations |= other->blend_equations;
}

static void merge_feedback(Linker *linker, Modes *modes, const Modes *other)
{
    for (int number = 0; number < FEEDBACK_BUFFER_COUNT; number++) {
        FeedbackBuffer *buffer = &modes->feedback_buffers[number];
        const FeedbackBuffer *added = &other->feedback_buffers[number];
        merge_setting(linker, &buffer->stride, added->stride, "xfb_stride");
        buffer->implicit_stride = MAXIMUM(buffer->implicit_stride, added->implicit_stride);
        buffer->alignment = MAXIMUM(buffer->alignment, added->alignment);
    }
}

/* Turns on each of a run of Booleans that is on in another. New ones need no line here. */
static void merge_switches(void *switches, const void *others, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)switches)[i] |= ((const unsigned char *)others)[i];
}

static void merge_language(Language *language, const Language *other)
{
    language->version = MAXIMUM(language->version, other->version);
    if (other->profile == PROFILE_COMPATIBILITY)
        language->profile = PROFILE_COMPATIBILITY;
    for (int extension = 0; extension < EXTENSION_COUNT; extension++) {
        language->requested[extension] |= other->requested[extension];
        language->behavior[extension] = MAXIMUM(language->behavior[extension], other->behavior[extension]);
    }
}

static void merge_intrinsics(Arena *arena, Unit *merged, const Unit *unit)
{
    merged->execution_modes = intrinsics_merge(arena, merged->execution_modes, unit->execution_modes);
    FOR_EACH (const Name *const, extension, unit->requirements.extensions)
        VECTOR_PUSH(arena, merged->requirements.extensions, *extension);
    FOR_EACH (const int, capability, unit->requirements.capabilities)
        VECTOR_PUSH(arena, merged->requirements.capabilities, *capability);
}

void merge_modes(Linker *linker, Unit *merged, const Unit *unit)
{
    Modes *modes = &merged->modes;
    merge_language(&merged->language, &unit->language);
    merge_primitives(linker, unit->language.stage, modes, &unit->modes);
    merge_workgroup(linker, modes, &unit->modes);
    merge_fragment(linker, modes, &unit->modes);
    merge_feedback(linker, modes, &unit->modes);
    size_t first = offsetof(Modes, point_mode);
    merge_switches((char *)modes + first, (const char *)&unit->modes + first,
                   offsetof(Modes, feedback_buffers) - first);
    merge_switches(&merged->directives, &unit->directives, sizeof(Directives));
    merge_intrinsics(linker->arena, merged, unit);
    if (!modes->opacity_micromap_mode)
        modes->opacity_micromap_mode = unit->modes.opacity_micromap_mode;
}

static bool same_coordinate_conventions(const Modes *a, const Modes *b)
{
    return a->origin_upper_left == b->origin_upper_left && a->pixel_center_integer == b->pixel_center_integer;
}

static bool find_frag_coord(Node *node, void *state)
{
    if (node->kind == NODE_VARIABLE && node->qualifier->storage == STORAGE_FRAG_COORD)
        *(bool *)state = true;
    return true;
}

const Modes *agreed_coordinate_conventions(Unit *const *units, size_t count)
{
    const Modes *agreed = NULL;
    for (size_t i = 0; i < count && units[0]->language.stage == STAGE_FRAGMENT; i++) {
        bool has_say = units[i]->modes.frag_coord_is_redeclared;
        walk_unit(units[i], find_frag_coord, &has_say);
        if (has_say && agreed && !same_coordinate_conventions(agreed, &units[i]->modes))
            return NULL;
        if (has_say)
            agreed = &units[i]->modes;
    }
    return agreed ? agreed : &units[0]->modes;
}

void check_coordinate_conventions(Linker *linker, const Modes *expected, const Unit *unit)
{
    if (!same_coordinate_conventions(expected, &unit->modes))
        LINK_REPORT(linker, ERROR_CONTRADICTORY_FRAG_COORD);
}
