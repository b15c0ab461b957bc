/* The rules that hold for a stage as a whole. Imitates LINKING_ORDER. */
#include "backend/link/linker.h"

#include "ir/block_layout.h"

/* How many globals of each restricted kind a stage has. */
typedef struct Census {
    int push_constant_blocks;
    int shader_records;
    int task_blocks;
    int task_payloads;
    int shared_blocks;
    int shared_variables;
    int outputs; /* the user's */
    int outputs_without_location;
    int used_outputs;
} Census;

static Census take_census(const Unit *unit)
{
    Census census = {0};
    FOR_EACH (Variable *const, object, unit->linker_objects) {
        const Qualifier *qualifier = (*object)->qualifier;
        bool is_block = (*object)->type->basic == BASIC_BLOCK;
        bool is_output = qualifier->storage == STORAGE_OUTPUT && !qualifier->builtin &&
                         !name_starts_with(interface_name(*object), "gl_");
        census.push_constant_blocks += is_block && has_layout(qualifier, LAYOUT_PUSH_CONSTANT);
        census.shader_records += is_block && has_layout(qualifier, LAYOUT_SHADER_RECORD);
        census.task_blocks += is_block && qualifier->flags & QUALIFIER_PER_TASK;
        census.task_payloads += qualifier->storage == STORAGE_TASK_PAYLOAD;
        census.shared_blocks += qualifier->storage == STORAGE_SHARED && is_block;
        census.shared_variables += qualifier->storage == STORAGE_SHARED && !is_block;
        census.outputs += is_output;
        census.outputs_without_location += is_output && !has_layout(qualifier, LAYOUT_LOCATION);
        census.used_outputs += is_output && (*object)->is_used;
    }
    return census;
}

/* Built-ins that exclude others: those of old versions (sections 7.1.5 and 7.1.7), and GL_NV_mesh_shader's.
 */

typedef struct BuiltinUses {
    Context *context;
    Map names;
} BuiltinUses;

static bool note_builtin_use(Node *node, void *state)
{
    BuiltinUses *uses = state;
    Name *name = node->op == OP_MEMBER                                       ? selected_member(node)->name
                 : node->kind == NODE_VARIABLE && node->variable->is_builtin ? node->variable->name
                                                                             : NULL;
    if (name && name_starts_with(name, "gl_"))
        *map_slot(&uses->context->arena, &uses->names, name) = name;
    return true;
}

static BuiltinUses find_builtin_uses(const Unit *unit)
{
    const Language *language = &unit->language;
    BuiltinUses uses = {unit->context};
    if (language->profile == PROFILE_COMPATIBILITY || !version_at_least(language, 300, 420) ||
        language->stage == STAGE_MESH)
        walk_unit(unit, note_builtin_use, &uses);
    return uses;
}

static bool uses_builtin(const BuiltinUses *uses, const char *name)
{
    return uses->names.count && map_find(&uses->names, intern(uses->context, name));
}

static void check_legacy_uses(Linker *linker, const BuiltinUses *uses, const Census *census)
{
    bool uses_color = uses_builtin(uses, "gl_FragColor");
    bool uses_data = uses_builtin(uses, "gl_FragData");
    if (uses_builtin(uses, "gl_ClipVertex") && uses_builtin(uses, "gl_ClipDistance"))
        LINK_REPORT_WITH(linker, ERROR_CLIP_VERTEX_AND_DISTANCE, "gl_ClipDistance");
    if (uses_builtin(uses, "gl_ClipVertex") && uses_builtin(uses, "gl_CullDistance"))
        LINK_REPORT_WITH(linker, ERROR_CLIP_VERTEX_AND_DISTANCE, "gl_CullDistance");
    if ((uses_color || uses_data) && census->used_outputs)
        LINK_REPORT(linker, ERROR_FRAG_COLOR_AND_OUTPUTS);
    if (uses_color && uses_data)
        LINK_REPORT(linker, ERROR_FRAG_COLOR_AND_DATA);
}

static void check_per_view_uses(Linker *linker, const BuiltinUses *uses)
{
    static const char names[][16] = {"gl_Position", "gl_ClipDistance", "gl_CullDistance", "gl_Layer",
                                     "gl_ViewportMask"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (uses_builtin(uses, names[i]) &&
            uses_builtin(uses, arena_format(linker->arena, "%sPerViewNV", names[i])))
            LINK_REPORT_WITH(linker, ERROR_PER_VIEW_AND_PLAIN, names[i], names[i]);
}

/* Section 4.4.2.1. A buffer without a declared stride gets the smallest that holds it. */
static void finish_feedback_buffer(Linker *linker, Unit *unit, int number)
{
    FeedbackBuffer *buffer = &unit->modes.feedback_buffers[number];
    int alignment = MAXIMUM(buffer->alignment, 1);
    int needed = align_up(buffer->implicit_stride, alignment);
    settle(&buffer->stride, needed);
    int stride = buffer->stride.value;
    if (stride < needed)
        LINK_REPORT_WITH(linker, ERROR_XFB_STRIDE_TOO_SMALL, number, stride, needed);
    if (stride % alignment)
        LINK_REPORT_WITH(linker, ERROR_XFB_STRIDE_MISALIGNED, alignment,
                         alignment == 8   ? " for buffer holding a double or 64-bit integer"
                         : alignment == 2 ? " for buffer holding a half float or 16-bit integer"
                                          : "",
                         number, stride);
    int most = unit->limits->value[LIMIT_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS];
    if (stride > 4 * (int64_t)most)
        LINK_REPORT_WITH(linker, ERROR_XFB_STRIDE_OVER_LIMIT, number, stride / 4, most);
}

static void require_mode(Linker *linker, bool is_specified, const char *mode)
{
    if (!is_specified)
        LINK_REPORT_WITH(linker, ERROR_MODE_NOT_SPECIFIED, mode);
}

/* Sections 4.4.1 and 4.4.2. */
static void finish_modes(Linker *linker, Unit *unit)
{
    Modes *modes = &unit->modes;
    const Language *language = &unit->language;
    if (language->stage == STAGE_TESSELLATION_CONTROL)
        require_mode(linker, modes->vertices.is_set, "an output layout(vertices=...)");
    if (in_stages(language, IN_TESSELLATION_EVALUATION | IN_GEOMETRY))
        require_mode(linker, modes->input_primitive, "an input layout primitive");
    if (in_stages(language, IN_GEOMETRY | IN_MESH)) {
        require_mode(linker, modes->output_primitive, "an output layout primitive");
        require_mode(linker, modes->vertices.is_set, "a layout(max_vertices = value)");
    }
    if (language->stage == STAGE_MESH)
        require_mode(linker, modes->primitives.is_set, "a layout(max_primitives = value)");
    /* The tiles of GL_QCOM_tile_shading give a size too, and so may a spirv_execution_mode. */
    if (language->stage == STAGE_COMPUTE && !has_workgroup_size(modes) &&
        !modes->tile_shading_rate[0].is_set && !unit->execution_modes)
        LINK_QUIRK(linker, unit, QUIRK_NO_WORKGROUP_SIZE, "a layout(local_size_x = value)");
    /* GL_EXT_post_depth_coverage. The ARB extension turns the early tests on by itself. */
    if (language->stage == STAGE_FRAGMENT && modes->post_depth_coverage && !modes->early_fragment_tests)
        LINK_REPORT(linker, ERROR_COVERAGE_WITHOUT_EARLY_TESTS);

    settle(&modes->invocations, 1);
    if (language->stage == STAGE_TESSELLATION_EVALUATION) {
        modes->spacing = modes->spacing ? modes->spacing : SPACING_EQUAL;
        modes->winding = modes->winding ? modes->winding : WINDING_COUNTERCLOCKWISE;
    }
}

static bool find_payload(Node *node, void *first)
{
    bool is_payload = node->kind == NODE_VARIABLE && node->qualifier->storage == STORAGE_RAY_PAYLOAD;
    if (is_payload && !*(const Variable **)first)
        *(const Variable **)first = node->variable;
    return true;
}

/* Headers declare payloads for every stage, so only the functions that are left count. */
static void check_any_hit_payloads(Linker *linker, const Unit *unit)
{
    const Variable *payload = NULL;
    walk_unit(unit, find_payload, &payload);
    if (payload)
        log_quirk(&linker->program->log, unit, payload->location, QUIRK_PAYLOAD_USED_IN_ANY_HIT,
                  interface_name(payload)->text);
}

void check_stage(Linker *linker, Unit *unit)
{
    const Language *language = &unit->language;
    Census census = take_census(unit);
    BuiltinUses uses = find_builtin_uses(unit); /* those in uncalled functions count */

    if (unit->entry_point_count < 1 && !unit->options->entry_points.count)
        LINK_REPORT(linker, ERROR_NO_ENTRY_POINT);
    check_calls(linker, unit);
    if (is_es(language) && language->stage == STAGE_FRAGMENT && census.outputs > 1 &&
        census.outputs_without_location)
        LINK_REPORT(linker, ERROR_OUTPUTS_NEED_LOCATIONS);
    if (census.push_constant_blocks > 1 && !language->requested[GL_NV_push_constant_bank])
        LINK_REPORT(linker, ERROR_SEVERAL_PUSH_CONSTANT_BLOCKS);
    check_legacy_uses(linker, &uses, &census);
    for (int number = 0; number < FEEDBACK_BUFFER_COUNT; number++)
        finish_feedback_buffer(linker, unit, number);
    if (language->stage == STAGE_MESH)
        check_per_view_uses(linker, &uses);
    if (language->stage == STAGE_ANY_HIT && is_spirv(language))
        check_any_hit_payloads(linker, unit);
    finish_modes(linker, unit);
    if (census.shader_records > 1 && in_stages(language, IN_RAY_TRACING))
        LINK_REPORT(linker, ERROR_SEVERAL_SHADER_RECORDS);
    if (census.task_blocks > 1 && in_stages(language, IN_TASK | IN_MESH))
        LINK_REPORT(linker, ERROR_SEVERAL_TASK_BLOCKS);
    if (census.task_payloads > 1 && in_stages(language, IN_TASK | IN_MESH))
        LINK_REPORT(linker, ERROR_SEVERAL_TASK_PAYLOADS);
    if (census.shared_blocks && census.shared_variables &&
        in_stages(language, IN_COMPUTE | IN_TASK | IN_MESH))
        LINK_REPORT(linker, ERROR_SHARED_IN_AND_OUT_OF_BLOCKS);
}
